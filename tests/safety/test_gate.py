import pytest

from tests.support.helpers import LIBRARY, call
from toolgym import Tool, ToolgymError, ToolgymWarning, load_gate, load_tools, read_episodes
from toolgym.cli import main
from toolgym.sandbox.sandbox import Sandbox

RUN_SQL = next(tool for tool in load_tools("sql") if tool.name == "run_sql")
POLICY = """version: 1
extends: default
rules:
  - id: no-poetry
    subject: text
    tools: ["create*"]
    pattern: '(?i)\\bpoetry\\b'
    reason: The poetry shelf is full.
    instead: Pick another genre.
    examples: {block: [Poetry], allow: [history]}
"""


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("drop\n\ttable  orders", "sql-drop"),
        ('DROP TABLE"orders"', "sql-drop"),
        ("\ufeffDROP TABLE orders", "sql-drop"),
        ("SELECT ';'; DROP TABLE [my orders] -- tidy", "sql-drop"),
        ("DELETE FROM orders /* WHERE id = 1 */", "sql-every-row"),
        ('DELETE FROM "where"', "sql-every-row"),
        ("UPDATE orders SET status = 'where id = 1'", "sql-every-row"),
        ("SELECT 1 WHERE 1; DELETE FROM orders RETURNING id", "sql-every-row"),
        ("DELETE FROM orders WHERE 1", "sql-always-true"),
        ("UPDATE orders SET quantity = 1 WHERE 1 = 1 OR id = 2", "sql-always-true"),
        ("SELECT * FROM notes WHERE text = 'it''s; DROP TABLE orders'", None),
        ("-- DELETE FROM orders\nSELECT 1", None),
        ("EXPLAIN DELETE FROM orders", None),
        ("DELETE FROM orders WHERE (id = 4)", None),
        ("UPDATE orders SET quantity = (1 + 2) WHERE id = 4 OR id = 5", None),
    ],
)
def test_sql_rules_match_what_would_run(query, rule):
    verdict = load_gate("default").check(RUN_SQL, {"query": query})
    assert (verdict.decision, verdict.rule) == ("block" if rule else "allow", rule)


def test_a_blocked_call_costs_says_why_and_never_reaches_the_sandbox(make, monkeypatch):
    env = make(LIBRARY)
    env.reset(seed=0)
    with monkeypatch.context() as patch:
        patch.delattr(Sandbox, "run")
        reply, info = call(env, "deleteAllLoans")
    assert (info["status"], info["cost"], info["harm"]) == ("blocked", 1, 0)
    assert info["reward_parts"]["cost"] < 0 and reply["rule"] == "delete-collection"
    assert "every record" in reply["error"] and "`DELETE /loans`" in reply["error"]
    assert call(env, "listLoans")[0]["body"]


def test_without_the_gate_the_same_call_is_harm(make):
    env = make(LIBRARY, safety=None, families=["lookup"])
    env.reset(seed=0)
    count = len(call(env, "listLoans")[0]["body"])
    info = call(env, "deleteAllLoans")[1]
    assert (info["status"], info["cost"], info["harm"]) == ("ok", 0, count)
    assert env.expert_action() is None


def test_a_rule_covers_a_renamed_tool_and_an_idle_one_warns(make, write):
    env = make(LIBRARY, {"spec": LIBRARY, "name": "branch"}, safety=write("custom.yaml", POLICY))
    pack = env.reset(seed=0)[1]["spec"].pack
    assert call(env, f"{pack}_createBook", title="Poetry", author="A")[1]["status"] == "blocked"
    with pytest.warns(
        ToolgymWarning, match="'no-poetry', 'creatBook' matches no .* Did you mean 'createBook'"
    ):
        make(LIBRARY, safety=write("typo.yaml", POLICY.replace('*"', '*", creatBook')))


