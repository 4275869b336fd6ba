"""The connection to a Docker or Podman engine, whose failures become errors that name a cause."""

import contextlib
import logging
import os
import socket
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any

import docker
from docker.errors import APIError, DockerException

from toolgym._io.extras import how_to_install
from toolgym.errors import SandboxError
from toolgym.sandbox.channel import Stream

_SSH_URL = "http+docker://ssh"
_PULL_SECONDS = 600
logger = logging.getLogger("toolgym")


@contextlib.contextmanager
def connect(seconds: int = 60) -> Iterator[docker.APIClient]:
    """A short-lived client, so that no connection to the engine is shared across a fork."""
    with _explaining(), contextlib.closing(docker.from_env(timeout=seconds)) as client:
        yield client.api


def pull(image: str) -> None:
    logger.warning("toolgym: pulling the sandbox image %s", image)
    with connect(_PULL_SECONDS) as api:
        try:
            # A pull that fails halfway has already answered 200, and says so only in its stream.
            events = api.pull(image, stream=True, decode=True)
            cause = next((event["error"] for event in events if event.get("error")), None)
        except APIError as error:
            cause = error.explanation
    if cause:
        raise SandboxError(
            f"The image {image!r} is not on this engine and could not be pulled: {cause}. "
            "Name another with `image=` or TOOLGYM_IMAGE."
        )


def attach(container: str) -> Stream:
    """The container's standard streams, on a connection that lasts until it is closed."""
    with _explaining(), contextlib.ExitStack() as cleanup:
        api = cleanup.enter_context(contextlib.closing(docker.from_env())).api
        streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        handle: Any = api.attach_socket(container, params=streams)
        if api.base_url == _SSH_URL:
            cleanup.pop_all()  # Closing the client would close the session under the stream.
            return _SshStream(api, handle)
        if not isinstance(handle, socket.SocketIO):
            tls_socket: Stream = handle
            return tls_socket
        # A second descriptor, since the HTTP response holds the first one open.
        duplicate = socket.socket(fileno=os.dup(handle.fileno()))
        handle._response.close()  # type: ignore[attr-defined]
        return duplicate


class _SshStream:
    """A paramiko channel, with the client whose session carries it."""

    def __init__(self, api: docker.APIClient, channel: Any) -> None:
        self._api, self._channel = api, channel
        self.recv, self.settimeout = channel.recv, channel.settimeout

    def sendall(self, data: bytes, /) -> None:
        try:
            self._channel.sendall(data)
        except EOFError as error:
            raise ConnectionError("the SSH session has ended") from error

    def close(self) -> None:
        # This sends nothing, so a forked child can do it without spoiling its parent's session.
        self._channel.get_transport().atfork()
        self._api.close()


@contextlib.contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except APIError as error:
        raise SandboxError(f"The Docker engine refused: {error.explanation}") from error
    except Exception as error:
        # docker-py lets the errors of its transports through.
        is_transports = type(error).__module__.partition(".")[0] in ("paramiko", "urllib3")
        if not (is_transports or isinstance(error, DockerException | OSError | EOFError)):
            raise
        raise SandboxError(f"{_why_unreachable(error)} See `toolgym doctor`.") from error


def _why_unreachable(error: BaseException) -> str:
    address = os.environ.get("DOCKER_HOST") or "its default address"
    if "paramiko" in str(error) and find_spec("paramiko") is None:
        return f"A Docker engine behind ssh:// needs paramiko. {how_to_install('ssh')}."
    while cause := error.__cause__ or error.__context__:
        error = cause
    if isinstance(error, PermissionError):
        return f"This user may not use the Docker engine at {address}."
    reason = (getattr(error, "strerror", None) or str(error) or type(error).__name__).rstrip(".")
    if type(error).__module__.startswith("paramiko"):
        reason = f"SSH failed: {reason}"
    return f"No Docker engine answers at {address} ({reason}).{_other_engine_hint()}"


def _other_engine_hint() -> str:
    """Rootless Docker and Podman listen where Docker's clients do not look."""
    runtime_folder = os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}"
    sockets = {
        f"{runtime_folder}/docker.sock": "rootless Docker",
        f"{runtime_folder}/podman/podman.sock": "Podman",
        "/run/podman/podman.sock": "Podman",
    }
    for path, engine in sockets.items():
        if os.access(path, os.W_OK) and os.environ.get("DOCKER_HOST") != f"unix://{path}":
            return f" To use {engine}, set DOCKER_HOST=unix://{path}."
    return ""
