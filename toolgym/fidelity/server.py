"""The user's disposable server, opened for experiments."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolgym.errors import ToolgymError
from toolgym.sandbox.backends import choose_backend
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.service.service import Service
from toolgym.sandbox.service.session import Session
from toolgym.sandbox.service.watching import Watcher
from toolgym.tools.sources import PackFiles
from toolgym.world.api import Api


def require_disposable(files: PackFiles, source: str) -> None:
    if files.server is None:
        raise ToolgymError(f"{source}: it has no `server`. See docs/how-to/real-server.md.")
    if not files.server.can_write:
        raise ToolgymError(
            f"{source}: this command makes and deletes records, and the server is read-only. If "
            "its data may be lost, set `allow_writes: true` and a `reset`."
        )


@contextmanager
def opened(files: PackFiles, api: Api) -> Iterator[Session]:
    """The server is reset before the experiments, and after them if they come to their end."""
    assert files.server
    # Some requests are wrong on purpose, so a second opinion on each would only be noise.
    options, limits = files.server.model_copy(update={"check": "off"}), Limits()
    backends = [choose_backend("docker", None, limits)] if options.image else []
    watcher = Watcher(api, options, files.spec.label)
    service = Service(files.spec, options, watcher, backends, limits.call_seconds)
    try:
        yield service.session()
        service.session()
    finally:
        service.close()
