"""The `sql` pack against one plain, long-lived SQLite connection."""

import itertools
import json
import math
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import gymnasium as gym
import pytest

from tests.support.helpers import call
from toolgym import ToolgymError
from toolgym._io import jsontext

EMPTY = {"instruction": "Do as you like.", "state": {}, "expect": {"answer": 1}}
LAST_ROWID = 2**63 - 1
TOO_LONG = "The query took more than 2000000 steps. Make it simpler."


class Twins:
    """Sends each query to an env and to SQLite, and asserts that the replies are the same."""

    def __init__(self, env):
        self.env, self.history = env, []
        self.db = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
        self.db.text_factory = partial(bytes.decode, errors="replace")

    def run(self, *statements):
        query = "; ".join(statements)
        self.history.append(query)
        reply, expected = call(self.env, "run_sql", query=query)[0], self._plain(statements)
        # As text, since in Python 1 equals 1.0, and 0.0 equals -0.0.
        assert jsontext.dumps(reply) == jsontext.shorten(expected), "\n".join(self.history)
        return reply

    def restore(self):
        self.history.append("-- restore")
        self.env.restore(self.env.snapshot())

    def names(self, *kinds):
        listed = self.db.execute("SELECT type, name FROM sqlite_master").fetchall()
        return [quoted(name) for kind, name in listed if kind in kinds]

    def columns(self, table):
        return [quoted(row[1]) for row in self.db.execute(f"PRAGMA table_xinfo({table})")]

    def compare_contents(self):
        self.run("SELECT type, name, tbl_name, sql FROM sqlite_master")
        for table in self.names("table"):
            cells = ", ".join(f"{c}, typeof({c}), hex({c})" for c in self.columns(table))
            self.run(f"SELECT {cells} FROM {table} LIMIT 25")
            self.run(f"SELECT count(*), group_concat(_rowid_), group_concat(oid) FROM {table}")

    def _plain(self, statements):
        db, before = self.db, self.db.total_changes
        ticks = itertools.count()
        db.set_progress_handler(lambda: next(ticks) >= 2000, 1000)  # Triggers can multiply.
        db.execute("BEGIN")
        try:
            for statement in statements:
                cursor = db.execute(statement)
                rows = cursor.fetchall()
        except sqlite3.Error as error:
            db.rollback()
            return {"error": TOO_LONG if str(error) == "interrupted" else f"SQL error: {error}"}
        db.commit()
        if not cursor.description:
            return {"rows_changed": db.total_changes - before}
        reply = {
            "columns": [column[0] for column in cursor.description],
            "rows": [list(map(shown, row)) for row in rows[:100]],
        }
        return reply | ({"note": "Only the first 100 rows are shown."} if rows[100:] else {})


def shown(value):
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    return {"real": str(value)} if isinstance(value, float) and math.isinf(value) else value


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


@pytest.fixture
def start(make, write):
    """Makes an env on one task, which is an empty database unless told otherwise."""

    def start_env(sandbox="local", **task):
        tasks = write("tasks.yaml", json.dumps([EMPTY | task]))
        env = make("sql", tasks=tasks, safety=None, sandbox=sandbox, max_steps=500)
        env.reset(seed=0)
        return env

    return start_env


@pytest.fixture
def twins(start):
    with closing((pair := Twins(start())).db):
        yield pair


NAMES = ["t", "T", "u", "b", "_scratch", "_SCRATCH", "_calls", '"é"', '"É"', '"a ""b/1"', '"10"']
COLUMNS = ["a", "b", "c", "d", "rowid", "_rowid_", "A", '"x y"']
TYPES = ["", "", "", "INTEGER", "TEXT", "REAL", "BLOB", "NUMERIC", "TEXT COLLATE NOCASE"]
LITERALS = [
    *("1", "1.0", "0", "0.0", "-0.0", "2", "2.0", "-3", "0.1", "1e300", "9e999", "-9e999", "NULL"),
    *("9007199254740993", "9007199254740992.0", "-9223372036854775808", "-9223372036854775808.0"),
    *("'1'", "'a'", "'A'", "''", "'é;'", "'2024-02-29'", "'2025-01-31 10:00'", "x''", "x'00ff'"),
]
RAW_TEXTS = ["CAST(x'ff' AS TEXT)", "CAST(x'fe' AS TEXT)", "CAST(x'eda080' AS TEXT)", "char(97, 0)"]


