"""One conversation in each form. LangChain and Pydantic AI wrote the fixtures themselves."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.datasets.test_logs import conversation, imported, jsonl
from tests.support.helpers import LIBRARY, ROOT, call
from toolgym import ToolgymError
from toolgym.datasets.logs.reading import read_logs

REQUEST, ANSWER = "What are books 7 and 8 called?", "They are Emma and Dune."
BOOKS = {7: {"id": 7, "title": "Emma"}, 8: {"id": 8, "title": "Dune"}}
SCHEMA = {"type": "object", "properties": {"bookId": {"type": "integer"}}}
USER = {"role": "user", "content": REQUEST}


def anthropic():
    uses = [
        {"type": "tool_use", "id": f"t{n}", "name": "getBook", "input": {"bookId": n}}
        for n in (7, 8, 9)
    ]
    results = [
        {
            "type": "tool_result",
            "tool_use_id": f"t{n}",
            "content": [{"type": "text", "text": json.dumps(book)}],
        }
        for n, book in reversed(BOOKS.items())
    ]
    results.append({"type": "tool_result", "tool_use_id": "t9", "content": "No.", "is_error": True})
    reply = {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, *uses]}
    noted = {"role": "user", "content": [*results, {"type": "text", "text": "Be brief."}]}
    request = {"messages": [USER], "tools": [{"name": "getBook", "input_schema": SCHEMA}]}
    last = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": ANSWER}]}
    return [
        {"request": request, "response": reply},
        {"request": request | {"messages": [USER, reply, noted]}, "response": last},
    ]


def responses():
    calls = [
        {
            "type": "function_call",
            "call_id": f"c{n}",
            "name": "getBook",
            "arguments": f'{{"bookId":{n}}}',
        }
        for n in BOOKS
    ]
    outputs = [
        {"type": "function_call_output", "call_id": f"c{n}", "output": json.dumps(book)}
        for n, book in BOOKS.items()
    ]
    tools = [{"type": "function", "name": "getBook", "parameters": SCHEMA}, {"type": "web_search"}]
    last = {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": ANSWER}],
    }
    return [
        {
            "request": {"input": REQUEST, "tools": tools},
            "response": {"id": "r1", "output": [{"type": "reasoning", "summary": []}, *calls]},
        },
        {
            "request": {"input": outputs, "previous_response_id": "r1", "tools": tools},
            "response": {"id": "r2", "output": [last]},
        },
    ]


def numbered_span():
    attributes = {
        "prompt.0.role": "user",
        "prompt.0.content": REQUEST,
        "prompt.1.role": "assistant",
    }
    for index, (n, book) in enumerate(BOOKS.items()):
        fields = {"id": f"c{n}", "name": "getBook", "arguments": f'{{"bookId": {n}}}'}
        attributes |= {f"prompt.1.tool_calls.{index}.{name}": v for name, v in fields.items()}
        fields = {"role": "tool", "tool_call_id": f"c{n}", "content": json.dumps(book)}
        attributes |= {f"prompt.{index + 2}.{name}": v for name, v in fields.items()}
    attributes["completion.0.content"] = ANSWER
    return [{"name": "chat", "attributes": {f"gen_ai.{k}": v for k, v in attributes.items()}}]


def langsmith():
    *sent, last = json.loads((ROOT / "tests/fixtures/logs/langchain-serialised.jsonl").read_text())
    return [{"inputs": {"messages": [sent]}, "outputs": {"generations": [[{"message": last}]]}}]


def by_conversation():
    rows = responses()
    del rows[1]["request"]["previous_response_id"]
    return [row | {"request": row["request"] | {"conversation": "conv_1"}} for row in rows]


def graph_node():
    *sent, last = json.loads((ROOT / "tests/fixtures/logs/langchain-serialised.jsonl").read_text())
    return [{"inputs": {"messages": sent}, "outputs": {"messages": [last]}}]


FILES = sorted((ROOT / "tests/fixtures/logs").iterdir())
WRITERS = [anthropic, responses, numbered_span, langsmith, by_conversation, graph_node]


@pytest.mark.parametrize("source", FILES + WRITERS, ids=lambda s: getattr(s, "name", None))
def test_each_form_gives_the_same_turn(write, source):
    (read,), faults = read_logs(
        [write("log.jsonl", jsonl(source())) if callable(source) else source]
    )
    (turn,) = read.turns
    made = [(c.tool, c.arguments, c.reply) for c in turn.calls if not c.failed]
    assert made == [("getBook", {"bookId": n}, book) for n, book in BOOKS.items()]
    assert (turn.request, turn.answer, faults) == (REQUEST, ANSWER, [])
    assert source not in (anthropic, responses) or read.tools["getBook"]["parameters"] == SCHEMA


def test_a_request_beside_results_starts_a_turn(write):
    row = anthropic()[1]
    _, reply, results = sent = row["request"]["messages"]
    sent += [reply, results | {"content": results["content"][:-1]}]
    (read,), _ = read_logs([write("log.jsonl", jsonl([row]))])
    assert [(t.request, len(t.calls)) for t in read.turns] == [(REQUEST, 3), ("Be brief.", 3)]


def test_a_span_that_is_cut_loses_no_other(write):
    cut = {"attributes": {"gen_ai.input.messages": '[{"role": "us'}}
    batch = {"resourceSpans": [{"scopeSpans": [{"spans": [cut, *numbered_span()]}]}]}
    (read,), (fault,) = read_logs([write("log.jsonl", jsonl([batch]))])
    assert read.turns[0].answer == ANSWER and "cut short" in fault


def test_a_fact_must_stand_whole_in_the_answer(make, write, tmp_path):
    book = {"id": 7, "title": "Emma"}
    row = conversation("What is book 7 called?", ("getBook", {"bookId": 7}, book), answer="Emma.")
    imported(write("log.jsonl", jsonl([row])), out := tmp_path / "t.yaml", "--tools", LIBRARY)
    env = make(LIBRARY, tasks=out, split="test")
    for answer, wins in (("It is 'EMMA'.", True), ("Gemma", False), ("Emmaus", False)):
        env.reset(seed=0)
        call(env, "getBook", bookId=7)
        assert call(env, "finish", answer=answer)[1]["success"] == wins


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (
            [{"name": "chat", "attributes": {"gen_ai.request.model": "m"}}],
            "CAPTURE_MESSAGE_CONTENT",
        ),
        ([{"attributes": {"gen_ai.input.messages": '[{"role": "us'}}], "may be cut short"),
        (responses()[1:], "which no earlier row holds"),
    ],
)
def test_what_a_log_lacks_is_named(write, rows, fault):
    assert fault in read_logs([write("log.jsonl", jsonl(rows))])[1][0]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(WRITERS), st.data())
def test_a_damaged_row_is_a_fault_and_never_a_crash(tmp_path_factory, writer, data):
    node = rows = json.loads(json.dumps(writer()))
    while True:
        key = data.draw(st.sampled_from([*node] if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 5))):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([None, 7, "x", [], [3], {}, {"type": []}]))
    (path := tmp_path_factory.getbasetemp() / "damaged.jsonl").write_text(jsonl(rows))
    try:
        conversations, faults = read_logs([path])
    except ToolgymError:
        return
    assert conversations or faults or rows == [[]]
