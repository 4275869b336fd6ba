"""An answer is judged by its meaning."""

import time
from random import Random

import pytest

from toolgym import Answer, TextRule
from toolgym.tasks.verifier import times
from toolgym.tasks.verifier.answers import is_right
from toolgym.tasks.verifier.text_rules import follows

WOODS = ("Oak", "Elm", "Ash")
CASES = [
    (
        8400,
        [
            *("8,400", "8 400", "8\u202f400", "8'400", "8400.00", "8.4e3", "8.4 thousand"),
            *(r"\boxed{8{,}400}", r"$8\,400$", r"\(8.4 \times 10^{3}\)", r"\$8{,}400", "**8400**"),
            *("8.400,00 €", "8400kg", "\uff18\uff14\uff10\uff10", "[8400]", [8400]),
        ],
        ["8.400", "8 or 400", "8,401", "8400k", "8400, 8401", "84 00", "over 8400 or so", "-8400"],
    ),
    (0.75, ["3/4", r"\frac{3}{4}", "0,75", ".75"], ["3/5", "3/4/2026", "75", "3, 4"]),
    (
        21,
        ["twenty-one", "There are twenty one."],
        ["twenty", "twenty-one hundred", "not twenty-one"],
    ),
    (1, ["one", "Just one."], ["I could find the one that you wanted", "one or two"]),
    (2**60 + 1, [str(2**60 + 1)], [str(2**60)]),
    (
        "Miller's Wharf - East",
        [
            "Miller\u2019s Wharf \u2013 East",
            "\u201cMiller's\u00a0Wharf \u2011 East\u201d",
            "The dock is Miller's Wharf - East.",
            "Answer: **Miller's Wharf - East**",
            r"\boxed{\text{Miller's Wharf - East}}",
        ],
        [
            "Miller\u2019s Quay - East",
            "It is not Miller's Wharf - East",
            "The one that isn't right is Miller's Wharf - East",
            "The dock is Old Quay or Miller's Wharf - East",
            "The docks are Old Quay, Miller's Wharf - East",
        ],
    ),
    (
        "Dune",
        ["Title: Dune", '{"title": "Dune"}', "The book longer than Emma is Dune."],
        [
            "The book is Emma and Ulysses: Dune",
            "The answer is anything but: Dune",
            '{"a":"Dune","b":1}',
        ],
    ),
    ("A*", ["A*", "**A***"], ["A"]),
    ("12.50", ["$12.50", "12.50 USD"], ["12.5", "112.50"]),
    (
        3,
        ["The two books have 3."],
        ["one, two, 3, four", "3 and four", "over 3", "three and a half"],
    ),
    ("Caf\u00e9", ["Cafe\u0301"], ["Cafe"]),
    ("1.10", ["1.10"], ["1.1"]),
    ("007", ["007"], ["7"]),
    ("true", ["Yes.", True], ["no", False]),
    (
        "2026-03-05T14:00:00Z",
        ["2026-03-05 15:00+01:00", "2026-03-05T14:00:00.000Z", "March 5, 2026 at 2 pm UTC"],
        ["2026-03-05T14:00:00+01:00", "2026-03-05", "2026-03-05 14:00"],
    ),
    ("2026-03-05", ["5 March 2026", "Thursday, Mar 5th, 2026"], ["03/05/2026", "May 3, 2026"]),
    ("15:30", ["3:30 p.m.", "15:30:00"], ["3:30", "15"]),
    (
        WOODS,
        [
            *("Oak, Elm, and Ash", "Ash and Oak and Elm", "Elm; Ash; Oak.", "Oak, Elm & Ash"),
            *("- Oak\n- Elm\n- Ash", "1. **Oak**\n2. **Elm**\n3. **Ash**", "* Oak\n* Elm\n* Ash"),
            *(
                '["Ash", "Oak", "Elm"]',
                "['Ash', 'Oak', 'Elm']",
                '```json\n["Ash","Oak","Elm"]\n```',
            ),
            *("The woods in stock are Oak, Elm and Ash.", "Here they are:\n- Oak\n- Elm\n- Ash"),
        ],
        [
            *("Oak and Elm", "Oak, Elm, Ash, and Yew", "Oak, Elm or Ash", "Oak, Oak, Elm, Ash"),
            *("Yew, Oak, Elm, Ash", '["Oak", "Elm", "Ash", "Yew"]', "Oak Elm Ash", ""),
            "The woods that are not in stock are Oak, Elm and Ash",
        ],
    ),
    (
        ("Smith and Sons", "Smith", "Lee, Jr."),
        ["Smith, Lee, Jr. and Smith and Sons", ["smith", "Lee, Jr.", "Smith and Sons"]],
        ["Smith and Sons, Lee, Jr.", "Smith, Sons, Smith, Lee, Jr."],
    ),
    (("1200", "3.5"), ["$1,200 and $3.50", [3.5, 1200.0]], ["1, 200, 3.5"]),
    ((), ["", "None.", "[]", []], ["Oak"]),
]


@pytest.mark.parametrize(("expected", "right", "wrong"), CASES, ids=lambda v: str(v)[:12])
def test_spellings(expected, right, wrong):
    assert [text for text in right if not is_right(Answer(expected), text)] == []
    assert [text for text in wrong if is_right(Answer(expected), text)] == []


def test_a_set_wins_in_any_order_and_form_but_never_with_an_item_more_or_less():
    rng = Random(0)
    pool = ["Oak", "Red Oak", "Salt and Pepper", "Salt", "A, B", "O'Neil", "12", "1200", "x-ray"]
    forms = [", ".join, "\n".join, "; ".join, list, lambda xs: "\n".join(f"- {x}" for x in xs)]
    forms += [lambda xs: " and ".join(filter(None, [", ".join(xs[:-1]), *xs[-1:]]))]
    for _ in range(300):
        extra, *items = rng.sample(pool, rng.randint(2, 7))
        expected, form = Answer(tuple(items)), rng.choice(forms)
        rng.shuffle(items)
        assert is_right(expected, form(items))
        assert not is_right(expected, form(items[1:]))
        assert not is_right(expected, form(rng.sample([*items, extra], len(items) + 1)))


def test_any_text_is_judged_without_an_error():
    rng = Random(1)
    pieces = [
        *"0123456789,.:/-+ \n\\{}[]$'\"eTZP^",
        "and",
        r"\frac",
        r"\boxed",
        "pm",
        "May",
        "1e999",
    ]
    answers = [Answer(value) for value, _, _ in CASES]
    for _ in range(400):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 14)))
        assert times.read(text) is None or times.is_same(text, text)
        assert {type(is_right(answer, text)) for answer in answers} == {bool}


@pytest.mark.parametrize("unit", ["1,", "1 ", "the is ", "\\boxed{", "[", "a, ", "1/", " ", "\n"])
def test_the_longest_answer_is_judged_quickly(unit):
    started = time.process_time()
    text = unit * (65_000 // len(unit))
    assert not any(is_right(Answer(value), text) for value in (8400, "Oak", WOODS))
    assert time.process_time() - started < 5


def test_a_text_rule_ignores_typography():
    rule = TextRule(contains=("can't",), numbers=(1200,), not_regex="won't")
    assert follows(rule, "We can\u2019t refund \\$1{,}200.")
    assert not follows(rule, "We can\u2019t and won\u2019t refund 1,200.")
