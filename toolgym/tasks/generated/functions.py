"""Tasks for an API of functions, such as a geocoder, which has no records to ask about."""

import re
from collections.abc import Iterator
from functools import partial

from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.draft import Draft, Unfit, Write, leaves, quote, spell
from toolgym.tools.schema.sampling import with_body
from toolgym.tools.words import phrase
from toolgym.types import Json, Task
from toolgym.world.api import Api
from toolgym.world.envelopes import success
from toolgym.world.resources import Property, Route

_MAX_VALUES = 6
_MAX_TITLE_CHARS = 90
_PREAMBLE = re.compile(r"(?i)^(use this \w+ to|this (endpoint|api|method|operation)( will| can)?) ")


def recipes(api: Api, routes: list[Route]) -> Iterator[tuple[str, int, list[Route], Write]]:
    for route in routes:
        if route.kind != "stateless":
            continue
        if route.operation.tool.effect != "read":
            yield "action", 1, [route], partial(_action, route)
        elif api.spec.replies.kind(success(api.spec, route.operation)[1].schema):
            yield "query", 1, [route], partial(_query, route)


def _title(route: Route) -> str:
    """What the operation is for, in the words of its description's first sentence."""
    first = re.split(
        r"(?<=[.!?])\s", re.sub(r"<[^<>]*>|[*`]", "", route.operation.tool.description).strip()
    )[0].rstrip(".")
    first = _PREAMBLE.sub("", first)
    plain = 0 < len(first) <= _MAX_TITLE_CHARS and not first.startswith(
        f"{route.operation.method} /"
    )
    return quote(first if plain else phrase(route.name))


def _arguments(draft: Draft, route: Route) -> tuple[dict[str, Json], str]:
    """The required arguments, or else an optional one, and the words that give them."""
    schema = with_body(route.operation.tool.parameters)
    properties = Property(schema, draft.api.spec.requests).children()
    names = [name for name, item in properties.items() if item.required]
    plain = [name for name, item in properties.items() if item.kind in ("string", "integer")]
    sampler = draft.api.layouts.sampler(draft.api.spec.requests)
    arguments = {
        name: sampler.maker(properties[name].schema, name)(draft.rng) for name in names or plain[:1]
    }
    if route.resource:
        record = moves.one_of(draft, draft.seeding.identities(route.resource))
        arguments |= draft.address(route, record.ids)
    if len(list(leaves(arguments))) > _MAX_VALUES:
        raise Unfit
    return arguments, f" with {spell(arguments)}" if arguments else ""


def _action(route: Route, draft: Draft) -> Task:
    arguments, told = _arguments(draft, route)
    draft.call(route, arguments)
    draft.expect(CALL_LOG, None, {"tool": route.name, "arguments": arguments})
    return draft.task(draft.say("action", title=_title(route), values=told))


def _query(route: Route, draft: Draft) -> Task:
    arguments, told = _arguments(draft, route)
    reply = draft.call(route, arguments)
    facts = [(path, value) for path, value in _values(reply, ()) if quote(value) not in told]
    names = [path for path, _ in facts]
    path, value = moves.one_of(draft, [fact for fact in facts if names.count(fact[0]) == 1])
    field = " ".join(dict.fromkeys(map(phrase, path[-2:]))) or "result"
    question = draft.say("query", title=_title(route), values=told, field=field)
    about = [sent for _, sent in _values(arguments, ())][:1]
    return draft.task(question, draft.say("value only"), answer=moves.answer_of(value, *about))


def _values(value: Json, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Each text and number in a reply, under the last two names that lead to it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _values(item, (*path[-1:], name))
    elif isinstance(value, list):
        for item in value:
            yield from _values(item, path)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield path, value
