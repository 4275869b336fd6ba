"""Random play on every built-in pack in Docker, with the gate off and containers killed on the way.

    python benchmarks/soak.py [STEPS]

Use an engine that nothing else is using: this kills the toolgym containers that appear on it.
"""

import contextlib
import logging
import os
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

import docker
import numpy as np

from toolgym.env.vector import ToolUseVectorEnv

ENVS = 32
KILL_EVERY = 5_000
REPORTS = 10


def resident_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(total: int) -> int:
    logging.getLogger("toolgym").setLevel(logging.ERROR)  # Each replacement would be logged.
    api, rng = docker.from_env().api, Random(0)

    def listed() -> set[str]:
        return {
            container["Id"] for container in api.containers(all=True, filters={"label": "toolgym"})
        }

    others = listed()
    envs = ToolUseVectorEnv(ENVS, sandbox="docker", safety=None)
    envs.action_space.seed(0)
    observations, _ = envs.reset(seed=0)
    statuses: Counter[str] = Counter()
    kills = reports = 0
    began = time.monotonic()
    print(f"{'steps':>8}{'host MB':>9}{'workers MB':>12}")
    while statuses.total() < total:
        actions = envs.action_space.sample(observations["tool_mask"])
        observations, *_, info = envs.step(actions)
        statuses.update(info["status"][info["_status"]] if "status" in info else np.array([]))
        if statuses.total() >= (reports + 1) * total / REPORTS:
            reports += 1
            pids = [api.inspect_container(name)["State"]["Pid"] for name in listed() - others]
            workers = sum(resident_mb(pid) for pid in pids if pid)
            print(
                f"{statuses.total():>8}{resident_mb(os.getpid()):>9.1f}{workers:>12.1f}", flush=True
            )
        if statuses.total() >= (kills + 1.5) * KILL_EVERY and (ours := sorted(listed() - others)):
            with contextlib.suppress(docker.errors.APIError):
                api.kill(rng.choice(ours))
                kills += 1
    envs.close()
    left = len(listed() - others)
    print(f"{time.monotonic() - began:.0f} s, {kills} killed, {left} left; {dict(statuses)}")
    return int(left > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200_000))
