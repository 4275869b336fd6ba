"""The main job: test, clone, test, PPO, test, and leave a checkpoint and a summary."""

import json
import logging
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from toolgym.agents.compact import checkpoint, learning
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.learning import Demonstration, Update
from toolgym.agents.settings import Training
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate.scores import Scores, play
from toolgym.types import Json

SUMMARY_VERSION = 1
_DEMO_SHARE = 0.3  # Of cloning's time, at most.
_MOST_LOST_AT_FIRST = 500
logger = logging.getLogger("toolgym")
Report = Callable[[str, Update], None]


def train(
    env: Mapping[str, Any], config: Training, out: Path, report: Report = lambda *_: None
) -> dict[str, Json]:
    """Trains on the env that `env`'s arguments make, and returns what `summary.json` holds.

    Demonstrations and tests cover every difficulty. The curriculum, if any, steers PPO.
    """
    if (out / checkpoint.FILE).exists():
        raise ToolgymError(f"{out} already holds a run. Choose another folder, or remove that one.")
    device = _device(config.device)
    torch.manual_seed(config.seed)

    def make(**changes: Any) -> closing[ToolUseVectorEnv]:
        arguments = {**env, "code_tasks": False, "gamma": config.gamma, **changes}
        return closing(ToolUseVectorEnv(config.num_envs, **arguments))

    with (
        make() as practice,
        make(curriculum=None, record=None) as shown,
        make(curriculum=None, record=None, split="test") as exam,
    ):
        if practice.packs_left_out:
            logger.warning(
                "toolgym: leaving out the tasks of %s that need code written, which the compact "
                "agent cannot do.",
                ", ".join(practice.packs_left_out),
            )
        network, tokenizer = checkpoint.pretrained(config.encoder)
        agent = CompactAgent(network.to(device), tokenizer, practice.tools)
        try:
            out.mkdir(parents=True, exist_ok=True)
            log = (out / "metrics.jsonl").open("w", buffering=1)
        except OSError as error:
            raise ToolgymError(f"{out}: cannot write there: {error.strerror}.") from error
        tests: dict[str, Scores] = {}
        spent = 0.0

        def test(name: str) -> None:
            report(f"Testing ({name})", Update(0.0, {}))
            tests[name] = Scores.of(play(exam, agent.twin(), config.test_episodes))
            report(f"Testing ({name})", Update(1.0, {"success": tests[name].success}))

        def run(phase: str, updates: Iterator[Update]) -> None:
            nonlocal spent
            began, last = time.monotonic(), Update(1.0, {})
            try:
                for last in updates:
                    line = {"phase": phase, "seconds": round(spent + time.monotonic() - began, 2)}
                    log.write(json.dumps(line | last.figures) + "\n")
                    report(phase, last)
            finally:
                spent += time.monotonic() - began
            report(phase, Update(1.0, last.figures))

        budget = config.minutes * 60
        demos: list[Demonstration] = []
        learning_began = False
        with log:
            test("untrained")
            try:
                if config.demos:
                    cloning = budget * (config.clone_share if config.ppo_steps else 1)
                    run("Demonstrating", _collect(agent.twin(), shown, config, demos, cloning))
                    _warn_if_unlearnable(demos)
                    learning_began = True
                    run("Cloning", learning.clone(agent, demos, config, max(cloning - spent, 1e-3)))
                    checkpoint.save(network, tokenizer, out)
                    test("cloned")
                if config.ppo_steps:
                    learning_began = True
                    run("PPO", learning.ppo(agent, practice, config, budget - spent))
                    test("ppo")
            finally:
                if learning_began:  # Ctrl-C included: what was learnt is kept.
                    checkpoint.save(network, tokenizer, out)

        steps = [decision for demo in demos for decision, _ in demo]
        summary = {
            "version": SUMMARY_VERSION,
            **asdict([*tests.values()][-1]),
            "phases": {name: asdict(scores) for name, scores in tests.items()},
            "training_seconds": round(spent, 1),
            "demonstrations": len(demos),
            "expressible": sum(d.chosen is not None for d in steps) / len(steps) if steps else None,
            "stage": practice.curriculum.stage.name if practice.curriculum else None,
            "sandbox": practice.backend,
            "device": str(device),
            "env": dict(env),
            "training": config.model_dump(),
        }
    (out / "summary.json").write_text(json.dumps(summary, indent=2, default=str) + "\n")
    return summary


def _collect(
    agent: CompactAgent,
    envs: ToolUseVectorEnv,
    config: Training,
    demos: list[Demonstration],
    seconds: float,
) -> Iterator[Update]:
    deadline = time.monotonic() + seconds * _DEMO_SHARE
    for played, demo in enumerate(learning.demonstrate(agent, envs, config), 1):
        if demo:
            demos.append(demo)
        elif not demos and played < _MOST_LOST_AT_FIRST:
            continue
        elif not demos:
            raise ToolgymError(
                f"The expert won none of {played} episodes, so there is nothing to clone. Give "
                "the tasks reference `calls`, mix in generated ones, or use --demos 0."
            )
        enough = len(demos) == config.demos or time.monotonic() > deadline
        if enough or played % 200 == 0:
            yield Update(len(demos) / config.demos, {"episodes": len(demos)})
        if enough:
            return


def _warn_if_unlearnable(demos: list[Demonstration]) -> None:
    beyond = sum(any(decision.chosen is None for decision, _ in demo) for demo in demos)
    if beyond * 2 > len(demos):
        warnings.warn(
            f"In {beyond} of {len(demos)} demonstrations the expert uses a value that is in "
            "neither the task nor a reply. The compact agent only copies values, so it cannot "
            "learn those tasks. Give them reference `calls` that find the answer.",
            ToolgymWarning,
            stacklevel=2,
        )


def _device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.zeros(1, device=name).device
    except (AssertionError, RuntimeError) as error:
        reason = str(error).partition("\n")[0]
        raise ToolgymError(f"The device {name!r} cannot be used: {reason}") from error
