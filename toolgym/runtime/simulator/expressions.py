"""Evaluates the expressions of rules, computed fields and list queries."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from toolgym.runtime.records import dig, id_text, key_parts
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Aggregate, Expression, Path, Related, Table
from toolgym.runtime.world import same

_AMOUNT = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?")


class Row(NamedTuple):
    table: Table
    key: str
    record: Any


class Relations(Protocol):
    """How an expression reaches fields and other records."""

    def field(self, row: Row, path: Path) -> Any: ...
    def related(self, row: Row, link: Related) -> Row | None: ...
    def dependents(self, row: Row, table: str, reference: Path | None) -> list[Row]: ...


def evaluate(expression: Expression, row: Row, relations: Relations, arguments: Any = None) -> Any:
    """None stands for anything that is missing or cannot be worked out."""
    if isinstance(expression, model.Constant):
        return expression.value
    if isinstance(expression, model.Field):
        return relations.field(row, expression.path)
    if isinstance(expression, model.Argument):
        return dig(arguments, expression.path)
    if isinstance(expression, model.KeyPart):
        return key_parts(row.key)[expression.position]
    if isinstance(expression, Related):
        other = relations.related(row, expression)
        return other and evaluate(expression.value, other, relations, arguments)
    if isinstance(expression, Aggregate):
        return _aggregate(expression, row, relations, arguments)
    operands = [evaluate(operand, row, relations, arguments) for operand in expression.operands]
    try:
        return OPERATORS[expression.operator](*operands)
    except (ArithmeticError, AttributeError, TypeError):
        return None


def _aggregate(aggregate: Aggregate, row: Row, relations: Relations, arguments: Any) -> Any:
    values = [
        evaluate(aggregate.value, other, relations, arguments)
        for other in relations.dependents(row, aggregate.table, aggregate.reference)
        if evaluate(aggregate.where, other, relations, arguments)
    ]
    if aggregate.function in ("count", "list"):
        return len(values) if aggregate.function == "count" else values
    if aggregate.function == "sum":
        return _rounded(sum(number for kind, number in map(rank, values) if kind == 0))
    choose = min if aggregate.function == "min" else max
    return choose((value for value in values if value is not None), key=rank, default=None)


def rank(value: Any) -> tuple[int, Any]:
    """A key to sort by. Amounts compare as numbers, even when they are written as text."""
    if isinstance(value, str) and _AMOUNT.fullmatch(value):
        return 0, float(value)
    return (0, value) if isinstance(value, (int, float)) else (1, str(value))


def _equal(left: Any, right: Any) -> bool:
    if isinstance(left, str) != isinstance(right, str) and rank(left)[0] == 0:
        return rank(left) == rank(right)
    return same(left, right)


def _ordering(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(left: Any, right: Any) -> bool:
        is_comparable = left is not None and right is not None and rank(left)[0] == rank(right)[0]
        return is_comparable and test(rank(left), rank(right))

    return compare


def _arithmetic(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def calculate(left: Any, right: Any) -> Any:
        (left_kind, a), (right_kind, b) = rank(left), rank(right)
        return None if left_kind or right_kind else _rounded(function(a, b))

    return calculate


def _rounded(number: Any) -> Any:
    """So that 0.1 + 0.2 is shown as 0.3."""
    return round(number, 9)


def _add(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return None
    if isinstance(left, str) or isinstance(right, str):
        return id_text(left) + id_text(right)
    return _rounded(left + right)


def _is_in(item: Any, whole: Any) -> bool:
    if isinstance(whole, str):
        return isinstance(item, str) and item in whole
    return any(_equal(item, other) for other in whole or ())


def _first(*values: Any) -> Any:
    return next((value for value in values if value), values[-1])


OPERATORS: dict[str, Callable[..., Any]] = {
    "==": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "in": _is_in,
    "and": lambda *values: all(values),
    "or": _first,
    "not": operator.not_,
    "if": lambda test, then, otherwise: then if test else otherwise,
    "+": _add,
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(operator.truediv),
    "list": lambda *values: list(values),
    "len": lambda value: len(value or ()),
    "lower": lambda text: text.lower(),
    "upper": lambda text: text.upper(),
    "startswith": lambda text, start: text.startswith(start),
    "endswith": lambda text, end: text.endswith(end),
}
