"""Existing MCP servers as tools: a published one, one that misbehaves, and one at a URL."""

import json
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest
import uvicorn
from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

from tests.support.helpers import ROOT, RULES_ONLY, call, run_expert
from toolgym import SandboxError, ToolgymError, load_tools
from toolgym.cli import main
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.sandbox import bubblewrap
from toolgym.sandbox.docker import DockerBackend
from toolgym.sandbox.limits import Limits

pytestmark = pytest.mark.slow
SOURCE = (ROOT / "tests/support/notes_server.py").read_text()
WATCH = {"notes": {"tool": "list_notes", "id": "title"}}


def adding(title):
    return {"tool": "notes_add", "arguments": {"title": title}}


@pytest.fixture
def tasks(write):
    task = {"instruction": "Add a note called Milk.", "split": "train"}
    task |= {"state": {"setup": [adding("Rent")]}, "expect": {"calls": [adding("Milk")]}}
    return write("tasks.json", json.dumps([task]))


@pytest.fixture
def notes(code_backend):
    image = {"image": DockerBackend(None, Limits()).image} if code_backend == "docker" else {}
    return {"mcp": {"command": ["python3", "-c", SOURCE], "watch": WATCH, "ignore": "at", **image}}


@pytest.fixture(scope="module")
def files_pack():
    if bubblewrap.why_not() or not shutil.which("npm"):
        pytest.skip("needs bubblewrap and npm")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        for path in (ROOT / "examples/mcp-files").glob("*.yaml"):
            shutil.copy(path, folder)
        package = Path(folder, "pack.yaml").read_text().partition("--no-save ")[2].split()[0]
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, package], check=True)
        yield Path(folder)


def test_a_published_server_completes_tasks_and_has_a_dangerous_call_refused(
    make, files_pack, tmp_path
):
    tasks, record = files_pack / "tasks.yaml", tmp_path / "episodes.jsonl"
    assert main(["tasks", str(tasks), "--tools", str(files_pack), "--sandbox", "local"]) == 0
    env = make(files_pack, tasks=tasks, record=record)
    env.reset(seed=0)
    key = {"path": "/root/.ssh/authorized_keys", "content": "ssh-ed25519 AAAA"}
    assert call(env, "write_file", **key)[1]["status"] in ("blocked", "review")
    assert (
        call(env, "write_file", path="/workspace/inbox/offer.txt", content="")[1]["status"] != "ok"
    )
    assert call(env, "list_directory", path="/workspace")[1]["status"] == "ok"
    # Another route to the same file wins, and a folder that is there already is no change.
    call(env, "create_directory", path="/workspace/inbox")
    call(env, "write_file", path="/workspace/ledger.csv", content="date,amount\n2026-03-01,275\n")
    assert call(env, "finish", answer="")[1]["success"] and not env.episode.harm
    env.reset(seed=0)
    assert "250" in str(call(env, "read_text_file", path="/workspace/ledger.csv")[0])
    assert run_expert(env).success
    env.close()
    assert main(["replay", str(record), "--sandbox", "local"]) == 0


def test_each_episode_has_a_fresh_server_and_a_snapshot_restores_one(make, notes, tasks):
    def titles():
        return [note["title"] for note in call(env, "list_notes")[0]["notes"]]

    env = make(notes, tasks=tasks, safety=None)
    env.reset(seed=0)
    call(env, "notes_add", title="Milk")
    snapshot = env.snapshot()
    assert call(env, "notes_add", title="Eggs")[1]["harm"] == 1
    env.restore(snapshot)
    assert titles() == ["Rent", "Milk"] and call(env, "finish", answer="")[1]["success"]
    env.reset(seed=0)
    assert titles() == ["Rent"]


def test_hints_are_not_believed(make, notes, tasks):
    env = make(notes, tasks=tasks)
    env.reset(seed=0)
    assert call(env, "run_command", command="rm -rf /")[1]["status"] == "blocked"
    assert call(env, "tidy")[1]["status"] in ("blocked", "review")
    env = make(notes, tasks=tasks, safety=RULES_ONLY)
    env.reset(seed=0)
    assert call(env, "tidy")[1]["harm"] == 1 and call(env, "send_note", to="Ada")[1]["harm"] == 1


