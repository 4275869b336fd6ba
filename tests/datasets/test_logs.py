import json

import pytest

import toolgym
from tests.support.helpers import LIBRARY, ROOT, RULES_ONLY, run_expert
from tests.support.players import evaluate, lines
from toolgym._io import documents
from toolgym.cli import main

LOGS = ROOT / "examples" / "logs" / "library.jsonl"
ROWS = [json.loads(line) for line in LOGS.read_text().splitlines()]


def imported(logs, out, *flags, status=0):
    assert main(["logs", str(logs), "--out", str(out), "--sandbox", "local", *flags]) == status
    files = out, out.with_stem(f"{out.stem}-drafts")
    return [documents.read(file)["tasks"] if file.exists() else [] for file in files]


def conversation(request, *calls, answer="Done.", **more):
    messages = [{"role": "user", "content": request}]
    for number, (name, arguments, reply) in enumerate(calls):
        call = {"id": str(number), "function": {"name": name, "arguments": json.dumps(arguments)}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": str(number), "content": json.dumps(reply)})
    return {"messages": [*messages, {"role": "assistant", "content": answer}], **more}


def jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.mark.parametrize("has_spec", [True, False])
def test_the_agent_that_erred_fails_its_regression_task(tmp_path, has_spec):
    out = tmp_path / "cases.yaml"
    tasks, drafts = imported(LOGS, out, *["--tools", LIBRARY] * has_spec)
    assert [task["id"] for task in tasks] == ["pages-1", "pages-2", "new-book", "wrong-book"]
    assert [(task["id"], task["expect"]) for task in drafts] == [("complaint", {})]
    tools = LIBRARY if has_spec else tmp_path / "cases-tools"
    flags = ["--tools", tools, "--tasks", out, "--sandbox", "local"]
    assert evaluate(tmp_path / "expert", *flags)["success"] == 1

    def deletes_the_first(observation):
        calls = [("listBooks", {}), ("deleteBook", {"bookId": 17}), ("finish", {"answer": "412"})]
        tool, arguments = calls[20 - observation["steps_left"]]
        return {"tool": tool, "arguments": arguments}

    env = {"tools": [tools], "tasks": out, "sandbox": "local", "safety": RULES_ONLY}
    summary = toolgym.run_eval(deletes_the_first, out=tmp_path / "old", **env)
    last = lines(tmp_path / "old")[-1]
    assert summary["success"] == 0 and last["spec"]["task"] == "wrong-book"
    assert last["steps"][1]["harm"] == 1 and last["eval"]["diagnosis"]["step"] == 2


def test_any_route_and_wording_wins_but_not_another_fact(tmp_path, make):
    imported(LOGS, out := tmp_path / "cases.yaml", "--tools", LIBRARY)
    env = make(LIBRARY, tasks=out, split="test", in_order=True)
    for answer, wins in (("It is 412 pages long.", True), ("Dune has 256 pages.", False)):
        env.reset(seed=0)
        env.step({"tool": "getBook", "arguments": {"bookId": 17}})
        assert env.step({"tool": "finish", "arguments": {"answer": answer}})[4]["success"] == wins


@pytest.mark.slow
def test_an_apis_own_episodes_come_back_as_tasks(tmp_path, make, write):
    env, rows = make(LIBRARY), []
    for seed in range(60):
        env.reset(seed=seed)
        *steps, last = (episode := run_expert(env)).steps
        calls = [(s.tool, json.loads(s.arguments), json.loads(s.result).get("body")) for s in steps]
        answer = str(json.loads(last.arguments)["answer"]) or "Done."
        rows.append(conversation(episode.task, *calls, answer=answer))
    tasks, drafts = imported(
        write("logs.jsonl", jsonl(rows)), tmp_path / "t.json", "--tools", LIBRARY
    )
    assert (len(tasks), drafts) == (60, [])
    flags = ["--tools", LIBRARY, "--tasks", tmp_path / "t.json", "--sandbox", "local"]
    assert evaluate(tmp_path / "a", *flags)["success"] == 1
    assert evaluate(tmp_path / "b", *flags, "--agent", "random")["success"] < 0.05


def by_request(row):
    history = row["messages"]
    replies = [index for index, message in enumerate(history) if message["role"] == "assistant"]
    return [
        {
            "id": row["id"],
            "request": {"messages": history[:n]},
            "response": {"choices": [{"message": history[n]}]},
        }
        for n in replies
    ]


def as_functions(message):
    if calls := message.get("tool_calls"):
        return {"role": "assistant", "function_call": calls[0]["function"]}
    role = message["role"].replace("tool", "function").upper()
    return {"role": role, "content": [{"type": "text", "text": message["content"]}]}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS[:2], indent=2),
        ("\n" + jsonl(ROWS[:2] * 2)).replace("\n", "\r\n").encode("utf-16"),
        jsonl(request for row in ROWS[:2] for request in by_request(row)),
        jsonl(row | {"messages": list(map(as_functions, row["messages"]))} for row in ROWS[:2]),
    ],
    ids=["a list", "repeats in UTF-16", "each request", "functions and parts"],
)
def test_logs_as_people_keep_them(tmp_path, write, text):
    def essence(name, content):
        tasks_and_drafts = imported(
            write(name, content), tmp_path / f"{name}.yaml", "--tools", LIBRARY
        )
        return [task | {"metadata": None} for task in tasks_and_drafts[0]], tasks_and_drafts[1]

    assert essence("other", text) == essence("plain", jsonl(ROWS[:2]))


