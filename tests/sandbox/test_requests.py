"""How arguments go over HTTP, against the OpenAPI specification's own table of styles."""

import json
from email import message_from_bytes, policy

import pytest

from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter
from toolgym.sandbox.service.checking import Checker
from toolgym.sandbox.service.requests import FORM, MULTIPART, Unsendable, Writer
from toolgym.tools.sources import open_pack

LIST, MAP = ["blue", "black"], {"R": 100, "G": 200}
SCHEMAS = {str: TEXT, list: array(TEXT), dict: obj(R=INTEGER, G=INTEGER), bool: {"type": "boolean"}}


def written(spec, arguments, is_checked=True, **options):
    spec = open_pack(spec).spec
    writer = Writer(spec, spec.operations[0], **options)
    assert not spec.operations[0].tool.validate(arguments)
    request = writer.request(arguments)
    assert not is_checked or Checker(spec, writer).fault(request) is None
    return request


def joined(pairs):
    return "&".join(map("=".join, pairs))


@pytest.mark.parametrize(
    ("location", "style", "explode", "value", "wanted"),
    [
        ("path", "simple", False, "a b?#%é", "a%20b%3F%23%25%C3%A9"),
        ("path", "simple", False, LIST, "blue,black"),
        ("path", "simple", False, MAP, "R,100,G,200"),
        ("path", "simple", True, MAP, "R=100,G=200"),
        ("path", "label", False, "blue", ".blue"),
        ("path", "label", True, LIST, ".blue.black"),
        ("path", "label", True, MAP, ".R=100.G=200"),
        ("path", "matrix", False, "blue", ";color=blue"),
        ("path", "matrix", False, LIST, ";color=blue,black"),
        ("path", "matrix", True, LIST, ";color=blue;color=black"),
        ("path", "matrix", True, MAP, ";R=100;G=200"),
        ("query", "form", True, "a&b=c+d", "color=a%26b%3Dc%2Bd"),
        ("query", "form", True, True, "color=true"),
        ("query", "form", False, LIST, "color=blue,black"),
        ("query", "form", True, LIST, "color=blue&color=black"),
        ("query", "form", False, MAP, "color=R,100,G,200"),
        ("query", "form", True, MAP, "R=100&G=200"),
        ("query", "spaceDelimited", False, LIST, "color=blue%20black"),
        ("query", "pipeDelimited", False, LIST, "color=blue%7Cblack"),
        ("query", "deepObject", True, MAP, "color%5BR%5D=100&color%5BG%5D=200"),
        ("header", "simple", False, LIST, "blue,black"),
        ("header", "simple", True, MAP, "R=100,G=200"),
        ("cookie", "form", False, "a; b=c", "color=a%3B%20b%3Dc"),
    ],
)
def test_each_style(location, style, explode, value, wanted):
    color = parameter("color", location, SCHEMAS[type(value)], style=style, explode=explode)
    path = "/a/{color}" if location == "path" else "/a"
    # openapi-core looks a label's or a matrix's value up under a name that no path template has.
    is_checked = style not in ("label", "matrix")
    request = written(
        document({path: {"get": operation("a", color)}}), {"color": value}, is_checked
    )
    by_location = {"path": request.path.removeprefix("/a/"), "query": joined(request.query)}
    by_location |= {"header": request.headers.get("color"), "cookie": joined(request.cookies)}
    assert by_location[location] == wanted


@pytest.mark.parametrize(
    ("form", "wanted"),
    [(None, "c=blue,black"), ("multi", "c=blue&c=black"), ("pipes", "c=blue%7Cblack")],
)
def test_swaggers_collection_formats_and_base_path(form, wanted):
    declared = {"name": "c", "in": "query", **array(TEXT)} | (
        {"collectionFormat": form} if form else {}
    )
    spec = {
        "swagger": "2.0",
        "basePath": "/v2/",
        "paths": {"/a": {"get": operation("a", declared)}},
    }
    assert joined(written(spec, {"c": LIST}).query) == wanted
    opened = open_pack(spec).spec
    assert Writer(opened, opened.operations[0]).base_path == "/v2"


def with_body(media_type, schema, **media):
    post = operation("a", parameter("id", "path"))
    post["requestBody"] = {"required": True, "content": {media_type: {"schema": schema, **media}}}
    return document({"/a/{id}": {"post": post}})


def test_the_check_reads_nullable_arrays_and_any_json():
    declared = parameter("c", schema={"anyOf": [array(TEXT), {"type": "null"}]})
    spec = document({"/a": {"get": operation("a", declared)}}, version="3.1.0")
    assert joined(written(spec, {"c": LIST}).query) == "c=blue&c=black"
    assert written(with_body("application/x+json", obj(n=INTEGER)), {"id": "x", "n": 1}).body


