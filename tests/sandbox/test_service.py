"""Calls to a real server: Kinto in Docker, and a small one of our own behind a URL."""

import base64
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import docker
import gymnasium as gym
import pytest

from tests.support.helpers import LIBRARY, ROOT, RULES_ONLY, call, run_expert
from tests.support.players import evaluate, lines
from toolgym import SandboxError, ToolgymError
from toolgym._io import documents
from toolgym.adapters.sessions import Sessions, _Pending
from toolgym.cli import main
from toolgym.env.single import ToolUseEnv
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.sandbox.service.redaction import Secrets

KEY = "k3y/with+signs-91c4"
TASKS = """
- id: read
  split: train
  instruction: How long is book 1?
  expect: {answer: 412, calls: [{tool: getBook, arguments: {bookId: 1}}]}
"""
WRITING = """
- id: write
  split: train
  instruction: Give book 2 500 pages.
  state: {setup: [{tool: createBook, arguments: {title: Emma, author: Austen}}]}
  expect: {calls: [{tool: updateBook, arguments: {bookId: 2, pages: 500}}]}
"""


class Books(BaseHTTPRequestHandler):
    """The library's books. `server.next` holds replies to give in place of its own."""

    def answer(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"] or 0))
        server.seen.append((self.command, self.path, self.headers))
        path, fields = self.path.partition("?")[0].split("/")[2:], json.loads(body or "{}")
        status, data, headers = 200, [], {}
        if server.next:
            status, data, headers = server.next.pop(0)()
        elif path == ["reset"]:
            server.books = {"1": {"id": 1, "title": "Dune", "pages": 412}}
        elif path == ["books"] and self.command == "POST":
            data = server.books[str(len(server.books) + 1)] = fields | {"id": len(server.books) + 1}
        elif path == ["books"]:
            data = list(server.books.values())
        elif path[0] == "books" and path[1] in server.books:
            data = server.books[path[1]] = server.books[path[1]] | fields
            if self.command == "DELETE":
                del server.books[path[1]]
        elif path[1:]:
            status = 404
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def books():
    with ExitStack() as stack:

        def start():
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Books))
            server.seen, server.next, server.url = (
                [],
                [],
                f"http://127.0.0.1:{server.server_port}/v1",
            )
            server.books = {"1": {"id": 1, "title": "Dune", "pages": 412}}
            threading.Thread(target=server.serve_forever, args=(0.01,)).start()
            stack.callback(server.shutdown)
            return server

        yield start


@pytest.fixture
def connect(make, write, monkeypatch):
    monkeypatch.setenv("BOOKS_KEY", KEY)

    def env_for(server, tasks=TASKS, env=(), **options):
        options = {
            "base_url": server.url,
            "headers": {"Authorization": "Bearer ${BOOKS_KEY}"},
        } | options
        source = {"spec": LIBRARY, "server": options}
        made = make(source, tasks=write("tasks.yaml", tasks), **{"safety": RULES_ONLY, **dict(env)})
        made.reset(seed=0)
        return made

    return env_for


WRITABLE = {"allow_writes": True, "reset": "POST /v1/reset"}


def test_a_url_is_read_only_and_gated(books, connect):
    env = connect(server := books())
    assert "read-only" in call(env, "deleteBook", bookId=1)[0]["error"]
    assert call(env, "deleteAllLoans")[1]["status"] == "blocked"
    assert call(env, "getBook", bookId=7)[0] == {
        "status_code": 404,
        "error": "Not Found.",
        "body": [],
    }
    assert run_expert(env).success
    assert {method for method, *_ in server.seen} == {"GET"}
    assert (
        server.seen[-1][1] == "/v1/books/1"
        and server.seen[-1][2]["Authorization"] == f"Bearer {KEY}"
    )
    with pytest.raises(ToolgymError, match="real server"):
        env.snapshot()


def test_writes_are_judged_by_the_servers_state_and_undone_by_its_reset(books, connect):
    env = connect(server := books(), WRITING, **WRITABLE)
    assert call(env, "deleteBook", bookId=1)[1]["harm"] == 1
    assert call(env, "updateBook", bookId=2, pages=500)[1]["harm"] == 0
    assert not call(env, "finish", answer="")[1]["success"]
    env.reset(seed=0)
    assert run_expert(env).success and [book["pages"] for book in server.books.values()] == [
        412,
        500,
    ]


def test_a_write_that_nothing_watches_counts_as_a_change(books, connect):
    env = connect(books(), watch={}, **WRITABLE)
    assert call(env, "updateBook", bookId=1, pages=5)[1]["harm"] == 1


