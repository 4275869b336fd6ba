"""Runs the rounds, and prints each figure beside its target. It needs Docker on this machine."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import tyro

from benchmarks.speed import growth, peers
from benchmarks.speed.steps import Seconds, Steps

# What is timed, what it is held against, and the least ratio that meets the target.
RATIOS = (
    ("step", "step", "docker exec", "exec", 100),
    ("reset", "reset", "docker exec", "exec", 50),
    ("step", "step", "OpenEnv's echo, sync client", "echo", 2),
    ("64 envs, an action", "acted", "OpenEnv's echo, 64 sessions", "sessions", 3),
    ("64 envs, an env's step or reset", "slot", "OpenEnv's echo, 64 sessions", "sessions", None),
    ("the floor, a bare round trip", "floor", "step", "step", None),
    ("finish", "finish", "step", "step", None),
    ("snapshot and restore", "branch", "step", "step", 1 / 4),
    ("the same, pickled", "pickled", "step", "step", None),
    ("the step after a restore", "resumed", "step", "step", None),
    ("run_shell('true')", "shell", "SWE-ReX", "rex shell", None),
    ("run_python('print(1)')", "python", "SWE-ReX", "rex python", None),
)
UNITS = {"ready": ("s", 1), "step": ("ms", 1e3), "memory": ("MB", 1e-6)}


def rounds(spec: str, folder: Path, count: int) -> dict[str, list[float]]:
    """Each of ours is next to its peer's, so that both meet the machine in the same state."""
    found = defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        theirs, ours = peers.start(stack, folder), Steps(stack, spec)
        turns: list[Callable[[], Seconds]] = [
            ours.docker_exec,
            partial(ours.episodes, 100),
            lambda: {"echo": theirs("echo", 200)},
            partial(ours.floor, 500),
            partial(ours.snapshots, 30),
            partial(ours.batches, 20),
            lambda: {"sessions": theirs("sessions", 15)},
            partial(ours.code, "shell", 15),
            lambda: {"rex shell": theirs("shell", 15)},
            partial(ours.code, "python", 15),
            lambda: {"rex python": theirs("python", 15)},
        ]
        for turn in turns:  # Once untimed, in which both sides connect and import.
            turn()
        for turn in turns * count:
            for name, seconds in turn().items():
                found[name].append(seconds)
    return found


def compare(found: dict[str, list[float]]) -> None:
    for label, own, against, other, least in RATIOS:
        ratios = [b / a for a, b in zip(found[own], found[other], strict=True)]
        low, ratio, high = quantiles(ratios)
        print(
            f"{label}: {median(found[own]) * 1e3:.3f} ms; {against}: "
            f"{median(found[other]) * 1e3:.3f} ms; {ratio:.3g}x the speed ({low:.3g} to {high:.3g})"
            + (_verdict(ratio >= least, f"{least:g}x") if least else "")
        )


def alone(spec: str) -> None:
    for (name, seconds), most in zip(growth.starts(spec).items(), (0.5, 2), strict=True):
        print(f"{name}: {seconds:.2f} s" + _verdict(seconds < most, f"under {most} s"))
    for what, few, many in growth.tenfold(spec):
        grown = ", ".join(
            f"{name} {few[name] * scale:.3g} to {many[name] * scale:.3g} {unit}"
            for name, (unit, scale) in UNITS.items()
        )
        # Ten times the envs take ten times the steps, so each must cost no more, but for noise.
        limits = {"ready": 10, "memory": 10, "step": 1.25 if what == "envs" else 10}
        met = all(many[name] <= few[name] * limit for name, limit in limits.items())
        print(f"ten times the {what}: {grown}" + _verdict(met, "no faster than the work"))
    size = f"{growth.LIVE} live episodes: {many['memory'] / 1e6:.0f} MB"
    print(size + _verdict(many["memory"] < 1e9, "under 1 GB"))


def _verdict(met: bool, target: str) -> str:
    return f". Target {target}: {'met' if met else 'MISSED'}"


def main(
    spec: str = str(growth.LIBRARY),
    /,
    peer_venv: Path = Path("runs/peers"),
    count: int = 30,
    growing: bool = True,
) -> None:
    """Times toolgym on a spec, against OpenEnv, SWE-ReX and `docker exec`.

    Args:
        spec: An OpenAPI file.
        peer_venv: Where the peers are installed, if they are not there yet.
        count: How many rounds. A figure is their median, with the quartiles.
        growing: Whether to measure start-up, memory and growth too.
    """
    peers.install(peer_venv)
    compare(rounds(spec, peer_venv.absolute(), count))
    if growing:
        alone(spec)


if __name__ == "__main__":
    tyro.cli(main)
