"""Seeded names and filler for files. Some names are awkward, as real ones are."""

from random import Random

from toolgym.tasks.workspaces.records import lines
from toolgym.tools.schema import values

_PLAIN = ("{}-{}", "{}_{}")
_AWKWARD = (
    "{} {}",
    "-{}-{}",
    "--{}_{}",
    "{}'s {}",
    '{} "{}" v2',
    "{} {} (1)",
    "{} & {}",
    "{}-{}[2]",
    "{}${}",
    "café {}-{}",
    "{}-größe-{}",
    "資料_{}_{}",
)
_AWKWARD_SHARE = 0.4
_VERBS = ("Check", "Call about", "Plan", "Review", "Order parts for", "Write up")


class Names:
    """No two names share both of their words, so none is part of another by chance."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._used: set[tuple[str, str]] = set()

    def slug(self) -> str:
        return "-".join(self._words())

    def stem(self) -> str:
        """A file's name without its extension."""
        forms = _AWKWARD if self._rng.random() < _AWKWARD_SHARE else _PLAIN
        return self._rng.choice(forms).format(*self._words())

    def folder(self, *usual: str) -> str:
        """One of the usual names, at the top of the workspace or in a project's folder."""
        name, slug = self._rng.choice(usual), self.slug()
        return self._rng.choice([name, f"{slug}/{name}", f"{slug.replace('-', ' ')}/{name}"])

    def tree(self, top: str) -> list[str]:
        """`top`, and some folders below it."""
        inner = f"{top}/{self.stem()}"
        return [top, inner, f"{self._rng.choice([top, inner])}/{self.stem()}"]

    def _words(self) -> tuple[str, str]:
        while True:
            words = self._rng.choice(values.QUALITIES), self._rng.choice(values.THINGS)
            if words not in self._used:
                self._used.add(words)
                return words


def note(rng: Random) -> str:
    """One line of filler text."""
    return f"{rng.choice(_VERBS)} {values.title(rng)} with {values.first_name(rng)}"


def prose(rng: Random) -> str:
    """Two to five lines of filler text."""
    return lines(note(rng) for _ in range(rng.randint(2, 5)))


def picture(rng: Random, size: int = 48) -> bytes:
    """Bytes that start as a JPEG does, and so are never UTF-8."""
    return b"\xff\xd8\xff\xe0" + rng.randbytes(size - 4)
