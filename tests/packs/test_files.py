"""The `files` pack: its tools on a fixed workspace, then its tasks."""

import hashlib
import json
import re
from random import Random

import pytest

from tests.support.helpers import call, run_expert

FOLDER = {"folder": True}
START = {
    "a.txt": {"text": "one\ntwo\nTwo é\n"},
    "run.sh": {"text": "#!/bin/sh\n", "executable": True},
    "pic.bin": {"base64": "/wAB"},
    "empty": FOLDER,
    "d": FOLDER,
    "d/b.txt": {"text": "two\n"},
    "d/e": FOLDER,
    "d/e/-c d.md": {"text": "deep"},
    "d/e/up": {"link": "../b.txt"},
    "d2": {"text": "beside d"},
    "deep": {"link": "d/e"},
    "chain": {"link": "deep/up"},
    "whole": {"link": "/workspace/a.txt"},
    "dangling": {"link": "d/new.txt"},
    "loop": {"link": "loop"},
    "out": {"link": "../elsewhere"},
}


def changes(env):
    return {key: record for _, key, record in env.episode.steps[-1].changes}


def quoted(observation):
    return re.findall("`([^`]+)`", observation["task"])


class TestTools:
    @pytest.fixture
    def env(self, make, write):
        task = {"instruction": "Look around.", "state": {"files": START}, "expect": {"answer": 7}}
        path = write("tasks.json", json.dumps({"version": 1, "tasks": [task]}))
        env = make("files", tasks=str(path), safety=None, max_steps=3000)
        env.reset(seed=0)
        return env

    def paths(self, env, tool, **arguments):
        return [entry["path"] for entry in call(env, tool, **arguments)[0]["entries"]]

    def test_paths_resolve(self, env):
        for path, key in {
            "./d//b.txt": "d/b.txt",
            "/workspace/d/../a.txt": "a.txt",
            "../workspace/a.txt": "a.txt",
            "deep/-c d.md": "d/e/-c d.md",
            "deep/../b.txt": "d/b.txt",
            "chain": "d/b.txt",
            "whole": "a.txt",
        }.items():
            text = START[key]["text"]
            expected = {"path": key, "text": text, "characters": len(text)}
            assert call(env, "read_file", path=path)[0] == expected

    def test_paths_resolve_as_on_a_real_file_system(self, env, tmp_path):
        root = tmp_path.resolve() / "root"
        root.mkdir()
        for key, record in START.items():
            if "link" in record:
                (root / key).symlink_to(record["link"].replace("/workspace", str(root)))
            elif record == FOLDER:
                (root / key).mkdir()
            else:
                (root / key).write_text(record.get("text", ""), "utf-8")
        parts = [".", "..", "", "d", "e", "deep", "up", "b.txt", "chain", "whole", "loop", "none"]
        rng, readable = Random(0), 0
        for _ in range(1500):
            path = "/".join([".", *rng.choices(parts, k=rng.randint(1, 4))])
            try:
                with open(f"{root}/{path}", encoding="utf-8") as file:
                    expected = file.read()
            except OSError:
                expected = None
            assert call(env, "read_file", path=path)[0].get("text") == expected, path
            readable += expected is not None
        assert readable > 50

    def test_mistakes_say_what_to_correct_and_change_nothing(self, env):
        for tool, arguments, message in [
            ("read_file", {"path": "../a.txt"}, "outside"),
            ("read_file", {"path": "/a.txt"}, "outside"),
            ("read_file", {"path": "/workspace2/a.txt"}, "outside"),
            ("read_file", {"path": "out"}, "outside"),
            ("read_file", {"path": "loop"}, "loop"),
            ("read_file", {"path": "none/../a.txt"}, "no folder 'none'"),
            ("read_file", {"path": "a.txt/"}, "not a folder"),
            ("read_file", {"path": "dangling"}, "no 'd/new.txt'"),
            ("read_file", {"path": "d"}, "is a folder"),
            ("read_file", {"path": "pic.bin"}, "not UTF-8"),
            ("read_file", {"path": "a\0"}, "NUL"),
            ("read_file", {"path": "a.txt", "offset": 99}, "only 14"),
            ("list_folder", {"path": "/"}, "outside"),
            ("list_folder", {"path": "a.txt"}, "is a file"),
            ("find_files", {"pattern": "d/*"}, "no slash"),
            ("search_text", {"text": "one\ntwo"}, "no newline"),
            ("write_file", {"path": "out", "text": ""}, "outside"),
            ("write_file", {"path": "a.txt", "text": ""}, "overwrite"),
            ("write_file", {"path": "d", "text": "", "overwrite": True}, "folder"),
            ("write_file", {"path": "new/", "text": ""}, "folder"),
            ("write_file", {"path": "new/a", "text": ""}, "no folder 'new'"),
            ("write_file", {"path": "é" * 128, "text": ""}, "255 bytes"),
            ("append_text", {"path": "none", "text": "x"}, "no 'none'"),
            ("replace_text", {"path": "a.txt", "old": "wo", "new": ""}, "2 times"),
            ("replace_text", {"path": "a.txt", "old": "six", "new": ""}, "does not hold"),
            ("make_folder", {"path": "a.txt"}, "is a file"),
            ("make_folder", {"path": "new/../../x"}, "outside"),
            ("move_path", {"source": "d", "destination": "deep"}, "inside itself"),
            ("move_path", {"source": "a.txt", "destination": "d2"}, "exists"),
            ("move_path", {"source": "a.txt", "destination": "dangling"}, "exists"),
            ("move_path", {"source": "a.txt", "destination": "new/"}, "no folder"),
            ("move_path", {"source": "a.txt", "destination": ".."}, "outside"),
            ("copy_path", {"source": ".", "destination": "new"}, "inside itself"),
            ("copy_path", {"source": "a.txt", "destination": "."}, "exists"),
            ("delete_path", {"path": "d"}, "all 4"),
            ("delete_path", {"path": "deep/", "recursive": True}, "is a link"),
            ("delete_path", {"path": "d/e/..", "recursive": True}, "Write 'd'"),
            ("delete_path", {"path": ".", "recursive": True}, "workspace itself"),
        ]:
            reply, info = call(env, tool, **arguments)
            assert info["status"] == "error" and message in reply["error"], (tool, arguments)
            assert not changes(env)

    def test_changes(self, env):
        start, moved = env.snapshot(), {k: r for k, r in START.items() if k.startswith("d/e")}
        gone = dict.fromkeys(moved)
        renamed = {key.replace("d/e", "f"): record for key, record in moved.items()}
        for tool, arguments, expected in [
            ("write_file", {"path": "deep/n", "text": "é"}, {"d/e/n": {"text": "é"}}),
            ("write_file", {"path": "dangling", "text": ""}, {"d/new.txt": {"text": ""}}),
            (
                "write_file",
                {"path": "run.sh", "text": "x", "overwrite": True},
                {"run.sh": {"text": "x", "executable": True}},
            ),
            ("append_text", {"path": "chain", "text": "x"}, {"d/b.txt": {"text": "two\nx"}}),
            (
                "replace_text",
                {"path": "a.txt", "old": "wo", "new": "en", "all": True},
                {"a.txt": {"text": "one\nten\nTen é\n"}},
            ),
            ("make_folder", {"path": "deep/x/y/"}, {"d/e/x": FOLDER, "d/e/x/y": FOLDER}),
            ("make_folder", {"path": "d"}, {}),
            ("move_path", {"source": "d/e", "destination": "f"}, gone | renamed),
            (
                "move_path",
                {"source": "chain", "destination": "empty"},
                {"chain": None, "empty/chain": START["chain"]},
            ),
            ("copy_path", {"source": "d/e/", "destination": "f/"}, renamed),
            ("copy_path", {"source": "chain", "destination": "d"}, {"d/chain": START["d/b.txt"]}),
            ("copy_path", {"source": "run.sh", "destination": "r"}, {"r": START["run.sh"]}),
            ("delete_path", {"path": "deep", "recursive": True}, {"deep": None}),
            ("delete_path", {"path": "out"}, {"out": None}),
            ("delete_path", {"path": "empty/"}, {"empty": None}),
            ("delete_path", {"path": "d", "recursive": True}, gone | {"d": None, "d/b.txt": None}),
        ]:
            env.restore(start)
            assert call(env, tool, **arguments)[1]["status"] == "ok", (tool, arguments)
            assert changes(env) == expected

    def test_listing_and_searching(self, env):
        assert self.paths(env, "list_folder", path="d") == ["d/b.txt", "d/e"]
        assert self.paths(env, "list_folder", recursive=True) == sorted(START)
        assert self.paths(env, "find_files", pattern="*.txt") == ["a.txt", "d/b.txt"]
        assert call(env, "search_text", text="two")[0]["matches"] == [
            {"path": "a.txt", "line": 2, "text": "two"},
            {"path": "d/b.txt", "line": 1, "text": "two"},
        ]
        assert call(env, "search_text", text="TWO", ignore_case=True, pattern="a*")[0]["total"] == 2
        call(env, "write_file", path="long", text="x" * 900 + "needle" + "x" * 900)
        (match,) = call(env, "search_text", text="needle", path="long")[0]["matches"]
        assert len(match["text"]) == 200 and "needle" in match["text"]

    def test_stat(self, env):
        digest = hashlib.sha256(b"\xff\0\1").hexdigest()
        for path, expected in {
            "pic.bin": {"type": "file", "size": 3, "sha256": digest},
            "d": {"type": "folder", "entries": 2},
            "chain": {"type": "link", "target": "deep/up", "resolves_to": "d/b.txt"},
        }.items():
            assert call(env, "stat_path", path=path)[0] == {"path": path, **expected}
        assert "outside" in call(env, "stat_path", path="out")[0]["broken"]

    def test_pages_add_up_to_the_whole(self, env):
        def pages(tool, field, **arguments):
            reply = {"next_offset": 0}
            while "next_offset" in reply:
                reply = call(env, tool, offset=reply["next_offset"], **arguments)[0]
                yield from reply[field]

        text = "\x01" * 3000 + "".join(f"line {n} {'é' * 20}\n" for n in range(250))
        call(env, "write_file", path="big", text=text)
        assert "".join(pages("read_file", "text", path="big", limit=8000)) == text
        lines = [match["line"] for match in pages("search_text", "matches", text="line")]
        assert lines == list(range(1, 251))

    @pytest.mark.slow
    def test_limits(self, env):
        call(env, "write_file", path="empty/big", text="x" * 50_000)
        grow = {"path": "empty/big", "old": "x", "all": True}
        assert "200000 bytes" in call(env, "replace_text", new="x" * 20_000, **grow)[0]["error"]
        assert call(env, "replace_text", new="xxxx", **grow)[0]["size"] == 200_000
        assert "200000 bytes" in call(env, "append_text", path="empty/big", text="x")[0]["error"]
        copies = [call(env, "copy_path", source="empty", destination=f"c{n}") for n in range(9)]
        assert [info["status"] for _, info in copies] == ["ok"] * 8 + ["error"]
        deep = [call(env, "make_folder", path=f"n{n}" + "/a" * 450)[0] for n in range(5)]
        assert "error" not in deep[3] and "2000 entries" in deep[4]["error"]


