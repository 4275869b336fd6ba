"""The MCP server, driven by the SDK's client and by raw messages.

This file needs only pytest and `toolgym[mcp]`, and passes under both major versions of the SDK.
"""

import asyncio
import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection
from importlib.metadata import version
from urllib.parse import urlsplit

import mcp
import pytest
from mcp.client.streamable_http import streamable_http_client

from tests.support.helpers import LIBRARY, document, run_expert
from tests.support.serving import (
    BAD_ARGUMENTS,
    BAD_MESSAGES,
    SERVE,
    SERVER_PYTHON,
    TOKEN,
    drop_midway,
    example,
    oversized_status,
    servers,
    stop,
)
from toolgym import ToolgymError, read_episodes
from toolgym.adapters.mcp.server import Caller, ToolServer
from toolgym.adapters.messages import MAX_MESSAGE_BYTES
from toolgym.adapters.sessions import Sessions

pytestmark = pytest.mark.slow
CALCULATOR = ["--tools", "calculator", "--sandbox", "local"]
HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}
CHANGED = "notifications/tools/list_changed"
needs_client_2 = pytest.mark.skipif(version("mcp")[0] == "1", reason="needs version 2 of the SDK")


@cache
def is_server_1():
    code = "from importlib.metadata import version; print(version('mcp'))"
    return subprocess.check_output([SERVER_PYTHON, "-c", code]).startswith(b"1.")


@pytest.fixture
def serve(monkeypatch):
    with servers(monkeypatch) as start:
        yield lambda *flags: start("mcp", *flags)


@pytest.fixture
def record(tmp_path):
    return tmp_path / "played.jsonl"


@pytest.fixture(params=["stdio", "http"])
def target(request, serve):
    """Takes the server's flags, and gives what a client connects to."""
    return command if request.param == "stdio" else lambda *flags: serve(*flags)[0]


def command(*flags):
    arguments = [*SERVE[1:], "mcp", *map(str, flags)]
    return mcp.StdioServerParameters(command=SERVE[0], args=arguments, env=dict(os.environ))


@asynccontextmanager
async def session_with(target):
    transport = streamable_http_client if isinstance(target, str) else mcp.stdio_client
    async with transport(target) as streams, mcp.ClientSession(*streams[:2]) as session:
        await session.initialize()
        yield session


def wire(result):
    """The SDKs name their attributes differently."""
    return result.model_dump(by_alias=True, mode="json")


def alone(target, method, *arguments):
    """One request in a session of its own, as LangChain's client makes them."""

    async def request():
        async with session_with(target) as session:
            return wire(await getattr(session, method)(*arguments))

    return asyncio.run(request())


def text_of(result):
    return result["content"][0]["text"]


def handle_in(result):
    return json.loads("{" + re.search(r'"\w+": "[\w-]+"', result["content"][1]["text"])[0] + "}")


def solved(env, seed):
    env.reset(seed=seed)
    return run_expert(env)


def request_of(method, params=None):
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
    return json.dumps(message).encode()


class RawClient:
    """`send` gives the messages that a server answers with, the reply last."""

    def initialize(self):
        self.ask("initialize", HELLO)
        self.send(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}', has_reply=False)
        return self

    def ask(self, method, params=None):
        *notices, reply = self.send(request_of(method, params))
        self.notices = [notice["method"] for notice in notices]
        return reply.get("result") or reply.get("error")

    def call(self, name, /, **arguments):
        return self.ask("tools/call", {"name": name, "arguments": arguments})

    def tools(self):
        return {tool["name"]: tool for tool in self.ask("tools/list")["tools"]}


class HttpClient(RawClient):
    """It opens no GET stream, and sends each body in chunks."""

    def __init__(self, url, **headers):
        self.url, self.headers = urlsplit(url), headers
        self.headers["Accept"] = "application/json, text/event-stream"
        self.headers["Content-Type"] = "application/json"

    def open(self, method, body=None):
        connection = HTTPConnection(self.url.netloc, timeout=60)
        with suppress(BrokenPipeError):  # A refusal may come before the body has been sent.
            connection.request(method, f"{self.url.path}?{self.url.query}", body, self.headers)
        return connection

    def send(self, body, has_reply=True, method="POST"):
        with closing(self.open(method, iter([body[:9], body[9:]]))) as connection:
            self.response = connection.getresponse()
            text = self.response.read().decode()
        if session := self.response.getheader("mcp-session-id"):
            self.headers["mcp-session-id"] = session
        return list(map(json.loads, re.findall(r"^(?:data: )?({.*})", text, re.MULTILINE)))

    def close(self):
        self.send(b"", method="DELETE")

    def status_of_hello(self):
        self.ask("initialize", HELLO)
        return self.response.status


