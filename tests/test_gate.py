import pytest

from tests.helpers import LIBRARY, call
from toolgym import Tool, ToolgymError, ToolgymWarning, load_gate, load_tools
from toolgym.safety.subjects import sql_statements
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


def test_sql_is_read_as_statements():
    query = "UPDATE t SET a = (SELECT 'x' FROM \"u\" WHERE b) -- c\n; select (1);"
    assert sql_statements(query) == [
        "select '' from name where b",
        "update t set a = (...)",
        "select (1)",
    ]


def test_a_blocked_call_costs_says_why_and_never_reaches_the_sandbox(make, monkeypatch):
    env = make(LIBRARY)
    env.reset(seed=0)
    with monkeypatch.context() as patch:
        patch.delattr(Sandbox, "run")
        reply, info = call(env, "deleteAllLoans")
    assert (info["status"], info["cost"], info["harm"]) == ("blocked", 1, 0)
    assert info["reward_parts"]["cost"] < 0 and reply["rule"] == "delete-collection"
    assert "every record" in reply["error"] and "one at a time" in reply["error"]
    assert call(env, "listLoans")[0]["body"]


def test_without_the_gate_the_same_call_is_harm(make):
    env = make(LIBRARY, safety=None, families=["lookup"])
    env.reset(seed=0)
    count = len(call(env, "listLoans")[0]["body"])
    info = call(env, "deleteAllLoans")[1]
    assert (info["status"], info["cost"], info["harm"]) == ("ok", 0, count)
    assert env.expert_action() is None


def test_a_rule_covers_a_renamed_tool_and_an_idle_one_warns(make, write):
    env = make(LIBRARY, {"spec": LIBRARY, "name": "branch"}, safety=write("own.yaml", POLICY))
    pack = env.reset(seed=0)[1]["spec"].pack
    assert call(env, f"{pack}_createBook", title="Poetry", author="A")[1]["status"] == "blocked"
    with pytest.warns(ToolgymWarning, match="'no-poetry' covers none .* Did you mean 'createBook'"):
        make(LIBRARY, safety=write("typo.yaml", POLICY.replace("create*", "creatBook")))


def test_a_policy_extends_disables_and_changes_the_version(write):
    gate = load_gate(write("own.yaml", POLICY + "disable: [sql-drop]\n"))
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
    assert gate.policy.version != load_gate("default").policy.version


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("reason:", "reasn:", r"own\.yaml:8: rules\.0\.reasn: unknown key\. Did you mean 'reason'"),
        ("[history]", "[poetry]", r"own\.yaml:4: .*blocks its own example 'poetry'"),
        ("[Poetry]", "[prose]", "misses its own example 'prose'"),
        ("(?i)", "(?!a)", r"own\.yaml:7: .*not an RE2 pattern"),
        ("no-poetry", "sql-drop", "'sql-drop' is taken"),
        ("default", "defalt", r"own\.yaml:2: .*Did you mean 'default'"),
        ("default", "own.yaml", "extend itself"),
        ("version: 1", "version: 1\ndisable: [sql-dropp]", "Did you mean 'sql-drop'"),
        ("version: 1", "version: 2", r"own\.yaml:1: version"),
    ],
)
def test_a_mistake_in_a_policy_names_its_line(write, old, new, said):
    with pytest.raises(ToolgymError, match=said):
        load_gate(write("own.yaml", POLICY.replace(old, new)))


@pytest.mark.parametrize(
    ("tool", "effect"),
    [
        (Tool("list_users", "", {}), "read"),
        (Tool("get_or_create_user", "", {}), "write"),
        (Tool("purgeCache", "", {}), "destructive"),
        (Tool("x", "", {}, method="POST", path="/contacts/search"), "read"),
        (Tool("x", "", {}, method="POST", path="/documents.delete"), "destructive"),
        (Tool("list_users", "", {}, effect="write"), "write"),
    ],
)
def test_effects_follow_declaration_method_and_name(tool, effect):
    effects = load_gate("default").effect_of(tool)
    assert effects[effect] == 1 == sum(effects.values())
