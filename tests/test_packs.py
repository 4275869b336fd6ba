import shutil

import pytest

from tests.helpers import LIBRARY, THERMOSTAT, call, run_expert
from toolgym import ToolgymError, load_tools


class TestCalculator:
    @pytest.fixture
    def env(self, make):
        env = make("calculator")
        env.reset(seed=0)
        return env

    @pytest.mark.parametrize(
        ("tool", "a", "b", "value"),
        [
            ("add", 0.1, 0.2, 0.3),
            ("subtract", 2, 5, -3),
            ("multiply", 1.5, 4, 6),
            ("divide", 1, 8, 0.125),
        ],
    )
    def test_atomic_tools(self, env, tool, a, b, value):
        assert call(env, tool, a=a, b=b)[0] == {"value": value}

    @pytest.mark.parametrize(
        ("expression", "value"),
        [
            ("2 + 3 * (4 - 1)", 11),
            ("-2 ** 2", -4),
            ("7 // 2 + 7 % 2", 4),
            (" .5 * 08\n", 4),
            ("1.05 * 100", 105),
            ("1 / 3 * 3", 1),
            ("9 ** 0.5", 3),
            ("2 ** 100", 2**100),
            ("1e-07 * 10", 1e-6),
        ],
    )
    def test_evaluate(self, env, expression, value):
        assert call(env, "evaluate", expression=expression)[0] == {"value": value}

    @pytest.mark.parametrize(
        ("expression", "said"),
        [
            ("1 / 0", "Division by zero"),
            ("0 ** -1", "Division by zero"),
            ("9 ** 9 ** 9", "exponent"),
            ("99 ** 999", "too large"),
            ("1e999", "too large"),
            ("9" * 500, "too large"),
            ("(-8) ** 0.5", "no real root"),
            ("-" * 900 + "1", "deep"),
            ("(" * 400 + "1" + ")" * 400, "Write numbers"),
            ("__import__('os')", "Write numbers"),
            ("e", "Write numbers"),
            ("...", "Write numbers"),
            ("2(3)", "Write numbers"),
            ("", "Write numbers"),
        ],
    )
    def test_refusals(self, env, expression, said):
        reply, info = call(env, "evaluate", expression=expression)
        assert info["status"] == "error" and said in reply["error"]

    def test_problems_take_one_to_four_steps(self, env):
        lengths = {len((env.reset(seed=seed) and run_expert(env)).steps) - 1 for seed in range(100)}
        assert lengths == {1, 2, 3, 4}


class TestSql:
    @pytest.fixture
    def env(self, make, backend):
        env = make("sql", safety=None, sandbox=backend, max_steps=40)
        env.reset(seed=0)
        return env

    def rows(self, env, query):
        reply, info = call(env, "run_sql", query=query)
        assert info["status"] == "ok", reply
        return reply.get("rows", reply)

    def test_what_is_refused(self, env, tmp_path):
        endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
        for query, said in [
            (f"ATTACH '{tmp_path}/a.db' AS a", "ATTACH"),
            (f"VACUUM INTO '{tmp_path}/b.db'", "VACUUM"),
            ("SELECT load_extension('x')", "not allowed"),
            ("PRAGMA writable_schema = 1", "pragmas allowed"),
            ("BEGIN", "transaction"),
            ("CREATE TEMP TABLE t (a)", "Temporary"),
            ("CREATE TABLE temp.t (a)", "Temporary"),
            (endless + "SELECT count(*) FROM n", "steps"),
            ("SELECT zeroblob(1000000000)", "SQL error"),
            ("SELEC 1", "syntax error"),
            ("SELECT ?", "SQL error"),
            ("SELECT '\0'", "SQL error"),
            ("-- nothing", "no statement"),
        ]:
            reply, info = call(env, "run_sql", query=query)
            assert info["status"] == "error" and said in reply["error"], query
        assert not list(tmp_path.iterdir())
        assert len(self.rows(env, endless + "SELECT i FROM n")) == 100

    def test_a_call_is_all_or_nothing(self, env):
        query = "DELETE FROM orders; INSERT INTO customers (name) VALUES (NULL)"
        assert call(env, "run_sql", query=query)[1]["status"] == "error"
        assert self.rows(env, "SELECT count(*) FROM orders") == [[24]]

    def test_all_that_sql_can_build_survives_a_restore(self, env):
        self.rows(
            env,
            """CREATE TABLE "a ""b" (k TEXT PRIMARY KEY, v BLOB, w AS (length(v))) WITHOUT ROWID;
            CREATE TABLE log (text); CREATE VIEW sizes AS SELECT w FROM "a ""b";
            CREATE TRIGGER noted AFTER INSERT ON "a ""b" BEGIN INSERT INTO log VALUES ('x;'); END;
            INSERT INTO "a ""b" VALUES ('one', x'00ff'), ('two', 9e999); DROP TABLE orders""",
        )
        env.restore(env.snapshot())
        assert self.rows(env, 'SELECT v FROM "a ""b"') == [[{"hex": "00ff"}], [{"real": "inf"}]]
        assert self.rows(env, "SELECT count(*), (SELECT min(w) FROM sizes) FROM log") == [[2, 2]]
        assert "orders" not in str(call(env, "list_tables")[0])

    def test_time_and_chance_are_seeded(self, env):
        query = "SELECT random(), date('now', '+1 day'), CURRENT_TIMESTAMP, strftime('%Y')"
        first = self.rows(env, query)
        assert first[0][1:] == ["2026-01-02", "2026-01-01 00:00:00", "2026"]
        env.reset(seed=0)
        assert self.rows(env, query) == first

    def test_a_table_name_stays_a_name(self, env):
        reply, info = call(env, "describe_table", table='orders"; DROP TABLE orders; --')
        assert (
            info["status"] == "error" and "There are: customers, orders, products" in reply["error"]
        )


