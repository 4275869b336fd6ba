"""What tests/sandbox/test_ray.py runs in a network namespace of its own."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest
import ray

from tests.support import models
from tests.support.helpers import LIBRARY, call, document, operation
from tests.support.players import evaluate, lines
from toolgym import ReviewQueue, read_episodes
from toolgym.cli import main
from toolgym.env.vector import ToolUseVectorEnv

ADDRESS = "127.0.0.1:6379"


@pytest.fixture(scope="module", autouse=True)
def cluster():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run it through test_ray.py."
    start = [Path(sys.executable).with_name("ray"), "start", "--node-ip-address=127.0.0.1"]
    start += ["--num-cpus=1", "--object-store-memory=100000000", "--disable-usage-stats"]
    with tempfile.TemporaryDirectory(
        prefix="ray", dir="/tmp", ignore_cleanup_errors=True
    ) as folder:
        subprocess.run(
            [*start, "--head", "--include-dashboard=false", f"--temp-dir={folder}"], check=True
        )
        subprocess.run([*start, f"--address={ADDRESS}"], check=True)
        # The command may return before its node has joined.
        with ray.init(ADDRESS):
            deadline = time.monotonic() + 60
            while len(ray.nodes()) < 2 and time.monotonic() < deadline:
                time.sleep(0.2)
        yield
        ray.shutdown()


def keepers():
    """The actors' processes. This namespace holds none but ours."""
    return [
        p
        for p in psutil.process_iter(["cmdline"])
        if "_Keeper" in " ".join(p.info["cmdline"] or ())
    ]


def wavering(envs, steps, meanwhile=lambda _: None):
    envs.reset(seed=0)
    envs.action_space.seed(0)
    for number in range(steps):
        meanwhile(number)
        drawn = envs.action_space.sample()
        candidates = zip(envs.expert_actions(), drawn["tool"], drawn["arguments"], strict=True)
        actions = [best or {"tool": t, "arguments": a} for best, t, a in candidates]
        if number % 7 == 3:
            actions[number % len(actions)] = {"tool": "deleteAllLoans", "arguments": {}}
        if number % 7 == 4:
            actions[(number - 1) % len(actions)] = {
                "tool": "request_review",
                "arguments": {"reason": "Why?"},
            }
        envs.step(actions)


def played(folder, meanwhile=lambda _: None, **arguments):
    files = {"record": folder / "played.jsonl", "reviews": folder / "queue.db"}
    tools, stages = [LIBRARY, "sql", "shell"], folder.parent / "stages.json"
    promote = {"success": 0.5, "window": 30, "violations": 1}
    stages.write_text(
        json.dumps({"version": 1, "stages": [{"name": n, "promote": promote} for n in "abcdef"]})
    )
    with closing(ToolUseVectorEnv(8, tools=tools, curriculum=stages, **files, **arguments)) as envs:
        wavering(envs, 70, meanwhile)
        progress = envs.curriculum.state()
    with closing(ReviewQueue(files["reviews"])) as queue:
        return (
            list(read_episodes(files["record"])),
            progress,
            [(r.id, r.count) for r in queue.pending()],
        )


def test_two_nodes_give_what_one_process_does_even_if_workers_are_killed(tmp_path):
    nodes = set()

    def kill(number):
        if number == 20:
            nodes.update(keeper.parent().pid for keeper in keepers())
        if number in (20, 21, 40):
            for keeper in keepers()[: 1 if number < 40 else None]:
                keeper.send_signal(signal.SIGKILL)

    episodes, progress, queue = alone = played(tmp_path / "alone", sandbox="docker")
    assert played(tmp_path / "ray", kill, sandbox="docker", ray=ADDRESS) == alone
    assert len(nodes) == 2 and queue and progress["stage"] > "b"
    assert {"library", "sql", "shell"} == {episode.spec.pack for episode in episodes}


def test_eval_takes_the_address(tmp_path):
    flags = ["--tools", "rental", "python", "--episodes", 24, "--sandbox", "docker"]
    evaluate(tmp_path / "alone", *flags)
    assert evaluate(tmp_path / "ray", *flags, "--ray", ADDRESS)["success"] == 1
    assert lines(tmp_path / "ray") == lines(tmp_path / "alone")


@pytest.mark.parametrize("agent", ["compact", "lm"])
def test_the_trainers_take_the_address(tmp_path, agent):
    flags = f"--agent {agent} --tools calculator --sandbox local --test-episodes 2 --tests last"
    if agent == "lm":
        flags += f" --model {models.tiny(tmp_path / 'model')} --demos 0 --rl-steps 1 --groups 1"
        flags += " --group-size 2 --max-tokens 8 --precision fp32 --max-steps 4"
    else:
        flags += (
            f" --encoder {models.encoder(tmp_path / 'model')} --demos 0 --ppo-steps 64 --num-envs 4"
        )
    summaries = []
    for out, more in ((tmp_path / "alone", []), (tmp_path / "ray", ["--ray", ADDRESS])):
        assert main(["train", *flags.split(), "--out", str(out), *more]) == 0
        summaries.append(json.loads((out / "summary.json").read_text()))
    assert (
        summaries[0]["phases"] == summaries[1]["phases"] and summaries[1]["env"]["ray"] == ADDRESS
    )


def test_a_real_service_runs_on_the_nodes(make, write):
    command = ["python3", "-m", "http.server", "8000"]
    server = {
        "image": os.environ.get("TOOLGYM_IMAGE", "python:3.12-slim"),
        "port": 8000,
        "command": command,
    }
    source = {"spec": document({"/etc/": {"get": operation("listFolder")}}), "server": server}
    tasks = write("t.yaml", "- {instruction: Look., split: train, expect: {calls: [listFolder]}}")
    env = make(source, tasks=tasks, sandbox="docker", ray=ADDRESS)
    env.reset(seed=0)
    call(env, "listFolder")
    for keeper in keepers():
        keeper.kill()
    assert "Directory listing" in call(env, "listFolder")[0]["body"]


def test_a_lost_nodes_work_goes_to_the_other(tmp_path):
    def kill(number):
        if number == 20:
            raylets = [p for p in psutil.process_iter() if p.name() == "raylet"]
            last = max(raylets, key=lambda process: process.pid)
            for process in (last, *last.children()):
                os.kill(process.pid, signal.SIGKILL)

    assert played(tmp_path / "ray", kill, sandbox="local", ray=ADDRESS) == played(
        tmp_path / "alone", sandbox="local"
    )
