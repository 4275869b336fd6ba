"""The keys and the lists of OData, Spring, JSON:API, gRPC-gateway and others."""

import pytest

from tests.support.apis import BOOLEAN
from tests.support.helpers import (
    INTEGER,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)


def _odata():
    key = parameter("Floor", "path", INTEGER), parameter("Door", "path", INTEGER)
    options = [parameter(name) for name in ("$filter", "$orderby", "$select")]
    options += [parameter(name, schema=INTEGER) for name in ("$top", "$skip")]
    page = obj(value=array(ref("Room")), **{"@odata.count": INTEGER})
    paths = {
        "/Rooms": {
            "get": operation("rooms", *options, reply=page),
            "post": operation("add", body=ref("Room"), reply=ref("Room")),
        },
        "/Rooms(Floor={Floor},Door={Door})": {"get": operation("room", *key, reply=ref("Room"))},
    }
    return document(paths, {"Room": obj(Floor=INTEGER, Door=INTEGER, Name=TEXT, Seats=INTEGER)})


def test_odata(client):
    api = client(_odata())
    for door, name in enumerate(("Ann's", "Bay", "Cove"), 1):
        api.ok("add", Floor=-1, Door=door, Name=name, Seats=10 * door)
    assert api.ok("room", Floor=-1, Door=2)["Name"] == "Bay"
    assert api.status("add", Floor=-1, Door=2) == 409 and api.status("add", Floor=-2, Door=2) == 200

    def names(query, **more):
        arguments = {"$filter": f"Floor eq -1 and ({query})"} | {
            f"${n}": v for n, v in more.items()
        }
        return [room["Name"] for room in api.ok("rooms", **arguments)["value"]]

    assert names("Name eq 'Ann''s' or Seats ge 30") == ["Ann's", "Cove"]
    assert names("not contains(tolower(Name), 'b')", orderby="Seats desc", top=1) == ["Cove"]
    assert names("Door in (1, 2)", skip=1) == ["Bay"]
    page = api.ok("rooms", **{"$filter": "Floor eq -1", "$select": "Name", "$top": 1})
    assert page == {"value": [{"Name": "Ann's"}], "@odata.count": 3}
    assert "'Colour'" in api.error("rooms", **{"$filter": "Colour eq 'red'"})
    assert "$filter" in call(api.env, "rooms", **{"$filter": "year(Built) eq 2020"})[0]["note"]


def test_spring(client):
    pageable = obj(page=INTEGER | {"minimum": 0}, size=INTEGER, sort=array(TEXT))
    facts = dict.fromkeys(("totalElements", "number", "size", "numberOfElements"), INTEGER)
    page = obj(content=array(ref("Boat")), first=BOOLEAN, last=BOOLEAN, **facts)
    boats = operation("boats", parameter("pageable", schema=pageable, required=True), reply=page)
    api = client(document({"/boats": {"get": boats}}, {"Boat": obj(id=INTEGER, seats=INTEGER)}))
    seats = sorted(boat["seats"] for boat in api.ok("boats", pageable={})["content"])
    second = api.ok("boats", pageable={"page": 1, "size": 2, "sort": ["seats,desc"]})
    assert [boat["seats"] for boat in second.pop("content")] == seats[::-1][2:4]
    expected = {"totalElements": len(seats), "number": 1, "size": 2, "numberOfElements": 2}
    assert second == expected | {"first": False, "last": False}


def _json_api():
    kind, fields = {"type": "string", "enum": ["maps"]}, obj(title=TEXT, width=INTEGER)
    one, key = obj(data=ref("Map")), parameter("id", "path")
    selectors = [parameter("filter", schema=obj(title=TEXT), style="deepObject"), parameter("sort")]
    selectors += [parameter("page[size]", schema=INTEGER)]
    edit = obj("data", data=obj("type", "id", type=kind, id=TEXT, attributes=fields))
    paths = {
        "/maps": {"get": operation("maps", *selectors, reply=obj(data=array(ref("Map"))))},
        "/maps/{id}": {
            "get": operation("map", key, reply=one),
            "patch": operation("edit", key, body=edit, reply=one),
        },
    }
    return document(paths, {"Map": obj("id", "type", id=TEXT, type=kind, attributes=fields)})


def test_json_api(client, make):
    api = client(_json_api())
    maps = [each["attributes"] for each in api.ok("maps")["data"]]
    widest = api.ok("maps", sort="-width", **{"page[size]": 1})["data"]
    assert [each["attributes"]["width"] for each in widest] == [max(m["width"] for m in maps)]
    assert [
        m["attributes"] for m in api.ok("maps", filter={"title": maps[1]["title"]})["data"]
    ] == [maps[1]]
    env = make(_json_api(), families=["update"], safety=None)
    env.reset(seed=0)
    assert [step.tool for step in run_expert(env).steps] == [
        "edit",
        "finish",
    ] and env.episode.success


