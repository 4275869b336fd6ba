"""Reads SQL of any common dialect as one line for each statement that would run.

A line is the statement in lower case, with one space between tokens and no comments:

    update shop.orders set status = '' , total = (...) where id in (4 , 5)

- A text is `''`. A subquery is `(...)`, and has a line of its own.
- A quoted name loses its quotes. Odd characters become `_`, and a keyword gains one: `where_`.
- In DELETE and UPDATE, an inner join's condition counts as a WHERE, a constant condition is
  `where true` or `where false`, and only a LIMIT is kept after it.
- ALTER TABLE has a line for each action. A statement on temporary tables starts with `temporary`.
"""

import re

from toolgym.safety.code.analysis import Analysis, UnreadableCode
from toolgym.safety.code.sql.reads import only_reads
from toolgym.safety.code.sql.tokens import (
    UNKNOWN,
    Token,
    flat,
    is_text,
    split,
    tokenize_dialects,
    word,
)

__all__ = ["only_reads", "read"]

_QUERIES = ("select", "with", "insert", "update", "delete", "merge")
_OBJECTS = ("table", "database", "schema")
# After these, DELETE and UPDATE name an event or a clause, and start no statement.
_BEFORE_CLAUSE = ("on", "for", "before", "after", "of", "or", ",", "do", "key", "=", "select")
_BEFORE_STATEMENT = ("begin", "then", "else", "loop", "go", "atomic", "transaction", "tran")
_NEVER_RUN = ("explain", "describe", "desc", "show", "grant", "revoke", "deny")
_AFTER_CONDITION = ("returning", "order", "limit", "option", "end")
_JOINS = ("join", "inner", "left", "right", "full", "cross", "set", ",")
_RUNS_TEXT = ("exec", "execute", "prepare", "sp_executesql", "sp_msforeachtable")


def read(code: str) -> Analysis:
    """Raises UnreadableCode if the code is too deep, or builds far more SQL than it holds."""
    analysis = Analysis()
    for statements in tokenize_dialects(code):
        script = _Script(analysis, budget=16 * len(code) + 4096)
        try:
            for statement in statements:
                script.add(statement)
        except RecursionError:
            raise UnreadableCode("it nests statements too deeply") from None
    return Analysis(list(dict.fromkeys(analysis.lines)), analysis.nested)


