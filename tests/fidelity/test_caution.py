"""What `probe` and `conform` leave alone, and what they keep out of their files."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml

from tests.fidelity.test_probe import PROBE
from tests.support.apis import BOOLEAN
from tests.support.helpers import TEXT, document, obj, operation, parameter
from toolgym.cli import main
from toolgym.fidelity.probe.output import options_text
from toolgym.tasks.packs import Pack
from toolgym.tools.sources import open_pack
from toolgym.world.simulation import Reply
from toolgym.world.workshop import CannotMake, Workshop


def locales(key, body=None):
    code, record = parameter("code", "path", key), obj(code=TEXT, name=TEXT)
    item = {
        "get": operation("get", code, reply=record),
        "put": operation("put", code, body=body or obj(name=TEXT), reply=record, status="201"),
    }
    return document({"/locales/{code}": item})


def writes_of(spec, existing=()):
    """The arguments of each write that goes out when twenty records are asked for."""
    api, written = Pack(spec).api, []

    def send(route, arguments):
        if route.name == "put":
            written.append(arguments)
        is_there = route.name == "put" or arguments["code"] in existing
        return Reply(route, 200 if is_there else 404, {"body": arguments})

    shop = Workshop(api, send, Random(0), "tag")
    for _ in range(20):
        with suppress(CannotMake):
            shop.new(api.resources[0])
    return written


def test_a_record_that_was_there_before_is_never_written():
    spec = locales(TEXT | {"enum": ["de", "en", "fr"]})
    assert {each["code"] for each in writes_of(spec, ("de", "en"))} == {"fr"}
    assert writes_of(spec, ("de", "en", "fr")) == []


@pytest.mark.parametrize("form", ["ipv4", "ipv6", "hostname", "uri"])
def test_a_required_address_is_never_sent(form):
    assert writes_of(locales(TEXT, obj("target", target=TEXT | {"format": form}))) == []


def test_a_choice_among_hosts_is_not_an_input_to_try():
    api = Pack(locales(TEXT, obj(name=TEXT, host=TEXT | {"enum": ["a", "b"]}))).api
    inputs = Workshop(api, None, Random(0)).optional(api.routes["put"])
    assert "host" not in [each.name for each in inputs]


def test_an_address_is_never_sent_in_a_path():
    assert writes_of(locales(TEXT | {"pattern": r"^10\.0\.0\.[1-9]$"})) == []


def test_what_would_send_a_message_is_switched_off():
    notify, welcome = TEXT | {"enum": ["all", "none"]}, BOOLEAN | {"default": True}
    written = writes_of(locales(TEXT, obj("notify", notify=notify, send_welcome=welcome)))
    assert {(each["notify"], each["send_welcome"]) for each in written} == {("none", False)}
    assert writes_of(locales(TEXT, obj("notify", notify=TEXT | {"enum": ["all", "some"]}))) == []


def test_a_variable_that_is_pinned_in_a_path_gives_a_file_that_loads(depots, monkeypatch):
    monkeypatch.setenv("PLATE", "secret-plate")
    options = json.loads(Path("server.yaml").read_text()) | {"pin": {"plate": "${PLATE}"}}
    Path("server.yaml").write_text(json.dumps(options))
    text = options_text(open_pack("server.yaml"), {"tables": {}, "tools": {}}, Path("rules.yaml"))
    Path("rules.yaml").write_text(text)
    assert "secret" not in text and Pack("rules.yaml").operations["getVan"].pinned["plate"]


def test_a_masked_secret_is_not_learnt_as_a_default(depots, monkeypatch):
    monkeypatch.setenv("KEY", "secret-key")
    options, post = json.loads(Path("server.yaml").read_text()), depots._post_parcels
    options["server"]["headers"] = {"X-Key": "${KEY}"}
    Path("server.yaml").write_text(json.dumps(options))
    depots._post_parcels = lambda depot, body: post(depot, {"note": "secret-key"} | body)
    assert main(PROBE) == 0
    assert "defaults" not in yaml.safe_load(Path("rules.yaml").read_text())["tables"]["parcels"]
