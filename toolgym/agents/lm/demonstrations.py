"""The demonstrations of a run as tokens: the expert's, or those of a file."""

import warnings
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from itertools import count, islice
from random import Random
from typing import Any

from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.progress import Update
from toolgym.agents.run import NO_CURRICULUM, Report
from toolgym.agents.settings import SEED_STRIDE
from toolgym.datasets import demos
from toolgym.datasets.demo_files import Demo, read_demos
from toolgym.datasets.renaming import renamed
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError, ToolgymWarning


def demonstrations(
    agent: LanguageAgent, env: Mapping[str, Any], report: Report
) -> list[list[Trajectory]]:
    """In bundles that have the same tools, so that a batch can share their prompt."""
    config, model, encoded, total = agent.config, agent.model, [], 0
    rng, limit = Random(config.seed), None if config.data and config.demos else config.demos
    with closing(_read_or_play(config, env)) as source:
        for bundle in bundled(islice(source, limit), config.sft_bundle):
            bundle = renamed(bundle, rng) if rng.random() < config.rename_share else bundle
            each = (Trajectory.of(demo, model.template, agent.max_prompt_tokens) for demo in bundle)
            encoded.append([t for t in each if _last_position(t) < model.max_context])
            total += len(bundle)
            report("Demonstrating", Update(min(total / config.demos, 1), {"episodes": total}))
    _check_lengths([t for bundle in encoded for t in bundle], total, config, model.max_context)
    return list(filter(None, encoded))


def bundled(source: Iterable[Demo], size: int) -> Generator[list[Demo], None, None]:
    waiting: dict[str, list[Demo]] = {}
    for demo in source:
        waiting.setdefault(key := str(demo.get("tools")), []).append(demo)
        if len(waiting[key]) == size:
            yield waiting.pop(key)
    yield from waiting.values()


def _read_or_play(config: LanguageTraining, env: Mapping[str, Any]) -> Generator[Demo, None, None]:
    if config.data:
        yield from (demo for demo, _ in read_demos(config.data))
        return
    with closing(ToolUseEnv(**{**env, **NO_CURRICULUM, "rewards": None})) as played:
        seeds = count(config.seed * SEED_STRIDE)
        yield from demos.by_expert(played, seeds, config.fault_rate, config.narrate, config.system)


def _last_position(trajectory: Trajectory) -> int:
    return max((segment.positions[-1] for segment in trajectory.segments), default=0)


def _check_lengths(
    fitting: list[Trajectory], total: int, config: LanguageTraining, max_context: int
) -> None:
    too_long = f"are longer than {max_context} tokens. See --episode-tokens and --prompt-tokens."
    if config.demos and not fitting:
        raise ToolgymError(
            f"All demonstrations {too_long}" if total else f"{config.data}: is empty."
        )
    if left_out := total - len(fitting):
        warnings.warn(f"Left out {left_out} demonstrations that {too_long}", ToolgymWarning, 2)
    longest = max(
        (len(turn.positions) for trajectory in fitting for turn in trajectory.turns), default=0
    )
    if longest > config.max_tokens:
        warnings.warn(
            f"The demonstrations have replies of up to {longest} tokens, but tests and RL cut "
            f"them off at {config.max_tokens}. Raise --max-tokens.",
            ToolgymWarning,
            stacklevel=2,
        )
