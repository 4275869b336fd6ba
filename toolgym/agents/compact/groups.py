"""Collects PPO's steps from groups of episodes of one task, with no critic.

A call is compared with the others that its group made in the very same state. So the task's
difficulty and an earlier mistake cancel out, though a critic can see neither.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import inf
from statistics import fmean
from typing import Any

import numpy as np
import torch

from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.compact.rollouts import RolloutBuffer
from toolgym.agents.returns import reward_of, safety_of
from toolgym.agents.settings import Training
from toolgym.agents.timing import RoundTimer
from toolgym.env.discrete.memory import Memory
from toolgym.env.vector import ToolUseVectorEnv

State = tuple[int, tuple[tuple[str, str], ...]]
"""A task's seed, and the calls and results so far."""
Path = tuple[int, tuple[str, ...]]
"""The same without the results, in which a real server's timestamps would differ."""
_SCALE, _NOTHING = 4, 0.02
"""A reward or an advantage under this is only the discount's doing."""


@dataclass(slots=True)
class Move:
    """A step of an episode. `call` is its text, so equal calls have equal text."""

    path: Path
    call: str
    decision: Decision
    reward: float
    wins: bool = False


@dataclass(slots=True)
class _Play:
    """An episode. Its memory catches up only when it is read for the others in its state."""

    state: State
    memory: Memory | None = None
    moves: list[Move] = field(default_factory=list)

    @property
    def path(self) -> Path:
        return self.state[0], tuple(call for call, _ in self.state[1])

    def remembered(self, task: str) -> Memory:
        self.memory = memory = self.memory or Memory(task)
        for call, result in self.state[1][len(memory.calls) :]:
            memory.add(call, result)
        return memory


def advantages(episodes: Sequence[Sequence[Move]], gamma: float) -> list[tuple[Decision, float]]:
    """Each distinct call's returns less its state's mean return, summed over those who made it."""
    of_calls, of_states = defaultdict(list), defaultdict(list)
    decisions: dict[tuple[Path, str], Decision] = {}
    for moves in episodes:
        discounted = 0.0
        for move in reversed(moves):
            discounted = move.reward + gamma * discounted
            of_states[move.path].append(discounted)
            of_calls[move.path, move.call].append(discounted)
            decisions[move.path, move.call] = move.decision
    return [
        (decisions[key], sum(returns) - len(returns) * fmean(of_states[key[0]]))
        for key, returns in of_calls.items()
    ]


def exemplary(group: Sequence[Sequence[Move]], gamma: float) -> list[Decision]:
    """The best episode's calls that paid. If it won, also those that cost nothing."""
    best = max(group, key=lambda moves: sum(m.reward * gamma**n for n, m in enumerate(moves)))
    least = -_NOTHING if best[-1].wins else _NOTHING
    moves = best if best[-1].wins else best[:-1]  # A judge may pay for a wrong ending.
    return [move.decision for move in moves if move.reward > least]


