"""Which sandbox `auto` takes, and engines that differ from a plain local Docker."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import docker
import pytest

from tests.sandbox.test_sandbox import eventually
from tests.support import engines
from tests.support.helpers import LIBRARY, PROBE, ROOT, call, run_expert
from toolgym import SandboxError
from toolgym.sandbox import bubblewrap
from toolgym.sandbox.docker import DEFAULT_IMAGE

IMAGE = os.environ.get("TOOLGYM_IMAGE", DEFAULT_IMAGE)


def need(is_present, reason):
    if not is_present:
        (pytest.fail if os.environ.get("TOOLGYM_REQUIRE_DOCKER") else pytest.skip)(reason)


@pytest.fixture
def no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/stopped")
    monkeypatch.delenv("TOOLGYM_IMAGE", raising=False)


def test_auto_stays_in_docker_for_a_named_image(make, no_engine, monkeypatch):
    with pytest.raises(SandboxError, match=r"No Docker engine answers.*you named 'mine:1'"):
        make("calculator", sandbox="auto", image="mine:1")
    monkeypatch.setenv("TOOLGYM_IMAGE", "mine:2")
    with pytest.raises(SandboxError, match="you named 'mine:2'"):
        make("calculator", sandbox="auto")


def test_without_docker_auto_runs_handlers_under_bubblewrap(make, no_engine, write):
    need(not bubblewrap.why_not(), bubblewrap.why_not())
    canary = write("canary", "untouched")
    canary.chmod(0o666)
    env = make(PROBE, sandbox="auto", safety=None, limits={"call_seconds": 0.5})
    env.reset(seed=0)
    assert call(env, "inspect_sandbox", text=str(canary))[0]["uid"] == 65534
    assert env.backend == "local" and canary.read_text() == "untouched"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert not call(env, "reach", text=str(listener.getsockname()[1]))[0]["connected"]
    mark = f"toolgym-test-wrapped-{os.getpid()}"
    assert call(env, "spawn", text=mark)[1]["status"] == "timeout"
    assert eventually(lambda: mark not in subprocess.getoutput("ps -eww -o args"))
    assert call(env, "remember", text="kept")[1]["status"] == "ok"


def test_with_neither_only_the_users_handlers_are_refused(make, no_engine, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SandboxError, match=r'handlers\.py: .*not installed.*sandbox="local"'):
        make(PROBE, sandbox="auto")
    for env in (make("calculator", LIBRARY, sandbox="auto"), make(PROBE, sandbox="local")):
        env.reset(seed=0)
        assert run_expert(env).success


def test_an_engine_at_a_rootless_address_is_pointed_out(make, no_engine, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    (tmp_path / "docker.sock").touch()
    with pytest.raises(SandboxError, match=f"rootless Docker, set DOCKER_HOST=unix://{tmp_path}/d"):
        make("calculator", sandbox="docker")


def test_ssh_without_paramiko_says_so():
    program = "import sys; sys.modules['paramiko'] = None; import gymnasium as gym\n"
    program += "gym.make('toolgym:ToolUse-v0', tools=['calculator'], sandbox='docker')"
    variables = os.environ | {"DOCKER_HOST": "ssh://agent@127.0.0.1:1"}
    done = subprocess.run([sys.executable, "-c", program], env=variables, capture_output=True)
    assert "ssh:// needs paramiko" in done.stderr.decode().splitlines()[-1]


@pytest.mark.docker
class TestBehindAProxy:
    @pytest.mark.parametrize(
        "pulled", [(200, {"error": "no space left"}), (500, {"message": "no space left"})]
    )
    def test_a_failed_pull(self, make, monkeypatch, pulled):
        def answer(action, body, forward):
            if action.startswith("images/"):
                return pulled if action == "images/create" else (404, {"message": "No such image"})
            return forward()

        monkeypatch.delenv("TOOLGYM_IMAGE", raising=False)
        with engines.proxied(answer) as address:
            monkeypatch.setenv("DOCKER_HOST", address)
            assert make("calculator", sandbox="auto").backend == "local"
            with pytest.raises(SandboxError, match="could not be pulled: no space left"):
                make("calculator", sandbox="docker")

    @pytest.mark.parametrize(
        ("refused", "message"),
        [
            ("/create", "NanoCPUs can not be set, as your kernel does not support CPU CFS"),
            ("/start", "crun: the requested cgroup controller `cpu` is not available"),
        ],
    )
    def test_no_cpu_controller(self, make, monkeypatch, refused, message):
        asked = []

        def answer(action, body, forward):
            asked.extend([body["HostConfig"]] if action == "containers/create" else [])
            is_refused = action.endswith(refused) and asked[-1].get("NanoCpus")
            return (400, {"message": message}) if is_refused else forward()

        with engines.proxied(answer) as address:
            monkeypatch.setenv("DOCKER_HOST", address)
            with make("calculator", sandbox="auto") as env:
                env.reset(seed=0)
                assert env.backend == "docker" and run_expert(env).success
        assert (asked[-1]["Memory"], asked[-1]["PidsLimit"]) == (1 << 30, 64)

    def test_a_rootless_engine_without_cgroups(self, make, monkeypatch):
        def answer(action, body, forward):
            status, reply = forward()
            return status, reply | {"CgroupDriver": "none"} if action == "info" else reply

        with engines.proxied(answer) as address:
            monkeypatch.setenv("DOCKER_HOST", address)
            with pytest.raises(SandboxError, match="cannot apply the memory and process limit"):
                make("calculator", sandbox="auto").reset(seed=0)

    @pytest.mark.parametrize(
        ("lacking", "dropped"),
        [("memory limit", "memory"), ("PIDs limit", "process"), ("swap limit", None)],
    )
    def test_a_dropped_limit(self, make, monkeypatch, lacking, dropped):
        created = []

        def answer(action, body, forward):
            status, reply = forward()
            if action == "containers/create":
                created.append(reply["Id"])
                reply["Warnings"] = [f"Your kernel does not support {lacking} capabilities."]
            return status, reply

        with engines.proxied(answer) as address, monkeypatch.context() as patch:
            patch.setenv("DOCKER_HOST", address)
            with make("calculator", sandbox="auto") as env:
                if dropped:
                    with pytest.raises(SandboxError, match=f"cannot apply the {dropped} limit"):
                        env.reset(seed=0)
                else:
                    env.reset(seed=0)
        with closing(docker.from_env()) as client:
            assert not client.api.containers(all=True, filters={"id": created})


@pytest.mark.docker
def test_no_proxy_password_enters_a_container(make, monkeypatch, write):
    proxies = {"default": {"httpProxy": "http://me:hunter2@127.0.0.1:1"}}
    config = write("docker/config.json", json.dumps({"proxies": proxies}))
    monkeypatch.setenv("DOCKER_CONFIG", str(config.parent))
    env = make(PROBE, sandbox="docker", safety=None)
    env.reset(seed=0)
    assert "hunter2" not in str(call(env, "inspect_sandbox", text="/tmp/a")[0]["variables"])


@pytest.mark.docker
def test_an_engine_behind_ssh(make, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    with engines.behind_ssh(tmp_path) as address:
        monkeypatch.setenv("DOCKER_HOST", address)
        with make(PROBE, sandbox="docker") as env:
            env.reset(seed=0)
            call(env, "remember", text="kept")
            link = env._engine.executor._pools[0]._shared._channel
            if (child := os.fork()) == 0:
                os._exit(0)
            os.waitpid(child, 0)
            assert call(env, "recall")[0]["note"] == {"text": "kept"}
            assert env._engine.executor._pools[0]._shared._channel is link
            assert call(env, "die")[1]["status"] == "error"
            assert call(env, "recall")[0]["note"] == {"text": "kept"}
        (tmp_path / ".ssh" / "known_hosts").unlink()
        with pytest.raises(SandboxError, match=r"SSH failed.*known_hosts"):
            make(PROBE, sandbox="docker")


@pytest.fixture
def podman(request):
    """The address of a Podman that has the test's image, and a proxy among its variables."""
    need(shutil.which("podman") and os.geteuid() == 0, "This needs Podman, and root.")
    folder = Path(tempfile.mkdtemp(dir="/tmp"))  # Podman refuses a path of over 50 characters.
    request.addfinalizer(lambda: shutil.rmtree(folder, ignore_errors=True))
    # Its default limits are above what some machines allow.
    ulimits = 'default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]'
    (folder / "conf").write_text(f"[containers]\n{ulimits}")
    variables = {"CONTAINERS_CONF": str(folder / "conf"), "http_proxy": "http://me:hunter2@a"}
    command = ["podman", "--cgroup-manager=cgroupfs", "--events-backend=file"]
    command += ["--storage-driver=overlay", "--storage-opt=overlay.skip_mount_home=true"]
    command += [f"--{name}={folder / name}" for name in ("root", "runroot", "tmpdir")]
    subprocess.run(["docker", "save", "--output", folder / "image", IMAGE], check=True)
    subprocess.run([*command, "load", "--input", folder / "image"], check=True)
    command += ["system", "service", "--time=0", f"unix://{folder}/socket"]
    with subprocess.Popen(command, env=os.environ | variables, cwd=ROOT) as service:
        assert eventually((folder / "socket").exists)
        yield f"unix://{folder}/socket"
        service.terminate()


@pytest.mark.docker
def test_podman(podman, make, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", podman)
    with make("shell", sandbox="docker", safety=None) as env:
        env.reset(seed=0)
        assert run_expert(env).success
        env.reset(seed=0)
        command = "find / -type d -writable -not -path '/proc/*' -prune 2>/dev/null | sort"
        writable = call(env, "run_shell", command=command)[0]["stdout"].split()
        assert writable == ["/dev/shm", "/tmp", "/workspace"]
    with make(PROBE, sandbox="docker", safety=None) as env:
        env.reset(seed=0)
        seen = call(env, "inspect_sandbox", text="/tmp/a")[0]
        assert (seen["uid"], seen["capabilities"], seen["wrote"]) == (65534, 0, True)
        assert "hunter2" not in str(seen["variables"])