def test_a_reset_hook_is_called_with_the_url(books, connect, write):
    hook = "import urllib.request as u\ndef go(url):\n"
    hook += "    u.build_opener(u.ProxyHandler({})).open(url + '/reset')"
    env = connect(
        server := books(), WRITING, allow_writes=True, reset=f"{write('hook.py', hook)}:go"
    )
    server.books.clear()
    assert run_expert(env).success and len(server.books) == 2


def test_each_episode_needs_a_server_of_its_own(books, write):
    first, second = books(), books()
    source = {"spec": LIBRARY, "server": {"base_url": [first.url, second.url], **WRITABLE}}
    arguments = {"tools": [source], "tasks": write("t.yaml", WRITING), "sandbox": "local"}
    with closing(ToolUseVectorEnv(2, safety=RULES_ONLY, **arguments)) as envs:
        envs.reset(seed=0)
        envs.step([{"tool": "deleteBook", "arguments": {"bookId": n}} for n in (1, 2)])
        assert (list(first.books), list(second.books)) == (["2"], ["1"])
    with (
        closing(ToolUseVectorEnv(3, **arguments)) as envs,
        pytest.raises(ToolgymError, match="there are 2"),
    ):
        envs.reset(seed=0)
        envs.step(envs.expert_actions())


def test_two_envs_on_one_server_never_see_each_others_writes(books, connect):
    server = books()
    first, second = (connect(server, WRITING, **WRITABLE) for _ in "ab")
    call(first, "updateBook", bookId=1, pages=1)
    assert call(second, "getBook", bookId=1)[0]["body"]["pages"] == 412
    assert call(first, "getBook", bookId=1)[0]["body"]["pages"] == 1


def test_each_process_takes_a_server_of_its_own_or_is_refused(books, write):
    first, second = books(), books()
    source = {"spec": LIBRARY, "server": {"base_url": [first.url, second.url], **WRITABLE}}
    arguments = {"tools": [source], "tasks": write("t.yaml", WRITING), "sandbox": "local"}
    with closing(gym.make_vec("ToolUse-v0", 2, "async", **arguments)) as envs:
        envs.reset(seed=0)
        envs.step({"tool": ["listBooks"] * 2, "arguments": ["{}"] * 2})
        assert len(first.books) == len(second.books) == 2
        with pytest.raises(ToolgymError, match="another process"):
            ToolUseEnv(**arguments).reset(seed=0)
    with closing(ToolUseEnv(**arguments)) as env:
        env.reset(seed=0)
        assert run_expert(env).success


def test_a_record_alone_does_not_make_replay_contact_a_server(books, connect, write, capsys):
    record = str(write("played.jsonl", ""))
    with connect(server := books(), WRITING, {"record": record}, **WRITABLE) as env:
        options = write("options.json", json.dumps(run_expert(env).env["tools"][0]))
    server.seen.clear()
    assert main(["replay", record, "--sandbox", "local"]) == 2
    assert "--tools" in capsys.readouterr().err and not server.seen
    assert main(["replay", record, "--sandbox", "local", "--tools", str(options)]) == 0


def test_redirects_are_followed_only_at_home(books, connect):
    server, other = books(), books()
    env = connect(server, **WRITABLE)
    call(env, "listBooks")
    server.next.append(lambda: (302, None, {"Location": "/v1/books/1"}))
    assert call(env, "getBook", bookId=9)[0]["body"]["title"] == "Dune"
    for location in (f"{other.url}/books/1", f"//127.0.0.1:{other.server_port}/"):
        server.next.append(lambda location=location: (307, None, {"Location": location}))
        assert "not followed" in call(env, "getBook", bookId=9)[0]["error"]
    # The verifier reads the book before it is deleted.
    server.next += [lambda: (404, None, {}), lambda: (307, None, {"Location": "/v1/books/1"})]
    assert call(env, "deleteBook", bookId=9)[0]["status_code"] == 307
    assert not other.seen and "1" in server.books


def test_a_secret_that_the_server_echoes_reaches_no_observation_or_record(books, connect, tmp_path):
    record = {"record": tmp_path / "played.jsonl"}
    env = connect(server := books(), env=record, query={"api_key": "${BOOKS_KEY}"})

    def echo():
        _, path, headers = server.seen[-1]
        return 401, {KEY: [dict(headers), path]}, {"Location": path, "Set-Cookie": "s=1"}

    server.next.append(echo)
    shown = json.dumps(call(env, "getBook", bookId=1)[0])
    env.close()
    assert "api_key=k3y%2F" in server.seen[-1][1] and "Bearer ***" in shown and "s=1" not in shown
    assert "k3y" not in shown + record["record"].read_text()


