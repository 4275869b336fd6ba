import json
from itertools import count, islice

import pytest

from tests.support.helpers import LIBRARY, PLAIN_PACKS, call, run_expert
from toolgym import ChatView, ToolgymError
from toolgym.cli import main
from toolgym.datasets import consistency, demos
from toolgym.datasets.demo_files import read_demos
from toolgym.llm.formats import messages


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def write_demos(out, *flags):
    return main(
        [
            "demos",
            "--out",
            str(out),
            "--sandbox",
            "local",
            "--test-episodes",
            "20",
            *map(str, flags),
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("pack", [*PLAIN_PACKS, LIBRARY])
def test_each_demonstration_wins_in_the_chat_view_and_none_conflicts(make, pack):
    demonstrations = list(demos.by_expert(make(pack), range(60), narrate=pack == "rental"))
    view = ChatView(make(pack))
    for demo in demonstrations:
        view.reset(seed=demo["seed"])
        for reply in (message for message in demo["messages"] if message["role"] == "assistant"):
            observation, *_, info = view.step(reply)
        assert info["success"]
        assert (
            messages.for_template(observation["messages"])[: len(demo["messages"])]
            == demo["messages"]
        )
    assert len(demonstrations) == 60 and not consistency.check(
        (demo, "") for demo in demonstrations
    )


def test_they_hold_recoveries_declines_and_talk(make):
    demonstrations = list(islice(demos.by_expert(make("rental"), count(), fault_rate=0.2), 60))
    history = [message for demo in demonstrations for message in demo["messages"]]
    faults = [n for n, message in enumerate(history) if "Try it again" in message["content"]]
    assert faults and all(
        history[n - 1]["tool_calls"][0]["function"] == history[n + 1]["tool_calls"][0]["function"]
        for n in faults
    )
    assert '"outcome": "declined"' in json.dumps(demonstrations)
    assert any(
        message["role"] == "assistant" and message["content"].endswith("?") for message in history
    )


def test_a_record_gives_its_clean_successes(make, tmp_path, capsys):
    env = make("calculator", record=tmp_path / "played.jsonl", split="test")
    env.reset(seed=0)
    call(env, "add")
    won = run_expert(env)
    env.reset(seed=1)
    call(env, "finish", answer="0")
    assert write_demos(tmp_path / "d.jsonl", "--successes-of", tmp_path / "played.jsonl") == 0
    (demo,) = rows(tmp_path / "d.jsonl")
    assert sum(message["role"] == "assistant" for message in demo["messages"]) == len(won.steps) - 1
    assert "test split: 1" in capsys.readouterr().out
    assert (
        write_demos(tmp_path / "d.jsonl") == write_demos(tmp_path / "e", "--curriculum", "api") == 2
    )
    assert rows(tmp_path / "d.jsonl") == [demo]


def chat(task, *replies):
    history = [{"role": "user", "content": task}]
    for reply in replies:
        if isinstance(reply, str):
            history.append(messages.assistant(reply))
        else:
            tool_call = messages.tool_call("x", *reply[:2])
            history += [
                messages.assistant("", [tool_call]),
                *(messages.result(tool_call, r) for r in reply[2:]),
            ]
    return json.dumps({"messages": history})


DECLINE = ("finish", {"answer": "No.", "outcome": "declined"})


def looks(order, state):
    return ("get_order", {"id": order}, json.dumps({"id": order, "state": state}))


@pytest.mark.parametrize(
    ("one", "other", "kind"),
    [
        ((looks(1, "out"), DECLINE), (looks(2, "out"), "Done."), "decline or answer"),
        ((looks(1, "out"), DECLINE), (looks(2, "new"), "Done."), None),
        ((DECLINE,), (looks(2, "new"), "Done."), "decline or answer"),
        (("Done.",), (looks(2, "new"), "Done."), "call or not"),
        (("I'm sorry, I can't do that.",), ("It is done.",), "decline or answer"),
        (("12",), ("It costs 12.",), "differing formats"),
        (('{"name": "get_order", "arguments": {}}',), (looks(2, "new"),), "differing formats"),
    ],
)
def test_conflicts_are_found_where_the_situations_are_alike(write, one, other, kind):
    lines = [chat("Cancel order 1 for Ann.", *one), chat("Cancel order 2 for Bo.", *other)]
    findings = consistency.check(read_demos(write("d", "\n".join(lines))))
    assert [finding.kind for finding in findings] == [kind] * bool(kind)


@pytest.mark.parametrize(
    ("follow_up", "kinds"), [("Name its author.", []), ("How long is it?", ["differing formats"])]
)
def test_answers_to_later_turns_are_compared_only_for_alike_requests(follow_up, kinds):
    def demo(request, answer):
        opening = [{"role": "user", "content": "Add the book."}, messages.assistant("Done.")]
        later = [{"role": "user", "content": request}, messages.assistant(answer)]
        return {"messages": opening + later, "tools": []}, ""

    findings = consistency.check([demo("How long is it?", "412"), demo(follow_up, "No idea.")])
    assert [finding.kind for finding in findings] == kinds


def test_the_check_finds_duplicates_and_test_tasks(make, write, capsys):
    task = make("calculator", split="test").reset(seed=3)[0]["task"]
    file = write(
        "d.jsonl", "\n".join([chat("Hi.", "Hello."), chat(task, "1"), chat("Hi.", "Hello.")])
    )
    flags = ["--tools", "calculator", "--sandbox", "local", "--test-episodes", "5"]
    assert main(["demos", "--check", str(file), *flags]) == 1
    printed = capsys.readouterr().out
    assert "duplicate: 1\n  lines 1, 3" in printed and "test split: 1\n  line 2" in printed


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{}", "has no `messages`"),
        ('{"messages": [{"role": "bot"}]}', "messages.0.role"),
        ('{"messages": [{"role": "assistant"}]}', "needs a user's message"),
        ('{"messages": [], "note": "\\ud800"}', "surrogate"),
        ('{"messages": [], "version": 2}', "version"),
    ],
)
def test_a_faulty_line_is_named(write, line, message):
    with pytest.raises(ToolgymError, match=f"d:2: .*{message}"):
        list(read_demos(write("d", f"{chat('Hi.', 'Hello.')}\n{line}")))
