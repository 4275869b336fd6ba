"""Chooses the fields that a resource's seeded records hold, and where each value comes from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from random import Random
from typing import Literal

from toolgym._io.validation import Validator
from toolgym.runtime.records import id_text
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema import values
from toolgym.tools.schema.definitions import with_definitions
from toolgym.tools.schema.sampling import Maker, Sampler, choices, text
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.tools.words import phrase, squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.resources import Property, Resource

MAX_OPTIONAL_FIELDS = 12
_MAX_INNER_FIELDS = 4
_REFERENCE_WORDS = ("id", "sid", "uuid", "ids", "slug", "name", "key")
# A live record would not have these set.
_ABSENT = {"deleted", "deletion", "error", "errors", "failed", "failure", "archived", "removed"}
_SHARED_LABELS = ("name", "title", "subject", "label")
_WRAPPERS = {"metadata", "attributes", "properties", "spec", "data", "detail", "config"}

# Fields of the protocol, not of the thing. Most are the same in every record.
_PLUMBING = {"apiversion", "kind", "object", "selflink", "resourceversion", "generation", "uid"}
_PLUMBING |= {"etag"}

FieldKind = Literal["text", "number", "choice", "other"]


@dataclass(frozen=True, slots=True)
class Link:
    """The field holds the id, or the label, of a record of `target`."""

    target: Resource
    convert: Callable[[Json], Json]
    label: bool = False


@dataclass(frozen=True, eq=False)
class Field:
    """A value in each seeded record. `words` is how a person would call it."""

    path: Path
    words: str
    kind: FieldKind
    source: Property
    make: Maker
    link: Link | None = None

    @cached_property
    def options(self) -> list[Json]:
        """The values of a choice."""
        return choices(self.source.main) or [True, False]

    @cached_property
    def role(self) -> tuple[str, str]:
        """The same for links that must name one record, as `owner_id` and `owner_name` must."""
        return self.link.target.table if self.link else "", self.words.rpartition(" ")[0]

    @cached_property
    def can_look_alike(self) -> bool:
        """Whether, as a label, it may be another record's with something added."""
        is_free = not {"pattern", "format", "maxLength"} & self.source.main.keys()
        return is_free and squash(self.words).endswith(_SHARED_LABELS)

    @cached_property
    def spoken(self) -> str:
        """As a noun: `is_default` is "default flag", and `expires_at` is "expires time"."""
        if self.source.kind == "boolean":
            return f"{self.words.removeprefix('is ').removesuffix(' flag')} flag"
        return f"{self.words[:-3]} time" if self.words.endswith(" at") else self.words


@dataclass(frozen=True, eq=False)
class Layout:
    """`label` is the field that people would know a record by. It may be the id."""

    fields: list[Field]
    make_id: Maker
    id: Field | None
    label: Field | None


