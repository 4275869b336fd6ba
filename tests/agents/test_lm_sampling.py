"""The tree of tokens gives what transformers gives, and computes each token once."""

import logging
from contextlib import closing
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest
import torch
import transformers

from tests.agents.test_lm_tokens import CPU, branching
from tests.agents.test_lm_training import learner_of
from tests.support import models
from tests.support.helpers import WORKSHOP
from toolgym import ToolgymError
from toolgym.agents.lm import attention, lora, recurrence, tree_runner
from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.budgets import Budgets, CacheSizes
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.datasets import demos
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.trials import EvalJob
from toolgym.learning.devices import Device

pytestmark = pytest.mark.slow
WINDOW = {"sliding_window": 20, "layer_types": ["sliding_attention", "full_attention"]}
LATENT = {"kv_lora_rank": 8, "q_lora_rank": 8, "qk_rope_head_dim": 12, "qk_nope_head_dim": 4}
DELTA = {"layer_types": ["linear_attention", "full_attention"], "linear_num_key_heads": 2}
DELTA |= {"linear_num_value_heads": 4, "linear_key_head_dim": 8, "linear_value_head_dim": 8}
MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 24, "mamba_d_state": 8, "mamba_chunk_size": 16}
SMALL_EXPERTS = models.KINDS["qwen3_moe"] | {"shared_expert_intermediate_size": 16}
KINDS = {
    **{kind: {} for kind in ("llama", "qwen2", "qwen3_moe", "mixtral", "smollm3", "phi3", "gpt2")},
    "mistral": {"sliding_window": 20},
    "qwen3": WINDOW | {"use_sliding_window": True},
    "gemma2": WINDOW | {"attn_logit_softcapping": 1.0, "attn_implementation": "eager"},
    "gemma3_text": WINDOW,
    "gpt_oss": WINDOW | {"num_local_experts": 4, "num_experts_per_tok": 2},
    "deepseek_v3": LATENT | {"v_head_dim": 6, "num_key_value_heads": 4},
    "qwen3_5_text": DELTA,
    "qwen3_5_moe_text": DELTA | SMALL_EXPERTS,
    "qwen3_next": DELTA | SMALL_EXPERTS,
    "olmo_hybrid": DELTA,
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "granitemoehybrid": MAMBA | {"layer_types": ["mamba", "attention"], "num_local_experts": 0},
    "falcon_h1": MAMBA | {"mamba_d_ssm": 96},
    "nemotron_h": {"layers_block_type": ["mamba", "mlp", "attention"], "num_hidden_layers": 3}
    | {"mamba_num_heads": 4, "mamba_head_dim": 8, "ssm_state_size": 8, "n_groups": 1},
    "mamba2": {"num_heads": 8, "state_size": 8, "n_groups": 1, "chunk_size": 16},
}


@pytest.fixture(scope="module")
def name(tmp_path_factory):
    return models.tiny(tmp_path_factory.mktemp("model"), "mistral", initializer_range=0.2)


@pytest.fixture(scope="module", params=["attention", "hybrid"])
def each_name(request, name, tmp_path_factory):
    if request.param == "attention":
        return name
    folder = tmp_path_factory.mktemp("hybrid")
    return models.tiny(folder, "qwen3_5_text", initializer_range=0.2, **DELTA)


def counted(model):
    counts = []
    embeddings = model.network.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].numel()))
    return counts


