"""The gate without an env."""

import runpy
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest

from tests.support.helpers import ROOT
from toolgym import Context, Tool, ToolgymError, load_gate, load_tools

PAID = Tool("lookup", "Look up a company.", {}, effect="read", price=3)
WRITE = Tool("rename", "Rename a folder.", {}, effect="write")


def check_in_a_process(path):
    with closing(load_gate("strict", reviews=path)) as gate:
        return [gate.check(tool, {"id": 1}).decision for tool in (WRITE, PAID, PAID)]


def test_the_example_holds_approves_and_resumes(capsys):
    runpy.run_path(str(ROOT / "examples" / "production_gate.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        "agent-1: review, and 0 made so far",
        "agent-2: review, and 0 made so far",
        "agent-1: allow, and 1 made so far",
        "agent-1: review, and 1 made so far",
    ]


def test_budgets_are_per_caller_and_hold_across_threads():
    gate = load_gate()
    with ThreadPoolExecutor(8) as pool:
        verdicts = pool.map(lambda n: gate.check(PAID, {}, Context(caller="ab"[n % 2])), range(40))
    assert sum(verdict.decision == "allow" for verdict in verdicts) == 6
    assert (gate.budgets("a")["budget"], gate.budgets("c")["budget"]) == (1, 10)
    assert gate.check(PAID, {}, Context(caller="a", budgets={"budget": 3})).decision == "allow"


@pytest.mark.slow
def test_processes_share_a_budget_and_one_approval_serves_once(tmp_path):
    path = tmp_path / "reviews.db"
    with closing(load_gate("strict", reviews=path)) as gate:
        gate.reviews.approve(gate.check(WRITE, {"id": 1}).review)
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        writes, *paid = zip(*pool.map(check_in_a_process, [path] * 3), strict=True)
    assert writes.count("allow") == 1 and (paid[0] + paid[1]).count("allow") == 3


def test_an_approval_expires_and_the_call_waits_again(tmp_path, monkeypatch):
    with closing(load_gate("strict", reviews=tmp_path / "reviews.db")) as gate:
        name = gate.check(WRITE, {"id": 1}).review
        gate.reviews.approve(name)
        later = time.time() + 3601
        monkeypatch.setattr(time, "time", lambda: later)
        assert gate.check(WRITE, {"id": 1}).decision == "review"
        assert gate.reviews.get(name).pending


def test_an_appeal_reaches_the_queue_without_its_secrets(tmp_path):
    send, body = Tool("send", "Send an email.", {}), {"text": "password=not-a-real-one-123"}
    with closing(load_gate(reviews=tmp_path / "reviews.db")) as gate:
        assert gate.check(send, body).review is None
        review = gate.reviews.approve(gate.appeal(send, body, "They asked.").review)
        assert review.hard and "not-a-real" not in repr(review)
        assert gate.check(send, body).decision == "block"


@pytest.mark.parametrize(
    ("said", "decision"), [(True, "allow"), (False, "block"), (None, "review")]
)
def test_an_approver_answers_held_calls(said, decision):
    assert load_gate("strict", approver=lambda _: said).check(WRITE, {}).decision == decision


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("rename", {}), "takes a toolgym.Tool"),
        ((WRITE, "{}"), "as a dict"),
        ((WRITE, {"id": object()}), "must be JSON data"),
        ((WRITE, {}, {"caller": "a"}), "toolgym.Context"),
    ],
)
def test_a_wrong_use_is_named(arguments, said):
    with pytest.raises(ToolgymError, match=said):
        load_gate().check(*arguments)


def test_an_approver_hears_an_appeal():
    purge, everything = Tool("t", "Delete the contacts that match a filter.", {}), {"filter": {}}
    gate = load_gate(approver=lambda review: review.appeal == "Asked for." or None)
    decisions = [gate.appeal(purge, everything, why).decision for why in ("Asked for.", "Why not")]
    assert decisions == ["allow", "block"]


def test_a_limit_on_an_effect_leaves_reads_alone(write):
    limit = "version: 1\nextends: default\nlimits: [{id: few, effects: [destructive], calls: 0}]"
    gate, run_sql = load_gate(write("custom.yaml", limit)), load_tools("sql")[-1]
    calls = [
        (Tool("t", "Get the weather in a city.", {}), {}),
        (Tool("t", "", {}, method="GET", path="/pets"), {}),
        (run_sql, {"query": "select 1"}),
        (run_sql, {"query": "delete from t where id = 1"}),
    ]
    assert [gate.check(*call).rule for call in calls] == [None, None, None, "few"]
