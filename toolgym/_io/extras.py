"""Says how to install what a feature needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolgym.errors import ToolgymError


def how_to_install(extra: str) -> str:
    return f'From a checkout of toolgym: pip install ".[{extra}]"'


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ToolgymError(f"This needs {error.name}. {how_to_install(extra)}") from error
