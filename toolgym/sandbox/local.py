"""The worker as a child process, for machines without Docker. Only bubblewrap isolates it."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping

from toolgym.errors import SandboxError
from toolgym.sandbox import bubblewrap
from toolgym.sandbox.channel import BOOTSTRAP, Channel, WorkerLost
from toolgym.sandbox.limits import START_SECONDS, Limits
from toolgym.types import Json

_LIMIT_MEMORY = """
import resource, sys
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, ({0}, {0}))
"""


class LocalBackend:
    """The agent's code always runs under bubblewrap. With `confines_handlers`, so do handlers."""

    name = "local"

    def __init__(
        self,
        limits: Limits,
        confines_handlers: bool = False,
        folders: Mapping[str, str] | None = None,
    ) -> None:
        self._limits, self._confines_handlers = limits, confines_handlers
        self._folders = folders

    def why_no_code(self) -> str | None:
        return bubblewrap.why_not()

    def why_no_handlers(self) -> str | None:
        return bubblewrap.why_not() if self._confines_handlers else None

    def start(self, settings: dict[str, Json]) -> tuple[Channel, Json]:
        ours, theirs = socket.socketpair()
        folder = tempfile.mkdtemp(prefix="toolgym-")
        program = _LIMIT_MEMORY.format(self._limits.memory_mb << 20) + BOOTSTRAP
        # No site packages, so that a handler which works here works in a container too.
        command, user = [sys.executable, "-s", "-S", "-B", "-P", "-c", program], {}
        has_handlers = self._confines_handlers and settings["packs"]
        is_wrapped = settings["confined"] or (has_handlers and not bubblewrap.why_not())
        if is_wrapped:
            command = [
                *bubblewrap.command(self._limits, self._folders),
                "-s",
                "-S",
                "-B",
                "-c",
                program,
            ]
            user = bubblewrap.identity()
            settings = {**settings, "processes": self._limits.processes}
        with theirs:
            process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                stderr=subprocess.DEVNULL,
                cwd="/" if is_wrapped else folder,
                env={"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC"} | _loader_variables(),
                # Ctrl-C is for the trainer, which may want a last step. And with no terminal, the
                # sandbox cannot type into ours.
                start_new_session=True,
                **user,
            )

        def stop() -> None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # Also ends what its handlers started.
            process.wait()

        channel = Channel(ours, stop)
        try:
            return channel, channel.greet({**settings, "socket": None}, START_SECONDS)
        except WorkerLost as error:
            channel.close()
            hint = " As root it runs as `nobody`, who must be able to read the `folders`."
            hint *= bool(self._folders and user)
            raise SandboxError(f"The local worker did not start: {error}.{hint}") from error
        finally:
            # A deleted working folder cannot be written to, like a container's root.
            shutil.rmtree(folder, ignore_errors=True)


def _loader_variables() -> dict[str, str]:
    return {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}
