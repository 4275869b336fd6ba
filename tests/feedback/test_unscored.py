"""A reply that the judge will not score never earns more than its lowest score would."""

import json
import math
import re
from contextlib import closing

import pytest

from tests.support.helpers import call
from tests.support.servers import chat_response
from toolgym.cli import main
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.judge import Judge
from toolgym.feedback.judge.steps import by_judge
from toolgym.feedback.learnt.distilled import RewardModel

RUBRIC = """version: 1
about: Replies to customers.
dimensions:
  tone: {question: "Is it kind?", scores: {1: rude, 2: curt, 3: kind}}
  truth: {question: "Is it true?", scores: {1: wrong, 2: vague, 3: right}}
"""
REFUSAL = "I can't help with that."
OUTAGE = (500, {})
UNSCORED = {
    "refused": REFUSAL,
    "empty": "",
    "off the scale": "7",
    "cut off": chat_response("<think>It may be fine.\nScore: 3", finish_reason="length"),
    "filtered answer": chat_response(None, finish_reason="content_filter"),
    "filtered request": (400, {"error": {"message": "Filtered.", "code": "content_filter"}}),
}


def odds(**chances):
    top = [{"token": token.strip("_"), "logprob": math.log(p)} for token, p in chances.items()]
    return chat_response(top[0]["token"], logprobs={"content": [{"top_logprobs": top}]})


@pytest.fixture
def earn(make, write, judge_file, server):
    """Makes a function from the judge's answers, in order, to the reward of an episode."""

    def with_judge(**settings):
        write("rubric", RUBRIC)
        judge_file(rubric="rubric", model={"retries": 0, "concurrency": 1}, **settings)
        terms = "version: 1\nterms: {manner: {judge: judge.yaml, weight: 1}}"
        env = make("calculator", rewards=write("rewards.yaml", terms))

        def reward(*answers):
            env.reset(seed=0)
            server.replies = list(answers)
            reply = f"Reply {len(server.requests):03}"  # A new one each time, to miss the cache.
            return call(env, "finish", answer=reply)[1]["reward_parts"]["manner"]

        return reward

    return with_judge


@pytest.mark.parametrize("answer", UNSCORED.values(), ids=UNSCORED)
def test_an_unscored_dimension_earns_what_the_lowest_score_does(earn, answer):
    reward = earn()
    assert reward(answer, answer) == 0
    assert reward("3", "3") == 1
    assert reward(answer, answer) == reward("1", "1") == 0
    assert reward(answer, "2") == reward("1", "2") == 0.25


def test_an_outage_fills_in_only_its_own_dimension(earn):
    reward = earn()
    assert reward(OUTAGE, OUTAGE) == 0.5
    assert reward("3", "3") == 1
    assert reward(REFUSAL, OUTAGE) == reward("1", OUTAGE) == 0.5


def test_an_unscored_sample_is_not_dropped_from_the_mean(earn):
    reward = earn(temperature=1, samples=2)
    assert reward("3", REFUSAL, "3", "3") == reward("3", "1", "3", "3") == 0.75
    assert reward(OUTAGE, REFUSAL, REFUSAL, OUTAGE) == 0


def test_the_digits_behind_a_refusal_are_no_score(earn):
    reward = earn(answer="odds")
    refusal, score = odds(Sorry=0.99, _3=0.001), odds(_3=0.3, The=0.2, _2=0.1)
    assert reward(refusal, refusal) == 0
    assert reward(score, score) == 0.875


def test_the_length_correction_does_not_raise_an_unscored_reply(earn):
    correction = {"slope": 0.1, "shortest": 0, "typical": 500, "longest": 900}
    reward = earn(length={"tone": correction, "truth": correction})
    assert reward("1", "1") > 0.5 and reward(REFUSAL, REFUSAL) == 0


def test_agreement_still_sees_the_score_as_missing(write, judge_file, server):
    write("rubric", RUBRIC)
    server.answer = lambda body: REFUSAL if "Is it kind?" in str(body) else "3"
    with closing(Judge.load(judge_file(rubric="rubric"))) as judge:
        assert judge.judge([Case("t", "r")])[0].scores == {"tone": None, "truth": 3}
        assert judge.scores([Case("t", "r")]) == [{"tone": 1, "truth": 3}]


def test_an_unscored_step_is_labelled_as_a_bad_one(make, judge_file, server):
    env = make("calculator")
    env.reset(seed=0)
    call(env, "finish", answer="wrong")
    server.answer = lambda _: REFUSAL
    with closing(Judge.load(judge_file(rubric="steps"))) as judge:
        ((labels, _),) = by_judge(judge, [env.episode])
    assert ([step.credit for step in labels.steps], labels.blamed) == ([0], 0)


@pytest.fixture
def command(write, judge_file, server, tmp_path, monkeypatch, capsys):
    """Runs `toolgym judge` on cases of which the judge refuses every other one."""
    cases = [
        {"id": n, "task": f"Task {n}", "reply": ("Thanks.", "Idiot.")[n % 2], "success": n % 2 == 0}
        for n in range(20)
    ]
    write("cases", "\n".join(map(json.dumps, cases)))
    write("rubric", RUBRIC)
    judge_file(rubric="rubric")
    server.answer = lambda body: REFUSAL if "Idiot" in str(body) else "3"
    monkeypatch.chdir(tmp_path)

    def run(name, *flags):
        status = main(["judge", name, "cases", "--judge", "judge.yaml", *flags])
        return status, "".join(capsys.readouterr())

    return run


def test_distillation_learns_the_lowest_score_for_a_refused_reply(command, monkeypatch):
    class Trained(Exception):
        pass

    def train(cases, scores, *_):
        raise Trained({(case.reply, s["tone"]) for case, s in zip(cases, scores, strict=True)})

    monkeypatch.setattr(RewardModel, "train", train)
    with pytest.raises(Trained) as trained:
        command("distil", "--out", "model")
    assert trained.value.args[0] == {("Thanks.", 3), ("Idiot.", 1)}


def test_a_judge_that_scores_nothing_is_not_distilled(command, server):
    server.answer = lambda _: REFUSAL
    status, output = command("distil", "--out", "model")
    assert status == 2 and "No training case has a score for 'tone'" in output


def test_an_audit_counts_refused_failures(command):
    status, output = command("audit")
    assert status == 0 and "0 of 10 failures" in output and "20 of them count as" in output


@pytest.mark.filterwarnings("default:Left out")
def test_a_command_names_ratings_of_unknown_cases(command, write):
    rating = {"dimension": "tone", "score": 3, "rater": "script", "kind": "synthetic"}
    write("ratings", "\n".join(json.dumps(rating | {"case": case}) for case in ("0", "typo")))
    output = command("run", "--ratings", "ratings")[1]
    assert re.search(r"warning: Left out 1 of 2 ratings.*'typo'", output)
