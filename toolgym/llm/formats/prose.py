"""Finds what looks like a call in the prose of a reply, which may then not be an answer."""

import re
from collections.abc import Collection, Sequence

from toolgym.llm.formats.calls import ParsedCall
from toolgym.types import Json

STRAY_MARKUP = re.compile(
    r"[<\[][^\s<>\[\]]{0,20} ?"
    r"(?:(?:tool|function)[_\u2581-]?(?:call(?!ing)|use)|arg_key|invoke name=)"
    r"[^\s<>\[\]]{0,40}(?:>|\](?!\())|\[ARGS\]|to=functions\.|<parameter(?:=| name=)|<\|channel\|>"
    r"|\uff5cDSML\uff5c|\bcall:[\w.-]{1,200}\{|^Action Input:|```tool_code|\w<\|\w*\|?\Z",
    re.IGNORECASE | re.MULTILINE,
)
_CALLEE = r"(?:default_api\.|functions\.)?([\w.-]{1,200})"
_STRAY_CALL = re.compile(
    rf"^[ \t>*`\[-]{{0,8}}(?:Action: |\d{{1,3}}\. |\w{{1,80}} = )?(?:print\()?{_CALLEE}"
    rf"(?:\(|\s{{0,8}}\{{\s{{0,8}}[\"'])|^Action: {_CALLEE}\[|\b{_CALLEE}\((?=\w+ ?=|\{{)"
    r"|<([\w.-]{1,200})(?:>\s{0,8}[<{]| \w+=)",
    re.MULTILINE,
)
_ARGUMENTS = re.compile(r"([^()\n]{0,500})\)")
_LITERAL = re.compile(r""""([^"]*)"|'([^']*)'|(?<![\w.])(-?\d[\d.]*)""")


def has_call(prose: str, tools: Collection[str], history: Sequence[Json]) -> bool:
    """Whether the prose writes out a call to one of `tools`, other than one in `history`."""
    functions = (call["function"] for each in history for call in each.get("tool_calls") or ())
    made = [ParsedCall.of(function["name"], function["arguments"]) for function in functions]
    for match in _STRAY_CALL.finditer(prose):
        name = next(filter(None, match.groups()))
        if name in tools and not _is_recounted(name, match, made):
            return True
    return False


def _is_recounted(name: str, opening: re.Match[str], made: Sequence[ParsedCall]) -> bool:
    """A final answer often says which calls led to it."""
    arguments = opening[0].endswith("(") and _ARGUMENTS.match(opening.string, opening.end())
    if not arguments:
        return False
    stated = _literals(arguments[1])
    return any(call.name == name and stated <= _literals(call.arguments) for call in made)


def _literals(text: str) -> set[str]:
    return {"".join(groups) for groups in _LITERAL.findall(text)}
