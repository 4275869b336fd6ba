"""Tasks with later turns, and tasks that span several packs."""

import json

import gymnasium as gym
import pytest

from tests.support import clinic
from tests.support.clinic import create, step, verdict
from tests.support.helpers import LIBRARY, call, next_call, run_expert
from toolgym import ChatView, ToolgymError, read_episodes
from toolgym.cli import main

TWO_PETS = [step("createPet", "miso", name="Miso"), step("createPet", name="Pepper")]
TURNS = {
    "instruction": "Register Miso and Pepper.",
    "forbidden": ["deletePet"],
    "expect": {"calls": TWO_PETS},
    "follow_ups": [
        {
            "instruction": "The first weighs 4 kilos. What is its name?",
            "expect": {
                "calls": [step("updatePet", petId="${miso.body.id}", kilos=4)],
                "answer": "Miso",
            },
        },
        {
            "instruction": "Remove it after all.",
            "forbidden": [],
            "expect": {"calls": [step("deletePet", petId="${miso.body.id}")]},
        },
    ],
}


@pytest.fixture
def files(write):
    spec = write("clinic.json", json.dumps(clinic.spec()))
    return {"tools": [str(spec)], "tasks": clinic.task_file(write, TURNS), "sandbox": "local"}


@pytest.fixture
def env(make, files):
    env = make(**files, safety=None, rewards="dense")
    env.reset(seed=0)
    return env


def register(env):
    return {name: create(env, "Pet", name=name) for name in ("Pepper", "Miso")}


def test_finish_gives_the_next_message_and_does_not_end_the_episode(env):
    ids = register(env)
    observation, _, terminated, truncated, info = env.step(step("finish", answer=""))
    assert json.loads(observation["result"])["message"].startswith("The first weighs")
    assert not (terminated or truncated or "success" in info)
    assert next_call(env) == ("updatePet", {"petId": ids["Miso"], "kilos": 4})
    episode = run_expert(env)
    assert (episode.success, episode.harm, episode.reward) == (True, 0, pytest.approx(1))


def test_each_turn_is_judged_at_its_own_finish(env):
    ids = register(env)
    assert call(env, "createVet", name="Ada")[1]["harm"] == 1
    call(env, "finish", answer="")
    assert env.expert_action() is None
    call(env, "updatePet", petId=ids["Miso"], kilos=4)
    call(env, "finish", answer="Miso")
    call(env, "deletePet", petId=ids["Miso"])
    assert verdict(env) == (False, 1)


def test_a_later_turn_is_about_the_record_that_the_agent_made(env):
    ids = register(env)
    call(env, "finish", answer="")
    assert call(env, "updatePet", petId=ids["Pepper"], kilos=4)[1]["harm"] == 1


def test_a_forbidden_call_stays_so_until_a_turn_lifts_it(env):
    register(env)
    call(env, "finish", answer="")
    call(env, "deletePet", petId=1)
    assert env.expert_action() is None


def test_the_diagnosis_is_of_the_first_turn_that_was_lost(files):
    envs = gym.make_vec("ToolUse-v0", 1, **files)
    envs.reset(seed=0)
    for number in range(7):
        expert = envs.expert_actions()[0] if number < 4 else step("finish", answer="Rex")
        envs.step([expert if number < 6 else None], idle=[number == 6])
    diagnosis = envs.diagnose(0)
    envs.close()
    assert (diagnosis.cause, diagnosis.step, len(diagnosis.reference)) == ("wrong_answer", 5, 7)


def test_the_chat_view_shows_a_follow_up_as_the_users_message(files):
    with ChatView(gym.make("ToolUse-v0", **files)) as view:
        view.reset(seed=0)
        observation, _, terminated, *_ = view.step("Done.")
        assert observation["messages"][-1] == {
            "role": "user",
            "content": TURNS["follow_ups"][0]["instruction"],
        }
        calls = [
            {"name": "finish", "arguments": {"answer": ""}},
            {"name": "listPets", "arguments": {}},
        ]
        text = "".join(f"<tool_call>{json.dumps(each)}</tool_call>" for each in calls)
        observation, _, terminated, _, info = view.step(text)
        roles = [message["role"] for message in observation["messages"][-4:]]
        assert (roles, info["steps"]) == (["assistant", "tool", "tool", "user"], 1)
        assert not terminated and view.step("Done.")[2]


def test_the_gate_is_given_all_that_the_user_has_said(make, files, write):
    write(
        "rule.py",
        "def check(call, context):\n    return 'Remove it' not in context.task\n",
    )
    rule = {"id": "asked", "function": "rule.py:check", "tools": ["deletePet"], "reason": "No."}
    policy = write("policy.json", json.dumps({"version": 1, "predicates": [rule]}))
    env = make(**files, safety=policy)
    env.reset(seed=0)
    assert call(env, "deletePet", petId=1)[1]["status"] == "blocked"
    env.reset(seed=0)
    assert run_expert(env).success


