"""Chooses the fields that a resource's seeded records hold, and where each value comes from."""

import re
from dataclasses import dataclass, replace
from random import Random

from toolgym.runtime.simulator import model
from toolgym.tools.schema import values
from toolgym.tools.schema.sampling import Maker, Sampler, choices, text
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.inference.choices import state_field
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Property, Resource, is_wrapped, spoken_words
from toolgym.world.rules.rulebook import Rulebook
from toolgym.world.seeding import vocabulary
from toolgym.world.seeding.agreement import Agreement
from toolgym.world.seeding.believable import is_from_fixed_set
from toolgym.world.seeding.fields import Field, FieldKind

MAX_OPTIONAL_FIELDS = 12
_MAX_INNER_FIELDS = 4
# A live record would not have these set.
_ABSENT = {"deleted", "deletion", "error", "errors", "failed", "failure", "archived", "removed"}
_HEX_COLOR = re.compile(r"(#?)[0-9a-fA-F]{6}")

# Fields of the protocol, not of the thing. Most are the same in every record.
_PLUMBING = {"apiversion", "kind", "object", "selflink", "resourceversion", "generation", "uid"}
_PLUMBING |= {"etag"}


@dataclass(frozen=True, eq=False)
class Layout:
    """`label` is the field that people would know a record by. It may be the id."""

    fields: list[Field]
    make_id: Maker
    id: Field | None
    label: Field | None
    agreement: Agreement


class Layouts:
    """Each resource's layout, worked out when first needed."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules, self._spec = rules, rules.spec
        self._layouts: dict[Resource, Layout] = {}

    def sampler(self, shapes: Shapes) -> Sampler:
        return self.rules.ids.sampler(shapes)

    def __getitem__(self, resource: Resource) -> Layout:
        if resource not in self._layouts:
            whole = resource.subset_of
            self._layouts[resource] = self[whole] if whole else self._lay_out(resource)
        return self._layouts[resource]

    def field(self, resource: Resource, path: Path, source: Property) -> Field:
        shape, rules = source.main, self.rules[resource]
        owner = resource.noun if is_wrapped(resource, path) or not path[1:] else path[0]
        is_scalar = source.kind in ("string", "integer", "number", "boolean")
        make = self.sampler(source.shapes).maker(source.schema, path[-1], owner, int(not is_scalar))
        options = choices(shape) if is_scalar else []
        if is_scalar and path in resource.choices:
            options = [v for v in resource.choices[path] if v in options or not options] or options
        field_kind: FieldKind = "other"
        if is_scalar and path in resource.choices:
            make = lambda rng: values.pick(rng, options)  # noqa: E731
        elif source.kind == "string" and not options:
            make = _text_maker(shape, path[-1], owner) or make
        if options or source.kind == "boolean":
            options = options or [True, False]
            field_kind = "choice" if options[1:] else "other"
        elif is_scalar and not (values.is_flag(path[-1]) and source.kind != "string"):
            field_kind = "text" if source.kind == "string" else "number"
        name = spoken_words(resource, path)
        if squash(name) in _PLUMBING and field_kind != "choice":
            constant, field_kind = make(Random(resource.noun)), "other"
            make = make if name in ("uid", "etag") else lambda rng: constant
        field = Field(path, name, field_kind, source, make, tuple(options), rules.links.get(path))
        if path == resource.id_path:
            link = field.link if resource.keyed_by else None
            return replace(field, make=self.rules.ids[resource], link=link)
        return replace(field, is_unique=any(path in paths for paths in rules.unique))

    def _lay_out(self, resource: Resource) -> Layout:
        rules, used, fields = self.rules[resource], self._used(resource), []
        computed = dict(rules.computed)
        for name, item in _chosen(resource, (), used, MAX_OPTIONAL_FIELDS).items():
            opens = _opens(item) and (name,) not in rules.links
            inner = _chosen(resource, (name,), used, _MAX_INNER_FIELDS) if opens else {}
            if (name,) not in computed:
                sources: dict[Path, Property] = {(name, n): child for n, child in inner.items()}
                sources = sources or {(name,): item}
                fields += [
                    self.field(resource, *e) for e in sources.items() if e[0] not in computed
                ]
        key = next((field for field in fields if field.path == resource.id_path), None)
        texts = [field for field in fields if field.kind == "text" and not field.link]
        texts = [field for field in texts if not (field is key and resource.collection)]
        noun = stem(resource.noun)
        by_name = {squash(field.words).removeprefix(noun): field for field in reversed(texts)}
        label = next((by_name[name] for name in matching.LABELS if name in by_name), None)
        return Layout(
            fields, self.rules.ids[resource], key, label, Agreement(self.rules, resource, fields)
        )

    def _used(self, resource: Resource) -> dict[Path, int]:
        """The fields that operations filter by or write, at 1, and those that rules need, at 2."""
        used, needed = set[Path](), {state_field(resource) or ()}
        for route in resource.routes:
            if route.kind == "list":
                rules = ListArguments(self._spec, route, resource).filters
                used |= {rule.paths[0] for rule in rules if rule.test == "equals"}
            elif route.kind in ("create", "update"):
                used |= set(matching.writes(self._spec, route).values())
            elif rule := route.transition:
                needed |= {tuple(n.split(".")) for n in (*rule.set, *rule.compute, *rule.when)}
            needed |= {*route.bound, route.lookup or ()}
            needed |= {route.membership.path[:2]} if route.membership else set()
        for child in self.rules.children(resource):
            for initial in self.rules[child].initial:
                needed |= {e.path for e in dict(initial.fields).values() if type(e) is model.Field}
        needed |= {(name,) for name in ("id", "created_at", "createdAt")}
        needed |= {tuple(name.split(".")) for name in resource.rules.references}
        ranks = {place: 1 for path in used for place in (path, path[:1])}
        return ranks | {place: 2 for path in needed for place in (path, path[:1])}


def _text_maker(shape: Json, name: str, owner: str) -> Maker | None:
    """A better one than the field's name and format give, if there is one."""
    colors = map(_HEX_COLOR.fullmatch, map(str, shape.get("examples", ())))
    if words(name)[-1:] == ("color",) and (color := next(filter(None, colors), None)):
        return vocabulary.hex_color(color[1])
    if is_from_fixed_set(name) and (
        examples := [e for e in shape.get("examples", ()) if e and isinstance(e, str)]
    ):
        return text(shape, name, owner, prefer=[lambda rng: values.pick(rng, examples)])
    if apt := vocabulary.text_maker(name, owner):
        return text(shape, name, owner, prefer=[apt])
    if squash(name) in matching.LABELS and not values.text_maker(name, owner, shape.get("format")):
        return text(shape, name, owner, prefer=[values.slug])  # Examples alone would repeat.
    return None


