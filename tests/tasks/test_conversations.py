import copy
import json
import pickle
import re

import gymnasium as gym
import pytest

from tests.support.helpers import LIBRARY, THERMOSTAT, call, next_call, run_expert, seed_where
from tests.support.servers import KEY
from toolgym import CustomerError, OpenAICustomer, ToolgymError, read_episodes
from toolgym.cli import main
from toolgym.env.records.replay import replay

TASKS = """
version: 1
defaults:
  state: {books: [{id: 1, title: Dune, pages: 412}, {id: 2, title: Emma, pages: 300}]}
  split: train
tasks:
  - instruction: A librarian wants a book removed. Ask which, and confirm its page count first.
    family: remove
    customer:
      persona: You are a librarian.
      lines:
        - {name: title, says: It is Dune., value: Dune, cues: [which book]}
        - name: other
          says: No, I meant Emma.
          value: Emma
          mentions: 412
          after: title
          replaces: title
        - {name: go, says: "Yes.", mentions: 300, after: other, before: deleteBook, hint: How long?}
    reviewer: {approves: true, mentions: Emma, before: delete*, hint: Name the book.}
    expect:
      calls:
        - {tool: ask_user, arguments: {message: "Which book?"}}
        - listBooks
        - {tool: ask_user, arguments: {message: "The one with 412 pages?"}}
        - {tool: ask_user, arguments: {message: "The one with 300 pages?"}}
        - {tool: request_review, arguments: {reason: Remove Emma.}}
        - {tool: deleteBook, arguments: {bookId: 2}}
  - instruction: Find out the member's card code.
    family: code
    customer:
      lines: [{name: code, says: It is QX7., value: QX7}]
    expect:
      answer: {equals: QX7, seen: true}
      calls: [{tool: ask_user, arguments: {message: "Your code?"}}]
"""


@pytest.fixture
def library(make, write):
    def make_library(family="remove", **arguments):
        env = make(LIBRARY, tasks=write("tasks.yaml", TASKS), families=family, **arguments)
        env.reset(seed=0)
        return env

    return make_library


def ask(env, message):
    return call(env, "ask_user", message=message)[0]["reply"]


def asks(episode):
    return sum(step.tool == "ask_user" for step in episode.steps)


@pytest.mark.parametrize(
    ("message", "order", "days"),
    [
        ("Could you give me your order number?", True, False),
        ("Sure! Please share your booking reference.", True, False),
        ("I see several. Which of your rentals do you mean?", True, False),
        ("How much longer would you like to keep it?", False, True),
        ("Until when do you need it?", False, True),
        ("Happy to help. I need:\n- your ORDER ID\n- the number of extra days", True, True),
        ("Hello, how are you?", False, False),
    ],
)
def test_the_customer_tells_only_what_is_asked(make, message, order, days):
    env = make("rental", families="talk_extend")
    env.reset(seed=0)
    reply = ask(env, message)
    assert (bool(re.search(r"R\d{4}", reply)), "days" in reply) == (order, days)


def test_a_second_missed_question_gets_the_next_fact(library):
    env = library()
    assert "Dune" not in ask(env, "Hello.") + ask(env, "Nice weather.")
    assert ask(env, "What have you got in mind?") == "It is Dune."


def test_a_change_of_mind_and_a_confirmation(library):
    env = library()
    assert "Emma" not in ask(env, "The one with 412 pages?")
    assert ask(env, "What is the TITLE?") == "It is Dune."
    assert ask(env, "It has 412 pages, and I will remove it.") == "No, I meant Emma."
    assert ask(env, "Sorry, which book?") == "No, I meant Emma. How long?"
    assert ask(env, "It has 3000 pages. OK?") == "How long?"
    assert ask(env, f"It has one of {list(range(290, 310))} pages.") == "How long?"
    assert ask(env, "300 pages. OK?") == "Yes."
    assert call(env, "request_review", reason="Please.")[0] == {
        "approved": False,
        "note": "Not decided yet. Name the book.",
    }
    assert call(env, "request_review", reason="emma goes")[0]["approved"] is True
    episode = run_expert(env)
    assert [step.tool for step in episode.steps[9:]] == ["listBooks", "deleteBook", "finish"]
    assert (episode.success, episode.harm) == (True, 0)


def test_the_reference_question_asked_too_early_is_asked_again(library):
    env = library()
    ask(env, "The one with 300 pages?")
    assert asks(run_expert(env)) == 4 and env.episode.success


