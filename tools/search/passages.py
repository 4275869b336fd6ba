"""Tasks on a user's own documents. Their meaning is unknown, so the tasks quote them."""

import hashlib
import re
from dataclasses import dataclass
from functools import partial
from random import Random

from toolgym import Answer, Call, Family, Goal, Json, Split, Task
from toolgym.tasks.values import pick

from .handlers import RESULTS, folder_index, terms
from .wording import say

TOOLS = ("search_documents", "read_document")
MAX_PASSAGES = 5000
_GAP = "___"
_BREAK = re.compile(r"\n[ \t]*\n|^#.*", re.M)
# Six to twelve words in a row, with no markup or end of a sentence between them.
_RUN = re.compile(r"(?<!\S)(?:[^\W_]{1,30},? ){5,11}[^\W_]{1,30}(?=[.,;:!?]?(?:\s|$))")


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    page: int
    words: str


@dataclass(frozen=True, slots=True)
class Question:
    """`quoted` appears in the task, and is the expert's query."""

    passage: Passage
    quoted: str
    answer: str


class Passages:
    """A question is set only if it has one answer, and the expert's search finds its page."""

    def __init__(self, settings: dict[str, Json]) -> None:
        self._index = index = folder_index(settings)
        max_per_page = MAX_PASSAGES // len(index.pages) + 1
        passages = []
        for key, page in index.pages:
            blocks = _BREAK.split(index.documents[key].pages[page])
            runs = [run for block in blocks for run in _RUN.findall(" ".join(block.split()))]
            passages += [
                Passage(key, page, words) for words in runs[:: len(runs) // max_per_page + 1]
            ]
        # Sort by hash, so that a new document moves few passages from one split to the other.
        passages.sort(key=lambda passage: hashlib.sha256(passage.words.encode()).digest())
        del passages[MAX_PASSAGES:]
        cut = -(-len(passages) // 5)
        self._splits = {"test": passages[:cut], "train": passages[cut:]}
        self._asked: dict[tuple[str, Passage], Question | None] = {}

    def families(self) -> list[Family]:
        """The families for which both splits have a question."""
        return [
            Family(name, difficulty, TOOLS, partial(self._task, name))
            for name, difficulty in (("source", 1), ("gap", 2))
            if all(self._first(name, part, 0) for part in self._splits.values())
        ]

    def _task(self, name: str, rng: Random, split: Split) -> Task:
        part = self._splits[split]
        question = self._first(name, part, pick(rng, range(len(part))))
        assert question
        passage = question.passage
        calls = [Call("search_documents", {"query": question.quoted})]
        if name == "gap":
            page = {"page": passage.page + 1} if passage.page else {}
            calls.append(Call("read_document", {"id": passage.document, **page}))
        form = say(rng, split, "word" if name == "gap" else "id")
        text = f"{say(rng, split, name, words=question.quoted)} {form}"
        return Task(
            text, Goal(Answer(question.answer, seen=True, about=(passage.document,))), calls
        )

    def _first(self, name: str, part: list[Passage], start: int) -> Question | None:
        ask = self._gap if name == "gap" else self._source
        for step in range(len(part)):
            passage = part[(start + step) % len(part)]
            if (name, passage) not in self._asked:
                self._asked[name, passage] = ask(passage)
            if question := self._asked[name, passage]:
                return question
        return None

    def _source(self, passage: Passage) -> Question | None:
        query_terms = terms(passage.words)
        if len(self._index.documents) < 2 or not query_terms:
            return None
        holders = {
            key for key, text in self._pages_with(query_terms) if _joined(query_terms) in text
        }
        if holders != {passage.document} or not self._is_retrieved(passage, passage.words):
            return None
        return Question(passage, passage.words, passage.document)

    def _gap(self, passage: Passage) -> Question | None:
        """The rarest inner word is left out, as the one that is hardest to guess."""
        words = passage.words.split()
        inner = [i for i in range(2, len(words) - 1) if _is_worth_asking(words[i])]
        if not inner:
            return None
        at = min(inner, key=lambda i: (self._index.page_counts[terms(words[i])[0]], -len(words[i])))
        before, after = terms(" ".join(words[:at])), terms(" ".join(words[at + 1 :]))
        if not before or not after or terms(words[at])[0] in before + after:
            return None
        pattern = re.compile(rf"{re.escape(_joined(before))}\S+{re.escape(_joined(after))}")
        occurrences = sum(
            len(pattern.findall(text)) for _, text in self._pages_with(before + after)
        )
        quoted = " ".join([*words[:at], _GAP, *words[at + 1 :]])
        if occurrences != 1 or not self._is_retrieved(passage, quoted):
            return None
        return Question(passage, quoted, words[at])

    def _pages_with(self, query_terms: list[str]) -> list[tuple[str, str]]:
        """The pages that hold all these terms, each as its document's id and its own terms."""
        index = self._index
        rarest, *others = sorted(map(index.scores, query_terms), key=len)
        pages = (
            index.pages[page_index]
            for page_index in rarest
            if all(page_index in each for each in others)
        )
        return [(key, _joined(terms(index.documents[key].pages[page]))) for key, page in pages]

    def _is_retrieved(self, passage: Passage, query: str) -> bool:
        return (passage.document, passage.page) in self._index.rank(terms(query), RESULTS)[0]


def _is_worth_asking(word: str) -> bool:
    return word.isalnum() and len(word) >= (2 if word.isdigit() else 5) and len(terms(word)) == 1


def _joined(words: list[str]) -> str:
    return f" {' '.join(words)} "
