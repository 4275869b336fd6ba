import json
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from tests.support.helpers import LIBRARY, ROOT, run_expert
from toolgym import ToolgymError, ToolgymWarning
from toolgym.agents.compact import checkpoint
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.train import train
from toolgym.agents.settings import Training
from toolgym.cli import main
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import Scores, play
from toolgym.learning import storage

pytestmark = pytest.mark.slow

TASKS = {"families": ["lookup", "delete"], "max_steps": 5, "sandbox": "local"}
ENV = {"tools": ["calculator"], "curriculum": "default", "sandbox": "local"}
TINY = {"encoder": "google/bert_uncased_L-2_H-128_A-2", "num_envs": 4, "test_episodes": 4}
TINY |= {"demos": 8, "clone_updates": 40, "clone_batch": 8, "ppo_steps": 100, "rollout_steps": 4}


def lines(out):
    return [json.loads(line) for line in (out / "metrics.jsonl").read_text().splitlines()]


def saved(out):
    return storage.read(out / checkpoint.FILE, checkpoint.FORMAT)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("runs") / "one"
    flags = "--families lookup delete --demos 400 --ppo-steps 2000 --test-episodes 60 --num-envs 16"
    flags += " --clone-epochs 1 --rollout-steps 8 --max-steps 5 --minutes 20 --sandbox local"
    command = [sys.executable, ROOT / "examples" / "train_agent.py", *flags.split(), "--out", out]
    return out, subprocess.check_output(command, text=True)


def test_training_learns_and_leaves_its_results(run):
    out, printed = run
    summary = json.loads((out / "summary.json").read_text())
    assert summary["phases"]["untrained"]["success"] < 0.1 and summary["success"] > 0.6
    assert {"cost", "harm"} <= summary.keys() and list(summary["phases"])[1:] == ["cloned", "ppo"]
    assert "After PPO" in printed and f"{summary['success']:.1%}" in printed
    # A round in which no group parts has nothing to compare, and so no PPO statistics.
    updates = [line for line in lines(out) if line["phase"] == "PPO" and "kl" in line]
    assert {"loss", "entropy", "clipped", "stage", "multiplier"} <= updates[-1].keys()
    logged = EventAccumulator(str(out / "tensorboard")).Reload().Scalars("PPO/entropy")
    assert [event.value for event in logged] == pytest.approx([u["entropy"] for u in updates])


def test_the_checkpoint_is_the_agent_that_was_tested(run, make, tmp_path):
    out, _ = run
    success = json.loads((out / "summary.json").read_text())["success"]
    with closing(ToolUseVectorEnv(16, tools=[LIBRARY], split="test", **TASKS)) as envs:
        episodes = play(envs, CompactAgent.load(out, envs.tools), 60)
    assert Scores.of(episodes).success == success
    env = make(LIBRARY, split="test", **TASKS)
    agent, observation = CompactAgent.load(out, env.tools), env.reset(seed=5)[0]
    while not env.episode.end:
        observation = env.step(agent(observation))[0]
    assert env.episode.steps == episodes[5].steps
    flags = "--sandbox local --episodes 60"
    assert main(["eval", "--agent", str(out), "--out", str(tmp_path), *flags.split()]) == 0
    assert json.loads((tmp_path / "summary.json").read_text())["success"] == success


def stop_at(wanted, count):
    seen = []

    def report(phase, update):
        seen.extend([phase] * (phase == wanted))
        if len(seen) == count:
            raise KeyboardInterrupt

    return report


