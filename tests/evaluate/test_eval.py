import json
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from itertools import pairwise

import pytest

import toolgym
from tests.support import models, servers
from tests.support.helpers import LIBRARY
from tests.support.players import SUMS, evaluate, lines, model, seed_of, solutions, solving
from toolgym import ToolgymError
from toolgym._io.filesystem import claimed_inside
from toolgym.cli import main
from toolgym.llm.clients.rate_limit import RateLimiter

DOWN = 503, {"error": {"message": "overloaded"}}


@pytest.fixture
def served(server):
    """The flags for a model that wins every task."""
    solutions()
    server.answer = model()
    return ["--agent", "scripted", "--url", server.url, "--retries", 0, *SUMS]


def replies_for(count):
    return sum(len(steps) for seed, steps in solutions().values() if seed < count)


@pytest.mark.slow
def test_a_server_is_scored_with_its_tokens_and_spend(server, served, tmp_path, capsys):
    server.answer = model(lambda body: seed_of(body["messages"]) % 4)
    summary = evaluate(tmp_path, *served, "--episodes", 40, "--prices", 2, 100)
    sent = len(server.requests)
    assert (summary["success"], summary["episodes"], summary["unscored"]) == (0.75, 40, 0)
    assert summary["interval"] == pytest.approx([0.598, 0.858], abs=1e-3)
    assert summary["tokens_in"] * 40 == pytest.approx(1000 * sent)
    assert summary["total_spend"] == pytest.approx(0.003 * sent)
    assert summary["causes"]["wrong_tool"] == 10
    for by in ("pack", "family", "difficulty"):
        assert sum(group["episodes"] for group in summary["groups"][by].values()) == 40
    assert "75.0% (59.8 to 85.8)" in capsys.readouterr().out
    body = server.requests[-1][2]
    assert {"add", "finish"} <= {tool["function"]["name"] for tool in body["tools"]}
    assert main(["replay", str(tmp_path / "episodes.jsonl"), "--sandbox", "local"]) == 0


def test_a_slow_reply_holds_up_no_other_episode(server, served, tmp_path):
    last_is_asked = threading.Event()

    def wins(body):
        if (seed := seed_of(body["messages"])) == 11:
            last_is_asked.set()
        return seed or last_is_asked.wait(60)

    server.answer = model(wins)
    assert evaluate(tmp_path, *served, "--episodes", 12, "--concurrency", 2)["success"] == 1


def test_trials_give_pass_k(server, served, tmp_path):
    begun = Counter()

    def wins(body):
        seed, is_first = seed_of(body["messages"]), len(body["messages"]) == 2
        begun[seed] += is_first
        return seed % 2 or begun[seed] != 2

    server.answer = model(wins)
    flags = ["--episodes", 4, "--trials", 3, "--temperature", 1, "--concurrency", 1]
    summary = evaluate(tmp_path, *served, *flags)
    assert (summary["episodes"], summary["tasks"]) == (12, 4)
    assert summary["pass_k"] == pytest.approx({"1": 5 / 6, "2": 2 / 3, "3": 1 / 2})


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_killed_run_loses_nothing_and_pays_for_nothing_twice(server, served, tmp_path, how):
    answer, reached, killed = model(), threading.Event(), threading.Event()

    def stalling(body):
        if len(server.requests) > 30:
            reached.set()
            killed.wait(60)
        return answer(body)

    server.answer, flags = stalling, [*served, "--episodes", 30, "--concurrency", 4]
    command = [sys.executable, "-m", "toolgym", "eval", "--out", tmp_path, *flags]
    heed = (
        "import os, signal as s, sys; s.signal(2, s.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])"
    )
    with subprocess.Popen([sys.executable, "-c", heed, *map(str, command)]) as process:
        assert reached.wait(120)
        time.sleep(1)
        process.send_signal(how)
        time.sleep(0.5)
        killed.set()
    before = lines(tmp_path)
    assert 0 < len(before) < 30
    assert evaluate(tmp_path, *flags, "--resume")["success"] == 1
    assert lines(tmp_path)[: len(before)] == before
    assert sorted(line["spec"]["seed"] for line in lines(tmp_path)) == list(range(30))
    # Only a reply that was still on its way at a SIGKILL is asked for again.
    assert 0 <= len(server.requests) - replies_for(30) <= (4 if how == signal.SIGKILL else 0)
    assert sum(line["eval"]["usage"]["replies"] for line in lines(tmp_path)) == replies_for(30)


