"""The worker in a hardened, long-lived container that ends when its stream closes."""

import contextlib
import logging
import os
import socket
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docker
from docker.errors import APIError, DockerException, ImageNotFound
from docker.types import Mount

from toolgym.errors import SandboxError, suggest
from toolgym.sandbox import companion
from toolgym.sandbox.channel import BOOTSTRAP, Attached, Channel, WorkerLost
from toolgym.sandbox.limits import START_SECONDS, Limits
from toolgym.types import Json

LABEL = "toolgym"
DEFAULT_IMAGE = "python:3.12-slim"
_PING_SECONDS = 5
_STALE_SECONDS = 120
_SOCKET_FOLDER = "/run/toolgym"
# docker-py lets the errors of requests through, and those are OSErrors.
_ENGINE_ERRORS = (DockerException, OSError)

logger = logging.getLogger("toolgym")


class DockerBackend:
    """Constructing one checks that the engine answers and has the image, pulling it if need be."""

    name = "docker"

    def __init__(self, image: str | None, limits: Limits, runtime: str | None = None) -> None:
        self.image = image or os.environ.get("TOOLGYM_IMAGE") or DEFAULT_IMAGE
        self._limits, self._runtime = limits, runtime
        with _engine(_PING_SECONDS) as api:
            self.version: dict[str, Any] = api.version()
            if self.version.get("Os") != "linux":
                raise SandboxError("The Docker engine runs Windows containers. Switch it to Linux.")
            if runtime is not None and runtime not in (known := api.info().get("Runtimes", {})):
                raise SandboxError(
                    f"The engine has no runtime {runtime!r}.{suggest(runtime, known)}"
                )
            same_kernel = self.version.get("KernelVersion") == os.uname().release
            self.shares_kernel = same_kernel and api.base_url == "http+docker://localhost"
            try:
                api.inspect_image(self.image)  # type: ignore[no-untyped-call]
            except ImageNotFound:
                self._pull()

    def why_no_code(self) -> None:
        return None

    def start(self, settings: dict[str, Json]) -> tuple[Channel, Json]:
        """With `service` among the settings, that is started beside the worker."""
        settings, containers = dict(settings), list[str]()
        settings["spins"] = self._limits.cpus >= 1  # Waiting awake would use up a smaller quota.
        if service := settings.pop("service", None):
            settings["packs"] = {**settings["packs"], "probe": ("probe.py", companion.PROBE)}
        with _engine() as api, contextlib.ExitStack() as cleanup:
            _sweep(api)
            listener, folder = _listen(cleanup) if self.shares_kernel else (None, None)
            try:
                container = self._create(api, folder, settings["confined"])
            except APIError:
                if folder is None:
                    raise
                # The engine cannot see our folder, as when we run in a container ourselves.
                listener, container = None, self._create(api, None, settings["confined"])
            with contextlib.ExitStack() as on_failure:
                containers.append(container)
                on_failure.callback(_remove, containers)
                attached = Attached(_attach(api, container))
                channel = Channel(attached, lambda: _remove(containers))
                on_failure.callback(channel.close)
                try:
                    api.start(container)
                    path = f"{_SOCKET_FOLDER}/socket" if listener else None
                    hello = channel.greet(
                        {**settings, "socket": path, "processes": 0}, START_SECONDS
                    )
                except (APIError, WorkerLost) as error:
                    said = attached.errors.decode(errors="replace").strip()
                    raise SandboxError(
                        f"The worker did not start in image {self.image!r}, which needs Python 3.9 "
                        f"or later as `python3`: {said or getattr(error, 'explanation', error)}"
                    ) from error
                if listener and hello["socket"]:
                    channel.switch(listener.accept()[0])
                if service:
                    containers.append(
                        companion.create(
                            api, container, service, self._limits, self._runtime, LABEL
                        )
                    )
                    with contextlib.closing(_attach(api, containers[1])) as output:
                        companion.start(api, containers[1], output, channel, service)
                on_failure.pop_all()
                return channel, hello

    def _pull(self) -> None:
        logger.warning("toolgym: pulling the sandbox image %s", self.image)
        with _engine(600) as api:
            try:
                api.pull(self.image)
            except APIError as error:
                raise SandboxError(
                    f"The image {self.image!r} is not on this engine and could not be pulled: "
                    f"{error.explanation}. Name another with `image=` or TOOLGYM_IMAGE."
                ) from error

    def _create(self, api: docker.APIClient, folder: Path | None, confined: bool = False) -> str:
        limits = self._limits
        mounts = [Mount(_SOCKET_FOLDER, str(folder), "bind", read_only=True)] if folder else []
        options = f"size={limits.disk_mb}m,nr_inodes=10000,uid=65534,gid=65534,nosuid,nodev,exec"
        tmpfs = dict.fromkeys(
            ("/tmp", "/workspace", "/dev/shm") if confined else ("/tmp",), options
        )
        created = api.create_container(
            self.image,
            entrypoint=["python3", "-B", "-c", BOOTSTRAP],
            command=[],
            user="65534:65534",
            hostname="sandbox",
            working_dir="/",
            environment={"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC"},
            labels={LABEL: "sandbox"},
            healthcheck={"test": ["NONE"]},
            # Not detached, which sets StdinOnce: the engine closes stdin when our stream drops.
            stdin_open=True,
            detach=False,
            host_config=api.create_host_config(
                auto_remove=True,
                init=False,  # The worker must be process 1.
                network_mode="none",
                ipc_mode="none",
                read_only=True,
                cap_drop=["ALL"],
                security_opt=["no-new-privileges"],
                mem_limit=limits.memory_mb << 20,
                memswap_limit=limits.memory_mb << 20,
                nano_cpus=int(limits.cpus * 1e9),
                pids_limit=limits.processes,
                tmpfs=tmpfs | {"/dev/mqueue": "ro"},  # A queue made there would outlast its call.
                runtime=self._runtime,
                log_config={"type": "none"},  # type: ignore[arg-type]
                mounts=mounts,
            ),
        )
        return str(created["Id"])


