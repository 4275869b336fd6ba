"""What the first release stored for evaluation and feedback must open in every later one.

Never write these fixtures again: a new version gets new ones. All labels in them are synthetic.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from safetensors import safe_open
from safetensors.torch import load_file, save_file

import toolgym
from tests.support.helpers import FIXTURES
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.datasets.demo_files import read_demos
from toolgym.evaluate import figures
from toolgym.evaluate.agents import read_agents
from toolgym.evaluate.results import Results
from toolgym.feedback.judge.cases import as_lines, read_cases
from toolgym.feedback.judge.judge import Judge
from toolgym.feedback.judge.ratings import read_ratings
from toolgym.feedback.judge.rubric import load_rubric
from toolgym.feedback.labels import read_labels
from toolgym.feedback.pairs import preference_pairs
from toolgym.feedback.terms import load_model
from toolgym.llm.clients.client import Chat
from toolgym.llm.settings import Completion, Sampling

RUBRIC = load_rubric(FIXTURES / "judge-v1" / "rubric.yaml")


@pytest.fixture
def kept(tmp_path):
    """A copy, as opening a database or a pack writes beside it."""
    return shutil.copytree(FIXTURES, tmp_path / "kept")


def stored(name):
    return [json.loads(line) for line in (FIXTURES / name).read_text().splitlines()]


def holds(now, then):
    """Whether nothing is lost or changed. A later release may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == (pytest.approx(then) if isinstance(then, float) else then)


def as_json(value):
    return json.loads(json.dumps(value))


def test_an_evaluations_folder_gives_its_summary_and_a_report(kept):
    results, summary = Results.read(kept / "eval-v1"), (kept / "eval-v1/summary.json").read_text()
    assert (results.is_complete, len(results.scored)) == (True, 2)
    assert holds(
        results.manifest.model_dump(by_alias=True),
        json.loads((kept / "eval-v1/eval.json").read_text()),
    )
    lines = sorted(stored("eval-v1/episodes.jsonl"), key=lambda line: line["spec"]["seed"])
    lines = [line | {"version": 2} for line in lines]
    assert holds([json.loads(trial.as_line()) for trial in results.trials], lines)
    assert holds(as_json(figures.summary(results)) | {"charged": 0}, json.loads(summary))
    assert main(["report", str(kept / "eval-v1")]) == 0


def test_a_list_of_models():
    agents, cap = read_agents(FIXTURES / "models-v1.yaml")
    assert ([agent.kind for agent in agents.values()], cap) == (["server", "baseline"], 20)
    served = agents["served"]
    assert (served.prices.output, served.temperature, served.extra) == (2, 0.7, {"seed": 1})


def test_a_suite_of_tasks_and_a_pack_that_came_from_logs(kept):
    suite, out = kept / "suite-v1.yaml", kept / "out"
    summary = toolgym.run_eval("expert", suite=suite, out=out, sandbox="local")
    assert (summary["episodes"], summary["success"]) == (2, 1)
    assert '"result": "{\\"degrees\\": 17}"' in (out / "episodes.jsonl").read_text()


def test_demonstrations():
    demos = [demo for demo, _ in read_demos(FIXTURES / "demos-v1.jsonl")]
    assert holds(demos, stored("demos-v1.jsonl"))


def test_step_labels_give_the_same_preference_pairs():
    (labelled,) = read_labels(FIXTURES / "labels-v1.jsonl")
    assert ([step.credit for step in labelled.labels.steps], labelled.labels.blamed) == ([1, 0], 1)
    assert labelled.labels.steps[0].description and labelled.labels.steps[1].better.tool == "finish"
    assert holds(list(preference_pairs([labelled])), stored("pairs-v1.jsonl"))