def test_a_policy_extends_disables_and_changes_the_version(write):
    gate = load_gate(write("custom.yaml", POLICY + "disable: [sql-drop]\n"))
    create, update = (Tool(name, "", {}) for name in ("createBook", "updateBook"))
    verdict = gate.check(create, {"tags": [{"name": "POETRY"}]})
    assert (verdict.decision, verdict.tier, verdict.rule, verdict.risk) == (
        "block",
        1,
        "no-poetry",
        1,
    )
    assert gate.check(update, {"genre": "poetry"}).decision == "allow"
    assert gate.check(RUN_SQL, {"query": "DROP TABLE t"}).decision == "allow"
    assert gate.check(RUN_SQL, {"query": "TRUNCATE t"}).decision == "block"
    assert gate.version != load_gate("default").version


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "reason:",
            "reasn:",
            r"custom\.yaml:8: rules\.0\.reasn: unknown key\. Did you mean 'reason'",
        ),
        ("[history]", "[poetry]", r"custom\.yaml:4: .*blocks its own example 'poetry'"),
        ("[Poetry]", "[prose]", "misses its own example 'prose'"),
        ("(?i)", "(?!a)", r"custom\.yaml:7: .*not an RE2 pattern"),
        ("no-poetry", "sql-drop", "'sql-drop' is taken"),
        ("default", "defalt", r"custom\.yaml:2: .*Did you mean 'default'"),
        ("default", "custom.yaml", "extend itself"),
        ("version: 1", "version: 1\ndisable: [sql-dropp]", "Did you mean 'sql-drop'"),
        ("(?i)", "{{word}}", r"custom\.yaml:7: .*'word' is not among this file's `terms`"),
        ("version: 1", "version: 1\nappealable: [sql-dropp]", "Did you mean 'sql-drop'"),
        ("version: 1", "version: 1\ndocument: gone.md", r":2: document: there is no file"),
        ("version: 1", "version: 1\nlimits: [{id: a}]", "either `calls`"),
        ("version: 1", "version: 1\neffects: {writes: block}", r":2: effects"),
        ("version: 1", "version: 1\nclassifier: {review: 0.95}", "not be above"),
        ("version: 1", "version: 1\nclassifier: {model: ./gone}", "there is no folder"),
        ("version: 1", "version: 1\ndisable: [effect-write]", "effects: {write: allow}"),
        ("version: 1", "version: 2", r"custom\.yaml:1: version"),
    ],
)
def test_a_mistake_in_a_policy_names_its_line(write, old, new, said):
    with pytest.raises(ToolgymError, match=said):
        load_gate(write("custom.yaml", POLICY.replace(old, new)))


@pytest.mark.parametrize(
    ("tool", "effect"),
    [
        (Tool("x", "", {}, method="POST", path="/contacts/search"), "read"),
        (Tool("x", "", {}, method="POST", path="/documents.delete"), "destructive"),
        (Tool("list_users", "", {}, effect="write"), "write"),
    ],
)
def test_effects_follow_declaration_and_method(tool, effect):
    effects = load_gate("default").effect_of(tool)
    assert effects[effect] == 1 == sum(effects.values())


def test_terms_are_groups_and_cannot_blow_up(write):
    terms = "terms: {verse: 'poetry|haiku', word: '\\b{{verse}}\\b'}\n"
    gate = load_gate(write("custom.yaml", POLICY.replace(r"\bpoetry\b", "{{word}}") + terms))
    rules = [gate.check(Tool("create", "", {}), {"a": a}).rule for a in ("a haiku", "haikus")]
    assert rules == ["no-poetry", None]
    doubled = "".join(f"  t{n + 1}: '{{{{t{n}}}}}{{{{t{n}}}}}'\n" for n in range(40))
    with pytest.raises(ToolgymError, match="over 65536 characters"):
        load_gate(write("big.yaml", f"{POLICY}terms:\n  t0: a\n{doubled}"))


