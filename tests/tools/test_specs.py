"""From a spec to tools: dialects, argument layout, flaws, references and options."""

import http.server
import json
import re
import threading
from pathlib import Path
from random import Random

import jsonschema
import pytest

from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
)
from toolgym import ToolgymError, ToolgymWarning, load_tools
from toolgym.tools.schema.sampling import argument_maker


def tool_of(*parameters, schemas=None, version="3.0.3", path="/things", **more):
    spec = document({path: {"post": operation("act", *parameters, **more)}}, schemas, version)
    (tool,) = load_tools(spec)
    return tool


def check_arguments(tool, valid, invalid=()):
    """The tool, and the reference validator on its schema alone, must both agree."""
    jsonschema.Draft202012Validator.check_schema(tool.parameters, format_checker=None)
    reference = jsonschema.Draft202012Validator(json.loads(json.dumps(tool.parameters)))
    for wanted, cases in ((True, valid), (False, invalid)):
        for arguments in cases:
            assert (not tool.validate(arguments)) == wanted == reference.is_valid(arguments), (
                arguments
            )
    make = argument_maker(tool)
    assert not any(tool.validate(make(Random(seed))) for seed in range(20))


def test_parameters_and_body_share_one_flat_object():
    tool = tool_of(
        parameter("id", "path", INTEGER),
        parameter("id", "query", {"type": "boolean"}),
        parameter("size", "header", INTEGER),
        parameter("size", "cookie"),
        body=obj("id", id=TEXT),
        path="/things/{id}",
    )
    assert list(tool.parameters["properties"]) == [
        "id__path",
        "id__query",
        "size",
        "size__cookie",
        "id",
    ]
    check_arguments(
        tool,
        [{"id__path": 1, "id": "a", "size": 2}],
        [{"id": "a"}, {"id__path": 1, "id": "a", "x": 1}],
    )


@pytest.mark.parametrize(
    "body", [array(INTEGER), {"type": "object"}, {"oneOf": [array(INTEGER), obj(a=TEXT)]}]
)
def test_a_body_without_named_properties_goes_whole(body):
    tool = tool_of(parameter("body"), body=body)
    assert list(tool.parameters["properties"]) == ["body__query", "body"]
    check_arguments(tool, [{"body": {} if body == {"type": "object"} else [1]}], [{}, {"body": 1}])


def test_extra_names_need_explicit_leave():
    body = obj(a=TEXT) | {"additionalProperties": INTEGER, "minProperties": 1}
    tool = tool_of(parameter("q", required=True), body=body)
    check_arguments(tool, [{"q": "x", "other": 1}], [{"q": "x", "other": "x"}, {"q": "x"}])
    tool = tool_of(body=obj(a=TEXT) | {"patternProperties": {"^x-": TEXT}}, version="3.1.0")
    check_arguments(tool, [{"x-1": "a"}], [{"x-1": 1}, {"y": "a"}])


def test_an_optional_body_is_all_or_nothing():
    content = {"application/json": {"schema": obj("a", a=TEXT, b=TEXT)}}
    tool = tool_of(parameter("q"), requestBody={"content": content})
    check_arguments(tool, [{}, {"q": "x"}, {"a": "x", "b": "x"}], [{"b": "x"}])


def test_closed_branches_still_take_the_parameters():
    closed = {"additionalProperties": False}
    schemas = {"A": obj("a", a=TEXT) | closed, "B": obj("b", b=INTEGER) | closed}
    tool = tool_of(parameter("q"), body={"oneOf": [ref("A"), ref("B")]}, schemas=schemas)
    check_arguments(tool, [{"q": "x", "a": "x"}, {"b": 1}], [{"a": "x", "b": 1}, {"q": "x"}])


def test_a_discriminator_picks_the_branch():
    schemas = {"Cat": obj(kind=TEXT, lives=INTEGER), "Dog": obj("bark", kind=TEXT, bark=TEXT)}
    choice = {"propertyName": "kind", "mapping": {"hound": "#/components/schemas/Dog"}}
    tool = tool_of(
        body={"oneOf": [ref("Cat"), ref("Dog")], "discriminator": choice}, schemas=schemas
    )
    check_arguments(
        tool,
        [{"kind": "Cat"}, {"kind": "hound", "bark": "x"}],
        [{"kind": "hound"}, {"kind": "Cow"}],
    )


