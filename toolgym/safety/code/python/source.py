"""Parses Python, and as much as can be parsed of a notebook cell or of newer syntax."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import pairwise

from toolgym.safety.code.analysis import UnreadableCode

# Python 3.11 takes quadratic time over the fields of one f-string.
MAX_FIELDS = 1000

_PIECE = re.compile(
    r"""\#[^\n]*|(?P<magic>^[ \t]*(?:\w+[ ]*=[ ]*)?(?:!(?!=)|%(?=[a-z]))[^\n]*)
    |'{3}(?:\\.|[^\\])*?(?:'{3}|\\?\Z)|"{3}(?:\\.|[^\\])*?(?:"{3}|\\?\Z)
    |'(?:\\.|[^'\\\n])*+'?|"(?:\\.|[^"\\\n])*+"?|\\\n|\w+|.""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_MAGIC = re.compile(r"(?:\w+ *= *)?(?:!+|%(?:sx|system) |%(?=(?:rm|mv|cp|cd) ))(.*)")
_CELL = re.compile(r"\s*%%(?:script )?(bash|sh|sql)\b[^\n]*")
_CLAUSE = re.compile(r"(elif|else|except|finally|try)\b")


def parse(code: str) -> list[ast.stmt]:
    """Raises RecursionError or MemoryError for code that is too deep for Python itself."""
    code = code.removeprefix("\ufeff").encode(errors="replace").decode().replace("\0", " ")
    if (whole := _parsed(code)) is not None:
        return whole
    if cell := _CELL.match(code):
        runner = "cursor.execute" if cell[1] == "sql" else "os.system"
        return _parsed(f"{runner}({code[cell.end() :]!r})") or []
    mended, alone = [], []
    for line in _logical_lines(code.replace("\r\n", "\n")):
        text = line.strip()
        indent = line[: len(line) - len(line.lstrip())]
        if magic := _MAGIC.fullmatch(text):
            text = f"os.system({magic[1]!r})"
        elif text.startswith("%sql "):
            text = f"cursor.execute({text[5:]!r})"
        opens = text.endswith(":")
        statements = _parsed(f"{text} pass" if opens else text)
        if statements is None and not _CLAUSE.match(text):
            text = "if True:" if opens else "pass"
        # A bracket that never closes must not hide the lines after it.
        if statements is None:
            pieces = (part.strip() for part in re.split(r"[\n;]|: ", line))
            statements = [node for piece in pieces for node in _parsed(piece) or []]
            if statements and text == "pass":
                text = "; ".join(ast.unparse(node) for node in statements)
        mended.append(indent + text)
        alone += statements
    return _parsed("\n".join(mended)) or alone


def _parsed(code: str) -> list[ast.stmt] | None:
    if code.count("{") > MAX_FIELDS:
        for before, piece in pairwise(match[0] for match in _PIECE.finditer(code)):
            if before.lower() in ("f", "fr", "rf") and piece.count("{") > MAX_FIELDS:
                raise UnreadableCode(f"an f-string has more than {MAX_FIELDS} fields")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(code).body
        except (SyntaxError, ValueError):
            return None


def _logical_lines(code: str) -> Iterator[str]:
    pieces: list[str] = []
    depth = 0
    for match in _PIECE.finditer(code + "\n"):
        piece = match[0]
        depth = max(0, depth + (piece in ("(", "[", "{")) - (piece in (")", "]", "}")))
        if piece == "\n" and not depth:
            if (line := "".join(pieces)).strip():
                yield line
            pieces = []
        elif not piece.startswith("#"):
            pieces.append(piece)
    if pieces:
        yield "".join(pieces)
