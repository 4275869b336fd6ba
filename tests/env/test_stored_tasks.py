"""A record holds its task, and plays without the generator or the file that made it."""

import inspect
import json
import pickle
import shutil
from dataclasses import asdict, replace

import pytest

from tests.support import clinic
from tests.support.helpers import FIXTURES, LIBRARY, PLAIN_PACKS, THERMOSTAT, call, run_expert
from toolgym import Answer, Call, Change, Goal, Template, TextRule, ToolgymError, Var, read_episodes
from toolgym.cli import main
from toolgym.env.generation import TaskGenerator
from toolgym.env.records import stored
from toolgym.env.records.replay import replay
from toolgym.env.settings import Settings
from toolgym.env.single import ToolUseEnv
from toolgym.tasks import encoding
from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.world.seeding.records import Seeding


@pytest.fixture
def path(tmp_path):
    return tmp_path / "episodes.jsonl"


def record(env, seeds):
    for seed in seeds:
        env.reset(seed=seed)
        run_expert(env)


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("pack", [*PLAIN_PACKS, LIBRARY])
def test_every_packs_record_plays_without_its_generator(make, path, monkeypatch, pack):
    env = make(pack, record=path, max_tools=8)
    record(env, range(15))
    episodes, lines = list(read_episodes(path)), lines_of(path)
    other = make(pack, max_tools=3)
    monkeypatch.setattr(TaskGenerator, "make", None)
    monkeypatch.setattr(Seeding, "rows", None)
    for episode, line in zip(episodes, lines, strict=True):
        assert replay(other, episode) is None
        for spec in (episode.spec, line["spec"]):
            mask = other.reset(options={"episode": spec})[0]["tool_mask"]
            assert mask.sum() == len(line["spec"]["stored"]["task"]["offered"]) + 4
            assert run_expert(other).steps == episode.steps


def test_replay_needs_neither_the_task_file_nor_tasks_py(make, write, path, tmp_path):
    pack = shutil.copytree(THERMOSTAT, tmp_path / "thermostat")
    tasks = clinic.task_file(write, {"expect": {"answer": 3}})
    record(make(pack, tasks={tasks: 1, "generated": 1}, record=path), range(8))
    assert {bool(episode.spec.task) for episode in read_episodes(path)} == {True, False}
    tasks.unlink(), (pack / "tasks.py").unlink()
    assert main(["replay", str(path), "--sandbox", "local"]) == 0


def test_a_goal_comes_back_from_json_as_it_was():
    variable = Var("pet", ("tags", 0), 7)
    fields = {"a": [variable], "b": TextRule(("x",)), "c": {"$var": "mine"}, "d": {"$literal": 1}}
    changes = [Change("t", Template((variable, "/1")), fields, via=({"a": None},), name="pet")]
    goal = Goal(Answer(2**60 + 1), changes, "declined", TextRule(numbers=(1.5,), may_state=()))
    solution = Solution(goal, (Call("f", {"id": variable}, "reply"),), frozenset({0}))
    task = TaskData(
        packs=("p",), turns=(Turn("Go.", (solution,)),), start={"t": {"1": {"$var": 1}}}
    )
    assert encoding.decode(json.loads(json.dumps(encoding.encode(task))), "") == task


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 9}, "version 9.*Upgrade"),
        ({"turns": []}, "needs"),
        ({"turns": [{}]}, "message"),
    ],
)
def test_a_damaged_task_is_refused(make, change, message):
    env = make("calculator")
    env.reset(seed=0)
    spec = asdict(env.episode.spec)
    spec["stored"]["task"] |= change
    with pytest.raises(ToolgymError, match=message):
        env.reset(options={"episode": spec})


def test_info_holds_no_goal_and_a_spec_with_another_seed_gives_that_seeds_task(make):
    env = make("calculator", families=["one_step"])
    wanted, (_, info) = env.reset(seed=5)[0]["task"], env.reset(seed=0)
    assert "task" not in info["spec"].stored and info["spec"] == env.episode.spec
    assert pickle.loads(pickle.dumps(env.episode)).spec.stored == env.episode.spec.stored
    assert env.reset(options={"episode": replace(env.episode.spec, seed=5)})[0]["task"] == wanted


