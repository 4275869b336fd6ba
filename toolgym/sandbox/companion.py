"""The user's service, in a container that shares a worker's loopback and ends with it."""

import time
from contextlib import closing, suppress

import docker
from docker.errors import APIError, ImageNotFound

from toolgym.errors import SandboxError
from toolgym.sandbox.channel import Channel, Stream
from toolgym.sandbox.containers import Containers
from toolgym.types import Json

_PROCESSES = 1024
_OUTPUT_BYTES = 1500
_ENTRYPOINTS_NEED = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "SETGID", "SETUID", "NET_BIND_SERVICE"]
PROBE = """
import socket

def listens(args, world):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", args["port"])) == 0
"""


def create(
    api: docker.APIClient, containers: Containers, worker: str, service: dict[str, Json]
) -> str:
    """The worker is process 1 of both, so the kernel ends the service when the worker exits."""
    host_options = {
        "network_mode": f"container:{worker}",
        "pid_mode": f"container:{worker}",
        "cap_add": _ENTRYPOINTS_NEED,
        "pids_limit": max(containers.limits.processes, _PROCESSES),
    }
    image, command = service["image"], service["command"] and list(service["command"])
    try:
        return containers.create(
            api, image, "service", service["environment"], host_options, command=command
        )
    except ImageNotFound:
        raise SandboxError(
            f"The image {image!r} is not on this engine. Build it or pull it first."
        ) from None


def start(
    api: docker.APIClient,
    containers: Containers,
    container: str,
    channel: Channel,
    service: dict[str, Json],
) -> None:
    """Returns once the service listens."""
    with closing(containers.attach(container)) as output:
        try:
            containers.start(api, container)
        except APIError as error:
            message = f"{service['image']} cannot be started: {error.explanation}"
            raise SandboxError(message) from None
        _await_listening(output, channel, service)


def _await_listening(output: Stream, channel: Channel, service: dict[str, Json]) -> None:
    """`output` is the service's attach stream, which ends when it does."""
    binding = {"pack": "probe", "handler": "listens", "pinned": {}}
    call = 0, "listens", {"port": service["port"]}, 0
    asked = {"tools": {"listens": binding}, "worlds": [(0, "", {})], "calls": [call]}
    deadline, said, has_ended = time.monotonic() + service["start_seconds"], b"", False
    output.settimeout(0.05)
    while not has_ended and time.monotonic() < deadline:
        channel.send(asked, service["start_seconds"])
        if channel.receive(service["start_seconds"])[1] is True:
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
