"""Sandboxes on the nodes of a Ray cluster. An actor owns each one and relays its messages.

Episodes stay with the driver, and a worker's worlds are only a cache of them. So the curriculum,
the review queue and the record are in one place, and nothing is lost when a worker dies.
"""

import logging
import socket
from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from toolgym.errors import SandboxError, ToolgymError
from toolgym.sandbox.backends import Backend, choose_backend
from toolgym.sandbox.channel import Link, WorkerLost
from toolgym.sandbox.limits import Limits
from toolgym.types import Json
from toolgym.version import VERSION

Choice = tuple[str, str | None, Limits, str | None]
"""What `choose_backend` takes."""
_START_SECONDS, _NETWORK_SECONDS, _CONNECT_SECONDS = 900.0, 60.0, 5.0
_MAX_STARTS, _MAX_BUFFERED = 4, 64
_connected: set[str] = set()


class _Keeper:
    """The actor. It returns errors, because Ray would wrap any that it raised."""

    def __init__(self, choice: Choice) -> None:
        self._choice, self._lost = choice, list[WorkerLost]()

    def describe(self) -> Any:
        try:
            backend = choose_backend(*self._choice)
        except ToolgymError as error:
            return error
        return VERSION, backend.name, backend.why_no_code(), backend.why_no_handlers()

    def start(self, settings: dict[str, Json]) -> Any:
        try:
            self._channel, hello = choose_backend(*self._choice).start(settings)
        except ToolgymError as error:
            return error
        return hello

    def pass_on(self, messages: list[Json], seconds: float, reply_count: int) -> list[Any]:
        """The worker's replies. If it is lost, the error comes after those that it gave."""
        replies = []
        try:
            for message in () if self._lost else messages:
                self._channel.send(message, seconds)
            for _ in range(0 if self._lost else reply_count):
                replies.append(self._channel.receive(seconds))
        except WorkerLost as error:
            self._lost.append(error)
        return [*replies, *self._lost]

    def close(self) -> None:
        self._channel.close()


class _RemoteLink:
    """Messages wait until a reply is wanted, so that a step is one call to the actor."""

    def __init__(self, actor: Any) -> None:
        self._actor, self._waiting, self._replies = actor, list[Json](), deque[Any]()

    def send(self, message: Json, seconds: float) -> None:
        if len(self._waiting) >= _MAX_BUFFERED:
            self._actor.pass_on.remote(self._waiting, seconds, 0)
            self._waiting = []
        self._waiting.append(message)

    def receive(self, seconds: float) -> Json:
        if not self._replies:
            messages, self._waiting = self._waiting, []
            count = len(messages[-1]["calls"])
            try:
                future = self._actor.pass_on.remote(messages, seconds, count)
                self._replies += ray.get(future, timeout=count * seconds + _NETWORK_SECONDS)
            except RayError as error:
                reason = f"Ray lost it ({type(error).__name__})"
                raise WorkerLost(reason, is_blameless=True) from error
        reply = self._replies.popleft()
        if isinstance(reply, WorkerLost):
            raise reply
        return reply

    def close(self) -> None:
        actor, self._actor = self._actor, None
        if actor is not None and ray.is_initialized():
            with suppress(RayError):
                ray.get(actor.close.remote(), timeout=_CONNECT_SECONDS)
            ray.kill(actor)


class RayBackend:
    """Its sandboxes start on one node, or on any other once that is gone."""

    def __init__(
        self, node: str, choice: Choice, name: str, no_code: str | None, no_handlers: str | None
    ) -> None:
        self.name, self._node, self._choice = name, node, choice
        self._no_code, self._no_handlers = no_code, no_handlers

    def why_no_code(self) -> str | None:
        return self._no_code

    def why_no_handlers(self) -> str | None:
        return self._no_handlers

    def start(self, settings: dict[str, Json]) -> tuple[Link, Json]:
        for _ in range(_MAX_STARTS):
            actor = _keeper_on(self._node, self._choice)
            try:
                hello = ray.get(actor.start.remote(settings), timeout=_START_SECONDS)
            except RayError as error:
                hello = error
            if not isinstance(hello, Exception):
                return _RemoteLink(actor), hello
            ray.kill(actor)
            if isinstance(hello, ToolgymError):
                raise hello
        raise SandboxError(f"No Ray worker could be started: {hello!s:.300}")


def backends(address: str, workers: int | None, choice: Choice) -> list[Backend]:
    """A backend for each worker, spread over the nodes. The default is a worker per CPU."""
    _connect(address)
    all_nodes = ray.nodes()  # type: ignore[no-untyped-call]
    nodes = [node for node in all_nodes if node["Alive"] and node["Resources"].get("CPU")]
    if not nodes:
        raise SandboxError(f"The Ray cluster at {address} has no node with a CPU.")
    actors = [_keeper_on(node["NodeID"], choice) for node in nodes]
    try:
        futures = [actor.describe.remote() for actor in actors]
        by_node = [
            _backend(node, future, choice) for node, future in zip(nodes, futures, strict=True)
        ]
    finally:
        for actor in actors:
            ray.kill(actor)
    cpus = [max(int(node["Resources"]["CPU"]), 1) for node in nodes]
    turns = [
        backend
        for turn in range(max(cpus))
        for backend, count in zip(by_node, cpus, strict=True)
        if turn < count
    ]
    return [turns[index % len(turns)] for index in range(workers or len(turns))]


def _backend(node: dict[str, Any], future: Any, choice: Choice) -> Backend:
    where = f"On the Ray node {node['NodeManagerAddress']}"
    try:
        description = ray.get(future, timeout=_START_SECONDS)
    except RayError as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise SandboxError(
            f"{where}, no actor starts. Is toolgym installed? {cause:.300}"
        ) from error
    if isinstance(description, ToolgymError):
        raise type(description)(f"{where}: {description}")
    version, name, *reasons = description
    if version != VERSION:
        raise SandboxError(f"{where}, toolgym is {version}, and here {VERSION}.")
    placed = (reason and f"{where.lower()}, {reason}" for reason in reasons)
    return RayBackend(node["NodeID"], choice, name, *placed)


def _keeper_on(node: str, choice: Choice) -> Any:
    # It reserves no CPU, because only one of a trainer's envs is busy at a time.
    strategy = NodeAffinitySchedulingStrategy(node, soft=True)
    return _ACTOR.options(num_cpus=0, scheduling_strategy=strategy).remote(choice)


def _connect(address: str) -> None:
    if ray.is_initialized():
        if _connected and address not in (*_connected, "auto"):
            raise ToolgymError(f"This process uses Ray at {min(_connected)}, and not at {address}.")
        return
    try:
        if address not in ("auto", "local"):
            # Ray itself would go on trying for minutes.
            parts = urlsplit(address if "://" in address else f"//{address}")
            if not (parts.hostname and parts.port):
                raise ValueError("give HOST:PORT, or auto")
            socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
        ray.init(address, logging_level=logging.WARNING, log_to_driver=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise SandboxError(f"No Ray cluster answers at {address}: {error!s:.300}") from error
    _connected.clear()
    _connected.add(address)


_ACTOR: Any = ray.remote(_Keeper)
