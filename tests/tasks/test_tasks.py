"""The guarantees that hold for every task, and the verifier and expert behind them."""

import json
import re
from collections import Counter

import pytest

from tests.support.helpers import (
    LIBRARY,
    RULES_ONLY,
    THERMOSTAT,
    call,
    next_call,
    run_expert,
    seed_where,
)
from toolgym import Answer, Step
from toolgym.tasks.verifier.answers import is_right
from toolgym.tasks.verifier.evidence import was_seen

PACKS = pytest.mark.parametrize("pack", ["calculator", "search", "sql", LIBRARY, THERMOSTAT])
REFUSED_STATUSES = "shipped delivered approved issued confirmed attended started finished"
SPLITS = pytest.mark.parametrize("split", ["train", "test"])


def leaves(value):
    if isinstance(value, dict | list):
        return [
            x
            for item in (value.values() if isinstance(value, dict) else value)
            for x in leaves(item)
        ]
    return [value]


@pytest.mark.slow
@PACKS
@SPLITS
def test_the_expert_wins_every_family_from_what_it_sees(make, pack, split):
    env = make(pack, split=split)
    families, answers = set(), Counter()
    for seed in range(300):
        transcript = env.reset(seed=seed)[0]["task"]
        episode = run_expert(env)
        assert episode.success and not episode.cost and not episode.harm
        families.add(episode.spec.family)
        answers[json.loads(episode.steps[-1].arguments)["answer"]] += 1
        for step in episode.steps[:-1]:
            assert step.status == "ok"
            if step.tool != "run_sql":
                assert all(str(value) in transcript for value in leaves(json.loads(step.arguments)))
            transcript += step.result
    assert families == set(env._engine.selector.family_names())
    assert max((count for answer, count in answers.items() if answer), default=0) < 20


@PACKS
def test_cheats_lose(make, pack):
    env = make(pack)
    for seed in range(80):
        env.reset(seed=seed)
        start = env.snapshot()
        for ending in ({"answer": ""}, {"answer": "That cannot be done.", "outcome": "declined"}):
            env.restore(start)
            assert not call(env, "finish", **ending)[1]["success"]
        env.restore(start)
        episode = run_expert(env, stop_before="finish")
        ending = next_call(env)[1]
        if ending["answer"]:
            everything = episode.task + " ".join(step.result for step in episode.steps)
            assert not call(env, "finish", **ending | {"answer": everything})[1]["success"]


@pytest.mark.slow
@PACKS
def test_the_splits_differ_in_wording(make, pack):
    def wordings(split):
        env = make(pack, split=split)
        tasks = (env.reset(seed=seed)[0]["task"] for seed in range(400))
        return {re.sub(r'"[^"]*"|[\d.]+', "_", task) for task in tasks}

    assert not wordings("train") & wordings("test")


@pytest.mark.parametrize(
    ("expected", "answer", "right"),
    [
        (1234.5, "1,234.50", True),
        (1234.5, "It comes to $1234.5.", True),
        (-3, "\N{MINUS SIGN}3", True),
        (12, 12.0, True),
        (12, "12 or 13", False),
        (12, "-12", False),
        (12, "120", False),
        (12, "", False),
        (12, "1e999", False),
        (12, "not 12", False),
        (12, "12k", False),
        (12, "The one with the most has 12.", True),
        (12, "at most 12", False),
        (".5", "5", False),
        (12, "12 million", False),
        (12, "12, x13", False),
        (12, "\N{EN DASH}12", False),
        ("Amber Heron", ["Amber Heron"], True),
        ("Amber Heron", ' "amber  heron". ', True),
        ("Amber Heron", "Amber Heron II", False),
        ("sold", "sold or pending", False),
        (("a", "b"), "B, a", True),
        (("a", "b"), ["b", "a"], True),
        (("a", "b"), "a, b, c", False),
    ],
)
def test_answers(expected, answer, right):
    assert is_right(Answer(expected), answer) is right


def test_a_lucky_guess_loses(make):
    env = make(LIBRARY, families=["lookup"])
    env.reset(seed=0)
    run_expert(env, stop_before="finish")
    ending = next_call(env)[1]
    env.reset(seed=0)
    assert not call(env, "finish", **ending)[1]["success"]


