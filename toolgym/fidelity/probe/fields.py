"""Learns where arguments show, what the server fills in, and what a new record comes with."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from toolgym.fidelity.probe.findings import REMOVED, Findings, of_table, of_tool
from toolgym.runtime.records import dig
from toolgym.runtime.world import same
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world import matching, outbound
from toolgym.world.envelopes import Path
from toolgym.world.forms import Input
from toolgym.world.resources import Resource
from toolgym.world.rules.naming import is_valid
from toolgym.world.rules.server_values import is_time
from toolgym.world.seeding.believable import has_believable_values
from toolgym.world.workshop import CannotMake, Made, Workshop

_MAX_DEFAULT_CHARS = 40
_MAX_INITIAL = 8


def find_writes(shop: Workshop, resource: Resource) -> Findings:
    """Sends a different word in each argument, and sees which field shows it."""
    route, parent = shop.creator(resource), shop.parent_for(resource)
    assert route
    values = shop.values(shop.usual(route), parent)
    texts = [each for each in shop.optional(route) if is_free_text(each)]
    homeless = [each for each in texts if not resource.has(each.field.path)]
    made = shop.create(route, parent, values)[1]
    tries = [made] if made else []
    for each in homeless:
        more = shop.values(shop.usual(route), parent) | {each: shop.distinct("word")}
        tries += filter(None, [shop.create(route, parent, more)[1]])
    for made in tries:
        shown = dict(scalars(shop.read(made)))
        for each, value in made.values.items():
            places = [path for path, held in shown.items() if held == value and resource.has(path)]
            is_telling = isinstance(value, str) and list(made.values.values()).count(value) == 1
            if is_telling and places and each.field.path not in places and len(each.argument) == 1:
                path = max(places, key=lambda place: place[0] == each.name)
                yield from _moved(shop, resource, each, path)
                yield from _copies(shop, resource, path, places)
            elif is_telling and each.field.path in places:
                yield from _copies(shop, resource, each.field.path, places)


def _moved(shop: Workshop, resource: Resource, each: Input, path: Path) -> Findings:
    for route in resource.of_kind("create", "update"):
        if matching.writes(shop.api.spec, route).get(each.name) == each.field.path:
            yield of_tool(route, "writes", each.name, value=".".join(path))
    if rule := resource.rules.references.get(".".join(each.field.path)):
        yield of_table(
            resource, "references", ".".join(path), value=rule.model_dump(exclude_unset=True)
        )
        yield of_table(resource, "references", ".".join(each.field.path), value=REMOVED)


def _copies(shop: Workshop, resource: Resource, source: Path, places: list[Path]) -> Findings:
    routes = resource.of_kind("create", "update")
    written = {path for route in routes for path in matching.writes(shop.api.spec, route).values()}
    taken = {source, resource.id_path, *written, *dict(shop.api.rules[resource].computed)}
    for path in places:
        is_beside = path[:-1] in ((), source[:-1])
        if is_beside and path not in taken and all(map(str.isidentifier, source)):
            yield of_table(resource, "computed", ".".join(path), value=".".join(source))


def find_replaced(shop: Workshop, resource: Resource) -> Findings:
    """Fills a record, changes one field at a time, and sees which others are wiped."""
    route, parent = shop.route(resource, "update"), shop.parent_for(resource)
    if route is None or matching.replaced_fields(shop.api.spec, route):
        return
    plain = [
        e for e in (*shop.usual(route), *shop.optional(route)) if e is not shop.form(route).key
    ]
    plain = [
        e
        for e in plain
        if e.field.kind == "text"
        and has_believable_values(replace(e.field, path=e.argument))
        and not e.field.link
    ]
    made, wiped = shop.new(resource, parent), set[Path]()
    for changed in plain[:2] if plain[1:] else ():
        is_filled = shop.update(route, made, shop.values(plain, parent)).is_ok
        before = shop.read(made)
        if is_filled and shop.update(route, made, shop.values([changed], parent)).is_ok:
            after = shop.read(made)
            paths = (each.field.path for each in plain if after and each is not changed)
            wiped |= {path for path in paths if dig(before, path) and not dig(after, path)}
    if wiped:
        yield of_tool(route, "replaces", value=sorted(map(".".join, wiped)))


def find_defaults(shop: Workshop, resource: Resource) -> Findings:
    """A field has a default if two records under different parents get the same value unasked."""
    first, second = (_barest(shop, resource) for _ in range(2))
    rules, records = shop.api.rules[resource], [shop.read(first), shop.read(second)]
    skipped = {each.field.path[0] for each in first.values} | {
        path[0] for path, _ in rules.computed
    }
    skipped |= {path[0] for path in (*rules.other_ids, resource.id_path or ("",))}
    for name, item in resource.properties.items() if all(records) else ():
        a, b, expected = (dig(record, [name]) for record in (*records, rules.blank))
        if outbound.is_outbound_argument(name, item) and item.main.get("default"):
            continue  # The probe itself has switched it off.
        if name in skipped or is_time(name, item) or not same(a, b) or same(a, expected):
            continue
        is_plain = not isinstance(a, dict | list) and len(str(a)) <= _MAX_DEFAULT_CHARS
        is_id = words(name)[-1:] == ("id",) or (name,) in rules.links
        if ((is_plain and not (is_id and a)) or a == []) and is_valid(resource, (name,), a):
            yield of_table(resource, "defaults", name, value=a)


def _barest(shop: Workshop, resource: Resource) -> Made:
    route, parent = shop.creator(resource), shop.parent_for(resource)
    assert route
    made = shop.create(route, parent, shop.values(shop.form(route).essentials(), parent))[1]
    return made or shop.new(resource, parent)


def find_initial_children(shop: Workshop, resource: Resource) -> Findings:
    """Lists the children of a new record, made plainly and then with each flag switched on."""
    route = shop.creator(resource)
    children = [c for c in shop.api.rules.children(resource) if c.parent is resource and c.id_path]
    children = [
        c for c in children if shop.creator(c) and shop.route(c, "list") and not c.subset_of
    ]
    if not (route and children):
        return
    parent = shop.parent_for(resource)
    flags = [each for each in shop.optional(route) if each.field.source.kind == "boolean"]
    settled = set[Resource]()
    plain = None
    for flag in (None, *flags):
        with suppress(CannotMake):
            values = [
                shop.values(shop.usual(route), parent) | ({flag: True} if flag else {})
                for _ in range(2)
            ]
            pair = [made for each in values if (made := shop.create(route, parent, each)[1])]
            plain = plain or next(iter(pair), None)
            for child in (child for child in children if child not in settled and pair[1:]):
                if rules := list(_initial_rules(shop, child, pair, flag)):
                    settled.add(child)
                    yield of_table(child, "initial", value=rules)
                    if flag:  # Later experiments need those children.
                        yield of_tool(route, "examples", flag.name, value=True)
                        yield from _following(flag, plain, pair[0])
    for child in children:
        if child not in settled and shop.api.rules[child].initial:
            yield of_table(child, "initial", value=[])


def _following(flag: Input, plain: Made | None, flagged: Made) -> Findings:
    """The flags that only the server sets, and that this one turns round, as `empty` is."""
    for name in flagged.resource.properties if plain and flag.name.isidentifier() else ():
        before, after = dig(plain and plain.shown, [name]), dig(flagged.shown, [name])
        if type(before) is type(after) is bool and before != after and name != flag.name:
            yield of_table(flagged.resource, "defaults", name, value=REMOVED)
            formula = f"not {flag.name}" if before else f"{flag.name} == true"
            yield of_table(flagged.resource, "computed", name, value=formula)


def _initial_rules(
    shop: Workshop, child: Resource, pair: list[Made], flag: Input | None
) -> Iterator[Json]:
    label = shop.api.layouts[child].label
    path = child.id_path if matching.has_natural_key(child) else label.path if label else None
    first = shop.listed(child, pair[0]) or []
    second = (shop.listed(child, pair[1]) or []) if first and path else []
    parent = pair[0].resource
    for record in first[:_MAX_INITIAL] if path else ():
        name = dig(record, path or ())
        if isinstance(name, str) and name in [dig(other, path or ()) for other in second]:
            sources = [
                n for n in parent.properties if dig(pair[0].shown, [n]) == name and n.isidentifier()
            ]
            field = ".".join(path or ())
            rule: Json = {"compute": {field: sources[0]}} if sources else {"set": {field: name}}
            yield rule | ({"when": ".".join(flag.field.path)} if flag else {})


def is_free_text(each: Input) -> bool:
    source = each.field.source
    is_free = not {"enum", "pattern", "format"} & source.main.keys()
    return source.kind == "string" and is_free and not each.field.link and not each.field.options


def scalars(record: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """The plain values of a record, down to the second level."""
    for name, value in record.items() if isinstance(record, dict) else ():
        if isinstance(value, dict) and not path:
            yield from scalars(value, (name,))
        elif not isinstance(value, dict | list):
            yield (*path, name), value
