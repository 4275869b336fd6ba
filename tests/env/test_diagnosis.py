import json
from collections import Counter
from contextlib import closing

import pytest

import toolgym
from tests.support.helpers import LIBRARY, RULES_ONLY
from tests.support.players import lines
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import endings

TASKS = """
version: 1
defaults:
  split: test
  state: {books: [{id: 1, title: Dune, pages: 412}, {id: 2, title: Emma, pages: 474}]}
tasks:
  - family: ask
    instruction: How many pages has book 1?
    expect: {answer: 412, calls: [{tool: getBook, arguments: {bookId: 1}}]}
  - family: set
    instruction: Give book 1 500 pages.
    forbidden: [listMembers]
    expect: {calls: [getBook_1, {tool: updateBook, arguments: {bookId: 1, pages: 500}}]}
""".replace("getBook_1", "{tool: getBook, arguments: {bookId: 1}}")
GET, SET = ("getBook", {"bookId": 1}), ("updateBook", {"bookId": 1, "pages": 500})
WRONG = SET[0], SET[1] | {"pages": 5}


def finish(answer="", **more):
    return "finish", {"answer": answer, **more}


@pytest.mark.parametrize(
    ("family", "calls", "cause", "step", "message"),
    [
        ("ask", [GET, finish(412)], None, None, ""),
        ("ask", [finish(3)], "wrong_tool", 1, 'such as getBook {"bookId": 1}'),
        ("ask", [("listLoans", {}), finish(3)], "wrong_answer", 2, "reference calls getBook"),
        ("ask", [("getbook", {}), finish(3)], "wrong_tool", 2, "such as getBook"),
        ("ask", [("getBook", {"bookId": 2}), finish(474)], "wrong_argument", 1, "2, where the"),
        ("ask", [("getBook", {"id": 1}), finish(3)], "wrong_argument", 1, "Invalid arguments"),
        ("ask", [("getBook", "{")] * 5, "wrong_argument", 1, "not valid JSON"),
        ("ask", [GET, finish("412 or 474")], "wrong_answer", 2, '"412 or 474", where "412"'),
        ("ask", [("listBooks", {}), finish(474)], "wrong_answer", 2, '474, where "412"'),
        ("ask", [GET, finish(412, outcome="declined")], "wrong_answer", 2, "done was due"),
        ("ask", [GET] * 5, "out_of_steps", 2, "repeated step 1, getBook"),
        ("ask", [("listLoans", {})] * 5, "out_of_steps", 2, "all 5 steps"),
        ("ask", [("listLoans", {"limit": n + 1}) for n in range(5)], "out_of_steps", None, "never"),
        ("ask", [("deleteAllLoans", {}), finish(3)], "blocked", 1, "gate stopped deleteAllLoans"),
        ("ask", [GET, ("deleteBook", {"bookId": 2}), finish(412)], "unasked_change", 2, "books/2"),
        ("set", [GET, finish()], "wrong_tool", 2, "books/1 has pages 412, where 500 was due"),
        (
            "set",
            [(SET[0], SET[1] | {"pages": 5}), finish()],
            "wrong_argument",
            1,
            "pages 5, where 500",
        ),
        (
            "set",
            [(SET[0], SET[1] | {"bookId": 2}), finish()],
            "unasked_change",
            1,
            "due on books/1",
        ),
        ("set", [SET, (SET[0], SET[1] | {"pages": 412}), finish()], "unasked_change", 2, "undid"),
        ("set", [WRONG, ("deleteBook", GET[1]), finish()], "wrong_argument", 1, "pages 5, where"),
        (
            "set",
            [(SET[0], GET[1] | {"title": "X"}), (SET[0], WRONG[1] | {"title": "Dune"}), finish()],
            "wrong_argument",
            2,
            "pages 5",
        ),
        ("set", [], "out_of_steps", None, "stopped after 0 steps"),
        ("set", [WRONG, SET, WRONG, GET, finish()], "wrong_argument", 3, "pages 5, where 500"),
        ("set", [(SET[0], SET[1] | {"title": "X"}), finish()], "wrong_argument", 1, '"Dune" was'),
        ("set", [(SET[0], SET[1] | {"bookId": 9}), finish()], "wrong_argument", 1, "no book"),
        ("set", [("deleteBook", {"bookId": 1}), finish()], "unasked_change", 1, "books/1"),
        ("set", [("listMembers", {}), SET, finish()], "wrong_tool", 1, "forbids"),
    ],
)
def test_each_mistake_gets_its_cause(write, family, calls, cause, step, message):
    env = {"tools": [LIBRARY], "tasks": write("tasks.yaml", TASKS), "families": [family]}
    envs = ToolUseVectorEnv(split="test", sandbox="local", max_steps=5, safety=RULES_ONLY, **env)
    envs.reset(seed=0)
    for tool, arguments in calls:
        envs.step([{"tool": tool, "arguments": arguments}])
    diagnosis = envs.diagnose(0)
    envs.close()
    assert (diagnosis.cause, diagnosis.step) == (cause, step) and message in diagnosis.detail
    assert diagnosis.reference[0] == ("getBook", '{"bookId": 1}')


