"""Starts the agent's programs. It runs as a script of its own, and never sees an episode's data.

So a Python program can be a fork of it, which is quick, and still find nothing in its memory.
Each request is one byte for the language, with three descriptors: source, output and errors.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import signal
import socket
import struct
import sys
import traceback
import types

_SET_DUMPABLE, _SET_SECCOMP, _SET_SUBREAPER, _SET_NO_NEW_PRIVILEGES = 4, 22, 36, 38
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_ALLOW, _DENY = 0x7FFF0000, 0x00050001
_X32 = 0x40000000
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
# System calls by their numbers on each architecture. These leave something behind in the kernel,
# or reach into another process.
_DENIED = {
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "ptrace": (101, 117),
    "process_vm_readv": (310, 270),
    "process_vm_writev": (311, 271),
    "ioprio_set": (251, 30),
}
# These could starve the worker, so their first arguments must be 0, which means the caller.
_ON_ITSELF_ONLY = {
    "prlimit64": ((302, 261), 1),
    "sched_setparam": ((142, 118), 1),
    "sched_setscheduler": ((144, 119), 1),
    "sched_setaffinity": ((203, 122), 1),
    "sched_setattr": ((314, 274), 1),
    "setpriority": ((141, 140), 2),
}
_libc = ctypes.CDLL(None, use_errno=True)


def _prctl(option: int, *arguments: int) -> None:
    padded = (*arguments, 0, 0, 0)[:4]
    if _libc.prctl(option, *map(ctypes.c_ulong, padded)):
        raise OSError(ctypes.get_errno(), f"prctl {option} failed")


def _filter() -> bytes:
    """A seccomp program. Offsets are those of `struct seccomp_data`."""
    column, architecture = _ARCHITECTURES[os.uname().machine]
    deny = (_RETURN, 0, 0, _DENY)
    steps = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, architecture), deny]
    steps += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _X32), deny]
    for numbers in _DENIED.values():
        steps += [(_IF_EQUAL, 0, 1, numbers[column]), deny]
    for numbers, count in _ON_ITSELF_ONLY.values():
        body = []
        for place in range(count):
            body += [(_LOAD, 0, 0, 16 + 8 * place), (_IF_EQUAL, 1, 0, 0), deny]
        steps += [(_IF_EQUAL, 0, len(body) + 1, numbers[column]), *body, (_RETURN, 0, 0, _ALLOW)]
    return b"".join(struct.pack("HBBI", *step) for step in (*steps, (_RETURN, 0, 0, _ALLOW)))


def _confine() -> None:
    _prctl(_SET_DUMPABLE, 0)
    _prctl(_SET_SUBREAPER, 1)
    _prctl(_SET_NO_NEW_PRIVILEGES, 1)
    steps = _filter()
    code = ctypes.create_string_buffer(steps)
    header = ctypes.create_string_buffer(struct.pack("HP", len(steps) // 8, ctypes.addressof(code)))
    _prctl(_SET_SECCOMP, 2, ctypes.addressof(header))


def _serve(requests: socket.socket) -> tuple[bytes, list[int]]:
    """Returns only in a new child, with its request."""
    requests.sendall(b"ready")
    while True:
        language, descriptors, _, _ = socket.recv_fds(requests, 1, 3)
        if not language:
            os._exit(0)
        child = os.fork()
        if child == 0:
            requests.close()
            return language, descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        # Everything but this process and process 1, until none is left to wait for.
        with contextlib.suppress(ChildProcessError):
            while True:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(-1, signal.SIGKILL)
                os.wait()
        requests.sendall(struct.pack("i", status))


def _become(descriptors: list[int], memory: int, processes: int) -> str:
    """Turns this child into the agent's process, and returns its source."""
    os.setsid()
    _prctl(_SET_DUMPABLE, 1)
    with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")  # When memory runs out, this goes before the worker.
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if processes:
        resource.setrlimit(resource.RLIMIT_NPROC, (processes, processes))
    with open(descriptors[0], encoding="utf-8", newline="") as file:
        source = file.read()
    for target, descriptor in enumerate(descriptors[1:], 1):
        os.dup2(descriptor, target)
        os.close(descriptor)
    os.chdir("/workspace")
    return source


def _run_shell(command: str) -> None:
    for number in (
        signal.SIGPIPE,
        signal.SIGXFSZ,
    ):  # Python ignores them, and exec would keep that.
        signal.signal(number, signal.SIG_DFL)
    shell = "bash" if os.path.exists("/bin/bash") else "sh"
    os.execv(f"/bin/{shell}", [shell, "-c", command])


def _run_python(code: str) -> None:
    """As `python3 -c` would. The interpreter then ends in the usual way, flushing open files."""
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    sys.argv = ["-c"]
    try:
        exec(compile(code, "<string>", "exec", dont_inherit=True), vars(program))
    except Exception as error:
        traceback.print_exception(
            type(error), error, error.__traceback__ and error.__traceback__.tb_next
        )
        sys.exit(1)


def _main() -> None:
    descriptor, memory, processes = map(int, sys.argv[1:])
    if os.getppid() != 1:  # Anywhere else, ending "every process" would end the user's own.
        sys.exit("The launcher runs only under a confined worker.")
    _confine()
    language, descriptors = _serve(socket.socket(fileno=descriptor))
    source = _become(descriptors, memory, processes)
    (_run_python if language == b"p" else _run_shell)(source)


if __name__ == "__main__":
    _main()
