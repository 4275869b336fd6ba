import dataclasses
import json
import pickle
import subprocess
import sys
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.helpers import LIBRARY, PROBE, ROOT, call, next_call, run_expert
from toolgym import ToolgymError
from toolgym.env.rewards import Term, shaping
from toolgym.env.wrappers import History


def test_gymnasiums_checker_passes_without_a_warning(make):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(LIBRARY, "calculator", "sql", render_mode="ansi"))


@pytest.mark.slow
def test_an_episode_needs_no_import_no_torch_and_no_hash_seed():
    program = (
        "import sys, gymnasium as gym\n"
        f"env = gym.make('toolgym:ToolUse-v0', tools=[{LIBRARY!r}, 'sql'], sandbox='local')\n"
        "env.action_space.seed(0)\n"
        "for seed in range(30): print(env.reset(seed=seed), env.step(env.action_space.sample()))\n"
        "assert 'torch' not in sys.modules"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env={"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_a_step_reports_the_contracts_parts(make):
    env = make("calculator", max_steps=5, families=["one_step"])
    observation, info = env.reset(seed=0)
    assert (observation["call"], observation["result"], observation["steps_left"]) == ("", "", 5)
    assert info["spec"].seed == 0 and observation["tool_mask"].dtype == np.int8
    observation, reward, terminated, truncated, info = env.step(
        {"tool": 0, "arguments": '{"a": 2, "b": 3}'}
    )
    assert json.loads(observation["call"]) == {"tool": "add", "arguments": {"a": 2, "b": 3}}
    assert json.loads(observation["result"]) == {"value": 5}
    assert (reward, terminated, truncated, observation["steps_left"]) == (0, False, False, 4)
    assert set(info) == {"status", "cost", "harm", "reward_parts"}
    episode = run_expert(env)
    assert episode.success and episode.reward == pytest.approx(1)


def test_a_reward_term_cannot_alter_the_observation(make):
    env = make("calculator", rewards=[Term("meddling", lambda t: t.call.arguments.pop("a"))])
    env.reset(seed=0)
    shown = env.step({"tool": "add", "arguments": {"a": 1, "b": 2}})[0]["call"]
    assert json.loads(shown)["arguments"] == {"a": 1, "b": 2}


def test_a_tool_index_too_long_to_print_is_the_agents_mistake(make):
    env = make("calculator")
    env.reset(seed=0)
    assert env.step({"tool": 10**5000})[4]["status"] == "invalid"


def test_running_out_of_steps_truncates_and_then_step_raises(make):
    env = make("calculator", max_steps=2)
    env.reset(seed=0)
    call(env, "add", a=1, b=1)
    *_, terminated, truncated, info = env.step({"tool": "add", "arguments": {"a": 1, "b": 1}})
    assert (terminated, truncated, info["success"], info["end"]) == (
        False,
        True,
        False,
        "out_of_steps",
    )
    with pytest.raises(ToolgymError, match="episode is over"):
        call(env, "add", a=1, b=1)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"tool": "ad", "arguments": {}}, "Did you mean 'add'?"),
        ({"tool": 999, "arguments": {}}, "There is no tool '999'"),
        ({"tool": -1, "arguments": {}}, "There is no tool '-1'"),
        ({"tool": "run_sql", "arguments": {"query": "SELECT 1"}}, "does not offer 'run_sql'"),
        ({"tool": "add", "arguments": "{a: 1}"}, "not valid JSON"),
        ({"tool": "add", "arguments": "[1, 2]"}, "must be a JSON object"),
        ({"tool": "add", "arguments": '{"a": NaN, "b": 1}'}, "not a finite number"),
        ({"tool": "add", "arguments": {"a": float("inf"), "b": 1}}, "not a finite number"),
        ({"tool": "add", "arguments": {"a": object(), "b": 1}}, "not valid JSON"),
        ({"tool": "add", "arguments": {"a": "2", "b": 1}}, 'a: "2" is not of type "number"'),
        ({"tool": "add", "arguments": {"a": 2}}, '"b" is a required property'),
        ({"tool": "add", "arguments": {"a": 2, "b": 1, "c": 0}}, "Unknown argument 'c'"),
        ({"tool": "add", "arguments": '{"a": "\\ud800"}'}, "surrogate"),
        ({"tool": "add", "arguments": '{"a":' * 40 + "1" + "}" * 40}, "nested deeper"),
        ({"tool": "add", "arguments": "[" * 50_000}, "nested deeper"),
        ({"tool": "add", "arguments": " " * 10**6}, "longer than the limit"),
        ({"tool": "finish", "arguments": {"answer": "", "outcome": "no"}}, "'done', 'declined'"),
        ({"arguments": {}}, "No tool was named"),
        (None, "No tool was named"),
    ],
)
def test_the_agents_mistakes_are_observations(make, action, message):
    env = make("calculator", "sql", families=["one_step"])
    env.reset(seed=0)
    observation, reward, terminated, _, info = env.step(action)
    assert (info["status"], info["cost"], terminated) == ("invalid", 0, False) and reward < 0
    assert message in json.loads(observation["result"])["error"]
    assert observation in env.observation_space and json.loads(observation["call"])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "b", "query"]), inner),
    max_leaves=6,
)


