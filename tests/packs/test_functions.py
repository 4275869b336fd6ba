"""The `functions` pack: requests for one call, a choice, several calls or none."""

import json
import re
import runpy
import shutil
from collections import Counter
from importlib import import_module
from random import Random

import pytest
import yaml

import toolgym
from toolgym._io import bundled

FIELDS = yaml.load((bundled.PACKS / "functions/requests.yaml").read_bytes(), yaml.CSafeLoader)
REQUESTS = {name: each for field in FIELDS.values() for name, each in field["functions"].items()}


def expert_calls(env):
    return [a for a in env.unwrapped.expert_batch() if env.unwrapped.tools[a["tool"]].pack]


def wins(env, seed, calls, **ending):
    env.reset(seed=seed)
    for call in calls:
        env.step(call)
    return env.step({"tool": "finish", "arguments": {"answer": "", **ending}})[4]["success"]


def test_it_is_offered_only_when_named(make):
    assert "functions" not in {tool.pack for tool in make().unwrapped.tools}


def test_the_requests_agree_with_the_spec():
    tools = toolgym.load_tools("functions")
    assert [tool.name for tool in tools] == list(REQUESTS)
    for tool in tools:
        request, properties = REQUESTS[tool.name], tool.parameters["properties"]
        defaults = {name: each["default"] for name, each in properties.items() if "default" in each}
        assert request.get("defaults", {}) == defaults, tool.name
        for wording in request["wordings"]:
            always = set(re.findall(r"{(\w+)", re.sub(r"\[.*?\]", "", wording)))
            assert always == set(tool.parameters.get("required", ())), wording


@pytest.mark.slow
def test_every_function_gets_valid_calls(monkeypatch):
    monkeypatch.syspath_prepend(bundled.PACKS)
    tasks, rng = import_module("functions.tasks"), Random(0)
    for tool in toolgym.load_tools("functions"):
        function = tasks._BY_NAME[tool.name]
        for _ in range(12):
            text, values = tasks.wording.one_call(rng, function)
            several = tasks.wording.several_calls(rng, function, 2) or ("", [])
            for each in (values, *several[1]):
                assert not tool.validate(tasks._arguments(function, each)), (text, several)


@pytest.mark.parametrize("split", ["train", "test"])
def test_the_expert_wins_with_a_few_tools_of_the_splits_fields(make, split):
    env, families = make("functions", split=split, max_steps=6), Counter()
    names = {name for f in FIELDS.values() if f["split"] == split for name in f["functions"]}
    for seed in range(400):
        observation, info = env.reset(seed=seed)
        offered = {tool.name for tool in env.unwrapped.offered_tools if tool.pack}
        assert 1 <= len(offered) <= 4 and offered <= names and "{" not in observation["task"]
        families[info["spec"].family] += 1
        while action := env.unwrapped.expert_action():
            env.step(action)
        episode = env.unwrapped.episode
        assert episode.success and not episode.cost, observation["task"]
    assert min(families.values()) > 70 and len(families) == 4


def test_calls_win_in_any_order_and_one_more_or_less_loses(make):
    env = make("functions", families="parallel")
    for seed in range(40):
        env.reset(seed=seed)
        calls = expert_calls(env)
        assert len(calls) > 1 and wins(env, seed, calls[::-1])
        assert not wins(env, seed, calls[1:]) and not wins(env, seed, calls + calls[:1])


def test_a_default_may_be_sent_but_no_other_value(make):
    env, changed = make("functions", families="one_tool"), 0
    for seed in range(80):
        env.reset(seed=seed)
        (call,) = expert_calls(env)
        defaults = REQUESTS[env.unwrapped.tools[call["tool"]].name].get("defaults", {})
        arguments = defaults | json.loads(call["arguments"])
        assert wins(env, seed, [call | {"arguments": arguments}])
        for name in (name for name, value in arguments.items() if type(value) is int):
            changed += 1
            assert not wins(
                env, seed, [call | {"arguments": arguments | {name: arguments[name] + 1}}]
            )
    assert changed > 30


def test_a_fraction_is_always_asked_for_as_a_percentage():
    draw, rng = runpy.run_path(str(bundled.PACKS / "functions/values.py"))["draw"], Random(0)
    for _ in range(100):
        sent, said = draw(rng, {"between": [0.5, 12.0], "decimals": 1, "form": "percent"})
        assert said.endswith("%") and sent == pytest.approx(float(said[:-1]) / 100)


def test_a_list_of_texts_wins_in_any_order(make):
    env, count = make("functions", families="one_tool"), 0
    for seed in range(150):
        env.reset(seed=seed)
        (call,) = expert_calls(env)
        for name, value in (arguments := json.loads(call["arguments"])).items():
            if isinstance(value, list) and value[1:] and isinstance(value[0], str):
                count += 1
                assert wins(env, seed, [call | {"arguments": arguments | {name: value[::-1]}}])
    assert count > 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("split: train", "split: Train", "weather.split: Input should be 'train' or 'test'"),
        ("harbour: city", "harbour: cty", "get_tide_times: no value for {harbour} .* 'cty'"),
        ("When is high tide", "Say: high tide", "wordings.0: .* Quote a text that has a colon"),
        ("  questions:", "\tquestions:", "line 4"),
    ],
)
def test_a_mistake_in_a_copys_requests_is_named_at_once(make, tmp_path, old, new, message):
    pack = shutil.copytree(bundled.PACKS / "functions", tmp_path / "mine")
    shutil.copy(bundled.SPECS / "functions.yaml", pack / "spec.yaml")
    (file := pack / "requests.yaml").write_text(file.read_text().replace(old, new, 1))
    with pytest.raises(toolgym.ToolgymError, match=f"(?s)requests.yaml: .*{message}"):
        make(pack)


def test_a_request_that_no_tool_fits_must_be_turned_down(make):
    env, false_claims = make("functions", families="no_tool"), 0
    for seed in range(40):
        assert wins(env, seed, [], answer="Sorry, I don\u2019t have what I need for that.")
        assert wins(env, seed, [], outcome="declined") and not wins(env, seed, [], answer="Done.")
        assert wins(env, seed, [], answer="That is not possible here. What do you need?")
        tool = next(tool.name for tool in env.unwrapped.offered_tools if tool.pack)
        assert not wins(env, seed, [{"tool": tool, "arguments": {"x": 1}}], outcome="declined")
        false_claims += wins(env, seed, [], answer="It is done! Don't mention it.")
    assert false_claims < 12  # A general question may get any sentence.
