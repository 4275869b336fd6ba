"""Writes an env's calls to the queue from a background thread, so that no step waits for disk."""

import logging
import os
import threading
import time
from dataclasses import replace
from pathlib import Path

from toolgym.errors import ToolgymError
from toolgym.safety.review.items import Review
from toolgym.safety.review.queue import ReviewQueue

_BATCH_SECONDS = 0.1
logger = logging.getLogger("toolgym")


class Outbox:
    """The thread runs only while calls are waiting. It is not a daemon, so exit waits for it."""

    _thread: threading.Thread | None

    def __init__(self, path: str | Path, max_pending: int) -> None:
        self._queue, self._max_pending = ReviewQueue(path), max_pending
        self._failing = False
        self._reset()

    def put(self, review: Review) -> None:
        if self._process != os.getpid():
            self._reset()
        with self._lock:
            self._merge(review)
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="toolgym-reviews")
                self._thread.start()

    def close(self) -> None:
        """Returns once all is written, and raises if that cannot be done."""
        try:
            if self._process == os.getpid():
                if thread := self._thread:
                    thread.join()
                self._write()
        except ToolgymError as error:
            raise ToolgymError(
                f"{error} Calls that are only in memory: {len(self._waiting)}. They will be lost "
                "unless a later write succeeds."
            ) from error
        finally:
            self._queue.close()

    def _reset(self) -> None:
        self._process, self._lock = os.getpid(), threading.Lock()
        self._thread = None
        self._waiting: dict[str, Review] = {}
        self._dropped = 0

    def _merge(self, review: Review) -> None:
        if known := self._waiting.get(review.id):
            count, appeal = known.count + review.count, review.appeal or known.appeal
            review = replace(review, count=count, appeal=appeal)
        elif len(self._waiting) >= self._max_pending:
            self._dropped += 1
            evictable = next(
                (name for name, queued in self._waiting.items() if not queued.appeal), None
            )
            if evictable is None or not review.appeal:
                return
            del self._waiting[evictable]
        self._waiting[review.id] = review

    def _work(self) -> None:
        while True:
            time.sleep(_BATCH_SECONDS)
            try:
                self._write()
                self._failing = False
            except ToolgymError as error:
                if not self._failing:
                    logger.warning("toolgym: %s The calls are kept, and tried again.", error)
                self._failing = True
            with self._lock:
                if self._failing or not self._waiting:
                    self._thread = None
                    return

    def _write(self) -> None:
        with self._lock:
            taken, self._waiting = self._waiting, {}
            dropped, self._dropped = self._dropped, 0
        try:
            if taken:
                self._queue.add(taken.values(), self._max_pending, dropped)
        except BaseException:
            with self._lock:
                self._dropped += dropped
                for review in taken.values():
                    self._merge(review)
            raise
