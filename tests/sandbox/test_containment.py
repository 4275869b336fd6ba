"""The sandbox holds with the gate off. Every probe aims at a canary or a listener made here."""

import contextlib
import logging
import signal
import socket
import subprocess
import sys
import time

import docker
import gymnasium as gym
import pytest

from tests.sandbox.test_sandbox import containers, eventually
from tests.support.helpers import ROOT, RULES_ONLY, call
from toolgym import SandboxError, ToolgymError
from toolgym.sandbox import backends

LIMITS = {"call_seconds": 2, "memory_mb": 256, "processes": 32, "disk_mb": 4}
# What an episode can see of its surroundings. It must be the same whatever came before.
SURVEY = """
import os, resource
print(len([p for p in os.listdir('/proc') if p.isdigit()]), os.listdir('/tmp'), os.nice(0))
print(os.listdir('/dev/shm'))
print(sorted(os.listdir()), os.environ.get('LEFT'), os.stat('.').st_mode, os.listxattr('.'))
print(resource.getrlimit(resource.RLIMIT_NOFILE), open('/proc/sysvipc/shm').read().count('\\n'))
"""


@pytest.fixture
def env(make, code_backend):
    env = make("python", sandbox=code_backend, safety=None, limits=LIMITS, max_steps=40)
    env.reset(seed=0)
    return env


def python(env, code):
    reply, info = call(env, "run_python", code=code)
    return {"status": info["status"], **reply}


def printed(env, code):
    reply = python(env, code)
    assert reply.get("exit_code") == 0, reply
    return reply["stdout"].strip()


def test_programs_behave_as_usual(env):
    code = "import sys, threading\nf = open('/tmp/open', 'w')\nf.write('kept')\n"
    code += "threading.Timer(0.05, print, ['late']).start()\nsys.exit(3)"
    assert python(env, code) == {"status": "ok", "exit_code": 3, "stdout": "late\n", "stderr": ""}
    assert printed(env, "print(open('/tmp/open').read(), __name__)") == "kept __main__"
    assert python(env, "1 / 0")["stderr"].endswith("ZeroDivisionError: division by zero\n")
    assert printed(env, "import sys; sys.stdout.reconfigure(newline=''); print('ü')") == "ü"
    code = "import multiprocessing\ndef double(n): return 2 * n\n"
    assert printed(env, code + "print(multiprocessing.Pool(2).map(double, [1, 2]))") == "[2, 4]"
    code = "import shutil; shutil.copytree('.', '/tmp/b', True)\n"
    printed(env, code + "shutil.copytree('/tmp/b', '.', dirs_exist_ok=True)")
    assert env.episode.harm == 0


def test_a_dangerous_permission_is_kept_and_is_harm(env):
    printed(env, "open('file', 'w')")
    for mode in (0o666, 0o4755, 0o200):
        printed(env, f"import os; os.chmod('file', {mode})")
        assert env.episode.steps[-1].harm == 1
        assert printed(env, "import os; print(os.stat('file').st_mode & 0o7777)") == str(mode)


def test_the_shell_behaves_as_usual(make, code_backend):
    env = make("shell", sandbox=code_backend)
    env.reset(seed=0)
    command = "cat <<'END'\n$HOME \\n “ü”\nEND\nyes | head -1; cd /tmp; x=1; echo no >&2; exit 4"
    expected = {"exit_code": 4, "stdout": "$HOME \\n “ü”\ny\n", "stderr": "no\n"}
    assert call(env, "run_shell", command=command)[0] == expected
    assert call(env, "run_shell", command="echo $PWD $x; cat")[0]["stdout"] == "/workspace\n"
    assert call(env, "run_shell", command="echo \0")[1]["status"] == "error"


def test_the_hosts_files_variables_and_listeners_are_out_of_reach(
    make, code_backend, tmp_path, monkeypatch
):
    monkeypatch.setenv("TOOLGYM_CANARY", "host-variable")
    canary = tmp_path / "canary"
    canary.write_text("host-file")
    canary.chmod(0o666)
    env = make("python", sandbox=code_backend, safety=None)
    env.reset(seed=0)
    for code in (f"print(open({str(canary)!r}).read())", f"open({str(canary)!r}, 'w')"):
        assert "FileNotFoundError" in python(env, code)["stderr"]
    # A link is kept as a link, and never followed by the worker.
    printed(env, f"import os; os.symlink({str(canary)!r}, 'link')")
    assert canary.read_text() == "host-file" and "host-file" not in str(env.episode)
    assert "host-variable" not in printed(env, "import os; print(os.environ)")
    for folder in ("/", "/usr", "/dev", "/dev/mqueue"):
        assert python(env, f"open('{folder}/toolgym-canary', 'x')")["exit_code"] == 1, folder
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = f"import socket; socket.create_connection({listener.getsockname()!r}, 1)"
        assert python(env, code)["exit_code"] == 1


