import json
import subprocess
from collections import Counter

import pytest
import torch
import transformers
import trl
from datasets import load_dataset

from tests.agents.test_lm_tokens import CPU, branching
from tests.agents.test_training import lines, stop_at
from tests.support import models
from tests.support.helpers import ROOT
from toolgym import ChatView, ToolgymError
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.demonstrations import bundled
from toolgym.agents.lm.learner import MODULE_NAME, Learner
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.train import train
from toolgym.cli import main
from toolgym.datasets import demos
from toolgym.evaluate.results import CHECKPOINT
from toolgym.learning import storage
from toolgym.learning.optimizer import Optimizer
from toolgym.tools import control

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:The demonstrations have replies of up to"),
]
TASKS = """
version: 1
tasks:
  - instruction: Add 2 and 3.
    split: train
    expect: &five {answer: 5, calls: [{tool: add, arguments: {a: 2, b: 3}}]}
  - {split: test, instruction: Add 2 and 3!, expect: *five}
"""
TINY = {"lora_rank": 0, "precision": "fp32", "listing": "signatures", "checkpointing": False}
TINY |= {"test_episodes": 2, "max_tokens": 48, "fault_rate": 0, "sft_lr": 1e-2, "sft_batch": 2}
TINY |= {"demos": 8, "groups": 2, "group_size": 4, "rl_steps": 2, "rl_lr": 1e-3, "device": "cpu"}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return models.tiny(tmp_path_factory.mktemp("model"))


@pytest.fixture
def env(write):
    tasks = str(write("tasks.yaml", TASKS))
    return {"tools": ["calculator"], "tasks": tasks, "max_steps": 3, "sandbox": "local"}


def words(settings):
    pairs = (
        (name, value[0] if isinstance(value, list) else value) for name, value in settings.items()
    )
    return [f"--{name.replace('_', '-')}={value}" for name, value in pairs]


def weights(out):
    return storage.with_prefix(storage.read(out / CHECKPOINT, LANGUAGE_FORMAT)[0], "network.")


@pytest.mark.slow
def test_sft_learns_a_task_and_the_export_can_do_it(model, env, tmp_path, make, capsys):
    out, flags = tmp_path / "run", words(TINY | env | {"model": model, "demos": 240, "rl_lr": 1e-5})
    assert main(["train", "--agent", "lm", "--out", str(out), *flags]) == 0
    summary = json.loads((out / "summary.json").read_text())
    assert {name: phase["success"] for name, phase in summary["phases"].items()} == {
        "untrained": 0,
        "sft": 1,
        "rl": 1,
    }
    assert "After SFT" in capsys.readouterr().out and summary["tools_in"] == "prompt"
    flags = ["--episodes", "2", "--sandbox", "local", "--out", str(tmp_path / "eval")]
    assert main(["eval", "--agent", str(out), *flags]) == 0
    scores = json.loads((tmp_path / "eval" / "summary.json").read_text())
    assert (scores["episodes"], scores["success"]) == (2, 1)

    # With transformers alone, and the tools passed as for any model that takes them.
    pipe = transformers.pipeline("text-generation", str(out / "model"))
    agent = LanguageAgent.load(out)
    view = ChatView(make(**env))
    observation, info = view.reset(seed=0)
    while "success" not in info:
        prompt = pipe.tokenizer.apply_chat_template(
            observation["messages"],
            observation["tools"],
            tokenize=False,
            add_generation_prompt=True,
        )
        reply = pipe(prompt, do_sample=False, return_full_text=False)[0]["generated_text"]
        assert reply == agent(observation)
        observation, *_, info = view.step(reply)
    assert info["success"]


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", ["gspo", "grpo"])
def test_rl_turns_a_rare_win_into_a_habit(model, env, tmp_path, write, algorithm):
    """The demonstrations answer 6 more often than 5, and only the reward says which is right."""
    env_flags = ["--tools", "calculator", "--tasks", env["tasks"], "--sandbox", "local"]
    main(["demos", "--out", str(data := tmp_path / "d.jsonl"), "--episodes", "1", *env_flags])
    demo = json.loads(data.read_text())
    rows = [
        demo | {"messages": [*demo["messages"][:2], {"role": "assistant", "content": n}]}
        for n in "5666" * 40
    ]
    write("d.jsonl", "\n".join(map(json.dumps, rows)))
    settings = TINY | {
        "data": str(data),
        "demos": 160,
        "sft_batch": 4,
        "rl_steps": 10,
        "max_tokens": 4,
    }
    config = LanguageTraining(
        model=model, algorithm=algorithm, **settings | {"group_size": 8, "rl_lr": 3e-3}
    )
    phases = train(env, config, tmp_path / "run")["phases"]
    assert (phases["sft"]["success"], phases["rl"]["success"]) == (0, 1)
    assert any("clipped_text" in line and line["kl_text"] > 0 for line in lines(tmp_path / "run"))


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["SFT", "RL"])
def test_a_resumed_run_ends_as_if_never_stopped(model, env, tmp_path, phase):
    config = LanguageTraining(model=model, **TINY | {"lora_rank": 4, "max_tokens": 4, "demos": 6})
    env |= {"rewards": [models.Noise()], "curriculum": "flat"}
    train(env, config, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        train(env, config, tmp_path / "cut", stop_at(phase, 1))
    train(env, config, tmp_path / "cut", resume=True)
    whole, cut = weights(tmp_path / "whole"), weights(tmp_path / "cut")
    assert all(
        "lora" in name and torch.allclose(whole[name], cut[name], atol=1e-4) for name in whole
    )
    assert [line["live_groups"] for line in lines(tmp_path / "cut") if line["phase"] == "RL"] == [
        1,
        1,
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "settings"),
    [("gpt2", {}), ("llama", {"precision": "bf16", "checkpointing": True}), ("qwen3_moe", {})],
)
def test_a_merged_export_is_the_trained_model(env, tmp_path, kind, settings):
    name = models.tiny(tmp_path / "m", kind, None if kind == "gpt2" else "smollm2")
    (tmp_path / "m" / "generation_config.json").write_text('{"temperature": 0.6}')
    settings = TINY | {"lora_rank": 4, "max_tokens": 4, "rl_steps": 1, "tests": "last"} | settings
    train(
        env | {"rewards": [models.Noise()]},
        LanguageTraining(model=name, **settings),
        out := tmp_path / "run",
    )
    plain = {"lora_rank": 0, "share_prefixes": "no", "tools_in": "auto"}
    base, merged = (
        PolicyModel(LanguageTraining(model=str(folder), **plain), CPU)
        for folder in (name, out / "model")
    )
    log_probs = [
        policy.score(branching()[:1]).log_probs_bt
        for policy in (LanguageAgent.load(out).model, merged, base)
    ]
    assert (log_probs[0] - log_probs[1]).abs().max() < (log_probs[0] - log_probs[2]).abs().max() / 4
    assert merged.template.is_native and ("load_variance" in lines(out)[0]) == (kind == "qwen3_moe")


