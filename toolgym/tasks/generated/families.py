"""The task families that any spec gets, for each resource whose operations allow them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from math import gcd
from random import Random

from toolgym.tasks.generated import functions, moves, writers
from toolgym.tasks.generated.abilities import Abilities, Setter
from toolgym.tasks.generated.draft import Draft, Unfit, Write
from toolgym.types import Family, Split, Task
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route
from toolgym.world.round_trip import RoundTrips
from toolgym.world.seeding.fields import Field

Recipe = tuple[str, int, Sequence[Route | None], Write]
"""A family's name, difficulty, tools and writer."""
NewDraft = Callable[[Random, Split], Draft]
_FEW_FAMILIES = 60
_FEW_KINDS = 4


def generate_families(api: Api, round_trips: RoundTrips, handled: Collection[str]) -> list[Family]:
    """Several families may share a name: one for each resource and set of tools."""
    new_draft = partial(Draft, api, round_trips)
    families = as_families(new_draft, recipes(api, handled))
    distinct = {id(family): family for family in families}
    # With so few, one that can never be written would be missed. Trying them all costs little.
    if len(distinct) <= _FEW_FAMILIES:
        writable = {key for key, family in distinct.items() if _can_be_written(family)}
        families = [family for family in families if id(family) in writable]
    if len({family.name for family in families}) < _FEW_KINDS:
        routes = [route for route in api.routes.values() if route.name not in handled]
        families += filter(_can_be_written, as_families(new_draft, functions.recipes(api, routes)))
    return families


def recipes(api: Api, handled: Collection[str]) -> Iterator[Recipe]:
    abilities = {resource: Abilities(api, resource, handled) for resource in api.resources}
    weights = {resource: weight_of(resource) for resource in api.resources}
    unit = gcd(*weights.values())
    for of in abilities.values():
        links = [
            (field, abilities[field.link.target])
            for field in (of.read.fields if of.read else ())
            if field.link and not field.link.is_label and field.link.target in abilities
            if field.link.target not in of.resource.ancestors
        ]
        links = [(field, other) for field, other in links if weights[other.resource]]
        # Among the families of one name, each is drawn as often as it is listed.
        yield from [*_recipes(of, links)] * (weights[of.resource] // unit if unit else 1)


def weight_of(resource: Resource) -> int:
    """How often to ask about it: most about what users make and edit, near the top of the API."""
    nouns = [each.title for each in (*resource.ancestors, resource)]
    is_named = len(set(nouns)) == len(nouns) and not nouns[-1].endswith("ed")
    has_key = resource.singleton or resource.id_path or resource.id_argument
    if not is_named or len(nouns[-1].split()) > 4:
        return 0
    kinds = {route.kind for route in resource.routes}
    abilities = len(kinds & {"create", "read", "list", "update", "delete"})
    is_deep = len(resource.ancestors) > 3 or not all(each.routes for each in resource.ancestors)
    if is_deep or not has_key or resource.singleton:
        return 1
    return abilities * (3 if {"create", "list"} <= kinds else 1)


def as_families(new_draft: NewDraft, recipes: Iterable[Recipe]) -> list[Family]:
    by_writer: dict[Write, Family] = {}
    families = []
    for name, level, routes, write in recipes:
        if write not in by_writer:
            tools = tuple({route.name: 0 for route in routes if route})
            by_writer[write] = Family(name, level, tools, partial(_attempt, new_draft, write))
        families.append(by_writer[write])
    return families


def _can_be_written(family: Family) -> bool:
    return any(family.make(Random(seed), "train") for seed in range(12))


def _attempt(new_draft: NewDraft, write: Write, rng: Random, split: Split) -> Task | None:
    try:
        return write(new_draft(rng, split))
    except Unfit:
        return None


def _recipes(of: Abilities, links: list[tuple[Field, Abilities]]) -> Iterator[Recipe]:
    read = of.read.route if of.read else None
    readable = [field for field in of.facts if of.read and field in of.read.fields]
    named = partial(moves.by_id, of=of)
    direct, copying = _by_route(of)
    if of.resource.subset_of:
        # Its records' fields are asked about where they are at home.
        for view in (view for view in of.lists if not view.forced):
            yield "count", 2, [view.route], partial(writers.count_all, of, view)
        if of.delete:
            yield "delete", 1, [of.delete], partial(writers.remove_member, of)
        return
    for route in of.transitions:
        yield "transition", 1, [route], partial(writers.transition, of, route)
    if readable:
        yield "lookup", 1, [read], partial(writers.tell, named)
    if of.create and (of.read or of.lists):
        yield "create", 1, [of.create], partial(writers.create, of, of.create)
    if of.delete:
        yield "delete", 1, [of.delete], partial(writers.delete, named)
    for route, setters in direct.items():
        yield "update", 1, [route], partial(writers.update, named, setters)
    for route, setters in copying.items():
        yield "replace", 2, [read, route], partial(writers.update, named, setters)

    for view in of.lists:
        listing, has_ids = view.route, of.layout.id in view.fields
        if moves.descriptors(of, view):
            described = partial(moves.by_description, of=of, view=view)
            yield "find", 2, [listing, read], partial(writers.tell, described)
            if of.delete and has_ids:
                yield "find_delete", 2, [listing, of.delete], partial(writers.delete, described)
            for route, setters in (direct or copying).items() if has_ids else ():
                tools = [listing, route, None if direct else read]
                yield "find_update", 2, tools, partial(writers.update, described, setters)
        if not view.forced or view.forced[0].kind == "choice":
            yield "count", 2, [listing], partial(writers.count, of, view)
        if has_ids and not view.forced and writers.amounts(of, view):
            yield "top", 3, [listing], partial(writers.top, of, view)
        if has_ids and any(field.kind == "choice" for field in moves.groupings(view)):
            if of.delete:
                yield "delete_all", 3, [listing, of.delete], partial(writers.for_all, of, view, [])
            for route, setters in direct.items():
                yield "update_all", 3, [listing, route], partial(writers.for_all, of, view, setters)

    for link, other in links:
        linked = partial(moves.by_link, source=of, link=link, of=other)
        if other.read and other.facts:
            yield "follow", 2, [read, other.read.route], partial(writers.tell, linked)
        for route, setters in _by_route(other)[0].items():
            yield "follow_update", 3, [read, route], partial(writers.update, linked, setters)

    if of.read and not of.resource.singleton and writers.amounts(of, of.read):
        yield "compare", 3, [read], partial(writers.compare, of, of.read)
    choices = [field for field in readable if field.kind == "choice"]
    if tests := choices or [field for field in readable if field is of.layout.label]:
        if of.delete:
            yield "guarded", 3, [read, of.delete], partial(writers.guarded, of, tests, [])
        for route, setters in (direct or copying).items():
            yield "guarded", 3, [read, route], partial(writers.guarded, of, tests, setters)
            if choices:
                tools = [read, route, of.delete]
                yield "conditional", 3, tools, partial(writers.branch, of, choices, setters)


def _by_route(of: Abilities) -> tuple[dict[Route, list[Setter]], dict[Route, list[Setter]]]:
    """The setters that need no read first, and those for the fields that only a rewrite reaches."""
    direct: dict[Route, list[Setter]] = {}
    copying: dict[Route, list[Setter]] = {}
    easy = {setter.field for setter in of.setters if not setter.copied}
    for setter in of.setters:
        if not setter.copied or setter.field not in easy:
            (copying if setter.copied else direct).setdefault(setter.route, []).append(setter)
    return direct, copying
