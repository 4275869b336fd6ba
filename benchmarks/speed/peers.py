"""Installs OpenEnv and SWE-ReX from PyPI, and starts their servers on loopback."""

import os
import secrets
import socket
import subprocess
import time
import venv
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

REQUIREMENTS = ("openenv==0.10.0", "swe-rex==1.4.0", "aiohttp")
_SCRIPT = Path(__file__).with_name("peer.py")
_NO_TELEMETRY = {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
_START_SECONDS = 120


def install(folder: Path) -> None:
    if not (folder / "bin/swerex-remote").exists():
        venv.create(folder, with_pip=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", *REQUIREMENTS], check=True)


def start(stack: ExitStack, folder: Path) -> Callable[[str, int], float]:
    """Gives a function of a case and a count, that times one of the peer's steps."""
    python, token = [str(folder / "bin/python"), "-I", str(_SCRIPT)], secrets.token_hex()
    echoes = [_server(stack, [*python, "serve", kind]) for kind in ("plain", "inline")]
    flags = ["--host", "127.0.0.1", "--auth-token", token, "--port"]
    rex = _server(stack, [folder / "bin/swerex-remote", *flags])
    pipe, env = subprocess.PIPE, os.environ | _NO_TELEMETRY
    command = [*python, "time", *echoes, rex, token]
    timer = stack.enter_context(
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env)
    )

    def seconds(case: str, count: int) -> float:
        assert timer.stdout
        print(case, count, file=timer.stdin, flush=True)
        return float(timer.stdout.readline())

    return seconds


def _server(stack: ExitStack, command: list[str | Path]) -> str:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet, env = subprocess.DEVNULL, os.environ | _NO_TELEMETRY
    server = subprocess.Popen([*command, str(port)], stdout=quiet, stderr=quiet, env=env)
    stack.enter_context(server)
    stack.callback(server.terminate)
    deadline = time.monotonic() + _START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return str(port)
        time.sleep(0.2)
    raise SystemExit(f"{command[0]} did not start.")
