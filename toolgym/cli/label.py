"""`toolgym label`"""

import json
import warnings
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

import tyro
from rich.console import Console

from toolgym.cli.progress import phases
from toolgym.documents import write_atomically
from toolgym.env.records import Recorder, as_line, read_episodes
from toolgym.env.replay import RecordedEnvs
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.extras import needs_extra
from toolgym.feedback import search
from toolgym.feedback.labels import Labels, by_outcome, read_labels
from toolgym.feedback.pairs import preference_pairs
from toolgym.types import Episode


@dataclass(frozen=True)
class Flags:
    """Give each step of recorded episodes a value. Run it again to go on after a stop."""

    file: tyro.conf.Positional[Path]
    """A record of episodes."""
    out: Path
    """The file for the episodes with their labels."""
    source: Literal["search", "outcome"] = "search"
    """Tree search from each state, or the outcome copied to each step."""
    proposer: str = "expert"
    """The policy that search tries: expert, random, or the folder of a training run."""
    simulations: int = 16
    """Rollouts from each state."""
    pairs: Path | None = None
    """Also write preference pairs to this file."""
    margin: float = 0.5
    """The least difference in value within a pair."""
    seed: int = 0
    """Seeds the proposer."""
    sandbox: Literal["auto", "docker", "local"] = "auto"
    """Where calls run."""
    image: str | None = None
    """The container's image."""


def run(flags: Flags) -> int:
    files = [path.expanduser().resolve() for path in (flags.file, flags.out, flags.pairs) if path]
    if len(set(files)) < len(files):
        raise ToolgymError("The record, --out and --pairs must be different files.")
    if not 0 < flags.margin <= 1 or flags.simulations < 1 or flags.seed < 0:
        raise ToolgymError("Give --margin in (0, 1], --simulations from 1 and --seed from 0.")
    total, done = sum(1 for _ in read_episodes(flags.file)), _done(flags)
    if not total:
        raise ToolgymError(f"{flags.file}: holds no episodes.")
    out, console = Recorder(flags.out), Console(markup=False, highlight=False)
    with RecordedEnvs(sandbox=flags.sandbox, image=flags.image) as envs, phases(console) as report:
        for number, episode in enumerate(read_episodes(flags.file), 1):
            if done[key := hash(as_line(episode))]:
                done[key] -= 1
                continue
            try:
                out.write(episode, labels=_labels(envs.of(episode), episode, flags))
            except search.Diverges as error:
                message = f"Episode {number} is left out, as {error}. See `toolgym replay`."
                warnings.warn(message, ToolgymWarning, stacklevel=1)
            report("Labelling", number / total)
    found = [(own.episode.success, own.labels.blamed) for own in read_labels(flags.out)]
    failed, blamed = sum(not won for won, _ in found), sum(n is not None for _, n in found)
    print(f"{len(found)} episodes labelled. {failed} failed, {blamed} with a step to blame.")
    if flags.pairs:
        lines = [
            json.dumps(pair) + "\n"
            for pair in preference_pairs(read_labels(flags.out), flags.margin)
        ]
        write_atomically(flags.pairs.expanduser(), "".join(lines).encode())
        print(f"{len(lines)} preference pairs are in {flags.pairs}.")
    return 0


def _done(flags: Flags) -> Counter[int]:
    done = Counter[int]()
    for episode, labels in read_labels(flags.out) if flags.out.expanduser().exists() else ():
        if labels.source != flags.source:
            raise ToolgymError(
                f"{flags.out}: holds labels by {labels.source}. Choose another file."
            )
        done[hash(as_line(episode))] += 1
    return done


def _labels(env: ToolUseEnv, episode: Episode, flags: Flags) -> Labels:
    if flags.source == "outcome":
        labels = by_outcome(episode)
    else:
        proposer = _proposer(env, flags.proposer)
        _seed(env, flags.proposer, flags.seed + episode.spec.seed)
        labels = search.Search(env, proposer, flags.simulations).label(episode)
    described = {tool.name: tool.description for tool in env.tools}
    each = zip(labels.steps, episode.steps, strict=True)
    steps = (replace(own, description=described.get(step.tool, "")) for own, step in each)
    return replace(labels, steps=tuple(steps))


@cache
def _proposer(env: ToolUseEnv, name: str) -> search.Proposer:
    if name in ("expert", "random"):
        return search.expert if name == "expert" else search.random
    if not Path(name).expanduser().exists():
        raise ToolgymError(f"--proposer is expert, random or a run's folder, not {name!r}.")
    with needs_extra("train"):
        from toolgym.agents.compact.agent import CompactAgent
    return CompactAgent.load(name, env.tools, "auto").propose


def _seed(env: ToolUseEnv, proposer: str, seed: int) -> None:
    """Afresh for each episode, so that a stop changes no label."""
    env.action_space.seed(seed)
    if proposer not in ("expert", "random"):
        import torch

        torch.manual_seed(seed)
