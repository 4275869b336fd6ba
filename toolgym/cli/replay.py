"""`toolgym replay`"""

from dataclasses import dataclass, field, replace
from pathlib import Path

import tyro

from toolgym.cli.flags import SandboxFlags, policy_named, task_weights
from toolgym.env.records import stored
from toolgym.env.records.files import read_episodes
from toolgym.env.records.render import printable, render_episode
from toolgym.env.records.replay import Divergence, RecordedEnvs, replay
from toolgym.errors import ToolgymError


@dataclass(frozen=True)
class Flags:
    """Run recorded episodes again. The exit status is 1 if any of them diverges."""

    file: tyro.conf.Positional[Path]
    """A record of episodes."""
    episode: int | None = None
    """Only this one, counting from 1. Its steps are shown too."""
    tools: tuple[str, ...] = ()
    """In place of the recorded packs, as when a spec has moved or changed."""
    tasks: tuple[str, ...] = ()
    """Task files to take the tasks from, in place of the record's copies."""
    safety: tyro.conf.DisallowNone[str | None] = None
    """In place of the recorded policy. `none` removes the gate."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    overrides = flags.sandbox.arguments()
    if flags.tools:
        overrides["tools"] = flags.tools
    if flags.tasks:
        overrides["tasks"] = task_weights(flags.tasks)
    if flags.safety:
        overrides["safety"] = policy_named(flags.safety)
        overrides |= {} if overrides["safety"] else {"monitor": False}
    warned = False
    number = played = diverged = 0
    with RecordedEnvs(**overrides) as envs:
        for number, episode in enumerate(read_episodes(flags.file), 1):
            if flags.episode not in (None, number):
                continue
            if flags.tasks:
                episode = replace(episode, spec=stored.without_task(episode.spec))
            env = envs.of(episode)
            if env.gate_version_in(episode.spec.stage) != episode.spec.gate and not warned:
                warned = True
                print("The gate is not the one that was recorded, so only its decisions count.")
            divergence = replay(env, episode)
            played += 1
            if flags.episode and not (divergence and divergence.part == "task source"):
                print(render_episode(env.episode))
            if divergence:
                diverged += 1
                print(_describe(number, episode.spec.seed, divergence))
    if not played:
        wanted = "episodes" if flags.episode is None else f"episode {flags.episode}, only {number}"
        raise ToolgymError(f"{flags.file}: holds no {wanted}.")
    print(f"{played - diverged} of {played} episodes replay as recorded.")
    return int(diverged > 0)


def _describe(number: int, seed: int, divergence: Divergence) -> str:
    before, now = str(divergence.recorded), str(divergence.replayed)
    # In long texts, show the part where they first differ.
    same = next((i for i, (a, b) in enumerate(zip(before, now, strict=False)) if a != b), 0)
    start = same - 60 if same > 200 else 0
    where = f"step {divergence.step}" if divergence.step else "its start"
    return printable(
        f"Episode {number} (seed {seed}) diverges at {where}, in its {divergence.part}:\n"
        f"  recorded: {before[start : start + 300]}\n  replayed: {now[start : start + 300]}"
    )