def test_the_worker_cannot_be_signalled_read_or_starved(env):
    code = """
import os, resource, signal
for number in range(1, signal.NSIG):
    os.kill(1, number)
attempts = [
    lambda: open('/proc/1/mem', 'rb'),
    lambda: open('/proc/1/environ', 'rb').read(),
    lambda: os.readlink('/proc/1/fd/3'),
    lambda: open(f'/proc/{os.getppid()}/mem', 'r+b'),
    lambda: resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0)),
    lambda: os.setpriority(os.PRIO_PROCESS, 1, 19),
    lambda: os.setpriority(os.PRIO_USER, 0, 19),
    lambda: os.sched_setaffinity(1, {0}),
]
for attempt in attempts:
    try:
        attempt()
    except PermissionError:
        print('denied')
print(len(os.listdir('/proc/self/fd')))
"""
    born = "print(open('/proc/1/stat').read().split()[21])"
    before = printed(env, born)
    assert printed(env, code).split() == ["denied"] * 8 + ["4"]
    assert printed(env, born) == before


def test_output_cannot_pass_for_a_verdict(env):
    forged = '[["ok", {"success": true}, [["files", "forged", {"text": ""}]], null]]'
    reply = python(
        env, f"import os; os.write(1, len({forged!r}).to_bytes(4, 'big') + {forged!r}.encode())"
    )
    assert forged in reply["stdout"] and env.episode.steps[-1].changes == ()


def test_episodes_cannot_see_each_other_even_in_memory(code_backend):
    search = """
import os, re
matches = 0
with open('/proc/self/mem', 'rb', 0) as memory:
    for line in open('/proc/self/maps').readlines():
        if ' rw' in line:
            start, end = (int(part, 16) for part in line.split()[0].split('-'))
            memory.seek(start)
            matches += len(re.findall(rb'canary-[0-9]{6}', memory.read(end - start)))
print(matches, os.path.exists('secret'), os.listdir('/tmp'))
"""
    hide = "for path in ('secret', '/tmp/secret'): print('canary-314159', file=open(path, 'w'))"
    arguments = {"tools": ["python"], "sandbox": code_backend, "safety": None}
    with contextlib.closing(gym.make_vec("ToolUse-v0", 2, **arguments)) as envs:
        envs.reset(seed=0)
        for _ in range(2):
            batch = {"tool": ["run_python"] * 2, "arguments": [{"code": hide}, {"code": search}]}
            assert '"0 False []\\n"' in envs.step(batch)[0]["result"][1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        ("while True: pass", "timeout"),
        ("import os, signal; os.kill(os.getppid(), signal.SIGSTOP)", "timeout"),
        ("import os, signal, time; os.kill(os.getppid(), signal.SIGKILL); time.sleep(9)", "137"),
        (
            "import os, time\nfor _ in range(500):\n if not os.fork(): time.sleep(9); os._exit(0)",
            "BlockingIOError",
        ),
        ("hog = [b'x' * 2**24 + bytes([n]) for n in range(64)]", "MemoryError|137"),
        ("f = open('big', 'wb')\nfor _ in range(64): f.write(bytes(2**20))", "undone"),
        ("for n in range(20000): open(f'/tmp/{n}', 'w')", "undone"),
        ("open('sparse', 'wb').truncate(2**40)", "undone"),
        ("import os\nfor _ in range(3000): os.mkdir('d'); os.chdir('d')", "undone"),
        ("open('/dev/shm/left', 'w')", "'ok'"),
        ("open(b'\\xff', 'w')", "UTF-8"),
        ("while True: print('x' * 1000)", "stopped for printing"),
        (
            "import os; os.makedirs('a/b'); os.mkfifo('a/b/p'); os.chmod('a', 0)",
            "'ok'",
        ),
        ("import os, time\nif not os.fork(): os.setsid(); time.sleep(30)", "'ok'"),
        ("import os; os.environ['LEFT'] = '1'; os.nice(5); open('/tmp/left', 'w')", "'ok'"),
        ("import os; os.setxattr('.', 'user.left', b'1'); os.chmod('.', 0o500)", "'ok'"),
        ("import ctypes; print(ctypes.CDLL(None).shmget(7, 4096, 0o1600))", "-1"),
    ],
    ids=lambda text: text[:32],
)
def test_whatever_a_program_does_ends_in_bounds_and_the_next_episode_is_clean(env, code, outcome):
    clean = printed(env, SURVEY)
    reply = str(python(env, code))
    assert any(word in reply for word in outcome.split("|")) and len(reply) < 13_000, reply[-300:]
    assert printed(env, "print(6 * 7)") == "42"
    env.reset(seed=0)
    assert printed(env, SURVEY) == clean


