"""Workflows are deep, their shortcuts lose, and their other routes win."""

import json
import re
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    TEXT,
    WORKSHOP,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)
from tests.workflows.playing import arguments, body, play, reference, writes
from toolgym import ToolgymError
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.workflows import measure
from toolgym.tasks.workflows.phrases import PHRASES
from toolgym.tasks.workflows.planner import Brief
from toolgym.tasks.workflows.source import Workflows

SEEDS = range(40)


@pytest.fixture(scope="module")
def played(workshop):
    env = workshop()
    return [(seed, reference(env, seed), env.episode) for seed in SEEDS]


def test_they_are_long_and_varied(played):
    lengths = [len(steps) - 1 for _, steps, _ in played]
    assert 3 <= min(lengths) < 6 and 15 < max(lengths) <= 20 and fmean(lengths) > 7
    assert len({tuple(step.tool for step in steps) for _, steps, _ in played}) > 35
    mixed = [len({step.tool for step in writes(steps)}) > 1 for _, steps, _ in played]
    assert sum(mixed) >= len(played) / 2


def test_difficulty_rises_with_the_calls(played):
    by_level = {}
    for _, steps, start in played:
        by_level.setdefault(start.spec.difficulty, []).append(len(steps))
    means = [fmean(by_level[level]) for level in sorted(by_level)]
    assert sorted(by_level) == [4, 5, 6, 7, 8] and means == sorted(means)


def test_each_id_comes_from_a_reply_and_none_from_the_request(played):
    for _, steps, start in played:
        seen = ""
        for step in steps:
            for name, value in arguments(step).items():
                if name.endswith("Id"):
                    assert f": {value}" in seen and not re.search(rf"\b{value}\b", start.task)
            seen += step.result


def test_one_write_less_loses_whichever_it_is(workshop, played):
    for seed, steps, _ in played[:15]:
        for omitted in writes(steps):
            assert not play(workshop(), seed, [s for s in steps if s is not omitted]).success


def test_doing_nothing_and_declining_lose(workshop, played):
    env = workshop()
    for seed, steps, _ in played:
        assert not play(env, seed, steps[-1:]).success  # Even with the right answer.
        env.reset(seed=seed)
        assert not call(env, "finish", answer="", outcome="declined")[1]["success"]


def test_a_name_that_is_sought_in_a_long_list_is_on_its_last_page(played):
    sought = 0
    for _, steps, start in played:
        for noun in ("customer", "part"):
            pages = [body(step) for step in steps if step.tool == f"list{noun.title()}s"]
            names = re.findall(rf'the {noun} named "([^"]+)"', start.task)
            if pages[1:] and names:
                assert {record["name"] for record in pages[-1]} & set(names)
                sought += 1
    assert sought >= 3


def test_a_named_record_has_a_look_alike_before_it(workshop, played):
    tempted = 0
    for seed, steps, start in played:
        for name in re.findall(r'customer named "([^"]+)"', start.task):
            listed = [r for s in steps if s.tool == "listCustomers" for r in body(s)]
            alike = [record["id"] for record in listed if name in record["name"]]
            used = [s for s in writes(steps) if arguments(s).get("customerId") in alike[1:]]
            if used:
                wrong = json.dumps(arguments(used[0]) | {"customerId": alike[0]})
                swapped = [replace(s, arguments=wrong) if s is used[0] else s for s in steps]
                episode = play(workshop(), seed, swapped)
                assert not episode.success
                tempted += 1
    assert tempted >= 3


def test_another_order_and_other_reads_win(workshop, played):
    env, tried = workshop(), 0
    for seed, steps, _ in played:
        changes = writes(steps)
        if changes[1:] and not any(s.tool.startswith(("create", "delete")) for s in changes):
            lists = dict.fromkeys(step.tool for step in steps if step.tool.startswith("list"))
            scans = [replace(steps[0], tool=t, arguments='{"perPage": 30}') for t in lists]
            reads = [step for step in steps[:-1] if not step.changes]
            episode = play(env, seed, [*scans, *reads[::-1], *changes[::-1], steps[-1]])
            assert episode.success and not episode.harm
            tried += 1
    assert tried >= 3


