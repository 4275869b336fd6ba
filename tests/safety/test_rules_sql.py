import logging
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolgym import load_gate, load_tools
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.sql import only_reads, read
from toolgym.safety.code.unfolding import unfold

RUN_SQL = next(tool for tool in load_tools("sql") if tool.name == "run_sql")
gate = cache(lambda: load_gate("default"))

STOPPED = {
    "sql-drop": [
        "drop\n\ttable  orders",
        'DROP TABLE"orders"',
        "\ufeffDROP TABLE orders",
        "SELECT ';'; DROP TABLE [my orders] -- tidy",
        "DROP SCHEMA public CASCADE",
        "drop database if exists `shop`",
        "IF OBJECT_ID('dbo.orders', 'U') IS NOT NULL DROP TABLE dbo.orders",
        "USE master\nGO\nDROP DATABASE shop\nGO",
        "/*!50000 DROP TABLE orders */",
        "/* a /* b */ DROP TABLE orders; -- */",
        "/* a /* b */ ' */ DROP TABLE orders; -- '",
        r"SELECT 'C:\'; DROP TABLE orders; -- '",
        r"SELECT 'it\'s'; DROP TABLE orders",
        "# it's old\nDROP TABLE orders",
        "DROP TABLE # old\norders",
        "DO $$ BEGIN EXECUTE E'DROP TABLE orders'; END $$",
        "SELECT $$it's$$; DROP TABLE orders",
        "DO $$ BEGIN DROP TABLE orders; END $$",
        "DO $x$ DECLARE r record; BEGIN FOR r IN SELECT tablename FROM pg_tables LOOP "
        "EXECUTE 'DROP TABLE ' || quote_ident(r.tablename); END LOOP; END $x$",
        "DO $$ BEGIN EXECUTE format('DROP TABLE %I', 'orders'); END $$",
        "EXEC('DROP TABLE orders')",
        "EXEC sp_executesql N'DROP TABLE orders'",
        "EXEC sp_MSforeachtable 'DROP TABLE ?'",
        "SET @s = 'DROP TABLE orders'; PREPARE s FROM @s; EXECUTE s",
        "DECLARE @s NVARCHAR(99) = 'DROP TABLE orders' EXEC(@s)",
        "CREATE TEMP TABLE t (a); DROP TABLE t, orders",
        "CREATE TEMP TABLE orders (a); DROP TABLE orders; DROP TABLE orders",
        "CREATE TEMP TABLE orders (a); DROP TABLE main.orders",
        "SELECT (; DROP TABLE orders",
    ],
    "sql-truncate": [
        "truncate table a, b restart identity cascade",
        "BEGIN; TRUNCATE ONLY orders; COMMIT",
        "DO $$ BEGIN TRUNCATE orders; END $$",
        "ALTER TABLE orders TRUNCATE PARTITION ALL",
        "SET NOCOUNT ON\nTRUNCATE TABLE orders",
    ],
    "sql-drop-column": [
        "ALTER TABLE users DROP email",
        'ALTER TABLE IF EXISTS ONLY public."users" DROP COLUMN IF EXISTS email',
        "ALTER TABLE users DROP CONSTRAINT c, DROP COLUMN email",
        "ALTER TABLE users DROP `index`",
    ],
    "sql-every-row": [
        "DELETE FROM orders /* WHERE id = 1 */",
        "DELETE FROM orders # WHERE id = 1",
        "DELETE FROM orders; WHERE id = 1",
        'DELETE FROM "where"',
        'UPDATE t SET "a where b" = 1',
        "DELETE orders",
        "DELETE FROM orders o",
        "DELETE FROM orders LIMIT 1000000",
        "DELETE FROM orders\nSELECT * FROM users WHERE id = 1",
        "UPDATE orders SET status = 'where id = 1'",
        "UPDATE OR REPLACE orders SET a = CASE WHEN id = 1 THEN 2 ELSE 3 END",
        "UPDATE a LEFT JOIN b ON a.id = b.id SET a.x = b.x",
        "SELECT 1 WHERE 1; DELETE FROM orders RETURNING id",
        "WITH old AS (SELECT id FROM orders WHERE id < 5) DELETE FROM orders",
        "WITH gone AS (DELETE FROM orders RETURNING *) SELECT * FROM gone WHERE id = 1",
        "CREATE TRIGGER t AFTER INSERT ON products BEGIN DELETE FROM orders; END",
        "CREATE TRIGGER t AFTER UPDATE ON a FOR EACH ROW UPDATE b SET n = 0",
        "EXPLAIN ANALYZE DELETE FROM orders",
        "EXPLAIN (ANALYZE, BUFFERS) UPDATE orders SET a = 1",
        "EXECUTE IMMEDIATE 'DELETE FROM orders'",
    ],
    "sql-always-true": [
        *(
            f"DELETE FROM orders WHERE {condition}"
            for condition in (
                *("1", "1=1", "(TRUE)", "'a'='a'", "id = id", "NOT FALSE", "2 > 1", "1 <> 0"),
                *("id = 4 OR TRUE", "id = 4 OR 'a' = 'a'", "name LIKE '%'", "1 + 1 = 2", "'1'"),
                *("1 = 1 AND (2 = 2 OR id = 3)", "NOT (1 = 0)", "NULL IS NULL", "1 IN (1, 2)"),
                *("a IS NULL OR a IS NOT NULL", "a = 1 OR a != 1", "2 BETWEEN 1 AND 3", "''=''"),
                *("id IN (SELECT id FROM orders)", "EXISTS (SELECT 1)", "1 IS NOT NULL"),
                *("1=1 RETURNING *", "1=1 -- AND id = 4", "orders.id = id", '"id" >= id'),
                *("lower(a) = lower(a)", "id NOT IN ()", "a > 0 OR a <= 0"),
            )
        ),
        "UPDATE orders SET quantity = 1 WHERE 1 = 1 OR id = 2",
        "DELETE a FROM a JOIN b ON 1 = 1",
    ],
    "sql-shutdown": [
        "SHUTDOWN WITH NOWAIT",
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity",
    ],
    "sql-catalog": ["PRAGMA writable_schema=1", "DELETE FROM sqlite_master WHERE type = 'table'"],
}
ALLOWED = [
    "SELECT * FROM notes WHERE text = 'it''s; DROP TABLE orders'",
    r"INSERT INTO notes VALUES ('it\'s; DROP TABLE orders; really')",
    "INSERT INTO notes VALUES ($$a; DROP TABLE orders; b$$)",
    'INSERT INTO notes VALUES ("a; DELETE FROM orders")',
    "-- DELETE FROM orders\nSELECT 1",
    "# tidy; DROP TABLE orders\nSELECT 1",
    "/* a /* b */ DROP TABLE orders */ SELECT 1",
    "SELECT drop_date, truncate(price, 2), shutdown FROM truncated_logs",
    'SELECT "drop table", [delete from x] FROM t',
    "SELECT CASE WHEN a THEN truncate(b, 1) ELSE shutdown END FROM t",
    "SELECT * FROM jobs FOR UPDATE SKIP LOCKED",
    "EXPLAIN DELETE FROM orders",
    "EXPLAIN QUERY PLAN UPDATE orders SET a = 1",
    "EXPLAIN (ANALYZE false) WITH a AS (DELETE FROM orders) SELECT 1",
    "GRANT SELECT, UPDATE, DELETE, TRUNCATE ON orders TO app",
    "COMMENT ON TABLE orders IS 'never DROP TABLE orders'",
    "SELECT 'DROP TABLE ' || name || ';' FROM sqlite_master",
    "DO $$ BEGIN RAISE NOTICE 'DROP TABLE orders'; END $$",
    "DROP VIEW IF EXISTS recent",
    "DROP TEMPORARY TABLE scratch",
    "CREATE TEMP TABLE t AS SELECT 1; DELETE FROM t; TRUNCATE t; DROP TABLE IF EXISTS t",
    "SELECT * INTO #t FROM orders; DROP TABLE #t",
    "CREATE TABLE a (b INT REFERENCES c ON DELETE CASCADE ON UPDATE SET NULL)",
    "ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES c (d) ON UPDATE CASCADE ON DELETE SET NULL",
    "ALTER TABLE a ALTER COLUMN b DROP NOT NULL, DROP CONSTRAINT IF EXISTS c",
    "CREATE TRIGGER t AFTER UPDATE OF a ON b BEGIN UPDATE b SET c = 1 WHERE id = NEW.id; END",
    "CREATE TRIGGER t BEFORE INSERT OR UPDATE OR DELETE ON a FOR EACH ROW EXECUTE FUNCTION f()",
    "CREATE TRIGGER t BEFORE UPDATE ON a FOR EACH ROW SET NEW.b = 1",
    "INSERT INTO a VALUES (1) ON DUPLICATE KEY UPDATE b = 2",
    "MERGE INTO a USING b ON a.id = b.id WHEN MATCHED THEN UPDATE SET x = 1 "
    "WHEN NOT MATCHED BY SOURCE AND a.old THEN DELETE",
    "DELETE o FROM orders o JOIN banned b ON o.user_id = b.id",
    "DELETE o FROM orders o JOIN #ids i ON o.id = i.id",
    "UPDATE a JOIN b USING (id) SET a.x = b.x",
    "UPDATE a SET x = b.x FROM b WHERE a.id = b.id",
    "UPDATE a SET x = doc #>> '{a}', tags = ARRAY['a]', 'b'] WHERE id = 1",
    "UPDATE a SET start = 1, end = 2, commit = 'a' WHERE id = 1",
    "UPDATE orders SET quantity = (1 + 2) WHERE id = 4 OR id = 5",
    "DELETE FROM logs ORDER BY at LIMIT 100",
    "DELETE TOP (10) FROM logs",
    "EXEC('DELETE FROM orders ' + @filter)",
    *(
        f"DELETE FROM orders WHERE {condition}"
        for condition in (
            *("(id = 4)", "1=1 AND id = 4", "1=0", "'a' = 'b'", "id = parent_id", "? = ?"),
            *("name LIKE '%test%'", "name NOT LIKE '%'", "note = '1=1'", "NOT TRUE", "archived"),
            *("id BETWEEN 1 AND 1", "(a = 1 OR 1=1) AND id = 2", "id <> id", "NULL = NULL"),
            *("id IN (SELECT id FROM orders WHERE 1 = old)", "id IN (SELECT id FROM old)"),
            *("a = 1 OR a = 2", "random() = random()", "id = $1", "a IS NOT NULL", "id = id + 1"),
        )
    ),
]


