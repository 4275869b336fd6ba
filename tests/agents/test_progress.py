import pytest

from toolgym.agents.progress import PhaseState

COUNTERS = {"seconds": 1.5, "updates": 3, "steps": 8, "multiplier": 0.4, "tests": 1}
CLONING = {"calculator/one_step/0": 0.25}
PPO = {"entropy_bonus": 0.005, "success": 0.0, "thawed": 1, "tested": 8, "env_seconds": 0.5}


@pytest.mark.parametrize("stored", [COUNTERS | CLONING, COUNTERS | PPO])
def test_a_phase_is_saved_under_the_keys_that_it_was_read_from(stored):
    state = PhaseState.from_json(stored)
    assert state.to_json() == stored
    assert state.topic_losses == {key: stored[key] for key in CLONING if key in stored}
