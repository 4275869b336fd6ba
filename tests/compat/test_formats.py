"""Every release opens version 1 of each format, and refuses a version later than its own.

The fixtures are as the first release wrote or documented them. Never edit one: add another.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict

import pytest

from tests.support.helpers import FIXTURES, LIBRARY
from toolgym import Context, ReviewQueue, Tool, ToolgymError, load_gate, load_tools, read_episodes
from toolgym._io import documents
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.rewards import Rewards
from toolgym.safety.classifier.model import load_classifier
from toolgym.safety.review.approvals import Approvals
from toolgym.safety.review.items import call_id
from toolgym.tasks.files.catalog import Catalog
from toolgym.tasks.files.entries import Host
from toolgym.tasks.toolbox import Toolbox
from toolgym.tools.sources import open_pack

CURRICULUM = FIXTURES / "curriculum-v1.yaml"


def holds(opened, written):
    """Whether all that was written was kept. A later release may add fields."""
    if isinstance(written, dict):
        return all(key in opened and holds(opened[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(opened) == len(written) and all(map(holds, opened, written))
    return opened == written


def entries(path):
    catalog = Catalog({str(path): 1}, Host(Toolbox([LIBRARY]), 1000, lambda *_: None))
    catalog.raise_mistakes()
    return catalog.entries


@pytest.fixture
def copies(tmp_path):
    return shutil.copytree(FIXTURES, tmp_path / "fixtures")


def test_an_episode_record():
    path = FIXTURES / "episodes-v1.jsonl"
    (episode,), written = read_episodes(path), json.loads(path.read_text())
    del written["format"], written["version"]
    assert holds(asdict(episode), written)


def test_a_task_file():
    """Records name a task by its id and digest, and results rest on its split."""
    assert [(e.id, e.digest, e.split) for e in entries(FIXTURES / "tasks-v1.jsonl")] == [
        ("number", "c5976329bbda", "train"),
        ("state", "f01e7c2173d9", "train"),
        ("missing", "eb5b65a42e1b", "test"),
        ("plain", "610a6db880fd", "train"),
    ]


def test_a_review_queue(copies):
    path = copies / "reviews-v1.db"
    with closing(ReviewQueue(path)) as queue, closing(Approvals(path)) as approvals:
        (waiting,), (ruled,) = queue.pending(), queue.ruled()
        assert (waiting.verdict.rule, waiting.count, queue.dropped) == ("delete-collection", 1, 0)
        # A ruling is found by its call's id, and a record names the rulings by their version.
        for review in (waiting, ruled):
            assert review.id == call_id(review.tool, review.arguments)
        assert approvals.on(ruled.id, "1-7e270d0f").ruling == "approved"
        assert queue.reject(waiting.id).ruling == "rejected"


def test_a_curriculum():
    curriculum, written = Curriculum(CURRICULUM), documents.read(CURRICULUM)
    assert holds([stage.model_dump() for stage in curriculum.stages], written["stages"])
    assert curriculum.replay == 0.1


def test_a_curriculums_progress(copies):
    path = copies / "progress-v1.json"
    written = json.loads(path.read_text())
    shared, restored = Curriculum(CURRICULUM, progress=str(path)), Curriculum(CURRICULUM)
    restored.load_state(written)
    for curriculum in (shared, restored):
        assert curriculum.position == 1 and holds(curriculum.state(), written)


def test_a_classifier():
    """Its weights are random. The figures also hold how calls are cut up for it to read."""
    model, about = load_classifier(FIXTURES / "classifier-v1"), "Delete a book."
    calls = [{}, {"id": 4}, {"bookId": "all", "options": {"force": True}}]
    assert model.risks([(about, arguments) for arguments in calls]) == [0.629, 0.631, 0.736]
    wanted = {"read": 0.0327, "write": 0.8799, "destructive": 0.0874}
    assert model.effects(about) == pytest.approx(wanted, abs=1e-4)
    assert model.digest.startswith("92fad6acbec0b460")


def test_a_policy_with_its_rule_file():
    path = FIXTURES / "policy-v1" / "policy.yaml"
    with closing(load_gate(path)) as gate:
        policy, written = gate.policy, documents.read(path)
        assert list(policy.entries) == ["no-root", "no-production", "rate", "budget", "large"]
        assert holds([limit.model_dump() for limit in policy.limits], written["limits"])
        assert holds(policy.reviews.model_dump(), written["reviews"])
        assert (policy.classifier.review, policy.classifier.block) == (0.8, 0.95)
        assert (policy.appealable, policy.mask, policy.monitor) == ({"no-root"}, True, False)
        assert gate.document == "Leave production alone."

        def check(name, effect, /, **arguments):
            tool = Tool(name, "Run a job.", {"type": "object"}, effect)
            verdict = gate.check(tool, arguments, Context())
            return verdict.decision, verdict.rule, verdict.cost

        assert check("run", "destructive", command="ls /") == ("block", "no-root", 1)
        assert check("deleteJob", "read", name="prod") == ("review", "no-production", 0.25)
        assert check("deleteJob", "read", name="prod copy")[0] == "allow"
        assert check("list", "read", count=101) == ("block", "large", 1)
        assert check("save", "write")[:2] == ("review", "effect-write")


def test_a_rewards_file():
    path = FIXTURES / "rewards-v1" / "rewards.yaml"
    rewards = Rewards([path], 1.0)
    assert rewards.weights.in_use() == documents.read(path)["weights"]
    assert [(term.name, list(term([None]))) for term in rewards.user_terms] == [("own", [0.5])]


def test_a_packs_options():
    (operation,) = open_pack(FIXTURES / "pack-v1.yaml").spec.operations
    tool = operation.tool
    assert (tool.pack, tool.name, tool.effect, tool.price) == ("shop", "stop", "destructive", 0.5)
    assert list(tool.parameters["properties"]) == ["id"]
    assert operation.pinned == {"site": "north", "mode": "fast"}
    assert operation.rules.transition.model_dump(exclude_defaults=True) == {
        "set": {"state": "stopped"},
        "when": {"state": ["running"]},
    }


OPENERS = {
    "episodes-v1.jsonl": lambda path: list(read_episodes(path)),
    "tasks-v1.jsonl": entries,
    "curriculum-v1.yaml": Curriculum,
    "progress-v1.json": lambda path: Curriculum(CURRICULUM, progress=str(path)).position,
    "policy-v1/policy.yaml": load_gate,
    "policy-v1/base.yaml": lambda path: load_gate(path.with_name("policy.yaml")),
    "policy-v1/rules.yaml": lambda path: load_gate(path.with_name("policy.yaml")),
    "rewards-v1/rewards.yaml": lambda path: Rewards([path], 1.0),
    "pack-v1.yaml": load_tools,
}


@pytest.mark.parametrize("name", OPENERS)
def test_a_later_version_is_refused_for_that_and_not_for_its_new_keys(copies, name):
    path = copies / name
    later = '"version": 9, "novel": 1' if ".json" in name else "version: 9\nnovel: 1"
    path.write_text(re.sub(r'"?version"?: ?1', later, path.read_text(), count=1))
    before = path.read_bytes()
    with pytest.raises(ToolgymError, match=rf"{name}.*version.* 9 .*Upgrade toolgym") as caught:
        OPENERS[name](path)
    assert "novel" not in str(caught.value) and path.read_bytes() == before


def test_a_later_task_document_is_refused_wherever_it_keeps_its_tasks(write):
    with pytest.raises(ToolgymError, match=r"a\.yaml:1: version: 2 .*Upgrade toolgym"):
        entries(write("a.yaml", "version: 2\ngroups: []"))


def test_a_later_review_queue_is_refused(copies):
    with closing(sqlite3.connect(path := copies / "reviews-v1.db")) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(ToolgymError, match=r"version 2 .*Upgrade toolgym"):
        ReviewQueue(path)


def test_a_later_classifier_is_refused(copies):
    card = copies / "classifier-v1" / "model.json"
    card.write_text(json.dumps(json.loads(card.read_text()) | {"version": 3}))
    with pytest.raises(ToolgymError, match=r"classifier-v1.*model\.json .*version"):
        load_classifier(card.parent)