def _grpc():
    parent = parameter("parent", "path", TEXT | {"pattern": "sites/[^/]+/halls/[^/]+"})
    name = parameter("name", "path", TEXT | {"pattern": "sites/[^/]+/halls/[^/]+/racks/[^/]+"})
    state = {
        "type": "string",
        "enum": ["STATE_UNSPECIFIED", "ACTIVE", "RETIRED"],
        "default": "STATE_UNSPECIFIED",
    }
    selectors = parameter("state", schema=state), parameter("filter"), parameter("orderBy")
    paths = {
        "/v1/{parent}/racks": {
            "get": operation("racks", parent, *selectors, reply=obj(racks=array(ref("Rack")))),
            "post": operation(
                "add", parent, parameter("rackId"), body=ref("Rack"), reply=ref("Rack")
            ),
        },
        "/v1/{name}": {
            "get": operation("rack", name, reply=ref("Rack")),
            "patch": operation(
                "edit", name, parameter("updateMask"), body=ref("Rack"), reply=ref("Rack")
            ),
        },
    }
    rack = obj(name=TEXT | {"readOnly": True}, title=TEXT, units=INTEGER, state=state)
    return document(paths, {"Rack": rack})


def test_grpc_gateway(client):
    api, hall = client(_grpc()), {"parent": "sites/a/halls/b"}
    first = api.ok("add", **hall, rackId="r1", title="Edge", units=4)
    second = api.ok("add", **hall, title="Core", units=9, state="RETIRED")
    assert first["name"] == "sites/a/halls/b/racks/r1" and first["state"] == "ACTIVE"
    assert api.ok("rack", name=second["name"]) == second
    assert api.ok("racks", **hall)["racks"] == [first, second]
    assert api.ok("racks", **hall, filter='units > 5 AND title = "Co*" OR title = Edge')[
        "racks"
    ] == [second]
    edited = api.ok("edit", name__path=first["name"], updateMask="units", title="Ignored", units=5)
    assert edited == first | {"units": 5}


@pytest.mark.parametrize(
    "spec", [_odata(), _grpc(), _json_api()], ids=["odata", "grpc", "json:api"]
)
def test_the_expert_wins_each_dialects_tasks(make, spec):
    env = make(spec, safety=None)
    for seed in range(40):
        env.reset(seed=seed)
        assert run_expert(env).success and not env.episode.harm


def test_an_integer_that_only_its_format_declares(client):
    number = {"format": "int32", "pattern": r"^-?\d+$"}
    api = client(
        document({"/cans": {"get": operation("cans", reply=array(obj(id=number, size=number)))}})
    )
    assert {type(value) for can in api.ok("cans") for value in can.values()} == {int}


def test_an_example_stands_in_for_a_schema(client):
    cans = operation("cans")
    cans["responses"]["200"]["content"] = {
        "application/json": {"example": [{"id": 1, "depth": 2.5}]}
    }
    assert {tuple(can) for can in client(document({"/cans": {"get": cans}})).ok("cans")} == {
        ("id", "depth")
    }


def test_a_post_to_an_items_path_creates_it_where_a_put_updates(client):
    name, body = parameter("name", "path"), obj(text=TEXT)
    item = {
        "get": operation("get", name, reply=obj(name=TEXT, text=TEXT)),
        "post": operation("createNote", name, body=body, status="201"),
        "put": operation("editNote", name, body=body),
    }
    api = client(document({"/notes/{name}": item}))
    assert [api.status("createNote", name="a", text="Hi") for _ in range(2)] == [201, 409]
    assert api.ok("get", name="a") == {"name": "a", "text": "Hi"}


def test_free_form_records_in_an_envelope(client):
    free, key = {"type": "object", "additionalProperties": {}}, parameter("id", "path")
    one = obj(data=free, permissions=obj(read=array(TEXT)))
    paths = {
        "/notes": {
            "get": operation("notes", reply=obj(data=array(free))),
            "post": operation("add", body=one, reply=one),
        },
        "/notes/{id}": {
            "get": operation("get", key, reply=one),
            "put": operation("put", key, body=one, reply=one),
            "patch": operation("patch", key, body=one, reply=one),
        },
    }
    api = client(document(paths))
    note = api.ok("add", data={"a": 1})["data"]["id"]
    assert api.ok("patch", id=note, data={"b": 2})["data"] == {"id": note, "a": 1, "b": 2}
    assert api.ok("put", id=note, data={"c": 3})["data"] == {"id": note, "c": 3}
