"""A pack whose task makes a record and then edits it."""

import pytest

from tests.support.helpers import run_expert
from toolgym import ToolgymError, ToolgymWarning
from toolgym.cli import main

SPEC = """
openapi: 3.0.3
info: {title: Todo, version: "1"}
paths:
  /items:
    post:
      operationId: add_item
      summary: Add an item to the list.
      parameters: [{name: title, in: query, required: true, schema: {type: string}}]
      responses: {"200": {description: The item.}}
  /items/{id}/complete:
    post:
      operationId: complete_item
      summary: Tick an item off.
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: The item.}}
"""
HANDLERS = """
def add_item(args, world):
    key = str(world.random.randrange(10, 99))
    world.put("items", key, {"id": key, "title": args["title"], "done": False})
    return {"id": key}

def complete_item(args, world):
    world.put("items", args["id"], world.get("items", args["id"]) | {"done": True})
    return {}
"""
TASKS = """
from toolgym import Call, Change, Family, Goal, Task, Var

def make(rng, split):
    item = Change("items", None, {"title": "tea", "done": True}, name="item", via=VIA)
    calls = [Call("add_item", {"title": "tea"}), Call("complete_item", {"id": Var("item")})]
    return Task("Add tea, and tick it off.", Goal(changes=[item]), calls, {"items": {}})

FAMILIES = [Family("add_and_tick", 1, ("add_item", "complete_item"), make)]
"""


@pytest.fixture
def pack(write):
    def write_pack(via, name="todo"):
        write(f"{name}/spec.yaml", SPEC)
        write(f"{name}/handlers.py", HANDLERS)
        return write(f"{name}/tasks.py", TASKS.replace("VIA", repr(via))).parent

    return write_pack


def test_the_expert_wins_without_being_told_which_call_settles_the_change(make, pack):
    env = make(pack([{"done": False}]))
    env.reset(seed=0)
    episode = run_expert(env)
    assert (episode.success, episode.harm, len(episode.steps)) == (True, 0, 3)


def test_play_names_the_value_that_via_lacks(pack, capsys):
    assert main(["play", "--expert", "--sandbox", "local", "--tools", str(pack([]))]) == 1
    last_line = capsys.readouterr().out.splitlines()[-1]
    assert '"done": false' in last_line and "`via`" in last_line


def test_via_must_be_a_list(make, pack):
    with pytest.raises(ToolgymError, match="`via` as a list of dicts"):
        make(pack({"done": False})).reset(seed=0)


def test_a_folder_that_a_built_in_name_hides_is_pointed_out(make, pack, monkeypatch):
    monkeypatch.chdir(pack([], "calculator").parent)
    with pytest.warns(ToolgymWarning, match=r"write \./calculator"):
        assert "add" in [tool.name for tool in make("calculator").tools]
