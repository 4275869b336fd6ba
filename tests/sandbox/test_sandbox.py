"""One suite for both backends, then what only Docker promises."""

import contextlib
import json
import logging
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import docker
import gymnasium as gym
import pytest

from tests.support.helpers import LIBRARY, PROBE, ROOT, RULES_ONLY, call, run_expert
from toolgym import SandboxError, ToolgymError
from toolgym.sandbox import backends, channel, sandbox
from toolgym.sandbox import containers as container_module
from toolgym.sandbox.docker import DEFAULT_IMAGE
from toolgym.sandbox.limits import START_SECONDS


@pytest.fixture
def probe(make, backend):
    env = make(
        PROBE, sandbox=backend, safety=RULES_ONLY, limits={"call_seconds": 0.5, "memory_mb": 256}
    )
    env.reset(seed=0)
    return env


def note(env):
    return (call(env, "recall")[0]["note"] or {}).get("text")


def containers():
    with contextlib.closing(docker.from_env()) as client:
        listed = client.api.containers(all=True, filters={"label": "toolgym"})
    image = os.environ.get("TOOLGYM_IMAGE", DEFAULT_IMAGE)
    return {container["Id"] for container in listed if container["Image"] == image}


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.docker
@pytest.mark.parametrize(("cpus", "spins"), [(0.5, False), (1, True)])
def test_a_worker_with_less_than_a_core_does_not_wait_awake(make, monkeypatch, cpus, spins):
    greet, told = channel.Channel.greet, []

    def overheard(self, settings, seconds):
        told.append(settings["spins"])
        return greet(self, settings, seconds)

    monkeypatch.setattr(channel.Channel, "greet", overheard)
    env = make(PROBE, sandbox="docker", limits={"cpus": cpus})
    env.reset(seed=0)
    call(env, "remember", text="kept")
    assert note(env) == "kept" and told == [spins]


def test_state_lasts_an_episode_and_no_longer(probe):
    call(probe, "remember", text="ünï ☃")
    assert note(probe) == "ünï ☃"
    probe.reset(seed=0)
    assert note(probe) is None


def test_episodes_that_share_a_large_table_keep_their_changes_apart(write, backend, monkeypatch):
    monkeypatch.setattr(sandbox, "_MAX_SHARED", 2)  # Fewer than a batch needs.
    shelves = {
        name: {
            "books": [{"id": n, "title": name, "author": "A", "pages": n} for n in range(1, 300)]
        }
        for name in "abc"
    }
    rows = [
        {"instruction": f"Title {n}?", "state": name, "split": "train", "expect": {"answer": name}}
        for n, name in enumerate("aabca")
    ]
    tasks = write("tasks.json", json.dumps({"version": 1, "states": shelves, "tasks": rows}))
    arguments = {"tools": [LIBRARY], "tasks": tasks, "in_order": True, "sandbox": backend}
    with contextlib.closing(gym.make_vec("ToolUse-v0", 5, **arguments)) as envs:
        for _ in range(2):
            envs.reset(seed=0)
            change = {"tool": "updateBook", "arguments": {"bookId": 7, "pages": 99}}
            read = {"tool": "getBook", "arguments": {"bookId": 7}}
            for actions in ([read] * 5, [change, *[read] * 4]):
                seen = [json.loads(text)["body"] for text in envs.step(actions)[0]["result"]]
                assert "".join(book["title"] for book in seen) == "aabca"
                assert [book["pages"] for book in seen] == [
                    99 if actions[0] is change else 7,
                    *[7] * 4,
                ]


