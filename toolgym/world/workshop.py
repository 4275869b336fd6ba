"""Makes, reads and edits records through a service's API, be it the real one or the simulator."""

import re
import string
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from urllib.parse import unquote

from toolgym.runtime.records import dig, id_text
from toolgym.runtime.simulator import model
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world import outbound
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.forms import Form, Input, required_extras
from toolgym.world.lists import ListArguments
from toolgym.world.matching import has_natural_key
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.ids import checker
from toolgym.world.simulation import Reply

Send = Callable[[Route, dict[str, Json]], Reply]
Values = dict[Input, Json]
NOT_SENT = 0
"""The status of a call that was held back, or that got no answer."""
_MAX_NESTING = 6
_MAX_DRAWS = 8
_MISSING_NUMBER = 987_654


class CannotMake(Exception):
    """A record that was needed could not be made. The message says why."""


@dataclass(eq=False)
class Made:
    """A record that this run made. `shown` is what the create's reply showed of it."""

    resource: Resource
    ids: tuple[Json, ...]
    parent: "Made | None"
    shown: Json = None
    values: Values = field(default_factory=dict)

    def lineage(self) -> list["Made"]:
        return [*self.parent.lineage(), self] if self.parent else [self]


class Workshop:
    """It writes only to records that it made, and sends nothing that could make a server call out.

    With a `tag`, names are plain words with a suffix, which keeps them apart from the server's.
    """

    def __init__(
        self, api: Api, send: Send, rng: Random, tag: str = "", look: Send | None = None
    ) -> None:
        """`look` makes the reads that only check whether an id is free."""
        self.api, self.rng, self._send, self._tag = api, rng, send, tag
        self._look = look or send
        self._forms: dict[Route, Form] = {}
        self._nesting = 0
        self.made: list[Made] = []

    def form(self, route: Route) -> Form:
        if route not in self._forms:
            self._forms[route] = Form(self.api, route)
        return self._forms[route]

    def route(self, resource: Resource, *kinds: str) -> Route | None:
        return plain_route(resource, *kinds)

    def creator(self, resource: Resource) -> Route | None:
        return creator(self.api, resource)

    def call(self, route: Route, arguments: dict[str, Json]) -> Reply:
        """Adds the required arguments that are lacking."""
        fixed, drawn = required_extras(self.api, route, arguments, self.rng)
        return self.send(route, arguments | fixed | drawn)

    def send(self, route: Route, arguments: dict[str, Json]) -> Reply:
        if (silent := outbound.silenced(route, self.api.spec.requests, arguments)) is None:
            return Reply(route, NOT_SENT, {"error": "it would have the server send a message"})
        arguments, ids = silent, route.ids.values()
        has_address = any(
            outbound.is_address_in_path(n, v) if n in ids else outbound.reaches_out(v, n)
            for n, v in arguments.items()
        )
        if has_address or not is_safe(route):
            return Reply(route, NOT_SENT, {"error": "it needs an address, which is never sent"})
        if faults := route.operation.tool.validate(arguments):
            return Reply(route, NOT_SENT, {"error": f"no valid call was found: {faults[0]}"})
        return self._send(route, arguments)

    def new(self, resource: Resource, near: Made | None = None) -> Made:
        """Makes a record in the usual way, under `near` or its ancestors as far as they go."""
        parent = self.parent_for(resource, near)
        if resource.pinned_id is not None or not resource.routes:
            drawn = resource.pinned_id if resource.pinned_id is not None else self.new_id(resource)
            return Made(resource, (*(parent.ids if parent else ()), drawn), parent)
        route = self.creator(resource)
        if route is None or self._nesting > _MAX_NESTING:
            raise CannotMake(f"no safe operation makes one of {resource.table}")
        self._nesting += 1
        try:
            reply, made = self.create(route, parent, self.values(self.usual(route), parent))
        finally:
            self._nesting -= 1
        if made is None:
            raise CannotMake(explain(reply))
        return made

    def parent_for(self, resource: Resource, near: Made | None = None) -> Made | None:
        if resource.parent is None:
            return None
        known = (m for m in (near.lineage() if near else ()) if m.resource is resource.parent)
        return next(known, None) or self.new(resource.parent, near)

    def usual(self, route: Route) -> list[Input]:
        """The essential inputs, and those that the options give an example for."""
        form = self.form(route)
        essential, examples = form.essentials(), route.operation.rules.examples
        return [each for each in form.inputs if each in essential or each.name in examples]

    def optional(self, route: Route) -> list[Input]:
        """The other inputs that are safe to send."""
        usual, form = self.usual(route), self.form(route)
        rest = [each for each in form.inputs if each not in usual and each is not form.key]
        return [e for e in rest if not outbound.is_outbound_argument(e.name, e.field.source)]

    def values(self, inputs: Iterable[Input], parent: Made | None) -> Values:
        return {each: self.value(each, parent) for each in inputs}

    def value(self, each: Input, near: Made | None) -> Json:
        """For a reference, it makes the record to refer to."""
        link = each.field.link
        known = [m for m in (near.lineage() if near else ()) if link and m.resource is link.target]
        if link and (known or link.is_certain):
            target = known[0] if known else self._target(link.target, near)
            return each.value_for(target.ids[-1], target.shown)
        value = each.field.make(self.rng)
        return self.distinct(value, each) if each.is_name else value

    def distinct(self, value: Json, each: Input | None = None) -> Json:
        if not self._tag or not isinstance(value, str):
            return value
        suffix = self._tag + "".join(self.rng.choices(string.ascii_lowercase, k=3))
        name, at, domain = value.partition("@")
        # Servers differ in which signs and cases a name may hold.
        name = re.sub(r"\W", "", name if value.isupper() else name.lower())
        tagged = f"{name}{suffix.upper() if value.isupper() else suffix}{at}{domain}"
        return tagged if each is None or checker(each.field.source)(tagged) else value

    def new_id(self, resource: Resource) -> Json:
        drawn = self.api.rules.ids[resource](self.rng)
        source = resource.id_argument
        return tagged if source and checker(source)(tagged := self.distinct(drawn)) else drawn

    def missing_id(self, resource: Resource) -> Json:
        """One that has the right form, and names no record."""
        drawn = self.new_id(resource)
        return _MISSING_NUMBER if type(drawn) is int else drawn

    def create_arguments(
        self, route: Route, parent: Made | None, values: Values, record_id: Json = None
    ) -> tuple[dict[str, Json], Json]:
        """Also the record's id, where the path takes one or the record stands for another."""
        resource, scope, form = route.resource, parent.ids if parent else (), self.form(route)
        assert resource
        if resource.subset_of:
            record_id = record_id or self._target(resource.subset_of, parent).ids[-1]
            member = route.membership.argument if route.membership else None
            values = {each: value for each, value in values.items() if each.argument != member}
            values |= {
                each: each.naming(record_id) for each in form.inputs if each.argument == member
            }
        elif route.id:
            if resource.keyed_by and not record_id:
                record_id = self._target(resource.keyed_by, parent).ids[-1]
            record_id = record_id or self.new_id(resource)
            values = {each: record_id if each is form.key else v for each, v in values.items()}
        return form.arguments(values, (*scope, record_id) if route.id else scope), record_id

    def create(
        self, route: Route, parent: Made | None, values: Values, record_id: Json = None
    ) -> tuple[Reply, Made | None]:
        """The record is None if the call is refused, or gives no id to go by."""
        assert route.resource
        resource, key, scope = route.resource, self.form(route).key, parent.ids if parent else ()
        for _ in range(_MAX_DRAWS):
            arguments, record_id = self.create_arguments(route, parent, values, record_id)
            chosen = key and values.get(key) if record_id is None else record_id
            if chosen is None or not self._is_foreign(Made(resource, (*scope, chosen), parent)):
                break
            record_id, values = None, values | self.values(values.keys() & {key}, parent)
        else:
            raise CannotMake(f"each id that was tried for {resource.table} may be in use")
        # A create may answer with the record that has these values already.
        may_match = chosen is None and self._tag not in str(arguments) and parent not in self.made
        existing = (self._onlooker().listed(resource, parent) if may_match else None) or ()
        reply = self.call(route, arguments)
        known = record_id, returned_id(resource, reply), chosen
        record_id = next((value for value in known if value is not None), None)
        if not reply.is_ok or not isinstance(record_id, str | int):
            return reply, None
        made = Made(resource, (*scope, record_id), parent, reply.content, values)
        if any(is_record_of(made, record) for record in existing):
            return reply, None
        self.made.append(made)
        return reply, made

    def read(self, made: Made) -> Json:
        """By its own path, or else from its list. None if it is not there."""
        if route := self.route(made.resource, "read"):
            reply = self.call(route, self.api.address(route, made.ids))
            return reply.content if reply.is_ok else None
        records = self.listed(made.resource, made.parent) or ()
        return next((record for record in records if is_record_of(made, record)), None)

    def listed(
        self,
        resource: Resource,
        parent: Made | None,
        selection: Json = None,
        route: Route | None = None,
    ) -> list[Json] | None:
        route = route or self.route(resource, "list")
        if route is None:
            return None
        arguments = self.api.address(route, parent.ids if parent else ())
        for path in ListArguments(self.api.spec, route, resource).roles.values():
            if path[1:] and path[0] in route.operation.tool.parameters.get("required", ()):
                arguments[path[0]] = {}
        reply = self.call(route, arguments | (selection or {}))
        if reply.is_ok and reply.content is None:
            return []  # Some servers write an empty list as null.
        return reply.content if reply.is_ok and isinstance(reply.content, list) else None

    def update_arguments(self, route: Route, made: Made, values: Mapping[Input, Json]) -> Json:
        """What the update requires besides is sent as the record holds it."""
        form, effect = self.form(route), self.api.action(route).effect
        wiped: tuple[Path, ...] = effect.replaces if isinstance(effect, model.Update) else ()
        needed = [
            e for e in form.inputs if (e.is_required or e.field.path in wiped) and e not in values
        ]
        record = self.read(made) if needed else None
        kept = {}
        for each in needed:
            held = dig(record, each.field.path)
            is_usable = held is not None and checker(each.field.source)(held)
            if is_usable and not outbound.reaches_out(held, each.name):
                kept[each] = held
            elif each.is_required:
                kept[each] = self.value(each, made.parent)
        return form.arguments(kept | dict(values), made.ids)

    def update(self, route: Route, made: Made, values: Mapping[Input, Json]) -> Reply:
        self._require_made(made)
        return self.call(route, self.update_arguments(route, made, values))

    def address(self, route: Route, made: Made) -> dict[str, Json]:
        """With any field of the record that the call requires, such as its version."""
        if route.operation.tool.effect != "read":
            self._require_made(made)
        arguments = self.api.address(route, made.ids)
        required = route.operation.tool.parameters.get("required", ())
        versions = [n for n in required if n not in arguments and n in made.resource.properties]
        record = self.read(made) if versions else None
        held = {name: dig(record, [name]) for name in versions}
        return arguments | {name: value for name, value in held.items() if value is not None}

    def act(self, route: Route, made: Made) -> Reply:
        """A call that needs little but the record's address, such as a delete."""
        return self.call(route, self.address(route, made))

    def _require_made(self, made: Made) -> None:
        if not any(each in self.made for each in made.lineage()):
            raise CannotMake(f"that record of {made.resource.table} was there before")

    def _is_foreign(self, new: Made) -> bool:
        """Whether a record that this run did not make may have this id."""
        resource = new.resource
        is_made = any((m.resource, m.ids) == (resource, new.ids) for m in self.made)
        if is_made or new.parent in self.made or self._tag in id_text(new.ids[-1]):
            return False
        can_look = self.route(resource, "read", "list") is not None
        return not can_look or self._onlooker().read(new) is not None

    def _onlooker(self) -> "Workshop":
        return Workshop(self.api, self._look, Random(0))

    def _target(self, resource: Resource, near: Made | None) -> Made:
        """A record to refer to: a new one, or one that is listed where none can be made."""
        if self.creator(resource) or not resource.routes or resource.pinned_id is not None:
            return self.new(resource, near)
        parent = self.parent_for(resource, near)
        for record in self.listed(resource, parent) or ():
            if (record_id := dig(record, resource.id_path or ("id",))) is not None:
                return Made(resource, (*(parent.ids if parent else ()), record_id), parent, record)
        raise CannotMake(f"there is none of {resource.table} to refer to")


