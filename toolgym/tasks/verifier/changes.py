"""Compares a world with a goal: which of the asked changes are made, and which others stand.

Only the state counts, so any route to it passes. New records are paired with the goal's changes
by an optimal matching, under the best choice of a record for each variable.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from toolgym.runtime.world import SCRATCH, same
from toolgym.tasks import variables
from toolgym.tasks.variables import UNBOUND, AnyOf, Lookup
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tasks.verifier.grading import Grade, grade_new, grade_update
from toolgym.tasks.verifier.matching import best_matching
from toolgym.types import Change, Goal, Json, Var
from toolgym.world.state import Address, WorldState

Comparers = Callable[[str], Comparer]
"""Gives the comparer of a table."""
_SPARE_TRIES = 64


class GoalStatus(NamedTuple):
    """Where a goal stands."""

    met: tuple[bool, ...] = ()
    """Whether each of its changes is made."""
    records: tuple[Address | None, ...] = ()
    """For each change, the record that is it, or is on its way there."""
    unrequested: frozenset[Address] = frozenset()
    """Changed records that no change accounts for. Changing one is harm."""

    @property
    def is_complete(self) -> bool:
        return all(self.met) and not self.unrequested


_UNTOUCHED = GoalStatus()


def assess(world: WorldState, goal: Goal, comparers: Comparers) -> GoalStatus:
    """Any variable that is left in `goal` stands for one of its own new records."""
    if not (world.changed or goal.changes):
        return _UNTOUCHED
    differing = {
        address: record
        for address, record in world.changed.items()
        if address[0] != SCRATCH and not same(record, world.original(*address))
    }
    changes = goal.changes
    met: list[bool] = [False] * len(changes)
    records: list[Address | None] = [None] * len(changes)
    undecided = []
    for index, change in enumerate(changes):
        if not isinstance(change.key, str) or variables.has_variables(change.fields):
            undecided.append(index)
            continue
        address = change.table, change.key
        before, now = world.original(*address), world.record(*address)
        if grade := grade_update(change, before, now, comparers(change.table)):
            met[index], records[index] = grade is Grade.MET, address
            differing.pop(address, None)
    if not differing:
        return GoalStatus(tuple(met), tuple(records))
    if undecided:
        # Where one record fits several changes, it goes to the one that asks for most.
        undecided.sort(key=lambda index: -len(changes[index].fields or ()))
        search = _Search([changes[index] for index in undecided], world, differing, comparers)
        for index, (chosen, grade) in zip(undecided, search.best(), strict=True):
            if chosen:
                met[index], records[index] = grade is Grade.MET, chosen
                del differing[chosen]
    unrequested = frozenset(
        address
        for address, record in differing.items()
        if not any(fnmatchcase(address[0], pattern) for pattern in goal.may_change)
        if not comparers(address[0]).equal(record, world.original(*address))
    )
    return GoalStatus(tuple(met), tuple(records), unrequested)


def bound(change: Change, lookup: Lookup) -> Change:
    """The change with its variables filled in, as far as `lookup` knows them."""
    return replace(
        change,
        key=variables.substitute_key(change.key, lookup),
        within=variables.substitute_key(change.within, lookup),
        fields=variables.substitute(change.fields, lookup),
        via=variables.substitute(change.via, lookup),
    )


def describe(change: Change) -> str:
    """For messages: the record that a change is about."""
    if change.key is None:
        return f"new record in {change.table}"
    return f"{change.table}/{variables.substitute(change.key, variables.example_of)}"


def variables_of(change: Change) -> Iterator[Var]:
    parts = change.key, change.within, change.fields, change.via
    return variables.variables_in(parts) if variables.has_variables(parts) else iter(())


Pairing = list[tuple[Address | None, Grade]]
Choices = Mapping[int, Address | None]
"""The record chosen for each change that a variable names, by the change's index."""


