"""Two CPU processes run this file once, for all the cases, as each start takes a while."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tests.agents.test_lm_tokens import CPU
from tests.support import models
from tests.support.helpers import ROOT
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.train import train
from toolgym.agents.ranks import Ranks
from toolgym.evaluate.results import CHECKPOINT
from toolgym.learning import shards, storage
from toolgym.sandbox import bubblewrap

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:The demonstrations have")]
ENV = {"tools": ["calculator"], "max_steps": 2, "sandbox": "local", "rewards": [models.Noise()]}
SETTINGS = {"precision": "fp32", "device": "cpu", "listing": "signatures", "max_tokens": 4}
SETTINGS |= {"demos": 4, "sft_batch": 4, "groups": 2, "group_size": 3, "rl_updates": 1}
SETTINGS |= {"tests": "last", "test_episodes": 2, "sft_lr": 1e-4, "rl_lr": 1e-4, "balance": 1}
# Clipping would hide a gradient that is twice too large. Each update takes several passes.
SETTINGS |= {"max_grad_norm": 1e9, "pass_tokens": 50, "checkpointing": True}
SPLITS = {
    "data": ("llama", {"shard_data": True, "sft_batch": 2, "groups": 1}),
    "tensor": ("qwen3", {"tensor_parallel": 2}),
    "expert": ("qwen3_moe", {"expert_parallel": 2}),
    "tensor-and-expert": ("qwen3_moe", {"tensor_parallel": 2, "expert_parallel": 2}),
}
CASES = [(split, rank) for split in SPLITS for rank in (0, 2)]


def train_and_resume(folder, out, kind, **settings):
    for steps in (1, 2):
        config = LanguageTraining(model=str(folder / kind), rl_steps=steps, **SETTINGS | settings)
        train(ENV, config, folder / out, resume=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if bubblewrap.why_not():
        pytest.skip("needs bubblewrap")
    folder = tmp_path_factory.mktemp("sharded")
    for kind, _ in SPLITS.values():
        models.tiny(folder / kind, kind)
    launch = [*models.TWO_PROCESSES, "-m", __name__, folder]
    subprocess.run(launch, check=True, timeout=900, cwd=ROOT)
    return folder


@pytest.mark.parametrize(("split", "rank"), CASES)
def test_a_split_model_trains_resumes_and_exports_as_a_whole_one(folder, split, rank):
    kind = SPLITS[split][0]
    outs = folder / f"whole-{kind}-{rank}", folder / f"{split}-{rank}"
    if not outs[0].exists():
        train_and_resume(folder, outs[0].name, kind, lora_rank=rank)
    one, two = (storage.read(out / CHECKPOINT, LANGUAGE_FORMAT)[0] for out in outs)
    moments = [name for name in one if name.endswith("exp_avg")]
    assert moments and all(one[name].any() for name in moments)
    for name in moments:
        assert (one[name] - two[name]).norm() < 0.02 * one[name].norm(), name
    one, two = (load_file(out / "model/model.safetensors") for out in outs)
    assert one.keys() == two.keys()
    assert all(torch.allclose(one[name], two[name], atol=5e-5) for name in one)


if __name__ == "__main__":
    torch.distributed.init_process_group("gloo")
    for split, rank in CASES:
        kind, settings = SPLITS[split]
        config = LanguageTraining(model=f"{sys.argv[1]}/{kind}", lora_rank=rank, **settings)
        ranks = Ranks.join(CPU, max(config.tensor_parallel, config.expert_parallel))
        assert any(map(shards.is_spread, PolicyModel(config, CPU, ranks).network.parameters()))
        train_and_resume(Path(sys.argv[1]), f"{split}-{rank}", kind, lora_rank=rank, **settings)
    torch.distributed.destroy_process_group()