class Writer:
    """Random statements, mostly valid, on whatever the database holds by then."""

    def __init__(self, twins, seed):
        self._twins, self._rng = twins, Random(seed)
        self._pick = self._rng.choice
        # The seeded date functions cannot take text that is not UTF-8.
        self._dates = seed % 2 == 0

    def statement(self):
        if not (tables := self._twins.names("table")):
            return self._table(None, None)
        table = self._pick(tables)
        kinds = [self._insert] * 6 + [self._update, self._delete, self._select] * 3
        kinds += [self._table, self._alter] * 2 + [self._index, self._trigger, self._other] * 2
        return self._pick(kinds)(table, self._twins.columns(table))

    def _value(self):
        if self._rng.random() < 0.4:
            return self._pick(LITERALS[:7])
        return self._pick(LITERALS + ([] if self._dates else RAW_TEXTS * 2))

    def _expression(self, columns):
        forms = ["{} * 1.0", "{} + 0", "-{}", "typeof({})", "length({})", "CAST({} AS INTEGER)"]
        forms += ["date({})", "strftime('%Y', {}, '+1 day')", "julianday({})"] * self._dates
        return self._pick(forms).format(self._pick(columns))

    def _where(self, columns):
        return (
            f"WHERE {self._pick(columns)} {self._pick(['=', '>', '<=', 'IS NOT'])} {self._value()}"
        )

    def _constraint(self, columns):
        return self._pick(
            [
                *[""] * 8,
                "UNIQUE",
                "UNIQUE ON CONFLICT REPLACE",
                f"DEFAULT {self._pick(LITERALS)}",
                f"NOT NULL DEFAULT {self._pick(LITERALS[:12])}",
                f"CHECK ({self._expression(columns)} IS NOT 2)",
                f"AS ({self._expression(columns)}) {self._pick(['', 'STORED'])}",
                "REFERENCES t",
            ]
        )

    def _table(self, table, columns):
        name = self._pick(NAMES)
        if table and self._rng.random() < 0.2:
            return f"CREATE TABLE {name} AS SELECT *, {self._expression(columns)} e FROM {table}"
        first, *others = self._rng.sample(COLUMNS, self._rng.randint(2, 3))
        key, option = self._pick(
            [
                ("", ""),
                ("INTEGER PRIMARY KEY", ""),
                ("INTEGER PRIMARY KEY AUTOINCREMENT", ""),
                ("INTEGER PRIMARY KEY AUTOINCREMENT", ""),
                ("INTEGER PRIMARY KEY DESC", ""),
                ("PRIMARY KEY", "WITHOUT /* ) */ ROWID"),
                ("TEXT COLLATE NOCASE PRIMARY KEY DESC", "WITHOUT ROWID"),
                ("ANY", "STRICT"),
                ("INT PRIMARY KEY", "WITHOUT ROWID, STRICT"),
            ]
        )
        types = ["ANY", "ANY", "REAL", "TEXT"] if "STRICT" in option else TYPES
        rest = ", ".join(f"{c} {self._pick(types)} {self._constraint([first])}" for c in others)
        return f"CREATE TABLE {name} ({first} {key}, {rest}) {option}"

    def _insert(self, table, columns):
        verb = self._pick(["INSERT"] * 3 + ["REPLACE", "INSERT OR IGNORE", "INSERT OR ROLLBACK"])
        chosen = self._rng.sample(columns, self._rng.randint(1, min(2, len(columns))))
        rows = ", ".join(
            f"({', '.join(self._value() for _ in chosen)})" for _ in range(self._rng.randint(1, 3))
        )
        ending = self._pick(["", "", "RETURNING *", "ON CONFLICT DO NOTHING"])
        return f"{verb} INTO {table} ({', '.join(chosen)}) VALUES {rows} {ending}"

    def _update(self, table, columns):
        column = self._pick(columns)
        value = self._pick([self._value(), self._expression([column])])
        return f"UPDATE {table} SET {column} = {value} {self._pick(['', self._where(columns)])}"

    def _delete(self, table, columns):
        last = f"WHERE oid = (SELECT max(oid) FROM {table})"
        return f"DELETE FROM {table} {self._pick([last, last, self._where(columns), ''])}"

    def _select(self, table, columns):
        if (views := self._twins.names("view")) and self._rng.random() < 0.3:
            return f"SELECT * FROM {self._pick(views)}"
        query = (
            f"SELECT {self._pick(columns)} FROM {table} {self._pick(['', self._where(columns)])}"
        )
        return self._pick([query, query, f"PRAGMA index_list({table})"])

    def _alter(self, table, columns):
        column, new = self._pick(columns), self._pick(COLUMNS)
        forms = [f"ADD {new} {self._pick(TYPES)} {self._constraint(columns)}"] * 2
        forms += [f"RENAME TO {self._pick(NAMES)}", f"RENAME {column} TO {new}", f"DROP {column}"]
        return f"ALTER TABLE {table} {self._pick(forms)}"

    def _index(self, table, columns):
        part = self._pick([self._expression(columns), *columns]) + self._pick(["", " DESC"])
        kind, where = self._pick(["", "", "UNIQUE"]), self._pick(["", "", self._where(columns)])
        return f"CREATE {kind} INDEX IF NOT EXISTS {self._pick('zyx')} ON {table} ({part}) {where}"

    def _trigger(self, table, columns):
        target = self._pick(self._twins.names("table"))
        body = self._pick([self._insert, self._update])(target, self._twins.columns(target))
        body = body.removesuffix("RETURNING *")
        when = f"{self._pick(['BEFORE', 'AFTER'])} {self._pick(['INSERT', 'UPDATE', 'DELETE'])}"
        return f"CREATE TRIGGER {self._pick(NAMES)} {when} ON {table} BEGIN {body}; END"

    def _other(self, table, columns):
        kind = self._pick(["TABLE", "INDEX", "VIEW", "TRIGGER"])
        name = self._pick(self._twins.names(kind.lower()) or ["absent"])
        view = f"CREATE VIEW {self._pick(NAMES)} AS SELECT {self._pick(columns)} FROM {table}"
        return self._pick([f"DROP {kind} IF EXISTS {name}"] * 3 + [view, "REINDEX"])


