"""Compiles a rule's formula, such as `count(loans, status == "open") < 5`, to an expression.

A formula has Python's syntax, and is only parsed: nothing in it is ever run.
"""

import ast
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from toolgym.errors import suggest
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Constant, Expression, Operation
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import words
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource
from toolgym.world.rules.derived import ALWAYS, Dependents, holders
from toolgym.world.rules.naming import field_names, hint_for
from toolgym.world.rules.references import References

MAX_FORMULA_CHARS = 500
_CONSTANTS = {"true": True, "false": False, "null": None}
_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.In: "in"}
_SIGNS |= {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_SIGNS |= {ast.And: "and", ast.Or: "or", ast.Is: "==", ast.IsNot: "!="}
_FUNCTIONS = {"len": 1, "lower": 1, "upper": 1, "startswith": 2, "endswith": 2}
_AGGREGATES = {"count": 0, "sum": 1, "min": 1, "max": 1}


class FormulaError(Exception):
    """Its message says what to change. The caller knows where the formula stands."""


@dataclass(frozen=True)
class Formulas:
    """Compiles formulas about a record of `resource`. `arguments` are those that `args` has."""

    spec: Spec
    references: References
    dependents: Callable[[Resource], Dependents]
    resource: Resource
    arguments: Collection[str] = ()

    def compile(self, formula: str) -> Expression:
        if len(formula) > MAX_FORMULA_CHARS:
            raise FormulaError(f"a formula can have at most {MAX_FORMULA_CHARS} characters.")
        try:
            return self._node(ast.parse(f"({formula}\n)", mode="eval").body)
        except (SyntaxError, ValueError, RecursionError):
            example = 'status == "open" and count(lines) < 5'
            raise FormulaError(f"{formula!r} cannot be read. Write it like `{example}`.") from None

    def _node(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(value=str() | int() | None as value):
                return Constant(value)
            case ast.Constant(value=float() as number) if abs(number) < float("inf"):
                return Constant(number)
            case ast.Name(id=name) if name in _CONSTANTS:
                return Constant(_CONSTANTS[name])
            case ast.Name() | ast.Attribute():
                return self._named(_dotted(node))
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return self._operation("list", *items)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self._operation("not", operand)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self._operation("-", ast.Constant(0), operand)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
                return self._operation(_SIGNS[type(sign)], left, right)
            case ast.BoolOp(op=word, values=operands):
                return self._operation(_SIGNS[type(word)], *operands)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return self._operation("if", test, then, otherwise)
            case ast.Compare(left=left, ops=signs, comparators=rights):
                tests = tuple(map(self._comparison, [left, *rights], signs, rights))
                return Operation("and", tests) if tests[1:] else tests[0]
            case ast.Call(func=ast.Name(id=name), args=operands, keywords=[]):
                return self._call(name, operands)
        raise FormulaError(
            f"a formula cannot hold `{ast.unparse(node)}`. Write a handler for that."
        )

    def _operation(self, operator: str, *operands: ast.expr) -> Operation:
        return Operation(operator, tuple(map(self._node, operands)))

    def _comparison(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Operation:
        is_negated = isinstance(sign, ast.NotIn)
        test = self._operation("in" if is_negated else _SIGNS[type(sign)], left, right)
        for field, other in (test.operands, test.operands[::-1]):
            if isinstance(field, model.Field) and test.operator in ("==", "!=", "in"):
                self._check_choices(field.path, other)
        return Operation("not", (test,)) if is_negated else test

    def _check_choices(self, path: Path, compared: Expression) -> None:
        """A misspelt value would make a test always true, or always false."""
        source = self.resource.property_at(path) if self.resource.has(path) else None
        if source is None or "enum" not in source.main:
            return
        if isinstance(compared, Operation) and compared.operator == "list":
            for item in compared.operands:
                self._check_choices(path, item)
        elif isinstance(compared, Constant) and compared.value not in (*source.main["enum"], None):
            hint = hint_for(source, compared.value)
            raise FormulaError(f"{'.'.join(path)} is never {compared.value!r:.80}.{hint}")

    def _call(self, name: str, operands: list[ast.expr]) -> Expression:
        if name in _FUNCTIONS:
            if len(operands) != _FUNCTIONS[name]:
                raise FormulaError(f"{name}() takes {_FUNCTIONS[name]} in its brackets.")
            return self._operation(name, *operands)
        if name not in _AGGREGATES:
            raise FormulaError(f"there is no {name}().{suggest(name, [*_AGGREGATES, *_FUNCTIONS])}")
        if not 1 <= len(operands) - _AGGREGATES[name] <= 2:
            value = ", VALUE" * _AGGREGATES[name]
            raise FormulaError(f"write {name}(TABLE{value}), or {name}(TABLE{value}, CONDITION).")
        return self._aggregate(name, _dotted(operands[0]), operands[1:])

    def _aggregate(self, function: str, names: Path, operands: list[ast.expr]) -> Expression:
        if names[1:] and names[0] in (neighbours := self._neighbours()):
            other, link = neighbours[names[0]]
            inner = replace(self, resource=other)._aggregate(function, names[1:], operands)
            return link._replace(value=inner)
        tables: dict[str, tuple[Resource, Path | None]] = {}
        for table, path in self.dependents(self.resource):
            tables.setdefault(table.table, (table, path))
            tables |= {f"{table.table}.{path[-1]}": (table, path)} if path else {}
        if (name := ".".join(names)) not in tables:
            problem = f"no table {name!r} is under a {self.resource.noun}, or refers to one."
            raise FormulaError(problem + suggest(name, tables))
        table, path = tables[name]
        parts = [replace(self, resource=table)._node(operand) for operand in operands]
        value = ALWAYS if function == "count" else parts.pop(0)
        where = parts[0] if parts else ALWAYS
        return model.Aggregate(function, table.table, path, value, where)

    def _named(self, names: Path) -> Expression:
        resource, neighbours = self.resource, self._neighbours()
        if names[0] == "args" and names[1:]:
            if names[1] not in self.arguments:
                hint = suggest(names[1], self.arguments)
                raise FormulaError(f"there is no argument {names[1]!r} here.{hint}")
            return model.Argument(names[1:])
        if names[1:] and names[0] in neighbours:
            other, link = neighbours[names[0]]
            return link._replace(value=replace(self, resource=other)._named(names[1:]))
        fields = field_names(self.spec, resource)
        if resource.has(names) or ".".join(names) in fields:
            return model.Field(names)
        ancestors = [identifier(ancestor) for ancestor in resource.ancestors]
        if not names[1:] and names[0] in ancestors:
            return model.KeyPart(ancestors.index(names[0]))
        name = ".".join(names)
        hint = suggest(name, [*fields, *neighbours]) or " A text needs quotes."
        raise FormulaError(f"a {resource.noun} has no field {name!r}.{hint}")

    def _neighbours(self) -> dict[str, tuple[Resource, model.Related]]:
        """The records that a name leads to: ancestors by their nouns, and references."""
        resource, neighbours = self.resource, dict[str, tuple[Resource, model.Related]]()
        for path, link in self.references.of(resource).items():
            if not (link.is_list or link.is_label or link.target in resource.ancestors):
                parts = words(path[-1])
                short = "_".join(parts[:-1] if parts[1:] and parts[-1] in ("id", "sid") else parts)
                related = model.Related((link.target.table,), path, ALWAYS)
                neighbours |= dict.fromkeys((path[-1], short), (link.target, related))
        for ancestor in (ancestor for ancestor in resource.ancestors if ancestor.routes):
            tables = tuple(table.table for table in holders(resource, ancestor))
            neighbours[identifier(ancestor)] = ancestor, model.Related(tables, None, ALWAYS)
        return neighbours


def identifier(ancestor: Resource) -> str:
    """What a formula calls an ancestor."""
    return "_".join(words(ancestor.noun))


def _dotted(node: ast.expr) -> Path:
    if isinstance(node, ast.Attribute):
        return *_dotted(node.value), node.attr
    if isinstance(node, ast.Name):
        return (node.id,)
    raise FormulaError(f"`{ast.unparse(node)}` must be a name, such as `loans` or `book.title`.")
