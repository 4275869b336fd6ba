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
    ("a write in no cache", "uncached", "docker exec", "exec", None),
    ("step", "step", "OpenEnv's echo, sync client", "plain echo", 1),
    ("step", "step", "its async echo, sync client", "inline echo", 1),
    ("64 envs, an action", "acted", "OpenEnv's echo, 64 sessions", "plain sessions", 2),
    ("64 envs, an action", "acted", "its async echo, 64 sessions", "inline sessions", None),
    ("64 envs, an action or reset", "slot", "OpenEnv's echo, 64 sessions", "plain sessions", None),
    ("the floor, a bare round trip", "floor", "step", "step", None),
    ("finish", "finish", "step", "step", None),
    ("snapshot and restore", "branch", "step", "step", 1 / 4),
    ("the same, pickled", "pickled", "step", "step", None),
    ("the step after a restore", "resumed", "step", "step", None),
    ("run_shell('true')", "shell", "SWE-ReX", "rex shell", None),
    ("run_python('print(1)')", "python", "SWE-ReX", "rex python", None),
)
NOISE = 1.5
UNITS = {"ready": ("s", 1), "step": ("ms", 1e3), "memory": ("MB", 1e-6)}


def rounds(spec: str, folder: Path, count: int) -> dict[str, list[float]]:
    """Times each case right beside its peer's, so that both run under the same load."""
    timings = defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        seconds_of, ours = peers.start(stack, folder), Steps(stack, spec)

        def theirs(count: int, *cases: str) -> Seconds:
            return {case: seconds_of(case, count) for case in cases}

        turns: list[Callable[[], Seconds]] = [
            ours.docker_exec,
            partial(ours.episodes, 100),
            partial(theirs, 200, "plain echo", "inline echo"),
            partial(ours.floor, 500),
            partial(ours.snapshots, 30),
            partial(ours.batches, 20),
            partial(theirs, 15, "plain sessions", "inline sessions"),
            partial(ours.code, "shell", 15),
            partial(theirs, 15, "rex shell"),
            partial(ours.code, "python", 15),
            partial(theirs, 15, "rex python"),
        ]
        for turn in turns:  # An untimed warm-up, in which both sides connect and import.
            turn()
        # The uncached rounds come last, because they empty the caches.
        for turn in turns * count + [partial(ours.uncached, 30)] * count:
            for name, seconds in turn().items():
                timings[name].append(seconds)
    return timings


def compare(timings: dict[str, list[float]]) -> None:
    for label, ours, against, theirs, least in RATIOS:
        ratios = [b / a for a, b in zip(timings[ours], timings[theirs], strict=True)]
        low, ratio, high = quantiles(ratios)
        print(
            f"{label}: {median(timings[ours]) * 1e3:.3f} ms; {against}: "
            f"{median(timings[theirs]) * 1e3:.3f} ms; "
            f"{ratio:.3g}x the speed ({low:.3g} to {high:.3g})"
            + (_verdict(ratio >= least, f"{least:g}x") if least else "")
        )


def alone(spec: str) -> None:
    for (name, seconds), limit in zip(growth.fresh("start", spec).items(), (0.5, 2), strict=True):
        print(f"{name}: {seconds:.2f} s" + _verdict(seconds < limit, f"under {limit} s"))
    for what, (least, few, many) in growth.tenfold(spec):
        sizes = least, few, many
        grown = ", ".join(
            f"{name} {' / '.join(f'{figures[name] * scale:.4g}' for figures in sizes)} {unit}"
            for name, (unit, scale) in UNITS.items()
        )
        # The smallest size shows the fixed costs. The time of a step should not grow at all.
        met = many["step"] <= NOISE * few["step"] and all(
            many[name] - least[name] <= NOISE * 10 * (few[name] - least[name])
            for name in ("ready", "memory")
        )
        print(f"{what}: {grown}" + _verdict(met, "no faster than the work"))
    size = f"{growth.LIVE} live episodes: {many['memory'] / 1e6:.0f} MB"
    print(size + _verdict(many["memory"] < 1e9, "under 1 GB"))


def _verdict(met: bool, target: str) -> str:
    return f". Target {target}: {'met' if met else 'MISSED'}"


def main(
    spec: str,
    /,
    peer_venv: Path = Path("runs/peers"),
    count: int = 30,
    growing: bool = True,
) -> None:
    """Times toolgym on a spec, against OpenEnv, SWE-ReX and `docker exec`.

    Args:
        spec: An OpenAPI file. The targets are for Swagger's Petstore.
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
