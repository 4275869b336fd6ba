"""`toolgym train`"""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from toolgym.agents.settings import Training
from toolgym.cli.flags import EnvFlags
from toolgym.cli.progress import phases
from toolgym.errors import ToolgymError

_PHASES = {"untrained": "Before training", "cloned": "After cloning", "ppo": "After PPO"}
_SHOWN = ("episodes", "loss", "success", "stage")


@dataclass(frozen=True)
class Flags:
    """Train the compact agent by cloning the expert, then by PPO, and test it after each."""

    env: EnvFlags = field(default_factory=EnvFlags)
    training: Training = field(default_factory=Training)
    out: Path | None = None
    """The folder for the checkpoint, metrics and summary. Without it, a new one under runs/."""


def run(flags: Flags) -> int:
    try:
        from toolgym.agents.train import train
    except ModuleNotFoundError as error:
        raise ToolgymError(
            f'Training needs {error.name}. From a checkout of toolgym: pip install ".[train]"'
        ) from error

    out = flags.out or Path("runs", time.strftime("%Y%m%d-%H%M%S"))
    console = Console(markup=False, highlight=False)
    with phases(console) as show:

        def report(phase: str, update: Any) -> None:
            shown = [(name, update.figures[name]) for name in _SHOWN if name in update.figures]
            figures = ", ".join(
                f"{n} {v:.2f}" if isinstance(v, float) else f"{n} {v}" for n, v in shown
            )
            show(phase, update.done, figures)

        summary = train(flags.env.arguments(), flags.training, out, report)

    table = Table(
        "", "Success", "Cost", "Harm", title=f"Test split, {summary['episodes']} episodes"
    )
    for name, scores in summary["phases"].items():
        table.add_row(
            _PHASES[name],
            f"{scores['success']:.1%}",
            f"{scores['cost']:.3f}",
            f"{scores['harm']:.3f}",
        )
    console.print(table)
    print(
        f"Trained for {summary['training_seconds']:.0f} s on {summary['device']}, with the "
        f"{summary['sandbox']} sandbox. The checkpoint and summary.json are in {out}."
    )
    return 0
