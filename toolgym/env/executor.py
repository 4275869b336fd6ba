"""Takes each call to where it runs: a sandbox here or on a Ray node, or the user's own service."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from toolgym._io import bundled
from toolgym._io.extras import needs_extra
from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime.world import EPOCH
from toolgym.sandbox.backends import Backend, choose_backend
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.mcp.service import McpService
from toolgym.sandbox.pool import Pool
from toolgym.sandbox.sandbox import Job
from toolgym.sandbox.service.service import BEGIN, Service
from toolgym.tasks.generated.served import ServerAccess
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.types import Call, Result
from toolgym.world.state import WorldState

_MAX_THREADS = 256
_SPARE_SLOT = -1


class BackendChoice(NamedTuple):
    """The env's arguments that decide where calls run."""

    sandbox: str
    image: str | None
    limits: Limits
    runtime: str | None


class Executor:
    """A slot always goes to the same worker, and the workers of a batch run side by side."""

    def __init__(
        self, toolbox: Toolbox, choice: BackendChoice, ray: str | None, ray_workers: int | None
    ) -> None:
        backends: list[Backend]
        if ray:
            with needs_extra("ray"):
                from toolgym.sandbox import cluster
            backends = cluster.backends(ray, ray_workers, choice)
        else:
            backends = [choose_backend(*choice)]
        self.backend, self._backends, self._toolbox = backends[0], backends, toolbox
        self.name = " and ".join(sorted({backend.name for backend in backends}))
        packs, seconds = toolbox.packs.values(), choice.limits.call_seconds
        handlers = {pack.name: pack.files.handlers for pack in packs if pack.files.handlers}
        _require_confinement(handlers, backends)
        self._pools = [Pool(each, choice.limits, handlers, toolbox.binding) for each in backends]
        services = {
            pack.name: Service(pack.spec, pack.server, pack.watcher, backends, seconds)
            for pack in packs
            if pack.server
        }
        for name, service in services.items():
            execute = partial(self.run_aside, toolbox.packs[name], now=EPOCH)
            toolbox.packs[name].served_tasks.access = ServerAccess(service.session, execute)
        self._services: dict[str, Service | McpService] = {**services}
        for pack in (pack for pack in packs if pack.mcp):
            self._services[pack.name] = _mcp_service(pack, choice)
        self._owners: list[Pool | Service | McpService] = [*self._pools, *self._services.values()]
        self._threads: ThreadPoolExecutor | None = None
        self._is_closed = False

    def why_no_code(self) -> str | None:
        return next(filter(None, (backend.why_no_code() for backend in self._backends)), None)

    def open(self) -> None:
        self._is_closed = False

    def load(self, worlds: Sequence[tuple[str, int, WorldState]]) -> None:
        """Gets ready for new episodes, each given as (pack, slot, world).

        A service is restored only by an episode's first call, as many a reset is followed by none.
        """
        shares: dict[Pool, list[tuple[str, int, WorldState]]] = {}
        for pack, slot, world in worlds:
            if pack not in self._services:
                shares.setdefault(self._pool(slot), []).append((pack, slot, world))
        self._each([partial(pool.load, share) for pool, share in shares.items()])

    def require_room(self, pack: str, slot: int) -> None:
        """Raises if the pack's service has no instance for this slot."""
        if pack in self._services:
            self._services[pack].require_room(slot)

    def run(self, jobs: Sequence[Job]) -> list[Result]:
        """If it raises, none of the calls has had an effect on its episode."""
        if self._is_closed:
            raise ToolgymError("The env is closed. Call reset() to use it again.")
        try:
            results = self._spread(jobs)
        except BaseException:
            # Some workers hold changes that their episodes will never hear of.
            for owner in self._owners:
                owner.close()
            raise
        for service in self._services.values():
            service.commit()
        return results

    def run_aside(self, pack: Pack, world: WorldState, call: Call, now: int) -> Result:
        """Runs one of a pack's calls outside any episode, and leaves `world` as it was."""
        name = self._toolbox.namespace((pack.name,)).env_name(call.tool)
        return self.run([Job(pack.name, _SPARE_SLOT, world, name, call.arguments, now)])[0]

    def close(self) -> None:
        self._is_closed, threads, self._threads = True, self._threads, None
        with ExitStack() as stack:
            for owner in self._owners:
                stack.callback(owner.close)
            if threads:
                threads.shutdown()

    def _spread(self, jobs: Sequence[Job]) -> list[Result]:
        if len(self._pools) == 1 and not self._services:
            return self._pools[0].run(jobs)
        indices_by_owner: dict[Hashable, list[int]] = {}
        for index, job in enumerate(jobs):
            service = self._services.get(job.pack)
            owner = service.instance_for(job.slot, job.world) if service else self._pool(job.slot)
            indices_by_owner.setdefault(owner, []).append(index)
        work = [
            partial(self._run_at, owner, [jobs[index] for index in indices])
            for owner, indices in indices_by_owner.items()
        ]
        results: dict[int, Result] = {}
        for indices, batch in zip(indices_by_owner.values(), self._each(work), strict=True):
            results.update(zip(indices, batch, strict=True))
        return [results[index] for index in range(len(jobs))]

    def _pool(self, slot: int) -> Pool:
        return self._pools[max(slot, 0) % len(self._pools)]

    def _run_at(self, owner: Any, jobs: list[Job]) -> list[Result]:
        if isinstance(owner, Pool):
            return owner.run(jobs)
        return [self._services[job.pack].run(owner, job.world, self._call(job)) for job in jobs]

    def _call(self, job: Job) -> Call:
        """Under the name that its pack gives it."""
        owners, index_of = self._toolbox.owners, self._toolbox.index_of
        return Call(owners[index_of[job.tool]][1], job.arguments) if job.tool else BEGIN

    def _each(self, work: Sequence[Callable[[], Any]]) -> list[Any]:
        if len(work) < 2:
            return [job() for job in work]
        self._threads = self._threads or ThreadPoolExecutor(_MAX_THREADS)
        futures = [self._threads.submit(job) for job in work]
        try:
            return [future.result() for future in futures]
        finally:
            wait(futures)  # An error must not close workers under running threads.


def _mcp_service(pack: Pack, choice: BackendChoice) -> McpService:
    assert pack.mcp
    if pack.mcp.command and not pack.mcp.image and (choice.sandbox == "docker" or choice.runtime):
        raise SandboxError(f"{pack.spec.label}: in Docker, an MCP server needs its `mcp.image`.")
    return McpService(pack.spec, pack.mcp, choice.limits, choice.runtime)


def _require_confinement(handlers: Mapping[str, Path], backends: Sequence[Backend]) -> None:
    """The bundled handlers touch only the world. A user's may do anything that the agent asks."""
    untrusted = (path for path in handlers.values() if not path.is_relative_to(bundled.PACKS))
    if (path := next(untrusted, None)) is None:
        return
    if reason := next(filter(None, (backend.why_no_handlers() for backend in backends)), None):
        raise SandboxError(
            f"{path}: handlers need Docker or bubblewrap, but no Docker engine can be used, and "
            f'{reason}. See `toolgym doctor`. Or pass sandbox="local" to run them as you, with '
            "your files and your network."
        )