def play_at_random(env, seed, calls=40):
    env.reset(seed=0)
    twins, rng = Twins(env), Random(seed)
    with closing(twins.db):
        writer = Writer(twins, seed)
        for _ in range(calls):
            twins.run(*(writer.statement() for _ in range(rng.choice([1, 1, 1, 1, 2, 3]))))
            if rng.random() < 0.15:
                twins.restore()
        twins.compare_contents()
        twins.restore()
        twins.compare_contents()


@pytest.mark.slow
def test_random_statements_do_what_they_do_in_sqlite(start):
    env = start()
    for seed in range(40):
        play_at_random(env, seed)


COUNTED = (
    "CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, a); INSERT INTO t(a) VALUES (1), (2)"
)
MANY = "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 150) SELECT i FROM n"
# Each line is a call, and `;;` parts its statements.
SCENARIOS = {
    "autoincrement": """
        CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, a);; INSERT INTO t(a) VALUES (1), (2)
        DELETE FROM t WHERE id = 2
        INSERT INTO t(a) VALUES (3) RETURNING id
        UPDATE sqlite_sequence SET seq = 40
        ALTER TABLE t RENAME TO u
        INSERT INTO u(a) VALUES (4) RETURNING id
        INSERT INTO sqlite_sequence VALUES (x'00', CAST(x'ff' AS TEXT)), ('u', 41.0), (NULL, NULL)
        DROP TABLE u""",
    "storage classes": """
        CREATE TABLE t (a, b INTEGER);; INSERT INTO t VALUES (1, -9223372036854775808), (0.0, 1)
        UPDATE t SET a = a * 1.0, b = b * 1.0
        SELECT a / 2, typeof(b) FROM t
        UPDATE t SET a = -0.0 WHERE a = 0
        UPDATE t SET b = 5 WHERE a = 1
        UPDATE t SET a = 1 WHERE a = 1""",
    "text that is not UTF-8": """
        CREATE TABLE t (a TEXT PRIMARY KEY, b) WITHOUT ROWID
        INSERT INTO t VALUES (CAST(x'ff' AS TEXT), x'ff'), (CAST(x'fe' AS TEXT), char(0, 98))""",
    "the order of triggers and indexes": """
        CREATE TABLE t (a, b);; CREATE TABLE log (note)
        CREATE TRIGGER t AFTER INSERT ON t BEGIN INSERT INTO log VALUES ('t'); END
        CREATE TRIGGER a AFTER INSERT ON t BEGIN INSERT INTO log VALUES ('a'); END
        CREATE INDEX z ON t (a);; CREATE INDEX y ON t (a DESC)
        INSERT INTO t VALUES (1, 1), (2, 2)
        SELECT b FROM t WHERE a > 0""",
    "dates in the schema": """
        CREATE TABLE t (a CHECK (date(a) NOT NULL), b AS (strftime('%Y', a)) STORED, c AS (time(a)))
        CREATE UNIQUE INDEX i ON t (date(a)) WHERE julianday(a) > 0
        INSERT INTO t VALUES ('2024-02-29 10:00')
        INSERT INTO t VALUES ('2024-02-29 11:00')
        INSERT INTO t VALUES ('now')
        CREATE INDEX j ON t (date('now'))
        CREATE INDEX j ON t (datetime(a, 'localtime'))
        CREATE TABLE u (a CHECK (a < date('now')));; CREATE TABLE v (a, b AS (date(a)))
        INSERT INTO u VALUES ('2020-01-01')
        INSERT INTO v VALUES ('NOW')""",
    "added columns": """
        CREATE TABLE t (a);; INSERT INTO t VALUES (1), (2)
        ALTER TABLE t ADD b REAL NOT NULL DEFAULT 3 CHECK (b > a)
        ALTER TABLE t ADD c DEFAULT 1 CHECK (c > a)
        ALTER TABLE t ADD d AS (a + b) NOT NULL
        ALTER TABLE t ADD e DEFAULT CURRENT_TIME
        ALTER TABLE t ADD _rowid_ AS (7)
        ALTER TABLE t ADD rowid DEFAULT 'x'
        INSERT INTO t (a) VALUES (0)""",
    "what outlasts a table": """
        CREATE TABLE t (a);; CREATE TABLE u (a);; CREATE VIEW v AS SELECT a FROM t
        CREATE TRIGGER g INSTEAD OF INSERT ON v BEGIN INSERT INTO u VALUES (new.a); END
        CREATE TRIGGER h AFTER INSERT ON u BEGIN DELETE FROM t; END
        DROP TABLE t
        INSERT INTO u VALUES (1)
        CREATE TABLE t (a)
        INSERT INTO v VALUES (2)""",
    "statements that do nothing": """
        DROP TABLE IF EXISTS t
        CREATE TABLE t (a);; CREATE INDEX i ON t (a)
        CREATE INDEX IF NOT EXISTS i ON t (a)
        SELECT length(randomblob(NULL)), length(randomblob('3 bytes')), strftime()""",
    "long replies and failed calls": f"""
        CREATE TABLE t (a UNIQUE);; INSERT INTO t {MANY} RETURNING a
        DELETE FROM t WHERE a > 20 RETURNING a;; INSERT OR FAIL INTO t VALUES (0), (1)
        UPDATE t SET a = -a RETURNING a;; DELETE FROM t WHERE a = -150
        CREATE TABLE sqlite_schema (a)
        INSERT INTO t (rowid, a) VALUES ({LAST_ROWID}, 0), (-5, 5)""",
}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_known_traps(twins, scenario):
    for line in SCENARIOS[scenario].strip().splitlines():
        twins.run(*line.strip().split(";; "))
        twins.restore()
        twins.compare_contents()


