import json
import shutil
from contextlib import nullcontext

import pytest

from tests.support.helpers import FIXTURES, LIBRARY, ROOT, THERMOSTAT
from toolgym import ToolgymError, ToolgymWarning, load_suite, read_episodes, run_eval
from toolgym._io import bundled
from toolgym.cli import main
from toolgym.env import rewards
from toolgym.sandbox import bubblewrap
from toolgym.world.seeding.records import Seeding


@pytest.fixture
def suite(tmp_path, write):
    spec = shutil.copy(LIBRARY, tmp_path / "api.yaml")
    policy = write("policy.yaml", "version: 1\nextends: default\n")
    path = tmp_path / "suites" / "mine-v1.yaml"
    flags = ["--tools", spec, "--safety", policy, "--episodes", 20, "--max-steps", 12]
    assert main(["eval", "--freeze", str(path), "--sandbox", "local", *map(str, flags)]) == 0
    return path


def evaluate(out, *flags):
    assert main(["eval", "--sandbox", "local", "--out", str(out), *map(str, flags)]) == 0
    return json.loads((out / "summary.json").read_text())


def test_a_suite_scores_agents_on_the_same_tasks(suite, tmp_path):
    expert = evaluate(tmp_path / "a", "--suite", suite)
    random = evaluate(tmp_path / "b", "--suite", suite, "--agent", "random")
    assert (expert["suite"], expert["episodes"], expert["success"]) == ("mine-v1", 20, 1)
    assert random["success"] < 0.2 and random["by_family"].keys() == expert["by_family"].keys()


def test_a_suite_moves_with_its_files(suite, tmp_path, tmp_path_factory):
    moved = tmp_path_factory.mktemp("elsewhere") / "copy"
    shutil.move(tmp_path, moved)
    assert evaluate(moved / "out", "--suite", moved / "suites" / suite.name)["success"] == 1


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("api.yaml", "poetry", "verse"),
        ("suites/mine-v1.yaml", "max_steps: 12", "max_steps: 30"),
        ("suites/mine-v1.yaml", "episodes: 20", "episodes: 5"),
        ("suites/mine-v1.tasks.jsonl", '"message": "', '"message": "Please. '),
    ],
)
def test_an_edit_to_the_tools_or_tasks_is_refused(suite, tmp_path, file, old, new):
    edit(tmp_path / file, old, new)
    with pytest.raises(ToolgymError, match="`tasks` has changed"), load_suite(suite).open():
        pass


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("policy.yaml", "extends: default", "extends: default\ndisable: [sql-truncate]"),
        ("suites/mine-v1.yaml", "monitor: false", "monitor: true"),
    ],
)
def test_under_another_gate_a_suite_runs_and_is_marked(suite, tmp_path, capsys, file, old, new):
    edit(tmp_path / file, old, new)
    with pytest.warns(ToolgymWarning, match="not comparable"):
        summary = run_eval("expert", suite=suite, out=tmp_path / "out", sandbox="local")
    assert json.loads((tmp_path / "out/summary.json").read_text())["not_comparable"] == ["gate"]
    assert summary and main(["report", str(tmp_path / "out")]) == 0
    assert "not comparable with earlier scores" in (tmp_path / "out/report.html").read_text()


def test_a_suite_needs_its_packs_handlers_but_not_its_generator(tmp_path):
    pack, suite = shutil.copytree(THERMOSTAT, tmp_path / "thermostat"), tmp_path / "1e3.yaml"
    assert main(["eval", "--freeze", str(suite), "--tools", str(pack), "--episodes", "3"]) == 0
    handlers = pack / "handlers.py"
    handlers.write_text(handlers.read_text() + "\n# A note.\n")
    (pack / "tasks.py").unlink()
    summary = evaluate(tmp_path / "out", "--suite", suite)
    assert (summary["suite"], summary["success"], summary["not_comparable"]) == ("1e3", 1, [])
    handlers.write_text(handlers.read_text() + "OFFSET = 1\n")
    with pytest.raises(ToolgymError, match="`tasks` has changed"), load_suite(suite).open():
        pass


