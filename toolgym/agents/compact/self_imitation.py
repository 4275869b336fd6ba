"""Self-imitation: the calls that paid in each group's best episode are kept, and cloned.

PPO moves a policy a little for each sample, and then drops it. A right call that the agent finds
only by luck needs many passes to be learnt, as a demonstration does.
"""

from collections.abc import Collection, Sequence
from statistics import fmean

import torch

from toolgym.agents.compact import cloning
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.progress import Metrics
from toolgym.agents.settings import Training
from toolgym.learning.optimizer import Optimizer

CAPACITY = 10_000
_LEAST_BATCHES = 12
"""A smaller buffer would be memorised, at the cost of all else."""
_NEW_LOSS, _MAX_LOSS, _LOSS_FLOOR, _PRIORITY_EXPONENT = 1.0, 2.0, 0.02, 0.5


class SelfImitation:
    """A replay buffer of the latest calls, and the updates that learn from it."""

    def __init__(self, agent: CompactAgent, optimizer: Optimizer, config: Training) -> None:
        self._agent, self._optimizer, self._config = agent, optimizer, config
        self._decisions, self._losses, self._updates = list[Decision](), torch.zeros(0), 0

    def add(self, decisions: Sequence[Decision]) -> None:
        losses = torch.cat([self._losses, torch.full([len(decisions)], _NEW_LOSS)])
        self._decisions = [*self._decisions, *decisions][-CAPACITY:]
        self._losses = losses[-CAPACITY:]

    def update(self, heads: Collection[str], done: float) -> Metrics:
        """A call is drawn more often the higher its last loss. `done` is the phase's share."""
        config, losses = self._config, []
        is_ready = len(self._decisions) >= _LEAST_BATCHES * config.clone_batch
        for _ in range(config.replay_updates * is_ready):
            weights = (self._losses.clamp(0, _MAX_LOSS) + _LOSS_FLOOR) ** _PRIORITY_EXPONENT
            rows = torch.multinomial(weights, config.clone_batch, replacement=True)
            decisions = [self._decisions[row] for row in rows.tolist()]
            nll = cloning.losses_of(self._agent, decisions, heads, config)[0]
            lr = config.replay_lr * cloning.schedule(self._updates, done)
            self._optimizer.step(nll.mean(), dict.fromkeys(heads, lr))
            seeing = slice(config.num_blind, None)
            self._losses[rows[seeing]] = nll[seeing].detach().cpu()
            self._updates += 1
            losses.append(nll.mean().item())
        return {"loss": fmean(losses)} if losses else {}
