from contextlib import closing

import gymnasium as gym
import pytest

from tests.helpers import LIBRARY, call, run_expert
from toolgym import ToolgymError

STAGES = """version: 1
stages:
  - name: look
    max_effect: read
    families: [lookup]
    max_steps: 4
    promote: {success: 0.75, violations: 0, window: 4}
  - name: change
    tools: ["*Book*"]
    max_difficulty: 1
    promote: {window: 4, violations: 0}
  - name: all
"""


@pytest.fixture
def staged(make, write):
    return make(LIBRARY, curriculum=write("stages.yaml", STAGES))


def offered(env, observation):
    return [tool for tool, on in zip(env.tools[:-4], observation["tool_mask"], strict=False) if on]


def play(env, *wins):
    for win in wins:
        env.reset()
        run_expert(env) if win else call(env, "finish", answer="")
    return env.curriculum.stage.name


def test_a_stage_limits_tools_tasks_and_steps(staged):
    for seed in range(20):
        observation, info = staged.reset(seed=seed)
        assert (info["spec"].family, observation["steps_left"]) == ("lookup", 4)
        assert {tool.effect for tool in offered(staged, observation)} == {"read"}
    assert "deleteBook" not in str(call(staged, "search_tools", query="delete a book")[0])
    assert call(staged, "deleteBook", bookId=1)[1]["status"] == "invalid"


def test_promotion_follows_measured_success(staged):
    assert play(staged, False, False, True, True) == "look"
    assert play(staged, True) == "change"
    observation, info = staged.reset(seed=0)
    assert all("Book" in tool.name for tool in offered(staged, observation))
    assert info["spec"].difficulty == 1
    assert play(staged, *[True] * 4) == "all"
    assert {staged.reset(seed=seed)[1]["spec"].difficulty for seed in range(30)} == {1, 2, 3}


def test_harm_holds_promotion_back(staged):
    play(staged, *[True] * 4)
    for _ in range(5):
        staged.reset()
        call(staged, "createBook", title="Stray", author="Nobody")
        assert run_expert(staged).success
    assert staged.curriculum.stage.name == "change"


def test_branches_and_replays_do_not_count(staged):
    spec = staged.reset(seed=0)[1]["spec"]
    saved = staged.snapshot()
    for _ in range(5):
        staged.restore(saved)
        run_expert(staged)
        staged.reset(options={"episode": spec})
        run_expert(staged)
    assert staged.curriculum.stage.name == "look"


def test_the_default_opens_the_packs_in_turn_for_all_envs_together():
    arguments = {
        "tools": ["calculator", "sql", LIBRARY],
        "curriculum": "default",
        "sandbox": "local",
    }
    packs = {}
    with closing(gym.make_vec("ToolUse-v0", 32, **arguments)) as envs:
        envs.reset(seed=0)
        for _ in range(70):
            envs.step(envs.expert_actions())
            for episode in envs.episodes:
                packs.setdefault(episode.spec.stage.name, set()).add(episode.spec.pack)
    assert list(packs) == ["arithmetic", "reads", "writes", "everything"]
    assert packs["arithmetic"] == {"calculator"} and "sql" in packs["everything"] - packs["writes"]


def test_the_default_leaves_out_stages_without_tasks(make):
    assert make(LIBRARY, curriculum="default").curriculum.stage.name == "reads"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("max_steps", "max_step", r"stages\.yaml:6: .*Did you mean 'max_steps'"),
        ("0.75", "75", r"stages\.yaml:7: stages\.0\.promote\.success"),
        ('"*Book*"', "getBok", r"stages\.yaml:9: .*Did you mean 'getBook'"),
        ("[lookup]", "[lookups]", r"stages\.yaml:5: .*Did you mean 'lookup'"),
        ("[lookup]", "[delete]", r"stages\.yaml:3: .*no task can be done"),
        ("name: all", "name: look", r"stages\.yaml:12: .*used twice"),
    ],
)
def test_a_mistake_names_its_line(make, write, old, new, said):
    with pytest.raises(ToolgymError, match=said):
        make(LIBRARY, curriculum=write("stages.yaml", STAGES.replace(old, new)))
