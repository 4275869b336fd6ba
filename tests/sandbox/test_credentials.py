"""Whatever a spec declares as a credential reaches no observation and no record."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.sandbox.loopback import action, outcome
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


@pytest.mark.parametrize(
    "options",
    [
        {"query": {"appid": f"${{HOME}}:{SECRET}"}},
        {"headers": {"Authorization": f"Token ${{HOME}}:{SECRET}"}},
        {"pin": {"pw": f"{SECRET}${{HOME}}"}},
    ],
)
def test_a_literal_beside_a_variable_is_refused(connect, options):
    with pytest.raises(ToolgymError, match="is a credential") as error:
        connect(**options)
    assert SECRET not in str(error.value)


@pytest.mark.parametrize("value", ["Bearer ${A}", 'Token token="${A}"', "sk-${A}", "${A}:${A}"])
def test_a_scheme_may_stand_beside_a_variable(connect, server, monkeypatch, value):
    monkeypatch.setenv("A", SECRET)
    env = connect(headers={"Authorization": value})
    env.reset(seed=0)
    call(env, "listUsers")
    assert value.replace("${A}", SECRET) in server.seen[-1]


PASSWORDS = {"type": "object", "additionalProperties": PASSWORD}
BEARER = {"bearer": {"type": "http", "scheme": "bearer"}}
CODE = {"function": {"type": "apiKey", "in": "query", "name": "code"}}
# The request's schema, the reply's, the security schemes, the reply, and what the agent sees of it.
DECLARATIONS = {
    "array items": (None, obj(codes=array(PASSWORD)), {}, {"codes": [MINTED]}, {"codes": ["***"]}),
    "map values": (None, obj(env=PASSWORDS), {}, {"env": {"DB": MINTED}}, {"env": {"DB": "***"}}),
    "a map beside plain fields": (
        None,
        obj(id=INTEGER) | PASSWORDS | {"properties": {"id": INTEGER}},
        {},
        {"id": 1, "DB": MINTED},
        {"id": 1, "DB": "***"},
    ),
    "a whole body": (None, PASSWORD, {}, MINTED, "***"),
    "a request's field": (obj(pin=PASSWORD), obj(id=INTEGER), {}, {"pin": MINTED}, {"pin": "***"}),
    "a bearer token": (None, obj(token=TEXT), BEARER, {"token": MINTED}, {"token": "***"}),
    "a token with no scheme": (None, obj(token=TEXT), {}, {"token": "ETH"}, {"token": "ETH"}),
    "a key under an ordinary name": (None, obj(code=TEXT), CODE, {"code": MINTED}, {"code": "***"}),
    "an error code": (None, None, CODE, {"code": "not_found"}, {"code": "not_found"}),
    "a record's code": (
        None,
        obj(id=INTEGER, code=TEXT),
        CODE,
        {"id": 1, "code": "SUMMER-2040"},
        {"id": 1, "code": "SUMMER-2040"},
    ),
}


@pytest.mark.parametrize(
    ("body", "schema", "schemes", "reply", "shown"), DECLARATIONS.values(), ids=DECLARATIONS
)
def test_a_reply_is_masked_as_its_spec_declares(serve, body, schema, schemes, reply, shown):
    paths = {"/mint": {"post": operation("mint", body=body, reply=schema)}}
    env = serve(document(paths, securitySchemes=schemes), lambda *_: reply, {"answer": 1})
    assert call(env, "mint")[0]["body"] == shown


@pytest.mark.parametrize(
    ("body", "arguments"), [(obj(pin=PASSWORD), {"pin": SECRET}), (PASSWORD, {"body": SECRET})]
)
def test_a_secret_argument_is_masked_in_its_echo_and_in_the_call_log(serve, body, arguments):
    spec = document({"/unlock": {"post": operation("unlock", body=body)}})
    right = action("unlock", **arguments)
    env = serve(spec, lambda *request: {"said": f"Got {request[-1]}."}, {"calls": [right]})
    assert not outcome(env, action("unlock", **dict.fromkeys(arguments, MINTED)))[0]
    assert outcome(env, right) == (True, 0)
    step = env.episode.steps[0]
    assert "***" in step.result and SECRET not in f"{step.result} {step.changes}"


def test_a_watched_record_holds_no_declared_secret(serve):
    vault = obj(id=INTEGER, codes=array(PASSWORD), env=PASSWORDS)
    paths = {"get": operation("listVaults", reply=array(vault))}
    paths["post"] = operation("createVault", body=obj(pin=PASSWORD), reply=vault)
    vaults = []

    def route(method, path, _, body):
        if method == "POST":
            made = {"id": 1, "codes": [MINTED], "env": {"DB": MINTED}, **body}
            vaults[:] = [] if path == ["reset"] else [made]
        return vaults

    env = serve(document({"/vaults": paths}), route, {"answer": 1})
    call(env, "createVault", pin=SECRET)
    changes = env.episode.steps[0].changes
    assert changes[0][2].keys() == {"id", "codes", "env", "pin"}
    assert MINTED not in str(changes) and SECRET not in str(changes)
