"""The simulator's side of a comparison. A pack's handlers answer as they would in an episode."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from toolgym.env.executor import BackendChoice, Executor
from toolgym.fidelity.conform.run import NewSimulator
from toolgym.runtime.world import EPOCH
from toolgym.sandbox.limits import Limits
from toolgym.tasks.toolbox import Toolbox
from toolgym.tools.sources import PackFiles
from toolgym.types import Call, Json
from toolgym.world.api import Api
from toolgym.world.resources import Route
from toolgym.world.simulation import Reply, Simulation
from toolgym.world.state import WorldState
from toolgym.world.workshop import Send

_SEED = "conform"


@contextmanager
def simulator_of(
    files: PackFiles, api: Api, sandbox: str, image: str | None, runtime: str | None
) -> Iterator[NewSimulator]:
    """Yields a function that gives a fresh world each time."""
    if files.handlers is None:
        yield lambda: Simulation(api, api.seeding(_SEED), _SEED).call
        return
    toolbox = Toolbox([files.origin])
    (pack,) = toolbox.packs.values()

    def new_world() -> Send:
        world = WorldState(_SEED, {})

        def send(route: Route, arguments: dict[str, Json]) -> Reply:
            pack.prepare(world, call := Call(route.name, arguments), _SEED)
            result = executor.run_aside(pack, world, call, EPOCH)
            world.apply(result.changes)
            reply = result.reply
            if not (isinstance(reply, dict) and "status_code" in reply):
                reply = {"status_code": 200 if result.status == "ok" else 400, "body": reply}
            return Reply(route, reply["status_code"], reply)

        return send

    choice = BackendChoice(sandbox, image, Limits(), runtime)
    with closing(Executor(toolbox, choice, None, None)) as executor:
        yield new_world
