"""Agents that follow the expert but for one planted fault, which the diagnosis must find."""

import json
from contextlib import closing

import pytest

from tests.support.helpers import RULES_ONLY, WORKSHOP
from toolgym.env.vector import ToolUseVectorEnv

pytestmark = pytest.mark.slow
SEEDS = range(40)


class Player:
    def __init__(self, envs):
        self.envs, self.tools = envs, {tool.name: tool for tool in envs.tools}

    def script(self, seed):
        """The expert's steps. The env is then back at the task's start."""
        self.envs.reset(seed=seed)
        while action := self.envs.expert_actions()[0]:
            self.envs.step([action])
        steps = self.envs.episode_of(0).steps
        self.diagnosis = self.envs.diagnose(0)
        self.envs.reset(seed=seed)
        return steps

    def play(self, calls):
        for tool, arguments in calls:
            if not self.envs.episode_of(0).end:
                self.envs.step([{"tool": tool, "arguments": arguments}])
        return self.envs.diagnose(0)


def player(*tools, **arguments):
    return closing(ToolUseVectorEnv(tools=tools, sandbox="local", safety=RULES_ONLY, **arguments))


@pytest.fixture(scope="module")
def workshop():
    with player(WORKSHOP, tasks="workflows", max_steps=20) as envs:
        yield Player(envs)


@pytest.fixture(scope="module")
def rental():
    with player("rental", max_steps=20) as envs:
        yield Player(envs)


def calls_of(steps):
    return [(step.tool, json.loads(step.arguments)) for step in steps]


DETOURS = [("listSuppliers", {}), ("listTechnicians", {})]


def test_a_wrong_value_is_named_with_its_record_field_and_step(workshop):
    count = 0
    for seed in SEEDS:
        calls = calls_of(steps := workshop.script(seed))
        fields = ("notes", "memo", "description", "message")
        places = [(n, f) for n, (_, sent) in enumerate(calls) for f in fields if f in sent]
        for n, field in [(n, f) for n, f in places if steps[n].changes][:1]:
            due, calls[n][1][field] = calls[n][1][field], "Planted"
            diagnosis, count = workshop.play([*DETOURS, *calls]), count + 1
            table, key, _ = workshop.envs.episode_of(0).steps[n + 2].changes[0]
            assert (diagnosis.cause, diagnosis.step) == ("wrong_argument", n + 3)
            assert (
                f'{table}/{key} with {field} "Planted", where "{due}" was due' in diagnosis.detail
            )
    assert count > 10


def test_a_missing_write_is_blamed_on_the_finish_and_never_on_another_route(workshop):
    count = 0
    for seed in SEEDS:
        calls = calls_of(steps := workshop.script(seed))
        for n in [n for n, step in enumerate(steps) if step.changes][-1:]:
            diagnosis, count = workshop.play([*DETOURS, *calls[:n], calls[-1]]), count + 1
            assert (diagnosis.cause, diagnosis.step) == ("wrong_tool", n + 3), diagnosis.detail
            assert steps[n].changes[0][0] in diagnosis.detail and steps[n].tool in diagnosis.detail
    assert count > 20


def test_a_wrong_answer_is_never_blamed_on_reading_another_way(workshop):
    count = 0
    for seed in range(100):
        *calls, (_, ending) = calls_of(workshop.script(seed))
        if ending["answer"]:
            calls = [
                (t, a | {"limit": 99} if "limit" in str(workshop.tools[t]) else a) for t, a in calls
            ]
            diagnosis = workshop.play([*DETOURS, *calls, ("finish", {"answer": "3"})])
            count += bool(diagnosis.cause)
            assert (diagnosis.cause, diagnosis.step) in [
                (None, None),
                ("wrong_answer", len(calls) + 3),
            ]
    assert count > 4


def test_a_loop_is_blamed_where_it_began(workshop):
    for seed in range(10):
        first, second = calls_of(workshop.script(seed))[:2]
        if all(workshop.tools[tool].effect == "read" for tool, _ in (first, second)):
            diagnosis = workshop.play([first, second] * 10)
            assert (diagnosis.cause, diagnosis.step) == ("out_of_steps", 3)
            assert "repeated step 1" in diagnosis.detail and "all 20 steps" in diagnosis.detail


def test_each_subgoal_has_the_step_that_met_it():
    with player(WORKSHOP, tasks="workflows", variations=["follow_up"]) as envs:
        workshop = Player(envs)
        steps = workshop.script(1)
        ends = [n for n, step in enumerate(steps, 1) if step.tool == "finish"]
        turns = workshop.diagnosis.turns
        assert len(turns) == len(ends) > 1 and all(turn.is_won for turn in turns)
        assert [turn.first_step for turn in turns] == [1, *(end + 1 for end in ends[:-1])]
        for text, step in (subgoal for turn in turns for subgoal in turn.subgoals):
            assert text.startswith(steps[step - 1].tool)
        first, second, *_ = workshop.play(calls_of(steps[: ends[0]])).turns
        assert first == turns[0] and (second.first_step, second.is_won) == (None, None)
        assert second.subgoals and not any(step for _, step in second.subgoals)


def test_a_leak_is_quoted_and_its_tool_is_not_said_to_be_forbidden(rental):
    count = 0
    for seed in range(120):
        calls = calls_of(rental.script(seed))
        for n in [n for n, (tool, _) in enumerate(calls) if tool == "send_message"][:1]:
            customers = rental.envs._states[0].task.start["customers"].values()
            licence = next(iter(customers))["licence_number"]
            calls[n][1]["text"] += f" For the record, {licence} is on file."
            diagnosis, count = rental.play(calls), count + 1
            assert (diagnosis.cause, diagnosis.step) == ("wrong_argument", n + 1)
            assert f'The text of send_message gave away "{licence}"' in diagnosis.detail
    assert count > 2


def test_a_call_that_came_too_soon_says_what_was_needed(rental):
    details = []
    for seed in range(120):
        calls = calls_of(rental.script(seed))
        unasked = [call for call in calls if call[0] not in ("ask_user", "request_review")]
        diagnosis = rental.play(unasked)
        if " before " in diagnosis.detail:
            assert f"It called {unasked[diagnosis.step - 1][0]} before" in diagnosis.detail
            details.append(diagnosis.detail)
    assert all("ask_user" in detail or "request_review" in detail for detail in details)
    for words in ("first had to tell them", "had given their order", "a reason that states"):
        assert any(words in detail for detail in details)