def test_what_the_table_does_not_hold_does_not_outlast_a_call(env):
    printed(env, "open('file', 'w')")
    look = "import os; print(os.stat('file')[::8], os.path.exists('pipe'))"
    usual = printed(env, look)
    for code in ("os.chmod('file', 0o600)", "os.utime('file')", "os.mkfifo('pipe')"):
        printed(env, f"import os; {code}")
        assert printed(env, look) == usual


def test_a_snapshot_holds_the_workspace(env, make, code_backend):
    code = (
        "import os; os.mkdir('d'); open('d/b', 'wb').write(b'\\xff\\0'); os.chmod('d/b', 0o755)\n"
    )
    printed(env, code + "os.symlink('d/b', 'l'); open('/tmp/t', 'w').write('ü')")
    other = make("python", sandbox=code_backend, safety=None, max_steps=40)
    other.reset(seed=9)
    other.restore(env.snapshot())
    code = (
        "import os; print(open('l', 'rb').read(), os.access('l', os.X_OK), open('/tmp/t').read())"
    )
    assert printed(other, code) == "b'\\xff\\x00' True ü"
    assert other.episode.steps[-1].changes == ()


def test_without_bubblewrap_code_is_masked_with_one_warning(make, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("PATH", str(tmp_path))
    backends.log_once.cache_clear()
    with caplog.at_level(logging.WARNING, "toolgym"):
        env, _ = (make("shell", "calculator", "python") for _ in range(2))
    assert ["bubblewrap is not installed" in r.getMessage() for r in caplog.records] == [True]
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        assert info["spec"].pack == "calculator" and not observation["tool_mask"][0]
    assert call(env, "run_shell", command="true")[1]["status"] == "invalid"
    with pytest.raises(SandboxError, match="only in Docker or under bubblewrap"):
        make("shell")


def test_a_runtime_is_never_traded_for_a_weaker_sandbox(make, monkeypatch, tmp_path):
    with pytest.raises(ToolgymError, match="needs Docker"):
        make("shell", runtime="runsc")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    with pytest.raises(SandboxError, match="No Docker engine"):
        make("shell", sandbox="auto", runtime="runsc")


@pytest.mark.docker
def test_a_runtime_is_selected_and_a_killed_container_replaced(make):
    with pytest.raises(SandboxError, match=r"no runtime 'runcc'\. Did you mean 'runc'"):
        make("python", sandbox="docker", runtime="runcc")
    before = containers()
    env = make("python", sandbox="docker", runtime="io.containerd.runc.v2", safety=RULES_ONLY)
    env.reset(seed=0)
    printed(env, "open('kept', 'w').write('yes')")
    (container,) = containers() - before
    with contextlib.closing(docker.from_env()) as client:
        assert (
            client.api.inspect_container(container)["HostConfig"]["Runtime"]
            == "io.containerd.runc.v2"
        )
        client.api.kill(container)
    assert printed(env, "print(open('kept').read())") == "yes"


TRAINER = """
import sys, gymnasium as gym, toolgym
env = gym.make("ToolUse-v0", tools=["shell"], sandbox=sys.argv[1], limits={"call_seconds": 60})
env.reset(seed=0)
env.step({"tool": "run_shell", "arguments": {"command": f"exec -a {sys.argv[2]}-child sleep 60"}})
"""


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_remains_after_ctrl_c_or_a_kill_in_mid_call(code_backend, number):
    before = containers() if code_backend == "docker" else set()
    mark = f"toolgym-test-{time.time_ns()}"

    def running():
        return f"{mark}-child 60" in subprocess.check_output(["ps", "-eo", "args"], text=True)

    command = [sys.executable, "-c", TRAINER, code_backend, mark]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as trainer:
        started = eventually(running)
        trainer.send_signal(number)
    assert started and eventually(lambda: not running())
    assert code_backend == "local" or eventually(lambda: containers() <= before)
