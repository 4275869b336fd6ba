"""Where the time of reinforcement learning goes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, get_args

Part = Literal["env", "policy", "update"]
FIGURES = {part: f"{part}_seconds" for part in get_args(Part)}


class Stopwatch:
    """Adds up one round's seconds. Those of a part within another count only for the inner one."""

    def __init__(self) -> None:
        self.figures = dict.fromkeys(FIGURES.values(), 0.0)

    @contextmanager
    def on(self, part: Part) -> Iterator[None]:
        began, counted = time.perf_counter(), sum(self.figures.values())
        yield
        inner = sum(self.figures.values()) - counted
        self.figures[FIGURES[part]] += time.perf_counter() - began - inner
