"""File tools on the world's table `files`. No real file system is touched.

A key is a path relative to /workspace. A record is {"text": ...}, {"base64": ...}, {"link": ...}
or {"folder": true}, and a file may have "executable". Every parent of a key is a key too.
"""

from __future__ import annotations

import base64
import fnmatch
import hashlib
import json
import re
from typing import Any

from toolgym.runtime import ToolError, World

TABLE = "files"
MAX_FILE_BYTES = 200_000
MAX_TOTAL_BYTES = 2_000_000
MAX_ENTRIES = 2_000
MAX_NAME_BYTES = 255
MAX_PATH_BYTES = 1_024
MAX_LINKS = 40
PAGE_CHARS = 4_000
PAGE_ITEMS = 100
LINE_CHARS = 200
# A page's length as JSON, low enough that the reply is never shortened.
_REPLY_CHARS = 9_000
_FOLDER = {"folder": True}


def list_folder(args: dict[str, Any], world: World) -> Any:
    folder = _existing(world, args.get("path", "."), "folder")
    keys = [k for k in _below(world, folder) if args.get("recursive") or _parent(k) == folder]
    return _page("entries", [_entry(world, key) for key in keys], args)


def read_file(args: dict[str, Any], world: World) -> Any:
    key, text = _text(world, args["path"])
    start = int(args.get("offset", 0))
    if start > len(text):
        raise ToolError(f"The file has only {len(text)} characters. Give a smaller offset.")
    page = text[start : start + int(args.get("limit", PAGE_CHARS))]
    while _json_length(page) > _REPLY_CHARS:
        page = page[: len(page) // 2]
    reply = {"path": key, "text": page, "characters": len(text)}
    return {**reply, "next_offset": start + len(page)} if start + len(page) < len(text) else reply


def stat_path(args: dict[str, Any], world: World) -> Any:
    key = _existing(world, args["path"], follow=args["path"].endswith("/"))
    entry, record = _entry(world, key), _record(world, key)
    if entry["type"] == "file":
        return {**entry, "sha256": hashlib.sha256(_bytes(record)).hexdigest()}
    if entry["type"] == "folder":
        return {**entry, "entries": sum(_parent(k) == key for k in _below(world, key))}
    try:
        return {**entry, "resolves_to": _existing(world, key) or "."}
    except ToolError as error:
        return {**entry, "broken": str(error)}


def find_files(args: dict[str, Any], world: World) -> Any:
    keys = _below(world, _existing(world, args.get("path", "."), "folder"))
    return _page("entries", [_entry(world, key) for key in _named(keys, args["pattern"])], args)


def search_text(args: dict[str, Any], world: World) -> Any:
    if "\n" in args["text"]:
        raise ToolError("Lines are searched one by one. Give a text with no newline.")
    top = _existing(world, args.get("path", "."))
    fold = str.casefold if args.get("ignore_case") else str
    needle = fold(args["text"])
    matches = []
    for key in _named([top, *_below(world, top)], args.get("pattern", "*")):
        for number, line in enumerate(_record(world, key).get("text", "").split("\n"), 1):
            column = fold(line).find(needle)
            if column >= 0:
                start = max(0, min(column - LINE_CHARS // 4, len(line) - LINE_CHARS))
                matches.append({"path": key, "line": number, "text": line[start:][:LINE_CHARS]})
    return _page("matches", matches, args)


def write_file(args: dict[str, Any], world: World) -> Any:
    path = args["path"]
    key = _resolve(world, path)
    record = _record(world, key)
    if record == _FOLDER or path.endswith("/"):
        raise ToolError(f"{path!r} names a folder. Give the path of a file.")
    if record and not args.get("overwrite"):
        raise ToolError(f"{path!r} exists. Choose another name, or set overwrite to replace it.")
    return _store_text(world, key, args["text"])


def append_text(args: dict[str, Any], world: World) -> Any:
    key, text = _text(world, args["path"])
    return _store_text(world, key, text + args["text"])


def replace_text(args: dict[str, Any], world: World) -> Any:
    key, text = _text(world, args["path"])
    old, new = args["old"], args["new"]
    count = text.count(old)
    if not count:
        raise ToolError(f"{key!r} does not hold that text. Case, spaces and newlines must match.")
    if count > 1 and not args.get("all"):
        raise ToolError(f"The text occurs {count} times. Give more of its line, or set all.")
    # Check before the text is built, which could otherwise take gigabytes.
    _check_file_size(len(text) + count * (len(new) - len(old)))
    return {**_store_text(world, key, text.replace(old, new)), "replaced": count}


def make_folder(args: dict[str, Any], world: World) -> Any:
    key = _resolve(world, args["path"], making=True)
    record = _record(world, key)
    if record and record != _FOLDER:
        raise ToolError(f"{args['path']!r} is a file. Choose another name for the folder.")
    if key:
        _store(world, {key: _FOLDER})
    return _entry(world, key)


def move_path(args: dict[str, Any], world: World) -> Any:
    source = _movable_key(world, args["source"])
    destination, copies = _copies(world, source, args["source"], args["destination"])
    for key in [source, *_below(world, source)]:
        world.delete(TABLE, key)
    _store(world, copies)
    return _entry(world, destination)


def copy_path(args: dict[str, Any], world: World) -> Any:
    source = _existing(world, args["source"])
    destination, copies = _copies(world, source, args["source"], args["destination"])
    _store(world, copies)
    return _entry(world, destination)


def delete_path(args: dict[str, Any], world: World) -> Any:
    top = _movable_key(world, args["path"])
    inside = _below(world, top)
    if inside and not args.get("recursive"):
        raise ToolError(
            f"The folder {top!r} is not empty. Delete the entries that you mean, or set recursive "
            f"to delete all {len(inside)} with it."
        )
    for key in [top, *inside]:
        world.delete(TABLE, key)
    return {"path": top, "deleted": 1 + len(inside)}


def _resolve(world: World, path: str, follow: bool = True, making: bool = False) -> str:
    """The key that a path leads to, "" for the workspace. Only its last part may be missing.

    `follow` says whether a link at the end is followed. `making` creates missing folders.
    """
    if b"\0" in _encoded(path):
        raise ToolError("A path cannot hold a NUL character.")
    outside = ToolError(f"{path!r} leads outside /workspace. Give a path within it.")
    # None is the root folder, in which only the workspace can be reached.
    here: str | None = None if path.startswith("/") else ""
    waiting, links = path.rstrip("/").split("/")[::-1], 0
    while waiting:
        name = waiting.pop()
        if name in ("", "."):
            continue
        if name == "..":
            here = _parent(here) if here else None
            continue
        if here is None:
            if name != "workspace":
                raise outside
            here = ""
            continue
        key = f"{here}/{name}" if here else name
        record = _record(world, key)
        if "link" in record and (waiting or follow):
            links += 1
            if links > MAX_LINKS:
                raise ToolError(f"{path!r} runs into a loop of links, or more than {MAX_LINKS}.")
            waiting += record["link"].split("/")[::-1]
            here = None if record["link"].startswith("/") else here
            continue
        if not record and any(waiting):
            if not making:
                raise ToolError(f"There is no folder {key!r}. Check the path, or make the folder.")
            _store(world, {key: _FOLDER})
        elif record and record != _FOLDER and (waiting or path.endswith("/")):
            raise ToolError(f"{key!r} is a {_kind(record)}, not a folder. End the path at it.")
        here = key
    if here is None:
        raise outside
    return here


def _existing(world: World, path: str, kind: str | None = None, follow: bool = True) -> str:
    key = _resolve(world, path, follow)
    record = _record(world, key)
    if not record:
        raise ToolError(f"There is no {key!r}. List {_parent(key) or '.'!r} to see what there is.")
    if kind and _kind(record) != kind:
        raise ToolError(f"{path!r} is a {_kind(record)}. Give the path of a {kind}.")
    return key


def _movable_key(world: World, path: str) -> str:
    """What moving or deleting acts on: a link itself, never its target."""
    key = _existing(world, path, follow=False)
    if not key:
        raise ToolError("The workspace itself cannot be moved or deleted. Name an entry in it.")
    if _name(path) in (".", ".."):
        raise ToolError(f"A path that ends in . or .. cannot be moved or deleted. Write {key!r}.")
    return key


def _copies(world: World, source: str, source_path: str, path: str) -> tuple[str, dict[str, Any]]:
    """Where `source` lands when it is sent to `path`, and all the records that it makes there."""
    key = _resolve(world, path)
    if _record(world, key) == _FOLDER:
        name = _name(source if _name(source_path) in (".", "..") else source_path)
        key = f"{key}/{name}" if key else name
    elif not _record(world, key):
        if path.endswith("/") and _record(world, source) != _FOLDER:
            raise ToolError(f"There is no folder {key!r}. Check the path, or make the folder.")
        key = _resolve(world, path, follow=False)
    if not source or key.startswith(f"{source}/"):
        raise ToolError("A folder cannot go inside itself. Give a destination outside it.")
    if _record(world, key):
        raise ToolError(f"{key!r} exists, and would be lost. Choose another destination.")
    keys = [source, *_below(world, source)]
    return key, {key + old[len(source) :]: _record(world, old) for old in keys}


def _store_text(world: World, key: str, text: str) -> dict[str, Any]:
    _check_file_size(len(_encoded(text)))
    mode = {"executable": True} if _record(world, key).get("executable") else {}
    _store(world, {key: {"text": text, **mode}})
    return _entry(world, key)


def _store(world: World, records: dict[str, Any]) -> None:
    """An error undoes the whole call, so the totals can be checked afterwards."""
    for key, record in records.items():
        if len(_encoded(_name(key))) > MAX_NAME_BYTES or len(_encoded(key)) > MAX_PATH_BYTES:
            raise ToolError(
                f"A name may have {MAX_NAME_BYTES} bytes, and a path {MAX_PATH_BYTES}. Shorten it."
            )
        world.put(TABLE, key, record)
    stored = world.view(TABLE).values()
    if len(stored) > MAX_ENTRIES or sum(len(_bytes(r)) for r in stored) > MAX_TOTAL_BYTES:
        raise ToolError(
            f"The workspace may hold {MAX_ENTRIES} entries and {MAX_TOTAL_BYTES} bytes. Store less."
        )


def _check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ToolError(f"A file may have {MAX_FILE_BYTES} bytes. Write less.")


def _text(world: World, path: str) -> tuple[str, str]:
    key = _existing(world, path, "file")
    if "text" not in _record(world, key):
        raise ToolError(f"{path!r} is not UTF-8 text. stat_path gives its size and checksum.")
    return key, _record(world, key)["text"]


def _page(name: str, items: list[Any], args: dict[str, Any]) -> dict[str, Any]:
    start = int(args.get("offset", 0))
    page = items[start : start + PAGE_ITEMS]
    while page[1:] and _json_length(page) > _REPLY_CHARS:
        page = page[: len(page) * 3 // 4]
    reply = {name: page, "total": len(items)}
    return {**reply, "next_offset": start + len(page)} if start + len(page) < len(items) else reply


def _named(keys: list[str], pattern: str) -> list[str]:
    if "/" in pattern:
        raise ToolError("A pattern fits names, so it has no slash. Give the folder as path.")
    try:
        return [key for key in keys if fnmatch.fnmatchcase(_name(key), pattern)]
    except re.error:
        raise ToolError("The pattern has a bad range in [ ]. Write it as in [a-z].") from None


def _entry(world: World, key: str) -> dict[str, Any]:
    record = _record(world, key)
    entry: dict[str, Any] = {"path": key or ".", "type": _kind(record)}
    if entry["type"] == "link":
        entry["target"] = record["link"]
    elif entry["type"] == "file":
        entry["size"] = len(_bytes(record))
    return {**entry, "executable": True} if record.get("executable") else entry


def _record(world: World, key: str) -> Any:
    """The record of a key, or an empty dict if there is none."""
    return world.view(TABLE).get(key, {}) if key else _FOLDER


def _below(world: World, folder: str) -> list[str]:
    """Every key under a folder, in order. Links are not followed."""
    start = f"{folder}/" if folder else ""
    return sorted(key for key in world.view(TABLE) if key.startswith(start))


def _kind(record: dict[str, Any]) -> str:
    return next((kind for kind in ("folder", "link") if kind in record), "file")


def _bytes(record: dict[str, Any]) -> bytes:
    if "base64" in record:
        return base64.b64decode(record["base64"])
    return _encoded(record.get("text", ""))


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise ToolError("Paths and texts must be valid Unicode, with no lone surrogate.") from None


def _json_length(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))


def _parent(key: str) -> str:
    return key.rpartition("/")[0]


def _name(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]
