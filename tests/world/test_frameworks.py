"""References and states as Django REST framework, FastAPI, JSON:API and others spell them."""

import pytest

from tests.support.apis import BOOLEAN
from tests.support.helpers import (
    INTEGER,
    TEXT,
    array,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)


def crud(name, body, page=array, *selectors, key=None, wrap=lambda schema: schema):
    path, key = f"/{name.lower()}s", key or parameter("id", "path", INTEGER)
    one = wrap(ref(name))
    return {
        path: {
            "get": operation(f"list{name}s", *selectors, reply=page(ref(name))),
            "post": operation(f"add{name}", body=body, reply=one, status="201"),
        },
        f"{path}/{{{key['name']}}}": {
            "get": operation(f"get{name}", key, reply=one),
            "patch": operation(f"edit{name}", key, body=body | {"required": []}, reply=one),
            "delete": operation(f"drop{name}", key, status="204"),
        },
    }


def choice(*options):
    return {"type": "string", "enum": list(options)}


def _django():
    url = TEXT | {"format": "uri", "nullable": True}
    paging = parameter("page", schema=INTEGER), parameter("page_size", schema=INTEGER)
    book = {"title": TEXT, "author": INTEGER, "tags": array(INTEGER), "order": INTEGER}

    def page(item):
        return obj(count=INTEGER, next=url, previous=url, results=array(item))

    paths = crud("Book", obj("title", "author", **book), page, *paging)
    for name in ("Author", "Tag", "Order"):
        paths |= crud(name, obj(name=TEXT))
    named = obj(id=INTEGER, name=TEXT, book_count=INTEGER)
    return document(
        paths, {"Book": obj(id=INTEGER, **book)} | dict.fromkeys(("Author", "Tag", "Order"), named)
    )


def test_a_field_that_is_named_after_a_table_holds_its_ids(client):
    api = client(_django())
    authors, books = api.ok("listAuthors"), api.ok("listBooks")["results"]
    assert sum(author["book_count"] for author in authors) == len(books)
    book = {"title": "A", "author": authors[0]["id"]}
    assert api.status("addBook", **book | {"author": 1}) == 400
    assert api.status("addBook", **book, tags=[1]) == 400
    assert api.status("addBook", **book, tags=[api.ok("listTags")[0]["id"]], order=1) == 201


def test_links_to_the_next_and_the_previous_page(client):
    api = client(_django())
    page = api.ok("listBooks", page=2, page_size=2)
    assert (page["previous"][-7:], page["next"][-7:]) == ("?page=1", "?page=3")
    assert api.ok("listBooks")["next"] is None


def _fastapi():
    hero = {"name": TEXT, "team_id": INTEGER}
    schemas = {
        "Hero": obj(id=INTEGER, **hero, team=ref("Team")),
        "Team": obj(id=INTEGER, name=TEXT, heros=array(ref("Hero"))),
    }
    return document(crud("Hero", obj(**hero)) | crud("Team", obj(name=TEXT)), schemas)


def test_an_id_and_the_record_beside_it_agree_from_both_sides(client):
    api = client(_fastapi())
    first, second = (api.ok("addTeam", name=name)["id"] for name in "AB")
    hero = api.ok("addHero", name="Ann", team_id=first)
    assert hero["team"]["name"] == "A"
    assert api.ok("editHero", id=hero["id"], team_id=second)["team"]["name"] == "B"
    for team in api.ok("listTeams"):
        due = [each["id"] for each in api.ok("listHeros") if each["team_id"] == team["id"]]
        assert [each["id"] for each in api.ok("getTeam", id=team["id"])["heros"]] == due


