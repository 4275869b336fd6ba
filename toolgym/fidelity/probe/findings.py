"""The rules that a probe has learnt, in the form of an options file's `tables` and `tools`."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from toolgym._io.config import checked
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError
from toolgym.runtime.records import dig, placed, without
from toolgym.tools.openapi.options import Options, Override
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.types import Json
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route

Finding = tuple[tuple[str, ...], Json]
"""A place in the options, and the value to put there."""
Findings = Iterator[Finding]
REMOVED = "$removed"
"""The value of a finding that takes an earlier one back."""


def of_table(resource: Resource, *place: str, value: Json) -> Finding:
    return ("tables", resource.table, *place), value


def of_tool(route: Route, *place: str, value: Json) -> Finding:
    return ("tools", route.name, *place), value


class _Unusable(ToolgymError):
    def __init__(self, location: Location, problem: str) -> None:
        super().__init__(problem)
        self.location = tuple(map(str, location))


class Knowledge:
    """The user's rules with the findings over them, and the model that they give."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        stated = spec.options.model_dump(
            mode="json", include={"tables", "tools"}, exclude_unset=True
        )
        names = {operation.id: operation.tool.name for operation in spec.operations}
        tools = {names.get(key, key): rules for key, rules in stated.get("tools", {}).items()}
        self.rules: Json = {"tables": stated.get("tables", {}), "tools": tools}
        self.api = Api(spec)

    def learn(self, findings: list[Finding]) -> list[str]:
        """Returns why some were left out: a server may do what its spec forbids."""
        before, left_out = self.rules, []
        while findings:
            rules = before
            for place, value in findings:
                rules = _with(rules, tuple(place), value)
            try:
                self.api, self.rules = self._model(rules), rules
                break
            except _Unusable as error:
                left_out.append(f"{'.'.join(error.location)}: {error}")
                kept = [f for f in findings if not _overlaps(tuple(f[0]), error.location)]
                findings = kept if len(kept) < len(findings) else []
        return left_out

    def _model(self, rules: Json) -> Api:
        spec = copy(self._spec)
        stated = checked(Options, rules, _Unusable)
        spec.options, spec.blame = (
            spec.options.model_copy(update={"tables": stated.tables}),
            _Unusable,
        )
        spec.operations = [
            _ruled(each, stated.tools.get(each.tool.name)) for each in spec.operations
        ]
        return Api(spec)


def _ruled(operation: Operation, override: Override | None) -> Operation:
    if override is None:
        return operation

    def blame(location: Location, problem: str) -> ToolgymError:
        return _Unusable(("tools", operation.tool.name, *location), problem)

    stated = {name: getattr(override, name) for name in override.model_fields_set}
    return replace(operation, rules=operation.rules.model_copy(update=stated), blame=blame)


def _with(rules: Json, place: tuple[str, ...], value: Json) -> Json:
    """Preconditions add up, as several experiments may each find one."""
    if value == REMOVED:
        return without(rules, place)
    if place[-1] == "requires":
        held = dig(rules, place) or []
        value = [*held, *(rule for rule in value if rule["that"] not in [h["that"] for h in held])]
    return placed(rules, place, value)


def _overlaps(place: tuple[str, ...], location: tuple[str, ...]) -> bool:
    return all(a == b for a, b in zip(place, location, strict=False))
