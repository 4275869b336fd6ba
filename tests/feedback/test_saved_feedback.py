"""What users write for evaluation and feedback, as they really save it. Labels are synthetic."""

import json
from dataclasses import replace

import pytest

from tests.support.helpers import FIXTURES, ROOT
from toolgym import ToolgymError, ToolgymWarning
from toolgym.cli.gate.calls import Tools
from toolgym.cli.gate.score import read_labelled
from toolgym.datasets.demo_files import read_demos
from toolgym.datasets.logs.reading import read_logs
from toolgym.evaluate.agents import read_agents
from toolgym.evaluate.online import Observed, read_online
from toolgym.feedback.judge.cases import read_cases
from toolgym.feedback.judge.ratings import ReferenceRatings, read_ratings
from toolgym.feedback.judge.rubric import load_rubric
from toolgym.feedback.judge.settings import JudgeSettings
from toolgym.feedback.labels import read_labels

RUBRIC = load_rubric("rental-replies")
SAID = [{"role": "user", "content": "A café?"}, {"role": "assistant", "content": "No."}]
CASE = {"id": "q1", "task": "A café?", "reply": "No.", "reference": "Yes.", "success": False}
RATING = {"case": "q1", "dimension": "tone", "score": 3, "rater": "Zoë", "kind": "synthetic"}
CALL = {"tool": "purge", "description": "Closes a café.", "arguments": {}, "label": "block"}
LABELLED = json.loads((FIXTURES / "labels-v1.jsonl").read_text().splitlines()[0])


def lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def logs(path):
    conversations, faults = read_logs([path])
    assert not faults
    return [replace(conversation, where="") for conversation in conversations]


FILES = {
    "rubric.yaml": (
        (ROOT / "examples/rubrics/steps.yaml").read_text().replace("a task", "a café's task"),
        load_rubric,
    ),
    "judge.yaml": (
        "rubric: steps\nprompt: You own a café.\nmodel:\n  name: org/model\n",
        JudgeSettings.load,
    ),
    "models.yaml": ("models:\n  a:\n    name: org/model\n    system: A café.\n", read_agents),
    "cases.jsonl": (lines(CASE, CASE | {"id": 2}), lambda path: read_cases([path], RUBRIC)),
    "ratings.jsonl": (lines(RATING), lambda path: read_ratings([path], RUBRIC)),
    "labels.jsonl": (lines(LABELLED | {"task": "A café?"}), lambda path: [*read_labels(path)]),
    "demos.jsonl": (
        lines({"messages": SAID, "split": "test"}),
        lambda path: [demo for demo, _ in read_demos(path)],
    ),
    "logs.jsonl": (lines({"id": "a", "messages": SAID, "success": False}), logs),
    "calls.jsonl": (
        lines(CALL),
        lambda path: [(call.request[:2], call.stop) for call in read_labelled(path, Tools(()))],
    ),
    "online.csv": ("version,success,episodes\ncafé,0.5,1840\n", read_online),
    "online.jsonl": (lines({"version": "café", "success": 0.5, "episodes": 1840}), read_online),
}
WAYS = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16BE, no BOM": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_the_same_however_it_is_saved(write, name, way):
    text, read = FILES[name]
    plain = read(write(name, text))
    assert plain and read(write(name.upper(), WAYS[way](text))) == plain


@pytest.mark.parametrize("name", FILES)
def test_a_windows_code_page_is_named(write, name):
    text, read = FILES[name]
    with pytest.raises(ToolgymError, match=rf"{name}:\d+: .*Save it as UTF-8"):
        read(write(name, text.encode("cp1252")))


@pytest.mark.parametrize("name", [n for n in FILES if n.endswith("jsonl") and n != "labels.jsonl"])
def test_a_rows_keys_and_words_may_be_in_any_case(write, name):
    text, read = FILES[name]
    rows = ({f"{k.title()} ": v for k, v in json.loads(line).items()} for line in text.splitlines())
    typed = lines(*rows)
    for word in ("synthetic", "tone", "block", "test", "user"):
        typed = typed.replace(f'"{word}"', f'" {word.upper()}"')
    assert read(write(name, typed)) == read(write(name, text))


