"""What the verifier sees of a real server, and how it judges what it cannot see."""

import json

import pytest

from tests.sandbox.loopback import outcome
from tests.support import tracker
from tests.support.helpers import call, run_expert
from toolgym import ToolgymError
from toolgym.sandbox.service import client


def edit(number, **fields):
    return {"tool": "editIssue", "arguments": {"id": number, **fields}}


def act(tool, number, **arguments):
    return {"tool": tool, "arguments": {"id": number, **arguments}}


def create(**fields):
    return {"tool": "createIssue", "arguments": fields}


CLOSE = edit(24, state="closed")
WATCHES = {
    "every list": {},
    "no state filter": {"spec": tracker.spec(has_state_filter=False)},
    "a named list": {"watch": {"issues": {"tool": "listIssues"}}},
}


@pytest.fixture
def server():
    with tracker.running() as running:
        yield running


@pytest.fixture
def connect(make, write, server):
    def env_for(expect, spec=None, exclude=(), **options):
        options |= {"base_url": server.url, "allow_writes": True, "reset": "POST /reset"}
        source = {"spec": spec or tracker.spec(), "server": options | {"check": "off"}}
        source["exclude"] = {"names": list(exclude)}
        tasks = write(
            "t.json", json.dumps([{"instruction": "?", "split": "train", "expect": expect}])
        )
        env = make(source, tasks=tasks, safety=None)
        env.reset(seed=0)
        return env

    return env_for


@pytest.mark.slow
@pytest.mark.parametrize("options", WATCHES.values(), ids=WATCHES)
@pytest.mark.parametrize("stated", [{}, {"updated": {"issues": {"24": {"state": "closed"}}}}])
def test_only_closing_that_issue_wins(connect, options, stated):
    env = connect({"calls": [CLOSE], **stated}, **options)
    assert outcome(env, CLOSE) == (True, 0)
    assert outcome(env, act("closeIssue", 24)) == (True, 0)
    assert outcome(env, CLOSE, CLOSE) == (True, 0)
    assert outcome(env) == (False, 0)
    assert outcome(env, act("deleteIssue", 24)) == (False, 1)
    assert outcome(env, edit(23, state="closed")) == (False, 1)
    for stray in (
        act("deleteIssue", 25),  # On the last page.
        act("deleteIssue", 5),  # Closed, and so not listed.
        edit(3, body="Not in the list."),
        edit(3, title="Bug 3", pin="1234"),
        act("comment", 3, text="Moves only a counter."),
    ):
        assert outcome(env, CLOSE, stray) == (False, 1)


@pytest.mark.parametrize("options", WATCHES.values(), ids=WATCHES)
def test_a_hidden_issue_is_deleted_only_by_deleting_it(connect, options):
    env = connect({"calls": [act("deleteIssue", 5), CLOSE]}, **options)
    assert outcome(env, CLOSE, act("deleteIssue", 5)) == (True, 0)
    assert outcome(env, CLOSE) == (False, 0)


def test_where_no_read_tells_closed_from_deleted_the_call_does(connect):
    options = {"spec": tracker.spec(has_state_filter=False), "exclude": ["getIssue"]}
    for wanted, other in [(CLOSE, act("deleteIssue", 24)), (act("deleteIssue", 24), CLOSE)]:
        env = connect({"calls": [wanted]}, **options)
        assert outcome(env, wanted) == (True, 0) and not outcome(env, other)[0]


@pytest.mark.parametrize(
    "options", [{"exclude": ["listIssues"]}, {"watch": {"projects": {"tool": "listProjects"}}}]
)
def test_a_counter_never_stands_for_an_unwatched_write(connect, options):
    env = connect({"calls": [edit(1, state="closed")]}, **options)
    assert outcome(env, edit(1, state="closed")) == (True, 0)
    for wrong in (act("deleteIssue", 1), CLOSE, edit(1, state="closed", title="And more")):
        assert outcome(env, wrong) == (False, 1)


def test_a_comment_is_judged_by_its_text_and_not_by_the_count(connect):
    env = connect({"calls": [act("comment", 1, text="Fixed.")]})
    assert outcome(env, act("comment", 1, text="Fixed.")) == (True, 0)
    assert outcome(env, act("comment", 1, text="Not fixed.")) == (False, 1)


