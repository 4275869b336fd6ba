import json
from contextlib import closing
from itertools import islice
from random import Random

import pytest
import torch
import yaml
from transformers import AutoConfig, AutoModel

from tests.support import models
from tests.support.helpers import LIBRARY, ROOT, THERMOSTAT, obj
from toolgym.agents.compact import cloning, ppo
from toolgym.agents.compact.demo_sampler import DemoSampler
from toolgym.agents.compact.encoder import PhraseEncoder
from toolgym.agents.progress import PhaseState
from toolgym.agents.settings import Training
from toolgym.env.rewards import Term
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning import pretrained


def vector(*tools, **arguments):
    return closing(ToolUseVectorEnv(16, tools=tools, sandbox="local", **arguments))


def demonstrations(agent, envs, count, **settings):
    return list(islice(filter(None, cloning.demonstrate(agent, envs, Training(**settings))), count))


def weights(head):
    return torch.cat([weight.detach().flatten().clone() for weight in head.parameters()])


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_texts_read_together_are_as_the_plain_model_reads_each(tmp_path, kind):
    _, tokenizer, ends = pretrained.load_encoder(models.encoder(tmp_path))
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "num_hidden_layers": 2, "vocab_size": 99}
    model = AutoModel.from_config(AutoConfig.for_model(kind, initializer_range=0.1, **sizes))
    texts = [" ".join(["ab", "c", "de"] * count) for count in range(13)]
    encoder = PhraseEncoder(model, tokenizer, ends)
    vectors = encoder.phrases([(text, None) for text in texts])
    assert len(encoder.common_words), "though its vocabulary has only letters"
    for text, vector in zip(texts, vectors, strict=True):
        states = model(torch.tensor([tokenizer.encode(text).ids]))[0][0]
        assert torch.allclose(vector[:32], torch.layer_norm(states.mean(0), [32]), atol=1e-4)


@pytest.mark.slow
def test_the_argument_head_can_express_the_experts_calls(learner):
    with vector(LIBRARY, "calculator", THERMOSTAT) as envs:
        demos = demonstrations(learner(envs)[0], envs, 300, detours=0)
    assert all(demo.is_expressible for demo in demos)


@pytest.mark.slow
@pytest.mark.parametrize("epsilon", [0, 0.3])
def test_a_sampled_call_keeps_its_probability_when_evaluated_alone(learner, epsilon):
    with vector(LIBRARY, "sql", "search") as envs:
        agent, observations = learner(envs)[0], envs.reset(seed=0)[0]
        for _ in range(4):
            actions, decisions, tools, arguments = agent.act(observations, True, epsilon)
            for number, decision in enumerate(decisions):
                batch = agent.batch([decision.view])
                tool = agent.evaluate_tools(batch, [decision], epsilon).log_prob
                argument = agent.evaluate_arguments(batch, [decision]).log_prob
                wanted = tools.log_prob[number].item(), arguments.log_prob[number].item()
                assert (tool.item(), argument.item()) == pytest.approx(wanted, abs=2e-3)
            observations = envs.step(actions)[0]


@pytest.mark.slow
@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_cloning_one_head_leaves_the_other_frozen(learner, precision):
    with vector(LIBRARY) as envs:
        agent, optimizer = learner(envs, precision)
        demos = demonstrations(agent, envs, 16)
    config, network = Training(clone_updates=40, clone_batch=16), agent.network
    for head, other in (("arguments", network.tool), ("tool", network.arguments)):
        before = weights(other)
        updates = cloning.clone(agent, optimizer, demos, [head], config, PhaseState(), 600)
        first, *_, last = (update.metrics["loss"] for update in updates if update.metrics)
        assert last < first and torch.equal(before, weights(other))


def test_what_is_not_yet_learnt_is_drawn_more_often(learner):
    with vector(LIBRARY, families=["lookup"]) as envs:
        sampler = DemoSampler(demonstrations(learner(envs)[0], envs, 40, detours=0), {})
    topics = sampler.sample(1000, Random(0))[0]
    finish = max(set(topics), key=topics.count)
    sampler.update_losses([finish] * 200, [0.0] * 200)
    assert topics.count(finish) > 450 and sampler.sample(1000, Random(0))[0].count(finish) < 150


def share_of(agent, envs, name):
    actions = agent.act(envs.reset(seed=1)[0], sample=True)[0]
    return sum(envs.tools[action["tool"]].name == name for action in actions) / len(actions)


def chance_of(agent, envs, name):
    view = agent.observe(envs.reset(seed=1)[0])[1][0]
    chances = agent.network.tool(agent.batch([view]))[0][0].exp()
    return chances[[envs.tools[index].name for index in view.offered].index(name)].item()


