"""Requests on their way to a model: the cache, the pace, retries and the spending cap."""

import hashlib
import json
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import astuple, replace
from typing import Protocol

from toolgym.llm.clients.ledger import Ledger
from toolgym.llm.clients.pace import Pace
from toolgym.llm.settings import (
    Answer,
    Completion,
    Failure,
    Missing,
    ModelSettings,
    Request,
    Sampling,
    Unusable,
)

_FIRST_WAIT, _LONGEST_WAIT = 0.5, 60.0
_FAILURES_IN_A_ROW = 8
_TEMPLATE_TOKENS, _BYTES_A_TOKEN = 64, 4
Batch = dict[str, Request]
"""By the key that each is cached under. They differ in no part of their sampling but `draw`."""


class Backend(Protocol):
    def complete(self, batch: Sequence[Request]) -> list[Completion]: ...

    def close(self) -> None: ...


class Sender:
    """A server gets requests side by side, and a local model gets batches."""

    def __init__(
        self, settings: ModelSettings, backend: Callable[[], Backend], ledger: Ledger, pace: Pace
    ) -> None:
        self._settings, self._backend, self._ledger, self._pace = settings, backend, ledger, pace
        self._most_lanes = settings.concurrency if settings.url else 1
        self._pool, self._sent = ThreadPoolExecutor(self._most_lanes), 0
        self._settled, self._stopped = threading.Condition(), threading.Event()
        self._under_way, self._failures, self._last_failure = 0, 0, ""

    def submit(self, requests: Sequence[Request]) -> list[Future[Answer]]:
        keys = list(map(self._key, requests))
        answers = {key: Future[Answer]() for key in keys}
        fresh = {}
        for key, request in dict(zip(keys, requests, strict=True)).items():
            if kept := self._ledger.reply(key):
                answers[key].set_result(kept)
            else:
                fresh[key] = request
        self._sent += len(fresh)
        for batch in self._batches(fresh):
            self._pool.submit(self._deliver, self._backend(), batch, answers)
        return [answers[key] for key in keys]

    def close(self) -> None:
        """What is under way has been paid for, so it is waited for and kept, on Ctrl-C too."""
        self._stopped.set()
        self._pool.shutdown(cancel_futures=True)

    def _key(self, request: Request) -> str:
        own = self._settings
        parts = own.name, own.url, own.extra, request.messages, astuple(request.sampling)
        text = json.dumps([*parts, *request.tools], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def _batches(self, requests: Batch) -> list[Batch]:
        if self._settings.url:
            return [{key: request} for key, request in requests.items()]
        alike: dict[Sampling, list[tuple[str, Request]]] = {}
        for key, request in sorted(requests.items(), key=lambda item: item[1].size):
            alike.setdefault(replace(request.sampling, draw=0), []).append((key, request))
        size = self._settings.concurrency
        return [dict(own[n : n + size]) for own in alike.values() for n in range(0, len(own), size)]

    def _deliver(self, backend: Backend, batch: Batch, answers: dict[str, Future[Answer]]) -> None:
        try:
            found = self._ask(backend, batch)
        except BaseException as error:
            for key in batch:
                answers[key].set_exception(error)
            self._stopped.set()
        else:
            for key, answer in found.items():
                answers[key].set_result(answer)

    def _ask(self, backend: Backend, batch: Batch) -> dict[str, Answer]:
        first, *others = batch
        # Another process may have got it since it was submitted.
        if not others and (kept := self._ledger.reply(first)):
            return {first: kept}
        guess = sum(own.size for own in batch.values()) // _BYTES_A_TOKEN
        for tries in range(self._settings.retries + 1):
            if self._stopped.is_set() or self._stopped.wait(self._pace.book(guess)):
                return dict.fromkeys(batch, Missing("failed", self._last_failure))
            try:
                answers = self._try(backend, batch, guess)
            except Failure as failure:
                self._last_failure = reason = str(failure)
                if not failure.passes and others:
                    return {key: self._ask(backend, {key: batch[key]})[key] for key in batch}
                if not failure.passes:
                    return dict.fromkeys(batch, Missing("failed", reason))
                if tries < self._settings.retries:
                    backoff = _FIRST_WAIT * 2**tries * random.SystemRandom().uniform(0.5, 1)
                    wait = backoff if failure.wait is None else failure.wait
                    self._stopped.wait(min(wait, _LONGEST_WAIT))
            else:
                self._failures = 0
                return answers
        # A server that is down is not waited for again with each of thousands of requests.
        self._failures += 1
        if self._failures >= _FAILURES_IN_A_ROW:
            self._stopped.set()
        return dict.fromkeys(batch, Missing("failed", reason))

    def _try(self, backend: Backend, batch: Batch, guess: int) -> dict[str, Answer]:
        """The most that it can cost is charged first, so that a kill cannot hide it."""
        # No token is shorter than a byte.
        most = [(own.size + _TEMPLATE_TOKENS, own.sampling.max_tokens) for own in batch.values()]
        if cap := self._reserve(held := sum(map(self._price, most))):
            return dict.fromkeys(batch, Missing("capped", f"it could pass {cap}"))
        owed, began = 0.0, time.monotonic()
        try:
            replies = backend.complete(list(batch.values()))
            prices = [self._price(r.tokens or own) for r, own in zip(replies, most, strict=True)]
            owed, lanes = sum(prices), min(self._most_lanes, self._sent)
            seconds = (time.monotonic() - began) / lanes / len(batch)
            answers: dict[str, Answer] = {}
            for key, reply, price in zip(batch, replies, prices, strict=True):
                answers[key] = kept = replace(reply, seconds=seconds, spend=price)
                self._ledger.keep(key, kept)
        except Failure as failure:
            owed = held * failure.may_be_billed
            raise
        except Unusable:
            owed = held
            raise
        finally:
            self._settle(owed - held)
        self._pace.correct(guess, sum(sum(own.tokens or ()) for own in replies) or guess)
        return answers

    def _reserve(self, amount: float) -> str | None:
        """Names the cap that stands in the way, if one does."""
        with self._settled:
            while amount and (cap := self._ledger.reserve(amount)):
                if not self._under_way:
                    return cap
                self._settled.wait()  # Those under way will mostly cost less than is held.
            self._under_way += 1
        return None

    def _settle(self, amount: float) -> None:
        with self._settled:
            self._under_way -= 1
            self._settled.notify_all()
            if amount:
                self._ledger.charge(amount)

    def _price(self, tokens: tuple[int, int]) -> float:
        return self._settings.prices.of(*tokens) if self._settings.prices else 0.0