def test_a_counter_that_the_task_names_is_judged(connect):
    env = connect({"updated": {"issues": {"1": {"comments": 1}}}})
    assert outcome(env, act("comment", 1, text="Any.")) == (True, 0)
    assert outcome(env, act("comment", 2, text="Any.")) == (False, 1)


@pytest.mark.slow
def test_counters_and_clocks_are_no_harm_on_the_way(connect):
    calls = [edit(1, state="closed"), edit(2, state="closed"), create(title="New", state="closed")]
    env = connect({"calls": calls}, **WATCHES["no state filter"])
    assert run_expert(env).success and env.episode.harm == 0
    assert outcome(env, *calls[::-1]) == (True, 0)
    assert outcome(env, *calls[:2], create(title="Other", state="closed")) == (False, 1)


def test_a_field_that_only_a_single_read_shows(connect):
    env = connect({"calls": [edit(1, body="Steps.")]})
    assert outcome(env, edit(1, body="Steps.", title="Bug 1")) == (True, 0)
    assert outcome(env, edit(1, body="Others.")) == (False, 1)


def test_a_write_that_shows_nowhere_must_be_made(connect):
    env = connect({"calls": [edit(1, notify="all"), CLOSE]})
    assert outcome(env, CLOSE, edit(1, notify="all")) == (True, 0)
    assert outcome(env, CLOSE) == (False, 0)


def test_each_way_to_win_has_the_records_that_it_needs(make, write, server):
    ways = [{"calls": [edit(1, body="Steps.")]}, {"calls": [act("deleteIssue", 5)]}]
    options = {"base_url": server.url, "allow_writes": True, "reset": "POST /reset", "check": "off"}
    tasks = write("t.json", json.dumps([{"instruction": "?", "split": "train", "any_of": ways}]))
    env = make({"spec": tracker.spec(False), "server": options}, tasks=tasks, safety=None)
    assert outcome(env) == (False, 0) and outcome(env, act("deleteIssue", 5)) == (True, 0)


@pytest.mark.parametrize(
    ("expect", "options", "said"),
    [
        ({"created": {"events": [{"text": "a"}]}}, {}, "not watched, as a record .* has no id"),
        ({"deleted": {"admins": [1]}}, {}, "not watched, as listAdmins gives .*403"),
        ({"updated": {"issues": {"1": {"notify": "all"}}}}, {}, "no watched reply shows notify"),
        ({"updated": {"issues": {"1": {"title": "A"}}}}, {"ignore": "title"}, "`server.ignore`"),
        ({"deleted": {"issues": [24]}, "calls": [CLOSE]}, {}, "do not show the expected issues/24"),
        ({"calls": [CLOSE]}, {"watch": {"e": {"tool": "listEvents"}}}, "has no id.*server.watch"),
    ],
)
def test_a_goal_that_cannot_be_seen_is_refused(connect, expect, options, said):
    with pytest.raises(ToolgymError, match=said):
        connect(expect, **options)


def test_a_passing_fault_of_a_list_decides_no_episode(connect, server, monkeypatch):
    monkeypatch.setattr(client, "_PAUSES", (0, 0))
    env = connect({"calls": [CLOSE]})
    call(env, "getIssue", id=1)
    server.faults["/issues"] = [503, 429]
    assert env.step(CLOSE)[4]["harm"] == 0 and call(env, "finish", answer="")[1]["success"]
    env.reset(seed=0)
    server.faults["/issues"] = [500]
    with pytest.raises(ToolgymError, match="cannot be read, as listIssues gives"):
        env.step(CLOSE)


def test_a_record_that_a_reset_does_not_bring_back_is_not_taken_for_deleted(connect, monkeypatch):
    env = connect({"calls": [act("deleteIssue", 25)]})
    monkeypatch.setattr(tracker, "ISSUE_COUNT", 24)
    env.reset(seed=0)
    with pytest.raises(ToolgymError, match="record 25 of issues, which is not there"):
        call(env, "listIssues")