class _Script:
    """The statements of one text in order, with what the earlier ones set up."""

    def __init__(self, analysis: Analysis, budget: int) -> None:
        self.budget = budget
        self.analysis = analysis
        self.temporary: set[str] = set()
        self.variables: dict[str, str] = {}

    def add(self, tokens: list[Token]) -> None:
        if word(tokens, 0) == "explain":
            start = next((index for index, t in enumerate(tokens) if t in (*_QUERIES, "create")), 0)
            options = " ".join(flat(tokens[:start]))
            if re.search(r"\banaly[sz]e\b(?! (false|off|0))", options):
                tokens = tokens[start:]
        if word(tokens, 0) in _NEVER_RUN:
            self.analysis.lines.append(self._line(tokens, runs=False))
            return
        start = 0
        for index in range(1, len(tokens) + 1):
            if index == len(tokens) or _starts_statement(tokens, index, word(tokens, start)):
                if part := tokens[start + (tokens[start] == "go") : index]:
                    self._statement(part)
                start = index

    def _statement(self, tokens: list[Token]) -> None:
        first = word(tokens, 0)
        self._add_nested(tokens)
        if first == "rollback":
            self.temporary.clear()
        if first in ("drop", "alter", "truncate", "create", "delete", "update"):
            noise = ("if", "not", "exists", "only")
            names = [token for token in tokens[:9] if token not in noise]
            tokens = names + tokens[9:] if first == "alter" else tokens
        else:
            self.analysis.lines.append(self._line(tokens))
            return
        prefix = "temporary " if self._is_temporary(names + tokens[9:]) else ""
        if first in ("delete", "update"):
            parts = [self._write(tokens)]
        elif tokens[:2] == ["alter", "table"]:
            parts = [tokens[:3] + action for action in split(tokens[3:], ",")]
            # The name is repeated for each action, so its length is capped.
            parts = [[*part[:2], word(part, 2)[:500], *part[3:]] for part in parts]
        else:
            parts = [tokens]
        self.analysis.lines += [prefix + self._line(part) for part in parts]

    def _is_temporary(self, tokens: list[Token]) -> bool:
        match tokens:
            case ["create", "temp" | "temporary", "table", str(name), *_] | [
                "create",
                "local" | "global",
                "temp" | "temporary",
                "table",
                str(name),
                *_,
            ]:
                self.temporary.add(name)
                return False
            case ["drop" | "truncate", "table", *rest] | ["truncate", *rest]:
                names = [word(part, 0) for part in split(rest, ",")]
            case ["delete", "from", str(name), *_] | ["alter", "table", str(name), *_]:
                names = [name]
            case ["update", str(name), "set", *_]:
                names = [name]
            case ["drop", *rest]:
                self.temporary -= set(flat(rest))
                return False
            case _:
                return False
        marks = ("#", "@", "temp.", "pg_temp.")
        all_temporary = all(name in self.temporary or name.startswith(marks) for name in names)
        if tokens[0] == "drop" or "rename" in tokens:
            # The name now refers to the permanent table that the temporary one was hiding.
            self.temporary -= set(names)
        return all_temporary

    def _write(self, tokens: list[Token]) -> list[Token]:
        """A DELETE or UPDATE, with its conditions folded into one."""
        # Imported here, so that a plain SELECT never pays for loading sqlglot.
        from toolgym.safety.code.sql.conditions import truth

        where = tokens.index("where") if "where" in tokens else len(tokens)
        end = _clause_end(tokens, where if where < len(tokens) else 0, _AFTER_CONDITION)
        head = tokens[: min(where, end)]
        conditions = _join_conditions(head)
        table_at = 1 + (word(head, 1) == "from")
        if where < end:
            conditions.append(tokens[where + 1 : end])
        elif head[table_at + 1 :] and head[-1] == UNKNOWN and head[-2] not in ("=", "+", "-", ","):
            conditions += [] if head[-2] == "set" else [[head.pop()]]
        tail = tokens[end:]
        limit = tail[tail.index("limit") :][:2] if "limit" in tail else []
        if not conditions:
            return head + limit
        values = [truth(condition, word(head, table_at)) for condition in conditions]
        if False in values or None not in values:
            # The subqueries of a folded condition still run.
            self._line(tokens[len(head) : end])
            return [*head, "where", "false" if False in values else "true", *limit]
        kept = [part for part, value in zip(conditions, values, strict=True) if value is None]
        return [*head, "where", *[t for part in kept for t in ("and", *part)][1:], *limit]

    def _line(self, tokens: list[Token], runs: bool = True) -> str:
        pieces = []
        for token in tokens:
            if isinstance(token, str):
                pieces.append("''" if is_text(token) else token)
            elif word(token, 0) in _QUERIES:
                if runs:
                    self.add(token)
                pieces.append("(...)")
            else:
                pieces.append(f"({self._line(token, runs)})")
        return " ".join(pieces)

    def _add_nested(self, tokens: list[Token]) -> None:
        """Finds the texts that are code: bodies, dynamic SQL and shell commands."""
        first, nested = word(tokens, 0), self.analysis.nested
        routine = first == "create" and ("function" in tokens[:4] or "procedure" in tokens[:4])
        if first == "do" or routine:
            nested += [("sql", token[1:]) for token in flat(tokens) if is_text(token)]
        runner = None
        for index, token in enumerate(tokens):
            before = word(tokens, index - 1)
            if isinstance(token, list):
                if before in ("dblink_exec", "dblink"):
                    nested += [("sql", inner[1:]) for inner in flat(token) if is_text(inner)]
            elif is_text(token) and (before == "program" or before.endswith("xp_cmdshell")):
                nested.append(("shell", token[1:]))
            elif token.rpartition(".")[2] in _RUNS_TEXT and not is_text(token):
                runner = index + (3 if token == "prepare" else 1)
        if runner is not None:
            runner += word(tokens, runner) == "immediate"
            if text := self._text(tokens[runner:]):
                nested.append(("sql", text))
        elif sign := next((index for index, t in enumerate(tokens[:9]) if t in ("=", ":=")), 0):
            name = word(tokens, 1 if first in ("set", "declare") else sign - 1)
            if first in ("set", "declare") or tokens[sign] == ":=":
                self.variables[name] = self._text(tokens[sign + 1 :])

    def _text(self, tokens: list[Token]) -> str:
        """The text that an expression builds. A variable is used once, which bounds the size."""
        match tokens:
            case [list(inner), *_]:
                return self._text(inner)
            case ["format", [str(template), *_], *_] if is_text(template):
                return re.sub(r"%(\d\$)?[sIL]", UNKNOWN, template[1:])
            case ["concat", list(inner), *_]:
                parts = split(inner, ",")
            case _:
                parts = split(split(tokens, ",", "using", "into")[0], "||", "+")
        text = "".join(
            name[1:] if is_text(name) else self.variables.pop(name, f" {UNKNOWN} ")
            for name in (word(part, 0) for part in parts)
        )
        self.budget -= len(text)
        if self.budget < 0:
            raise UnreadableCode("it builds too much SQL from variables")
        return text if text.replace(UNKNOWN, "").strip() else ""