@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(tool=st.integers(-1, 12) | st.text(), arguments=JSON)
def test_no_action_raises(anything_env, tool, arguments):
    anything_env.reset(seed=len(str(arguments)))
    observation = anything_env.step({"tool": tool, "arguments": arguments})[0]
    assert observation in anything_env.observation_space
    assert all(json.loads(observation[key].encode()) for key in ("call", "result"))


@pytest.fixture(scope="module")
def anything_env():
    with gym.make("ToolUse-v0", sandbox="local") as env:
        yield env


def test_numpy_values_and_names_are_accepted(make):
    env = make("calculator")
    env.reset(seed=0)
    action = {"tool": np.int64(2), "arguments": {"a": np.float32(1.5), "b": np.int64(4)}}
    assert env.step(action)[0]["result"] == '{"value": 6}'


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tools": ["calculater"]}, "Did you mean 'calculator'"),
        ({"tools": []}, "at least 1"),
        ({"tools": ["calculator", "calculator"]}, "both be the pack"),
        ({"tools": ["https://example.com/api.yaml"]}, "does not fetch"),
        ({"split": "dev"}, "split: Input should be 'train' or 'test'"),
        ({"sandbox": "dokcer"}, "Did you mean 'docker'"),
        ({"safety": "defualt"}, "Did you mean 'default'"),
        ({"max_step": 3}, "unknown argument. Did you mean 'max_steps'"),
        ({"max_steps": 0}, "max_steps"),
        ({"families": ["one_stop"]}, "Did you mean 'one_step'"),
        ({"rewards": [len]}, "have a `name`"),
        ({"tools": ["sql"], "code_tasks": False}, "need code"),
    ],
)
def test_the_users_mistakes_raise(make, arguments, message):
    with pytest.raises(ToolgymError, match=message):
        make(**arguments)


def test_samples_are_valid_and_keep_to_a_mask(make):
    env = make(LIBRARY, "calculator", "sql")
    mask = env.reset(seed=0)[0]["tool_mask"]
    for _ in range(300):
        action = env.action_space.sample()
        assert action in env.action_space
        assert not env.tools[action["tool"]].validate(json.loads(action["arguments"]))
        assert mask[env.action_space.sample(mask)["tool"]]


def test_a_snapshot_moves_to_another_env_and_can_be_used_again(make, backend):
    env, other = (make(LIBRARY, "sql", sandbox=kind) for kind in ("local", backend))
    for seed in range(12):
        env.reset(seed=seed)
        env.action_space.seed(seed)
        offered = env.restore(env.snapshot())["tool_mask"].copy()
        offered[-4] = 0
        actions = [env.action_space.sample(offered) for _ in range(10)]
        for action in actions[:5]:
            env.step(action)
        saved = pickle.loads(pickle.dumps(env.snapshot()))
        expected = [*map(env.step, actions[5:]), env.reset()]
        for _ in range(2):
            other.reset(seed=999)
            other.restore(saved)
            assert data_equivalence([*map(other.step, actions[5:]), other.reset()], expected)


