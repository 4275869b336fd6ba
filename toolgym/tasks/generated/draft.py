"""A task in the making. Its solution is played on the host's copy of the simulator as it grows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from toolgym._io import jsontext
from toolgym.runtime.records import dig, id_text
from toolgym.runtime.simulator.replies import PARTIAL_PAGE
from toolgym.tasks.generated import wording
from toolgym.tasks.verifier.changes import assess
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tools.words import phrase, singular
from toolgym.types import Answer, Call, Change, Goal, Json, Outcome, Split, Task
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.forms import required_extras
from toolgym.world.resources import Resource, Route
from toolgym.world.round_trip import RoundTrips
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.records import Identity
from toolgym.world.simulation import Reply, Simulation
from toolgym.world.state import WorldState

MAX_INSTRUCTION_CHARS = 700
quote = jsontext.dumps
_COMPARER = Comparer()


class Unfit(Exception):
    """This draw gives no sound task. Another may."""


Write = Callable[["Draft"], Task]


def _comparer(table: str) -> Comparer:
    return _COMPARER


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """The values inside nested objects. A list counts as one value."""
    if isinstance(value, dict) and (value or not path):
        for name, item in value.items():
            yield from leaves(item, (*path, name))
    else:
        yield path, value


def spell(arguments: dict[str, Json]) -> str:
    """Values as a person would list them: `name "Rex" and category id 4`."""
    parts = []
    for path, value in leaves(arguments):
        name = " ".join(word for word, _ in groupby(" ".join(map(phrase, path)).split()))
        name = re.sub(r"^(metadata|attributes) ", "", name)
        if isinstance(value, list) and len(value) == 1 and not isinstance(value[0], dict | list):
            name, value = singular(name), value[0]
        parts.append(f"{name} {quote(value)}")
    return wording.series(parts)


class Draft:
    """Plant values first, then make the calls. Whatever is unsound raises `Unfit`."""

    def __init__(
        self, api: Api, round_trips: RoundTrips, rng: Random, split: Split, seed: str = ""
    ) -> None:
        self.api, self.rng, self._round_trips, self._split = api, rng, round_trips, split
        self.seed = seed or f"{rng.getrandbits(64):x}"
        self.seeding = api.seeding(self.seed)
        self.simulation = Simulation(api, self.seeding, self.seed)
        self._calls: list[Call] = []
        self._changes: list[Change] = []
        self.extras: dict[str, Json] = {}

    def say(self, what: str, **parts: str) -> str:
        return wording.say(self.rng, self._split, what, **parts)

    def value(self, resource: Resource, record: Identity, field: Field) -> Json:
        return dig(self.seeding.rows(resource)[record.key], field.path)

    def plant(self, resource: Resource, record: Identity, field: Field, value: Json) -> None:
        if not self.seeding.plant(resource, record, field.path, value):
            raise Unfit

    def rely_on(self, resource: Resource, route: Route | None, field: Path | None = None) -> None:
        """A task cannot rest on a part of the model that fails its round trip."""
        if not self._round_trips.holds(resource, route, field):
            raise Unfit

    def name(self, resource: Resource, record: Identity) -> str:
        """A record by its id, and by its ancestors' ids."""
        if resource.singleton:
            return f"the {resource.title}{self.where(resource, record, 'of')}"
        key = phrase((resource.id_path or (resource.id_word,))[-1]).removeprefix(
            f"{resource.noun} "
        )
        by_id = self.say("by id", noun=resource.title, key=key, id=quote(record.ids[-1]))
        return by_id if resource.collection else by_id + self.where(resource, record)

    def where(self, resource: Resource, record: Identity, word: str = "in") -> str:
        """The scope of a record, after a space. Ancestors that are pinned go unsaid."""
        parts: list[str] = []
        for ancestor, ancestor_id in zip(resource.ancestors, record.ids, strict=False):
            if ancestor.pinned_id is None:  # A resource name holds those of its ancestors.
                parts = [
                    f"{ancestor.title} {quote(ancestor_id)}",
                    *parts * (not ancestor.collection),
                ]
        return f" {word} {' of '.join(parts)}" if parts else ""

    def address(self, route: Route, ids: Sequence[Json]) -> dict[str, Json]:
        pinned = route.operation.pinned
        for name, value in zip((*route.scope, route.id) if pinned else (), ids, strict=False):
            if name in pinned and id_text(pinned[name]) != id_text(value):
                raise Unfit  # The agent cannot reach this record.
        return self.api.address(route, ids)

    def call(self, route: Route, arguments: dict[str, Json]) -> Json:
        """Adds a call to the solution, and returns the record or records that it shows."""
        if route.resource and route.resource.routes:
            self.rely_on(route.resource, route)
        arguments = self.completed(route, arguments)
        reply = self.play(route, arguments)
        if not reply.is_ok:
            raise Unfit
        self._calls.append(Call(route.name, arguments))
        if route.operation.tool.effect != "read" and route.kind not in ("read", "list"):
            return None
        # What the expert takes from a reply must be there in full for the agent too.
        is_partial = PARTIAL_PAGE in reply.whole.get("note", "")
        if is_partial or len(quote(reply.whole)) > jsontext.MAX_RESULT_CHARS:
            raise Unfit
        return reply.content

    def expect(self, table: str, key: str | None, fields: Json, within: str = "") -> None:
        """States the change that the last call was to make."""
        resource = self.api.routes[self._calls[-1].tool].resource
        is_new = key is None and resource and resource.table == table
        blank = self.api.rules[resource].blank if resource and is_new else None
        self._changes.append(
            Change(table, key, fields, len(self._calls) - 1, within=within, defaults=blank)
        )

    def stored(self, table: str, key: str | None = None) -> Json:
        """A record as the calls have left it. Without a key, the last that they made."""
        changed = reversed(self.simulation.state.changed.items())
        records = (row for (name, k), row in changed if name == table and key in (None, k))
        return next(records, None)

    def task(
        self, *sentences: str, answer: Answer | None = None, outcome: Outcome = "done"
    ) -> Task:
        extra = [self.say("extra", fields=spell(self.extras))] if self.extras else []
        text = " ".join((sentences[0][0].upper() + sentences[0][1:], *extra, *sentences[1:]))
        if len(text) > MAX_INSTRUCTION_CHARS:
            raise Unfit
        return self.proven(
            Task(text, Goal(answer, tuple(self._changes), outcome), tuple(self._calls))
        )

    def play(self, route: Route, arguments: dict[str, Json]) -> Reply:
        return self.simulation.call(route, arguments)

    def proven(self, task: Task) -> Task:
        """With its start state, if the calls reach its goal and doing nothing does not."""
        state = self.simulation.state
        idle = assess(WorldState(self.seed, state.start), task.goal, _comparer)
        if any(idle.met) or not assess(state, task.goal, _comparer).is_complete:
            raise Unfit
        return replace(task, state=state.start, seed=self.seed)

    def completed(self, route: Route, arguments: dict[str, Json]) -> dict[str, Json]:
        """Adds the other required arguments: from the schema, or else told in the task."""
        fixed, drawn = required_extras(self.api, route, arguments, self.rng)
        resource = route.resource if route.id and route.kind != "create" else None
        # A server would check such a value, as it does a version, against the record's.
        if resource and any(matching.field_named(resource, name) for name in drawn):
            raise Unfit
        return arguments | fixed | {n: self.extras.setdefault(n, v) for n, v in drawn.items()}
