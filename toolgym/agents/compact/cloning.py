"""Behaviour cloning: the expert's episodes, and the loop that learns from them."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from statistics import fmean

import torch

from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.compact.lessons import Demonstration, Lessons
from toolgym.agents.journal import Update
from toolgym.agents.returns import reward_of
from toolgym.agents.settings import SEED_STRIDE, Training
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning.optimiser import Optimiser

_EARLY, _SPARE = 3, 5
_WARM_UP, _COOL_DOWN, _LOG_EVERY = 30, 0.6, 20


def demonstrate(
    agent: CompactAgent, envs: ToolUseVectorEnv, config: Training
) -> Iterator[Demonstration | None]:
    """In the order in which they began, so that the first few are not only the shortest.

    An episode that the expert does not win, as with a task that has no calls, comes as None.
    Now and then a wrong call is made in place of the expert's, who then shows how to go on.
    """
    observations, _ = envs.reset(seed=config.seed * SEED_STRIDE)
    playing: list[list[tuple[Decision, float]]] = [[] for _ in range(envs.num_envs)]
    numbers, ended = list(range(envs.num_envs)), dict[int, Demonstration | None]()
    given, rng, strayed = 0, Random(config.seed), set[int]()
    while True:
        actions = envs.expert_actions()
        moments, views = agent.observe(observations)
        for slot, action in enumerate(actions):
            if action:
                playing[slot].append((agent.demonstrated(moments[slot], views[slot], action), 0.0))
                is_early = (
                    len(playing[slot]) <= _EARLY and observations["steps_left"][slot] > _SPARE
                )
                if is_early and rng.random() < config.detours:
                    actions[slot] = agent.detour(moments[slot], views[slot], action, rng)
                    strayed.add(numbers[slot])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        rewards = reward_of(rewards, info, config)
        for slot, action in enumerate(actions):
            if action:
                playing[slot][-1] = playing[slot][-1][0], float(rewards[slot])
            if terminated[slot] or truncated[slot]:
                number, steps, playing[slot] = numbers[slot], playing[slot], []
                steps = steps if info["success"][slot] or number in strayed else []
                later = 0.0
                returns = [later := reward + config.gamma * later for _, reward in reversed(steps)]
                steps = [(s[0], r) for s, r in zip(steps, returns[::-1], strict=True)]
                spec = envs.episode_of(slot).spec
                ended[number] = (
                    Demonstration(f"{spec.pack}/{spec.family}", steps) if steps else None
                )
                numbers[slot] = max(numbers) + 1
        while given in ended:
            yield ended.pop(given)
            given += 1


def clone(
    agent: CompactAgent,
    optimiser: Optimiser,
    demos: Sequence[Demonstration],
    heads: Collection[str],
    config: Training,
    within: dict[str, float],
    seconds: float,
) -> Iterator[Update]:
    """`within` holds the "updates" made and the "seconds" spent, so that it can be resumed."""
    network, size = agent.network, config.clone_batch
    blind = round(config.blind_share * size)
    lessons = Lessons(demos, within)
    total = max(config.clone_epochs * lessons.count // size, config.clone_updates)
    network.set_dropout(config.dropout)
    losses = []
    for number in range(int(within.get("updates", 0)), total):
        done = max(number / total, within.get("seconds", 0) / seconds)
        if done >= 1:
            break
        topics, steps = lessons.draw(size, Random(config.seed * SEED_STRIDE + number))
        decisions, returns = zip(*steps, strict=True)
        batch = agent.batch([decision.view for decision in decisions], blind)
        network.train()
        imitation = critic = torch.zeros(size, device=agent.device.place)
        if "arguments" in heads:
            imitation = imitation - agent.judge_arguments(batch, decisions).log_prob
        if "tool" in heads:
            judged = agent.judge_tools(batch, decisions)
            assert judged.value is not None
            imitation = imitation - judged.log_prob
            critic = (judged.value - judged.value.new_tensor(returns)).square()
        rate = config.clone_lr * min((number + 1) / _WARM_UP, 1.0, (1 - done) / _COOL_DOWN)
        optimiser.step((imitation + critic).mean(), dict.fromkeys(heads, rate))
        lessons.observe(topics[blind:], imitation[blind:].tolist())
        within["updates"] = number + 1
        losses.append(imitation.mean().item())
        is_due = (number + 1) % _LOG_EVERY == 0
        yield Update(done, {"updates": number + 1, "loss": fmean(losses)} if is_due else {})
        losses = [] if is_due else losses
