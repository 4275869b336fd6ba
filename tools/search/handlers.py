"""BM25 over the world's `documents` table, or else over the user's folder.

Nothing here depends on SQLite, the C library's logarithm or Python's table of letters, so the
ranking is the same everywhere.
"""

from __future__ import annotations

import decimal
import heapq
import posixpath
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from toolgym.runtime import ToolError, World

TABLE = "documents"
K1 = 1.2
B = 0.75
TITLE_WEIGHT = 3
RESULTS = 8
SNIPPET_CHARS = 160
MAX_TITLE_CHARS = 120
MAX_LINKS = 20
_MAX_CACHED_TERMS = 512

# Chinese and Japanese are written without spaces, so each of their characters is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTERS = "a-z0-9\u00df-\u00f6\u00f8-\u060b\u0620-\u0963\u0966-\u1fff\ua000-\ud7ff"
_WORD = re.compile(f"[{_LETTERS}]+|[{_UNSPACED}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=\u3002)|\n\s*\n")
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.S)
_TITLE_LINE = re.compile(r"^title:[ \t]*(.+)", re.M)
_HEADING = re.compile(r"\s*(?:#{1,6}[ \t]+(.+)|(.+)\n={3,}$)", re.M)
_LINK = re.compile(r"\]\(<?([^()#>\s]{1,300})")
_EXACT = decimal.Context(prec=20)
# The folder is the same in every episode, so its index outlives them.
_folder_index: list[Index] = []


class Document(NamedTuple):
    title: str
    pages: list[str]
    links: list[str]


def search_documents(args: dict[str, Any], world: World) -> Any:
    index, query_terms = _index(args["_settings"], world), terms(args["query"])
    if not query_terms:
        raise ToolError("The query holds no words.")
    hits, matches = index.rank(query_terms, int(args.get("limit", RESULTS)))
    results = [
        {
            "id": key,
            "title": index.documents[key].title,
            "page": page + 1,
            "snippet": index.snippet(index.documents[key].pages[page], query_terms),
        }
        for key, page in hits
    ]
    return {"results": results, "matches": matches}


def read_document(args: dict[str, Any], world: World) -> Any:
    index, key, page = _index(args["_settings"], world), args["id"], int(args.get("page", 1))
    document = index.documents.get(key)
    if document is None:
        raise ToolError(f"No document has the id {key[:100]!r}. Take an id from a search result.")
    if page > len(document.pages):
        raise ToolError(f"The document's last page is {len(document.pages)}.")
    text = document.pages[page - 1]
    folder = posixpath.dirname(key)
    paths = (posixpath.normpath(posixpath.join(folder, unquote(to))) for to in _LINK.findall(text))
    linked = [index.documents[path].title for path in paths if path in index.documents]
    return {
        "id": key,
        "title": document.title,
        "text": text,
        "links": sorted({*document.links, *linked})[:MAX_LINKS],
        "page": page,
        "pages": len(document.pages),
    }


