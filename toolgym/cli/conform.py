"""`toolgym conform`"""

import json
from dataclasses import dataclass, field
from pathlib import Path

import tyro
from rich.console import Console

from toolgym._io.filesystem import write_atomically
from toolgym._io.paths import expanded
from toolgym.cli.flags import SandboxFlags, at_least
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.cli.signals import sigterm_as_interrupt
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.fidelity import checkpoint, server
from toolgym.fidelity.conform.run import Settings, conform
from toolgym.fidelity.conform.simulator import simulator_of
from toolgym.tools.sources import open_pack
from toolgym.types import Json
from toolgym.world.api import Api

_MAX_CALL_CHARS = 200


@dataclass(frozen=True)
class Flags:
    """Play fresh sequences of calls on the simulator and on a real server, and compare them.

    It makes, edits and deletes records of its own, so the server must be a disposable one.
    """

    options: tyro.conf.Positional[str]
    """An options file or a pack folder with a `server` that may be written to."""
    rules: str | None = None
    """The simulator's options, such as those that `probe` wrote. By default, the same ones."""
    sequences: int = 8
    """For each resource."""
    minutes: float = 8
    """It stops after this long, and reports on the sequences that it has played."""
    seed: int = 0
    """The seed from which the sequences are drawn."""
    out: Path = Path("conformance.json")
    """The report. After a kill, the same command goes on where it stopped."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    at_least(flags, sequences=1, minutes=0)
    files = open_pack(flags.options)
    server.require_disposable(files, flags.options)
    _require_report(expanded(flags.out))
    simulated = open_pack(flags.rules) if flags.rules else files
    tools = [{each.tool.name for each in side.spec.operations} for side in (simulated, files)]
    if unknown := sorted(tools[0] - tools[1]):
        raise ToolgymError(f"{flags.rules} has the tool {unknown[0]}, which {flags.options} lacks.")
    api, settings = Api(simulated.spec), Settings(flags.sequences, flags.seed, flags.minutes * 60)
    rules = simulated.spec.options.model_dump(mode="json", exclude={"server", "spec"})
    with (
        sigterm_as_interrupt(),
        new_file(flags.out, True, filter(None, (flags.options, flags.rules))) as out,
        checkpoint.beside(out, [simulated.spec.document, rules, flags.seed]) as progress,
        simulator_of(simulated, api, **flags.sandbox.arguments()) as simulator,
    ):
        with (
            server.opened(files, Api(files.spec)) as session,
            phases(Console(stderr=True)) as report,
        ):
            summary = conform(api, simulator, session.send, settings, progress, report)
        write_atomically(out, f"{json.dumps(summary, indent=2, ensure_ascii=False)}\n".encode())
    print(printable(_rendered(summary)))
    print(f"Wrote {out}.")
    return 0 if summary["sequences"] else 1


def _require_report(out: Path) -> None:
    """An earlier report is replaced without asking, and no other file is."""
    if out.is_file() and b'"toolgym.conformance"' not in out.read_bytes()[:100]:
        raise ToolgymError(f"{out} exists, and is not a report of this command. Name another file.")


def _rendered(summary: Json) -> str:
    lines = []
    for difference in summary["differences"]:
        lines.append(f"{difference['kind']} (in {difference['sequences']} of the sequences)")
        lines += [f"  {n}. {c:.{_MAX_CALL_CHARS}}" for n, c in enumerate(difference["calls"], 1)]
        lines += [
            f"  server: {difference['server']}",
            f"  simulator: {difference['simulator']}",
            "",
        ]
    width = max(map(len, ["Resource", *summary["tables"]]))
    lines.append(f"{'Resource':<{width}}  Agree")
    lines += [
        f"{n:<{width}}  {t['agree']} of {t['sequences']}" for n, t in summary["tables"].items()
    ]
    agree, total = summary["agree"], summary["sequences"]
    if not total:
        return "No sequence could be played: no safe operation makes a record."
    lines.append(f"\n{agree} of {total} sequences agree ({agree / total:.0%}).")
    made = [tally for tally in summary["tables"].values() if tally["accepted"]]
    if made and (others := len(summary["tables"]) - len(made)):
        agree, total = (sum(tally[key] for tally in made) for key in ("agree", "sequences"))
        lines.append(
            f"Without the {others} resources in which the server accepted no record, "
            f"{agree} of {total} ({agree / total:.0%})."
        )
    lines += [f"Time ran out before {summary['unplayed']} more."] * bool(summary["unplayed"])
    return "\n".join(lines)
