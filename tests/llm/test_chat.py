import json
import math
import os
import pickle
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing

import pytest

from tests.support.servers import KEY, chat_response
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.llm.clients.client import Chat
from toolgym.llm.settings import ModelSettings, Sampling

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PRICES = {"input": 1e4, "output": 1e4}  # A cent for each token.
RETRY_NOW = ("Retry-After", "0")


@pytest.fixture
def chat(tmp_path):
    with ExitStack() as stack:

        def make(url=None, name="small", **settings):
            defaults = {"name": name, "cache": str(tmp_path / "cache.db")}
            defaults |= {"url": url} if url else {}
            return stack.enter_context(closing(Chat(ModelSettings(**defaults | settings))))

        yield make


def ask(chat, *texts, **sampling):
    sampling = Sampling(**{"max_tokens": 4} | sampling)
    return chat.ask([([{"role": "user", "content": text}], sampling) for text in texts])


def echo(body):
    return chat_response(body["messages"][0]["content"], (3, 2))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_each_request_is_paid_for_once_across_runs(chat, server):
    server.answer = echo
    first = ask(chat(server.url, prices=PRICES), "a", "b", "a")
    later = pickle.loads(pickle.dumps(chat(server.url, prices=PRICES)))
    assert [reply.text for reply in first] == ["a", "b", "a"] and ask(later, "a", "b", "a") == first
    assert len(server.requests) == 2 and later.spending.spent == pytest.approx(0.1)
    ask(later, "a", draw=1), ask(later, "a", temperature=1), ask(chat(server.url, "other"), "a")
    assert len(server.requests) == 5
    later.close()


def test_requests_run_side_by_side_and_no_more_than_allowed(chat, server):
    barrier, in_flight, concurrency_seen = threading.Barrier(4, timeout=20), [], []

    def answer(body):
        in_flight.append(1)
        barrier.wait()
        concurrency_seen.append(len(in_flight))
        barrier.wait()
        in_flight.pop()
        return echo(body)

    server.answer = answer
    texts = [str(n) for n in range(12)]
    assert [reply.text for reply in ask(chat(server.url, concurrency=4), *texts)] == texts
    assert set(concurrency_seen) == {4}


@pytest.mark.parametrize(
    "fault",
    [
        (429, {}, RETRY_NOW),
        (503, {}, RETRY_NOW),
        (200, b"<html>"),
        (200, {"choices": []}),
        chat_response(["a"]),
        chat_response(None, finish_reason="error"),
    ],
)
def test_a_transient_fault_is_retried(chat, server, fault, monkeypatch):
    monkeypatch.setattr("toolgym.llm.clients.sending._INITIAL_BACKOFF", 0)
    server.replies = [fault, fault, "fine"]
    assert ask(chat(server.url), "a")[0].text == "fine"
    server.replies = [fault, fault, "late"]
    assert ask(chat(server.url, retries=1), "b")[0].kind == "failed"
    assert ask(chat(server.url), "b")[0].text == "late"


def test_a_refused_request_is_missing_and_spares_the_others(chat, server):
    server.answer = lambda body: (400, {"error": "too long"}) if "long" in str(body) else "fine"
    refused, other = ask(chat(server.url, prices=PRICES), "long", "short")
    assert "too long" in refused.reason and other.text == "fine" and len(server.requests) == 2


def test_a_refused_key_stops_the_run_and_is_kept_nowhere(chat, server, tmp_path):
    server.answer = lambda _: (401, {"error": {"message": f"Incorrect key {KEY}"}})
    with pytest.raises(ToolgymError, match=r"Incorrect key \*\*\*.*OPENAI_API_KEY") as raised:
        ask(chat(server.url, concurrency=2), *map(str, range(50)))
    assert len(server.requests) <= 2 and server.requests[0][1] == f"Bearer {KEY}"
    assert raised.value.__cause__ is None
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.iterdir())


