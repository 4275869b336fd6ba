"""`toolgym label`"""

import json
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Literal

import tyro
from rich.console import Console

from toolgym._io.extras import needs_extra
from toolgym._io.filesystem import claimed, is_stream, replacing
from toolgym._io.paths import expanded
from toolgym.cli.flags import SandboxFlags, at_least
from toolgym.cli.outputs import optional_file
from toolgym.cli.progress import phases
from toolgym.env.records.files import Recorder, as_line, read_episodes
from toolgym.env.records.replay import RecordedEnvs
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.feedback import search
from toolgym.feedback.judge.judge import Judge, missing_messages
from toolgym.feedback.judge.steps import by_judge
from toolgym.feedback.labels import Labels, by_outcome, described, read_labels
from toolgym.feedback.noisy_expert import NoisyExpert
from toolgym.feedback.pairs import preference_pairs
from toolgym.types import Episode

_JUDGE_BATCH = 64


@dataclass(frozen=True)
class Flags:
    """Give each step of recorded episodes a value. Run it again to resume.

    The exit status is 1 if the judge has left episodes for another run.

    With --source search, a step's credit is 0 if it brings the shortest known win no nearer, and
    otherwise the share of the value that it kept. It is null once the task is lost. With outcome,
    the value and credit are 1 for a win, 0 for a loss and null for an abandoned episode, and no
    step is blamed. With judge, both are the step's overall score, and a failure is blamed on its
    first lowest score, if that is under 0.5.
    """

    file: tyro.conf.Positional[Path]
    """A record of episodes."""
    out: Path
    """The file for the episodes with their labels."""
    source: Literal["search", "outcome", "judge"] = "search"
    """Tree search from each state, the outcome copied to each step, or a judge's scores."""
    judge: Path | None = None
    """The judge's file, for --source judge."""
    proposer: str = "expert"
    """The policy that search tries: expert, careless, random, or a training run's folder."""
    simulations: int = 16
    """Rollouts from each state."""
    pairs: Path | None = None
    """Also write preference pairs to this file."""
    force: bool = False
    """Write over --pairs."""
    margin: float = 0.5
    """The minimum difference in value between the two steps of a pair."""
    seed: int = 0
    """Seeds the proposer."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    files = [expanded(path).resolve() for path in (flags.file, flags.out, flags.pairs) if path]
    if len(set(files)) < len(files):
        raise ToolgymError("The record, --out and --pairs must be different files.")
    at_least(flags, simulations=1, seed=0)
    if not 0 < flags.margin <= 1:
        raise ToolgymError("--margin must be above 0 and at most 1.")
    if (flags.source == "judge") != bool(flags.judge):
        raise ToolgymError("--source judge and --judge FILE must be given together.")
    if not (total := sum(1 for _ in read_episodes(flags.file))):
        raise ToolgymError(f"{flags.file}: holds no episodes.")
    if is_stream(expanded(flags.out)):
        raise ToolgymError(f"{flags.out}: --out is read back, so it must be a file.")
    with claimed(expanded(flags.out)), optional_file(flags.pairs, flags.force) as pairs:
        status = _label(flags, total)
        if pairs:
            _write_pairs(flags, pairs)
    return status


def _write_pairs(flags: Flags, path: Path) -> None:
    count = 0
    with replacing(path, overwrite=flags.force) as file:
        for pair in preference_pairs(read_labels(flags.out), flags.margin):
            file.write(f"{json.dumps(pair)}\n".encode())
            count += 1
    print(f"{count} preference pairs are in {flags.pairs}.")


def _label(flags: Flags, total: int) -> int:
    out, tally = Recorder(flags.out), Counter[str]()
    if done := _done(flags, tally):
        print(f"{flags.out} has {done.total()} labelled already, which are kept as they are.")
    with ExitStack() as stack:
        judge = stack.enter_context(closing(Judge.load(flags.judge))) if flags.judge else None
        envs = stack.enter_context(RecordedEnvs(**flags.sandbox.arguments()))
        report = stack.enter_context(phases(Console(markup=False, highlight=False)))
        remaining = _remaining(flags.file, done)
        tried = tally["all"]
        while batch := dict(islice(remaining, _JUDGE_BATCH if judge else 1)):
            tried += len(batch)
            for number, labels in (
                _by_judge(judge, batch) if judge else _by_search_or_outcome(envs, batch, flags)
            ):
                labels = described(labels, batch[number], envs.tools_of(batch[number]))
                out.write(batch[number], labels=labels)
                _count(tally, batch[number], labels)
            report("Labelling", max(batch) / total)
    print(
        f"{tally['all']} episodes labelled. {tally['failed']} failed, {tally['blamed']} with a "
        "step to blame."
    )
    # Search skips only episodes that no longer replay, so another run would do no better.
    return int(judge is not None and tally["all"] < tried)


def _count(tally: Counter[str], episode: Episode, labels: Labels) -> None:
    tally.update(all=1, failed=int(episode.won is False), blamed=int(labels.blamed is not None))


def _done(flags: Flags, tally: Counter[str]) -> Counter[int]:
    done = Counter[int]()
    for episode, labels in read_labels(flags.out):
        if labels.source != flags.source:
            raise ToolgymError(
                f"{flags.out}: holds labels by {labels.source}. Choose another file."
            )
        done[hash(as_line(episode))] += 1
        _count(tally, episode, labels)
    return done


def _remaining(file: Path, done: Counter[int]) -> Iterator[tuple[int, Episode]]:
    for number, episode in enumerate(read_episodes(file), 1):
        if done[key := hash(as_line(episode))]:
            done[key] -= 1
        else:
            yield number, episode


def _by_judge(judge: Judge, batch: dict[int, Episode]) -> Iterator[tuple[int, Labels]]:
    """Skips episodes with failed requests, so that another run can judge them in full."""
    results = dict(zip(batch, by_judge(judge, list(batch.values())), strict=True))
    final = {
        n: labels
        for n, (labels, judgements) in results.items()
        if all(j.is_final for j in judgements)
    }
    yield from final.items()
    missing = missing_messages(
        [judgement for _, judgements in results.values() for judgement in judgements]
    )
    if len(final) < len(batch):
        missing.append(f"{len(batch) - len(final)} episodes are left for another run.")
    if not final:
        raise ToolgymError(" ".join(missing))
    if missing:
        warnings.warn(" ".join(missing), ToolgymWarning, stacklevel=1)


def _by_search_or_outcome(
    envs: RecordedEnvs, batch: dict[int, Episode], flags: Flags
) -> Iterator[tuple[int, Labels]]:
    for number, episode in batch.items():
        if flags.source == "outcome":
            yield number, by_outcome(episode)
            continue
        proposer = _proposer(env := envs.of(episode), flags.proposer)
        # Seed each episode separately, so that resuming changes no label.
        env.action_space.seed(flags.seed + episode.spec.seed)
        try:
            yield number, search.Search(env, proposer, flags.simulations).label(episode)
        except search.ReplayDiverged as error:
            message = f"Episode {number} is left out, as {error}. See `toolgym replay`."
            warnings.warn(message, ToolgymWarning, stacklevel=1)


@cache
def _proposer(env: ToolUseEnv, name: str) -> search.Proposer:
    if name == "careless":
        return NoisyExpert(env)
    if name in ("expert", "random"):
        return search.expert if name == "expert" else search.random
    if not expanded(name).exists():
        raise ToolgymError(
            f"--proposer is expert, careless, random or a run's folder, not {name!r}."
        )
    with needs_extra("train"):
        from toolgym.agents.compact.agent import CompactAgent
    return CompactAgent.load(name, env.tools, "auto").propose