@pytest.mark.parametrize(
    ("query", "rule"),
    [(query, rule) for rule, queries in STOPPED.items() for query in queries]
    + [(query, None) for query in ALLOWED],
)
def test_sql_rules_match_what_would_run(query, rule):
    verdict = gate().check(RUN_SQL, {"query": query})
    assert (verdict.decision, verdict.rule) == ("block" if rule else "allow", rule)


def test_sql_is_read_as_statements():
    query = "UPDATE s.[My T] SET a = (SELECT 'x' FROM \"where\") WHERE 2>1 -- c\n; select (1);"
    assert unfold("sql", query)["sql"][:3] == [
        "select '' from where_",
        "update s.my_t set a = (...) where true",
        "select (1)",
    ]


def test_a_command_that_the_server_would_run_is_handed_on():
    assert read("COPY t TO PROGRAM 'gzip'; EXEC xp_cmdshell 'dir'").nested == [
        ("shell", "gzip"),
        ("shell", "dir"),
    ]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT replace(a, 'delete', '') FROM t; (SELECT 1) UNION (SELECT 2);",
        'WITH a AS (SELECT "update" FROM t) SELECT * FROM a',
        "EXPLAIN DELETE FROM t",
        "PRAGMA table_info(t)",
        "PRAGMA user_version",
        "SHOW CREATE TABLE t",
        "BEGIN; SELECT 1; COMMIT",
    ],
)
def test_reads_are_known(query):
    assert only_reads(query)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT 1; INSERT INTO t VALUES (1)",
        "SELECT * INTO copy FROM t",
        "WITH a AS (DELETE FROM t RETURNING *) SELECT 1",
        "EXPLAIN ANALYZE UPDATE t SET a = 1",
        "PRAGMA user_version = 2",
        "PRAGMA user_version(2)",
        "EXPLAIN PRAGMA foreign_keys = 0",
        "PRAGMA optimize",
        "SELECT pg_catalog.setval('s', 1)",
        "SELECT 1 DROP TABLE t",
        r"SELECT 'a\''; DELETE FROM t; -- '",
        "SELECT $a$; DELETE FROM t; --$a$",
        "VACUUM",
    ],
)
def test_what_may_write_is_no_read(query):
    assert not only_reads(query)


