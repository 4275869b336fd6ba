"""Pairs new records with a goal's changes, under the best choice of a record for each variable."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from toolgym.tasks import variables
from toolgym.tasks.variables import UNBOUND, AnyOf, bound, variables_of
from toolgym.tasks.verifier.equality import Comparers
from toolgym.tasks.verifier.grading import Grade, grade_new, grade_update
from toolgym.tasks.verifier.matching import best_matching
from toolgym.types import Change, Json, Var
from toolgym.world.state import Address

_SPARE_TRIES = 64
Pairing = list[tuple[Address | None, Grade]]
Choices = Mapping[int, Address | None]
"""The record chosen for each change that a variable names, by the change's index."""


class Search:
    """Pairs changes with records: as many as can be, and of those as many met as can be.

    It chooses a record for each variable in turn. A variable that is still open may stand for any
    of its candidates, which bounds what a branch can reach.
    """

    def __init__(
        self,
        changes: Sequence[Change],
        versions: Mapping[Address, tuple[Json, Json]],
        comparers: Comparers,
    ) -> None:
        """`versions` has each changed record as it was and as it is."""
        self._changes, self._versions, self._comparers = changes, versions, comparers
        self._uses = [{variable.name for variable in variables_of(c)} for c in changes]
        used = set[str]().union(*self._uses)
        self._named = {c.name: index for index, c in enumerate(changes) if c.name in used}
        # With any value allowed for each variable. So these are exact for a change that has none.
        self._candidates = []
        for change, uses in zip(changes, self._uses, strict=True):
            in_table = [address for address in versions if address[0] == change.table]
            relaxed = bound(change, lambda _: AnyOf(None)) if uses and in_table else change
            self._candidates.append(self._grades(relaxed, in_table) if in_table else {})

    def best(self) -> Pairing:
        if (pairing := self._obvious()) is not None:
            return pairing
        order = sorted(self._named.values(), key=lambda index: len(self._candidates[index]))
        if all(len(self._candidates[index]) < 2 for index in order):  # There is nothing to choose.
            forced = {index: next(iter(self._candidates[index]), None) for index in order}
            taken = [address for address in forced.values() if address]
            if len(set(taken)) == len(taken):
                return self._pair(forced)[1]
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

    def _obvious(self) -> Pairing | None:
        """Usually no change has a choice or a rival, and none with a variable has a candidate."""
        pairing: Pairing = []
        for candidates, uses in zip(self._candidates, self._uses, strict=True):
            if len(candidates) > 1 or (candidates and uses):
                return None
            pairing.append(next(iter(candidates.items()), (None, Grade.NONE)))
        taken = [address for address, _ in pairing if address]
        return pairing if len(set(taken)) == len(taken) else None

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
        return variables.in_record(variable, address[1], self._versions[address][1])

    def _grades(self, change: Change, addresses: Sequence[Address]) -> dict[Address, Grade]:
        """Of the records that could be this change."""
        grades, comparer = {}, self._comparers(change.table)
        for address in addresses:
            key, (before, now), grade = address[1], self._versions[address], None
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
