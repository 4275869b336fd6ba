"""Whether the watched tables show what a write did. If not, the call itself must be judged."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from toolgym.runtime.records import id_text
from toolgym.runtime.world import same
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD, Written
from toolgym.sandbox.service.watching import Spot
from toolgym.tools.words import squash, words
from toolgym.types import Call, Json
from toolgym.world.resources import Route

_DELETING_WORDS = {"delete", "remove", "purge", "clear", "destroy"}
Difference = Mapping[Spot, tuple[Json, Json]]
"""Each changed record as it was and as it is, without bookkeeping. None is for no record."""


@dataclass(frozen=True, slots=True)
class Write:
    """A call that may change the service. `written` leaves out the ids in its address."""

    route: Route
    call: Call
    written: Written

    @classmethod
    def of(cls, route: Route, call: Call) -> "Write":
        ids = route.ids.values()
        sent = {name: value for name, value in call.arguments.items() if name not in ids}
        is_action = route.kind in ("stateless", "transition")
        return cls(route, call, Written.of(sent, is_action))

    @property
    def deletes(self) -> bool:
        is_named_so = not _DELETING_WORDS.isdisjoint(words(self.route.name))
        is_by_method = self.route.operation.method == "DELETE"
        return self.route.kind in ("delete", "clear") or is_by_method or is_named_so

    def is_shown(
        self,
        difference: Difference,
        targets: Mapping[Spot, Json],
        tables: Collection[str],
        exact: Collection[str],
    ) -> bool:
        """`targets` are the watched records that the call names, as they are now.

        `tables` are those of its resource, and `exact` the fields that the task names. A change
        elsewhere is no proof by itself: it may be a sum that another write would move as well.
        """
        kind = self.route.kind
        if targets and kind == "delete":
            return all(record is None for record in targets.values())
        if targets and kind == "update":
            return not targets.keys().isdisjoint(difference) or any(
                map(self._holds_all, targets.values())
            )
        for spot, (before, after) in difference.items():
            if self.written.is_action:
                is_proof = self._proves_action(spot, before, after, targets, exact)
            elif kind in ("delete", "clear"):
                is_proof = after is None and (spot[0] in tables or self._names(spot, before))
            else:
                is_ours = before is None or self.route.id is None or self._names(spot, after)
                is_proof = spot[0] in tables or (is_ours and self._wrote(before, after))
            if is_proof:
                return True
        return False

    def without_sums(
        self, difference: Difference, tables: Collection[str], exact: Collection[str]
    ) -> Difference:
        """Leaves out other resources' records in which only a number moved that was not sent."""

        def is_sum(before: Json, after: Json) -> bool:
            return None not in (before, after) and not any(
                _is_telling(name, value, exact) or self.written.holds(name, value)
                for name, value in _new_values(before, after)
            )

        return {
            spot: versions
            for spot, versions in difference.items()
            if spot[0] in tables or EVERY_FIELD in exact or not is_sum(*versions)
        }

    def _proves_action(
        self,
        spot: Spot,
        before: Json,
        after: Json,
        targets: Collection[Spot],
        exact: Collection[str],
    ) -> bool:
        if before is None or after is None:
            return True
        is_elsewhere = spot not in targets if targets else not self._names(spot, after)
        if self.route.id and is_elsewhere:
            return False
        return any(_is_telling(*field, exact) for field in _new_values(before, after))

    def _names(self, spot: Spot, record: Json) -> bool:
        """Whether this is the record in the call's address, perhaps by a name and not its key."""
        if (record_id := self.call.arguments.get(self.route.id or "")) is None:
            return False
        texts = [v for v in record.values() if type(v) is str] if isinstance(record, dict) else []
        return id_text(record_id) in (unquote(spot[1].rpartition("/")[2]), *texts)

    def _wrote(self, before: Json, after: Json) -> bool:
        return any(self.written.holds(name, value) for name, value in _new_values(before, after))

    def _holds_all(self, record: Json) -> bool:
        """Whether a record that did not change had every value that was sent."""
        held = list(_new_values(None, record))
        return all(
            any(squash(name) in names and same(value, sent) for name, value in held)
            for names, sent in self.written.values
        )


def _is_telling(name: str, value: Json, exact: Collection[str]) -> bool:
    """Many a write moves a number, so one says little unless the task is about it."""
    return name in exact or type(value) not in (int, float)


def _new_values(before: Json, after: Json, name: str = "") -> Iterator[tuple[str, Json]]:
    """Each plain value that differs, with its field's name. One that was removed is None."""
    if isinstance(after, dict) and after:
        fields = before if isinstance(before, dict) else {}
        for key in {**fields, **after}:
            if not (key in fields and key in after and same(fields[key], after[key])):
                yield from _new_values(fields.get(key), after.get(key), key)
    elif isinstance(after, list) and after:
        for item in after:
            yield from _new_values(None, item, name)
    else:
        yield name, after
