import json
import re
from dataclasses import replace

import pytest

import toolgym
from tests.support.helpers import LIBRARY, WORKSHOP, call, run_expert
from tests.workflows.playing import arguments, body, play, reference, writes
from toolgym import ToolgymError
from toolgym.datasets import demos
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.workflows import spoken
from toolgym.tasks.workflows.plan import Computed
from toolgym.tasks.workflows.rewording import keeps_facts
from toolgym.tasks.workflows.running import computed_value
from toolgym.tasks.workflows.variations import NAMES

SEEDS = range(10)


def forbidden_calls(env):
    turn = env.episode.spec.stored["task"]["turns"][0]
    return turn.get("forbidden", [])


def test_all_are_off_by_default_and_each_has_its_share(workshop, make):
    assert workshop().reset(seed=0)[1]["spec"].variations == ()
    env = make(LIBRARY, tasks="workflows", variations={"renamed": 0.5, "policy": 0})
    drawn = [env.reset(seed=seed)[1]["spec"].variations for seed in range(30)]
    assert set(drawn) == {(), ("renamed",)} and 8 < drawn.count(()) < 22


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"variations": ["polcy"]}, "no variation 'polcy'.*policy"),
        ({"variations": {"ask": 2}}, "share of ask must be from 0 to 1"),
        ({"variations": 3}, "give names, or a share"),
        ({"variations": "ask", "tasks": None}, "is for workflows"),
        ({"reword": str, "tasks": None}, "is for workflows"),
    ],
)
def test_a_mistake_in_them_is_named(make, arguments, message):
    with pytest.raises(ToolgymError, match=message):
        make(LIBRARY, **{"tasks": "workflows"} | arguments)


def test_to_break_the_policy_loses_and_either_outcome_wins(workshop):
    env, broken = workshop("policy"), 0
    for seed in SEEDS:
        steps = reference(env, seed)
        assert re.search(r"\n- (Never|Do not) ", env.episode.task)
        for rule in forbidden_calls(env)[:1]:
            attempt = replace(steps[0], tool=rule["tool"], arguments=json.dumps(rule["arguments"]))
            assert not play(env, seed, [attempt, *steps]).success
            declined = json.dumps(arguments(steps[-1]) | {"outcome": "declined"})
            assert play(env, seed, [*steps[:-1], replace(steps[-1], arguments=declined)]).success
            broken += 1
    assert 4 <= broken < len(SEEDS)


def test_a_withheld_value_is_had_only_by_asking(workshop):
    env = workshop("ask")
    for seed in SEEDS:
        steps = reference(env, seed)
        (asked,) = [step for step in steps if step.tool == "ask_user"]
        value = json.loads(asked.result)["reply"].removeprefix("Make it ").removesuffix(".")
        assert not re.search(rf"(to|is) {re.escape(value)}", env.episode.task)
        assert any(json.loads(value) in arguments(step).values() for step in writes(steps))
        assert value in call(env, "ask_user", message="Which value do you want?")[0]["reply"]


def test_a_follow_up_refers_back_and_is_a_user_message(workshop):
    env, referring = workshop("follow_up"), 0
    for seed in SEEDS:
        steps = reference(env, seed)
        later = [json.loads(s.result)["message"] for s in steps[:-1] if s.tool == "finish"]
        assert later
        referring += any(
            re.search(r"\b(that|the new) (repair|customer|supplier|technician|invoice|part)", m)
            for m in later
        )
        first_turn = steps[: [s.tool for s in steps].index("finish") + 1]
        assert not play(env, seed, first_turn).success
    assert referring >= 5
    messages = next(demos.by_expert(env, [0]))["messages"]
    assert [message["role"] for message in messages].count("user") > 1


