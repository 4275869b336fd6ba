"""When a reader waits awake. The clock and the scheduler are scripted, so nothing here is timed."""

import os

import pytest

from toolgym.runtime import spinning

SECONDS = 0.005


class Machine:
    """Each yield takes `gap` seconds, which another thread has if there is a `rival`."""

    def __init__(self, monkeypatch, reader):
        self.now, self.gap, self.rival, self.displaced, self.yields = 0.0, 0.0001, False, 0, 0
        monkeypatch.setattr(spinning, "perf_counter", lambda: self.now)
        monkeypatch.setattr(spinning, "_times_displaced", lambda: self.displaced)
        monkeypatch.setattr(os, "sched_yield", self.give_way)
        self.spinner = spinning.Spinner(reader, SECONDS)

    def give_way(self):
        self.now += self.gap
        self.displaced += self.rival
        self.yields += 1

    def spins(self, reads, asleep=0.0):
        """For each read, whether it was waited for awake."""
        has_spun = []
        for _ in range(reads):
            self.yields = 0
            assert not self.spinner.before_read()
            self.now += asleep
            self.spinner.after_read()
            has_spun.append(self.yields > 0)
        return has_spun


@pytest.fixture
def pipe():
    ends = os.pipe()
    yield ends
    for end in ends:
        os.close(end)


@pytest.fixture
def machine(monkeypatch, pipe):
    return Machine(monkeypatch, pipe[0])


def test_what_has_come_is_seen(pipe):
    spinner = spinning.Spinner(pipe[0], SECONDS)
    assert not spinner.before_read()
    os.write(pipe[1], b"x")
    assert spinner.before_read()


def test_a_spin_ends_on_time(machine):
    machine.spins(1)
    assert machine.now == pytest.approx(SECONDS, abs=2 * machine.gap)


def test_a_slow_waking_does_not_end_the_spinning(machine):
    for _ in range(5):
        assert machine.spins(3, asleep=1) + machine.spins(1) == [True] * 4


def test_it_sleeps_through_a_slow_policy_until_a_wait_is_short(machine):
    assert machine.spins(10, asleep=1) == [True] * 4 + [False] * 6
    assert machine.spins(2) == [False, True]


def test_it_rests_ever_longer_for_a_rival_and_comes_back(machine):
    machine.gap, machine.rival = 0.003, True
    awake = [number for number, spun in enumerate(machine.spins(1024)) if spun]
    assert awake == [0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 767, 1023]
    machine.gap, machine.rival = 0.0001, False
    assert machine.spins(300) == [False] * 255 + [True] * 45
    machine.gap, machine.rival = 0.003, True
    assert machine.spins(3) == [True, True, False]


@pytest.mark.parametrize(("gap", "rival"), [(0.0002, True), (0.003, False)])
def test_a_daemon_or_the_hypervisor_is_no_rival(machine, gap, rival):
    machine.gap, machine.rival = gap, rival
    assert all(machine.spins(20))
