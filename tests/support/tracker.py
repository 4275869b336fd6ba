"""An issue tracker behind a URL, with the habits of real ones that can mislead a verifier.

Its list is paged and hides closed issues, and each write stamps the time. Its project counts the
open issues, and has a set and a link that differ at each read.
"""

import json
import random
import threading
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter

ISSUE_COUNT, PAGE_SIZE = 25, 10


def spec(has_state_filter=True):
    by_id, page = parameter("id", "path", INTEGER), parameter("page", schema=INTEGER)
    state = parameter("state", schema=TEXT | {"enum": ["open", "closed", "all"]})
    issue = obj(id=INTEGER, title=TEXT, state=TEXT, body=TEXT, comments=INTEGER, updated_at=TEXT)
    project = obj(id=INTEGER, name=TEXT, open_issues=INTEGER)
    edit = obj(title=TEXT, state=TEXT, body=TEXT, notify=TEXT, pin=TEXT | {"writeOnly": True})
    filters = [page, state] if has_state_filter else [page]
    return document(
        {
            "/projects": {"get": operation("listProjects", reply=array(project))},
            "/projects/{id}": {"get": operation("getProject", by_id, reply=project)},
            "/events": {"get": operation("listEvents", reply=array(obj(text=TEXT)))},
            "/admins": {"get": operation("listAdmins", reply=array(obj(id=INTEGER)))},
            "/issues": {
                "get": operation("listIssues", *filters, reply=array(issue)),
                "post": operation("createIssue", body=obj(title=TEXT, state=TEXT), reply=issue),
            },
            "/issues/{id}": {
                "get": operation("getIssue", by_id, reply=issue),
                "patch": operation("editIssue", by_id, body=edit, reply=issue),
                "delete": operation("deleteIssue", by_id),
            },
            "/issues/{id}/close": {"post": operation("closeIssue", by_id)},
            "/issues/{id}/comments": {"post": operation("comment", by_id, body=obj(text=TEXT))},
        }
    )


class Tracker(BaseHTTPRequestHandler):
    def answer(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        url, server = urlsplit(self.path), self.server
        server.seen.append((self.command, self.path))
        status, reply = 200, None
        if server.faults.get(url.path):
            status = server.faults[url.path].pop()
        elif url.path == "/admins":
            status = 403
        else:
            try:
                reply = self.route(url.path.split("/")[1:], dict(parse_qsl(url.query)), sent)
            except KeyError:
                status = 404
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def route(self, path, query, sent):
        issues, events = self.server.issues, self.server.events
        if self.command != "GET":
            events.append({"text": f"{self.command} {self.path}"})
        open_count = sum(issue["state"] == "open" for issue in issues.values())
        project = {"id": 1, "name": "web", "open_issues": open_count, "backlog": 3 * open_count}
        project |= {
            "units": random.sample("abcdefghijkl", 12),
            "avatar": f"/a?signed={random.random()}",
        }
        match self.command, path:
            case "POST", ["reset"]:
                issues.clear()
                for number in range(1, ISSUE_COUNT + 1):
                    self.add(
                        {"title": f"Bug {number}", "state": "open" if number != 5 else "closed"}
                    )
            case "GET", ["projects", *rest]:
                return project if rest else [project]
            case "GET", ["events"]:
                return events
            case "GET", ["issues"]:
                shown = [
                    i for i in issues.values() if query.get("state", "open") in (i["state"], "all")
                ]
                start = (int(query.get("page", 1)) - 1) * PAGE_SIZE
                return [{k: v for k, v in i.items() if k != "body"} for i in shown][start:][
                    :PAGE_SIZE
                ]
            case "POST", ["issues"]:
                return self.add(sent)
            case "GET", ["issues", number]:
                return issues[int(number)]
            case "DELETE", ["issues", number]:
                del issues[int(number)]
            case "PATCH", ["issues", number]:
                return self.edit(issues[int(number)], sent)
            case "POST", ["issues", number, "close"]:
                self.edit(issues[int(number)], {"state": "closed"})
            case "POST", ["issues", number, "comments"]:
                self.edit(issues[int(number)], {"comments": issues[int(number)]["comments"] + 1})
        return None

    def add(self, fields):
        number = max(self.server.issues, default=0) + 1
        issue = {"id": number, "state": "open", "body": "", "comments": 0, "closed_at": None}
        self.server.issues[number] = issue | {"title": "", "created": now()}
        return self.edit(self.server.issues[number], fields)

    def edit(self, issue, fields):
        issue |= {name: value for name, value in fields.items() if name in issue}
        issue |= {"updated_at": now(), "closed_at": now() if issue["state"] == "closed" else None}
        return issue

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass


def now():
    return datetime.now(UTC).isoformat()


@contextmanager
def running():
    """`faults` holds, by path, statuses to answer with first."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Tracker) as server:
        server.issues, server.events, server.seen, server.faults = {}, [], [], {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
