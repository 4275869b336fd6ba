"""What is known of the shell at one point of a script, and the limits on reading it."""

import posixpath
import re

from toolgym.safety.code.analysis import WORKSPACE, Analysis, UnreadableCode

HOME = "/home/user"
UNKNOWN = "_unknown_"
DOWNLOAD = "_download_"
# Stands for a quoted star, which is no glob.
STAR = "\ue000"

MAX_NESTING = 32
MAX_WORDS = 100_000
_GROWTH = 32
_SLACK = 50_000

_STARS = re.compile(r"(?<=/)\*\*+$")
_SET_BY_BASH = (
    "RANDOM UID EUID PPID BASHPID SECONDS HOSTNAME LINENO BASH_SOURCE OSTYPE PATH REPLY OPTARG"
)
_AT_START = dict.fromkeys(_SET_BY_BASH.split(), UNKNOWN) | {
    "HOME": HOME,
    "PWD": WORKSPACE,
    "OLDPWD": WORKSPACE,
    "USER": "user",
    "SHELL": "/bin/bash",
}


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise UnreadableCode(f"it nests commands more than {MAX_NESTING} deep")


def plain(word: str) -> str:
    return word.replace(STAR, "*")


class ShellState:
    def __init__(self, size: int) -> None:
        self.analysis = Analysis()
        self.variables = dict(_AT_START)
        self.arguments: list[str] | None = None
        self.files: dict[str, str] = {}
        self.folder = WORKSPACE
        # After `set -u` or `source`, a variable that was not seen being set is not empty.
        self.unset = ""
        self._budget = _GROWTH * size + _SLACK

    def spend(self, characters: int) -> None:
        """Charges the budget, which keeps time linear although loops and braces multiply text."""
        self._budget -= characters
        if self._budget < 0:
            raise UnreadableCode(f"it expands to more than {_GROWTH} times its length")

    def emit(self, line: str) -> None:
        self.spend(len(line))
        self.analysis.lines.append(line)

    def path(self, word: str) -> str:
        whole = word if word.startswith("/") else f"{self.folder}/{word}"
        self.spend(len(whole))
        return _STARS.sub("*", "/" + posixpath.normpath(whole).lstrip("/"))

    def enter(self, word: str) -> None:
        self.variables["OLDPWD"] = self.folder
        self.folder = self.path(word)
