"""GSPO and GRPO: play each task several times, and move toward the better episodes."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from toolgym.adapters.chat import totals
from toolgym.agents import maths
from toolgym.agents.journal import Figures, Update
from toolgym.agents.lm import losses
from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.learner import Learner, speed_and_balance
from toolgym.agents.lm.losses import CALL, PADDING, TEXT
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.returns import reward_of, violations_of
from toolgym.agents.settings import SEED_STRIDE
from toolgym.agents.team import Team
from toolgym.agents.timing import Stopwatch
from toolgym.env.rewards import COST_PENALTY
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.types import Episode

_KINDS = {"text": TEXT, "calls": CALL}


@dataclass(slots=True)
class Sample:
    """Each tensor has an entry for each written token. `old` are log-probabilities when played."""

    trajectory: Trajectory
    advantages: Tensor
    kinds: Tensor
    old: Tensor | None = None


def rl(
    agent: LanguageAgent,
    learner: Learner,
    envs: ToolUseVectorEnv,
    within: dict[str, float],
    seconds: float,
) -> Iterator[Update]:
    """`within` holds the steps, the seconds and the multiplier, so that it can be resumed."""
    config, team, size, took = agent.config, learner.team, agent.config.group_size, 0.0
    within |= {"steps": 0, "seconds": 0, "multiplier": COST_PENALTY} | within
    while within["steps"] < config.rl_steps and within["seconds"] + took < seconds:
        done = max(within["steps"] / config.rl_steps, within["seconds"] / seconds)
        first = config.seed * SEED_STRIDE + SEED_STRIDE // 2
        first += (int(within["steps"]) * team.size + team.rank) * config.groups
        torch.manual_seed(first)
        began, seeds = time.monotonic(), [first + n // size for n in range(config.groups * size)]
        watch = Stopwatch()
        with watch.on("policy"):
            played = agent.roll(envs, seeds, config.temperature, watch)
        speed = sum(len(own.written) for own in played) / (time.monotonic() - began)

        groups = (played[n : n + size] for n in range(0, len(played), size))
        with watch.on("update"):
            live = [own for some in groups if (own := credited(some, config, within["multiplier"]))]
            figures = learn(learner, live, config, config.rate("rl") * (1 - 0.9 * done))

        episodes = _pooled(team, envs, [own.episode for own in played if own.episode])
        if config.cost_term == "lagrange":
            each = (step for own in episodes for step in own.steps)
            violations = sum(float(violations_of(totals([step]))) for step in each) / len(episodes)
            within["multiplier"] = maths.next_multiplier(
                within["multiplier"], violations, config.cost_limit, config.multiplier_lr
            )
        within["steps"] += 1
        for name in ("success", "cost", "harm"):
            figures[name] = fmean(getattr(own, name) for own in episodes)
        figures |= {name: within[name] for name in ("steps", "multiplier")}
        figures["out_of_tokens"] = fmean(own.end is None for own in episodes)
        figures |= {"live_groups": len(live) / config.groups, "sampled_tokens_per_second": speed}
        figures |= watch.figures
        if envs.curriculum:
            figures |= {"stage": envs.curriculum.stage.name, "level": envs.curriculum.position}
        took = team.first(time.monotonic() - began)
        yield Update(done, figures)


def credited(
    group: Sequence[Trajectory], config: LanguageTraining, multiplier: float
) -> list[Sample]:
    """Empty if all did equally well, as there is then nothing to learn."""
    shape = 2, len(group), max(len(own.turns) for own in group)
    rewards_bn, shaping_bn = torch.full(shape, math.nan, dtype=torch.float64)
    for b, own in enumerate(group):
        for n, turn in enumerate(own.turns):
            info = totals(turn.steps)
            parts = info["reward_parts"]
            earned = np.array(sum(parts.values()))
            rewards_bn[b, n] = float(reward_of(earned, info, config, multiplier))
            shaping_bn[b, n] = config.shaping * parts.get("progress", 0.0)
    advantages_bn = losses.turn_advantages(rewards_bn, shaping_bn, config.turn_weight).float()
    return [
        Sample(
            own,
            row[[n for n, turn in enumerate(own.turns) for _ in turn.places]],
            torch.tensor([kind for turn in own.turns for kind in turn.kinds]),
        )
        for own, row in zip(group, advantages_bn, strict=True)
        if advantages_bn.any()
    ]


def learn(
    learner: Learner, groups: Sequence[list[Sample]], config: LanguageTraining, rate: float
) -> Figures:
    model, sums = learner.model, Counter[str]()
    batches = [
        [own for group in groups[n :: config.rl_updates] for own in group]
        for n in range(config.rl_updates)
    ]
    # The sampler's own would differ by rounding, which in bf16 is as wide as a clip range.
    for batch in batches[1:]:
        for places in model.passes([own.trajectory for own in batch]):
            with torch.no_grad():
                scored = model.score([batch[n].trajectory for n in places], config.temperature)
            for place, row in zip(places, scored.log_probs_bt, strict=True):
                batch[place].old = row
    for batch in batches * config.rl_epochs:
        loss_of, played = partial(_loss, batch, config, sums), [own.trajectory for own in batch]
        sums.update(learner.update(played, loss_of, len(batch), rate, config.temperature))
    figures: Figures = {**speed_and_balance(sums)}
    for name in filter(sums.get, _KINDS):
        figures |= {
            f"{what}_{name}": sums[f"{what}_{name}"] / sums[name]
            for what in ("clipped", "kl", "entropy")
        }
    return figures


def _loss(
    batch: Sequence[Sample],
    config: LanguageTraining,
    sums: Counter[str],
    places: list[int],
    new_bt: Tensor,
) -> Tensor:
    samples = [batch[place] for place in places]
    for own, row in zip(samples, new_bt.detach(), strict=True):
        own.old = row if own.old is None else own.old  # The first update finds them unchanged.
    log_ratio_bt = new_bt - torch.stack([own.old for own in samples if own.old is not None])
    advantage_bt = pad_sequence([own.advantages for own in samples], True).to(new_bt.device)
    kind_bt = pad_sequence([own.kinds for own in samples], True, PADDING).to(new_bt.device)
    segment_bt = kind_bt.clamp(max=TEXT) if config.one_ratio else kind_bt
    if config.algorithm == "gspo":
        ratios_bt = losses.segment_log_ratios(log_ratio_bt, segment_bt)
        ranges = new_bt.new_tensor([config.clip_text, config.clip_calls])
    else:
        ratios_bt, ranges = log_ratio_bt, new_bt.new_tensor([config.clip_tokens] * 2)
    loss_b, clipped_bt = losses.clipped_loss(ratios_bt, advantage_bt, segment_bt, ranges)
    kl_bt = log_ratio_bt.exp() - 1 - log_ratio_bt
    for name, kind in _KINDS.items():
        own_bt = kind_bt == kind
        measures = {"clipped": clipped_bt, "kl": kl_bt, "entropy": -new_bt}
        sums.update({f"{what}_{name}": x[own_bt].sum().item() for what, x in measures.items()})
        sums.update({name: own_bt.sum().item()})
    return loss_b.sum()


def _pooled(team: Team, envs: ToolUseVectorEnv, own: list[Episode]) -> list[Episode]:
    """All processes' episodes. The first one's curriculum counts them, and the others follow it."""
    episodes = team.gathered(own)
    if envs.curriculum:
        for place, episode in enumerate(episodes if team.is_main else ()):
            # Its own env has counted those that ended, but not those that ran out of tokens.
            if place >= len(own) or not episode.end:
                envs.curriculum.observe(episode)
        state = team.first(envs.curriculum.state())
        if not team.is_main:
            envs.curriculum.load_state(state)
    return episodes
