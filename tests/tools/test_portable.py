import json
import re

import pytest

import toolgym
from tests.support.helpers import TEXT, document, obj, operation, parameter, ref
from toolgym import Tool
from toolgym.datasets import demos
from toolgym.tools.portable import aliases, portable


def faults(schema, is_top=True):
    """What one of OpenAI, Anthropic and Ollama refuses or drops."""
    banned = {"$ref", "allOf", "oneOf", *(["anyOf", "not", "enum"] if is_top else [])}
    yield from schema.keys() & banned
    yield from ["no items"] * (schema.get("type") == "array" and "items" not in schema)
    properties = schema.get("properties", {})
    yield from (name for name in properties if is_top and not re.fullmatch(r"[\w.-]{1,64}", name))
    for part in (*properties.values(), *schema.get("anyOf", ()), schema.get("items")):
        yield from faults(part, False) if isinstance(part, dict) else ()


@pytest.fixture
def spec():
    names = ("tags[]", "tags", "Date<", "Date>")
    by_name = {**obj(name=TEXT, notes={"type": "array"}, kin=ref("Pet")), "required": ["name"]}
    by_chip = {**obj(chip=TEXT), "required": ["chip"]}
    item = {
        "get": operation("listPets", *(parameter(name, "query", TEXT) for name in names)),
        "post": operation("addPet", body={"oneOf": [by_name, by_chip]}),
    }
    pet = {"allOf": [obj(name=TEXT), obj(mother=ref("Pet"), age={"oneOf": [TEXT, obj(y=TEXT)]})]}
    return document({"/pets": item}, {"Pet": pet})


@pytest.mark.parametrize("budget", [None, 4000, 500])
def test_a_model_is_shown_only_what_every_server_takes(make, spec, write, budget):
    task = {"instruction": "List.", "split": "train"}
    task["expect"] = {"calls": [{"tool": "listPets", "arguments": {"tags[]": "a", "Date<": "b"}}]}
    env = make(spec, tasks=write("t.json", json.dumps([task])), prompt_tokens=budget)
    (demo,) = demos.by_expert(env, [0])
    assert not [fault for tool in demo["tools"] for fault in faults(tool["function"]["parameters"])]
    call = demo["messages"][2]["tool_calls"][0]
    assert call["function"]["arguments"] == {"tags_2": "a", "Date_before": "b"}
    view = toolgym.ChatView(env)
    view.reset(seed=0)
    view.step({"tool_calls": [call]})
    assert json.loads(env.episode.steps[0].arguments) == {"tags[]": "a", "Date<": "b"}
    assert view.step("Done.")[4]["success"]


def test_the_alternatives_of_a_body_are_still_told(spec):
    tool = portable(toolgym.load_tools(spec)[1])
    assert tool.description.endswith("It needs name, or chip.")
    assert not tool.validate({"chip": "1"}) and tool.validate({"name": "a", "kin": {"name": 3}})


def test_a_schema_that_would_explode_keeps_its_references():
    levels = {
        f"n{n}": obj(**{name: {"$ref": f"#/$defs/n{n + 1}"} for name in "abc"}) for n in range(30)
    }
    schema = obj(top={"$ref": "#/$defs/n0"}) | {"$defs": levels | {"n30": TEXT}}
    assert portable(Tool("deep", "", schema)).parameters == schema


def test_aliases_are_distinct_and_legal():
    names = ["$top", "top", "é", "ü", "x" * 70, "y" + "x" * 70]
    legal = aliases(Tool("t", "", obj(**dict.fromkeys(names, TEXT))))
    assert len({"top", *legal.values()}) == 6 and not [
        *faults(obj(**dict.fromkeys(legal.values(), TEXT)))
    ]
