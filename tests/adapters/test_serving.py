"""The OpenEnv server, driven by its official client, and what both servers share."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest
from openenv.core import GenericEnvClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.helpers import LIBRARY, run_expert
from tests.support.serving import (
    BAD_ARGUMENTS,
    BAD_MESSAGES,
    TOKEN,
    drop_midway,
    example,
    oversized_status,
    servers,
    stop,
)
from toolgym import ToolgymError, read_episodes
from toolgym.adapters import messages
from toolgym.adapters.openenv import ToolEnvironment
from toolgym.adapters.sessions import Session, Sessions
from toolgym.cli import main

CALCULATOR = ["--tools", "calculator", "--families", "cost", "--sandbox", "local"]


@pytest.fixture
def serve(monkeypatch):
    with servers(monkeypatch) as start:
        yield start


def socket_to(url, **options):
    return connect(f"ws{url[4:]}/ws", proxy=None, **options)


def exchange(socket, message):
    socket.send(json.dumps(message) if isinstance(message, dict) else message)
    return json.loads(socket.recv(timeout=60))


@pytest.mark.slow
def test_threads_play_the_episodes_that_one_env_would(make):
    env = make(LIBRARY, "sql")
    expected = [env.reset(seed=seed) and run_expert(env) for seed in range(200)]
    with Sessions(tools=[LIBRARY, "sql"], sandbox="local") as sessions:

        def play(episode):
            session = Session(sessions)
            session.reset(episode.spec.seed)
            for step in episode.steps:
                session.step({"tool": step.tool, "arguments": step.arguments})
            return session.episode

        with ThreadPoolExecutor(16) as threads:
            assert list(threads.map(play, expected)) == expected
        assert sessions.begin(0)[0] == 0


@pytest.mark.slow
def test_openenv_holds_256_sessions(serve, backend, tmp_path):
    flags = ["--tools", "calculator", "--families", "cost", "--record", tmp_path / "played.jsonl"]
    url, process = serve("openenv", *flags, "--sandbox", backend)
    assert example("openenv_client.py", url) == "Won 256 of 256.\n"
    assert "Traceback" not in stop(process)
    assert sorted(episode.spec.seed for episode in read_episodes(tmp_path / "played.jsonl")) == [
        *range(256)
    ]


@pytest.mark.slow
def test_openenv_gives_what_the_env_does(serve, make):
    url, _ = serve("openenv", "--tools", LIBRARY, "--max-tools", 4, "--sandbox", "local")
    env = make(LIBRARY, max_tools=4)
    with GenericEnvClient(url).sync() as client:
        with pytest.raises(RuntimeError, match="Reset first"):
            client.step({"tool": "finish"})
        with pytest.raises(RuntimeError, match="A seed is a whole number"):
            client.reset(seed="five")
        first, (observation, _) = client.reset(seed=5).observation, env.reset(seed=5)
        assert (
            first["task"] == observation["task"]
            and len(first["tools"]) == observation["tool_mask"].sum()
        )
        assert first["info"] == {} and client.state()["family"] == env.episode.spec.family
        search = {"tool": "search_tools", "arguments": {"query": "delete all loans"}}
        actions = [{"tool": None, "arguments": 3}, search, {"tool": "deleteAllLoans"}]
        while action := (actions.pop(0) if actions else env.expert_action()):
            observation, reward, is_over, _, info = env.step(action)
            got = client.step(action)
            assert (got.observation["result"], got.reward, got.done) == (
                observation["result"],
                reward,
                is_over,
            )
            assert got.observation["info"] == (info if is_over else {"status": info["status"]})
            assert client.state()["info"] == info
            assert (got.observation["tools"] is not None) == (action is search)
        assert info["success"] and env.episode.cost == 1
    assert httpx.post(f"{url}/step", json={"action": {}}).status_code == 400


@pytest.mark.slow
def test_openenv_caps_its_sessions_and_ends_idle_ones(serve):
    limits = ["--max-sessions", 1, "--idle-seconds", 3]
    url, _ = serve("openenv", "--tools", "calculator", "--sandbox", "local", *limits)
    with GenericEnvClient(url).sync() as first:
        first.reset()
        with pytest.raises(RuntimeError, match="CAPACITY"), GenericEnvClient(url).sync() as second:
            second.reset()
        time.sleep(5)
        with GenericEnvClient(url).sync() as third:
            third.reset()
            assert third.state()["seed"] == 1
        with pytest.raises(Exception, match="idle|Reset first|CAPACITY"):  # noqa: RUF043
            first.step({"tool": "add"})


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_token_is_asked_of_every_way_in(serve, monkeypatch):
    monkeypatch.setenv("TOOLGYM_TOKEN", TOKEN)
    url, _ = serve("openenv", "--tools", "calculator", "--families", "cost", "--sandbox", "local")
    assert httpx.get(f"{url}/health").status_code == 200
    wrong = httpx.post(f"{url}/reset", headers={"Authorization": "Bearer no"})
    assert wrong.status_code == 401 and "invalid_token" in wrong.headers["WWW-Authenticate"]
    with pytest.raises(InvalidStatus) as refusal:
        socket_to(url)
    assert refusal.value.response.status_code == 401
    assert refusal.value.response.headers["WWW-Authenticate"] == 'Bearer realm="toolgym"'
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(url, additional_headers=bearer, origin="https://example.com")
    assert example("openenv_client.py", url, "2") == "Won 2 of 2.\n"


@pytest.mark.slow
def test_without_a_token_web_pages_are_turned_away(serve):
    url, _ = serve("openenv", "--tools", "calculator", "--sandbox", "local")
    assert httpx.post(f"{url}/reset", json={}).status_code == 200
    for header in ({"Origin": "https://example.com"}, {"Host": "example.com"}, {"Origin": "null"}):
        assert httpx.post(f"{url}/reset", json={}, headers=header).status_code == 403
    page = GenericEnvClient(url, headers={"Origin": "https://example.com"})
    with pytest.raises(ConnectionError, match="403"), page.sync():
        pass


def test_an_origin_that_no_browser_sends_is_refused(capsys):
    assert main(["serve", "openenv", "--origins", "example.com"]) == 2
    assert "'example.com' is not an origin" in capsys.readouterr().err


@pytest.mark.slow
def test_openenv_takes_chunked_requests_up_to_the_limit(serve):
    url, process = serve("openenv", *CALCULATOR)
    headers = {"Content-Type": "application/json"}
    sized = httpx.post(f"{url}/reset", json={"seed": 7})
    chunked = httpx.post(f"{url}/reset", content=iter([b'{"seed"', b": 7}"]), headers=headers)
    assert chunked.status_code == 200 and chunked.json() == sized.json()
    assert [oversized_status(f"{url}/reset", is_chunked) for is_chunked in (0, 1)] == [413, 413]
    for body in [*BAD_MESSAGES[1:], b'{"seed": NaN}', rb'{"seed": "\ud800"}']:
        for path in ("/reset", "/step"):
            assert httpx.post(url + path, content=body, headers=headers).status_code in (400, 422)
    drop_midway(f"{url}/reset")
    assert stop(process) == ""


@pytest.mark.slow
def test_a_malformed_step_ends_no_openenv_session(serve, make, tmp_path):
    record = tmp_path / "played.jsonl"
    url, process = serve("openenv", *CALCULATOR, "--max-steps", 50, "--record", record)
    env = make("calculator", families=["cost"], max_steps=50)
    env.reset(seed=0)
    strangers = [
        {"type": "dance"},
        {"type": ["step"]},
        {"type": "step"},
        {"type": "step", "data": 3},
        {"type": "step", "data": {"tool": "add", "extra": 1}},
        {"type": "step", "data": {"type": "call_tool", "tool_name": "add"}},
        {"type": "reset", "data": {"seed": -1}},
        {"type": "reset", "data": {"episode_id": 3}},
        {"type": "close", "data": 1},
        r'{"type": "\ud800"}',
        " " * messages.MAX_MESSAGE_BYTES + '{"type": "state"}',
    ]
    with socket_to(url) as socket:
        exchange(socket, {"type": "reset", "data": {"seed": 0}})
        for message in [*BAD_MESSAGES, *strangers]:
            assert exchange(socket, message)["type"] == "error", message
        for arguments in BAD_ARGUMENTS:
            step = f'{{"type": "step", "data": {{"tool": "add", "arguments": {arguments}}}}}'
            observation, *_, info = env.step({"tool": "add", "arguments": arguments})
            assert info["status"] == "invalid"
            assert exchange(socket, step)["data"]["observation"]["result"] == observation["result"]
        step = {"type": "step", "data": {"tool": "\ud800"}}
        observation = env.step(step["data"])[0]
        assert exchange(socket, step)["data"]["observation"]["result"] == observation["result"]
        while action := env.expert_action():
            env.step(action)
            last = exchange(socket, json.dumps({"type": "step", "data": action}).encode())
        assert last["data"]["observation"]["info"]["success"]
    assert stop(process) == ""
    assert [episode.steps for episode in read_episodes(record)] == [env.episode.steps]


@pytest.mark.slow
def test_dropped_openenv_clients_log_nothing_and_lose_no_step(serve, tmp_path):
    url, process = serve("openenv", *CALCULATOR, "--record", tmp_path / "played.jsonl")
    step = {"type": "step", "data": {"tool": "add", "arguments": {"a": 1, "b": 1}}}
    for last in [json.dumps(step), "{", json.dumps({"type": "close"})] * 3:
        with socket_to(url, close_timeout=0) as socket:
            exchange(socket, {"type": "reset", "data": {}})
            exchange(socket, step)
            socket.send(last)
            socket.close_socket()
    assert stop(process) == ""
    assert len(list(read_episodes(tmp_path / "played.jsonl"))) == 9


def random_json(rng, depth=0):
    kind = rng.randrange(4 if depth < 4 else 2)
    if kind < 2:
        return random_text(rng) if kind else rng.choice([None, True, -1.5, 7])
    items = [random_json(rng, depth + 1) for _ in range(rng.randrange(4))]
    return items if kind == 2 else {random_text(rng): item for item in items}


def random_text(rng):
    return "".join(rng.choices('{}[],:"\\ é\n', k=rng.randrange(6)))


def test_members_agree_with_a_parser():
    rng = Random(0)
    for _ in range(500):
        value = {random_text(rng): random_json(rng) for _ in range(rng.randrange(5))}
        text = json.dumps(value, indent=rng.choice([None, 1]), ensure_ascii=rng.random() < 0.5)
        pairs = list(messages.members(text))
        assert {json.loads(key): json.loads(item) for key, item in pairs} == value
        assert json.loads(messages.object_of(pairs)) == value


def test_a_damaged_message_is_read_or_refused():
    rng, rescued = Random(0), 0
    for _ in range(1000):
        text = json.dumps({"id": 1, "data": {"arguments": {"a": random_json(rng), "b": 2}}})
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice([random_text(rng), "NaN", r"\ud800"]) + text[at + 1 :]
        try:
            mended, message = messages.read(
                text.encode(), {("data", "arguments"): messages.as_string}
            )
        except messages.Malformed:
            continue
        assert messages.parse(mended) == message
        if mended != text:
            rescued += 1
            assert isinstance(message["data"]["arguments"], str)
    assert rescued > 100