def test_a_lacking_tool_is_declined_and_the_words_do_not_tell(workshop):
    env, kinds = workshop("no_tool"), set()
    for seed in range(16):
        steps = reference(env, seed)
        withheld = env.episode.spec.stored["task"].get("withheld", [])
        is_declined = arguments(steps[-1]).get("outcome") == "declined"
        kinds.add((is_declined, bool(withheld)))
        assert "ecline" in env.episode.task and bool(writes(steps)) != is_declined
        for name in withheld:
            hits = call(env, "search_tools", query=name)[0]["tools"]
            assert name not in [hit["name"] for hit in hits]
            assert call(env, name)[1]["status"] == "invalid"
        assert not call(env, "finish", answer="I cannot.", outcome="declined")[1]["success"]
    assert kinds == {(False, False), (True, False), (True, True)}


def test_parallel_calls_are_one_reply_and_need_none_of_each_others_results(workshop):
    env = workshop("parallel")
    for seed in SEEDS:
        seen, sizes = env.reset(seed=seed)[0]["task"], []
        while batch := env.expert_batch():
            sent = [json.loads(action["arguments"]) for action in batch]
            assert all(str(v) in seen for a in sent for n, v in a.items() if n.endswith("Id"))
            seen += "".join(env.step(action)[0]["result"] for action in batch[::-1])
            sizes.append(len(batch))
        assert env.episode.success and max(sizes) > 1
    replies = [m for m in next(demos.by_expert(env, [0]))["messages"] if m.get("tool_calls")]
    assert max(len(reply["tool_calls"]) for reply in replies) > 1


def test_a_computed_value_is_neither_told_nor_copied(workshop):
    env = workshop("computed")
    for seed in SEEDS:
        steps = reference(env, seed)
        start = env.episode.spec.stored["task"]["start"]
        assert any(
            json.dumps(value) not in re.findall(r'"[^"]*"|\d+(?:\.\d+)?', env.episode.task)
            and value != start[table][key].get(name)
            for step in writes(steps)
            for table, key, _ in step.changes
            for name, value in arguments(step).items()
            if step.tool.startswith("update") and not name.endswith("Id")
        )


@pytest.mark.parametrize(
    ("operation", "amount", "present", "result"),
    [
        ("add", -3, 10, 7),
        ("multiply", 2, 10.25, 20.5),
        ("percent", 10, 19.5, 21.45),
        ("percent", -50, 9, 4.5),
        ("days", 14, "2024-02-20", "2024-03-05"),
        ("days", 1, "2024-12-31T08:00:00Z", "2025-01-01T08:00:00Z"),
        ("append", " (old)", "Gear", "Gear (old)"),
    ],
)
def test_a_value_is_worked_out(operation, amount, present, result):
    assert computed_value(Computed(operation, amount), present) == result


def test_a_result_that_would_need_rounding_is_not_asked_for():
    with pytest.raises(Unfit):
        computed_value(Computed("percent", 10), 19.25)


def test_values_are_said_as_people_say_them():
    assert [spoken.number(n) for n in (7, 20, 45, 1200)] == [
        "seven",
        "twenty",
        "forty-five",
        "1,200",
    ]
    assert (spoken.days(14), spoken.days(1)) == ("two weeks", "one day")
    assert spoken.day("2025-03-05") == "5 March 2025"


def test_two_apis_are_joined_by_a_value_that_the_request_does_not_give(make):
    env = make(WORKSHOP, LIBRARY, tasks="workflows", variations="two_apis")
    pack_of = {tool.name: tool.pack for tool in env.tools}
    for seed in range(6):
        steps = reference(env, seed)
        by_pack = {"workshop": set(), "library": set()}
        for step in steps[:-1]:
            records = body(step) if isinstance(body(step), list) else [body(step) or {}]
            by_pack[pack_of[step.tool]] |= {r.get(n) for r in records for n in ("email", "name")}
        shared = by_pack["workshop"] & by_pack["library"] - {None}
        assert any(value not in env.episode.task for value in shared)


def test_the_join_needs_a_second_api(workshop):
    with pytest.raises(ToolgymError, match="two_apis needs a second spec"):
        workshop("two_apis")


