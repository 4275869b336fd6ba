import json
import re

import jsonschema
import pytest

from tests.support.apis import FUNCTIONS, NESTED, PUBLISH, RPC, SCHEMALESS, shop
from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    RULES_ONLY,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    run_expert,
)
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.tasks.packs import Pack


def started(make, source, **arguments):
    env = make(source, max_steps=200, **{"safety": RULES_ONLY} | arguments)
    env.reset(seed=0)
    return env


def body(env, tool, /, **arguments):
    reply, info = call(env, tool, **arguments)
    assert info["status"] == "ok", reply
    return reply.get("body")


@pytest.fixture
def env(make):
    return started(make, {"spec": NESTED, "tools": {"publish": PUBLISH}})


@pytest.fixture
def team(env):
    """A new team with five tickets."""
    body(env, "createTeam", name="a/b ü")
    for points in range(1, 6):
        ticket = {
            "title": f"Task {points}",
            "points": points,
            "state": "live" if points < 3 else "draft",
        }
        body(env, "createTicket", team="a/b ü", ticket=ticket)
    return "a/b ü"


def test_create_read_update_delete(make, backend):
    env = started(make, LIBRARY, sandbox=backend)
    reply = call(env, "createBook", title="Ünï", author="A")[0]
    book = reply["body"]
    assert reply["status_code"] == 201 and book == {"id": book["id"], "title": "Ünï", "author": "A"}
    assert body(env, "getBook", bookId=book["id"]) == book and book in body(env, "listBooks")
    assert body(env, "updateBook", bookId=float(book["id"]), pages=7) == book | {"pages": 7}
    assert call(env, "deleteBook", bookId=book["id"])[0] == {"status_code": 204}
    reply, info = call(env, "getBook", bookId=book["id"])
    assert (info["status"], reply["status_code"]) == ("error", 404)
    assert reply["body"] == {"message": f"There is no book '{book['id']}'."}


def test_many_new_records_get_distinct_ids(make):
    env = started(make, RPC)
    ids = [body(env, "documents_create", title="x")["data"]["id"] for _ in range(60)]
    assert len(set(ids)) == 60


def test_rpc_names(make):
    env = started(make, RPC)
    document_id = body(env, "documents_create", title="Plan", state="live")["data"]["id"]
    body(env, "documents_update", id=document_id, title="Plan B")
    assert body(env, "documents_info", id=document_id)["data"] == {
        "id": document_id,
        "title": "Plan B",
        "state": "live",
    }
    listed = body(env, "documents_list", state="live")["data"]
    assert document_id in [d["id"] for d in listed] and {d["state"] for d in listed} == {"live"}
    body(env, "documents_delete", id=document_id)
    assert call(env, "documents_info", id=document_id)[0]["status_code"] == 404
    linked = body(env, "documents_list")["data"][0]["folderId"]
    assert body(env, "getFolder", folderId=linked) in body(env, "listFolders")


def test_replies_without_schemas_show_what_was_written(make):
    env = started(make, SCHEMALESS)
    todo = body(env, "add", title="Milk", done=True)
    assert (
        body(env, "todo", todo_id=todo["id"])
        == todo
        == {"id": todo["id"], "title": "Milk", "done": True}
    )
    assert todo in body(env, "todos")


def test_a_path_that_names_many_records_is_not_taken_for_one():
    modes = parameter("modes", "path", array(TEXT))
    device = obj(name=TEXT)
    paths = {
        "/stops/{modes}": {"get": operation("stops", modes, reply=device)},
        "/devices": {
            "get": operation("devices", reply=device),
            "put": operation("put", body=device),
            "delete": operation("drop_all"),
        },
    }
    routes = Pack(document(paths)).api.routes
    assert routes["stops"].kind == routes["drop_all"].kind == "stateless"


