import pickle
import shutil
import subprocess
import sys

import pytest

from tests.helpers import LIBRARY, THERMOSTAT, call, run_expert
from toolgym import ToolgymError, bundled, load_tools
from toolgym.tasks.packs import Pack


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


SIBLING_TASKS = """
from toolgym import Call, Family, Goal, Task
from .parts.words import TEXT, check

def make(rng, split):
    return Task(TEXT, Goal(check=check), [Call("add", {"a": 1, "b": 2})])

FAMILIES = [Family("own", 1, ["add"], make)]
ASKING = Family("asking", 1, ["add", "ask_user", "finish"], make)
"""


def sibling_pack(folder, words="TEXT = 'First'\ndef check(ending):\n    return True\n"):
    (folder / "parts").mkdir(exist_ok=True)
    shutil.copy(bundled.SPECS / "calculator.yaml", folder / "spec.yaml")
    shutil.copy(bundled.PACKS / "calculator" / "handlers.py", folder)
    (folder / "tasks.py").write_text(SIBLING_TASKS)
    (folder / "parts" / "words.py").write_text(words)
    return folder


def test_sibling_files_are_imported_and_never_stale(tmp_path):
    first = Pack(sibling_pack(tmp_path)).families[0]
    assert first.make(None, "train").instruction == "First"
    assert Pack(tmp_path).families[0] is first
    sibling_pack(tmp_path, "TEXT = 'Later'\ndef check(ending):\n    return True\n")
    assert Pack(tmp_path).families[0].make(None, "train").instruction == "Later"
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("x = 1\n1 / 0\n", r"words\.py:2: ZeroDivisionError"),
        ("x = 1\n\ndef (\n", r"words\.py:3: SyntaxError"),
        ("from .gone import x\n", r"words\.py:1: ModuleNotFoundError: .* '\.parts\.gone'"),
    ],
)
def test_a_fault_in_a_sibling_names_its_line(tmp_path, words, message):
    with pytest.raises(ToolgymError, match=message):
        _ = Pack(sibling_pack(tmp_path, words)).families


def test_a_siblings_function_unpickles_in_another_process(tmp_path):
    task = Pack(sibling_pack(tmp_path)).families[0].make(None, "train")
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).goal.check(None))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(task), capture_output=True, check=True
    )
    assert done.stdout == b"True\n"


def test_a_family_may_name_control_tools(tmp_path):
    (sibling_pack(tmp_path) / "tasks.py").write_text(f"{SIBLING_TASKS}FAMILIES.append(ASKING)")
    assert [family.name for family in Pack(tmp_path).families] == ["own", "asking"]
