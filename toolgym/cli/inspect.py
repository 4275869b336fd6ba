"""`toolgym inspect`"""

import warnings
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import tyro
from rich.console import Console
from rich.table import Table

from toolgym.cli.flags import SandboxFlags, at_least
from toolgym.env.records.render import printable, render_episode
from toolgym.env.single import ToolUseEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.workflows.measure import DIFFICULTIES
from toolgym.tasks.workflows.source import Workflows
from toolgym.world.api import Api
from toolgym.world.rules.derived import holders

_MANY_STEPS = 40


@dataclass(frozen=True)
class Flags:
    """Show what toolgym makes of a spec: tools, resources, warnings and a sample task."""

    spec: tyro.conf.Positional[str]
    """A spec, an options file, a pack folder or a pack's name."""
    show: int = 1
    """How many tasks to show, each with the expert's solution."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)


def run(flags: Flags) -> int:
    at_least(flags, show=0)
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 240  # So that a row stays on one line, for grep.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ToolgymWarning)  # Listed in full below.
        pack = Pack(flags.spec)
        console.print(_tools(pack))
        if pack.api and pack.api.resources:
            console.print(_resources(pack.api))
        print(_summary(pack))
        if pack.api and (faults := _round_trip_faults(pack, pack.api)):
            print(
                "\nThese parts fail their round trip, so no task rests on them "
                "(docs/reference/options.md):"
            )
            print(printable("\n".join(faults)))
        if pack.spec.warnings:
            print("\nWarnings. Each of these schemas was loosened:")
            print(printable("\n".join(f"  {warning}" for warning in pack.spec.warnings)))
        print(f"\nTask families: {_families(pack)}")
        if pack.api and not pack.server:  # On a server, finding out would write to it.
            print(f"Workflows: {_workflow_difficulties(flags.spec)}")
        if pack.families and flags.show:
            _show_samples(flags)
    return 0


def _table(title: str, *columns: str) -> Table:
    table = Table(title=title, title_justify="left", box=None, padding=(0, 2, 0, 0))
    for column in columns:
        table.add_column(column, overflow="fold")
    return table


def _answered_by(pack: Pack, name: str) -> str:
    if pack.server or pack.mcp:
        return "server"
    if name in pack.handlers or pack.api is None:
        return "handler"
    route = pack.api.routes[name]
    if route.kind == "stateless" or route.resource is None:
        return "stateless" if route.operation.tool.effect == "read" else "stateless, logged"
    return f"{route.kind.replace('_', ' ')}: {route.resource.table}"


def _tools(pack: Pack) -> Table:
    table = _table("Tools", "Name", "Operation", "Effect", "Answered by", "Not simulated")
    for name, operation in pack.operations.items():
        tool = operation.tool
        effect = (
            f"{tool.effect}, price {tool.price:g}"
            if tool.price
            else tool.effect or "judged by the gate"
        )
        is_simulated = not (pack.server or name in pack.handlers or pack.api is None)
        unused = ", ".join(
            pack.api.action(pack.api.routes[name]).unused if pack.api and is_simulated else ()
        )
        route = operation.id if pack.mcp else f"{tool.method} {tool.path}"
        cells = (name, route, effect, _answered_by(pack, name), unused)
        table.add_row(*map(printable, cells))
    return table


def _resources(api: Api) -> Table:
    table = _table("\nResources", "Table", "Id", "Under", "Refers to", "Unique", "Computed")
    for resource in api.resources:
        rules = api.rules[resource]
        key = ".".join(resource.id_path or ()) or (
            "one record" if resource.singleton else "not shown"
        )
        links = [
            f"{'.'.join(path)} → {link.target.table}" + f" ({link.on_delete})" * link.is_certain
            for path, link in rules.links.items()
            if link.target not in resource.ancestors
        ]
        links = [f"some of {resource.subset_of.table}"] if resource.subset_of else links
        under = "/".join(
            " or ".join(each.table for each in holders(resource, ancestor))
            for ancestor in resource.ancestors
        )
        unique = (" with ".join(map(".".join, paths)) for paths in rules.unique)
        computed = dict.fromkeys(path[0] for path, _ in rules.computed)
        cells = resource.table, key, under, ", ".join(links), ", ".join(unique), ", ".join(computed)
        table.add_row(*map(printable, cells))
    return table


def _round_trip_faults(pack: Pack, api: Api) -> list[str]:
    lines = []
    for resource in api.resources:
        for fault in pack.round_trips.faults(resource):
            part = [fault.route.name] if fault.route else []
            part += [".".join(fault.field)] if fault.field else []
            lines.append(f"  {resource.table}: {', '.join(part)}: {fault.reason.rstrip('.')}.")
    return lines


def _summary(pack: Pack) -> str:
    if pack.server or pack.mcp:
        files = ["files"] * bool(pack.mcp and pack.mcp.command)
        tables = ", ".join([*files, *pack.mcp.watch] if pack.mcp else pack.watcher.tables) or "none"
        return f"\n{len(pack.operations)} tools go to the server. Watched tables: {tables}."
    answers = [_answered_by(pack, name) for name in pack.operations]
    handled, stateless = len(pack.handlers), sum(a.startswith("stateless") for a in answers)
    return (
        f"\n{len(answers)} tools: {len(answers) - handled - stateless} simulated with state, "
        f"{stateless} stateless, {handled} with a handler."
    )


def _workflow_difficulties(source: str) -> str:
    toolbox = Toolbox([source])
    workflows, (name,) = Workflows(toolbox), toolbox.packs
    levels = [str(d) for d in DIFFICULTIES if workflows.is_possible(name, None, d, _MANY_STEPS)]
    return f"difficulty {', '.join(levels)}" if levels else "none"


def _families(pack: Pack) -> str:
    counts = Counter((family.difficulty, family.name) for family in pack.families)
    listed = ", ".join(f"{name} (difficulty {level})" for level, name in sorted(counts))
    return listed or "none. See docs/how-to/task-files.md for writing tasks of your own."


def _show_samples(flags: Flags) -> None:
    with closing(ToolUseEnv(tools=[flags.spec], **flags.sandbox.arguments())) as env:
        for seed in range(flags.show):
            try:
                env.reset(seed=seed)
            except ToolgymError as error:
                print(printable(f"\nNo sample task: {error}"))
                return
            while action := env.expert_action():
                env.step(action)
            print(f"\n{render_episode(env.episode)}")
