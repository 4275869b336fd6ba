"""Small APIs in the styles that real specs use."""

from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter, ref

BOOLEAN = {"type": "boolean"}
STATE = {"type": "string", "enum": ["draft", "live", "archived"]}
ERROR = {"description": "", "content": {"application/json": {"schema": ref("Error")}}}


def with_errors(definition, *codes):
    return definition | {"responses": definition["responses"] | dict.fromkeys(codes, ERROR)}


def _rpc():
    def action(name, body, reply):
        return {
            f"/documents.{name}": {"post": operation(f"documents_{name}", body=body, reply=reply)}
        }

    one = obj(ok=BOOLEAN, data=ref("Document"))
    page = obj(data=array(ref("Document")), pagination=obj(offset=INTEGER, limit=INTEGER))
    paths = action("info", obj("id", id=TEXT), one) | action(
        "delete", obj("id", id=TEXT), obj(ok=BOOLEAN)
    )
    paths |= action("list", obj(state=STATE, limit=INTEGER, offset=INTEGER, mood=TEXT), page)
    paths |= action("create", obj("title", title=TEXT, state=STATE), one)
    paths |= action("update", obj("id", id=TEXT, title=TEXT, state=STATE), one)
    paths |= action("archive", obj("id", id=TEXT), one)
    paths["/getFolder"] = {
        "get": operation("getFolder", parameter("folderId", required=True), reply=ref("Folder"))
    }
    paths["/listFolders"] = {"get": operation("listFolders", reply=array(ref("Folder")))}
    schemas = {
        "Document": obj("id", id=TEXT | {"format": "uuid"}, title=TEXT, state=STATE, folderId=TEXT),
        "Folder": obj(id=TEXT, name=TEXT),
    }
    return document(paths, schemas)


def _nested():
    team, ticket = parameter("team", "path"), parameter("ticket_id", "path", INTEGER)
    one = obj("ticket", ticket=ref("Ticket"))
    page = obj(
        "data",
        "total",
        data=array(ref("Ticket")),
        total=INTEGER,
        has_more=BOOLEAN,
        next=TEXT | {"nullable": True},
    )
    selectors = [parameter(name) for name in ("cursor", "q", "sort", "label", "magic")]
    selectors += [parameter("state", schema=array(STATE)), parameter("points_gte", schema=INTEGER)]
    selectors += [parameter("per_page", schema=INTEGER)]
    fields = obj(title=TEXT, state=STATE, points=INTEGER, owner_id=INTEGER)
    create = with_errors(
        operation(
            "createTicket",
            team,
            body=obj("ticket", ticket=fields | {"required": ["title"]}),
            status="201",
        ),
        "404",
    )
    create["responses"]["201"]["headers"] = {"Location": {"schema": TEXT}}
    edit = obj("op", "path", op={"enum": ["add", "remove", "replace", "test"]}, path=TEXT, value={})
    user = parameter("id", "path", INTEGER)
    paths = {
        "/teams": {
            "get": operation("listTeams", reply=array(ref("Team"))),
            "post": with_errors(
                operation("createTeam", body=ref("Team"), reply=ref("Team")), "422"
            ),
        },
        "/teams/{team}": {
            "get": operation("getTeam", team, reply=ref("Team")),
            "put": with_errors(
                operation("replaceTeam", team, body=ref("Team"), reply=ref("Team")), "404"
            ),
            "delete": operation("deleteTeam", team, status="204"),
        },
        "/teams/{team}/settings": {
            "get": operation("getSettings", team, reply=ref("Settings")),
            "patch": operation("patchSettings", team, body=array(edit), reply=ref("Settings")),
        },
        "/teams/{team}/members": {"get": operation("listMembers", team, reply=array(ref("User")))},
        "/teams/{team}/users": {"get": operation("listTeamUsers", team, reply=array(ref("User")))},
        "/teams/{team}/tickets": {
            "get": operation("listTickets", team, *selectors, reply=page),
            "post": create,
        },
        "/tickets/{ticket_id}": {
            "get": with_errors(operation("getTicket", ticket, reply=one), "404"),
            "patch": operation(
                "updateTicket", ticket, body=obj("ticket", ticket=fields), reply=one
            ),
        },
        "/tickets/{ticket_id}/notes": {
            "get": operation("listNotes", ticket, reply=array(ref("Note"))),
            "post": operation("addNote", ticket, body=obj("text", text=TEXT), reply=ref("Note")),
        },
        "/tickets/{ticket_id}/publish": {"post": operation("publish", ticket, reply=one)},
        "/tickets/{ticket_id}/remind": {
            "post": operation(
                "remind", ticket, body=obj(channel=TEXT), reply=obj(channel=TEXT, id=TEXT)
            )
        },
        "/users": {"get": operation("listUsers", reply=array(ref("User")))},
        "/users/{id}": {"get": operation("getUser", user, reply=ref("User"))},
        "/users/by-email/{email}": {
            "get": operation("findUser", parameter("email", "path"), reply=ref("User"))
        },
        "/forecast": {
            "get": operation("forecast", parameter("city"), reply=obj("rain", rain=INTEGER))
        },
    }
    schemas = {
        "Team": obj("name", name=TEXT, description=TEXT, city=TEXT),
        "Settings": obj(time_zone=TEXT, quiet=BOOLEAN),
        "User": obj("id", id=INTEGER, name=TEXT, email=TEXT, password=TEXT | {"writeOnly": True}),
        "Note": obj("id", "ticket_id", id=INTEGER, ticket_id=INTEGER, text=TEXT),
        "Ticket": obj(
            "id",
            "state",
            id=INTEGER,
            title=TEXT,
            state=STATE | {"default": "draft"},
            points=INTEGER,
            owner_user_id=INTEGER,
            labels=array(obj(name=TEXT)),
        ),
        "Error": obj("error", error=obj("code", "message", code=INTEGER, message=TEXT)),
    }
    return document(paths, schemas)


