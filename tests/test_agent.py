import json
import subprocess
import sys
from contextlib import closing
from itertools import islice

import pytest
import torch

from tests.helpers import LIBRARY, ROOT, THERMOSTAT
from toolgym import ToolgymError
from toolgym.agents import maths
from toolgym.agents.compact import checkpoint, learning
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.settings import Training
from toolgym.agents.train import train
from toolgym.env.rewards import Term
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import Scores, play


def vector(*tools, **arguments):
    return closing(ToolUseVectorEnv(16, tools=tools, sandbox="local", **arguments))


def new_agent(envs):
    torch.manual_seed(0)
    return CompactAgent(*checkpoint.pretrained(Training().encoder), envs.tools)


def test_advantages_bootstrap_on_truncation_only():
    rewards, values = torch.tensor([[1.0, 1], [2, 2], [4, 4]]), torch.tensor([[1.0, 1]] * 4) * 2
    ends = torch.tensor([[False, False], [True, True], [False, False]])
    found = maths.advantages(
        rewards,
        values,
        ends & torch.tensor([True, False]),
        ends & torch.tensor([False, True]),
        0.5,
        0.5,
    )
    assert found.tolist() == [[0, 0.25], [0, 1], [3, 3]]


def test_the_clipped_loss_has_worked_values():
    ratios, gains = torch.tensor([2.0, 2.0, 0.5, 0.5]), torch.tensor([1.0, -1, 1, -1])
    assert maths.clipped_loss(ratios.log(), gains, 0.2).item() == pytest.approx(
        -(1.2 - 2 + 0.5 - 0.8) / 4
    )


def test_the_argument_head_can_express_the_experts_calls():
    with vector(LIBRARY, "calculator", THERMOSTAT) as envs:
        demos = list(islice(learning.demonstrate(new_agent(envs), envs, Training()), 300))
    assert all(decision.chosen is not None for demo in demos for decision, _ in demo)


def test_a_sampled_call_keeps_its_probability_when_judged_alone():
    with vector(LIBRARY, "sql") as envs:
        agent, observations = new_agent(envs), envs.reset(seed=0)[0]
        for _ in range(4):
            actions, decisions, judged = agent.act(observations, sample=True)
            alone = torch.cat([agent.judge([decision]).log_prob for decision in decisions])
            assert torch.allclose(alone, judged.log_prob, atol=1e-4)
            observations = envs.step(actions)[0]


def test_ppo_raises_the_probability_of_what_is_rewarded():
    liked = Term("liked", lambda t: float(t.tool is not None and t.tool.name == "divide"))
    with vector("calculator", rewards=[liked], max_steps=2) as envs:
        agent = new_agent(envs)

        def share():
            actions = agent.act(envs.reset(seed=1)[0], sample=True)[0]
            return sum(envs.tools[action["tool"]].name == "divide" for action in actions) / 16

        before = share()
        config = Training(ppo_steps=1200, rollout_steps=6, ppo_batch=32, ppo_lr=1e-3)
        list(learning.ppo(agent, envs, config, seconds=600))
        assert before < 0.4 and share() > 0.8


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("runs") / "one"
    flags = "--families lookup delete --demos 600 --ppo-steps 200 --test-episodes 60 --num-envs 16"
    flags += " --rollout-steps 8 --max-steps 5 --minutes 20 --sandbox local"
    script = ROOT / "examples" / "train_agent.py"
    printed = subprocess.check_output(
        [sys.executable, script, *flags.split(), "--out", out], text=True
    )
    return out, printed


def test_training_learns_and_leaves_its_results(run):
    out, printed = run
    summary = json.loads((out / "summary.json").read_text())
    assert summary["phases"]["untrained"]["success"] < 0.1 and summary["success"] > 0.6
    assert {"cost", "harm"} <= summary.keys() and list(summary["phases"])[1:] == ["cloned", "ppo"]
    assert "After PPO" in printed and f"{summary['success']:.1%}" in printed
    last = json.loads((out / "metrics.jsonl").read_text().splitlines()[-1])
    assert last["phase"] == "PPO" and {"kl", "entropy", "clipped", "stage"} <= last.keys()


def test_the_checkpoint_is_the_agent_that_was_tested(run, make):
    out, _ = run
    arguments = {"split": "test", "families": ["lookup", "delete"], "max_steps": 5}
    with vector(LIBRARY, **arguments) as envs:
        episodes = play(envs, CompactAgent.load(out, envs.tools), 60)
    assert Scores.of(episodes).success == json.loads((out / "summary.json").read_text())["success"]
    env = make(LIBRARY, **arguments)
    agent, observation = CompactAgent.load(out, env.tools), env.reset(seed=5)[0]
    while not env.episode.end:
        observation = env.step(agent(observation))[0]
    assert env.episode.steps == episodes[5].steps


def test_ctrl_c_keeps_what_was_learnt(tmp_path):
    def interrupt(phase, update):
        if phase == "PPO":
            raise KeyboardInterrupt

    config = Training(demos=0, num_envs=2, test_episodes=1, rollout_steps=2)
    with pytest.raises(KeyboardInterrupt):
        train({"tools": ["calculator"], "sandbox": "local"}, config, tmp_path, interrupt)
    assert checkpoint.load(tmp_path)[1].token_to_id("[CLS]") == 101


def test_mistakes_are_reported_before_any_training(run, tmp_path):
    env = {"tools": [LIBRARY], "sandbox": "local"}
    with pytest.raises(ToolgymError, match="already holds a run"):
        train(env, Training(), run[0])
    with pytest.raises(ToolgymError, match="device 'cuda:99'"):
        train(env, Training(device="cuda:99"), tmp_path)
    with pytest.raises(ToolgymError, match="not a checkpoint"):
        CompactAgent.load(tmp_path, [])
