import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat import ChatCompletionMessage

from toolgym import Tool, ToolgymError
from toolgym.llm.formats import messages, prompted
from toolgym.llm.formats.replies import MAX_REPLY_CHARS, parse

PROPERTIES = {"a": {"type": "integer"}, "b": {"type": "string"}}
ADD = Tool("add", "Adds.", {"type": "object", "properties": PROPERTIES, "required": ["a"]})
TOOLS = {"add": ADD}
CALL = '{"name": "add", "arguments": {"a": 1, "b": "2"}}'
NATIVE = {
    "id": "x",
    "type": "function",
    "function": {"name": "add", "arguments": '{"a": 1, "b": "2"}'},
}


def calls(reply):
    return [(call.name, json.loads(call.arguments)) for call in parse(reply, TOOLS).calls]


@pytest.mark.parametrize(
    "written",
    [
        f"<tool_call>\n{CALL}\n</tool_call>",
        f"<tool_call>```json\n{CALL}\n```</tool_call>",
        f"<tool_call>{CALL}",
        f"```json\n{CALL}\n```",
        f"```\n[{CALL}]\n```",
        CALL,
        json.dumps(json.loads(CALL), indent=2),
        json.dumps(NATIVE),
        f"```json\n{json.dumps({'tool_calls': [NATIVE]})}\n```",
        '{"thought": "So.", "tool_name": "add", "arguments": {"a": 1, "b": "2"}}',
        f"[TOOL_CALLS] [{CALL}]",
        '[TOOL_CALLS]add[ARGS]{"a": 1, "b": "2"}',
        '<|python_tag|>{"name": "add", "parameters": {"a": 1, "b": "2"}}',
        '{"tool": "add", "a": 1, "b": "2"}',
        '{"action": "add", "action_input": {"a": 1, "b": "2"}}',
        '{"function_name": "add", "params": {"a": 1, "b": "2"}}',
        '{"recipient_name": "functions.add", "parameters": {"a": 1, "b": "2"}}',
        '<function=add>{"a": 1, "b": "2"}</function>',
        "<tool_call>\n<function=add>\n<parameter=a>\n1\n</parameter>\n<parameter=b>\n2\n"
        "</parameter>\n</function>\n</tool_call>",
    ],
)
def test_each_way_to_write_a_call_is_read(written):
    text = f"<think>Not {CALL}.</think>First. {written} Then. {written}"
    assert calls(text) == [("add", {"a": 1, "b": "2"})] * 2
    reply = parse(text, TOOLS)
    assert parse(f"{written}\n{written}", TOOLS).text == ""
    assert reply.text == "First.  Then." and [text[a:b] for a, b in reply.spans] == [written] * 2


def test_native_calls_keep_their_ids():
    message = {"role": "assistant", "content": None, "tool_calls": [NATIVE]}
    for reply in (message, ChatCompletionMessage(**message)):
        assert (
            calls(reply) == [("add", {"a": 1, "b": "2"})] and parse(reply, TOOLS).calls[0].id == "x"
        )
    assert calls({"content": [{"type": "text", "text": CALL}]})
    assert parse({"content": [{"type": "text", "text": None}]}, TOOLS).text == ""
    block = {"type": "tool_use", "name": "add", "input": {"a": 1, "b": "2"}}
    for reply in ({"content": [block]}, {"content": None, "function_call": NATIVE["function"]}):
        assert calls(reply) == [("add", {"a": 1, "b": "2"})]
    assert "only reasoning" in parse({"content": [{"type": "thinking"}]}, TOOLS).problem
    for wrong in (7, {"tool": "add"}, {"tool_calls": [3]}):
        with pytest.raises(ToolgymError):
            parse(wrong, TOOLS)


