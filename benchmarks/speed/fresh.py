"""What can only be measured in a new process: `python -m benchmarks.speed.fresh CASE ARGUMENT...`.

It prints its figures as JSON, and imports toolgym late, as that is one of them.
"""

import json
import sys
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import Any

Figures = dict[str, float]
LEAST_STEPS = 3000


def start(spec: str) -> Figures:
    began = perf_counter()
    import toolgym  # noqa: F401

    imported = perf_counter()
    import gymnasium as gym

    with gym.make("ToolUse-v0", tools=[spec], sandbox="docker") as env:
        env.reset(seed=0)
        ready = perf_counter()
    return {"import": imported - began, "make": ready - imported}


def live(spec: str, envs: str, tasks: str | None = None) -> Figures:
    """Every env makes its first call, so that the worker holds all of their worlds."""
    import docker
    import gymnasium as gym

    engine = docker.from_env()
    others = set(engine.containers.list(filters={"label": "toolgym"}))
    began, acted, stepping = perf_counter(), 0, 0.0
    vector_env: Any = gym.make_vec(
        "toolgym:ToolUse-v0", int(envs), tools=[spec], tasks=tasks, sandbox="docker"
    )
    with closing(vector_env):
        vector_env.reset(seed=0)
        ready = perf_counter() - began
        while acted < max(LEAST_STEPS, 3 * vector_env.num_envs):
            actions, began = vector_env.expert_actions(), perf_counter()
            acted += int(sum(vector_env.step(actions)[4].get("_status", ())))
            stepping += perf_counter() - began
        ours = set(engine.containers.list(filters={"label": "toolgym"})) - others
        processes = ["self", *(container.attrs["State"]["Pid"] for container in ours)]
        return {"ready": ready, "step": stepping / acted, "memory": sum(map(_peak, processes))}


def _peak(process: object) -> float:
    """The most resident memory that it has had, in bytes."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


if __name__ == "__main__":
    cases: dict[str, Any] = {"start": start, "live": live}
    print(json.dumps(cases[sys.argv[1]](*sys.argv[2:])))
