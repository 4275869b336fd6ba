"""What an env does when it is shared among threads, pickled or copied."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NoReturn, ParamSpec, TypeVar

from toolgym.errors import ToolgymError

P = ParamSpec("P")
R = TypeVar("R")
E = TypeVar("E", bound="Exclusive")


class Exclusive:
    """Holds sandboxes and open files. Threads take turns with it, and it cannot be duplicated."""

    def __init__(self) -> None:
        self._lock = threading.RLock()

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise ToolgymError(
            "An env cannot be pickled or copied, since it holds a running sandbox. Give another "
            "process a function that calls gym.make. To branch or save an episode, use "
            "env.unwrapped.snapshot(), which can be pickled, and restore()."
        )


def locked(method: Callable[Concatenate[E, P], R]) -> Callable[Concatenate[E, P], R]:
    """Runs a method of an `Exclusive` while no other thread is in one."""

    @wraps(method)
    def in_turn(self: E, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with self._lock:
            return method(self, *args, **kwargs)

    return in_turn
