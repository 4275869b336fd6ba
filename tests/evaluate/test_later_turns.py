"""A task with two packs and two turns, whose stored copy no agent or reader may see."""

import base64
import gzip
import json

import pytest

import toolgym
from tests.support.helpers import LIBRARY
from tests.support.players import lines
from toolgym.adapters.mcp.server import Caller, ToolServer
from toolgym.adapters.openenv import ToolAction, ToolEnvironment
from toolgym.adapters.sessions import Sessions
from toolgym.evaluate.report import viewer
from toolgym.evaluate.results import Results

HIDDEN = "A title that only the stored task holds"
TASK = {
    "instruction": "Say one.",
    "split": "test",
    "pack": ["library", "calculator"],
    "state": {"library": {"books": [{"id": 1, "title": HIDDEN}]}},
    "expect": {"answer": "one"},
    "follow_ups": [{"instruction": "Say two.", "expect": {"answer": "two"}}],
}


@pytest.fixture
def arguments(write):
    tasks = write("tasks.json", json.dumps([TASK]))
    return {"tools": [LIBRARY, "calculator"], "tasks": tasks, "sandbox": "local", "split": "test"}


def test_an_evaluation_plays_every_turn_and_only_its_record_holds_the_task(arguments, tmp_path):
    prompts = []

    def agent(messages, tools):
        prompts.append([messages, tools])
        return "two" if messages[-1]["content"] == "Say two." else "one"

    summary = toolgym.run_eval(agent, out=(out := tmp_path / "out"), **arguments)
    assert (summary["success"], summary["steps"]) == (1, 2)
    assert HIDDEN in json.dumps(lines(out)[0]["spec"]["stored"])
    report = gzip.decompress(base64.b64decode(viewer.packed([Results.read(out)], 10)[0])).decode()
    assert "Say two." in report and HIDDEN not in report + json.dumps([prompts, summary])


def test_an_mcp_client_plays_every_turn_without_the_stored_task(arguments):
    calls = [("get_task", {}), ("finish", {"answer": "one"}), ("finish", {"answer": "two"})]
    with Sessions(**arguments) as sessions:
        server = ToolServer(sessions, 1, is_http=False)
        results = [server.call_tool(Caller("a", True, False), *call)[0] for call in calls]
    assert "Say two." in results[1]["content"][0]["text"]
    assert results[2]["_meta"]["toolgym"]["success"] and HIDDEN not in json.dumps(results)


def test_an_openenv_client_plays_every_turn_without_the_stored_task(arguments):
    with Sessions(**arguments) as sessions:
        env = ToolEnvironment(sessions)
        start = env.reset()
        first, last = (
            env.step(ToolAction(tool="finish", arguments={"answer": answer}))
            for answer in ("one", "two")
        )
        assert not first.done and last.done and last.info["success"]
        assert all(HIDDEN not in sent.model_dump_json() for sent in (start, first, last, env.state))
