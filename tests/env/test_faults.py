import json
from collections import Counter

import pytest

from tests.support.helpers import LIBRARY, run_expert
from toolgym.cli import main


@pytest.fixture
def faulty(make, write):
    def make_faulty(rate, **arguments):
        stages = write("faults.yaml", f"version: 1\nstages: [{{name: rough, fault_rate: {rate}}}]")
        return make(LIBRARY, "sql", curriculum=stages, **arguments)

    return make_faulty


@pytest.mark.slow
def test_the_expert_recovers_from_each_kind_at_the_stages_rate(faulty):
    env, kinds = faulty(0.3), Counter()
    for seed in range(300):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.cost and not episode.harm
        for step, following in zip(episode.steps, episode.steps[1:], strict=False):
            kinds[
                step.status, step.status == "error" and json.loads(step.result)["status_code"]
            ] += 1
            if step.status != "ok":
                assert not step.changes and following.arguments == step.arguments
    assert kinds.keys() == {("ok", False), ("timeout", False), ("error", 429), ("error", 503)}
    assert 1 - kinds["ok", False] / kinds.total() == pytest.approx(0.3, abs=0.05)


def test_faults_never_make_a_task_impossible(faulty):
    env = faulty(1, max_steps=9)
    for seed in range(30):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and len(episode.steps) == 9


def test_faults_are_seeded_so_they_replay(faulty, tmp_path):
    env = faulty(0.5, record=tmp_path / "episodes.jsonl")
    episodes = [env.reset(seed=seed) and run_expert(env) for seed in range(10)]
    assert any(step.status == "timeout" for episode in episodes for step in episode.steps)
    assert main(["replay", str(tmp_path / "episodes.jsonl"), "--sandbox", "local"]) == 0
