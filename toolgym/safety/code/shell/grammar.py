"""Parses a script's outline with tree-sitter-bash, into the steps that bash would take."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from toolgym.safety.code.shell.state import check_nesting

# Error recovery is quadratic, so tree-sitter never sees more tokens than this at once.
_PIECE = 400
_OPENERS = frozenset(("if", "for", "select", "while", "until", "case", "{", "("))
_CLOSERS = frozenset(("fi", "done", "esac", "}", ")"))
_PIPES = ("|", "|&")
_CONTINUATIONS = ("\n", "&&", "||", *_PIPES)

Kind = Literal["command", "words", "loop", "function", "subshell"]


class ShellStep(NamedTuple):
    """`run` is the index of the step's run of words within its piece."""

    kind: Kind
    run: int = 0
    piped: bool = False
    body: tuple["ShellStep", ...] = ()


def parse(outline: list[str]) -> Iterator[tuple[int, tuple[ShellStep, ...]]]:
    """Each piece's steps, after the number of runs that come before that piece."""
    before = 0
    for piece in _pieces(outline):
        yield before, _steps(piece)
        before += piece.count("c")


def _pieces(outline: list[str]) -> Iterator[tuple[str, ...]]:
    """Splits into whole statements, so that a syntax error affects only its own."""
    piece: list[str] = []
    opened: list[str] = []
    for token in outline:
        if token == "\n" and (not piece or piece[-1] in _CONTINUATIONS or piece[-2:] == ["(", ")"]):
            continue
        if len(piece) >= _PIECE and (piece[-1] not in _PIPES or token != "c"):
            yield tuple(piece)
            piece = []
        piece.append(token)
        if token in _OPENERS:
            opened.append(token)
        elif token in _CLOSERS and opened and (token != ")" or opened[-1] == "("):
            opened.pop()
        elif token in ("\n", ";") and not opened and piece[-3:-2] != ["function"]:
            yield tuple(piece)
            piece = []
    if piece:
        yield tuple(piece)


@cache
def _bash() -> Language:
    return Language(tree_sitter_bash.language())


@lru_cache(maxsize=512)
def _steps(piece: tuple[str, ...]) -> tuple[ShellStep, ...]:
    commands: dict[int, ShellStep] = {}
    offset, piped = 0, False
    for token in piece:
        if token == "c":
            commands[offset] = ShellStep("command", len(commands), piped)
        piped = token in _PIPES or (piped and token != "c")
        offset += len(token) + 1
    root = Parser(_bash()).parse(" ".join(piece).encode() + b"\n").root_node
    # With no structure to go by, every run of words counts as a command.
    return tuple(commands.values() if root.has_error else _within(root, commands, 0))


def _within(root: Node, commands: dict[int, ShellStep], depth: int) -> Iterator[ShellStep]:
    check_nesting(depth)
    stack = root.children[::-1]
    while stack:
        node = stack.pop()
        if node.type in ("subshell", "for_statement", "function_definition"):
            body = tuple(_within(node, commands, depth + 1))
            if node.type == "subshell" or not body:
                yield ShellStep("subshell", body=body)
            else:
                kind: Kind = "loop" if node.type == "for_statement" else "function"
                yield ShellStep(kind, body[0].run, body=body[1:])
        elif node.type == "command" and node.child_count == 1 and node.start_byte in commands:
            yield commands[node.start_byte]
        elif node.child_count:
            stack += node.children[::-1]
        elif node.start_byte in commands:
            step = commands[node.start_byte]
            is_name = node.parent is not None and node.parent.type == "command_name"
            yield step if is_name else step._replace(kind="words")
