"""Compiles a resource and its rules to a table, and says which tables a call on it can reach."""

from collections.abc import Iterator
from random import Random

from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Expression, Owner, Reference, Table
from toolgym.tools.words import squash
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.inference.views import ancestor_positions
from toolgym.world.resources import Resource
from toolgym.world.rules.derived import holders
from toolgym.world.rules.naming import table_blame
from toolgym.world.rules.references import Link, is_visible
from toolgym.world.rules.rulebook import Rulebook
from toolgym.world.seeding.ids import is_serial

_FRESH_IDS = 24
_MAX_SUMMARY_FIELDS = 4


class TableCompiler:
    def __init__(self, book: Rulebook, resources: list[Resource]) -> None:
        self._book = book
        self.resources = {resource.table: resource for resource in resources}
        self._tables: dict[Resource, Table] = {}

    def __getitem__(self, resource: Resource) -> Table:
        if resource not in self._tables:
            self._tables[resource] = self._compile(resource)
        return self._tables[resource]

    def with_ancestors(self, resource: Resource) -> Iterator[Resource]:
        """What it takes to tell whether a record exists."""
        yield resource
        for ancestor in resource.ancestors:
            yield from holders(resource, ancestor)
        if resource.subset_of:
            yield from self.with_ancestors(resource.subset_of)

    def to_show(self, resource: Resource) -> Iterator[Resource]:
        yield from self.with_ancestors(resource)
        rules = self._book[resource]
        for link in (link for link in rules.links.values() if link.is_embedded):
            yield from self.with_ancestors(link.target)
        for path, _ in rules.computed:
            yield from self.to_evaluate(resource, model.Field(path))
        if resource.subset_of:
            yield from self.to_show(resource.subset_of)

    def to_write(self, resource: Resource) -> Iterator[Resource]:
        yield from self.to_show(resource)
        for link in self._enforced_links(resource).values():
            yield from self.with_ancestors(link.target)

    def to_create(self, resource: Resource) -> Iterator[Resource]:
        yield from self.to_write(resource)
        for initial in self[resource].initial:
            yield from self.to_write(self.resources[initial.table])
            for expression in (initial.when, *dict(initial.fields).values()):
                yield from self.to_evaluate(resource, expression)

    def to_delete(self, resource: Resource) -> Iterator[Resource]:
        doomed = [resource]
        for each in doomed:
            yield from self.with_ancestors(each)
            for name in self[each].blockers:
                yield from self.with_ancestors(self.resources[name])
            for other, _, link in self._book.references.to(each):
                if link.on_delete == "refuse":
                    yield from self.with_ancestors(other)
                elif link.on_delete == "cascade" and other not in doomed:
                    doomed.append(other)

    def to_evaluate(
        self,
        resource: Resource,
        expression: Expression,
        trail: tuple[tuple[Resource, Path], ...] = (),
    ) -> Iterator[Resource]:
        """`trail` has the computed fields that led here."""
        if isinstance(expression, model.Field):
            resource = resource.subset_of or resource
            if formula := dict(self._book[resource].computed).get(expression.path):
                if (resource, expression.path) in trail:
                    at = "computed", ".".join(expression.path)
                    problem = "its formula leads back to this field. Compute it from others."
                    raise table_blame(self._book.spec, resource)(at, problem)
                yield from self.to_evaluate(
                    resource, formula, (*trail, (resource, expression.path))
                )
        elif isinstance(expression, model.Related):
            for other in map(self.resources.__getitem__, expression.tables):
                yield from self.with_ancestors(other)
                yield from self.to_evaluate(other, expression.value, trail)
        elif isinstance(expression, model.Aggregate):
            yield from self.with_ancestors(other := self.resources[expression.table])
            for part in (expression.value, expression.where):
                yield from self.to_evaluate(other, part, trail)
        elif isinstance(expression, model.Operation):
            for operand in expression.operands:
                yield from self.to_evaluate(resource, operand, trail)

    def _compile(self, resource: Resource) -> Table:
        book, rules, ancestors = self._book, self._book[resource], resource.ancestors
        if not resource.routes:
            return Table(resource.table, resource.noun, len(ancestors))
        children = book.children(resource)
        return Table(
            name=resource.table,
            noun=resource.noun,
            depth=len(ancestors),
            key=resource.id_path,
            is_singleton=resource.singleton,
            owners=owners(resource),
            dependents=tuple(self._dependents(resource)),
            subset=_subset(resource),
            summary=_summary(resource),
            blank=rules.blank,
            is_ever_present=resource.singleton and not resource.of_kind("delete"),
            ids=self._ids(resource),
            generated=tuple((path, self._pool(resource, path)) for path in rules.other_ids),
            inherited=tuple(self._inherited(resource).items()),
            stamps=rules.stamps,
            initial=tuple(i for c in children if c.parent is resource for i in book[c].initial),
            unique=rules.unique,
            references=tuple(map(_reference, self._enforced_links(resource).items())),
            referrers=tuple(
                (other.table, _reference((path, link)))
                for other, path, link in book.references.to(resource)
                if path in self._enforced_links(other)
            ),
            blockers=tuple(c.table for c in children if c.rules.on_parent_delete == "refuse"),
            computed=rules.computed,
        )

    def _dependents(self, resource: Resource) -> Iterator[model.Dependent]:
        for other in self._book.descendants(resource):
            inherited = self._inherited(other).items()
            paths = (path for path, position in inherited if position == len(resource.ancestors))
            yield model.Dependent(other.table, tuple(paths))
        for other in self.resources.values():
            if other.subset_of is resource:
                key = (other.id_path,) if other.id_path else ()
                yield model.Dependent(other.table, key, _subset(other))

    def _inherited(self, resource: Resource) -> dict[Path, int]:
        return {
            path: resource.ancestors.index(link.target)
            for path, link in self._book[resource].links.items()
            if link.target in resource.ancestors and not (link.is_label or link.is_list)
        }

    def _enforced_links(self, resource: Resource) -> dict[Path, Link]:
        bound = {path for route in resource.routes for path in route.bound}
        return {
            path: link
            for path, link in self._book[resource].links.items()
            if link.is_certain or path in bound
            if link.target not in resource.ancestors
        }

    def _ids(self, resource: Resource) -> model.Ids:
        if is_serial(resource):
            return model.Ids()
        rng, make = Random(resource.table), self._book.ids[resource]
        return model.Ids(tuple(make(rng) for _ in range(_FRESH_IDS)), resource.collection)

    def _pool(self, resource: Resource, path: Path) -> tuple[object, ...]:
        field, rng = resource.property_at(path), Random(f"{resource.table}/{path}")
        make = self._book.ids.sampler(field.shapes).maker(field.schema, path[-1], resource.noun)
        return tuple(dict.fromkeys(make(rng) for _ in range(_FRESH_IDS)))


