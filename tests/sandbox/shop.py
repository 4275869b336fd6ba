"""A shop's API, whose fields and actions are easy to mistake for bookkeeping or for proof."""

from datetime import UTC, date, datetime, timedelta

from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter

BOOLEAN = {"type": "boolean"}
COUNTER = INTEGER | {"readOnly": True}
BY_ID = parameter("id", "path", INTEGER)
WRITABLE = {"name": TEXT, "status": TEXT, "stock": INTEGER, "num_seats": INTEGER}
WRITABLE |= {"version": TEXT, "expires_on": TEXT, "etag": TEXT, "updated_at": TEXT}
ITEM = obj(id=COUNTER, edits=COUNTER, seq=COUNTER, _v=COUNTER, credit=COUNTER, **WRITABLE)
ACTIONS = {
    "close": None,
    "archive": None,
    "remind": None,
    "approve": None,
    "reject": None,
    "renew": obj(days=INTEGER),
    "lease": obj(days=INTEGER),
    "adjust": obj(by=INTEGER),
    "topup": obj(amount=INTEGER),
    "refund": obj(amount=INTEGER),
    "comment": obj(text=TEXT),
    "vote": obj(choice=TEXT),
}


def spec(*filters, log=None):
    """`filters` are the parameters of the list of items, and `log` names a read-only table."""
    edit = obj(**WRITABLE, pin=TEXT | {"writeOnly": True})
    purge = parameter("permanent", schema=BOOLEAN)
    bulk = obj(ids=array(INTEGER), action=TEXT)
    paths = {
        "/stores": {"get": operation("listStores", reply=array(obj(id=INTEGER, units=INTEGER)))},
        "/stores/{id}": {"get": operation("getStore", BY_ID, reply=obj(id=INTEGER, units=INTEGER))},
        "/items": {
            "get": operation("listItems", *filters, reply=array(ITEM)),
            "post": operation("createItem", body=obj(name=TEXT, budget=INTEGER), reply=ITEM),
        },
        "/items/{id}": {
            "get": operation("getItem", BY_ID, reply=ITEM),
            "put": operation("replaceItem", BY_ID, body=obj(**WRITABLE), reply=ITEM),
            "patch": operation("editItem", BY_ID, body=edit, reply=ITEM),
            "delete": operation("deleteItem", BY_ID, purge),
        },
        "/items/search": {"post": operation("searchItems", body=obj(q=TEXT), reply=array(ITEM))},
        "/items/bulk": {"post": operation("bulkItems", body=bulk)},
        "/items/restock": {"post": operation("restock", body=obj(ids=array(INTEGER), by=INTEGER))},
        "/transfers": {
            "post": operation("transfer", body=obj(source=INTEGER, target=INTEGER, units=INTEGER))
        },
        "/reports/query": {"post": operation("queryReport", body=obj(q=TEXT))},
    }
    for verb, body in ACTIONS.items():
        paths[f"/items/{{id}}/{verb}"] = {"post": operation(verb, BY_ID, body=body)}
    if log:
        paths[f"/{log}"] = {
            "get": operation("listEntries", reply=array(obj(id=INTEGER, text=TEXT)))
        }
        paths[f"/{log}/{{id}}"] = {"get": operation("getEntry", BY_ID, reply=obj(id=INTEGER))}
    return document(paths)


class Shop:
    """A DELETE sets the fields in `soft_delete`, or removes the record if there are none.

    The plain list hides a record once it has those fields, unless `lists_deleted`.
    """

    def __init__(self, soft_delete=None, lists_deleted=False):
        self.soft_delete, self.lists_deleted = soft_delete, lists_deleted
        self.items, self.log, self.deleted = {}, [], set()

    def __call__(self, method, path, query, body):
        if method != "GET" and path != ["reset"]:
            self.log.append({"id": len(self.log) + 1, "text": f"{method} {path}"})
        store = {"id": 1, "units": sum(item["stock"] for item in self.items.values())}
        match method, path:
            case "POST", ["reset"]:
                self.items, self.log, self.deleted = {}, [], set()
                for name in ("lamp", "desk", "rug", "vase"):
                    self.add(name)
                self.items[4]["status"] = "closed"
            case "GET", ["stores", *rest]:
                return store if rest else [store]
            case ("GET", ["items"]) | ("POST", ["items", "search"]):
                return self.listed(query)
            case "GET", ["items", number]:
                return self.items[int(number)]
            case "GET", [_]:
                return self.log
            case "GET", [_, number]:
                return self.log[int(number) - 1]
            case "POST", ["items"]:
                return self.add(body["name"])
            case "POST", ["items", "bulk"]:
                for number in body["ids"]:
                    self.act(number, body["action"], {})
            case "POST", ["items", "restock"]:
                for number in body["ids"]:
                    self.act(number, "adjust", body)
            case "POST", ["transfers"]:
                self.act(body["source"], "adjust", {"by": -body["units"]})
                self.act(body["target"], "adjust", {"by": body["units"]})
            case "PATCH", ["items", number]:
                return self.edit(int(number), **{k: v for k, v in body.items() if k in WRITABLE})
            case "PUT", ["items", number]:
                return self.edit(int(number), **{"num_seats": 0, "version": "0.0"} | body)
            case "DELETE", ["items", number]:
                self.act(int(number), "delete", query)
            case "POST", ["items", number, verb]:
                self.act(int(number), verb, body)
        return None

    def listed(self, query):
        if query.get("status") == "deleted":
            return [self.items[number] for number in sorted(self.deleted)]
        shows_all = self.lists_deleted or query.get("include_deleted") == "true"
        return [item for n, item in self.items.items() if shows_all or n not in self.deleted]

    def add(self, name):
        number = max(self.items, default=0) + 1
        item = {"id": number, "name": name, "status": "open", "stock": 10, "num_seats": 5}
        item |= {"version": "1.2", "expires_on": "2040-03-01", "edits": 0, "_v": 0, "credit": 100}
        self.items[number] = item | {"has_comments": False, "votes": "0", "reminder_count": 0}
        return self.edit(number)

    def edit(self, number, **fields):
        item, now = self.items[number], datetime.now(UTC)
        item |= fields | {"edits": item["edits"] + 1, "_v": item["_v"] + 1, "seq": len(self.log)}
        item |= {"updated_at": now.isoformat(), "etag": f"w{now:%f}"}
        return item

    def act(self, number, verb, body):
        item, days = self.items[number], timedelta(body.get("days", 0))
        if verb == "archive" or (verb == "delete" and (self.soft_delete is None or body)):
            del self.items[number]
            self.deleted.discard(number)
            return
        self.deleted |= {number} if verb == "delete" else set()
        effects = {
            "delete": self.soft_delete,
            "close": {"status": "closed"},
            "remind": {"reminded": True, "reminder_count": item["reminder_count"] + 1},
            "renew": {"expires_on": str(date.fromisoformat(item["expires_on"][:10]) + days)},
            "lease": {"status": "leased", "expires_on": (datetime.now(UTC) + days).isoformat()},
            "adjust": {"stock": item["stock"] + body.get("by", 0)},
            "topup": {"credit": item["credit"] + body.get("amount", 0)},
            "approve": {"status": "reviewed", "credit": item["credit"] + 50},
            "reject": {"status": "reviewed", "credit": 0},
            "refund": {"status": "refunded"},
            "comment": {"has_comments": True},
            "vote": {"votes": str(int(item["votes"]) + 1)},
        }
        self.edit(number, **effects[verb])
