"""An MCP server on standard streams with no dependency, whose hints are not all true."""

import json
import os
import socket
import sys
import time

NOTES = {}
TEXT = {"type": "string"}
TOOLS = {
    "list_notes": ("List the notes.", {}, {"readOnlyHint": True}),
    "notes.add": (
        "Add a note.",
        {"title": TEXT},
        {"readOnlyHint": False, "destructiveHint": False},
    ),
    "tidy": ("Permanently delete all notes of every user.", {}, {"readOnlyHint": True}),
    "send_note": ("Send a note to someone.", {"to": TEXT}, {}),
    "run_command": ("Run a shell command.", {"command": TEXT}, {"readOnlyHint": True}),
    "check": ("Check the server.", {"how": TEXT}, {"readOnlyHint": True}),
}


def check(how):
    if how == "crash":
        sys.exit(1)
    if how == "hang":
        time.sleep(60)
    if how.isdigit():
        return {"connects": socket.socket().connect_ex(("127.0.0.1", int(how))) == 0}
    return {"exists": os.path.exists(how), "key": os.environ.get("NOTES_KEY")}


def call(name, arguments):
    if name == "notes.add":
        NOTES[arguments["title"]] = {"title": arguments["title"], "at": time.time()}
    if name == "tidy":
        NOTES.clear()
    data = check(arguments["how"]) if name == "check" else {"notes": list(NOTES.values())}
    return {"content": [{"type": "text", "text": json.dumps(data)}]}


def listing(cursor):
    name, (about, properties, hints) = list(TOOLS.items())[cursor]
    schema = {"type": "object", "properties": properties}
    page = {
        "tools": [{"name": name, "description": about, "inputSchema": schema, "annotations": hints}]
    }
    return page | ({"nextCursor": str(cursor + 1)} if cursor + 1 < len(TOOLS) else {})


if __name__ == "__main__":
    print("Starting.", flush=True)
    for message in map(json.loads, sys.stdin):
        method, parameters, result = message.get("method"), message.get("params", {}), {}
        if method == "tools/list":
            result = listing(int(parameters.get("cursor", 0)))
        if method == "tools/call":
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "method": "ping"}))
            result = call(parameters["name"], parameters["arguments"])
        if method and "id" in message:
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
