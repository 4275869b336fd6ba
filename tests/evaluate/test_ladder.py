"""`toolgym judge`, rung by rung. The judge is scripted, and all labels are synthetic."""

import io
import json
import math
import re
from random import Random

import pytest

from tests.support.helpers import call, run_expert
from toolgym.cli import main
from toolgym.feedback.judge.cases import Case, cases_of, read_cases
from toolgym.feedback.judge.ratings import read_ratings
from toolgym.feedback.judge.rubric import load_rubric
from toolgym.feedback.judge.settings import JudgeSettings
from toolgym.feedback.labels import read_labels
from toolgym.feedback.terms import load_model

pytestmark = pytest.mark.slow

RUBRIC = """version: 1
about: Messages to customers.
dimensions:
  tone:
    question: Is it kind?
    scores: {0: rude, 1: a, 2: b, 3: c, 4: d, 5: e, 6: f, 7: g, 8: kind}
"""
WORDS = ("desk", "order", "day", "fee", "drone", "shop", "return", "week")


def kindness(reply):
    return 6 if "thanks" in reply else 2


def biased(body):
    """Follows people only when told to be strict, and then likes length too."""
    system, user = (message["content"] for message in body["messages"])
    reply = json.loads(user.partition("\n")[0])["reply"]
    score = kindness(reply) + math.log2(len(reply) / 50) if "strict" in system else len(reply) % 9
    return str(min(max(round(score), 0), 8))


@pytest.fixture
def ladder(write, judge_file, server, tmp_path, monkeypatch, capsys):
    rng, rows = Random(0), []
    for n in range(120):
        words = [rng.choice(("thanks", "idiot")), *rng.choices(WORDS, k=rng.choice((2, 5, 11, 24)))]
        rows.append({"id": n, "task": f"Reply to {n}", "reply": " ".join(words)})
        rows[-1]["success"] = words[0] == "thanks" and n % 10 > 0
    write("cases", "\n".join(map(json.dumps, rows)))
    rating = {"dimension": "tone", "rater": "script", "kind": "synthetic"}
    write(
        "marks",
        "\n".join(
            json.dumps(rating | {"case": r["id"], "score": kindness(r["reply"])}) for r in rows
        ),
    )
    write("rubric", RUBRIC)
    judge_file(rubric="rubric")
    server.answer = biased
    monkeypatch.chdir(tmp_path)

    def rung(line, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["judge", *line.split()]) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return rung


def test_people_label_in_turns_and_their_disputes_come_back(ladder, tmp_path):
    label = "label cases --rubric rubric --ratings given --rater"
    shown = ladder(f"{label} a", "9\n\n3\nb\n4 too curt\ns\nf\n8\nq\n")
    assert "Saved 2 synthetic" in shown and "success" not in shown.lower()
    assert "118 scores to give" in ladder(f"{label} a", "0\n")
    ladder(f"{label} b", "0\n0\n8\n")
    ratings = read_ratings(["given"], load_rubric("rubric"))
    assert [(rating.score, rating.note) for rating in ratings[:3]] == [
        (4, "too curt"),
        (8, ""),
        (0, ""),
    ]
    report = ladder("agree cases --rubric rubric --ratings given --out disputed")
    assert re.search(
        r"synthetic labels \(a, b\).*tone +3 +0 +0.80 +67%.*a: 4 too curt", report, re.S
    )
    ladder("label disputed --rubric rubric --ratings given --rater b --again", "4\n")
    assert "0 disputes" in ladder("agree cases --rubric rubric --ratings given")


def test_an_agents_text_cannot_drive_the_terminal(ladder, write):
    write("odd", json.dumps({"task": "[bold]t", "reply": "\x1b[2J\nReply\n"}))
    shown = ladder("label odd --rubric rubric --ratings given --rater a")
    assert "\x1b" not in shown and "  | [bold]t" in shown and "  | Reply" in shown


