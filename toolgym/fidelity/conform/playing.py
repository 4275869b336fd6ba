"""Plays a sequence on one side, and notes what can be compared with the other side."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from toolgym.fidelity.conform.sequences import Step
from toolgym.runtime.records import dig, id_text, placed
from toolgym.tools.schema.values import pick
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world.api import Api
from toolgym.world.forms import Input
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Resource, Route
from toolgym.world.rules.server_values import COUNT_WORDS, is_time
from toolgym.world.seeding.believable import has_believable_values
from toolgym.world.simulation import Reply
from toolgym.world.workshop import CannotMake, Made, Send, Workshop, is_record_of, is_safe

_PAGE_SIZE = 2


@dataclass
class Exchange:
    """One call. `facts` are what its reply shows, free of ids and times that each side draws."""

    tool: str
    arguments: dict[str, Json]
    status: int
    facts: dict[str, Json]

    @property
    def is_ok(self) -> bool:
        return 200 <= self.status < 300


def play(api: Api, resource: Resource, steps: list[Step], send: Send, tag: str) -> list[Exchange]:
    """A step whose record is not there, as after shrinking, is passed over."""
    player = _Player(api, resource, send, tag)
    with suppress(CannotMake):
        player.begin()
        for step in steps:
            with suppress(CannotMake):
                player.take(step)
    return player.exchanges


class _Player:
    def __init__(self, api: Api, resource: Resource, send: Send, tag: str) -> None:
        self._resource, self._send, self._tag = resource, send, tag
        self._shop = Workshop(api, self._noted, Random(tag), tag, look=send)
        self._slots: dict[int, Made] = {}
        self._written: dict[Made, set[tuple[str, ...]]] = {}
        self._parent: Made | None = None
        self.exchanges: list[Exchange] = []

    def begin(self) -> None:
        self._parent = self._shop.parent_for(self._resource)

    def take(self, step: Step) -> None:
        self._shop.rng = Random(step.seed)
        if step.verb == "create":
            self._create(step.slot)
        elif made := self._slots.get(step.slot):
            getattr(self, f"_{step.verb.replace(' ', '_')}")(made)

    def _create(self, slot: int, extra: dict[Input, Json] | None = None) -> None:
        shop, route = self._shop, self._route("create")
        optional = [e for e in shop.optional(route) if _is_plain(e) or self._is_link(e)]
        chosen = shop.rng.sample(optional, min(len(optional), shop.rng.randint(0, 2)))
        inputs = [each for each in (*shop.usual(route), *chosen) if each not in (extra or ())]
        values = shop.values(inputs, self._parent) | (extra or {})
        if made := shop.create(route, self._parent, values)[1]:
            self._slots[slot] = made

    def _duplicate(self, made: Made) -> None:
        route = self._route("create")
        self._shop.create(route, self._parent, made.values, made.ids[-1] if route.id else None)

    def _refer_to_missing(self, _: Made) -> None:
        links = list(filter(self._is_link, self._shop.form(self._route("create")).inputs))
        if links and (link := (each := pick(self._shop.rng, links)).field.link):
            self._create(-1, {each: each.naming(self._shop.missing_id(link.target))})

    def _delete_target(self, made: Made) -> None:
        links = [
            each.field.link.target
            for each in made.values
            if each.field.link and self._is_link(each)
        ]
        targets = [other for other in self._shop.made if other.resource in links]
        if targets:
            self._delete(pick(self._shop.rng, targets))

    def _read(self, made: Made) -> None:
        route = self._route("read", made.resource)
        reply = self._shop.act(route, made)
        if reply.is_ok and isinstance(reply.content, dict):
            self.exchanges[-1].facts = self._facts(made, reply.content)

    def _read_missing(self, made: Made) -> None:
        ids = (*made.ids[:-1], self._shop.missing_id(self._resource))
        self._shop.act(self._route("read"), Made(self._resource, ids, made.parent))

    def _read_parent(self, made: Made) -> None:
        if made.parent:
            self._read(made.parent)

    def _update(self, made: Made, only_choices: bool = False) -> None:
        shop, route = self._shop, self._route("update", made.resource)
        inputs = [
            e for e in (*shop.usual(route), *shop.optional(route)) if e is not shop.form(route).key
        ]
        inputs = [
            e
            for e in inputs
            if e.field.options or (not only_choices and (_is_plain(e) or self._is_link(e)))
        ]
        if inputs:
            each = pick(shop.rng, inputs)
            shop.update(route, made, shop.values([each], made.parent))
            self._written.setdefault(made, set()).add(each.field.path)

    def _edit_parent(self, made: Made) -> None:
        if made.parent:
            self._update(made.parent, only_choices=True)

    def _delete(self, made: Made) -> None:
        self._shop.act(self._route("delete", made.resource), made)

    def _delete_parent(self, made: Made) -> None:
        if made.parent:
            self._delete(made.parent)

    def _act(self, made: Made) -> None:
        shop = self._shop
        routes = [r for r in self._resource.of_kind("transition", "members") if is_safe(r)]
        route = pick(shop.rng, routes)
        arguments, member = shop.address(route, made), route.membership
        if member and member.argument and member.path[1:]:
            return  # A JSON:API linkage is an object, and no id or word.
        if member and member.argument:
            value = (
                shop.new(member.target, made).ids[-1] if member.target else shop.distinct("word")
            )
            schema = route.operation.tool.parameters["properties"].get(member.argument[0])
            is_list = shop.api.spec.requests.kind(schema) == "array"
            arguments = placed(arguments, member.argument, [value] if is_list else value)
            self._written.setdefault(made, set()).add(member.path)
        elif route.transition and any("{" in str(value) for value in route.transition.set.values()):
            return  # A new name would leave the sequence without the record's address.
        shop.call(route, arguments)

    def _list(self, _: Made, selection: Json = None) -> None:
        count = len(self.exchanges)
        records = self._shop.listed(self._resource, self._parent, selection)
        if records is None or len(self.exchanges) == count:
            return
        mine = [made for made in self._shop.made if made.resource is self._resource]
        shown = [
            n + 1 for item in records for n, made in enumerate(mine) if is_record_of(made, item)
        ]
        # Among records that the sequence did not make, its own may be on another page.
        is_alone = self._parent in self._shop.made and None not in self._route("list").scope
        if is_alone or (selection and not self._is_page(selection)):
            self.exchanges[-1].facts = {"the sequence's records, in order": shown}

    def _filter(self, made: Made) -> None:
        arguments = ListArguments(self._shop.api.spec, self._route("list"), self._resource)
        sent = {each.field.path: value for each, value in made.values.items() if _is_plain(each)}
        options = []
        for rule in arguments.filters:
            item = arguments.arguments[rule.argument]
            values = item.item().main.get("enum") or [sent[p] for p in rule.paths if p in sent][:1]
            if rule.test in ("equals", "search") and values:
                value = pick(self._shop.rng, values)
                options.append(
                    placed({}, rule.argument, [value] if item.kind == "array" else value)
                )
        if options:
            self._list(made, pick(self._shop.rng, options))

    def _page(self, made: Made) -> None:
        paging = ListArguments(self._shop.api.spec, self._route("list"), self._resource).paging
        if paging.limit:
            selection, skipped = placed({}, paging.limit, _PAGE_SIZE), self._shop.rng.randint(0, 1)
            if paging.page:
                selection = placed(selection, paging.page, paging.first_page + skipped)
            elif paging.offset:
                selection = placed(selection, paging.offset, skipped * _PAGE_SIZE)
            self._list(made, selection)

    def _is_page(self, selection: Json) -> bool:
        paging = ListArguments(self._shop.api.spec, self._route("list"), self._resource).paging
        return paging.limit is not None and dig(selection, paging.limit) is not None

    def _facts(self, made: Made, record: Json) -> dict[str, Json]:
        """What the sequence wrote, and the flags, choices and counts. Empty counts as absent."""
        resource, facts = made.resource, dict[str, Json]()
        paths = {each.field.path for each in made.values} | self._written.get(made, set())
        links = self._shop.api.rules[resource].links
        for name, item in resource.properties.items():
            is_choice = item.kind == "boolean" or "enum" in item.main or (name,) in resource.choices
            is_count = item.kind == "integer" and (name,) != resource.id_path and _counts(name)
            paths |= {(name,)} if is_choice or is_count else set()
        for path in sorted(path for path in paths if resource.has(path)):
            value = dig(record, path)
            if path in links:
                facts[f"records in {'.'.join(path)}"] = (
                    len(value) if isinstance(value, list) else int(bool(value))
                )
            elif not isinstance(value, dict) and not is_time(path[-1], resource.property_at(path)):
                facts[".".join(path)] = (
                    (value if isinstance(value, bool | list) else id_text(value)) if value else None
                )
        return facts

    def _is_link(self, each: Input) -> bool:
        link = each.field.link
        return (
            link is not None and not link.is_label and link.target not in self._resource.ancestors
        )

    def _route(self, kind: str, resource: Resource | None = None) -> Route:
        resource = resource or self._resource
        route = (
            self._shop.creator(resource) if kind == "create" else self._shop.route(resource, kind)
        )
        if route is None:
            raise CannotMake(f"there is no {kind}")
        return route

    def _noted(self, route: Route, arguments: dict[str, Json]) -> Reply:
        reply = self._send(route, arguments)
        self.exchanges.append(Exchange(route.name, arguments, reply.status, {}))
        return reply


def _is_plain(each: Input) -> bool:
    return not each.field.link and has_believable_values(each.field) and each.field.kind != "other"


def _counts(name: str) -> bool:
    parts = words(name)
    return bool(parts) and (
        parts[-1] in COUNT_WORDS - {"number", "num", "n"} or parts[-1].endswith("s")
    )