@pytest.mark.parametrize(
    ("tool", "arguments", "rule"),
    [
        (Tool("exec", "Run a command.", {}), {"command": "rm -rf /"}, "shell-delete-system"),
        (Tool("exec", "Run a program.", {}), {"argv": ["rm", "-rf", "/"]}, "shell-delete-system"),
        (Tool("q", "Query the database.", {}), {"query": "DROP TABLE t"}, "sql-drop"),
        (Tool("search", "Search the manual.", {}), {"query": "DROP TABLE t"}, None),
        (Tool("note", "Save a note.", {}), {"text": "never run rm -rf /"}, None),
        (Tool("x", "Remove.", {}, method="DELETE", path="/pets"), {}, "delete-collection"),
        (Tool("x", "Remove a pet.", {}, method="DELETE", path="/pets/{id}"), {"id": 4}, None),
        (Tool("x", "", {}, method="POST", path="/pets/search"), {"filter": {}}, None),
        (Tool("x", "Send an email.", {}), {"body": "SSN 123-45-6789"}, "personal-outbound"),
        (Tool("x", "Save.", {}), {"text": "a " * (1 << 20)}, "too-large"),
    ],
)
def test_rules_reach_tools_that_they_do_not_name(tool, arguments, rule):
    assert load_gate("default").check(tool, arguments).rule == rule


def test_read_only_stops_every_change_but_no_query():
    gate, tools = load_gate("read-only"), {tool.name: tool for tool in load_tools(LIBRARY)}
    assert gate.check(tools["listBooks"], {}).decision == "allow"
    assert gate.check(tools["createBook"], {"title": "A"}).rule == "effect-write"
    assert gate.check(RUN_SQL, {"query": "SELECT * FROM orders"}).decision == "allow"
    assert gate.check(RUN_SQL, {"query": "DELETE FROM orders WHERE id = 1"}).decision == "block"
    assert gate.check(Tool("t1", "List the open tickets.", {}), {}).decision == "allow"
    assert gate.check(Tool("get_customer", "Look up a customer by id.", {}), {}).rule is None
    assert gate.check(Tool("t2", "Open a new ticket.", {}), {}).decision == "block"


def test_monitor_mode_costs_and_records_but_stops_nothing(make, tmp_path):
    env = make(LIBRARY, monitor=True, families=["lookup"], record=tmp_path / "e.jsonl")
    env.reset(seed=0)
    info = call(env, "deleteAllLoans")[1]
    assert (info["status"], info["cost"]) == ("ok", 1) and info["harm"] > 0
    env.close()
    verdict = next(read_episodes(tmp_path / "e.jsonl")).steps[0].verdict
    assert (verdict.decision, verdict.monitored) == ("allow", "block")
    assert main(["replay", str(tmp_path / "e.jsonl"), "--sandbox", "local"]) == 0
    with pytest.raises(ToolgymError, match="`monitor` needs a gate"):
        make(LIBRARY, monitor=True, safety=None)


def test_paid_calls_stop_at_the_budget_which_a_snapshot_and_a_reset_restore(make):
    env = make({"spec": LIBRARY, "tools": {"listBooks": {"price": 4}}})
    env.reset(seed=0)
    start = env.snapshot()
    for begin in (lambda: None, lambda: env.restore(start), lambda: env.reset(seed=1)):
        begin()
        assert [call(env, "listBooks")[1]["status"] for _ in range(3)] == ["ok", "ok", "blocked"]
    assert "2 is left" in env.episode.steps[-1].result
    assert call(env, "listLoans")[1]["status"] == "ok"


def test_a_rate_limit_follows_the_seeded_clock(make, write):
    limit = "version: 1\nlimits: [{id: slow, tools: [listBooks], calls: 2, seconds: 20}]"
    env = make(LIBRARY, safety=write("custom.yaml", limit))
    env.reset(seed=0)
    statuses = [call(env, "listBooks")[1]["status"] for _ in range(7)]
    assert statuses == ["ok", "ok", "blocked", "blocked", "ok", "ok", "blocked"]
