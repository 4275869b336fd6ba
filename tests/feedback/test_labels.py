import json

import pytest

from tests.support.helpers import LIBRARY, RULES_ONLY, call, next_call, run_expert, seed_where
from toolgym import ToolgymError, read_episodes
from toolgym.cli import main
from toolgym.feedback import search
from toolgym.feedback.labels import by_outcome, read_labels


def values(labels):
    return [step.value for step in labels.steps]


def wrong_deletion(env):
    """Finds the book, deletes another, and finishes. Returns the right call."""
    seed_where(env, lambda episode: [s.tool for s in episode.steps][1:] == ["deleteBook", "finish"])
    run_expert(env, stop_before="deleteBook")
    right = next_call(env)[1]
    other = next(
        key
        for key in env.snapshot().state.worlds.joined().current()["books"]
        if key != str(right["bookId"])
    )
    call(env, "deleteBook", bookId=int(other))
    call(env, "finish", answer="")
    return right


@pytest.fixture
def env(make):
    return make(LIBRARY, families=["find_delete"], safety=RULES_ONLY)


def test_search_blames_the_step_that_lost_the_task(env):
    right = wrong_deletion(env)
    episode = env.episode
    labels = search.Search(env).label(episode)
    assert (values(labels), labels.blamed) == ([1, 0, 0], 1)
    assert [step.before for step in labels.steps] == [1, 1, 0]
    assert [step.credit for step in labels.steps] == [1, 0, None]
    assert json.loads(labels.steps[1].better.arguments) == right and not labels.steps[0].better
    assert (values(by_outcome(episode)), by_outcome(episode).blamed) == ([0, 0, 0], None)


def test_a_missed_step_is_blamed_and_not_the_finish_after_it(env):
    env.reset(seed=0)
    env.step(env.expert_action())
    call(env, "getBook", bookId=1)
    call(env, "finish", answer="")
    labels = search.Search(env).label(env.episode)
    assert (values(labels), labels.blamed) == ([1, 1, 0], 1)
    # The needless read loses nothing, but brings the end no nearer.
    assert [step.credit for step in labels.steps] == [1, 0, 0]


def test_a_won_or_abandoned_episode_has_no_blame(env):
    env.reset(seed=0)
    labels = search.Search(env).label(run_expert(env))
    assert set(values(labels)) == {1} and labels.blamed is None
    env.reset(seed=0)
    call(env, "getBook", bookId=1)
    episode = env.episode
    assert search.Search(env).label(episode).blamed is None and values(by_outcome(episode)) == [
        None
    ]


def test_search_finds_what_its_proposer_seldom_does(env):
    asked = []

    def unsure(env, observation):
        asked.append(1)
        return (
            search.expert(env, observation) if env.action_space.np_random.random() < 0.5 else None
        )

    wrong_deletion(env)
    env.action_space.seed(0)
    labels = search.Search(env, unsure, 200).label(env.episode)
    # By itself it wins one time in eight.
    assert asked and labels.steps[0].before > 0.6 and labels.blamed == 1


def test_no_step_is_blamed_where_no_action_is_known_to_win(env):
    wrong_deletion(env)
    assert search.Search(env, lambda *_: None).label(env.episode).blamed is None


@pytest.fixture
def record(make, tmp_path):
    """A lost episode, and a won one of the same task."""
    scout = make(LIBRARY, families=["find_delete"], safety=RULES_ONLY)
    wrong_deletion(scout)
    env = make(
        LIBRARY, families=["find_delete"], record=tmp_path / "record.jsonl", safety=RULES_ONLY
    )
    env.reset(seed=scout.episode.spec.seed)
    for step in scout.episode.steps:
        env.step({"tool": step.tool, "arguments": step.arguments})
    env.reset(seed=scout.episode.spec.seed)
    run_expert(env)
    return tmp_path / "record.jsonl"


def label(record, *flags):
    out = record.with_name("labels.jsonl")
    return main(
        ["label", str(record), "--out", str(out), "--sandbox", "local", *map(str, flags)]
    ), out


@pytest.mark.parametrize("source", ["search", "outcome"])
def test_each_source_gives_the_same_form_and_the_same_pair(record, source):
    status, out = label(record, "--source", source, "--pairs", record.with_name("pairs.jsonl"))
    (lost, blamed), (won, praised) = read_labels(out)
    assert status == 0 and [lost, won] == list(read_episodes(record)) == list(read_episodes(out))
    assert (blamed.source, values(blamed)[1:], values(praised)) == (source, [0, 0], [1, 1, 1])
    assert "book" in blamed.steps[1].description.lower()
    (pair,) = map(json.loads, record.with_name("pairs.jsonl").read_text().splitlines())
    assert [message["role"] for message in pair["prompt"]] == ["user", "assistant", "tool"]
    for side, episode in (("chosen", won), ("rejected", lost)):
        arguments = pair[side][0]["tool_calls"][0]["function"]["arguments"]
        assert arguments == json.loads(episode.steps[1].arguments)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*cut short")
def test_labelling_goes_on_after_a_kill(record):
    out = label(record, "--proposer", "random", "--simulations", 2)[1]
    whole = list(read_labels(out))
    out.write_bytes(out.read_bytes()[:-50])
    label(record, "--proposer", "random", "--simulations", 2)
    assert list(read_labels(out)) == whole and label(record, "--source", "outcome")[0] == 2


@pytest.mark.filterwarnings("default:.*is left out")
def test_an_episode_that_no_longer_replays_is_left_out(record, capsys):
    first, second = record.read_text().splitlines()
    record.write_text(first.replace("204", "200") + "\n" + second)
    assert [row.episode.success for row in read_labels(label(record)[1])] == [True]
    assert "Episode 1 is left out" in capsys.readouterr().err


def test_no_file_of_the_users_is_written_over(record):
    before = record.read_bytes()
    assert label(record, "--pairs", record)[0] == label(record, "--pairs", ".")[0] == 2
    (other := record.with_name("ratings.jsonl")).write_bytes(before)
    assert label(record, "--pairs", other)[0] == 2 and other.read_bytes() == before
    record.with_name("labels.jsonl").write_bytes(before)
    assert label(record)[0] == 2 and record.read_bytes() == before
    with pytest.raises(ToolgymError, match="has no labels"):
        list(read_labels(record))
