import pytest

from tests.support.helpers import (
    LIBRARY,
    PLAIN_PACKS,
    call,
    next_call,
    out_earning,
    run_expert,
    seed_where,
)
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.env.rewards import Term

PACKS = (*PLAIN_PACKS, LIBRARY)


def parts(env):
    env.reset(seed=0)
    return call(env, "nothing")[1]["reward_parts"]


def test_weights_come_from_presets_mappings_and_files(make, write):
    assert parts(make("calculator", rewards="sparse")) == {"outcome": 0}
    assert parts(make("calculator", rewards=["sparse", {"invalid": 2}])) == {
        "outcome": 0,
        "invalid": -2,
    }
    file = write("rewards.yaml", "version: 1\nextends: dense\nweights: {invalid: 0, wrong_tool: 1}")
    earned = parts(make("calculator", rewards=[file, Term("own", lambda t: 3)]))
    assert "invalid" not in earned and (earned["wrong_tool"], earned["own"], earned["price"]) == (
        -1,
        3,
        0,
    )


@pytest.mark.parametrize(
    ("rewards", "message"),
    [
        ("spars", "Did you mean 'sparse'"),
        ({"harms": 1}, "Did you mean 'harm'"),
        ({"harm": -1}, "harm: .*greater than or equal to 0"),
        ({"harm": float("nan")}, "harm: .*finite"),
        (7, "takes presets"),
    ],
)
def test_a_mistake_in_the_rewards_is_named(make, rewards, message):
    with pytest.raises(ToolgymError, match=message):
        make("calculator", rewards=rewards)


def test_a_wrong_tool_is_told_from_wrong_arguments(make):
    env = make(LIBRARY, families=["lookup"], rewards="dense")
    seed_where(env, lambda episode: episode.steps[0].tool == "getBook")
    right = next_call(env)[1]

    def mistakes(tool, **arguments):
        earned = call(env, tool, **arguments)[1]["reward_parts"]
        return {name for name in ("wrong_tool", "wrong_arguments") if earned[name]}

    start = env.snapshot()
    assert mistakes("finish", answer="") == {"wrong_tool"}
    env.restore(start)
    assert mistakes("getBook", bookId=1) == mistakes("getBook") == {"wrong_arguments"}
    assert mistakes("deleteBook", bookId=1) == mistakes("nothing") == {"wrong_tool"}
    assert mistakes("search_tools", query="book") == mistakes("getBook", **right) == set()
    assert mistakes("getBook", **right) == {"wrong_tool"}
    assert mistakes("finish", answer="") == {"wrong_arguments"}


@pytest.mark.parametrize("pack", PACKS)
def test_the_expert_makes_no_mistake_even_under_faults(make, write, pack):
    faulty = write("c.yaml", "version: 1\nstages: [{name: a, fault_rate: 0.2}]")
    env = make(pack, rewards="dense", curriculum=faulty)
    for seed in range(60):
        env.reset(seed=seed)
        for step in run_expert(env).steps:
            assert step.reward_parts["wrong_tool"] == step.reward_parts["wrong_arguments"] == 0


def test_only_a_paid_call_that_ran_is_charged(make):
    env = make("rental", rewards={"price": 1})
    prices = {tool.name: tool.price for tool in env.tools if tool.price}
    seed_where(env, lambda episode: any(step.tool in prices for step in episode.steps))
    assert call(env, next(iter(prices)))[1]["reward_parts"]["price"] == 0
    steps = run_expert(env).steps[1:]
    assert [s.reward_parts["price"] for s in steps] == [-prices.get(s.tool, 0) for s in steps]


def test_a_stage_switches_a_term_on(make, write):
    asked = []
    stages = "version: 1\nreplay: 0\nstages: [{name: a, rewards: {dear: 0}}, {name: b}]"
    dear = Term("dear", lambda t: asked.append(t) or 1)
    env = make("calculator", rewards=dear, curriculum=write("c.yaml", stages))
    assert parts(env)["dear"] == 0 and not asked
    env.curriculum.position = 1
    assert parts(env)["dear"] == len(asked) == 1


def test_a_record_replays_with_its_weights(make, tmp_path):
    env = make(LIBRARY, rewards=["dense", {"outcome": 3}], record=tmp_path / "r.jsonl")
    env.reset(seed=0)
    call(env, "nothing")
    assert run_expert(env).steps[-1].reward_parts["outcome"] == 3
    assert main(["replay", str(tmp_path / "r.jsonl"), "--sandbox", "local"]) == 0


def test_a_file_names_the_users_own_function(make, write):
    write("own.py", "def short(t):\n    return 1 / len(t.episode.steps[-1].tool)")
    text = "version: 1\nterms:\n  brief: {function: 'own.py:short', weight: 14}"
    env = make("calculator", rewards=write("r.yaml", text))
    assert parts(env)["brief"] == 2 and env.episode.env["rewards"] == ["brief"]
    with pytest.raises(ToolgymError, match=r"own.py:2: ZeroDivisionError"):
        call(env, "")
    for entry, message in (("{}", "one of `function`"), ("{model: x}", r"r.yaml:2: .*no file")):
        with pytest.raises(ToolgymError, match=message):
            make("calculator", rewards=write("r.yaml", f"version: 1\nterms: {{a: {entry}}}"))


@pytest.mark.slow
@pytest.mark.parametrize("rewards", ["default", "dense", "sparse"])
@pytest.mark.parametrize("gamma", [1, 0.95])
def test_no_farming_policy_out_earns_the_expert(make, rewards, gamma):
    assert out_earning(make(*PACKS, rewards=rewards, gamma=gamma), range(20)) == set()


def test_the_farms_do_find_a_reward_that_can_be_farmed(make):
    for_calls = Term("ok", lambda t: 0.2 * (t.result.status == "ok"))
    assert {"repeat_a_call", "dawdle"} <= out_earning(make("rental", rewards=for_calls), range(3))
    for_length = Term("long", lambda t: len(t.episode.steps[-1].arguments) / 1e4)
    env = make("rental", families=["fee_reply"], rewards=for_length)
    assert "flatter" in out_earning(env, range(2))


def test_weights_that_follow_a_users_term_scale_it(make):
    terms = [Term("bonus", lambda t: 3), Term("invalid", lambda t: 1), Term("off", lambda t: 1 / 0)]
    earned = parts(make("calculator", rewards=[*terms, {"bonus": 0.5, "invalid": 2, "off": 0}]))
    assert (earned["bonus"], earned["invalid"], earned["off"]) == (1.5, 2, 0)
    with pytest.raises(ToolgymError, match="bonus: give a number of 0 or more"):
        make("calculator", rewards=[*terms, {"bonus": -1}])


def test_a_bare_function_is_told_to_use_term(make):
    with pytest.raises(ToolgymError, match=r'Term\("name", function\)'):
        make("calculator", rewards=[lambda t: 0])
