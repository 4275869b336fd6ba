"""The commands and their flags are kept from release to release.

After adding one: python -m tests.compat.test_surface_cli > tests/fixtures/cli-surface.txt
"""

import dataclasses
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel
from tyro import conf

from tests.support.helpers import FIXTURES
from toolgym.cli import COMMANDS, main, train
from toolgym.cli.flags import EnvFlags, SandboxFlags, flag
from toolgym.env.settings import Settings

SHARED = {"ENV": EnvFlags, "SANDBOX": SandboxFlags}
FORMS = {str: "TEXT", Path: "PATH", int: "INT", float: "NUMBER", bool: "{True,False}"}
OWN_FORMS = {
    ("train", "--agent"): "which kind to train",
    ("train --agent lm", "--agent"): "which kind to train",
    ("tasks", "--split"): "it can write both",
    ("gate train", "--reviews"): "it learns from several queues",
    ("judge label", "--ratings"): "it adds to one file",
}


class Flag(NamedTuple):
    """A hyperparameter has no `default` here, as it may be tuned."""

    name: str
    form: str
    default: str = ""


def commands():
    for name in COMMANDS:
        kind = import_module(f"toolgym.cli.{name}").Flags
        for subcommand in get_args(kind):
            yield f"{name} {get_args(subcommand)[1].name}", get_args(subcommand)[0]
        if not get_args(kind):
            yield name, kind
        if name == "train":
            yield "train --agent lm", train.LanguageFlags


def form_of(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        return form_of(next(part for part in parts if part is not NoneType))
    if origin is Literal:
        return f"{{{','.join(parts)}}}"
    if origin is tuple:
        return " ".join("..." if part is ... else form_of(part) for part in parts)
    return FORMS[kind]


def flags_of(kind, shared=None):
    is_model = issubclass(kind, BaseModel)
    fields = (
        kind.model_fields if is_model else {item.name: item for item in dataclasses.fields(kind)}
    )
    hints = get_type_hints(kind, include_extras=True)
    for name, field in fields.items():
        hint, default, annotations = (
            hints[name],
            field.default,
            getattr(hints[name], "__metadata__", ()),
        )
        if group := next((n for n, flags in (shared or {}).items() if flags is hint), None):
            yield Flag(group, "")
        elif dataclasses.is_dataclass(hint) or hasattr(hint, "model_fields"):
            yield from flags_of(hint)
        elif conf.Positional in annotations:
            yield Flag(name.upper(), form_of(hint))
        elif isinstance(default, bool) and conf.FlagConversionOff not in annotations:
            yield Flag(flag(f"no_{name}" if default else name), "")
        elif conf.Suppress not in annotations:
            shown = " ".join(default) if isinstance(default, tuple) and not is_model else default
            shown = "" if is_model or shown in (None, "") else f"= {shown}"
            yield Flag(
                flag(name), form_of(hint), "required" if default is dataclasses.MISSING else shown
            )


def surface():
    blocks = [(f"toolgym {name}", kind) for name, kind in commands()] + [*SHARED.items()]
    return "\n".join(
        f"{title}\n"
        + "".join(f"  {' '.join(filter(None, option))}\n" for option in flags_of(kind, SHARED))
        for title, kind in blocks
    )


def test_the_flags_are_those_that_were_released():
    assert surface().splitlines() == (FIXTURES / "cli-surface.txt").read_text().splitlines()


@pytest.mark.parametrize(("name", "kind"), list(commands()), ids=[*dict(commands())])
def test_the_help_lists_those_flags_and_explains_each(name, kind, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    with pytest.raises(SystemExit, match="0"):
        main([*name.split(), "--help"])
    text = capsys.readouterr().out.partition("\n\n")[2]
    listed = set(re.findall(r"(?:^|[│|]) {1,2}(--\w[\w-]*)", text, re.MULTILINE))
    assert listed == {option.name for option in flags_of(kind) if option.name.startswith("--")}
    words = " ".join(re.sub("[│|]", " ", text).split())
    assert not re.findall(r".{30}[^.] \((?:default|required)", words)


def test_a_flag_has_one_form_in_every_command():
    forms = defaultdict(dict)
    for name, kind in commands():
        for option in flags_of(kind):
            if option.name.startswith("--") and (name, option.name) not in OWN_FORMS:
                forms[option.name][option.form.replace("PATH", "TEXT")] = name
    assert {name: variants for name, variants in forms.items() if len(variants) > 1} == {}


def test_the_envs_flags_are_its_arguments_with_their_defaults():
    assert Settings.of(EnvFlags().arguments()) == Settings.of({})
    assert EnvFlags(code_tasks=False, safety="None").changed() == {
        "code_tasks": False,
        "safety": None,
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compare a b --show -1", "--show must be 0 or more"),
        ("inspect calculator --show -1", "--show must be 0 or more"),
        ("judge audit a --model b --show -1", "--show must be 0 or more"),
        ("demos --out a --seed -1", "--seed must be 0 or more"),
        ("prm collect --out a --episodes 0", "--episodes must be 1 or more"),
        ("prm collect --out a --customer-model m", "Leave out --customer-model"),
        ("tasks --out a.yaml --curriculum api", "Leave out --curriculum"),
        ("demos --out a --system prompt.txt", "prompt.txt: cannot be read"),
        ("eval --system prompt.txt", "prompt.txt: cannot be read"),
        ("train --agent lm --system prompt.txt", "prompt.txt: cannot be read"),
    ],
)
def test_a_faulty_flag_gives_status_2_and_writes_nothing(
    line, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 2
    assert message in capsys.readouterr().err and not any(tmp_path.iterdir())


@pytest.mark.parametrize("line", ["play --sead 1", "prm train a --out b --epochs 0", "gate"])
def test_so_does_one_that_the_parser_finds(line):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())


if __name__ == "__main__":
    print(surface(), end="")
