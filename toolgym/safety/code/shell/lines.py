"""Writes one command in the form that rules match."""

import posixpath
import re
from urllib.parse import quote

from toolgym.safety.code.shell.options import Flags
from toolgym.safety.code.shell.state import STAR, ShellState, plain

_COPIERS = ("mv", "cp", "ln", "install")
# How many operands come before the paths.
_FILE_COMMANDS = dict.fromkeys(
    (*_COPIERS, "rm", "rmdir", "unlink", "shred", "truncate", "tee", "rsync", "setfacl", "wipefs"),
    0,
) | dict.fromkeys(("chmod", "chown", "chgrp"), 1)
_SPECIAL = re.compile(rf"\s|{STAR}")
_MODE = re.compile(r"-[rwxXst]+(,\S+)?")


def encode(word: str) -> str:
    return _SPECIAL.sub(lambda match: quote(plain(match[0])), word) or "''"


def mark_modes(words: list[str]) -> list[str]:
    """`chmod -x` names a mode, not a flag."""
    return ["a" + word if _MODE.fullmatch(word) else word for word in words]


def kill_line(words: list[str]) -> str:
    """Only the first dash is a signal: in `kill -9 -1`, -1 is every process."""
    signal, targets = "TERM", words
    if words[:1] in (["-s"], ["-n"], ["--signal"]):
        signal, targets = "".join(words[1:2]), words[2:]
    elif words and words[0].startswith("-") and words[0] != "--":
        signal, targets = words[0].removeprefix("--signal=").lstrip("-"), words[1:]
    signal = signal.upper().removeprefix("SIG")
    shown = (encode(target) for target in targets if target != "--")
    return " ".join(("kill", *shown, f"-s={encode('KILL' if signal == '9' else signal)}"))


def line(state: ShellState, program: str, flags: Flags, operands: list[str]) -> str:
    if program in _COPIERS:
        operands = operands + [value for name, value in flags if name == "-t" and value]
        flags = [flag for flag in flags if flag[0] != "-t"]
    first = _FILE_COMMANDS.get(program, len(operands))
    if any(name == "--reference" for name, _ in flags):
        operands = ["reference", *operands]
    shown = []
    for index, word in enumerate(operands):
        if index >= first and word and not (program == "rsync" and ":" in word):
            word = state.path(word)
            if program == "rsync" and operands[index].endswith(("/", ".")):
                word = word if index == len(operands) - 1 else word.rstrip("/") + "/"
        elif program == "dd" and word.startswith(("of=", "if=")) and word[3:]:
            word = word[:3] + state.path(word[3:])
        elif program == "git" and word.startswith("."):
            word = posixpath.normpath(plain(word))
        else:
            word = plain(word)
        shown.append("%2D" + encode(word)[1:] if word.startswith("-") else encode(word))
    named = {encode(plain(name if value is None else f"{name}={value}")) for name, value in flags}
    return " ".join((encode(program), *shown, *sorted(named)))
