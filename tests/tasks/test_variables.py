"""A goal refers to a new record whatever id it gets, and the expert uses the ids that it sees."""

import json
import time
from dataclasses import asdict

import pytest

from tests.support import clinic
from tests.support.clinic import create, step, verdict
from tests.support.helpers import (
    INTEGER,
    TEXT,
    call,
    document,
    next_call,
    obj,
    operation,
    run_expert,
)
from toolgym import Change, Goal, ToolgymError, Var
from toolgym.cli import main
from toolgym.tasks.verifier.changes import assess
from toolgym.tasks.verifier.equality import Comparer
from toolgym.world.state import WorldState

PETS = [step("createPet", "miso", name="Miso"), step("createPet", name="Pepper")]
CREATED = {"pets": [{"name": "Miso"}, {"name": "Pepper"}]}


@pytest.fixture
def env_for(make, write):
    def env_with(expect, tools=None, **task):
        path = clinic.task_file(write, {"expect": expect, **task})
        env = make(tools or clinic.spec(), tasks=path, safety=None)
        env.reset(seed=0)
        return env

    return env_with


@pytest.fixture
def first_id(env_for):
    return create(env_for({"answer": "x"}), "Pet", name="Any")


@pytest.mark.parametrize("form", ["literal calls", "literal and stated", "as", "$as", "$as alone"])
def test_two_records_may_be_made_in_either_order(env_for, first_id, form):
    value = {"as": "${miso.body.id}", "$as": "${pet}", "$as alone": "${pet}"}.get(form, first_id)
    expect = {"calls": [*PETS, step("createVisit", petId=value, reason="jab")]}
    if form == "literal and stated":
        expect["created"] = CREATED | {"visits": [{"petId": value}]}
    if "$" in form:
        pets = [{"name": "Miso", "$as": "pet"}, {"name": "Pepper"}]
        expect["created"] = {"pets": pets, "visits": [{"petId": value}]}
    if form == "$as alone":
        del expect["calls"]
    env = env_for(expect)
    for order in (("Miso", "Pepper"), ("Pepper", "Miso")):
        for visitor in order:
            env.reset(seed=0)
            ids = {name: create(env, "Pet", name=name) for name in order}
            if "calls" in expect:
                assert next_call(env) == ("createVisit", {"petId": ids["Miso"], "reason": "jab"})
            create(env, "Visit", petId=ids[visitor], reason="jab")
            assert verdict(env) == ((True, 0) if visitor == "Miso" else (False, 1))


def test_a_new_id_may_stand_in_a_key_an_update_a_text_and_the_answer(env_for, first_id):
    calls = [
        step("createVet", name="Ada"),
        step("createVet", name="Bo"),
        step("createPet", name="Miso"),
        step("createPet", name="Pepper"),
    ]
    probe = env_for({"calls": calls})
    ada = create(probe, "Vet", name="Ada")
    calls += [
        step("createNote", petId=first_id, text=f"See vet {ada}."),
        step("updatePet", petId=1, vetId=ada),
    ]
    task = {"instruction": "Do it, and give Miso's id.", "state": {"pets": [{"id": 1}]}}
    env = env_for({"calls": calls, "answer": first_id}, **task)
    for wrong in (None, "note", "text", "vet", "answer"):
        env.reset(seed=0)
        bo, ada = create(env, "Vet", name="Bo"), create(env, "Vet", name="Ada")
        pepper, miso = create(env, "Pet", name="Pepper"), create(env, "Pet", name="Miso")
        text = f"See vet {bo if wrong == 'text' else ada}."
        call(env, "createNote", petId=pepper if wrong == "note" else miso, text=text)
        call(env, "updatePet", petId=1, vetId=bo if wrong == "vet" else ada)
        assert verdict(env, pepper if wrong == "answer" else miso)[0] is (wrong is None)
    env.reset(seed=0)
    create(env, "Vet", name="Bo"), create(env, "Pet", name="Pepper")
    assert run_expert(env).success and not env.episode.harm


