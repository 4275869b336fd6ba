import io

import pytest

from tests.support.helpers import FIXTURES, LIBRARY, TWO_TURNS
from toolgym.cli import COMMANDS, main
from toolgym.cli.flags import system_prompt


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"toolgym {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["trian"], "Did you mean 'train'?"),
        (["play", "--tools", "missing.yaml"], "missing.yaml: no such file"),
        (["replay", "missing.jsonl"], "missing.jsonl: cannot be read"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(words, message, capsys):
    assert main(words) == 2
    assert message in capsys.readouterr().err


def test_play_with_the_expert(backend, capsys):
    assert main(["play", "--expert", "--tools", LIBRARY, "sql", "--sandbox", backend]) == 0
    assert "Success. Total reward +1.00." in capsys.readouterr().out


def test_play_by_hand(monkeypatch, capsys):
    lines = ['add{"a": 2, "b": 3}', "", "ad", "/undo", "/help divide", "/hint", *["/expert"] * 2]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    assert main(["play", "--families", "cost", "--sandbox", "local"]) == 0
    out = capsys.readouterr().out
    for text in ("add(a, b)", '{"value": 5}', "Did you mean 'add'", "Back at step 1", "divide by"):
        assert text in out
    assert " 2. multiply" in out and out.endswith("Success. Total reward +1.00.\n")


@pytest.mark.parametrize("flags", [["--expert"], []])
def test_play_goes_on_after_a_follow_up(flags, write, monkeypatch, capsys):
    lines = ["/expert", "/expert", "/undo", *["/expert"] * 3]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    tasks = str(write("tasks.yaml", TWO_TURNS))
    assert main(["play", "--tools", LIBRARY, "--tasks", tasks, "--sandbox", "local", *flags]) == 0
    out = capsys.readouterr().out
    assert "Open 2." in out and " 4. finish" in out and "Success." in out


def test_doctor_says_why_local_and_how_to_get_docker(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    monkeypatch.delenv("TOOLGYM_IMAGE", raising=False)
    assert main(["doctor"]) == 0
    out = capsys.readouterr().out
    assert "Sandbox: local. No Docker engine answers" in out and "unset DOCKER_HOST" in out
    assert main(["doctor", "--image", "mine:1"]) == 1
    assert "Sandbox: none, as the image mine:1 needs Docker" in capsys.readouterr().out


@pytest.mark.docker
def test_doctor_tries_docker(capsys):
    assert main(["doctor"]) == 0
    out = capsys.readouterr().out
    assert "Sandbox: docker" in out and '{"value": 5}' in out


def test_play_takes_a_test_task_where_a_file_has_no_other(tmp_path, capsys):
    file, env = str(tmp_path / "t.yaml"), ["--tools", "calculator", "--sandbox", "local"]
    assert main(["tasks", *env, "--out", file, "--count", "1", "--split", "test"]) == 0
    assert main(["play", "--expert", *env, "--tasks", file]) == 0
    assert "from the test split" in capsys.readouterr().out
    assert main(["play", "--expert", *env, "--tasks", file, "--split", "train"]) == 2


@pytest.mark.parametrize("word", ["none", "None"])
def test_replay_can_take_the_gate_away(word, capsys):
    record = str(FIXTURES / "episodes-v1.jsonl")
    main(["replay", record, "--safety", word, "--sandbox", "local"])
    assert "gate is not the one that was recorded" in capsys.readouterr().out


def test_a_system_prompt_is_text_or_a_file(write):
    file = write("prompt.TXT", "Sois bref, hé.\r\n".encode("utf-16"))
    assert system_prompt(str(file)) == system_prompt("Sois bref, hé.") == "Sois bref, hé."
    assert [system_prompt(text) for text in ("", None, "Go.")] == ["", None, "Go."]