def played(model, temperature=1.0):
    """Two groups of six episodes, with three turns of unequal lengths."""
    rng, trajectories = Random(0), []
    tools = [rng.randrange(800) for _ in range(150)]
    with model.sampler(6, temperature) as sampler:
        for key in range(12):
            trajectories.append(Trajectory([*tools, key // 6, 7]))
            sampler.ask(key, trajectories[key].tokens, Random(key))
        while replies := sampler.replies():
            for key, reply in replies.items():
                (trajectory := trajectories[key]).write(reply.tokens, log_probs=reply.log_probs)
                if trajectory.turns[2:]:
                    sampler.end(key)
                else:
                    trajectory.tokens += [reply.tokens[0]] * (3 + reply.tokens[0] % 30)
                    sampler.ask(key, trajectory.tokens, Random(len(trajectory.tokens) + key))
    return trajectories


def distinct(trajectories):
    return len({tuple(t.tokens[:n]) for t in trajectories for n in range(1, len(t.tokens))})


@pytest.mark.parametrize("kind", KINDS)
def test_probabilities_and_gradients_are_those_of_transformers(tmp_path, kind, monkeypatch):
    monkeypatch.setattr(attention, "_LONG_RUN", 64)
    # As on a GPU, for half of the kinds.
    batched = partial(attention.TreeAttention, is_batched=len(kind) % 2 == 0)
    monkeypatch.setattr(tree_runner, "TreeAttention", batched)
    name = models.tiny(tmp_path, kind, initializer_range=0.2, **KINDS[kind])
    shared, plain = (
        PolicyModel(LanguageTraining(model=name, lora_rank=0, share_prefixes=share), CPU)
        for share in ("yes", "no")
    )
    plain.network.set_attn_implementation("eager")
    batch = played(shared, 0.7)
    rows = []
    for model in (shared, plain):
        scores = [model.score([batch[n] for n in ns], 0.7) for ns in model.microbatches(batch)]
        sum(score.log_probs_bt.sum() for score in scores).backward()
        rows.append([row for score in scores for row in score.log_probs_bt])
    for trajectory, *scored in zip(batch, *rows, strict=True):
        sampled = torch.tensor([each for turn in trajectory.turns for each in turn.log_probs])
        assert all(torch.allclose(row[: len(sampled)], sampled, atol=1e-3) for row in scored)
    gradients = (model.network.get_input_embeddings().weight.grad for model in (shared, plain))
    assert torch.allclose(*gradients, atol=2e-2, rtol=1e-3)


@pytest.mark.parametrize("kind", ["bloom", "jamba"])
def test_a_model_that_mixes_tokens_in_its_own_way_takes_the_plain_path(tmp_path, kind):
    name = models.tiny(tmp_path, kind, attn_layer_period=2, attn_layer_offset=1, num_experts=1)
    model = PolicyModel(LanguageTraining(model=name), CPU)
    assert not model.shares_prefixes and len((batch := played(model))[0].turns) == 3
    assert model.score(batch[:1]).log_probs_bt.lt(0).all()
    with pytest.raises(ToolgymError, match="cannot share prefixes"):
        PolicyModel(LanguageTraining(model=name, share_prefixes="yes"), CPU)


@pytest.mark.parametrize("temperature", [0, 1])
def test_each_distinct_token_is_computed_once(each_name, temperature):
    model = PolicyModel(LanguageTraining(model=each_name), CPU)
    model.budgets.prefill_tokens, counts = 100, counted(model)
    batch = played(model, temperature)
    assert distinct(batch) <= sum(counts) <= 1.02 * distinct(batch)
    (indices,) = model.microbatches(batch)
    assert model.score([batch[n] for n in indices]).num_tokens == distinct(batch)


def test_no_episode_waits_for_a_longer_reply(name):
    model = PolicyModel(LanguageTraining(model=name), CPU)
    (first,), (other, *_) = (model.generate([[n]], 1)[0].tokens for n in (1, 2))
    model.template.stop_ids, counts = {first}, counted(model)
    with model.sampler(50, 0) as sampler:
        for key in (1, 2):
            sampler.ask(key, [key], Random(0))
        assert other != first and [*sampler.replies()] == [1] and len(counts) == 1


@pytest.mark.parametrize("capacity", [1, 200, 260, 400])
def test_a_small_cache_changes_no_reply(each_name, capacity):
    roomy, small = (
        PolicyModel(LanguageTraining(model=each_name, cache_tokens=tokens), CPU)
        for tokens in (None, capacity)
    )
    small.budgets.prefill_tokens = 40
    assert [t.tokens for t in played(small)] == [t.tokens for t in played(roomy)]


def test_recurrent_layers_read_few_tokens_twice_and_keep_few_states(tmp_path):
    name = models.tiny(tmp_path, "qwen3_5_text", initializer_range=0.2, **DELTA)
    model, counts = PolicyModel(LanguageTraining(model=name, checkpointing=True), CPU), []
    layer = model.network.model.layers[0].linear_attn.out_proj
    layer.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].shape[:2].numel()))
    batch = played(model)
    assert distinct(batch) <= sum(counts) <= 1.1 * distinct(batch)
    counts.clear()
    scores = model.score(batch)
    assert distinct(batch) <= sum(counts) <= 1.3 * distinct(batch)
    scores.log_probs_bt.sum().backward()
    assert layer.lora_B.default.weight.grad.any()
    with model.sampler(40, 1.0) as sampler:
        for start in range(12):
            for key in range(4):
                sampler.ask(key, [start, key, 5], Random(key))
            while sampler.replies():
                pass
        assert sampler._cache.slots.extent < 40


