"""A call that may change the service: the values that it sends, and the records that it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote

from toolgym.runtime.records import id_text, make_key
from toolgym.runtime.world import same
from toolgym.sandbox.service.watching import Spot, Watcher
from toolgym.tools.openapi.naming import DELETE_VERBS
from toolgym.tools.words import singular, squash, words
from toolgym.types import Call, Json, Tables
from toolgym.world.resources import Route

_ID_WORDS = {"id", "uuid", "key", "number", "from", "to", "source", "target", "destination", "body"}
# Arguments that say how to make or answer the call, and not what to store.
_PROTOCOL_NAMES = {"fields", "expand", "include", "select", "format", "pretty", "updatemask"}
_PROTOCOL_NAMES |= {"apiversion", "idempotencykey", "requestid", "clienttoken", "confirm", "force"}
_PATCH_KEYS = ("op", "path")


class Sent(NamedTuple):
    """One plain value in a call. `path` leads to it, and begins with the argument's name."""

    path: tuple[str, ...]
    value: Json

    @property
    def name(self) -> str:
        return self.path[-1]

    def is_for(self, field: str) -> bool:
        return squash(field) in map(squash, self.path)


@dataclass(frozen=True, slots=True)
class Write:
    """`values` leave out the ids in the call's address.

    `tables` are those that the call is about. `targets` are where the record in its address is
    watched. `listed` are the records whose ids an action sends as values, as a bulk one does.
    """

    route: Route
    call: Call
    values: tuple[Sent, ...]
    tables: frozenset[str]
    targets: tuple[Spot, ...]
    listed: dict[Spot, Sent]

    @classmethod
    def of(cls, watcher: Watcher, call: Call, records: Tables) -> "Write":
        route = watcher.api.routes[call.tool]
        values = tuple(
            sent
            for name, value in call.arguments.items()
            if name not in (*route.scope, route.id)
            for sent in _leaves(value, (name,))
        )
        tables = {table.name for table in watcher.tables_of(call)}
        listed = {}
        if _is_action(route):
            tables |= _mentioned_tables(watcher, route, values)
            tables = tables or (set() if route.id else set(watcher.tables))
            listed = dict(_listed(route, call, values, {t: records.get(t, {}) for t in tables}))
        return cls(route, call, values, frozenset(tables), tuple(watcher.targets(call)), listed)

    @property
    def is_action(self) -> bool:
        """Whether it is anything but a plain create, update or delete."""
        return _is_action(self.route)

    @property
    def deletes(self) -> bool:
        commands = (v.value for v in self.values if v.name in ("action", "op", "operation"))
        said = words(" ".join(map(str, (self.route.name, *commands))))
        is_by_method = (
            self.route.kind in ("delete", "clear") or self.route.operation.method == "DELETE"
        )
        return is_by_method or not DELETE_VERBS.isdisjoint(said)

    @property
    def record_id(self) -> Json:
        return self.call.arguments.get(self.route.id or "")

    def is_about(self, spot: Spot, record: Json) -> bool:
        """Whether the call names this record, by its key or else by another of its fields."""
        if spot in self.targets or spot in self.listed:
            return True
        if self.targets or self.record_id is None:
            return False
        texts = [v for v in record.values() if type(v) is str] if isinstance(record, dict) else []
        return id_text(self.record_id) in (_last_id(spot[1]), *texts)

    def is_content(self, sent: Sent) -> bool:
        """False for a header, a default, an empty value or an argument that steers the call."""
        operation, argument = self.route.operation, sent.path[0]
        if any(
            p.name == argument and p.location in ("header", "cookie") for p in operation.parameters
        ):
            return False
        schema = operation.tool.parameters["properties"].get(argument, {})
        if len(sent.path) == 1 and isinstance(schema, dict):
            is_fixed = "const" in schema or len(schema.get("enum", ())) == 1
            if is_fixed or squash(argument) in _PROTOCOL_NAMES:
                return False
            if "default" in schema:
                return not same(sent.value, schema["default"])
        return bool(sent.value) or type(sent.value) in (int, float)


def nouns(text: str) -> set[str]:
    return set(map(singular, words(text)))


def _is_action(route: Route) -> bool:
    return route.kind in ("stateless", "transition", "members", "list", "read")


def _mentioned_tables(watcher: Watcher, route: Route, values: tuple[Sent, ...]) -> set[str]:
    """The tables that an action names after the last id in its path, or in an argument's name."""
    said = nouns(route.operation.path.rpartition("}")[2])
    said |= set() if route.id else nouns(route.name)
    said |= {noun for sent in values for name in sent.path for noun in nouns(name)}
    return {name for name in watcher.tables if nouns(name) <= said}


def _listed(
    route: Route, call: Call, values: tuple[Sent, ...], records: Tables
) -> Iterator[tuple[Spot, Sent]]:
    address = [call.arguments[name] for name in (*route.scope, route.id) if name in call.arguments]
    scopes = [address[:length] for length in range(len(address) + 1)]
    for sent in values:
        said = nouns(sent.name)
        tables = [table for table in records if nouns(table) <= said]
        if type(sent.value) in (str, int) and (tables or said & _ID_WORDS):
            keys = [make_key([*scope, sent.value]) for scope in scopes]
            for table in tables or records:
                yield from (((table, key), sent) for key in keys if key in records[table])


def _last_id(key: str) -> str:
    return unquote(key.rpartition("/")[2])


def _leaves(value: Json, path: tuple[str, ...]) -> Iterator[Sent]:
    if isinstance(value, dict) and value:
        if all(isinstance(value.get(key), str) for key in _PATCH_KEYS):  # A step of a JSON Patch.
            steps = [
                step for step in value["path"].split("/") if words(step) and not step.isdigit()
            ]
            yield from _leaves(value.get("value"), (*path, *steps))
            return
        for key, item in value.items():
            yield from _leaves(item, (*path, key))
    elif isinstance(value, list) and value:
        for item in value:
            yield from _leaves(item, path)
    else:
        yield Sent(path, value)
