"""Chooses the records that a plan's refs stand for, and fills their tables with others."""

from collections.abc import Mapping
from random import Random

from toolgym.runtime.world import key_order
from toolgym.tasks.generated.draft import Draft, Unfit
from toolgym.tasks.workflows.plan import Condition, Named, New, Plan, Ref, Select
from toolgym.tasks.workflows.repertoire import Repertoire, Service
from toolgym.tasks.workflows.selecting import one_of
from toolgym.tools.schema.values import pick
from toolgym.types import Json
from toolgym.world.resources import Resource
from toolgym.world.seeding.ids import checker
from toolgym.world.seeding.records import Identity

MARKERS = ("old", "test", "legacy", "copy", "staging", "demo", "trial", "backup")
"""Words that people add to a name."""
_FEW = 3
Scope = tuple[Json, ...]


class Cast:
    """It makes no rows, so that every table can still grow."""

    def __init__(self, plan: Plan, drafts: Mapping[Service, Draft], rng: Random) -> None:
        self._drafts, self._rng = drafts, rng
        self.members: dict[Ref, list[Identity]] = {}
        """The records that each ref stands for."""
        self.candidates: dict[Select, list[Identity]] = {}
        """Those that meet its conditions, of which a rank takes one."""
        self.misses: dict[Condition, list[Identity]] = {}
        """Look-alikes, which meet every condition but this one."""
        self.touched: dict[tuple[Service, Resource], None] = {}
        self._taken: set[int] = set()
        for ref in plan.refs:
            if isinstance(ref, Select):
                self._cast_select(ref)
            elif not isinstance(ref, New):
                self.members[ref] = [self._cast_one(ref)]

    def scope_of(self, ref: Ref) -> Scope:
        if ref.scope is None:
            return ()
        if ref.scope.is_many or ref.scope not in self.members:
            raise Unfit
        return self.members[ref.scope][0].ids

    def neighbours(self, ref: Ref) -> list[Identity]:
        """All the records of its scope."""
        return self._drafts[ref.of.service].seeding.within(ref.of.resource, self.scope_of(ref))

    def is_spare(self, record: Identity) -> bool:
        return id(record) not in self._taken

    def _filled(self, of: Repertoire, scope: Scope, count: int) -> list[Identity]:
        seeding = self._drafts[of.service].seeding
        self.touched[of.service, of.resource] = None
        records = seeding.within(of.resource, scope)
        for _ in range(2 * (count - len(records))):  # A name that is drawn may be taken.
            if len(records) < count and (record := seeding.add(of.resource, scope, self._rng)):
                records.append(record)
        return records

    def _cast_one(self, ref: Ref) -> Identity:
        resource = ref.of.resource
        is_only = resource.singleton or resource.pinned_id is not None
        count = 1 if isinstance(ref, Named) and ref.of.service.served_draft else _FEW
        records = self._filled(
            ref.of, self.scope_of(ref), 0 if resource.singleton else 1 if is_only else count
        )
        spare = records[:1] if is_only else [record for record in records if self.is_spare(record)]
        return self._take([one_of(self._rng, spare)])[0]

    def _cast_select(self, ref: Select) -> None:
        of, scope = ref.of, self.scope_of(ref)
        counts = {condition: _miss_count(ref, condition) for condition in ref.conditions}
        by_key = next((c for c in ref.conditions if c.field is of.layout.id), None)
        wanted = ref.size + sum(count for c, count in counts.items() if c is not by_key)
        marked = self._with_marked_keys(ref, by_key, wanted) if by_key else None
        assert of.pager
        # Earlier refs may have taken some of this scope's records.
        needed = sum(not self.is_spare(record) for record in self.neighbours(ref)) + wanted + 1
        count = max(ref.table_size, needed if of.pager.can_turn else min(needed, of.pager.size))
        everyone = sorted(self._filled(of, scope, count), key=_by_key)
        spare = [record for record in everyone if self.is_spare(record)]
        by_age = next((c for c in ref.conditions if c.field is of.created), None)
        if marked is not None:
            pool = marked
        elif by_age:  # Records are as old as their keys say, so these cannot be chosen freely.
            pool = (
                everyone[-wanted + counts[by_age] :]
                if by_age.test == "above"
                else everyone[: wanted - counts[by_age]]
            )
            counts[by_age] = 0
        else:
            pool = spare
        chosen = self._placed(
            ref, pool, sum(n for c, n in counts.items() if c is not by_key), everyone
        )
        candidates, rest = chosen[: ref.size], chosen[ref.size :]
        for condition, count in counts.items():
            if condition is not by_key:
                self.misses[condition], rest = rest[:count], rest[count:]
        if ref.rank and not ref.conditions:
            candidates = [*candidates, *(r for r in everyone if r not in candidates)]
        if ref.rank and ref.rank.field is of.created:
            candidates.sort(key=_by_key, reverse=ref.rank.is_highest)
        self.candidates[ref] = candidates
        self.members[ref] = candidates[:1] if ref.rank else candidates
        self._take(chosen if ref.conditions else self.members[ref])
        if isinstance(ref.scope, Select) and not of.service.served_draft:
            # A wrong parent must not give itself away by being empty.
            for condition in ref.scope.conditions:
                for other in self.misses.get(condition, ())[:1]:
                    self._filled(of, other.ids, _FEW)

    def _placed(
        self, ref: Select, pool: list[Identity], miss_count: int, everyone: list[Identity]
    ) -> list[Identity]:
        """The matches and then the look-alikes. A match is on the last page, and none is first."""
        of, rng = ref.of, self._rng
        assert of.view and of.pager
        if len(pool) < ref.size + miss_count:
            raise Unfit
        order = everyone[::-1] if of.is_newest_first else everyone
        place = {id(record): index for index, record in enumerate(order)}
        chosen = rng.sample(pool, ref.size + miss_count)
        last_page = (len(order) - 1) // of.pager.size * of.pager.size
        late = [r for r in pool if place[id(r)] >= last_page and r not in chosen]
        if last_page and late and all(place[id(record)] < last_page for record in chosen):
            chosen[0] = pick(rng, late)
        chosen.sort(key=lambda record: place[id(record)])
        if not miss_count:
            return chosen[::-1]
        leading = [r for r in chosen[1:] if place[id(r)] >= last_page] or chosen[1:]
        match = pick(rng, leading)
        rest = [record for record in chosen[1:] if record is not match]
        rng.shuffle(rest)
        return [match, *rest, chosen[0]]

    def _with_marked_keys(self, ref: Select, condition: Condition, count: int) -> list[Identity]:
        """A key cannot be planted later, so these records are added with theirs."""
        of, scope, rng = ref.of, self.scope_of(ref), self._rng
        seeding, resource = self._drafts[of.service].seeding, of.resource
        marker = pick(rng, MARKERS)
        sample = str(of.layout.make_id(rng))
        joint, marker = ("_", marker.upper()) if sample.isupper() else ("-", marker)
        condition.operand = joint + marker
        accepts = checker(resource.id_argument or condition.field.source)
        marked: list[Identity] = []
        for _ in range(2 * count):
            key = f"{of.layout.make_id(rng)}{condition.operand}"
            if (
                len(marked) < count
                and accepts(key)
                and (record := seeding.add(resource, scope, rng, key))
            ):
                marked.append(record)
        decoy = seeding.add(resource, scope, rng, f"{marker}{joint}{sample}")
        self.misses[condition] = self._take([decoy] if decoy else [])
        return marked

    def _take(self, records: list[Identity]) -> list[Identity]:
        if not all(map(self.is_spare, records)):
            raise Unfit
        self._taken.update(map(id, records))
        return records


def _miss_count(ref: Select, condition: Condition) -> int:
    """A name is told from its twins by the next condition, so that one gets two look-alikes."""
    is_second = condition is not ref.conditions[0]
    return 2 if is_second and not ref.of.service.served_draft else 1


def _by_key(record: Identity) -> tuple[int, str]:
    return key_order(record.key.rpartition("/")[2])
