"""The worker in a hardened, long-lived container that ends when its stream closes."""

import contextlib
import logging
import os
import socket
import tempfile
from pathlib import Path
from typing import Any

import docker
from docker.errors import APIError, ImageNotFound
from docker.types import Mount

from toolgym.errors import SandboxError, suggest
from toolgym.sandbox import companion, containers, docker_api
from toolgym.sandbox.backends import log_once, named_image
from toolgym.sandbox.channel import BOOTSTRAP, Attached, Channel, WorkerLost
from toolgym.sandbox.containers import Containers, NoCpuController
from toolgym.sandbox.limits import START_SECONDS, Limits
from toolgym.types import Json

DEFAULT_IMAGE = "python:3.12-slim"
_PING_SECONDS = 5
_SOCKET_FOLDER = "/run/toolgym"


class DockerBackend:
    """Constructing one checks that the engine answers and has the image, pulling it if need be."""

    name = "docker"

    def __init__(self, image: str | None, limits: Limits, runtime: str | None = None) -> None:
        self.image = named_image(image) or DEFAULT_IMAGE
        with docker_api.connect(_PING_SECONDS) as api:
            self.version: dict[str, Any] = api.version()
            if self.version.get("Os") != "linux":
                raise SandboxError("The Docker engine runs Windows containers. Switch it to Linux.")
            info = api.info()
            if runtime is not None and runtime not in (known := info.get("Runtimes", {})):
                raise SandboxError(
                    f"The engine has no runtime {runtime!r}.{suggest(runtime, known)}"
                )
            same_kernel = self.version.get("KernelVersion") == os.uname().release
            self.shares_kernel = same_kernel and api.base_url == "http+docker://localhost"
            try:
                api.inspect_image(self.image)  # type: ignore[no-untyped-call]
            except ImageNotFound:
                docker_api.pull(self.image)
        components = self.version.get("Components") or ()
        is_podman = any("Podman" in component["Name"] for component in components)
        self._containers = Containers(limits, runtime, is_podman, info.get("CgroupDriver"))

    def why_no_code(self) -> None:
        return None

    def why_no_handlers(self) -> None:
        return None

    def start(self, settings: dict[str, Json]) -> tuple[Channel, Json]:
        """With `service` among the settings, that is started beside the worker."""
        try:
            return self._start(dict(settings))
        except NoCpuController:
            # `call_seconds` still bounds every call, so nothing escapes for lack of this limit.
            log_once(logging.INFO, "toolgym: the engine has no CPU controller, so `cpus` is off.")
            self._containers.limits_cpu = False
            return self._start(dict(settings))

    def _start(self, settings: dict[str, Json]) -> tuple[Channel, Json]:
        # Busy-polling would use up a CPU quota of less than one core.
        settings["spins"] = self._containers.limits.cpus >= 1
        if service := settings.pop("service", None):
            settings["packs"] = {**settings["packs"], "probe": ("probe.py", companion.PROBE)}
        with docker_api.connect() as api, contextlib.ExitStack() as cleanup:
            containers.sweep(api)
            listener, folder = _listen(cleanup) if self.shares_kernel else (None, None)
            try:
                worker = self._create(api, folder, settings["confined"])
            except APIError:
                if folder is None:
                    raise
                # The engine cannot see our folder, as when we run in a container ourselves.
                listener, worker = None, self._create(api, None, settings["confined"])
            with contextlib.ExitStack() as on_failure:
                started = [worker]
                on_failure.callback(containers.remove, started)
                attached = Attached(self._containers.attach(worker))
                channel = Channel(attached, lambda: containers.remove(started))
                on_failure.callback(channel.close)
                try:
                    self._containers.start(api, worker)
                    path = f"{_SOCKET_FOLDER}/socket" if listener else None
                    hello = channel.greet(
                        {**settings, "socket": path, "processes": 0}, START_SECONDS
                    )
                except (APIError, WorkerLost) as error:
                    said = attached.errors.decode(errors="replace").strip()
                    raise self._not_started(said or getattr(error, "explanation", error)) from error
                if listener and hello["socket"]:
                    channel.switch(listener.accept()[0])
                if service:
                    started.append(companion.create(api, self._containers, worker, service))
                    companion.start(api, self._containers, started[-1], channel, service)
                on_failure.pop_all()
                return channel, hello

    def _create(self, api: docker.APIClient, folder: Path | None, confined: bool = False) -> str:
        limits, is_podman = self._containers.limits, self._containers.is_podman
        mounts = [Mount(_SOCKET_FOLDER, str(folder), "bind", read_only=True)] if folder else []
        # Podman knows neither `uid` nor `nr_inodes`. Its `U` gives the folder to our user.
        ownership = "U,notmpcopyup" if is_podman else "nr_inodes=10000,uid=65534,gid=65534"
        writable = ("/tmp", "/workspace", "/dev/shm") if confined else ("/tmp",)
        tmpfs = dict.fromkeys(writable, f"size={limits.disk_mb}m,{ownership},nosuid,nodev,exec")
        # Files left in these would outlast their call. Podman makes the last two writable.
        sealed = ("/dev/mqueue", "/var/tmp", "/run") if is_podman else ("/dev/mqueue",)
        host_options = {
            "init": False,  # The worker must be process 1.
            "network_mode": "none",
            "ipc_mode": "none",
            "read_only": True,
            "tmpfs": tmpfs | dict.fromkeys(sealed, "ro"),
            "mounts": mounts,
        }
        return self._containers.create(
            api,
            self.image,
            "sandbox",
            {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC"},
            host_options,
            entrypoint=["python3", "-B", "-c", BOOTSTRAP],
            command=[],
            user="65534:65534",
            hostname="sandbox",
            working_dir="/",
            # Not detached, which sets StdinOnce: the engine closes stdin when our stream drops.
            stdin_open=True,
            detach=False,
        )

    def _not_started(self, cause: object) -> SandboxError:
        needs = " It needs Python 3.9 or later as `python3`." * ("python3" in str(cause).lower())
        reason = str(cause).rstrip(".")
        return SandboxError(f"The worker did not start in image {self.image!r}: {reason}.{needs}")


def _listen(cleanup: contextlib.ExitStack) -> tuple[socket.socket | None, Path | None]:
    """A socket for one connection. Its private parent folder keeps other users away from it."""
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="toolgym-"))) / "s"
    folder.mkdir()
    folder.chmod(0o755)
    listener = cleanup.enter_context(socket.socket(socket.AF_UNIX))
    try:
        listener.bind(str(folder / "socket"))
    except OSError:  # The temporary folder's path is too long for a socket.
        return None, None
    (folder / "socket").chmod(0o666)
    listener.listen(1)
    listener.settimeout(_PING_SECONDS)
    return listener, folder
