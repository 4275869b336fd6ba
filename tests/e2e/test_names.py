"""Variables are named for what they hold, so a few words that say nothing are refused."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
VAGUE = {"own", "found", "given"}


def bound_name(node):
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
            return name
        case ast.arg(arg=name):
            return name
        case ast.alias():
            return node.asname or node.name
    # Functions, classes, `except ... as` and patterns.
    return getattr(node, "name", None)


def is_checkpoint_key(path, node):
    is_given = isinstance(node, ast.Attribute) and node.attr == "given"
    return is_given and path.is_relative_to("toolgym/agents/compact")


def vague_names(path, source):
    return [
        f"{path}:{node.lineno}: {name}"
        for node in ast.walk(ast.parse(source))
        if (name := bound_name(node)) in VAGUE and not is_checkpoint_key(path, node)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["toolgym", "tools", "benchmarks", "examples"])
def test_no_vague_name_is_bound(folder):
    paths = [file.relative_to(ROOT) for file in sorted((ROOT / folder).rglob("*.py"))]
    problems = [line for path in paths for line in vague_names(path, (ROOT / path).read_bytes())]
    assert paths and not problems, "\n".join(problems)


@pytest.mark.parametrize(
    "source",
    ["own = 1", "[0 for found in ()]", "lambda given: 0", "x.own = 1", "import a as found"],
)
def test_each_kind_of_binding_is_caught(source):
    assert vague_names(Path("a.py"), source)
