"""Generated tasks on a real server. Each is written there, and then proved after a fresh reset."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime.records import dig, id_text, placed
from toolgym.runtime.simulator.store import listed
from toolgym.sandbox.service import notes
from toolgym.sandbox.service.mirror import NOTES
from toolgym.sandbox.service.service import BEGIN, SETUP
from toolgym.sandbox.service.session import Session
from toolgym.tasks import variables
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.tasks.generated.families import Recipe, as_families, recipes
from toolgym.tasks.generated.served_records import ServedSeeding
from toolgym.tasks.verifier.changes import GoalStatus, assess
from toolgym.tasks.verifier.equality import Comparers
from toolgym.tools import control
from toolgym.types import Call, Change, Family, Goal, Json, Result, Split, Task
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route
from toolgym.world.round_trip import RoundTrips
from toolgym.world.simulation import Reply
from toolgym.world.state import WorldState
from toolgym.world.workshop import Made, Workshop, creator, is_safe

# Times and hashes come out otherwise after each reset, so no task may rest on one.
_UNREPEATABLE = re.compile(r"\d{4}-\d\d-\d\d[T ]\d|[0-9a-f]{16}|[0-9a-f]{8}-[0-9a-f]{4}-|\d{10}")


class ServerAccess(NamedTuple):
    """`session` resets the spare server. `execute` plays a call as an episode's would be played."""

    session: Callable[[], Session]
    execute: Callable[[WorldState, Call], Result]


class ServedTasks:
    """The env sets `access`, once it has a way to the server."""

    def __init__(self, api: Api, round_trips: RoundTrips, comparers: Comparers) -> None:
        self.api, self.round_trips, self.comparers = api, round_trips, comparers
        self.access: ServerAccess | None = None
        self.failures: dict[Resource, int] = {}

    def families(self, watched: Collection[str]) -> list[Family]:
        unusable = self.unusable_tools(watched)

        def is_possible(recipe: Recipe) -> bool:
            return unusable.isdisjoint(route.name for route in recipe[2] if route)

        return as_families(self.draft, filter(is_possible, recipes(self.api, ())))

    def unusable_tools(self, watched: Collection[str]) -> set[str]:
        """Those that are unsafe, need a record that cannot be made, or write unwatched tables."""

        def is_usable(route: Route, resource: Resource) -> bool:
            tables = (*resource.ancestors, resource)
            can_make = all(creator(self.api, t) or t.pinned_id is not None for t in tables)
            is_seen = route.operation.tool.effect == "read" or resource.table in watched
            return can_make and is_safe(route) and is_seen

        routes = self.api.routes.values()
        return {r.name for r in routes if r.resource and not is_usable(r, r.resource)}

    def draft(self, rng: Random, split: Split) -> Draft:
        return _ServedDraft(self, Random(rng.getrandbits(64)), split)


