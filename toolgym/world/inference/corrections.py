"""Applies the keys, parents and choices that the options file states."""

from toolgym.errors import suggest
from toolgym.tools.words import squash, stem
from toolgym.world.envelopes import Path
from toolgym.world.inference.graph import Graph
from toolgym.world.resources import Resource
from toolgym.world.rules.naming import field_path, table_blame, valid_value


def correct(graph: Graph) -> None:
    spec = graph.spec
    tables = {resource.table: resource for resource in graph.resources if resource.routes}
    for name, rules in spec.options.tables.items():
        if name not in tables:
            problem = f"{spec.label} has no such table.{suggest(name, tables)}"
            raise spec.blame(("tables", name), f"{problem} `toolgym inspect` lists them.")
        resource, blame = tables[name], table_blame(spec, tables[name])
        resource.rules = rules
        if rules.key is not None:
            _set_key(graph, resource, field_path(spec, resource, rules.key, blame, ("key",)))
        for field, options in rules.choices.items():
            path = field_path(spec, resource, field, blame, at := ("choices", field))
            resource.choices[path] = [valid_value(resource, path, v, blame, at) for v in options]
        if rules.parent is not None:
            if rules.parent not in tables:
                raise blame(("parent",), f"there is no such table.{suggest(rules.parent, tables)}")
            _set_parent(graph, resource, tables[rules.parent])


def _set_key(graph: Graph, resource: Resource, path: Path) -> None:
    is_scalar = resource.has(path) and resource.property_at(path).kind not in ("object", "array")
    if resource.singleton or not is_scalar:
        problem = "the key must be a text or a number that the records of a collection show."
        raise table_blame(graph.spec, resource)(("key",), problem)
    for other in graph.resources:
        if resource in (other, other.subset_of):
            other.id_path = path
    for route in resource.routes:
        route.lookup = None if route.lookup == path else route.lookup


def _set_parent(graph: Graph, resource: Resource, parent: Resource) -> None:
    """The argument that named the old parent now names the new one."""
    old, blame = resource.parent, table_blame(graph.spec, resource)
    if resource in (parent, *parent.ancestors) or parent.singleton:
        raise blame(
            ("parent",), f"{parent.table} cannot hold {resource.table}. Name another table."
        )
    if old is None and not any(_is_named(name, parent) for name in resource.properties):
        problem = f"no path or field of {resource.table} names a {parent.noun}."
        raise blame(("parent",), f"{problem} Declare a field under `references` instead.")
    old_chain, new_chain = resource.ancestors[::-1], [parent, *parent.ancestors[::-1]]
    for route in graph.routes:
        if route.resource and resource in (route.resource, *route.resource.ancestors):
            arguments = [route.ids.pop(ancestor, None) for ancestor in old_chain]
            route.ids |= {a: name for a, name in zip(new_chain, arguments, strict=False) if name}
            route.owner = None
    resource.parent, resource.other_parents = parent, []
    if parent.id_argument is None and old and old.id_argument:
        parent.id_argument, parent.id_word = old.id_argument, old.id_word


def _is_named(field: str, parent: Resource) -> bool:
    return squash(field) in (stem(parent.noun) + "id", squash(parent.id_word)) and field != "id"