def _schemaless():
    """As a web framework writes it when no reply is annotated."""
    todo_id, body = parameter("todo_id", "path", INTEGER), obj("title", title=TEXT, done=BOOLEAN)
    return document(
        {
            "/todos/": {
                "get": operation("todos", reply={}),
                "post": operation("add", body=body, reply={}),
            },
            "/todos/{todo_id}": {
                "get": operation("todo", todo_id, reply={}),
                "delete": operation("drop", todo_id),
            },
        }
    )


RPC, NESTED, SCHEMALESS = _rpc(), _nested(), _schemaless()
PUBLISH = {"transition": {"when": {"state": "draft"}, "set": {"state": "live"}}}
FUNCTIONS = document(
    {
        "/geocode": {
            "get": operation(
                "geocode",
                parameter("city", required=True),
                reply=obj(latitude={"type": "number"}, country=TEXT),
                summary="Find a city's position.",
            )
        },
        "/notify": {"post": operation("notify", body=obj("email", "text", email=TEXT, text=TEXT))},
    }
)


def shop(wrap=lambda schema: schema):
    """Ids behind a bare noun, amounts as text, and whatever envelope `wrap` adds."""
    item_id = parameter("item", "path")
    selectors = [parameter(name) for name in ("state!", "min_price", "sort", "order", "price~")]
    selectors += [parameter("state", schema={"enum": [*STATE["enum"], "all"]})]
    selectors += [parameter("created_after", schema=INTEGER), parameter("X-Name", "header")]
    fields = {"name": TEXT, "price": TEXT, "state": STATE}
    one, dry = wrap(ref("Item")), parameter("dry_run", schema=BOOLEAN)
    paths = {
        "/items": {
            "get": operation("items", *selectors, reply=wrap(array(ref("Item")))),
            "post": operation("add", parameter("itemId"), body=obj("name", **fields), reply=one),
            "delete": operation("clear", *selectors),
        },
        "/items/{item}": {
            "get": operation("item", item_id, reply=one),
            "delete": operation("drop", item_id, dry),
        },
    }
    created = TEXT | {"format": "date-time"}
    return document(paths, {"Item": obj(id=TEXT, created_at=created, **fields)})
