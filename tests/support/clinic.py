"""A small simulated API whose records refer to each other, and tasks on it."""

import json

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
)

TIME = {"type": "string", "format": "date-time"}
FIELDS = {
    "Pet": {
        "name": TEXT,
        "kilos": {"type": ["number", "string"]},
        "traits": array(TEXT) | {"uniqueItems": True},
        "meals": array(TEXT),
        "status": {"type": "string", "enum": ["new", "seen", "home"]},
        "vetId": INTEGER,
    },
    "Visit": {"petId": INTEGER, "reason": TEXT, "at": TIME, "minutes": INTEGER},
    "Vet": {"name": TEXT},
    "Note": {"text": TEXT},
}


def spec():
    paths = {}
    for noun, fields in FIELDS.items():
        outer = [parameter("petId", "path", INTEGER)] if noun == "Note" else []
        path = f"{'/pets/{petId}' if outer else ''}/{noun.lower()}s"
        one = [*outer, parameter(f"{noun.lower()}Id", "path", INTEGER)]
        body, reply = obj(**fields), ref(noun)
        paths[path] = {
            "get": operation(f"list{noun}s", *outer, reply=array(reply)),
            "post": operation(f"create{noun}", *outer, body=body, reply=reply, status="201"),
        }
        paths[f"{path}/{{{noun.lower()}Id}}"] = {
            "get": operation(f"get{noun}", *one, reply=reply),
            "patch": operation(f"update{noun}", *one, body=body, reply=reply),
            "delete": operation(f"delete{noun}", *one, status="204"),
        }
    schemas = {noun: obj("id", id=INTEGER, **fields) for noun, fields in FIELDS.items()}
    return document(paths, schemas, "3.1.0")


def step(tool, name=None, /, **arguments):
    return {"tool": tool, "arguments": arguments, **({"as": name} if name else {})}


def task_file(write, *tasks):
    rows = [{"instruction": "Do it.", "split": "train"} | task for task in tasks]
    return write("tasks.json", json.dumps(rows))


def create(env, noun, **fields):
    reply, _ = call(env, f"create{noun}", **fields)
    return reply["body"]["id"]


def verdict(env, answer=""):
    """Finishes, and gives the success and all the harm."""
    return call(env, "finish", answer=answer)[1].get("success"), env.episode.harm