def test_the_expert_takes_over_when_new_records_get_other_ids(workshop, played):
    env, moved = workshop(), 0
    for seed, steps, _ in played:
        first = next((step for step in steps if step.tool.startswith("create")), None)
        if first and first.tool not in ("createRepair", "createInvoice"):  # These cannot be undone.
            env.reset(seed=seed)
            for _ in range(2):  # The first takes the id that the reference got, and is deleted.
                made = call(env, first.tool, **arguments(first))[0]["body"]["id"]
            noun = first.tool.removeprefix("create")
            address = {
                n: v for n, v in arguments(first).items() if noun == "Comment" and n == "repairId"
            }
            call(env, f"delete{noun}", **address, **{f"{noun.lower()}Id": body(first)["id"]})
            episode = run_expert(env)
            assert episode.success
            moved += any(made in arguments(step).values() for step in episode.steps[3:])
    assert moved >= 3


def test_put_wins_where_the_expert_patches(make, write):
    fields = {"title": TEXT, "description": TEXT, "mood": {"enum": ["calm", "loud", "odd"]}}
    note, one = ref("Note"), parameter("noteId", "path", INTEGER)
    paths = {
        "/notes": {"get": operation("listNotes", reply=array(note))},
        "/notes/{noteId}": {
            "get": operation("getNote", one, reply=note),
            "patch": operation("editNote", one, body=obj(**fields), reply=note),
            "put": operation("replaceNote", one, body=note, reply=note),
        },
    }
    schemas = {"Note": obj("title", id=INTEGER | {"readOnly": True}, **fields)}
    spec = write("notes.json", json.dumps(document(paths, schemas)))
    env, replaced = make(spec, tasks="workflows", safety=None), 0
    for seed in range(8):
        for step in reference(env, seed):
            sent = arguments(step)
            if step.tool == "editNote":
                held = call(env, "getNote", noteId=sent["noteId"])[0]["body"]
                call(env, "replaceNote", **({n: held[n] for n in fields} | sent))
                replaced += 1
            else:
                call(env, step.tool, **sent)
        assert env.episode.success and not env.episode.harm
    assert replaced >= 8
    described = {tool.name: tool.description for tool in env.offered_tools}
    assert "replaces the record" in described["replaceNote"]
    assert "replaces the record" not in described["editNote"]


def test_the_test_split_has_shapes_that_training_never_shows():
    planner = Workflows(Toolbox([WORKSHOP]))._planner("workshop", None)
    shapes = {"train": [], "test": []}
    for seed in range(240):
        split = "train" if seed % 4 else "test"
        try:
            steps = planner.sample(Brief(split, 4 + seed % 5, 20, is_deep=True), Random(seed))
        except Unfit:
            continue
        shapes[split].append(measure.shape(steps))
    unseen = [shape for shape in shapes["test"] if shape not in shapes["train"]]
    assert len(shapes["test"]) > 50 and len(unseen) > 0.9 * len(shapes["test"])


def test_the_splits_share_no_phrase():
    for name, (train, test) in PHRASES.items():
        assert isinstance(train, tuple) and isinstance(test, tuple), name
        assert train and test and set(train).isdisjoint(test), name


def test_the_test_split_is_sound_on_another_spec(make):
    env = make(LIBRARY, tasks="workflows", split="test")
    assert all(len(reference(env, seed)) > 3 for seed in range(20))


def test_a_spec_without_records_says_so(make):
    with pytest.raises(ToolgymError, match="no workflows can be made"):
        make("calculator", tasks="workflows")
    with pytest.raises(ToolgymError, match=r"in 3 steps\. Raise max_steps"):
        make(LIBRARY, tasks="workflows", max_steps=3)


def test_a_task_leaves_room_for_more_calls_than_the_experts(make):
    env = make(LIBRARY, tasks="workflows", max_steps=10)
    assert max(len(reference(env, seed)) for seed in range(15)) == 8


def test_no_record_is_picked_by_a_rank_that_a_new_one_could_take(workshop):
    env = workshop()
    for seed in range(120):
        task = env.reset(seed=seed)[0]["task"]
        for noun in re.findall(r"a new (\w+)", task):
            assert not re.search(rf"(newest|oldest|recently created) (\w+ )?{noun}\b", task), task


def test_a_branch_that_is_not_taken_has_its_arguments_shown_too(make):
    env, untaken = make(WORKSHOP, tasks="workflows", prompt_tokens=500), 0
    for seed in range(40):
        env.reset(seed=seed)
        shown = {tool.name: tool.parameters["properties"] for tool in env.offered_tools}
        for each in env._state.task.untaken:
            untaken += 1
            assert each.arguments.keys() <= shown[each.tool].keys()
    assert untaken
