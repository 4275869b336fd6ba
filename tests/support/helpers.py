import json
from pathlib import Path

from toolgym._io import bundled
from toolgym.feedback.farming import earnings

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
LIBRARY = str(ROOT / "examples" / "specs" / "library.yaml")
WORKSHOP = str(ROOT / "examples" / "specs" / "workshop.yaml")
THERMOSTAT = str(ROOT / "examples" / "packs" / "thermostat")
PACKS = tuple(bundled.default_packs())
PLAIN_PACKS = tuple(name for name in PACKS if name not in ("python", "shell"))
"""Those that run none of the agent's code, and so need no confinement."""
RULES_ONLY = str(FIXTURES / "rules-only.yaml")
"""For an agent that must get away with calls that nobody asked for."""
PROBE = str(FIXTURES / "probe")


def call(env, tool, /, **arguments):
    """One step's reply and info."""
    observation, *_, info = env.step({"tool": tool, "arguments": arguments})
    return json.loads(observation["result"]), info


def next_call(env):
    action = env.expert_action()
    return env.tools[action["tool"]].name, json.loads(action["arguments"])


def run_expert(env, stop_before=None):
    """Plays on to the end, or until the expert would call `stop_before`. Returns the episode."""
    while not env.episode.end and next_call(env)[0] != stop_before:
        env.step(env.expert_action())
    return env.episode


def seed_where(env, wanted):
    """Resets to the first episode whose expert's record satisfies `wanted`."""
    for seed in range(200):
        env.reset(seed=seed)
        if wanted(run_expert(env)):
            env.reset(seed=seed)
            return seed
    raise AssertionError("no such episode")


def out_earning(env, seeds):
    """The farms that earn more than the expert on any of the seeds."""
    by_policy = earnings(env, seeds)
    assert len(by_policy["expert"]) == len(seeds)
    pairs = (
        (name, zip(returns, by_policy["expert"], strict=True))
        for name, returns in by_policy.items()
    )
    return {name for name, by_seed in pairs if any(got > best + 1e-9 for got, best in by_seed)}


def document(paths, schemas=None, version="3.0.3", **components):
    return {
        "openapi": version,
        "info": {"title": "test", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas or {}, **components},
    }


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def obj(*required, **properties):
    return {"type": "object", "required": list(required), "properties": properties}


def array(items):
    return {"type": "array", "items": items}


def parameter(name, location="query", schema=None, **more):
    required = {"required": True} if location == "path" else {}
    return {"name": name, "in": location, "schema": schema or TEXT, **required, **more}


def operation(name, *parameters, body=None, reply=None, status="200", **more):
    response = {"description": "Done"}
    if reply is not None:
        response["content"] = {"application/json": {"schema": reply}}
    definition = {
        "operationId": name,
        "parameters": list(parameters),
        "responses": {status: response},
    }
    if body is not None:
        definition["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": body}},
        }
    return definition | more


TEXT = {"type": "string"}
INTEGER = {"type": "integer"}


TWO_TURNS = """
- instruction: Look at book 1.
  split: train
  state:
    books: [{id: 1, title: Dune}, {id: 2, title: Emma}]
  expect:
    calls: [{tool: getBook, arguments: {bookId: 1}}]
  follow_ups:
    - instruction: Open 2.
      expect:
        calls: [{tool: getBook, arguments: {bookId: 2}}]
"""