def test_a_servers_failure_is_not_the_agents(server, served, tmp_path, capsys):
    answer = model()
    server.answer = lambda body: DOWN if seed_of(body["messages"]) < 3 else answer(body)
    summary = evaluate(tmp_path, *served, "--episodes", 10, status=1)
    assert (summary["success"], summary["episodes"], summary["unscored"]) == (1, 7, 3)
    assert "overloaded" in capsys.readouterr().out and not any(summary["causes"].values())
    server.answer = answer
    summary = evaluate(tmp_path, *served, "--episodes", 12, "--resume")
    assert (summary["success"], summary["episodes"], summary["unscored"]) == (1, 12, 0)
    assert len(server.requests) == replies_for(12) + 3


def test_a_server_that_is_down_ends_the_run(server, served, tmp_path, capsys):
    server.answer = lambda _: DOWN
    summary = evaluate(tmp_path, *served, "--episodes", 200, status=1)
    assert summary["success"] is None and summary["missing"] > 150 and len(server.requests) < 30
    assert "16 episodes in a row failed" in capsys.readouterr().out


def test_a_call_that_the_server_could_not_parse_is_the_agents_failure(server, served, tmp_path):
    server.answer = lambda _: (400, {"error": {"message": "Failed.", "code": "tool_use_failed"}})
    summary = evaluate(tmp_path, *served, "--episodes", 2, "--max-steps", 6)
    assert (summary["success"], summary["unscored"], summary["invalid"]) == (0, 0, 6)


def test_a_context_that_the_agent_filled_is_its_failure(server, served, tmp_path):
    full, answer = (400, {"error": {"message": "Exceeds the maximum context length."}}), model()
    server.answer = lambda b: (
        answer(b) if b["messages"][2:] == [] and seed_of(b["messages"]) else full
    )
    summary = evaluate(tmp_path, *served, "--episodes", 3, status=1)
    assert (summary["unscored"], summary["causes"]["out_of_steps"]) == (1, 2)