@pytest.mark.parametrize(
    "text",
    [
        "42",
        '{"name": "add", "price": 3}',
        "sum(a=1)",
        "\n".join(['{"id": 1}'] * 300),
        '{"name": "Dune", "pages": 412}',
        '```json\n{"id": 1, "name": "add", "x": 2\n```',
        "```\n[1]\n```",
        "```python\n[Row(id=1), Row(id=2)]\n```",
        "[Function-calling](guide.md) is on.\n[setup()](setup.md) explains it.",
        '{"name": "resnet", "parameters": 25000000}',
    ],
)
def test_data_is_no_call(text):
    reply = parse(text, TOOLS)
    assert (reply.text, reply.calls, reply.problem) == (text, (), None)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"{CALL} <tool_call>{{'name': 'add'}}</tool_call>", "double quotes"),
        ('```json\n{"name": "add", "arguments": {"a": 1,}\n```', "not valid JSON"),
        ('<tool_call>{"arguments": {}}</tool_call>', 'no "name"'),
        ("<tool_call>add(1, 2)</tool_call>", 'Write each as <tool_call>{"name"'),
        ("<function=add><parameter=a>1", "has no end"),
        ("<think>Hmm", "Close it with </think>"),
        ("<tool_call>" + "[" * 100_000, "nested too deeply"),
        (f"[{', '.join([CALL] * 201)}]", "over 200"),
        ("{'name': 'add', 'arguments': {'a': 1}}", "double quotes"),
        ('Action: add("one")', "part of a text"),
        ("```tool_code\nx = add(1)\n```", "no form that is known"),
        ("[add(a=one)]", "a string in quotes"),
        ("x" * (MAX_REPLY_CHARS + 1), "characters long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_call_says_what_to_mend_and_runs_nothing(text, problem):
    reply = parse(text, TOOLS)
    assert problem in reply.problem and not reply.calls


def test_reasoning_that_the_template_opened_is_left_out():
    assert parse(f"Maybe {CALL} would do. No.</think>3", TOOLS) == parse("3", TOOLS)


@pytest.mark.parametrize("tag", ["<thought>", "<reasoning>", "<Think>", "\u25c1think\u25b7"])
@pytest.mark.parametrize("end", ["<|im_end|>", "<|eot_id|>", "</s>", "<end_of_turn>\n"])
def test_reasoning_and_the_end_token_are_no_part_of_an_answer(tag, end):
    assert parse(f"{tag}{CALL}{tag[0]}/{tag[1:]}3{end}", TOOLS) == parse("3", TOOLS)


def test_an_answer_may_recount_only_the_calls_that_were_made():
    history = [messages.assistant("", [NATIVE])]
    for text in ('I used `add(a=1, b="2")`, so it is 3.', "- add(1, 2) = 3"):
        assert parse(text, TOOLS).problem and parse(text, TOOLS, history).problem is None
        assert parse(text.replace("1", "5"), TOOLS, history).problem
    assert parse('add(a=1, b="2")', TOOLS, history).calls


MARKS = ["<tool_call>", "</tool_call>", "```", "</think>", "<function=add>", CALL, "{", '"', "\n"]
TEXTS = st.lists(st.sampled_from(MARKS) | st.text(max_size=5)).map("".join)


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_any_text_can_be_an_argument_and_none_raises(text):
    parse(text, TOOLS)
    reply = messages.assistant("", [messages.tool_call("x", "add", {"b": text})])
    assert calls(prompted.in_prompt([reply], [])[0]["content"]) == [("add", {"b": text})]


def test_tools_move_into_the_prompt():
    one, other = (messages.tool_call(str(n), "add", json.dumps({"a": n})) for n in (1, 2))
    conversation = [
        {"role": "system", "content": "Work."},
        {"role": "user", "content": "{{ 7 }} <b>"},
    ]
    conversation += [
        messages.assistant("So:", [one, other]),
        *(messages.result(c, "é") for c in (one, other)),
    ]
    system, user, reply, results = prompted.in_prompt(
        conversation, [messages.schema_of(ADD)], "signatures"
    )
    assert (
        system["content"].startswith("Work.\n\nTools:\nadd(a, b?): Adds.\n")
        and user == conversation[1]
    )
    assert calls(reply) == [("add", {"a": 1}), ("add", {"a": 2})]
    assert results == {"role": "user", "content": "Result: é\n\nResult: é"}


def test_an_outline_gives_each_arguments_type_default_and_description():
    size = {"properties": {"width": {"type": ["number", "null"]}}, "required": ["width"]}
    properties = {
        "items": {"type": "array", "items": {"type": "string"}, "description": "What to pack."},
        "unit": {"type": "string", "enum": ["cm", "é"], "default": "cm"},
        "boxes": {"type": "array", "items": {"type": "object", **size}},
        "either": {"anyOf": [{"type": "string"}]},
    }
    parameters = {"properties": properties, "required": ["items"]}
    tools = [{"name": "pack", "description": "Packs.", "parameters": parameters}]
    system, _ = prompted.in_prompt([{"role": "user", "content": "Go."}], tools, "outlines")
    assert system["content"].splitlines()[1:7] == [
        "pack: Packs.",
        "- items: string list. What to pack.",
        '- unit?: "cm"|"é" = "cm"',
        "- boxes?: object list",
        "  - width: number|null",
        '- either?: {"anyOf": [{"type": "string"}]}',
    ]