class GroupCollector:
    """Each rollout plays `config.groups` tasks to their end, or fewer if steps or time run out."""

    def __init__(
        self,
        agent: CompactAgent,
        envs: ToolUseVectorEnv,
        config: Training,
        seed: int,
        steps: int,
        seconds: float = inf,
    ) -> None:
        self._agent, self._envs, self._config = agent, envs, config
        self._seed, self._steps_left, self._seconds_left = seed, steps, seconds

    def collect(self, multiplier: float, timer: RoundTimer | None = None) -> RolloutBuffer:
        config, last_seed = self._config, self._seed + self._config.groups
        episodes, successes, safety = list[list[Move]](), list[bool](), np.zeros(3)
        timer = timer or RoundTimer()
        while not episodes or min(last_seed - self._seed, self._steps_left, self._seconds_left) > 0:
            started_at, plays = time.monotonic(), self._begin(timer)
            for info, has_ended in self._play(plays, multiplier, timer):
                successes += info["success"][has_ended].tolist() if has_ended.any() else []
                safety += safety_of(info)
            episodes += [play.moves for play in plays]
            self._steps_left -= sum(len(play.moves) for play in plays)
            self._seconds_left -= time.monotonic() - started_at
        scale = _SCALE / config.episodes_per_task
        # Most calls are made by all of a group, or make no difference, and would teach nothing.
        telling = [
            (decision, advantage * scale)
            for decision, advantage in advantages(episodes, config.gamma)
            if abs(advantage * scale) > _NOTHING
        ]
        decisions = [decision for decision, _ in telling]
        old_tool, old_arguments = self._log_probs(decisions)
        groups = groupby(episodes, lambda moves: moves[0].path)
        return RolloutBuffer(
            decisions=decisions,
            old_tool_log_probs=old_tool,
            old_argument_log_probs=old_arguments,
            advantages=old_tool.new_tensor([advantage for _, advantage in telling]),
            returns=None,
            temperature=config.temperature,
            exemplary=[d for _, group in groups for d in exemplary([*group], config.gamma)],
            steps=sum(map(len, episodes)),
            successes=successes,
            cost=safety[0],
            harm=safety[1],
            violations=safety[2],
        )

    def _begin(self, timer: RoundTimer) -> list[_Play]:
        envs, size = self._envs, self._config.episodes_per_task
        seeds = [self._seed + slot // size for slot in range(envs.num_envs)]
        count, self._seed = len(set(seeds)), seeds[-1] + 1
        with timer.on("env"):
            self._observations = envs.reset(seed=seeds)[0]
            envs.prepare(range(self._seed, self._seed + count))
        return [_Play((seed, ())) for seed in seeds]

    def _play(
        self, plays: Sequence[_Play], multiplier: float, timer: RoundTimer
    ) -> Iterator[tuple[Mapping[str, Any], Any]]:
        """Yields each step's `info`, and which episodes ended with it."""
        config, is_live = self._config, np.ones(len(plays), bool)
        while is_live.any():
            slots_in: dict[State, list[int]] = defaultdict(list)
            for slot in np.flatnonzero(is_live).tolist():
                slots_in[plays[slot].state].append(slot)
            seen, firsts = self._observations, [slots[0] for slots in slots_in.values()]
            sampled = self._agent.sample_each(
                [plays[slot].remembered(seen["task"][slot]) for slot in firsts],
                [seen["tool_mask"][slot] for slot in firsts],
                list(map(len, slots_in.values())),
                config.epsilon,
                config.temperature,
            )
            choices = {
                slot: choice
                for slots, of_state in zip(slots_in.values(), sampled, strict=True)
                for slot, choice in zip(slots, of_state, strict=True)
            }
            actions = [choices[slot][0] if slot in choices else None for slot in range(len(plays))]
            with timer.on("env"):
                seen, rewards, terminated, truncated, info = self._envs.step(
                    actions, idle=(~is_live).tolist()
                )
            self._observations, has_ended = seen, terminated | truncated
            # An ending takes all progress back, which would cancel it out of every comparison. It
            # is verified, so it can be kept. A learnt term's shaping could be farmed, and is not.
            taken_back = has_ended * info.get("reward_parts", {}).get("progress", 0.0)
            rewards = reward_of(rewards, info, config, multiplier) - config.shaping * taken_back
            for slot, (_, decision) in choices.items():
                play, call = plays[slot], seen["call"][slot]
                wins = bool(has_ended[slot] and info["success"][slot])
                play.moves.append(Move(play.path, call, decision, float(rewards[slot]), wins))
                play.state = play.state[0], (*play.state[1], (call, seen["result"][slot]))
            is_live &= ~has_ended
            yield info, has_ended

    @torch.no_grad()
    def _log_probs(self, decisions: Sequence[Decision]) -> tuple[torch.Tensor, torch.Tensor]:
        agent, config = self._agent, self._config
        tools, arguments = ([torch.zeros(0, device=agent.device.torch_device)] for _ in range(2))
        for start in range(0, len(decisions), config.ppo_batch):
            some = decisions[start : start + config.ppo_batch]
            batch = agent.batch([decision.view for decision in some])
            tools += [
                agent.evaluate_tools(batch, some, config.epsilon, config.temperature).log_prob
            ]
            arguments += [agent.evaluate_arguments(batch, some, config.temperature).log_prob]
        return torch.cat(tools), torch.cat(arguments)
