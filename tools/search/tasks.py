"""Questions about invented articles or, given a folder, about the user's documents."""

from collections.abc import Callable
from functools import partial
from random import Random

from toolgym import Family, Json, Split, Task

from . import questions
from .passages import TOOLS, Passages

_WRITERS = {
    1: (questions.fact,),
    2: (questions.two_hops, questions.difference, questions.natives, questions.guarded),
    3: (questions.three_hops, questions.comparison, questions.fleet),
}


def _in_new_country(
    write: Callable[[questions.Quiz], Task | None], rng: Random, split: Split
) -> Task | None:
    return write(questions.Quiz(rng, split))


def _families(settings: dict[str, Json]) -> list[Family]:
    if settings["documents"]:
        return Passages(settings).families()
    return [
        Family(write.__name__, difficulty, TOOLS, partial(_in_new_country, write))
        for difficulty, writers in _WRITERS.items()
        for write in writers
    ]


FAMILIES = _families