def test_a_merged_body_comes_apart_from_the_parameters():
    request = written(with_body("application/json", obj(id=INTEGER)), {"id": 1, "id__path": "x"})
    assert (request.path, json.loads(request.body)) == ("/a/x", {"id": 1})
    request = written(with_body("application/json", array(TEXT)), {"id": "x", "body": LIST})
    assert json.loads(request.body) == LIST


def test_a_form_follows_its_encoding():
    schema = obj(name=TEXT, tags=array(TEXT), color=SCHEMAS[dict])
    spec = with_body(FORM, schema, encoding={"color": {"style": "deepObject", "explode": True}})
    request = written(spec, {"id": "x", "name": "a&b", "tags": LIST, "color": {"R": 1}})
    assert request.body == b"name=a%26b&tags=blue&tags=black&color%5BR%5D=1"


def test_a_multipart_body_has_a_part_for_each_field():
    spec = with_body(MULTIPART, obj(note=TEXT, file=TEXT | {"format": "binary"}))
    request = written(spec, {"id": "x", "note": "--\r\nhi", "file": "abc"})
    head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
    note, file = message_from_bytes(head + request.body, policy=policy.HTTP).iter_parts()
    assert note.get_content() == "--\r\nhi" and file.get_filename() == "file"


@pytest.mark.parametrize(
    "value", ["", ".", "..", "../b", "a/b", "a\\b", "%2e%2e", "a%2Fb", "..;x", "\0"]
)
def test_a_path_argument_cannot_leave_its_segment(value):
    spec = document({"/a/{id}/c": {"get": operation("a", parameter("id", "path"))}})
    with pytest.raises(Unsendable):
        written(spec, {"id": value})
    if value == "a/b":
        assert written(spec, {"id": value}, encoded_slashes=True).path == "/a/a%2Fb/c"
    elif "." in value:
        with pytest.raises(Unsendable):
            written(spec, {"id": value}, encoded_slashes=True)


def test_a_header_cannot_hold_another():
    spec = document(
        {"/a": {"get": operation("a", parameter("X-A", "header"), parameter("Host", "header"))}}
    )
    with pytest.raises(Unsendable, match="printable"):
        written(spec, {"X-A": "a\r\nX-B: b"})
    assert "Host" not in written(spec, {"Host": "other"}).headers


def test_the_check_notices_a_request_that_is_not_as_the_spec_says():
    spec = open_pack(with_body("application/json", obj("n", n=INTEGER))).spec
    writer = Writer(spec, spec.operations[0])
    request = writer.request({"id": "x", "n": 1})
    request.body = b'{"n": "1"}'
    assert "integer" in Checker(spec, writer).fault(request)


KUBERNETES = [f"application/{kind}+json" for kind in ("json-patch", "merge-patch", "strategic")]


@pytest.mark.parametrize(
    ("root", "consumes", "body", "wanted"),
    [
        (["application/vnd.api+json"], None, {"n": 1}, "application/vnd.api+json"),
        (["text/xml"], ["application/xml", "application/json"], {"n": 1}, "application/json"),
        (None, KUBERNETES, {"n": 1}, "application/merge-patch+json"),
        (None, KUBERNETES, [{"n": 1}], "application/json-patch+json"),
    ],
)
def test_swaggers_media_type_fits_the_body(root, consumes, body, wanted):
    schema = array(obj(n=INTEGER)) if isinstance(body, list) else obj(n=INTEGER)
    patch = operation("a", {"name": "body", "in": "body", "schema": schema}, consumes=consumes)
    spec = {"swagger": "2.0", "consumes": root, "paths": {"/a": {"patch": patch}}}
    request = written(spec, {"body": body} if isinstance(body, list) else body)
    assert (request.headers["Content-Type"], json.loads(request.body)) == (wanted, body)


@pytest.mark.parametrize(
    ("schema", "body"),
    [(array(obj(n=INTEGER)), [{"n": 1}, {"n": 2}]), (TEXT, '{"n": 1}\n{"n": 2}\n')],
)
def test_json_lines_are_sent_as_lines(schema, body):
    request = written(with_body("application/x-ndjson", schema), {"id": "x", "body": body})
    assert request.body == b'{"n": 1}\n{"n": 2}\n'


def test_a_cookie_in_the_cookie_style_is_sent_as_it_is():
    cookie = parameter("theme", "cookie", style="cookie")
    spec = document({"/a": {"get": operation("a", cookie)}}, version="3.2.0")
    assert joined(written(spec, {"theme": "a/b=c%20d"}).cookies) == "theme=a/b=c%20d"
    with pytest.raises(Unsendable, match="semicolons"):
        written(spec, {"theme": "a; admin=1"})
