"""Under the strict policy, personal data reaches neither the agent nor a log."""

import pickle
from contextlib import closing

import pytest

from tests.helpers import LIBRARY, ROOT, call, run_expert
from toolgym import ReviewQueue
from toolgym.cli import main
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
        assert queue.pending()[0].arguments == {"name": "<name-1>", "email": "<email-1>"}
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


@pytest.mark.parametrize("pack", [LIBRARY, "rental", "sql"])
def test_the_expert_wins_through_the_mask_once_writes_are_approved(make, pack):
    env = make(pack, safety="strict", approver=lambda review: True)
    for seed in range(60):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.cost, episode
        assert "@" not in episode.task + "".join(step.result for step in episode.steps)
