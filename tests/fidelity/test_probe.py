"""`probe`, `conform` and generated tasks, against a server whose rules the tests know."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.helpers import call, run_expert
from toolgym.cli import main

PROBE = ["probe", "server.yaml", "--out", "rules.yaml"]


def conform(*flags):
    assert main(["conform", "server.yaml", "--sequences", "12", *flags]) == 0
    return json.loads(Path("conformance.json").read_text())


def rules():
    return yaml.safe_load(Path("rules.yaml").read_text())


def test_probe_learns_each_kind_of_rule(depots):
    assert main(PROBE) == 0
    tables, tools = rules()["tables"], rules()["tools"]
    assert "server" not in rules() and rules()["spec"] == "depots.json"
    assert tables["depots"] == {
        "defaults": {"heated": True, "backlog": 0},
        "unique": ["name"],
        "computed": {"backlog": "count(parcels, status == 'held')"},
    }
    assert tables["vans"] == {"initial": [{"set": {"plate": "spare"}}]}
    assert tables["parcels"] == {
        "references": {"carrier": {"table": "vans", "on_delete": "refuse"}},
        "on_parent_delete": "refuse",
    }
    assert tools["listParcels"] == {
        "order": "newest",
        "filters": {"called": "title"},
        "defaults": {"status": "held"},
    }
    assert tools["load"]["transition"] == {"set": {"status": "out"}, "when": {"status": ["held"]}}
    assert (tools["addParcel"]["required"], tools["addParcel"]["writes"]) == (
        ["weight"],
        {"note": "remark"},
    )
    assert tools["editParcel"]["replaces"] == ["remark"]
    frozen = {
        name
        for name, tool in tools.items()
        for rule in tool.get("requires", ())
        if (rule["that"], rule["status"]) == ("not depot.frozen", 423)
    }
    assert frozen == {"addParcel", "editParcel", "dropParcel", "load"}


def test_nothing_is_sent_that_could_make_the_server_call_out(depots, capsys):
    assert main(PROBE) == 0
    conform("--rules", "rules.yaml")
    assert "addHook" in capsys.readouterr().out and not depots.depots
    assert not any("webhooks" in path for _, path, _ in depots.requests)
    assert not any(body.keys() & {"callback_url", "notify"} for *_, body in depots.requests if body)


@pytest.mark.slow
def test_conform_shows_the_shortest_sequence_and_probing_closes_the_gap(depots, capsys):
    before = conform()
    duplicate = next(
        d for d in before["differences"] if d["kind"].startswith("addDepot: only the sim")
    )
    assert duplicate["server"] == "status 422" and len(duplicate["calls"]) == 2
    assert "parcels  " in capsys.readouterr().out and before["agree"] < 0.7 * before["sequences"]
    assert main(PROBE) == 0
    after = conform("--rules", "rules.yaml")
    assert after["sequences"] == 36 and after["agree"] >= 34, after["differences"]


@pytest.mark.parametrize("command", [PROBE, ["conform", "server.yaml"]], ids=lambda c: c[0])
def test_a_server_that_is_not_disposable_is_never_called(depots, capsys, command):
    Path("server.yaml").write_text(f"spec: depots.json\nserver: {{base_url: '{depots.url}'}}")
    assert main(command) == 2 and "allow_writes" in capsys.readouterr().err
    assert depots.requests == []


@pytest.mark.parametrize(
    "command", [PROBE, ["conform", "server.yaml", "--out", "rules.yaml"]], ids=lambda c: c[0]
)
def test_a_file_of_the_users_is_not_replaced(depots, command):
    Path("rules.yaml").write_text("mine")
    assert main(command) == 2 and Path("rules.yaml").read_text() == "mine"


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [PROBE, ["conform", "server.yaml", "--out", "out.json"]], ids=lambda c: c[0]
)
def test_a_killed_run_goes_on_where_it_stopped(depots, command):
    out = Path(command[-1])
    assert main(command) == 0
    whole, total = yaml.safe_load(out.read_text()), len(depots.requests)
    out.unlink()
    with subprocess.Popen([sys.executable, "-m", "toolgym", *command]) as process:
        depots.limit, depots.on_limit = total + total * 2 // 3, process.kill
    assert process.returncode == -9 and not out.exists()
    assert main(command) == 0 and len(depots.requests) - depots.limit < 0.7 * total
    resumed = yaml.safe_load(out.read_text())
    key = "tools" if command is PROBE else "sequences"
    assert resumed[key] == whole[key] and not list(Path().glob("*.progress.json"))


@pytest.mark.slow
def test_generated_tasks_run_on_the_server_under_the_same_verifier(depots, make):
    assert main(PROBE) == 0
    server = json.loads(Path("server.yaml").read_text())["server"]
    env, families = make({"spec": "rules.yaml", "server": server}, safety=None), set()
    for seed in range(25):
        task = env.reset(seed=seed)[0]["task"]
        assert run_expert(env).success and not env.episode.harm
        families.add(env.episode.spec.family)
        assert env.reset(seed=seed)[0]["task"] == task
        ending = run_expert(env, stop_before="finish") and env.expert_action()
        assert call(env, "addDepot", name="Unasked")[1]["harm"]
        assert not env.step(ending)[4]["success"]
    assert len(families) >= 8


@pytest.mark.slow
def test_workflows_run_on_the_server(depots, make):
    assert main(PROBE) == 0
    server = json.loads(Path("server.yaml").read_text())["server"]
    env = make({"spec": "rules.yaml", "server": server}, tasks="workflows", safety=None)
    for seed in range(4):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.harm and len(episode.steps) > 3
        env.reset(seed=seed)
        last = max(number for number, step in enumerate(episode.steps) if step.changes)
        for step in (*episode.steps[:last], episode.steps[-1]):
            info = env.step({"tool": step.tool, "arguments": step.arguments})[4]
        assert not info["success"]


@pytest.mark.slow
def test_generated_tasks_of_a_server_can_be_kept_in_a_file(depots):
    flags = ["--tools", "server.yaml", "--sandbox", "local"]
    assert main(["tasks", *flags, "--count", "6", "--out", "tasks.yaml"]) == 0
    assert "setup" in Path("tasks.yaml").read_text() and main(["tasks", "tasks.yaml", *flags]) == 0
