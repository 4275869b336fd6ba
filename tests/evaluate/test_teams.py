import json

import pytest

from tests.support.players import SUMS, evaluate, lines, model, solutions
from tests.support.servers import chat_response
from toolgym.cli import main


def calling(name, **arguments):
    text = json.dumps({"name": name, "arguments": arguments})
    return chat_response(f"<tool_call>{text}</tool_call>", (1000, 10))


def names(body):
    return [tool["function"]["name"] for tool in body["tools"]]


def team(body):
    """The planner hands over each of the expert's calls, and a worker makes it and reports."""
    task, last = body["messages"][1]["content"], body["messages"][-1]
    if "delegate" not in names(body):
        is_done = last["role"] == "tool"
        return (
            chat_response(last["content"], (500, 5))
            if is_done
            else calling(*names(body), **json.loads(task))
        )
    step = solutions()[task][1][sum(message["role"] == "tool" for message in body["messages"])]
    if step.tool == "finish":
        return calling("finish", **json.loads(step.arguments))
    return calling("delegate", step=step.arguments, tools=[step.tool])


@pytest.fixture
def flags(server):
    return ["--agent", "m", "--url", server.url, "--concurrency", 1, *SUMS]


def test_one_model_and_a_team_are_compared_on_success_and_tokens(server, tmp_path, write, capsys):
    server.answer = lambda body: (model() if body["model"] == "solo" else team)(body)
    worker = {"name": "small", "url": server.url}
    agents = {
        "alone": {"name": "solo", "url": server.url},
        "team": {"name": "planner", "url": server.url, "team": {"worker": worker}},
    }
    config = write("models.yaml", json.dumps({"models": agents}))
    summary = evaluate(tmp_path / "runs", "--config", config, "--episodes", 10, *SUMS)
    alone, together = summary["runs"].values()
    assert alone["success"] == together["success"] == 1 and alone["steps"] == together["steps"]
    extra = (together["steps"] - 1) * (1010 + 505)
    (comparison,) = summary["comparisons"]
    assert comparison["other_tokens"] == pytest.approx(comparison["base_tokens"] + extra)
    by_model = {body["model"]: body for *_, body in server.requests}
    assert len(names(by_model["small"])) == 1 and "add" not in names(by_model["planner"])
    assert "- add: Add two numbers." in by_model["planner"]["messages"][0]["content"]
    assert '{"report": "{\\"value\\"' in by_model["planner"]["messages"][-1]["content"]
    capsys.readouterr()
    assert main(["compare", *(str(tmp_path / "runs" / name) for name in agents)]) == 0
    assert " times" in capsys.readouterr().out


def test_nobody_steps_outside_their_role(server, flags, tmp_path):
    server.replies = [
        calling("add", a=1, b=2),
        calling("delegate", step="Add.", tools=["finish"]),
        calling("delegate", step="Add.", tools=["add"]),
        calling("multiply", a=1, b=2),
        calling("finish", answer="I could not."),
        "-1",
    ]
    evaluate(tmp_path, *flags, "--team", "--episodes", 1)
    (episode,) = lines(tmp_path)
    assert [step["status"] for step in episode["steps"]] == ["invalid"] * 3 + ["ok"]
    results = [m["content"] for m in server.requests[-1][2]["messages"] if m["role"] == "tool"]
    assert "cannot call 'add'" in results[0] and "no tool 'finish'" in results[1]
    assert results[2] == '{"report": "I could not."}'


def test_a_team_that_only_talks_runs_out_of_steps(server, flags, tmp_path):
    server.answer = lambda body: (
        calling("delegate", step=f"Go {len(body['messages'])}.", tools=["add"])
        if "delegate" in names(body)
        else chat_response("No.")
    )
    summary = evaluate(tmp_path, *flags, "--team", "--episodes", 1, "--max-steps", 4)
    assert summary["steps"] == 4 and len(server.requests) == 4 * 3


def test_a_worker_whose_first_prompt_is_too_long_leaves_the_episode_unscored(
    server, flags, tmp_path
):
    too_long = 400, {"error": {"message": "input length and `max_tokens` exceed context limit"}}
    server.replies = [calling("delegate", step="Add.", tools=["add"]), too_long]
    assert evaluate(tmp_path, *flags, "--team", "--episodes", 1, status=1)["unscored"] == 1


def test_only_models_make_a_team(tmp_path, capsys):
    evaluate(tmp_path, "--agent", "expert", "--team", *SUMS, status=2)
    assert "a team is made of language models" in capsys.readouterr().err
