"""Runs that the first release wrote, which every later one must play, resume and report.

Each archive is a whole run's folder, with the expected figures in `expected.json`. `python -m
tests.compat.test_formats_training N` writes those of a new version N. Never write an old one again.
"""

import json
import shutil
import sys
import tarfile
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load, save_file

from tests.agents.test_training import lines
from tests.support import models
from toolgym import ToolgymError
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.checkpoint import ENCODER_FILE
from toolgym.agents.compact.train import train
from toolgym.agents.lm import train as language
from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.settings import Training
from toolgym.cli import main
from toolgym.env.single import ToolUseEnv
from toolgym.evaluate.results import CHECKPOINT
from toolgym.learning import storage

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENV = {"tools": ["calculator"], "curriculum": "default", "max_steps": 3, "sandbox": "local"}
STEPS = {"compact": "ppo_steps", "lm": "rl_steps"}


def rewrite(file, tensors=lambda stored: stored, **changes):
    """Each change is a function of that entry of the header."""
    with safe_open(file, "pt") as opened:
        header = opened.metadata()
    header |= {name: change(header[name]) for name, change in changes.items()}
    save_file(tensors(load(file.read_bytes())), file, header)


def unpacked(agent, folder):
    with tarfile.open(FIXTURES / f"run-{agent}-v1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    # A run names its base model by a whole path.
    rewrite(folder / CHECKPOINT, notes=lambda text: text.replace("/RUN", str(folder)))
    return folder


def figures(agent, run):
    """What the saved agent makes of a fixed input."""
    if agent == "lm":
        (trajectory := Trajectory([5, 6, 7])).write([8, 9, 10, 11])
        return LanguageAgent.load(run, "cpu").model.score([trajectory]).log_probs_bt[0].tolist()
    with closing(ToolUseEnv(tools=["calculator"], sandbox="local")) as env:
        compact, mask = CompactAgent.load(run, env.tools), env.reset(seed=0)[0]["tool_mask"]
    observations = {
        "task": ["Add 2 and 3, then double it."],
        "tool_mask": [mask],
        "steps_left": [2],
    }
    observations |= {
        "call": ['{"tool": "add", "arguments": {"a": 2, "b": 3}}'],
        "result": ['{"value": 5}'],
    }
    _, _, tool, arguments = compact.act(observations, sample=False)
    return [
        tensor.item() for tensor in (tool.log_prob, tool.value, tool.entropy, arguments.entropy)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("agent", STEPS)
def test_a_first_release_run_is_played_reported_and_resumed(agent, tmp_path):
    run, steps = unpacked(agent, tmp_path / "run"), STEPS[agent]
    expected = json.loads((run / "expected.json").read_text())
    assert figures(agent, run) == pytest.approx(expected, abs=1e-3)
    flags = ["--episodes=2", "--sandbox=local", f"--out={tmp_path / 'eval'}"]
    assert main(["eval", f"--agent={run}", *flags]) == main(["report", str(run)]) == 0
    assert "entropy" in (run / "report.html").read_text() or agent == "lm"

    old, logged = json.loads((run / "summary.json").read_text()), lines(run)
    more = f"--{steps.replace('_', '-')}={old[steps] + 1}"
    assert main(["train", "--resume", f"--out={run}", more]) == 0
    new = json.loads((run / "summary.json").read_text())
    assert new[steps] > old[steps] and new.keys() >= old.keys()
    assert lines(run)[: len(logged)] == logged and {line["version"] for line in logged} == {1}
    for name in ("env_seconds", "policy_seconds", "update_seconds"):
        assert new[name] == pytest.approx(sum(line.get(name, 0) for line in lines(run)), abs=0.01)
    assert (run / "model" / "config.json").exists() == (agent == "lm")


def test_a_setting_that_is_newer_than_the_checkpoint_had_its_default(tmp_path, capsys):
    run = unpacked("compact", tmp_path)
    rewrite(run / CHECKPOINT, notes=lambda text: text.replace('"clip": 0.2, ', ""))
    assert "clip" not in storage.header(run / CHECKPOINT)[1]["training"]
    assert main(["train", "--resume", f"--out={run}", "--clip=0.3"]) == 2
    assert "was trained with clip = 0.2, not 0.3" in " ".join(capsys.readouterr().err.split())
    assert main(["train", "--resume", f"--out={run}"]) == 0


@pytest.mark.parametrize(
    ("agent", "name"), [("compact", CHECKPOINT), ("compact", ENCODER_FILE), ("lm", CHECKPOINT)]
)
def test_a_later_version_is_refused_and_left_as_it_is(agent, name, tmp_path, capsys):
    run = unpacked(agent, tmp_path)
    rewrite(run / name, version=lambda _: "2")
    before = {file: file.read_bytes() for file in run.iterdir() if file.is_file()}
    with pytest.raises(ToolgymError, match=f"{name}: version 2 is not 1. Upgrade toolgym"):
        figures(agent, run)
    assert main(["train", "--resume", f"--out={run}"]) == 2
    assert "Upgrade toolgym" in " ".join(capsys.readouterr().err.split())
    assert before == {file: file.read_bytes() for file in before}


def _patterned(tensors):
    """One short run of numbers, over and over, which makes megabytes compress to kilobytes."""
    pattern = torch.randn(101, generator=torch.Generator().manual_seed(0)) / 8
    for name, tensor in tensors.items():
        if tensor.is_floating_point() and tensor.ndim:
            numbers = pattern[torch.arange(tensor.numel()) % len(pattern)].view_as(tensor)
            tensors[name] = numbers.square() if name.endswith("exp_avg_sq") else numbers
    return tensors


def _write(agent, version, run):
    brief = {"test_episodes": 1, "tests": "last", "demos": 4, "device": "cpu", "precision": "fp32"}
    if agent == "lm":
        base = models.tiny(run / "base", hidden_size=16, intermediate_size=16, num_hidden_layers=1)
        brief |= {"lora_rank": 2, "groups": 1, "group_size": 2, "rl_steps": 1, "max_tokens": 4}
        language.train(ENV, LanguageTraining(model=base, listing="signatures", **brief), run)
        shutil.rmtree(run / "model")
    else:
        brief |= {"num_envs": 2, "clone_updates": 20, "clone_batch": 2, "ppo_steps": 8}
        train(ENV, Training(encoder=models.encoder(run / "base"), **brief), run)
        shutil.rmtree(run / "base")
    shutil.rmtree(run / "tensorboard")
    for file in run.rglob("*.safetensors"):
        rewrite(file, _patterned)
    (run / "expected.json").write_text(json.dumps(figures(agent, run)))
    rewrite(run / CHECKPOINT, notes=lambda text: text.replace(str(run), "/RUN"))
    summary = run / "summary.json"
    summary.write_text(summary.read_text().replace(str(run), "/RUN"))
    with tarfile.open(FIXTURES / f"run-{agent}-v{version}.tar.xz", "x:xz") as archive, chdir(run):
        archive.add(".")


if __name__ == "__main__":
    for kind in STEPS:
        with TemporaryDirectory() as folder:
            _write(kind, sys.argv[1], Path(folder))
