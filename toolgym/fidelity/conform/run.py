"""Compares the two sides on each sequence, and shrinks a sequence on which they differ."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random

from toolgym._io import jsontext
from toolgym.fidelity.checkpoint import Checkpoint, new_tag
from toolgym.fidelity.conform import sequences
from toolgym.fidelity.conform.playing import Exchange, play
from toolgym.fidelity.conform.sequences import Step
from toolgym.types import Json
from toolgym.world.api import Api
from toolgym.world.resources import Resource
from toolgym.world.workshop import Send, Workshop

NewSimulator = Callable[[], Send]
Report = Callable[[str, float, str], None]
_PHASE = "Playing sequences"


@dataclass(frozen=True)
class Settings:
    sequences: int
    """For each resource."""
    seed: int
    seconds: float


@dataclass(frozen=True)
class Difference:
    """The first way in which two plays differ. Two with one `kind` are taken for the same."""

    kind: str
    server: str
    simulator: str
    calls: list[str]


def conform(
    api: Api,
    simulator: NewSimulator,
    server: Send,
    settings: Settings,
    checkpoint: Checkpoint,
    report: Report,
) -> Json:
    """Goes round the resources, so that a run which is out of time has tried each as often."""
    shop, comparer = Workshop(api, server, Random(0)), _Comparer(api, simulator, server)
    resources = [resource for resource in api.resources if _can_be_made(shop, resource)]
    deadline, done = time.monotonic() + settings.seconds, checkpoint.done
    units = [(number, resource) for number in range(settings.sequences) for resource in resources]
    for position, (number, resource) in enumerate(units):
        if time.monotonic() > deadline:
            break
        report(_PHASE, position / len(units), resource.table)
        if (unit := f"{resource.table}/{number}") not in done:
            steps = sequences.draw(shop, resource, Random(f"{settings.seed}/{unit}"))
            accepted, difference = comparer.compare(resource, steps)
            known = {each["difference"]["kind"] for each in done.values() if each["difference"]}
            if difference and difference.kind not in known:
                difference = comparer.shrunk(resource, steps, difference, deadline)
            outcome = {"table": resource.table, "was_accepted": accepted}
            checkpoint.add(unit, outcome | {"difference": difference and vars(difference)})
    report(_PHASE, 1, "")
    return _summary(list(done.values()), len(units))


def _can_be_made(shop: Workshop, resource: Resource) -> bool:
    made = [
        each for each in (*resource.ancestors, resource) if each.routes and each.pinned_id is None
    ]
    return resource in made and all(map(shop.creator, made))


class _Comparer:
    def __init__(self, api: Api, simulator: NewSimulator, server: Send) -> None:
        self._api, self._simulator, self._server = api, simulator, server
        self._tag, self._numbers = new_tag(), count()

    def compare(self, resource: Resource, steps: list[Step]) -> tuple[bool, Difference | None]:
        """Also whether the server accepted any write to the resource."""
        tag = f"{self._tag}{next(self._numbers)}"
        real = play(self._api, resource, steps, self._server, tag)
        simulated = play(self._api, resource, steps, self._simulator(), tag)
        writes = {route.name for route in resource.of_kind("create", "update")}
        was_accepted = any(each.tool in writes and each.is_ok for each in real)
        return was_accepted, _first_difference(real, simulated)

    def shrunk(
        self, resource: Resource, steps: list[Step], difference: Difference, deadline: float
    ) -> Difference:
        """Leaves out one step at a time, last first, as long as the same difference shows."""
        for index in reversed(range(len(steps))):
            if time.monotonic() > deadline:
                break
            shorter = steps[:index] + steps[index + 1 :]
            other = self.compare(resource, shorter)[1]
            if other and other.kind == difference.kind:
                steps, difference = shorter, other
        return difference


def _first_difference(real: list[Exchange], simulated: list[Exchange]) -> Difference | None:
    for index, (ours, theirs) in enumerate(zip(simulated, real, strict=False)):
        calls = [f"{each.tool} {jsontext.dumps(each.arguments)}" for each in real[: index + 1]]
        if ours.tool != theirs.tool:  # One side's reply gave no id to go on with.
            kind = f"{real[index - 1].tool}: what can follow it"
            return Difference(kind, theirs.tool, ours.tool, calls[:-1])
        if ours.is_ok != theirs.is_ok:
            kind = f"{ours.tool}: only the {'simulator' if ours.is_ok else 'server'} accepts it"
            return Difference(kind, f"status {theirs.status}", f"status {ours.status}", calls)
        for name in {**theirs.facts, **ours.facts}:
            if (held := theirs.facts.get(name)) != (shown := ours.facts.get(name)):
                kind = f"{ours.tool}: {name}"
                return Difference(kind, jsontext.dumps(held), jsontext.dumps(shown), calls)
    if len(real) == len(simulated):
        return None
    last = min(real, simulated, key=len)[-1:]
    calls = [f"{each.tool} {jsontext.dumps(each.arguments)}" for each in real[: len(simulated)]]
    kind = f"{last[0].tool if last else 'the first call'}: what can follow it"
    return Difference(kind, f"{len(real)} calls", f"{len(simulated)} calls", calls)


def _summary(outcomes: list[Json], planned: int) -> Json:
    tables: dict[str, dict[str, int]] = {}
    differences: dict[str, Json] = {}
    # Where neither side made a record, there was nothing to agree on.
    for outcome in (each for each in outcomes if each["was_accepted"] or each["difference"]):
        tally = tables.setdefault(outcome["table"], {"sequences": 0, "accepted": 0, "agree": 0})
        tally["accepted"] += outcome["was_accepted"]
        tally["sequences"] += 1
        tally["agree"] += outcome["difference"] is None
        if new := outcome["difference"]:
            known = differences.get(new["kind"], new | {"sequences": 0})
            shortest = min(known, new, key=lambda difference: len(difference["calls"]))
            differences[new["kind"]] = shortest | {"sequences": known["sequences"] + 1}
    return {
        "format": "toolgym.conformance",
        "version": 1,
        "sequences": sum(tally["sequences"] for tally in tables.values()),
        "agree": sum(tally["agree"] for tally in tables.values()),
        "unplayed": planned - len(outcomes),
        "tables": dict(sorted(tables.items())),
        "differences": sorted(differences.values(), key=lambda each: -each["sequences"]),
    }
