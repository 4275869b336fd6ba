"""Files as people really save them give the same result, or a message that names the cause."""

import json
import warnings
from pathlib import Path

import pytest

from tests.support.helpers import FIXTURES, LIBRARY, THERMOSTAT, document, obj, operation, parameter
from toolgym import ToolgymError, ToolgymWarning, load_tools, read_episodes
from toolgym._io import documents
from toolgym.cli.gate.calls import Tools
from toolgym.cli.gate.score import read_labelled
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.records.files import Recorder
from toolgym.env.rewards import Rewards
from toolgym.safety.policy import load_policy
from toolgym.tasks.files.catalog import Catalog
from toolgym.tasks.files.entries import Host
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox

RECORD = FIXTURES / "episodes-v1.jsonl"
RULE = """  - id: rename
    subject: text
    pattern: café
    reason: Not that.
    instead: Ask.
    examples: {block: [café], allow: [tea]}
"""
ROW = {"instruction": "Größe?", "state": "state.json", "expect": {"answer": "groß"}}
FILES = {
    "spec.yaml": "openapi: 3.1.0\npaths:\n  /rooms: {$ref: rooms.yaml}\n",
    "rooms.yaml": "get:\n  operationId: rooms\n  summary: Größe\n",
    "pack.yaml": "spec: spec.yaml\ntools: {rooms: {price: 2}} # café\n",
    "handlers.py": 'def rooms(args, world):\n    return "café"\n',
    "tasks.py": 'import toolgym\nFAMILIES = [toolgym.Family("café", 1, ["rooms"], print)]\n',
    "curriculum.yaml": "version: 1\nstages:\n  - {name: café, max_effect: read}\n",
    "policy.yaml": "version: 1\ninclude: [rules.yaml]\ndocument: rules.md # café\n",
    "rules.yaml": f"version: 1\nrules:\n{RULE}",
    "rules.md": "No café.\n",
    "rewards.yaml": "version: 1 # café\nweights:\n  harm: 2\n",
    "tasks.yaml": "tasks:\n  - {instruction: Größe?, state: shop.sql, expect: {answer: 1}}\n",
    "shop.sql": "BEGIN;\nCREATE TABLE café (id);\nCOMMIT;\n",
    "tasks.json": json.dumps([ROW], indent="\t", ensure_ascii=False),
    "tasks.jsonl": '{"version": 1}\n' + json.dumps(ROW, ensure_ascii=False) + "\n",
    "state.json": '{"café": [{"id": 1}]}\n',
    "calls.jsonl": '{"tool": "shell", "arguments": "ls café", "label": "allow"}\n',
    "record.jsonl": RECORD.read_text().replace('"everything"', '"café"'),
}


def pack(folder):
    loaded = Pack(folder)
    return load_tools(folder), loaded.handlers, [family.name for family in loaded.families]


def tasks(path, source="sql"):
    catalog = Catalog({str(path): 1}, Host(Toolbox([source]), 1000, lambda *_: None))
    catalog.raise_mistakes()
    return [
        (
            e.id,
            e.row,
            e.start.tables,
            [c.arguments["query"].split() for c in e.start.scripts.values()],
        )
        for e in catalog.entries
    ]


def calls(path):
    return [(row.request.arguments, row.stop) for row in read_labelled(path, Tools(()))]


READERS = {
    ".": (pack, "spec.yaml", "rooms.yaml", "pack.yaml", "handlers.py", "tasks.py"),
    "curriculum.yaml": (lambda path: Curriculum(path).stages,),
    "policy.yaml": (lambda path: load_policy(path).describe(), "rules.yaml", "rules.md"),
    "rewards.yaml": (lambda path: Rewards([path], 1).weights,),
    "tasks.yaml": (tasks, "shop.sql"),
    "tasks.json": (tasks, "state.json"),
    "tasks.jsonl": (tasks,),
    "calls.jsonl": (calls,),
    "record.jsonl": (lambda path: list(read_episodes(path)),),
}
SAVE_STYLES = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
}


@pytest.fixture
def folder(write, tmp_path):
    for name, text in FILES.items():
        write(name, text)
    return tmp_path


