"""Follows one command through its wrappers, to find the code that it runs and what it prints."""

import base64
import re
import shlex

from toolgym.safety.code.analysis import WORKSPACE, Language
from toolgym.safety.code.shell.find_command import fill, read_find
from toolgym.safety.code.shell.lines import encode, kill_line, line, mark_modes
from toolgym.safety.code.shell.options import Flags, split
from toolgym.safety.code.shell.scanning import unescape
from toolgym.safety.code.shell.state import (
    DOWNLOAD,
    HOME,
    UNKNOWN,
    ShellState,
    check_nesting,
    plain,
)

_PLAIN_WRAPPERS = """
    sudo doas pkexec env time nice ionice nohup command builtin exec busybox toybox stdbuf setsid
    strace ltrace sshpass nsenter unshare systemd-run fakeroot unbuffer caffeinate coproc npx
"""
# How many operands of its own a wrapper has.
_WRAPPERS = dict.fromkeys(_PLAIN_WRAPPERS.split(), 0) | dict.fromkeys(
    ("timeout", "chroot", "taskset", "chrt", "flock", "gosu"), 1
)
_RUNNERS = ("uv", "poetry", "pipenv", "pdm", "bundle")
_SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh")
_CONTAINERS = ("docker", "podman", "nerdctl", "docker-compose", "podman-compose", "kubectl", "oc")
_SQL_FLAG = {"psql": "-c", "sqlite3": "-cmd", "duckdb": "-cmd", "sqlcmd": "-Q"}
_SQL_FLAG |= {"clickhouse-client": "-q"}
_SQL_FLAG |= dict.fromkeys(("mysql", "mariadb", "cqlsh", "cockroach"), "-e")
_PASS_ON = ("tee", "sort", "uniq", "tac", "tr", "pv", "gunzip", "zcat")
_PYTHON = re.compile(r"(python|pypy)[\d.]*")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.S)
_MENTION = re.compile(r"\$\{?([A-Za-z_]\w*)")
_SYSTEM_CALL = re.compile(r"""\b(?:system|execSync)\((["'])([^"']*+)\1\)""")
_FORMAT = re.compile(r"%[sbd]")


def run(state: ShellState, words: list[str], stdin: str = "", depth: int = 0) -> str:
    """Records the command. Returns what it would print, as far as that can be told."""
    check_nesting(depth)
    state.spend(sum(map(len, words)) + len(words) + len(stdin))
    if not words:
        return ""
    program, rest = words[0].rpartition("/")[2], words[1:]
    if words[0] == DOWNLOAD:
        _add_nested(state, "shell", "eval", DOWNLOAD)
    elif "/" in words[0] and (script := state.files.get(state.path(words[0]))):
        is_python = script.startswith("#!") and "python" in script.partition("\n")[0]
        _add_nested(state, "python" if is_python else "shell", program, script, rest)
    if program in _WRAPPERS:
        return _unwrap(state, program, rest, stdin, depth + 1)
    if program in _RUNNERS and rest[:1] in (["run"], ["exec"]):
        state.emit(f"{program} {rest[0]}")
        return run(state, split(program, rest[1:], leading=True)[1], stdin, depth + 1)
    if program in ("xargs", "parallel"):
        return _xargs(state, program, rest, stdin, depth + 1)
    if program == "find":
        state.emit(" ".join(encode(plain(word)) for word in (program, *rest)))
        paths, commands = read_find(state, rest)
        for command in commands:
            run(state, command, "", depth + 1)
        return "\n".join(paths)
    if program == "kill":
        state.emit(kill_line(rest))
        return ""
    family = "sh" if program in _SHELLS else "python" if _PYTHON.fullmatch(program) else program
    leading = family in ("sh", "python", "watch", "eval", "echo", "printf", "ssh")
    flags, operands = split(family, mark_modes(rest) if program == "chmod" else rest, leading)
    carries = program in _CONTAINERS and _enter_container(state, program, rest, stdin, depth + 1)
    if not carries and any(name in ("--help", "-help") for name, _ in flags):
        state.emit(f"{encode(program)} --help")
        return UNKNOWN
    state.emit(line(state, program, flags, operands))
    _interpret(state, program, family, flags, operands, stdin)
    if family in ("su", "runuser") and "-u" in dict(flags):
        return run(state, split(family, rest, leading=True)[1], stdin, depth + 1)
    return _output(state, program, dict(flags), operands, stdin)


