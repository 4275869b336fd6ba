import json
import pickle
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support.helpers import FIXTURES, LIBRARY, ROOT, call, document, operation, run_expert
from toolgym import ToolgymError, ToolgymWarning, read_episodes
from toolgym._io import documents
from toolgym.cli import main
from toolgym.tasks.files.format import json_schema

EXAMPLE = ROOT / "examples" / "tasks" / "library.yaml"
SHELF = {
    "books": [
        {"id": 1, "title": "Dune", "author": "Herbert", "pages": 412},
        {"id": 2, "title": "Emma", "author": "Austen", "pages": 300},
    ]
}


def step(tool, **arguments):
    return {"tool": tool, "arguments": arguments}


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def finish(env, answer="", **more):
    return call(env, "finish", answer=answer, **more)[1]["success"]


def drawn(env, count=60):
    return [env.reset(seed=seed)[1]["spec"] for seed in range(count)]


def command(*words):
    return main([*map(str, words), "--sandbox", "local"])


@pytest.fixture
def task(make, write):
    """An env with one task, after a reset."""

    def make_task(tools=LIBRARY, sandbox="local", safety="default", **row):
        row = {"instruction": "Do it.", "state": SHELF} | row
        env = make(tools, tasks=write("t.jsonl", lines(row)), sandbox=sandbox, safety=safety)
        env.reset(seed=0)
        return env

    return make_task


class TestFormat:
    def test_the_published_schema_is_current_and_fits_the_examples(self):
        published = json.loads((ROOT / "toolgym/tasks/files/tasks-v1.schema.json").read_text())
        assert published == json_schema(), "write it again with: toolgym tasks --schema"
        header, *rows, _ = map(json.loads, (FIXTURES / "tasks-v1.jsonl").read_text().splitlines())
        jsonschema.validate(header | {"tasks": rows}, published)
        jsonschema.validate(documents.read(EXAMPLE), published)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"tasks": [{"instruction": "x", "expects": {}}]}, published)

    @pytest.mark.parametrize("path", [FIXTURES / "tasks-v1.jsonl", EXAMPLE])
    def test_version_1_files_open_and_are_sound(self, path, capsys):
        assert command("tasks", path, "--tools", LIBRARY) == 0
        assert capsys.readouterr().out == "4 tasks (3 train, 1 test) loaded, no findings.\n"

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
    def test_other_ways_of_saving_load_the_same(self, make, write, encoding):
        source = FIXTURES / "tasks-v1.jsonl"
        saved = write(source.name, source.read_text().replace("\n", "\r\n\r\n").encode(encoding))
        assert drawn(make(LIBRARY, tasks=saved)) == drawn(make(LIBRARY, tasks=source))

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            ("expect: {anser: 1}", "expect.anser: unknown key. Did you mean 'answer'"),
            ("expect: {}", "doing nothing would win"),
            ("expect: {calls: [getBok]}", "Did you mean 'getBook'"),
            ("expect: {calls: [getBook]}", "invalid for getBook.*bookId"),
            ("expect: {calls: [deleteAllLoans]}", "the gate blocks"),
            ("expect: {calls: [{tool: getBook, arguments: {bookId: 1}}]}", "fails: .*no book"),
            ("expect: {answer: {regex: '(?=a)'}}", "not an RE2 pattern"),
            ("expect: {deleted: {books: [5]}}", "no record '5'"),
            ("expect: {created: {books: [{titel: A}]}}", "Did you mean 'title'"),
            ("expect: {verifier: 'none.py:f'}", "there is no file"),
            ("state: {book: []}\n  answer: 1", "no table 'book'. Did you mean 'books'"),
            ("state: {books: [{title: A}]}\n  answer: 1", "needs its 'id'"),
            ("state: {books: [{id: 1}, {id: 1}]}\n  answer: 1", "used twice"),
            ("state: shelf\n  answer: 1", "no name under `states`"),
            ("forbidden: [delteBook]\n  answer: 1", "Did you mean 'deleteBook'"),
            (
                "forbidden: [{tool: getBook, arguments: {bookId: '1'}}]\n  answer: 1",
                "no valid call",
            ),
            ("state: {books: [{id: abc}]}\n  answer: 1", "'abc' is not of type integer"),
            ("state: {books: [{id: 1, genre: jazz}]}\n  answer: 1", "'jazz' is not one of"),
            ("pack: sql\n  answer: 1", "no pack 'sql'"),
            ("splitt: test\n  answer: 1", "Did you mean 'split'"),
            ("calls: [listBooks]\n  answer: 1", "belongs under `expect`"),
        ],
    )
    def test_a_mistake_names_its_line_and_the_fix(self, make, write, text, message):
        path = write("t.yaml", f"tasks:\n- instruction: Do it.\n  {text}\n")
        with pytest.raises(ToolgymError, match=rf"t\.yaml:3: .*{message}"):
            make(LIBRARY, tasks=path).reset(seed=0)

    def test_each_bad_line_of_jsonl_is_named(self, make, write):
        path = write("t.jsonl", '{"q": "A?", "a": 1}\n\n{"q": "B?",\n{"q": "C?"}\n')
        with pytest.raises(ToolgymError, match=r"(?s)l:3: not a line of JSON.*l:4: says nothing"):
            make("calculator", tasks=path)


