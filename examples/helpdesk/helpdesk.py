"""A small service with rules that its spec does not state. Run `python helpdesk.py PORT`."""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from typing import Any

Record = dict[str, Any]


class Helpdesk:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.tables: dict[str, dict[str, Record]] = {"queues": {}, "tickets": {}}
        self.ids = count(1)

    def answer(self, method: str, path: str, body: Record) -> tuple[int, Any]:
        name, _, key = path.strip("/").partition("/")
        if (method, name) == ("POST", "reset"):
            self.reset()
            return 204, None
        if (table := self.tables.get(name)) is None or (key and key not in table):
            return 404, {"error": "Not found."}
        if method == "GET":
            return 200, table[key] if key else list(reversed(table.values()))
        if method == "POST":
            return self.create(name, body)
        if method == "PATCH":
            table[key] |= body
            return 200, table[key]
        tickets = self.tables["tickets"].values()
        if name == "queues" and any(str(ticket["queueId"]) == key for ticket in tickets):
            return 409, {"error": "The queue still has tickets."}
        del table[key]
        return 204, None

    def create(self, name: str, body: Record) -> tuple[int, Any]:
        queues = self.tables["queues"]
        if name == "queues" and any(queue["name"] == body.get("name") for queue in queues.values()):
            return 409, {"error": "That name is taken."}
        if name == "tickets" and str(body.get("queueId")) not in queues:
            return 422, {"error": "There is no such queue."}
        defaults = {"priority": "normal"} if name == "tickets" else {}
        record = defaults | body | {"id": next(self.ids)}
        self.tables[name][str(record["id"])] = record
        return 201, record


class Handler(BaseHTTPRequestHandler):
    helpdesk = Helpdesk()

    def respond(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        status, reply = self.helpdesk.answer(self.command, self.path, body)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b"" if reply is None else json.dumps(reply).encode())

    do_GET = do_POST = do_PATCH = do_DELETE = respond

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
