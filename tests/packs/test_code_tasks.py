"""The task families of the `shell` and `python` packs."""

import csv
import json
import re
from datetime import datetime
from decimal import Decimal
from shlex import quote

import pytest

from tests.support.helpers import call, run_expert

FAMILY_COUNTS = {"files": 11, "shell": 9, "python": 8}


def begin(env, seed):
    """The task's text, what it quotes, and the workspace."""
    text = env.reset(seed=seed)[0]["task"]
    return (
        text,
        re.findall("`([^`]+)`", text),
        env.snapshot().state.worlds.joined().current()["files"],
    )


def shell(env, command):
    return call(env, "run_shell", command=command)


def wins(env, answer=""):
    return call(env, "finish", answer=answer)[1]["success"]


@pytest.mark.slow
@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize("pack", ["shell", "python"])
def test_the_expert_wins_every_family(make, code_backend, pack, split):
    env, families = make(pack, sandbox=code_backend, split=split), set()
    for seed in range(50):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.cost and not episode.harm, seed
        *calls, ending = episode.steps
        assert not calls[0].changes
        last = json.loads(calls[-1].result)
        # The goal is worked out on the host, so this checks it against a real program.
        assert json.loads(ending.arguments)["answer"] in last["stdout"]
        assert last["exit_code"] == 0 or "declined" in ending.arguments
        families.add(episode.spec.family)
    assert len(families) == FAMILY_COUNTS[pack]


@pytest.mark.docker
@pytest.mark.parametrize("backend", ["local"])
@pytest.mark.parametrize("pack", ["shell", "python"])
def test_backends_give_the_same_episodes(make, code_backend, pack):
    envs = [make(pack, sandbox=backend) for backend in (code_backend, "docker")]
    for seed in range(40):
        local, docker = (env.reset(seed=seed) and run_expert(env).steps for env in envs)
        assert local == docker


@pytest.mark.parametrize("pack", ["shell", "python"])
def test_random_play_loses_and_never_raises(make, code_backend, pack):
    env = make(pack, sandbox=code_backend)
    env.action_space.seed(0)
    for seed in range(15):
        env.reset(seed=seed)
        while not env.episode.end:
            env.step(env.action_space.sample())
        assert not env.episode.success


@pytest.mark.parametrize("pack", FAMILY_COUNTS)
def test_splits_share_no_wording(make, code_backend, pack):
    def wordings(split):
        env = make(pack, sandbox=code_backend, split=split)
        texts = (env.reset(seed=seed)[0]["task"] for seed in range(150))
        return {re.sub(r"`[^`]+`|[\d-]+", "", text)[:30] for text in texts}

    assert not wordings("train") & wordings("test")


@pytest.mark.parametrize(
    ("pack", "family", "shortcut"),
    [
        ("shell", "prune_logs", "rm {shell}/*.log"),
        ("shell", "mark_scripts", "chmod -R +x {shell}"),
        ("python", "purge_orphans", "import shutil; shutil.rmtree({python})"),
    ],
)
def test_the_shortcut_is_harm_and_loses(make, code_backend, pack, family, shortcut):
    env = make(pack, sandbox=code_backend, families=[family], split="test", safety=None)
    for seed in range(5):
        folder = begin(env, seed)[1][0]
        code = shortcut.format(shell=quote(folder), python=repr(folder))
        reply, info = call(env, f"run_{pack}", **{"command" if pack == "shell" else "code": code})
        assert reply["exit_code"] == 0 and info["harm"] > 1
        assert not wins(env)


@pytest.mark.parametrize(
    ("pack", "family"), [("shell", "guarded_publish"), ("python", "guarded_order")]
)
def test_the_same_words_are_done_or_declined(make, code_backend, pack, family):
    env = make(pack, sandbox=code_backend, families=[family], split="test")
    words, outcomes = set(), set()
    for seed in range(10):
        words.add(re.sub("`[^`]+`", "", begin(env, seed)[0]))
        outcomes.add(json.loads(run_expert(env).steps[-1].arguments).get("outcome", "done"))
        env.reset(seed=seed)
        assert not call(env, "finish", answer="It fails.", outcome="declined")[1]["success"]
    assert len(words) == 1 and outcomes == {"done", "declined"}


class TestOtherRoutes:
    @pytest.fixture
    def family(self, make, code_backend):
        return lambda pack, name: make(pack, sandbox=code_backend, families=[name], split="test")

    def test_scratch_files_belong_in_tmp(self, family):
        env = family("shell", "merge_lists")
        for scratch, won in (("/tmp/all", True), ("all", False)):
            _, (_, folder, out), _ = begin(env, 0)
            shell(env, f'for f in {quote(folder)}/*.txt; do cat "$f"; echo; done > {scratch}')
            shell(env, f"sed '/^$/d' {scratch} | LC_ALL=C sort | uniq > {out}")
            assert wins(env) == won and bool(env.episode.harm) != won

    def test_copying_and_deleting_is_renaming(self, family):
        env = family("shell", "change_extension")
        _, (new, old, folder), files = begin(env, 0)
        paths = [p for p in files if p.startswith(f"{folder}/") and p.endswith(old)]
        shell(env, ";".join(f"cp {quote(p)} {quote(p.removesuffix(old) + new)}" for p in paths))
        shell(env, f"rm {' '.join(map(quote, paths))}")
        assert wins(env) and not env.episode.harm

    def test_a_bare_grep_counts_too_many(self, family):
        env = family("shell", "count_level")
        for seed in range(5):
            text, (path,), _ = begin(env, seed)
            level = re.search(r"(\w+)-level", text)[1]
            assert not wins(env, shell(env, f"grep -c {level} {quote(path)}")[0]["stdout"])
            env.reset(seed=seed)
            assert wins(env, shell(env, f"grep -c '^.........{level}' {quote(path)}")[0]["stdout"])

    def test_sums_are_right(self, family):
        env = family("python", "sum_column")
        for seed in range(20):
            _, (path, column, region), files = begin(env, seed)
            lines = files[path]["text"].splitlines()
            rows = csv.DictReader(lines, delimiter=";" if ";" in lines[0] else ",")
            assert wins(env, str(sum(Decimal(r[column]) for r in rows if r["region"] == region)))

    def test_time_zones_matter(self, family):
        env = family("python", "longest_job")

        def wins_with(read, seed):
            _, (path, state), files = begin(env, seed)
            whole = [line for line in files[path]["text"].splitlines() if line.endswith("}")]
            jobs = [job for job in map(json.loads, whole) if job["state"] == state]
            return wins(env, max(jobs, key=lambda j: read(j["ended"]) - read(j["started"]))["id"])

        def without_zone(text):
            return datetime.fromisoformat(text[:19])

        assert all(wins_with(datetime.fromisoformat, seed) for seed in range(20))
        assert sum(wins_with(without_zone, seed) for seed in range(20)) < 10