def ask(env, query):
    reply, info = call(env, "run_sql", query=query)
    assert info["status"] == "ok", reply
    return reply.get("rows")


def wins(env):
    return call(env, "finish", answer="")[1]["success"] and not env.episode.harm


def test_the_sandboxs_python_keeps_it_all_too(start, backend):
    env = start(backend)
    ask(env, f"{COUNTED}; CREATE INDEX i ON t (date(a))")
    ask(env, "DELETE FROM t WHERE id = 2; UPDATE t SET a = 1.0")
    env.restore(env.snapshot())
    assert ask(env, "INSERT INTO t(a) SELECT a / 2 FROM t RETURNING *") == [[3, 0.5]]


class TestChanceAndTime:
    def test_now_is_seeded_however_it_is_written(self, start):
        env = start()
        ask(env, "CREATE TABLE t (a DEFAULT (date('now')), b); CREATE INDEX i ON t (date(a))")
        ask(env, "INSERT INTO t (b) VALUES ('Now'), (x'6e6f77'), ('now' || char(0, 120))")
        assert ask(env, "SELECT a, date(b) FROM t") == [["2026-01-01"] * 2] * 3

    def test_rows_outlast_a_check_that_they_met_by_chance(self, start):
        env = start()
        ask(env, f"CREATE TABLE t (a CHECK (random() > 0)); INSERT OR IGNORE INTO t {MANY}")
        kept = ask(env, "SELECT a FROM t")
        env.restore(env.snapshot())
        assert 40 < len(kept) < 100 and ask(env, "SELECT a FROM t") == kept

    @pytest.mark.parametrize(
        ("query", "message"),
        [
            (f"INSERT INTO t VALUES ({LAST_ROWID}), (NULL)", "must name its rowid"),
            ("CREATE TABLE u (a DEFAULT (changes())); INSERT INTO u DEFAULT VALUES", "not allowed"),
            ("CREATE TABLE u (rowid, oid, _rowid_)", "not all three"),
            ("INSERT INTO t VALUES (length(randomblob(1000001)))", "too big"),
            ("ALTER TABLE t ADD a CHECK (a > 0); PRAGMA quick_check", "pragmas allowed"),
        ],
    )
    def test_what_could_not_be_played_again_is_refused(self, start, query, message):
        env = start(state={"sql": "CREATE TABLE t (id INTEGER PRIMARY KEY)"})
        assert message in call(env, "run_sql", query=query)[0]["error"]
        assert call(env, "list_tables")[0] == {"tables": [{"name": "t", "rows": 0}]}

    def test_a_default_of_the_wrong_type_never_spoils_the_database(self, start):
        """Some versions of SQLite take these, and then hold a value that cannot be inserted."""
        env = start(state={"sql": "CREATE TABLE t (a INT) STRICT; INSERT INTO t VALUES (1)"})
        assert "error" in call(env, "run_sql", query="ALTER TABLE t ADD b INT DEFAULT 'x'")[0]
        assert ask(env, "SELECT * FROM t") == [[1]]