class _Search:
    """Pairs changes with records: as many as can be, and of those as many met as can be.

    It chooses a record for each variable in turn. A variable that is still open may stand for any
    of its candidates, which bounds what a branch can reach.
    """

    def __init__(
        self,
        changes: Sequence[Change],
        world: WorldState,
        differing: Mapping[Address, Json],
        comparers: Comparers,
    ) -> None:
        self._changes, self._world, self._records = changes, world, differing
        self._comparers = comparers
        self._uses = [{variable.name for variable in variables_of(c)} for c in changes]
        used = set[str]().union(*self._uses)
        self._named = {c.name: index for index, c in enumerate(changes) if c.name in used}
        # With any value allowed for each variable. So these are exact for a change that has none.
        self._candidates = []
        for change, uses in zip(changes, self._uses, strict=True):
            in_table = [address for address in differing if address[0] == change.table]
            relaxed = bound(change, lambda _: AnyOf(None)) if uses and in_table else change
            self._candidates.append(self._grades(relaxed, in_table))

    def best(self) -> Pairing:
        order = sorted(self._named.values(), key=lambda index: len(self._candidates[index]))
        if all(len(self._candidates[index]) < 2 for index in order):  # There is nothing to choose.
            choices = {index: next(iter(self._candidates[index]), None) for index in order}
            if len(set(choices.values())) == len(choices):
                return self._pair(choices)[1]
        ceiling, pairing = self._pair({})
        # Many interchangeable records in a wrong state could take factorial time to rule out. A
        # right state needs next to no backtracking, so the tries are limited.
        tries = _SPARE_TRIES + 4 * sum(len(self._candidates[index]) for index in order)
        best_score, pending = -1, [self._branches({}, ceiling, order)]
        while pending and best_score < ceiling and (tries > 0 or best_score < 0):
            if (branch := next(pending[-1], None)) is None:
                pending.pop()
                continue
            score, choices, paired = branch
            tries -= 1
            if score > best_score and len(choices) == len(order):
                best_score, pairing = score, paired
            elif score > best_score:
                pending.append(self._branches(choices, score, order))
        return pairing

    def _branches(
        self, choices: Choices, ceiling: int, order: Sequence[int]
    ) -> Iterator[tuple[int, Choices, Pairing]]:
        """Each choice for the next variable, with the score that it can reach. Best first."""
        index, deferred = order[len(choices)], []
        free = [address for address in self._candidates[index] if address not in choices.values()]
        for address in (*free, None):
            extended = {**choices, index: address}
            score, pairing = self._pair(extended)
            if score >= ceiling:
                yield score, extended, pairing
            else:
                deferred.append((score, extended, pairing))
        yield from sorted(deferred, key=lambda branch: -branch[0])

    def _pair(self, choices: Choices) -> tuple[int, Pairing]:
        """The best pairing under these choices, and its score."""
        taken = set(choices.values())

        def lookup(variable: Var) -> Json:
            if (index := self._named.get(variable.name)) is None:
                return UNBOUND
            if index in choices:
                return self._value(variable, choices[index])
            free = (address for address in self._candidates[index] if address not in taken)
            return AnyOf(tuple(self._value(variable, address) for address in free))

        grades = []
        for index, (change, candidates) in enumerate(
            zip(self._changes, self._candidates, strict=True)
        ):
            if index in choices:
                allowed = [address for address in candidates if address == choices[index]]
            else:
                allowed = [address for address in candidates if address not in taken]
            if self._uses[index] and allowed:
                grades.append(self._grades(bound(change, lookup), allowed))
            else:
                grades.append({address: candidates[address] for address in allowed})
        # Accounting for one more record, which is then no harm, outweighs any number of met ones.
        weights = [{a: len(grades) + grade for a, grade in row.items()} for row in grades]
        addresses = best_matching(weights)
        score = sum(
            row[address] for row, address in zip(weights, addresses, strict=True) if address
        )
        return score, [
            (address, row[address] if address else Grade.NONE)
            for row, address in zip(grades, addresses, strict=True)
        ]

    def _value(self, variable: Var, address: Address | None) -> Json:
        if address is None:
            return UNBOUND
        return variables.in_record(variable, address[1], self._records[address])

    def _grades(self, change: Change, addresses: Sequence[Address]) -> dict[Address, Grade]:
        """Of the records that could be this change."""
        grades, comparer = {}, self._comparers(change.table)
        for address in addresses:
            table, key = address
            before, now, grade = self._world.original(table, key), self._records[address], None
            if change.key is not None:
                is_it = _is_one_of(change.key, key.__eq__)
                grade = grade_update(change, before, now, comparer) if is_it else None
            elif before is None and _is_one_of(change.within, key.startswith):
                grade = grade_new(change, now, comparer)
            if grade:
                grades[address] = grade
        return grades


def _is_one_of(pattern: Json, fits: Callable[[str], bool]) -> bool:
    if isinstance(pattern, AnyOf):
        return pattern.values is None or any(map(fits, pattern.values))
    return fits(pattern)
