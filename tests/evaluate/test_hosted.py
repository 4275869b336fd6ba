"""Hosted APIs' own ways, on a loopback server that copies their replies and errors."""

import json

import pytest
from openai.types.responses import Response

from tests.support.players import SUMS, evaluate, lines, model, solving
from tests.support.servers import chat_response


def refusal(message, status=400, **more):
    return status, {"error": {"message": message, **more}}


@pytest.fixture
def flags(server):
    server.answer = model()
    return ["--agent", "m", "--url", server.url, "--concurrency", 1, "--episodes", 3, *SUMS]


def test_a_refused_temperature_is_dropped_once(server, flags, tmp_path):
    refused = refusal("`temperature` is deprecated for this model.")
    server.answer = lambda body: refused if "temperature" in body else model()(body)
    assert evaluate(tmp_path, *flags)["success"] == 1
    assert [body.get("temperature") for *_, body in server.requests[:4]] == [0, None, None, None]


def test_an_error_that_only_mentions_a_temperature_drops_none(server, flags, tmp_path):
    server.replies = [refusal("Invalid schema: 'temperature' is not valid.")] * 2
    assert evaluate(tmp_path, *flags, status=1)["unscored"] == 1
    assert server.requests[-1][2]["temperature"] == 0


def test_reasoning_goes_back_to_the_server(server, flags, tmp_path):
    signature = {"google": {"thought_signature": "c2ln"}}

    def answer(body):
        status, reply = model()(body)
        reply["choices"][0]["message"]["reasoning_content"] = "So."
        reply["choices"][0]["message"]["tool_calls"][0]["extra_content"] = signature
        return status, reply

    server.answer = answer
    assert evaluate(tmp_path, *flags)["success"] == 1
    earlier = server.requests[-1][2]["messages"][2]
    assert earlier["reasoning_content"] == "So."
    assert earlier["tool_calls"][0]["extra_content"] == signature


def test_the_responses_api_is_taken_when_the_server_asks_for_it(server, flags, tmp_path):
    thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2Vj"}

    def answer(body):
        if "messages" in body:
            return refusal("Function tools are not supported here. Use /v1/responses instead.")
        made = [{"role": "assistant"} for item in body["input"] if item["type"] == "function_call"]
        (call,) = solving([body["input"][1], *made])["tool_calls"]
        item = {"type": "function_call", "call_id": call["id"], **call["function"]}
        reply = {"id": "r", "object": "response", "created_at": 0, "model": "m", "tools": []}
        reply |= {"output": [thought, item], "parallel_tool_calls": True, "tool_choice": "auto"}
        Response.model_validate(reply)
        return 200, reply | {"usage": {"input_tokens": 900, "output_tokens": 7}}

    server.answer = answer
    summary = evaluate(tmp_path, *flags)
    path, _, body = server.requests[-1]
    assert summary["success"] == 1 and summary["tokens_out"] == pytest.approx(7 * summary["steps"])
    assert path == "/v1/responses" and body["store"] is False and body["tools"][0]["name"]
    assert (
        body["input"][2] == thought and body["input"][3]["call_id"] == body["input"][4]["call_id"]
    )
    assert sum("messages" in body for *_, body in server.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [chat_response(None, finish_reason="content_filter"), refusal("No.", code="content_filter")],
)
def test_a_withheld_reply_is_unscored_and_asked_for_again(server, flags, tmp_path, reply):
    server.replies = [reply]
    assert evaluate(tmp_path, *flags, status=1)["success"] == 1
    assert "withheld" in lines(tmp_path)[0]["eval"]["unscored"]
    assert evaluate(tmp_path, *flags, "--resume")["episodes"] == 3


def test_a_call_that_the_server_could_not_parse_is_an_invalid_step(server, flags, tmp_path):
    server.replies = [chat_response(None, finish_reason="MALFORMED_FUNCTION_CALL"), "-1"]
    assert evaluate(tmp_path, *flags)["invalid"] == pytest.approx(1 / 3)


