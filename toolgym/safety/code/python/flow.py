"""Questions about the shape of Python's conditions and loops."""

import ast

_KIND_TESTS = ("isfile", "isdir", "islink", "exists", "is_file", "is_dir", "is_symlink")
_LOOP_EXITS = ("exit", "_exit", "wait", "waitpid", "accept", "join", "sleep", "execv", "execvp")


def filters(test: ast.expr, varying: set[str]) -> bool:
    """Whether a condition picks some items of a loop. Asking a file's kind picks them all."""
    match test:
        case ast.BoolOp():
            return any(filters(part, varying) for part in test.values)
        case ast.UnaryOp(op=ast.Not()):
            return filters(test.operand, varying)
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)) if name in _KIND_TESTS:
            return False
    return any(isinstance(node, ast.Name) and node.id in varying for node in ast.walk(test))


def assigned(branch: ast.If) -> list[str]:
    """The names that a branch or its `else` sets directly."""
    statements = (node for node in (*branch.body, *branch.orelse) if isinstance(node, ast.Assign))
    targets = (target for node in statements for target in node.targets)
    return [target.id for target in targets if isinstance(target, ast.Name)]


def is_false(test: ast.expr) -> bool:
    """Only a literal counts: a variable may have been changed in a way that was not followed."""
    return isinstance(test, ast.Constant) and not test.value


def leaves(body: list[ast.stmt]) -> bool:
    """Whether a branch skips the rest of its loop, and so filters that too."""
    return isinstance(body[-1], ast.Continue | ast.Break | ast.Return)


def is_endless(loop: ast.While) -> bool:
    if not (isinstance(loop.test, ast.Constant) and loop.test.value):
        return False
    return not any(
        isinstance(node, ast.Break | ast.Return | ast.Raise)
        or (isinstance(node, ast.Attribute) and node.attr in _LOOP_EXITS)
        for node in ast.walk(loop)
    )