@pytest.mark.slow
def test_models_share_a_cap_and_keep_their_own_keys(server, served, write, tmp_path, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", other := "other-key-0b9a7c")
    shared = {"url": server.url, "prices": {"input": 1, "output": 0}, "retries": 0}
    listed = {"a": {"name": "a", **shared}, "expert": {"name": "expert"}}
    listed["b"] = {
        "name": "b",
        "key_variable": "OTHER_KEY",
        "extra": {"api_key": "sk-in-extra"},
        **shared,
    }
    needed = replies_for(10) / 1000
    config = write("models.yaml", json.dumps({"max_spend": needed * 1.5, "models": listed}))
    flags, out = ["--config", config, "--episodes", 10, *SUMS], tmp_path / "out"
    summary = evaluate(out, *flags, status=1)
    assert len(server.requests) / 1000 <= needed * 1.5
    assert summary["runs"]["a"]["episodes"] == 10 > summary["runs"]["b"]["episodes"]
    server.replies.append((500, {"error": {"message": f"No {other}, no sk-in-extra."}}))
    evaluate(out, *flags, "--resume", "--max-spend", 1, status=1)
    summary = evaluate(out, *flags, "--resume", "--max-spend", 1)
    assert len(server.requests) == 2 * replies_for(10) + 1
    assert [(comparison["other"], comparison["p"]) for comparison in summary["comparisons"]] == [
        ("expert", 1),
        ("b", 1),
    ]
    keys = {(body["model"], key) for _, key, body in server.requests}
    assert keys == {("a", f"Bearer {servers.KEY}"), ("b", f"Bearer {other}")}
    kept = b"".join(file.read_bytes() for file in out.rglob("*") if file.is_file())
    assert (
        b"No ***, no ***" in kept
        and other.encode() not in kept
        and servers.KEY.encode() not in kept
    )


def test_one_refused_model_leaves_the_others_their_turn(server, served, write, tmp_path, capsys):
    answer = model()
    server.answer = lambda body: (404, {}) if body["model"] == "a" else answer(body)
    listed = {name: {"name": name, "url": server.url} for name in "ab"}
    config = write("models.yaml", json.dumps({"models": listed}))
    summary = evaluate(tmp_path / "out", "--config", config, "--episodes", 3, *SUMS, status=1)
    assert [run["success"] for run in summary["runs"].values()] == [None, 1]
    assert "refused the model 'a'" in capsys.readouterr().out


def test_the_rate_limiter_books_the_tighter_limit(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    limiter = RateLimiter(requests_per_minute=30, tokens_per_minute=600)
    assert [limiter.book(tokens) for tokens in (1, 50, 1)] == [0, 2, 7]
    limiter.correct(booked=50, used=100)
    assert limiter.book(1) == 14


@pytest.mark.slow
def test_requests_keep_to_the_rate_limit(server, served, tmp_path):
    times = []
    server.answer = model(lambda _: times.append(time.monotonic()))
    began = time.monotonic()
    evaluate(tmp_path, *served, "--episodes", 6, "--requests-per-minute", 120)
    assert len(times) == 6 and all(at - began >= n / 2 for n, at in enumerate(sorted(times)))


def test_a_server_that_drops_the_tools_is_noticed(server, served, tmp_path):
    server.answer = lambda _: servers.chat_response("1", usage=(40, 1))
    summary = evaluate(tmp_path / "a", *served, "--episodes", 1, status=1)
    assert summary["unscored"] == 1
    assert "--tools-in-prompt" in lines(tmp_path / "a")[0]["eval"]["unscored"]
    evaluate(tmp_path / "b", *served, "--episodes", 1, "--tools-in-prompt")
    body = server.requests[-1][2]
    assert "tools" not in body and '"name": "add"' in body["messages"][0]["content"]


def test_a_model_that_calls_its_tools_is_scored_however_few_tokens_are_counted(
    server, served, tmp_path
):
    answer = model()

    def undercounted(body):
        status, reply, *rest = answer(body)
        return status, reply | {"usage": {"prompt_tokens": 1, "completion_tokens": 1}}, *rest

    server.answer = undercounted
    assert evaluate(tmp_path, *served, "--episodes", 2)["success"] == 1


@pytest.mark.slow
def test_the_ladder_adds_to_each_rung_and_shows_no_test_task(server, served, tmp_path, capsys):
    server.answer = model(lambda body: "examples" in body["messages"][0]["content"])
    summary = evaluate(tmp_path, *served, "--episodes", 40, "--ladder")
    rungs = ["bare", "system", "examples", "reasoning", "context"]
    assert [run["success"] for run in summary["runs"].values()] == [0, 0, 1, 1, 1]
    prompts = [{t["task"]: t["eval"]["system"] for t in lines(tmp_path / rung)} for rung in rungs]
    for task in prompts[0]:
        texts = [by_task[task] for by_task in prompts]
        assert texts[0] == "" and all(task not in text for text in texts)
        assert all(b.startswith(a) and b != a for a, b in pairwise(texts))
    assert len(set(prompts[3].values())) == 1 and len(set(prompts[4].values())) > 10
    (ladder,) = summary["ladders"]
    assert (ladder["best"], ladder["verdict"]) == ("examples", "suffices")
    assert [step["p"] < 0.001 for step in ladder["steps"]] == [False, True, False, False]
    assert "Prompting is enough" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "top", "top_wins_all", "verdict"),
    [
        (60, "context", False, "run_out"),
        (60, "context", True, "still_helps"),
        (6, "context", False, "unclear"),
        (60, "system", False, "unclear"),
    ],
)
def test_the_ladders_verdict(tmp_path, count, top, top_wins_all, verdict):
    def agent(messages, tools):
        seed, is_top = seed_of(messages), messages[0]["role"] == "system"
        return solving(messages) if seed % 2 or (top_wins_all and is_top and seed % 3) else "-1"

    env = {"tools": ["calculator"], "sandbox": "local"}
    summary = toolgym.run_eval(agent, out=tmp_path, episodes=count, ladder=["bare", top], **env)
    assert summary["ladders"][0]["verdict"] == verdict