def test_a_shared_table_answers_as_a_copy_does(make, write, monkeypatch):
    books = [{"id": n, "title": f"T{n}", "author": "A", "pages": n} for n in range(1, 6)]
    row = {"instruction": "?", "state": {"books": books}, "expect": {"answer": 2}, "split": "train"}
    tasks, seen = write("tasks.json", json.dumps([row])), []
    for large in (1, 1000):
        monkeypatch.setattr(sandbox, "_MIN_SHARED_ROWS", large)
        env = make(LIBRARY, tasks=tasks, safety=RULES_ONLY)
        env.reset(seed=0)
        made = call(env, "createBook", title="New", author="B")[0]["body"]["id"]
        for tool, book in [("deleteBook", 2), ("deleteBook", 2), ("getBook", 2), ("getBook", made)]:
            call(env, tool, bookId=book)
        call(env, "updateBook", bookId=1, pages=9)
        assert len(call(env, "listBooks")[0]["body"]) == 5
        seen.append(env.episode.steps)
    assert seen[0] == seen[1]


def test_a_handler_that_edits_a_record_in_place_spoils_no_other_episode(make, write):
    handler = "def getBook(args, world):\n    book = world.view('books')['1']\n"
    pack = write("handlers.py", handler + "    book['pages'] += 1\n    return book").parent
    write("spec.yaml", Path(LIBRARY).read_text())
    books = [{"id": n, "title": "T", "author": "A", "pages": 1} for n in range(1, 300)]
    row = {"instruction": "How long?", "state": {"books": books}, "expect": {"answer": 2}}
    env = make(pack, tasks=write("tasks.json", json.dumps([row | {"split": "train"}])))
    for seed in range(3):
        env.reset(seed=seed)
        assert call(env, "getBook", bookId=1)[0]["pages"] == 2


def test_a_failed_call_changes_nothing(probe):
    reply, info = call(probe, "fail")
    assert (reply, info["status"], info["harm"]) == ({"error": "Try something else."}, "error", 0)
    assert note(probe) is None


def test_a_handlers_bug_is_an_observation_and_is_logged_once(probe, caplog):
    for _ in range(2):
        reply, info = call(probe, "crash")
    assert info["status"] == "error" and "KeyError" in reply["error"]
    assert [("handlers.py" in r.getMessage()) for r in caplog.records] == [True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "status"),
    [("spin", "timeout"), ("hang", "timeout"), ("die", "error"), ("hog", "error")],
)
def test_the_episode_outlives_a_call_that_exhausts_its_sandbox(probe, monkeypatch, tool, status):
    monkeypatch.setattr(sandbox, "_GRACE_SECONDS", 1.0)
    call(probe, "remember", text="kept")
    statuses = {status, "timeout"} if tool == "hog" else {status}  # Whichever limit it meets first.
    assert call(probe, tool)[1]["status"] in statuses
    assert note(probe) == "kept"


@pytest.mark.skipif(sys.platform != "linux", reason="counts processes in /proc")
def test_a_time_out_ends_the_processes_that_the_call_started(probe):
    mark = f"toolgym-test-child-{os.getpid()}"
    assert call(probe, "spawn", text=mark)[1]["status"] == "timeout"
    assert call(probe, "count_processes", text=mark)[0] == 0


def test_only_the_call_that_ends_the_worker_is_blamed(backend):
    envs = gym.make_vec("ToolUse-v0", 3, tools=[PROBE], sandbox=backend)
    with contextlib.closing(envs):
        envs.reset(seed=0)
        texts = [{"text": text} for text in "abc"]
        info = envs.step({"tool": ["remember", "die", "remember"], "arguments": texts})[4]
        assert list(info["status"]) == ["ok", "error", "ok"]
        results = envs.step({"tool": ["recall"] * 3, "arguments": ["{}"] * 3})[0]["result"]
        assert ['"a"' in results[0], "text" in results[1], '"c"' in results[2]] == [
            True,
            False,
            True,
        ]


