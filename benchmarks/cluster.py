"""Steps a second of 16 envs in Docker, with the sandboxes here and on a Ray cluster."""

import sys
import time
from contextlib import ExitStack, closing
from statistics import median

from toolgym.env.vector import ToolUseVectorEnv

ENVS, ROUNDS, STEPS = 16, 5, 12


def rate(envs: ToolUseVectorEnv) -> float:
    began, taken = time.perf_counter(), 0
    for _ in range(STEPS):
        taken += int(sum(envs.step(envs.expert_actions())[4].get("_status", [])))
    return taken / (time.perf_counter() - began)


def main(address: str) -> None:
    for pack in ("rental", "python"):
        with ExitStack() as stack:
            vector_envs = [
                stack.enter_context(
                    closing(ToolUseVectorEnv(ENVS, tools=[pack], sandbox="docker", ray=ray))
                )
                for ray in (None, address)
            ]
            for envs in vector_envs:
                envs.reset(seed=0)
                rate(envs)
            rounds = [[rate(envs) for envs in vector_envs] for _ in range(ROUNDS)]
        here, there = map(median, zip(*rounds, strict=True))
        print(f"{pack}: {here:.0f} here, {there:.0f} on Ray, {there / here:.2f}x")


if __name__ == "__main__":
    main(sys.argv[1])