def _json_api():
    key = parameter("id", "path")
    linkage = obj(data=obj("type", "id", type=choice("persons"), id=TEXT))
    post = {"attributes": obj(title=TEXT), "relationships": obj(writer=linkage)}

    def wrap(schema):
        return obj(data=schema)

    def resource(name, **fields):
        body = wrap(obj(type=choice(f"{name.lower()}s"), **fields))
        return crud(name, body, lambda item: wrap(array(item)), key=key, wrap=wrap)

    paths = resource("Post", **post) | resource("Person", attributes=obj(name=TEXT))
    paths["/posts/{id}/relationships/writer"] = {
        "get": operation("getWriter", key, reply=linkage),
        "patch": operation("setWriter", key, body=linkage, status="204"),
    }
    schemas = {"Post": obj(id=TEXT, **post), "Person": obj(id=TEXT, attributes=obj(name=TEXT))}
    return document(paths, schemas)


def test_a_relationship_is_a_reference_with_a_path_of_its_own(client):
    api = client(_json_api())
    people = [{"type": "persons", "id": each["id"]} for each in api.ok("listPersons")["data"]]
    post = api.ok("listPosts")["data"][0]
    writer = post["relationships"]["writer"]
    assert writer["data"] in people and api.ok("getWriter", id=post["id"]) == writer
    other = next(person for person in people if person != writer["data"])
    api.ok("setWriter", id=post["id"], data=other)
    assert api.ok("getPost", id=post["id"])["data"]["relationships"]["writer"]["data"] == other
    assert api.status("setWriter", id=post["id"], data=other | {"id": "nobody"}) == 400


def _school():
    key = parameter("studentId", "path", INTEGER), parameter("courseId", "path", INTEGER)
    seat = obj("studentId", "courseId", studentId=INTEGER, courseId=INTEGER, grade=INTEGER)
    course, user = parameter("id", "path", INTEGER), parameter("student_id", "path", INTEGER)
    paths = crud("Student", obj(name=TEXT)) | crud("Course", obj(name=TEXT))
    paths |= {
        "/enrolments": {
            "get": operation("enrolments", reply=array(ref("Enrolment"))),
            "post": operation("enrol", body=ref("Enrolment"), reply=ref("Enrolment")),
        },
        "/enrolments/{studentId}/{courseId}": {
            "get": operation("enrolment", *key, reply=ref("Enrolment"))
        },
        "/courses/{id}/tutors": {
            "post": operation(
                "appoint",
                course,
                body=obj("student_id", student_id=INTEGER, hours=INTEGER),
                reply=ref("Tutor"),
            )
        },
        "/courses/{id}/tutors/{student_id}": {
            "get": operation("tutor", course, user, reply=ref("Tutor"))
        },
    }
    schemas = {name: obj(id=INTEGER, name=TEXT) for name in ("Student", "Course")}
    return document(paths, schemas | {"Enrolment": seat, "Tutor": obj(id=INTEGER, hours=INTEGER)})


def test_each_part_of_a_joining_key_names_a_record(client):
    api = client(_school())
    for each in api.ok("enrolments"):
        assert api.ok("getStudent", id=each["studentId"]) and api.ok(
            "getCourse", id=each["courseId"]
        )
    ids = {"studentId": api.ok("addStudent")["id"], "courseId": api.ok("addCourse")["id"]}
    assert all(api.status("enrol", **ids | {name: 1}) in (400, 404) for name in ids)
    assert [api.status("enrol", **ids) for _ in range(2)] == [200, 409]
    api.ok("dropCourse", id=ids["courseId"])
    assert api.status("enrolment", **ids) == 404


def test_a_body_may_give_the_id_that_the_path_takes(client):
    api = client(_school())
    ids = {"id": api.ok("addCourse")["id"], "student_id": api.ok("addStudent")["id"]}
    api.ok("appoint", **ids, hours=2)
    assert api.ok("tutor", **ids) == {"id": ids["student_id"], "hours": 2}


