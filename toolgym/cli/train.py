"""`toolgym train`"""

import os
import shlex
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from rich.console import Console
from rich.table import Table
from tyro.conf import Suppress

from toolgym._io.extras import needs_extra
from toolgym._io.paths import expanded
from toolgym.agents.kinds import is_language_run
from toolgym.agents.lm.settings import CPU_ENV, FUNCTIONS_ENV, LanguageTraining
from toolgym.agents.settings import Training
from toolgym.cli.flags import EnvFlags, system_prompt
from toolgym.cli.progress import phases
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import CHECKPOINT

_PHASES = {"untrained": "Before training", "cloned": "After cloning", "ppo": "After PPO"}
_PHASES |= {"sft": "After SFT", "rl": "After RL"}
_CPU_REPLY_TOKENS = 256
_SHOWN = ("episodes", "loss", "success", "stage")


@dataclass(frozen=True)
class _CommonFlags:
    agent: Literal["compact", "lm"] = "compact"
    """The compact agent, or a language model. `--agent lm --help` lists that one's flags."""
    env: EnvFlags = field(default_factory=EnvFlags)
    out: Path | None = None
    """The folder for the checkpoint, metrics and summary. Without it, a new one under runs/."""
    resume: bool = False
    """Go on with the run in --out, with the settings that it was started with."""
    typed: Suppress[frozenset[str]] = frozenset()
    """The names of the flags on the command line, even if set to a default. `main` fills it in."""


@dataclass(frozen=True)
class Flags(_CommonFlags):
    """Train the compact agent by cloning the expert, then by PPO, and test it after each."""

    training: Training = field(default_factory=Training)


@dataclass(frozen=True)
class LanguageFlags(_CommonFlags):
    """Train a language model by SFT, then by GSPO, test it after each, and export it.

    If the system prompt lists the tools, --listing gives their schemas, outlines with a line for
    each argument, or signatures with only the arguments' names.
    """

    preset: Literal["auto", "gpu", "cpu", "functions"] = "auto"
    """The defaults shown are `gpu`'s. `cpu` is a small model on sums, and `functions` teaches
    it to call any function. auto: gpu with CUDA."""
    training: LanguageTraining = field(default_factory=LanguageTraining)


def flags_for(words: Sequence[str]) -> type[_CommonFlags]:
    """Returns the chosen agent's flags. For a resumed run, the checkpoint names the agent."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    for name in ("--agent", "--out"):
        parser.add_argument(name, nargs="?")
    parsed = parser.parse_known_args(words)[0]
    if "--resume" in words and parsed.out and not parsed.agent:
        return LanguageFlags if is_language_run(Path(parsed.out)) else Flags
    return LanguageFlags if parsed.agent == "lm" else Flags


def _settings(flags: Flags | LanguageFlags, out: Path) -> tuple[dict[str, Any], Any]:
    """Flags on the command line override a resumed run's settings, or the preset's."""
    from toolgym.agents.run import saved_settings

    env, typed = flags.env.arguments(), flags.training.model_dump(include=set(flags.typed))
    env_overrides = {name: env[name] for name in env.keys() & flags.typed} | flags.env.changed()
    if flags.resume:
        if not flags.out or not (saved := saved_settings(out)):
            raise ToolgymError("--resume needs --out, a run's folder with a checkpoint in it.")
        if is_language_run(out) != isinstance(flags, LanguageFlags):
            raise ToolgymError(f"{out} holds the other agent's run. Leave out --agent.")
        if "preset" in flags.typed:
            raise ToolgymError("A resumed run has its settings already. Leave out --preset.")
        return saved[0] | env_overrides, type(flags.training).from_saved(saved[1], **typed)
    if isinstance(flags, Flags) or _preset(flags) == "gpu":
        return env, flags.training
    names_tasks = flags.env.tools or flags.env.tasks
    if flags.preset == "functions":
        preset_env = {} if names_tasks else FUNCTIONS_ENV
        return env | preset_env | env_overrides, LanguageTraining.preset("functions", **typed)
    preset_env = {} if names_tasks or flags.env.curriculum else CPU_ENV
    longer = {} if preset_env else {"max_tokens": _CPU_REPLY_TOKENS}
    return env | preset_env | env_overrides, LanguageTraining.preset("cpu", **longer | typed)


def _preset(flags: LanguageFlags) -> str:
    from toolgym.learning.devices import Device

    if flags.preset != "auto":
        return flags.preset
    return "gpu" if Device.fastest(flags.training.device).torch_device.type == "cuda" else "cpu"


def run(flags: Flags | LanguageFlags) -> int:
    is_language = isinstance(flags, LanguageFlags)
    with needs_extra("lm" if is_language else "train"):
        train = import_module(f"toolgym.agents.{'lm' if is_language else 'compact'}.train").train
    out = flags.out or Path("runs", time.strftime("%Y%m%d-%H%M%S"))
    if isinstance(flags, LanguageFlags) and flags.training.system:
        text = {"system": system_prompt(flags.training.system)}
        flags = replace(flags, training=flags.training.model_copy(update=text))
    env, training = _settings(flags, out)
    is_main = os.environ.get("RANK", "0") == "0"
    console = Console(markup=False, highlight=False, quiet=not is_main)
    with phases(console) as show:

        def report(phase: str, update: Any) -> None:
            shown = [(name, update.metrics[name]) for name in _SHOWN if name in update.metrics]
            figures = ", ".join(
                f"{n} {v:.2f}" if isinstance(v, float) else f"{n} {v}" for n, v in shown
            )
            show(phase, update.done, figures)

        try:
            summary = train(env, training, out, report, flags.resume)
        except KeyboardInterrupt:
            if (expanded(out) / CHECKPOINT).exists():
                folder = shlex.quote(str(out))
                console.print(
                    f"To go on from the checkpoint: toolgym train --resume --out {folder}"
                )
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
    merged = f" The merged model is in {out / 'model'}." if is_language else ""
    console.print(
        f"Trained for {summary['training_seconds']:.0f} s on {summary['device']}, with the "
        f"{summary['sandbox']} sandbox. The checkpoint and summary.json are in {out}.{merged}",
        soft_wrap=True,
    )
    return 0