@pytest.mark.parametrize("phase", ["Cloning arguments", "Cloning tools"])
def test_resumed_cloning_ends_as_if_never_stopped(tmp_path, phase, monkeypatch):
    # A resumed run encodes its texts in other batches, which changes their rounding, and Adam
    # magnifies that. With one text in each batch, the weights must be exactly the same.
    monkeypatch.setattr("toolgym.agents.compact.encoder._BATCH_TOKENS", 1)
    config = Training(**TINY | {"ppo_steps": 0, "device": "cpu", "stages": "staged"})
    train(ENV, config, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        train(ENV, config, tmp_path / "cut", stop_at(phase, 1))
    train(ENV, config, tmp_path / "cut", resume=True)
    whole, cut = (
        storage.with_prefix(saved(tmp_path / name)[0], "network.") for name in ("whole", "cut")
    )
    assert all(torch.equal(whole[name], cut[name]) for name in whole)
    assert [line.get("updates") for line in lines(tmp_path / "cut")] == [None, 20, 40, 20, 40, None]


def test_resumed_groups_go_on_and_have_the_demonstrations_to_replay(tmp_path):
    config = Training(**TINY | {"demos": 60, "groups": 1, "replay_updates": 1, "ppo_steps": 80})
    with pytest.raises(KeyboardInterrupt):
        train(ENV, config, tmp_path, stop_at("PPO", 2))
    assert train(ENV, config, tmp_path, resume=True)["ppo_steps"] >= 80
    updates = [line for line in lines(tmp_path) if line["phase"] == "PPO"]
    assert updates[2:] and all("loss" in line for line in updates)
    assert (steps := [line["steps"] for line in updates]) == sorted(set(steps))


def test_resumed_ppo_keeps_its_steps_and_the_curriculum(tmp_path):
    critic = TINY | {"group_size": 1}
    with pytest.raises(KeyboardInterrupt):
        train(ENV, Training(**critic, cost_limit=0.02), tmp_path, stop_at("PPO", 4))
    before = saved(tmp_path)[1]
    summary = train(ENV, Training(**critic, cost_limit=0.02), tmp_path, resume=True)
    steps = [line["steps"] for line in lines(tmp_path) if line["phase"] == "PPO"]
    assert steps == sorted(set(steps)) and steps[3] == before["position"]["within"]["steps"]
    updates = [line for line in lines(tmp_path) if line["phase"] == "PPO"]
    assert updates[4]["multiplier"] == pytest.approx(updates[3]["multiplier"], abs=0.005)
    assert updates[4]["entropy_bonus"] <= updates[3]["entropy_bonus"] < 0.005
    assert saved(tmp_path)[0]["optimiser.tool.0.step"] == len(updates)
    assert saved(tmp_path)[1]["curriculum"]["episodes"] > before["curriculum"]["episodes"] > 0
    longer = train(ENV, Training(**critic | {"ppo_steps": 200}), tmp_path, resume=True)
    assert 100 <= summary["ppo_steps"] < 200 <= longer["ppo_steps"]
    with pytest.raises(ToolgymError, match=r"was trained with gamma = 0\.98, not 0\.5"):
        train(ENV, Training(**critic, gamma=0.5), tmp_path, resume=True)


def test_a_resume_works_from_elsewhere_and_leaves_shared_progress_ahead(
    tmp_path, monkeypatch, make
):
    monkeypatch.chdir(tmp_path)
    spec = Path(shutil.copy(LIBRARY, "api.yaml"))
    env = {"tools": ["api.yaml"], "curriculum": "api", "progress": "p.json", "sandbox": "local"}
    train(env, Training(**TINY | {"demos": 0, "minutes": 5}), Path("run"))
    other = make("api.yaml", curriculum="api", progress="p.json")
    for seed in range(150):
        other.reset(seed=seed)
        run_expert(other)
    ahead, spec = other.curriculum.state(), spec.absolute()
    monkeypatch.chdir("run")
    assert main(["train", "--resume", "--out", ".", "--minutes", "10"]) == 0
    assert json.loads(Path("summary.json").read_text())["training"]["minutes"] == 10
    assert other.curriculum.state() == ahead and ahead["stage"] != "lookups"
    spec.write_text(spec.read_text().replace("poetry", "verse"))
    assert (
        main(["train", "--resume", "--out", "."]) == main(["train", "--resume", "--out", "x"]) == 2
    )


def test_no_judge_scores_the_expert_and_a_changed_file_is_reported(
    tmp_path, write, judge_file, server
):
    server.answer, config = lambda _: "2", Training(**TINY | {"ppo_steps": 0})
    tone = {"question": "Is it brief?", "scores": {1: "No", 2: "Yes"}}
    write("r.yaml", json.dumps({"version": 1, "about": "Sums.", "dimensions": {"tone": tone}}))
    judge_file(rubric="r.yaml")
    rewards = write("w.yaml", "version: 1\nterms: {manner: {judge: judge.yaml}}")
    env = ENV | {"rewards": rewards}
    train(env, config, tmp_path / "run")
    assert not server.requests
    judge_file(rubric="r.yaml", prompt="strict")
    with pytest.warns(ToolgymWarning, match=r"judge\.yaml has changed"):
        train(env, config, tmp_path / "run", resume=True)


def test_divergence_keeps_the_last_checkpoint(tmp_path):
    with pytest.raises(ToolgymError, match="diverged"):
        train(ENV, Training(**TINY, ppo_lr=1e12), tmp_path)
    assert all(weight.float().abs().max() < 1e6 for weight in saved(tmp_path)[0].values())


def test_ctrl_c_saves_and_the_command_it_prints_goes_on(tmp_path):
    settings = TINY | {"ppo_steps": 10**7, "demos": 0}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    command = [sys.executable, "-m", "toolgym", "train", "--tools", "calculator", *flags]
    command += ["--sandbox", "local", "--out", tmp_path]
    log = tmp_path / "metrics.jsonl"
    # A shell's background job ignores SIGINT, and its children inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        while process.poll() is None and not (log.exists() and "PPO" in log.read_text()):
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        printed = process.communicate()[0]
    assert process.returncode == 130 and "--resume --out" in printed
    steps = saved(tmp_path)[1]["position"]["within"]["steps"]
    assert main(["train", "--resume", "--out", str(tmp_path), f"--ppo-steps={steps + 20}"]) == 0
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert summary["env"]["tools"] == ["calculator"] and 20 <= summary["ppo_steps"] - steps < 40


def test_mistakes_are_reported_before_any_training(run, tmp_path, make):
    with pytest.raises(ToolgymError, match="already holds a run"):
        train(ENV, Training(), run[0])
    with pytest.raises(ToolgymError, match="device 'cuda:99'"):
        train(ENV, Training(device="cuda:99"), tmp_path)
    with pytest.raises(ToolgymError, match="not a checkpoint"):
        CompactAgent.load(tmp_path, [])
    env = make("calculator")
    with pytest.raises(ToolgymError, match="Load it with this env's `tools`"):
        CompactAgent.load(run[0], env.tools[1:])(env.reset(seed=0)[0])


@pytest.mark.long
def test_maskable_ppo_learns_on_the_discrete_env():
    command = [sys.executable, ROOT / "examples" / "maskable_ppo.py"]
    before, after = (
        int(line.split()[1].rstrip("%"))
        for line in subprocess.check_output(command, text=True).splitlines()
    )
    assert after > before + 50


def test_a_run_can_start_from_another_runs_agent(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train(ENV, Training(**TINY | {"ppo_steps": 0}), first)
    train(ENV, Training(init=str(first), demos=0, ppo_steps=0, test_episodes=4, seed=1), second)
    one, two = (checkpoint.load(out)[0].state_dict() for out in (first, second))
    assert all(torch.equal(one[name], two[name]) for name in one)
    with pytest.raises(ToolgymError, match="missing"):
        train(ENV, Training(init=str(tmp_path / "missing")), tmp_path / "third")