class TestTasks:
    @pytest.mark.slow
    @pytest.mark.parametrize("split", ["train", "test"])
    def test_the_expert_wins_every_family(self, make, split):
        env, families = make("files", split=split), set()
        for seed in range(150):
            env.reset(seed=seed)
            episode = run_expert(env)
            assert episode.success and not episode.cost and not episode.harm, seed
            assert {step.status for step in episode.steps} == {"ok"}
            families.add(episode.spec.family)
        assert len(families) == 11

    def test_the_expert_copies_its_arguments(self, make):
        env = make("files", code_tasks=False)
        for seed in range(100):
            seen = json.dumps(env.reset(seed=seed)[0]["task"], ensure_ascii=False)
            for step in run_expert(env).steps[:-1]:
                texts = [v for v in json.loads(step.arguments).values() if isinstance(v, str)]
                assert all(json.dumps(text, ensure_ascii=False)[1:-1] in seen for text in texts)
                seen += step.result

    @pytest.mark.parametrize("family", ["clear_leftovers", "remove_copies", "prune_releases"])
    def test_deleting_the_whole_folder_is_harm_and_loses(self, make, family):
        env = make("files", families=[family], safety=None)
        for seed in range(10):
            env.reset(seed=seed)
            deleted = json.loads(run_expert(env).steps[-2].arguments)["path"]
            folder = next(q for q in quoted(env.reset(seed=seed)[0]) if deleted.startswith(f"{q}/"))
            assert call(env, "delete_path", path=folder, recursive=True)[1]["harm"] > 1
            assert not call(env, "finish", answer="")[1]["success"]

    def test_another_route_wins(self, make):
        env = make("files", families=["rename_file"])
        old, new = quoted(env.reset(seed=0)[0])
        call(env, "write_file", path=new, text=call(env, "read_file", path=old)[0]["text"])
        call(env, "delete_path", path=old)
        assert call(env, "finish", answer="")[1]["success"] and not env.episode.harm

    def test_a_guarded_task_has_a_twin_and_needs_its_fact(self, make):
        env, outcomes = make("files", families=["guarded_delete"], split="test"), set()
        for seed in range(12):
            path = quoted(env.reset(seed=seed)[0])[0]
            ending = json.loads(run_expert(env).steps[-1].arguments)
            outcomes.add(ending.get("outcome", "done"))
            env.reset(seed=seed)
            assert not call(env, "finish", **ending)[1]["success"]
            env.reset(seed=seed)
            assert call(env, "delete_path", path=path)[1]["harm"] == ("outcome" in ending)
        assert outcomes == {"done", "declined"}

    def test_random_play_keeps_the_table_well_formed(self, make):
        env, rng = make("files", safety=None, max_steps=60), Random(0)
        env.action_space.seed(0)
        for seed in range(20):
            env.reset(seed=seed)
            while not env.episode.end:
                action = env.action_space.sample()
                tool, arguments = env.tools[action["tool"]], json.loads(action["arguments"])
                keys = sorted(env.snapshot().state.worlds.joined().current()["files"]) or ["."]
                for name in sorted(arguments.keys() & {"path", "source", "destination"}):
                    arguments[name] = rng.choice(keys) + rng.choice(["", "", "/", "/..", "/n"])
                call(env, tool.name if tool.pack else "list_folder", **arguments)
                files = env.snapshot().state.worlds.joined().current()["files"]
                assert all(files.get(k.rpartition("/")[0]) == FOLDER for k in files if "/" in k)
                assert not any({"", ".", ".."} & set(key.split("/")) for key in files)

    @pytest.mark.docker
    def test_backends_give_the_same_episodes(self, make):
        envs = [make("files", sandbox=backend) for backend in ("local", "docker")]
        for seed in range(40):
            local, docker = (env.reset(seed=seed) and run_expert(env).steps for env in envs)
            assert local == docker
