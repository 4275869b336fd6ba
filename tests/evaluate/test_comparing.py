import json
from itertools import product
from random import Random

import pytest
from scipy import stats

import toolgym
from tests.support.helpers import FIXTURES, LIBRARY
from tests.support.players import seed_of, solving
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.evaluate import figures, statistics
from toolgym.evaluate.online import Observed, read_online
from toolgym.evaluate.results import Manifest, Results


@pytest.mark.parametrize(("wins", "count"), [(0, 7), (3, 10), (10, 10), (4321, 5000)])
def test_the_interval_is_wilsons(wins, count):
    tasks = [[n < wins] for n in range(count)]
    expected = stats.binomtest(wins, count).proportion_ci(method="wilson")
    assert statistics.success_interval(tasks) == pytest.approx(tuple(expected))


def test_trials_that_only_repeat_narrow_nothing():
    once = [[n < 3] for n in range(10)]
    repeated = statistics.success_interval([wins * 8 for wins in once])
    assert repeated == pytest.approx(statistics.success_interval(once))


def test_intervals_cover_the_truth_with_related_trials():
    rng, covered, gains_covered = Random(0), 0, 0
    for _ in range(1000):
        chances = [rng.betavariate(0.6, 0.4) for _ in range(40)]
        tasks = [[rng.random() < chance for _ in range(4)] for chance in chances]
        low, high = statistics.success_interval(tasks)
        covered += low <= 0.6 <= high
        gains = [(rng.random() < chance) - (rng.random() < chance / 2) for chance in chances]
        low, high = statistics.gain_interval(gains)
        gains_covered += low <= 0.3 <= high
    assert 930 < covered < 975 and 930 < gains_covered < 975


@pytest.mark.parametrize(("better", "worse"), [(1, 0), (6, 0), (3, 3), (9, 21), (1300, 1200)])
def test_single_trials_get_mcnemars_exact_test(better, worse):
    p_value = statistics.sign_flip_p([1] * better + [-1] * worse + [0] * 5)
    assert p_value == pytest.approx(stats.binomtest(better, better + worse).pvalue)


def test_shares_get_the_exact_permutation_test():
    quarters = [1, 4, -2, 3, 3, -1, 2, 4, 1]
    sums = [sum(map(int.__mul__, signs, quarters)) for signs in product((1, -1), repeat=9)]
    expected = sum(abs(total) >= sum(quarters) for total in sums) / len(sums)
    assert statistics.sign_flip_p([quarter / 4 for quarter in quarters]) == pytest.approx(expected)


def test_holms_correction():
    assert statistics.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for name, wins in {"v1": range(30), "v2": range(3, 48), "v3": range(1, 32)}.items():
        toolgym.run_eval(
            lambda messages, tools, wins=wins: (
                solving(messages) if seed_of(messages) in wins else ""
            ),
            out=folder / name,
            episodes=50,
            tools=["calculator"],
            sandbox="local",
        )
    return [str(folder / name) for name in ("v1", "v2", "v3")]


@pytest.mark.slow
def test_runs_compare_task_by_task(runs, capsys):
    assert main(["compare", *runs, "--json", "--fail-if-worse"]) == 0
    second, third = json.loads(capsys.readouterr().out)["comparisons"]
    assert (second["base"], second["other"], second["verdict"]) == ("v1", "v2", "better")
    assert (second["better"], second["worse"], second["gain"]) == (18, 3, pytest.approx(0.3))
    assert second["p"] == pytest.approx(2 * stats.binomtest(3, 21).pvalue)
    assert third["verdict"] == "no clear difference"
    assert main(["compare", runs[1], runs[0], "--fail-if-worse"]) == 1
    assert "seed 30" in capsys.readouterr().out


def test_the_gate_passes_neither_a_crash_nor_a_worse_namesake(runs, tmp_path):
    env = {"episodes": 50, "tools": ["calculator"], "sandbox": "local"}

    def crashing(messages, tools):
        return solving(messages if seed_of(messages) % 4 == 0 else [])

    assert toolgym.run_eval(crashing, out=tmp_path / "a", **env)["success"] == 1
    assert main(["compare", runs[0], str(tmp_path / "a"), "--fail-if-worse"]) == 1
    toolgym.run_eval(lambda messages, tools: "", out=tmp_path / "b", ladder=["bare"], **env)
    assert main(["compare", runs[0], str(tmp_path / "b"), "--fail-if-worse"]) == 1


def test_other_tasks_under_the_same_seeds_do_not_compare(runs, tmp_path, capsys):
    toolgym.run_eval("expert", out=tmp_path, episodes=5, tools=[LIBRARY], sandbox="local")
    assert main(["compare", runs[0], str(tmp_path)]) == 2
    assert "shares no scored task" in capsys.readouterr().err


def test_online_results_are_set_against_the_offline_ones(runs, write, capsys):
    table = write(
        "online.csv", "version,success,episodes\nv1,70%,900\nV2,0.5,900\nv3,0.72,90\nv4,1,2"
    )
    assert main(["compare", *runs, "--online", str(table)]) == 0
    output = capsys.readouterr().out
    assert "Both put 1 of 3 pairs" in output and "No offline run for: v4." in output
    assert "v2 beats v1 offline, and loses online." in output and "v3 beats" not in output


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "version,success,episodes\n1.10,0.75,4\n"),
        ("a.csv", "\ufeffVersion; Success ;Episodes\r\n\r\n1.10;0,75;4\r\n"),
        ("a.tsv", "version\tsuccess\tepisodes\n1.10\t50%\t2\n1.10\t100 %\t2\n".encode("utf-16")),
        (
            "a.csv",
            "success,version,day\nTRUE,1.10,1\nyes,1.10,1\n1,1.10,2\nfalse,1.10,2\n,1.10,3\n",
        ),
        ("a.jsonl", '{"version": "1.10", "success": 0.75, "episodes": 4}\n\n'),
        ("a.yaml", "- {version: '1.10', success: 75%, episodes: 4}"),
    ],
)
def test_online_tables_as_people_save_them(write, name, text):
    assert read_online(write(name, text)) == {"1.10": Observed(0.75, 4)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no rows"),
        ("agent,rate\nv1,0.5", "a.csv:2: has no version"),
        ("version,success\nv1,82", "a.csv:2: success is like"),
        ("version,success\nv1,nan", "a.csv:2: success is like"),
        ("version,success\nv1,0,82", "more cells"),
        ("version,success,episodes\nv1,0.5,-3", "a whole number"),
        ("version,success\nv1,0.5\nv1,0.6", "several rates"),
    ],
)
def test_a_faulty_online_table_is_refused(write, text, message):
    with pytest.raises(ToolgymError, match=message):
        read_online(write("a.csv", text))


def test_results_of_the_first_format_open():
    summary = figures.summary(Results.read(FIXTURES / "eval-v1"))
    assert (summary["episodes"], summary["success"], sum(summary["causes"].values())) == (2, 0, 2)


def test_a_manifests_index_is_stored_as_place(tmp_path):
    Manifest(name="a", tasks=1, index=3).write(tmp_path)
    stored = json.loads((tmp_path / "eval.json").read_text())
    assert stored["place"] == Manifest.read(tmp_path / "eval.json").index == 3
    assert "index" not in stored
