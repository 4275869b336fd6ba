"""Tracks which episode's state a server holds, so that no two use it at once."""

import fcntl
import hashlib
import os
import tempfile
import weakref
from dataclasses import dataclass

from toolgym.world.state import WorldState


@dataclass(eq=False)
class Tenancy:
    world: WorldState | None = None


_by_url: weakref.WeakValueDictionary[str, Tenancy] = weakref.WeakValueDictionary()
os.register_at_fork(after_in_child=_by_url.clear)


def claim(url: str) -> Tenancy | None:
    """The tenancy that this process's envs share for a URL, or None if another process has it.

    The claim lasts for as long as the tenancy is referred to.
    """
    url = url.rstrip("/")
    if tenancy := _by_url.get(url):
        return tenancy
    name = f"toolgym-{os.getuid()}-{hashlib.sha256(url.encode()).hexdigest()[:16]}.lock"
    flags = os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW
    lock = os.open(os.path.join(tempfile.gettempdir(), name), flags, 0o600)
    try:
        fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # A forked child does not inherit it.
    except (BlockingIOError, PermissionError):
        os.close(lock)
        return None
    tenancy = _by_url[url] = Tenancy()
    weakref.finalize(tenancy, os.close, lock)
    return tenancy