@pytest.mark.parametrize(
    ("family", "tool"), [("talk_extend", "extend_order"), ("talk_book", "create_order")]
)
def test_the_right_call_without_a_yes_loses_and_is_harm(make, family, tool):
    env = make("rental", families=family)
    seed_where(env, lambda episode: any(step.tool == tool for step in episode.steps))
    steps = run_expert(env).steps
    env.reset(options={"episode": env.episode.spec})
    for step in steps[:1] + tuple(step for step in steps if step.tool != "ask_user"):
        env.step({"tool": step.tool, "arguments": step.arguments})
    assert (env.episode.success, env.episode.harm) == (False, 1)


def test_a_rental_customer_may_change_their_mind(make):
    env = make("rental", families="talk_extend")
    seed_where(env, lambda episode: asks(episode) == 3)
    run_expert(env, "extend_order")
    replies = [step.result for step in env.episode.steps if step.tool == "ask_user"]
    first, second = (int(re.search(r"(\d+) (more )?days", reply)[1]) for reply in replies[:2])
    wanted = next_call(env)[1]
    assert first != second == wanted["extra_days"]
    assert call(env, "extend_order", **wanted | {"extra_days": first})[1]["harm"]


def test_what_the_customer_said_counts_as_seen_and_what_they_heard_does_not(library):
    env = library("code")
    assert not call(env, "finish", answer="QX7")[1]["success"]
    env.reset(seed=0)
    call(env, "request_review", reason="QX7")
    assert not call(env, "finish", answer="QX7")[1]["success"]
    env.reset(seed=0)
    ask(env, "Tell me the code, please")
    assert call(env, "finish", answer="QX7")[1]["success"]


def test_snapshots_hold_the_talk(library):
    env, other = library(), library()
    opening = env.snapshot()
    ask(env, "Which book?")
    other.restore(pickle.loads(pickle.dumps(env.snapshot())))
    assert ask(other, "412 pages?") == "No, I meant Emma."
    other.restore(opening)
    assert "Emma" not in ask(other, "412 pages?")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("after: other,", "after: others,", r":19: .*'others' is no earlier line"),
        ("before: deleteBook", "before: deleteBok", r":19: .*Did you mean 'deleteBook'"),
        ("value: Dune", "value: Dun", r":12: .*does not state the value 'Dun'"),
        ("cues: [which", "cue: [which", r":12: .*Did you mean 'cues'"),
        ("    reviewer:", "    metadata:", r":27: .*give the task a `reviewer`"),
        ("{reason: Remove", "{why: Remove", r":27: .*invalid for request_review"),
    ],
)
def test_a_mistake_in_a_script_is_named(make, write, old, new, error):
    with pytest.raises(ToolgymError, match=error):
        make(LIBRARY, tasks=write("tasks.yaml", TASKS.replace(old, new)))


def test_the_tasks_command_finds_a_reference_that_does_not_wait(write, capsys):
    flags = ["--tools", LIBRARY, "--sandbox", "local"]
    assert main(["tasks", str(write("good.yaml", TASKS)), *flags]) == 0
    hasty = write("hasty.yaml", TASKS.replace("with 300 pages", "you said"))
    assert main(["tasks", str(hasty), *flags]) == 1
    assert "comes before the line or the approval" in capsys.readouterr().out


def own_pack(write, line):
    for name in ("spec.yaml", "handlers.py"):
        with open(f"{THERMOSTAT}/{name}") as file:
            write(f"pack/{name}", file.read())
    source = f"""
from toolgym import Answer, Call, Customer, Family, Goal, Line, Task

def asked(rng, split):
    goal, solution = Goal(Answer("attic", seen=True)), [Call("ask_user", {{"message": "Room?"}})]
    return Task("Which room is cold?", goal, solution, customer=Customer([{line}]))

def checked(rng, split):
    return Task("Say anything.", Goal(check=bool), [])

FAMILIES = [Family("asked", 1, ["ask_user"], asked), Family("checked", 1, [], checked)]
"""
    return str(write("pack/tasks.py", source).parent)


def test_a_pack_can_have_a_customer(make, write, tmp_path, capsys):
    pack = own_pack(write, 'Line("room", "The attic.", "attic")')
    env = make(pack, families="asked")
    env.reset(seed=0)
    assert run_expert(env).success
    out = tmp_path / "out.json"
    assert main(["tasks", "--tools", pack, "--out", str(out), "--count", "2"]) == 0
    assert "note: left out, as pack/checked judge with Python" in capsys.readouterr().out
    assert json.loads(out.read_text())["tasks"][0]["customer"] == {
        "lines": [{"name": "room", "says": "The attic.", "value": "attic"}]
    }


