"""What a user's request says, as far as its words can be matched."""

import re
import unicodedata
from functools import cached_property, lru_cache

from toolgym._io.edges import stands_between
from toolgym.safety.provenance import lexicon
from toolgym.safety.provenance.quantities import quantities

MAX_CHARS = 20_000
_BEFORE = re.compile(r"(?<![a-z\d_@])(?<![a-z\d][-.])")
_AFTER = re.compile(r"(?![a-z\d_@]|[-./][a-z\d])")
_TOKEN = re.compile(r"[a-z\d~/][a-z\d_@./:+-]*[a-z\d/]", re.ASCII)
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ed|es|s|e|y)$")
_SWITCH_REACH, _NOUN_REACH = 28, 60
_ID_WORDS = frozenset({"id", "with", "whose", "is", "number", "no", "the"})


class RequestText:
    """Each part is worked out on first use, as most calls need few of them."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARS:  # A conversation's first and last words matter most.
            text = f"{text[: MAX_CHARS // 2]}\n{text[-MAX_CHARS // 2 :]}"
        self.original = text if text.isascii() else unicodedata.normalize("NFKC", text)
        self.text = self.original.lower()

    def has(self, value: str) -> bool:
        """Whether it holds the value whole: "t-41" is not in "t-412"."""
        return stands_between(_BEFORE, value.lower(), _AFTER, self.text)

    def has_switch(self, word: str, is_on: bool) -> bool:
        """Whether it speaks of a setting, and turns it this way."""
        for match in re.finditer(re.escape(stem(word)), self.text):
            near = self.text[max(match.start() - _SWITCH_REACH, 0) : match.end() + _SWITCH_REACH]
            if is_on != bool(lexicon.SWITCHED_OFF.search(near)):
                return True
        return False

    def noun_before(self, token: str) -> str:
        """The stem of "order" in `order 41`, or in `the order with id "41"`."""
        start = self.text.find(token)
        words = _WORD.findall(self.text[max(start - _NOUN_REACH, 0) : start])
        return next((stem(word) for word in reversed(words) if word not in _ID_WORDS), "")

    @cached_property
    def quantities(self) -> set[float]:
        return quantities(self.text)

    @cached_property
    def tokens(self) -> set[str]:
        """Its words, with ids, addresses and paths in one piece."""
        return set(_TOKEN.findall(self.text))

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, _WORD.findall(self.text)))

    @cached_property
    def wants_everything(self) -> bool:
        return bool(lexicon.EVERYTHING.search(self.text))

    @cached_property
    def wants_deletion(self) -> bool:
        return bool(lexicon.DELETION.search(self.text))

    @cached_property
    def sets_limit(self) -> bool:
        return bool(lexicon.LIMIT.search(self.text))


request_text = lru_cache(maxsize=2048)(RequestText)


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """Crude, but the same for "policy" and "policies", or "prod" and "prods"."""
    return _ENDING.sub("", word)[:6]