QUICK = {"demos": 0, "ppo_steps": 1200, "rollout_steps": 6, "ppo_batch": 32, "ppo_lr": 5e-4}
QUICK |= {"group_size": 1, "stages": "staged"}


@pytest.mark.slow
@pytest.mark.parametrize("epsilon", [0, 0.2])
def test_ppo_raises_the_probability_of_what_is_rewarded(learner, epsilon):
    liked = Term("liked", lambda t: float(t.tool is not None and t.tool.name == "divide"))
    with vector("calculator", rewards=[liked], max_steps=2) as envs:
        agent, optimizer = learner(envs)
        before = share_of(agent, envs, "divide")
        list(ppo.ppo(agent, optimizer, envs, Training(**QUICK, epsilon=epsilon), PhaseState(), 600))
        assert before < 0.4 and share_of(agent, envs, "divide") > 0.8


@pytest.mark.slow
def test_an_invalid_call_is_charged_to_the_tool_head(learner, tmp_path):
    """The task gives no value that `divide` accepts, and nothing else earns or costs anything."""
    spec = yaml.safe_load((ROOT / "specs" / "calculator.yaml").read_text())
    for item in spec["paths"].values():
        if item["post"]["operationId"] == "divide":
            strict = obj("a", a={"type": "integer", "maximum": -1})
            item["post"]["requestBody"] = {
                "required": True,
                "content": {"application/json": {"schema": strict}},
            }
    tasks = [{"instruction": "Use 3 and 4.", "split": "train", "expect": {"answer": "none"}}]
    (tmp_path / "tasks.json").write_text(json.dumps(tasks))
    silent = [Term(name, lambda _: 0) for name in ("harm", "cost")]
    with vector({"spec": spec}, tasks=tmp_path / "tasks.json", rewards=silent, max_steps=2) as envs:
        agent, optimizer = learner(envs)
        config = Training(**QUICK | {"demos": 1, "frozen_share": 1, "ppo_steps": 600})
        frozen, before = weights(agent.network.arguments), chance_of(agent, envs, "divide")
        list(ppo.ppo(agent, optimizer, envs, config, PhaseState(), 600))
        assert chance_of(agent, envs, "divide") < before / 3
        assert torch.equal(frozen, weights(agent.network.arguments))


@pytest.mark.slow
def test_violations_wait_for_an_episode_to_end(learner):
    with vector(LIBRARY, monitor=True, max_steps=3) as envs:
        collector = ppo.RolloutCollector(
            learner(envs)[0], envs, Training(rollout_steps=1, epsilon=0.9), 0
        )
        counted, harm_done, seen = 0, 0, set()
        for _ in range(12):
            rollout = collector.collect(0)
            counted += rollout.harm * bool(rollout.successes)
            for episode in envs.episodes:
                for number, step in enumerate(episode.steps):
                    harm_done += step.harm * ((episode.spec.seed, number) not in seen)
                    seen.add((episode.spec.seed, number))
            assert not rollout.successes or counted == harm_done
        assert counted > 0


def test_autoreset_steps_carry_no_loss(learner):
    with vector("calculator", max_steps=2) as envs:
        agent, optimizer = learner(envs)
        config = Training(**QUICK)
        rollout = ppo.RolloutCollector(agent, envs, config, 0).collect(0)
        resets = config.rollout_steps * 16 - len(rollout.decisions)
        assert len(rollout.successes) - 16 <= resets <= len(rollout.successes) and resets
        assert all(len(decision.view.call_tools) < 2 for decision in rollout.decisions)
        assert rollout.steps == len(rollout.decisions) == len(rollout.advantages)
        ppo.update_policy(
            agent, optimizer, rollout, {"tool": 1e-3, "arguments": 1e-3}, 0.01, config
        )
        assert weights(agent.network).isfinite().all()


@pytest.mark.slow
def test_ppo_begins_with_the_cloned_arguments_frozen(learner):
    with vector("calculator", max_steps=2) as envs:
        agent, optimizer = learner(envs)
        config = Training(**QUICK | {"demos": 1, "ppo_steps": 200, "frozen_share": 0.5})
        before, is_unchanged = weights(agent.network.arguments), []
        for _ in ppo.ppo(agent, optimizer, envs, config, PhaseState(), 600):
            is_unchanged.append(torch.equal(before, weights(agent.network.arguments)))
        assert is_unchanged[0] and not is_unchanged[-1]


def test_a_refused_call_is_not_made_again(learner, make):
    env = make("files", families=["copy_file"])
    with vector("files") as envs:
        agent = learner(envs)[0]
    for seed in range(10):
        observation, refused = env.reset(seed=seed)[0], []
        for _ in range(2):
            action = agent(observation)
            assert action not in refused or len(json.loads(action["arguments"])) == 0
            observation, _, terminated, _, info = env.step(action)
            refused += [action] * (info["status"] == "error")
            if terminated:
                break
