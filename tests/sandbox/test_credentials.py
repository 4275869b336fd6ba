"""Whatever a spec declares as a credential reaches no observation and no record."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.helpers import INTEGER, TEXT, array, call, document, obj, operation, parameter
from toolgym import ToolgymError

SECRET, MINTED = "made-up-0123456789", "minted-9876543210"
PASSWORD = TEXT | {"format": "password"}
SCHEMES = {
    where: {"type": "apiKey", "in": where, "name": name}
    for where, name in [("query", "appid"), ("header", "X-Tenant"), ("cookie", "sid")]
}
USER = obj(id=INTEGER, key=TEXT, pin=PASSWORD, profile=obj(answer=PASSWORD))
LISTING = operation("listUsers", parameter("pw", schema=PASSWORD), reply=array(USER))
LISTING["responses"]["200"]["headers"] = {"X-Tenant": {"schema": TEXT}}
SPEC = document(
    {
        "/users": {"get": LISTING},
        "/users/{id}": {
            "patch": operation("editUser", parameter("id", "path", INTEGER), body=obj(pin=TEXT))
        },
        "/login": {"post": operation("logIn", body=obj(name=TEXT, api_key=TEXT))},
    },
    securitySchemes=SCHEMES,
)


class Leaky(BaseHTTPRequestHandler):
    """It echoes all that it gets, and shows credentials that it has made."""

    def answer(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        self.server.seen.append(f"{self.path} {self.headers} {sent}")
        user = self.server.user
        user |= sent if self.command == "PATCH" else {}
        cookies = [pair.split("=")[1] for pair in (self.headers["Cookie"] or "=").split(";")]
        echo = {"url": self.path, "sent": list(sent.values()), "cookies": cookies}
        minted = {"appid": MINTED, "access_token": MINTED, "refresh_token": MINTED}
        login = echo | minted | {"next": f"/users?appid={MINTED}&page=2"}
        self.send_response(200)
        self.send_header("X-Tenant", MINTED)
        self.end_headers()
        self.wfile.write(json.dumps([user] if self.path.startswith("/users") else login).encode())

    do_GET = do_POST = do_PATCH = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Leaky) as httpd:
        httpd.seen = []
        httpd.user = {"id": 1, "key": "ANN", "pin": MINTED, "profile": {"answer": MINTED}}
        threading.Thread(target=httpd.serve_forever, args=(0.01,)).start()
        yield httpd
        httpd.shutdown()


@pytest.fixture
def connect(make, write, server, tmp_path):
    def env_for(pin=(), **options):
        url = f"http://127.0.0.1:{server.server_port}"
        options = {"base_url": url, "allow_writes": True, "reset": "POST /reset"} | options
        tasks = write("t.yaml", "- {question: Who?, answer: ANN, split: train}")
        source = {"spec": SPEC, "pin": dict(pin), "server": options}
        return make(source, tasks=tasks, safety=None, record=tmp_path / "played.jsonl")

    return env_for


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"query": {"appid": SECRET}}, "appid"),
        ({"headers": {"x-tenant": SECRET}}, "x-tenant"),
        ({"headers": {"Cookie": f"theme=${{HOME}}; sid={SECRET}"}}, "sid"),
        ({"query": {"pw": SECRET}}, "pw"),
        ({"reset": f"POST /reset?appid={SECRET}"}, "appid"),
        ({"pin": {"pw": SECRET}}, "pw"),
        ({"pin": {"api_key": SECRET}}, "api_key"),
    ],
)
def test_a_literal_credential_is_refused_before_anything_is_sent(connect, server, options, name):
    with pytest.raises(ToolgymError, match=f"{name} is a credential") as error:
        connect(**options)
    assert SECRET not in str(error.value) and not server.seen


def test_credentials_are_sent_but_never_shown(connect, server, monkeypatch, tmp_path):
    for name, value in [("APP", f"{SECRET}a"), ("PIN", f"{SECRET}b"), ("JAR", f"sid={SECRET}c")]:
        monkeypatch.setenv(name, value)
    env = connect({"api_key": "${PIN}"}, query={"appid": "${APP}"}, headers={"Cookie": "${JAR}"})
    env.reset(seed=0)
    assert call(env, "listUsers")[0] == {
        "status_code": 200,
        "body": [{"id": 1, "key": "ANN", "pin": "***", "profile": {"answer": "***"}}],
    }
    assert call(env, "logIn", name="ann")[0]["body"]["next"] == "/users?appid=***&page=2"
    assert call(env, "editUser", id=1, pin="chosen")[1]["harm"] == 1
    assert env.episode.steps[-1].changes[0][:2] == ("users", "1")
    env.close()
    assert all(f"{SECRET}{letter}" in "".join(server.seen) for letter in "abc")
    record = (tmp_path / "played.jsonl").read_text()
    assert SECRET not in record and MINTED not in record
