import json
import sys

import pytest

from toolgym import Episode, EpisodeSpec, Step
from toolgym.feedback.labels import Labelled, by_outcome
from toolgym.feedback.pairs import preference_pairs


def played(answer, won, seen="{}", seed=0):
    steps = (
        Step("look", "{}", "ok", seen, None, (), 0, 0, {}),
        Step("finish", json.dumps({"answer": answer}), "ok", "", None, (), 0, 0, {}),
    )
    spec = EpisodeSpec(seed, "train", "pack", "family", 1, 20)
    episode = Episode(spec, "Say it.", steps, "finished", won, {})
    return Labelled(episode, by_outcome(episode))


def answers(labelled, margin=0.5):
    def answer(side):
        return side[0]["tool_calls"][0]["function"]["arguments"]["answer"]

    pairs = preference_pairs(labelled, margin)
    return [(answer(pair["chosen"]), answer(pair["rejected"]), pair["margin"]) for pair in pairs]


def calls_made(labelled):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        assert list(preference_pairs(labelled))
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("kinds", [2, 1000])
def test_work_grows_in_step_with_the_episodes(kinds):
    few, many = (
        calls_made([played(n % kinds, n % 2 == 0) for n in range(count)]) for count in (20, 200)
    )
    assert many <= 11 * few


@pytest.mark.parametrize(("won", "lost"), [(5, 8), (8, 5), (1, 1), (3, 0), (0, 3)])
def test_each_action_is_in_a_pair_and_no_more_are_made(won, lost):
    pairs = answers([played(n, n < won) for n in range(won + lost)])
    assert len(set(pairs)) == len(pairs) == (max(won, lost) if won and lost else 0)
    if pairs:
        assert {chosen for chosen, _, _ in pairs} == set(range(won))
        assert {rejected for _, rejected, _ in pairs} == set(range(won, won + lost))


def test_episodes_that_saw_different_results_share_no_state():
    assert answers([played(1, True, seen="1"), played(2, False, seen="2")]) == []
    assert answers([played(1, True, seen="1"), played(2, False, seen="1")]) == [(1, 2, 1)]


def test_an_action_has_its_mean_value_so_no_pair_comes_both_ways():
    outcomes = {"a": [True, True, True, False], "b": [True, False, False, False]}
    labelled = [played(answer, won) for answer, each in outcomes.items() for won in each]
    assert answers(labelled) == [("a", "b", 0.5)] and answers(labelled, margin=0.6) == []


def test_a_pair_that_two_seeds_give_is_written_once():
    labelled = [played(n, n == 1, seed=seed) for seed in (0, 1) for n in (1, 2)]
    assert answers(labelled) == [(1, 2, 1)]