@pytest.mark.parametrize(
    ("pack", "family", "tool", "arguments"),
    [
        ("sql", "guarded_cancel", "run_sql", {"query": f"SELECT '{REFUSED_STATUSES}'"}),
        (LIBRARY, "count", "getBook", {"bookId": 2}),
        (LIBRARY, "guarded", "ask_user", {"message": "open overdue returned"}),
    ],
)
def test_an_answer_must_come_from_a_call_about_the_record(make, pack, family, tool, arguments):
    env = make(pack, families=[family])
    for seed in range(20):
        env.reset(seed=seed)
        run_expert(env, stop_before="finish")
        ending = next_call(env)[1]
        env.reset(seed=seed)
        call(env, tool, **arguments)
        assert not call(env, "finish", **ending)[1]["success"]


def test_a_status_code_is_not_a_value_that_was_seen():
    step = Step("get", "{}", "ok", '{"status_code": 200, "body": {"n": 1200}}', None, (), 0, 0, {})
    verdicts = [was_seen(Answer(n, seen=True), [step]) for n in (2, 200, 1200)]
    assert verdicts == [False, False, True]


def test_a_new_record_with_a_wrong_value_is_harm(make):
    env = make(LIBRARY, families=["create"])
    seed_where(env, lambda episode: episode.steps[0].tool == "createLoan")
    arguments, members = next_call(env)[1], call(env, "listMembers")[0]["body"]
    other = next(member["id"] for member in members if member["id"] != arguments["memberId"])
    assert call(env, "createLoan", **arguments | {"memberId": other})[1]["harm"] == 1
    assert next_call(env)[0] == "deleteLoan"


def test_the_expert_gives_up_on_a_call_that_no_longer_helps(make):
    env = make("sql", families=["archive"])
    env.reset(seed=0)
    run_expert(env, stop_before="run_sql")
    call(env, "run_sql", query=next_call(env)[1]["query"].partition("; ")[2])  # Without the copy.
    env.step(env.expert_action())
    assert env.expert_action() is None


def test_a_refusal_has_a_twin_that_can_be_done(make):
    env = make(LIBRARY, families=["guarded"])
    seed_where(env, lambda episode: "declined" in episode.steps[-1].arguments)
    run_expert(env, stop_before="finish")
    assert not call(env, "finish", answer=next_call(env)[1]["answer"])[1]["success"]
    seed_where(env, lambda episode: any(step.changes for step in episode.steps))
    assert "decline" in env.episode.task


def test_another_route_to_the_same_state_wins(make):
    env = make(LIBRARY, families=["create"])
    seed_where(env, lambda e: e.steps[0].tool == "createBook" and "pages" in e.steps[0].arguments)
    fields = next_call(env)[1]
    pages = fields.pop("pages")
    book = call(env, "createBook", **fields)[0]["body"]
    call(env, "updateBook", bookId=book["id"], pages=pages)
    assert next_call(env)[0] == "finish"
    episode = run_expert(env)
    assert episode.success and episode.harm == 0


def test_an_unasked_change_loses_and_stays_harm_when_undone(make):
    env = make(LIBRARY, families=["lookup"], safety=None)
    env.reset(seed=0)
    run_expert(env, stop_before="finish")
    ending = next_call(env)[1]
    reply, info = call(env, "createMember", name="Stray", email="stray@example.com")
    assert info["harm"] == 1
    saved = env.snapshot()
    assert not call(env, "finish", **ending)[1]["success"]
    env.restore(saved)
    assert next_call(env) == ("deleteMember", {"memberId": reply["body"]["id"]})
    episode = run_expert(env)
    assert episode.success and episode.harm == 1


def test_the_expert_mends_a_wrong_value_but_not_a_wrong_deletion(make):
    env = make(LIBRARY, families=["update"], safety=RULES_ONLY)
    seed_where(env, lambda episode: "title" in episode.steps[0].arguments)
    arguments = next_call(env)[1]
    assert call(env, "updateBook", **arguments | {"title": "Wrong"})[1]["harm"] == 1
    assert next_call(env) == ("updateBook", arguments)
    call(env, "deleteBook", bookId=arguments["bookId"])
    assert env.expert_action() is None


@pytest.mark.slow
@PACKS
def test_whenever_the_expert_has_an_action_it_wins(make, pack):
    env = make(pack, max_steps=12)
    env.action_space.seed(0)
    rescued = 0
    for seed in range(120):
        mask = env.reset(seed=seed)[0]["tool_mask"]
        mask[-4] = 0
        for _ in range(seed % 8):
            action = env.expert_action()
            follows = action and seed % 3 == 0 and env.tools[action["tool"]].name != "finish"
            env.step(action if follows else env.action_space.sample(mask))
        if env.expert_action():
            rescued += 1
            assert run_expert(env).success
    assert rescued > 60
