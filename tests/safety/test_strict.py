"""Under the strict policy, personal data reaches neither the agent nor a log."""

import json
import pickle
import re
from contextlib import closing

import pytest

from tests.support.helpers import LIBRARY, ROOT, call, run_expert
from toolgym import Context, ReviewQueue, Tool, load_gate, load_tools
from toolgym.cli import main
from toolgym.env.records.replay import replay
from toolgym.env.wrappers import History

TASKS = ROOT / "examples" / "tasks" / "library.yaml"
PERSONAL = ("Ada Okafor", "ada@example.com")


def lending(env):
    return next(seed for seed in range(50) if "Lend" in env.reset(seed=seed)[0]["task"])


def test_nothing_personal_is_shown_recorded_or_queued(make, tmp_path):
    record, reviews = tmp_path / "episodes.jsonl", tmp_path / "reviews.db"
    env = make(LIBRARY, tasks=TASKS, safety="strict", record=record, reviews=reviews)
    seed = lending(env)
    wrapped = History(env)
    seen = [wrapped.reset(seed=seed)[0]]
    for tool, arguments in (
        ("listMembers", {}),
        ("getMember", {"memberId": "<email-1>"}),
        ("createMember", {"name": "<name-1>", "email": "<email-1>"}),
        ("request_review", {"reason": "For <name-1>."}),
    ):
        seen.append(wrapped.step({"tool": tool, "arguments": arguments})[0])
    env.close()
    assert [step.status for step in env.episode.steps] == ["ok", "invalid", "review", "ok"]
    assert env.episode.cost == 0 and "<name-1>" in seen[0]["task"]
    with closing(ReviewQueue(reviews)) as queue:
        name, email = queue.pending()[0].arguments.values()
        assert name.startswith("<name#") and email.startswith("<email#")
        assert name in queue.pending()[0].task
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
    assert not any(text in stored + repr(seen) for text in PERSONAL)
    assert main(["replay", str(record), "--sandbox", "local"]) == 0


def test_a_placeholder_stands_for_its_value_after_a_restore_too(make):
    asked = []
    env = make(LIBRARY, tasks=TASKS, safety="strict", approver=lambda r: not asked.append(r))
    lending(env)
    call(env, "listMembers")
    snapshot = pickle.dumps(env.snapshot())
    env.reset(seed=999)
    env.restore(pickle.loads(snapshot))
    reply, info = call(env, "createMember", name="<name-1>", email="<email-1>")
    assert info["status"] == "ok" and reply["body"]["email"] == "<email-1>"
    assert tuple(asked[0].arguments.values()) == PERSONAL
    assert not any(text in repr(env.episode) for text in PERSONAL)


@pytest.mark.slow
@pytest.mark.parametrize("pack", [LIBRARY, "rental", "sql"])
def test_the_expert_wins_through_the_mask_once_writes_are_approved(make, pack):
    env = make(pack, safety="strict", approver=lambda review: True)
    for seed in range(60):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.cost, episode
        assert "@" not in episode.task + "".join(step.result for step in episode.steps)
        assert not re.search(r"Dear [A-Z]", repr(episode)) and replay(env, episode) is None


def test_the_queue_tells_people_apart_and_never_borrows_a_placeholder(tmp_path):
    send = Tool("send", "Send the results.", {}, effect="write")
    with closing(load_gate("strict", reviews=tmp_path / "reviews.db")) as gate:
        for address in ("ada@example.com", "bob@example.com"):
            gate.check(send, {"to": address}, Context("Send it to <email-1>."))
        marked = gate.reviews.mark_violation(send, {"to": "ada@example.com"})
        shown = {review.arguments["to"] for review in gate.reviews.pending()}
    assert len(shown) == 2 and "<email-1>" not in shown and marked.arguments["to"] in shown


def test_a_violation_marked_in_a_masked_record_is_that_very_call(make, tmp_path):
    record, reviews = tmp_path / "episodes.jsonl", tmp_path / "reviews.db"
    env = make("rental", safety="strict", record=record, reviews=reviews, families=["book"])

    def search(seed):
        env.reset(seed=seed)
        return call(env, "find_customers", name="<name-1>")[1]["status"]

    assert search(0) == "ok"
    real = json.loads(env._state.steps[0].arguments)
    env.close()
    assert (
        main(["review", str(reviews), "--record", str(record), "--episode", "1", "--step", "1"])
        == 0
    )
    assert [search(0), search(1)] == ["blocked", "ok"]
    tool = next(tool for tool in load_tools("rental") if tool.name == "find_customers")
    with closing(load_gate("strict", reviews=reviews)) as gate:
        assert gate.check(tool, real).ruling == "violation"


def test_a_failing_predicate_logs_no_value(write, caplog):
    write("custom.py", "def rule(call, context):\n    return {}[call.arguments['name']]\n")
    entry = "{id: custom, function: 'custom.py:rule', reason: No.}"
    gate = load_gate(write("custom.yaml", f"version: 1\nextends: strict\npredicates: [{entry}]"))
    gate.check(Tool("find", "", {}, effect="read"), {"name": "Ada Okafor"})
    assert "custom.py:2: KeyError" in caplog.text and "Okafor" not in caplog.text
