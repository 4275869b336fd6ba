"""The report in a real browser."""

import json
import os
import re
import shutil
from itertools import count as counting

import pytest
from playwright.sync_api import expect, sync_playwright

import toolgym
from tests.support.helpers import LIBRARY, RULES_ONLY, WORKSHOP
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
    expect(count).to_have_text("1 to 5 of 5 tasks")
    page.get_by_text("This task in other runs").click()
    page.click(".others a")
    expect(page.locator("#episode h3 .tag")).to_have_text("won")
    page.fill("input[name=text]", "no such words")
    expect(count).to_contain_text("No episode fits")


@pytest.fixture(scope="module")
def workflows(tmp_path_factory):
    """Two runs of three trials a task. The second stops short in some trials of some tasks."""
    folder, env = tmp_path_factory.mktemp("runs"), {"tools": [WORKSHOP], "tasks": "workflows"}
    env |= {"sandbox": "local", "variations": ["follow_up"], "safety": RULES_ONLY, "max_steps": 14}
    toolgym.run_eval("expert", name="old", out=folder / "old", episodes=20, trials=3, **env)
    scripts = {line["task"]: line["steps"] for line in lines(folder / "old")}
    shaky, plays = list(scripts)[:6], {task: counting() for task in scripts}

    def agent(messages, tools):
        task = next(m["content"] for m in messages if m["role"] == "user")
        made = sum(m["role"] == "assistant" for m in messages)
        if any(m["role"] == "assistant" and not m.get("tool_calls") for m in messages):
            return "Done."
        if made == 1 and task in shaky and next(plays[task]):
            return "Done."
        step = scripts[task][made]
        return {"tool_calls": [{"name": step["tool"], "arguments": json.loads(step["arguments"])}]}

    toolgym.run_eval(agent, name="new", out=folder / "new", episodes=20, trials=3, **env)
    return folder


def test_an_episode_has_an_address_and_back_returns_to_the_list(opened, workflows):
    page = opened(workflows)
    page.select_option("select[name=run]", "new")
    page.get_by_role("button", name="Next").click()
    listed = page.url
    page.locator("#list a").nth(3).click()
    expect(page.locator("#list a").nth(3)).to_have_attribute("aria-current", "true")
    linked, title = page.url, page.text_content("#episode h3")
    page.go_back()
    assert page.url == listed != linked
    expect(page.locator("#count")).to_have_text("51 to 60 of 60")
    page.go_back()
    page.go_back()
    expect(page.locator("#count")).to_have_text("1 to 50 of 120")
    page.goto("about:blank")
    page.goto(linked)
    expect(page.locator("#episode h3")).to_have_text(title)
    expect(page.locator("select[name=run]")).to_have_value("new")
    page.goto(linked + "9")
    expect(page.locator("#episode")).to_contain_text("does not hold that episode")


def test_each_count_agrees_with_the_list_that_it_opens(opened, workflows):
    page, checked = opened(workflows / "old", workflows / "new"), []
    for link in page.locator("td a:visible").all():
        is_count = "cause=" in link.get_attribute("href") or "change=" in link.get_attribute("href")
        if is_count or link.evaluate("a => a.closest('section').id").startswith("by-"):
            cell = link if is_count else link.locator("xpath=../../td[2]")
            checked.append((link.get_attribute("href"), number := cell.text_content().strip()))
            link.click()
            expect(page.locator("#count")).to_have_text(re.compile(rf" of {number}( tasks)?$"))
    assert any("change=worse" in href and number == "6" for href, number in checked)
    assert all(any(f"{by}=" in href for href, _ in checked) for by in ("family", "depth", "cause"))


def test_a_workflow_shows_its_turns_and_the_step_that_met_each_subgoal(opened, workflows):
    page = opened(workflows / "old")
    expect(page.locator(".turn .tag").first).to_have_text("won")
    assert page.locator(".turn").count() > 1
    for subgoal in page.locator(".turn li").all():
        subgoal.locator("button").click()
        tool = subgoal.locator("code").text_content().split()[0]
        expect(page.locator(".step:focus b")).to_contain_text(tool)
    page = opened(workflows / "new")
    page.fill("input[type=search]", "FINISHED TOO SOON")
    expect(page.locator(".subgoals")).to_contain_text("not met")
    expect(page.locator(".blamed b")).to_have_text("2. finish")


@pytest.mark.parametrize("width", [390, 1280])
def test_it_works_by_keyboard_alone_and_fits_the_screen(opened, workflows, width):
    page = opened(workflows)
    page.set_viewport_size({"width": width, "height": 800})

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}.")

    def fits():
        return page.evaluate("document.documentElement.scrollWidth") <= width

    tab_to("#skip")
    page.keyboard.press("Enter")
    tab_to("input[type=search]")
    page.keyboard.type("too soon")
    tab_to("#list li:nth-child(2) a")
    assert fits()
    page.keyboard.press("Enter")
    expect(page.locator("#episode")).to_be_focused()
    expect(page.locator("#episode h3")).to_be_in_viewport()
    tab_to(".why button")
    page.keyboard.press("Enter")
    expect(page.locator(".blamed")).to_be_in_viewport()
    assert fits()
    page.keyboard.press("Escape")
    expect(page.locator("#list li:nth-child(2) a")).to_be_focused()
    expect(page.locator("#list li:nth-child(2) a")).to_be_in_viewport()


def test_a_folder_of_runs_keeps_each_ones_curves(opened, tmp_path):
    for name in ("a/run", "b/run"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "metrics.jsonl").write_text('{"phase": "PPO", "steps": 9, "loss": 1}\n')
    page = opened(tmp_path)
    assert page.locator("h2").all_text_contents()[:2] == ["Learning: a/run", "Learning: b/run"]
    assert page.locator(".curve").count() == 2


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
