"""What is known of a Python value without running anything: texts, paths, lists and names."""

import ast
import posixpath
import re
import shlex
from dataclasses import dataclass
from typing import TypeAlias

from toolgym.safety.code.analysis import WORKSPACE
from toolgym.safety.code.sql.tokens import UNKNOWN

# In a path, every entry of a folder. It differs from a `*` that no glob expands.
EVERY = "\ue000"


@dataclass(frozen=True, slots=True)
class Named:
    """An object known only by where it came from, such as `redis.Redis`."""

    name: str


class PathText(str):
    """The text of a `pathlib.Path`."""


class Either(str):
    """A text that depends on a branch. What is built from it follows the first choice only."""

    choices: tuple[str, ...]


Value: TypeAlias = "str | int | Named | list[Value] | dict[str, Value] | None"
OPAQUE = Named("_")

_ENVIRONMENT = {"HOME": "~", "USERPROFILE": "~", "PWD": WORKSPACE}
_CONSTANTS = {"os.sep": "/", "os.path.sep": "/", "os.curdir": ".", "os.pardir": ".."}
_STARRED = {
    "os": ("system", "popen", "remove", "unlink", "listdir", "getcwd", "chdir", "kill", "fork"),
    "os.path": ("join", "expanduser", "abspath", "dirname"),
    "shutil": ("rmtree", "move"),
    "subprocess": ("run", "call", "check_call", "check_output", "Popen", "getoutput"),
    "glob": ("glob",),
}
_FIELD = re.compile(r"\{(\w*)(?:[!:][^{}]*)?\}")
_PERCENT = re.compile(r"%(?:\((\w+)\))?[sdr]")
_SAME_LIST = ("list", "sorted", "tuple", "set", "reversed", "iter", "tqdm.tqdm")
_SAME_TEXT = ("str", "os.fspath", "os.path.expanduser", "os.path.normpath", "textwrap.dedent")
_SQL_TEXT = ("sqlalchemy.text", "sqlalchemy.sql.text", "text", "compile", "psycopg2.sql.SQL")
_TEMPORARY = ("tempfile.mkdtemp", "tempfile.TemporaryDirectory")


def text(value: Value) -> str:
    return str(value) if isinstance(value, str | int) else UNKNOWN


def choices(value: Value) -> tuple[str, ...]:
    if isinstance(value, Either):
        return value.choices
    return (value,) if isinstance(value, str) else ()


def either(first: Value, second: Value) -> Value:
    if not (known := tuple(dict.fromkeys(choices(first) + choices(second)))):
        return second if first is None or first == OPAQUE else first
    if len(known) == 1 or isinstance(known[0], PathText):
        return known[0]
    value = Either(known[0])
    value.choices = known
    return value


def size(value: Value) -> int:
    if isinstance(value, dict):
        return 1 + sum(len(key) + size(item) for key, item in value.items())
    if isinstance(value, list):
        return 1 + sum(map(size, value))
    return 1 + sum(1 + len(choice) for choice in choices(value))


def shown(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str):
        return repr(value.replace(EVERY, "*"))
    return "?" if isinstance(value, Named) else repr(value)


def joined(*parts: Value) -> str:
    texts = [text(part) for part in parts]
    start = max(
        (index for index, part in enumerate(texts) if part.startswith(("/", "~"))), default=0
    )
    return "/".join([*(part.rstrip("/") for part in texts[start:-1] if part), *texts[-1:]]) or "."


def environment(name: Value) -> Value:
    return _ENVIRONMENT.get(text(name), OPAQUE)


def parent(path: str) -> str:
    folder, _, last = path.rstrip("/").rpartition("/")
    if last in ("~", ".."):
        return f"{path}/.."
    if last == UNKNOWN and not folder:
        return UNKNOWN
    return folder or ("/" if path.startswith("/") else ".")


def filled(template: str, values: Value, keywords: dict[str, Value], percent: bool) -> str:
    """`template % values`, or `template.format(*values, **keywords)`."""
    items = values if isinstance(values, list) else [values]
    named = {str(index): item for index, item in enumerate(items)} | keywords
    following = iter(items)
    # A field can be repeated, so the result could be far longer than its parts.
    budget = 16 * (len(template) + size(named))

    def fill(match: re.Match[str]) -> str:
        nonlocal budget
        piece = text(named.get(match[1]) if match[1] else next(following, None))
        budget -= len(piece)
        if budget < 0:
            raise OverflowError
        return piece

    return (_PERCENT if percent else _FIELD).sub(fill, template)


def starred(name: str, modules: set[str]) -> str:
    """A bare name, after `from module import *`."""
    owners = (module for module, names in _STARRED.items() if module in modules and name in names)
    return next((f"{module}.{name}" for module in owners), name)


def some(value: Value) -> Value:
    """The value under a filter, where it no longer stands for every entry of a folder."""
    if isinstance(value, list):
        return [some(item) for item in value]
    return value.replace(EVERY, UNKNOWN) if isinstance(value, str) else value


def of_attribute(owner: Value, name: str) -> Value:
    if isinstance(owner, Named):
        dotted = f"{owner.name}.{name}"[-200:]
        return _CONSTANTS.get(dotted, Named(dotted))
    if isinstance(owner, PathText):
        if name == "parent":
            return PathText(parent(owner))
        if name in ("path", "name"):
            return str(owner) if name == "path" else owner.rpartition("/")[2]
    return OPAQUE


