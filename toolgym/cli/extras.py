"""Says how to install what a command needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolgym.errors import ToolgymError


@contextmanager
def needs_train_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ToolgymError(
            f'This needs {error.name}. From a checkout of toolgym: pip install ".[train]"'
        ) from error