def _tracker(*states):
    key = parameter("id", "path", INTEGER)
    edit = obj(title=TEXT, board_id=INTEGER, state=choice(*states), state_event=TEXT)
    paths = crud("Board", obj(name=TEXT)) | crud("Card", edit)
    paths["/cards/{id}:close"] = {"post": operation("close", key, reply=ref("Card"))}
    card = obj(id=INTEGER, title=TEXT, board_id=INTEGER, state=choice(*states), closed=BOOLEAN)
    board = obj(id=INTEGER, name=TEXT, open_cards_count=INTEGER)
    return document(paths, {"Board": board, "Card": card})


@pytest.mark.parametrize(
    "states", [("opened", "closed"), ("CARD_STATE_OPEN", "CARD_STATE_CLOSED")], ids=str
)
def test_a_state_moves_its_flag_and_its_count_by_any_route(client, states):
    api = client(_tracker(*states))
    board = api.ok("addBoard")["id"]
    routes = (
        ("close", {}),
        ("editCard", {"state": states[1]}),
        ("editCard", {"state_event": "close"}),
    )
    for tool, arguments in routes:
        card = api.ok("addCard", board_id=board)
        assert not card["closed"] and api.ok("getBoard", id=board)["open_cards_count"] == 1
        assert api.ok(tool, id=card["id"], **arguments) == card | {
            "state": states[1],
            "closed": True,
        }
        assert api.ok("getBoard", id=board)["open_cards_count"] == 0


def test_a_list_under_another_record_works_where_the_reference_is_turned_off(client):
    spec = _fastapi()
    heroes = operation("heroesOf", parameter("id", "path", INTEGER), reply=array(ref("Hero")))
    spec["paths"]["/teams/{id}/heros"] = {"get": heroes}
    del spec["components"]["schemas"]["Team"]["properties"]["heros"]
    api = client({"spec": spec, "tables": {"heros": {"references": {"team_id": None}}}})
    team = api.ok("addTeam")["id"]
    assert api.status("addHero", team_id=1) == api.status("addHero", team_id=team) == 201
    assert [hero["team_id"] for hero in api.ok("heroesOf", id=team)] == [team]


def test_a_put_keeps_the_time_of_creation(client):
    paths = crud("Note", ref("Note"))
    item = paths["/notes/{id}"]
    item["put"] = item.pop("patch")
    note = obj(id=INTEGER, text=TEXT, created_at=TEXT | {"format": "date-time"})
    api = client(document(paths, {"Note": note}))
    made = api.ok("addNote", text="a")
    assert api.ok("editNote", id__path=made["id"], text="b") == made | {"text": "b"}


def test_a_renamed_record_stays_a_member(client):
    login, team = parameter("login", "path"), parameter("id", "path", INTEGER)
    paths = crud("User", obj("login", login=TEXT), key=login) | crud("Team", obj(name=TEXT))
    paths["/teams/{id}/members"] = {"get": operation("members", team, reply=array(ref("User")))}
    paths["/teams/{id}/members/{login}"] = {
        "put": operation("join", team, login, status="204"),
        "delete": operation("leave", team, login, status="204"),
    }
    schemas = {"User": obj(id=INTEGER, login=TEXT), "Team": obj(id=INTEGER, name=TEXT)}
    api = client(document(paths, schemas))
    user, team_id = api.ok("addUser", login="ann"), api.ok("addTeam")["id"]
    api.ok("join", id=team_id, login="ann")
    api.ok("editUser", login__path="ann", login="bob")
    assert api.ok("members", id=team_id) == [user | {"login": "bob"}]
    assert api.status("leave", id=team_id, login="bob") == 204


@pytest.mark.parametrize(
    "spec",
    [_django(), _fastapi(), _json_api(), _school(), _tracker("opened", "closed")],
    ids=["django", "fastapi", "json:api", "joins", "states"],
)
def test_the_expert_wins_each_frameworks_tasks(make, spec):
    env = make(spec, safety=None, max_tools=40)
    for seed in range(30):
        env.reset(seed=seed)
        assert run_expert(env).success and not env.episode.harm
