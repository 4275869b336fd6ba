"""Walks Python in the order that it would run, and follows the values that can be known."""

import ast
from collections import ChainMap
from collections.abc import Iterable
from functools import cache

from toolgym.safety.code.analysis import WORKSPACE
from toolgym.safety.code.python import values
from toolgym.safety.code.python.effects import CallRecorder, of_path_method
from toolgym.safety.code.python.flow import assigned, filters, is_endless, is_false, leaves
from toolgym.safety.code.python.source import parse
from toolgym.safety.code.python.values import EVERY, OPAQUE, Named, PathText, Value, text

# Work is counted in characters copied. A syntax node costs as much as this many.
_NODE = 20

_Function = ast.FunctionDef | ast.AsyncFunctionDef


class PythonWalker:
    """Walks the code in order. Once `work` runs out, it walks the rest without tracking values."""

    def __init__(self, work: int) -> None:
        self.work = work
        self.recorder = CallRecorder()
        self.names: ChainMap[str, Value] = ChainMap({"__file__": f"{WORKSPACE}/main.py"})
        self.functions: dict[str, _Function] = {}
        self.defined: list[_Function] = []
        self.called: set[_Function] = set()
        self.running: list[_Function] = []
        self.stars: set[str] = set()
        self.owners = {"self"}
        self.loops = 0
        self.varying: set[str] = set()
        self.cwd = WORKSPACE
        self.filtered = self.endless = False
        self.returned: Value = OPAQUE
        self.is_endless = cache(is_endless)

    def block(self, statements: Iterable[ast.stmt]) -> None:
        filtered = self.filtered
        for statement in statements:
            self.statement(statement)
        self.filtered = filtered

    def statement(self, node: ast.AST) -> None:
        self.work -= _NODE
        match node:
            case ast.Import():
                for alias in node.names:
                    name = alias.name if alias.asname else alias.name.partition(".")[0]
                    self.names[alias.asname or name] = Named(name[-200:])
            case ast.ImportFrom():
                for alias in node.names:
                    self.stars |= {str(node.module)} if alias.name == "*" else set()
                    name = f"{(node.module or '')[-200:]}.{alias.name}"
                    self.names[alias.asname or alias.name] = Named(name[-200:])
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.functions[node.name] = node
                self.names[node.name] = Named(node.name[-200:])
                self.defined.append(node)
                for decorator in node.decorator_list:
                    self.value(decorator)
            case ast.Assign():
                value = self.value(node.value)
                for target in node.targets:
                    self.bind(target, value)
            case ast.AnnAssign(value=ast.expr() as expression):
                self.bind(node.target, self.value(expression))
            case ast.AugAssign():
                self.bind(node.target, self.value(ast.BinOp(node.target, node.op, node.value)))
            case ast.withitem(optional_vars=ast.expr() as target):
                self.bind(target, self.value(node.context_expr))
            case ast.Return(value=ast.expr() as expression):
                self.returned = self.value(expression)
            case ast.For() | ast.AsyncFor():
                for item in self.items(node.iter):
                    self.bind(node.target, item)
                    self.block(node.body)
                self.block(node.orelse)
            case ast.While():
                endless, self.endless = self.endless, self.endless or self.is_endless(node)
                self.value(node.test)
                self.block([*node.body, *node.orelse])
                self.endless = endless
            case ast.If():
                self.branch(node)
            case ast.ClassDef():
                self.owners.add(node.name)
                self.block(node.body)
                if "__init__" in self.functions:
                    self.functions[node.name] = self.functions.pop("__init__")
            case ast.expr():
                self.value(node)
            case _:
                for child in ast.iter_child_nodes(node):
                    self.statement(child)

    def branch(self, node: ast.If) -> None:
        self.value(node.test)
        filtered = self.filtered
        self.filtered = filtered or filters(node.test, self.varying)
        before = {name: self.names.get(name, OPAQUE) for name in assigned(node)}
        self.block([] if is_false(node.test) else node.body)
        taken = {name: self.names.get(name, OPAQUE) for name in before}
        self.names.update(before)
        self.block(node.orelse)
        for name, value in taken.items():
            self.names[name] = values.either(self.load(value), self.load(self.names[name]))
        self.filtered = self.filtered if leaves(node.body) else filtered

    def items(self, node: ast.expr) -> Iterable[Value]:
        """The values to analyse a loop with. There is at least one, so that its body is visited."""
        items = self.value(node)
        items = list(items) if isinstance(items, dict | list) else []
        known: list[Value] = [item for item in items if isinstance(item, str | list | dict)]
        self.loops += 1
        for item in known or [OPAQUE]:
            yield item
            if self.work < 0:
                break
        self.loops -= 1
        if not self.loops:
            self.varying.clear()

    def bind(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                self.names[target.id] = value
                self.varying.update([target.id] if self.loops else [])
            case ast.Attribute(value=ast.Name(id=owner)):
                self.names.maps[-1][f"{owner}.{target.attr}"] = value
            case ast.Tuple() | ast.List():
                fits = isinstance(value, list) and len(value) == len(target.elts)
                for index, inner in enumerate(target.elts):
                    self.bind(inner, value[index] if fits and isinstance(value, list) else OPAQUE)
            case ast.Subscript(value=ast.Name(id=owner)):
                self.value(target.slice)
                if isinstance(self.names.get(owner), list | dict):
                    self.names[owner] = OPAQUE
            case _:
                self.value(target)

    def load(self, value: Value) -> Value:
        if isinstance(value, Named):
            return value
        if self.work >= 0:
            self.work -= values.size(value)
        return value if self.work >= 0 else OPAQUE

    def value(self, node: ast.expr) -> Value:
        self.work -= _NODE
        match node:
            case ast.Constant(value=constant):
                if isinstance(constant, bytes):
                    constant = constant.decode(errors="replace")
                if isinstance(constant, str):
                    self.work -= len(constant)
                    return constant.replace(EVERY, "_")
                small = isinstance(constant, int) and constant.bit_length() < 64
                return constant if small and isinstance(constant, int) else OPAQUE
            case ast.Name(id=name):
                self.work -= len(name)
                return self.load(self.names.get(name, Named(name[-200:])))
            case ast.Attribute(value=ast.Name(id=owner)) if f"{owner}.{node.attr}" in self.names:
                return self.load(self.names[f"{owner}.{node.attr}"])
            case ast.Attribute():
                return values.of_attribute(self.value(node.value), node.attr)
            case ast.Subscript():
                return values.of_item(self.value(node.value), self.value(node.slice))
            case ast.Call():
                return self.call(node)
            case ast.JoinedStr():
                return "".join(text(self.value(part)) for part in node.values)
            case ast.FormattedValue() | ast.Await():
                return self.value(node.value)
            case ast.IfExp():
                self.value(node.test)
                return values.either(self.value(node.body), self.value(node.orelse))
            case ast.BoolOp(op=ast.Or(), values=[first, second]):
                return values.either(self.value(first), self.value(second))
            case ast.NamedExpr():
                self.bind(node.target, value := self.value(node.value))
                return value
            case ast.List() | ast.Tuple() | ast.Set():
                return self.spread(node.elts)
            case ast.Dict():
                keys = [text(self.value(key)) if key else "**" for key in node.keys]
                return dict(zip(keys, map(self.value, node.values), strict=True))
            case ast.UnaryOp(op=ast.USub() | ast.Not()):
                if isinstance(number := self.value(node.operand), int):
                    return -number if isinstance(node.op, ast.USub) else not number
                return OPAQUE
            case ast.BinOp():
                # A long chain nests to the left, and is too deep for recursion.
                chain = [node]
                while isinstance(chain[-1].left, ast.BinOp):
                    chain.append(chain[-1].left)
                value = self.value(chain[-1].left)
                for link in reversed(chain):
                    value = self.load(values.of_operator(link.op, value, self.value(link.right)))
                return value
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return self.comprehension(node.elt, node.generators)
        for child in ast.iter_child_nodes(node):
            self.statement(child)
        return OPAQUE

    def spread(self, nodes: list[ast.expr]) -> list[Value]:
        items: list[Value] = []
        for node in nodes:
            value = self.value(node.value if isinstance(node, ast.Starred) else node)
            items += value if isinstance(node, ast.Starred) and isinstance(value, list) else [value]
        return items

    def comprehension(self, element: ast.expr, loops: list[ast.comprehension]) -> list[Value]:
        if not loops:
            value = self.value(element)
            return [OPAQUE if self.filtered else value]
        elements, filtered = [], self.filtered
        for item in self.items(loops[0].iter):
            self.bind(loops[0].target, item)
            self.spread(loops[0].ifs)
            self.filtered = filtered or any(filters(test, self.varying) for test in loops[0].ifs)
            elements += self.comprehension(element, loops[1:])
        self.filtered = filtered
        return elements

    def call(self, node: ast.Call) -> Value:
        method = node.func.attr if isinstance(node.func, ast.Attribute) else ""
        owner = self.value(node.func.value if isinstance(node.func, ast.Attribute) else node.func)
        args = self.spread(node.args)
        keywords = {keyword.arg or "**": self.value(keyword.value) for keyword in node.keywords}
        if method and not isinstance(owner, Named):
            if isinstance(owner, PathText):
                self.record(of_path_method(method), [owner, *args], keywords)
            else:
                self.record(f"_.{method}", args, keywords)
            if isinstance(node.func, ast.Attribute) and isinstance(owner, list | dict):
                self.change(node.func.value, owner, method, args)
            return self.load(values.of_method(owner, method, args, keywords, self.cwd))
        name = owner.name if isinstance(owner, Named) else "_"
        name = f"{name}.{method}"[-200:] if method else values.starred(name, self.stars)
        name = name.removeprefix("builtins.").removeprefix("__builtins__.")
        self.record(name, args, keywords)
        match name, args:
            case "os.chdir" | "contextlib.chdir", [path]:
                self.cwd = text(self.load(values.absolute(text(path), self.cwd)))
            case "map", [Named(name=mapped), list(items)]:
                for item in items:
                    self.record(mapped, [item], {})
            case "exec" | "eval", [str(code)] if self.work >= 0:
                # Read here as well, where the names that it uses are known.
                self.block(parse(code))
        is_user_defined = name.partition(".")[0] in self.owners
        function = self.functions.get(method if method and is_user_defined else name)
        if function and function not in self.running and self.work >= 0:
            bound = is_user_defined and [arg.arg for arg in function.args.args[:1]] in (
                ["self"],
                ["cls"],
            )
            value = self.enter(function, [Named("self"), *args] if bound else args, keywords)
            return Named(name) if is_user_defined and not method else value
        return self.load(values.of_function(name, args, keywords, self.cwd))

    def change(self, target: ast.expr, old: Value, method: str, args: list[Value]) -> None:
        if not isinstance(target, ast.Name):
            return
        if method in ("append", "extend") and isinstance(old, list) and args:
            added = args[0] if method == "extend" and isinstance(args[0], list) else args[:1]
            self.bind(
                target, old + ([OPAQUE] if self.filtered and EVERY in text(args[0]) else added)
            )
        elif method in ("remove", "pop", "insert", "update", "discard", "setdefault"):
            self.bind(target, OPAQUE)

    def enter(self, function: _Function, args: list[Value], keywords: dict[str, Value]) -> Value:
        self.called.add(function)
        parameters = function.args
        names = [arg.arg for arg in (*parameters.posonlyargs, *parameters.args)]
        scope: dict[str, Value] = {arg.arg: OPAQUE for arg in parameters.kwonlyargs}
        self.work -= _NODE * (len(names) + len(scope))
        scope |= {name: Named(name if name == "self" else "_") for name in names}
        scope |= zip(names[::-1], map(self.value, parameters.defaults[::-1]), strict=False)
        for arg, default in zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True):
            scope[arg.arg] = self.value(default) if default else OPAQUE
        scope |= dict(zip(names, args, strict=False)) | keywords
        outer, self.names = self.names, self.names.new_child(scope)
        self.varying.update(scope if self.loops else [])
        self.running.append(function)
        self.returned = OPAQUE
        self.block(function.body)
        self.running.pop()
        self.names = outer
        return self.returned

    def record(self, name: str, args: list[Value], keywords: dict[str, Value]) -> None:
        self.work -= len(self.recorder.line(name, args, keywords, self.endless))
        self.recorder.add_nested(name, args, keywords, text(self.load(self.cwd)), self.filtered)
