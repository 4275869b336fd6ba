"""Plays many sessions against `toolgym serve openenv --tools calculator --families cost`."""

import asyncio
import json
import os
import re
import sys

from openenv.core import GenericEnvClient


async def play(url: str, seed: int, everyone: asyncio.Barrier) -> bool:
    token = os.environ.get("TOOLGYM_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else None
    async with GenericEnvClient(url, connect_timeout_s=120, headers=headers) as env:
        observation = (await env.reset(seed=seed)).observation
        await everyone.wait()  # So that all the sessions are open together.
        a, b = map(int, re.findall(r"\d+", observation["task"]))
        observation = (
            await env.step({"tool": "multiply", "arguments": {"a": a, "b": b}})
        ).observation
        answer = json.loads(observation["result"])["value"]
        last = await env.step({"tool": "finish", "arguments": {"answer": answer}})
    return bool(last.done and last.observation["info"]["success"])


async def main(url: str = "http://127.0.0.1:8000", sessions: str = "256") -> None:
    everyone = asyncio.Barrier(int(sessions))
    wins = await asyncio.gather(*(play(url, seed, everyone) for seed in range(int(sessions))))
    print(f"Won {sum(wins)} of {len(wins)}.")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
