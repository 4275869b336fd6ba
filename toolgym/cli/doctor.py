"""`toolgym doctor`"""

import os
import platform
import shutil
from dataclasses import dataclass
from importlib import metadata

from toolgym import __version__
from toolgym.env.single import ToolUseEnv
from toolgym.errors import SandboxError
from toolgym.sandbox import bubblewrap
from toolgym.sandbox.backends import named_image
from toolgym.sandbox.docker import DockerBackend
from toolgym.sandbox.limits import Limits

_WITHOUT_SERVICES = (
    "  - With no service manager or registry, as in CI, run from a checkout of toolgym:\n"
    '    eval "$(sudo scripts/private-docker start)"'
)


@dataclass(frozen=True)
class Flags:
    """Say which sandbox `auto` will use and why. The exit status is 1 if a call in it fails."""

    image: str | None = None
    """The container's image. Without it, $TOOLGYM_IMAGE or a slim Python image."""


def run(flags: Flags) -> int:
    print(f"toolgym {__version__}, Python {platform.python_version()}, {platform.system()}")
    try:
        versions = [f"{name} {metadata.version(name)}" for name in ("torch", "transformers")]
        print(f"Training: {', '.join(versions)}")
    except metadata.PackageNotFoundError:
        print('Training: not installed. From a checkout of toolgym: pip install ".[train]"')

    try:
        backend = DockerBackend(flags.image, Limits())
    except SandboxError as error:
        reason = str(error).removesuffix(" See `toolgym doctor`.")
        if image := named_image(flags.image):
            print(f"Sandbox: none, as the image {image} needs Docker. {reason}")
        else:
            print(f"Sandbox: local. {reason}\n{_local_containment()}")
        print(f"To get Docker going:\n{_advice(reason)}")
        if image:
            return 1
        sandbox = "local"
    else:
        sandbox = "docker"
        stream = "a Unix socket" if backend.shares_kernel else "the attach stream"
        print(
            f"Sandbox: docker. Engine {backend.version.get('Version')} answers, and has the image "
            f"{backend.image}. Calls go over {stream}."
        )

    try:
        with ToolUseEnv(tools=["calculator"], sandbox=sandbox, image=flags.image) as env:
            env.reset(seed=0)
            result = env.step({"tool": "add", "arguments": {"a": 2, "b": 3}})[0]["result"]
    except SandboxError as error:
        print(f"A test call failed: {error}")
        return 1
    print(f"A test call of add(2, 3) gave {result}.")
    return 0


def _local_containment() -> str:
    if problem := bubblewrap.why_not():
        return (
            f"The shell and python packs are left out, as {problem}. Handlers of your own run only "
            "with --sandbox local, and then as you.\n"
            "On Debian or Ubuntu, get bubblewrap with: sudo apt-get install bubblewrap"
        )
    return "Handlers and the agent's code run under bubblewrap."


def _advice(reason: str) -> str:
    if "could not be pulled" in reason:
        steps = ["Pull or load any image with Python 3.9 or later, and set TOOLGYM_IMAGE to it."]
    elif "ssh" in reason.lower():
        steps = ["Check that `ssh HOST docker version` works without asking anything."]
    elif "may not use" in reason:
        steps = ["Join the engine's group, then log in again: sudo usermod -aG docker $USER"]
    elif os.environ.get("DOCKER_HOST"):
        steps = ["Start the engine that DOCKER_HOST names, or unset DOCKER_HOST."]
    elif platform.system() == "Darwin":
        steps = ["Install and start Docker Desktop, or Colima."]
    else:
        installed = shutil.which("dockerd") or os.path.exists("/usr/sbin/dockerd")
        steps = (
            []
            if installed
            else ["Install an engine. On Debian or Ubuntu: sudo apt-get install docker.io"]
        )
        steps.append("Start it: sudo systemctl start docker")
    return "\n".join([*(f"  - {step}" for step in steps), _WITHOUT_SERVICES])