class Index:
    """Ranks pages by BM25. A document's rank is that of its best page."""

    def __init__(self, records: dict[str, Any], page_chars: int) -> None:
        self.documents = {key: _document(key, records[key], page_chars) for key in sorted(records)}
        self.pages: list[tuple[str, int]] = []
        self.page_counts: Counter[str] = Counter()  # How many pages hold each term.
        self._counts: list[Counter[str]] = []
        self._scores: dict[str, dict[int, float]] = {}
        lengths = []
        for key, document in self.documents.items():
            title = terms(document.title) * TITLE_WEIGHT
            for number, page in enumerate(document.pages):
                words = terms(page) + title
                self.pages.append((key, number))
                self._counts.append(Counter(words))
                self.page_counts.update(self._counts[-1].keys())
                lengths.append(len(words))
        mean = max(sum(lengths), 1) / max(len(lengths), 1)
        self._damping = [K1 * (1 - B + B * length / mean) for length in lengths]

    def scores(self, term: str) -> dict[int, float]:
        """What a term adds to each page that holds it, by the page's index in `pages`."""
        if term not in self.page_counts:
            return {}
        if term not in self._scores:
            if len(self._scores) >= _MAX_CACHED_TERMS:
                self._scores.clear()
            weight = self._weight(term) * (K1 + 1)
            self._scores[term] = {
                page_index: weight * counts[term] / (counts[term] + self._damping[page_index])
                for page_index, counts in enumerate(self._counts)
                if term in counts
            }
        return self._scores[term]

    def rank(self, query_terms: list[str], limit: int) -> tuple[list[tuple[str, int]], int]:
        """The best (id, page), with ties in the order of ids, and how many documents match."""
        totals: dict[int, float] = {}
        for term in sorted(set(query_terms)):
            for page_index, score in self.scores(term).items():
                totals[page_index] = totals.get(page_index, 0.0) + score
        best: dict[str, tuple[float, int]] = {}
        for page_index, total in totals.items():
            key = self.pages[page_index][0]
            if key not in best or (-total, page_index) < best[key]:
                best[key] = (-total, page_index)
        return [
            self.pages[page_index] for _, page_index in heapq.nsmallest(limit, best.values())
        ], len(best)

    def snippet(self, page: str, query_terms: list[str]) -> str:
        """The first of the sentences that hold the rarest of the words."""
        weights = {term: int(1000 * self._weight(term)) for term in set(query_terms)}
        pieces = [
            piece
            for sentence in _SENTENCE_END.split(page)
            for piece in _cut(" ".join(sentence.split()), SNIPPET_CHARS)
        ]
        return max(pieces, key=lambda piece: sum(weights.get(t, 0) for t in set(terms(piece))))

    def _weight(self, term: str) -> float:
        return _idf(len(self.pages), self.page_counts[term])


def terms(text: str) -> list[str]:
    """Words without case, accents or a plural ending."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.ucd_3_2_0.normalize("NFKD", text))
    return list(map(_singular, _WORD.findall(text.casefold())))


def folder_index(settings: dict[str, Any]) -> Index:
    records = {path: {"text": text} for path, text in (settings["documents"] or {}).items()}
    return Index(records, int(settings["page_chars"]))


def _index(settings: dict[str, Any], world: World) -> Index:
    if not world.view(TABLE):
        if not _folder_index:
            _folder_index.append(folder_index(settings))
        return _folder_index[0]
    if "index" not in world.cache:
        world.cache["index"] = Index(world.view(TABLE), int(settings["page_chars"]))
    index: Index = world.cache["index"]
    return index


def _document(key: str, record: Any, page_chars: int) -> Document:
    if isinstance(record, str):
        record = {"text": record}
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        # This is the task author's mistake, so it is not a ToolError, which would not be logged.
        raise ValueError(f"the document {key!r} needs a `text`")
    title = str(record.get("title") or _title(key, record["text"]))[:MAX_TITLE_CHARS]
    links = record.get("links")
    titles = [str(link) for link in links] if isinstance(links, list) else []
    return Document(title, _cut(record["text"].strip(), page_chars), titles)


def _title(key: str, text: str) -> str:
    """From the front matter, else a heading at the start, else the file's name."""
    start = text[:2000]
    if front := _FRONT_MATTER.match(start):
        if line := _TITLE_LINE.search(front[1]):
            return line[1].strip(" \t\"'")
        start = start[front.end() :]
    if heading := _HEADING.match(start.lstrip()):
        return (heading[1] or heading[2]).strip()
    return re.sub(r"[-_]+", " ", posixpath.splitext(posixpath.basename(key))[0])


def _cut(text: str, max_chars: int) -> list[str]:
    """Pieces of up to `max_chars` characters, each ending at the best break in its second half."""
    pieces, start = [], 0
    while len(text) - start > max_chars:
        gaps = (
            text.rfind(gap, start + max_chars // 2, start + max_chars)
            for gap in ("\n\n", "\n", ". ", " ")
        )
        end = next((at + 1 for at in gaps if at >= 0), start + max_chars)
        pieces.append(text[start:end].strip("\n "))
        start = end
    return [*pieces, text[start:].strip("\n ")]


@lru_cache(1 << 16)
def _singular(word: str) -> str:
    if len(word) < 4 or word[-1] != "s" or word[-2] in "isu":
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "xes")) else word[:-1]


@lru_cache(1 << 14)
def _idf(pages: int, pages_with_term: int) -> float:
    """ln(1 + (N - n + 0.5) / (n + 0.5)). Decimal's logarithm is correctly rounded."""
    return float(_EXACT.ln(_EXACT.divide(2 * pages + 2, 2 * pages_with_term + 1)))
