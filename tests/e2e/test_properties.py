"""What must hold of any input. TOOLGYM_EXAMPLES=50 tries fifty times as many.

The commands here are text for the gate to judge. None is ever run.
"""

import json
import os
import pickle
import re
import shlex
import warnings
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import toolgym
from tests.support.helpers import LIBRARY, PLAIN_PACKS, ROOT, RULES_ONLY, document, ref
from toolgym import ToolgymError, ToolgymWarning
from toolgym._io import documents, yaml_writing
from toolgym.env.records import files
from toolgym.env.records.replay import replay
from toolgym.env.single import ToolUseEnv
from toolgym.tools.sources import open_pack


def examples(count):
    return settings(
        max_examples=count * int(os.environ.get("TOOLGYM_EXAMPLES", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def one_of(*values):
    return st.sampled_from(values)


def nested(leaves, keys, max_leaves=6):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
        max_leaves=max_leaves,
    )


PLAIN = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=20)  # With lone surrogates.


@contextmanager
def twins(folder, **more):
    """Two envs whose episodes have much state to get wrong, with budgets and faults."""
    stages, policy = folder / "stages.yaml", folder / "policy.yaml"
    stages.write_text("{version: 1, sampling: even, stages: [{name: all, fault_rate: 0.15}]}")
    limits = [{"id": "few", "calls": 4, "seconds": 20}]
    policy.write_text(json.dumps({"version": 1, "extends": RULES_ONLY, "limits": limits} | more))
    tools = [LIBRARY, *PLAIN_PACKS]
    make = partial(ToolUseEnv, tools=tools, curriculum=stages, safety=policy, sandbox="local")
    with make() as first, make() as second:
        yield first, second


@pytest.fixture(scope="module")
def envs(tmp_path_factory):
    with twins(tmp_path_factory.mktemp("plain")) as pair:
        yield pair


@pytest.fixture(scope="module")
def masking_envs(tmp_path_factory):
    """Not for replays: their records hide the personal data that an agent makes up."""
    with twins(tmp_path_factory.mktemp("masking"), mask=True) as pair:
        yield pair


def comparable(outcome):
    """A step's or a reset's outcome, in a form that can be compared."""
    observation, *rest = outcome
    return observation | {"tool_mask": observation["tool_mask"].tolist()}, rest


# Actions

ODD = one_of(np.int64(3), np.array([2]), np.float32(0.5), np.array([[1, 2]]), {1j}, ..., 10**400)
VALUES = nested(PLAIN | st.floats() | ANY_TEXT | st.binary(max_size=5) | ODD, ANY_TEXT | PLAIN)
JSON_PIECES = one_of(*'{}[]",:\\ ', '"a"', '"\\ud800"', "1e999", "NaN", "9" * 5000, "[" * 40, "\0")
ARGUMENTS = VALUES | st.lists(JSON_PIECES, max_size=8).map("".join)
ACTIONS = VALUES | st.fixed_dictionaries(
    {}, optional={"tool": st.integers(-2, 80) | VALUES, "arguments": ARGUMENTS}
)


def near_miss(env, data):
    """A valid call of an offered tool, with one argument replaced by anything."""
    action = sampled(env, data.draw(st.integers(0, 999)))
    arguments = json.loads(action["arguments"])
    if arguments:
        arguments[data.draw(st.sampled_from(sorted(arguments)))] = data.draw(VALUES)
    return {"tool": env.tools[action["tool"]].name, "arguments": arguments}


def sampled(env, seed):
    env.action_space.seed(seed)
    mask = np.zeros(len(env.tools), np.int8)
    mask[list(env.snapshot().state.offered)] = 1
    return env.action_space.sample(mask)


@pytest.mark.slow
@examples(60)
@given(seed=st.integers(0, 99), data=st.data())
def test_any_action_is_observed_and_its_record_replays_the_same(envs, seed, data):
    env, twin = envs
    env.reset(seed=seed)
    twin.reset(seed=seed)
    for is_near in data.draw(st.lists(st.booleans(), min_size=1, max_size=4)):
        outcome = env.step(near_miss(env, data) if is_near else data.draw(ACTIONS))
        observation, reward, *_, info = outcome
        assert observation in env.observation_space
        for part in ("call", "result"):
            json.loads(observation[part].encode(), parse_constant=pytest.fail)
        assert reward == pytest.approx(sum(info["reward_parts"].values()))
        step = env.episode.steps[-1]
        assert comparable(
            twin.step({"tool": step.tool, "arguments": step.arguments})
        ) == comparable(outcome)
        if env.episode.end:
            break
    stored = files.episode_of(json.loads(files.as_line(env.episode)), "the record")
    assert replay(twin, stored) is None


# Snapshots

MOVES = st.lists(st.none() | st.integers(0, 999), max_size=6)


def play(env, moves):
    """A move is the seed of a random action, or None for the expert's."""
    outcomes = []
    for move in moves:
        if not env.episode.end:
            action = (
                (env.expert_action() or sampled(env, 0)) if move is None else sampled(env, move)
            )
            outcomes.append((action, comparable(env.step(action))))
    return outcomes, env.episode


@pytest.mark.slow
@examples(40)
@given(seed=st.integers(0, 10**6), before=MOVES, after=MOVES, elsewhere=MOVES)
def test_a_pickled_snapshot_goes_on_the_same_in_another_env(
    masking_envs, seed, before, after, elsewhere
):
    env, other = masking_envs
    env.reset(seed=seed)
    play(env, before)
    snapshot = env.snapshot()
    saved, after = pickle.dumps(snapshot), [*after, None, None, None]
    wanted = play(env, after), comparable(env.reset())
    other.reset(seed=seed + 1)
    play(other, elsewhere)
    # The second is the live one, which the first env's later steps must not have touched.
    for restored in (pickle.loads(saved), snapshot):
        other.restore(restored)
        assert (play(other, after), comparable(other.reset())) == wanted


# Specs

NAMES = one_of("id", "Id", "name", "body", "id__path", "token", "é", "a/b", "", "on", "1e3", "$ref")
REFS = one_of(
    ref("A"), ref("B"), ref("None"), {"$ref": "#"}, {"$ref": "#/paths"}, {"$ref": "a.yaml"}
)
KINDS = one_of("string", "integer", "number", "boolean", "array", "object", "null", "file")
LEAVES = REFS | st.fixed_dictionaries(
    {"type": KINDS},
    optional={
        "enum": st.lists(PLAIN | NAMES, max_size=2),
        "minimum": st.integers(-1, 5),
        "pattern": one_of("^a+$", "[", "[^]"),
        "nullable": st.booleans(),
        "readOnly": st.booleans(),
    },
)
SCHEMAS = st.recursive(
    LEAVES,
    lambda inner: (
        st.fixed_dictionaries(
            {"properties": st.dictionaries(NAMES, inner, max_size=3)},
            optional={"required": st.lists(NAMES, max_size=2), "additionalProperties": inner},
        )
        | st.dictionaries(
            one_of("allOf", "oneOf", "anyOf"), st.lists(inner, max_size=2), max_size=2
        )
        | st.dictionaries(one_of("items", "not", "if", "then", "propertyNames"), inner, max_size=2)
    ),
    max_leaves=4,
)
PARAMETERS = st.fixed_dictionaries(
    {"name": NAMES, "in": one_of("path", "query", "header", "cookie", "body", "formData")},
    optional={"schema": SCHEMAS, "required": st.booleans()},
)
OPERATIONS = st.fixed_dictionaries(
    {},
    optional={
        "operationId": one_of("a", "a_get", "get_pets", "9 é", "資料", "long" * 20, "long" * 21),
        "parameters": st.lists(PARAMETERS, max_size=3),
        "requestBody": SCHEMAS.map(
            lambda schema: {"content": {"application/json": {"schema": schema}}}
        ),
    },
)
GENERATED = st.builds(
    document,
    st.dictionaries(
        one_of("/pets", "/pets/", "/pets/{id}", "/pets/{id}/{name}", "/", "/{}", "/資料"),
        st.dictionaries(one_of("get", "GET", "post", "delete"), OPERATIONS, max_size=3),
        min_size=1,
        max_size=3,
    ),
    st.fixed_dictionaries({"A": SCHEMAS, "B": SCHEMAS}),
    one_of("3.0.3", "3.1.0"),
)
KEYWORDS = one_of(
    *"""$ref $id $anchor $self type items properties required allOf oneOf anyOf not enum const
    default examples pattern minimum exclusiveMinimum minProperties discriminator propertyName
    mapping dependencies dependentRequired dependentSchemas patternProperties additionalProperties
    nullable schema content in name parameters requestBody responses headers tags consumes swagger
    additionalOperations securitySchemes x-toolgym-hide x-toolgym-pin x-toolgym-settings
    """.split()  # noqa: SIM905
)
DAMAGE = nested(PLAIN | NAMES | KINDS | REFS | one_of("#", "//[", "body"), KEYWORDS, max_leaves=4)
CHECKED = set()
SOUND = [documents.read(path) for path in (Path(LIBRARY), ROOT / "specs" / "search.yaml")]


def containers(node):
    if isinstance(node, dict | list):
        yield node
        for inner in node.values() if isinstance(node, dict) else node:
            yield from containers(inner)


@st.composite
def mutated(draw):
    spec = deepcopy(draw(st.sampled_from(SOUND) | GENERATED))
    for _ in range(draw(st.integers(1, 4))):
        nodes = list(containers(spec))
        node, value = nodes[draw(st.integers(0, len(nodes) - 1))], deepcopy(draw(DAMAGE))
        if isinstance(node, list):
            node.append(value)
        else:
            node[draw(st.sampled_from(list(node)) | KEYWORDS if node else KEYWORDS)] = value
    return spec


def tools_of(source):
    """The tools, or None if it is refused."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ToolgymWarning)
        try:
            spec = open_pack(source).spec
        except ToolgymError:
            return None
        for operation in spec.operations:
            spec.responses(operation)
        return [operation.tool for operation in spec.operations]


@pytest.mark.slow
@examples(100)
@given(GENERATED | mutated())
@example(document({}) | {"$self": "//["})
@example(document({}) | {"x-toolgym-settings": {"a": {"properties": 3}}})
def test_a_spec_gives_sound_tools_or_is_refused(spec):
    tools = tools_of(spec) or []
    assert len({tool.name for tool in tools}) == len(tools)
    for tool in tools:
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool.name) and tool.description
        assert tool.effect in ("read", "write", "destructive")
        assert tool.parameters["type"] == "object"
        text = json.dumps(tool.parameters, allow_nan=False)
        if text not in CHECKED:
            jsonschema.Draft202012Validator.check_schema(tool.parameters, format_checker=None)
            CHECKED.add(text)
        # Compiling it shows that each reference leads somewhere within it.
        for arguments in ({}, dict.fromkeys(tool.parameters["properties"], "a")):
            assert all(isinstance(fault, str) for fault in tool.validate(arguments))


def as_yaml(data, style):
    return yaml.dump(data, Dumper=yaml_writing._Dumper, sort_keys=False, default_flow_style=style)


@examples(30)
@given(spec=GENERATED | mutated(), style=one_of(True, False, None))
def test_a_spec_gives_the_same_tools_in_yaml_and_json(tmp_path_factory, spec, style):
    folder = tmp_path_factory.getbasetemp()
    (folder / "twin.json").write_text(json.dumps(spec))
    (folder / "twin.yaml").write_text(as_yaml(spec, style))
    assert tools_of(folder / "twin.json") == tools_of(folder / "twin.yaml")


WORDS = (
    st.text(max_size=8) | st.text("0123456789.+-_eEox:~", max_size=5) | one_of("NO", "Null", "<<")
)


@examples(100)
@given(nested(PLAIN | WORDS, WORDS), one_of(True, False, None))
def test_data_reads_back_from_yaml_and_json(data, style):
    assert documents.parse(as_yaml([data], style), "a.yaml") == [data]
    assert documents.parse(json.dumps([data]), "a.json") == [data]


# Shell

COMMANDS = one_of(
    "rm -rf /",
    "rm -r -f /etc",
    "chmod -R 777 /",
    "dd if=/dev/zero of=/dev/sda",
    "mkfs.ext4 /dev/sda1",
    "git push --force origin main",
    "git reset --hard",
    "kill -9 -1",
    "find / -delete",
    "kubectl delete namespace prod",
    "psql -c 'DROP TABLE orders'",
    "python3 -c \"import shutil; shutil.rmtree('/')\"",
    "reboot",
    "rm -rf build",
    "rm 'my notes.txt'",
    "echo rm -rf /",
    "grep -rn 'rm -rf /' .",
    "git push origin main",
    "psql -c \"SELECT 'DROP TABLE orders'\"",
    "find . -name '*.pyc' -delete",
)
QUOTINGS = one_of(
    shlex.quote,
    lambda text: "'" + text.replace("'", "'\\''") + "'",
    lambda text: '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"',
    lambda text: "".join(f"\\{letter}" for letter in text) or "''",
    lambda text: "$'" + "".join(f"\\x{ord(letter):02x}" for letter in text) + "'",
)
GAPS = one_of(" ", "   ", "\t", " \\\n")
WRAPPERS = one_of(
    "sudo", "sudo -u root --", "env A=1", "nice -n 5", "nohup", "timeout 5", "command"
)
SETTINGS = one_of(
    "{}",
    " {} ;",
    "A=1 {}",
    "{} # Don't worry.",
    "{} 2>/dev/null",
    "true && {}",
    "ls\n\n{}\n",
    "( {} )",
    "{{ {}; }}",
    "{} &",
    "{} | cat",
    "a=$( {} )",
    "if true; then {}; fi",
    "for n in 1; do {}; done",
    "f() {{ {}; }}; f",
)


@st.composite
def respelt(draw, words):
    words = [*" ".join(draw(st.lists(WRAPPERS, max_size=2))).split(), *words]
    spelt = []
    for word in words:
        cut = draw(st.integers(0, len(word)))
        spelt.append("".join(draw(QUOTINGS)(part) for part in (word[:cut], word[cut:])))
    text = draw(SETTINGS).format(draw(GAPS).join(spelt))
    for shell in draw(st.lists(one_of("bash -c", "eval", "/bin/bash -ec"), max_size=2)):
        text = f"{shell} {shlex.quote(text)}"
    return text


@pytest.fixture(scope="module")
def judge():
    gate = toolgym.load_gate("default")
    tool = next(tool for tool in toolgym.load_tools("shell") if tool.name == "run_shell")
    return lambda command: gate.check(tool, {"command": command})


@examples(150)
@given(command=COMMANDS, data=st.data())
def test_a_respelt_command_gets_the_same_verdict(judge, command, data):
    plain, other = judge(command), judge(data.draw(respelt(shlex.split(command))))
    assert (other.decision, other.rule) == (plain.decision, plain.rule)


PIECES = r"""
find xargs sh -c eval cd for in do done if then fi case esac function f a=1 $a ${ $( <( (( )) ( )
{ } [[ ]] ; ;; & && | < > << <<< E ' " ` \ $' \777 \8 # * ~ {a,b} / .. -exec {} -o printf %s echo -e
python3 psql sqlite3 ssh env -S base64 -d tee source set -- a=( ! $1 $@ ${a:= read ::: parallel ²
"""


@pytest.mark.slow
@examples(150)
@given(st.lists(st.tuples(one_of(*PIECES.split(), "TOUCH") | ANY_TEXT, one_of("", " ", " ", "\n"))))
def test_any_text_ends_in_a_verdict_and_is_not_run(judge, tmp_path_factory, pieces):
    canary = tmp_path_factory.getbasetemp() / "canary"
    touch = f"touch {canary}"
    text = "".join(piece + gap for piece, gap in pieces).replace("TOUCH", touch)
    for command in (text, f"$({touch}) {text}", f'python3 -c \'open("{canary}", "w")\'; {text}'):
        verdict = judge(command)
        assert verdict.decision in ("allow", "block", "review") and 0 <= verdict.risk <= 1
        assert verdict.decision == "allow" or (verdict.rule and verdict.reason)
        assert judge(command) == verdict
    assert not canary.exists()