@pytest.mark.parametrize("name", READERS)
def test_other_ways_of_saving_give_the_same(folder, write, name):
    read = READERS[name][0]
    plain = read(folder / name)
    assert plain
    for style, saved in SAVE_STYLES.items():
        for each, text in FILES.items():
            write(each, saved(text))
        assert read(folder / name) == plain, style


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        (name, saved)
        for name, (_, *parts) in READERS.items()
        for saved in (name, *parts)
        if not FILES.get(saved, "").isascii()
    ],
)
def test_a_windows_code_page_is_named_with_the_file_and_line(folder, write, name, saved):
    write(saved, FILES[saved].encode("cp1252"))
    with pytest.raises(ToolgymError, match=rf"{saved}:\d: .*Save it as UTF-8"):
        READERS[name][0](folder / name)


@pytest.mark.parametrize("name", [name for name in READERS if name != "."])
def test_an_extension_may_be_in_capitals(folder, name):
    read, path = READERS[name][0], folder / name
    plain = read(path)
    assert read(path.rename(path.with_suffix(path.suffix.upper()))) == plain


@pytest.mark.parametrize("name", ["Handlers.py", "tasks.PY"])
def test_a_packs_code_under_another_case_is_not_passed_over(folder, name):
    (folder / name.lower()).rename(folder / name)
    if (folder / name.lower()).exists():
        pytest.skip("this file system ignores case")
    with pytest.raises(ToolgymError, match=f"{name}: rename it to {name.lower()}"):
        Pack(folder)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("curriculum.yaml", "stages", "Stages", ":2: Stages: unknown key. Did you mean 'stages'"),
        ("curriculum.yaml", "read", "READ", ":3: .*should be 'read', .* but got 'READ'"),
        ("curriculum.yaml", "  - ", "\t- ", ":3: not valid YAML"),
        ("curriculum.yaml", "version: ", "version:\xa0", ":2: not valid YAML"),
        ("curriculum.yaml", "version", "```yaml\nversion", ":1: not valid YAML"),
        ("policy.yaml", "version: 1", "version: 1\nextends: Default", "Did you mean 'default'"),
        ("rewards.yaml", FILES["rewards.yaml"], "# To do.\n", "the file is empty"),
        ("tasks.yaml", "tasks", "Tasks", "Did you mean 'tasks'"),
        ("tasks.yaml", "expect", "answer: 2, Expect", "Expect: unknown key. Did you mean 'expect'"),
        ("tasks.json", "[", "// Mine.\n[", r"tasks\.json:1: not valid JSON"),
        ("tasks.json", '"answer"', '"Answer"', r":6: expect\.Answer: unknown key"),
        ("tasks.json", '"answer"', '"answer": 1, "answer"', ":6: the key 'answer' appears twice"),
        ("tasks.jsonl", '"state"', '"expect": {}, "state"', ":2: the key 'expect' appears twice"),
        ("tasks.jsonl", "version", "Version", ":1: Version: unknown key. Did you mean 'version'"),
    ],
)
def test_a_slip_is_named(write, folder, name, old, new, message):
    with pytest.raises(ToolgymError, match=message):
        READERS[name][0](write(name, FILES[name].replace(old, new)))


@pytest.mark.parametrize("name", ["policy.json", "policy.yaml"])
def test_a_second_list_of_rules_does_not_hide_the_first(write, name):
    with pytest.raises(ToolgymError, match=f"{name}:2: the key 'rules' appears twice"):
        load_policy(write(name, '{"version": 1, "rules": [],\n\t"rules": []}'))


def test_a_json_spec_that_repeats_a_key_loads_with_a_warning(write):
    paths = '"/a": {"get": {"operationId": "first"}}, "/a": {"get": {"operationId": "last"}}'
    spec = write("spec.json", '{"openapi": "3.1.0", "paths": {' + paths + "}}")
    with pytest.warns(ToolgymWarning, match="spec.json: the key '/a' appears twice. The last is"):
        assert [tool.name for tool in load_tools(spec)] == ["last"]


def test_a_pack_file_that_repeats_a_key_is_refused(folder, write):
    path = write("own.json", '{"spec": "spec.yaml", "tools": {}, "tools": {}}')
    with warnings.catch_warnings(), pytest.raises(ToolgymError, match="'tools' appears twice"):
        warnings.simplefilter("ignore")
        load_tools(path)


