"""Tells SQL that only reads from SQL that may write."""

import re

from toolgym.safety.code.sql.tokens import flat, tokenize_dialects

_READS = ("select", "with", "values", "table", "show", "describe", "desc", "explain", "pragma")
_WRITES = re.compile(
    r"""insert|update|delete|merge|into|drop|create|alter|grant|revoke|exec|execute|call|shutdown
    |truncate|replace|kill|backup|restore|dbcc|deny|reconfigure|lock|:=""",
    re.VERBOSE,
)
_SIDE_EFFECT = re.compile(
    r"""nextval|setval|set_config|load_extension|writefile|edit|(get|release)_lock|sys_(exec|eval)
    |dblink\w*|lo_\w+|open(rowset|query)|query_to_xml|[sx]p_\w+|pg_(terminate|cancel|reload|rotate
    |switch|create|drop|promote|advisory|try_advisory|notify|file|stat_reset|stat_statements_reset
    |backup|start|stop|wal_replay|logical|replication)\w*""",
    re.VERBOSE,
)
_LISTING_PRAGMA = re.compile(
    r"(table|index)_(x?info|list)|foreign_key_(list|check)|(integrity|quick)_check"
)
_ACTING_PRAGMAS = ("optimize", "wal_checkpoint", "incremental_vacuum", "shrink_memory")


def only_reads(code: str) -> bool:
    """Whether every statement just reads. A function of the user's own is taken to read.

    Raises UnreadableCode if it nests too deeply.
    """
    # Not every dialect takes $tag$ for a quote.
    parses = (
        *tokenize_dialects(code),
        *(tokenize_dialects(code.replace("$", "_")) if "$" in code else ()),
    )
    return all(_reads(flat(tokens)) for statements in parses for tokens in statements)


def _reads(words: list[str]) -> bool:
    first = next((token for token in words if token != "("), "select")
    if first == "pragma":
        name = "".join(words[1:2]).split(".")[-1]
        if words[2:]:
            return words[2] == "(" and bool(_LISTING_PRAGMA.fullmatch(name))
        return name not in _ACTING_PRAGMAS
    if first in ("begin", "start", "commit", "end", "rollback"):
        return set(words[1:]) <= {"transaction", "read", "only", "deferred"}
    if first == "show" or (
        first == "explain" and not {"analyze", "analyse", "pragma"} & set(words)
    ):
        return True
    for token, following in zip(words, [*words[1:], ""], strict=False):
        if following == "(" and _SIDE_EFFECT.fullmatch(token.split(".")[-1]):
            return False
        function = following == "(" and token in ("replace", "truncate", "insert")
        if (_WRITES.fullmatch(token) and not function) or (token, following) == ("next", "value"):
            return False
    return first in _READS and not (first == "explain" and "pragma" in words)
