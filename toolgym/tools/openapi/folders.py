"""Reads a user's folder of text files, within fixed limits."""

import os
from collections.abc import Iterator
from pathlib import Path

from toolgym._io import documents, jsontext
from toolgym.errors import ToolgymError

SUFFIXES = (".txt", ".text", ".md", ".markdown", ".rst")
MAX_FILES = 10_000
MAX_ENTRIES = 100_000
MAX_FILE_BYTES = 2 << 20
MAX_TOTAL_BYTES = 16 << 20


def read_texts(folder: Path) -> dict[str, str]:
    """Texts by their paths within the folder. Every limit is checked before a file is read."""
    files, total = [], 0
    for path, size in _text_files(folder):
        files.append(path)
        total += size
        if size > MAX_FILE_BYTES:
            raise ToolgymError(f"{path}: over the limit of {MAX_FILE_BYTES >> 20} MB. Split it.")
        if len(files) > MAX_FILES:
            raise _over_limit(folder, f"{MAX_FILES:,} text files")
        if total > MAX_TOTAL_BYTES:
            raise _over_limit(folder, f"{MAX_TOTAL_BYTES >> 20} MB of text")
    texts = {}
    for path in files:
        name, text = path.relative_to(folder).as_posix(), documents.read_text(path)
        if not jsontext.encodable(name):
            raise ToolgymError(f"{folder}: the name {name!a} is not UTF-8. Rename the file.")
        if "\0" in text:
            raise ToolgymError(f"{path}: holds binary data, not text. Move it out of the folder.")
        if text.strip():
            texts[name] = text
    if not texts:
        raise ToolgymError(f"{folder}: holds no text in files named {', '.join(SUFFIXES)}.")
    return dict(sorted(texts.items()))


def _text_files(folder: Path) -> Iterator[tuple[Path, int]]:
    """Each text file with its size. Links to folders are skipped, as they may escape or loop."""
    root, waiting, entry_count = Path(os.path.realpath(folder)), [folder], 0
    try:
        while waiting:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    entry_count += 1
                    if entry_count > MAX_ENTRIES:
                        raise _over_limit(folder, f"{MAX_ENTRIES:,} files and folders")
                    if entry.name.startswith("."):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(Path(entry.path))
                    elif entry.name.lower().endswith(SUFFIXES) and _is_file_in(root, entry):
                        yield Path(entry.path), entry.stat().st_size
    except OSError as error:
        raise ToolgymError(f"{error.filename}: cannot be read: {error.strerror}.") from error


def _is_file_in(root: Path, entry: os.DirEntry[str]) -> bool:
    if not entry.is_symlink():
        return entry.is_file()
    target = os.path.realpath(entry.path)
    return Path(target).is_relative_to(root) and os.path.isfile(target)


def _over_limit(folder: Path, limit: str) -> ToolgymError:
    return ToolgymError(f"{folder}: holds more than the limit of {limit}. Give a smaller folder.")