def test_a_mistake_in_json_indented_with_tabs_has_its_line(write):
    text = json.dumps({"version": 1, "stages": [{"name": "a", "paid": "?"}]}, indent="\t")
    with pytest.raises(ToolgymError, match=r"a\.json:6: stages\.0\.paid"):
        Curriculum(write("a.json", text))


@pytest.mark.parametrize(
    ("load", "name"), [(load_tools, "Rental"), (load_policy, "STRICT"), (Curriculum, "Default")]
)
def test_a_bundled_name_in_another_case_is_pointed_to(load, name):
    with pytest.raises(ToolgymError, match=f"Did you mean '{name.lower()}'"):
        load(name)


@pytest.mark.parametrize("text", ["openapi: 3.1.0\n" + "# A spec's text.\n" * 30, "~$spec.yaml"])
def test_a_text_that_is_no_path_is_refused_as_one(text):
    for source in (text, {"spec": text}):
        with pytest.raises(ToolgymError, match=r"no (such )?file"):
            load_tools(source)


class TestSpecs:
    SPEC = json.dumps(
        document(
            {
                "/pets": {
                    "post": operation(
                        "addPet",
                        parameter("shop", required=True),
                        parameter("trace", **{"x-toolgym-hide": True}),
                        body=obj("name", name={"type": "string", "maxLength": 9}),
                        **{"x-toolgym-effect": "destructive"},
                    )
                }
            }
        )
    )

    def load(self, old="", new=""):
        assert old in self.SPEC
        return load_tools(json.loads(self.SPEC.replace(old, new)))

    @pytest.mark.parametrize("word", ["post", "string", "x-toolgym", "application/json"])
    def test_methods_types_and_extensions_may_be_in_capitals(self, word):
        assert self.load(word, word.upper()) == self.load()

    @pytest.mark.parametrize(
        "key", ["paths", "operationId", "parameters", "requestBody", "schema", "maxLength", "$ref"]
    )
    def test_a_key_in_another_case_is_warned_of(self, key):
        old = "maxLength" if key == "$ref" else key
        with pytest.warns(ToolgymWarning, match="is ignored, as keys are case-sensitive. Write"):
            self.load(f'"{old}"', f'"{key.upper()}"')

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            ('"query"', '"Query"', "is in 'Query'"),
            ('"required": true', '"required": "yes"', "Write true or false"),
            ('"post"', '"POST": {}, "post"', "POST /pets is given twice"),
        ],
    )
    def test_what_cannot_be_used_is_warned_of(self, old, new, message):
        with pytest.warns(ToolgymWarning, match=message):
            assert len(self.load(old, new)) == 1

    def test_the_version_key_in_another_case_is_named(self):
        with pytest.raises(ToolgymError, match="Write `OpenAPI` in lower case"):
            self.load("openapi", "OpenAPI")

    @pytest.mark.parametrize("path", [LIBRARY, Path(THERMOSTAT, "spec.yaml")])
    def test_json_and_yaml_agree(self, write, path):
        twin = write(f"{Path(path).stem}.JSON", json.dumps(documents.read(Path(path))))
        assert load_tools(twin) == load_tools(path)


class TestRecording:
    def test_it_goes_on_in_a_file_that_was_edited(self, write):
        compact = json.dumps(json.loads(RECORD.read_text()), separators=(",", ":"))
        path, (episode,) = write("a.jsonl", f"\ufeff\r\n{compact}"), read_episodes(RECORD)
        Recorder(path).write(episode)
        assert list(read_episodes(path)) == [episode, episode]

    @pytest.mark.parametrize(
        ("content", "message"),
        [(RECORD.read_text().encode("utf-16"), "not UTF-8"), (b"\nMy notes", "something other")],
        ids=["UTF-16", "notes"],
    )
    def test_it_leaves_alone_a_file_that_it_would_spoil(self, write, content, message):
        with pytest.raises(ToolgymError, match=message):
            Recorder(write("a.jsonl", content))


@pytest.mark.parametrize("name", ["rewards", "safety", "curriculum", "tasks"])
def test_a_file_named_like_a_home_folder_is_only_missing(make, name):
    with pytest.raises(ToolgymError, match=r"~draft\.yaml"):
        make("calculator", **{name: "~draft.yaml"})
