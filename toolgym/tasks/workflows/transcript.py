"""The calls that a plan makes, played on the world as they are written down."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from toolgym._io.jsontext import MAX_RESULT_CHARS
from toolgym.runtime.records import make_key
from toolgym.runtime.world import EPOCH
from toolgym.tasks import variables
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.tasks.workflows.repertoire import Repertoire, Service
from toolgym.types import STEP_SECONDS, Call, Json, Var
from toolgym.world.resources import Route
from toolgym.world.simulation import Reply


@dataclass(eq=False)
class Record:
    """A record as far as replies have shown it. `name` is a new one's, in goals and calls."""

    of: Repertoire
    ids: tuple[Json, ...]
    parent: "Record | None"
    shown: Json = None
    is_read: bool = False
    name: str | None = None
    has_drawn_id: bool = False
    """Whether its id is the server's choice, and so may be another in an agent's episode."""

    @property
    def key(self) -> str:
        return make_key(self.ids)

    @property
    def lineage(self) -> list["Record"]:
        return [*self.parent.lineage, self] if self.parent else [self]

    def standing_for(self, value: Json) -> Json:
        """A variable in place of a value that is this record's id, where that is not fixed."""
        if not (self.has_drawn_id and self.name):
            return value
        if isinstance(value, list):
            return [self.standing_for(item) for item in value]
        if isinstance(value, dict):
            return {name: self.standing_for(item) for name, item in value.items()}
        return (
            Var(self.name, example=value) if make_key([value]) == make_key(self.ids[-1:]) else value
        )


class Entry(NamedTuple):
    """A call with its variables, the arguments as they were sent, and the reply as text."""

    call: Call
    service: Service | None
    route: Route | None
    sent: dict[str, Json]
    reply: str
    changes: tuple[tuple[str, str, Json], ...] = ()


@dataclass
class Transcript:
    drafts: Mapping[Service, Draft]
    entries: list[Entry] = field(default_factory=list)
    turns_ended: int = 0
    _batch: int | None = None

    def send(self, service: Service, route: Route, arguments: dict[str, Json]) -> Reply:
        draft = self.drafts[service]
        filled = variables.substitute(arguments, variables.example_of)
        sent = draft.completed(route, filled)
        # With the episode's clock, the expert gets the very ids and replies that were checked.
        draft.simulation.now = EPOCH + (len(self.entries) + self.turns_ended) * STEP_SECONDS
        reply = draft.play(route, sent)
        text = quote(reply.whole)
        if not reply.is_ok or len(text) > MAX_RESULT_CHARS:
            raise Unfit
        call = Call(route.name, sent | arguments, batch=self._batch)
        self.entries.append(Entry(call, service, route, sent, text, draft.simulation.last_changes))
        return reply

    def note(self, call: Call, reply: str) -> None:
        """A call that a person answers."""
        self.entries.append(Entry(call, None, None, call.arguments, quote({"reply": reply})))

    @contextmanager
    def together(self) -> Iterator[None]:
        """For calls of which none depends on another."""
        self._batch = len(self.entries)
        try:
            yield
        finally:
            self._batch = None