AGENTS = """
import os
from tests.support.players import solutions, solving

def talks(messages, tools):
    return solving(messages)

async def awaits(messages, tools):
    return solving(messages)

class Remembers:
    taken = 0
    def __call__(self, observation):
        step = solutions()[observation["task"]][1][self.taken]
        self.taken += 1
        names = [tool.name for tool in observation["tools"]]
        return {"tool": names.index(step.tool), "arguments": step.arguments}

def crashes(observation):
    raise RuntimeError(os.environ["OPENAI_API_KEY"])

def takes_nothing():
    pass
"""


@pytest.mark.parametrize("name", ["talks", "awaits", "Remembers"])
def test_python_callables_play(served, write, tmp_path, name):
    agent = f"{write('mine.py', AGENTS)}:{name}"
    flags = ["--agent", agent, "--episodes", 12, "--concurrency", 3, *SUMS]
    assert evaluate(tmp_path / "out", *flags)["success"] == 1


def test_a_crash_is_counted_apart_with_its_line_and_no_key(served, write, tmp_path):
    agent = f"{write('mine.py', AGENTS)}:crashes"
    evaluate(tmp_path / "out", "--agent", agent, "--episodes", 1, *SUMS, status=1)
    assert lines(tmp_path / "out")[0]["eval"]["unscored"] == "mine.py:20: RuntimeError: ***"


@pytest.mark.slow
def test_a_hugging_face_model_plays_until_its_context_is_full(tmp_path):
    folder = models.tiny(tmp_path / "model", max_position_embeddings=2000)
    flags = ["--agent", folder, "--max-tokens", 16, "--max-steps", 60, "--device", "cpu", *SUMS]
    summary = evaluate(tmp_path / "out", *flags, "--episodes", 3)
    assert summary["causes"]["out_of_steps"] == 3 and summary["tokens_in"] > 1000
    assert all("context" in line["eval"]["diagnosis"]["detail"] for line in lines(tmp_path / "out"))


def test_a_customers_model_is_asked_once_and_its_failure_counted_apart(server, tmp_path):
    def asks(messages, tools):
        return "What do you need?"

    server.answer = lambda _: (400, {"error": {"message": "no"}})
    env = {"tools": ["rental"], "families": ["talk_*"], "sandbox": "local", "max_steps": 10}
    env |= {"customer": {"model": "c", "url": server.url}, "out": tmp_path, "episodes": 2}
    assert toolgym.run_eval(asks, concurrency=2, **env)["unscored"] == 2
    server.answer, before = lambda _: "Help.", len(server.requests)
    assert toolgym.run_eval(asks, trials=2, resume=True, **env)["episodes"] == 4
    assert 10 <= len(server.requests) - before <= 20
    assert {line["spec"]["customer"] for line in lines(tmp_path)} == {"c"}


