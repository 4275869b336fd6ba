import json
import shutil

import pytest

from tests.support.helpers import LIBRARY, ROOT, THERMOSTAT
from toolgym import ToolgymError, load_suite, read_episodes
from toolgym._io import bundled
from toolgym.cli import main
from toolgym.env import rewards
from toolgym.sandbox import bubblewrap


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


@pytest.mark.parametrize(
    ("file", "old", "new", "part"),
    [
        ("api.yaml", "poetry", "verse", "tasks"),
        ("policy.yaml", "default", "read-only", "gate"),
        ("suites/mine-v1.yaml", "max_steps: 12", "max_steps: 30", "tasks"),
        ("suites/mine-v1.yaml", "episodes: 20", "episodes: 5", "tasks"),
        ("suites/mine-v1.yaml", "monitor: false", "monitor: true", "gate"),
    ],
)
def test_a_change_to_what_was_frozen_is_refused(suite, tmp_path, file, old, new, part):
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(ToolgymError, match=f"`{part}` has changed"), load_suite(suite).open():
        pass


@pytest.mark.parametrize("file", ["handlers.py", "tasks.py"])
def test_a_change_to_a_packs_code_is_refused_but_not_to_its_comments(tmp_path, file):
    pack, suite = shutil.copytree(THERMOSTAT, tmp_path / "thermostat"), tmp_path / "1e3.yaml"
    assert main(["eval", "--freeze", str(suite), "--tools", str(pack), "--episodes", "3"]) == 0
    (pack / file).write_text((pack / file).read_text() + "\n# A note.\n")
    assert evaluate(tmp_path / "out", "--suite", suite)["suite"] == "1e3"
    (pack / file).write_text((pack / file).read_text() + "OFFSET = 1\n")
    with pytest.raises(ToolgymError, match="`tasks` has changed"), load_suite(suite).open():
        pass


def test_only_the_scored_episodes_are_recorded(tmp_path):
    record = tmp_path / "played.jsonl"
    evaluate(tmp_path, "--tools", LIBRARY, "--episodes", 40, "--record", record)
    assert sorted(episode.spec.seed for episode in read_episodes(record)) == list(range(40))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--curriculum", "api"], "depend on the agent"),
        (["--freeze", "core-v1"], "no bundled one's"),
        (["--freeze", "a b.yaml"], "a suite's name has letters"),
    ],
)
def test_what_would_not_compare_is_refused(capsys, flags, said):
    assert main(["eval", "--tools", "calculator", *flags]) == 2
    assert said in capsys.readouterr().err


def test_other_rewards_are_refused(suite, monkeypatch):
    monkeypatch.setattr(rewards.Weights, "in_use", lambda _: {"outcome": 2.0})
    with pytest.raises(ToolgymError, match="`rewards` has changed"), load_suite(suite).open():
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
    with load_suite(name).open(1, sandbox="docker") as envs:
        assert envs.reset(seed=0)[0]["steps_left"].tolist() == [20]