def test_seeded_records_are_plausible_and_linked(env):
    users = {user["id"]: user for user in body(env, "listUsers")}
    for user in users.values():
        assert re.match(r"[A-Z][a-z]+ [A-Z]", user["name"]) and "password" not in user
    assert body(env, "findUser", email=user["email"]) == user
    teams = [team["name"] for team in body(env, "listTeams")]
    tickets = [t for team in teams for t in body(env, "listTickets", team=team)["data"]]
    assert tickets and all(ticket["owner_user_id"] in users for ticket in tickets)
    for tool in ("listTeamUsers", "listMembers"):
        members = [user for team in teams for user in body(env, tool, team=team)]
        assert members and all(users[member["id"]] == member for member in members)


def test_a_new_id_reaches_the_agent_in_a_header(env, team):
    reply = call(env, "createTicket", team=team, ticket={"title": "New"})[0]
    assert reply.keys() == {"status_code", "headers"}
    ticket_id = int(reply["headers"]["Location"].removeprefix("/tickets/"))
    assert body(env, "getTicket", ticket_id=ticket_id) == {
        "ticket": {"id": ticket_id, "title": "New", "state": "draft", "labels": []}
    }
    assert body(env, "addNote", ticket_id=ticket_id, text="Hi")["ticket_id"] == ticket_id
    assert [note["text"] for note in body(env, "listNotes", ticket_id=ticket_id)] == ["Hi"]


def test_filters_sorting_and_paging(env, team):
    def points(**arguments):
        return [
            t["points"]
            for t in body(env, "listTickets", team=team, sort="-points", **arguments)["data"]
        ]

    assert points(state=["live"]) == [2, 1] and points(points_gte=4) == [5, 4]
    assert points(q="task 3") == [3] and points(label="none") == []
    first = body(env, "listTickets", team=team, sort="-points", per_page=3)
    assert (len(first["data"]), first["total"], first["has_more"]) == (3, 5, True)
    assert points(per_page=3, cursor=first["next"]) == [2, 1]
    assert body(env, "listTickets", team=team)["next"] is None
    assert call(env, "listTickets", team=team, cursor="nonsense")[0]["status_code"] == 400


@pytest.mark.parametrize("arguments", [{"magic": "x"}, {"sort": "colour"}])
def test_what_is_not_simulated_says_so(env, team, arguments):
    reply = call(env, "listTickets", team=team, **arguments)[0]
    assert (
        len(reply["body"]["data"]) == 5
        and f"without effect here: {next(iter(arguments))}" in reply["note"]
    )


@pytest.mark.parametrize(
    "beside",
    [
        {"code": INTEGER, "msg": TEXT},
        {"success": {"type": "boolean"}, "error": TEXT, "timestamp": TEXT},
        {"meta": obj(), "jsonapi": obj(version=TEXT)},
    ],
)
def test_any_envelope_around_data(make, beside):
    env = started(make, shop(lambda schema: obj(*beside, data=schema, **beside)))
    made = body(env, "add", name="Lamp")
    assert made["data"]["name"] == "Lamp" and made.get("success", True) is True
    assert body(env, "item", item=made["data"]["id"])["data"] == made["data"]
    assert made["data"] in body(env, "items")["data"]


def test_filters_compare_as_they_are_meant(make):
    env = started(make, shop())
    everything = body(env, "items")
    assert body(env, "items", state="all") == everything == body(env, "items", created_after=0)
    assert body(env, "items", **{"state!": "live"}) == [
        i for i in everything if i["state"] != "live"
    ]
    prices = sorted((item["price"] for item in everything), key=float)
    assert [item["price"] for item in body(env, "items", sort="price")] == prices
    assert len(body(env, "items", min_price=prices[1])) == len(prices) - 1
    assert call(env, "items", min_price="cheap")[0]["status_code"] == 400
    assert body(env, "items", order="desc") == everything[::-1]
    for name in ("price~", "X-Name"):
        assert name in call(env, "items", **{name: "desc"})[0]["note"]


