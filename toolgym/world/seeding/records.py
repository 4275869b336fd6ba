"""Seeds plausible, linked records. Each table depends on the seed alone, so any can wait."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from toolgym.runtime.records import dig, id_text, make_key, placed
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.model import Table
from toolgym.runtime.simulator.store import Store
from toolgym.runtime.world import World
from toolgym.tools.schema.sampling import Maker
from toolgym.tools.schema.values import between, pick
from toolgym.tools.words import squash
from toolgym.types import Json, Tables
from toolgym.world.envelopes import Path
from toolgym.world.inference.views import ancestor_positions
from toolgym.world.resources import Resource
from toolgym.world.rules.references import only_value
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import is_serial
from toolgym.world.seeding.layout import Layout, Layouts

PARENTS_WITH_CHILDREN = 2
_FEWER_THAN_ANY_TABLE = 4


@dataclass(slots=True)
class Identity:
    """A seeded record's key, its ancestors' ids followed by its own, and its label."""

    key: str
    ids: tuple[Json, ...]
    label: Json


_Taken = dict[tuple[str, tuple[str, ...]], list[Identity | None]]
"""The records that a unique reference has named so far, under each parent."""


class _Used(NamedTuple):
    """What a record that is added to a scope must differ from."""

    ids: set[str]
    labels: set[str]
    is_counted: bool


class Seeding:
    """One episode's start state.

    In each scope the first three records look alike: the second's label differs from the first's
    by a little, and the third's not at all, where labels can repeat.
    """

    def __init__(self, layouts: Layouts, seed: str) -> None:
        self._layouts, self._rules, self._seed = layouts, layouts.rules, seed
        self._identities: dict[Resource, list[Identity]] = {}
        self._rows: dict[Resource, dict[str, Json]] = {}
        self._used: dict[tuple[Resource, tuple[Json, ...]], _Used] = {}

    def tables(self, resources: Iterable[Resource]) -> Tables:
        return {resource.table: self.rows(resource) for resource in resources}

    def identities(self, resource: Resource) -> list[Identity]:
        """Less the records that a parent has from its creation, which no task should pick."""
        if resource not in self._identities:
            self._identities[resource] = self._identify(resource)
        return self._identities[resource]

    def rows(self, resource: Resource) -> dict[str, Json]:
        if resource not in self._rows:
            self._rows[resource] = self._make_rows(resource)
        return self._rows[resource]

    def new_id(self, resource: Resource, scope: tuple[Json, ...], rng: Random) -> Json:
        """For a record that a call is to make."""
        if resource.keyed_by is None:
            return self._layouts[resource].make_id(rng)
        taken = [each.ids[-1] for each in self.within(resource, scope)]
        return self._free_key(resource.keyed_by, scope, taken, rng)

    def within(self, resource: Resource, scope: tuple[Json, ...]) -> list[Identity]:
        return [each for each in self.identities(resource) if each.ids[:-1] == scope]

    def add(
        self, resource: Resource, scope: tuple[Json, ...], rng: Random, record_id: Json = None
    ) -> Identity | None:
        """One more record, before the table's rows are made. None if no id or name is left.

        The table then differs from its seed's, so a task must hold it in its start state.
        """
        layout, everyone = self._layouts[resource], self.identities(resource)
        if (resource, scope) not in self._used:
            is_counted = is_serial(resource)
            neighbours = self.within(resource, scope)
            ids = {id_text(each.ids[-1]) for each in (neighbours if is_counted else everyone)}
            self._used[resource, scope] = _Used(ids, {str(i.label) for i in neighbours}, is_counted)
        ids, labels, is_counted = self._used[resource, scope]
        if record_id is None:
            record_id = len(ids) + 1 if is_counted else _unused(layout.make_id, ids, rng)
        if resource.collection and record_id is not None:
            record_id = "/".join((*scope[-1:], resource.collection, record_id))
        label, field = record_id, layout.label
        if field is not layout.id:
            label = field and (_unused(field.make, labels, rng) or field.make(rng))
        if (
            record_id is None
            or id_text(record_id) in ids
            or (field and field.is_unique and str(label) in labels)
        ):
            return None
        ids.add(id_text(record_id))
        labels.add(str(label))
        everyone.append(Identity(make_key((*scope, record_id)), (*scope, record_id), label))
        return everyone[-1]

    def plant(self, resource: Resource, record: Identity, path: Path, value: Json) -> bool:
        """Gives a record a value that a task needs. Returns whether that could be done."""
        rows, agreement = self.rows(resource), self._layouts[resource].agreement
        rows[record.key] = agreement.in_state(placed(rows[record.key], path, value), path)
        return True

    def _make_rows(self, resource: Resource) -> dict[str, Json]:
        identities = self.identities(resource)
        if resource.subset_of:
            return {i.key: placed({}, resource.id_path or ("id",), i.ids[-1]) for i in identities}
        layout, rng = self._layouts[resource], Random(f"{self._seed}/{resource.table}/rows")
        taken: _Taken = {}
        rows = {each.key: self._record(resource, layout, each, taken, rng) for each in identities}
        rows = layout.agreement.applied(rows, rng)
        return rows | self._initial_rows(resource, rows, rng)

    def _scopes(self, resource: Resource) -> list[tuple[Json, ...]]:
        if resource.parent is None:
            return [()]
        parents = self.identities(resource.parent)
        few = 1 if resource.parent.pinned_id is not None else PARENTS_WITH_CHILDREN
        return [parent.ids for parent in (parents if resource.singleton else parents[:few])]

    def _identify(self, resource: Resource) -> list[Identity]:
        if resource.singleton:
            return [Identity(make_key(scope), scope, None) for scope in self._scopes(resource)]
        rng = Random(f"{self._seed}/{resource.table}")
        if resource.subset_of:
            return self._members(resource, resource.subset_of, rng)
        layout, identities, used = self._layouts[resource], list[Identity](), list[Json]()
        counts_up = is_serial(resource)
        is_one_to_one = any(field.link and field.is_unique for field in layout.fields)
        for scope in self._scopes(resource):
            count = between(rng, 5, 8) if resource.routes else PARENTS_WITH_CHILDREN
            if is_one_to_one or resource.keyed_by:
                count = _FEWER_THAN_ANY_TABLE
            ids = [] if resource.pinned_id is None or identities else [resource.pinned_id]
            for attempt in range(count * 4):
                drawn: Json = attempt + 1 if counts_up else layout.make_id(rng)
                if resource.keyed_by:
                    drawn = self._free_key(resource.keyed_by, scope, ids, rng)
                elif resource.collection:
                    drawn = "/".join((*scope[-1:], resource.collection, drawn))
                # Ids are unique across scopes while there are enough of them to go round.
                is_free = drawn not in used or attempt > count * 2 or counts_up
                if drawn not in (*ids, None) and (is_free or resource.keyed_by):
                    ids.append(drawn)
                    if len(ids) == count:
                        break
            if (
                resource.is_callers_table
                and (caller := self._rules.ids.caller(resource)) not in ids
            ):
                ids.append(caller)
            used += ids
            labels = ids if layout.label is layout.id else labels_for(layout.label, len(ids), rng)
            identities += [
                Identity(make_key((*scope, record_id)), (*scope, record_id), label)
                for record_id, label in zip(ids, labels, strict=True)
            ]
        return identities

    def _free_key(
        self, table: Resource, scope: tuple[Json, ...], taken: Collection[Json], rng: Random
    ) -> Json:
        near = (i for i in self.identities(table) if i.ids[:-1] == scope[: len(table.ancestors)])
        options = [each.ids[-1] for each in near if each.ids[-1] not in taken]
        return pick(rng, options) if options else None

    def _members(self, resource: Resource, whole: Resource, rng: Random) -> list[Identity]:
        positions, members = ancestor_positions(resource, whole) or [], []
        # Where a path spells out the member's whole key, those parts are the member's to give.
        free = [p for p in positions if not resource.ancestors[p].routes and whole.has_owner_in_key]
        depth = len(resource.ancestors) - len(free)
        for scope in dict.fromkeys(scope[:depth] for scope in self._scopes(resource)):
            options = [
                other
                for other in self.identities(whole)
                if free or other.ids[:-1] == scope[: len(positions)]
            ]
            for other in rng.sample(options, min(between(rng, 2, 4), len(options))):
                ids = (*scope, *other.ids[-1 - len(free) :])
                members.append(Identity(make_key(ids), ids, other.label))
        return members

    def _record(
        self, resource: Resource, layout: Layout, identity: Identity, taken: _Taken, rng: Random
    ) -> Json:
        record: dict[str, Json] = {}
        chosen: dict[tuple[str, ...], Identity | None] = {}
        for field in layout.fields:
            if field is layout.id:
                value = identity.ids[-1]
            elif field is layout.label and identity.label is not None:
                value = identity.label
            elif link := field.link:
                if field.role not in chosen:
                    used = taken.setdefault((identity.key.rpartition("/")[0], field.role), [])
                    chosen[field.role] = self._linked(resource, identity, link.target, rng, used)
                    used += [chosen[field.role]] * field.is_unique
                target = chosen[field.role]
                name = target and (target.label if link.is_label else target.ids[-1])
                if name is None and link.is_certain:
                    continue
                value = field.make(rng) if name is None else link.value(name)
            else:
                value = field.make(rng)
            if len(field.path) == 1:
                record[field.path[0]] = value
            else:
                record.setdefault(field.path[0], {})[field.path[1]] = value
        for path, link in self._rules[resource].links.items():
            if path[2:] and dig(record, path[:2]) is not None:  # Deeper than a layout goes.
                target = self._linked(resource, identity, link.target, rng)
                record = placed(record, path, target and link.value(target.ids[-1]))
                if kind := only_value(resource.property_at(path[:-1]).children().get("type")):
                    record = placed(record, (*path[:-1], "type"), kind)
        return record

    def _linked(
        self,
        resource: Resource,
        identity: Identity,
        target: Resource,
        rng: Random,
        used: Collection[Identity | None] = (),
    ) -> Identity | None:
        options = self.identities(target)
        if used and target not in resource.ancestors:
            options = [option for option in options if option not in used]
        if target.parent or resource.parent or target is resource:
            depth = len(target.ancestors) + (target in resource.ancestors)
            options = [
                o for o in options if o.ids[:depth] == identity.ids[:depth] and o is not identity
            ]
        return pick(rng, options) if options else None

    def _initial_rows(
        self, resource: Resource, rows: dict[str, Json], rng: Random
    ) -> dict[str, Json]:
        """A seeded parent has what a new one would, whatever the call that made it asked for."""
        parent, rules, initial_rows = resource.parent, self._rules[resource], {}
        if not (rules.initial and parent and resource.id_path):
            return {}
        table, store = Table(parent.table, parent.noun), Store(World({}, ""), ())
        for identity in self.identities(parent):
            row = Row(table, identity.key, self.rows(parent)[identity.key])
            for initial in rules.initial:
                record = placed(rules.blank, resource.id_path, self._layouts[resource].make_id(rng))
                for path, expression in initial.fields:
                    record = placed(record, path, evaluate(expression, row, store))
                record_id = dig(record, resource.id_path)
                if (
                    record_id is not None
                    and (key := make_key((*identity.ids, record_id))) not in rows
                ):
                    initial_rows[key] = record
        return initial_rows


def _unused(make: Maker, used: Collection[Json], rng: Random) -> Json:
    return next((value for _ in range(8) if id_text(value := make(rng)) not in used), None)


def labels_for(label: Field | None, count: int, rng: Random) -> list[Json]:
    if label is None:
        return [None] * count
    labels = [label.make(rng) for _ in range(count)]
    if count > 3 and label.can_look_alike:
        labels[1] = labels[0] + (pick(rng, (" II", " Jr", " 2")) if " " in labels[0] else "-2")
        if squash(label.words) != "username" and not label.is_unique:
            labels[2] = labels[0]
    for index in range(count if label.is_unique else 0):
        for _ in range(20):
            if labels[index] in labels[:index]:
                labels[index] = label.make(rng)
    return labels