def plain_route(resource: Resource, *kinds: str) -> Route | None:
    """The plain way to do one of these to a resource's records, if it is safe to use."""
    routes = [r for r in resource.routes if r.kind in kinds and r.is_plain and is_safe(r)]
    routes = [r for r in routes if r.operation.method != "HEAD"]

    def drawback(route: Route) -> tuple[bool, ...]:
        required = set(route.operation.tool.parameters.get("required", ()))
        is_narrow = route.kind == "list" and not required <= set(route.ids.values())
        is_deprecated = bool(route.operation.raw.node.value.get("deprecated"))
        is_open = None in route.scope and route.kind in ("list", "create")
        return is_deprecated, is_open, is_narrow, route.kind == "create" and not route.id

    return min(routes, key=drawback, default=None)


def creator(api: Api, resource: Resource) -> Route | None:
    """A create, or a PUT that makes what is missing, where that gives a better id."""
    if resource.singleton or resource.pinned_id is not None:
        return None
    create = plain_route(resource, "create")
    if create and (create.id or not _has_drawn_ids(resource)):
        return create
    for route in (r for r in resource.of_kind("update") if r.is_plain and is_safe(r)):
        effect = api.action(route).effect
        if isinstance(effect, model.Update) and effect.is_upsert:
            return route
    return create


