"""Chooses between Docker and the local worker."""

import logging
from functools import cache
from typing import Protocol

from toolgym.errors import SandboxError, ToolgymError, suggest
from toolgym.sandbox.channel import Link
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.local import LocalBackend
from toolgym.types import Json

CHOICES = ("auto", "docker", "local")
logger = logging.getLogger("toolgym")


class Backend(Protocol):
    name: str

    def why_no_code(self) -> str | None:
        """Why the agent's own code cannot be confined here, or None if it can."""

    def start(self, settings: dict[str, Json]) -> tuple[Link, Json]:
        """A running worker and its greeting. Raises `SandboxError` if there can be none."""


def choose_backend(
    sandbox: str, image: str | None, limits: Limits, runtime: str | None = None
) -> Backend:
    """`docker` raises where Docker cannot be used. `auto` then takes `local`, and says so once."""
    if sandbox not in CHOICES:
        raise ToolgymError(f"sandbox={sandbox!r} is not known.{suggest(str(sandbox), CHOICES)}")
    if runtime is not None:  # Whoever asks for a stronger sandbox must never get a weaker one.
        if sandbox == "local":
            raise ToolgymError(f"runtime={runtime!r} needs Docker, but sandbox is 'local'.")
        sandbox = "docker"
    if sandbox == "local":
        return LocalBackend(limits)
    from toolgym.sandbox.docker import DockerBackend  # A tenth of a second that `local` is spared.

    try:
        backend = DockerBackend(image, limits, runtime)
    except SandboxError as error:
        if sandbox == "docker":
            raise
        log_once(logging.WARNING, f"toolgym: using the local sandbox. {error}")
        return LocalBackend(limits)
    if sandbox == "auto":
        log_once(logging.INFO, f"toolgym: using the Docker sandbox, with image {backend.image}.")
    return backend


@cache
def log_once(level: int, message: str) -> None:
    logger.log(level, message)
