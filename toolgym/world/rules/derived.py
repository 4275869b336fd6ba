"""Fields that by convention follow from other records: counts, parents and lists of children."""

from collections.abc import Iterator

from toolgym.runtime.simulator.model import (
    Aggregate,
    Constant,
    Expression,
    Field,
    KeyPart,
    Operation,
    Related,
)
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import plural, squash, stem, words
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.inference.choices import state_field, state_flags, states_of
from toolgym.world.resources import Property, Resource
from toolgym.world.rules.references import (
    OWNER_FIELDS,
    Link,
    References,
    id_beside,
    is_visible,
    names_back,
)
from toolgym.world.rules.server_values import COUNT_WORDS

Dependents = list[tuple[Resource, Path | None]]
"""Child tables, and others with the reference by which they name a record."""
ALWAYS = Constant(True)


def dependents_of(resource: Resource, children: list[Resource], links: References) -> Dependents:
    tables: Dependents = [(child, None) for child in children if not child.singleton]
    return tables + [(other, path) for other, path, link in links.to(resource) if link.is_certain]


def holders(resource: Resource, ancestor: Resource) -> tuple[Resource, ...]:
    """The tables in which one of a resource's ancestors may be."""
    below = [*resource.ancestors, resource][resource.ancestors.index(ancestor) + 1]
    return ancestor, *below.other_parents


def conventional(
    spec: Spec, resource: Resource, dependents: Dependents, links: dict[Path, Link]
) -> Iterator[tuple[Path, Expression]]:
    written = {path[0] for path in matching.written_fields(spec, resource)}
    for name, state in state_flags(spec, resource).items():
        yield (name,), Operation("==", (Field(state_field(resource) or ()), Constant(state)))
    for name, item in resource.properties.items():
        if name in written or (name,) == resource.id_path:
            continue
        if item.kind == "integer" and (count := _count(name, dependents)):
            yield (name,), count
        elif (beside := id_beside(resource, name, links)) is not None:
            yield (name,), Related((links[beside].target.table,), beside, Field(()))
        elif item.kind == "object":
            yield from _ancestor(resource, name, item)
        elif item.kind == "array" and (schema := item.item().main.get("$name")):
            for child, path in dependents:
                if path is None and child.schema_name == schema and stem(child.noun) in stem(name):
                    yield (name,), Aggregate("list", child.table, None, Field(()), ALWAYS)
                elif path and stem(child.noun) == stem(name) and names_back(child, path, resource):
                    yield (name,), Aggregate("list", child.table, path, Field(()), ALWAYS)
        elif resource.has_owner_in_key and squash(name) in ("fullname", "pathwithnamespace"):
            owner = Operation("+", (KeyPart(0), Constant("/")))
            yield (name,), Operation("+", (owner, KeyPart(1)))


def _count(name: str, dependents: Dependents) -> Aggregate | None:
    """`comments`, `comment_count` and `open_issues` count records."""
    parts = [word for word in words(name) if word not in COUNT_WORDS]
    if not parts or (len(parts) == len(words(name)) and parts[-1] != plural(parts[-1])):
        return None
    for table, reference in dependents:
        if stem(table.noun) == stem(" ".join(parts)):
            return Aggregate("count", table.table, reference, ALWAYS, ALWAYS)
        if stem(table.noun) == stem(" ".join(parts[1:])) and (state := state_field(table)):
            states = states_of(table)
            for word in (word for word in (parts[0], f"{parts[0]}ed") if word in states):
                where = Operation("==", (Field(state), Constant(states[word])))
                return Aggregate("count", table.table, reference, ALWAYS, where)
    return None


def _ancestor(resource: Resource, name: str, item: Property) -> Iterator[tuple[Path, Expression]]:
    """A team's `organization`, and a repository's `owner`, show the parent."""
    for position, ancestor in enumerate(resource.ancestors):
        tables = holders(resource, ancestor)
        names = {stem(ancestor.noun), stem(ancestor.schema_name or "")}
        names |= set(OWNER_FIELDS) if resource.has_owner_in_key else set()
        if stem(name) in names and is_visible(ancestor):
            yield (name,), Related(tuple(table.table for table in tables), None, Field(()))
            # An organisation is shown in a user's shape, so its name goes where a user's would.
            for table in tables[1:]:
                if table.id_path and table.schema_name == item.main.get("$name"):
                    yield (name, *table.id_path), KeyPart(position)
            return