def test_a_key_is_trimmed_and_never_echoed(chat, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    server.replies = [f"Error: bad key {KEY}"]
    assert ask(chat(server.url), "a")[0].text == "Error: bad key ***"


def test_a_reply_that_another_run_got_meanwhile_is_not_asked_for(chat, server):
    one, other = chat(server.url, concurrency=1), chat(server.url)
    server.answer = lambda body: (len(server.requests) == 1 and ask(other, "b"), echo(body))[1]
    assert [reply.text for reply in ask(one, "a", "b")] == ["a", "b"] and len(server.requests) == 2


def test_a_server_that_is_down_costs_nothing_and_is_given_up_on(chat, server):
    down = chat(f"http://127.0.0.1:{free_port()}/v1", retries=0, prices=PRICES)
    assert {reply.kind for reply in ask(down, "a", "b")} == {
        "failed"
    } and down.spending.spent < 1e-9
    server.answer = lambda _: (500, {}, RETRY_NOW)
    replies = ask(chat(server.url, retries=1, concurrency=1), *map(str, range(500)))
    assert all("500" in reply.reason for reply in replies) and len(server.requests) == 16


def test_the_cap_is_never_passed_and_outlives_the_run(chat, server):
    server.answer, texts = echo, [str(n) for n in range(100, 200)]
    replies = ask(capped := chat(server.url, prices=PRICES, max_spend=2), *texts)
    # Each costs 0.05, but could cost 0.71.
    assert len(server.requests) == 26 and capped.spending.spent == pytest.approx(1.3)
    assert sum(getattr(reply, "kind", "") == "capped" for reply in replies) == 74
    assert ask(chat(server.url, prices=PRICES, max_spend=2), *texts) == replies
    assert [
        reply.text for reply in ask(chat(server.url, prices=PRICES, max_spend=6), *texts)
    ] == texts
    assert len(server.requests) == 100


def test_what_may_have_been_billed_counts_in_full(chat, server):
    release = threading.Event()
    server.replies, server.answer = ["no usage"], lambda _: release.wait(20) and "too late"
    client = chat(server.url, prices=PRICES, timeout=0.5, retries=0)
    ask(client, "a")
    assert "Timeout" in ask(client, "b")[0].reason and client.spending.spent == pytest.approx(
        2 * 0.69
    )
    release.set()


def test_the_limit_goes_by_the_name_that_the_server_knows(chat, server):
    server.answer = lambda b: (
        (400, {"error": "use max_completion_tokens"}) if "max_tokens" in b else "ok"
    )
    assert ask(chat(server.url, extra={"seed": 7}), "a")[0].text == "ok"
    assert {"max_completion_tokens": 4, "seed": 7}.items() <= server.requests[-1][2].items()


def test_odds_come_from_log_probabilities(chat, server):
    top = [{"token": t, "logprob": math.log(p)} for t, p in (("1", 0.5), (" 1", 0.1), ("The", 0.2))]
    server.replies = [chat_response("1", logprobs={"content": [{"top_logprobs": top}]}), "1"]
    assert ask(chat(server.url), "a", choices=("0", "1"))[0].odds == {"1": pytest.approx(0.6)}
    with pytest.raises(ToolgymError, match="no log-probabilities"):
        ask(paid := chat(server.url, prices=PRICES), "b", choices=("0", "1"))
    assert paid.spending.spent == pytest.approx(0.69)


@pytest.mark.slow
def test_a_local_model_answers_alike_in_a_batch_and_alone(chat):
    local, short = chat(name=SMALL), "What is 1 + 1? Answer with one digit."
    long = "Here is a longer question, so that the other is padded. What is the capital of France?"
    both = ask(local, short, long, "word " * 9000, max_tokens=2, choices=("2", "7"))
    (alone,) = ask(local, short, max_tokens=2, choices=("2", "7"), draw=1)
    assert both[0].text == alone.text and both[0].odds == pytest.approx(alone.odds, abs=1e-3)
    assert alone.odds["2"] > alone.odds["7"] and both[1].text == "The capital" and both[1].is_cut
    assert "context length" in both[2].reason


@pytest.mark.slow
def test_a_real_server_judges(write, tmp_path, monkeypatch):
    port = free_port()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    quiet = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    command = [os.path.join(os.path.dirname(sys.executable), "transformers"), "serve", SMALL]
    command += ["--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"]
    dimensions = {"sum": {"question": "Is it right?", "scores": {0: "No", 1: "Yes"}}}
    write("r.yaml", json.dumps({"version": 1, "about": "Sums.", "dimensions": dimensions}))
    model = {"name": SMALL, "url": f"http://127.0.0.1:{port}/v1", "prices": PRICES}
    judge = write("j.yaml", json.dumps({"rubric": "r.yaml", "model": model}))
    cases = write("c.jsonl", "".join(f'{{"task": "2 + 2", "reply": "{n}"}}\n' for n in (4, 5)))
    with (tmp_path / "log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | quiet)
    try:
        deadline = time.monotonic() + 240
        while "Uvicorn running" not in (text := (tmp_path / "log").read_text()):
            assert process.poll() is None and time.monotonic() < deadline, text
            time.sleep(0.2)
        out = tmp_path / "scores.jsonl"
        assert main(["judge", "run", str(cases), "--judge", str(judge), "--out", str(out)]) == 0
    finally:
        process.kill()
        process.wait()
    rows = list(map(json.loads, out.read_text().splitlines()))
    assert len(rows) == 2
    assert all(row["score"] in (0, 1) or row["note"].startswith("the judge said") for row in rows)
    with closing(Chat(ModelSettings(**model, cache=str(tmp_path / "replies.db")))) as again:
        assert 1 < again.spending.spent < 4  # By the server's own count of about 100 tokens each.
