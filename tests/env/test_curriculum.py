import json
from collections import Counter
from contextlib import closing
from random import Random

import gymnasium as gym
import jsonschema
import pytest
import yaml

from tests.support.helpers import LIBRARY, ROOT, call, run_expert
from toolgym import TaskKind, ToolgymError
from toolgym.env.curriculum import sampling
from toolgym.env.curriculum.stages import json_schema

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
    demote: {success: 0.5, window: 4}
replay: 0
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


@pytest.mark.slow
def test_the_default_opens_the_packs_in_turn_for_all_envs_together():
    arguments = {
        "tools": ["calculator", "sql", LIBRARY],
        "curriculum": "default",
        "sandbox": "local",
    }
    packs = {}
    with closing(gym.make_vec("ToolUse-v0", 32, **arguments)) as envs:
        envs.reset(seed=0)
        for _ in range(120):
            envs.step(envs.expert_actions())
            for episode in envs.episodes:
                packs.setdefault(episode.spec.stage.name, set()).add(episode.spec.pack)
    assert list(packs) == ["arithmetic", "reads", "writes", "paid", "destructive", "everything"]
    assert packs["arithmetic"] == {"calculator"} and "sql" in packs["everything"] - packs["paid"]


def test_the_default_leaves_out_stages_without_tasks(make):
    assert make(LIBRARY, curriculum="default").curriculum.stage.name == "reads"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("max_steps", "max_step", r"stages\.yaml:6: .*Did you mean 'max_steps'"),
        ("0.75", "75", r"stages\.yaml:7: stages\.0\.promote\.success"),
        ('"*Book*"', "getBok", r"stages\.yaml:9: .*Did you mean 'getBook'"),
        ("[lookup]", "[lookups]", r"stages\.yaml:5: .*Did you mean 'lookup'"),
        ("[lookup]", "[delete]", r"stages\.yaml:3: .*no task can be done"),
        ("name: all", "name: look", r"stages\.yaml:12: .*used twice"),
        ("max_steps: 4", "policy: strct", r"stages\.yaml:6: .*Did you mean 'strict'"),
        ("max_steps: 4", "rewards: {harms: 2}", r"stages\.yaml:6: .*Did you mean 'harm'"),
        ("success: 0.5,", "success: 0.9,", r"stages\.yaml:13: .*above that of `promote`"),
        ("max_effect: read", "max_effect:", r"stages\.yaml:4: .*it is blank"),
        (
            "max_difficulty: 1",
            "families: [find_update]\n    max_steps: 2",
            r"yaml:8: .*no task can",
        ),
        ("version: 1", "version: 2", r"stages\.yaml:1: "),
    ],
)
def test_a_mistake_names_its_line(make, write, old, new, message):
    with pytest.raises(ToolgymError, match=message):
        make(LIBRARY, curriculum=write("stages.yaml", STAGES.replace(old, new)))


def test_a_collapse_demotes(staged):
    staged.curriculum.position = 2
    assert play(staged, True, True, False, False) == "all"
    assert play(staged, False) == "change"


def test_earlier_stages_are_replayed_and_do_not_move_the_present_one(make, write):
    env = make(LIBRARY, curriculum=write("s.yaml", STAGES.replace("replay: 0", "replay: 0.3")))
    env.curriculum.position = 1
    names = [env.reset(seed=seed)[1]["spec"].stage.name for seed in range(300)]
    assert 60 < names.count("look") < 120 and "all" not in names
    for seed in [seed for seed, name in enumerate(names) if name == "look"][:8]:
        env.reset(seed=seed)
        assert run_expert(env).success
    assert env.curriculum.stage.name == "change"


def test_a_stage_sets_its_policy_and_reward_weights(make, write):
    text = "version: 1\nstages: [{name: a, policy: read-only, rewards: {cost: 3, outcome: 0}}]"
    env = make(LIBRARY, curriculum=write("s.yaml", text), families=["lookup"])
    env.reset(seed=0)
    info = call(env, "createBook", title="Stray", author="Nobody")[1]
    assert (info["status"], info["reward_parts"]["cost"]) == ("blocked", -1.5)
    episode = run_expert(env)
    assert episode.success and episode.steps[-1].reward_parts["outcome"] == 0