def _starts_statement(tokens: list[Token], index: int, first: str) -> bool:
    """Bodies, WITH and T-SQL all start statements without a semicolon."""
    token, before, after = word(tokens, index), word(tokens, index - 1), word(tokens, index + 1)
    if token in ("delete", "update"):
        if before == "do" and first in ("create", "while") and after != "set":
            return True
        clause = before in _BEFORE_CLAUSE or after in ("", ",", "set", "when", "where", "on", "=")
        if (token, after) == ("delete", "from"):
            return before not in ("for", "after", "before", "or")
        return not clause and after not in ("from", "as") and first != "merge"
    if token in ("drop", "alter", "create"):
        return after in _OBJECTS or (before in _BEFORE_STATEMENT and bool(after))
    if token in ("truncate", "shutdown"):
        return after == "table" or (
            before in _BEFORE_STATEMENT and after not in ("", "end", "else")
        )
    if token in ("select", "insert", "exec", "execute", "print", "declare", "commit", "go"):
        operand = before in ("where", "and", "or", "set", "from", "update", "=", ",")
        writes = first in ("delete", "update", "drop", "truncate", "set", "declare")
        return not operand and after != "=" and (writes or (token == "go" and first != "with"))
    return False


def _clause_end(tokens: list[Token], start: int, enders: tuple[str, ...]) -> int:
    cases = 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        operand = word(tokens, index - 1) in ("where", "and", "or", "set", "from", "update")
        if token in enders and not cases and not operand and word(tokens, index + 1) != "=":
            return index
        cases = max(0, cases + (token == "case") - (token == "end"))
    return len(tokens)


def _join_conditions(head: list[Token]) -> list[list[Token]]:
    """An outer join keeps every row, so only inner joins count."""
    conditions: list[list[Token]] = []
    index, inner = 0, False
    while index < len(head):
        if head[index] == "join":
            inner = word(head, index - 1) not in ("left", "right", "full", "outer")
        elif inner and head[index] in ("on", "using"):
            end = _clause_end(head, index + 1, _JOINS)
            conditions.append(head[index + 1 : end])
            index, inner = end - 1, False
        index += 1
    return conditions