@pytest.mark.parametrize("kind", ["opt", "llama"])
def test_scoring_has_no_dropout(tmp_path, kind):
    name = models.tiny(tmp_path, kind, attention_dropout=0.3)
    policy = PolicyModel(LanguageTraining(model=name, share_prefixes="no"), CPU)
    assert torch.equal(*(policy.score(branching()[:1]).log_probs_bt for _ in range(2)))


def test_the_cpu_preset_keeps_its_high_rates_to_itself():
    assert LanguageTraining.preset("cpu", lora_rank=0).learning_rate("sft") == pytest.approx(2e-5)
    assert LanguageTraining.preset("cpu", model="other").learning_rate("rl") == 2e-5
    assert LanguageTraining.preset("cpu").learning_rate("rl") > 2e-5


def learner_of(name, **settings):
    torch.manual_seed(0)
    model = PolicyModel(LanguageTraining(model=name, **settings), CPU)
    optimizer = Optimizer({MODULE_NAME: model.network}, 1.0)
    return Learner(model=model, optimizer=optimizer)


def test_accumulation_and_checkpointing_change_no_update(model):
    results, batch = [], branching()
    for settings in (
        {"pass_tokens": 9999, "checkpointing": False},
        {"pass_tokens": 200, "checkpointing": True},
    ):
        learner = learner_of(model, lora_rank=0, **settings)
        sums = learner.update(batch, lambda _, log_probs, __: -log_probs.sum(), len(batch), 1e-3)
        results.append(
            (sums["microbatches"], learner.optimizer.tensors()[f"{MODULE_NAME}.1.exp_avg"])
        )
    assert results[0][0] == 1 < results[1][0] and torch.allclose(
        results[0][1], results[1][1], atol=1e-6
    )


