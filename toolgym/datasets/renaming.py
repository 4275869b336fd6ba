"""Gives demonstrations' tools and arguments new names, so that a model must read the schemas.

With fixed names it learns each tool by heart, and does worse on tools that it has not seen.
"""

import re
from collections.abc import Iterable, Sequence
from random import Random

from toolgym.datasets.demo_files import Demo
from toolgym.tools import control
from toolgym.tools.words import phrase
from toolgym.types import Json

_FILLERS = {"the", "and", "for", "that", "with", "from", "such", "which", "what", "how", "its"}
_PREFIXES = ("api", "tools", "service", "util", "data", "core", "v2", "app")
_MAX_NAME_CHARS = 64
Names = dict[str, str]


def renamed(demos: Sequence[Demo], rng: Random) -> list[Demo]:
    """The demonstrations have the same tools, and get the same names. Arguments are reordered."""
    tools = [tool.get("function", tool) for tool in demos[0].get("tools") or ()]
    calls = (call for demo in demos for m in demo["messages"] for call in m.get("tool_calls") or ())
    if any(call["function"]["name"] == control.SEARCH_TOOLS.name for call in calls):
        return list(demos)  # A search's result holds the real names.
    varied = [tool for tool in tools if tool["name"] not in control.NAMES]
    names = _distinct({tool["name"]: _tool_name(tool, rng) for tool in varied}, control.NAMES)
    arguments = {tool["name"]: _argument_names(tool, rng) for tool in varied}
    schemas = [
        {"type": "function", "function": _tool(tool, names, arguments.get(tool["name"], {}))}
        for tool in tools
    ]
    return [
        demo
        | {"tools": schemas, "messages": [_message(m, names, arguments) for m in demo["messages"]]}
        for demo in demos
    ]


def _tool_name(tool: Json, rng: Random) -> str:
    words, described = phrase(tool["name"]).split(), _words_of(tool)
    if described and described[0] not in words and rng.random() < 0.4:
        words = [described[0], *words] if rng.random() < 0.75 else [*words, described[0]]
    name = _styled(words, rng.choice(("snake", "snake", "snake", "camel")))
    if rng.random() < 0.5:
        pool = [*described[1:], *words, rng.choice(_PREFIXES)]
        module = rng.sample(pool, min(rng.randint(1, 2), len(pool)))
        name = f"{_styled(module, rng.choice(('snake', 'snake', 'pascal')))}_{name}"
    return name[:_MAX_NAME_CHARS] or tool["name"]


def _argument_names(tool: Json, rng: Random) -> Names:
    """In their new order."""
    properties = (tool.get("parameters") or {}).get("properties") or {}
    style, names = rng.choice((*["snake"] * 6, "camel", "camel", "pascal")), {}
    for name, schema in properties.items():
        words, chance = phrase(name).split(), rng.random()
        others = [word for word in _words_of(schema) if word not in words]
        if chance < 0.3 and others:
            words.insert(rng.choice((0, len(words))), rng.choice(others))
        elif chance < 0.45 and words[1:]:
            del words[rng.randrange(len(words))]
        names[name] = _styled(words, style) or name
    order = rng.sample(list(names), len(names)) if rng.random() < 0.3 else list(names)
    return _distinct({name: names[name] for name in order}, ())


def _words_of(schema: Json) -> list[str]:
    text = schema.get("description") or "" if isinstance(schema, dict) else ""
    return [word for word in re.findall(r"\b[a-z]{3,}\b", text.lower()) if word not in _FILLERS][:8]


def _styled(words: list[str], style: str) -> str:
    if style == "snake":
        return "_".join(words)
    return "".join(w.title() if n or style == "pascal" else w for n, w in enumerate(words))


def _distinct(names: Names, taken: Iterable[str]) -> Names:
    """If two would clash, all stay as they were."""
    is_clear = len(set(names.values()).difference(taken)) == len(names)
    return names if is_clear else {name: name for name in names}


def _tool(tool: Json, names: Names, arguments: Names) -> Json:
    tool = tool | {"name": names.get(tool["name"], tool["name"])}
    if not arguments:
        return tool
    schema = tool["parameters"]
    required = [arguments.get(name, name) for name in schema.get("required", ())]
    properties = _keyed(schema["properties"], arguments)
    return tool | {"parameters": schema | {"properties": properties, "required": required}}


def _message(message: Json, names: Names, arguments: dict[str, Names]) -> Json:
    if message["role"] == "tool" and message.get("name") in names:
        return message | {"name": names[message["name"]]}
    calls = []
    for call in message.get("tool_calls") or ():
        name, sent = call["function"]["name"], call["function"]["arguments"]
        function = {
            "name": names.get(name, name),
            "arguments": _keyed(sent, arguments.get(name, {})),
        }
        calls.append(call | {"function": function})
    return message | {"tool_calls": calls} if calls else message


def _keyed(values: Json, names: Names) -> Json:
    if not isinstance(values, dict):  # A file may hold a call whose arguments are broken.
        return values
    known = {new: values[old] for old, new in names.items() if old in values}
    return known | {name: value for name, value in values.items() if name not in names}
