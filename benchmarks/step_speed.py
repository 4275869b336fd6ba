"""The time of a gated step and of a reset in Docker, against `docker exec` in the same run.

python benchmarks/step_speed.py [SPEC]
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import docker

from toolgym.env.single import ToolUseEnv
from toolgym.env.vector import ToolUseVectorEnv

EPISODES = 1000
BATCH = 64


def timed(times: list[float], call: Callable[[], Any]) -> Any:
    began = time.perf_counter()
    result = call()
    times.append(time.perf_counter() - began)
    return result


def main(spec: str) -> None:
    steps: list[float] = []
    resets: list[float] = []
    execs: list[float] = []
    batches: list[float] = []
    ours = partial(docker.from_env().containers.list, filters={"label": "toolgym"})
    others = set(ours())
    env = ToolUseEnv(tools=[spec], sandbox="docker")
    env.reset(seed=0)
    (container,) = set(ours()) - others
    for seed in range(1, EPISODES + 1):
        timed(resets, partial(env.reset, seed=seed))
        # `finish` never reaches the sandbox, so it would flatter the mean.
        while (action := env.expert_action()) and env.tools[action["tool"]].name != "finish":
            timed(steps, partial(env.step, action))
        if seed % 50 == 0:
            timed(execs, partial(container.exec_run, ["true"]))
    env.close()

    envs = ToolUseVectorEnv(BATCH, tools=[spec], sandbox="docker")
    envs.reset(seed=EPISODES + 1)
    for _ in range(100):
        timed(batches, partial(envs.step, envs.expert_actions()))
    envs.close()

    baseline = statistics.median(execs)
    print(f"docker exec true: {baseline * 1e3:.0f} ms")
    for name, seconds in (
        ("step", statistics.fmean(steps)),
        ("reset", statistics.fmean(resets)),
        (f"step of one env in {BATCH}, resets included", statistics.fmean(batches) / BATCH),
    ):
        print(f"{name}: {seconds * 1e3:.2f} ms, {baseline / seconds:.0f}x faster")


if __name__ == "__main__":
    example = Path(__file__).parents[1] / "examples" / "specs" / "library.yaml"
    main(sys.argv[1] if sys.argv[1:] else str(example))