@pytest.mark.parametrize("kind", ["qwen3_moe", "mixtral"])
def test_the_balance_loss_evens_out_the_experts(tmp_path, kind):
    learner = learner_of(models.tiny(tmp_path, kind), lora_rank=2, balance=1)
    batch = branching()[:1]
    sums = [
        learner.update(batch, lambda _, log_probs, __: 0 * log_probs.sum(), 1, 2e-3)
        for _ in range(30)
    ]
    assert sums[-1]["load_variance"] < sums[0]["load_variance"] / 4


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["local"])
@pytest.mark.usefixtures("code_backend")  # For bubblewrap.
def test_two_processes_learn_what_one_would(model, tmp_path):
    settings = TINY | {
        "model": model,
        "max_tokens": 4,
        "tools": ["calculator"],
        "sandbox": "local",
    }
    settings |= {"rl_steps": 0, "tests": "last", "sft_lr": 1e-3, "curriculum": "default"}
    assert (
        main(
            [
                "train",
                "--agent=lm",
                f"--out={tmp_path / 'one'}",
                *words(settings | {"sft_batch": 4}),
            ]
        )
        == 0
    )
    launch = [*models.TWO_PROCESSES, "-m", "toolgym", "train", f"--out={tmp_path / 'two'}"]
    subprocess.run([*launch, "--agent=lm", *words(settings)], check=True, timeout=600, cwd=ROOT)
    one, two = weights(tmp_path / "one"), weights(tmp_path / "two")
    assert all(torch.allclose(one[name], two[name], atol=2e-4) for name in one)
    subprocess.run([*launch, "--resume", "--rl-steps=2"], check=True, timeout=600, cwd=ROOT)
    summary = json.loads((tmp_path / "two" / "summary.json").read_text())
    notes = storage.header(tmp_path / "two" / CHECKPOINT)[1]
    assert (summary["processes"], summary["episodes"], notes["curriculum"]["episodes"]) == (
        2,
        2,
        32,
    )
    assert Counter(line["phase"] for line in lines(tmp_path / "two")) == {
        "SFT": 2,
        "RL": 2,
        "Test": 2,
    }


def test_mistakes_are_reported_before_any_training(model, env, tmp_path, write):
    for changes, message in (
        ({"model": str(tmp_path / "none")}, "could not be loaded"),
        ({"data": str(write("d.jsonl", "[1]"))}, r"d\.jsonl:1: has no `messages`"),
        ({"episode_tokens": 64}, "All demonstrations are longer than 64"),
        ({"episode_tokens": 64, "demos": 0}, "leaves no room for a reply"),
    ):
        with pytest.raises(ToolgymError, match=message):
            train(env, LanguageTraining(**TINY | {"model": model} | changes), tmp_path / "run")
    assert not (tmp_path / "run" / CHECKPOINT).exists()
    for name in ("a/model/mine.py", "b/metrics.jsonl"):
        file = write(name, "mine")
        with pytest.raises(ToolgymError, match="Choose another"):
            train(env, LanguageTraining(**TINY, model=model), tmp_path / name[0])
        assert file.read_text() == "mine"


def test_trl_reads_the_demonstrations(tmp_path):
    file = tmp_path / "d.jsonl"
    main(
        [
            "demos",
            f"--out={file}",
            *["--tools", "rental", "--episodes", "8", "--sandbox", "local", "--test-episodes", "0"],
        ]
    )
    rows = load_dataset("json", data_files=str(file), split="train", cache_dir=tmp_path / "cache")
    arguments = trl.SFTConfig(
        tmp_path / "out", use_cpu=True, bf16=False, max_length=None, report_to="none"
    )
    trainer = trl.SFTTrainer(
        models.tiny(tmp_path / "m", template="qwen2_5"), arguments, train_dataset=rows
    )
    tokenizer = trainer.processing_class
    for line, row in zip(file.read_text().splitlines(), trainer.train_dataset, strict=True):
        demo = json.loads(line)
        whole = tokenizer.apply_chat_template(demo["messages"], demo["tools"], tokenize=False)
        assert tokenizer.decode(row["input_ids"]) == whole


def test_bundles_hold_demonstrations_with_the_same_tools():
    source = [{"tools": tools, "seed": seed} for seed, tools in enumerate("abaab")]
    assert [[d["seed"] for d in bundle] for bundle in bundled(source, 2)] == [[0, 2], [1, 4], [3]]


def test_the_functions_preset_exports_a_model_that_prompts_as_it_was_trained(tmp_path, make):
    flags = f"--preset functions --model {models.tiny(tmp_path / 'base')} --sandbox local"
    flags += f" --demos 12 --sft-batch 4 --test-episodes 2 --max-tokens 4 --out {tmp_path / 'run'}"
    assert main(["train", "--agent", "lm", *flags.split()]) == 0
    demo = next(demos.by_expert(make("functions"), [0], system=""))
    template = LanguageAgent.load(tmp_path / "run").model.template
    tokenizer = transformers.AutoTokenizer.from_pretrained(tmp_path / "run/model")
    tools = [tool for tool in demo["tools"] if tool["function"]["name"] not in control.NAMES]
    plain = tokenizer.apply_chat_template(
        demo["messages"][:1], tools=tools, add_generation_prompt=True
    )["input_ids"]
    assert plain == template.encode_prompt(demo["messages"][:1], demo["tools"])
    assert len(tools) < len(demo["tools"]) and "finish" not in tokenizer.decode(plain)