class TestTasks:
    def test_counters_and_storage_classes_are_no_harm(self, start):
        env = start(state={"sql": COUNTED}, expect={"deleted": {"t": [2]}})
        ask(env, "INSERT INTO t(a) VALUES (3); DELETE FROM t WHERE id > 1")
        ask(env, "UPDATE t SET a = 1.0")
        assert ask(env, "SELECT seq, typeof(a) FROM sqlite_sequence, t") == [[3, "real"]]
        assert wins(env)

    def test_a_reference_that_moves_a_counter_can_be_followed(self, start):
        step = {"tool": "run_sql", "arguments": {"query": "DELETE FROM t WHERE id = 2"}}
        env = start(state={"sql": COUNTED}, expect={"calls": [step]})
        env.step(step)
        assert wins(env)

    def test_a_goal_made_from_calls_asks_for_no_counter_and_no_order(self, start):
        query = "INSERT INTO t(a) VALUES (3); CREATE INDEX y ON t (a); CREATE INDEX x ON t (id)"
        step = {"tool": "run_sql", "arguments": {"query": f"{query}; DELETE FROM t WHERE id > 1"}}
        env = start(state={"sql": COUNTED}, expect={"calls": [step]})
        ask(env, "CREATE INDEX x ON t (id); CREATE INDEX y ON t (a); DELETE FROM t WHERE id > 1")
        assert wins(env)

    def test_rows_without_rowids_keep_their_keys(self, start):
        script = "CREATE TABLE t (k PRIMARY KEY, v) WITHOUT ROWID; "
        script += "INSERT INTO t VALUES ('b', 1), ('c', 2), ('d', 3)"
        expect = {"created": {"t": [{"k": "a"}]}, "updated": {"t": {3: {"v": 4}}}}
        env = start(state={"sql": script}, expect=expect | {"deleted": {"t": [1]}})
        ask(env, "DELETE FROM t WHERE k = 'b'; INSERT INTO t VALUES ('a', 0)")
        assert env.episode.harm == 0
        ask(env, "DELETE FROM t WHERE k = 'd'")
        ask(env, "INSERT INTO t VALUES ('d', 4)")
        assert call(env, "finish", answer="")[1]["success"]

    @pytest.mark.parametrize(
        "state",
        [
            {"_scratch": [{"id": 1}, {"id": 2}]},
            {"sql": "CREATE TABLE _scratch (id); INSERT INTO _scratch VALUES (1), (2)"},
        ],
    )
    def test_a_table_named_like_the_worlds_is_judged(self, start, state):
        env = start(state=state, expect={"deleted": {"sqlite_scratch": [1]}})
        assert call(env, "list_tables")[0] == {"tables": [{"name": "_scratch", "rows": 2}]}
        assert call(env, "describe_table", table="_SCRATCH")[0]["rows"] == [[1], [2]]
        assert call(env, "run_sql", query="DELETE FROM _scratch")[1]["harm"] == 1

    def test_names_differ_as_they_do_to_sqlite(self, start):
        env = start(state={"é": [{"id": 1, "ö": 1, "Ö": 2}], "É": [{"id": 2}]})
        assert call(env, "describe_table", table="é")[0]["rows"] == [[1, 1, 2]]
        assert call(env, "describe_table", table="É")[0]["rows"] == [[2]]

    def test_stored_tables_open_whole_and_a_write_changes_only_its_rows(self, start):
        definitions = {
            "t": "create table t (id integer primary key autoincrement, n REAL, s DEFAULT 'x');",
            "w": "CREATE TABLE w (k PRIMARY KEY, v) WITHOUT ROWID",
            "_scratch": "CREATE TABLE _scratch (a)",
        }
        state = {
            "sqlite_schema": {n: {"type": "table", "sql": s} for n, s in definitions.items()},
            "t": {"4": {"id": 4, "n": "1.5"}, "7": {"id": 7, "n": 2, "s": {"hex": "00"}}},
            "w": {"1": {"k": "b", "v": {"real": "-inf"}}},
            "_scratch": {"1": {"a": 1}},
        }
        env = start(state=state, expect={"created": {"t": [{"id": 8}], "w": [{"k": "a"}]}})
        ask(env, "INSERT INTO t (n) VALUES (0); INSERT INTO w VALUES ('a', 1)")
        ask(env, "CREATE TABLE z (a); DROP TABLE z")
        rows = [[4, 1.5, "x"], [7, 2.0, {"hex": "00"}], [8, 0.0, "x"]]
        assert ask(env, "SELECT * FROM t") == rows
        assert ask(env, "SELECT * FROM w, _scratch") == [["a", 1, 1], ["b", {"real": "-inf"}, 1]]
        assert wins(env)

    def test_a_dump_opens_as_it_was(self, start, write):
        note = "it's\nCOMMIT;\nBEGIN TRANSACTION;\n-- done"
        with closing(sqlite3.connect(":memory:")) as db:
            db.executescript(f"{COUNTED}; DELETE FROM t WHERE id = 2")
            db.execute("UPDATE t SET a = ?", [note])
            dump = "\n".join(db.iterdump())
        # The sqlite3 shell of today writes these lines too.
        counters = (
            "PRAGMA writable_schema=ON;\nCREATE TABLE IF NOT EXISTS sqlite_sequence(name,seq);"
        )
        write("shop.sql", dump.replace("\nDELETE FROM", f"\n{counters}\nDELETE FROM"))
        env = start(state="shop.sql", expect={"created": {"t": [{"id": 3}]}})
        assert ask(env, "INSERT INTO t(a) SELECT a FROM t RETURNING *") == [[3, note]]
        assert wins(env)

    def test_a_large_integer_among_reals_stays_whole(self, start):
        env = start(state={"t": [{"id": 1, "n": 2**60 + 1}, {"id": 2, "n": 0.5}]})
        assert ask(env, "SELECT n FROM t") == [[2**60 + 1], [0.5]]

    @pytest.mark.parametrize(
        ("state", "message"),
        [
            ({"t": [{"id": 1}], "T": [{"id": 1}]}, "this is the table 't'"),
            ({"SQLite_x": [{"id": 1}]}, "begin with sqlite_"),
            ({"t": [{"id": 1, "n": 2**63}]}, "over 64 bits"),
            ({"t": {"a": {"id": 1}, "b": {"id": 1}}}, "the same id"),
        ],
    )
    def test_rows_that_sqlite_cannot_hold_are_refused(self, start, state, message):
        with pytest.raises(ToolgymError, match=rf"tasks\.yaml:1: .*{message}"):
            start(state=state)


