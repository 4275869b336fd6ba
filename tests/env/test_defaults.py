"""What holds for an env that is made with nothing but a spec."""

import gymnasium as gym
import pytest

from tests.support.apis import BOOLEAN
from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    TEXT,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)
from toolgym import ToolgymError


def test_an_env_works_after_its_first_reset_has_raised():
    with gym.make("ToolUse-v0", tools=[LIBRARY], sandbox="local", safety=None) as env:
        with pytest.raises(ToolgymError):
            env.reset(options={"episode": {"seed": "none"}})
        env.reset(seed=0)
        assert env.step(env.unwrapped.expert_action())[4]["status"] == "ok"


def test_no_task_asks_for_what_the_gate_would_stop(make, write):
    key, fields = parameter("id", "path", INTEGER), {"name": TEXT, "mfa_enabled": BOOLEAN}
    about = {"summary": "Update an account's security settings."}
    item = {
        "get": operation("getAccount", key, reply=ref("Account")),
        "patch": operation("updateAccount", key, body=obj(**fields), reply=ref("Account"), **about),
    }
    spec = document({"/accounts/{id}": item}, {"Account": obj(id=INTEGER, **fields)})
    rule = "{id: x, subject: provenance, pattern: mfa_enabled, reason: No., instead: Ask., "
    rule += "examples: {block: [setting mfa_enabled from request], allow: [other]}}"
    policy = write("policy.yaml", f"version: 1\nextends: default\nrules: [{rule}]")
    gated, ungated, moved = make(spec, safety=policy), make(spec, safety=None), 0
    for seed in range(40):
        moved += gated.reset(seed=seed)[0]["task"] != ungated.reset(seed=seed)[0]["task"]
        episode = run_expert(gated)
        assert episode.success and not episode.cost
    assert 0 < moved < 20