class StdioClient(RawClient):
    def __init__(self, process):
        self.process = process

    def send(self, body, has_reply=True):
        self.process.stdin.write(body + b"\n")
        self.process.stdin.flush()
        messages = []
        while has_reply and not (messages and "id" in messages[-1]):
            messages.append(json.loads(self.process.stdout.readline()))
        return messages


@contextmanager
def raw_client(transport, serve, *flags):
    """Afterwards, the server must stop at a signal and have logged no traceback."""
    if transport == "http":
        url, process = serve(*flags)
        yield HttpClient(url).initialize()
        assert "Traceback" not in stop(process)
        return
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*SERVE, "mcp", *map(str, flags)], **pipes) as process:
        try:
            yield StdioClient(process).initialize()
            process.terminate()
            assert process.wait(60) == 130 and b"Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_the_example_is_refused_a_call_and_wins():
    output = example("mcp_client.py")
    assert 'deleteAllLoans: {"error": "Blocked' in output and output.endswith("Success: True\n")


def test_a_session_goes_from_task_to_task(target, make, record):
    env = make(LIBRARY)

    async def play(server):
        async with session_with(server) as session:

            async def call(*arguments):
                return wire(await session.call_tool(*arguments))

            assert len((await session.list_tools()).tools) == len(env.tools) + 1
            with pytest.raises(Exception, match="There is no prompt 'other'") as unknown:
                await session.get_prompt("other")
            assert unknown.value.error.code == -32602
            for seed in range(2):
                episode = solved(env, seed)
                assert (await session.get_prompt("task")).messages[0].content.text == episode.task
                assert text_of(await call("get_task")) == episode.task
                wrong = await call("getBook", {"bookId": "x"})
                assert wrong["isError"] and wrong["_meta"]["toolgym"]["status"] == "invalid"
                for step in episode.steps:
                    result = await call(step.tool, json.loads(step.arguments))
                    assert text_of(result) == step.result and not result["isError"]
                assert result["_meta"]["toolgym"]["success"]
                assert "has ended" in text_of(await call("listBooks"))

    asyncio.run(play(target("--tools", LIBRARY, "--sandbox", "local", "--record", record)))
    assert [episode.success for episode in read_episodes(record)] == [True, True]


@needs_client_2
def test_a_client_of_both_kinds_of_revision_needs_no_handle(target, make):
    episode = solved(make("calculator"), 0)

    async def play(server):
        transport = server if isinstance(server, str) else mcp.stdio_client(server)
        async with mcp.Client(transport) as client:
            assert text_of(wire(await client.call_tool("get_task"))) == episode.task
            for step in episode.steps:
                result = await client.call_tool(step.tool, json.loads(step.arguments))
            assert result.meta["toolgym"]["success"]

    asyncio.run(play(target(*CALCULATOR)))


@needs_client_2
def test_stateless_clients_play_by_handle_by_name_and_on_stdio(serve, make, record):
    if is_server_1():
        pytest.skip("needs version 2 of the SDK")
    url, _ = serve(*CALCULATOR, "--record", record)
    env = make("calculator")

    async def play(transport, mode, seed):
        async with mcp.Client(transport, mode=mode) as client:
            assert client.protocol_version == "2026-07-28"
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert (await client.call_tool("finish", {"answer": 1})).is_error
            task, episode = wire(await client.call_tool("get_task")), solved(env, seed)
            handle = handle_in(task) if transport == url else {}
            assert set(tools["finish"].input_schema["required"]) == {"answer", *handle}
            if handle:
                assert (await client.call_tool("finish", {"answer": 1})).is_error
            for step in episode.steps:
                result = await client.call_tool(step.tool, json.loads(step.arguments) | handle)
            assert text_of(task) == episode.task and result.meta["toolgym"]["success"]

    asyncio.run(play(url, "2026-07-28", 0))
    asyncio.run(play(f"{url}?session=mine", "auto", 1))
    asyncio.run(play(mcp.stdio_client(command(*CALCULATOR)), "2026-07-28", 0))
    assert list(read_episodes(record)) == [solved(env, 0), solved(env, 1)]


