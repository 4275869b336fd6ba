"""verl pins an older transformers, so `make test-verl` runs these in a venv of their own."""

import asyncio
import json

import pytest

pytest.importorskip("verl.protocol", reason="`make test-verl` runs these")

import gymnasium as gym
import hydra
import transformers
import yaml
from verl import DataProto
from verl.experimental.agent_loop.agent_loop import AgentLoopWorker
from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn
from verl.workers.rollout.replica import TokenOutput

from tests.support import models
from tests.support.helpers import ROOT, run_expert
from toolgym import ToolgymError
from toolgym.adapters.verl import write_dataset

ENV = {"tools": ["calculator"], "families": ["two_steps"], "sandbox": "local"}


class ScriptedServer:
    """Writes each reply a letter at a time, as no tokenizer would."""

    def __init__(self, tokenizer, replies):
        stop = tokenizer.convert_tokens_to_ids("<|im_end|>")
        self.replies = [[*(n for c in r for n in tokenizer.encode(c)), stop] for r in replies]
        self.prompts = []

    async def generate(self, request_id, prompt_ids, sampling_params):
        ids = self.replies[len(self.prompts)][: sampling_params["max_tokens"]]
        self.prompts.append(list(prompt_ids))
        return TokenOutput(token_ids=ids, log_probs=[-0.5] * len(ids), stop_reason="completed")


def play(folder, replies, *overrides, template="qwen3_instruct_2507", **loop):
    """Runs verl's own dataset and worker, under the example's config."""
    model = models.tiny(folder / "model", "qwen3", template)
    (example,) = yaml.safe_load((ROOT / "examples/verl/agent_loop.yaml").read_text())
    (folder / "loop.yaml").write_text(json.dumps([example | {"env": ENV, **loop}]))
    settings = [
        f"actor_rollout_ref.model.path={model}",
        f"actor_rollout_ref.rollout.agent.agent_loop_config_path={folder}/loop.yaml",
    ]
    with hydra.initialize_config_dir(str(ROOT / "examples/verl"), version_base=None):
        config = hydra.compose("grpo", [*settings, *overrides])
    write_dataset(folder / "train.jsonl", 1, first_seed=3)
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    rows = RLHFDataset(str(folder / "train.jsonl"), tokenizer, config.data)
    server = ScriptedServer(tokenizer, replies)

    async def generate():
        batch = DataProto.from_single_dict(collate_fn([rows[0]]))
        return await AgentLoopWorker(config, server).generate_sequences(batch)

    return asyncio.run(generate()), server, tokenizer


@pytest.fixture(scope="module")
def solution():
    with gym.make("ToolUse-v0", **ENV) as env:
        env.reset(seed=3)
        *steps, finish = run_expert(env.unwrapped).steps
    calls = (
        f'<tool_call>{{"name": "{s.tool}", "arguments": {s.arguments}}}</tool_call>' for s in steps
    )
    return [*calls, str(json.loads(finish.arguments)["answer"])], [step.result for step in steps]


@pytest.mark.parametrize("template", ["qwen3_instruct_2507", "smollm2"])
def test_an_episode_has_the_sampled_tokens_the_right_mask_and_its_return(
    tmp_path, solution, template
):
    replies, results = solution
    replies = ["<tool_call>{broken", *replies]
    output, server, tokenizer = play(
        tmp_path, replies, template=template, tools_in_prompt=template == "smollm2"
    )
    batch = output.batch[0]
    mask, ids = batch["response_mask"].bool(), batch["responses"]
    assert ids[mask].tolist() == [token for reply in server.replies for token in reply]
    assert (batch["rollout_log_probs"] == -0.5 * mask).all()
    whole = batch["input_ids"][batch["attention_mask"].bool()].tolist()
    assert len(server.prompts) == 4 and whole == server.prompts[-1] + server.replies[-1]
    assert all(whole[: len(prompt)] == prompt for prompt in server.prompts)
    read = tokenizer.decode(ids[~mask])
    assert "could not be read" in read and all(result in read for result in results)
    assert batch["rm_scores"].sum().item() == pytest.approx(1 - 0.05)
    assert output.non_tensor_batch["acc"].tolist() == [1.0]


def test_an_episode_that_runs_out_of_room_earns_nothing_for_its_progress(tmp_path, solution):
    room = len(solution[0][0]) + 60
    output, server, _ = play(tmp_path, solution[0], f"data.max_response_length={room}")
    assert output.batch["responses"].shape == (1, room) and len(server.prompts) == 2
    assert output.batch["rm_scores"].sum() <= 0 and output.non_tensor_batch["acc"].tolist() == [0]


def test_a_prompt_is_neither_cut_nor_left_without_its_tools(tmp_path):
    with pytest.raises(ToolgymError, match="max_prompt_length"):
        play(tmp_path, [], "data.max_prompt_length=100")
    with pytest.raises(ToolgymError, match="tools_in_prompt"):
        play(tmp_path, [], template="smollm2")