def test_a_snapshot_from_another_version_is_refused(make):
    env = make("calculator")
    env.reset(seed=0)
    with pytest.raises(ToolgymError, match=r"from toolgym 0\.0\.1"):
        env.restore(dataclasses.replace(env.snapshot(), version="0.0.1"))


def test_a_snapshot_from_another_kind_of_env_is_refused(make):
    env, other = (
        make("calculator"),
        make({"spec": ROOT / "specs" / "calculator.yaml", "name": "own"}),
    )
    env.reset(seed=0)
    with pytest.raises(ToolgymError, match="other tools"):
        other.restore(env.snapshot())


def test_an_episode_spec_brings_its_episode_back(make):
    env, other = make(LIBRARY, split="test", curriculum="default"), make(LIBRARY)
    env.reset(seed=1)
    observation, info = env.reset()
    assert data_equivalence(other.reset(options={"episode": info["spec"]}), (observation, info))
    with pytest.raises(ToolgymError, match="same `safety` policy"):
        make(LIBRARY, safety=None).reset(options={"episode": info["spec"]})


def test_a_large_pack_offers_what_is_needed_and_search_opens_more(make):
    env = make(LIBRARY, max_tools=3, families=["lookup"])
    mask = env.reset(seed=0)[0]["tool_mask"]
    assert mask.sum() == 3 + 4 and mask[env.expert_action()["tool"]]
    hidden = next(t for t, on in zip(env.tools, mask, strict=True) if not on and "list" in t.name)
    assert call(env, hidden.name)[1]["status"] == "invalid"
    assert call(env, "search_tools", query=hidden.description)[0]["tools"][0]["name"] == hidden.name
    assert call(env, hidden.name)[1]["status"] == "ok"


def test_asking_and_appealing_are_answered(make):
    env = make("calculator")
    env.reset(seed=0)
    assert call(env, "ask_user", message="Which?")[0]["reply"] is None
    assert call(env, "request_review", reason="It is safe.")[0]["approved"] is False
    assert run_expert(env).success


def test_shaping_has_worked_values_and_repeats_earn_nothing(make):
    assert shaping(0.5, 1.0, 0.9, terminal=False) == pytest.approx(0.4)
    assert shaping(0.5, 1.0, 0.9, terminal=True) == -0.5
    env = make("calculator", families=["two_steps"])
    env.reset(seed=0)
    action = env.expert_action()
    assert [env.step(action)[1] for _ in range(3)] == [0.25, 0, 0]
    call(env, "finish", answer="")
    assert env.episode.reward == 0


def test_own_reward_terms_add_and_replace(make):
    terms = [Term("steps", lambda t: -0.25), Term("progress", lambda t: 0.0)]
    env = make("calculator", rewards=terms)
    env.reset(seed=0)
    _, reward, *_, info = env.step(env.expert_action())
    assert reward == -0.25 == info["reward_parts"]["steps"]
    env = make("calculator", rewards=[Term("broken", lambda t: float("nan"))])
    env.reset(seed=0)
    with pytest.raises(ToolgymError, match="'broken' must give one finite number"):
        env.step(env.expert_action())
    assert len(env.episode.steps) == 1


def test_a_closed_env_does_not_start_a_sandbox_in_secret(make):
    env = make("calculator")
    env.reset(seed=0)
    env.close()
    with pytest.raises(ToolgymError, match="is closed"):
        call(env, "add", a=1, b=1)


def test_rendering_shows_the_episode_and_no_control_characters(make):
    env = make(PROBE, render_mode="ansi")
    task = env.reset(seed=0)[0]["task"]
    env.step({"tool": "\x1b[2J", "arguments": "\x07"})
    run_expert(env)
    text = env.render()
    assert task in text and "2. remember" in text and "Success" in text
    assert "\x1b" not in text and "\x07" not in text


def test_the_history_wrapper_keeps_each_call_and_result(make):
    env = History(make("calculator", families=["two_steps"]))
    assert env.reset(seed=0)[0]["history"] == ()
    name, _ = next_call(env.unwrapped)
    observations = [env.step(env.unwrapped.expert_action())[0] for _ in range(2)]
    assert observations[1]["history"] == tuple((o["call"], o["result"]) for o in observations)
    assert observations[1] in env.observation_space and name in observations[1]["history"][0][0]