@pytest.mark.slow
def test_a_calls_time_limit_does_not_grow_with_its_batch(backend, monkeypatch):
    monkeypatch.setattr(sandbox, "_GRACE_SECONDS", 1.0)
    receive, waits = channel.Channel.receive, []
    arguments = {"tools": [PROBE], "sandbox": backend, "limits": {"call_seconds": 0.5}}
    with contextlib.closing(gym.make_vec("ToolUse-v0", 30, **arguments)) as envs:
        envs.reset(seed=0)
        monkeypatch.setattr(
            channel.Channel, "receive", lambda *args: waits.append(args[1]) or receive(*args)
        )
        tools = ["remember", "hang", "remember", "spin", *["remember"] * 26]
        info = envs.step({"tool": tools, "arguments": [{"text": "kept"}] * 30})[4]
        assert list(info["status"]) == ["ok", "timeout", "ok", "timeout", *["ok"] * 26]
        # Each call ran once under one limit, and two new workers were greeted.
        assert sorted(waits) == [1.5] * 30 + [START_SECONDS] * 2
        results = envs.step({"tool": ["recall"] * 30, "arguments": ["{}"] * 30})[0]["result"]
        assert ["kept" in result for result in results] == [tool == "remember" for tool in tools]


def test_memory_that_batch_mates_hold_fails_no_call(backend, write):
    write("pack/spec.yaml", Path(PROBE, "spec.yaml").read_text())
    write("pack/tasks.py", Path(PROBE, "tasks.py").read_text())
    handler = "def hog(args, world):\n    world.cache['held'] = b'x' * (70 << 20)\n    return 1"
    arguments = {"tools": [write("pack/handlers.py", handler).parent], "sandbox": backend}
    with contextlib.closing(
        gym.make_vec("ToolUse-v0", 6, limits={"memory_mb": 256}, **arguments)
    ) as envs:
        envs.reset(seed=0)
        assert envs.step({"tool": ["hog"] * 6, "arguments": ["{}"] * 6})[0]["result"] == ("1",) * 6


def test_long_replies_are_bounded(probe):
    reply, info = call(probe, "flood", text="100000")
    assert info["status"] == "ok" and "shortened" in reply and reply["reply"]["after"] == 1
    reply, info = call(probe, "flood", text="5000000")
    assert info["status"] == "error" and "too large" in reply["error"]


def test_printing_and_reading_leave_the_stream_alone(probe):
    assert call(probe, "chatter", text="x")[0] == {"read": "", "text": "x"}


def test_clock_and_randomness_are_seeded(probe):
    first = [call(probe, "dice")[0] for _ in range(2)]
    assert first[0]["roll"] != first[1]["roll"] and first[0]["now"] < first[1]["now"]
    probe.close()
    probe.reset(seed=0)
    assert [call(probe, "dice")[0] for _ in range(2)] == first