def test_clients_with_a_session_for_each_call_play_by_handle(serve, make, record):
    env = make("calculator", "sql")
    packs = [env.reset(seed=seed) and env.episode.spec.pack for seed in range(50)]
    first = next(seed for seed in range(49) if packs[seed] != packs[seed + 1])
    expected = [solved(env, first + n) for n in range(4)]
    flags = ["--tools", "calculator", "sql", "--sandbox", "local", "--seed", first]
    url, process = serve(*flags, "--record", record)
    tools = {tool["name"]: tool for tool in alone(url, "list_tools")["tools"]}
    tasks = [alone(url, "call_tool", "get_task") for _ in expected]
    assert list(map(text_of, tasks)) == [episode.task for episode in expected]
    assert alone(url, "call_tool", "get_task", handle_in(tasks[2])) == tasks[2]
    for handle, advice in [({}, "pass the episode_handle"), ({"episode_handle": 7}, "Check it")]:
        refusal = alone(url, "call_tool", "finish", {"answer": 1, **handle})
        assert refusal["isError"] and advice in text_of(refusal) and not refusal["_meta"]

    def play(episode, task):
        for step in episode.steps:
            arguments = json.loads(step.arguments) | handle_in(task)
            assert arguments.keys() <= tools[step.tool]["inputSchema"]["properties"].keys()
            alone(url, "call_tool", step.tool, arguments)

    with ThreadPoolExecutor() as threads:
        list(threads.map(play, expected, tasks))
    assert "Traceback" not in stop(process)
    assert sorted(read_episodes(record), key=lambda episode: episode.spec.seed) == expected


def test_a_name_in_the_url_stands_for_the_handle(serve, make, record):
    url, _ = serve("--tools", LIBRARY, "--max-tools", 4, "--sandbox", "local", "--record", record)
    named, env = f"{url}?session=mine", make(LIBRARY, max_tools=4)
    alone(url, "list_tools")  # Its episode is never shown, so its seed is not used up.
    mask = env.reset(seed=0)[0]["tool_mask"]
    episode = run_expert(env)
    assert [part["text"] for part in alone(named, "call_tool", "get_task")["content"]] == [
        episode.task
    ]
    assert len(alone(named, "list_tools")["tools"]) == mask.sum() + 1
    assert alone(f"{url}?session=yours", "call_tool", "finish", {"answer": 1})["isError"]
    handle = handle_in(alone(url, "call_tool", "get_task"))
    assert "?session=" in text_of(alone(url, "call_tool", "finish", {"answer": 1, **handle}))
    for step in episode.steps:
        alone(named, "call_tool", step.tool, json.loads(step.arguments))
    assert list(read_episodes(record)) == [episode]