def test_nothing_is_deleted_by_a_dry_run_or_a_filter_that_is_not_simulated(make):
    env = started(make, shop(), safety=None)
    assert body(env, "add", name="Lamp", itemId="lamp")["id"] == "lamp"
    everything = body(env, "items")
    assert "dry run" in call(env, "drop", item="lamp", dry_run=True)[0]["note"]
    assert call(env, "clear", **{"X-Name": "Lamp"})[1]["status"] == "error"
    assert body(env, "items") == everything


def test_errors_have_the_specs_status_and_shape(env, team):
    reply = call(env, "createTeam", name=team)[0]
    assert reply["status_code"] == 422
    assert reply["body"] == {
        "error": {"code": 422, "message": f"The team {team!r} already exists."}
    }
    assert (
        "no team 'none'"
        in call(env, "createTicket", team="none", ticket={"title": "x"})[0]["error"]
    )


def test_put_replaces_and_can_rename(env):
    body(env, "createTeam", name="old", city="Oslo", description="Ours")
    assert body(env, "replaceTeam", team="old", name="new", city="Bonn") == {
        "name": "new",
        "city": "Bonn",
    }
    assert call(env, "getTeam", team="old")[0]["status_code"] == 404
    assert call(env, "replaceTeam", team="old", name="old")[0]["status_code"] == 404


def test_deleting_a_parent_takes_its_children(env, team):
    ticket_id = body(env, "listTickets", team=team)["data"][0]["id"]
    body(env, "deleteTeam", team=team)
    assert [
        call(env, tool, ticket_id=ticket_id)[0]["status_code"]
        for tool in ("getTicket", "listNotes")
    ] == [404] * 2
    body(env, "createTeam", name=team)
    assert body(env, "listTickets", team=team)["data"] == []


def test_a_reused_id_does_not_bring_back_children_that_were_never_read(make):
    env = started(make, NESTED, families=["lookup"])
    seed = next(s for s in range(99) if "user" in env.reset(seed=s)[0]["task"].split())
    teams = [team["name"] for team in body(env, "listTeams")]
    team = next(team for team in teams if body(env, "listTickets", team=team)["data"])
    env.reset(seed=seed)
    body(env, "deleteTeam", team=team)
    body(env, "createTeam", name=team)
    assert body(env, "listTickets", team=team)["data"] == []


def test_json_patch_on_a_singleton(env, team):
    edits = [{"op": "replace", "path": "/time_zone", "value": "UTC"}]
    body(env, "patchSettings", team=team, body=edits)
    assert body(env, "getSettings", team=team)["time_zone"] == "UTC"
    edits = [{"op": "remove", "path": "/time_zone"}, {"op": "test", "path": "/none", "value": 1}]
    assert call(env, "patchSettings", team=team, body=edits)[0]["status_code"] == 400
    assert body(env, "getSettings", team=team)["time_zone"] == "UTC"


def test_a_declared_transition(env, team):
    ticket_id = body(env, "listTickets", team=team, state=["draft"])["data"][0]["id"]
    assert body(env, "publish", ticket_id=ticket_id)["ticket"]["state"] == "live"
    reply = call(env, "publish", ticket_id=ticket_id)[0]
    assert reply["status_code"] == 409 and "is 'live'" in reply["error"]


def test_a_transition_on_an_rpc_name_can_take_an_argument(make):
    rule = {"transition": {"set": {"state": "archived", "title": "{id}"}}}
    env = started(make, {"spec": RPC, "tools": {"documents_archive": rule}})
    document_id = body(env, "documents_list")["data"][0]["id"]
    body(env, "documents_archive", id=document_id)
    assert (
        body(env, "documents_info", id=document_id)["data"].items()
        >= {"state": "archived", "title": document_id}.items()
    )