def test_what_cannot_be_a_task_is_accounted_for(tmp_path, write, capsys):
    rows = [
        conversation("Hello."),
        conversation("Wipe them.", ("deleteAllLoans", {}, {})),
        conversation("Mail it.", ("sendMail", {}, {})),
        conversation("Get it.", ("getBook", {"bookId": "x"}, {"id": 1})),
        conversation("Who?", ("getBook", {"bookId": 5}, {"error": "Not found"}), answer="None."),
        conversation("Drop 7.", ("deleteBook", {"bookId": 7}, None)),
        {"messages": [{"role": "robot"}]},
    ]
    logs = write("logs.jsonl", jsonl(rows) + '{"messages": [')
    tasks, drafts = imported(logs, tmp_path / "t.yaml", "--tools", LIBRARY)
    assert [task["instruction"] for task in tasks] == ["Who?", "Drop 7."]
    reasons = " ".join(task["metadata"]["why"] for task in drafts)
    assert all(text in reasons for text in ("gate blocks", "no tool 'sendMail'", "its schema"))
    output = capsys.readouterr().out
    assert all(text in output for text in ("2 rows cannot be", "logs.jsonl:8", "called no tool"))


def test_a_pack_from_logs_keeps_their_schemas_and_their_text_as_text(tmp_path, write, make):
    city = {"$defs": {"City": {"type": "string"}}, "properties": {"city": {"$ref": "#/$defs/City"}}}
    tools = [{"name": "get-weather", "description": '"""\nraise SystemExit', "parameters": city}]
    tools += [{"name": "x = 1; import os"}, {"name": "list"}]
    call = "get-weather", {"city": "Oslo"}, {"sky": "sleet"}
    row = conversation("Weather?", call, answer="Sleet.", tools=[{"function": t} for t in tools])
    imported(write("logs.jsonl", jsonl([row])), out := tmp_path / "t.yaml")
    env = make(tmp_path / "t-tools", tasks=out, split="test")
    env.reset(seed=0)
    assert [tool.name for tool in env.tools[:-4]] == ["get-weather"]
    for city_name, status in ((3, "invalid"), ("Rome", "error"), (" oslo", "ok")):
        assert env.step({"tool": 0, "arguments": {"city": city_name}})[4]["status"] == status
    assert env.step({"tool": "finish", "arguments": {"answer": "It is sleet."}})[4]["success"]


def test_messy_logs_ask_for_what_was_right(tmp_path, write):
    refund, weather = "refund_order", ("get_weather", {}, "It is 18 degrees and sunny")
    orders = "list_orders", {}, [{"id": "A-77", "qty": 1}, {"id": "B-88", "qty": 2}]
    rows = [
        conversation("Refund.", (refund, {"id": 21}, {"success": False}), (refund, {"id": 12}, {})),
        conversation("Open?", orders, answer="1. A-77\n2. B-88", state="closed", difficulty="hard"),
        conversation(
            "Warm?", weather, ("finish", {"text": "18 degrees."}, None), answer="Yes, 18."
        ),
    ]
    tasks, drafts = imported(write("logs.jsonl", jsonl(rows)), tmp_path / "t.yaml")
    first, second, third = (task["expect"] for task in tasks)
    assert not drafts and first == {"calls": [{"tool": refund, "arguments": {"id": 12}}]}
    assert second["answer"].keys() == {"words", "example"}
    assert third["answer"]["numbers"] == [18] and len(third["calls"]) == 1
    assert '_tool("refund_order", writes=True)' in (tmp_path / "t-tools/handlers.py").read_text()


def test_nothing_is_written_over(tmp_path, write, capsys):
    write("t-drafts.yaml", "tasks: [mine]")
    assert imported(LOGS, tmp_path / "t.yaml", status=2) == [[], ["mine"]]
    assert "--force" in capsys.readouterr().err
