"""Each tutorial is followed as it is written, in an empty folder, with the files that it links."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.support.helpers import ROOT
from tests.support.players import lines

pytestmark = pytest.mark.slow
PORT = "8765"


def follow(page, folder, until="\0"):
    """A block that begins with a file's name is saved, and one of text must have been printed."""
    page, printed, port = ROOT / "docs" / page, "", free_port()
    text = page.read_text("utf-8").partition(until)[0].replace(PORT, str(port))
    for link in re.findall(r"\]\((\.\./\.\./examples/[^)]+)\)", text):
        shutil.copy(page.parent / link, folder)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    shell = {"shell": True, "cwd": folder, "env": os.environ | {"PATH": path}}
    with ExitStack() as servers:
        for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
            if language == "text":
                assert block.strip() in printed
            elif language != "sh":
                (folder / block.split()[1]).write_text(block)
            elif block.endswith("&\n"):
                server = servers.enter_context(subprocess.Popen(f"exec {block[:-2]}", **shell))
                servers.callback(server.kill)
                wait_for(port)
            else:
                done = subprocess.run(
                    f"set -e\n{block}", input="", capture_output=True, text=True, **shell
                )
                assert done.returncode == 0, done.stderr
                printed = done.stdout
    return printed


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(port):
    for _ in range(200):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)


@pytest.mark.long
def test_from_a_spec_to_a_trained_agent(tmp_path):
    assert "Success:" in follow("start/train.md", tmp_path)
    phases = json.loads((tmp_path / "runs/library/summary.json").read_text())["phases"]
    assert phases["untrained"]["success"] < 0.1 and phases["ppo"]["success"] > 0.6
    assert "PPO: success" in (tmp_path / "runs/library/report.html").read_text()


def test_evaluating_finds_why_an_agent_fails(tmp_path):
    follow("start/evaluate.md", tmp_path)
    (lost,) = (line for line in lines(tmp_path / "runs/hasty") if not line["success"])
    quote = "> Step {step}: {detail}\n".format(**lost["eval"]["diagnosis"])
    assert quote in (ROOT / "docs/start/evaluate.md").read_text("utf-8")
    assert [line["success"] for line in lines(tmp_path / "runs/careful")] == [True, True]


def test_from_a_real_server_to_a_faithful_simulator(tmp_path):
    assert "100.0%" in follow("start/real-server.md", tmp_path)


def test_the_walk_through_gives_a_working_pack(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    printed = follow("how-to/handlers.md", tmp_path, until="## Generate tasks")
    assert re.search(r'createLoan .*\n +\{"id": 1, "status": "open"(.*\n)+Success', printed)
