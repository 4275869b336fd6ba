"""Mirrors a table of files in a folder. The table is the source of truth."""

from __future__ import annotations

import base64
import os
import stat
from typing import Any

from toolgym.runtime.world import EPOCH, ToolError, World

MAX_ENTRIES = 2000
MAX_BYTES = 1_500_000
MAX_PATH_CHARS = 1024
_MODES = (0o644, 0o755)
_RISKY_BITS = stat.S_IWOTH | stat.S_ISUID | stat.S_ISGID  # Recorded for the verifier to see.


class Mirror:
    """If a call leaves the folder untouched, the same episode's next call reuses it."""

    def __init__(self, table: str, folder: str) -> None:
        self._table, self._folder = table, folder
        self._contents: tuple[World, dict[str, Any]] | None = None
        self._implied: set[str] = set()
        self._is_untouched = True

    def write_folder(self, world: World) -> None:
        rows = world.view(self._table)
        previous, self._contents = self._contents, None
        if previous != (world, rows):
            self.wipe()
            self._implied = set()
            for key in sorted(rows):
                self._make(key, rows)
            for key in (*rows, *self._implied):
                os.utime(f"{self._folder}/{key}", (EPOCH, EPOCH), follow_symlinks=False)
            for key in sorted((key for key in rows if "mode" in rows[key]), reverse=True):
                os.chmod(f"{self._folder}/{key}", int(rows[key]["mode"], 8))

    def read_back(self, world: World) -> None:
        """Copies the folder into the table. No process of the agent's may still be running."""
        self._is_untouched = True
        rows, records = world.view(self._table), self._read()
        for key in self._implied:  # Implied parent folders get no record.
            if records.get(key) == {"folder": True}:
                del records[key]
            else:
                self._is_untouched = False
        if records == rows:
            self._contents = (world, records) if self._is_untouched else None
            return
        for key in sorted({*rows, *records}):
            world.write(self._table, key, records.get(key))

    def _make(self, key: str, rows: dict[str, Any]) -> None:
        parts, record = key.split("/"), rows[key]
        if {"", ".", ".."} & set(parts):
            raise ValueError(f"the workspace's key {key!r} is not a plain relative path")
        for parent in ("/".join(parts[:n]) for n in range(1, len(parts))):
            if parent not in rows and parent not in self._implied:
                self._implied.add(parent)
                os.mkdir(f"{self._folder}/{parent}")
        path = f"{self._folder}/{key}"
        if "link" in record:
            os.symlink(record["link"], path)
        elif "folder" in record:
            os.mkdir(path)
        else:
            data = (
                record["text"].encode() if "text" in record else base64.b64decode(record["base64"])
            )
            mode = _MODES[bool(record.get("executable"))]
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
                file.write(data)

    def _read(self) -> dict[str, Any]:
        records: dict[str, Any] = {}
        size, waiting = 0, [""]
        while waiting:
            prefix = waiting.pop()
            for entry in _entries(f"{self._folder}/{prefix}"):
                key, status = _utf8(prefix + entry.name), entry.stat(follow_symlinks=False)
                mode = status.st_mode
                size += status.st_size if stat.S_ISREG(mode) else 0
                if len(records) >= MAX_ENTRIES or size > MAX_BYTES or len(key) > MAX_PATH_CHARS:
                    raise ToolError(
                        f"The call was undone: {self._folder} may hold {MAX_ENTRIES} files and "
                        f"{MAX_BYTES} bytes, with paths of up to {MAX_PATH_CHARS} characters."
                    )
                if stat.S_ISLNK(mode):
                    records[key] = {"link": _utf8(os.readlink(entry.path))}
                elif stat.S_ISDIR(mode):
                    records[key] = {"folder": True}
                    waiting.append(f"{key}/")
                elif stat.S_ISREG(mode):  # Pipes and sockets mean nothing without their processes.
                    records[key] = _file(entry.path, mode, status.st_size)
                if (
                    key in records
                    and not stat.S_ISLNK(mode)
                    and (mode & _RISKY_BITS or not mode & stat.S_IRUSR)
                ):
                    records[key]["mode"] = f"{stat.S_IMODE(mode):o}"
                usual = stat.S_ISLNK(mode) or stat.S_IMODE(mode) in _MODES[stat.S_ISDIR(mode) :]
                self._is_untouched &= usual and status.st_mtime == EPOCH and key in records
        return records

    def wipe(self) -> None:
        try:
            self._empty()
        except OSError:  # For example, a path is longer than the system allows.
            os._exit(1)  # The host starts a new sandbox, and sends this call again.

    def _empty(self) -> None:
        root = self._folder
        folders = [root]
        for current in folders:
            for entry in _entries(current):
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    os.unlink(entry.path)
        for current in reversed(folders[1:]):
            os.rmdir(current)
        # If we own the folder, the agent could have changed its mode or extended attributes.
        if os.stat(root).st_uid == os.getuid():
            os.chmod(root, 0o755)
            for name in os.listxattr(root):
                if not name.startswith("security."):
                    os.removexattr(root, name)
        os.utime(root)


def _file(path: str, mode: int, size: int) -> dict[str, Any]:
    if not mode & stat.S_IRUSR:
        os.chmod(path, mode | stat.S_IRUSR)
    descriptor = os.open(path, os.O_RDONLY)  # Three system calls, where `open` makes seven.
    try:
        data = os.read(descriptor, size)
    finally:
        os.close(descriptor)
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
    """Lists a folder, first restoring any permissions that the agent removed."""
    if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(folder, 0o755)
    with os.scandir(folder) as entries:
        return list(entries)
