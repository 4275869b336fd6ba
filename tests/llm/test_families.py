"""Each family's calls, as its own chat template writes them, are read back."""

import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers.utils.chat_template_utils import render_jinja_template

from tests.support import models
from toolgym import Tool
from toolgym.llm.formats import messages
from toolgym.llm.formats.replies import MAX_REPLY_CHARS, parse

KINDS = {"text": "string", "count": "integer", "flag": "boolean", "items": "array"}
PROPERTIES = {name: {"type": kind, "description": "Any."} for name, kind in KINDS.items()}
PROPERTIES["memo"] = {"anyOf": [{"type": "string"}, {"type": "null"}], "description": "Any."}
TOOL = Tool("add_item", "Adds.", {"type": "object", "properties": PROPERTIES})
TOOLS = {TOOL.name: TOOL}
ENDS = {
    **dict.fromkeys(("qwen3", "qwen3_6", "qwen3_coder_v2", "lfm2_v2"), "<|im_end|>"),
    **dict.fromkeys(("mistral_large_4", "olmo3_instruct"), "</s>"),
    **dict.fromkeys(("deepseekv4_1_flash", "deepseekv3_v4", "deepseekv3_v6"), "<\uff5cend\u2581of"),
    **dict.fromkeys(("gemma4", "gemma4_v5", "glm4moe", "glm5", "gptoss", "muse_spark"), "\0"),
    "llama3_1": "<|eot_id|>",
    "inkling": "<|content_model_end",
}
PIECES = ["0071", "12", "true", '"', "'", "\\", "\\n", "\n", " ", "é😀", "{", "]", ",", "a=1)", ":"]
PIECES += ["</think>", "<think>", "[TOOL_CALLS]", "```"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([1.5, "", "a b", "7", "é"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a-b"), inner),
    max_leaves=4,
)
ARGUMENTS = st.fixed_dictionaries(
    {"text": TEXTS},
    optional={
        "count": st.integers(),
        "flag": st.booleans(),
        "items": st.lists(VALUES, max_size=2),
        "memo": st.sampled_from([None, "40213"]),
    },
)


def written(family, arguments):
    """What the model writes after its prompt, less its stop token."""

    def render(*chat, **options):
        options |= {"chat_template": models.published(family), "eos_token": "</s>"}
        chats = [[{"role": "user", "content": "Go."}, *chat]]
        return render_jinja_template(chats, [messages.schema_of(TOOL)], **options)[0][0]

    as_sent = json.dumps(arguments) if "deepseekv3" in family else arguments
    prompt = render(add_generation_prompt=True, enable_thinking=False)
    whole = render(
        messages.assistant("", [messages.tool_call("call00001", TOOL.name, as_sent)]),
        enable_thinking=False,
    )
    start = len(prompt if whole.startswith(prompt) else prompt.partition("<think>")[0])
    return whole[start:].partition(ENDS[family])[0]


def calls(text):
    reply = parse(text, TOOLS)
    assert reply.problem is None, reply.problem
    return [(call.name, json.loads(call.arguments)) for call in reply.calls]


@pytest.mark.parametrize("family", ENDS)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(ARGUMENTS)
def test_a_call_comes_back_through_its_template(family, arguments):
    text = written(family, arguments)
    assert calls(text) == [(TOOL.name, arguments)] and not parse(text, TOOLS).text


@pytest.mark.parametrize("family", ENDS)
def test_a_call_that_is_cut_is_never_an_answer_nor_run_in_part(family):
    arguments = {"text": "Green tea", "count": 12}
    text = written(family, arguments)
    for end in range(text.index(TOOL.name) + len(TOOL.name) + 12, len(text)):
        reply = parse(text[:end], TOOLS)
        assert reply.problem or calls(text[:end]) == [(TOOL.name, arguments)], text[:end]


DRAFT, CALL = (
    f'<tool_call>{{"name": "add_item", "arguments": {{"count": {n}}}}}</tool_call>' for n in (1, 2)
)


@pytest.mark.parametrize(
    "reasoning",
    [
        f"<think>{DRAFT}</think>",
        f"{DRAFT} or <tool_call>{{broken</think>",
        f"First. <think>{DRAFT}</think> Again. <think>{DRAFT}</think>",
        f"[THINK]{DRAFT}[/THINK]",
        f"<|channel>thought\n{DRAFT}<channel|>",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>",
        f" to=self<|message|>{DRAFT}<|eom|>",
    ],
)
def test_reasoning_is_never_run(reasoning):
    assert calls(reasoning + CALL) == [(TOOL.name, {"count": 2})]
    assert parse(f"{reasoning}12", TOOLS).text.endswith("12") and not calls(f"{reasoning}12")
    assert reasoning.startswith("First") or "only reasoning" in parse(reasoning, TOOLS).problem


@pytest.mark.parametrize(
    "text",
    [
        "add_item(count=2)",
        "Sure.\n[add_item(count=2)]",
        "```tool_code\nprint(default_api.add_item(count=2))\n```",
        "<start_function_call>call:add_item{count:2}<end_function_call>",
        '<|channel|>commentary to=functions.add_item <|constrain|>json<|message|>{"count": 2}',
        "<|tool_calls_section_begin|><|tool_call_begin|>functions.add_item:0"
        '<|tool_call_argument_begin|>{"count": 2}<|tool_call_end|><|tool_calls_section_end|>',
        '<function_calls><invoke name="add_item"><parameter name="count">2</parameter></invoke>'
        "</function_calls>",
    ],
)
def test_forms_that_no_template_here_writes_are_read(text):
    assert calls(text) == [(TOOL.name, {"count": 2})]


@pytest.mark.parametrize(
    "text",
    [
        "I will run add_item(count=2) now.",
        "add_item(2)",
        'add_item {"count": 2}',
        'Action: add_item\nAction Input: {"count": 2}',
        "<add_item><count>2</count></add_item>",
        '{"add_item": {"count": 2}}',
        '{"step": {"name": "add_item", "arguments": {}}}',
        '{"name": "add_item", "count": ',
        'assistantcommentary to=functions.add_item json{"count": 2}',
        "<vendor:tool_use>add_item</vendor:tool_use>",
        f"So. <think>{DRAFT}",
        "<function=add_item><parameter=text>Tea\n<parameter=count>3</parameter></function>",
    ],
)
def test_what_only_looks_like_a_call_is_refused(text):
    assert (reply := parse(text, TOOLS)).problem and not reply.calls


@pytest.mark.parametrize(
    "text", ["I used add_item to do it.", "Use a <think> tag.", "[1, 2]", "[See](a=1)", "f(x) = 2"]
)
def test_prose_stays_an_answer(text):
    assert (reply := parse(text, TOOLS)).text == text and not (reply.problem or reply.calls)


@pytest.mark.parametrize(
    "unit",
    ["{'", " ", "\n", "a", "[a(b=", "<", "</think>", "<think></think>", "<tool_call> ", "'", "a("],
)
def test_no_reply_takes_quadratic_time(unit):
    def seconds(length):
        start = time.process_time()
        parse((unit * length)[:length], TOOLS)
        return time.process_time() - start

    assert seconds(MAX_REPLY_CHARS) < 40 * seconds(MAX_REPLY_CHARS // 10) + 0.5
