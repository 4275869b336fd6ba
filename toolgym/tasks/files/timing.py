"""When a reference makes each of its goal's changes, and which values it passes through."""

from collections.abc import Sequence

from toolgym.runtime.records import dig
from toolgym.runtime.world import same
from toolgym.types import Change, Json


def first_settled(change: Change, versions: Sequence[Json]) -> int:
    """The index of the version from which on the change stands.

    `versions` are the change's record after each call, with None where there is none.
    """
    if change.fields is None:  # Its key may be given to a new record later.
        return next((index for index, version in enumerate(versions) if version is None), 0)
    final = _asked_part(change, versions[-1])
    unsettled = [i for i, v in enumerate(versions) if not same(_asked_part(change, v), final)]
    return unsettled[-1] + 1 if unsettled else 0


def stops(change: Change, start: Json, versions: Sequence[Json]) -> list[Json]:
    """What the record held on its way that is neither its start nor its end. None is a deletion."""
    final, passed = versions[-1], list[Json]()
    for version in versions[: first_settled(change, versions)]:
        if version is None and start is not None and change.key is not None:
            passed.append(None)
        elif isinstance(part := _asked_part(change, version), dict):
            passed.append(
                {
                    name: value
                    for name, value in part.items()
                    if not (same(value, dig(start, [name])) or same(value, dig(final, [name])))
                }
            )
    return [stop for i, stop in enumerate(passed) if stop != {} and stop not in passed[:i]]


def _asked_part(change: Change, record: Json) -> Json:
    """A new record may have any other fields."""
    if change.key is None and isinstance(record, dict):
        return {name: record.get(name) for name in change.fields or ()}
    return record
