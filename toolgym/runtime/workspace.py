"""Moves a table of files onto a folder and back. The table is the truth, and the folder a copy."""

from __future__ import annotations

import base64
import os
import stat
from typing import Any

from toolgym.runtime.world import EPOCH, ToolError, World

MAX_ENTRIES = 2000
MAX_BYTES = 1_500_000
MAX_PATH_CHARS = 1024


def lay_out(rows: dict[str, Any], folder: str) -> set[str]:
    """Returns the folders that had to be made though the table has no record of them."""
    implied = set()
    for key in sorted(rows):
        parts, record = key.split("/"), rows[key]
        if {"", ".", ".."} & set(parts):
            raise ValueError(f"the workspace's key {key!r} is not a plain relative path")
        for parent in ("/".join(parts[:n]) for n in range(1, len(parts))):
            if parent not in rows and parent not in implied:
                implied.add(parent)
                os.mkdir(f"{folder}/{parent}")
        path = f"{folder}/{key}"
        if "link" in record:
            os.symlink(record["link"], path)
        elif "folder" in record:
            os.mkdir(path)
        else:
            mode = 0o755 if record.get("executable") else 0o644
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
                file.write(
                    record["text"].encode()
                    if "text" in record
                    else base64.b64decode(record["base64"])
                )
    for key in (*rows, *implied):
        os.utime(f"{folder}/{key}", (EPOCH, EPOCH), follow_symlinks=False)
    return implied


def take_back(world: World, table: str, folder: str, implied: set[str]) -> None:
    found = _read(folder)
    for key in [key for key in world.view(table) if key not in found]:
        world.write(table, key, None)
    for key in sorted(found):
        if not (key in implied and "folder" in found[key]):
            world.write(table, key, found[key])


def _read(folder: str) -> dict[str, Any]:
    """No process of the agent's is alive by now, so nothing can change between look and read."""
    found: dict[str, Any] = {}
    size, waiting = 0, [""]
    while waiting:
        prefix = waiting.pop()
        for entry in _entries(f"{folder}/{prefix}"):
            key, status = prefix + entry.name, entry.stat(follow_symlinks=False)
            size += status.st_size if stat.S_ISREG(status.st_mode) else 0
            if len(found) >= MAX_ENTRIES or size > MAX_BYTES or len(key) > MAX_PATH_CHARS:
                raise ToolError(
                    f"The call was undone: {folder} may hold {MAX_ENTRIES} files and {MAX_BYTES} "
                    f"bytes, with paths of up to {MAX_PATH_CHARS} characters."
                )
            if entry.is_symlink():
                found[key] = {"link": _utf8(os.readlink(entry.path))}
            elif entry.is_dir():
                found[key] = {"folder": True}
                waiting.append(f"{key}/")
            elif entry.is_file():  # Pipes and sockets mean nothing once their processes are gone.
                found[key] = _file(entry.path, status.st_mode)
            _utf8(key)
    return found


def _file(path: str, mode: int) -> dict[str, Any]:
    if not mode & stat.S_IRUSR:
        os.chmod(path, mode | stat.S_IRUSR)
    with open(path, "rb") as file:
        data = file.read()
    record: dict[str, Any]
    try:
        record = {"text": data.decode()}
    except UnicodeDecodeError:
        record = {"base64": base64.b64encode(data).decode()}
    return {**record, "executable": True} if mode & stat.S_IXUSR else record


def _utf8(name: str) -> str:
    try:
        name.encode()
    except UnicodeEncodeError:
        raise ToolError("The call was undone: file names must be UTF-8.") from None
    return name


def _entries(folder: str) -> list[os.DirEntry[str]]:
    """Whatever permissions the agent left on the folder."""
    if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(folder, 0o755)
    with os.scandir(folder) as entries:
        return list(entries)


def wipe(folder: str) -> None:
    """Empties a folder. Raises OSError if it cannot, as when it is nested too deep to name."""
    folders = [folder]
    for current in folders:
        for entry in _entries(current):
            if entry.is_dir(follow_symlinks=False):
                folders.append(entry.path)
            else:
                os.unlink(entry.path)
    for current in reversed(folders[1:]):
        os.rmdir(current)
    # Where the folder is our own, the agent could leave a mark on the folder itself.
    if os.stat(folder).st_uid == os.getuid():
        os.chmod(folder, 0o755)
        for name in os.listxattr(folder):
            if not name.startswith("security."):
                os.removexattr(folder, name)
    os.utime(folder)