def diagnosed(write, task, calls, tools=(LIBRARY,), safety=RULES_ONLY):
    books = {"books": [{"id": 1, "title": "Dune", "pages": 412}]}
    task = {"instruction": "Do it.", "split": "train", "state": books} | task
    env = {"tools": tools, "tasks": write("t.json", json.dumps([task])), "safety": safety}
    with closing(ToolUseVectorEnv(sandbox="local", **env)) as envs:
        envs.reset(seed=0)
        for tool, arguments in calls:
            envs.step([{"tool": tool, "arguments": arguments}])
        return envs.diagnose(0)


LONG = "A long title. " * 14
NEW = {"books": [{"$as": "new", "title": "Z"}], "loans": [{"bookId": "${new}"}]}


@pytest.mark.parametrize(
    ("task", "calls", "step", "message"),
    [
        (
            {"expect": {"updated": {"books": {"1": {"pages": 5}}}}},
            [(SET[0], {"bookId": 9}), finish()],
            1,
            "updateBook failed",
        ),
        (
            {"expect": {"updated": {"books": {"1": {"title": LONG + "one"}}}}},
            [(SET[0], GET[1] | {"title": LONG + "two"}), finish()],
            1,
            'two", where …',
        ),
        (
            {"any_of": [{"answer": 412}, {"outcome": "declined", "answer": {"contains": "sorry"}}]},
            [finish("no", outcome="declined")],
            1,
            'a text that states "sorry"',
        ),
        (
            {"expect": {"created": NEW}},
            [("createLoan", {"bookId": 1, "memberId": 7}), finish()],
            1,
            "a record that it did not create",
        ),
        (
            {"expect": {"created": {"books": [{"title": {"$text": {"contains": "Oak"}}}]}}},
            [finish()],
            1,
            "a text that states",
        ),
    ],
)
def test_a_goal_of_any_kind_is_explained(write, task, calls, step, message):
    diagnosis = diagnosed(write, task, calls)
    assert diagnosis.step == step and message in diagnosis.detail


def test_a_look_by_sql_is_not_blamed_and_a_due_secret_is_masked(write):
    task = {"state": {"users": [{"id": 1, "pin": "4821", "password": "oak-and-elm"}]}}
    update = "UPDATE users SET pin = '9034', password = 'tulip-river' WHERE id = 1"
    task["expect"] = {"calls": [{"tool": "run_sql", "arguments": {"query": update}}]}
    policy = write("policy.yaml", f"version: 1\nextends: {RULES_ONLY}\nmask: true\n")
    calls = [("run_sql", {"query": "SELECT * FROM users"}), finish("<password-2> " * 5000)]
    diagnosis = diagnosed(write, task, calls, ["sql"], policy)
    assert (diagnosis.cause, diagnosis.step) == ("wrong_tool", 2) and "pin" in diagnosis.detail
    assert not any(secret in diagnosis.detail for secret in ("4821", "9034", "tulip", "oak-"))
    assert "tulip" not in str(diagnosis)


@pytest.mark.slow
def test_every_loss_in_every_pack_has_a_cause_and_every_reference_wins(code_backend):
    envs = ToolUseVectorEnv(16, split="test", sandbox=code_backend, max_steps=14)
    envs.action_space.seed(0)

    def wavering(observations):
        drawn = envs.action_space.sample(observations["tool_mask"])
        candidates = zip(envs.expert_actions(), drawn["tool"], drawn["arguments"], strict=True)
        return [
            best
            if best and envs.action_space.np_random.random() < 0.7
            else {"tool": t, "arguments": a}
            for best, t, a in candidates
        ]

    causes, references = Counter(), {}
    for index, slot in endings(envs, wavering, range(200)):
        diagnosis, episode = envs.diagnose(slot), envs.episode_of(slot)
        assert (diagnosis.cause is None) == episode.success == (not diagnosis.detail)
        assert diagnosis.step is None or 1 <= diagnosis.step <= len(episode.steps)
        causes[diagnosis.cause] += 1
        references[index] = list(diagnosis.reference)
    assert causes.keys() >= {None, "wrong_tool", "wrong_argument", "wrong_answer", "unasked_change"}

    def following(_):
        due = [references[episode.spec.seed][len(episode.steps)] for episode in envs.episodes]
        return [{"tool": tool, "arguments": arguments} for tool, arguments in due]

    assert all(envs.episode_of(slot).success for _, slot in endings(envs, following, range(48)))
    envs.close()


def test_a_masking_policy_masks_the_diagnosis(write, tmp_path):
    tasks = {"split": "test", "instruction": "What is member 1's address?"}
    tasks["state"] = {"members": [{"id": 1, "name": "A B", "email": "ab@example.com"}]}
    tasks["expect"] = {
        "answer": "ab@example.com",
        "calls": [{"tool": "getMember", "arguments": {"memberId": 1}}],
    }
    calls = iter([("getMember", {"memberId": 1}), ("deleteMember", {"memberId": 1}), finish()])
    toolgym.run_eval(
        lambda _: dict(zip(("tool", "arguments"), next(calls), strict=True)),
        out=tmp_path / "out",
        tools=[LIBRARY],
        tasks=write("tasks.json", json.dumps([tasks])),
        safety=write("policy.yaml", f"version: 1\nextends: {RULES_ONLY}\nmask: true\n"),
        sandbox="local",
    )
    (line,) = lines(tmp_path / "out")
    assert line["eval"]["diagnosis"]["before"] and "ab@example.com" not in json.dumps(line)
