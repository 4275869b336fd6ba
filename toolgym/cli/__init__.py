"""The `toolgym` command. Each subcommand is a module with a `Flags` dataclass and `run(flags)`."""

import os
import sys
import warnings
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

import tyro

from toolgym import __version__
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError, suggest

COMMANDS = {
    "train": "train the compact agent or a language model, and test it",
    "eval": "score any agent on a suite or a test split, and say why it fails",
    "compare": "compare runs task by task, and with results from production",
    "report": "write a run's curves, tables and episodes to one HTML file",
    "logs": "make regression tasks of production logs",
    "serve": "serve episodes to an MCP client, or to OpenEnv's",
    "demos": "write demonstrations for SFT, and check them for consistency",
    "play": "step through an episode, by hand or with the expert",
    "inspect": "show a spec's tools, resources, warnings and a sample task",
    "probe": "learn a real server's rules, for the simulator",
    "conform": "measure how nearly the simulator behaves like a real server",
    "tasks": "write generated tasks to a file, or verify your own",
    "gate": "explain a verdict, score the gate on labelled calls, or retrain it",
    "review": "approve or reject held calls, and mark violations",
    "label": "give each step of recorded episodes a value, and export preference pairs",
    "prm": "train a process reward model on labelled steps",
    "judge": "turn a rubric into an LLM judge, check it on ratings, and distil a reward model",
    "replay": "run recorded episodes again, and report where they diverge",
    "doctor": "say which sandbox will be used, and why",
}
_STYLE = (
    tyro.conf.OmitArgPrefixes,
    tyro.conf.FlagCreatePairsOff,
    tyro.conf.PositionalMetavarFromFieldName,
)
_STATUSES = (
    "The exit status is 0 when all is done, 1 when a check finds a fault or work is left for\n"
    "another run, 2 for a mistake in what was asked or a lost sandbox, and 130 after Ctrl-C."
)


def main(argv: Sequence[str] | None = None) -> int:
    """Returns one of `_STATUSES`. A subcommand's --help and an unknown flag raise SystemExit."""
    name, *rest = list(sys.argv[1:] if argv is None else argv) or ["--help"]
    if name in ("-h", "--help", "--version"):
        listed = "".join(f"\n  {command:<9}{text}" for command, text in COMMANDS.items())
        usage = f"usage: toolgym COMMAND [--help]\n{listed}\n\n{_STATUSES}"
        print(f"toolgym {__version__}" if name == "--version" else usage)
        return 0
    try:
        if name not in COMMANDS:
            raise ToolgymError(f"There is no command {name!r}.{suggest(name, COMMANDS)}")
        module = import_module(f"toolgym.cli.{name}")
        kind = module.flags_for(rest) if hasattr(module, "flags_for") else module.Flags
        flags = tyro.cli(kind, args=rest, prog=f"toolgym {name}", config=_STYLE)
        if hasattr(flags, "typed"):
            names = (word[2:].partition("=")[0] for word in rest if word.startswith("--"))
            flags = replace(flags, typed=frozenset(name.replace("-", "_") for name in names))
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            return int(module.run(flags))
    except ToolgymError as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    print(printable(f"warning: {message}"), file=sys.stderr)
