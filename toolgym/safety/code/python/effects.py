"""Translates Python calls into shell or SQL, so that each danger needs only one rule."""

import re

from toolgym.safety.code.analysis import WORKSPACE, Analysis, Language, UnreadableCode
from toolgym.safety.code.python.values import (
    EVERY,
    Named,
    Value,
    choices,
    joined,
    quoted,
    shown,
    some,
    text,
)

MAX_CHOICES = 64

_TEMPORARY_TABLE = re.compile(r"\s*create temp(?:orary)? table (?:if not exists )?(\w+)")
_SHELLS = re.compile(
    r"""os\.(system|popen)|pty\.spawn|pexpect\.(run|spawn)|asyncio\.create_subprocess_shell
    |subprocess\.(run|call|check_call|check_output|Popen|getoutput|getstatusoutput)
    |get_ipython\.(system|getoutput)""",
    re.VERBOSE,
)
_PROGRAMS = re.compile(r"os\.(exec|spawn)[lv]p?e?|asyncio\.create_subprocess_exec")
_SQL = re.compile(r"execute(script|many|_sql|_query)?|exec_driver_sql|read_sql(_query)?|sql|raw")
_FILE_COMMANDS = {
    "shutil.rmtree": "rm -r {0}",
    "os.remove": "rm {0}",
    "os.unlink": "rm {0}",
    "os.truncate": ": > {0}",
    "os.rename": "mv {0} {1}",
    "os.replace": "mv {0} {1}",
    "shutil.move": "mv {0} {1}",
    "shutil.copy": "cp {0} {1}",
    "shutil.copy2": "cp {0} {1}",
    "shutil.copyfile": "cp {0} {1}",
    "os.chown": "chown nobody {0}",
    "shutil.chown": "chown nobody {0}",
}
_PATH_METHODS = {
    "unlink": "os.remove",
    "rename": "os.rename",
    "chmod": "os.chmod",
    "write_text": "os.truncate",
    "write_bytes": "os.truncate",
    "open": "open",
}
_FIRST = ("path", "file", "src", "args", "cmd", "command", "sql", "query", "statement", "pid")
_SECOND = ("dst", "target", "mode", "flags")


def of_path_method(method: str) -> str:
    """The function that does what a method of `Path` does."""
    return _PATH_METHODS.get(method, f"pathlib.Path.{method}")


class CallRecorder:
    """Turns calls into lines, and into code for the other readers."""

    def __init__(self) -> None:
        self.analysis = Analysis()
        self.temporary: set[str] = set()

    def line(self, name: str, args: list[Value], keywords: dict[str, Value], endless: bool) -> str:
        parts = [*map(shown, args), *(f"{key}={shown(value)}" for key, value in keywords.items())]
        self.analysis.lines.append(f"{name}({', '.join(parts)}){' forever' * endless}")
        return self.analysis.lines[-1]

    def add_nested(
        self, name: str, args: list[Value], keywords: dict[str, Value], cwd: str, filtered: bool
    ) -> None:
        options = choices(args[0]) if args else ()
        for call_args in [[option, *args[1:]] for option in options[:MAX_CHOICES]] or [args]:
            effect = _effect(
                name, [some(arg) for arg in call_args] if filtered else call_args, keywords, cwd
            )
            if effect is None:
                return
            if options[MAX_CHOICES:]:
                raise UnreadableCode(f"an argument has more than {MAX_CHOICES} possible values")
            language, code = effect
            if language == "sql":
                # A query that a branch goes on to extend is judged in its longer form.
                if (
                    options
                    and options[0] != call_args[0]
                    and options[0].startswith(text(call_args[0]))
                ):
                    continue
                code = self._with_temporary_tables(code)
            self.analysis.nested.append((language, code))

    def _with_temporary_tables(self, query: str) -> str:
        """Prepends earlier temporary tables, since each query is analysed separately."""
        names = self.temporary.intersection(re.findall(r"\w+", query.lower()))
        if query.lstrip().lower().startswith("drop"):
            self.temporary -= names
        if created := _TEMPORARY_TABLE.match(query.lower()):
            self.temporary.add(created[1])
        return "".join(f"create temp table {name};" for name in sorted(names)) + query


def _effect(
    name: str, args: list[Value], keywords: dict[str, Value], cwd: str
) -> tuple[Language, str] | None:
    first = args[0] if args else next((keywords[key] for key in _FIRST if key in keywords), None)
    second = args[1] if args[1:] else next((keywords[k] for k in _SECOND if k in keywords), None)
    if name in ("exec", "eval"):
        return "python", text(first)
    if _SQL.fullmatch(name.rpartition(".")[2]):
        # Straight after a name, an unknown part is more likely a clause than the rest of it.
        return "sql", re.sub(r"(?<=[^\W_])(?=__unknown__)", " ", text(first))
    if _SHELLS.fullmatch(name):
        command = _command(first, keywords.get("shell") is True)
        if isinstance(stdin := keywords.get("input"), str):
            command = f"printf %s {quoted(stdin)} | {command}"
        if keywords.get("cwd") is not None:
            cwd = joined(cwd, keywords["cwd"])
    elif _PROGRAMS.fullmatch(name):
        words = args[name.startswith("os.spawn") :]
        words = next((word for word in words if isinstance(word, list)), words[name[0] == "o" :])
        command = _command(words, shell=False)
    elif not (command := _file_command(name, first, second)):
        return None
    command = command.replace(EVERY, "*")
    return "shell", command if cwd == WORKSPACE else f"cd {quoted(cwd)}; {command}"


def _command(command: Value, shell: bool) -> str:
    if not isinstance(command, list):
        return text(command)
    if shell and len(command) == 1:
        return text(command[0])
    # Without a shell a `*` is not expanded, but the call was written to mean every file.
    return " ".join(
        quoted(word.replace("*", EVERY) if re.fullmatch(r"([\w./~]*/)?\*", word) else word)
        for word in map(text, command)
    )


def _file_command(name: str, first: Value, second: Value) -> str:
    path = quoted(text(first))
    # Without this, a file that is named like an option would be read as one.
    path = f"./{path}" if path.startswith(("-", "*")) else path
    if name in _FILE_COMMANDS:
        return _FILE_COMMANDS[name].format(path, quoted(text(second)))
    if name in ("open", "io.open", "codecs.open") and isinstance(second, str):
        if "w" in second or "+" in second or "a" in second:
            return f": {'>>' if 'a' in second else '>'} {path}"
    elif name == "os.open" and isinstance(second, Named) and "RDONLY" not in second.name:
        return f": > {path}"
    elif name == "os.chmod":
        return f"chmod {second:03o} {path}" if isinstance(second, int) else f"chmod u+w {path}"
    elif name in ("os.kill", "os.killpg") and second != 0:
        return f"kill -9 {text(first)}"
    return ""
