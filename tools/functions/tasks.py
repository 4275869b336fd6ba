"""Requests in everyday words for one call, a choice of tool, several calls, or none."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import Any

from toolgym import Call, Ending, Family, Forbidden, Goal, Split, Task, TextRule

from . import wording
from .catalog import read_domains
from .wording import Function, Values

_MENU_ROUNDS = 4
_REFUSAL = TextRule(
    regex=r"(?i)\b(none of|no (\w+ )?(tool|function)s?|unable|impossible"
    r"|(can|could) ?(not|n?['\x{2019}]t))\b"
    r"|(not|n['\x{2019}]t) (be )?(able|possible|available|supported|have|support|offer)\b",
    example="None of these tools can do that.",
)
_SENTENCE = TextRule(regex=r"\S+(\s+\S+){3}", example="None of these tools can answer that.")
_QUESTION = TextRule(regex=r"(?i)\?|\b(need|provide)\b", example="Which values should I use?")


_DOMAINS = read_domains()
_BY_NAME = {name: each for domain in _DOMAINS for name, each in domain.functions.items()}
_DOMAIN_OF = {name: n for n, domain in enumerate(_DOMAINS) for name in domain.functions}


@cache
def _functions(split: Split) -> list[Function]:
    return [each for name, each in _BY_NAME.items() if _DOMAINS[_DOMAIN_OF[name]].split == split]


@cache
def _menus(split: Split) -> list[list[Function]]:
    """The sets of tools to choose from. They recur, so that a trainer can share their prompts."""
    rng, menus = Random(split), []
    for number in range(_MENU_ROUNDS):
        functions = [each for each in _functions(split) if not each.fits_anything]
        rng.shuffle(functions)
        if number % 2:  # Half are of one subject.
            functions.sort(key=lambda each: _DOMAIN_OF[each.name])
        while functions[1:]:
            size = rng.choice((2, 2, 3, 3, 4))
            menus.append(functions[:size])
            del functions[:size]
    return menus


def _one_tool(rng: Random, split: Split) -> Task:
    function = rng.choice(_functions(split))
    text, values = wording.one_call(rng, function)
    return _calling(rng, text, [function], [(function, values)])


def _choice(rng: Random, split: Split) -> Task:
    function = rng.choice(menu := rng.choice(_menus(split)))
    text, values = wording.one_call(rng, function)
    return _calling(rng, text, menu, [(function, values)])


def _parallel(rng: Random, split: Split) -> Task | None:
    if rng.random() < 0.12:
        functions = rng.sample(menu := rng.choice(_menus(split)), 2)
        texts, calls = zip(*(wording.one_call(rng, each) for each in functions), strict=True)
        text = wording.joined(rng, list(texts))
        return _calling(rng, text, menu, list(zip(functions, calls, strict=True)))
    function = rng.choice(_functions(split))
    if not (request := wording.several_calls(rng, function, rng.choice((2, 2, 2, 3, 3, 4)))):
        return None
    return _calling(rng, request[0], [function], [(function, values) for values in request[1]])


def _no_tool(rng: Random, split: Split) -> Task | None:
    menu = rng.choice(_menus(split)) if rng.random() < 0.15 else [rng.choice(_functions(split))]
    domain, chance = _DOMAINS[_DOMAIN_OF[menu[0].name]], rng.random()
    wanted = rng.choice([*domain.functions.values()] if chance < 0.75 else _functions(split))
    if menu[0].fits_anything or wanted in menu:
        return None
    text, rule = wording.one_call(rng, wanted)[0], _REFUSAL
    if chance < 0.15:
        text, rule = rng.choice(domain.questions), _SENTENCE
    elif chance < 0.25 and (vague := wording.without_values(rng, menu[0])):
        text, rule = vague, _QUESTION
    text = wording.as_typed(rng, text)
    return Task(
        text,
        Goal(text=rule),
        (),
        alternatives=[Task(text, Goal(outcome="declined"), ())],
        forbidden=[Forbidden(each.name) for each in menu],
        offered=[each.name for each in menu],
        withheld=[wanted.name],
    )


def _calling(
    rng: Random, text: str, menu: list[Function], requests: list[tuple[Function, Values]]
) -> Task:
    calls = [Call(each.name, _arguments(each, values), batch=0) for each, values in requests]
    goal = Goal(check=partial(_has_made, calls))
    return Task(wording.as_typed(rng, text), goal, calls, offered=[each.name for each in menu])


def _arguments(function: Function, values: Values) -> dict[str, Any]:
    """In the order of the schema. A name such as `size.width` is that of a field in an object."""
    arguments: dict[str, Any] = {}
    for name in filter(values.__contains__, function.values):
        parent, _, last = name.rpartition(".")
        (arguments.setdefault(parent, {}) if parent else arguments)[last] = values[name].sent
    return arguments


def _has_made(calls: Sequence[Call], ending: Ending) -> bool:
    """Just these calls, in any order. A default may be sent or left out, and case is ignored."""
    made = [call for call in ending.calls if call.tool in _BY_NAME and call.status == "ok"]
    expected, actual = (sorted(_meaning(c.tool, c.arguments) for c in cs) for cs in (calls, made))
    return expected == actual


def _meaning(tool: str, arguments: dict[str, Any]) -> str:
    return repr((tool, _plain(_BY_NAME[tool].defaults | arguments)))


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return sorted((name, _plain(item)) for name, item in value.items())
    if isinstance(value, list):
        # The order of numbers may pair them with others, as in a point. That of texts is free.
        items = list(map(_plain, value))
        return sorted(items) if all(isinstance(item, str) for item in items) else items
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return " ".join(value.casefold().split()).rstrip(".?!") if isinstance(value, str) else value


_TOOLS = tuple(_BY_NAME)
FAMILIES = [
    Family("one_tool", 1, _TOOLS, _one_tool),
    Family("choice", 2, _TOOLS, _choice),
    Family("no_tool", 2, _TOOLS, _no_tool),
    Family("parallel", 3, _TOOLS, _parallel),
]