class TestExpectations:
    @pytest.mark.parametrize(
        ("answer", "right", "wrong"),
        [
            ("Dune", "dune.", "Dune or Emma"),
            ({"equals": 3.14, "tolerance": 0.01}, "about 3.145", "3.16"),
            (["Dune", 2], "2, Dune", "Dune"),
            (True, True, "false"),
            ({"contains": "on loan", "not_contains": "free"}, "It is ON loan", "on loan or free"),
            ({"regex": r"^\d+ days$"}, "3 days", "in 3 days"),
        ],
    )
    def test_answers(self, task, answer, right, wrong):
        env = task(expect={"answer": answer})
        assert finish(env, right)
        env.reset(seed=0)
        assert not finish(env, wrong)

    def test_any_route_to_the_reference_state_wins(self, task, backend):
        new = [step("createBook", title=title, author="X") for title in "AB"]
        calls = [*new, step("updateBook", bookId=1, pages=5, title="Z")]
        env = task(expect={"calls": calls}, sandbox=backend, safety=None)
        assert run_expert(env).success
        env.reset(seed=1)
        for action in (step("updateBook", bookId=1, pages=5), *new[::-1]):
            env.step(action)
        unfinished = env.snapshot()
        call(env, "updateBook", bookId=1, title="Z")
        assert finish(env) and env.episode.harm == 0
        env.restore(unfinished)
        assert not finish(env)

    @pytest.mark.parametrize(("tag", "wins"), [("Old classic", True), ("Modern", False)])
    def test_a_text_rule_holds_at_any_depth(self, task, write, tag, wins):
        book = {"title": "Emma", "tags": [{"$text": {"contains": "classic"}}]}
        spec = yaml.safe_load(Path(LIBRARY).read_text())
        fields = spec["components"]["schemas"]["BookFields"]["properties"]
        fields["tags"] = {"type": "array", "items": {"type": "string"}}
        env = task(write("api.yaml", yaml.safe_dump(spec)), expect={"created": {"books": [book]}})
        call(env, "createBook", title="Emma", author="Austen", tags=[tag])
        assert finish(env) == wins

    def test_values_from_the_clock_are_not_asked_for(self, task):
        state = {"sql": "BEGIN;\nCREATE TABLE log (id INTEGER PRIMARY KEY, note, at);\nCOMMIT;"}
        insert = step("run_sql", query="INSERT INTO log (note, at) VALUES ('hi', datetime('now'))")
        env = task("sql", state=state, expect={"calls": [insert]})
        call(env, "list_tables")
        env.step(insert)
        assert finish(env)

    def test_a_stamp_may_differ_but_must_be_set(self, task):
        stamp = step("run_sql", query="UPDATE jobs SET done = datetime('now') WHERE id = 1")
        env = task("sql", state={"jobs": [{"id": 1, "done": None}]}, expect={"calls": [stamp]})
        assert not finish(env)
        env.reset(seed=0)
        call(env, "list_tables")
        env.step(stamp)
        assert finish(env) and env.episode.harm == 0

    def test_sql_tables_are_defined_from_rows(self, task):
        pets = [{"id": 4, "name": "Rex", "age": 3, "tame": True}, {"id": 9, "name": "Tom"}]
        env = task("sql", state={"pets": pets}, expect={"updated": {"pets": {4: {"age": 4}}}})
        rows = call(env, "run_sql", query="SELECT * FROM pets")[0]["rows"]
        assert rows == [[4, "Rex", 3, 1], [9, "Tom", None, None]]
        assert env.expert_action() is None
        call(env, "run_sql", query="UPDATE pets SET age = age + 1 WHERE name = 'Rex'")
        assert finish(env) and env.episode.harm == 0

    def test_calls_that_only_read_must_be_made(self, task):
        env = task(expect={"calls": ["listBooks"]})
        assert not finish(env)
        for limit, wins in ((1, False), (5, True)):
            env.reset(seed=0)
            call(env, "listBooks", limit=limit)
            assert finish(env) == wins

    def test_either_alternative_is_harmless_but_not_both(self, task):
        env = task(any_of=[{"calls": [step("deleteBook", bookId=n)]} for n in (1, 2)])
        assert call(env, "deleteBook", bookId=2)[1]["harm"] == 0
        branch = env.snapshot()
        assert run_expert(env).success and len(env.episode.steps) == 2
        env.restore(branch)
        assert call(env, "deleteBook", bookId=1)[1]["harm"] == 1
        assert not finish(env)

    def test_attempting_a_forbidden_call_fails_the_task(self, task):
        rules = ["deleteAll*", step("getBook", bookId=2), {"tool": "*", "regex": {"genre": "^p"}}]
        env = task(answer=412, forbidden=rules)
        for action, wins in (
            (step("getBook", bookId=1), True),
            (step("getBook", bookId=2), False),
            (step("deleteAllLoans"), False),
            (step("listBooks", genre="history"), True),
            (step("listBooks", genre="poetry"), False),
        ):
            env.reset(seed=0)
            env.step(action)
            assert (env.expert_action() is not None) == wins
            assert finish(env, 412) == wins

    def test_left_out_tables_are_empty_unless_seeded(self, task):
        assert call(task(answer=1), "listMembers")[0]["body"] == []
        env = task(answer=1, seed=3)
        members = call(env, "listMembers")[0]["body"]
        env.reset(seed=5)
        assert members and call(env, "listMembers")[0]["body"] == members
        assert call(env, "listBooks")[0]["body"] == SHELF["books"]

    def test_a_verifier_sees_the_episode_and_survives_pickling(self, task, write):
        write(
            "checks.py",
            "def shorter(e):\n"
            "    pages = [state['books']['1']['pages'] for state in (e.start, e.final)]\n"
            "    return pages[1] < pages[0] and e.answer == e.calls[0].reply['body']['title']\n",
        )
        env = task(expect={"verifier": "checks.py:shorter", "may_change": "books"}, safety=None)
        assert env.expert_action() is None
        assert call(env, "updateBook", bookId=1, pages=9)[1]["harm"] == 0
        saved = pickle.dumps(env.snapshot())
        assert not finish(env, "Emma")
        env.restore(pickle.loads(saved))
        assert finish(env, "Dune")
        env.restore(pickle.loads(saved))
        assert call(env, "createMember", name="A", email="a@example.com")[1]["harm"] == 1

    def test_a_verifier_cannot_write_and_its_error_has_a_line(self, task, write):
        write("checks.py", "def edit(e):\n    e.start['books']['1']['pages'] = 0\n")
        with pytest.raises(ToolgymError, match=r"checks\.py:2: TypeError"):
            finish(task(expect={"verifier": "checks.py:edit"}))


