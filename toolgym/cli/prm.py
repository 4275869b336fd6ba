"""`toolgym prm collect`, `toolgym prm train` and `toolgym prm eval`"""

import zlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import tyro
from rich.console import Console

from toolgym.cli.flags import EnvFlags
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.env import control
from toolgym.env.records import Recorder
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError
from toolgym.extras import needs_extra
from toolgym.feedback.careless import collect
from toolgym.feedback.labels import Labelled, read_labels
from toolgym.feedback.learnt.settings import Fitting
from toolgym.safety.classifier.scores import auroc
from toolgym.types import Split

_HELD_OUT = 10


@dataclass(frozen=True)
class Collect:
    """Play an expert that slips, and label its steps by search. Run it again to go on."""

    out: Path
    """The file for the labelled episodes."""
    env: EnvFlags = field(default_factory=EnvFlags)
    episodes: int = 1000
    """How many to play."""
    slip: float = 0.33
    """The chance of a mistake at each step."""
    split: Split = "train"
    """Whose tasks to play."""


@dataclass(frozen=True)
class Train:
    """Train a process reward model on labelled steps. A tenth of the tasks are kept to test it."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Files from `toolgym label` or `toolgym prm collect`."""
    out: Path
    """The model's file."""
    fitting: Fitting = field(default_factory=Fitting)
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
    out = new_file(flags.out, flags.force, flags.files) if isinstance(flags, Train) else None
    if not (labelled := [own for file in flags.files for own in read_labels(file)]):
        raise ToolgymError("Name a file of labelled episodes. `toolgym prm collect` makes one.")
    with needs_extra("train"):
        from toolgym.feedback.learnt.process import ProcessModel
    if isinstance(flags, Eval):
        _show(ProcessModel.load(flags.model), labelled, "these episodes")
        return 0
    kept = [own for own in labelled if not _is_held_out(own)] or labelled
    with phases(Console()) as show:
        model = ProcessModel.train(
            kept, flags.fitting, lambda done, loss: show("Training", done, f"loss {loss:.2f}")
        )
    model.scorer.save(out or flags.out)
    if len(kept) < len(labelled):
        _show(model, list(filter(_is_held_out, labelled)), "the held-out tasks")
    print(f"The model is in {flags.out}.")
    return 0


def _collect(flags: Collect) -> int:
    arguments = flags.env.arguments()
    if flags.episodes < 1 or not 0 <= flags.slip <= 1:
        raise ToolgymError("Give --episodes from 1, and --slip from 0 to 1.")
    if taken := [
        name for name in ("record", "progress", "reviews", "customer") if arguments.get(name)
    ]:
        raise ToolgymError(f"Search replays each episode many times. Leave out --{taken[0]}.")
    with closing(ToolUseEnv(**arguments, split=flags.split)) as env, phases(Console()) as show:
        out, own = Recorder(flags.out), (env.reset(seed=0), env.episode.env)[1]
        played = (episode for episode, _ in read_labels(out.path) if episode.env == own)
        done = {episode.spec.seed for episode in played if episode.spec.split == flags.split}
        seeds = [seed for seed in range(flags.episodes) if seed not in done]
        for number, (episode, labels) in enumerate(collect(env, seeds, flags.slip), 1):
            out.write(episode, labels=labels)
            show("Collecting", number / len(seeds))
    credits = [step.credit for _, labels in read_labels(out.path) for step in labels.steps]
    good = sum(own is not None and own >= 0.5 for own in credits)
    print(f"{flags.out} has {good} good steps and {len(credits) - credits.count(None) - good} bad.")
    return 0


def _is_held_out(own: Labelled) -> bool:
    return zlib.crc32(own.episode.task.encode(errors="replace")) % _HELD_OUT == 0


def _show(model: Any, labelled: Sequence[Labelled], name: str) -> None:
    scores = model.score([(e, [step.description for step in own.steps]) for e, own in labelled])
    rows = [
        (score, label.credit >= 0.5, step.tool in control.NAMES)
        for (episode, labels), own in zip(labelled, scores, strict=True)
        for step, label, score in zip(episode.steps, labels.steps, own, strict=True)
        if label.credit is not None
    ]
    for title, own in (("all steps", rows), ("calls of the API", [r for r in rows if not r[2]])):
        good = [row[1] for row in own]
        figure = f"{auroc([row[0] for row in own], good):.3f}" if len(set(good)) > 1 else "none"
        print(f"AUROC on {name}, {title}: {figure} ({sum(good)} good, {good.count(False)} bad)")
