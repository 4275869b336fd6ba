"""`toolgym logs`"""

import shlex
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import tyro

from toolgym._io.filesystem import StagedFolder, replacing, staged_folder, writing_to
from toolgym.cli.flags import SandboxFlags, policy_named
from toolgym.cli.outputs import new_file, new_task_file
from toolgym.datasets.logs import recorded
from toolgym.datasets.logs.importing import Imported, Importer
from toolgym.datasets.logs.reading import read_logs
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.tasks.files import writing

_MAX_SHOWN = 5


@dataclass(frozen=True)
class Flags:
    """Make regression tasks of logged conversations.

    The exit status is 1 if they yield no task.

    A row is a list of messages, an object with `messages` and optional `tools`, or an object
    with `request` and `response`. Its keys and roles may be in any letter case. A row that is a
    prefix of another is skipped.

    These formats are read: OpenAI's chat API, with `tool_calls` or `function_call`; OpenAI's
    Responses API, where a `previous_response_id` must name an earlier row; Anthropic's Messages;
    LangChain and LangGraph messages from `messages_to_dict`, `dumpd` or `model_dump`; LangSmith
    runs; and OpenTelemetry GenAI spans, as OTLP JSON or console output. Spans must include their
    content, in `gen_ai.input.messages` or `gen_ai.prompt.N`.

    A call counts as failed if its result has an `error`, `success: false`, or a status of `error`
    or at least 400, or begins with a word like Error. A call to `finish` gives the answer.
    """

    logs: tyro.conf.Positional[tuple[Path, ...]]
    """JSON or JSON Lines files of up to 64 MB. Name them before --tools."""
    out: Path
    """The task file to write: .yaml, .json or .jsonl."""
    tools: tuple[str, ...] = ()
    """The specs or packs of the logged tools. Without any, a pack is made of the logs."""
    reads: tuple[str, ...] | None = None
    """Without --tools, the names of all read-only tools. By default they are guessed."""
    safety: str = "default"
    """The policy that the tasks must be winnable under. `none` removes the gate."""
    max_steps: int = 20
    """The most steps in an episode."""
    force: bool = False
    """Replace the tasks, drafts and pack together. They are kept if the logs yield no task."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    if not flags.logs or (flags.tools and flags.reads is not None):
        raise ToolgymError("Name the logs first. --reads is only for logs without --tools.")
    with ExitStack() as stack:
        out = stack.enter_context(new_task_file(flags.out, flags.force, flags.logs))
        drafts = out.with_stem(f"{out.stem}-drafts")
        stack.enter_context(new_file(drafts, flags.force, flags.logs))
        conversations, faults = read_logs(flags.logs)
        if not conversations:
            raise ToolgymError(faults[0] if faults else f"{flags.logs[0]}: holds no conversation.")
        env: dict[str, Any] = {"tools": flags.tools, "max_steps": flags.max_steps}
        env |= {"safety": policy_named(flags.safety), **flags.sandbox.arguments()}
        pack, staged, starts = out.with_name(f"{out.stem}-tools"), None, None
        if not flags.tools:
            staged = stack.enter_context(staged_folder(pack))
            if not flags.force and any(pack.glob("*")):
                raise ToolgymError(f"{pack} exists. Name another --out, or add --force.")
            tools = recorded.tools_of(conversations)
            reads = recorded.readers(tools, flags.reads)
            recorded.write_pack(staged.path, tools, reads)
            env["tools"], starts = [str(staged.path)], partial(recorded.starts, reads=reads)
        imported = Importer(env, out.parent, starts).run(conversations)
        _publish(imported, out, drafts, staged, flags.force)
    if staged:
        print(
            f"Wrote the pack {pack}. These are taken to change nothing: {' '.join(sorted(reads))}"
        )
    _print_problems(imported, faults, drafts)
    print(f"{len(conversations)} conversations gave {len(imported.tasks)} tasks.")
    if unchecked_answers := sum("answer" not in row.get("expect", {}) for row in imported.tasks):
        print(f"{unchecked_answers} of them check what is done, and not what is answered.")
    if imported.tasks:
        words = ["--tools", *(flags.tools or [str(pack)]), "--tasks", str(out)]
        print(f"To play each: toolgym eval {shlex.join(words)} --agent ...")
    return 0 if imported.tasks else 1


def _publish(
    imported: Imported, out: Path, drafts: Path, pack: StagedFolder | None, overwrite: bool
) -> None:
    """The tasks, drafts and pack belong together, so none is moved in until all are written."""
    if not imported.tasks and out.exists():
        raise ToolgymError(
            f"No task comes of these logs, so {out} is kept. Name another --out to see why."
        )
    with ExitStack() as stack:
        for rows, path in ((imported.tasks, out), (imported.drafts, drafts)):
            if rows:
                file = stack.enter_context(replacing(path, overwrite=overwrite))
                file.write(writing.encoded(rows, path.suffix))
                file.flush()
        if pack:
            pack.publish(keep_others=True)
    if overwrite and not imported.drafts:
        with writing_to(drafts):
            drafts.unlink(missing_ok=True)


def _print_problems(imported: Imported, faults: list[str], drafts: Path) -> None:
    if faults:
        print(printable("\n  ".join([f"{len(faults)} rows cannot be read:", *faults[:_MAX_SHOWN]])))
    for why, count in imported.skipped.items():
        print(f"{count} turns were left out, as they {why}.")
    if imported.drafts:
        reasons = (f"{row['id']}: {row['metadata']['why']}" for row in imported.drafts[:_MAX_SHOWN])
        title = f"{len(imported.drafts)} drafts in {drafts} need your hand:"
        print(printable("\n  ".join([title, *reasons])))
