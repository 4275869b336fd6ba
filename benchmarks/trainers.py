"""Where each trainer's time goes: the env, the policy that plays in it, and the update.

python -m benchmarks.trainers [--agents compact lm]

Each imitates briefly first, so that RL meets episodes like those of a real run. The compact agent
takes two minutes on two cores, and the language model five. `--model` skips its SFT.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import torch
import tyro

from toolgym.agents import timing
from toolgym.agents.compact.train import train
from toolgym.agents.lm import train as language
from toolgym.agents.lm.settings import CPU_ENV, LanguageTraining
from toolgym.agents.settings import Training

Agent = Literal["compact", "lm"]
SPEC = Path(__file__).parents[1] / "examples" / "specs" / "library.yaml"
COMPACT_ENV = {"tools": [SPEC], "curriculum": "api"}
# Counts end each phase, and never the clock, so that every run does the same work.
BRIEF: dict[str, Any] = {"minutes": 600, "tests": "last", "test_episodes": 1}
COMPACT: dict[str, Any] = {
    "demos": 512,
    "clone_epochs": 1,
    "clone_updates": 200,
    "ppo_steps": 12_000,
}
DEMOS = 96
HEADER = "| Trainer | Env | Policy | Update | Seconds of RL | Speed | Seconds of imitation |"


def row(name: str, summary: dict[str, Any], count: float, unit: str) -> None:
    seconds = [summary[figure] for figure in timing.METRIC_NAMES.values()]
    shares = " | ".join(f"{part / sum(seconds):.1%}" for part in seconds)
    speed = f"{count / sum(seconds):,.1f} {unit} a second"
    imitation = summary["training_seconds"] - sum(seconds)
    print(f"| {name} | {shares} | {sum(seconds):.1f} | {speed} | {max(imitation, 0):.1f} |")


def main(
    agents: tuple[Agent, ...] = ("compact",),
    rounds: int = 3,
    model: str | None = None,
    sandbox: Literal["auto", "docker", "local"] = "auto",
    threads: int | None = None,
    seed: int = 0,
) -> None:
    """Prints a row for each agent.

    Args:
        rounds: The language model's rounds of RL.
        model: A model that can call tools already, such as a run's export. It gets no SFT.
        threads: Torch's. Without it, one a core.
    """
    if threads:
        torch.set_num_threads(threads)
    print(HEADER)
    print("|---" * 7 + "|")
    with TemporaryDirectory() as folder:
        if "compact" in agents:
            config = Training(**BRIEF | COMPACT, seed=seed)
            summary = train(COMPACT_ENV | {"sandbox": sandbox}, config, Path(folder, "compact"))
            row(f"PPO on {summary['device']}", summary, summary["ppo_steps"], "steps")
        if "lm" in agents:
            start = {"model": model, "demos": 0} if model else {"demos": DEMOS}
            lm_config = LanguageTraining.preset("cpu", seed=seed).model_copy(
                update=BRIEF | start | {"rl_steps": rounds}
            )
            summary = language.train(CPU_ENV | {"sandbox": sandbox}, lm_config, Path(folder, "lm"))
            episodes = summary["rl_steps"] * lm_config.groups * lm_config.group_size
            row(f"GSPO on {summary['device']}", summary, episodes, "episodes")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)
