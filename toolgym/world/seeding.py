"""Seeds plausible, linked records. Each table depends on the seed alone, so any can wait."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from toolgym.runtime.records import make_key
from toolgym.tools.schema.values import between, pick
from toolgym.tools.words import squash
from toolgym.types import Json, Tables
from toolgym.world.layout import Field, Layout, Layouts
from toolgym.world.resources import Resource

_PARENTS_WITH_CHILDREN = 2


@dataclass(slots=True)
class Identity:
    """A seeded record's key, its ancestors' ids followed by its own, and its label."""

    key: str
    ids: tuple[Json, ...]
    label: Json


class Seeding:
    """One episode's start state.

    In each scope the first three records look alike: the second's label differs from the first's
    by a little, and the third's not at all, where labels can repeat.
    """

    def __init__(self, layouts: Layouts, seed: str) -> None:
        self._layouts, self._seed = layouts, seed
        self._identities: dict[Resource, list[Identity]] = {}
        self._rows: dict[Resource, dict[str, Json]] = {}

    def tables(self, resources: Iterable[Resource]) -> Tables:
        return {resource.table: self.rows(resource) for resource in resources}

    def identities(self, resource: Resource) -> list[Identity]:
        if resource not in self._identities:
            self._identities[resource] = self._identify(resource)
        return self._identities[resource]

    def rows(self, resource: Resource) -> dict[str, Json]:
        if resource not in self._rows and resource.mirrors:
            originals = self.rows(resource.mirrors)
            own = self.identities(resource)
            self._rows[resource] = {i.key: originals[make_key(i.ids[-1:])] for i in own}
        if resource not in self._rows:
            layout = self._layouts[resource]
            rng = Random(f"{self._seed}/{resource.table}/rows")
            self._rows[resource] = {
                identity.key: self._record(resource, layout, identity, rng)
                for identity in self.identities(resource)
            }
        return self._rows[resource]

    def _identify(self, resource: Resource) -> list[Identity]:
        scopes: list[tuple[Json, ...]] = [()]
        if resource.parent:
            parents = self.identities(resource.parent)
            few = 1 if resource.parent.pinned_id is not None else _PARENTS_WITH_CHILDREN
            scopes = [parent.ids for parent in (parents if resource.singleton else parents[:few])]
        if resource.singleton:
            return [Identity(make_key(scope), scope, None) for scope in scopes]

        rng = Random(f"{self._seed}/{resource.table}")
        if resource.mirrors:
            originals = self.identities(resource.mirrors)
            return [
                Identity(make_key((*scope, *other.ids)), (*scope, *other.ids), other.label)
                for scope in scopes
                for other in rng.sample(originals, min(between(rng, 2, 4), len(originals)))
            ]

        layout = self._layouts[resource]
        found: list[Identity] = []
        used: list[Json] = []
        for scope in scopes:
            count = between(rng, 5, 8) if resource.routes else _PARENTS_WITH_CHILDREN
            ids = [] if resource.pinned_id is None or found else [resource.pinned_id]
            for attempt in range(count * 4):
                own = layout.make_id(rng)
                # Ids are unique across scopes while there are enough of them to go round.
                if own not in ids and (own not in used or attempt > count * 2):
                    ids.append(own)
                    if len(ids) == count:
                        break
            used += ids
            labels = ids if layout.label is layout.id else _labels(layout.label, len(ids), rng)
            found += [
                Identity(make_key((*scope, own)), (*scope, own), label)
                for own, label in zip(ids, labels, strict=True)
            ]
        return found

    def _record(self, resource: Resource, layout: Layout, own: Identity, rng: Random) -> Json:
        record: dict[str, Json] = {}
        chosen: dict[tuple[str, ...], Identity | None] = {}
        for field in layout.fields:
            if field is layout.id:
                value = own.ids[-1]
            elif field is layout.label and own.label is not None:
                value = own.label
            elif link := field.link:
                role = field.role
                if role not in chosen:
                    chosen[role] = self._linked(resource, own, link.target, rng)
                target = chosen[role]
                named = target and (target.label if link.label else target.ids[-1])
                value = field.make(rng) if named is None else link.convert(named)
            else:
                value = field.make(rng)
            if len(field.path) == 1:
                record[field.path[0]] = value
            else:
                record.setdefault(field.path[0], {})[field.path[1]] = value
        return record

    def _linked(
        self, resource: Resource, own: Identity, target: Resource, rng: Random
    ) -> Identity | None:
        options = self.identities(target)
        if target.parent or resource.parent or target is resource:
            depth = len(target.ancestors) + (target in resource.ancestors)
            options = [o for o in options if o.ids[:depth] == own.ids[:depth] and o is not own]
        return pick(rng, options) if options else None


def _labels(label: Field | None, count: int, rng: Random) -> list[Json]:
    if label is None:
        return [None] * count
    labels = [label.make(rng) for _ in range(count)]
    if count > 3 and label.can_look_alike:
        labels[1] = labels[0] + (pick(rng, (" II", " Jr", " 2")) if " " in labels[0] else "-2")
        if squash(label.words) != "username":
            labels[2] = labels[0]
    return labels
