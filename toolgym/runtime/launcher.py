"""Starts the agent's programs. It runs as a script of its own, and never sees an episode's data.

A Python program can therefore be a fork of it, which is fast, and find no data in its memory.
Each request is one byte for the language, with three descriptors: source, output and errors.
"""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import gc
import os
import resource
import signal
import socket
import struct
import sys
import traceback
import types
from typing import NoReturn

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
_BASH = 'IFS= read -rd "" _command <&9; exec 9<&-; eval "$_command"'
_SH = '_command=$(cat <&9); exec 9<&-; eval "$_command"'
_ENVIRONMENT = dict(os.environ)
_libc = ctypes.CDLL(None, use_errno=True)


def _prctl(option: int, *arguments: int) -> None:
    padded = (*arguments, 0, 0, 0)[:4]
    if _libc.prctl(option, *map(ctypes.c_ulong, padded)):
        raise OSError(ctypes.get_errno(), f"prctl {option} failed")


def _filter() -> bytes:
    """A seccomp program. Offsets are those of `struct seccomp_data`."""
    column, architecture = _ARCHITECTURES[os.uname().machine]
    deny = (_RETURN, 0, 0, _DENY)
    instructions = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, architecture), deny]
    instructions += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _X32), deny]
    for numbers in _DENIED.values():
        instructions += [(_IF_EQUAL, 0, 1, numbers[column]), deny]
    for numbers, count in _ON_ITSELF_ONLY.values():
        body = []
        for index in range(count):
            body += [(_LOAD, 0, 0, 16 + 8 * index), (_IF_EQUAL, 1, 0, 0), deny]
        instructions += [
            (_IF_EQUAL, 0, len(body) + 1, numbers[column]),
            *body,
            (_RETURN, 0, 0, _ALLOW),
        ]
    return b"".join(struct.pack("HBBI", *step) for step in (*instructions, (_RETURN, 0, 0, _ALLOW)))


def _confine() -> None:
    _prctl(_SET_DUMPABLE, 0)
    _prctl(_SET_SUBREAPER, 1)
    _prctl(_SET_NO_NEW_PRIVILEGES, 1)
    instructions = _filter()
    code = ctypes.create_string_buffer(instructions)
    header = ctypes.create_string_buffer(
        struct.pack("HP", len(instructions) // 8, ctypes.addressof(code))
    )
    _prctl(_SET_SECCOMP, 2, ctypes.addressof(header))


def _limit(memory: int, processes: int) -> None:
    """Sets the resource limits once, for every program to inherit."""
    with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")  # When memory runs out, the kernel kills programs before the worker.
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if processes:
        resource.setrlimit(resource.RLIMIT_NPROC, (processes, processes))


def _serve(requests: socket.socket) -> None:
    requests.sendall(b"ready")
    while True:
        language, descriptors, _, _ = socket.recv_fds(requests, 1, 3)
        if not language:
            return
        if language == b"s":
            child = _spawn_shell(descriptors)
        elif not (child := os.fork()):
            requests.close()
            _run_python(descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        # Kill every process but this one and process 1, until there is none left to reap.
        with contextlib.suppress(ChildProcessError):
            while True:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(-1, signal.SIGKILL)
                os.wait()
        requests.sendall(struct.pack("i", status))


def _spawn_shell(descriptors: list[int]) -> int:
    """The shell reads its command itself, so that it never passes through this process."""
    source, output, errors = descriptors
    shell, script = ("bash", _BASH) if os.path.exists("/bin/bash") else ("sh", _SH)
    for descriptor in descriptors:
        os.set_inheritable(descriptor, False)
    redirections = [
        (os.POSIX_SPAWN_DUP2, old, new) for old, new in ((output, 1), (errors, 2), (source, 9))
    ]
    return os.posix_spawn(
        f"/bin/{shell}",
        [shell, "-c", script],
        _ENVIRONMENT,
        file_actions=redirections,
        setsid=True,
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),  # Python ignores them, and exec keeps that.
    )


def _run_python(descriptors: list[int]) -> NoReturn:
    """Runs code as `python3 -c` would, but skips the slow teardown of modules at the end."""
    status = 1
    try:
        os.setsid()
        _prctl(_SET_DUMPABLE, 1)
        with open(descriptors[0], "rb") as file:
            code = file.read().decode()
        for target, descriptor in enumerate(descriptors[1:], 1):
            os.dup2(descriptor, target)
            os.close(descriptor)
        # The inherited stream objects assume that they can seek, but these are pipes.
        sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)  # type: ignore[misc]  # noqa: SIM115
        errors = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
        sys.stderr = sys.__stderr__ = errors  # type: ignore[misc]
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        sys.argv = ["-c"]
        status = _execute(code, vars(program))
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        vars(program).clear()  # This flushes the files that the program left open.
        gc.collect()
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
    finally:
        os._exit(status)


def _execute(code: str, scope: dict[str, object]) -> int:
    try:
        exec(compile(code, "<string>", "exec", dont_inherit=True), scope)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        program_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, program_frames)
        return 1
    return 0


def _main() -> None:
    descriptor, memory, processes = map(int, sys.argv[1:])
    if os.getppid() != 1:  # Anywhere else, ending "every process" would end the user's own.
        sys.exit("The launcher runs only under a confined worker.")
    _limit(memory, processes)
    _confine()
    os.chdir("/workspace")
    os.set_inheritable(descriptor, False)
    gc.freeze()  # So that a child's collections do not copy this process's pages.
    _serve(socket.socket(fileno=descriptor))


if __name__ == "__main__":
    _main()