def test_cases_keep_the_ids_and_the_meaning_that_their_ratings_name():
    cases = read_cases([FIXTURES / "judge-v1/cases.jsonl"], RUBRIC)
    ratings = read_ratings([FIXTURES / "judge-v1/ratings.jsonl"], RUBRIC)
    assert holds([rating.model_dump() for rating in ratings], stored("judge-v1/ratings.jsonl"))
    assert [case.id for case in cases] == [rating.case for rating in ratings[:2]]
    assert (cases[0].reference, cases[0].success) == ("No, sorry.", True)
    assert as_lines(cases) == (FIXTURES / "judge-v1/cases.jsonl").read_bytes()


def test_a_version_of_the_users_own_in_a_case_is_left_alone(write):
    line = '{"version": 7, "task": "t", "reply": "r"}\n'
    assert as_lines(read_cases([write("cases", line)], RUBRIC)) == line.encode()


def test_a_calibrated_judge_keeps_its_replies_and_its_spending(kept):
    with closing(Judge.load(kept / "judge-v1/judge.yaml")) as judge:
        assert judge.rubric == RUBRIC and (judge.settings.samples, judge.settings.prompt) == (
            2,
            "strict",
        )
        assert judge.settings.length["tone"].of("x" * 63) == pytest.approx(0.2)
        settings = judge.settings.model
    with closing(Chat(settings)) as chat:  # Its model is not there, so only the cache can answer.
        (reply,) = chat.ask([([{"role": "user", "content": "Is it kind?"}], Sampling(8))])
        assert reply == Completion("3", odds={"3": 0.75}, tokens=(12, 1), seconds=0.5, spend=0.25)
        assert chat.spending.spent == 0.25


def test_the_models_give_the_scores_that_they_gave():
    steps = load_model(FIXTURES / "process-model-v1.safetensors", "cpu")
    scored = steps.beside_labels([*read_labels(FIXTURES / "labels-v1.jsonl")])
    assert [step.score for step in scored] == pytest.approx([1, 0.002], abs=0.002)
    replies = load_model(FIXTURES / "reward-model-v1.safetensors", "cpu")
    scores = replies.scores(read_cases([FIXTURES / "judge-v1/cases.jsonl"], RUBRIC))
    assert replies.rubric == RUBRIC
    assert [score["tone"] for score in scores] == pytest.approx([2.636, 1.04], abs=0.004)


def from_a_later_release(path):
    if path.suffix == ".db":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 2")
    elif path.suffix == ".safetensors":
        with safe_open(path, "pt") as file:
            metadata = file.metadata() | {"version": "2"}
        save_file({n: t.clone() for n, t in load_file(path).items()}, path, metadata)
    else:
        text = re.sub(r"(?m)^version: 1$", "version: 9\nnovel: 1", path.read_text())
        path.write_text(text.replace('"version": 1', '"novel": 1, "version": 9'))


READERS = {
    "eval-v1/eval.json": lambda path: Results.read(path.parent),
    "eval-v1/episodes.jsonl": lambda path: Results.read(path.parent),
    "models-v1.yaml": read_agents,
    "suite-v1.yaml": toolgym.load_suite,
    "imported-v1/cases.yaml": lambda path: toolgym.load_suite(
        path.parents[1] / "suite-v1.yaml"
    ).checked(sandbox="local"),
    "demos-v1.jsonl": lambda path: [*read_demos(path)],
    "labels-v1.jsonl": lambda path: [*read_labels(path)],
    "judge-v1/rubric.yaml": load_rubric,
    "judge-v1/cases.jsonl": lambda path: read_cases([path], RUBRIC),
    "judge-v1/ratings.jsonl": lambda path: read_ratings([path], RUBRIC),
    "judge-v1/judge.yaml": Judge.load,
    "judge-v1/replies.db": lambda path: Judge.load(path.with_name("judge.yaml")),
    "process-model-v1.safetensors": load_model,
    "reward-model-v1.safetensors": load_model,
}


@pytest.mark.parametrize("name", READERS)
def test_a_later_version_is_refused_as_such(kept, name):
    from_a_later_release(path := kept / name)
    with pytest.raises(ToolgymError, match=rf"{re.escape(path.name)}.*version.*Upgrade toolgym"):
        READERS[name](path)
