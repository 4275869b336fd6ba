import json
import pickle
from contextlib import closing

import pytest

from tests.support.helpers import next_call
from toolgym import ChatView, CustomerError, ToolgymError
from toolgym.adapters.chat import Chats
from toolgym.env.vector import ToolUseVectorEnv


def tagged(name, **arguments):
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


def test_several_calls_are_one_step_and_plain_text_is_the_answer(make):
    view = ChatView(make("calculator", families=["two_steps"]))
    first, _ = view.reset(seed=0)
    assert [message["role"] for message in first["messages"]] == ["system", "user"]
    assert first["tools"][0]["function"]["parameters"]["required"] == ["a", "b"]
    name, arguments = next_call(view.unwrapped)
    observation, reward, *_, info = view.step(
        f"Let me see. {tagged('add', a=1)}{tagged(name, **arguments)}"
    )
    reply, *results = observation["messages"][2:]
    assert reply["content"] == "Let me see." and len(first["messages"]) == 2
    assert [message["tool_call_id"] for message in results] == [
        call["id"] for call in reply["tool_calls"]
    ]
    assert "Invalid arguments" in results[0]["content"] and "value" in results[1]["content"]
    assert (info["status"], info["steps"]) == ("invalid", 2)
    assert reward == pytest.approx(0.2) == sum(info["reward_parts"].values())
    name, arguments = next_call(view.unwrapped)
    value = json.loads(view.step(tagged(name, **arguments))[0]["messages"][-1]["content"])["value"]
    _, _, terminated, _, info = view.step(f"<think>1 or 2?</think>It is {value}.")
    assert terminated and info["success"]
    with pytest.raises(ToolgymError, match="over"):
        view.step("again")


def test_a_malformed_or_cut_reply_costs_a_step_and_gets_advice(make):
    view = ChatView(make("calculator", max_steps=3))
    view.reset(seed=0)
    observation, reward, terminated, _, info = view.step('<tool_call>{"name": "add", </tool_call>')
    assert (info["status"], terminated, reward) == ("invalid", False, -0.05)
    assert (
        observation["messages"][-1]["role"] == "user"
        and "not valid JSON" in observation["messages"][-1]["content"]
    )
    assert "length limit" in view.step("The answer is 1", is_cut=True)[0]["messages"][-1]["content"]
    observation, *_, truncated, info = view.step(tagged("add", a=1, b=2) * 2)
    assert truncated and info["steps"] == 1 and "not run" in observation["messages"][-1]["content"]


def test_a_faulty_call_leaves_a_history_that_servers_take(make):
    view = ChatView(make("calculator"))
    view.reset(seed=0)
    calls = [{"id": "x", "function": {"name": name, "arguments": "{"}} for name in ("a.b c", "add")]
    reply, unknown, broken = view.step({"tool_calls": calls})[0]["messages"][2:]
    assert reply["tool_calls"][0]["function"] == {"name": "a_b_c", "arguments": "{}"}
    assert "no tool 'a.b c'" in unknown["content"] and "not valid JSON" in broken["content"]


def test_plain_text_goes_to_a_customer_and_can_be_sent_again(make):
    replies = iter(["", "Sure."])
    view = ChatView(make("rental", families=["talk_days_left"], customer=lambda _: next(replies)))
    assert "customer" in view.reset(seed=0)[0]["messages"][0]["content"]
    with pytest.raises(CustomerError):
        view.step("What is your order number?")
    observation, _, terminated, *_ = view.step("What is your order number?")
    assert [message["role"] for message in observation["messages"]] == [
        "system",
        "user",
        "assistant",
        "user",
    ]
    assert not terminated and observation["messages"][-1]["content"].startswith("Sure.")


def test_a_search_offers_more_tools_with_their_schemas(make):
    view = ChatView(make("rental", max_tools=2))
    before = view.reset(seed=0)[0]["tools"]
    observation = view.step(tagged("search_tools", query="refund an order"))[0]
    new, listed = (
        observation["tools"][len(before) :],
        json.loads(observation["messages"][-1]["content"])["tools"],
    )
    assert new and all(tool["function"] in listed for tool in new)


def test_tools_in_the_prompt_and_snapshots(make):
    view = ChatView(make("calculator"), system="Be brief.", tools_in_prompt=True)
    first, _ = view.reset(seed=0)
    assert "tools" not in first and first["messages"][0]["content"].startswith(
        "Be brief.\n\nTools:"
    )
    snapshot = pickle.loads(pickle.dumps(view.snapshot()))
    after = view.step(tagged("add", a=1, b=2))[0]
    assert after["messages"][-1] == {"role": "user", "content": 'Result: {"value": 3}'}
    assert view.restore(snapshot) == first and view.step(tagged("add", a=1, b=2))[0] == after


def test_many_chats_are_the_same_as_one_and_equal_seeds_share_a_task(make):
    replies = [tagged("add", a=1, b=2) * 2, "7", "<tool_call>"]
    kinds = iter(range(1000))

    def sampler(task_kinds, _):
        return task_kinds[next(kinds) % len(task_kinds)]

    with closing(ToolUseVectorEnv(4, tools=["calculator"], sandbox="local")) as envs:
        chats = Chats(envs, [5, 6, 7])
        for dialogue, reply in zip(chats.dialogues, replies, strict=True):
            dialogue.take(reply)
        assert [len(episode.steps) for episode in chats.run()] == [2, 1, 1]
    view = ChatView(make("calculator"))
    for seed, dialogue, reply in zip(chats.seeds, chats.dialogues, replies, strict=True):
        view.reset(seed=seed)
        assert view.step(reply)[0]["messages"] == dialogue.messages
    with closing(
        ToolUseVectorEnv(4, tools=["calculator"], sampler=sampler, sandbox="local")
    ) as envs:
        assert len(set(envs.reset(seed=[1] * 4)[0]["task"])) == 1


@pytest.mark.parametrize(
    "functions",
    [
        [{"name": None, "arguments": "{}"}],
        [{"name": "add", "arguments": {"a": 10**5000}}],
        [{"name": "add", "arguments": '{"a": "\ud83d", "b": 1}'}],
        [{"name": "add", "arguments": '{"a": 1, "b": 2}'}] * 201,
    ],
    ids=["no name", "huge number", "half a character", "too many"],
)
def test_a_native_call_past_a_limit_costs_one_step(make, functions):
    view = ChatView(make("calculator", safety=None))
    view.reset(seed=0)
    observation, *_, info = view.step({"tool_calls": [{"function": each} for each in functions]})
    assert (info["status"], info["steps"]) == ("invalid", 1)
    assert json.dumps(observation, ensure_ascii=False).encode()


@pytest.mark.parametrize("in_prompt", [False, True])
def test_a_step_copies_only_what_is_new_and_an_edit_does_not_last(make, in_prompt):
    view = ChatView(make("calculator", safety=None), tools_in_prompt=in_prompt)
    view.reset(seed=0)
    first, second = (view.step("[add(a=1, b=2), add(a=2, b=2)]")[0]["messages"] for _ in "12")
    assert all(a is b for a, b in zip(first, second, strict=False)) and len(second) > len(first)
    snapshot, second[1]["content"] = view.snapshot(), "Edited."
    stepped = view.step("[add(a=1, b=2)]")[0]
    view.restore(snapshot)
    assert stepped == view.step("[add(a=1, b=2)]")[0] and "Edited." not in str(stepped)
