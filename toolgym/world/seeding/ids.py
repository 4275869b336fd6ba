"""Draws ids that suit both a record's field and the parameter that takes them."""

from collections.abc import Callable
from random import Random

from toolgym._io.validation import Validator
from toolgym.runtime.records import id_text
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema import values
from toolgym.tools.schema.definitions import with_definitions
from toolgym.tools.schema.sampling import Maker, Sampler, text
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world.resources import Property, Resource
from toolgym.world.seeding import vocabulary

SERIAL_WORDS = ("number", "index", "iid", "num", "no")


class IdMakers:
    def __init__(self, spec: Spec) -> None:
        self._samplers = {shapes: Sampler(shapes) for shapes in (spec.requests, spec.replies)}
        self._makers: dict[Resource, Maker] = {}

    def sampler(self, shapes: Shapes) -> Sampler:
        return self._samplers[shapes]

    def __getitem__(self, resource: Resource) -> Maker:
        """For a resource name, it draws only the last part."""
        if resource not in self._makers:
            self._makers[resource] = values.slug if resource.collection else self._choose(resource)
        return self._makers[resource]

    def caller(self, users: Resource) -> Json:
        """The id of the user who makes the calls, which is the same in every episode."""
        return self[users](Random(f"{users.table}/caller"))

    def _choose(self, resource: Resource) -> Maker:
        field = resource.property_at(resource.id_path) if resource.id_path else None
        sources = [source for source in (field, resource.id_argument) if source]
        name = resource.id_path[-1] if resource.id_path else resource.id_word
        makers = [self._maker(source, name, resource.noun) for source in sources]
        if field and field.kind == "string":
            makers = [_as_text(maker) for maker in makers]
        checks = [(checker(source), converter(source)) for source in sources]
        for maker in makers:
            if all(accepts(to(maker(Random(n)))) for accepts, to in checks for n in range(3)):
                return maker
        return makers[-1] if makers else values.token

    def _maker(self, source: Property, name: str, noun: str) -> Maker:
        shape = source.main
        if "enum" in shape or source.kind not in ("string", "integer", "number", None):
            return self.sampler(source.shapes).maker(source.schema, name, noun)
        if source.kind in ("integer", "number"):
            return self.sampler(source.shapes).variant({**shape, "type": "integer"}, "id")
        if apt := vocabulary.key_maker(name, noun):
            return text(shape, name, noun, prefer=[apt])
        natural = values.text_maker(name, noun, shape.get("format"))
        in_paths = natural is None or natural in (values.title, values.full_name)
        return text(shape, name, noun, prefer=[values.slug] if in_paths else [])


def is_serial(resource: Resource) -> bool:
    """Whether its ids count up from 1 under each parent, as the numbers of issues do."""
    path = resource.id_path
    if path is None or resource.property_at(path).kind != "integer":
        return False
    return (
        words(path[-1])[-1:] in [(word,) for word in SERIAL_WORDS] and resource.parent is not None
    )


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