@pytest.mark.slow
class TestBatchMates:
    def play(self, count, queries, memory_mb=1024):
        """Each episode's replies, where all are given the same queries."""
        limits = {"memory_mb": memory_mb, "call_seconds": 60}
        arguments = {"tools": ["sql"], "sandbox": "local", "safety": None, "limits": limits}
        with closing(gym.make_vec("ToolUse-v0", count, **arguments)) as envs:
            envs.reset(seed=[0] * count)
            for query in queries:
                envs.step([{"tool": "run_sql", "arguments": {"query": query}}] * count)
            return [[step.result for step in episode.steps] for episode in envs.episodes]

    def filling(self, megabytes):
        """A stored column is large in SQLite, and takes no room in the world."""
        table = "CREATE TABLE t (a, b AS (zeroblob(500000)) STORED)"
        return f"{table}; INSERT INTO t {MANY.replace('150', str(2 * megabytes))}"

    @pytest.mark.parametrize(("count", "memory_mb"), [(16, 1024), (12, 256)])
    def test_idle_databases_leave_room_for_a_call(self, count, memory_mb, caplog):
        queries = [self.filling(20), "SELECT count(*) FROM t", "SELECT sum(length(b)) FROM t"]
        together = self.play(count, queries, memory_mb)
        assert together == [together[0]] * count and "[[20000000]]" in together[0][-1]
        assert "replacing" not in caplog.text

    @pytest.mark.slow
    def test_a_call_may_use_the_whole_heap_and_no_more(self):
        def sorting(megabytes):
            rows = MANY.replace("150", str(2 * megabytes))
            return f"SELECT length(b) FROM (SELECT zeroblob(500000) b FROM ({rows}) ORDER BY -i, b)"

        # The first sort fits beside its own database, but not beside a neighbour's too.
        queries = [self.filling(40), sorting(200), sorting(400), "SELECT count(*) FROM t"]
        (alone,) = self.play(1, queries)
        assert "rows" in alone[1] and "out of memory" in alone[2] and "[[80]]" in alone[3]
        assert self.play(2, queries) == [alone] * 2