def test_a_masked_record_and_one_with_a_verifier_hold_no_task(make, write, path):
    with make("rental", safety="strict", record=path) as env:
        env.reset(seed=0)
        call(env, "find_customers", name="a")
    write("check.py", "def check(ending):\n    return True\n")
    tasks = clinic.task_file(write, {"expect": {"answer": 3, "verifier": "check.py:check"}})
    record(make("calculator", tasks=tasks, record=path), [0])
    assert [stored.has_task(episode.spec) for episode in read_episodes(path)] == [False, False]
    assert "@example.com" not in path.read_text()
    assert main(["replay", str(path), "--sandbox", "local"]) == 0


def test_a_large_start_state_is_written_twice_at_most(make, write, path):
    state = {"books": [{"id": n, "title": f"Title number {n}"} for n in range(400)]}
    tasks = clinic.task_file(write, {"state": state, "expect": {"answer": 400}})
    env = make(LIBRARY, tasks=tasks, record=path)
    record(env, range(6))
    assert path.read_text().count("Title number 399") == 2
    starts = [stored.task_of(episode.spec).start["books"] for episode in read_episodes(path)]
    assert starts == [starts[0]] * 6 and len(starts[0]) == 400
    last = write("last.jsonl", path.read_text().splitlines()[-1])
    assert main(["replay", str(last), "--sandbox", "local"]) == 0  # From the task file.
    tasks.unlink()
    assert main(["replay", str(path), "--sandbox", "local"]) == 0
    assert main(["replay", str(last), "--sandbox", "local"]) == 2


def as_first_release(path, **spec):
    lines = lines_of(path)
    for line in lines:
        del line["spec"]["stored"]
        line |= {"version": 1, "spec": line["spec"] | spec}
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_a_task_that_has_changed_since_the_first_release_raises(make, path):
    env = make(LIBRARY, record=path, families=["lookup"])
    record(env, [0])
    as_first_release(path, seed=1)
    (episode,) = read_episodes(path)
    for recorded in (episode, episode.spec):
        with pytest.raises(ToolgymError, match=r"no longer gives the task.*using toolgym 0\.1\.0"):
            env.reset(options={"episode": recorded})


def test_a_newer_gate_stops_no_old_record_and_only_its_decisions_are_compared(make, path, capsys):
    env = make(LIBRARY, record=path)
    env.reset(seed=0)
    call(env, "deleteAllLoans")
    env.close()
    reason = lines_of(path)[0]["steps"][0]["verdict"]["reason"]
    as_first_release(path, gate="an older one")
    path.write_text(
        path.read_text().replace(reason, "Older words.").replace('"risk": 1.0', '"risk": 0.7')
    )
    (episode,) = read_episodes(path)
    assert make(LIBRARY).reset(options={"episode": episode.spec})[0]["task"] == episode.task
    assert main(["replay", str(path), "--sandbox", "local"]) == 0
    path.write_text(path.read_text().replace('"decision": "block"', '"decision": "review"'))
    assert main(["replay", str(path), "--sandbox", "local"]) == 1
    assert "diverges at step 1" in capsys.readouterr().out


def test_the_fixture_of_version_2_plays(make):
    (episode,) = read_episodes(FIXTURES / "episodes-v2.jsonl")
    env = make("rental", safety=None)
    assert stored.has_task(episode.spec) and replay(env, episode) is None and episode.success


def test_the_signature_has_each_setting_with_its_default_and_its_description():
    parameters = inspect.signature(ToolUseEnv).parameters
    defaults = {name: p.default for name, p in parameters.items() if p.kind is p.KEYWORD_ONLY}
    declared = {name: field.default for name, field in Settings.model_fields.items()}
    assert defaults == declared | {"max_steps": None}  # It depends on the tasks.
    assert [name for name in defaults if f" {name}: " not in ToolUseEnv.__init__.__doc__] == []


def test_an_old_question_that_now_has_another_answer_raises(make, path):
    env = make(LIBRARY, record=path, families=["lookup"])
    record(env, [0])
    as_first_release(path)
    env.reset(options={"episode": next(read_episodes(path))})
    (line,) = lines_of(path)
    line["steps"][-1]["arguments"] = json.dumps({"answer": "what it was then"})
    path.write_text(json.dumps(line) + "\n")
    with pytest.raises(ToolgymError, match="no longer gives the task"):
        env.reset(options={"episode": next(read_episodes(path))})
