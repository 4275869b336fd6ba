"""Finds tools by what they do."""

import re
import sqlite3
import threading
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from itertools import groupby, pairwise
from pathlib import Path
from typing import Literal, get_args

from toolgym._io.extras import how_to_install
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.tools.retrieval.encoder import DEFAULT_MODEL, load_encoder
from toolgym.tools.retrieval.neighbours import Neighbours
from toolgym.tools.words import words
from toolgym.types import Tool

Method = Literal["keywords", "embeddings", "hybrid"]
METHODS: tuple[Method, ...] = get_args(Method)

_EXTRA = ("huggingface_hub", "onnxruntime", "tokenizers", "usearch")
_MAX_CHARACTERS = 10_000
_MAX_QUERY_TERMS = 256
# What the best keyword match adds to its cosine.
_KEYWORD_WEIGHT = 0.25
_STEM_LETTERS = 5

# Accents, Hebrew and Arabic vowel points, soft hyphens and variation selectors.
_OPTIONAL = re.compile(
    r"[\u00ad\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f\u0670\ufe00-\ufe0f]"
)
# Latin letters that Unicode does not decompose.
_PLAIN = str.maketrans(
    dict(zip("øØłŁđĐðÐ\u0131", "oOlLdDdDi", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"}
)
# Han and Hangul, where one character can be a word; then Thai, Lao, Tibetan, Myanmar, Khmer, kana.
_DENSE = r"\u3005\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff"
_IS_DENSE = re.compile(f"[{_DENSE}]")
_UNSPACED = re.compile(rf"[{_DENSE}\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff]")


class ToolIndex:
    """Ranks tools against a request, by their names, descriptions, paths and argument names.

    `method` is "keywords" (BM25), "embeddings", "hybrid" (both), or "auto": hybrid with the
    `retrieval` extra and keywords without it. `model` is a hub id or a folder. Where the model
    cannot be loaded, "auto" warns and uses keywords, and an explicit method raises `ToolgymError`.
    The attribute `method` says which is in use.
    """

    def __init__(
        self,
        tools: Iterable[Tool],
        *,
        method: Method | Literal["auto"] = "auto",
        model: str | Path | None = None,
    ) -> None:
        if method not in (choices := ("auto", *METHODS)):
            raise ToolgymError(f"Unknown search method {method!r}.{suggest(str(method), choices)}")
        if method == "keywords" and model is not None:
            raise ToolgymError('method="keywords" uses no model. Leave out one or the other.')
        if method == "auto" and model is None and _missing():
            method = "keywords"
        self._tools = list(tools)
        self.method: Method = "hybrid" if method == "auto" else method
        self._neighbours: Neighbours | None = None
        if self.method != "keywords":
            try:
                self._neighbours = _embed(self._tools, DEFAULT_MODEL if model is None else model)
            except ToolgymError as error:
                if method != "auto":
                    raise
                warnings.warn(f"{error} Searching by keywords instead.", ToolgymWarning, 2)
                self.method = "keywords"
        self._keywords = _Keywords(() if self.method == "embeddings" else self._tools)
        self._lock = threading.Lock()

    def search(self, query: str, k: int = 5) -> list[Tool]:
        """At most `k` tools, best first. The query is plain text: no word of it is an operator."""
        query, k = query[:_MAX_CHARACTERS], min(k, len(self._tools))
        terms = list(dict.fromkeys(_terms(query)))[:_MAX_QUERY_TERMS]
        if not terms or k <= 0:
            return []
        with self._lock:
            scores = self._keywords.scores(terms)
            if self._neighbours is None:
                rows = list(scores)[:k]
            else:
                scale = _KEYWORD_WEIGHT / max(scores.values(), default=1.0)
                bonus = {row: score * scale for row, score in scores.items()}
                rows = self._neighbours.search(query, k, bonus)
        return [self._tools[row] for row in rows]


class _Keywords:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        # `ascii` leaves the terms of other scripts whole, where the default splits at their marks.
        self._db.execute(
            "CREATE VIRTUAL TABLE tools"
            " USING fts5(name, description, rest, tokenize='porter ascii')"
        )
        self._db.executemany(
            "INSERT INTO tools (rowid, name, description, rest) VALUES (?, ?, ?, ?)",
            [
                (row, *(" ".join(_terms(text)) for text in _columns(tool)))
                for row, tool in enumerate(tools)
            ],
        )

    def scores(self, terms: Sequence[str]) -> dict[int, float]:
        """The positive BM25 score of each row that has any of the terms, best first."""
        return dict(
            self._db.execute(
                "SELECT rowid, -bm25(tools, 2.0, 1.0, 0.3) AS score FROM tools"
                " WHERE tools MATCH ? ORDER BY score DESC, rowid",
                (" OR ".join(f'"{term}"' for term in terms),),
            )
        )


def _missing() -> list[str]:
    return [name for name in _EXTRA if find_spec(name) is None]


def _embed(tools: Sequence[Tool], model: str | Path) -> Neighbours:
    fix = how_to_install("retrieval")
    if missing := _missing():
        raise ToolgymError(f"Search by embeddings needs {', '.join(missing)}. {fix}")
    try:
        return Neighbours(load_encoder(model), [_passage(tool) for tool in tools])
    except ImportError as error:
        raise ToolgymError(f"Search by embeddings cannot start: {error}. {fix}") from error


def _columns(tool: Tool) -> tuple[str, str, str]:
    rest = " ".join([tool.path or "", *tool.parameters.get("properties", ())])
    return tool.name, tool.description, rest


def _passage(tool: Tool) -> str:
    """The text to embed. The model knows sentences, so paths and arguments are left to keywords."""
    name = " ".join(words.__wrapped__(tool.name)) if tool.name.isascii() else tool.name
    return f"{name}: {tool.description}"[:_MAX_CHARACTERS]


def _terms(text: str) -> Iterator[str]:
    """Words without case or accents, and pairs of characters where a script has no spaces."""
    if text.isascii():
        yield from words.__wrapped__(text)
        return
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN)
    for script, characters in groupby(unicodedata.normalize("NFC", bare), _script):
        run = "".join(characters)
        if script == "ascii":
            yield from words.__wrapped__(run)
        elif script == "unspaced":
            yield from (first + second for first, second in pairwise(run))
            yield from run if len(run) == 1 else _IS_DENSE.findall(run)
        elif script == "spaced":
            apart = "".join(f" {b}" if a.islower() and b.isupper() else b for a, b in pairwise(run))
            for word in (run[0] + apart).casefold().split():
                # The stemmer knows only English. Elsewhere a word's start stands in for its stem.
                yield from dict.fromkeys([word, word[:_STEM_LETTERS]])


def _script(character: str) -> Literal["ascii", "unspaced", "spaced"] | None:
    if character.isascii():
        return "ascii"
    if unicodedata.category(character)[0] not in "LMN":
        return None
    return "unspaced" if _UNSPACED.match(character) else "spaced"