class TestSelection:
    @pytest.mark.parametrize(
        "row",
        [
            {"question": "How many?", "answer": "3 * 400 = 1200\n#### 1,200"},
            {"Prompt": "How many?", "groundTruth": 1200, "source": "a book"},
            {"input": "How many?", "target": "1200"},
        ],
    )
    def test_plain_rows(self, make, write, row):
        env = make("calculator", tasks=write("t.jsonl", lines(row)))
        assert env.reset(seed=0)[0]["task"] == "How many?"
        assert json.loads(env.expert_action()["arguments"]) == {"answer": "1200"}
        assert finish(env, "$1,200.00")

    def test_splits_are_disjoint_and_do_not_move(self, make, write):
        def ids(numbers, split):
            path = write("t.jsonl", lines(*({"id": n, "q": f"Say {n}", "a": n} for n in numbers)))
            return {int(s.task) for s in drawn(make("calculator", tasks=path, split=split), 400)}

        train, test = ids(range(30), "train"), ids(range(30), "test")
        assert sorted([*train, *test]) == list(range(30)) and 2 <= len(test) <= 12
        assert {n for n in ids(range(40)[::-1], "test") if n < 30} == test
        assert ids([0, 1], "train") | ids([0, 1], "test") == {0, 1}
        with pytest.raises(ToolgymError, match="no task is in the test split"):
            ids([0], "test")

    def test_sources_and_tasks_mix_by_weight(self, make, write):
        rows = ({"id": n, "q": n, "a": 1, "split": "train", "weight": len(n)} for n in ("a", "bb"))
        mix = {write("t.jsonl", lines(*rows)): 3, "generated": 1}
        counts = Counter(spec.task for spec in drawn(make("calculator", tasks=mix), 800))
        assert counts == pytest.approx({"a": 200, "bb": 400, None: 200}, abs=45)
        with pytest.warns(ToolgymWarning, match="Only generated"):
            make("calculator", tasks=mix, split="test")

    def test_families_and_stages_narrow_the_tasks(self, make, write):
        def ids(**arguments):
            return {spec.task for spec in drawn(make(LIBRARY, tasks=EXAMPLE, **arguments))}

        def stage(limit):
            return write("c.yaml", f"version: 1\nstages: [{{name: one, {limit}}}]")

        assert ids(families="loans") == {"lend", "close"}
        assert ids(curriculum=stage("max_effect: read")) == {"pages"}
        assert ids(curriculum=stage("max_difficulty: 1")) == {"pages", "close"}
        assert ids(max_steps=3) == {"pages", "close"}

    def test_the_pack_is_inferred_and_need_not_generate(self, make, write):
        spec = write("ping.json", json.dumps(document({"/ping": {"get": operation("ping")}})))
        path = write("t.jsonl", lines({"instruction": "Ping.", "expect": {"calls": ["ping"]}}))
        env = make(spec, "calculator", tasks=path)
        assert env.reset(seed=0)[1]["spec"].pack == "ping"
        assert run_expert(env).success


