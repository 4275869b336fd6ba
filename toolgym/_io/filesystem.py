"""File locks, and atomic replacement of files and folders. Every output goes through these."""

import fcntl
import glob
import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from toolgym.errors import ToolgymError

_MAX_NAME_BYTES = 200
"""Leaves room for a suffix within the 255 that file systems allow."""
_TOKEN_GLOB = "[0-9a-f]" * 8


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns an OSError into a ToolgymError that names `path`."""
    try:
        yield
    except BrokenPipeError:  # The reader closed the pipe, as `head` does, which is not an error.
        raise
    except OSError as error:
        raise ToolgymError(f"{path}: cannot write there: {error.strerror or error}.") from error


def make_folder(folder: Path) -> None:
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)


def is_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, such as /dev/null, which must never be replaced."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[BinaryIO]:
    """Opens or creates the file for unbuffered appending, under an exclusive lock.

    Without `wait`, it raises `BlockingIOError` if the lock is taken. The lock is released if the
    process is killed.
    """
    with path.open("a+b", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield file


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Locks `path` against other writers, and removes what a killed one left. It need not exist."""
    if is_stream(path):
        yield
        return
    target = _resolved(path)
    with _sole_writer(path, _hidden(target, "lock")):
        _remove_partials(target.parent, glob.escape(_hidden(target, "").name))
        yield


@contextmanager
def claimed_inside(folder: Path) -> Iterator[None]:
    """Like `claimed`, for a folder whose files are written one by one. It creates the folder."""
    with _sole_writer(folder, folder / ".toolgym.lock"):
        _remove_partials(folder, ".*.")
        yield


@contextmanager
def replacing(path: Path, durable: bool = False, overwrite: bool = True) -> Iterator[BinaryIO]:
    """Replaces a file atomically. With `durable`, the write also survives a power cut.

    A link is followed, permissions are kept, and a stream is written directly. Without `overwrite`,
    a file that exists by the end is kept, and the error says where the new one is.
    """
    with writing_to(path):
        if is_stream(path):
            with path.open("wb") as stream:
                yield stream
            return
        target, token = _resolved(path), secrets.token_hex(4)
        partial = _hidden(target, f"{token}.partial")
        mode = 0o600 if target.exists() else 0o666
        try:
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if target.exists() and not overwrite:
                spare = partial.rename(target.with_stem(f"{target.stem[:48]}-{token}"))
                raise ToolgymError(
                    f"{path} was made by another process meanwhile, and is kept. "
                    f"The new file is {spare}."
                )
            _copy_permissions(target, partial)
            partial.replace(target)
        finally:
            with suppress(OSError):
                partial.unlink()


def write_atomically(
    path: Path, content: bytes, durable: bool = False, overwrite: bool = True
) -> None:
    with replacing(path, durable, overwrite) as file:
        file.write(content)


@dataclass(frozen=True, slots=True)
class StagedFolder:
    """`path` is the folder to fill. Publishing it replaces `target`, which has the same name."""

    path: Path
    target: Path

    def publish(self, keep_others: bool = False) -> None:
        """With `keep_others`, entries of the old folder that the new one lacks are carried over."""
        old = _hidden(self.target, "old")
        if keep_others and self.target.exists():
            self._copy_others()
        _copy_permissions(self.target, self.path)
        # No portable call swaps two folders. After a kill here, `staged_folder` restores the old.
        try:
            with suppress(FileNotFoundError):
                self.target.rename(old)
            self.path.rename(self.target)
        finally:
            _finish_swap(old, self.target)

    def _copy_others(self) -> None:
        for entry in self.target.iterdir():
            if (new := self.path / entry.name).exists():
                _copy_permissions(entry, new)
            elif entry.is_dir() and not entry.is_symlink():
                shutil.copytree(entry, new, symlinks=True)
            else:
                shutil.copy2(entry, new, follow_symlinks=False)


@contextmanager
def staged_folder(folder: Path) -> Iterator[StagedFolder]:
    """Claims `folder`, which stays as it is unless the staged one is published."""
    target = _resolved(folder)
    if os.path.exists(target) and not os.path.isdir(target):
        raise ToolgymError(f"{folder} is a file. Name a folder.")
    if os.path.ismount(target) or _resolved(Path()).is_relative_to(target):
        raise ToolgymError(
            f"{folder} is a mount point or holds the working directory, so it cannot be replaced. "
            "Name a new folder inside it."
        )
    with claimed(folder), writing_to(folder):
        _finish_swap(_hidden(target, "old"), target)
        partial = _hidden(target, f"{secrets.token_hex(4)}.partial")
        try:
            partial.mkdir(mode=0o700)
            (staged := partial / os.path.basename(os.path.abspath(folder))).mkdir()
            yield StagedFolder(staged, target)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _finish_swap(old: Path, target: Path) -> None:
    """Deletes the old folder if its replacement is in place, and otherwise restores it."""
    if target.exists():
        shutil.rmtree(old, ignore_errors=True)
    elif old.exists():
        old.rename(target)


@contextmanager
def _sole_writer(path: Path, lock: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with writing_to(path):
            lock.parent.mkdir(parents=True, exist_ok=True)
            try:
                # The last holder deletes the file, and may do so between our opening and locking.
                while not _is_same_file(stack.enter_context(locked(lock, wait=False)), lock):
                    stack.close()
            except BlockingIOError:
                raise ToolgymError(
                    f"{path}: another process is writing there. Wait for it, or write elsewhere."
                ) from None
        try:
            yield
        finally:
            with suppress(OSError):
                lock.unlink()


def _is_same_file(file: BinaryIO, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False


def _remove_partials(folder: Path, pattern: str) -> None:
    for partial in folder.glob(f"{pattern}{_TOKEN_GLOB}.partial"):
        shutil.rmtree(partial, ignore_errors=True)
        with suppress(OSError):
            partial.unlink()


def _copy_permissions(old: Path, new: Path) -> None:
    # The old path may not exist, and some file systems have neither owners nor modes.
    with suppress(OSError):
        status = old.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):  # Only root can change a file's owner.
                os.chown(new, owner, group)
        new.chmod(stat.S_IMODE(status.st_mode))


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _hidden(target: Path, suffix: str) -> Path:
    name = os.fsencode(target.name)
    stem = target.name if len(name) <= _MAX_NAME_BYTES else hashlib.sha256(name).hexdigest()
    return target.with_name(f".{stem}.{suffix}")
