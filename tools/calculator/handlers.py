"""Arithmetic on exact fractions, so that 0.1 + 0.2 is 0.3. Nothing is passed to `eval`."""

from __future__ import annotations

import ast
import operator
import re
from fractions import Fraction
from typing import Any

from toolgym.runtime import ToolError, World

MAX_VALUE = 10**100
MAX_EXPONENT = 1000
MAX_DEPTH = 200
_MAX_DENOMINATOR = 10**200

_BINARY: dict[type[ast.operator], Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_SYNTAX = "Write numbers joined by + - * / // % ** and parentheses, such as (12 + 3.5) * 4."
_TOO_LARGE = "That number is too large. The limit is 1e100."


def add(args: dict[str, Any], world: World) -> Any:
    return _reply(_apply(ast.Add(), _exact(args["a"]), _exact(args["b"])))


def subtract(args: dict[str, Any], world: World) -> Any:
    return _reply(_apply(ast.Sub(), _exact(args["a"]), _exact(args["b"])))


def multiply(args: dict[str, Any], world: World) -> Any:
    return _reply(_apply(ast.Mult(), _exact(args["a"]), _exact(args["b"])))


def divide(args: dict[str, Any], world: World) -> Any:
    return _reply(_apply(ast.Div(), _exact(args["a"]), _exact(args["b"])))


def evaluate(args: dict[str, Any], world: World) -> Any:
    # People write 05, which Python's grammar refuses.
    text = re.sub(r"(?<![\w.])0+(?=\d)", "", " ".join(args["expression"].split()))
    if not re.fullmatch(r"[0-9eE.+\-*/%() ]+", text):
        raise ToolError(_SYNTAX)
    try:
        tree = ast.parse(text, mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ToolError(_SYNTAX) from None
    return _reply(_value(tree.body, MAX_DEPTH))


def _value(node: ast.expr, depth: int) -> Fraction:
    if not depth:
        raise ToolError(f"The expression is more than {MAX_DEPTH} operations deep. Split it up.")
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        return _exact(node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.UAdd, ast.USub)):
        return _value(node.operand, depth - 1) * (-1 if isinstance(node.op, ast.USub) else 1)
    if isinstance(node, ast.BinOp):
        return _apply(node.op, _value(node.left, depth - 1), _value(node.right, depth - 1))
    raise ToolError(_SYNTAX)


def _apply(op: ast.operator, a: Fraction, b: Fraction) -> Fraction:
    try:
        return _bounded(
            _power(a, b) if isinstance(op, ast.Pow) else Fraction(_BINARY[type(op)](a, b))
        )
    except ZeroDivisionError:
        raise ToolError("Division by zero.") from None
    except OverflowError:
        raise ToolError(_TOO_LARGE) from None


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if abs(exponent) > MAX_EXPONENT:
        raise ToolError(f"An exponent may be at most {MAX_EXPONENT}.")
    if base < 0 and exponent.denominator != 1:
        raise ToolError("A negative number has no real root.")
    approximate = _exact(float(base) ** float(exponent))  # Refuses a huge power before it is built.
    return base**exponent.numerator if exponent.denominator == 1 and approximate else approximate


def _exact(number: float) -> Fraction:
    if abs(number) > MAX_VALUE and number != 1e100:
        raise ToolError(_TOO_LARGE)
    return _bounded(Fraction(repr(number)))


def _bounded(value: Fraction) -> Fraction:
    if abs(value) > MAX_VALUE:
        raise ToolError(_TOO_LARGE)
    return value if value.denominator <= _MAX_DENOMINATOR else Fraction(float(value))


def _reply(value: Fraction) -> Any:
    return {"value": value.numerator if value.denominator == 1 else float(value)}
