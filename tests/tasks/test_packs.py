import json
import pickle
import shutil
import subprocess
import sys

import pytest

from tests.support.helpers import LIBRARY, THERMOSTAT, call, document, operation, run_expert
from toolgym import ToolgymError, load_tools
from toolgym._io import bundled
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
        ("expression", "message"),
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
    def test_refusals(self, env, expression, message):
        reply, info = call(env, "evaluate", expression=expression)
        assert info["status"] == "error" and message in reply["error"]

    def test_problems_take_one_to_four_steps(self, env):
        lengths = {len((env.reset(seed=seed) and run_expert(env)).steps) - 1 for seed in range(100)}
        assert lengths == {1, 2, 3, 4}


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
        ("name", "old", "new", "message"),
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
            ("tasks.py", "state=", 'offered=["read_rom"], state=', "in `offered`.*'read_room'"),
            ("tasks.py", "FAMILIES", "families", "define FAMILIES"),
            ("tasks.py", '["read_room", ', '["read_rom", ', "Did you mean 'read_room'"),
            ("tasks.py", '["read_room", ', "[", "must list it in `tools`"),
            ("tasks.py", "ROOMS, 2)", "ROOMS, 9)", r"tasks\.py:14: ValueError"),
        ],
    )
    def test_a_mistake_names_the_file(self, make, edit, name, old, new, message):
        with pytest.raises(ToolgymError, match=message):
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


GREETER_TASKS = """
from toolgym import Family, Goal, Task

def FAMILIES(settings):
    return [Family("say", 1, [], lambda rng, split: Task("Say " + settings["word"], Goal(), []))]
"""


class TestSettings:
    @pytest.fixture
    def folder(self, write):
        spec = document({"/greeting": {"get": operation("greet")}})
        spec["x-toolgym-settings"] = {
            "word": {"type": "string", "default": "hello"},
            "notes": {"type": "string", "format": "text-folder"},
        }
        write("greeter/handlers.py", "def greet(args, world):\n    return args['_settings']\n")
        write("greeter/tasks.py", GREETER_TASKS)
        return write("greeter/spec.json", json.dumps(spec)).parent

    def greet(self, make, source):
        env = make(source)
        return env.reset(seed=0)[0]["task"], call(env, "greet")[0]

    def test_handlers_and_tasks_get_the_defaults(self, make, folder):
        assert self.greet(make, folder) == ("Say hello", {"word": "hello", "notes": None})

    def test_the_outer_options_win_and_paths_start_at_their_own_file(self, make, folder, write):
        write("greeter/pack.yaml", "word: hi\nnotes: texts\nname: inner")
        write("greeter/texts/a.txt", "A")
        outer = write("elsewhere/options.yaml", "spec: ../greeter\nword: ahoy")
        assert self.greet(make, outer) == ("Say ahoy", {"word": "ahoy", "notes": {"a.txt": "A"}})
        assert Pack({"spec": folder}).name == "inner"

    @pytest.mark.parametrize("spec", [None, ""])
    def test_an_empty_spec_is_not_the_working_folder(self, folder, monkeypatch, spec):
        monkeypatch.chdir(folder)
        with pytest.raises(ToolgymError, match="spec: give a pack's name"):
            Pack({"spec": spec})

    def test_a_built_in_pack_takes_options(self, make):
        env = make({"spec": "calculator", "name": "sums", "exclude": {"names": ["evaluate"]}})
        assert env.reset(seed=0)[1]["spec"].pack == "sums" and run_expert(env).success
        assert "evaluate" not in [tool.name for tool in env.tools]

    @pytest.mark.parametrize(
        ("line", "message"),
        [
            ("wrod: hi", r"pack\.yaml:2: wrod: unknown key\. Did you mean 'word'"),
            ("word: 5", r"pack\.yaml:2: word: .*string"),
            ("notes: nowhere", r"pack\.yaml:2: notes: there is no folder .*nowhere"),
            ("spec: .", r"pack\.yaml:2: spec: this leads back"),
        ],
    )
    def test_a_mistake_names_its_line(self, folder, write, line, message):
        write("greeter/pack.yaml", f"version: 1\n{line}")
        with pytest.raises(ToolgymError, match=message):
            Pack(folder)