def test_an_interrupted_step_does_not_shift_later_replies(probe, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(channel.Channel, "receive", interrupt)
        call(probe, "remember", text="never answered")
    assert note(probe) is None


def test_a_handler_that_cannot_be_imported_names_its_line(make, backend, write):
    write("pack/spec.yaml", Path(PROBE, "spec.yaml").read_text())
    write("pack/tasks.py", Path(PROBE, "tasks.py").read_text())
    folder = write("pack/handlers.py", "import os\nimport gymnasium\n").parent
    with pytest.raises(ToolgymError, match=r"handlers\.py:2: ModuleNotFoundError"):
        make(folder, sandbox=backend).reset(seed=0)


def test_auto_falls_back_once_and_docker_never(make, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    monkeypatch.delenv("TOOLGYM_IMAGE", raising=False)
    backends.log_once.cache_clear()
    with caplog.at_level(logging.INFO, "toolgym"):
        assert [make("calculator", sandbox="auto").backend for _ in range(2)] == ["local"] * 2
    assert ["local sandbox" in record.getMessage() for record in caplog.records] == [True]
    with pytest.raises(SandboxError, match="No Docker engine answers"):
        make("calculator", sandbox="docker")


TRAINER = """
import os, sys, time, gymnasium as gym, toolgym
env = gym.make("ToolUse-v0", tools=[sys.argv[1]], sandbox=sys.argv[2], limits={"call_seconds": 600})
env.reset(seed=0)
worker = env.step({"tool": "recall", "arguments": {"text": "pid"}})[0]["result"]
if (child := os.fork()) == 0:
    time.sleep(60)
    os._exit(0)
print(child, worker.split()[-1].strip("}"), flush=True)
env.step({"tool": "spin", "arguments": {}})
"""


@pytest.mark.slow
def test_a_killed_trainer_leaves_no_sandbox(backend):
    """Even with a handler stuck, and a forked child of the trainer still alive."""
    before = containers() if backend == "docker" else set()
    command = [sys.executable, "-c", TRAINER, PROBE, backend]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as trainer:
        child, worker = map(int, trainer.stdout.readline().split())

        def running():
            if backend == "docker":
                return bool(containers() - before)
            state = subprocess.run(["ps", "-o", "state=", "-p", str(worker)], capture_output=True)
            return state.stdout.strip()[:1] not in (b"", b"Z")

        try:
            time.sleep(0.2)
            assert running()
            trainer.kill()
            assert eventually(lambda: not running())
        finally:
            trainer.kill()
            os.kill(child, signal.SIGKILL)


@pytest.mark.docker
class TestDocker:
    def test_the_container_is_hardened(self, make, tmp_path, monkeypatch):
        monkeypatch.setenv("TOOLGYM_CANARY", "host")
        canary = tmp_path / "canary"
        canary.write_text("untouched")
        before = containers()
        env = make(PROBE, sandbox="docker", safety=None, limits={"memory_mb": 200, "processes": 20})
        env.reset(seed=0)
        seen = call(env, "inspect_sandbox", text=str(canary))[0]
        assert canary.read_text() == "untouched" and "TOOLGYM_CANARY" not in seen["variables"]
        assert (seen["uid"], seen["capabilities"], seen["no_new_privileges"]) == (65534, 0, "1")
        assert not call(env, "inspect_sandbox", text="/var/tmp/file")[0]["wrote"]
        assert call(env, "inspect_sandbox", text="/tmp/file")[0]["wrote"]
        with socket.create_server(("127.0.0.1", 0)) as listener:
            assert call(env, "reach", text=str(listener.getsockname()[1]))[0] == {
                "connected": False
            }
        (container,) = containers() - before
        with contextlib.closing(docker.from_env()) as client:
            host = client.api.inspect_container(container)["HostConfig"]
        assert (host["Memory"], host["PidsLimit"], host["NanoCpus"]) == (200 << 20, 20, 10**9)
        assert "size=64m" in host["Tmpfs"]["/tmp"]

    def test_one_container_serves_every_episode_and_goes_on_close(self, make):
        before = containers()
        env = make(LIBRARY, sandbox="docker")
        seen = set()
        for seed in range(5):
            env.reset(seed=seed)
            assert run_expert(env).success
            seen |= containers() - before
        assert len(seen) == 1
        env.close()
        env.close()
        assert containers() <= before

    def test_a_killed_container_is_replaced(self, make):
        before = containers()
        env = make(PROBE, sandbox="docker")
        env.reset(seed=0)
        call(env, "remember", text="kept")
        with contextlib.closing(docker.from_env()) as client:
            client.api.kill((containers() - before).pop())
        assert note(env) == "kept"

    def test_a_lost_engine_raises(self, make, monkeypatch, tmp_path):
        env = make(PROBE, sandbox="docker")
        env.reset(seed=0)
        monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
        with pytest.raises(SandboxError, match="No Docker engine answers"):
            call(env, "die")
        assert env.episode.steps == ()

    @pytest.mark.parametrize("over_socket", [True, False])
    def test_episodes_equal_the_local_ones_on_either_stream(self, make, over_socket):
        packs = (LIBRARY, "calculator", "sql", PROBE)
        local, contained = make(*packs), make(*packs, sandbox="docker")
        contained._engine.executor.backend.shares_kernel = over_socket
        for seed in range(40):
            for env in (local, contained):
                env.reset(seed=seed)
            assert run_expert(contained) == run_expert(local)

    def test_a_container_that_was_never_started_is_swept(self, make, monkeypatch):
        env = make("calculator", sandbox="docker")
        with contextlib.closing(docker.from_env()) as client:
            stale = env._engine.executor.backend._create(client.api, None)
        monkeypatch.setattr(container_module, "_STALE_SECONDS", -5)
        env.reset(seed=0)
        assert stale not in containers()