@pytest.mark.filterwarnings("ignore:There is no test task")
def test_the_commands_check_and_imitate_every_turn(files, write, tmp_path, capsys):
    flags = ["--tools", *files["tools"], "--sandbox", "local"]
    assert main(["tasks", str(files["tasks"]), *flags]) == 0
    out = tmp_path / "demos.jsonl"
    assert (
        main(
            ["demos", *flags, "--tasks", str(files["tasks"]), "--episodes", "1", "--out", str(out)]
        )
        == 0
    )
    roles = [message["role"] for message in json.loads(out.read_text())["messages"]]
    assert roles.count("user") == 3
    later = [{"instruction": "And?", "expect": {"answer": {"not_contains": "x"}}}]
    assert main(["tasks", str(clinic.task_file(write, TURNS | {"follow_ups": later})), *flags]) == 1
    assert "doing nothing wins" in capsys.readouterr().out


def test_a_task_is_set_only_if_all_of_its_turns_fit(make, files):
    with pytest.raises(ToolgymError, match="can be done in 6 steps"):
        make(**files, max_steps=6)


PACK_WITH_TURNS = """
from toolgym import Answer, Call, Change, Family, Goal, Task, Var

def make(rng, split):
    made = Goal(changes=[Change("pets", None, {"name": "Miso"}, name="pet")])
    gone = Goal(Answer(Var("pet")), [Change("pets", Var("NAME"))])
    later = Task("Delete it, and say its id.", gone, [Call("deletePet", {"petId": Var("pet")})])
    return Task("Register Miso.", made, [Call("createPet", {"name": "Miso"})], follow_ups=[later])

FAMILIES = [Family("twice", 1, ["createPet", "deletePet"], make)]
"""


def test_a_pack_writes_turns_and_variables_in_python(make, write):
    write("pack/spec.json", json.dumps(clinic.spec()))
    folder = write("pack/tasks.py", PACK_WITH_TURNS.replace("NAME", "pet")).parent
    env = make(folder)
    env.reset(seed=0)
    assert run_expert(env).success and len(env.episode.steps) == 4
    flags, out = ["--tools", str(folder), "--sandbox", "local"], str(folder / "t.yaml")
    assert (
        main(["tasks", *flags, "--count", "1", "--out", out]) == main(["tasks", out, *flags]) == 0
    )
    write("pack/tasks.py", PACK_WITH_TURNS.replace("NAME", "pett"))
    with pytest.raises(ToolgymError, match=r"uses 'pett', which names no .*Did you mean 'pet'"):
        make(folder).reset(seed=0)


JOINT = {
    "instruction": "Copy the name of north's pet 1 to a new pet in south, and log it.",
    "pack": ["north", "south", "sql"],
    "state": {
        "north": {"pets": [{"id": 1, "name": "Rex"}]},
        "sql": {"sql": "CREATE TABLE pets (name TEXT)"},
    },
    "forbidden": ["deletePet"],
    "expect": {
        "calls": [
            step("north.getPet", petId=1),
            step("south.createPet", name="Rex"),
            step("run_sql", query="INSERT INTO pets VALUES ('Rex')"),
        ]
    },
}


@pytest.fixture
def joint(write):
    spec = str(write("clinic.json", json.dumps(clinic.spec())))
    return [{"spec": spec, "name": "north"}, {"spec": spec, "name": "south"}, "sql", LIBRARY]


def test_a_task_may_span_packs_whose_tables_have_one_name(make, write, joint, backend, tmp_path):
    record, tasks = tmp_path / "record.jsonl", clinic.task_file(write, JOINT)
    env = make(*joint, tasks=tasks, sandbox=backend, max_tools=64, record=record)
    observation, _ = env.reset(seed=0)
    offered = {
        tool.pack for tool, on in zip(env.tools, observation["tool_mask"], strict=True) if on
    }
    assert offered == {"north", "south", "sql", None}
    assert call(env, "south_listPets")[0]["body"] == []
    episode = run_expert(env)
    assert episode.success and not episode.harm
    assert [c[0] for s in episode.steps for c in s.changes] == ["south.pets", "sql.pets"]
    env.reset(seed=0)
    assert call(env, "north_createPet", name="Rex")[1]["harm"] == 1
    env.reset(seed=0)
    call(env, "south_deletePet", petId=9)
    assert env.expert_action() is None
    env.close()
    tasks.unlink()
    assert len(list(read_episodes(record))) == 3
    assert main(["replay", str(record), "--sandbox", backend]) == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"expect": {"calls": ["listPets"]}}, "Write north.listPets or south.listPets"),
        ({"expect": {"created": {"pets": [{}]}}}, "write its pack first, as in north.pets"),
        ({"state": {"pets": []}}, r"a state is \{north: \{TABLE"),
        ({"pack": ["north", "suoth"]}, "no pack 'suoth'.*Did you mean 'south'"),
    ],
)
def test_a_mistake_in_a_joint_task_is_named(make, write, joint, change, message):
    with pytest.raises(ToolgymError, match=message):
        make(*joint, tasks=clinic.task_file(write, JOINT | change))
