"""A small real server, with rules that its spec does not tell."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from tests.support.apis import BOOLEAN
from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter, ref


def _spec():
    depot = parameter("depot", "path", INTEGER)
    parcel, van = (depot, parameter("id", "path", INTEGER)), (depot, parameter("plate", "path"))
    stage = {"type": "string", "enum": ["held", "out", "done"]}
    new = obj(
        title=TEXT,
        weight=INTEGER,
        carrier=TEXT | {"description": "The van that takes it."},
        note=TEXT,
        callback_url=TEXT,
        notify=BOOLEAN,
    )

    def collection(name, scope, body, *selectors):
        return {
            "get": operation(f"list{name}s", *scope, *selectors, reply=array(ref(name))),
            "post": operation(f"add{name}", *scope, body=body, reply=ref(name), status="201"),
        }

    def item(name, at, body=None):
        edit = {"patch": operation(f"edit{name}", *at, body=body, reply=ref(name))} if body else {}
        return edit | {
            "get": operation(f"get{name}", *at, reply=ref(name)),
            "delete": operation(f"drop{name}", *at, status="204"),
        }

    paths = {
        "/depots": collection("Depot", (), obj("name", name=TEXT)),
        "/depots/{depot}": item("Depot", [depot], obj(name=TEXT, frozen=BOOLEAN, heated=BOOLEAN)),
        "/depots/{depot}/vans": collection("Van", [depot], obj("plate", plate=TEXT)),
        "/depots/{depot}/vans/{plate}": item("Van", van),
        "/depots/{depot}/parcels": collection(
            "Parcel", [depot], new, parameter("status", schema=stage), parameter("called")
        ),
        "/depots/{depot}/parcels/{id}": item(
            "Parcel", parcel, obj(title=TEXT, note=TEXT, status=stage)
        ),
        "/depots/{depot}/parcels/{id}/load": {
            "post": operation("load", *parcel, reply=ref("Parcel"))
        },
        "/depots/{depot}/webhooks": collection("Hook", [depot], obj("name", name=TEXT)),
    }
    schemas = {
        "Depot": obj(id=INTEGER, name=TEXT, frozen=BOOLEAN, heated=BOOLEAN, backlog=INTEGER),
        "Van": obj(plate=TEXT),
        "Hook": obj(id=INTEGER, name=TEXT),
        "Parcel": obj(
            id=INTEGER, title=TEXT, weight=INTEGER, carrier=TEXT, remark=TEXT, status=stage
        ),
    }
    return document(paths, schemas)


SPEC = _spec()


class Depots:
    """`requests` has every (method, path, body). Past `limit` of them, `on_limit` is called."""

    def __init__(self):
        self.requests, self.limit, self.on_limit = [], None, None
        self.reset()

    def reset(self):
        self._ids, self.depots = count(1), {}
        return 200, {}

    def answer(self, method, path, query, body):
        if path == "/reset":
            return self.reset()
        depot_id, table, key, action = re.fullmatch(
            r"/depots(?:/(\d+))?(?:/(\w+))?(?:/([^/]+))?(/load)?", path
        ).groups()
        if depot_id is None:
            return (
                self._add_depot(body)
                if method == "POST"
                else (200, [*map(_shown, self.depots.values())])
            )
        if (depot := self.depots.get(int(depot_id))) is None:
            return 404, {}
        if table is None:
            return self._depot(method, depot, body)
        if method != "GET" and depot["frozen"] and table == "parcels":
            return 423, {}
        if key is None:
            return getattr(self, f"_{method.lower()}_{table}")(depot, body or query)
        if (record := depot[table].get(key)) is None:
            return 404, {}
        if method == "DELETE":
            if table == "vans" and any(p.get("carrier") == key for p in depot["parcels"].values()):
                return 409, {}
            del depot[table][key]
            return 204, None
        if action and record["status"] != "held":
            return 409, {}
        if method == "PATCH":
            record |= {"remark": body.pop("note", "")} | body
        record |= {"status": "out"} if action else {}
        return 200, record

    def _add_depot(self, body):
        if any(depot["name"] == body["name"] for depot in self.depots.values()):
            return 422, {}
        depot = body | {"id": next(self._ids), "frozen": False, "heated": True}
        self.depots[depot["id"]] = depot | {"vans": {"spare": {"plate": "spare"}}, "parcels": {}}
        return 201, _shown(self.depots[depot["id"]])

    def _depot(self, method, depot, body):
        if method == "DELETE":
            return (409, {}) if depot["parcels"] else (204, self.depots.pop(depot["id"]) and None)
        depot.update(body or {})
        return 200, _shown(depot)

    def _get_vans(self, depot, _):
        return 200, [*depot["vans"].values()]

    def _get_webhooks(self, depot, _):
        return 200, []

    def _post_vans(self, depot, body):
        return (
            (409, {})
            if body["plate"] in depot["vans"]
            else (201, depot["vans"].setdefault(body["plate"], body))
        )

    def _get_parcels(self, depot, query):
        parcels = [
            p for p in depot["parcels"].values() if p["status"] == query.get("status", "held")
        ]
        return 200, [
            p for p in reversed(parcels) if p.get("title") == query.get("called", p.get("title"))
        ]

    def _post_parcels(self, depot, body):
        if "weight" not in body:
            return 422, {"message": "weight is missing"}
        if body.get("carrier", "spare") != "spare" and body["carrier"] not in depot["vans"]:
            return 422, {}
        parcel = {name: body[name] for name in ("title", "weight", "carrier") if name in body}
        parcel |= {"id": next(self._ids), "status": "held"} | (
            {"remark": body["note"]} if "note" in body else {}
        )
        return 201, depot["parcels"].setdefault(str(parcel["id"]), parcel)


def _shown(depot):
    backlog = sum(parcel["status"] == "held" for parcel in depot["parcels"].values())
    return {name: depot[name] for name in ("id", "name", "frozen", "heated")} | {"backlog": backlog}


@contextmanager
def serving():
    depots = Depots()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            url, text = (
                urlsplit(self.path),
                self.rfile.read(int(self.headers.get("Content-Length", 0))),
            )
            body = json.loads(text) if text else None
            depots.requests.append((self.command, url.path, body))
            if len(depots.requests) == depots.limit:
                depots.on_limit()
            status, reply = depots.answer(self.command, url.path, dict(parse_qsl(url.query)), body)
            data = b"" if reply is None else json.dumps(reply).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        do_GET = do_POST = do_PATCH = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        depots.url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield depots
        finally:
            server.shutdown()
