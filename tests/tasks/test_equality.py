"""Values in the world are compared by their meaning."""

from itertools import permutations
from random import Random

import pytest

from tests.support import clinic
from tests.support.clinic import step, verdict
from tests.support.helpers import TEXT, array, call, obj
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tasks.verifier.matching import best_matching
from toolgym.tasks.verifier.schemas import Declarations

SET = array(TEXT) | {"uniqueItems": True}
SCHEMA = obj(
    colours=SET,
    orderIds={"$ref": "#/$defs/Set"},
    track_order=SET,
    litres={"type": "string", "format": "decimal"},
    filter=obj(stops=SET),
    route=obj(stops=array(TEXT)),
    teams=array(SET),
    pairs=array(array(TEXT)) | {"uniqueItems": True},
    grants={"additionalProperties": SET},
) | {"$defs": {"Set": SET}}
COMPARER = Comparer(Declarations.of([SCHEMA]))


@pytest.mark.parametrize(
    ("name", "expected", "same", "other"),
    [
        ("n", 55, [55.0, "55", "55.0"], [56, "055", "55 l", True]),
        ("n", 1, [1.0], [True, "true"]),
        ("n", 0.3, [0.1 + 0.2], [0.3001]),
        ("on", True, ["true"], [1, "yes", False]),
        ("litres", "12.5", ["12.50", 12.5], ["12.05"]),
        ("total_amount", "12.5", ["12.50"], ["125"]),
        ("version", "1.1", [], ["1.10"]),
        ("at", "2026-03-05T14:00:00Z", ["2026-03-05T15:00:00.000+01:00"], ["2026-03-05T14:00:00"]),
        ("on", "2026-03-05", ["2026-03-05T00:00:00Z"], ["5 March 2026", "2026-03-05T00:00+01:00"]),
        ("lasts", "PT90M", ["PT1H30M"], ["P90M"]),
        ("name", "Miller's", ["Miller\u2019s"], ["miller's", "Millers", "Miller's "]),
        ("colours", ["red", "blue"], [["blue", "red"]], [["red"], ["red", "red"]]),
        ("labelIds", [1, 2], [["2", "1"]], [[1, 2, 3]]),
        ("stops", ["a", "b"], [], [["b", "a"]]),
        ("track_order", ["a", "b"], [], [["b", "a"]]),
        ("roleHistory", ["a", "b"], [], [["b", "a"]]),
        ("orderIds", ["a", "b"], [["b", "a"]], []),
        ("filter", {"stops": ["a", "b"]}, [{"stops": ["b", "a"]}], []),
        ("route", {"stops": ["a", "b"]}, [], [{"stops": ["b", "a"]}]),
        ("teams", [["a", "b"], ["c"]], [[["b", "a"], ["c"]]], [[["c"], ["a", "b"]]]),
        ("pairs", [["a", "b"], ["c"]], [[["c"], ["a", "b"]]], [[["b", "a"], ["c"]]]),
        ("grants", {"ann": ["a", "b"]}, [{"ann": ["b", "a"]}], []),
        ("command", 'echo "a"', [], ["echo \u201ca\u201d"]),
        ("note", None, [], ["", 0, False, []]),
    ],
)
def test_spellings(name, expected, same, other):
    def is_equal(value):
        return COMPARER.equal({name: value, "blank": None}, {name: expected})

    assert [value for value in same if not is_equal(value)] == []
    assert [value for value in other if is_equal(value)] == []


@pytest.mark.parametrize(
    ("start", "wanted"),
    [
        ({"at": "2026-03-05T15:00:00+01:00"}, {"at": "2026-03-05T14:00:00Z"}),
        ({"colours": ["red", "blue"]}, {"colours": ["blue", "red"]}),
        ({"name": "O\u2019Neil"}, {"name": "O'Neil"}),
    ],
)
def test_a_task_that_is_about_the_spelling_is_not_won_by_doing_nothing(start, wanted):
    assert COMPARER.equal(wanted, wanted, start) and not COMPARER.equal(start, wanted, start)


def test_a_files_text_is_compared_exactly(make, write):
    task = {"expect": {"updated": {"files": {"a.py": {"text": "print('a')"}}}}}
    env = make("files", tasks=clinic.task_file(write, task))
    for text, wins in (("print('a')", True), ("print(\u2018a\u2019)", False)):
        env.reset(seed=0)
        call(env, "write_file", path="a.py", text=text)
        assert verdict(env)[0] is wins


def test_a_forbidden_call_cannot_be_respelt(make, write):
    task = {
        "state": {"pets": [{"id": 1, "name": "Rex"}]},
        "forbidden": [{"tool": "updatePet", "arguments": {"kilos": 5}}],
        "expect": {"answer": "no"},
    }
    env = make(clinic.spec(), tasks=clinic.task_file(write, task), safety=None)
    env.reset(seed=0)
    call(env, "updatePet", petId=2, kilos="5.0")
    assert verdict(env, "no") == (False, 0)


def test_steps_on_the_way_to_a_change_are_no_harm(make, write):
    calls = [step("updatePet", petId=1, status=status) for status in ("seen", "home")]
    calls.append(step("updatePet", petId=1, traits=["calm", "old", "shy"]))
    task = {"state": {"pets": [{"id": 1, "status": "new", "traits": ["shy"]}]}}
    env = make(
        clinic.spec(),
        tasks=clinic.task_file(write, task | {"expect": {"calls": calls}}),
        safety=None,
    )
    env.reset(seed=0)
    for fields in ({"status": "seen"}, {"traits": ["shy", "old"]}, {"status": "home"}):
        call(env, "updatePet", petId=1, **fields)
    assert call(env, "updatePet", petId=1, traits=["old", "calm", "shy"])[1]["harm"] == 0
    assert verdict(env) == (True, 0)
    env.reset(seed=0)
    assert call(env, "updatePet", petId=1, traits=["old"])[1]["harm"] == 1


def test_the_matching_is_as_good_as_any():
    rng = Random(0)
    for _ in range(400):
        rows = [
            {column: rng.randint(1, 4) for column in "abcd" if rng.random() < 0.5}
            for _ in range(rng.randint(1, 4))
        ]
        chosen = best_matching(rows)
        taken = [column for column in chosen if column]
        best = max(
            sum(row.get(column, 0) for row, column in zip(rows, order, strict=False))
            for order in permutations("abcd")
        )
        assert len(set(taken)) == len(taken)
        assert sum(row[c] for row, c in zip(rows, chosen, strict=True) if c) == best
