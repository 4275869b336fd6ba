"""Reads values and calls that are written as in Python, or in Gemma's notation.

`ast` would not do. Models mix in JSON's `true` and `null`, raw line breaks, and names with dashes.
"""

import json
import re
from collections.abc import Callable
from typing import TypeVar

from toolgym.llm.formats.calls import TOO_DEEP, MalformedCall, ParsedCall
from toolgym.types import Json

T = TypeVar("T")
_MAX_DEPTH = 64
_SPACE = re.compile(r"\s*")
_RAW_STRING = re.compile(r'(<\|"\|>|<escape>)(.*?)\1', re.DOTALL)
_STRING = re.compile(r"""(r?)("{3}|'{3}|["'])((?:\\.|(?!\2)[^\\])*+)\2""", re.DOTALL)
_ESCAPE = re.compile(
    r"\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|x[\da-fA-F]{2}|.)", re.S
)
_ESCAPED = dict(zip("\\'\"abfnrtv", "\\'\"\a\b\f\n\r\t\v", strict=True)) | {"\n": ""}
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,999})(?:\.\d+)?(?:[eE][-+]?\d+)?(?![\w.])", re.ASCII)
_CONSTANTS = {"true": True, "false": False, "null": None}
_CONSTANTS |= {"True": True, "False": False, "None": None}
_CONSTANT = re.compile(rf"(?:{'|'.join(_CONSTANTS)})\b")
_KEY = re.compile(r"[^:,{}\n]{1,200}")
_KEYWORD = re.compile(r"""([^\s=,(){}"']{1,200})\s*=""")
_CALLEE = re.compile(r"(print\(\s*)?(?:(?:default_api|functions)\.)?([\w.-]{1,200})\(")


class Reader:
    """Reads on from `position`, and leaves it after what was read."""

    def __init__(self, text: str, position: int = 0) -> None:
        self.text, self.position = text, position

    def value(self, depth: int = 0) -> Json:
        if depth > _MAX_DEPTH:
            raise MalformedCall(TOO_DEEP)
        if (string := self._string()) is not None:
            return string
        if number := self._take(_NUMBER):
            return json.loads(number[0])
        if constant := self._take(_CONSTANT):
            return _CONSTANTS[constant[0]]
        if self._accept("{"):
            return dict(self._items("}", lambda: self._member(depth + 1)))
        for opening, closing in ("[]", "()"):
            if self._accept(opening):
                return self._items(closing, lambda: self.value(depth + 1))
        raise self._expected("a string in quotes, a number, a list or an object")

    def calls(self) -> list[ParsedCall]:
        """A list of calls in brackets, or calls that follow each other."""
        if self._accept("["):
            return self._items("]", self._call)
        calls = [self._call()]
        while self.at_call():
            calls.append(self._call())
        return calls

    def at_call(self) -> bool:
        return bool(_CALLEE.match(self.text, self._after_space()))

    def _call(self) -> ParsedCall:
        if not (callee := self._take(_CALLEE)):
            raise self._expected("a tool's name")
        arguments = dict(self._items(")", self._keyword))
        if callee[1] and not self._accept(")"):
            raise self._expected("`)`")
        return ParsedCall.of(callee[2], arguments)

    def _keyword(self) -> tuple[str, Json]:
        if not (keyword := self._take(_KEYWORD)):
            raise self._expected("an argument's name")
        return keyword[1], self.value()

    def _member(self, depth: int) -> tuple[str, Json]:
        key = self._string()
        if key is None and (bare := self._take(_KEY)):
            key = bare[0].strip()
        if key is None or not self._accept(":"):
            raise self._expected("a name and a colon")
        return key, self.value(depth)

    def _items(self, closing: str, read: Callable[[], T]) -> list[T]:
        items = []
        while not self._accept(closing):
            items.append(read())
            if self._accept(closing):
                break
            if not self._accept(","):
                raise self._expected(f"`,` or `{closing}`")
        return items

    def _string(self) -> str | None:
        if raw := self._take(_RAW_STRING):
            return raw[2]
        if not (quoted := self._take(_STRING)):
            return None
        text = quoted[3] if quoted[1] else _ESCAPE.sub(_unescaped, quoted[3])
        # JSON writes a rare character as two escapes.
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self._after_space()):
            self.position = match.end()
        return match

    def _accept(self, mark: str) -> bool:
        if is_next := self.text.startswith(mark, start := self._after_space()):
            self.position = start + len(mark)
        return is_next

    def _after_space(self) -> int:
        space = _SPACE.match(self.text, self.position)
        return space.end() if space else self.position

    def _expected(self, what: str) -> MalformedCall:
        return MalformedCall(f"it needs {what} at {self.text[self.position :][:30]!r}.")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[1:] else _ESCAPED.get(code, escape[0])
