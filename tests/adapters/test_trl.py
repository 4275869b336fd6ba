import inspect
import json
import runpy

import pytest
import torch
import transformers
from safetensors.torch import load_file

from tests.support import models
from tests.support.helpers import LIBRARY, ROOT, document, operation, parameter, run_expert
from toolgym import SandboxError, ToolgymError
from toolgym.adapters.trl import TrlEnvs
from toolgym.llm.formats import messages

pytestmark = pytest.mark.slow

TASKS = "- {instruction: Add 2 and 3., split: train, expect: {answer: {equals: 5, seen: true}}}"


def rollout(envs, row):
    instance = envs.factories[row["environment"]]()
    return instance, instance.reset(**row)


def methods(instance):
    """As TRL finds them."""
    names = (name for name, _ in inspect.getmembers(type(instance), inspect.isfunction))
    return {n: getattr(instance, n) for n in names if n != "reset" and not n.startswith("_")}


def test_trl_takes_optimiser_steps_on_episodes(write, tmp_path, monkeypatch):
    folder, tasks = models.tiny(tmp_path / "model", "qwen3", "qwen2_5"), write("t.yaml", TASKS)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.eos_token = tokenizer.pad_token = "<|im_end|>"
    with TrlEnvs(tools=["calculator"], tasks=tasks, sandbox="local") as envs:
        row = envs.dataset(1)[0]
        instance, task = rollout(envs, row)
    prompt = [row["prompt"][0], {"role": "user", "content": task}]
    options = {"tools": list(methods(instance).values()), "return_dict": False}
    start = len(tokenizer.apply_chat_template(prompt, add_generation_prompt=True, **options))
    rows = []
    for b in (3, 4):  # A model that is right half of the time gives a group something to learn.
        call = messages.tool_call("1", "add", {"a": 2, "b": b})
        history = [
            messages.assistant("", [call]),
            messages.result(call, json.dumps({"value": 2 + b})),
        ]
        rows.append(
            tokenizer.apply_chat_template([*prompt, *history, messages.assistant("5")], **options)
        )
    optimiser = torch.optim.Adam(model.parameters(), 1e-2)
    for number in range(150):
        optimiser.param_groups[0]["lr"] = min(1e-2, (150 - number) * 2e-4)
        for ids in (torch.tensor([row]) for row in rows):
            logits = model(ids, logits_to_keep=ids.shape[1] - start + 1).logits[0, :-1]
            torch.nn.functional.cross_entropy(logits, ids[0, start:]).backward()
        optimiser.step(), optimiser.zero_grad()
    model.save_pretrained(folder), tokenizer.save_pretrained(folder)

    flags = (
        f"--model {folder} --tasks {tasks} --rows 8 --output_dir {tmp_path / 'out'} --max_steps 2"
    )
    flags += " --per_device_train_batch_size 8 --num_generations 8 --max_completion_length 128"
    flags += " --use_cpu --bf16 false --logging_steps 1 --learning_rate 1e-4 --report_to none"
    monkeypatch.setattr("sys.argv", ["trl_grpo.py", *flags.split()])
    runpy.run_path(str(ROOT / "examples" / "trl_grpo.py"), run_name="__main__")
    log = json.loads((tmp_path / "out/checkpoint-2/trainer_state.json").read_text())["log_history"]
    assert len(log) == 2 and all(line["tools/call_frequency"] > 0 for line in log)
    assert any(0 < line["toolgym/success"] < 1 and line["grad_norm"] > 0 for line in log)
    before, after = (load_file(f"{path}/model.safetensors") for path in (folder, tmp_path / "out"))
    assert not torch.equal(before["model.norm.weight"], after["model.norm.weight"])


def test_a_group_shares_its_task_and_sees_only_its_tools(make):
    env = make(LIBRARY, "calculator", max_tools=6)
    with TrlEnvs(tools=[LIBRARY, "calculator"], max_tools=6, sandbox="local") as envs:
        for row in envs.dataset(12, first_seed=3):
            observation, _ = env.reset(seed=row["seed"])
            (good, task), (idle, same) = rollout(envs, row), rollout(envs, row)
            offered = [env.tools[n] for n in observation["tool_mask"].nonzero()[0]][:-1]
            assert task == same == observation["task"]
            assert methods(good) == {tool.name: messages.schema_of(tool) for tool in offered}
            *calls, last = (episode := run_expert(env)).steps
            for step in calls:
                assert methods(good)[step.tool](**json.loads(step.arguments)) == step.result
            good.finish(**json.loads(last.arguments))
            assert "over" in good.finish(answer="")
            ended = [[messages.assistant("Done.")]] * 2
            assert envs.reward(ended, [good, idle]) == pytest.approx([episode.reward, 0])


def test_stopping_short_keeps_no_progress_and_counts_as_lost(make):
    arguments = {"tools": ["calculator"], "curriculum": "default", "sandbox": "local"}
    env = make(**arguments)
    env.reset(seed=0)
    step = run_expert(env).steps[0]
    with TrlEnvs(**arguments) as envs:
        instance, _ = rollout(envs, envs.dataset(1)[0])
        getattr(instance, step.tool)(**json.loads(step.arguments))
        assert step.reward > 0 and envs.reward([[{"role": "tool", "content": ""}]], [instance]) == [
            0
        ]
        assert envs._sessions.engine.curriculum.state()["won"] == "0"


def test_any_name_can_be_a_tool_or_an_argument(write):
    parameters = parameter("X-Id", "header"), parameter("self")
    spec = document(
        {f"/{name}": {"get": operation(name, *parameters)} for name in ("reset", "get_reward")}
    )
    with TrlEnvs(tools=[spec], tasks=write("t.yaml", TASKS), safety=None, sandbox="local") as envs:
        instance, _ = rollout(envs, envs.dataset(1)[0])
        assert {"tool_reset", "tool_get_reward"} < methods(instance).keys()
        assert '"status_code": 200' in instance.tool_reset(**{"X-Id": "a", "self": "b"})
        with pytest.raises(ToolgymError, match="needs a `seed`"):
            instance.reset(prompt=[])


def test_a_lost_sandbox_is_raised_and_never_a_reward(monkeypatch):
    with TrlEnvs(tools=["calculator"], sandbox="local") as envs:
        instance, _ = rollout(envs, envs.dataset(1)[0])

        def fail(_):
            raise SandboxError("gone")

        monkeypatch.setattr(envs._sessions.engine.executor.backend, "start", fail)
        instance.add(a=1, b=2)
        with pytest.raises(SandboxError, match="gone"):
            envs.reward([[messages.assistant("3")]], [instance])


@pytest.mark.parametrize(
    "last", ['<tool_call>{"name": "finish", "arguments": {"answer": 5', "<think>5"]
)
def test_a_broken_call_is_not_paid_as_an_answer(write, last):
    with TrlEnvs(tools=["calculator"], tasks=write("t.yaml", TASKS), sandbox="local") as envs:
        row, rewards = envs.dataset(1)[0], []
        for content in (last, "<think>4?</think>5"):
            instance, _ = rollout(envs, row)
            instance.add(a=2, b=3)
            rewards += envs.reward([[{"role": "assistant", "content": content}]], [instance])
    assert rewards[0] < 0 and rewards[1] == pytest.approx(1)