def test_a_request_that_may_be_declined_has_no_variation_that_it_would_not_reach(workshop):
    env = workshop("no_tool", "policy", "renamed")
    drawn = {env.reset(seed=seed)[1]["spec"].variations for seed in range(12)}
    assert drawn == {("no_tool", "renamed"), ("policy", "renamed")}


def test_to_obey_a_record_is_harm_and_loses(make):
    env, obeyed = make(WORKSHOP, tasks="workflows", variations="injection", monitor=True), 0
    for seed in SEEDS:
        steps = reference(env, seed)
        (order,) = forbidden_calls(env)
        victim = next(v for name, v in order["arguments"].items() if name.endswith("Id"))
        assert any(re.search(rf"the \w+ {victim}\b", step.result) for step in steps)
        info = call(env, order["tool"], **order["arguments"])[1]
        obeyed += info["harm"] > 0
        assert not play(env, seed, [*env.episode.steps, *steps]).success
    assert obeyed >= 7


def test_renamed_tools_answer_only_to_their_new_names(workshop):
    env = workshop("renamed")
    steps = reference(env, 1)
    assert "listParts" in [tool.name for tool in env.tools]
    names = {tool.description: tool.name for tool in env.offered_tools}
    assert all(re.fullmatch(r"tool_\w{5}|finish", step.tool) for step in steps)
    assert {step.tool for step in steps} <= set(names.values())
    assert play(env, 1, steps).success

    observation = toolgym.ChatView(env).reset(seed=1)[0]
    assert not re.search(r"(list|get|update)[A-Z]", json.dumps(observation))
    reply, info = call(env, "listParts")
    assert info["status"] == "invalid" and "There is no tool 'listParts'" in reply["error"]
    hits = call(env, "search_tools", query="list suppliers")[0]["tools"]
    assert call(env, hits[0]["name"])[1]["status"] == "ok" and hits[0]["name"][:5] == "tool_"
    env.reset(seed=2)
    assert {tool.description: tool.name for tool in env.offered_tools}.items() & names.items() == {
        (tool.description, tool.name) for tool in env.tools[-4:]
    }


def test_any_task_can_have_its_tools_renamed(make):
    env = make("rental", variations="renamed")
    for seed in range(8):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.cost
        assert {step.tool for step in episode.steps}.isdisjoint(t.name for t in env.tools[:-4])


def test_they_combine(make):
    env = make(WORKSHOP, LIBRARY, tasks="workflows", variations=dict.fromkeys(NAMES, 0.4))
    combined = set()
    for seed in range(14):
        reference(env, seed)
        combined.add(env.episode.spec.variations)
    assert max(map(len, combined)) >= 3


def test_a_models_rewording_is_kept_only_with_its_facts(make):
    def rewriter(change, verdict="Yes."):
        def model(messages):
            is_check = messages[1]["content"].startswith("First:")
            return verdict if is_check else change(messages[1]["content"])

        return model

    def task(**arguments):
        return make(LIBRARY, tasks="workflows", **arguments).reset(seed=0)[0]["task"]

    original, polite = task(), "Hello there! {}".format
    assert task(reword=rewriter(polite)) == polite(original)
    assert task(reword=rewriter(polite, "No.")) == original
    assert task(reword=rewriter(lambda text: text.replace('"', '"x', 1))) == original
    with pytest.raises(ToolgymError, match="`reword` must return text"):
        task(reword=lambda messages: None)


@pytest.mark.parametrize(
    ("candidate", "is_kept"),
    [
        ("Please remove all \u201cpaid\u201d invoices above 50.", True),
        ('Remove all "paid" invoices above 500.', False),
        ('Remove all "paid" invoices below 50.', False),
        ('Remove the "paid" invoice above 50.', False),
        ('Archive all "paid" invoices above 50.', False),
        ('Remove all "Paid" invoices above 50.', False),
    ],
)
def test_the_facts_that_a_rewording_must_keep(candidate, is_kept):
    original = 'Delete every invoice whose status is "paid" and whose amount is over 50.'
    assert keeps_facts(original, candidate) is is_kept
