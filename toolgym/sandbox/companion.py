"""The user's service, in a container that shares a worker's loopback and ends with it."""

import time
from contextlib import suppress
from typing import Any

import docker
from docker.errors import APIError, ImageNotFound

from toolgym.errors import SandboxError
from toolgym.sandbox.channel import Channel
from toolgym.sandbox.limits import Limits
from toolgym.types import Json

_PROCESSES = 1024
_OUTPUT_BYTES = 1500
_ENTRYPOINTS_NEED = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "SETGID", "SETUID", "NET_BIND_SERVICE"]
PROBE = """
import socket

def listens(args, world):
    with socket.socket() as own:
        return own.connect_ex(("127.0.0.1", args["port"])) == 0
"""


def create(
    api: docker.APIClient,
    worker: str,
    service: dict[str, Json],
    limits: Limits,
    runtime: str | None,
    label: str,
) -> str:
    """The worker is process 1 of both, so the kernel ends the service when the worker exits."""
    config = api.create_host_config(
        auto_remove=True,
        network_mode=f"container:{worker}",
        pid_mode=f"container:{worker}",
        runtime=runtime,
        cap_drop=["ALL"],
        cap_add=_ENTRYPOINTS_NEED,
        security_opt=["no-new-privileges"],
        mem_limit=limits.memory_mb << 20,
        memswap_limit=limits.memory_mb << 20,
        nano_cpus=int(limits.cpus * 1e9),
        pids_limit=max(limits.processes, _PROCESSES),
        log_config={"type": "none"},  # type: ignore[arg-type]
    )
    try:
        created = api.create_container(
            service["image"],
            command=service["command"] and list(service["command"]),
            environment=service["environment"],
            labels={label: "service"},
            healthcheck={"test": ["NONE"]},
            host_config=config,
        )
    except ImageNotFound:
        raise SandboxError(
            f"The image {service['image']!r} is not on this engine. Build it or pull it first."
        ) from None
    return str(created["Id"])


def start(
    api: docker.APIClient, container: str, output: Any, channel: Channel, service: dict[str, Json]
) -> None:
    """Returns once it listens. `output` is its attach stream, which ends when it does."""
    try:
        api.start(container)
    except APIError as error:
        raise SandboxError(f"{service['image']} cannot be started: {error.explanation}") from None
    binding = {"pack": "probe", "handler": "listens", "pinned": {}}
    call = 0, "listens", {"port": service["port"]}, 0
    asked = {"tools": {"listens": binding}, "worlds": [(0, "", {})], "calls": [call]}
    deadline, said, has_ended = time.monotonic() + service["start_seconds"], b"", False
    output.settimeout(0.05)
    while not has_ended and time.monotonic() < deadline:
        channel.send(asked, service["start_seconds"])
        if channel.receive(service["start_seconds"])[0][1] is True:
            return
        with suppress(TimeoutError):
            chunk = output.recv(1 << 16)
            said, has_ended = (said + chunk)[-_OUTPUT_BYTES:], not chunk
    text = "".join(c for c in said.decode(errors="ignore") if c.isprintable() or c == "\n")
    for value in filter(None, service["environment"].values()):
        text = text.replace(value, "***") if len(value) > 3 else text
    what = "ended" if has_ended else f"took over {service['start_seconds']:g} s"
    raise SandboxError(
        f"{service['image']} {what} before it listened on {service['port']}.\n{text}"
    )
