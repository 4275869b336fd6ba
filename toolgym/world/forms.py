"""What a create or an update takes, and believable values for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from toolgym.runtime.records import dig, merged, placed
from toolgym.tools.schema.sampling import with_body
from toolgym.tools.words import squash
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.envelopes import Path, is_open
from toolgym.world.resources import Property, Route, body_of, is_wrapped
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import converter


@dataclass(frozen=True, eq=False)
class Input:
    """The `argument` at a path among a tool's, and the `field` that it writes."""

    argument: Path
    field: Field
    is_required: bool
    is_name: bool = False
    """Whether it is a text that names the record, and so may have to be unique."""

    @property
    def name(self) -> str:
        return self.argument[-1]

    def value_for(self, target_id: Json, target: Json) -> Json:
        """How this argument names a record. One that takes a number may want the other id."""
        link, source = self.field.link, self.field.source.item()
        assert link
        if link.is_label:
            target_id = dig(target, ["name"])
        elif source.kind == "integer" and isinstance(target_id, str) and not target_id.isdecimal():
            target_id = dig(target, ["id"])
        return self.naming(target_id)

    def naming(self, target_id: Json) -> Json:
        """An id in the type that this argument takes."""
        value = converter(self.field.source.item())(target_id)
        return [value] if self.field.source.kind == "array" else value


class Form:
    def __init__(self, api: Api, route: Route) -> None:
        assert route.resource
        self.route, self._api, self._resource = route, api, route.resource
        spec, rules = api.spec, route.operation.rules
        self.at = body_of(spec, route)[0]
        self._tool = Property(with_body(route.operation.tool.parameters), spec.requests, True)
        holder = self._tool.children().get(self.at[0], self._tool) if self.at else self._tool
        arguments = holder.item().children()
        if is_open(holder.item().main):
            fields = self._resource.properties.items()
            arguments = {name: replace(item, required=False) for name, item in fields} | arguments
        key = matching.key_argument(spec, route) if route.kind == "create" else None
        self.inputs: list[Input] = []
        for name, path in matching.writes(spec, route).items():
            if name not in arguments or (not self.at and name in route.ids.values()):
                continue
            item = replace(
                arguments[name], required=arguments[name].required or name in rules.required
            )
            inner = {
                n: child for n, child in item.children().items() if not child.main.get("readOnly")
            }
            if inner and is_wrapped(self._resource, (*path, "")):
                for inner_name, child in inner.items():
                    child = replace(child, required=child.required and item.required)
                    self._add((name, inner_name), (*path, inner_name), child)
            else:
                self._add((name,), self._resource.id_path or path if name == key else path, item)

    @property
    def key(self) -> Input | None:
        return next((i for i in self.inputs if i.field.path == self._resource.id_path), None)

    @property
    def label(self) -> Input | None:
        label = self._api.layouts[self._resource].label
        return next((i for i in self.inputs if label and i.field.path == label.path), None)

    def essentials(self) -> list[Input]:
        """The least that a person who makes a record would give: what is required, and a name."""
        if self._resource.subset_of:
            return [each for each in self.inputs if each.is_required]
        key = self.key if matching.has_natural_key(self._resource) else None
        ancestors = self._resource.ancestors
        open_parents = [a for a in ancestors if a not in self.route.ids]
        return [
            each
            for each in self.inputs
            if each.is_required
            or each in (key, self.label)
            or (each.field.link and each.field.link.target in open_parents)
        ]

    def arguments(self, values: Mapping[Input, Json], ids: Sequence[Json]) -> dict[str, Json]:
        """For the record, or the collection, that `ids` name."""
        arguments: Json = {}
        for each, value in values.items():
            arguments = merged(arguments, placed({}, each.argument, value))
        if self.at:
            arguments = merged({self.at[0]: {}}, arguments)
        if self.route.kind == "create_many":
            arguments = placed(arguments, self.at, [dig(arguments, self.at)])
        return dict(arguments | self._api.address(self.route, ids))

    def _add(self, argument: Path, path: Path, source: Property) -> None:
        stamps = self._api.rules[self._resource].stamps
        if not source.required and any(stamp.path == path for stamp in stamps):
            return
        field = self._api.layouts.field(self._resource, path, source)
        if argument[-1] in (examples := self.route.operation.rules.examples):
            field = replace(field, make=lambda rng: examples[argument[-1]], options=())
        is_label = squash(field.words).endswith(tuple(matching.LABELS))
        is_name = (is_label or field.is_unique or path == self._resource.id_path) and not field.link
        is_name &= source.kind == "string" and not field.options and argument[-1] not in examples
        self.inputs.append(Input((*self.at, *argument), field, source.required, is_name))


def required_extras(
    api: Api, route: Route, arguments: Mapping[str, Json], rng: Random
) -> tuple[dict[str, Json], dict[str, Json]]:
    """The required arguments that a call lacks: those that the schema fixes, and drawn ones."""
    schema, rules, shapes = (
        route.operation.tool.parameters,
        route.operation.rules,
        api.spec.requests,
    )
    names = [*schema.get("required", ()), *rules.required]
    if route.kind in ("create", "update") and "else" in schema:
        names += schema["else"]["required"]
    fixed, drawn = {}, {}
    for name in (n for n in names if n not in arguments and n in schema["properties"]):
        shape = shapes.main(schema["properties"][name])
        if name in rules.examples:
            drawn[name] = rules.examples[name]
        elif "default" in shape or len(shape.get("enum", ())) == 1:
            fixed[name] = shape.get("default", shape.get("enum", [None])[0])
        else:
            drawn[name] = api.layouts.sampler(shapes).maker(schema["properties"][name], name)(rng)
    return fixed, drawn