def _has_drawn_ids(resource: Resource) -> bool:
    """Whether the server's ids are texts, which are seldom the same after a reset."""
    source = resource.id_argument
    return source is not None and source.kind == "string" and not has_natural_key(resource)


def is_safe(route: Route) -> bool:
    return outbound.why_skipped(route) is None


def is_record_of(made: Made, record: Json) -> bool:
    shown = dig(record, made.resource.id_path or ("id",)) if isinstance(record, dict) else record
    return id_text(shown) == id_text(made.ids[-1])


def explain(reply: Reply) -> str:
    if reply.is_ok:
        return f"{reply.route.name} returns no id"
    if reply.status == NOT_SENT:
        return f"{reply.route.name} was not made: {reply.error}"
    reason = " ".join(str(reply.whole.get("body") or reply.error).split())
    return f"{reply.route.name} gives {reply.status}: {reason:.160}"


def returned_id(resource: Resource, reply: Reply) -> Json:
    paths = filter(None, (resource.id_path, ("_".join(words(resource.id_word)),), ("id",)))
    shown = (dig(reply.content, path) for path in paths)
    location = str(dig(reply.whole, ["headers", "Location"]) or "").rstrip("/").rpartition("/")[2]
    return next((value for value in shown if value is not None), unquote(location) or None)
