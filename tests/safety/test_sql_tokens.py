"""The gate's SQL tokenizer against sqlglot's, on seeded scripts full of quotes and comments."""

import re
from random import Random

import pytest
import sqlglot
from sqlglot.errors import TokenError
from sqlglot.tokens import TokenType

from toolgym.safety.code.sql.tokens import flat, is_text, tokenize_dialects

# Each dialect's ways to enclose text, as an opener and a closer.
COMMON = [("'", "'"), ('"', '"'), ("/* ", " */"), ("-- ", "\n")]
ENCLOSURES = {
    "sqlite": [*COMMON, ("`", "`"), ("[", "]"), ("--", "\n")],
    "postgres": [*COMMON, ("E'", "'"), ("$$", "$$"), ("$tag$", "$tag$"), ("--", "\n")],
    "mysql": [*COMMON, ("`", "`"), ("# ", "\n")],
}
CONTENTS = ["x", "drop", " ", ";", "''", '""', "'", '"', "\\", "--", "#", "(", " /* y */ "]
CODE = ["SELECT", "DROP", "table", "WHERE", "orders", "42", "1.5", ",", "=", "<>", ">=", "||", ";"]
STRINGS = (TokenType.STRING, TokenType.BYTE_STRING, TokenType.HEREDOC_STRING)


def script(rng, dialect):
    parts = ["SELECT"]
    for _ in range(rng.randint(1, 8)):
        opener, closer = rng.choice(ENCLOSURES[dialect])
        content = "".join(rng.choices(CONTENTS, k=rng.randint(0, 4)))
        parts.append(f"{opener}x{content}{closer}" if rng.random() < 0.5 else rng.choice(CODE))
    return " ".join(parts)


def by_sqlglot(code, dialect):
    """The statements in the gate's notation. A string is a bare quote, as escapes may differ."""
    statements = [[]]
    for token in sqlglot.tokenize(code, read=dialect):
        source = code[token.start : token.end + 1]
        if token.token_type is TokenType.SEMICOLON:
            statements.append([])
        # MySQL's double quotes hold a name under ANSI_QUOTES, so the gate reads them as one.
        elif token.token_type is TokenType.IDENTIFIER or source.startswith('"'):
            statements[-1].append(re.sub(r"[^\w#]", "_", source[1:-1].lower()))
        else:
            statements[-1].append("'" if token.token_type in STRINGS else source.lower())
    return statements


def is_plain(token):
    """False for what a stray quote or comment mark leaves outside, where a database would stop."""
    return token == "'" or token.upper() in map(str.upper, CODE) or re.fullmatch(r"x[\w#]*", token)


@pytest.mark.parametrize("dialect", ENCLOSURES)
def test_one_reading_has_the_tokens_that_sqlglot_sees(dialect):
    rng, compared = Random(0), 0
    for _ in range(1000):
        code = script(rng, dialect)
        if dialect == "mysql" and "#-" in code:
            continue  # The gate always reads this as PostgreSQL's operator, not as a comment.
        try:
            expected = by_sqlglot(code, dialect)
        except TokenError:
            continue
        if all(is_plain(token) for statement in expected for token in statement):
            readings = [
                [["'" if is_text(t) else t for t in flat(tokens)] for tokens in statements]
                for statements in tokenize_dialects(code)
            ]
            assert expected in readings, code
            compared += 1
    assert compared > 600