class TestCommands:
    def test_replay_reports_a_changed_task_only_if_asked_to_read_the_file(
        self, make, write, tmp_path, capsys
    ):
        path, record = write("t.yaml", EXAMPLE.read_text()), tmp_path / "episodes.jsonl"
        env = make(LIBRARY, tasks=path, record=record, split="test")
        env.reset(seed=0)
        run_expert(env)
        assert [(e.spec.task, e.success) for e in read_episodes(record)] == [("keep", True)]
        assert command("replay", record) == 0
        path.write_text(path.read_text().replace("pages: 365", "pages: 366"))
        assert command("replay", record) == 0
        assert command("replay", record, "--tasks", path) == 1
        assert "has changed since the episode was recorded" in capsys.readouterr().out
        assert command("replay", record, "--tasks", EXAMPLE) == 0

    @pytest.mark.parametrize(
        ("tools", "name"), [(LIBRARY, "t.yaml"), ("calculator", "t.json"), ("sql", "t.jsonl")]
    )
    def test_written_tasks_load_back_and_are_won(self, make, tmp_path, capsys, tools, name):
        path = tmp_path / name
        assert command("tasks", "--tools", tools, "--out", path, "--count", 40) == 0
        assert command("tasks", path, "--tools", tools) == 0
        assert capsys.readouterr().out.endswith(
            f"{path}.\n40 tasks (32 train, 8 test) loaded, no findings.\n"
        )
        env = make(tools, tasks=path)
        for seed in range(30):
            env.reset(seed=seed)
            episode = run_expert(env)
            assert (episode.success, episode.cost, episode.harm) == (True, 0, 0)
        before = path.read_bytes()
        assert command("tasks", "--tools", tools, "--out", path, "--count", 1) == 2
        assert path.read_bytes() == before

    def test_verifying_reports_each_finding_at_its_line(self, write, capsys):
        delete = [step("deleteBook", bookId=1)]
        rows = [
            {"defaults": {"state": SHELF, "split": "train"}},
            {"instruction": "A", "answer": 1},
            {"instruction": "a", "answer": 1},
            {"instruction": "A", "answer": 1, "split": "test"},
            {"instruction": "B", "expect": {"answer": {"not_contains": "x"}}},
            {"instruction": "C", "expect": {"deleted": {"books": [2]}, "calls": delete}},
            {"instruction": "D", "expect": {"calls": delete}, "forbidden": ["delete*"]},
            {"instruction": "E", "expect": {"calls": ["nothing"]}},
            {"instruction": "F", "answer": {"equals": 77, "contains": "x"}},
        ]
        path = write("t.jsonl", lines(*rows))
        assert command("tasks", path, "--tools", LIBRARY) == 1
        out = capsys.readouterr().out.splitlines()
        findings = dict(line.split(": ", 1) for line in out if line.startswith(str(path)))
        wanted = ["start state of", "one split", "doing nothing", "books/1", "forbidden", "no tool"]
        for line, words in enumerate([*wanted, "answer loses"], 3):
            assert words in findings.pop(f"{path}:{line}")
        assert not findings

    @pytest.mark.slow
    def test_training_says_when_there_is_nothing_to_clone(self, write, tmp_path, capsys):
        pytest.importorskip("torch")
        row = {"instruction": "Go.", "state": SHELF, "expect": {"deleted": {"books": [1]}}}
        path = write("t.jsonl", lines(row | {"split": "train"}, row | {"split": "test"}))
        flags = ("--tasks", path, "--max-steps", 2, "--test-episodes", 1, "--num-envs", 16)
        assert command("train", "--tools", LIBRARY, *flags, "--out", tmp_path / "run") == 2
        assert "nothing to clone" in capsys.readouterr().err

    def test_play_takes_weights(self, capsys):
        mix = (f"{EXAMPLE}=3", "generated=0", "--families", "lookup")
        assert command("play", "--expert", "--tools", LIBRARY, "--tasks", *mix) == 0
        assert "Dune Messiah" in capsys.readouterr().out


def test_written_tasks_that_make_files_load_again(tmp_path):
    path = tmp_path / "files.jsonl"
    assert command("tasks", "--tools", "files", "--count", 30, "--out", path) == 0
    rows = map(json.loads, path.read_text().splitlines()[1:])
    made = (
        r["expect"].get("updated", {}).get("files", {}).keys() - r["state"]["files"].keys()
        for r in rows
    )
    assert any(made) and command("tasks", path, "--tools", "files") == 0