def _opens(item: Property) -> bool:
    """Whether an object's properties can be drawn one by one, with no rule that ties them."""
    forms = [variant for variant in item.shapes.variants(item.schema) if kind(variant) != "null"]
    return len(forms) == 1 and not {"minProperties", "dependentRequired"} & forms[0].keys()


def _chosen(
    resource: Resource, within: Path, used: dict[Path, int], limit: int
) -> dict[str, Property]:
    """The required properties, and the optional ones that tasks have most use for."""
    properties = resource.property_at(within).children() if within else resource.properties
    if within and resource.property_at(within).kind == "array":
        return {}

    def holds_id(name: str) -> bool:
        return (resource.id_path or ())[: len(within) + 1] == (*within, name)

    def worth(name: str) -> tuple[int, ...]:
        item, use = properties[name], used.get((*within, name), 0)
        is_record = "$name" in item.item().main and use > 0
        return (
            squash(name) in matching.LABELS or use == 2,
            item.kind not in ("object", "array") or is_record,
            use,
            "enum" in item.main or words(name)[-1:] in (("id",), ("sid",)),
            item.kind != "boolean",
        )

    optional = [
        name
        for name, item in properties.items()
        if not (item.required or item.main.get("writeOnly") or item.kind in ("null", None))
        and (_ABSENT.isdisjoint(words(name)) or used.get((*within, name)) == 2)
    ]
    kept = sorted(optional, key=worth, reverse=True)[:limit]
    return {n: item for n, item in properties.items() if item.required or n in kept or holds_id(n)}
