"""Workflows in the other parts of toolgym."""

import json
import pickle
import subprocess
import sys
from collections import Counter
from contextlib import closing

import gymnasium as gym
import pytest

import toolgym
from tests.support.helpers import LIBRARY, WORKSHOP, run_expert
from tests.workflows.playing import reference
from toolgym.adapters.mcp.server import Caller, ToolServer
from toolgym.adapters.sessions import Sessions
from toolgym.cli import main

VARIED = {"follow_up": 0.4, "policy": 0.4, "ask": 0.3, "renamed": 0.4, "no_tool": 0.2}


def test_a_vector_env_gives_the_single_envs_episodes(workshop):
    arguments = {"tools": [WORKSHOP], "tasks": "workflows", "sandbox": "local"}
    with closing(gym.make_vec("ToolUse-v0", 4, **arguments)) as envs:
        envs.reset(seed=[0, 1, 2, 3])
        while any(actions := envs.expert_actions()):
            envs.step(actions, [action is None for action in actions])
        assert [list(e.steps) for e in envs.episodes] == [
            reference(workshop(), s) for s in range(4)
        ]


def test_a_seed_gives_its_task_whatever_came_before_and_in_any_process(workshop):
    program = (
        f"import gymnasium as gym; env = gym.make('toolgym:ToolUse-v0', tools=[{WORKSHOP!r}], "
        "tasks='workflows', sandbox='local')\n"
        "for seed in range(11, -1, -1): print(env.reset(seed=seed)[0]['task'])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert printed[::-1] == [workshop().reset(seed=seed)[0]["task"] for seed in range(12)]


def test_a_snapshot_goes_on_in_another_env(workshop):
    env, other = workshop("follow_up", "renamed"), workshop()
    steps = reference(env, 3)
    for step in steps[:3]:
        env.step({"tool": step.tool, "arguments": step.arguments})
    other.reset(seed=0)
    other.restore(pickle.loads(pickle.dumps(env.snapshot())))
    assert list(run_expert(other).steps) == steps


def test_records_replay_and_hold_their_tasks(make, tmp_path, capsys):
    path = tmp_path / "episodes.jsonl"
    env = make(WORKSHOP, tasks="workflows", variations=VARIED, record=path)
    for seed in range(8):
        spec = env.reset(seed=seed)[1]["spec"]
        episode = run_expert(env)
        assert env.reset(options={"episode": spec})[0]["task"] == episode.task
    assert main(["replay", str(path), "--sandbox", "local"]) == 0
    plain = make(WORKSHOP, max_steps=40)  # It has no generator of workflows.
    for episode in toolgym.read_episodes(path):
        plain.reset(options={"episode": episode})
        assert run_expert(plain).steps == episode.steps


def test_they_mix_by_weight_and_leave_other_tasks_as_they_were(make):
    mixed, plain = (
        make(LIBRARY, tasks={"generated": 3, "workflows": 1}),
        make(LIBRARY, max_steps=40),
    )
    families = Counter()
    for seed in range(60):
        observation, info = mixed.reset(seed=seed)
        families[info["spec"].family == "workflow"] += 1
        if info["spec"].family != "workflow":
            assert observation["task"] == plain.reset(seed=seed)[0]["task"]
    assert 7 <= families[True] <= 24


def test_the_curriculum_climbs_from_one_call_to_the_longest(make, write):
    bundled = make(WORKSHOP, curriculum="workflows").curriculum
    assert len(bundled.stages) == 6
    stages = [
        stage.model_dump(exclude_unset=True) | {"promote": {"window": 3}}
        for stage in bundled.stages
    ]
    stages[-1]["variations"] = {"policy": 1}
    file = write("quick.json", json.dumps({"version": 1, "replay": 0, "stages": stages}))
    env, calls = make(WORKSHOP, tasks=["generated", "workflows"], curriculum=file), {}
    for seed in range(24):
        spec = env.reset(seed=seed)[1]["spec"]
        calls.setdefault(spec.stage.name, []).append(len(run_expert(env).steps) - 1)
        assert ("policy" in spec.variations) == (spec.stage.name == "longest")
    assert list(calls) == [stage.name for stage in bundled.stages]
    assert set(calls["one-call"]) == {1} and max(calls["longest"]) > 14


def test_a_stage_that_only_reads_gets_workflows_that_only_read(make, write):
    file = write("reads.yaml", "version: 1\nstages: [{name: reads, max_effect: read}]")
    env = make(WORKSHOP, tasks="workflows", curriculum=file)
    for seed in range(6):
        steps = reference(env, seed)
        assert len(steps) > 3 and not any(step.changes for step in steps)


def test_the_expert_wins_the_bundled_suite():
    suite = toolgym.load_suite("workflows-v1")
    with suite.open(sandbox="local") as envs:
        episodes = suite.play(envs, lambda _: envs.expert_actions())
    assert len(episodes) == 100 and all(episode.success for episode in episodes)
    assert not suite.changed


def test_a_model_is_evaluated_on_them(workshop, tmp_path):
    scripts = {}
    for seed in range(3):
        steps = reference(env := workshop("renamed", split="test"), seed)
        scripts[env.episode.task] = steps

    def model(messages, tools):
        step = scripts[messages[1]["content"]][sum(m["role"] == "tool" for m in messages)]
        assert step.tool in [tool["function"]["name"] for tool in tools]
        function = {"name": step.tool, "arguments": step.arguments}
        return {"role": "assistant", "tool_calls": [{"type": "function", "function": function}]}

    arguments = {"tools": [WORKSHOP], "tasks": "workflows", "variations": "renamed"}
    toolgym.run_eval(model, out=tmp_path, episodes=3, sandbox="local", **arguments)
    (record,) = tmp_path.glob("**/episodes.jsonl")
    assert [episode.success for episode in toolgym.read_episodes(record)] == [True] * 3


def test_an_mcp_client_is_listed_the_episodes_names(workshop):
    arguments = {"tools": [WORKSHOP], "tasks": "workflows", "variations": "renamed"}
    with closing(Sessions(0, **arguments, sandbox="local")) as sessions:
        server, caller = ToolServer(sessions, 4, is_http=False), Caller("one", True, False)
        server.call_tool(caller, "get_task", {})
        listed = [tool["name"] for tool in server.list_tools(caller)["tools"]]
        for step in reference(workshop("renamed"), server.episodes.find("one").state.spec.seed):
            result = server.call_tool(caller, step.tool, json.loads(step.arguments))[0]
            assert step.tool in listed and not result["isError"]
    assert result["_meta"]["toolgym"]["success"]


@pytest.mark.slow
def test_they_can_be_kept_in_a_task_file(tmp_path):
    flags, path = ["--tools", WORKSHOP, "--sandbox", "local"], str(tmp_path / "tasks.jsonl")
    source = ["--tasks", "workflows", "--variations", "follow_up=0.3", "policy=0.3"]
    assert main(["tasks", *flags, *source, "--count", "20", "--out", path]) == 0
    assert main(["tasks", path, *flags, "--max-steps", "40"]) == 0


@pytest.mark.slow
def test_a_task_file_keeps_those_that_join_two_apis(tmp_path):
    flags, path = ["--tools", WORKSHOP, LIBRARY, "--sandbox", "local"], str(tmp_path / "t.jsonl")
    source = ["--tasks", "workflows", "--variations", "two_apis"]
    assert main(["tasks", *flags, *source, "--count", "5", "--out", path]) == 0
    assert main(["tasks", path, *flags, "--max-steps", "40"]) == 0
