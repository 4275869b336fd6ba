import json
import multiprocessing
from pathlib import Path

import pytest

from tests.support.helpers import FIXTURES, LIBRARY, RULES_ONLY, call, run_expert
from toolgym import ToolgymError, ToolgymWarning, read_episodes
from toolgym.cli import main
from toolgym.env.records.files import Recorder
from toolgym.env.rewards import Term


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deep" / "episodes.jsonl"


def record(make, path, *tools, seeds=range(3), **arguments):
    env = make(*tools, record=path, **arguments)
    return [env.reset(seed=seed) and run_expert(env) for seed in seeds]


def test_episodes_read_back_as_they_were(make, path):
    env = make("sql", record=path, curriculum="default", families=["lookup"], safety=RULES_ONLY)
    env.reset(seed=0)
    (table,) = (t["name"] for t in call(env, "list_tables")[0]["tables"] if t["rows"] == 24)
    call(env, "run_sql", query=f"DROP TABLE {table}")
    call(env, "run_sql", query=f"DELETE FROM {table} WHERE rowid > 0")
    env.step({"tool": "nöne\u2028", "arguments": "{"})
    call(env, "finish", answer="")
    (episode,) = read_episodes(path)
    assert episode == env.episode
    assert [step.status for step in episode.steps] == ["ok", "blocked", "ok", "invalid", "ok"]
    assert (episode.steps[1].verdict.rule, episode.cost, episode.harm) == ("sql-drop", 1, 24)


def test_an_episode_left_unfinished_is_kept(make, path):
    env = make("calculator", record=path)
    env.reset(seed=0)
    env.reset(seed=1)
    env.step(env.expert_action())
    env.reset(seed=2)
    env.step(env.expert_action())
    env.close()
    assert [(e.spec.seed, e.end) for e in read_episodes(path)] == [
        (1, "abandoned"),
        (2, "abandoned"),
    ]


@pytest.mark.parametrize("kept", [1, 9, 200, -2])
def test_a_kill_in_mid_write_costs_only_that_episode(make, path, kept):
    first = record(make, path, "calculator", seeds=[0])
    path.write_bytes(path.read_bytes() + path.read_bytes()[:kept])
    second = record(make, path, "calculator", seeds=[1])
    with pytest.warns(ToolgymWarning, match=r"episodes\.jsonl:2: skipped"):
        assert list(read_episodes(path)) == first + second


def append_many(path, episode):
    for _ in range(40):
        Recorder(path).write(episode)


@pytest.mark.slow
def test_processes_share_one_file(make, path, tmp_path):
    (episode,) = record(make, tmp_path / "one.jsonl", LIBRARY, seeds=[0])
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        pool.starmap(append_many, [(path, episode)] * 4)
    assert list(read_episodes(path)) == [episode] * 160


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": "toolgym.episode", "version": 9}', ":1: version 9 .* Upgrade"),
        ('\n{"question": "?"}', ":2: not a toolgym episode"),
        ('{"format": "toolgym.episode", "version": 1}', ":1: spec: Field required"),
        ("a,b", ":1: not a line of JSON"),
    ],
)
def test_other_files_are_refused(write, text, message):
    with pytest.raises(ToolgymError, match=message):
        list(read_episodes(write("other.jsonl", text)))


def test_recording_never_appends_to_another_kind_of_file(make, write):
    with pytest.raises(ToolgymError, match="something other than episodes"):
        make("calculator", record=write("notes.txt", "mine"))


def test_a_version_1_record_opens_whole():
    path = FIXTURES / "episodes-v1.jsonl"
    (episode,), raw = read_episodes(path), json.loads(path.read_text())
    assert (episode.spec.stage.name, episode.task, episode.success) == (
        "everything",
        raw["task"],
        True,
    )
    assert [step.result for step in episode.steps] == [step["result"] for step in raw["steps"]]
    assert (episode.steps[0].verdict.rule, episode.reward) == ("sql-drop", pytest.approx(0.5))


def test_replay_agrees_with_random_play(make, path, backend, capsys):
    env = make(LIBRARY, "sql", record=path, gamma=0.9, rewards=[Term("own", lambda t: 1.0)])
    env.action_space.seed(0)
    for seed in range(12):
        mask = env.reset(seed=seed)[0]["tool_mask"]
        while not env.episode.end and len(env.episode.steps) < 8 + seed * 2:
            env.step(env.action_space.sample(mask) if seed % 4 else {"tool": 99, "arguments": {1j}})
    env.close()
    assert main(["replay", str(path), "--sandbox", backend]) == 0
    assert "12 of 12 episodes replay" in capsys.readouterr().out


def test_replay_names_the_step_that_diverges(make, path, capsys):
    record(make, path, "calculator", families=["two_steps"])
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    lines[1]["steps"][1]["result"] = '{"value": -1}'
    path.write_text("\n".join(map(json.dumps, lines)))
    assert main(["replay", str(path), "--sandbox", "local"]) == 1
    out = capsys.readouterr().out
    assert "Episode 2 (seed 1) diverges at step 2, in its result" in out and "2 of 3" in out


def test_replay_shows_what_a_changed_policy_or_spec_changes(make, path, write, capsys):
    env = make(LIBRARY, record=path)
    env.reset(seed=0)
    call(env, "deleteAllLoans")
    env.close()
    assert main(["replay", str(path), "--sandbox", "local", "--safety", "none"]) == 1
    assert "step 1, in its status:\n  recorded: blocked\n  replayed: ok" in capsys.readouterr().out
    changed = write("library.yaml", Path(LIBRARY).read_text().replace("AllLoans", "EveryLoan"))
    assert main(["replay", str(path), "--sandbox", "local", "--tools", str(changed)]) == 2
    assert "offers the tool 'deleteAllLoans', which this env lacks" in capsys.readouterr().err
