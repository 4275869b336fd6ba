"""Supervised fine-tuning on demonstrations. Only the replies' tokens carry loss."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from toolgym.agents.journal import Figures, Update
from toolgym.agents.lm.learner import Learner, speed_and_balance
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory

_WARM_UP, _COOL_DOWN = 0.1, 0.5


def sft(
    learner: Learner,
    demos: Sequence[Trajectory],
    config: LanguageTraining,
    within: dict[str, float],
    seconds: float,
) -> Iterator[Update]:
    """`within` holds the "updates" made and the "seconds" spent, so that it can be resumed."""
    team, rng = learner.team, Random(config.seed)
    order = [own for _ in range(config.sft_epochs) for own in rng.sample(demos, len(demos))]
    size = config.sft_batch * team.size
    total = math.ceil(len(order) / size)
    for number in range(int(within.get("updates", 0)), total):
        if (done := max(number / total, within.get("seconds", 0) / seconds)) >= 1:
            break
        batch = order[number * size : (number + 1) * size][team.rank :: team.size]
        count = sum(len(own.written) for own in batch)
        shape = min((done + 1 / total) / _WARM_UP, 1.0, (1 - done) / _COOL_DOWN)
        rate = config.rate("sft") * shape
        sums = learner.update(batch, lambda _, log_probs: -log_probs.sum(), count, rate)
        within["updates"] = number + 1
        figures: Figures = {"updates": number + 1, "loss": sums["loss"] / max(count, 1)}
        yield Update(done, figures | speed_and_balance(sums))
