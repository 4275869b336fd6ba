"""Chooses between Docker and the local worker."""

import logging
import os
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

    def why_no_handlers(self) -> str | None:
        """Why a user's handlers may not run here, or None if they may."""

    def start(self, settings: dict[str, Json]) -> tuple[Link, Json]:
        """A running worker and its greeting. Raises `SandboxError` if there can be none."""


def choose_backend(
    sandbox: str, image: str | None, limits: Limits, runtime: str | None = None
) -> Backend:
    """`docker` raises where Docker cannot be used. `auto` then takes a local worker under
    bubblewrap, and says so once, unless the user has named an image or a runtime.
    """
    if sandbox not in CHOICES:
        raise ToolgymError(f"sandbox={sandbox!r} is not known.{suggest(str(sandbox), CHOICES)}")
    if sandbox == "local":
        if runtime is not None:
            raise ToolgymError(f"runtime={runtime!r} needs Docker, but sandbox is 'local'.")
        return LocalBackend(limits)
    from toolgym.sandbox.docker import DockerBackend  # Saves `local` a slow import.

    try:
        backend = DockerBackend(image, limits, runtime)
    except SandboxError as error:
        if sandbox == "docker":
            raise
        # A user who asks for a container must never get a weaker sandbox.
        if choice := runtime or named_image(image):
            raise SandboxError(f"{error} Docker is needed, as you named {choice!r}.") from error
        log_once(logging.WARNING, f"toolgym: using the local sandbox. {error}")
        return LocalBackend(limits, confines_handlers=True)
    if sandbox == "auto":
        log_once(logging.INFO, f"toolgym: using the Docker sandbox, with image {backend.image}.")
    return backend


def named_image(image: str | None) -> str | None:
    """The image that the user chose, by an argument or a variable."""
    return image or os.environ.get("TOOLGYM_IMAGE") or None


@cache
def log_once(level: int, message: str) -> None:
    logger.log(level, message)