def test_read_only_is_never_required_at_any_depth():
    schemas = {
        "Id": INTEGER | {"readOnly": True},
        "Base": obj(id=ref("Id")),
        "Full": {"allOf": [ref("Base"), obj("id", "name", name=TEXT)]},
        "Needs": obj("id"),
    }
    body = {"allOf": [ref("Needs"), ref("Full"), obj(child=ref("Full"))]}
    check_arguments(
        tool_of(body=body, schemas=schemas),
        [{"name": "a", "child": {"name": "b"}}],
        [{"child": {}}],
    )


def test_the_keywords_of_3_0():
    body = obj(
        note=TEXT | {"nullable": True},
        owner={"allOf": [ref("Owner")], "nullable": True},
        share={"type": "number", "minimum": 0, "exclusiveMinimum": True, "maximum": 0.01},
        code=ref("Code") | {"maxLength": 1},
    )
    tool = tool_of(body=body, schemas={"Owner": obj("id", id=INTEGER), "Code": TEXT})
    check_arguments(
        tool,
        [{"note": None, "owner": None, "share": 0.01, "code": "long"}],
        [{"share": 0}, {"owner": {}}],
    )


def test_the_keywords_of_3_1():
    schemas = {
        "Code": TEXT | {"$anchor": "code", "minLength": 2},
        "Point": {
            "$id": "https://example.com/point",
            "type": "array",
            "prefixItems": [INTEGER],
            "items": False,
        },
    }
    body = obj(
        short=ref("Code") | {"maxLength": 3},
        other={"$ref": "#code"},
        point={"$ref": "https://example.com/point"},
        kind={"const": "a"},
        maybe={"type": ["integer", "null"]},
    ) | {"dependentRequired": {"short": ["kind"]}}
    check_arguments(
        tool_of(body=body, schemas=schemas, version="3.1.0"),
        [{"short": "ab", "kind": "a", "other": "abcd", "point": [1], "maybe": None}],
        [{"short": "abcd", "kind": "a"}, {"short": "ab"}, {"other": "a"}, {"point": [1, 2]}],
    )


def test_the_operations_of_3_2():
    whole = {
        "name": "q",
        "in": "querystring",
        "content": {"application/json": {"schema": obj("a")}},
    }
    item = {"query": operation("ask", whole), "additionalOperations": {"COPY": operation("copy")}}
    ask, copy = load_tools(document({"/things": item}, version="3.2.0"))
    assert [(t.method, t.effect) for t in (ask, copy)] == [("QUERY", "read"), ("COPY", "write")]
    check_arguments(ask, [{"q": {"a": 1}}], [{"q": {}}])


def test_swagger_2():
    upload = [
        {"name": "file", "in": "formData", "type": "file", "required": True},
        {"name": "sizes", "in": "query", "type": "array", "items": {"type": "integer"}},
        {"name": "note", "in": "formData", "type": "string", "x-nullable": True},
        {"name": "key", "in": "query", "type": "string", "required": True},
    ]
    spec = {
        "swagger": 2.0,
        "securityDefinitions": {"own": {"type": "apiKey", "in": "query", "name": "key"}},
        "paths": {"/files": {"post": {"parameters": upload}}},
    }
    (tool,) = load_tools(spec)
    check_arguments(
        tool, [{"file": "x", "sizes": [1], "note": None}], [{}, {"file": "x", "key": "secret"}]
    )


def test_credentials_are_never_arguments():
    names = ["Authorization", "X-Own-Key", "X-Trace"]
    item = {"get": operation("get", *(parameter(n, "header", required=True) for n in names))}
    scheme = {"own": {"type": "apiKey", "in": "header", "name": "x-own-key"}}
    (tool,) = load_tools(document({"/things": item}, securitySchemes=scheme))
    assert list(tool.parameters["properties"]) == ["X-Trace"]


def test_credentials_that_no_scheme_declares_are_not_arguments_either():
    parameters = [parameter(name, "header") for name in ("X-Server-Token", "Idempotency-Key")]
    parameters += [parameter("token", description="Authentication token."), parameter("page_token")]
    tool = tool_of(*parameters, body=obj("api_key", api_key=TEXT, key=TEXT))
    assert list(tool.parameters["properties"]) == ["page_token", "Idempotency-Key", "key"]
    check_arguments(tool, [{}])


def test_a_base_type_takes_its_subtypes_fields():
    schemas = {
        "Pet": obj("kind", kind=TEXT) | {"discriminator": {"propertyName": "kind"}},
        "Cat": {"allOf": [ref("Pet"), obj("lives", lives=INTEGER)]},
    }
    tool = tool_of(body=ref("Pet"), schemas=schemas)
    check_arguments(
        tool, [{"kind": "Cat", "lives": 3}, {"kind": "Pet"}], [{"kind": "Cat"}, {"kind": "Cow"}]
    )


