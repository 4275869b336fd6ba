"""Creates and starts containers under the env's limits, and fails if a vital one is dropped."""

import contextlib
import re
import time
from collections.abc import Iterator, Mapping
from typing import Any

import docker
from docker.errors import APIError

from toolgym.errors import SandboxError
from toolgym.sandbox import docker_api
from toolgym.sandbox.channel import Stream
from toolgym.sandbox.limits import Limits

LABEL = "toolgym"
_STALE_SECONDS = 120
# Docker says so when it creates a container, and Podman when one is attached to or started.
_NO_CPU_CONTROLLER = re.compile(r"CPU CFS|controller \W?cpu\b|cpu\.(max|cfs_)")
_DISCARDED = {"memory": "memory limit capabilities", "process": "pids limit capabilities"}
_PROXY_VARIABLES = [f"{scheme}_proxy" for scheme in ("http", "https", "ftp", "all", "no")]


class NoCpuController(Exception):
    """The engine cannot limit a container's CPU time."""


class Containers:
    """With `limits_cpu` off, they may use any amount of CPU time."""

    def __init__(
        self, limits: Limits, runtime: str | None, is_podman: bool, cgroup_driver: str | None
    ) -> None:
        self.limits, self.is_podman, self.limits_cpu = limits, is_podman, True
        self._runtime, self._cgroup_driver = runtime, cgroup_driver

    def create(
        self,
        api: docker.APIClient,
        image: str,
        role: str,
        environment: Mapping[str, str],
        host_options: Mapping[str, Any],
        **options: Any,
    ) -> str:
        """Raises `NoCpuController`, the engine's `APIError`, or `SandboxError`."""
        limits = self.limits
        shared: dict[str, Any] = {
            "auto_remove": True,
            "runtime": self._runtime,
            "cap_drop": ["ALL"],
            "security_opt": ["no-new-privileges"],
            "mem_limit": limits.memory_mb << 20,
            "memswap_limit": limits.memory_mb << 20,
            "nano_cpus": int(limits.cpus * 1e9) if self.limits_cpu else None,
            "pids_limit": limits.processes,
            "log_config": {"type": "none"},
        }
        if self.is_podman:  # It passes on its own proxy variables, unless they are set.
            names = (*_PROXY_VARIABLES, *map(str.upper, _PROXY_VARIABLES))
            environment = dict.fromkeys(names, "") | dict(environment)
        with self._noticing_no_cpu_controller():
            created = api.create_container(
                image,
                environment=dict(environment),
                use_config_proxy=False,  # A proxy's URL may hold a password.
                labels={LABEL: role},
                healthcheck={"test": ["NONE"]},
                host_config=api.create_host_config(**shared | dict(host_options)),
                **options,
            )
        container = str(created["Id"])
        try:
            self._require_limits(api, container, created.get("Warnings") or [])
        except BaseException:
            remove([container])
            raise
        return container

    def attach(self, container: str) -> Stream:
        with self._noticing_no_cpu_controller():
            return docker_api.attach(container)

    def start(self, api: docker.APIClient, container: str) -> None:
        with self._noticing_no_cpu_controller():
            api.start(container)

    def _require_limits(self, api: docker.APIClient, container: str, warnings: list[str]) -> None:
        """Docker warns of a limit that it drops, unless it is rootless and has no cgroups at all.

        Podman only leaves the limit out of the container's settings.
        """
        said = " ".join(warnings).lower()
        dropped = [name for name, phrase in _DISCARDED.items() if phrase in said]
        if self._cgroup_driver == "none":
            dropped = list(_DISCARDED)
        elif self.is_podman:
            settings = api.inspect_container(container)["HostConfig"]
            values = {"memory": settings.get("Memory"), "process": settings.get("PidsLimit")}
            dropped = [name for name, value in values.items() if not value or value < 0]
        if dropped:
            raise SandboxError(
                f"The engine cannot apply the {' and '.join(dropped)} limit, so a call could "
                "exhaust this machine. Enable the memory and pids cgroup controllers: a rootless "
                'engine needs cgroup v2, with those two delegated. Or use sandbox="local".'
            )

    @contextlib.contextmanager
    def _noticing_no_cpu_controller(self) -> Iterator[None]:
        try:
            yield
        except (APIError, SandboxError) as error:
            if self.limits_cpu and _NO_CPU_CONTROLLER.search(str(error)):
                raise NoCpuController from error
            raise


def sweep(api: docker.APIClient) -> None:
    """A host killed between creating a container and starting it leaves one that never ends."""
    for container in api.containers(all=True, filters={"label": LABEL, "status": "created"}):
        if container["Created"] < time.time() - _STALE_SECONDS:
            with contextlib.suppress(APIError):
                api.remove_container(container["Id"], v=True)


def remove(containers: list[str]) -> None:
    """Returns once they are gone. Each may already be removing itself."""
    for container in reversed(containers):
        with contextlib.suppress(SandboxError), docker_api.connect(10) as api:
            try:
                api.remove_container(container, v=True, force=True)
            except APIError:
                api.wait(container, timeout=10, condition="removed")