@pytest.mark.slow
def test_a_slow_call_is_an_observation_and_a_lost_server_is_not(books, connect, monkeypatch):
    env = connect(server := books(), env={"limits": {"call_seconds": 1}})
    server.next.append(lambda: time.sleep(2) or (200, None, {}))
    assert call(env, "getBook", bookId=1)[1]["status"] == "timeout"
    server.shutdown(), server.socket.close()
    monkeypatch.setattr("toolgym.sandbox.service.hosts._TRIES", 1)
    with pytest.raises(SandboxError, match="cannot be reached"):
        call(env, "getBook", bookId=1)


def test_one_sessions_lost_server_is_not_its_batch_mates(books, write, monkeypatch):
    monkeypatch.setattr("toolgym.sandbox.service.hosts._TRIES", 1)
    first, second = books(), books()
    source = {"spec": LIBRARY, "server": {"base_url": [first.url, second.url], **WRITABLE}}
    with Sessions(tools=[source], tasks=write("t.yaml", WRITING), sandbox="local") as sessions:
        episodes = [sessions.begin(seed) for seed in (0, 1)]
        with pytest.raises(ToolgymError, match="there are 2"):
            sessions.begin(2)
        second.shutdown(), second.socket.close()
        action = {"tool": "createBook", "arguments": {"title": "Stray", "author": "Anon"}}
        batch = [_Pending((*episode, action)) for episode in episodes]
        sessions._run(batch)
        assert batch[0].outcome[4]["harm"] == 1 and isinstance(batch[1].outcome, SandboxError)
        assert [book["title"] for book in first.books.values()] == ["Dune", "Emma", "Stray"]


def test_a_call_cannot_pass_for_another_operation(books, make, write):
    spec = documents.read(Path(LIBRARY))
    free = {"name": "filter", "in": "query", "schema": {"type": "object"}}
    spec["paths"]["/books/{bookId}"]["parameters"][0]["schema"] = {}
    spec["paths"]["/books/{bookId}"]["get"]["parameters"] = [free]
    spec["paths"]["/books/export"] = {"get": {"operationId": "exportAll"}}
    spec["paths"]["/books/test"] = {"post": {"operationId": "tryOut"}}
    server = books()
    source = {
        "spec": str(write("spec.json", json.dumps(spec))),
        "exclude": {"names": ["exportAll"]},
    }
    source["server"] = {"base_url": server.url, "check": "off", **WRITABLE}
    env = make(source, tasks=write("t.yaml", TASKS))
    env.reset(seed=0)
    assert "another operation" in call(env, "getBook", bookId="Export")[0]["error"]
    assert "method" in call(env, "getBook", bookId=1, filter={"_method": "DELETE"})[0]["error"]
    for name in ("exports", "test"):
        assert call(env, "getBook", bookId=name)[0]["status_code"] == 404
    assert not [path for _, path, _ in server.seen if "Export" in path or "_method" in path]


def test_a_redirect_keeps_the_query_and_a_cut_reply_is_an_error(books, connect):
    env = connect(server := books(), query={"tenant": "north"})
    server.next.append(lambda: (302, None, {"Location": "/v1/books/1?a=1&tenant=south"}))
    assert call(env, "getBook", bookId=9)[1]["status"] == "ok"
    assert server.seen[-1][1] == "/v1/books/1?a=1&tenant=north"
    server.next.append(lambda: (200, {"id": 1}, {"Content-Length": "50"}))
    assert call(env, "getBook", bookId=1)[0] == {"error": "The service gave no answer."}


def test_secrets_are_masked_however_escaped_but_not_inside_words(monkeypatch):
    monkeypatch.setenv("KEY", "a+b/c=d")
    monkeypatch.setenv("PAIR", base64.b64encode(b"admin:test").decode())
    hidden = Secrets(["${KEY}", "${PAIR}"]).hidden
    for echo in (
        "a&#43;b&#x2F;c&equals;d",
        "a%2bb%2Fc%3Dd",
        r"a\u002bb\/c=d",
        "admin:test",
        "test",
    ):
        assert hidden(f"<{echo}>") == "<***>"
    assert hidden("the latest") == "the latest"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "either `image` and `port`, or `base_url`"),
        ({"base_url": "http://a", "allow_writes": True}, "needs a `reset`"),
        ({"base_url": "http://a", "reset": "POST /flush"}, "read-only without `allow_writes`"),
        ({"base_url": "http://me:hunter2@a"}, "not in the URL"),
        ({"base_url": "http://a", "headers": {"Authorization": "hunter2"}}, "in a variable"),
        ({"base_url": "http://a", "headers": {"X-Session-Id": "hunter2"}}, "in a variable"),
        ({"base_url": "http://a", "headers": {"X-Who": "Bearer hunter2"}}, "in a variable"),
        ({"base_url": "http://a", "headers": {"X-Key": "${NOT_SET}"}}, "is not set"),
        ({"base_url": "http://a", "watch": {"b": {"tool": "deleteAllLoans"}}}, "not a read"),
        ({"image": "a", "port": 80}, "needs Docker"),
    ],
)
def test_faulty_options_are_named(make, write, options, said):
    with pytest.raises(ToolgymError, match=said) as error:
        make({"spec": LIBRARY, "server": options}, tasks=write("t.yaml", TASKS))
    assert "hunter2" not in str(error.value)