def test_rules_on_the_whole_body_do_not_count_the_parameters():
    body = obj(a=TEXT, b=TEXT) | {"minProperties": 1, "maxProperties": 1}
    tool = tool_of(parameter("q"), body=body)
    check_arguments(tool, [{"a": "x"}, {"a": "x", "q": "x"}], [{"q": "x"}, {"a": "x", "b": "x"}])
    body = obj(id=TEXT | {"readOnly": True}, a=TEXT, b=TEXT)
    choice = {"oneOf": [{"required": ["id", "a"]}, {"required": ["b"]}]}
    check_arguments(tool_of(body=body | choice), [{"a": "x"}], [{}])


def test_cycles_and_long_chains_load_and_are_checked_at_depth():
    schemas = {f"S{n}": obj(next=ref(f"S{(n + 1) % 3000}"), size=INTEGER) for n in range(3000)}
    schemas["Sum"] = {"oneOf": [obj("left", "right", left=ref("Sum"), right=ref("Sum")), INTEGER]}
    tool = tool_of(body=obj("sum", sum=ref("Sum"), chain=ref("S0")), schemas=schemas)
    assert not tool.validate({"sum": {"left": 1, "right": {"left": 2, "right": 3}}})
    assert tool.validate({"sum": 1, "chain": {"next": {"next": {"size": "x"}}}})
    assert not tool.validate(argument_maker(tool)(Random(0)))


def test_names_are_distinct_acceptable_and_independent_of_order():
    ids = ["list", "list", "x" * 70 + "a", "x" * 70 + "b", "9 größe/v2", "", "列表"]
    paths = {
        f"/p{n}/{{id}}": {"get": operation(i, parameter("id", "path"))} for n, i in enumerate(ids)
    }
    names = {tool.path: tool.name for tool in load_tools(document(paths))}
    assert len(set(names.values())) == len(ids) and names["/p5/{id}"] == "get_p5_by_id"
    assert all(re.fullmatch(r"[A-Za-z_][\w-]{0,63}", name, re.ASCII) for name in names.values())
    assert {t.path: t.name for t in load_tools(document(dict(reversed(paths.items()))))} == names


@pytest.mark.parametrize(
    ("flawed", "message"),
    [
        (ref("Missing"), "points at nothing"),
        (ref("Loop"), "leads back to itself"),
        ({"type": "string", "pattern": "(("}, "pattern"),
        ({"type": "strnig"}, "type"),
        ({"minLength": "3"}, "minLength"),
        ({"oneOf": [ref("Missing"), TEXT]}, "points at nothing"),
        ({"not": ref("Missing")}, "points at nothing"),
        (
            {"oneOf": [{"properties": {"a": TEXT}}, {"properties": {"b": TEXT}}]},
            "cannot be told apart",
        ),
        ("string", "not a schema"),
    ],
)
def test_a_flaw_loosens_only_its_own_schema(flawed, message):
    with pytest.warns(ToolgymWarning, match=f"POST /things: .*{message}"):
        tool = tool_of(body=obj("b", a=flawed, b=INTEGER), schemas={"Loop": ref("Loop")})
    check_arguments(tool, [{"a": "x", "b": 1}], [{"a": "x", "b": "x"}])


def test_ecma_patterns_are_enforced_and_sampled():
    patterns = {
        "town": r"^\p{Lu}\p{Ll}+$",
        "file": r"^[\w-.]+$",
        "sid": "^AC[0-9a-f]{32}$",
        "no": "^[^a-z]{3}$",
    }
    tool = tool_of(body=obj(*patterns, **{n: TEXT | {"pattern": p} for n, p in patterns.items()}))
    arguments = argument_maker(tool)(Random(0))
    assert not tool.validate(arguments) and not tool.validate(arguments | {"town": "Évora"})
    assert tool.validate(arguments | {"town": "évora"}) and tool.validate(
        arguments | {"file": "a b"}
    )


