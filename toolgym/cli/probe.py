"""`toolgym probe`"""

from dataclasses import dataclass
from pathlib import Path

import tyro
from rich.console import Console

from toolgym._io.filesystem import write_atomically
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.cli.signals import sigterm_as_interrupt
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.fidelity import checkpoint, server
from toolgym.fidelity.probe.output import options_text
from toolgym.fidelity.probe.run import Outcome, probe
from toolgym.tools.sources import open_pack
from toolgym.world.api import Api


@dataclass(frozen=True)
class Flags:
    """Learn a real server's rules, and write them as an options file for the simulator.

    It makes, edits and deletes records of its own, so the server must be a disposable one.
    """

    options: tyro.conf.Positional[str]
    """An options file or a pack folder with a `server` that may be written to."""
    out: Path
    """The options file to write. After a kill, the same command goes on where it stopped."""
    force: bool = False
    """Replace that file if it exists."""


def run(flags: Flags) -> int:
    files = open_pack(flags.options)
    server.require_disposable(files, flags.options)
    if flags.out.suffix.lower() not in (".yaml", ".yml"):
        raise ToolgymError(f"{flags.out}: the rules are written as YAML, so end the name in .yaml.")
    spec = files.spec
    settings = [spec.document, spec.options.model_dump(mode="json", exclude={"server", "spec"})]
    with (
        sigterm_as_interrupt(),
        new_file(flags.out, flags.force, [flags.options, files.spec_path or flags.options]) as out,
        checkpoint.beside(out, settings) as progress,
    ):
        if progress.done:
            print(f"Going on after {len(progress.done)} experiments.")
        with server.opened(files, Api(spec)) as session, phases(Console(stderr=True)) as report:
            outcome = probe(spec, session.send, progress, report)
        if outcome.probed:
            write_atomically(
                out, options_text(files, outcome.rules, out).encode(), overwrite=flags.force
            )
    print(printable(_summary(outcome, session.call_count)))
    if not outcome.probed:
        print("No record could be made, so nothing was written. Check the server's `headers`.")
        return 1
    Api(open_pack(str(out)).spec)  # A file that does not load is no success.
    print(f"Wrote {out}. Compare with: toolgym conform {flags.options} --rules {flags.out}")
    return 0


def _summary(outcome: Outcome, call_count: int) -> str:
    lines = [
        f"Probed {len(outcome.probed)} tables with {call_count} calls: {', '.join(outcome.probed)}."
    ]
    if outcome.unprobed:
        lines.append(
            "No record could be made in these. `examples` may help: see docs/how-to/probe.md."
        )
        lines += [f"  {table}: {reason}" for table, reason in outcome.unprobed.items()]
    if outcome.skipped_tools:
        lines.append("Never called, as they may make the server call out, or disturb it:")
        lines.append(f"  {', '.join(outcome.skipped_tools)}")
    if outcome.left_out:
        lines.append("Observed, but left out, as the spec does not allow them:")
        lines += [f"  {reason}" for reason in outcome.left_out]
    return "\n".join(lines)
