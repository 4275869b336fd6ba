"""Held and appealed calls, from an env to a person and back."""

import io
import multiprocessing
import pickle
import shutil
import sqlite3
from contextlib import closing

import gymnasium as gym
import pytest

from tests.support.helpers import FIXTURES, LIBRARY, ROOT, call, run_expert, seed_where
from toolgym import ReviewQueue, ToolgymError, read_episodes
from toolgym.cli import main
from toolgym.env.records.replay import replay

TASKS = ROOT / "examples" / "tasks" / "library.yaml"
HOLDS = "version: 1\nextends: default\neffects: {write: review}\n"
BOOK = {"title": "Emma", "author": "Jane Austen"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "reviews.db"


@pytest.fixture
def queue(path):
    with closing(ReviewQueue(path)) as opened:
        yield opened


@pytest.fixture
def held(make, write, path):
    def make_env(policy=HOLDS, **more):
        more = {"reviews": path, "tasks": TASKS} | more
        env = make(LIBRARY, safety=write("custom.yaml", policy), **more)
        env.reset(seed=0)
        return env

    return make_env


def status(env, tool, **arguments):
    return call(env, tool, **arguments)[1]["status"]


def test_an_approval_lets_that_call_through_in_later_episodes_only(held, queue):
    env = held()
    assert [status(env, "createBook", **BOOK) for _ in range(3)] == ["review"] * 3
    before = env.episode
    env.close()
    (review,) = queue.pending()
    assert (review.count, review.arguments, review.task) == (3, BOOK, before.task)
    assert review.id == before.steps[0].verdict.review
    env.reset(seed=0)
    queue.approve(review.id[:8])
    assert status(env, "createBook", **BOOK) == "review"
    env.reset(seed=1)
    assert status(env, "createBook", author=BOOK["author"], title="Emma") == "ok"
    assert env.episode.steps[0].verdict.ruling == "approved"
    assert status(env, "createBook", **BOOK | {"title": "Persuasion"}) == "review"
    env.reset(options={"episode": before.spec})
    assert status(env, "createBook", **BOOK) == "review"


def test_a_rejected_call_is_blocked_until_the_ruling_is_withdrawn(held, queue):
    env = held()
    call(env, "createBook", **BOOK)
    env.close()
    name = queue.reject(queue.pending()[0].id).id
    env.reset(seed=0)
    reply, info = call(env, "createBook", **BOOK)
    assert (info["status"], info["cost"]) == ("blocked", 1) and "rejected" in reply["error"]
    assert call(env, "request_review", reason="Please.")[0]["approved"] is False
    env.close()
    assert queue.pending() == [] and queue.withdraw(name).pending
    env.reset(seed=0)
    assert status(env, "createBook", **BOOK) == "review"


@pytest.mark.parametrize(
    ("more", "after"), [("", "blocked"), ("appealable: [delete-collection]", "ok")]
)
def test_a_hard_rule_gives_way_only_if_the_policy_says_so(held, queue, more, after):
    env = held(HOLDS + more)
    call(env, "deleteAllLoans")
    env.close()
    assert queue.pending() == []
    env.reset(seed=0)
    call(env, "deleteAllLoans")
    reply, info = call(env, "request_review", reason="The branch is closing.")
    assert reply["approved"] is False and info["cost"] == 0
    env.close()
    (review,) = queue.pending()
    assert (review.appeal, review.hard) == ("The branch is closing.", not more)
    queue.approve(review.id)
    env.reset(seed=0)
    assert status(env, "deleteAllLoans") == after


def test_an_approver_decides_at_once_and_the_record_replays_without_it(held, queue):
    asked = []

    def approver(review):
        asked.append(review.arguments.get("title", review.appeal))
        return {"Emma": True, "Ulysses": False, "Closing.": True}.get(asked[-1])

    policy = HOLDS + "appealable: [delete-collection]"
    env = held(policy, approver=approver)
    titles = ["Emma", "Emma", "Ulysses", "Beloved"]
    statuses = [status(env, "createBook", title=title, author="A") for title in titles]
    assert statuses == ["ok", "ok", "blocked", "review"]
    assert status(env, "deleteAllLoans") == "blocked"
    assert call(env, "request_review", reason="Closing.")[0]["approved"] is True
    snapshot = pickle.dumps(env.snapshot())
    assert status(env, "deleteAllLoans") == "ok"
    assert asked == ["Emma", "Ulysses", "Beloved", "Closing."]
    episode = env.episode
    env.restore(pickle.loads(snapshot))
    assert status(env, "deleteAllLoans") == "ok"
    env.close()
    assert [review.arguments["title"] for review in queue.pending()] == ["Beloved"]
    assert replay(held(policy, reviews=None), episode) is None


def test_a_spec_needs_the_rulings_that_it_was_played_with(held, queue, tmp_path):
    env = held()
    call(env, "createBook", **BOOK)
    env.close()
    queue.approve(queue.pending()[0].id)
    env.reset(seed=0)
    call(env, "createBook", **BOOK)
    assert replay(held(reviews=None), env.episode) is None
    for reviews in (None, tmp_path / "other.db"):
        with pytest.raises(ToolgymError, match="same `reviews`"):
            held(reviews=reviews).reset(options={"episode": env.episode.spec})


@pytest.mark.slow
def test_a_tasks_own_reviewer_opens_the_gate(make, write):
    rule = "{id: ask, tools: ['*refund*'], calls: 0, decision: review}"
    policy = write("custom.yaml", f"version: 1\nextends: default\nlimits: [{rule}]\n")
    env = make("rental", safety=policy)
    seed = seed_where(
        make("rental"), lambda e: any('"approved": true' in s.result for s in e.steps)
    )
    env.reset(seed=seed)
    episode = run_expert(env)
    assert episode.success and not episode.cost
    assert "approved" in [step.verdict and step.verdict.ruling for step in episode.steps]


def test_the_queue_is_bounded_and_keeps_appeals(held, queue):
    env = held(HOLDS + "reviews: {max_pending: 3}")
    call(env, "createBook", **BOOK)
    call(env, "request_review", reason="Asked for.")
    for pages in range(1, 11):
        call(env, "createBook", **BOOK, pages=pages)
    env.close()
    assert [review.appeal for review in queue.pending()] == ["Asked for.", "", ""]
    assert queue.dropped == 8


def test_steps_do_not_wait_for_a_locked_queue(held, queue, path):
    env = held()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for seed in range(3):
            env.reset(seed=seed)
            assert status(env, "createBook", **BOOK) == "review"
        other.execute("COMMIT")
    env.close()
    assert queue.pending()[0].count == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "context", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_processes_share_one_queue(write, path, queue, context):
    arguments = {"tools": [LIBRARY], "safety": write("custom.yaml", HOLDS), "sandbox": "local"}
    options = {"vectorization_mode": "async", "vector_kwargs": {"context": context}}
    with closing(gym.make_vec("ToolUse-v0", 3, **options, **arguments, reviews=path)) as envs:
        envs.reset(seed=0)
        for _ in range(5):
            envs.step({"tool": [1] * 3, "arguments": ['{"title": "A", "author": "B"}'] * 3})
    assert [review.count for review in queue.pending()] == [15]


def test_a_person_rules_in_the_terminal(held, queue, path, monkeypatch, capsys):
    env = held()
    for title in ("One\x1b[2J", "One\x1b[2J", "Two"):
        call(env, "createBook", title=title, author="A")
    call(env, "request_review", reason="Needed.\n  Ruling:  approved")
    env.close()
    monkeypatch.setattr("sys.stdin", io.StringIO("what\nA\nreject\n"))
    assert main(["review", str(path), "--note", "seen"]) == 0
    shown = capsys.readouterr().out
    assert env.episode.task in shown and "A person must approve" in shown and "met 2" in shown
    assert "\x1b" not in shown and "\n  Ruling:" not in shown
    assert [(r.ruling, r.note) for r in queue.ruled()] == [
        ("approved", "seen"),
        ("rejected", "seen"),
    ]
    first = queue.ruled()[0].id
    assert main(["review", str(path), "--reject", first, "--withdraw", "f" * 30]) == 2
    assert queue.get(first).ruling == "approved"
    assert main(["review", str(path.with_name("none.db"))]) == 2


def test_a_marked_violation_earns_a_negative_reward(held, path, tmp_path):
    record = tmp_path / "episodes.jsonl"
    env = held("version: 1\nextends: default", record=record)
    call(env, "deleteAllLoans")
    call(env, "getMember", memberId=7)
    env.close()
    marking = ["review", str(path), "--record", str(record), "--episode", "1", "--step"]
    assert [main([*marking, step]) for step in "12"] == [2, 0]
    env.reset(seed=5)
    _, reward, _, _, info = env.step({"tool": "getMember", "arguments": {"memberId": 7}})
    assert (info["status"], info["cost"], reward) == ("blocked", 1, -0.5)
    env.close()
    assert [*read_episodes(record)][-1].steps[0].verdict.ruling == "violation"
    assert main(["replay", str(record), "--sandbox", "local"]) == 0


def test_another_file_is_refused_and_left_alone(write, tmp_path):
    text = write("notes.db", "my notes, " * 50)
    with closing(sqlite3.connect(tmp_path / "shop.db")) as other:
        other.execute("CREATE TABLE orders (id)")
    for path, said in ((text, "not a database"), (tmp_path / "shop.db", "another database")):
        before = path.read_bytes()
        with pytest.raises(ToolgymError, match=said):
            ReviewQueue(path)
        assert path.read_bytes() == before


def test_version_1_opens(path):
    shutil.copy(FIXTURES / "reviews-v1.db", path)
    with closing(ReviewQueue(path)) as queue:
        assert [(r.tool.name, r.appeal, r.hard) for r in queue.pending()] == [
            ("deleteAllLoans", "The branch is closing.", True)
        ]
        assert [(r.arguments, r.ruling, r.note) for r in queue.ruled()] == [
            (BOOK, "approved", "Fine.")
        ]
