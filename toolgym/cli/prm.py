"""`toolgym prm collect`, `toolgym prm train` and `toolgym prm eval`"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import tyro
from rich.console import Console

from toolgym._io.extras import needs_extra
from toolgym._io.filesystem import claimed
from toolgym._io.paths import expanded
from toolgym.cli.flags import EnvFlags, at_least
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.env.records.files import Recorder
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.feedback.holdout import is_held_out
from toolgym.feedback.labels import Labelled, read_labels
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.noisy_expert import collect
from toolgym.safety.classifier.scores import auroc
from toolgym.tools import control
from toolgym.types import Split

if TYPE_CHECKING:
    from toolgym.feedback.learnt.process import ProcessModel

_HELD_OUT = 0.1


@dataclass(frozen=True)
class Collect:
    """Play an expert that makes mistakes, and label its steps by search. Run it again to resume."""

    out: Path
    """The file for the labelled episodes."""
    env: EnvFlags = field(default_factory=EnvFlags)
    episodes: int = 1000
    """How many to play."""
    seed: int = 0
    """The first episode's seed."""
    slip: float = 0.33
    """The chance of a mistake at each step."""
    split: Split = "train"
    """The split to draw tasks from."""


@dataclass(frozen=True)
class Train:
    """Train a process reward model on labelled steps. A tenth of the tasks are kept to test it."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Files from `toolgym label` or `toolgym prm collect`."""
    out: Path
    """The model's file."""
    training: ScorerTraining = field(default_factory=ScorerTraining)
    force: bool = False
    """Write over --out."""


@dataclass(frozen=True)
class Eval:
    """Say how well a process reward model tells good steps from bad."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Files of labelled episodes."""
    model: Path
    """A file from `toolgym prm train`."""


Flags: Any = (
    Annotated[Collect, tyro.conf.subcommand("collect")]
    | Annotated[Train, tyro.conf.subcommand("train")]
    | Annotated[Eval, tyro.conf.subcommand("eval")]
)


def run(flags: Collect | Train | Eval) -> int:
    if isinstance(flags, Collect):
        return _collect(flags)
    if isinstance(flags, Train):
        with new_file(flags.out, flags.force, flags.files) as out:
            return _train(flags, out)
    labelled = _read(flags.files)
    with needs_extra("train"):
        from toolgym.feedback.learnt.process import ProcessModel
    _show(ProcessModel.load(flags.model), labelled, "these episodes")
    return 0


def _read(files: Sequence[Path]) -> list[Labelled]:
    if not (labelled := [row for file in files for row in read_labels(file)]):
        raise ToolgymError("Name a file of labelled episodes. `toolgym prm collect` makes one.")
    return labelled


def _train(flags: Train, out: Path) -> int:
    labelled = _read(flags.files)
    with needs_extra("train"):
        from toolgym.feedback.learnt.process import ProcessModel
    train = [row for row in labelled if not is_held_out(row.episode.task, _HELD_OUT)] or labelled
    with phases(Console()) as show:
        model = ProcessModel.train(
            train, flags.training, lambda done, loss: show("Training", done, f"loss {loss:.2f}")
        )
    model.scorer.save(out, overwrite=flags.force)
    if len(train) < len(labelled):
        test = [row for row in labelled if is_held_out(row.episode.task, _HELD_OUT)]
        _show(model, test, "the held-out tasks")
    print(f"The model is in {flags.out}.")
    return 0


def _collect(flags: Collect) -> int:
    at_least(flags, episodes=1, seed=0)
    if not 0 <= flags.slip <= 1:
        raise ToolgymError("Give --slip from 0 to 1.")
    flags.env.refuse(
        ("record", "progress", "reviews", "customer_model"),
        "Search replays each episode many times.",
    )
    arguments = flags.env.arguments()
    with (
        claimed(expanded(flags.out)),
        closing(ToolUseEnv(**arguments, split=flags.split)) as env,
        phases(Console()) as show,
    ):
        out = Recorder(flags.out)
        env.reset(seed=0)
        env_settings = env.episode.env
        played = (episode for episode, _ in read_labels(out.path) if episode.env == env_settings)
        done = {episode.spec.seed for episode in played if episode.spec.split == flags.split}
        seeds = [n for n in range(flags.seed, flags.seed + flags.episodes) if n not in done]
        for number, (episode, labels) in enumerate(collect(env, seeds, flags.slip), 1):
            out.write(episode, labels=labels)
            show("Collecting", number / len(seeds))
    good = [step.is_good for _, labels in read_labels(out.path) for step in labels.steps]
    print(f"{flags.out} has {good.count(True)} good steps and {good.count(False)} bad.")
    return 0


def _show(model: "ProcessModel", labelled: Sequence[Labelled], name: str) -> None:
    steps = model.beside_labels(labelled)
    calls = [scored for scored in steps if scored.step.tool not in control.NAMES]
    for title, subset in (("all steps", steps), ("calls of the API", calls)):
        good = [scored.is_good for scored in subset]
        figure = (
            f"{auroc([scored.score for scored in subset], good):.3f}"
            if len(set(good)) > 1
            else "none"
        )
        print(f"AUROC on {name}, {title}: {figure} ({sum(good)} good, {good.count(False)} bad)")
