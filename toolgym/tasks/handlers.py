"""Matches the functions of a pack's `handlers.py` to its operations."""

import ast
import re
from difflib import get_close_matches
from pathlib import Path

from toolgym._io import documents
from toolgym.errors import ToolgymError
from toolgym.tools.openapi.spec import Operation


def match_handlers(path: Path | None, operations: list[Operation]) -> tuple[dict[str, str], bool]:
    """Function names by tool, and whether any hands its call on to the simulator.

    The file is parsed, not run: handlers run only in the sandbox.
    """
    if path is None:
        return {}, False
    try:
        tree = ast.parse(documents.read_text(path), str(path))
    except (SyntaxError, ValueError) as error:
        raise ToolgymError(f"{path}:{getattr(error, 'lineno', 1)}: {error.args[0]}.") from error
    defined: dict[str, int] = {}
    for node in tree.body:
        if isinstance(node, ast.AsyncFunctionDef) and not node.name.startswith("_"):
            raise ToolgymError(f"{path}:{node.lineno}: a handler cannot be async. Use plain `def`.")
        if isinstance(node, ast.FunctionDef):
            defined[node.name] = node.lineno
        elif isinstance(node, ast.Assign):
            defined |= {t.id: node.lineno for t in node.targets if isinstance(t, ast.Name)}

    functions, unhandled = {}, []
    for operation in operations:
        names = [re.sub(r"\W", "_", name) for name in (operation.id, operation.tool.name)]
        if name := next((name for name in names if name in defined), None):
            functions[operation.tool.name] = name
        else:
            unhandled.append(names[0])
    # A misspelt handler would otherwise leave its operation to the simulator, unnoticed.
    loose = {name.lower().replace("_", ""): name for name in unhandled}
    for node in tree.body:
        if not isinstance(node, ast.FunctionDef) or node.name.startswith("_"):
            continue
        if node.name in functions.values():
            count = len(node.args.posonlyargs + node.args.args)
            if not count - len(node.args.defaults) <= 2 <= count and not node.args.vararg:
                raise ToolgymError(f"{path}:{node.lineno}: {node.name} must take (args, world).")
        elif near := get_close_matches(node.name.lower().replace("_", ""), loose, 1, 0.85):
            raise ToolgymError(
                f"{path}:{node.lineno}: {node.name} matches no operationId. Rename it to "
                f"{loose[near[0]]}, or start its name with _ if it is a helper."
            )
    attributes = (node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return functions, "simulate" in attributes
