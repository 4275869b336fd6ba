import json
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import gymnasium as gym
import pytest
import torch

from tests.support.helpers import LIBRARY, call, out_earning, run_expert
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.feedback.labels import descriptions, read_labels
from toolgym.feedback.learnt.distilled import RewardModel
from toolgym.feedback.learnt.inputs import step_input
from toolgym.feedback.learnt.process import ProcessModel
from toolgym.feedback.learnt.train_loop import target_loss
from toolgym.feedback.terms import ProcessReward, potential

pytestmark = pytest.mark.slow

FAMILIES = ["lookup", "delete"]


def prm(*words):
    return main(["prm", *map(str, words)])


def collect(out, episodes, *more):
    env = "--tools", LIBRARY, "--families", *FAMILIES, "--sandbox", "local"
    return prm("collect", *env, "--episodes", episodes, "--slip", 0.5, "--out", out, *more)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("process")
    assert collect(path / "steps", 300) == 0
    assert (
        prm("train", path / "steps", "--out", path / "model", "--updates", 150, "--batch", 16) == 0
    )
    (path / "rewards.yaml").write_text(
        "version: 1\nextends: sparse\nterms: {process: {model: model}}"
    )
    return path


def test_it_tells_good_steps_from_bad_in_new_wordings(folder, tmp_path, capsys):
    collect(tmp_path / "test", 60, "--split", "test")
    assert prm("eval", tmp_path / "test", "--model", folder / "model") == 0
    assert float(re.search(r"all steps: (\S+)", capsys.readouterr().out)[1]) > 0.8


def test_collecting_goes_on_where_it_stopped(folder, tmp_path):
    collect(tmp_path / "steps", 3)
    collect(tmp_path / "steps", 8)
    assert list(read_labels(tmp_path / "steps")) == list(read_labels(folder / "steps"))[:8]


def test_it_reads_no_tools_name_and_no_result_of_the_call(make):
    env = make(LIBRARY, families=["find_delete"])
    env.reset(seed=0)
    call(env, "getBook"), call(env, "getBok"), call(env, "search_tools", query="loans")
    episode, tools = run_expert(env), {tool.name: tool for tool in env.tools}
    steps, texts = episode.steps[:-1], descriptions(episode, tools)
    reading = step_input(episode.task, steps, texts)
    assert reading[1].text == tools[steps[-1].tool].description
    assert not any(name.lower() in str(reading).lower() for name in tools if not name.islower())
    unknown = replace(steps[-1], result="{}", status="error")
    assert step_input(episode.task, (*steps[:-1], unknown), texts) == reading


@pytest.mark.parametrize(
    "arguments", ["", "[" * 5000, '{"a": "\\ud800"}', "{}" * 30_000, '{"": [[]]}']
)
def test_any_call_can_be_scored(folder, make, arguments):
    env = make(LIBRARY, rewards=folder / "rewards.yaml")
    env.reset(seed=0)
    for _ in range(2):
        reward = env.step({"tool": "getBook", "arguments": arguments})[1]
        assert abs(reward) <= 0.5 / 3


def test_all_envs_are_scored_in_one_batch_and_as_each_would_be_alone(folder, make):
    model, sizes = ProcessModel.load(folder / "model"), []
    model.scorer.register_forward_pre_hook(lambda _, inputs: sizes.append(len(inputs[0])))
    arguments = {"tools": [LIBRARY], "families": FAMILIES, "sandbox": "local"}
    with closing(gym.make_vec("ToolUse-v0", 6, rewards=ProcessReward(model), **arguments)) as envs:
        envs.reset(seed=0)
        together = envs.step(envs.expert_actions())[-1]["reward_parts"]["process"]
        envs.step(envs.expert_actions())
    assert sizes == [6, 6] and together.mean() > 0.05
    env = make(LIBRARY, families=FAMILIES, rewards=folder / "rewards.yaml")
    for seed, reward in enumerate(together):
        env.reset(seed=seed)
        assert env.step(env.expert_action())[1] == pytest.approx(reward, abs=1e-3)


@pytest.mark.parametrize("gamma", [1, 0.9])
def test_even_a_model_that_loves_every_call_cannot_be_farmed(make, gamma):
    class Doting:
        def score(self, episodes):
            return [[1.0] * len(episode.steps) for episode, _ in episodes]

    env = make(LIBRARY, "rental", rewards=["sparse", ProcessReward(Doting())], gamma=gamma)
    assert out_earning(env, range(8)) == set()
    assert potential([1] * 9) == 1 and potential([0] * 9 + [1]) == pytest.approx(-2 / 3)


def test_an_audit_lists_failures_whose_worst_step_looks_good(folder, tmp_path):
    words = ["judge", "audit", folder / "steps", "--model", folder / "model", "--sandbox", "local"]
    assert main([*map(str, words), "--above", "0.2", "--out", str(tmp_path / "out")]) == 0
    model, suspects = ProcessModel.load(folder / "model"), list(read_labels(tmp_path / "out"))
    failed = [row for row in read_labels(folder / "steps") if not row.episode.success]
    scores = model.score([(e, [step.description for step in labels.steps]) for e, labels in failed])
    assert 0 < len(suspects) == sum(min(step_scores) >= 0.2 for step_scores in scores) < len(failed)


def test_a_missing_target_carries_no_loss():
    logits, weights = torch.tensor([[0.0, 9.0], [0.0, 0.0]]), torch.tensor([1.0, 3.0])
    loss = target_loss(logits, torch.tensor([[1.0, torch.nan], [0.5, 0.0]]), weights)
    assert loss.item() == pytest.approx(0.6931, abs=1e-4)


def test_mistakes_are_named(folder, tmp_path, capsys):
    with pytest.raises(ToolgymError, match="a model of steps, not of replies"):
        RewardModel.load(folder / "model")
    assert prm("train", folder / "steps", "--out", folder / "model") == 2
    line = json.loads((folder / "steps").read_text().splitlines()[0])
    line["labels"]["steps"] = [step | {"credit": 1} for step in line["labels"]["steps"]]
    (tmp_path / "flat").write_text(json.dumps(line))
    assert prm("train", tmp_path / "flat", "--out", tmp_path / "model") == 2
    assert re.search("model exists.*same credit", capsys.readouterr().err, re.S)


def test_it_works_in_an_async_vector_env_after_torch_has_started_its_threads(folder):
    program = f"""
import gymnasium as gym, torch, toolgym
torch.set_num_threads(2)
torch.ones(999, 999).exp().sum()
options = dict(tools=["calculator"], sandbox="local", rewards={str(folder / "rewards.yaml")!r})
envs = gym.make_vec("ToolUse-v0", 2, vectorization_mode="async", **options)
envs.reset(seed=0)
envs.unwrapped.step_async(envs.action_space.sample())
assert "process" in envs.unwrapped.step_wait(timeout=60)[4]["reward_parts"]
envs.close()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0
