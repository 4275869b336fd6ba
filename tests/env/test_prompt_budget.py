"""Tools are offered within a budget of tokens."""

import json
from random import Random

import pytest

import toolgym
from tests.support.helpers import (
    INTEGER,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)
from toolgym import Tool
from toolgym.tools.portable import portable
from toolgym.tools.schema.sampling import argument_maker
from toolgym.tools.trimming import Trimmer, paths_in, prompt_chars

NOUNS = [
    "apple",
    "badge",
    "cabin",
    "drum",
    "easel",
    "fence",
    "globe",
    "helmet",
    "igloo",
    "jacket",
    "kayak",
    "ladder",
]
ABOUT = "It says at some length what this is for. " * 8


@pytest.fixture
def bulky(write):
    """Makes a spec of five tools for each noun, whose records have many wordy fields."""

    def spec_with(nouns):
        wordy = {f"extra{n}": TEXT | {"description": ABOUT} for n in range(30)}
        fields = wordy | {"name": TEXT, "description": TEXT, "price": INTEGER}
        paths, schemas = {}, {}
        for noun in nouns:
            schemas[noun] = obj(id=INTEGER | {"readOnly": True}, **fields)
            one, record = parameter("id", "path", INTEGER), ref(noun)
            paths[f"/{noun}s"] = {
                "get": operation(f"list_{noun}s", reply=array(record)),
                "post": operation(f"add_{noun}", body=record, reply=record),
            }
            paths[f"/{noun}s/{{id}}"] = {
                "get": operation(f"get_{noun}", one, reply=record),
                "patch": operation(f"edit_{noun}", one, body=record, reply=record),
                "delete": operation(f"delete_{noun}", one),
            }
        return write(f"{len(nouns)}.json", json.dumps(document(paths, schemas)))

    return spec_with


def tokens(observation):
    return len(json.dumps(observation)) / 4


@pytest.mark.parametrize("tasks", ["generated", "workflows"])
@pytest.mark.parametrize("count", [3, 12])
def test_a_prompt_fits_and_shows_each_argument_that_the_task_needs(make, bulky, tasks, count):
    env = make(bulky(NOUNS[:count]), tasks=tasks, safety=None, prompt_tokens=2000)
    for seed in range(10):
        observation = toolgym.ChatView(env).reset(seed=seed)[0]
        shown = {t["function"]["name"]: t["function"]["parameters"] for t in observation["tools"]}
        assert 1200 < tokens(observation) <= 2000
        assert len(shown) == 19 if count == 3 else 8 < len(shown) < 36
        episode = run_expert(env)
        assert episode.success
        for step in episode.steps:
            assert json.loads(step.arguments).keys() <= shown[step.tool]["properties"].keys()


def test_without_a_budget_nothing_is_trimmed(make, bulky):
    env = make(bulky(NOUNS), prompt_tokens=None)
    observation = toolgym.ChatView(env).reset(seed=0)[0]
    assert tokens(observation) > 20_000 and len(observation["tools"]) == 36
    assert all(tool in env.tools for tool in env.offered_tools)


def test_tools_that_fit_are_shown_as_they_are(make):
    env = make("rental")
    env.reset(seed=0)
    assert env.offered_tools == env.tools


def test_what_is_trimmed_still_works_and_a_search_shows_more(make, bulky):
    env = make(bulky(NOUNS[:3]), safety=None, prompt_tokens=1500)
    view = toolgym.ChatView(env)
    view.reset(seed=0)
    brief = next(tool for tool in env.offered_tools if tool.name == "add_apple")
    assert "search_tools" in brief.description and "extra29" not in brief.parameters["properties"]
    search = {"name": "search_tools", "arguments": '{"query": "add apple"}'}
    messages = view.step({"tool_calls": [{"function": search}]})[0]["messages"]
    fuller = next(
        t for t in json.loads(messages[-1]["content"])["tools"] if t["name"] == "add_apple"
    )
    assert len(fuller["parameters"]["properties"]) > len(brief.parameters["properties"])
    assert call(env, "add_apple", extra29="x")[1]["status"] == "ok"
    assert call(env, "add_apple", extra29=3)[1]["status"] == "invalid"


def random_schema(rng, depth):
    kind = rng.choice(
        ["text", "number", "enum", "list", "object", "either", "ref"][: 3 + 4 * bool(depth)]
    )
    if kind == "list":
        return array(random_schema(rng, depth - 1))
    if kind == "either":
        return {"anyOf": [random_schema(rng, depth - 1), {"type": "null"}]}
    if kind == "object":
        names = rng.sample(NOUNS, rng.randint(1, 6))
        fields = {name: random_schema(rng, depth - 1) for name in names}
        return obj(*names[: rng.randint(0, 2)], **fields) | {"description": ABOUT}
    return {
        "text": TEXT | {"description": ABOUT, "maxLength": 40},
        "number": INTEGER | {"minimum": 3},
        "enum": {"enum": NOUNS[: rng.randint(2, 12)]},
        "ref": {"$ref": "#/$defs/Tree"},
    }[kind]


def has_path(schema, path):
    forms = schema.get("anyOf", [schema])
    inner = [form["items"] for form in forms if "items" in form]
    return (
        not path
        or any(has_path(item, path) for item in inner)
        or any(
            has_path(f["properties"][path[0]], path[1:])
            for f in forms
            if path[0] in f.get("properties", ())
        )
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_trimmed_schema_takes_what_the_whole_does_and_shows_what_is_kept(seed):
    rng = Random(seed)
    fields = {name: random_schema(rng, 3) for name in NOUNS}
    tree = obj(label=TEXT, children=array({"$ref": "#/$defs/Tree"}))
    whole = Tool("plant", ABOUT, obj(*NOUNS[:2], **fields) | {"$defs": {"Tree": tree}})
    sent = argument_maker(whole)(rng)
    for chars in (300, 1100, 2800):
        tool, length = Trimmer(whole).within(chars, frozenset(paths_in(sent)))
        assert not tool.validate(sent) and tool.validate({}) and length == prompt_chars(tool)
        assert all(has_path(tool.parameters, path) for path in paths_in(sent))
        assert length <= prompt_chars(portable(whole))


def test_an_optional_bodys_required_fields_and_an_encoding_stay():
    fields = {name: TEXT | {"description": ABOUT} for name in NOUNS}
    fields["file"] = TEXT | {"description": "Must be base64 encoded."}
    body = {"if": {"maxProperties": 0}, "else": {"required": ["file", "ladder"]}}
    tool = Trimmer(Tool("upload", "Upload.", obj(**fields) | body)).within(300)[0]
    assert tool.parameters["required"] == ["file", "ladder"]
    assert "base64" in tool.parameters["properties"]["file"]["description"]
