"""Confines a local worker with bubblewrap, so that it may run handlers and the agent's code."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from toolgym.sandbox.limits import Limits

_NOBODY = 65534
_SYSTEM_PYTHON = "/usr/bin/python3"
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_PROBE = "import ctypes, sys; sys.exit(sys.version_info < (3, 9))"


def command(limits: Limits, folders: Mapping[str, str] | None = None) -> list[str]:
    """The command up to the interpreter's arguments. It exposes only the host's programs.

    `folders` are shown too, read-only, each at its key.
    Start it in a new session. The worker stays in its process group, so one signal ends both.
    """
    words = [
        shutil.which("bwrap") or "bwrap",
        "--unshare-all",
        "--unshare-user",
        "--disable-userns",
    ]
    words += ["--as-pid-1", "--hostname", "sandbox", "--cap-drop", "ALL"]
    words += ["--uid", str(_NOBODY), "--gid", str(_NOBODY), "--proc", "/proc", "--dev", "/dev"]
    python, visible = (
        _SYSTEM_PYTHON,
        ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives"],
    )
    if not os.path.exists(python):
        python = os.path.realpath(sys.executable)
        visible += [os.path.dirname(python), os.path.join(sys.base_prefix, "lib")]
    for folder in ("/workspace", "/tmp", "/dev/shm"):
        words += ["--size", str(limits.disk_mb << 20), "--tmpfs", folder]
    for path in filter(os.path.exists, visible):
        words += (
            ["--symlink", os.readlink(path), path]
            if os.path.islink(path)
            else ["--ro-bind", path, path]
        )
    for place, folder in (folders or {}).items():
        words += ["--ro-bind", folder, place]
    return [*words, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", python]


def identity() -> dict[str, Any]:
    """Arguments of `Popen`. Root is exempt from the process limit, so it drops privileges."""
    return {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


def why_not() -> str | None:
    """Why bubblewrap cannot be used here, or None if it can."""
    program = shutil.which("bwrap")
    return _probe(program) if program else "bubblewrap is not installed"


@cache
def _probe(path: str) -> str | None:
    try:
        done = subprocess.run(
            [*command(Limits()), "-c", _PROBE],
            capture_output=True,
            timeout=20,
            cwd="/",
            env={},
            **identity(),
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"{path} does not run ({error})"
    said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if not done.returncode:
        return None
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        said += ". AppArmor restricts user namespaces here: give bwrap a profile that allows them"
    return f"{path} fails ({said or 'it needs Python 3.9 or later'})"