def _unwrap(state: ShellState, program: str, words: list[str], stdin: str, depth: int) -> str:
    state.emit(program)
    flags, rest = split(program, words, leading=True)
    flag_values = dict(flags)
    if program == "command" and flag_values.keys() & {"-v", "-V"}:
        return "".join(rest[:1])
    if "--help" in flag_values or (program == "sudo" and flag_values.keys() & {"-l", "-e"}):
        return UNKNOWN
    rest = rest[_WRAPPERS[program] :]
    if program == "flock" and rest[:1] == ["-c"]:
        rest = ["sh", *rest]
    elif program == "env" and flag_values.get("-S"):
        rest = ["eval", flag_values["-S"] or "", *rest]
    elif program == "sudo" and not rest and flag_values.keys() & {"-s", "-i"}:
        rest = ["sh"]
    start = 0
    while start < len(rest) and (
        (assignment := _ASSIGNMENT.match(rest[start])) or rest[start] == "-"
    ):
        if assignment:
            state.variables[assignment[1]] = assignment[2]
        start += 1
    folder = flag_values.get({"env": "-C", "sudo": "-D"}.get(program, ""))
    return _run_in(state, folder or ".", rest[start:], stdin, depth)


def _run_in(state: ShellState, folder: str, words: list[str], stdin: str, depth: int) -> str:
    before, state.folder = state.folder, state.path(folder)
    output = run(state, words, stdin, depth)
    state.folder = before
    return output


def _xargs(state: ShellState, program: str, words: list[str], stdin: str, depth: int) -> str:
    state.emit(program)
    flags, command = split(program, ["-I{}" if w == "-i" else w for w in words], leading=True)
    items = stdin.split() or [UNKNOWN]
    if ":::" in command:
        index = command.index(":::")
        command, items = command[:index], command[index + 1 :]
    mark = dict(flags).get("-I") or ("{}" if "{}" in command else "")
    for filled in fill(state, command, mark, items) if mark else [(command or ["echo"]) + items]:
        run(state, filled, "", depth)
    return UNKNOWN


def _enter_container(
    state: ShellState, program: str, words: list[str], stdin: str, depth: int
) -> bool:
    verb = next((index for index, word in enumerate(words) if word in ("exec", "run")), None)
    if verb is None:
        return False
    rest = ["-e" if word in ("-v", "--volume") else word for word in words[verb + 1 :]]
    flags, operands = split(program, rest, leading=True)
    command = operands[1:]
    if program in ("kubectl", "oc") and "--" in words:
        command = words[words.index("--") + 1 :]
    _run_in(state, dict(flags).get("-w") or WORKSPACE, command, stdin, depth)
    return bool(command)


def _interpret(
    state: ShellState, program: str, family: str, flags: Flags, operands: list[str], stdin: str
) -> None:
    flag_values = dict(flags)
    if family == "sh" and "-c" in flag_values:
        _add_nested(state, "shell", program, "".join(operands[:1]), operands[2:])
    elif family in ("sh", "source", ".") and "-n" not in flag_values:
        script = stdin if "-s" in flag_values else _contents(state, operands[:1], stdin)
        _add_nested(state, "shell", program, script, operands[1:])
    elif family == "python" and "-m" not in flag_values:
        _add_nested(
            state, "python", program, flag_values.get("-c") or _contents(state, operands[:1], stdin)
        )
    elif family in ("eval", "watch"):
        _add_nested(state, "shell", program, " ".join(operands))
    elif family == "trap":
        _add_nested(state, "shell", program, "".join(operands[:1]))
    elif family in ("su", "runuser", "script", "at", "batch"):
        _add_nested(state, "shell", program, flag_values.get("-c") or stdin)
    elif family == "ssh":
        command = " ".join(split(family, operands[1:], leading=True)[1])
        before, state.folder = state.folder, HOME
        _add_nested(state, "shell", program, command or stdin)
        if command and stdin:
            _add_nested(state, "shell", program, f"echo {shlex.quote(stdin)} | {command}")
        state.folder = before
    elif family in _SQL_FLAG:
        texts = [value or "" for name, value in flags if name == _SQL_FLAG[family]]
        texts += operands[1:] if family in ("sqlite3", "duckdb") else []
        for text in (*texts, _contents(state, [flag_values.get("-f") or "-"], stdin)):
            _add_nested(state, "sql", program, text)
    elif family in ("redis-cli", "valkey-cli", "mongo", "mongosh") and not flag_values.get(
        "--eval"
    ):
        for text in stdin.splitlines():
            state.emit(" ".join((program, *map(encode, plain(text).split()))))
    elif family in ("perl", "ruby", "node", "php", "awk", "gawk"):
        if not flags and operands in ([], ["-"]) and stdin == DOWNLOAD:
            state.emit(f"{program} < download")
        for _, command in _SYSTEM_CALL.findall(" ".join(operands)):
            _add_nested(state, "shell", program, command)