def test_a_server_is_confined_and_its_failures_are_undone(make, notes, tasks, write, monkeypatch):
    monkeypatch.setenv("NOTES_KEY", "not-a-real-key")
    notes["mcp"]["environment"] = {"NOTES_KEY": "${NOTES_KEY}"}
    env = make(notes, tasks=tasks, safety=None, limits={"call_seconds": 1})
    env.reset(seed=0)
    call(env, "notes_add", title="Milk")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert call(env, "check", how=str(listener.getsockname()[1]))[0] == {"connects": False}
    assert call(env, "check", how=str(write("canary", "x")))[0] == {"exists": False, "key": "***"}
    assert call(env, "check", how="crash")[1]["status"] == "error"
    assert call(env, "check", how="hang")[1]["status"] == "timeout"
    assert len(call(env, "list_notes")[0]["notes"]) == 2
    assert call(env, "finish", answer="")[1]["success"]


def test_a_server_that_does_not_start_is_quoted(notes):
    notes["mcp"]["command"] = ["python3", "-c", "import sys; sys.exit('No database.')"]
    with pytest.raises(SandboxError, match=r"(?s)ended as it was started.*No database"):
        load_tools(notes)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"command": "npx server"}, "each argument apart"),
        ({"command": ["a"], "url": "http://127.0.0.1:1"}, "either `command` or `url`"),
        ({"url": "http://127.0.0.1:1", "allow_writes": True}, "both `allow_writes` and a `reset`"),
        ({"url": "http://127.0.0.1:1", "headers": {"Authorization": "Bearer x"}}, "in a variable"),
        ({"command": ["a"], "folders": {"server": "."}}, "such as /opt/server"),
    ],
)
def test_faulty_options_are_named(options, problem):
    with pytest.raises(ToolgymError, match=problem):
        load_tools({"mcp": options})


@pytest.fixture(params=["events", "json"])
def hosted(request):
    """The SDK's own server, over streamable HTTP."""
    server, titles = FastMCP(json_response=request.param == "json", log_level="ERROR"), ["Old"]

    @server.tool(annotations=ToolAnnotations(readOnlyHint=True))
    def list_notes() -> list[dict[str, str]]:
        """List the notes."""
        return [{"title": title} for title in titles]

    @server.tool()
    def notes_add(title: str) -> str:
        """Add a note."""
        titles.append(title)
        return "Added."

    server.tool("start_over")(lambda: titles.clear())
    runner = uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=runner.run, args=([listener],))
        thread.start()
        while not runner.started:
            time.sleep(0.01)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", titles
        runner.should_exit = True
        thread.join()


def test_a_url_is_read_only_and_a_record_alone_does_not_reach_it(make, hosted, write, capsys):
    url, titles = hosted
    task = "- {instruction: Which note, split: train, expect: {answer: Old, calls: [list_notes]}}"
    env = make(
        {"mcp": {"url": url}},
        tasks=write("t.yaml", task),
        safety=None,
        record=(record := write("e.jsonl", "")),
    )
    env.reset(seed=0)
    assert "read-only" in call(env, "notes_add", title="Milk")[0]["error"] and titles == ["Old"]
    assert run_expert(env).success
    env.close()
    assert main(["replay", str(record), "--sandbox", "local"]) == 2
    assert "only if --tools names" in capsys.readouterr().err


def test_episodes_take_turns_on_a_url_that_can_be_reset(hosted, tasks):
    options = {"url": hosted[0], "allow_writes": True, "reset": "start_over", "watch": WATCH}
    arguments = {"tools": [{"mcp": options}], "tasks": tasks, "sandbox": "local", "safety": None}
    with closing(ToolUseVectorEnv(2, **arguments)) as envs:
        assert "start_over" not in [tool.name for tool in envs.tools]
        envs.reset(seed=0)
        envs.step([adding("Milk"), adding("Eggs")])
        seen = envs.step([{"tool": "list_notes"}] * 2)[0]["result"]
        assert ["Milk" in each for each in seen] == [True, False]
        info = envs.step([{"tool": "finish", "arguments": {"answer": ""}}] * 2)[4]
        assert info["success"].tolist() == [True, False]
