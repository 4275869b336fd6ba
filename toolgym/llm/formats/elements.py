"""Reads arguments that are written as XML-like elements. They have no quotes, and no escapes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from toolgym.llm.formats.calls import MalformedCall, ParsedCall, json_at
from toolgym.llm.formats.literals import Reader
from toolgym.types import Json, Tool

PREFIX = r"(?:\w{1,20}:|\uff5cDSML\uff5c ?)?"
"""What some families put before a tag's name."""
_KINDS = {bool: "boolean", int: "integer", float: "number", str: "string"}
_KINDS |= {list: "array", dict: "object", type(None): "null"}
_MAX_NESTING = 8


class ElementForm:
    """`opening` has the group `name`, and perhaps `string`. `ending` closes the call."""

    def __init__(self, opening: str, closing: str, ending: str, has_breaks: bool = False) -> None:
        margin = r"\n?" * has_breaks
        self._opening, self._ending = re.compile(rf"\s*{opening}"), re.compile(rf"\s*{ending}")
        unnamed = re.sub(r"\?P<\w+>", "?:", opening)
        self._inner = re.compile(opening)
        # A value may hold the closing tag, unless what follows it is markup too.
        self._value = re.compile(
            rf"{margin}(.*?){margin}{closing}(?=\s*(?:{unnamed}|{ending}|\Z))", re.DOTALL
        )

    def read(
        self, text: str, position: int, name: str, tool: Tool | None
    ) -> tuple[ParsedCall, int]:
        arguments = {}
        while opening := self._opening.match(text, position):
            key, value = opening["name"].strip(), self._value.match(text, opening.end())
            inner = self._inner.finditer(value[1]) if value else ()
            if not value or any(tool is None or _kinds_of(tool, m["name"]) for m in inner):
                raise MalformedCall(f"the value of {key} has no end.")
            is_text = opening.groupdict().get("string")
            kinds = _kinds_of(tool, key) if tool and is_text is None else set()
            arguments[key] = value[1] if is_text == "true" else _typed(value[1], kinds)
            position = value.end()
        if not (ending := self._ending.match(text, position)):
            raise MalformedCall(f"the arguments of {name} have no end.")
        return ParsedCall.of(name, arguments), ending.end()


FUNCTION = ElementForm(
    r"<parameter=(?P<name>[^\n>]{1,200}>??)>", "</parameter>", "</function>", True
)
INVOKE = ElementForm(
    rf'<{PREFIX}parameter name="(?P<name>[^"]{{1,200}})"(?: string="(?P<string>true|false)")?>',
    rf"</{PREFIX}parameter>",
    rf"</{PREFIX}invoke>",
)
KEYS = ElementForm(
    r"<arg_key>(?P<name>[^\n]{1,200}?)</arg_key>\s*<arg_value>", "</arg_value>", "</tool_call>"
)


def _typed(text: str, kinds: set[str]) -> Json:
    """Only the schema tells "12" from 12, and "None" from null."""
    value = _literal(text.strip())
    kind = _KINDS[type(value)]
    is_allowed = kind in kinds or (kind == "integer" and "number" in kinds)
    return value if kind != "string" and (is_allowed or "string" not in kinds) else text


def _literal(text: str) -> Json:
    with suppress(MalformedCall):
        value, end = json_at(text, 0)
        if end == len(text):
            return value
    with suppress(MalformedCall):
        value = (reader := Reader(text)).value()
        if reader.position == len(text):
            return value
    return text


def _kinds_of(tool: Tool, name: str) -> set[str]:
    """The JSON types that an argument may have. It is empty if the tool has no such argument."""
    root, kinds = tool.parameters, set[str]()
    for part in _parts(root, root):
        for each in _parts(part.get("properties", {}).get(name), root):
            declared = each.get("type", [])
            values = [each["const"]] if "const" in each else each.get("enum", ())
            kinds.update([declared] if isinstance(declared, str) else declared, ["any"])
            kinds.update(_KINDS[type(value)] for value in values)
    return kinds


def _parts(schema: Json, root: Json, depth: int = 0) -> Iterator[Json]:
    if isinstance(schema, dict) and depth < _MAX_NESTING:
        yield schema
        target = root.get("$defs", {}).get(str(schema.get("$ref")).rpartition("/")[2])
        combined = (part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ()))
        for part in (target, *combined):
            yield from _parts(part, root, depth + 1)