def owners(resource: Resource) -> tuple[Owner, ...]:
    checked = [(n, a) for n, a in enumerate(resource.ancestors, 1) if is_visible(a)]
    groups = [(depth, holders(resource, ancestor)) for depth, ancestor in checked]
    return tuple(
        Owner(depth, tuple(r.table for r in group), " or ".join(r.noun for r in group))
        for depth, group in groups
    )


def _subset(resource: Resource) -> model.Subset | None:
    if not (whole := resource.subset_of):
        return None
    positions = tuple(ancestor_positions(resource, whole) or ())
    return model.Subset(whole.table, positions, _aliases(whole))


def _reference(entry: tuple[Path, Link]) -> Reference:
    path, link = entry
    target = link.target
    aliases = _aliases(target) if link.is_embedded else ()
    return Reference(
        path,
        target.table,
        len(target.ancestors),
        aliases,
        link.is_embedded,
        link.is_checked,
        link.on_delete,
    )


def _aliases(resource: Resource) -> tuple[Path, ...]:
    """The fields beside its key by which a call may name a record."""
    names = {squash(name): name for name in resource.properties}
    label = [key for key in matching.LABELS if key in names][:1]
    paths = [(names[key],) for key in ("id", *label) if key in names]
    return tuple(path for path in paths if path != resource.id_path)


def _summary(resource: Resource) -> tuple[str, ...]:
    names = [*(resource.id_path or ())[:1], *(path[0] for path in _aliases(resource))]
    names += [name for name in ("state", "status", "color") if name in resource.properties]
    return tuple(names[:_MAX_SUMMARY_FIELDS])