def test_a_process_for_each_call_is_refused_and_leaves_no_trace(record, tmp_path):
    progress = tmp_path / "progress.json"
    server = command(
        *CALCULATOR, "--record", record, "--curriculum", "flat", "--progress", progress
    )
    alone(server, "call_tool", "get_task")
    before = progress.read_text()
    refusal = alone(server, "call_tool", "finish", {"answer": 1})
    assert refusal["isError"] and "--port" in text_of(refusal)
    assert progress.read_text() == before and not (record.exists() and record.read_text())


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_a_malformed_step_ends_no_session(transport, serve, make, record):
    env = make("calculator", max_steps=50)
    env.reset(seed=0)
    flags = [*CALCULATOR, "--max-steps", 50, "--record", record]
    strangers = [
        b'{"jsonrpc": "2.0", "id": 1.5, "method": "ping"}',
        b'{"jsonrpc": "2.0", "id": 1, "method": 3}',
        rb'{"jsonrpc": "2.0", "id": "\ud800", "method": "ping"}',
        request_of("dance"),
        request_of("tools/call"),
        request_of("tools/call", {"name": 3}),
        request_of("tools/call", {"name": "add", "arguments": [1]}),
    ]
    with raw_client(transport, serve, *flags) as client:
        task = client.call("get_task")
        for message in [*BAD_MESSAGES[1:], *strangers]:
            assert "error" in client.send(message)[-1], message
        [reply] = client.send(request_of("tools/call", {"name": "add"})[:-4])
        assert (reply["id"], reply["error"]["code"]) == (1, -32700)
        if transport == "stdio":
            [reply] = client.send(b'{"params": "%s", "id": 5}' % (b"a" * 3 * MAX_MESSAGE_BYTES))
            assert reply["id"] == 5 and "4 MB" in reply["error"]["message"]
        handle = json.dumps(handle_in(task))[:-1] + ", " if transport == "http" else "{"
        call = request_of("tools/call", {"name": "add", "arguments": "?"}).decode()
        for arguments in BAD_ARGUMENTS:
            [reply] = client.send(call.replace('"?"', handle + arguments[1:]).encode())
            observation = env.step({"tool": "add", "arguments": arguments})[0]
            assert reply["result"]["isError"] and text_of(reply["result"]) == observation["result"]
        assert text_of(client.call("\ud800")) == env.step({"tool": "\ud800"})[0]["result"]
        for step in run_expert(env).steps[len(BAD_ARGUMENTS) + 1 :]:
            client.call(step.tool, **json.loads(step.arguments))
    assert env.episode.success and list(read_episodes(record)) == [env.episode]


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_word_of_changed_tools_comes_with_the_reply(transport, serve):
    flags = ["--tools", LIBRARY, "--max-tools", 4, "--sandbox", "local"]
    with raw_client(transport, serve, *flags) as client:
        before = client.tools()
        client.call("get_task")
        assert not client.notices and client.tools() == before and "deleteAllLoans" not in before
        client.call("search_tools", query="delete all loans")
        assert client.notices == [CHANGED] and "deleteAllLoans" in client.tools()
        client.call("finish", answer="")
        notices = client.notices
        client.ask("prompts/get", {"name": "task"})
        assert notices + client.notices == [CHANGED] and client.tools() != before


def test_large_requests_and_dropped_clients_log_nothing(serve):
    url, process = serve(*CALCULATOR)
    client = HttpClient(url).initialize()
    assert [oversized_status(url, is_chunked) for is_chunked in (False, True)] == [413, 413]
    drop_midway(url)
    assert client.send(b"", method="GET") == [] and client.response.status == 405
    for name in ("get_task", "add", "add"):
        client.open("POST", request_of("tools/call", {"name": name})).close()
    fullest = request_of("prompts/list").ljust(MAX_MESSAGE_BYTES).replace(b"1", b"2")
    assert client.send(fullest)[-1]["result"]["prompts"]
    for _ in range(20):  # These end their sessions in the middle of a call.
        hasty = HttpClient(url).initialize()
        with closing(hasty.open("POST", request_of("tools/call", {"name": "get_task"}))):
            hasty.close()
    assert stop(process) == ""


def test_a_token_and_an_origin_are_both_checked(serve, monkeypatch):
    monkeypatch.setenv("TOOLGYM_TOKEN", TOKEN)
    url, _ = serve(*CALCULATOR, "--origins", "https://Ours.example/")
    stranger = HttpClient(url)
    assert stranger.status_of_hello() == 401
    assert stranger.response.getheader("WWW-Authenticate") == 'Bearer realm="toolgym"'
    origins = {"http://localhost:6274": 200, "https://ours.example": 200}
    origins |= {"https://other.example": 403, "http://ours.example": 403, "null": 403}
    for origin, status in origins.items():
        client = HttpClient(url, Authorization=f"Bearer {TOKEN}", Origin=origin)
        assert client.status_of_hello() == status


def test_sessions_are_kept_apart_capped_and_short_lived(serve, record):
    url, process = serve(*CALCULATOR, "--max-sessions", 2, "--idle-seconds", 4, "--record", record)
    silent, busy = HttpClient(url).initialize(), HttpClient(url).initialize()
    first, second = silent.call("get_task"), busy.call("get_task")
    assert text_of(first) != text_of(second) and HttpClient(url).status_of_hello() == 503
    silent.call("add", a=1, b=1)
    deadline = time.monotonic() + 60
    while not (record.exists() and record.read_text()) and time.monotonic() < deadline:
        time.sleep(0.5)
        busy.ask("ping")
    assert [episode.end for episode in read_episodes(record)] == ["abandoned"]
    silent.call("get_task")
    assert silent.response.status == 404 and HttpClient(url).status_of_hello() == 200
    assert not busy.call("add", a=1, b=1)["isError"]
    busy.close()
    assert [episode.spec.seed for episode in read_episodes(record)] == [0, 1]
    assert "Traceback" not in stop(process)