class TestReferences:
    def spec(self, write, target):
        body = obj(a={"$ref": target})
        return write(
            "api/spec.json", json.dumps(document({"/t": {"post": operation("act", body=body)}}))
        )

    def test_files_refer_to_each_other_by_relative_paths(self, write):
        write(
            "api/parts/my pet.yaml", "Pet: {type: object, properties: {id: {$ref: '../id.yaml'}}}"
        )
        write("api/id.yaml", "type: integer")
        (tool,) = load_tools(self.spec(write, "parts/my%20pet.yaml#/Pet"))
        check_arguments(tool, [{"a": {"id": 1}}], [{"a": {"id": "x"}}])

    @pytest.mark.parametrize("how", ["relative", "absolute", "uri", "link"])
    def test_a_file_outside_the_tree_is_read_only_when_allowed(self, write, how):
        canary = write("canary.yaml", "const: secret")
        targets = {"relative": "../canary.yaml", "absolute": str(canary), "uri": canary.as_uri()}
        spec = self.spec(write, targets.get(how, "link.yaml"))
        (spec.parent / "link.yaml").symlink_to(canary)
        with pytest.warns(ToolgymWarning, match="outside the spec's folder"):
            assert "secret" not in str(load_tools(spec)[0].parameters)
        assert "secret" in str(
            load_tools({"spec": spec, "ref_folders": [canary.parent]})[0].parameters
        )

    def test_a_remote_reference_is_fetched_only_when_allowed(self, write):
        asked = []

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                self.send_response(200)
                self.end_headers()
                self.wfile.write(b'{"type": "integer"}')

        with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            spec = self.spec(write, f"http://127.0.0.1:{server.server_port}/id.json")
            with pytest.warns(ToolgymWarning, match="it is remote"):
                check_arguments(load_tools(spec)[0], [{"a": "x"}])
            assert not asked
            check_arguments(
                load_tools({"spec": spec, "remote_refs": True})[0], [{"a": 1}], [{"a": "x"}]
            )
            server.shutdown()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1", "not an OpenAPI document"),
        ("", "not an OpenAPI document"),
        ("openapi: 4.0.0", "version 4.0.0"),
    ],
)
def test_other_documents_are_refused(write, text, message):
    with pytest.raises(ToolgymError, match=message):
        load_tools(write("other.yaml", text))


class TestOptions:
    def test_selection(self):
        options = {
            "include": {"paths": ["/books*"], "methods": ["get", "DELETE"]},
            "exclude": {"names": ["list*"]},
        }
        assert [tool.name for tool in load_tools({"spec": LIBRARY} | options)] == [
            "getBook",
            "deleteBook",
        ]
        paths = {
            f"/{tag}": {"get": operation(tag, tags=[tag.title()])} for tag in ("pets", "users")
        }
        assert [
            t.name for t in load_tools({"spec": document(paths), "include": {"tags": ["pets"]}})
        ] == ["pets"]

    def test_a_pinned_argument_is_sent_and_a_hidden_one_is_gone(self, make):
        env = make({"spec": LIBRARY, "pin": {"limit": 2}, "hide": ["offset"]})
        env.reset(seed=0)
        assert list(env.tools[0].parameters["properties"]) == ["genre"]
        assert len(call(env, "listBooks")[0]["body"]) == 2
        assert call(env, "listBooks", limit=5)[1]["status"] == "invalid"

    def test_extensions_apply_and_options_overrule_them(self):
        marks = {"x-toolgym-effect": "destructive", "x-toolgym-price": 2}
        trace = parameter("X-Request-Id", "header", required=True, **{"x-toolgym-hide": True})
        spec = document(
            {"/t": {"post": operation("act", trace, body=obj("a", "b", a=TEXT, b=TEXT), **marks)}}
        )
        assert [(t.effect, t.price) for t in load_tools(spec)] == [("destructive", 2)]
        (tool,) = load_tools({"spec": spec, "tools": {"act": {"price": 0, "pin": {"a": "x"}}}})
        assert (tool.effect, tool.price) == ("destructive", 0)
        check_arguments(tool, [{"b": "x"}], [{"a": "x", "b": "x"}, {}])

    @pytest.mark.parametrize(
        ("line", "message"),
        [
            ("inclde: {}", "Did you mean 'include'"),
            ("include: {names: [getBok]}", "matches nothing .* Did you mean 'getBook'"),
            ("tools: {getBok: {price: 1}}", "Did you mean 'getBook'"),
            ("tools: {getBook: {effect: safe}}", "'read', 'write' or 'destructive'"),
            ("tools: {getBook: {hide: [id]}}", "no argument 'id'"),
            ("pin: {limt: 1}", "Did you mean 'limit'"),
            ("pin: {limit: many}", "pinned 'limit' is not valid"),
            ("hide: [bookId]", "Pin it instead"),
        ],
    )
    def test_a_mistake_names_its_line(self, write, line, message):
        write("library.yaml", Path(LIBRARY).read_text())
        with pytest.raises(ToolgymError, match=rf"own\.yaml:2: .*{message}"):
            load_tools(write("own.yaml", f"spec: library.yaml\n{line}"))
