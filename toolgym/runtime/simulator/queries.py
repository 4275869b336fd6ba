"""Parses a list's query: OData's `$filter`, and the `filter` of gRPC-gateway (AIP-160) and SCIM."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from toolgym.runtime.simulator.model import Constant, Expression, Field, Operation
from toolgym.runtime.world import ToolError

MAX_QUERY_CHARS = 2_000
_MAX_NESTING = 20
_TOKEN = re.compile(
    r"""\s*('(?:[^']|'')*'|"(?:[^"\\]|\\.)*"|[<>!]=|[<>=:(),]|\d{4}-\d\d-\d\d[\w:.+-]*|[\w./*@+-]+)"""
)
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_COMPARISONS = {"eq": "==", "ne": "!=", "gt": ">", "ge": ">=", "lt": "<", "le": "<=", "=": "=="}
_COMPARISONS.update({sign: sign for sign in ("!=", "<", "<=", ">", ">=")})
_COMPARISONS.update({"sw": "startswith", "ew": "endswith"})
_CONTAINS = (":", "co", "has")
_FUNCTIONS = {"tolower": "lower", "toupper": "upper", "length": "len", "contains": "in"}
_FUNCTIONS.update({"startswith": "startswith", "endswith": "endswith"})
_WORDS = {"true": True, "false": False, "null": None}


class Unsupported(Exception):
    """The query may be right on the real service, so it is not the agent's mistake."""


def parse(text: str, fields: Mapping[str, Any]) -> Expression:
    """`fields` are paths by their squashed names. An unknown one raises `ToolError`."""
    if len(text) > MAX_QUERY_CHARS:
        raise ToolError(f"A filter can have at most {MAX_QUERY_CHARS} characters.")
    tokens, position, text = [], 0, text.rstrip()
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            raise Unsupported
        tokens.append(match[1])
        position = match.end()
    return _Parser(tokens, fields).whole()


def squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


class _Parser:
    def __init__(self, tokens: list[str], fields: Mapping[str, Any]) -> None:
        self._tokens, self._fields = tokens[::-1], fields
        self._depth, self._unknown = 0, ""
        # In AIP-160, which writes them in capitals, OR binds tighter than AND.
        is_aip = "OR" in tokens and not {"eq", "ne"} & set(tokens)
        self._outer, self._inner = ("and", "or") if is_aip else ("or", "and")

    def whole(self) -> Expression:
        expression = self._expression()
        if self._tokens:
            raise Unsupported
        if self._unknown:
            raise ToolError(f"The filter names {self._unknown!r:.80}, which is not a field.")
        return expression

    def _expression(self) -> Expression:
        return self._series(self._outer, lambda: self._series(self._inner, self._term))

    def _series(self, word: str, part: Callable[[], Expression]) -> Expression:
        parts = [part()]
        while self._accept(word):
            parts.append(part())
        return Operation(word, tuple(parts)) if parts[1:] else parts[0]

    def _term(self) -> Expression:
        self._depth += 1
        if self._depth > _MAX_NESTING:
            raise ToolError("The filter is nested too deeply.")
        term: Expression
        if self._accept("not"):
            term = Operation("not", (self._term(),))
        elif self._accept("("):
            term = self._expression()
            self._expect(")")
        else:
            term = self._comparison()
        self._depth -= 1
        return term

    def _comparison(self) -> Expression:
        left = self._operand()
        sign = self._tokens[-1].lower() if self._tokens else ""
        if sign == "in" and self._accept("in"):
            self._expect("(")
            return Operation("in", (left, Operation("list", self._until_closed(self._value))))
        if sign not in _COMPARISONS and sign not in _CONTAINS:
            if self._unknown and isinstance(left, Field):
                raise Unsupported  # Bare words, which some services take as a search.
            return left
        self._next()
        right = self._value()
        if sign in _CONTAINS:
            return left if right.value == "*" else Operation("in", (right, left))
        if sign == "=" and isinstance(right.value, str) and right.value.count("*") == 1:
            start, end = map(Constant, right.value.split("*"))
            ends = Operation("startswith", (left, start)), Operation("endswith", (left, end))
            return Operation("and", ends)
        return Operation(_COMPARISONS[sign], (left, right))

    def _operand(self) -> Expression:
        token = self._next()
        if not (token[0].isalpha() or token[0] == "_") or token in _WORDS:
            self._tokens.append(token)
            return self._value()
        if not self._accept("("):
            path = self._fields.get(squashed(token))
            self._unknown = self._unknown or ("" if path else token)
            return Field(tuple(path or ()))
        self._depth += 1
        if token.lower() not in _FUNCTIONS or self._depth > _MAX_NESTING:
            raise Unsupported
        operands, name = self._until_closed(self._operand), _FUNCTIONS[token.lower()]
        self._depth -= 1
        return Operation(name, operands[::-1] if name == "in" else operands)

    def _value(self) -> Constant:
        token = self._next()
        if token[0] == "'":
            return Constant(token[1:-1].replace("''", "'"))
        if token[0] == '"':
            return Constant(re.sub(r"\\(.)", r"\1", token[1:-1]))
        if token[0] in "<>!=:(),":
            raise Unsupported
        if _NUMBER.fullmatch(token):
            return Constant(float(token) if "." in token else int(token))
        return Constant(_WORDS.get(token, token))

    def _until_closed(self, part: Callable[[], Expression]) -> tuple[Expression, ...]:
        parts = [part()]
        while self._accept(","):
            parts.append(part())
        self._expect(")")
        return tuple(parts)

    def _next(self) -> str:
        if not self._tokens:
            raise Unsupported
        return self._tokens.pop()

    def _accept(self, word: str) -> bool:
        if self._tokens and self._tokens[-1].lower() == word:
            return bool(self._tokens.pop())
        return False

    def _expect(self, sign: str) -> None:
        if not self._accept(sign):
            raise Unsupported