def test_each_task_of_a_file_is_played_once(write, tmp_path):
    rows = [
        {"question": f"Say {n}.", "answer": n, "split": "test", "weight": n} for n in range(1, 31)
    ]
    flags = ["--tasks", write("mine.json", json.dumps(rows)), *SUMS]
    assert main(["eval", "--freeze", str(tmp_path / "mine-v1.yaml"), *map(str, flags)]) == 0
    evaluate(tmp_path / "a", *flags)
    evaluate(tmp_path / "b", "--suite", tmp_path / "mine-v1.yaml", "--sandbox", "local")
    for out in "ab":
        assert sorted(t["task"] for t in lines(tmp_path / out)) == sorted(
            r["question"] for r in rows
        )


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ([], "Add --resume"),
        (["--resume", "--temperature", 1], "temperature has changed"),
        (["--resume", "--max-steps", 9], "tasks, gate or steps have changed"),
        (["--resume", "--families", "cost"], "tasks, gate or steps have changed"),
        (["--resume", "--tools", LIBRARY], "tools has changed"),
        (["--resume", "--episodes", 2], "can only grow"),
        (["--resume", "--ladder"], "one agent under one prompt"),
    ],
)
def test_a_run_is_never_mixed_with_another(served, tmp_path, capsys, more, message):
    evaluate(tmp_path, *served, "--episodes", 6)
    kept = {file: file.read_bytes() for file in tmp_path.glob("*.json*")}
    evaluate(tmp_path, *served, "--episodes", 6, *more, status=2)
    assert message in capsys.readouterr().err
    assert kept == {file: file.read_bytes() for file in tmp_path.glob("*.json*")}


@pytest.mark.parametrize("name", ["mine.py:talks", "mine:talks"])
def test_an_edited_agent_is_not_resumed(served, write, tmp_path, capsys, monkeypatch, name):
    monkeypatch.chdir(write("mine.py", AGENTS).parent)
    monkeypatch.syspath_prepend(tmp_path)
    flags = ["--agent", name, "--episodes", 2, *SUMS]
    evaluate(tmp_path / "out", *flags)
    write("mine.py", AGENTS + "BETTER = True\n")
    evaluate(tmp_path / "out", *flags, "--resume", status=2)
    assert "code or weights has changed" in capsys.readouterr().err


def test_one_process_at_a_time(tmp_path):
    with claimed_inside(tmp_path), pytest.raises(ToolgymError, match="another process"):
        toolgym.run_eval("expert", out=tmp_path, tools=["calculator"], sandbox="local")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--agent exprt", "Did you mean 'expert'"),
        ("--agent gpt-4o", "give its URL"),
        ("--agent mine.py", "Name the function"),
        ("--agent mine.py:talk", "Did you mean 'talks'"),
        ("--agent mine.py:takes_nothing", "must take (messages, tools)"),
        ("--agent mine.py:Remembers --ladder", "The ladder needs a model"),
        ("--agent m --url http://127.0.0.1:1/v1 --max-spend 1", "needs its prices"),
        ("--agent m --url http://127.0.0.1:1/v1 --key-variable UNSET_KEY", "is not set"),
        (
            "--agent m --url http://127.0.0.1:1/v1 --key-variable sk-secret",
            "name of an environment",
        ),
        ("--agent m --url http://127.0.0.1:1/v1?key=secret", "a password or a query"),
        ("--config models.yaml --temperature 1", "Leave out --temperature"),
        ("--config models.yaml", "models.yaml:2: models.a.api_key: unknown key"),
        ("--trials 0", "--trials 1 to 1000"),
    ],
)
def test_mistakes_are_named_before_anything_is_written(
    write, tmp_path, monkeypatch, capsys, flags, message
):
    write("mine.py", AGENTS)
    write("models.yaml", "models:\n  a: {name: a, api_key: secret}\n")
    monkeypatch.chdir(tmp_path)
    evaluate(tmp_path / "out", *flags.split(), *SUMS, status=2)
    error = capsys.readouterr().err
    assert message in error and "secret" not in error and not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_hosted_model_and_its_report_need_no_torch(served, tmp_path):
    program = (
        "import sys; from toolgym.cli import main\n"
        "assert main(sys.argv[1:]) == main(['report', sys.argv[-1]]) == 0\n"
        "assert not sys.modules.keys() & {'torch', 'transformers', 'sklearn', 'scipy'}"
    )
    flags = ["eval", *served, "--episodes", 2, "--ladder", "--out", tmp_path]
    subprocess.run([sys.executable, "-c", program, *map(str, flags)], check=True)
    assert (tmp_path / "report.html").exists()