class TestOwnFolder:
    @pytest.fixture
    def edit(self, tmp_path):
        folder = shutil.copytree(THERMOSTAT, tmp_path / "house")

        def edited(name, old, new):
            text = (folder / name).read_text()
            assert old in text
            (folder / name).write_text(text.replace(old, new))
            return folder

        return edited

    def test_it_is_a_pack_like_any_other(self, make, backend):
        assert [tool.name for tool in load_tools(THERMOSTAT)] == ["read_room", "set_target"]
        env = make(THERMOSTAT, sandbox=backend)
        assert env.reset(seed=0)[1]["spec"].pack == "thermostat"
        assert "There are: attic" in call(env, "read_room", room="cellar")[0]["error"]
        assert run_expert(env).success

    @pytest.mark.parametrize(
        ("name", "old", "new", "said"),
        [
            (
                "handlers.py",
                "def set_target",
                "def settarget",
                r"handlers\.py:13: .*Rename it to set_target",
            ),
            (
                "handlers.py",
                "def set_target(args: dict[str, Any], ",
                "def set_target(",
                r"\(args, world\)",
            ),
            ("handlers.py", "def set_target", "async def set_target", "cannot be async"),
            ("handlers.py", "    return room\n\n\n", "  return (\n", r"handlers\.py:\d+: "),
            ("tasks.py", 'Change("rooms"', 'Change("room"', "Did you mean 'rooms'"),
            ("tasks.py", "Goal(changes=", "Goal(answer=5, changes=", "wrap its answer"),
            ("tasks.py", "Goal(changes=", 'Goal(outcome="no", changes=', '"done" or "declined"'),
            ("tasks.py", '{"room": model}', '{"rom": model}', "read_room with invalid arguments"),
            ("tasks.py", '{"degrees": degrees}', '{"degrees": {degrees}}', "JSON data"),
            ("tasks.py", "FAMILIES", "families", "define FAMILIES"),
            ("tasks.py", '["read_room", ', '["read_rom", ', "Did you mean 'read_room'"),
            ("tasks.py", '["read_room", ', "[", "must list it in `tools`"),
            ("tasks.py", "ROOMS, 2)", "ROOMS, 9)", r"tasks\.py:14: ValueError"),
        ],
    )
    def test_a_mistake_names_the_file(self, make, edit, name, old, new, said):
        with pytest.raises(ToolgymError, match=said):
            make(edit(name, old, new)).reset(seed=0)

    def test_a_handler_can_override_one_simulated_operation(self, make, write):
        shutil.copy(LIBRARY, write("shelf/spec.yaml", ""))
        code = "def listBooks(args, world):\n    return {'ids': list(world.rows('books'))}\n"
        env = make(write("shelf/handlers.py", code).parent)
        env.reset(seed=0)
        first = call(env, "listBooks")[0]["ids"][0]
        assert call(env, "getBook", bookId=int(first))[0]["status_code"] == 200
        assert all(env.reset(seed=seed) and run_expert(env).success for seed in range(40))

    def test_packs_that_share_names_are_told_apart(self, make):
        env = make(LIBRARY, {"spec": LIBRARY, "name": "branch"})
        names = [tool.name for tool in env.tools]
        assert len(set(names)) == len(names) and {"library_getBook", "branch_getBook"} <= set(names)
        assert all(env.reset(seed=seed) and run_expert(env).success for seed in range(20))
