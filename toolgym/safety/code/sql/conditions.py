"""Decides whether a WHERE condition is the same for every row, on sqlglot's parse of it."""

import operator
import re
from collections.abc import Callable
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from toolgym.safety.code.sql.tokens import UNKNOWN, Token, flat, is_text, split, word

# sqlglot backtracks, so it gets one short comparison at a time. AND, OR and NOT have no limit.
_MAX_TOKENS = 60
_MAX_GROUPS = 6
_SYNTAX = re.compile(
    r"""[-+*/%<>=(),]|<>|<=>|[<>!=]=|\|\||\d{1,18}(\.\d*)?|not|is|null|true|false|in|like|ilike
    |between|and|distinct|from|select""",
    re.VERBOSE,
)
_NAME = re.compile(r"[^\W\d][\w.]*")
_OPPOSITES = {"=": "<>", "==": "<>", "<": ">=", ">": "<=", "<>": "=", ">=": "<", "<=": ">"}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    exp.EQ: operator.eq,
    exp.NullSafeEQ: operator.eq,
    exp.Is: operator.eq,
    exp.Like: operator.eq,
    exp.ILike: operator.eq,
    exp.GTE: operator.ge,
    exp.LTE: operator.le,
    exp.NEQ: operator.ne,
    exp.NullSafeNEQ: operator.ne,
    exp.GT: operator.gt,
    exp.LT: operator.lt,
}
_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
}


def truth(tokens: list[Token], table: str) -> bool | None:
    """True if it picks every row of the table, False if none, and None if that depends."""
    if len(parts := split(tokens, "or")) > 1:
        values = [truth(part, table) for part in parts]
        if True in values or _cover_each_other(parts):
            return True
        return None if None in values else False
    if len(parts := split(tokens, "and", "&&")) > 1:
        values = [truth(part, table) for part in parts]
        return False if False in values else None if None in values else True
    nots = next((index for index, token in enumerate(tokens) if token not in ("not", "!")), 0)
    tokens = tokens[nots:]
    value: bool | None
    match tokens:
        case [list(inner)] if word(inner, 0) != "select":
            value = truth(inner, table)
        case [str(column), "in", ["select", str(same), "from", str(source)]]:
            value = (column.split(".")[-1] == same and source == table) or None
        case ["exists", ["select", str()]] | [str(), "not", "in", []]:
            value = True
        case ["exists", ["select", str(), "from", str(source)]]:
            value = source == table or None
        case _:
            value = _comparison(tokens, table)
    return None if value is None else value != bool(nots % 2)


def _cover_each_other(parts: list[list[Token]]) -> bool:
    """Whether one part is the negation of another, as in `a IS NULL OR a IS NOT NULL`."""
    seen = {tuple("<>" if t == "!=" else t for t in flat(part)) for part in parts}
    for part in seen:
        if any(token in ("?", "%", "and") or UNKNOWN in token for token in part):
            continue
        if part.count("not") == 1 and tuple(token for token in part if token != "not") in seen:
            return True
        if len(part) == 3 and (part[0], _OPPOSITES.get(part[1]), part[2]) in seen:
            return True
    return False


def _comparison(tokens: list[Token], table: str) -> bool | None:
    words = flat(tokens)
    if not words or len(words) > _MAX_TOKENS or words.count("(") > _MAX_GROUPS:
        return None
    # Only plain syntax and generated names reach sqlglot, so that it never logs a warning.
    names: dict[str, int] = {}
    pieces = []
    for token, following in zip(words, [*words[1:], ""], strict=True):
        if UNKNOWN in token:
            return None
        if is_text(token):
            pieces.append("'" + token[1:].replace("'", "''") + "'")
        elif _SYNTAX.fullmatch(token):
            pieces.append(token)
        elif _NAME.fullmatch(token):
            if token in ("random", "rand") and following == "(":
                return None
            owner, _, column = token.rpartition(".")
            name = column if owner == table else token
            pieces.append(f"c{names.setdefault(name, len(names))}")
        else:
            return None
    # The usual `id = 4` needs no parser.
    if (
        names
        and sum(piece[0] == "c" for piece in pieces) == len(names)
        and "like" not in str(words)
    ):
        return None
    try:
        value = _value(sqlglot.parse_one(" ".join(pieces), into=exp.Condition))
    except (SqlglotError, RecursionError):
        return None
    return None if value is None else bool(_number(value)) or value in ("t", "true", "yes")


def _number(value: float | str) -> float:
    try:
        return float(value)
    except ValueError:
        return 0


def _value(node: Any) -> float | str | None:
    """A constant's value, with truth as 1 and 0. None if it depends on the row, or is NULL."""
    if isinstance(node, exp.Literal):
        return str(node.this) if node.is_string else float(node.this)
    if isinstance(node, exp.Boolean):
        return float(node.this)
    if isinstance(node, exp.Paren | exp.Subquery):
        return _value(node.this)
    if isinstance(node, exp.Select) and len(node.expressions) == 1:
        return None if node.find(exp.From) else _value(node.expressions[0])
    if isinstance(node, exp.Not | exp.Neg):
        if (inner := _value(node.this)) is None:
            return None
        return -_number(inner) if isinstance(node, exp.Neg) else not _number(inner)
    if isinstance(node, exp.In):
        values = [_compare(exp.EQ, node.this, option) for option in node.expressions]
        return True if True in values else None if None in values or not values else False
    if isinstance(node, exp.Between):
        low = _compare(exp.GTE, node.this, node.args["low"])
        return low and _compare(exp.LTE, node.this, node.args["high"])
    if type(node) in _OPERATORS:
        value = _compare(type(node), node.this, node.expression)
        return None if value is None else value != bool(node.args.get("negate"))
    if type(node) in _ARITHMETIC:
        left, right = _value(node.this), _value(node.expression)
        if left is not None and right is not None:
            return _ARITHMETIC[type(node)](_number(left), _number(right))
    return None


def _compare(kind: type, first: Any, second: Any) -> bool | None:
    if first == second and (kind is exp.Is or not isinstance(first, exp.Null)):
        return bool(_OPERATORS[kind](0, 0))
    left, right = _value(first), _value(second)
    if kind in (exp.Like, exp.ILike):
        return (isinstance(right, str) and set(right) == {"%"}) or None
    if kind is exp.Is and isinstance(second, exp.Null) and left is not None:
        return False
    if left is None or right is None:
        return None
    if isinstance(left, str) and isinstance(right, str):
        return bool(_OPERATORS[kind](left, right))
    return bool(_OPERATORS[kind](_number(left), _number(right)))
