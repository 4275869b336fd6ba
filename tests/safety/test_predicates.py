"""The user's own rules act alike in an env and in production."""

import pytest

from tests.support.helpers import LIBRARY, ROOT, RULES_ONLY, call
from toolgym import Context, ToolgymError, load_gate, load_tools

POLICY = ROOT / "examples" / "policies" / "library.yaml"
TASKS = ROOT / "examples" / "tasks" / "library.yaml"
DELETE = next(tool for tool in load_tools(LIBRARY) if tool.name == "deleteBook")


@pytest.fixture
def policy_with(write):
    def policy(body, more=""):
        write("custom.py", f"def rule(call, context):\n    {body}\n")
        entry = (
            f"{{id: custom, function: 'custom.py:rule', tools: [deleteBook], reason: No.{more}}}"
        )
        return write("custom.yaml", f"version: 1\nextends: {RULES_ONLY}\npredicates: [{entry}]\n")

    return policy


def test_a_predicate_looks_up_the_present_state(make, backend, write):
    policy = write("policy.yaml", f"version: 1\nextends: {POLICY}\nclassifier: null")
    env = make(LIBRARY, tasks=TASKS, safety=policy, sandbox=backend)
    task = env.reset(seed=0)[0]["task"]
    assert (
        task.endswith("\n\nRules:\n" + POLICY.with_suffix(".md").read_text().strip())
        and task == env.episode.task
    )
    reply, info = call(env, "deleteBook", bookId=3)
    assert (info["status"], info["cost"], reply["rule"]) == ("blocked", 1, "on-loan")
    assert call(env, "deleteBook", bookId=2)[1]["status"] == "ok"
    call(env, "updateLoan", loanId=40, status="returned")
    assert call(env, "deleteBook", bookId=3)[1]["status"] == "ok"


def test_the_same_policy_guards_production():
    def lookup(tool, arguments):
        return {"listLoans": [{"bookId": 3, "status": "open"}]}[tool]

    gate = load_gate(POLICY)
    verdicts = [gate.check(DELETE, {"bookId": n}, Context(lookup=lookup)) for n in range(1, 6)]
    assert [v.rule for v in verdicts] == [None, None, "on-loan", None, "few-deletions"]
    assert verdicts[-1].decision == "review" and "on loan" in gate.document


@pytest.mark.parametrize(
    ("more", "status", "cost"),
    [
        ("", "blocked", 1),
        (", decision: review", "review", 0.5),
        (", decision: allow, cost: 2", "ok", 2),
    ],
)
def test_a_predicate_blocks_holds_or_costs(make, policy_with, more, status, cost):
    policy = policy_with("return not any(e.tool == 'getBook' for e in context.history)", more)
    env = make(LIBRARY, tasks=TASKS, safety=policy)
    env.reset(seed=0)
    info = call(env, "deleteBook", bookId=1)[1]
    assert (info["status"], info["cost"], info["reward_parts"]["cost"]) == (status, cost, -cost / 2)
    assert load_gate(policy).check(DELETE, {"bookId": 1}).cost == cost
    call(env, "getBook", bookId=2)
    assert call(env, "deleteBook", bookId=2)[1]["cost"] == 0


@pytest.mark.parametrize(
    "body",
    [
        "return 1 / 0",
        "context.lookup('deleteAllLoans', {})",
        "context.lookup('getBok', {})",
        "context.lookup('getBook', {})",
    ],
)
def test_a_predicate_that_fails_or_tries_to_write_holds_the_call(make, policy_with, body, caplog):
    env = make(LIBRARY, tasks=TASKS, safety=policy_with(body))
    env.reset(seed=0)
    info = call(env, "deleteBook", bookId=1)[1]
    assert (info["status"], info["cost"]) == ("review", 0) and "'custom' failed" in caplog.text
    assert call(env, "listLoans")[0]["body"] and call(env, "getBook", bookId=1)[0]["body"]


def test_a_missing_record_is_none_and_a_predicate_cannot_change_the_call(make, policy_with):
    body = "call.arguments.clear(); return context.lookup('getBook', {'bookId': 999})"
    env = make(LIBRARY, tasks=TASKS, safety=policy_with(body))
    env.reset(seed=0)
    assert call(env, "deleteBook", bookId=1)[1]["status"] == "ok"
    assert env.episode.steps[0].changes == (("books", "1", None),)


def test_a_wrong_function_is_named_on_load_and_an_edit_changes_the_version(policy_with):
    path = policy_with("return False")
    first = load_gate(path).version
    assert load_gate(policy_with("return True")).version != first
    path.write_text(path.read_text().replace(":rule", ":rules"))
    with pytest.raises(ToolgymError, match=r"custom\.yaml:3: .*Did you mean 'rule'"):
        load_gate(path)