def test_a_fork_after_one_token_does_not_read_the_prompt_again(tmp_path):
    model = PolicyModel(LanguageTraining(model=models.tiny(tmp_path, "qwen3_5_text", **DELTA)), CPU)
    layer, counts = model.network.model.layers[0].linear_attn.out_proj, []
    layer.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].shape[1]))
    batch = [Trajectory(list(range(500))) for _ in range(8)]
    for n, trajectory in enumerate(batch):
        trajectory.write([n // 2, n, 7, 8, 9])
    model.score(batch)
    assert sum(counts) < 560 and min(counts) > 1


def test_a_layer_that_ignores_its_state_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(recurrence._LayerState, "get_recurrent_state", lambda *_, **__: None)
    settings = LanguageTraining(model=models.tiny(tmp_path, "qwen3_5_text", **DELTA))
    assert not PolicyModel(settings, Device(torch.device("cpu"), True)).shares_prefixes


@pytest.mark.parametrize("kind", ["qwen3_5_text", "granitemoehybrid"])
def test_a_recurrent_models_pass_keeps_no_more_than_its_budget(tmp_path, kind, monkeypatch):
    sizes = KINDS[kind] | {"hidden_size": 96, "intermediate_size": 256, "mamba_n_heads": 8}
    name, free, saved = models.tiny(tmp_path, kind, **sizes), 120 << 20, {}
    monkeypatch.setattr("toolgym.agents.lm.model.free_bytes", lambda *_: free)
    model = PolicyModel(LanguageTraining(model=name, checkpointing=False), CPU)
    batch = [Trajectory([5] * 50) for _ in range(200)]
    for n, trajectory in enumerate(batch):
        trajectory.write([n] * 20)

    def note(tensor):
        saved[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor

    with torch.autograd.graph.saved_tensors_hooks(note, lambda tensor: tensor):
        scores = model.score([batch[n] for n in model.microbatches(batch)[0]])
    assert 1 < len(scores.log_probs_bt) < 200 and sum(saved.values()) < free


def test_running_out_of_memory_loses_no_work(name, caplog):
    def fails_above(limit):
        def hook(_, inputs):
            if inputs[0].shape[1] > limit:
                raise torch.OutOfMemoryError("CUDA out of memory.")

        return hook

    results = []
    for is_short in (False, True):
        learner = learner_of(name, lora_rank=2)
        last = learner.model.network.model.norm
        hook = last.register_forward_pre_hook(fails_above(140 if is_short else 9999))
        batch = played(learner.model)
        hook.remove()
        last.register_forward_pre_hook(fails_above(400 if is_short else 9999))
        totals = learner.update(batch, lambda _, log_probs, __: -log_probs.sum(), len(batch), 1e-3)
        results.append(([t.tokens for t in batch], totals["loss"], learner.optimizer.tensors()))
    (tokens, loss, moments), again = results
    assert again[:2] == (tokens, pytest.approx(loss, rel=1e-4))
    assert all(torch.allclose(moments[key], again[2][key], atol=1e-6) for key in moments)
    assert {
        "cache is cut" in r.message for r in caplog.records if r.levelno == logging.WARNING
    } == {True, False}


def test_budgets_follow_the_card():
    config, device = (
        transformers.Qwen3Config(hidden_size=2560, intermediate_size=9728),
        Device(torch.device("cpu"), True),
    )
    small, large = (
        Budgets.of(
            SimpleNamespace(config=config), LanguageTraining(), device, CacheSizes(147_456), free
        )
        for free in (70 << 30, 700 << 30)
    )
    assert small.checkpointing and not large.checkpointing
    assert 31_577 < small.pass_tokens < small.cache_tokens < large.cache_tokens


def test_a_first_release_checkpoint_keeps_only_the_budgets_that_were_chosen():
    old = LanguageTraining.from_saved({"pass_tokens": 4096, "cache_tokens": 9000}, seed=3)
    new = LanguageTraining.from_saved(LanguageTraining(pass_tokens=4096).model_dump())
    assert (old.pass_tokens, old.cache_tokens, old.seed, new.pass_tokens) == (None, 9000, 3, 4096)


def test_one_long_episode_turns_on_checkpointing_and_leaves_the_budget(name):
    learner = learner_of(name, lora_rank=2, checkpointing=False)
    model, batch, budget = learner.model, played(learner.model), learner.model.budgets.pass_tokens

    def fail_until_checkpointing(*_):
        if not model._is_checkpointing:
            raise torch.OutOfMemoryError("CUDA out of memory.")

    model.network.model.norm.register_forward_pre_hook(fail_until_checkpointing)
    totals = learner.update(batch, lambda _, log_probs, __: -log_probs.sum(), len(batch), 1e-3)
    assert (totals["microbatches"], model.budgets.pass_tokens) == (1, budget)


def test_a_reward_does_not_take_the_samplers_precision(name):
    class Reward:
        name = "dtype"

        def __call__(self, batch):
            dtypes.add((torch.ones(1, 1) @ torch.ones(1, 1)).dtype)
            return [0.0] * len(batch)

    dtypes, settings = set(), LanguageTraining(model=name, max_tokens=2, listing="signatures")
    agent = LanguageAgent(settings, Device(torch.device("cpu"), True))
    with closing(
        ToolUseVectorEnv(1, tools="calculator", sandbox="local", rewards=[Reward()])
    ) as envs:
        agent.rollout(envs, [EvalJob(0)])
    assert dtypes == {torch.float32}


def test_a_long_workflow_is_compacted_and_trained_on_as_it_was_seen(tmp_path, make, monkeypatch):
    name = models.tiny(tmp_path, max_position_embeddings=1 << 15)
    arguments = {"tasks": "workflows", "prompt_tokens": 1500}
    demo = max(demos.by_expert(make(WORKSHOP, **arguments), range(12)), key=lambda d: len(str(d)))
    settings = LanguageTraining(model=name, listing="signatures", max_tokens=256)
    template = PolicyModel(settings, CPU).template
    whole = Trajectory.of(demo, template)
    written = [whole.tokens[turn.positions.start : turn.positions.stop] for turn in whole.turns]
    limit = (len(whole.tokens) + 2 * whole.turns[0].positions.start) // 3 + sum(map(len, written))
    agent = LanguageAgent(settings.model_copy(update={"episode_tokens": limit}), CPU)
    contexts, sampler = [], models.scripted(lambda _, turn: written[turn])()
    ask = sampler.enter_result.ask
    sampler.enter_result.ask = lambda key, context, rng: (
        contexts.append([*context]),
        ask(key, context, rng),
    )
    monkeypatch.setattr(agent.model, "sampler", lambda *_: sampler)
    with closing(ToolUseVectorEnv(1, tools=[WORKSHOP], sandbox="local", **arguments)) as envs:
        (trajectory,) = agent.rollout(envs, [EvalJob(demo["seed"])])
    assert trajectory.episode.success and trajectory.earlier and len(whole.tokens) > limit
    segments = [*trajectory.earlier, trajectory.tokens]
    assert contexts == [segments[t.segment][: t.positions.start] for t in trajectory.turns]
    assert max(map(len, contexts)) <= limit - 256
    assert Trajectory.of(demo, template, limit - 256).segments == trajectory.segments
    alone = []
    for context, reply in zip(contexts[-2:], written[-2:], strict=True):
        (turn := Trajectory(context)).write(reply)
        alone.append(agent.model.score([turn]).log_probs_bt[0])
    scored = agent.model.score([trajectory]).log_probs_bt[0]
    assert torch.allclose(scored[-sum(map(len, alone)) :], torch.cat(alone), atol=1e-3)


@pytest.mark.parametrize(("size", "dtype"), [(1e-6, torch.float32), (0.3, torch.bfloat16)])
def test_an_export_keeps_an_update_that_bf16_would_round_away(name, size, dtype):
    model = PolicyModel(LanguageTraining(model=name, lora_rank=2), CPU)
    weights = {
        key: torch.full_like(w, size) if "lora_B" in key else w
        for key, w in model.weights().items()
    }
    network = type(model.network).from_pretrained(name, dtype=torch.bfloat16)
    layer = "model.layers.0.mlp.up_proj"
    before = network.get_submodule(layer).weight.float().clone()
    lora.merge(network, weights)
    change = (
        2 * weights[f"{layer}.lora_B.default.weight"] @ weights[f"{layer}.lora_A.default.weight"]
    )
    error = network.get_submodule(layer).weight - before - change
    assert network.dtype == dtype and error.norm() < 0.1 * change.norm()


def test_packed_passes_hold_no_padding(name):
    model = PolicyModel(LanguageTraining(model=name, pass_tokens=260), CPU)
    batch, counts = branching(), counted(model)
    for indices in model.microbatches(batch):
        model.score(part := [batch[n] for n in indices])
        assert counts[-1] == distinct(part) <= 260
    assert 1 < len(counts) < len(batch) / 3
