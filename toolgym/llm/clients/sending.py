"""Sends requests to a backend, with caching, rate limits, retries and the spending cap."""

import hashlib
import json
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import astuple, replace
from typing import Protocol

from toolgym.llm.clients.cache import ResponseCache
from toolgym.llm.clients.rate_limit import RateLimiter
from toolgym.llm.clients.spending import SpendTracker
from toolgym.llm.settings import (
    Answer,
    ChatRequest,
    Completion,
    Failure,
    Missing,
    ModelSettings,
    Sampling,
    Unusable,
)

_INITIAL_BACKOFF, _MAX_BACKOFF = 0.5, 60.0
_MAX_CONSECUTIVE_FAILURES = 8
_TEMPLATE_TOKENS, _BYTES_PER_TOKEN = 64, 4
Batch = dict[str, ChatRequest]
"""Requests by their cache keys. All have the same sampling parameters, apart from `draw`."""


class ChatBackend(Protocol):
    def complete(self, batch: Sequence[ChatRequest]) -> list[Completion]: ...

    def close(self) -> None: ...


class Sender:
    """Sends requests to a server in parallel, or to a local model in batches."""

    def __init__(
        self,
        settings: ModelSettings,
        backend: Callable[[], ChatBackend],
        *,
        cache: ResponseCache,
        spending: SpendTracker,
        rate_limiter: RateLimiter,
    ) -> None:
        self._settings, self._backend = settings, backend
        self._cache, self._spending, self._rate_limiter = cache, spending, rate_limiter
        self._max_workers = settings.concurrency if settings.url else 1
        self._pool, self._submitted = ThreadPoolExecutor(self._max_workers), 0
        self._settled, self._stopped = threading.Condition(), threading.Event()
        self._in_flight, self._consecutive_failures, self._last_failure = (
            0,
            0,
            Missing("failed", ""),
        )
        self._most_output = 0

    def submit(self, requests: Sequence[ChatRequest]) -> list[Future[Answer]]:
        """Returns a future for each request. Identical requests share one."""
        keys = list(map(self._cache_key, requests))
        futures = {key: Future[Answer]() for key in keys}
        uncached = {}
        for key, request in dict(zip(keys, requests, strict=True)).items():
            if cached := self._cache.get(key):
                futures[key].set_result(cached)
            else:
                uncached[key] = request
        self._submitted += len(uncached)
        for batch in self._batches(uncached):
            self._pool.submit(self._deliver, self._backend(), batch, futures)
        return [futures[key] for key in keys]

    def close(self) -> None:
        """Cancels queued requests. Those in flight are paid for, so they finish and are cached."""
        self._stopped.set()
        self._pool.shutdown(cancel_futures=True)

    def _cache_key(self, request: ChatRequest) -> str:
        settings = self._settings
        parts = (
            settings.name,
            settings.url,
            settings.extra,
            request.messages,
            astuple(request.sampling),
        )
        text = json.dumps([*parts, *request.tools], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def _batches(self, requests: Batch) -> list[Batch]:
        if self._settings.url:
            return [{key: request} for key, request in requests.items()]
        by_sampling: dict[Sampling, list[tuple[str, ChatRequest]]] = {}
        for key, request in sorted(requests.items(), key=lambda item: item[1].size):
            by_sampling.setdefault(replace(request.sampling, draw=0), []).append((key, request))
        size = self._settings.concurrency
        return [
            dict(group[start : start + size])
            for group in by_sampling.values()
            for start in range(0, len(group), size)
        ]

    def _deliver(
        self, backend: ChatBackend, batch: Batch, futures: dict[str, Future[Answer]]
    ) -> None:
        try:
            answers = self._request_with_retries(backend, batch)
        except BaseException as error:
            for key in batch:
                futures[key].set_exception(error)
            self._stopped.set()
        else:
            for key, answer in answers.items():
                futures[key].set_result(answer)

    def _request_with_retries(self, backend: ChatBackend, batch: Batch) -> dict[str, Answer]:
        first, *others = batch
        # Another process may have cached the reply since it was submitted.
        if not others and (cached := self._cache.get(first)):
            return {first: cached}
        estimated_tokens = sum(request.size for request in batch.values()) // _BYTES_PER_TOKEN
        for attempt in range(self._settings.retries + 1):
            if self._stopped.is_set() or self._stopped.wait(
                self._rate_limiter.book(estimated_tokens)
            ):
                return dict.fromkeys(batch, self._last_failure)
            try:
                answers = self._attempt(backend, batch, estimated_tokens)
            except Failure as failure:
                missing = failure.missing
                if not self._stopped.is_set():
                    self._last_failure = missing
                if missing.kind == "capped":  # No other request would fare better.
                    self._stopped.set()
                if not failure.retryable and others:
                    # One bad request must not fail the rest of its batch.
                    return {
                        key: self._request_with_retries(backend, {key: batch[key]})[key]
                        for key in batch
                    }
                if not failure.retryable:
                    return dict.fromkeys(batch, missing)
                if attempt < self._settings.retries:
                    backoff = _INITIAL_BACKOFF * 2**attempt * random.SystemRandom().uniform(0.5, 1)
                    wait = backoff if failure.retry_after is None else failure.retry_after
                    self._stopped.wait(min(wait, _MAX_BACKOFF))
            else:
                self._consecutive_failures = 0
                return answers
        # Give up on a server that is down, instead of retrying each of thousands of requests.
        self._consecutive_failures += 1
        if self._consecutive_failures >= _MAX_CONSECUTIVE_FAILURES:
            self._stopped.set()
        return dict.fromkeys(batch, missing)

    def _attempt(
        self, backend: ChatBackend, batch: Batch, estimated_tokens: int
    ) -> dict[str, Answer]:
        """Sends a batch once. Its maximum cost is charged first, so a kill cannot hide spending."""
        # No token is shorter than a byte. Some servers let thinking run past `max_tokens`.
        max_usage = [
            (request.size + _TEMPLATE_TOKENS, max(request.sampling.max_tokens, self._most_output))
            for request in batch.values()
        ]
        if cap := self._reserve(reserved := sum(map(self._price, max_usage))):
            return dict.fromkeys(batch, Missing("capped", f"it could pass {cap}"))
        owed, started_at = 0.0, time.monotonic()
        try:
            replies = backend.complete(list(batch.values()))
            prices = [
                self._price(reply.tokens or usage)
                for reply, usage in zip(replies, max_usage, strict=True)
            ]
            owed, workers = sum(prices), min(self._max_workers, self._submitted)
            seconds = (time.monotonic() - started_at) / workers / len(batch)
            answers: dict[str, Answer] = {}
            for key, reply, price in zip(batch, replies, prices, strict=True):
                answers[key] = completion = replace(reply, seconds=seconds, spend=price)
                if reply.tokens and reply.tokens[1] > batch[key].sampling.max_tokens:
                    self._most_output = max(self._most_output, 2 * reply.tokens[1])
                if reply.text or reply.calls or reply.is_cut:  # Asked again, it may say more.
                    self._cache.put(key, completion)
        except Failure as failure:
            owed = reserved * failure.may_be_billed
            raise
        except Unusable:
            owed = reserved
            raise
        finally:
            self._settle(owed - reserved)
        used_tokens = sum(sum(reply.tokens or ()) for reply in replies)
        self._rate_limiter.correct(estimated_tokens, used_tokens or estimated_tokens)
        return answers

    def _reserve(self, amount: float) -> str | None:
        """Charges `amount` in advance and returns None, or names the cap that it would exceed."""
        with self._settled:
            while amount and (cap := self._spending.reserve(amount)):
                if not self._in_flight:
                    return cap
                # Requests in flight usually cost less than they reserved, and refund the rest.
                self._settled.wait()
            self._in_flight += 1
        return None

    def _settle(self, amount: float) -> None:
        with self._settled:
            self._in_flight -= 1
            self._settled.notify_all()
            if amount:
                self._spending.charge(amount)

    def _price(self, tokens: tuple[int, int]) -> float:
        return self._settings.prices.of(*tokens) if self._settings.prices else 0.0
