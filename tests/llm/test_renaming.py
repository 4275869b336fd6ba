from random import Random

import jsonschema

from toolgym.datasets import demos
from toolgym.datasets.renaming import renamed
from toolgym.tools import control


def calls_of(demo):
    return [call["function"] for m in demo["messages"] for call in m.get("tool_calls", ())]


def test_renamed_calls_fit_the_renamed_schemas_and_keep_their_values(make):
    changed = 0
    for demo in demos.by_expert(make("functions"), range(300)):
        before, (new,) = repr(demo), renamed([demo], Random(demo["seed"]))
        schemas = {
            tool["function"]["name"]: tool["function"]["parameters"] for tool in new["tools"]
        }
        assert repr(demo) == before and len(schemas) == len(demo["tools"])
        assert schemas.keys() >= control.NAMES
        for old, call in zip(calls_of(demo), calls_of(new), strict=True):
            schema = schemas[call["name"]] | {"additionalProperties": False}
            jsonschema.validate(call["arguments"], schema)
            values = (sorted(map(repr, each["arguments"].values())) for each in (old, call))
            assert next(values) == next(values)
            changed += old["name"] != call["name"] and old["arguments"] != call["arguments"]
        results = [m["name"] for m in new["messages"] if m["role"] == "tool"]
        assert results == [call["name"] for call in calls_of(new)]
    assert changed > 100


def test_a_demonstration_that_searches_for_tools_keeps_its_names(make):
    demo = next(demos.by_expert(make("functions", families="one_tool"), [0]))
    search = {"function": {"name": "search_tools", "arguments": {"query": "tides"}}}
    demo["messages"].append({"role": "assistant", "tool_calls": [search]})
    assert all(renamed([demo], Random(seed)) == [demo] for seed in range(10))