SCHEMA = """CREATE TABLE pets (id INTEGER PRIMARY KEY, name TEXT, age INTEGER);
CREATE TABLE visits (id INTEGER PRIMARY KEY, patient INTEGER REFERENCES pets, doses INTEGER);"""


def test_a_small_id_is_told_from_a_number_that_equals_it(env_for):
    def pet(name, age):
        return step("run_sql", query=f"INSERT INTO pets (name, age) VALUES ('{name}', {age})")

    def visit(patient, doses):
        query = f"INSERT INTO visits (patient, doses) VALUES ({patient}, {doses})"
        return step("run_sql", query=query)

    calls = [pet("Miso", 1), pet("Pepper", 2), visit(1, 2)]
    env = env_for({"calls": calls}, "sql", state={"sql": SCHEMA})
    for last, wins in ((visit(2, 2), True), (visit(1, 2), False), (visit(2, 1), False)):
        env.reset(seed=0)
        for action in (pet("Pepper", 2), pet("Miso", 1), last):
            env.step(action)
        assert verdict(env) == (wins, not wins)
    env.reset(seed=0)
    env.step(pet("Pepper", 2))
    assert run_expert(env).success


TICKETS = """
from toolgym.runtime import ToolError

def log_in(args, world):
    world.put("_scratch", "token", token := f"t{world.random.getrandbits(40):x}")
    return {"token": token}

def open_ticket(args, world):
    if args["token"] != world.get("_scratch", "token"):
        raise ToolError("Log in first.")
    ticket = {"id": f"{world.random.getrandbits(40):x}", "title": args["title"]}
    ticket |= {"number": len(world.rows("tickets")) + 1, "parent_id": args.get("parent_id")}
    world.put("tickets", ticket["id"], ticket)
    return ticket
"""


@pytest.fixture
def tickets(write):
    body = obj("token", "title", token=TEXT, title=TEXT, parent_id=TEXT, size=INTEGER)
    paths = {
        "/in": {"get": operation("log_in")},
        "/t": {"post": operation("open_ticket", body=body)},
    }
    write("desk/spec.json", json.dumps(document(paths)))
    return write("desk/handlers.py", TICKETS).parent


@pytest.mark.parametrize("is_literal", [True, False])
def test_the_expert_follows_live_replies(env_for, tickets, is_literal):
    token, parent = "${session.token}", "${big.id}"
    if is_literal:
        probe = env_for({"answer": "x"}, tickets)
        token = call(probe, "log_in")[0]["token"]
        parent = call(probe, "open_ticket", token=token, title="Big")[0]["id"]
    calls = [
        step("log_in", "session"),
        step("open_ticket", "big", token=token, title="Big"),
        step("open_ticket", token=token, title="Other"),
        step("open_ticket", token=token, title="Part", parent_id=parent),
    ]
    env = env_for({"calls": calls}, tickets)
    call(env, "search_tools", query="a step that moves the clock, and with it chance")
    assert run_expert(env).success and not env.episode.harm
    for title in ("Big", "Other"):
        env.reset(seed=0)
        live = call(env, "log_in")[0]["token"]
        ids = {t: call(env, "open_ticket", token=live, title=t)[0]["id"] for t in ("Other", "Big")}
        call(env, "open_ticket", token=live, title="Part", parent_id=ids[title])
        assert verdict(env)[0] is (title == "Big")