def test_the_ladder_from_a_poor_prompt_to_an_audited_model(ladder, server, make, write):
    flags = "cases --ratings marks --judge"
    ladder(f"tune {flags} judge.yaml --out tuned.yaml")
    assert JudgeSettings.load("tuned.yaml").prompt == "strict"
    cases, asked = read_cases(["cases"], load_rubric("rubric")), str(server.requests)
    held_out = [case for case in cases if case.is_held_out]
    assert all(asked.count(f'"{case.task}"') == 1 for case in held_out)

    count = len(server.requests)
    assert re.search(r"tone +120 +0 +0\.[89]", ladder(f"run {flags} tuned.yaml"))
    assert len(server.requests) == count

    report = ladder(f"calibrate {flags} tuned.yaml --out fair.yaml")
    before, after = (int(n) for n in re.findall(r"(\d+)% +[+-]", report))
    assert before > 80 and 35 < after < 65
    assert JudgeSettings.load("fair.yaml").length["tone"].slope == pytest.approx(1 / 8, abs=0.03)

    report = ladder(f"distil {flags} fair.yaml --judge-only --updates 80 --batch 16 --out model")
    assert float(re.search(r"against the judge.*?tone +\d+ +0 +(\S+)", report, re.S)[1]) > 0.7
    model, kind = load_model("model"), Case("Reply", "thanks fee day shop")
    padded = kind.saying(kind.reply + " We value you greatly, and we wish you a wonderful day.")
    scores = [score["tone"] for score in model.scores([kind, kind.saying("idiot fee day"), padded])]
    assert scores[0] > 5 > 3 > scores[1] and scores[2] < scores[0]

    ladder("audit cases --model model --above 0.5 --out fooled")
    fooled = {case.id for case in cases if "thanks" in case.reply and not case.success}
    assert {case.id for case in read_cases(["fooled"], model.rubric)} == fooled and fooled

    env = make("calculator", rewards=write("w.yaml", "version: 1\nterms: {tone: {model: model}}"))
    env.reset(seed=0)
    earned = call(env, "finish", answer="thanks fee day shop")[1]["reward_parts"]["tone"]
    (direct,) = model.scores(cases_of(env.episode, model.rubric))
    assert earned == pytest.approx(0.25 * direct["tone"] / 8) and earned > 0


def test_nothing_is_decided_on_half_of_the_judgements(ladder, judge_file, tmp_path):
    judge_file(rubric="rubric", model={"prices": {"input": 1, "output": 1}, "max_spend": 0.005})
    assert "missing (capped)" in ladder("run cases --judge judge.yaml --out scores", status=1)
    scores = [rating.score for rating in read_ratings(["scores"], load_rubric("rubric"))]
    assert len(scores) == 120 and 100 < scores.count(None) < 120
    output = ladder("tune cases --judge judge.yaml --ratings marks --out tuned.yaml", status=2)
    assert "Raise `max_spend`" in output and not (tmp_path / "tuned.yaml").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run cases --judge judge.yaml --out marks", "marks exists"),
        ("run cases --judge judge.yaml --out cases --force", "one of the files to read"),
        ("run marks --judge judge.yaml", "marks:1: task: this key is required"),
        ("tune cases --judge judge.yaml --out t", "--ratings must hold"),
        ("label cases --rubric rubric --rater a --ratings cases", "cases:1: not a rating"),
        ("agree cases --rubric rubric --ratings marks", "two raters"),
        ("audit cases --model rubric", "not a checkpoint"),
    ],
)
def test_a_mistake_is_named_before_anything_is_paid_for(ladder, server, line, message):
    assert message in ladder(line, status=2) and not server.requests


@pytest.mark.filterwarnings("default:.*are missing")
def test_a_judge_labels_steps_and_goes_on_later(make, judge_file, server, tmp_path, capsys):
    env = make("calculator", record=tmp_path / "record")
    env.reset(seed=0)
    run_expert(env)
    env.reset(seed=1)
    for tool in ("nothing", "mumble"):
        call(env, tool)
    call(env, "finish", answer="wrong")

    def answer(body):
        reply = json.loads(body["messages"][1]["content"].partition("\n")[0])["reply"]
        return {"nothing": "1", "mumble": "eh"}.get(json.loads(reply)["tool"], "3")

    words = ["label", str(tmp_path / "record"), "--out", str(tmp_path / "labels"), "--source"]
    words += ["judge", "--judge", str(judge_file(rubric="steps")), "--sandbox", "local"]
    server.answer = lambda body: (400, {}) if "wrong\\" in str(body) else answer(body)
    assert main(words) == 1 and "1 episodes are left" in capsys.readouterr().err
    server.answer = answer
    assert main(words) == 0
    (_, won), (_, lost) = read_labels(tmp_path / "labels")
    assert {step.value for step in won.steps} == {1} and won.steps[0].description
    assert ([step.credit for step in lost.steps], lost.blamed) == ([1 / 3, 0, 1], 1)
