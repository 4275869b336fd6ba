"""Polling before a read. The clock is scripted, so nothing here is timed."""

import itertools
import os

import pytest

from toolgym.runtime import spinning

TICK = spinning.SPIN_SECONDS / 10


@pytest.fixture
def pipe():
    ends = os.pipe()
    yield ends
    for end in ends:
        os.close(end)


@pytest.fixture
def clock(monkeypatch):
    ticks = itertools.count(step=TICK)
    monkeypatch.setattr(spinning, "perf_counter", lambda: next(ticks))
    return ticks


def test_data_that_arrives_while_polling_is_seen(pipe, clock, monkeypatch):
    monkeypatch.setattr(os, "sched_yield", lambda: os.write(pipe[1], b"x"))
    assert spinning.Spinner(pipe[0]).spin()


def test_polling_ends_on_time(pipe, clock):
    assert not spinning.Spinner(pipe[0]).spin()
    assert next(clock) == pytest.approx(spinning.SPIN_SECONDS, abs=3 * TICK)
