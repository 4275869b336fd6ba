"""`run_shell` and `run_python` in Docker, against SWE-ReX's `execute`, in interleaved rounds.

    python3 -m venv PEER && PEER/bin/pip install swe-rex aiohttp
    python benchmarks/code_speed.py PEER

SWE-ReX is used as in its Docker deployment, a client and an HTTP server, but with the server on
loopback and outside any container. Both sides run the system's Python.
"""

import secrets
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from toolgym.env.single import ToolUseEnv

ROUNDS, CALLS = 20, 15
CASES = {"shell": ("run_shell", "command", "true"), "python": ("run_python", "code", "print(1)")}
# Runs in the peer's environment: for each line, it times that many calls and prints the mean.
CLIENT = """
import asyncio, sys, time
from swerex.runtime.abstract import Command
from swerex.runtime.remote import RemoteRuntime

COMMANDS = {
    "shell": Command(command="true", shell=True),
    "python": Command(command=["/usr/bin/python3", "-c", "print(1)"]),
}

async def main(port, token, calls):
    runtime = RemoteRuntime(host="http://127.0.0.1", port=int(port), auth_token=token)
    await runtime.wait_until_alive()
    for line in sys.stdin:
        began = time.perf_counter()
        for _ in range(int(calls)):
            assert (await runtime.execute(COMMANDS[line.strip()])).exit_code == 0
        print((time.perf_counter() - began) / int(calls), flush=True)

asyncio.run(main(*sys.argv[1:]))
"""


def start_peer(stack: ExitStack, peer: Path) -> "subprocess.Popen[str]":
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = str(free.getsockname()[1]), secrets.token_hex()
    flags = ["--host", "127.0.0.1", "--port", port, "--auth-token", token]
    quiet = subprocess.DEVNULL
    server = subprocess.Popen([peer / "bin/swerex-remote", *flags], stdout=quiet, stderr=quiet)
    stack.enter_context(server)
    stack.callback(server.terminate)
    command = [str(peer / "bin/python"), "-c", CLIENT, port, token, str(CALLS)]
    pipe = subprocess.PIPE
    return stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))


def main(peer: Path) -> None:
    with ExitStack() as stack:
        client = start_peer(stack, peer)
        assert client.stdin and client.stdout
        for pack, (tool, argument, source) in CASES.items():
            env = stack.enter_context(closing(ToolUseEnv(tools=[pack], sandbox="docker")))
            ours, theirs = [], []
            for seed in range(ROUNDS):
                env.reset(seed=seed)  # So each round has another task's files to lay out.
                began = time.perf_counter()
                for _ in range(CALLS):
                    assert (
                        env.step({"tool": tool, "arguments": {argument: source}})[4]["status"]
                        == "ok"
                    )
                ours.append((time.perf_counter() - began) / CALLS)
                print(pack, file=client.stdin, flush=True)
                theirs.append(float(client.stdout.readline()))
            own, other = statistics.median(ours) * 1e3, statistics.median(theirs) * 1e3
            print(f"{tool}({source!r}): {own:.2f} ms; SWE-ReX {other:.2f} ms; {other / own:.2f}x")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