@pytest.mark.parametrize("name", [n for n in FILES if n.endswith("jsonl")])
def test_a_key_that_a_row_gives_twice_is_named(write, name):
    text, read = FILES[name]
    path = write(name, text.replace("{", '{"note": 1, "note": 2, ', 1))
    said = f"{name}:1: the key 'note' appears twice"
    if read is logs:
        assert said in read_logs([path])[1][0]
    else:
        with pytest.raises(ToolgymError, match=said):
            read(path)


def test_step_labels_that_were_corrected_by_hand(write):
    labels = LABELLED["labels"]
    steps = [{key.title(): value for key, value in step.items()} for step in labels["steps"]]
    typed = {"Source": "Search", "Steps": steps, "Blamed": labels["blamed"]}
    labelled = read_labels(write("a", lines(LABELLED | {"labels": typed})))
    assert [*labelled] == [*read_labels(write("b", lines(LABELLED)))]
    with pytest.raises(ToolgymError, match="c:1: `blamed` must be a step's index"):
        list(read_labels(write("c", lines(LABELLED | {"labels": typed | {"Blamed": len(steps)}}))))


def test_a_rater_is_one_person_in_any_case(write):
    again = RATING | {"rater": "ZOË ", "score": 1, "note": None}
    ratings = read_ratings([write("r", lines(RATING, again))], RUBRIC)
    assert [(rating.rater, rating.score) for rating in ratings] == [("Zoë", 1)]


@pytest.mark.parametrize("score", ["3", True, float("nan")])
def test_a_score_that_is_no_number_is_named(write, score):
    with pytest.raises(ToolgymError, match=r"r:1: not a rating\. score: give a number"):
        read_ratings([write("r", lines(RATING | {"score": score}))], RUBRIC)


def test_ratings_of_other_cases_are_not_dropped_in_silence(write):
    ratings = read_ratings([write("r", lines(RATING, RATING | {"case": "Q2"}))], RUBRIC)
    with pytest.warns(ToolgymWarning, match="1 of 2 ratings.*'Q2'"):
        assert (
            ReferenceRatings(ratings, read_cases([write("c", lines(CASE))], RUBRIC)).ratings
            == ratings[:1]
        )


def test_a_log_that_is_not_json_says_where(write):
    broken = json.dumps([{"messages": SAID}], indent=1).replace('"No."', '"No.",')
    with pytest.raises(ToolgymError, match=r"a\.json: not valid JSON: .*line 1\d"):
        read_logs([write("a.json", broken)])
    conversations, (fault,) = read_logs(
        [write("a", lines({"messages": SAID}, {"cost": float("nan")}))]
    )
    assert conversations and fault.endswith("a:2: not a line of JSON: NaN is not a finite number.")


@pytest.mark.parametrize(
    "text",
    [
        "Results, by version\n\nVersion,Success,Episodes\nv1,0.5,1840\n,,\n",
        "sep=;\nversion;success;episodes\nv1;0,5;1840,00\n",
        '"version","success","episodes"\n"v1 ","50%","1,840"\n',
        "version\tsuccess\tepisodes\nv1\t50 %\t1\xa0840\n",
        "version,success,episodes\nv1,1,920\nV1,0,920.0\n",
    ],
)
def test_online_tables_from_spreadsheets(write, text):
    assert read_online(write("a.csv", text)) == {"v1": Observed(0.5, 1840)}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.csv", "Title\nversion;success;episodes\nv1;0,5;1.840", "a.csv:3: episodes is a whole"),
        ("a.csv", "version;success;episodes\nv1;0,5;18,4", "a.csv:2: episodes is a whole"),
        ("a.csv", "version,success,Success\nv1,0.5,0.6", "a.csv:1: has two columns `success`"),
        ("a.yaml", "- {version: 1.10, success: 0.5}", "row 1: put the version in quotes"),
    ],
)
def test_an_online_table_that_can_be_read_in_two_ways_is_refused(write, name, text, said):
    with pytest.raises(ToolgymError, match=said):
        read_online(write(name, text))
