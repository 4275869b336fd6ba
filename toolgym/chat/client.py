"""Asks many things at once, keeps each reply, and never passes the spending cap."""

import hashlib
import json
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import astuple, replace
from typing import Protocol

from toolgym.chat.ledger import Ledger
from toolgym.chat.server import Server
from toolgym.chat.settings import (
    Completion,
    Conversation,
    Failure,
    Missing,
    ModelSettings,
    Sampling,
    Unusable,
)
from toolgym.extras import needs_extra

Answer = Completion | Missing
Progress = Callable[[float], None]
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 60.0
_FAILURES_IN_A_ROW = 8
_TEMPLATE_TOKENS = 64


class Backend(Protocol):
    def complete(self, batch: Sequence[Conversation], sampling: Sampling) -> list[Completion]: ...

    def close(self) -> None: ...


class Chat:
    """The model is reached only when the cache lacks a reply."""

    def __init__(self, settings: ModelSettings) -> None:
        self.settings, self.ledger = settings, Ledger(settings.cache, settings.name)
        self._backend: Backend | None = None

    def __reduce__(self) -> tuple[type["Chat"], tuple[ModelSettings]]:
        return Chat, (self.settings,)

    def ask(
        self, asked: Sequence[tuple[Conversation, Sampling]], report: Progress = lambda _: None
    ) -> list[Answer]:
        """Raises only where the user must step in, as when the server refuses their key."""
        keys = [self._key(*own) for own in asked]
        requests = dict(zip(keys, asked, strict=True))
        answers: dict[str, Answer | None] = {key: self.ledger.reply(key) for key in requests}
        if fresh := {key: requests[key] for key, answer in answers.items() if answer is None}:
            answers |= _Round(self.settings, self._open(), self.ledger, fresh).run(report)
        return [answer for key in keys if (answer := answers[key])]

    def close(self) -> None:
        if self._backend:
            self._backend.close()
        self._backend = None
        self.ledger.close()

    def _open(self) -> Backend:
        if self._backend is None and self.settings.url:
            self._backend = Server(self.settings)
        elif self._backend is None:
            with needs_extra("train"):
                from toolgym.chat.local import Local
            self._backend = Local(self.settings)
        return self._backend

    def _key(self, messages: Conversation, sampling: Sampling) -> str:
        own = self.settings
        parts = own.name, own.url, own.extra, messages, astuple(sampling)
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class _Round:
    """One call of `ask`. A server gets requests side by side, and a local model gets batches."""

    def __init__(
        self,
        settings: ModelSettings,
        backend: Backend,
        ledger: Ledger,
        requests: dict[str, tuple[Conversation, Sampling]],
    ) -> None:
        self._settings, self._backend, self._ledger = settings, backend, ledger
        self._requests = requests
        self._lanes = min(settings.concurrency, len(requests)) if settings.url else 1
        self._settled, self._stopped = threading.Condition(), threading.Event()
        self._under_way, self._failures, self._last_failure = 0, 0, ""

    def run(self, report: Progress) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        with ThreadPoolExecutor(self._lanes) as pool:
            try:
                for done in as_completed([pool.submit(self._ask, own) for own in self._batches()]):
                    answers |= done.result()
                    report(len(answers) / len(self._requests))
            finally:
                # On Ctrl-C, what is under way has been paid for, so it is waited for and kept.
                self._stopped.set()
                pool.shutdown(cancel_futures=True)
        return answers

    def _batches(self) -> list[list[str]]:
        if self._settings.url:
            return [[key] for key in self._requests]
        alike: dict[Sampling, list[str]] = {}
        for key in sorted(self._requests, key=self._bytes):
            alike.setdefault(self._requests[key][1], []).append(key)
        size = self._settings.concurrency
        return [keys[n : n + size] for keys in alike.values() for n in range(0, len(keys), size)]

    def _ask(self, keys: list[str]) -> dict[str, Answer]:
        # Another process may have got it since the round began.
        if len(keys) == 1 and (kept := self._ledger.reply(keys[0])):
            return {keys[0]: kept}
        for tries in range(self._settings.retries + 1):
            if self._stopped.is_set():
                return dict.fromkeys(keys, Missing("failed", self._last_failure))
            try:
                answers = self._try(keys)
            except Failure as failure:
                self._last_failure = reason = str(failure)
                if not failure.passes and keys[1:]:
                    return {k: own for key in keys for k, own in self._ask([key]).items()}
                if not failure.passes:
                    return dict.fromkeys(keys, Missing("failed", reason))
                if tries < self._settings.retries:
                    backoff = _FIRST_WAIT * 2**tries * random.SystemRandom().uniform(0.5, 1)
                    wait = backoff if failure.wait is None else failure.wait
                    self._stopped.wait(min(wait, _LONGEST_WAIT))
            except BaseException:
                self._stopped.set()
                raise
            else:
                self._failures = 0
                return answers
        # A server that is down is not waited for again with each of thousands of requests.
        self._failures += 1
        if self._failures >= _FAILURES_IN_A_ROW:
            self._stopped.set()
        return dict.fromkeys(keys, Missing("failed", reason))

    def _try(self, keys: list[str]) -> dict[str, Answer]:
        """The most that it can cost is charged first, so that a kill cannot hide it."""
        sampling = self._requests[keys[0]][1]
        # No token is shorter than a byte.
        most = [(self._bytes(key) + _TEMPLATE_TOKENS, sampling.max_tokens) for key in keys]
        if not self._reserve(held := self._price(most)):
            reason = f"it could pass the spending cap of {self._settings.max_spend:g}"
            return dict.fromkeys(keys, Missing("capped", reason))
        owed, began = 0.0, time.monotonic()
        try:
            replies = self._backend.complete([self._requests[key][0] for key in keys], sampling)
            owed = self._price([r.tokens or own for r, own in zip(replies, most, strict=True)])
        except Failure as failure:
            owed = held * failure.may_be_billed
            raise
        except Unusable:
            owed = held
            raise
        finally:
            self._settle(owed - held)
        seconds = (time.monotonic() - began) / self._lanes / len(keys)
        timed = {key: replace(r, seconds=seconds) for key, r in zip(keys, replies, strict=True)}
        for key, reply in timed.items():
            self._ledger.keep(key, reply)
        return dict(timed)

    def _reserve(self, amount: float) -> bool:
        with self._settled:
            while amount and not self._ledger.charge(amount, self._settings.max_spend):
                if not self._under_way:
                    return False
                self._settled.wait()  # Those under way will mostly cost less than is held.
            self._under_way += 1
        return True

    def _settle(self, amount: float) -> None:
        with self._settled:
            self._under_way -= 1
            self._settled.notify_all()
            if amount:
                self._ledger.charge(amount)

    def _price(self, tokens: Sequence[tuple[int, int]]) -> float:
        prices = self._settings.prices
        return sum(prices.of(*own) for own in tokens) if prices else 0.0

    def _bytes(self, key: str) -> int:
        return sum(len(own["content"].encode(errors="replace")) for own in self._requests[key][0])
