"""Finds a create that the server accepts. A spec often asks for less than its server does."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from toolgym.fidelity.probe.findings import Findings, of_table, of_tool
from toolgym.runtime.records import dig, id_text
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.forms import Input
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.ids import checker
from toolgym.world.simulation import Reply
from toolgym.world.workshop import NOT_SENT, CannotMake, Made, Workshop, explain

Recipe = dict[Input, Json]
"""For each input, how to fill it: None for a drawn value, a resource to refer to, or a constant."""
_BASE64 = base64.b64encode(b"Some notes.").decode()
_PASSWORD = "Made-up-4-a-probe"
_MAX_TRIES = 16
_MAX_OPTIONS = 6


def find_recipe(shop: Workshop, resource: Resource) -> Findings:
    """Raises `CannotMake` if there is none."""
    route, parent = shop.creator(resource), shop.parent_for(resource)
    if route is None:
        raise CannotMake("no safe operation makes one")
    search = _Search(shop, route, parent)
    recipe, made = search.simplest(*search.first_accepted())
    recipe, usual = search.steadied(recipe), shop.usual(route)
    needed = [each for each in recipe if each not in usual]
    required = [e for e in needed if len(e.argument) == 1 and not search.can_do_without(recipe, e)]
    if names := [each.name for each in required]:
        yield of_tool(route, "required", value=[*route.operation.rules.required, *names])
    for each, filling in recipe.items():
        if isinstance(filling, Resource):
            rule = {"table": filling.table, "on_delete": "keep"}
            yield of_table(resource, "references", ".".join(each.field.path), value=rule)
        elif filling is not None or (each in needed and each not in required):
            example = made.values[each] if filling is None else filling
            yield of_tool(route, "examples", each.name, value=example)
            for update in resource.of_kind("update") if filling is not None else ():
                arguments = matching.body_properties(shop.api.spec, update)
                if each.name in arguments and not each.field.options:
                    yield of_tool(update, "examples", each.name, value=example)
    yield from _key(shop, made)


def suspects(
    shop: Workshop, resource: Resource, each: Input, with_itself: bool = False
) -> list[Resource]:
    """The tables that an input may name, going by its name and then by its description."""
    source = each.field.source.item()
    if source.kind not in ("string", "integer") or {"enum", "pattern"} & source.main.keys():
        return []
    about = words(str(each.field.source.main.get("description", "")).partition(". ")[0])[:12]
    nouns = [stem(word) for word in (*words(each.name)[::-1], *about)]
    tables = [
        other
        for other in shop.api.resources
        if stem(other.noun) in nouns and other.id_path and not other.subset_of
        if other is not resource or (with_itself and stem(other.noun) in stem(each.name))
        if other not in resource.ancestors
        if other.parent is None or other.parent in resource.ancestors
        if other.property_at(other.id_path).kind == source.kind and shop.creator(other)
    ]
    return sorted(tables, key=lambda t: (nouns.index(stem(t.noun)), -len(t.ancestors)))[:2]


class _Search:
    def __init__(self, shop: Workshop, route: Route, parent: Made | None) -> None:
        assert route.resource
        self._shop, self._route, self._parent, self._resource = shop, route, parent, route.resource

    def first_accepted(self) -> tuple[Recipe, Made]:
        """Follows the hints in the server's refusals, and then tries sending all that it takes."""
        usual: Recipe = dict.fromkeys(self._shop.usual(self._route))
        queue, tried, first = [usual, *self._broader(usual)], list[Recipe](), None
        while queue and len(tried) < _MAX_TRIES:
            if (recipe := queue.pop(0)) in tried:
                continue
            tried.append(recipe)
            reply, made = self._attempt(recipe)
            if made:
                return recipe, made
            first = first or reply
            if reply and (reply.is_ok or (reply.status == NOT_SENT and recipe is usual)):
                raise CannotMake(explain(reply))
            queue[:0] = self._hinted(recipe, reply) if reply else ()
        raise CannotMake(
            explain(first) if first else "the records that it refers to cannot be made"
        )

    def simplest(self, recipe: Recipe, made: Made) -> tuple[Recipe, Made]:
        """Without the inputs and the special values that it can do without."""
        usual = self._shop.usual(self._route)
        for each in list(recipe):
            without = {other: filling for other, filling in recipe.items() if other is not each}
            simpler = [without] * (each not in usual)
            simpler += [recipe | {each: None}] * (recipe[each] is not None)
            for option in simpler:
                if accepted := self._attempt(option)[1]:
                    recipe, made = option, accepted
                    break
        return recipe, made

    def steadied(self, recipe: Recipe) -> Recipe:
        """A drawn choice may have been accepted by luck. If so, one that works is kept."""
        for each in (e for e, filling in recipe.items() if filling is None and e.field.options):
            options = each.field.options[:_MAX_OPTIONS]
            accepted = [option for option in options if self._attempt(recipe | {each: option})[1]]
            if 0 < len(accepted) < len(options):
                recipe = recipe | {each: accepted[0]}
        return recipe

    def can_do_without(self, recipe: Recipe, needed: Input) -> bool:
        """Whether some other argument can stand in for this one."""
        rest = {each: filling for each, filling in recipe.items() if each is not needed}
        others = [
            e for e in self._shop.optional(self._route) if e not in recipe and not e.field.link
        ]
        others = [each for each in others if each.field.source.kind != "boolean"]
        tries = (rest | {each: next(iter(self._fillings(each)), None)} for each in others)
        return any(self._attempt(option)[1] for option in islice(tries, _MAX_TRIES))

    def _attempt(self, recipe: Recipe) -> tuple[Reply | None, Made | None]:
        shop, values = self._shop, {}
        with suppress(CannotMake):
            for each, filling in recipe.items():
                if isinstance(filling, Resource):
                    values[each] = each.naming(shop.new(filling, self._parent).ids[-1])
                else:
                    values[each] = shop.value(each, self._parent) if filling is None else filling
            return shop.create(self._route, self._parent, values)
        return None, None

    def _broader(self, usual: Recipe) -> Iterator[Recipe]:
        optional = [each for each in self._shop.optional(self._route) if not each.field.link]
        referring = {e: tables[0] for e in (*usual, *optional) if (tables := self._suspects(e))}
        texts = [e for e in optional if e.field.source.kind == "string" and e not in referring]
        yield usual | referring
        yield usual | {e: f[0] for e in usual if not e.is_name and (f := self._fillings(e))}
        for chosen in (texts, [e for e in optional if e.field.source.kind != "boolean"]):
            yield usual | {e: next(iter(self._fillings(e)), None) for e in chosen}
        yield from (usual | {each: None} for each in optional)

    def _hinted(self, recipe: Recipe, reply: Reply) -> list[Recipe]:
        """A refusal often names the argument that is missing or wrong."""
        message = squash(str(reply.whole.get("body", "")))
        inputs = [*recipe, *self._shop.optional(self._route)]
        named = [each for each in dict.fromkeys(inputs) if stem(each.name) in message]
        named += [e for e in inputs if "base64" in message and "content" in words(e.name)]
        return [
            recipe | {each: filling}
            for each in named
            for filling in (*self._fillings(each), *[None] * (each not in recipe))
        ]

    def _suspects(self, each: Input) -> list[Resource]:
        return (
            []
            if each.field.link or each.field.path == self._resource.id_path
            else suspects(self._shop, self._resource, each)
        )

    def _fillings(self, each: Input) -> list[Json]:
        """Other ways to fill an input than by a drawn value."""
        source, parts = each.field.source, words(each.name)
        constants = [*source.main.get("examples", ())][:1]
        constants += [_PASSWORD] * ("password" in parts)
        constants += [_BASE64] * ("content" in parts or "base64" in parts)
        valid = [] if each.is_name else [v for v in constants if v and checker(source)(v)]
        return [*valid, *self._suspects(each)]


def _key(shop: Workshop, made: Made) -> Findings:
    """If the new record does not read back by its supposed key, another field may be the key."""
    resource, read = made.resource, shop.route(made.resource, "read")
    if read is None or resource.subset_of or shop.read(made) is not None:
        return
    for name, item in resource.properties.items():
        value = dig(made.shown, [name])
        if item.kind in ("string", "integer") and value and id_text(value) != id_text(made.ids[-1]):
            shown = shop.read(Made(resource, (*made.ids[:-1], value), made.parent))
            if dig(shown, [name]) == value and dig(shown, resource.id_path or [name]) in (
                made.ids[-1],
                value,
            ):
                yield of_table(resource, "key", value=name)
                return
    raise CannotMake(f"{read.name} does not find a record that was just made")