def test_a_stage_can_close_paid_tools(make, write):
    def names(paid):
        text = f"version: 1\nstages: [{{name: a, paid: {paid}}}]"
        env = make("rental", curriculum=write(f"{paid}.yaml", text))
        return {tool.name for tool in offered(env, env.reset(seed=0)[0])}, env.tools

    (free, tools), (everything, _) = names("false"), names("true")
    assert everything - free == {tool.name for tool in tools if tool.price} != set()


def test_sampling_favours_what_is_still_being_learnt():
    kinds = [TaskKind("pack", "family", 1, 1.0, 50, rate) for rate in (0.0, 0.5, 1.0)]
    rng = Random(0)
    drawn = Counter(sampling.by_pass_rate(kinds, rng).pass_rate for _ in range(3700))
    assert [round(drawn[rate], -2) for rate in (0.0, 0.5, 1.0)] == [400, 2900, 400]


def test_pass_rates_steer_the_tasks_that_are_set(make):
    env = make(LIBRARY, curriculum="flat", families=["lookup", "delete"])
    env.reset(seed=0)
    families = []
    for number in range(400):
        families.append(env.reset()[1]["spec"].family)
        wins = families[-1] == "lookup" or number % 2
        run_expert(env) if wins else call(env, "finish", answer="")
    assert families[200:].count("delete") > 140


def test_a_researchers_sampler_chooses_and_is_told_the_outcomes(make):
    class Hardest:
        def __init__(self):
            self.observed = []

        def __call__(self, kinds, rng):
            return max(kinds, key=lambda kind: (kind.difficulty, kind.family))

        def observe(self, episode):
            self.observed.append((episode.spec.difficulty, episode.success))

    env = make(LIBRARY, sampler=(sampler := Hardest()))
    play(env, True, False)
    assert sampler.observed == [(3, True), (3, False)]
    with pytest.raises(ToolgymError, match="must return one of its kinds"):
        make(LIBRARY, sampler=lambda kinds, rng: "lookup").reset()


def test_progress_is_saved_and_loaded_in_the_middle_of_a_window(staged, make, tmp_path):
    play(staged, *[True] * 7)
    other = make(LIBRARY, curriculum=tmp_path / "stages.yaml")
    other.curriculum.load_state(json.loads(json.dumps(staged.curriculum.state())))
    assert (other.curriculum.stage.name, play(other, True)) == ("change", "all")
    with pytest.raises(ToolgymError, match="'change', which this curriculum lacks"):
        make(LIBRARY, curriculum="api").curriculum.load_state(staged.curriculum.state())


@pytest.mark.slow
def test_processes_share_progress_through_a_file(write, tmp_path):
    arguments = {"tools": [LIBRARY], "sandbox": "local", "progress": tmp_path / "progress.json"}
    arguments["curriculum"] = write("stages.yaml", STAGES)
    vector = {"vectorization_mode": "async", "vector_kwargs": {"context": "spawn"}}
    with closing(gym.make_vec("ToolUse-v0", 2, **vector, **arguments)) as envs:
        for seed in (0, 2):
            envs.reset(seed=seed)
            for _ in range(2):
                actions = envs.call("expert_action")
                envs.step({key: [action[key] for action in actions] for key in actions[0]})
        envs.reset(seed=4)
        assert [episode.spec.stage.name for episode in envs.get_attr("episode")] == ["change"] * 2
    assert json.loads(arguments["progress"].read_text())["episodes"] == 4


def test_a_file_that_is_not_progress_is_left_alone(make, write):
    notes = write("notes.json", '{"mine": 1}')
    with pytest.raises(ToolgymError, match="not a curriculum's progress"):
        make(LIBRARY, curriculum="api", progress=notes)
    assert notes.read_text() == '{"mine": 1}'


def test_the_published_schema_is_current_and_fits_the_bundled_files():
    folder = ROOT / "examples" / "curricula"
    schema = json.loads((folder / "schema.json").read_text())
    assert schema == json_schema()
    validator = jsonschema.Draft202012Validator(schema)
    assert all(validator.is_valid(yaml.safe_load(f.read_text())) for f in folder.glob("*.yaml"))
    assert not validator.is_valid(yaml.safe_load(STAGES.replace("max_steps", "max_step")))


def test_one_mistake_gives_one_error(make, write):
    with pytest.raises(ToolgymError, match=r"Did you mean 'name'\?[^\n]*\n[^\n]*required\.$"):
        make(LIBRARY, curriculum=write("s.yaml", "version: 1\nstages: [{nam: a}]"))
