"""Two CPU processes run this file once, for all the cases, as each start takes a while."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tests.agents.test_lm_sampling import played
from tests.agents.test_lm_tokens import CPU, branching
from tests.support import models
from tests.support.helpers import ROOT
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.learner import Learner
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.train import train
from toolgym.agents.ranks import Ranks
from toolgym.evaluate.results import CHECKPOINT
from toolgym.learning import shards, storage
from toolgym.learning.optimizer import Optimizer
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
    subprocess.run(launch, check=True, timeout=300, cwd=ROOT)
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


@pytest.mark.parametrize(("split", "rank"), CASES)
def test_running_out_of_memory_in_a_split_run_changes_no_result(folder, split, rank):
    plain, short, errors = torch.load(folder / f"memory-{split}-{rank}.pt")
    assert errors == 4
    assert plain["tokens"] == short["tokens"]
    assert torch.allclose(plain["log_probs"], short["log_probs"], atol=1e-4)
    for name, moment in plain["moments"].items():
        assert torch.allclose(moment, short["moments"][name], atol=1e-5, rtol=1e-2), name


def short_of_memory(config, ranks, failing):
    """The last layer fails once in sampling, in scoring and in each direction of an update."""
    model, errors, when = PolicyModel(config, CPU, ranks), [], set()
    learner = Learner(model=model, optimizer=Optimizer({"model": model.network}, 1e9))

    def fail(phase):
        if phase in when and failing:
            when.remove(phase)
            errors.append(phase)
            raise torch.OutOfMemoryError("CUDA out of memory.")

    def hook(_, __, output):
        if output.shape[1] == 1:  # A tiny pass fits.
            return
        fail("forward")
        if output.requires_grad:
            output.register_hook(lambda _: fail("backward"))

    model.network.model.layers[-1].post_attention_layernorm.register_forward_hook(hook)
    when.add("forward")
    batch = played(model)[ranks.rank :: ranks.world_size]
    when.add("forward")
    log_probs = torch.cat(learner.log_probs(batch, 1.0))
    when.update(("forward", "backward"))
    learner.update(batch, lambda _, scores, __: -scores.sum(), len(batch), 1e-3)
    tokens, moments = [each.tokens for each in batch], learner.optimizer.tensors()
    return {"tokens": tokens, "log_probs": log_probs, "moments": moments}, len(errors)


if __name__ == "__main__":
    torch.distributed.init_process_group("gloo")
    for split, rank in CASES:
        kind, settings = SPLITS[split]
        config = LanguageTraining(model=f"{sys.argv[1]}/{kind}", lora_rank=rank, **settings)
        ranks = Ranks.join(CPU, max(config.tensor_parallel, config.expert_parallel))
        assert any(map(shards.is_spread, PolicyModel(config, CPU, ranks).network.parameters()))
        train_and_resume(Path(sys.argv[1]), f"{split}-{rank}", kind, lora_rank=rank, **settings)
        # With sharded data only one process fails. The balance loss depends on the passes' sizes.
        results, config = [], config.model_copy(update={"balance": 0})
        for failing in (False, ranks.rank == 0):
            torch.manual_seed(0)
            result, errors = short_of_memory(config, ranks, failing)
            results.append(result)
        if ranks.is_main:
            torch.save([*results, errors], f"{sys.argv[1]}/memory-{split}-{rank}.pt")
    config = LanguageTraining(model=f"{sys.argv[1]}/llama", shard_data=True, share_prefixes="no")
    model = PolicyModel(config, CPU, Ranks.join(CPU))
    learner = Learner(model=model, optimizer=Optimizer({"model": model.network}, 1.0))
    assert learner.log_probs(branching(), 1.0)[0].lt(0).all()
    torch.distributed.destroy_process_group()
