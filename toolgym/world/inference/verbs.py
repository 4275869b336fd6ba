"""Gives an action such as `POST /orders/{id}/cancel` the effect that its verb implies."""

from toolgym.tools.openapi.rules import TransitionRule
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path, success
from toolgym.world.inference.choices import options_of, state_field, state_flags, states_of
from toolgym.world.inference.graph import Graph
from toolgym.world.inference.placement import id_argument
from toolgym.world.resources import Resource, Route

_ON = ("enabled", "active", "activated")
_RESULTS = {
    "pay": ("paid",),
    "send": ("sent",),
    "hide": ("hidden",),
    "freeze": ("frozen",),
    "withdraw": ("withdrawn",),
    "hold": ("held", "onhold"),
    "open": ("open",),
    "reopen": ("open", "opened"),
    "start": ("running", "inprogress"),
    "resume": ("active", "running"),
    "complete": ("complete", "done"),
    "merge": ("closed",),
    "finish": ("done",),
    "enable": _ON,
    "activate": _ON,
    "reactivate": _ON,
    "disable": ("inactive", "deactivated"),
    "deactivate": ("inactive", "disabled"),
}
_USUAL_EVENTS = ("close", "reopen", "activate")
_OPPOSITES = {"disable": "enable", "deactivate": "activate", "resume": "pause", "reopen": "close"}
_OPPOSITES |= {"enable": "disable", "restore": "archive"}


def find_transitions(graph: Graph) -> None:
    roots = {stem(r.noun): r for r in graph.resources if r.routes and not r.parent}
    flags: dict[str, tuple[str, ...]] = {}
    actions = [route for route in graph.routes if route.kind == "stateless"]
    for route in actions:
        operation = route.operation
        if operation.tool.effect == "read" or "transition" in operation.rules.model_fields_set:
            continue
        last = words(operation.path.rstrip("/").rpartition("}")[2])
        resource, ids = route.resource, route.ids
        if resource is None and len(last) > 1 and (resource := roots.get(stem(last[-2]))):
            argument = id_argument(operation, resource.noun, required=True)  # `documents.archive`
            ids, last = {resource: argument} if argument else {}, last[-1:]
        last = tuple(word for word in last if word not in ("action", "actions", "mark", "as"))
        if not (resource and resource.routes and resource in ids and len(last) == 1):
            continue
        if not resource.subset_of and (rule := _implied(graph, route, resource, last[0])):
            route.kind, route.transition, route.resource, route.ids = (
                "transition",
                rule,
                resource,
                ids,
            )
            if on := [name for name, value in rule.set.items() if value is True]:
                flags[operation.path] = (on[0],)
    for route in actions:
        if route.operation.method == "GET" and success(graph.spec, route.operation)[0] == 204:
            route.flag = flags.get(route.operation.path)


def _implied(graph: Graph, route: Route, resource: Resource, verb: str) -> TransitionRule | None:
    operation = route.operation
    if verb == "rename":
        return _renaming(graph, route, resource)
    if operation.method == "DELETE":
        if f"un{verb}" not in squash(f"{operation.id} {operation.tool.description[:80]}"):
            return None
        verb = f"un{verb}"
    results = _results(verb)
    undone = (
        _results(_OPPOSITES.get(verb) or verb[2:]) if verb in _OPPOSITES or verb[:2] == "un" else ()
    )
    values: dict[str, Json] = {}
    following = state_flags(graph.spec, resource)
    for name, item in resource.properties.items():
        flag = squash(name).removeprefix("is")
        if item.kind == "boolean" and name not in following and flag in (*results, *undone):
            values[name] = flag in results
    when: dict[str, Json] = {}
    if path := state_field(resource):
        options, name, states = options_of(resource, path), ".".join(path), states_of(resource)
        if reached := next((states[result] for result in results if result in states), None):
            values[name], when[name] = reached, [option for option in options if option != reached]
        elif left := [states[result] for result in undone if result in states]:
            values[name] = next(option for option in options if option not in left)
            when[name] = left
    return TransitionRule(set=values, when=when) if values else None


def state_events(spec: Spec, route: Route) -> dict[str, tuple[Path, dict[str, Json]]]:
    """For an argument such as `state_event`: the field, and the state that each verb leads to."""
    resource, events = route.resource, {}
    if resource is None or (path := state_field(resource)) is None:
        return {}
    states = states_of(resource)
    for name, item in matching.body_properties(spec, route).items():
        if squash(name) == f"{squash(path[-1])}event" and name not in resource.properties:
            verbs = map(str, item.main.get("enum") or _USUAL_EVENTS)
            reached = {
                v: states[r] for v in verbs for r in _results(v.lower())[::-1] if r in states
            }
            events[name] = path, reached
    return events


def _results(verb: str) -> tuple[str, ...]:
    """The words for the state that a verb leaves a record in."""
    regular = verb + "d", verb + "ed", verb + verb[-1:] + "ed", verb[:-1] + "ied"
    return (*regular, *_RESULTS.get(verb, ())) if verb else ()


def _renaming(graph: Graph, route: Route, resource: Resource) -> TransitionRule | None:
    names = [n for n in matching.body_properties(graph.spec, route) if squash(n).endswith("name")]
    names = [name for name in names if name in route.operation.tool.parameters["properties"]]
    key = resource.id_path if matching.has_natural_key(resource) else None
    field = key or matching.field_named(resource, "name")
    return (
        TransitionRule(set={".".join(field): f"{{{names[0]}}}"})
        if field and len(names) == 1
        else None
    )