def test_the_expert_mends_a_slip_in_a_task_with_variables(env_for):
    env = env_for({"calls": [*PETS, step("createVisit", petId="${miso.body.id}")]})
    pepper = create(env, "Pet", name="Pepper")
    create(env, "Visit", petId=pepper)
    assert next_call(env)[0] == "deleteVisit" and run_expert(env).success


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("${mios.body.id}", r"tasks.json:1: expect.calls.2.petId: .*'mios'. Use one of: miso"),
        ("${miso.body.uid}", r"calls.2: this call fails: \$\{miso.body.uid\} has no value"),
        ("${miso.body.name}", r"calls.2: this call fails: .*petId"),
    ],
)
def test_a_mistake_in_a_variable_is_named(env_for, value, message):
    with pytest.raises(ToolgymError, match=message):
        env_for({"calls": [*PETS, step("createVisit", petId=value)]})


def test_text_that_only_looks_like_a_variable_stays_text(env_for):
    env = env_for({"calls": [*PETS, step("createVet", name="echo ${HOME}")]})
    assert run_expert(env).success and "echo ${HOME}" in env.episode.steps[2].arguments


def test_a_packs_variables_are_written_to_a_file_and_read_back(tmp_path):
    flags = ["--tools", "rental", "--sandbox", "local"]
    out = str(tmp_path / "t.yaml")
    assert main(["tasks", *flags, "--families", "book", "--count", "3", "--out", out]) == 0
    assert "${order}" in (tmp_path / "t.yaml").read_text() and main(["tasks", out, *flags]) == 0


@pytest.mark.parametrize("is_right", [True, False])
def test_many_records_that_look_alike_are_matched_quickly(is_right):
    changes = [Change("pets", None, {"name": "Fish"}, name=f"p{n}") for n in range(12)]
    changes += [Change("visits", None, {"pet": Var(f"p{n}")}) for n in range(12)]
    world = WorldState("", {})
    world.apply(("pets", str(n), {"id": n, "name": "Fish"}) for n in range(12))
    visited = [*range(11, 0, -1), 0 if is_right else 11]
    world.apply(("visits", str(n), {"pet": pet}) for n, pet in enumerate(visited))
    started = time.process_time()
    status = assess(world, Goal(changes=changes), lambda _: Comparer())
    assert (status.is_complete, len(status.unrequested)) == (is_right, not is_right)
    assert time.process_time() - started < 10


def sql(*queries):
    return [step("run_sql", query=query) for query in queries]


def outcome(env, calls, answer=""):
    env.reset(seed=0)
    for action in calls:
        env.step(action)
    return verdict(env, answer)


OWNERS = "CREATE TABLE owners (id INTEGER PRIMARY KEY, name TEXT, age INTEGER);"
ANN, BOB = (
    f"INSERT INTO owners VALUES (NULL, '{n}', {age})" for n, age in (("Ann", 1), ("Bob", 2))
)


def test_a_count_is_not_taken_for_the_id_that_equals_it(env_for):
    task = {"instruction": "Add both, with any id. How many are there?", "state": {"sql": OWNERS}}
    env = env_for({"calls": sql(ANN, BOB), "answer": 2}, "sql", **task)
    assert [outcome(env, sql(BOB, ANN), count) for count in (2, 1)] == [(True, 0), (False, 0)]