def of_item(owner: Value, key: Value) -> Value:
    if isinstance(owner, Named):
        return environment(key) if owner.name == "os.environ" else owner
    if isinstance(owner, dict):
        return owner.get(text(key), OPAQUE)
    if isinstance(owner, list) and isinstance(key, int) and -len(owner) <= key < len(owner):
        return some(owner[key])
    return OPAQUE


def of_operator(operator: ast.operator, left: Value, right: Value) -> Value:
    match operator:
        case ast.Add() if isinstance(left, list):
            return left + (right if isinstance(right, list) else [OPAQUE])
        case ast.Add() if isinstance(left, str) or isinstance(right, str):
            return text(left) + text(right)
        case ast.Div() if isinstance(left, PathText) or isinstance(right, str):
            return PathText(joined(left, right))
        case ast.Mod() if isinstance(left, str):
            return filled(left, right, right if isinstance(right, dict) else {}, percent=True)
        case ast.BitOr() if isinstance(left, Named):
            return left
    return OPAQUE


def of_function(name: str, args: list[Value], keywords: dict[str, Value], cwd: str) -> Value:
    """What a function of the standard library returns."""
    first = args[0] if args else keywords.get("path", keywords.get("top", "."))
    path = text(first)
    name = name.replace("posixpath.", "os.path.").replace("PosixPath", "Path")
    if name in _SAME_LIST and args:
        return first if isinstance(first, list) else OPAQUE
    if name in _SAME_TEXT or name in _SQL_TEXT:
        return str(first) if isinstance(first, str) and args else OPAQUE
    if name in _TEMPORARY:
        return f"/tmp/{UNKNOWN}"
    match name:
        case "__import__" | "importlib.import_module":
            return Named(path[:200])
        case "getattr" if isinstance(first, Named) and args[1:]:
            return Named(f"{first.name}.{text(args[1])}"[-200:])
        case "pathlib.Path" | "pathlib.PurePath" | "Path":
            return PathText(joined(*args))
        case "pathlib.Path.home" | "Path.home":
            return PathText("~")
        case "pathlib.Path.cwd" | "Path.cwd":
            return PathText(cwd)
        case "os.getcwd":
            return cwd
        case "tempfile.gettempdir":
            return "/tmp"
        case "os.getenv" | "os.environ.get":
            return either(environment(first), args[1] if args[1:] else OPAQUE)
        case "os.path.expandvars":
            return path.replace("${HOME}", "~").replace("$HOME", "~")
        case "os.path.join":
            return joined(*args)
        case "os.path.abspath" | "os.path.realpath":
            return absolute(path, cwd)
        case "os.path.dirname":
            return parent(path)
        case "os.listdir":
            return [EVERY]
        case "os.scandir":
            return [PathText(joined(path, EVERY))]
        case "os.walk":
            return [[path, [EVERY], [EVERY]]]
        case "glob.glob" | "glob.iglob":
            return [_glob(path)]
        case "enumerate" if isinstance(first, list):
            return [[OPAQUE, item] for item in first]
        case "shlex.split":
            return _words(path)
        case "shlex.quote":
            return quoted(path)
    return Named(name)


def of_method(
    owner: Value, name: str, args: list[Value], keywords: dict[str, Value], cwd: str
) -> Value:
    """What a method of a text, a path, a list or a dict returns."""
    if isinstance(owner, dict):
        if name == "items":
            return [[key, item] for key, item in owner.items()]
        return list(owner.values()) if name == "values" else OPAQUE
    if not isinstance(owner, str):
        return OPAQUE
    match name, args:
        case "expanduser" | "as_posix" | "strip" | "rstrip" | "encode" | "decode", _:
            return owner
        case "resolve" | "absolute", _:
            return PathText(absolute(owner, cwd))
        case "joinpath", _:
            return PathText(joined(owner, *args))
        case "iterdir", _:
            return [PathText(joined(owner, EVERY))]
        case "walk", _:
            return [[owner, [EVERY], [EVERY]]]
        case "glob" | "rglob", [pattern, *_]:
            return [PathText(joined(owner, _glob(text(pattern))))]
        case "format", _:
            return filled(owner, args, keywords, percent=False)
        case "join", [list(items)] if len(owner) < 16:
            return owner.join(map(text, items))
        case "split", [] | [" " | ";" | "\n"]:
            return list(owner.split(text(args[0]) if args else None))
    return OPAQUE


def absolute(path: str, cwd: str) -> str:
    if path.startswith(UNKNOWN):
        return path
    path = joined(cwd, path)
    return posixpath.normpath(path) if path.startswith("/") else path


def quoted(path: str) -> str:
    """One shell word, in which only a leading `~` and EVERY expand."""
    home = re.match(r"~[\w-]*(/|\Z)", path)
    start = home[0] if home else ""
    parts = path[len(start) :].split(EVERY)
    return start + "*".join(shlex.quote(part) if part else "" for part in parts) or "''"


def _glob(pattern: str) -> str:
    return re.sub(r"\*+", EVERY, pattern.replace("**/", ""))


def _words(command: str) -> list[Value]:
    # shlex.split takes quadratic time on one long word.
    words = re.findall(r"""(?:"[^"]*"?|'[^']*'?|[^\s'"])++""", command)
    return [re.sub(r""""([^"]*)"|'([^']*)'""", r"\1\2", word) for word in words]
