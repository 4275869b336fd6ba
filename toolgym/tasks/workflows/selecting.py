"""Samples the ways in which a plan picks records out: by description, by rank or by reference."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TypeVar

from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.workflows.plan import (
    Condition,
    Fact,
    Follow,
    Named,
    New,
    Rank,
    Ref,
    Select,
    with_dependencies,
)
from toolgym.tasks.workflows.repertoire import Repertoire, target_of
from toolgym.tools.schema.values import between, pick
from toolgym.world.seeding.fields import Field

T = TypeVar("T")
_MAX_NESTING = 2
_MAX_RECORDS = 200
_PAGED_SHARE = 0.4


def one_of(rng: Random, options: Sequence[T]) -> T:
    if not options:
        raise Unfit
    return pick(rng, options)


def weighted(rng: Random, options: Sequence[tuple[float, T]]) -> T:
    """An option whose weight is 0 or False is never drawn."""
    point = rng.random() * sum(weight for weight, _ in options)
    for weight, option in options:
        if (point := point - weight) < 0:
            return option
    raise Unfit


class Selections:
    """For one step. `known` are the refs of the steps before it, which it may refer back to."""

    def __init__(self, rng: Random, known: Sequence[Ref]) -> None:
        self._rng, self.known, self._nesting = rng, list(known), 0

    def recalled(self, of: Repertoire, is_new_allowed: bool = False) -> Ref | None:
        """The single record of this kind that was spoken of last."""
        refs = (ref for ref in reversed(self.known) if ref.of is of and not ref.is_many)
        return next((ref for ref in refs if is_new_allowed or not isinstance(ref, New)), None)

    def scope_for(self, of: Repertoire, near: Ref | None = None) -> Ref | None:
        """A parent: the one that `near` has, or else the one that the request is about."""
        if of.resource.parent is None:
            return None
        parent = of.service[of.resource.parent]
        shared = next((ref for ref in (near.lineage if near else ()) if ref.of is parent), None)
        with self.nested():
            return shared or self.recalled(parent) or self.one(parent, near)

    def one(self, of: Repertoire, near: Ref | None = None, avoided: Collection[Field] = ()) -> Ref:
        """A record that has not been spoken of. No condition is on an `avoided` field."""
        resource, depth = of.resource, len(of.resource.ancestors)
        if resource.singleton or resource.pinned_id is not None or not resource.routes:
            return self.recalled(of) or self._added(Named(of, self.scope_for(of, near)))
        # On a real server each record is slow to make, and parents are the slowest.
        if of.service.served_draft and of.has_natural_key and of.children:
            return self.recalled(of) or self._added(Named(of, self.scope_for(of, near)))
        can_nest = self._nesting < _MAX_NESTING
        is_listed, is_findable = of.view is not None, bool(of.labels or of.suffixed)
        sources = [pair for pair in of.referrers if pair[0] is not of] if can_nest else []
        by_key = 1.5 + 2 * depth if of.has_natural_key else 0.0 if is_listed else 1.5
        options: list[tuple[float, Callable[[], Ref]]] = [
            (6 * (is_listed and is_findable), partial(self._found, of, near, avoided)),
            (
                is_listed * (1 if is_findable else 4),
                partial(self._described, of, near, avoided),
            ),
            (2 * is_listed, partial(self._ranked, of, near, avoided)),
            (
                bool(sources) * (1 if self._nesting else 3),
                partial(self._followed, of, near, sources),
            ),
            (by_key, lambda: Named(of, self.scope_for(of, near))),
        ]
        sample = weighted(self._rng, options)
        with self.nested():
            return self._added(sample())

    def many(
        self,
        of: Repertoire,
        near: Ref | None,
        size: int,
        avoided: Collection[Field] = (),
        first: Condition | None = None,
    ) -> Select:
        scope = self.scope_for(of, near)
        first = first or self._grouping(of, scope, avoided)
        wants_second = self._rng.random() < 0.4 and not (of.view and of.view.forced)
        second = self._narrowing(of, [first.field, *avoided]) if wants_second else None
        return self._added(self._select(of, scope, [first, second], size))

    def joined(self, of: Repertoire, field: Field, source: Fact) -> Select:
        """The record that shares a value with one of another API."""
        conditions: list[Condition | None] = [Condition(field, source=source)]
        return self._added(self._select(of, self.scope_for(of), conditions, 1))

    def following(self, source: Ref, link: Field) -> Follow:
        return self._added(self._follow(source, link))

    def test_of(self, of: Repertoire, avoided: Collection[Field]) -> Condition:
        """Something to branch on."""
        if (condition := self._narrowing(of, avoided)) is None:
            raise Unfit
        return condition

    def _found(self, of: Repertoire, near: Ref | None, avoided: Collection[Field]) -> Select:
        """By its name, among look-alikes. Where names repeat, another field tells them apart."""
        labels = [field for field in of.labels if field not in avoided]
        if labels and not (of.suffixed and of.suffixed is of.layout.id):
            first = Condition(pick(self._rng, labels))
        elif of.suffixed and of.suffixed not in avoided:
            first = Condition(of.suffixed, "ends_with")
        else:
            raise Unfit
        can_repeat = first.test == "ends_with" or not first.field.is_unique
        has_twins = can_repeat and self._rng.random() < 0.55 and not (of.view and of.view.forced)
        second = self._narrowing(of, [first.field, *avoided], True) if has_twins else None
        return self._select(of, self.scope_for(of, near), [first, second], 1)

    def _described(self, of: Repertoire, near: Ref | None, avoided: Collection[Field]) -> Select:
        scope = self.scope_for(of, near)
        texts = [f for f in of.traits if f in of.listed and f not in avoided]
        if texts and self._rng.random() < 0.5:
            return self._select(of, scope, [Condition(pick(self._rng, texts))], 1)
        first = self._grouping(of, scope, avoided)
        second = self._narrowing(of, [first.field, *avoided], True)
        if second is None and first.field.kind == "choice":  # Nobody calls one "the paid invoice".
            raise Unfit
        return self._select(of, scope, [first, second], 1)

    def _ranked(self, of: Repertoire, near: Ref | None, avoided: Collection[Field]) -> Select:
        rng, scope = self._rng, self.scope_for(of, near)
        fields = [f for f in (of.created, *of.measures, *of.dates) if f and f not in avoided]
        field = one_of(rng, fields)
        is_among_some = field not in of.listed or (
            self._nesting < _MAX_NESTING and rng.random() < 0.5
        )
        first = self._grouping(of, scope, [*fields, *avoided]) if is_among_some else None
        rank = Rank(field, rng.random() < 0.6)
        return self._select(of, scope, [first], between(rng, 2 + (field in of.listed), 4), rank)

    def _followed(
        self, of: Repertoire, near: Ref | None, sources: list[tuple[Repertoire, Field]]
    ) -> Follow:
        other, link = pick(self._rng, sources)
        source = self.recalled(other) or self.one(other, near, [link])
        follow = self._follow(source, link)
        is_circular = any(ref.of is of for ref in with_dependencies([source]))
        if is_circular or (near and follow.scope not in (None, self.scope_for(of, near))):
            raise Unfit
        return follow

    def _follow(self, source: Ref, link: Field) -> Follow:
        of = source.of.service[target_of(link)]
        if any(isinstance(ref, Follow) and ref.source is source for ref in self.known):
            raise Unfit
        scope = next((ref for ref in source.lineage if ref.of.resource is of.resource.parent), None)
        return Follow(of, scope, source, link)

    def _grouping(self, of: Repertoire, scope: Ref | None, avoided: Collection[Field]) -> Condition:
        """A condition that the list shows, and that several records can meet."""
        rng = self._rng

        def usable(fields: Sequence[Field | None]) -> list[Field]:
            return [f for f in fields if f and f in of.listed and f not in avoided]

        choices, names = usable(of.choices), usable([of.suffixed])
        has_dated_age = of.created and of.created.kind == "text"
        ordered = usable([*of.measures, *of.dates, of.created if has_dated_age else None])
        shared = [f for f in usable(of.traits) if f not in (*of.prose, *of.identifying)]
        can_compare = bool(shared) and self._nesting < _MAX_NESTING and bool(of.labels)
        links = usable(of.links) if self._nesting < _MAX_NESTING else []
        fields = weighted(
            rng,
            [
                (3 * bool(choices), choices),
                (1 * bool(names), names),
                (2 * can_compare, shared),
                (1.5 * bool(ordered), ordered),
                (3 * bool(links), links),
            ],
        )
        field = pick(rng, fields)
        if fields is links:
            target = of.service[target_of(field)]
            return Condition(field, source=Fact(self.related(target, scope)))
        if fields is shared:
            with self.nested():
                model = self._added(self._found(of, scope, [field]))
            return Condition(field, source=Fact(model, field))
        if fields is ordered:
            return Condition(field, pick(rng, ("above", "below")))
        return Condition(field, "ends_with" if fields is names else "equals")

    @contextmanager
    def nested(self) -> Iterator[None]:
        """For records that are named within the words for another, which must stay short."""
        self._nesting += 1
        try:
            yield
        finally:
            self._nesting -= 1

    def related(self, of: Repertoire, near: Ref | None) -> Ref:
        """A record that `near` could refer to: one that has been spoken of, if there is one."""
        with self.nested():
            recalled = self.recalled(of)
            is_near = recalled and recalled.scope is self.scope_for(of, near)
            return recalled if recalled and is_near else self.one(of, near)

    def _narrowing(
        self, of: Repertoire, avoided: Collection[Field], allows_text: bool = False
    ) -> Condition | None:
        """A further condition. One that only a read of each record can settle is the harder."""
        texts = [field for field in of.traits if field not in of.prose] if allows_text else []
        options = [
            ((1 if field in of.listed else 2) * (1 if field in of.flags else 2), field)
            for field in (*of.choices, *of.measures, *texts)
            if field not in avoided and not field.is_unique
        ]
        if not options:
            return None
        field = weighted(self._rng, options)
        is_measure = field in of.measures
        return Condition(field, pick(self._rng, ("above", "below")) if is_measure else "equals")

    def _select(
        self,
        of: Repertoire,
        scope: Ref | None,
        wanted: Sequence[Condition | None],
        size: int,
        rank: Rank | None = None,
    ) -> Select:
        if of.view is None or of.pager is None or isinstance(scope, New):
            raise Unfit
        conditions = [condition for condition in wanted if condition]
        tested = [condition.field for condition in conditions]
        conditions[:0] = [Condition(field) for field in of.view.forced if field not in tested]
        selects = [ref for ref in self.known if isinstance(ref, Select)]
        fields = [*(condition.field for condition in conditions), rank and rank.field]
        if same := next((s for s in selects if s.of is of and s.scope is scope), None):
            return Select(of, scope, conditions, size, same.table_size, rank)
        page = of.pager.size
        # A match can be put on the last page only where the order of the list is free to use.
        can_page = (
            of.pager.can_turn
            and not of.service.served_draft
            and not of.is_sorted
            and not any(f in of.filters or f in (of.created, of.layout.id) for f in fields if f)
            and not any(s.of.pager and s.table_size > s.of.pager.size for s in selects)
        )
        if can_page and self._rng.random() < _PAGED_SHARE:
            full_pages = 1 if page > 20 else between(self._rng, 1, 2)
            table_size = min(
                page * full_pages + between(self._rng, 3, min(page - 1, 12)), _MAX_RECORDS
            )
        elif of.service.served_draft:
            table_size = size + 3
        else:
            table_size = min(size + between(self._rng, 8, 14), page - 1)
        return Select(of, scope, conditions, size, table_size, rank)

    def _added(self, ref: T) -> T:
        assert isinstance(ref, Ref)
        self.known.append(ref)
        return ref
