"""The paths that a `find` would select, and the commands that it would run on them."""

from itertools import takewhile

from toolgym.safety.code.shell.state import UNKNOWN, ShellState, plain

_NAMES = ("-name", "-iname", "-path", "-ipath", "-wholename", "-regex", "-iregex")
_TESTS = frozenset(
    """
    -mtime -mmin -atime -amin -ctime -cmin -newer -newermt -size -user -group -uid -gid -perm
    -inum -samefile -links -lname -xtype -nouser -nogroup -executable
    """.split()  # noqa: SIM905
)
_ACTIONS = ("-exec", "-execdir", "-ok", "-okdir")


def read_find(state: ShellState, words: list[str]) -> tuple[list[str], list[list[str]]]:
    """The paths that it would print, and its commands."""
    words = [word for word in words if word not in ("-H", "-L", "-P")]
    starts = list(takewhile(lambda word: word[:1] not in ("-", "(", "!"), words))
    rest = iter(words[len(starts) :])
    commands: list[list[str]] = []
    # Each side of an `-o` has a scope of its own: None for everything.
    scopes: list[str | None] = [None]
    negated = pruned = False

    def picked() -> list[str]:
        paths = [
            f"{start}/*" if scope is None else f"{start}/**/{scope}"
            for start in filter(None, starts or ["."])
            for scope in scopes
        ]
        state.spend(sum(map(len, paths)) + len(scopes) + len(starts))
        return paths

    for word in rest:
        if word in _NAMES:
            pattern = plain(next(rest, ""))
            if not negated and pattern.strip("*./"):
                scopes[-1] = pattern.rstrip("/*").rpartition("/")[2] or UNKNOWN
        elif word == "-empty" or (word == "-type" and next(rest, "") in ("l", "s", "p")):
            scopes[-1] = scopes[-1] if negated else UNKNOWN
        elif word in _TESTS:
            scopes[-1] = scopes[-1] or f"*{UNKNOWN}"
        elif word == "-prune":
            pruned = True
        elif word in ("-o", "-or"):
            if pruned:
                scopes.clear()
            scopes.append(None)
            pruned = False
        elif word == "-delete":
            commands.append(["rm", "-r", "--", *picked()])
        elif word in _ACTIONS:
            command = list(takewhile(lambda part: part not in (";", "+"), rest))
            commands += fill(state, command, "{}", picked())
            # A command such as `grep -q` is a test for the actions after it.
            scopes[-1] = scopes[-1] or UNKNOWN
        negated = word in ("!", "-not")
    return picked(), commands


def fill(state: ShellState, command: list[str], mark: str, items: list[str]) -> list[list[str]]:
    """The command once for each item."""
    size = sum(len(word) + 1 for word in command)
    marks = sum(word.count(mark) for word in command)
    state.spend(size * len(items) + marks * sum(map(len, items)))
    return [[word.replace(mark, item) for word in command] for item in items]