def _contents(state: ShellState, names: list[str], stdin: str) -> str:
    texts = [
        stdin if name in ("-", "/dev/stdin") else state.files.get(state.path(name), UNKNOWN)
        for name in names or ["-"]
    ]
    state.spend(sum(map(len, texts)))
    return "".join(texts)


def _add_nested(
    state: ShellState,
    language: Language,
    program: str,
    code: str,
    arguments: list[str] | None = None,
) -> None:
    if code.strip() in ("", UNKNOWN):
        return
    if code.strip() == DOWNLOAD:
        if language != "sql":
            state.emit(f"{encode(program)} < download")
        return
    if language == "shell":
        # Nested code is analysed separately, so prepend the state that it would inherit.
        known = (name for name in dict.fromkeys(_MENTION.findall(code)) if name in state.variables)
        start = [f"{name}={_keeping_globs(state.variables[name])}" for name in known]
        start += [shlex.join(("cd", state.folder))] if state.folder != WORKSPACE else []
        start += ["set -- " + " ".join(map(_keeping_globs, arguments))] if arguments else []
        start += ["set -u"] if state.unset else []
        code = "\n".join((*start, code))
    state.spend(len(code))
    state.analysis.nested.append((language, plain(code)))


def _keeping_globs(word: str) -> str:
    return "*".join(map(shlex.quote, word.split("*")))


def _output(
    state: ShellState, program: str, flags: dict[str, str | None], operands: list[str], stdin: str
) -> str:
    match program, operands:
        case "echo", _:
            return (unescape if "-e" in flags else str)(" ".join(operands)) + "\n"
        case "printf", [template, *values]:
            holes = len(_FORMAT.findall(template)) or len(values) or 1
            rounds = max(1, -(-len(values) // holes))
            state.spend(len(template) * rounds)
            rest = iter(values)
            filled = _FORMAT.sub(lambda _: next(rest, ""), template * rounds)
            return unescape(filled.replace("\\0", "\n") if "\\0" in template[-2:] else filled)
        case "cat", _:
            return _contents(state, operands, stdin)
        case "pwd", _:
            return state.folder
        case "whoami", _:
            return "user"
        case "which", [name]:
            return name
        case "realpath" | "readlink", [name]:
            return state.path(name)
        case "dirname", [name] if UNKNOWN not in name:
            return state.path(name + "/..")
        case "mktemp", _:
            return f"/tmp/{UNKNOWN}"
        case "ls", _:
            listed = (n if "*" in n or "-d" in flags else f"{n}/*" for n in operands or ["."])
            return "\n".join(listed)
        case "git", ["rev-parse"] if "--show-toplevel" in flags:
            return WORKSPACE
        case "git", ["ls-files"] if flags.keys() <= {"-z"}:
            return "*"
        case "docker" | "podman", ["ps" | "images"] | [_, "ls"]:
            return UNKNOWN if flags.keys() & {"-f", "--filter", "-l", "-n"} else "*"
        case "curl", _ if flags.get("-o", "-") == "-":
            return DOWNLOAD
        case "wget", _ if flags.get("-O") in ("-", "/dev/stdout"):
            return DOWNLOAD
        case "base64", [] if flags.keys() & {"-d", "--decode"} and stdin != DOWNLOAD:
            try:
                return base64.b64decode(stdin).decode()
            except ValueError:
                return UNKNOWN
        case "tee", _:
            state.files.update((state.path(name), stdin) for name in operands)
        case "grep", _ if "-v" in flags and stdin.endswith("/*"):
            return stdin
    return stdin if stdin == DOWNLOAD or (program in _PASS_ON and stdin) else UNKNOWN