class _ServedDraft(Draft):
    def __init__(self, tasks: ServedTasks, rng: Random, split: Split) -> None:
        super().__init__(tasks.api, tasks.round_trips, rng, split)
        assert tasks.access
        self._tasks, self._access = tasks, tasks.access
        self._session: Session | None = None
        self._shop = Workshop(tasks.api, self._send, rng)
        self.seeding: ServedSeeding = ServedSeeding(self._shop, tasks.failures)
        self._setup: list[Call] = []
        self._replies: list[Reply] = []
        self._last_arguments: dict[str, Json] = {}

    def stored(self, table: str, key: str | None = None) -> Json:
        """The record just written, as the server shows it. Embedded ones are cut down to ids."""
        reply, resource = self._replies[-1], self._replies[-1].route.resource
        assert resource
        record, route = reply.content, reply.route
        if route.id:
            ids = tuple(self._last_arguments.get(name or "") for name in (*route.scope, route.id))
            record = self._shop.read(Made(resource, ids, None))
        if not isinstance(record, dict):
            raise Unfit
        for path, link in self.api.rules[resource].links.items():
            if (
                link.is_embedded
                and (value := dig(record, path))
                and (id_path := link.target.id_path)
            ):
                items = [placed({}, id_path, dig(item, id_path)) for item in listed(value)]
                record = placed(record, path, items if link.is_list else items[0])
        return record

    def _send(self, route: Route, arguments: dict[str, Json]) -> Reply:
        self._session = self._session or self._access.session()
        return self._session.send(route, arguments)

    def play(self, route: Route, arguments: dict[str, Json]) -> Reply:
        if not self.seeding.is_closed:
            self._setup = list(self._session.writes if self._session else ())
        self.seeding.is_closed |= route.operation.tool.effect != "read"
        self._last_arguments = arguments
        self._replies.append(reply := self._shop.send(route, arguments))
        return reply._replace(whole=_repeatable(reply.whole))

    def proven(self, task: Task) -> Task:
        """If the same ids come back, the reads agree, and the verifier sees the goal met."""
        if any(
            _UNREPEATABLE.search(id_text(made.ids[-1]))
            for made in self._shop.made
            if not self._is_chosen(made)
        ):
            raise Unfit
        goal, setup = task.goal, [{"tool": c.tool, "arguments": c.arguments} for c in self._setup]
        start = {SETUP: {str(n): call for n, call in enumerate(setup)}}
        world = WorldState("", start | {NOTES: notes.for_goal(goal, task.solution)})
        try:
            self._access.execute(world, BEGIN)
        except SandboxError:
            raise
        except ToolgymError:
            raise Unfit from None
        is_met_at_once = any(assess(world, goal, self._tasks.comparers).met)
        calls = [
            Call(call.tool, variables.substitute(call.arguments, variables.example_of))
            for call in task.solution
            if call.tool not in control.NAMES
        ]
        shown = [self._replay(world, *pair) for pair in zip(calls, self._replies, strict=True)]
        status = assess(world, goal, self._tasks.comparers)
        following = (
            *self._consequences(goal, status, world),
            *notes.logged_calls(status.unrequested, world),
        )
        goal = replace(goal, changes=(*goal.changes, *following))
        answer = goal.answer
        due = (
            (answer.value if isinstance(answer.value, tuple) else [answer.value])
            if answer and answer.seen
            else ()
        )
        is_shown = all(quote(value).strip('"') in quote(shown) for value in due)
        if (
            is_met_at_once
            or not is_shown
            or not assess(world, goal, self._tasks.comparers).is_complete
        ):
            raise Unfit
        return replace(task, goal=goal, state=notes.with_named_records(world.start, goal))

    def _consequences(self, goal: Goal, status: GoalStatus, world: WorldState) -> Iterator[Change]:
        """The children that went with a deleted record, or that came with a new one."""
        resources = self.api.tables.resources
        for change, address in zip(goal.changes, status.records, strict=True):
            if address is None or (change.key is not None and change.fields is not None):
                continue
            below = {each.table for each in self.api.rules.descendants(resources[change.table])}
            for table, key in sorted(status.unrequested):
                if table in below and f"{key}/".startswith(f"{address[1]}/"):
                    is_gone = world.record(table, key) is None
                    yield Change(
                        table, key if is_gone else None, None if is_gone else {}, change.call
                    )

    def _is_chosen(self, made: Made) -> bool:
        """Whether a call gave the record its id, rather than the server."""
        route = self._shop.creator(made.resource)
        return bool(route and route.id) or made.ids[-1] in made.values.values()

    def _replay(self, world: WorldState, call: Call, first: Reply) -> Json:
        result = self._access.execute(world, call)
        world.apply(result.changes)
        content = Reply(first.route, 200, result.reply).content
        is_same_size = not isinstance(first.content, list) or len(content or ()) == len(
            first.content
        )
        if result.status != "ok" or not is_same_size:
            raise Unfit
        return content


def _repeatable(value: Json) -> Json:
    if isinstance(value, list):
        return list(map(_repeatable, value))
    if isinstance(value, dict):
        return {
            name: _repeatable(item)
            for name, item in value.items()
            if isinstance(item, dict | list) or not _UNREPEATABLE.search(id_text(item))
        }
    return value