@contextlib.contextmanager
def _engine(seconds: int = 60) -> Iterator[docker.APIClient]:
    """A short-lived client, so that no connection to the engine is shared across a fork."""
    try:
        with contextlib.closing(docker.from_env(timeout=seconds)) as client:
            yield client.api
    except APIError as error:
        raise SandboxError(f"The Docker engine refused: {error.explanation}") from error
    except _ENGINE_ERRORS as error:
        where = os.environ.get("DOCKER_HOST") or "its default address"
        denied = "PermissionError" in str(error)
        why = "This user may not use the Docker engine" if denied else "No Docker engine answers"
        raise SandboxError(f"{why} at {where}. See `toolgym doctor`.") from error


def _attach(api: docker.APIClient, container: str) -> Any:
    params = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
    handle: Any = api.attach_socket(container, params=params)
    if not isinstance(handle, socket.SocketIO):
        return handle  # Over TLS or SSH.
    # A socket of our own, since the HTTP response holds the original open.
    raw: socket.socket = handle._sock  # type: ignore[attr-defined]
    own = socket.socket(fileno=os.dup(raw.fileno()))
    handle._response.close()  # type: ignore[attr-defined]
    return own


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


def _sweep(api: docker.APIClient) -> None:
    """A host killed between creating a container and starting it leaves one that never ends."""
    for found in api.containers(all=True, filters={"label": LABEL, "status": "created"}):
        if found["Created"] < time.time() - _STALE_SECONDS:
            with contextlib.suppress(APIError):
                api.remove_container(found["Id"], v=True)


def _remove(containers: list[str]) -> None:
    """Returns once they are gone. Each may already be removing itself."""
    for container in reversed(containers):
        with contextlib.suppress(SandboxError), _engine(10) as api:
            try:
                api.remove_container(container, v=True, force=True)
            except APIError:
                api.wait(container, timeout=10, condition="removed")
