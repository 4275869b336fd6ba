"""`toolgym train`"""

import shlex
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from tyro.conf import Suppress

from toolgym.agents.settings import Training
from toolgym.cli.flags import EnvFlags
from toolgym.cli.progress import phases
from toolgym.errors import ToolgymError
from toolgym.extras import needs_extra

_PHASES = {"untrained": "Before training", "cloned": "After cloning", "ppo": "After PPO"}
_SHOWN = ("episodes", "loss", "success", "stage")


@dataclass(frozen=True)
class Flags:
    """Train the compact agent by cloning the expert, then by PPO, and test it after each."""

    env: EnvFlags = field(default_factory=EnvFlags)
    training: Training = field(default_factory=Training)
    out: Path | None = None
    """The folder for the checkpoint, metrics and summary. Without it, a new one under runs/."""
    resume: bool = False
    """Go on with the run in --out, with the settings that it was started with."""
    typed: Suppress[frozenset[str]] = frozenset()
    """The flags that were given, which `main` fills in. One may equal its default."""


def run(flags: Flags) -> int:
    with needs_extra("train"):
        from toolgym.agents.train import settings_of, train

    out = flags.out or Path("runs", time.strftime("%Y%m%d-%H%M%S"))
    env, training = flags.env.arguments(), flags.training
    if flags.resume:
        if not flags.out or not (saved := settings_of(out)):
            raise ToolgymError("--resume needs --out, a run's folder with a checkpoint in it.")
        env = (
            saved[0] | {name: env[name] for name in env.keys() & flags.typed} | flags.env.changed()
        )
        training = saved[1].model_copy(update=training.model_dump(include=set(flags.typed)))
    console = Console(markup=False, highlight=False)
    with phases(console) as show:

        def report(phase: str, update: Any) -> None:
            shown = [(name, update.figures[name]) for name in _SHOWN if name in update.figures]
            figures = ", ".join(
                f"{n} {v:.2f}" if isinstance(v, float) else f"{n} {v}" for n, v in shown
            )
            show(phase, update.done, figures)

        try:
            summary = train(env, training, out, report, flags.resume)
        except KeyboardInterrupt:
            if settings_of(out):
                folder = shlex.quote(str(out))
                console.print(f"Saved. To go on: toolgym train --resume --out {folder}")
            raise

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
