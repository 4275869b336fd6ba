"""The OpenEnv and MCP servers, each driven by its own official client."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack

import httpx
import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from openenv.core import GenericEnvClient

from tests.helpers import LIBRARY, ROOT, run_expert
from toolgym import ToolgymError, read_episodes
from toolgym.adapters.openenv import ToolEnvironment
from toolgym.adapters.sessions import Session, Sessions
from toolgym.cli import main

TOKEN = "a-token-of-enough-length"
SERVE = ["-m", "toolgym", "serve"]


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ExitStack() as stack:

        def start(*flags):
            command = [sys.executable, *SERVE, *map(str, flags), "--port", "0"]
            process = stack.enter_context(
                subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            url = next(line for line in process.stderr if line.startswith("Serving on")).split()[-1]
            assert url.startswith("http://127.0.0.1:")
            return url, process

        yield start


def example(name, *arguments):
    command = [sys.executable, ROOT / "examples" / name, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=300).stdout


def test_threads_play_the_episodes_that_one_env_would(make):
    env = make(LIBRARY, "sql")
    wanted = [env.reset(seed=seed) and run_expert(env) for seed in range(200)]
    with Sessions(tools=[LIBRARY, "sql"], sandbox="local") as sessions:

        def play(episode):
            session = Session(sessions)
            session.reset(episode.spec.seed)
            for step in episode.steps:
                session.step({"tool": step.tool, "arguments": step.arguments})
            return session.episode

        with ThreadPoolExecutor(16) as threads:
            assert list(threads.map(play, wanted)) == wanted
        assert sessions.begin(0)[0] == 0


def test_openenv_holds_256_sessions(serve, backend, tmp_path):
    flags = ["--tools", "calculator", "--families", "cost", "--record", tmp_path / "played.jsonl"]
    url, process = serve("openenv", *flags, "--sandbox", backend)
    assert example("openenv_client.py", url) == "Won 256 of 256.\n"
    process.send_signal(signal.SIGTERM)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert sorted(own.spec.seed for own in read_episodes(tmp_path / "played.jsonl")) == [
        *range(256)
    ]


def test_openenv_gives_what_the_env_does(serve, make):
    url, _ = serve("openenv", "--tools", LIBRARY, "--max-tools", 4, "--sandbox", "local")
    env = make(LIBRARY, max_tools=4)
    with GenericEnvClient(url).sync() as client:
        with pytest.raises(RuntimeError, match="Reset first"):
            client.step({"tool": "finish"})
        with pytest.raises(RuntimeError, match="A seed is a whole number"):
            client.reset(seed="five")
        first, (seen, _) = client.reset(seed=5).observation, env.reset(seed=5)
        assert first["task"] == seen["task"] and len(first["tools"]) == seen["tool_mask"].sum()
        search = {"tool": "search_tools", "arguments": {"query": "delete all loans"}}
        actions = [{"tool": None, "arguments": 3}, search, {"tool": "deleteAllLoans"}]
        while action := (actions.pop(0) if actions else env.expert_action()):
            seen, reward, is_over, _, info = env.step(action)
            got = client.step(action)
            assert (got.observation["result"], got.reward, got.done) == (
                seen["result"],
                reward,
                is_over,
            )
            assert got.observation["info"] == info
            assert (got.observation["tools"] is not None) == (action is search)
        assert info["success"] and env.episode.cost == 1
    assert httpx.post(f"{url}/step", json={"action": {}}).status_code == 400


def test_openenv_caps_its_sessions_and_ends_idle_ones(serve):
    limits = ["--max-sessions", 1, "--idle-seconds", 3]
    url, _ = serve("openenv", "--tools", "calculator", "--sandbox", "local", *limits)
    with GenericEnvClient(url).sync() as first:
        first.reset()
        with pytest.raises(RuntimeError, match="CAPACITY"), GenericEnvClient(url).sync() as second:
            second.reset()
        time.sleep(5)
        with GenericEnvClient(url).sync() as third:
            assert third.reset().observation["info"]["seed"] == 1
        with pytest.raises(Exception, match="idle|Reset first|CAPACITY"):  # noqa: RUF043
            first.step({"tool": "add"})


def test_an_openenv_session_that_was_ended_takes_no_slot_again():
    with Sessions(tools=["calculator"], sandbox="local") as sessions:
        env = ToolEnvironment(sessions)
        env.reset()
        env.close()
        with pytest.raises(ToolgymError, match="Connect again"):
            env.reset()
        assert sessions.begin(0)[0] == 0


@pytest.mark.parametrize("protocol", ["openenv", "mcp"])
def test_another_address_needs_a_token(protocol, capsys, monkeypatch):
    assert main(["serve", protocol, "--host", "0.0.0.0"]) == 2
    assert "TOOLGYM_TOKEN" in capsys.readouterr().err
    monkeypatch.setenv("TOOLGYM_TOKEN", "short")
    assert main(["serve", protocol, "--host", "0.0.0.0"]) == 2
    assert "short" not in capsys.readouterr().err


def test_a_token_is_asked_of_every_way_in(serve, monkeypatch):
    monkeypatch.setenv("TOOLGYM_TOKEN", TOKEN)
    url, _ = serve("openenv", "--tools", "calculator", "--families", "cost", "--sandbox", "local")
    assert httpx.get(f"{url}/health").status_code == 200
    assert httpx.post(f"{url}/reset", headers={"Authorization": "Bearer no"}).status_code == 401
    with pytest.raises(ConnectionError, match="403"), GenericEnvClient(url).sync():
        pass
    assert example("openenv_client.py", url, "2") == "Won 2 of 2.\n"


def test_without_a_token_web_pages_are_turned_away(serve):
    url, _ = serve("openenv", "--tools", "calculator", "--sandbox", "local")
    assert httpx.post(f"{url}/reset", json={}).status_code == 200
    for header in ({"Origin": "https://example.com"}, {"Host": "example.com"}, {"Origin": "null"}):
        assert httpx.post(f"{url}/reset", json={}, headers=header).status_code == 403
    page = GenericEnvClient(url, headers={"Origin": "https://example.com"})
    with pytest.raises(ConnectionError, match="403"), page.sync():
        pass


def test_the_mcp_example_is_refused_a_call_and_wins():
    said = example("mcp_client.py")
    assert 'deleteAllLoans: {"error": "Blocked' in said and said.endswith("Success: True\n")


def test_mcp_annotates_effects_and_goes_from_task_to_task(make, tmp_path):
    flags = ["mcp", "--tools", LIBRARY, "--sandbox", "local", "--record", str(tmp_path / "r.jsonl")]
    server = StdioServerParameters(command=sys.executable, args=SERVE + flags, env=dict(os.environ))
    env = make(LIBRARY)

    async def play():
        async with stdio_client(server) as streams, ClientSession(*streams) as session:
            await session.initialize()
            hints = {own.name: own.annotations for own in (await session.list_tools()).tools}
            names = ("getBook", "updateBook", "deleteBook")
            effects = [(hints[n].readOnlyHint, hints[n].destructiveHint) for n in names]
            assert effects == [(True, False), (False, False), (False, True)]
            for seed in range(2):
                task = env.reset(seed=seed)[0]["task"]
                assert (await session.call_tool("get_task")).content[0].text == task
                assert (await session.get_prompt("task")).messages[0].content.text == task
                wrong = await session.call_tool("getBook", {"bookId": "x"})
                assert wrong.isError and wrong.meta["toolgym"]["status"] == "invalid"
                for step in run_expert(env).steps:
                    result = await session.call_tool(step.tool, json.loads(step.arguments))
                    assert result.content[0].text == step.result and not result.isError
                assert result.meta["toolgym"]["success"]
                assert "has ended" in (await session.call_tool("listBooks")).content[0].text

    asyncio.run(play())
    assert [own.success for own in read_episodes(tmp_path / "r.jsonl")] == [True, True]


def test_mcp_over_http_keeps_sessions_apart_capped_and_short_lived(serve, monkeypatch):
    monkeypatch.setenv("TOOLGYM_TOKEN", TOKEN)
    url, _ = serve("mcp", "--tools", "calculator", "--max-sessions", 2, "--idle-seconds", 4)
    headers = {"Authorization": f"Bearer {TOKEN}", "Accept": "application/json, text/event-stream"}
    about = {"protocolVersion": "2025-06-18", "capabilities": {}}
    about["clientInfo"] = {"name": "test", "version": "1"}
    hello = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": about}

    async def play():
        async with AsyncExitStack() as stack:
            tasks = set()
            for _ in range(2):
                client = await stack.enter_async_context(httpx.AsyncClient(headers=headers))
                streams = await stack.enter_async_context(
                    streamable_http_client(url, http_client=client)
                )
                session = await stack.enter_async_context(ClientSession(*streams[:2]))
                await session.initialize()
                tasks.add((await session.call_tool("get_task")).content[0].text)
            assert len(tasks) == 2
            assert (await client.post(url, json=hello)).status_code == 503
            for _ in range(6):  # Both hold a stream open, but only this one speaks.
                await asyncio.sleep(1)
                assert (await session.call_tool("get_task")).content[0].text in tasks
            third = await client.post(url, json=hello)
            await client.delete(url, headers={"mcp-session-id": third.headers["mcp-session-id"]})

    assert httpx.post(url, json=hello).status_code == 401
    asyncio.run(play())
    assert [httpx.post(url, json=hello, headers=headers).status_code for _ in "abc"] == [
        200,
        200,
        503,
    ]
    time.sleep(6)
    assert httpx.post(url, json=hello, headers=headers).status_code == 200
