"""Cuts SQL into statements of tokens, once for each way that a dialect could read its quotes."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from toolgym.safety.code.analysis import UnreadableCode

# A word in lower case, a sign, a text (a quote, then its content), or a group in parentheses.
Token: TypeAlias = "str | list[Token]"

MAX_NESTING = 100
# Stands for a part of a program that is only known when it runs.
UNKNOWN = "__unknown__"

_KEYWORD = re.compile(
    r"""add|all|alter|analyze|and|as|begin|between|by|case|check|column|constraint|create|cross
    |database|default|delete|do|drop|else|end|exec|execute|exists|explain|false|for|foreign|from
    |full|go|grant|if|in|index|insert|into|is|join|key|left|like|limit|merge|not|null|of|on|only|or
    |order|primary|replace|returning|right|schema|select|set|shutdown|table|then|top|true|truncate
    |unique|update|using|values|when|where|with""",
    re.VERBOSE,
)
_PLAIN = r"'(?:[^']|'')*+'"
_ESCAPED = r"'(?:[^'\\]|\\.|'')*+'"
_QUOTED = r'"(?:[^"]|"")*+"|`(?:[^`]|``)*+`'
# Elsewhere brackets hold an index, but no keyword in them starts a statement.
_BRACKETED = r"""\[[^\]\['"`;$/]*+\]"""
_TEMPORARY = ("from", "join", "into", "table", "update", "exists")


def _lexer(comment: str, text: str, name: str, unclosed: str = "") -> re.Pattern[str]:
    # A quote that never closes takes the rest of the code, so nothing is scanned twice.
    return re.compile(
        rf"""(?P<skip>[\s\ufeff\0]+|{comment})|(?P<block>/\*)|(?P<text>{text})|(?P<name>{name})
        |(?P<unclosed>['"`{unclosed}].*)|(?P<dollar>\$(?:[a-z_]\w{{0,62}})?\$)
        |(?P<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?!\w)|\d+(?=or\b|where\b))
        |(?P<word>[@\#]{{0,2}}\w[\w$]*)|<=>|<>|[<>!=:]=|\|\||&&|::|\*/(?!\*)|.""",
        re.DOTALL | re.VERBOSE | re.IGNORECASE,
    )


_SQLITE = _lexer(r"--[^\n]*", f"n?{_PLAIN}", rf"{_QUOTED}|\[[^\]]*+\]", r"\[")
_POSTGRES = _lexer(r"--[^\n\r]*", f"e{_ESCAPED}|n?{_PLAIN}", f"{_QUOTED}|{_BRACKETED}")
_MYSQL = _lexer(
    r"--(?!\S)[^\n]*|/\*m?!\d*|(?P<hash>\#(?![>-]))",
    f"n?{_ESCAPED}",
    r'"(?:[^"\\]|\\.|"")*+"|`(?:[^`]|``)*+`|' + _BRACKETED,
)
_DIALECTS_DIFFER = re.compile(r"[\\#\[\r]|/\*|--\S|\b[eE]'")
_NAME_AFTER_HASH = re.compile(r"#?\w")
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_DELIMITER = re.compile(r"^[ \t]*delimiter[ \t]+([$/|]{1,4})", re.IGNORECASE | re.MULTILINE)


def tokenize_dialects(code: str) -> list[list[list[Token]]]:
    """The statements that each dialect would see.

    If one dialect can read it all, the others count only up to their first syntax error.
    """
    if delimiter := _DELIMITER.search(code):
        code = code.replace(delimiter[1], ";")
    lexers = [_SQLITE, _POSTGRES, _MYSQL] if _DIALECTS_DIFFER.search(code) else [_SQLITE]
    parses = [_statements(_tokens(code, lexer)) for lexer in lexers]
    any_valid = any(valid_count == len(statements) for statements, valid_count in parses)
    kept = [
        statements[:valid_count] if any_valid else statements for statements, valid_count in parses
    ]
    return [statements for index, statements in enumerate(kept) if statements not in kept[:index]]


def is_text(token: Token) -> bool:
    return isinstance(token, str) and token.startswith("'")


def word(tokens: list[Token], index: int) -> str:
    """The token at an index, or an empty string for a group or an index out of range."""
    token = tokens[index] if 0 <= index < len(tokens) else ""
    return token if isinstance(token, str) else ""


def flat(tokens: list[Token]) -> list[str]:
    words: list[str] = []
    stack = tokens[::-1]
    while stack:
        token = stack.pop()
        if isinstance(token, str):
            words.append(token)
        else:
            stack += [")", *token[::-1], "("]
    return words


def split(tokens: list[Token], *separators: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    cases, between = 0, False
    for token in tokens:
        cases = max(0, cases + (token == "case") - (token == "end"))
        if token in separators and not cases and not (between and token == "and"):
            parts.append([])
        else:
            parts[-1].append(token)
        between = token == "between" or (between and token != "and")
    return parts


def _name(text: str) -> str:
    name = re.sub(r"[^\w#]", "_", text.lower())
    if not name or name[0].isdigit():
        return f"_{name}"
    return f"{name}_" if _KEYWORD.fullmatch(name) else name


def _tokens(code: str, lexer: re.Pattern[str]) -> Iterator[str]:
    """Yields an empty token where this dialect meets a syntax error."""
    position, last, conditional = 0, "", False
    while match := lexer.match(code, position):
        position, kind, token = match.end(), match.lastgroup, match[0]
        if token == "#" and kind == "skip":
            if last not in _TEMPORARY or not _NAME_AFTER_HASH.match(code, position):
                position = end if (end := code.find("\n", position)) >= 0 else len(code)
                continue
        elif kind == "skip" or (token == "*/" and conditional):
            conditional = token.startswith("/*") or (conditional and token != "*/")
            continue
        elif kind == "block":
            position = _comment_end(code, position, nests=lexer is _POSTGRES)
            continue
        if token == "#" and last in _TEMPORARY and (name := lexer.match(code, position)):
            # T-SQL's #name is no comment.
            if name.lastgroup == "word":
                position, token = name.end(), _name("#" + name[0])
        elif kind == "text":
            content = token[token.index("'") + 1 : -1].replace("''", "'")
            escapes = lexer is _MYSQL or token[0] in "eE"
            token = "'" + (content.replace("\\'", "'") if escapes else content)
        elif kind == "dollar":
            end = code.find(token, position)
            token, position = (
                ("'" + code[position:end], end + len(token)) if end >= 0 else ("", position)
            )
            if not token:
                # One failed search is enough: the later tags are read as plain words.
                code = code[:position] + code[position:].replace("$", " ")
        elif kind == "name":
            token = _name(token[1:-1])
        elif kind == "unclosed" or token == "*/" or (token == "#" and last in ("", ";")):
            token = ""
        else:
            token = _name(token) if kind == "word" and last == "." else token.lower()
        yield token
        last = token


def _comment_end(code: str, position: int, nests: bool) -> int:
    if not nests:
        return end + 2 if (end := code.find("*/", position)) >= 0 else len(code)
    depth = 1
    for edge in _COMMENT_EDGE.finditer(code, position):
        depth += 1 if edge[0] == "/*" else -1
        if not depth:
            return edge.end()
    return len(code)


def _statements(tokens: Iterator[str]) -> tuple[list[list[Token]], int]:
    """The statements, and how many come before the first that is malformed."""
    statements: list[list[Token]] = []
    broken: list[int] = []
    levels: list[list[Token]] = [[]]
    brackets = 0
    for token in (*tokens, ";"):
        level = levels[-1]
        brackets += (token == "[") - (token == "]")
        if token == ";":
            if levels[1:] or brackets:
                broken.append(len(statements))
            statements.append(levels[0])
            levels, brackets = [[]], 0
        elif token == "(":
            levels.append([])
            level.append(levels[-1])
            if len(levels) > MAX_NESTING:
                raise UnreadableCode(f"it nests parentheses more than {MAX_NESTING} deep")
        elif token == ")" and levels[1:]:
            levels.pop()
        elif token in ("", ")"):
            broken.append(len(statements))
        elif word(level, len(level) - 1) == "." and _joins(word(level, len(level) - 2), token):
            level[-2:] = [f"{level[-2]}.{token}"]
        else:
            level.append(token)
    return statements, min(broken, default=len(statements))


def _joins(owner: str, name: str) -> bool:
    return 0 < len(owner) < 400 and not is_text(owner) and not is_text(name)
