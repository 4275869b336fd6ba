"""Splits the time of reinforcement learning between the env, the policy and the update."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, get_args

Part = Literal["env", "policy", "update"]
METRIC_NAMES = {part: f"{part}_seconds" for part in get_args(Part)}


class RoundTimer:
    """Adds up one round's seconds by part. Nested time counts only for the inner part."""

    def __init__(self) -> None:
        self.seconds = dict.fromkeys(METRIC_NAMES.values(), 0.0)

    @contextmanager
    def on(self, part: Part) -> Iterator[None]:
        started_at, counted = time.perf_counter(), sum(self.seconds.values())
        yield
        inner = sum(self.seconds.values()) - counted
        self.seconds[METRIC_NAMES[part]] += time.perf_counter() - started_at - inner