def test_an_exhausted_quota_stops_the_run_at_once(server, flags, tmp_path, capsys):
    server.replies = [refusal("You exceeded your current quota.", 429, code="insufficient_quota")]
    summary = evaluate(tmp_path, *flags, status=1)
    assert (len(server.requests), summary["missing"], summary["unscored"]) == (1, 3, 0)
    assert "quota is used up" in capsys.readouterr().out


def test_an_overflow_is_a_loss_with_its_own_cause(server, flags, tmp_path):
    full = refusal("The input token count exceeds the maximum number of tokens allowed.")
    server.answer = lambda body: full if body["messages"][2:] else model()(body)
    summary = evaluate(tmp_path, *flags)
    assert (summary["success"], summary["overflowed"], summary["causes"]["out_of_steps"]) == (
        0,
        3,
        3,
    )


@pytest.mark.parametrize("context", [700, 100_000])
def test_a_server_that_drops_old_messages_is_noticed(server, flags, tmp_path, context):
    def answer(body):
        tokens = min(len(json.dumps(body)) // 4, context)
        return chat_response("<tool_call>" + "word " * 300, (tokens, 300))

    server.answer = answer
    assert evaluate(tmp_path, *flags, "--max-steps", 6)["overflowed"] == 3 * (context == 700)


def test_the_cap_counts_thinking_that_only_the_total_shows(server, flags, tmp_path):
    usage = {"prompt_tokens": 900, "completion_tokens": 20, "total_tokens": 5900}
    server.answer = lambda _: (200, chat_response("1")[1] | {"usage": usage})
    capped = ["--prices", 0, 10, "--max-spend", 0.28, "--episodes", 50]
    summary = evaluate(tmp_path, *flags, *capped, status=1)
    assert summary["charged"] == pytest.approx(0.05 * len(server.requests))
    assert 0.1 < summary["charged"] <= 0.28


def test_the_cap_counts_the_customer(server, tmp_path, capsys):
    def answer(body):
        return chat_response(f"More? {len(server.requests)}", (900, 100))

    server.answer = answer
    flags = ["--agent", "m", "--url", server.url, "--prices", 0, 0, "--max-spend", 0.03]
    flags += ["--customer-model", "c", "--customer-url", server.url, "--tools", "rental"]
    flags += ["--families", "talk_*", "--episodes", 5, "--sandbox", "local", "--tools-in-prompt"]
    evaluate(tmp_path / "unpriced", *flags, status=2)
    assert "needs its prices" in capsys.readouterr().err and not server.requests
    summary = evaluate(tmp_path / "run", *flags, "--customer-prices", 1, 1, status=1)
    asked = sum(body["model"] == "c" for *_, body in server.requests)
    assert summary["charged"] == pytest.approx(asked / 1000) and 20 < asked <= 30
    assert summary["missing"] and not summary["unscored"]


def test_the_cap_counts_a_judge_among_the_rewards(server, flags, tmp_path, write):
    server.answer = lambda body: (
        chat_response("3", (500, 1)) if body["model"] == "judge" else model()(body)
    )
    judge = {"name": "judge", "url": server.url, "prices": {"input": 2, "output": 0}}
    tone = {"question": "Is it polite?", "scores": {1: "Rude.", 2: "Curt.", 3: "Polite."}}
    write("rubric.yaml", json.dumps({"version": 1, "about": "Sums.", "dimensions": {"tone": tone}}))
    write("judge.yaml", json.dumps({"rubric": "rubric.yaml", "model": judge}))
    rewards = write("rewards.yaml", "version: 1\nterms: {style: {judge: judge.yaml}}")
    summary = evaluate(tmp_path / "run", *flags, "--rewards", rewards, "--prices", 0, 0)
    asked = sum(body["model"] == "judge" for *_, body in server.requests)
    assert asked and summary["charged"] == pytest.approx(asked / 1000)