class Layouts:
    """Each resource's layout, worked out when first needed."""

    def __init__(self, spec: Spec, resources: list[Resource]) -> None:
        self._spec = spec
        self._samplers = {shapes: Sampler(shapes) for shapes in (spec.requests, spec.replies)}
        self._layouts: dict[Resource, Layout] = {}
        self._ids: dict[Resource, Maker] = {}
        self._by_noun: dict[str, list[Resource]] = {}
        for resource in resources:
            if not resource.singleton and resource.id_path and not resource.mirrors:
                self._by_noun.setdefault(stem(resource.noun), []).append(resource)

    def sampler(self, shapes: Shapes) -> Sampler:
        return self._samplers[shapes]

    def __getitem__(self, resource: Resource) -> Layout:
        if resource not in self._layouts:
            self._layouts[resource] = self._lay_out(resource)
        return self._layouts[resource]

    def id_maker(self, resource: Resource) -> Maker:
        """Draws ids that suit both the record's field and the parameter that takes them."""
        if resource not in self._ids:
            own = resource.property_at(resource.id_path) if resource.id_path else None
            sources = [source for source in (own, resource.id_argument) if source]
            name = resource.id_path[-1] if resource.id_path else resource.id_word
            makers = [self._id_maker(source, name, resource.noun) for source in sources]
            if own and own.kind == "string":
                makers = [_as_text(maker) for maker in makers]
            checks = [(checker(source), converter(source)) for source in sources]
            self._ids[resource] = next(
                (
                    maker
                    for maker in makers
                    if all(ok(to(maker(Random(n)))) for ok, to in checks for n in range(3))
                ),
                makers[-1] if makers else values.token,
            )
        return self._ids[resource]

    def _id_maker(self, source: Property, name: str, noun: str) -> Maker:
        shape = source.main
        if "enum" in shape or kind(shape) not in ("string", "integer", "number", None):
            return self.sampler(source.shapes).maker(source.schema, name, noun)
        if kind(shape) in ("integer", "number"):
            return self.sampler(source.shapes).variant({**shape, "type": "integer"}, "id")
        natural = values.text_maker(name, noun, shape.get("format"))
        in_paths = natural is None or natural in (values.title, values.full_name)
        return text(shape, name, noun, prefer=[values.slug] if in_paths else [])

    def _lay_out(self, resource: Resource) -> Layout:
        used = self._used(resource)
        fields = []
        for name, item in _chosen(resource, (), used, MAX_OPTIONAL_FIELDS).items():
            inner = _chosen(resource, (name,), used, _MAX_INNER_FIELDS) if _opens(item) else {}
            fields += [self._field(resource, (name, n), source) for n, source in inner.items()]
            if not inner:
                fields.append(self._field(resource, (name,), item))
        own_id = next((field for field in fields if field.path == resource.id_path), None)
        texts = [field for field in fields if field.kind == "text" and not field.link]
        noun = stem(resource.noun)
        by_key = {squash(field.words).removeprefix(noun): field for field in reversed(texts)}
        label = next((by_key[key] for key in matching.LABELS if key in by_key), None)
        return Layout(fields, self.id_maker(resource), own_id, label)

    def _used(self, resource: Resource) -> set[Path]:
        """The fields that some operation filters by or writes, and their holders."""
        used: set[Path] = set()
        for route in resource.routes:
            if route.kind == "list":
                rules = matching.filters(self._spec, route)
                used |= {rule.paths[0] for rule in rules if rule.test == "equals"}
            elif route.kind in ("create", "update"):
                used |= set(matching.writes(self._spec, route).values())
            elif rule := route.operation.transition:
                used |= {tuple(name.split(".")) for name in (*rule.set, *rule.when)}
        return used | {path[:1] for path in used}

    def _field(self, resource: Resource, path: Path, source: Property) -> Field:
        shape = source.main
        wrapped = squash(path[0]) in (*_WRAPPERS, stem(resource.noun))
        said = " ".join(map(phrase, path[1:] if wrapped and path[1:] else path))
        said = " ".join(word for word, _ in groupby(said.split()))  # Not "status status".
        owner = resource.noun if wrapped or not path[1:] else path[0]
        sampler = self.sampler(source.shapes)
        scalar = kind(shape) in ("string", "integer", "number", "boolean")
        make = sampler.maker(source.schema, path[-1], owner, rich=0 if scalar else 1)
        labels = kind(shape) == "string" and squash(path[-1]) in matching.LABELS
        hinted = "enum" in shape or values.text_maker(path[-1], owner, shape.get("format"))
        if labels and not hinted:  # Its examples alone would give every record the same label.
            make = text(shape, path[-1], owner, prefer=[values.slug])
        field_kind: FieldKind = "other"
        if scalar and (kind(shape) == "boolean" or "enum" in shape):
            field_kind = "choice" if kind(shape) == "boolean" or choices(shape)[1:] else "other"
        elif scalar:
            field_kind = "text" if kind(shape) == "string" else "number"
        if values.is_flag(path[-1]) and field_kind == "number":
            field_kind = "other"
        if squash(said) in _PLUMBING and field_kind != "choice":
            constant = make(Random(resource.noun))
            field_kind = "other"
            make = make if said in ("uid", "etag") else lambda rng: constant
        field = Field(path, said, field_kind, source, make)
        if path == resource.id_path:
            return replace(field, make=self.id_maker(resource))
        return replace(field, link=self._link(resource, field))

    def _link(self, resource: Resource, field: Field) -> Link | None:
        """`petId`, `tag_ids` and `category.name` refer to a pet, tags and a category."""
        many, source = field.source.kind == "array", field.source.item()
        said = words(field.words)
        if "enum" in source.main or source.kind not in ("string", "integer", "number"):
            return None
        target = next((a for a in resource.ancestors if squash(a.id_word) == "".join(said)), None)
        label = False
        if target is None or said == ("id",) or said == ("name",):
            if not said[1:] or said[-1] not in _REFERENCE_WORDS:
                return None
            target = self._target(resource, said[:-1])
            if target is None:
                return None
            id_word = words((target.id_path or (target.id_word,))[-1])[-1:]
            label = said[-1] in ("name", "slug", "key") and (said[-1],) != id_word
            if label and (said[-1] != "name" or target.properties.get("name") is None):
                return None
        single = converter(source)
        if not label and not checker(source)(single(self.id_maker(target)(Random(0)))):
            return None
        if label and {"pattern", "format", "maxLength"} & source.main.keys():
            return None
        return Link(target, (lambda value: [single(value)]) if many else single, label)

    def _target(self, resource: Resource, said: tuple[str, ...]) -> Resource | None:
        for start in range(len(said)):
            noun = stem(" ".join(said[start:]))
            if ancestor := next((a for a in resource.ancestors if stem(a.noun) == noun), None):
                return ancestor
            # Only a record in the same scope, or a wider one, can be named by its id alone.
            near = [
                r for r in self._by_noun.get(noun, ()) if r.parent in (None, *resource.ancestors)
            ]
            if near and (near[0] is not resource or start):
                return max(near, key=lambda r: bool(r.of_kind("read")))
        return None


