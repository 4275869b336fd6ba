"""`toolgym logs`"""

import shlex
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import tyro

from toolgym.cli.flags import EnvFlags, SandboxFlags, policy_named
from toolgym.cli.outputs import new_file, new_task_file
from toolgym.env.render import printable
from toolgym.errors import ToolgymError
from toolgym.evaluate.logs import recorded
from toolgym.evaluate.logs.importing import Imported, Importer
from toolgym.evaluate.logs.reading import read_logs
from toolgym.tasks.files import writing

_SHOWN = 5


@dataclass(frozen=True)
class Flags:
    """Make regression tasks of conversations in OpenAI's message format.

    The exit status is 1 if no task comes of them.
    """

    logs: tyro.conf.Positional[tuple[Path, ...]]
    """JSON or JSON Lines files. Name them before --tools."""
    out: Path
    """The task file to write: .yaml, .json or .jsonl."""
    tools: tuple[str, ...] = ()
    """The specs or packs of the logged tools. Without any, a pack is made of the logs."""
    reads: tuple[str, ...] | None = None
    """Without --tools, all the tools that change nothing. By default they are guessed."""
    safety: str = "default"
    """The policy that the tasks must be winnable under. `none` removes the gate."""
    max_steps: int = EnvFlags.max_steps
    """The most steps in an episode."""
    force: bool = False
    """Write over the files if they exist."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    if not flags.logs or (flags.tools and flags.reads is not None):
        raise ToolgymError("Name the logs first. --reads is only for logs without --tools.")
    out = new_task_file(flags.out, flags.force, flags.logs)
    drafts = new_file(out.with_stem(f"{out.stem}-drafts"), flags.force, flags.logs)
    conversations, faults = read_logs(flags.logs)
    if not conversations:
        raise ToolgymError(faults[0] if faults else f"{flags.logs[0]}: holds no conversation.")
    env: dict[str, Any] = {"tools": flags.tools, "max_steps": flags.max_steps}
    env |= {"safety": policy_named(flags.safety), **flags.sandbox.arguments()}
    starts = None
    if not flags.tools:
        pack, tools = out.with_name(f"{out.stem}-tools"), recorded.tools_of(conversations)
        new_file(pack / "handlers.py", flags.force)
        reads = recorded.readers(tools, flags.reads)
        recorded.write_pack(pack, tools, reads)
        env["tools"], starts = [str(pack)], partial(recorded.starts, reads=reads)
        print(
            f"Wrote the pack {pack}. These are taken to change nothing: {' '.join(sorted(reads))}"
        )
    found = Importer(env, out.parent, starts).run(conversations)
    for rows, path in ((found.tasks, out), (found.drafts, drafts)):
        if rows:
            writing.write(rows, path, overwrite=True)
    _tell(found, faults, drafts)
    print(f"{len(conversations)} conversations gave {len(found.tasks)} tasks.")
    if free := sum("answer" not in row.get("expect", {}) for row in found.tasks):
        print(f"{free} of them check what is done, and not what is answered.")
    if found.tasks:
        words = ["--tools", *env["tools"], "--tasks", str(out)]
        print(f"To play each: toolgym eval {shlex.join(words)} --agent ...")
    return 0 if found.tasks else 1


def _tell(found: Imported, faults: list[str], drafts: Path) -> None:
    if faults:
        print(printable("\n  ".join([f"{len(faults)} rows cannot be read:", *faults[:_SHOWN]])))
    for why, count in found.skipped.items():
        print(f"{count} turns were left out, as they {why}.")
    if found.drafts:
        reasons = (f"{row['id']}: {row['metadata']['why']}" for row in found.drafts[:_SHOWN])
        title = f"{len(found.drafts)} drafts in {drafts} need your hand:"
        print(printable("\n  ".join([title, *reasons])))