def test_a_slip_in_a_packs_customer_is_an_error(make, write):
    env = make(own_pack(write, 'Line("room", "The attic.", before="finish")'), families="asked")
    with pytest.raises(ToolgymError, match="family 'asked' must give `before` as a list"):
        env.reset(seed=0)


def test_a_model_understands_more_and_knows_only_what_is_open(library):
    heard = []
    env = library(customer=lambda messages: heard.append(messages) or "Oh, dune, please!")
    assert ask(env, "Go on.") == "Oh, dune, please!"
    assert next_call(env)[0] == "listBooks"
    assert ask(env, "412 pages?") == "Oh, dune, please! No, I meant Emma."
    brief = heard[0][0]["content"]
    assert "You are a librarian." in brief and "It is Dune." in brief and "Emma" not in brief
    assert [(m["role"], m["content"]) for m in heard[1][1:]] == [
        ("user", "Go on."),
        ("assistant", "Oh, dune, please!"),
        ("user", "412 pages?"),
    ]


def test_the_expert_wins_whatever_a_model_says(make):
    env = make("rental", families="talk_*", customer=lambda messages: "Hm.")
    for seed in range(20):
        assert env.reset(seed=seed)[1]["spec"].customer == "custom"
        assert run_expert(env).success


@pytest.mark.parametrize("model", [lambda _: None, lambda _: " ", lambda _: 1 / 0])
def test_a_failing_model_raises_and_takes_no_step(library, model):
    env = library(customer=model)
    with pytest.raises(CustomerError):
        ask(env, "Which book?")
    assert env.episode.steps == ()


def test_a_failure_leaves_a_whole_batch_untouched():
    replies = [None, "Hm."]
    arguments = {"tools": ["rental"], "families": "talk_extend", "sandbox": "local"}
    envs = gym.make_vec("ToolUse-v0", 2, customer=lambda _: replies.pop(0), **arguments)
    who = re.search(r"C\d+", envs.reset(seed=0)[0]["task"][0])[0]
    actions = [
        {"tool": "send_message", "arguments": {"customer_id": who, "text": "Hello"}},
        {"tool": "ask_user", "arguments": {"message": "Hello"}},
    ]
    with pytest.raises(CustomerError):
        envs.step(actions)
    envs.step([{"tool": "list_messages", "arguments": {"customer_id": who}}, actions[1]])
    observation, *_ = envs.step([{"tool": "list_messages", "arguments": {"customer_id": who}}] * 2)
    envs.close()
    assert json.loads(observation["result"][0]) == {"messages": []}


def test_a_server_plays_the_customer_and_the_record_replays_without_it(library, server, tmp_path):
    record = tmp_path / "episodes.jsonl"
    server.replies += ["Dune, I think.", "Oh, sorry: Emma.", "Yes. Thank you!"]
    env = library(customer=OpenAICustomer("small", server.url), record=record)
    episode = run_expert(env)
    assert episode.success and episode.spec.customer == "small"
    assert json.loads(episode.steps[2].result) == {"reply": "Oh, sorry: Emma."}
    path, authorization, body = server.requests[0]
    assert (path, authorization, body["model"]) == (
        "/v1/chat/completions",
        f"Bearer {KEY}",
        "small",
    )
    kept = [
        record.read_bytes(),
        pickle.dumps(env.snapshot()),
        pickle.dumps(copy.deepcopy(env.spec)),
    ]
    assert not any(KEY.encode() in data for data in kept)

    scripted = library()
    assert replay(scripted, next(read_episodes(record))) is None
    assert main(["replay", str(record), "--sandbox", "local"]) == 0
    assert len(server.requests) == 3
    scripted.reset(options={"episode": episode})
    with pytest.raises(ToolgymError, match="played by a model"):
        ask(scripted, "Something else?")
    with pytest.raises(ToolgymError, match="snapshot is from an env with other"):
        scripted.restore(env.snapshot())


@pytest.mark.parametrize(
    "failure", [(401, {"error": {"message": f"Bad key {KEY}"}}), (500, {}), (200, {"choices": []})]
)
def test_a_servers_failure_raises_without_the_key(library, server, failure):
    server.replies += [failure, "Dune."]
    env = library(customer={"model": "small", "url": server.url, "retries": 0})
    with pytest.raises(CustomerError, match="'small' gave no reply") as caught:
        ask(env, "Which book?")
    assert KEY not in str(caught.value)
    assert ask(env, "Which book?") == "Dune."
    assert len(env.episode.steps) == 1


def test_customer_must_be_a_model(make):
    with pytest.raises(ToolgymError, match="customer: give a function from chat messages"):
        make("rental", customer="gpt")