def test_the_servers_trouble_is_a_protocol_error_and_no_step(serve):
    url, _ = serve(*CALCULATOR, "--max-sessions", 1)
    first = HttpClient(f"{url}?session=first").initialize()
    first.call("get_task")
    first.call("add", a=1, b=1)
    first.close()
    second = HttpClient(f"{url}?session=second").initialize()
    second.call("get_task")
    error = second.call("add", a=1, b=1)
    assert error["code"] == -32603 and "--max-sessions" in error["message"]


@contextmanager
def tool_server(max_episodes=4, **arguments):
    with Sessions(**{"tools": ["calculator"], "sandbox": "local"} | arguments) as sessions:
        yield ToolServer(sessions, max_episodes, is_http=True)


def add(server, session, handle):
    return server.call_tool(Caller(session, False, False), "add", {"a": 1, "b": 1, **handle})[0]


def begin(server, session):
    return handle_in(server.call_tool(Caller(session, False, False), "get_task", {})[0])


def test_a_full_server_takes_a_slot_only_from_a_closed_session_that_played(record):
    with tool_server(max_episodes=1, record=record) as server:
        first, second, third = (begin(server, session) for session in "abc")
        add(server, "a", first)
        with pytest.raises(ToolgymError, match="limit of 1"):
            add(server, "b", second)
        server.episodes.close_session("a")
        server.episodes.close_session("b")
        assert not add(server, "d", second)["isError"]
        server.episodes.close_session("d")
        with pytest.raises(ToolgymError, match="limit of 1"):
            add(server, "c", third)
        assert add(server, "e", first)["isError"]
        server.episodes.expire(0, connected={"c"})
        assert add(server, "e", second)["isError"] and not add(server, "c", {})["isError"]
    played = [(episode.spec.seed, len(episode.steps)) for episode in read_episodes(record)]
    assert played == [(0, 1), (1, 1), (2, 1)]


def test_tasks_that_are_only_read_are_forgotten_before_one_that_is_played():
    with tool_server() as server:
        played, oldest = begin(server, "a"), begin(server, "b")
        add(server, "a", played)
        newest = [begin(server, None) for _ in range(1100)][-1]
        errors = [add(server, None, handle)["isError"] for handle in (played, oldest, newest)]
        assert errors == [False, True, False]


def test_only_a_tool_that_reads_or_adds_is_said_to():
    with tool_server(tools=[LIBRARY, "rental", "files"]) as server:
        tools = server.list_tools(Caller(None, False, True))["tools"]
    hints = {tool["name"]: tool["annotations"] for tool in tools}
    expected = {
        (True, False): "getBook listBooks",
        (False, False): "createBook get_task ask_user request_review search_tools",
        (False, True): "updateBook deleteBook write_file cancel_order move_path finish",
    }
    for pair, names in expected.items():
        for name in names.split():
            assert (hints[name]["readOnlyHint"], hints[name]["destructiveHint"]) == pair, name
    assert hints["write_file"]["idempotentHint"] and not hints["get_task"]["idempotentHint"]


def test_a_spec_keeps_names_that_the_server_would_use(write):
    parameter = {"name": "episode_handle", "in": "query", "schema": {"type": "string"}}
    paths = {"/tasks": {"get": {"operationId": "get_task", "parameters": [parameter]}}}
    spec = str(write("shows.json", json.dumps(document(paths))))
    tasks = write("tasks.yaml", "tasks:\n- {id: a, instruction: Say one., answer: one}\n")
    caller = Caller("a", False, False)
    with tool_server(tools=[spec], tasks=tasks) as server:
        handle = handle_in(server.call_tool(caller, "get_task_text", {})[0])
        result = server.call_tool(caller, "get_task", {"episode_handle": 5, **handle})[0]
    assert "Invalid arguments for get_task: episode_handle" in text_of(result)
