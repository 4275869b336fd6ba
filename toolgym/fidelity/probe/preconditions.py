"""Learns which states of a record, such as being archived, stop the calls on what lies under it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from toolgym.fidelity.probe.fields import is_free_text
from toolgym.fidelity.probe.findings import Findings, of_tool
from toolgym.runtime.records import dig
from toolgym.types import Json
from toolgym.world.forms import Input, required_extras
from toolgym.world.resources import Kind, Resource, Route
from toolgym.world.rules.formulas import identifier
from toolgym.world.workshop import CannotMake, Made, Workshop, is_safe

_MAX_OPTIONS = 2
_KINDS: tuple[Kind, ...] = ("list", "read", "create", "update", "transition", "members", "delete")


class _Switch(NamedTuple):
    """An input of the record's update, with the value that the record holds and another."""

    input: Input
    usual: Json
    other: Json


class _Trial(NamedTuple):
    """A call that is ready to be sent, with all that it needs already made."""

    route: Route
    arguments: dict[str, Json]


def find_preconditions(shop: Workshop, resource: Resource) -> Findings:
    update = shop.route(resource, "update")
    below = [
        r
        for r in shop.api.rules.descendants(resource)
        if resource in r.ancestors and shop.creator(r)
    ]
    if not (update and below and shop.route(resource, "read")):
        return
    experiment = _Experiment(shop, update, shop.new(resource))
    switches = list(experiment.switches())
    tables = [table for table in below if switches and experiment.sample(table)]
    # A record holds one value of a field at a time, so a second option goes in a group of its own.
    for number in range(_MAX_OPTIONS):
        by_input: dict[Input, list[_Switch]] = {}
        for switch in switches:
            by_input.setdefault(switch.input, []).append(switch)
        group = [options[number] for options in by_input.values() if options[number:]]
        for switch, affected in experiment.culprits(group, tables):
            yield from experiment.confirmed(switch, affected)


class _Experiment:
    def __init__(self, shop: Workshop, update: Route, record: Made) -> None:
        self._shop, self._update, self._record = shop, update, record
        self._samples: dict[Resource, Made | None] = {record.resource: record}

    def switches(self) -> Iterator[_Switch]:
        """Those that can be set, and set back."""
        shop, shown = self._shop, self._shop.read(self._record)
        for each in shop.optional(self._update) + shop.usual(self._update):
            usual = dig(shown, each.field.path)
            if usual is None or not all(map(str.isidentifier, each.field.path)):
                continue
            for other in [option for option in each.field.options if option != usual][
                :_MAX_OPTIONS
            ]:
                spare = self._record
                if self._set(spare, each, other) and not self._set(spare, each, usual):
                    self._record = shop.new(spare.resource, spare.parent)
                    self._samples = {spare.resource: self._record}
                elif dig(shop.read(spare), each.field.path) == usual:
                    yield _Switch(each, usual, other)

    def sample(self, table: Resource) -> Made | None:
        """A record of a table below, made while all is as usual."""
        if table not in self._samples:
            self._samples[table] = None
            with suppress(CannotMake):
                near = self.sample(table.parent) if table.parent else None
                self._samples[table] = near and self._shop.new(table, near)
        return self._samples[table]

    def culprits(
        self, switches: list[_Switch], tables: list[Resource]
    ) -> Iterator[tuple[_Switch, list[Resource]]]:
        """Throws many switches at once, and halves the group while some create is refused."""
        trials = [trial for table in tables if switches for trial in self._trials(table, "create")]
        with self._thrown(switches):
            refused = [trial.route.resource for trial in trials if self._refusal(trial)]
        affected = [table for table in tables if table in refused]
        if affected and len(switches) == 1:
            yield switches[0], affected
        elif affected:
            for half in (switches[: len(switches) // 2], switches[len(switches) // 2 :]):
                yield from self.culprits(half, affected)

    def confirmed(self, switch: _Switch, tables: list[Resource]) -> Findings:
        """A call counts if it is refused with the switch thrown, and then accepted without."""
        trials = [
            trial for table in tables for kind in _KINDS for trial in self._trials(table, kind)
        ]
        with self._thrown([switch]):
            refusals = [(trial, status) for trial in trials if (status := self._refusal(trial))]
        for trial, status in refusals:
            if self._shop.send(*trial).is_ok:
                yield of_tool(trial.route, "requires", value=[self._rule(switch, status)])

    def _rule(self, switch: _Switch, status: int) -> Json:
        resource, name = self._record.resource, ".".join(switch.input.field.path)
        field = f"{identifier(resource)}.{name}"
        test = f"{field} != {switch.other!r}"
        if isinstance(switch.other, bool):
            test = f"not {field}" if switch.other else field
        value = str(switch.other).lower() if isinstance(switch.other, bool) else repr(switch.other)
        message = f"Not possible while the {resource.noun}'s {name} is {value}."
        return {"that": test, "status": status, "message": message}

    def _trials(self, table: Resource, kind: Kind) -> list[_Trial]:
        shop, sample, trials = self._shop, self.sample(table), []
        creator = shop.creator(table)
        routes = (
            [creator] if kind == "create" else [r for r in table.of_kind(kind) if r is not creator]
        )
        for route in (r for r in routes if r and is_safe(r) and not (r.bound or r.lookup)):
            if sample and route.is_plain and (route.id or None not in route.scope):
                with suppress(CannotMake):
                    arguments = self._arguments(route, kind, sample)
                    fixed, drawn = required_extras(shop.api, route, arguments, shop.rng)
                    trials.append(_Trial(route, arguments | fixed | drawn))
        return trials

    def _arguments(self, route: Route, kind: str, sample: Made) -> dict[str, Json]:
        shop, table = self._shop, sample.resource
        if kind == "create":
            return shop.create_arguments(
                route, sample.parent, shop.values(shop.usual(route), sample.parent)
            )[0]
        if kind == "update":
            texts = [e for e in shop.optional(route) if is_free_text(e) and not e.is_name]
            return dict(shop.update_arguments(route, sample, shop.values(texts[:1], sample.parent)))
        made = shop.new(table, sample.parent) if kind in ("delete", "transition") else sample
        return shop.address(route, made)

    def _refusal(self, trial: _Trial) -> int | None:
        reply = self._shop.send(*trial)
        return reply.status if reply.status >= 400 else None

    @contextmanager
    def _thrown(self, switches: list[_Switch]) -> Iterator[None]:
        for switch in switches:
            self._shop.update(self._update, self._record, {switch.input: switch.other})
        yield
        for switch in reversed(switches):
            self._shop.update(self._update, self._record, {switch.input: switch.usual})

    def _set(self, made: Made, each: Input, value: Json) -> bool:
        is_ok = self._shop.update(self._update, made, {each: value}).is_ok
        return is_ok and dig(self._shop.read(made), each.field.path) == value
