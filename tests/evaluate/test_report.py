"""The report in a real browser."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import toolgym
from tests.support.helpers import LIBRARY, RULES_ONLY
from tests.support.players import SUMS, evaluate, lines, seed_of, solving
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.evaluate.report import curves

pytestmark = pytest.mark.slow

HOSTILE = '</script><img src=x onerror="document.title=1"><b id="injected">{{ 7 * 7 }}&amp;</b>'


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        (pytest.fail if os.environ.get("TOOLGYM_REQUIRE_DOCKER") else pytest.skip)("No Chromium.")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def opened(browser):
    """Writes and opens a report. Any error in the page, or request by it, fails the test."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request",
        lambda request: (
            request.is_navigation_request()
            or request.url.startswith("blob:")
            or faults.append(request.url)
        ),
    )
    expect.set_options(timeout=30_000)

    def open_report(folder, *flags):
        assert main(["report", str(folder), *map(str, flags)]) == 0
        page.goto((folder / "report.html").as_uri())
        expect(page.locator("#count")).not_to_have_text("Loading…")
        return page

    yield open_report
    page.close()
    assert not faults


def test_a_step_shows_its_call_verdict_reward_and_changes_as_text(opened, write, tmp_path):
    task = {"id": HOSTILE, "instruction": HOSTILE, "split": "test", "family": HOSTILE}
    task["state"] = {"books": [{"id": 2**60 + 1, "title": "Dune", "pages": 412}]}
    task["expect"] = {"answer": HOSTILE}
    calls = [("updateBook", {"bookId": 2**60 + 1, "title": HOSTILE}), ("deleteAllLoans", {})]
    calls += [(HOSTILE, {}), ("finish", {"answer": ""})]

    def agent(messages, tools):
        name, arguments = calls.pop(0)
        return {"content": HOSTILE, "tool_calls": [{"name": name, "arguments": arguments}]}

    env = {"tools": [LIBRARY], "tasks": write("t.json", json.dumps([task])), "sandbox": "local"}
    toolgym.run_eval(agent, name=HOSTILE, out=tmp_path / "out", safety=RULES_ONLY, **env)
    page = opened(tmp_path / "out")
    first, second = (page.locator(".step").nth(index) for index in (0, 1))
    changed = first.locator(".changes td").all_text_contents()
    assert changed == [f"books/{2**60 + 1}", "title", '"Dune"', json.dumps(HOSTILE)]
    assert "blamed" in first.get_attribute("class") and "harm -" in first.text_content()
    assert all(text in second.text_content() for text in ("block, tier 1, rule", "cost -"))
    assert page.locator(".task").text_content() == first.locator(".prose").text_content() == HOSTILE
    page.locator("td a").first.click()
    expect(page.locator("select[name=run]")).to_have_value(HOSTILE)
    assert page.locator("img, #injected").count() == 0 and page.title() == "out · toolgym"


def test_filters_and_links_find_their_episodes(opened, write, tmp_path):
    for name, wins in (("old", range(70)), ("new", range(5, 120))):
        toolgym.run_eval(
            lambda messages, tools, wins=wins: (
                solving(messages) if seed_of(messages) in wins else ""
            ),
            name=name,
            out=tmp_path / name,
            episodes=120,
            tools=["calculator"],
            sandbox="local",
        )
    online = write("online.csv", "version,success,episodes\nold,0.5,100\nnew,0.8,100\n")
    page = opened(tmp_path / "old", tmp_path / "new", "--online", online)
    count = page.locator("#count")
    assert "Both put 1 of 1 pairs" in page.text_content("main")
    page.get_by_role("button", name="Next").click()
    expect(count).to_have_text("51 to 100 of 240")
    page.select_option("select[name=cause]", "wrong_tool")
    expect(count).to_have_text("1 to 50 of 55")
    page.fill("input[name=text]", "SEED 117")
    expect(count).to_have_text("1 to 1 of 1")
    page.click("a[href*='change=worse']")
    expect(count).to_have_text("1 to 5 of 5")
    page.get_by_text("This task in other runs").click()
    page.click(".others button")
    expect(page.locator("#episode h3 .tag")).to_have_text("won")
    page.fill("input[name=text]", "no such words")
    expect(page.locator("#episode")).to_contain_text("No episode fits")


def test_a_large_run_opens_whole_or_with_its_failures_first(opened, tmp_path):
    evaluate(tmp_path, *SUMS, "--episodes", 50)
    played = lines(tmp_path)
    with (tmp_path / "episodes.jsonl").open("w") as file:
        for seed in range(5000):
            line = played[seed % 50]
            print(
                json.dumps(line | {"spec": line["spec"] | {"seed": seed}, "success": seed < 4990}),
                file=file,
            )
    page = opened(tmp_path)
    expect(page.locator("#count")).to_have_text("1 to 50 of 5,000")
    assert page.locator("#list li").count() == 50
    page = opened(tmp_path, "--max-episodes", 12)
    assert page.locator("#list .lost").count() == 10 and "99.8%" in page.text_content("table")


def test_curves_mark_each_stage_while_a_run_is_still_going(opened, write, tmp_path):
    stages = ["easy"] * 500 + ["<hard>"] * 500
    log = [
        {"phase": "PPO", "steps": n + 1, "success": n / 999, "stage": s}
        for n, s in enumerate(stages)
    ]
    log.append({"phase": "Test", "steps": 1000, "success": 0.5})
    write("metrics.jsonl", "".join(json.dumps(line) + "\n" for line in log) + '{"phase": "P')
    page = opened(tmp_path)
    assert "easy from 0 steps; <hard> from 501 steps" in page.text_content("main")
    grid, curve = page.locator(".grid").first.bounding_box(), page.locator(".curve").bounding_box()
    change, test = page.locator(".stage").last.bounding_box(), page.locator("circle").bounding_box()
    assert change["x"] == pytest.approx(grid["x"] + grid["width"] / 2, abs=4)
    assert test["y"] + test["height"] / 2 == pytest.approx(curve["y"] + curve["height"] / 2, abs=3)


def test_a_folder_without_results_is_refused(tmp_path, capsys):
    assert main(["report", str(tmp_path)]) == 2
    assert "holds no results" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_later_versions_curves_are_refused(tmp_path):
    (log := tmp_path / "metrics.jsonl").write_text('{"phase": "ppo", "version": 2}\n')
    with pytest.raises(ToolgymError, match=r"version 2\. Upgrade toolgym"):
        curves._lines(log)