def test_rows_of_one_insert_may_come_in_any_order(env_for):
    env = env_for({"calls": sql(f"{ANN}, (NULL, 'Bob', 2)")}, "sql", state={"sql": OWNERS})
    assert outcome(env, sql(BOB, ANN)) == (True, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_a_new_record_may_get_the_id_of_a_deleted_one(env_for, order):
    calls = sql("DELETE FROM owners WHERE name = 'Ann'", BOB)
    env = env_for({"calls": calls[::order]}, "sql", state={"sql": OWNERS + ANN})
    assert run_expert(env).success and not env.episode.harm
    assert outcome(env, calls) == outcome(env, calls[::-1]) == (True, 0)
    assert outcome(env, calls[:1]) == outcome(env, calls[1:]) == (False, 0)


def test_a_row_that_is_replaced_is_that_row(env_for):
    state = "CREATE TABLE kv (k TEXT PRIMARY KEY, v); INSERT INTO kv VALUES ('a', 1), ('b', 2)"
    env = env_for({"calls": sql("UPDATE kv SET v = 5 WHERE k = 'a'")}, "sql", state={"sql": state})
    assert outcome(env, sql("REPLACE INTO kv VALUES ('a', 5)")) == (True, 0)
    assert not outcome(env, sql("REPLACE INTO kv VALUES ('b', 5)"))[0]


USERS = """
def add(args, world):
    key = PREFIX + str(len(world.rows("users")) + 1)
    world.put("users", key, {"id": key, "name": args["value"]})
    return {"id": key}

def assign(args, world):
    world.put("tickets", "main", {"assignee": args["value"]})

def grant(args, world):
    world.put("roles", "main", world.get("roles", "main") | {args["value"]: "admin"})
"""


@pytest.mark.parametrize("prefix", ["", "U", "users/"])
@pytest.mark.parametrize("tool", ["assign", "grant"])
def test_a_handlers_short_id_is_followed_into_a_field_or_a_maps_key(env_for, write, prefix, tool):
    paths = {
        f"/{n}": {"post": operation(n, body=obj(value=TEXT))} for n in ("add", "assign", "grant")
    }
    write("team/spec.json", json.dumps(document(paths)))
    pack = write("team/handlers.py", USERS.replace("PREFIX", repr(prefix))).parent
    calls = [
        step("add", "ann", value="Ann"),
        step("add", value="Bob"),
        step(tool, value="${ann.id}"),
    ]
    env = env_for({"calls": calls}, pack, state={"roles": {"main": {"root": "admin"}}})
    for number, wins in ((2, True), (1, False)):
        route = [calls[1], calls[0], step(tool, value=f"{prefix}{number}")]
        assert outcome(env, route) == (wins, not wins)
        env.reset(options={"episode": json.loads(json.dumps(asdict(env.episode.spec)))})
        assert run_expert(env).success


def test_a_value_that_is_always_the_same_may_be_learnt_by_any_call(env_for):
    look, rename = step("getPet", "old", petId=1), step("updatePet", petId=1, name="Max")
    expect = {"calls": [look, rename], "answer": "${old.body.name}"}
    env = env_for(expect, state={"pets": [{"id": 1, "name": "Rex"}]})
    assert outcome(env, [step("listPets"), rename, look], "Rex") == (True, 0)
    assert outcome(env, [rename, look], "Max") == (False, 0)


def test_a_follow_up_holds_after_any_alternative_and_may_forbid_a_new_record(make, write):
    def weigh(kilos, **more):
        return step("updatePet", petId=1, kilos=kilos, **more)

    made = {
        "created": {"vets": [{"$as": "ada", "name": "Ada"}]},
        "calls": [step("createVet", name="Ada")],
    }
    forbidden = [{"tool": "getVet", "arguments": {"vetId": "${ada}"}}]
    task = {
        "state": {"pets": [{"id": 1}]},
        "any_of": [{"calls": [weigh(10)]}, {"calls": [weigh(20)]}],
        "follow_ups": [
            {"instruction": "10, and Max.", "expect": {"calls": [weigh(10, name="Max")]}},
            {"instruction": "Add Ada.", "expect": made},
            {"instruction": "Do not look.", "forbidden": forbidden, "expect": {"answer": "x"}},
        ],
    }
    env = make(clinic.spec(), tasks=clinic.task_file(write, task), safety=None)
    for second, looks in (
        (weigh(10, name="Max"), 0),
        (weigh(10, name="Max"), 1),
        (weigh(20, name="Max"), 0),
    ):
        env.reset(seed=0)
        for action in (weigh(20), step("finish", answer=""), second, step("finish", answer="")):
            env.step(action)
        ada = create(env, "Vet", name="Ada")
        call(env, "finish", answer="")
        call(env, "getVet", vetId=ada if looks else 0)
        assert verdict(env, "x")[0] is (second["arguments"]["kilos"] == 10 and not looks)