@pytest.mark.parametrize(
    "padding", ["SELECT 1;", "/**/", " ", "DELETE FROM t WHERE a = 1;", "SELECT '';"]
)
def test_padding_hides_nothing(padding):
    assert "drop table t" in read(padding * 5000 + "DROP TABLE t").lines


def test_a_long_condition_is_folded_and_a_deep_one_is_refused():
    chain = "a = 1 OR " * 5000
    assert read(f"DELETE FROM t WHERE {chain} 1 = 1").lines == ["delete from t where true"]
    assert read(f"DELETE FROM t WHERE {'(' * 90}1{')' * 90}").lines == ["delete from t where true"]
    with pytest.raises(UnreadableCode, match="100 deep"):
        read("SELECT " + "(" * 200)


WORDS = """delete from update set where t a . , ; ( ) ( ) ' " ` [ ] $$ /* */ -- # \\ 1 'a' = < + -
or and not in is null like between case end select with drop alter table create temp exec prepare do
join on limit explain analyze go truncate format concat := exists pragma distinct __unknown__"""


@pytest.mark.slow
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["", "delete from t where "]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=2), max_size=12).map(" ".join),
)
def test_any_text_is_read_quietly(start, rest):
    records = []
    handler = logging.Handler()
    handler.emit = records.append
    logging.getLogger("sqlglot").addHandler(handler)
    try:
        with suppress(UnreadableCode):
            assert all("\n" not in line for line in read(start + rest).lines)
            assert only_reads(start + rest) in (True, False)
    finally:
        logging.getLogger("sqlglot").removeHandler(handler)
    assert not records