def _opens(item: Property) -> bool:
    """Whether an object's properties can be drawn one by one, with no rule that ties them."""
    forms = [variant for variant in item.shapes.variants(item.schema) if kind(variant) != "null"]
    return len(forms) == 1 and not {"minProperties", "dependentRequired"} & forms[0].keys()


def _chosen(resource: Resource, within: Path, used: set[Path], limit: int) -> dict[str, Property]:
    """The required properties, and the optional ones that tasks have most use for."""
    properties = resource.property_at(within).children() if within else resource.properties

    def holds_id(name: str) -> bool:
        return (resource.id_path or ())[: len(within) + 1] == (*within, name)

    def worth(name: str) -> tuple[int, ...]:
        shape = properties[name].main
        return (
            squash(name) in matching.LABELS,
            kind(shape) not in ("object", "array"),
            (*within, name) in used,
            "enum" in shape or words(name)[-1:] in (("id",), ("sid",)),
        )

    optional = [
        name
        for name, item in properties.items()
        if not (item.required or item.main.get("writeOnly") or item.kind in ("null", None))
        and _ABSENT.isdisjoint(words(name))
    ]
    kept = sorted(optional, key=worth, reverse=True)[:limit]
    return {n: item for n, item in properties.items() if item.required or n in kept or holds_id(n)}


def converter(source: Property) -> Callable[[Json], Json]:
    """Gives an id the type that a field or parameter wants."""
    if source.kind == "string":
        return id_text
    if source.kind in ("integer", "number"):
        return lambda value: int(value) if isinstance(value, str) and value.isdecimal() else value
    return lambda value: value


def checker(source: Property) -> Callable[[Json], bool]:
    return Validator(with_definitions(source.schema, source.shapes.defs)).accepts


def _as_text(maker: Maker) -> Maker:
    return lambda rng: id_text(maker(rng))