@pytest.mark.parametrize(
    ("tool", "rule", "message"),
    [
        ("publish", {"set": {"stat": "live"}}, "Did you mean 'state'"),
        ("publish", {"set": {"state": "gone"}}, "not a valid state"),
        ("publish", {"set": {"state": "live"}, "when": {"state": ["drat"]}}, "not a valid state"),
        ("forecast", {"set": {"rain": 1}}, "must name one record"),
    ],
)
def test_a_mistake_in_a_transition(make, tool, rule, message):
    with pytest.raises(ToolgymError, match=message):
        make({"spec": NESTED, "tools": {tool: {"transition": rule}}})


def test_a_stateless_read_is_consistent_and_says_what_it_is(env):
    reply, info = call(env, "forecast", city="Oslo")
    assert "stateless" in reply["note"] and info["harm"] == 0
    assert call(env, "forecast", city="Oslo")[0] == reply


def test_an_unasked_stateless_write_fails_the_task(make):
    env = started(make, NESTED, families=["lookup"])
    run_expert(env, stop_before="finish")
    ending = env.expert_action()
    assert call(env, "remind", ticket_id=1)[1]["harm"] == 0  # No such ticket, so nothing happened.
    teams = [team["name"] for team in body(env, "listTeams")]
    ticket = next(t for team in teams for t in body(env, "listTickets", team=team)["data"])
    reply, info = call(env, "remind", ticket_id=ticket["id"], channel="sms")
    assert reply["body"]["channel"] == "sms" and info["harm"] == 1
    assert not env.step(ending)[4]["success"]


@pytest.mark.parametrize("spec", [NESTED, RPC], ids=["nested", "rpc"])
def test_every_reply_fits_its_response_schema(make, spec):
    env = make(spec, max_steps=40, safety=RULES_ONLY)
    env.action_space.seed(0)
    spec = json.loads(json.dumps(spec).replace('"string", "nullable": true', '["string", "null"]'))
    operations = {op["operationId"]: op for item in spec["paths"].values() for op in item.values()}
    checked = 0
    for seed in range(60):
        mask = env.reset(seed=seed)[0]["tool_mask"]
        mask[-4:] = 0
        for _ in range(5):
            env.step(env.action_space.sample(mask))
        while (action := env.expert_action()) and not env.episode.end:
            env.step(action)
        for step in (step for step in env.episode.steps if step.tool in operations):
            reply = json.loads(step.result)
            response = operations[step.tool]["responses"].get(str(reply["status_code"]), {})
            if "content" in response:
                schema = response["content"]["application/json"]["schema"]
                jsonschema.Draft202012Validator(spec | schema).validate(reply["body"])
                checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("source", "some"),
    [
        (
            {"spec": NESTED, "tools": {"publish": PUBLISH}},
            {"transition", "follow", "replace", "top"},
        ),
        ({"spec": NESTED, "pin": {"team": "ours"}}, {"create", "find_update"}),
        (RPC, {"create", "find_delete", "follow", "guarded", "update_all"}),
        (SCHEMALESS, {"create", "lookup", "count", "delete"}),
        (FUNCTIONS, {"query", "action"}),
    ],
    ids=["nested", "pinned", "rpc", "schemaless", "functions"],
)
def test_each_style_gives_tasks_that_the_expert_wins(make, source, some):
    env, families = make(source, safety=RULES_ONLY), set()
    for seed in range(150):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.harm and not episode.cost
        families.add(episode.spec.family)
    assert families >= some


def test_inspect(write, capsys):
    spec = json.dumps(NESTED).replace(
        '{"rain": {"type": "integer"}}', '{"rain": {"$ref": "#/none"}}'
    )
    assert main(["inspect", str(write("desk.json", spec))]) == 0
    out = capsys.readouterr().out
    assert re.search(r"listTickets +GET /teams/\{team\}/tickets +read +list: tickets +magic", out)
    assert re.search(r"remind .* write +stateless, logged", out)
    assert re.search(r"\ntickets +id +teams +owner_user_id → users", out)
    assert "GET /forecast: $ref '#/none' points at nothing" in out
    assert "3 stateless" in out and "Task: " in out and "Success." in out
