"""Shortens a tool's description and schema for a prompt. Calls are still checked by the whole."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from toolgym.tools.portable import portable
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.types import Json, Schema, Tool

Path = tuple[str, ...]
"""The names that lead to an argument. Lists on the way take no place in it."""
CHARS_PER_TOKEN = 4
_WRAPPING_CHARS = len(
    '{"type": "function", "function": {"name": , "description": , "parameters": }}, '
)
_MORE = " (search_tools shows more of its arguments.)"
_LIMITS = ("format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LIMITS_OF_LENGTH = ("minLength", "maxLength", "minItems", "maxItems")
# A note on how a value must be written is not one that an agent can do without.
_ABOUT_FORM = re.compile(r"(?i)base ?64|encoded|comma.separated")
_FORM_NOTE_CHARS = 100
_MAX_FORMS = 3
_MAX_DEPTH = 8


class _Detail(NamedTuple):
    """The most that is kept: of nesting, of characters in texts, and of optional properties."""

    depth: int
    summary_chars: int
    note_chars: int
    optional: int
    options: int


_DETAILS = (
    _Detail(4, 600, 240, 40, 60),
    _Detail(3, 300, 120, 24, 30),
    _Detail(2, 200, 60, 16, 20),
    _Detail(2, 160, 0, 16, 12),
    _Detail(1, 120, 0, 12, 12),
    _Detail(1, 100, 0, 6, 8),
    _Detail(1, 70, 0, 2, 6),
)


def prompt_chars(tool: Tool) -> int:
    """How long the tool is in a request in OpenAI's form."""
    return _WRAPPING_CHARS + len(json.dumps([tool.name, tool.description, tool.parameters])) - 6


def paths_in(value: Json, path: Path = ()) -> Iterator[Path]:
    """Of every argument in a call, outer ones too."""
    if isinstance(value, list):
        for item in value:
            yield from paths_in(item, path)
    for name, item in value.items() if isinstance(value, dict) else ():
        if isinstance(name, str):
            yield (*path, name)
            yield from paths_in(item, (*path, name))


class Trimmer:
    """For one tool. What is required always stays, and so do the arguments that are `kept`."""

    def __init__(self, tool: Tool, warning: str = "") -> None:
        """`warning` is added to the description, however short that is cut."""
        self._tool = replace(tool, description=tool.description + warning) if warning else tool
        self._summary, self._warning = tool.description, warning
        self._shapes = Shapes(tool.parameters.get("$defs", {}))
        self._at = lru_cache(maxsize=32)(self._trimmed)
        self._details: dict[int, _Detail] = {}

    def within(self, chars: int, kept: frozenset[Path] = frozenset()) -> tuple[Tool, int]:
        """The tool, and its length. That exceeds `chars` only by what must stay."""
        if self._length <= chars and self._whole[1] <= chars:
            return self._whole
        if chars not in self._details:
            # Chosen without `kept`, so that a tool which a task needs has no shorter texts.
            fitting = (d for d in _DETAILS if self._at(d, frozenset())[1] <= chars)
            self._details[chars] = next(fitting, _DETAILS[-1])
        tool, length = self._at(self._details[chars], kept)
        return (tool, length) if length < self._length or length < self._whole[1] else self._whole

    @cached_property
    def _length(self) -> int:
        return prompt_chars(self._tool)

    @cached_property
    def _whole(self) -> tuple[Tool, int]:
        return self._sendable(self._tool)

    def _sendable(self, shown: Tool) -> tuple[Tool, int]:
        return (tool := portable(shown, self._tool)), prompt_chars(tool)

    def _trimmed(self, detail: _Detail, kept: frozenset[Path]) -> tuple[Tool, int]:
        dropped: list[Path] = []
        root = self._tool.parameters
        # Where the whole body is optional, these are required of a call that sends any of it.
        required = [*root.get("required", ()), *root.get("else", {}).get("required", ())]
        root = {**root, "required": required} if "properties" in root else self._shapes.main(root)
        schema = self._form(root, (), detail, kept, dropped)
        summary = _shortened(self._summary, detail.summary_chars)
        description = summary + self._warning + _MORE * bool(dropped)
        tool = replace(self._tool, description=description, parameters={"type": "object", **schema})
        return self._sendable(tool)

    def _schema(
        self, schema: Json, path: Path, detail: _Detail, kept: frozenset[Path], dropped: list[Path]
    ) -> Schema:
        forms = [form for form in self._shapes.variants(schema) if kind(form) != "null"] or [{}]
        wanted = {each[-1] for each in kept if each[:-1] == path}
        forms.sort(key=lambda form: -len(wanted & form.get("properties", {}).keys()))
        shown: list[Schema] = []
        for form in forms[: _MAX_FORMS if len(path) < detail.depth or not wanted else 1]:
            if (trimmed := self._form(form, path, detail, kept, dropped)) not in shown:
                shown.append(trimmed)
        result: Schema = {"anyOf": shown} if shown[1:] else shown[0]
        note = str(forms[0].get("description", ""))
        chars = max(detail.note_chars, _FORM_NOTE_CHARS * bool(_ABOUT_FORM.search(note)))
        if note and chars:
            result["description"] = _shortened(note, chars)
        return result

    def _form(
        self, form: Schema, path: Path, detail: _Detail, kept: frozenset[Path], dropped: list[Path]
    ) -> Schema:
        is_kept = path in kept
        result: Schema = {"type": kind(form)} if kind(form) else {}
        limits = (*_LIMITS, *_LIMITS_OF_LENGTH) if detail.note_chars else _LIMITS
        result |= {
            key: form[key]
            for key in limits
            if key in form and (len(str(form[key])) < 40 or is_kept)
        }
        if "enum" in form and (is_kept or len(form["enum"]) <= detail.options):
            result["enum"] = form["enum"]
        if "default" in form and (is_kept or len(str(form["default"])) < 40):
            result["default"] = form["default"]
        if kind(form) == "array":
            is_nested = self._shapes.kind(form.get("items", {})) == "array"
            items = (
                {}
                if is_nested
                else self._schema(form.get("items", {}), path, detail, kept, dropped)
            )
            result["items"] = {key: value for key, value in items.items() if key != "description"}
        properties: dict[str, Json] = form.get("properties", {})
        required = [name for name in form.get("required", ()) if name in properties]
        is_open = len(path) < detail.depth or (is_kept and len(path) < _MAX_DEPTH)
        optional = [name for name in properties if name not in required]
        # Plain values go before objects, which take more room and are more seldom needed.
        optional.sort(key=lambda name: self._shapes.kind(properties[name]) in ("object", "array"))
        room = detail.optional if len(path) < detail.depth else min(detail.optional, 4)
        names = {*required, *optional[:room]} if is_open else set()
        shown = [name for name in properties if name in names or (*path, name) in kept]
        dropped += [path] * (len(shown) < len(properties))
        if shown or not path:
            result["properties"] = {
                name: self._schema(properties[name], (*path, name), detail, kept, dropped)
                for name in shown
            }
        if shown and required:
            result["required"] = required
        return result


def _shortened(text: str, chars: int) -> str:
    """Cut after a sentence where that leaves enough, and else after a word."""
    text = " ".join(text.split())
    if len(text) <= chars:
        return text
    ends = [match.end() for match in re.finditer(r"[.!?](?= )", text[: chars + 1])]
    return (
        text[: ends[-1]]
        if ends and ends[-1] > chars // 4
        else f"{text[:chars].rsplit(' ', 1)[0]}..."
    )
