"""A task in the making. Its solution is played on the host's copy of the simulator as it grows."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random

from toolgym._io import jsontext
from toolgym.runtime.records import dig, id_text, placed
from toolgym.runtime.simulator import PARTIAL_PAGE, simulate
from toolgym.runtime.world import EPOCH, World
from toolgym.tasks.generated import wording
from toolgym.tasks.verifier.changes import assess
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tools.words import phrase, singular
from toolgym.types import Answer, Call, Change, Goal, Json, Outcome, Split, Task
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.layout import Field
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding import Identity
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
        said = " ".join(
            word for word, _ in groupby(" ".join(map(phrase, path)).split())
        ).removeprefix("metadata ")
        if isinstance(value, list) and len(value) == 1 and not isinstance(value[0], dict | list):
            said, value = singular(said), value[0]
        parts.append(f"{said} {quote(value)}")
    return wording.series(parts)


class Draft:
    """Plant values first, then make the calls. Whatever is unsound raises `Unfit`."""

    def __init__(self, api: Api, rng: Random, split: Split) -> None:
        self.api, self.rng, self._split = api, rng, split
        self._seed = f"{rng.getrandbits(64):x}"
        self.seeding = api.seeding(self._seed)
        self._state = WorldState(self._seed, {})
        self._world = World({}, self._seed)
        self._calls: list[Call] = []
        self._changes: list[Change] = []
        self._extras: dict[str, Json] = {}

    def say(self, what: str, **parts: str) -> str:
        return wording.say(self.rng, self._split, what, **parts)

    def value(self, resource: Resource, record: Identity, field: Field) -> Json:
        return dig(self.seeding.rows(resource)[record.key], field.path)

    def plant(self, resource: Resource, record: Identity, field: Field, value: Json) -> None:
        rows = self.seeding.rows(resource)
        rows[record.key] = placed(rows[record.key], field.path, value)

    def name(self, resource: Resource, record: Identity) -> str:
        """A record by its id, and by its ancestors' ids."""
        if resource.singleton:
            return f"the {resource.noun}{self.where(resource, record, 'of')}"
        key = phrase((resource.id_path or (resource.id_word,))[-1]).removeprefix(
            f"{resource.noun} "
        )
        own = self.say("by id", noun=resource.noun, key=key, id=quote(record.ids[-1]))
        return own + self.where(resource, record)

    def where(self, resource: Resource, record: Identity, word: str = "in") -> str:
        """The scope of a record, after a space. Ancestors that are pinned go unsaid."""
        if resource.parent is None:
            return ""
        pairs = zip(resource.ancestors, record.ids, strict=False)
        parts = [f"{a.noun} {quote(own)}" for a, own in pairs if a.pinned_id is None]
        return f" {word} {' of '.join(reversed(parts))}" if parts else ""

    def address(self, route: Route, ids: Sequence[Json]) -> dict[str, Json]:
        pinned = route.operation.pinned
        for name, own in zip((*route.scope, route.id) if pinned else (), ids, strict=False):
            if name in pinned and id_text(pinned[name]) != id_text(own):
                raise Unfit  # The agent cannot reach this record.
        return self.api.address(route, ids)

    def call(self, route: Route, arguments: dict[str, Json]) -> Json:
        """Adds a call to the solution, and returns the record or records that it shows."""
        arguments = self._completed(route, arguments)
        if route.operation.tool.validate(arguments):
            raise Unfit
        for resource in self.api.touched(route):
            if resource.table not in self._state.start:
                rows = self._state.start[resource.table] = self.seeding.rows(resource)
                self._world.load({resource.table: dict(rows)})
        self._world.begin(EPOCH)
        ok, reply = simulate(self.api.plan(route), arguments, self._world)
        if not ok:
            raise Unfit
        self._state.apply(self._world.commit())
        self._calls.append(Call(route.name, arguments))
        if route.operation.tool.effect != "read" and route.kind not in ("read", "list"):
            return None
        # What the expert takes from a reply must be there in full for the agent too.
        if PARTIAL_PAGE in reply.get("note", "") or len(quote(reply)) > jsontext.MAX_RESULT_CHARS:
            raise Unfit
        return dig(reply.get("body"), route.content.at if route.content else ())

    def expect(self, table: str, key: str | None, fields: Json) -> None:
        """States the change that the last call was to make."""
        blank = self.api.plan(self.api.routes[self._calls[-1].tool]).get("blank")
        place = len(self._calls) - 1
        self._changes.append(Change(table, key, fields, place, defaults=None if key else blank))

    def task(
        self, *sentences: str, answer: Answer | None = None, outcome: Outcome = "done"
    ) -> Task:
        extra = [self.say("extra", fields=spell(self._extras))] if self._extras else []
        text = " ".join((sentences[0][0].upper() + sentences[0][1:], *extra, *sentences[1:]))
        goal = Goal(answer, tuple(self._changes), outcome)
        idle = assess(WorldState(self._seed, self._state.start), goal, _comparer)
        if (
            any(idle.met)
            or not assess(self._state, goal, _comparer).is_complete
            or len(text) > MAX_INSTRUCTION_CHARS
        ):
            raise Unfit
        return Task(text, goal, tuple(self._calls), self._state.start, self._seed)

    def _completed(self, route: Route, arguments: dict[str, Json]) -> dict[str, Json]:
        """Adds the other required arguments: from the schema, or else told in the task."""
        schema = route.operation.tool.parameters
        shapes = self.api.spec.requests
        sends_body = route.kind in ("create", "update") and "else" in schema
        required = schema.get("required", [])
        for name in required + schema["else"]["required"] if sends_body else required:
            if name in arguments or name not in schema["properties"]:
                continue
            shape = shapes.main(schema["properties"][name])
            if "default" in shape or len(shape.get("enum", ())) == 1:
                arguments = {**arguments, name: shape.get("default", shape.get("enum", [None])[0])}
                continue
            if name not in self._extras:
                maker = self.api.layouts.sampler(shapes).maker(schema["properties"][name], name)
                self._extras[name] = maker(self.rng)
            arguments = {**arguments, name: self._extras[name]}
        return arguments
