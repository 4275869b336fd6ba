"""What a full disk, a kill and a second writer leave of each kind of output."""

import io
import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

import gymnasium as gym
import pytest

from tests.support.helpers import LIBRARY, call, run_expert
from toolgym import ReviewQueue, ToolgymError, read_episodes, run_eval
from toolgym._io.filesystem import (
    claimed,
    claimed_inside,
    replacing,
    staged_folder,
    write_atomically,
)
from toolgym._io.jsonlines import Appender
from toolgym.cli import main

FINISH = {"tool": "finish", "arguments": {"answer": "1"}}
ADD = {"tool": "add", "arguments": {"a": 1, "b": 2}}
SUMS = ["--tools", "calculator", "--sandbox", "local"]
LOGS = Path(__file__).parents[2] / "examples" / "logs" / "library.jsonl"


@contextmanager
def disk_limit(size):
    """The kernel cuts a write short at `size` bytes, and fails the next, as a full disk does."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def unwritable(path):
    aside = path.rename(path.with_name("aside"))
    path.mkdir()
    try:
        yield
    finally:
        path.rmdir()
        aside.rename(path)


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def command(*words):
    return main(list(map(str, words)))


def killed_after(folder, code):
    imports = "import os; from pathlib import Path; from toolgym._io.filesystem import *\n"
    done = subprocess.run([sys.executable, "-c", imports + code], cwd=folder, check=False)
    assert done.returncode == -signal.SIGKILL


def vector(count, **arguments):
    return gym.make_vec(
        "ToolUse-v0", count, tools=["calculator"], sandbox="local", safety=None, **arguments
    )


def seeds_in(record):
    return [episode.spec.seed for episode in read_episodes(record)]


def test_two_writers_at_once_each_leave_a_whole_file(tmp_path):
    with replacing(out := tmp_path / "out") as first:
        first.write(b"a" * 20_000)
        write_atomically(out, b"second")
        first.write(b"a")
        assert out.read_bytes() == b"second"
    assert contents(tmp_path) == {"out": b"a" * 20_001}


@pytest.mark.parametrize("name", ["out", "[o]*", "ü" * 127])
def test_a_failed_replacement_leaves_only_the_old_file(tmp_path, write, name):
    out = write(name, "old")
    with claimed(out), disk_limit(8), pytest.raises(ToolgymError, match="File too large"):
        write_atomically(out, b"longer than the room")
    assert contents(tmp_path) == {name: b"old"}


def test_a_replacement_follows_a_link_and_keeps_permissions(tmp_path, write):
    (real := write("deep/real", "old")).chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    with claimed(link):
        with pytest.raises(ToolgymError, match="another process"), claimed(real):
            pass
        write_atomically(link, b"new")
    assert link.is_symlink() and (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)
    write_atomically(fresh := tmp_path / "fresh", b"")
    assert fresh.stat().st_mode == write("plain", "").stat().st_mode


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader, claimed(pipe):
        write_atomically(pipe, b"data", durable=True, overwrite=False)
        assert reader.read() == b"data"
    assert pipe.is_fifo() and os.listdir(tmp_path) == ["pipe"]


@pytest.mark.slow
def test_piped_demonstrations_hold_no_messages():
    words = [sys.executable, "-m", "toolgym", "demos", *SUMS, "--episodes", "3"]
    done = subprocess.run([*words, "--out", "/dev/fd/1"], capture_output=True, check=True)
    assert [json.loads(line)["pack"] for line in done.stdout.splitlines()] == ["calculator"] * 3
    assert b"3 demonstrations" in done.stderr


def test_a_file_that_appears_meanwhile_is_kept_and_so_is_the_new_one(tmp_path):
    out = tmp_path / "out.jsonl"
    with pytest.raises(ToolgymError, match="meanwhile") as error:  # noqa: SIM117
        with replacing(out, overwrite=False) as file:
            file.write(b"ours")
            out.write_text("theirs")
    (spare,) = tmp_path.glob("out-*.jsonl")
    assert contents(tmp_path) == {"out.jsonl": b"theirs", spare.name: b"ours"}
    assert str(spare) in str(error.value)


@pytest.mark.slow
def test_the_next_writer_clears_up_after_a_kill(tmp_path, write):
    out = write("out", "old")
    code = "with claimed(Path('out')), replacing(Path('out')) as file: os.kill(os.getpid(), 9)"
    killed_after(tmp_path, code)
    assert len(contents(tmp_path)) == 3
    with claimed(out):
        pass
    assert contents(tmp_path) == {"out": b"old"}


@pytest.mark.parametrize("keep_others", [True, False])
def test_a_folder_changes_all_at_once_or_not_at_all(tmp_path, write, keep_others):
    write("model/weights", "old").chmod(0o600)
    write("model/notes/mine", "mine")
    before = contents(tmp_path)
    with pytest.raises(ToolgymError, match="File too large"):  # noqa: SIM117
        with staged_folder(tmp_path / "model") as staged, disk_limit(8):
            (staged.path / "weights").write_text("longer than the room")
    assert contents(tmp_path) == before
    with staged_folder(tmp_path / "model") as staged:
        (staged.path / "weights").write_text("new")
        staged.publish(keep_others)
    assert contents(tmp_path) == (before if keep_others else {"model": False}) | {
        "model/weights": b"new"
    }
    assert not keep_others or (tmp_path / "model/weights").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_a_folder_comes_back_after_a_kill_between_the_renames(tmp_path, write):
    write("model/weights", "old")
    before = contents(tmp_path)
    code = (
        "rename = os.rename\n"
        "os.rename = lambda *paths: (rename(*paths), os.kill(os.getpid(), 9))\n"
        "with staged_folder(Path('model')) as staged: staged.publish()"
    )
    killed_after(tmp_path, code)
    assert not (tmp_path / "model").exists()
    with staged_folder(tmp_path / "model"):
        pass
    assert contents(tmp_path) == before


def test_the_working_directory_is_never_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ToolgymError, match="working directory"), staged_folder(Path()):
        pass


JUDGE = ["played.jsonl", "--judge", "judge.yaml", "--out", "out.yaml"]
RATED = ["played.jsonl", "--rubric", "rental-replies", "--ratings", "ratings.jsonl"]


@pytest.mark.parametrize(
    "words",
    [
        ["tasks", *SUMS, "--force", "--out", "out.yaml"],
        ["demos", *SUMS, "--force", "--out", "out.yaml"],
        ["label", "played.jsonl", "--out", "out.yaml"],
        ["label", "played.jsonl", "--out", "labels.jsonl", "--pairs", "out.yaml"],
        ["prm", "collect", *SUMS, "--out", "out.yaml"],
        ["prm", "train", "played.jsonl", "--out", "out.yaml"],
        ["eval", *SUMS, "--freeze", "out.yaml"],
        ["logs", LOGS, "--out", "out.yaml"],
        ["report", "played.jsonl", "--out", "out.html"],
        ["judge", "agree", *RATED, "--out", "out.yaml"],
        *(["judge", name, *JUDGE] for name in ("run", "tune", "calibrate", "distil", "audit")),
    ],
    ids=lambda words: " ".join(map(str, words[:2])),
)
def test_each_command_refuses_a_second_writer(make, tmp_path, monkeypatch, capsys, words):
    monkeypatch.chdir(tmp_path)
    env = make("calculator", safety=None, record="played.jsonl")
    env.reset(seed=0)
    env.step(FINISH)
    with claimed(Path(words[-1])):
        assert command(*words) == 2
    assert "another process is writing there" in capsys.readouterr().err
    assert os.listdir() == ["played.jsonl"]


@pytest.mark.slow
def test_an_evaluation_holds_each_agents_folder(tmp_path, write, capsys):
    config = write("models.yaml", "version: 1\nmodels: {one: {name: expert}}")
    with claimed_inside(tmp_path / "out" / "one"):
        assert command("eval", *SUMS, "--config", config, "--out", tmp_path / "out") == 2
    assert "another process is writing there" in capsys.readouterr().err


@pytest.mark.slow
def test_training_never_writes_over_an_evaluations_summary(tmp_path):
    run_dir = pytest.importorskip("toolgym.agents.run_dir")
    run_eval("expert", tools=["calculator"], sandbox="local", episodes=1, out=tmp_path)
    before = contents(tmp_path)
    with pytest.raises(ToolgymError, match="holds other results"):
        run_dir.RunDir(tmp_path / "agent.safetensors", "toolgym.any", resume=False)
    assert contents(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize("words", [["tasks", "--count", 20], ["demos", "--episodes", 20]])
def test_force_keeps_the_old_file_if_the_new_one_does_not_fit(tmp_path, write, capsys, words):
    out = write("out.jsonl", "old")
    with disk_limit(1024):
        assert command(*words, *SUMS, "--out", out, "--force") == 2
    assert "File too large" in capsys.readouterr().err
    assert contents(tmp_path) == {"out.jsonl": b"old"}


@pytest.mark.slow
def test_imported_logs_are_replaced_together(tmp_path, write, capsys):
    flags = ["--sandbox", "local", "--out", tmp_path / "cases.yaml", "--force"]
    rows = map(json.loads, LOGS.read_text().splitlines())
    failed = write(
        "failed.json", json.dumps([row | {"success": False} for row in rows if "expect" not in row])
    )
    for name in ("cases.yaml", "cases-drafts.yaml", "cases-tools/spec.json", "cases-tools/notes"):
        write(name, "old")
    before = contents(tmp_path)
    assert command("logs", failed, *flags) == 2
    assert "No task comes" in capsys.readouterr().err and contents(tmp_path) == before
    assert command("logs", LOGS, *flags) == 0
    assert [name for name, held in contents(tmp_path).items() if held == b"old"] == [
        "cases-tools/notes"
    ]
    assert not list(tmp_path.glob(".*"))


def test_lines_are_written_once_and_in_order_wherever_the_room_ends(tmp_path):
    rng, file = Random(0), Appender(path := tmp_path / "lines", "line")
    lines = [f"{number}{'x' * rng.randrange(9)}" for number in range(300)]
    path.touch()
    for line in lines:
        with disk_limit(path.stat().st_size + rng.randrange(40)), suppress(ToolgymError):
            file.write(line)
        assert path.read_text().splitlines() + file.pending == lines[: lines.index(line) + 1]
        if len(file.pending) > 5:
            file.flush()
    file.flush()
    assert path.read_text() == "".join(f"{line}\n" for line in lines)


def test_a_batch_that_fits_in_part_is_recorded_once_and_counted_once(tmp_path):
    record, progress = tmp_path / "episodes.jsonl", tmp_path / "progress.json"
    with closing(vector(8, record=record, curriculum="flat", progress=progress)) as envs:
        envs.reset(seed=0)
        with disk_limit(3000), pytest.raises(ToolgymError, match="8 episodes are only in memory"):
            envs.step([FINISH] * 8)
        later = [spec.seed for spec in envs.step([FINISH] * 8)[-1]["spec"]]
        assert envs.step([FINISH] * 8)[2].all()
        assert seeds_in(record) == [*range(8), *later]
    assert json.loads(progress.read_text())["episodes"] == len(seeds_in(record)) == 16


def test_a_reset_completes_and_its_abandoned_episodes_wait(tmp_path):
    with closing(vector(4, record=(record := tmp_path / "episodes.jsonl"))) as envs:
        envs.reset(seed=0)
        envs.step([ADD] * 4)
        with unwritable(record):
            envs.reset(seed=4)
            with pytest.raises(ToolgymError, match="4 episodes are only in memory"):
                envs.step([ADD] * 4)
            assert [len(episode.steps) for episode in envs.unwrapped.episodes] == [1] * 4
    assert seeds_in(record) == list(range(8))


def test_a_close_that_cannot_write_says_so_and_can_be_repeated(tmp_path):
    envs = vector(3, record=(record := tmp_path / "episodes.jsonl"))
    envs.reset(seed=0)
    envs.step([ADD] * 3)
    with unwritable(record), pytest.raises(ToolgymError, match="3 episodes are only in memory"):
        envs.close()
    envs.close()
    assert seeds_in(record) == [0, 1, 2]


def test_unsaved_progress_joins_that_of_other_processes_once(make, tmp_path):
    record, progress = tmp_path / "episodes.jsonl", tmp_path / "progress.json"
    (link := tmp_path / "link.json").symlink_to(progress)
    ours = make("calculator", curriculum="flat", progress=progress, record=record)
    theirs = make("calculator", curriculum="flat", progress=link)
    for seed in range(2):
        ours.reset(seed=seed)
        with unwritable(tmp_path / "progress.json.lock"), pytest.raises(ToolgymError):
            run_expert(ours)
    assert seeds_in(record) == [0, 1]
    ours.reset(seed=2)
    with disk_limit(8), pytest.raises(ToolgymError):
        ours.step(FINISH)
    assert ours.curriculum.state()["episodes"] == 3
    theirs.reset(seed=0)
    run_expert(theirs)
    assert (ours.curriculum.state()["episodes"], theirs.curriculum.state()["episodes"]) == (4, 1)
    ours.close()
    assert theirs.curriculum.state() == ours.curriculum.state()
    assert (theirs.curriculum.state()["episodes"], seeds_in(record)) == (4, [0, 1, 2])


@pytest.mark.slow
@pytest.mark.parametrize("recovers", [True, False])
def test_an_evaluation_keeps_paid_episodes_and_stops_paying(tmp_path, recovers):
    file, asked = tmp_path / "episodes.jsonl", []

    def agent(observation):
        asked.append(observation["task"])
        if len(asked) == 1:
            file.mkdir()
        elif len(asked) == 2 and recovers:
            file.rmdir()
        return FINISH

    arguments = {"tools": ["calculator"], "sandbox": "local", "episodes": 6, "out": tmp_path}
    if recovers:
        assert run_eval(agent, **arguments)["episodes"] == len(asked) == 6
        assert seeds_in(file) == list(range(6))
    else:
        with pytest.raises(ToolgymError, match="2 episodes are only in memory"):
            run_eval(agent, **arguments)
        assert len(asked) == 2


def test_a_rater_can_make_room_and_go_on(write, monkeypatch, capsys):
    cases, ratings = write("cases.jsonl", '{"task": "Hi", "reply": "Ho"}'), write("ratings", "")

    def typing():
        with unwritable(ratings):
            yield "1 first"
        yield "q"

    typed = typing()
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    monkeypatch.setattr("sys.stdin", io.StringIO())
    flags = ["--rubric", "rental-replies", "--rater", "me", "--ratings", ratings]
    assert command("judge", "label", cases, *flags) == 0
    assert "1 score is only in memory" in capsys.readouterr().err
    assert json.loads(ratings.read_text())["note"] == "first"


@pytest.mark.slow
def test_held_calls_outlive_a_close_that_cannot_write(make, tmp_path):
    env = make(LIBRARY, safety="strict", reviews=(path := tmp_path / "reviews.db"))
    env.reset(seed=0)
    with disk_limit(0):
        call(env, "createBook", title="Emma", author="Jane Austen")
        with pytest.raises(ToolgymError, match="only in memory: 1"):
            env.close()
    env.close()
    with closing(ReviewQueue(path)) as queue:
        assert [(review.tool.name, review.count) for review in queue.pending()] == [
            ("createBook", 1)
        ]


@pytest.mark.slow
def test_a_check_of_demonstrations_that_cannot_be_made_does_not_pass(write, capsys):
    said = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Ho"}]
    demos = write("demos.jsonl", json.dumps({"messages": said}))
    assert command("demos", "--check", demos, "--tools", "missing.yaml") == 2
    assert "missing.yaml" in capsys.readouterr().err