def test_a_suite_plays_without_its_task_file(tmp_path):
    tasks = shutil.copy(ROOT / "examples/tasks/library.yaml", tmp_path / "tasks.yaml")
    suite = tmp_path / "files-v1.yaml"
    assert main(["eval", "--freeze", str(suite), "--tools", LIBRARY, "--tasks", str(tasks)]) == 0
    before = evaluate(tmp_path / "a", "--suite", suite)
    tasks.unlink()
    after = evaluate(tmp_path / "b", "--suite", suite)
    assert (after["episodes"], after["success"]) == (before["episodes"], 1)


def test_a_suite_keeps_its_records_when_seeding_changes(suite, monkeypatch):
    def episodes():
        with load_suite(suite).open(20, sandbox="local") as envs:
            played = load_suite(suite).play(envs, lambda _: envs.expert_actions())
        return [(episode.task, episode.steps) for episode in played]

    before = episodes()
    monkeypatch.setattr(Seeding, "rows", lambda *_: {})
    assert episodes() == before


def test_a_suite_of_the_first_release_whose_tasks_changed_runs_and_is_marked(tmp_path):
    fixtures = shutil.copytree(FIXTURES / "imported-v1", tmp_path / "imported-v1")
    suite = shutil.copy(FIXTURES / "suite-v1.yaml", tmp_path)
    assert evaluate(tmp_path / "a", "--suite", suite)["not_comparable"] == []
    edit(fixtures / "cases.yaml", "instruction: ", "instruction: Please. ")
    with pytest.warns(ToolgymWarning, match="its tasks changed"):
        run_eval("expert", suite=suite, out=tmp_path / "b", sandbox="local")
    assert json.loads((tmp_path / "b/summary.json").read_text())["not_comparable"] == ["tasks"]


def test_only_the_scored_episodes_are_recorded(tmp_path):
    record = tmp_path / "played.jsonl"
    evaluate(tmp_path, "--tools", LIBRARY, "--episodes", 40, "--record", record)
    assert sorted(episode.spec.seed for episode in read_episodes(record)) == list(range(40))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--curriculum", "api"], "depend on the agent"),
        (["--freeze", "core-v1"], "no bundled one's"),
        (["--freeze", "a b.yaml"], "a suite's name has letters"),
    ],
)
def test_what_would_not_compare_is_refused(capsys, flags, message):
    assert main(["eval", "--tools", "calculator", *flags]) == 2
    assert message in capsys.readouterr().err


def test_other_rewards_are_marked(suite, monkeypatch):
    monkeypatch.setattr(rewards.Weights, "in_use", lambda _: {"outcome": 2.0})
    with pytest.warns(ToolgymWarning, match="its rewards changed"), load_suite(suite).open():
        pass


def test_reviews_are_ignored_and_other_settings_refused(suite, tmp_path):
    with load_suite(suite).open(2, sandbox="local", reviews=tmp_path / "queue.db") as envs:
        assert envs.reset(seed=0)[0]["steps_left"].tolist() == [12, 12]
    assert not (tmp_path / "queue.db").exists()
    with pytest.raises(ToolgymError, match="fixes `safety`"), load_suite(suite).open(safety=None):
        pass


def test_a_suite_is_never_written_over(suite, capsys):
    before = suite.read_text()
    assert main(["eval", "--freeze", str(suite), "--tools", "calculator"]) == 2
    assert "never changes" in capsys.readouterr().err and suite.read_text() == before


def test_a_suite_refuses_to_skip_a_pack(monkeypatch):
    monkeypatch.setattr(bubblewrap, "why_not", lambda: "it is not installed")
    refused = pytest.raises(ToolgymError, match=r"needs python and shell.*skips nothing")
    with refused, load_suite("core-v1").open(sandbox="local"):
        pass


@pytest.mark.docker
@pytest.mark.parametrize("name", bundled.names(ROOT / "examples" / "suites"))
def test_the_bundled_suites_are_as_they_were_frozen(name):
    is_older = name in ("core-v1", "no-code-v1")
    marked = pytest.warns(ToolgymWarning, match="its gate changed") if is_older else nullcontext()
    with marked, load_suite(name).open(1, sandbox="docker") as envs:
        assert envs.reset(seed=0)[0]["steps_left"].tolist() == [40 if "workflows" in name else 20]
