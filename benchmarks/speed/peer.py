"""Runs in the peers' own environment: `peer.py serve KIND PORT`, or `peer.py time ...`.

The timer reads lines of `CASE COUNT`, and prints the seconds of one step for each.
"""

import asyncio
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import uvicorn
from openenv.core import GenericEnvClient
from openenv.core.env_server import create_fastapi_app
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import Action, Observation, State
from swerex.runtime.abstract import Command
from swerex.runtime.remote import RemoteRuntime

SESSIONS = 64
HELLO = {"message": "hello"}


class EchoAction(Action):  # type: ignore[misc]
    message: str


class EchoObservation(Observation):  # type: ignore[misc]
    message: str


class Echo(Environment):  # type: ignore[misc]
    """A synchronous `reset` and `step`, as `openenv init` writes them."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(self) -> EchoObservation:
        return EchoObservation(message="")

    def step(self, action: EchoAction) -> EchoObservation:
        return EchoObservation(message=action.message, reward=0.0)

    @property
    def state(self) -> State:
        return State()


class InlineEcho(Echo):
    """OpenEnv's fastest form, as it avoids the thread that a synchronous `step` runs in."""

    async def step_async(self, action: EchoAction) -> EchoObservation:
        return self.step(action)


def serve(kind: str, port: str) -> None:
    env = InlineEcho if kind == "inline" else Echo
    app = create_fastapi_app(env, EchoAction, EchoObservation, max_concurrent_envs=SESSIONS + 1)
    uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="error")


async def echo(env: Any, count: int) -> int:
    """The sync client blocks, which is what is being timed."""
    for _ in range(count):
        assert env.step(HELLO).observation["message"] == "hello"
    return count


async def echo_together(envs: list[Any], count: int) -> int:
    async def session(env: Any) -> None:
        for _ in range(count):
            assert (await env.step(HELLO)).observation["message"] == "hello"

    await asyncio.gather(*map(session, envs))
    return count * len(envs)


async def execute(runtime: Any, command: Any, count: int) -> int:
    for _ in range(count):
        assert (await runtime.execute(command)).exit_code == 0
    return count


async def timer(plain_port: str, inline_port: str, rex_port: str, token: str) -> None:
    runtime = RemoteRuntime(host="http://127.0.0.1", port=int(rex_port), auth_token=token)
    python = Command(command=["/usr/bin/python3", "-c", "print(1)"])
    cases: dict[str, Any] = {
        "rex shell": partial(execute, runtime, Command(command="true", shell=True)),
        "rex python": partial(execute, runtime, python),
    }
    async with AsyncExitStack() as stack:
        for kind, port in (("plain", plain_port), ("inline", inline_port)):
            client = partial(GenericEnvClient, f"http://127.0.0.1:{port}")
            many = [await stack.enter_async_context(client()) for _ in range(SESSIONS)]
            cases[f"{kind} echo"] = partial(echo, stack.enter_context(client().sync()))
            cases[f"{kind} sessions"] = partial(echo_together, many)
        # In a thread, so that the sessions answer the server's pings meanwhile.
        while line := await asyncio.to_thread(sys.stdin.readline):
            case, count = line.rsplit(maxsplit=1)
            began = time.perf_counter()
            steps = await cases[case](int(count))
            print((time.perf_counter() - began) / steps, flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        serve(*sys.argv[2:])
    else:
        asyncio.run(timer(*sys.argv[2:]))