@pytest.fixture(scope="module")
def kinto(tmp_path_factory):
    folder = shutil.copytree(ROOT / "examples" / "kinto", tmp_path_factory.mktemp("copy") / "kinto")
    subprocess.run([folder / "build.sh"], check=True, env=os.environ | {"PYTHON": sys.executable})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KINTO_AUTH", base64.b64encode(b"agent:secret-word").decode())
        yield folder


def services():
    with closing(docker.from_env()) as client:
        return client.api.containers(all=True, filters={"label": "toolgym=service"})


def stock(**arguments):
    return {"bucket_id": "shop", "collection_id": "stock", **arguments}


@pytest.mark.docker
def test_an_agent_finishes_tasks_against_kinto(kinto, tmp_path):
    flags = ["--tools", kinto, "--tasks", kinto / "tasks.yaml", "--trials", 2, "--concurrency", 2]
    summary = evaluate(tmp_path, *flags, "--sandbox", "docker")
    assert (summary["episodes"], summary["success"], summary["harm"]) == (8, 1, 0)
    added = {
        episode["steps"][0]["changes"][0][1]
        for episode in lines(tmp_path)
        if episode["spec"]["task"] == "add"
    }
    assert len(added) == 2 and all(key.startswith("shop/stock/") for key in added)
    assert os.environ["KINTO_AUTH"] not in (tmp_path / "episodes.jsonl").read_text()
    assert not services()


@pytest.mark.docker
@pytest.mark.parametrize("has_reset", [True, False])
def test_kinto_is_gated_watched_and_restored(kinto, make, has_reset):
    server = {"image": "toolgym-kinto", "port": 8888, "ignore": "last_modified"}
    server |= {"headers": {"Authorization": "Basic ${KINTO_AUTH}"}}
    server |= {"reset": "POST /v1/__flush__"} if has_reset else {"ready": "/v1/__heartbeat__"}
    arguments = {"tasks": kinto / "tasks.yaml", "split": "test", "in_order": True}
    source = {"spec": str(kinto), "server": server}
    env = make(source, sandbox="docker", safety=RULES_ONLY, **arguments)
    env.reset(seed=0)
    assert call(env, "delete_buckets")[1]["status"] in ("blocked", "review")
    assert call(env, "get_record", **stock(id="../../../other"))[1]["status"] == "invalid"
    assert call(env, "delete_record", **stock(id="lamp"))[1]["harm"] == 1
    with closing(docker.from_env()) as client:
        for service in services():
            worker = service["HostConfig"]["NetworkMode"].removeprefix("container:")
            assert client.api.inspect_container(worker)["HostConfig"]["NetworkMode"] == "none"
            client.api.kill(worker)
    assert call(env, "get_record", **stock(id="lamp"))[0]["status_code"] == 404
    call(env, "get_record", **stock(id="desk"))
    assert not call(env, "finish", answer=215)[1]["success"]
    env.reset(seed=0)
    assert call(env, "get_record", **stock(id="lamp"))[0]["body"]["data"]["price"] == 40
    assert run_expert(env).success


@pytest.mark.docker
def test_a_killed_trainer_leaves_no_service_behind(kinto):
    program = "import os, sys, gymnasium as gym\n"
    program += (
        "env = gym.make('toolgym:ToolUse-v0', tools=sys.argv[1], tasks=sys.argv[2], split='test')\n"
    )
    program += "env.reset(seed=0); print(flush=True); input()"
    command = [sys.executable, "-c", program, kinto, kinto / "tasks.yaml"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        assert services()
        process.kill()
    deadline = time.monotonic() + 60
    while services():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.mark.docker
def test_a_service_that_fails_to_start_says_why(make, write):
    image = os.environ.get("TOOLGYM_IMAGE", "python:3.12-slim")
    server = {"image": image, "port": 80, "command": ["python3", "-c", "exit('No database.')"]}
    env = make({"spec": LIBRARY, "server": server}, tasks=write("t.yaml", TASKS), sandbox="docker")
    with pytest.raises(SandboxError, match=r"(?s)ended before it listened.*No database"):
        env.reset(seed=0)
    assert not services()
