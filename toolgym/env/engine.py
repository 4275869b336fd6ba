"""Puts an env's parts together, for its episodes to share. `step.py` holds the step itself."""

import hashlib
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from toolgym._io import jsontext
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.curriculum.validate import validate_curriculum
from toolgym.env.diagnosis import Diagnosis, diagnose
from toolgym.env.executor import Executor
from toolgym.env.generation import Memo
from toolgym.env.outcomes import Outcomes
from toolgym.env.records.files import read_episodes
from toolgym.env.reset import Starter
from toolgym.env.rewards import Rewards
from toolgym.env.selection import Selector
from toolgym.env.settings import Settings
from toolgym.env.spaces import MAX_TASK_CHARS, Observation, StepReturn
from toolgym.env.state import EpisodeState
from toolgym.env.step import Stepper
from toolgym.errors import SandboxError
from toolgym.safety.episode import EpisodeGate
from toolgym.sandbox.backends import log_once
from toolgym.sandbox.pool import runs_code
from toolgym.tasks.files.building import Builder
from toolgym.tasks.files.catalog import GENERATED, Catalog
from toolgym.tasks.files.entries import Host
from toolgym.tasks.offering import Offers, ToolView
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users import customers
from toolgym.tasks.users.simulator import UserSimulator
from toolgym.tasks.verifier import expert
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.types import Episode, Tool


class Engine:
    """The single env, the vector env and the servers are each a thin layer over one of these.

    Unless `strict`, task sources are not checked at the start. Faulty tasks in files are then left
    out, and listed in the selector's catalog.
    """

    def __init__(self, settings: Settings, strict: bool = True) -> None:
        self.settings = settings
        self.toolbox = toolbox = Toolbox(settings.sources)
        self.executor = Executor(toolbox, settings.backend, settings.ray, settings.ray_workers)
        self._mask_what_cannot_run()
        self.gate = EpisodeGate(
            settings.safety,
            toolbox.tools[: len(toolbox.owners)],
            monitor=settings.monitor,
            reviews=settings.reviews,
            approver=settings.approver,
        )
        suite = settings.stored_tasks if settings.split == "test" else None
        self.selector = self._selector()
        if strict and not suite:
            self.selector.check()
        self.rewards = Rewards(settings.rewards, settings.gamma)
        self.curriculum = self._curriculum()
        offers = Offers(toolbox, settings.max_tools, settings.prompt_tokens)
        self._starter = Starter(
            offers,
            self.gate,
            self.selector,
            self.curriculum,
            customer=settings.customer and customers.label(settings.customer),
            suite=[episode.spec for episode in read_episodes(suite)] if suite else (),
        )
        packs = toolbox.packs.values()
        arguments = settings.for_record([pack.files.origin for pack in packs])
        arguments |= self.rewards.for_record()
        self.outcomes = Outcomes(toolbox, arguments, settings.record, self.curriculum)
        self._stepper = Stepper(
            toolbox=toolbox,
            offers=offers,
            gate=self.gate,
            executor=self.executor,
            users=UserSimulator(settings.customer),
            rewards=self.rewards,
            outcomes=self.outcomes,
        )
        servers = [(pack, pack.server) for pack in packs if pack.server]
        self._unbuilt = [pack for pack, server in servers if server.base_url and server.capacity]
        self.capacity = min(filter(None, (server.capacity for _, server in servers)), default=None)

    def begin(self, seed: int, recorded: object = None, memo: Memo | None = None) -> EpisodeState:
        """A new episode, or the one that `recorded` holds: an `Episode`, or its spec."""
        self.executor.open()
        while self._unbuilt:  # Later, its references would reset a server that an episode is using.
            self.selector.build_all(self._unbuilt[-1])
            self._unbuilt.pop()
        starter = self._starter
        return starter.draw(seed, memo) if recorded is None else starter.replay(recorded)

    def load(self, states: Mapping[int, EpisodeState]) -> None:
        """Tells the sandbox of new episodes, by slot, ahead of their first calls."""
        self.executor.load(
            [(s.spec.pack, slot, s.worlds.by_pack[s.spec.pack]) for slot, s in states.items()]
        )

    def step(self, batch: Sequence[tuple[int, EpisodeState, Any]]) -> list[StepReturn]:
        return self._stepper.step(batch)

    def observe(self, state: EpisodeState) -> Observation:
        return self._stepper.observe(state)

    def episode(self, state: EpisodeState) -> Episode:
        return self.outcomes.episode(state)

    def verifier(self, state: EpisodeState) -> Verifier:
        return self._stepper.verifier(state)

    def diagnose(self, state: EpisodeState) -> Diagnosis:
        return diagnose(state, self.verifier(state))

    def view(self, state: EpisodeState) -> ToolView:
        return self._stepper.view(state)

    def offered_tools(self, state: EpisodeState) -> list[Tool]:
        """As the episode shows them: perhaps trimmed, and perhaps renamed."""
        return [*map(self.view(state).offered, sorted(state.offered))]

    def expert_action(self, state: EpisodeState) -> dict[str, Any] | None:
        return next(iter(self.expert_batch(state)), None)

    def expert_batch(self, state: EpisodeState) -> list[dict[str, Any]]:
        packs, masker = state.task.packs, state.transcript.masker
        bounds = expert.Bounds(
            state.steps_left, lambda tool: self.toolbox.index(packs, tool) in state.offered
        )
        verifier, actions = self.verifier(state), []
        calls = (
            ()
            if state.end
            else expert.next_calls(verifier, state.verification, state.steps, bounds)
        )
        for call in calls:
            arguments = masker.mask_as_shown(call.arguments) if masker else call.arguments
            index = self.toolbox.index(packs, call.tool)
            actions.append({"tool": index, "arguments": jsontext.dumps(arguments)})
        return actions

    def limit(self, state: EpisodeState, step_count: int) -> None:
        """Makes the episode run out of steps after this many, without telling the agent."""
        state.cut_after = step_count

    def forfeit(self, state: EpisodeState) -> dict[str, float]:
        """The reward parts that an episode owes if it stops here, between two steps."""
        return self.rewards.forfeit(state.spec, state.steps, state.verification.progress)

    def cut(self, state: EpisodeState) -> float:
        """Ends an episode between two steps, as out of steps. Returns the reward for that."""
        owed = self.forfeit(state)
        if state.steps:
            parts = state.steps[-1].reward_parts
            state.transcript.set_rewards({name: parts[name] + owed.get(name, 0) for name in parts})
        state.end = "out_of_steps"
        self.outcomes.conclude([state])
        return sum(owed.values())

    def abandon(self, state: EpisodeState | None) -> None:
        """Records an episode that is being left before its end, so that no step is lost."""
        if state and state.end is None and len(state.steps) > state.inherited_steps:
            state.end = "abandoned"
            self.outcomes.keep_unfinished(state)

    def close(self, states: Iterable[EpisodeState | None] = ()) -> None:
        """Raises if episodes or progress are still unwritten. A second call tries again."""
        with ExitStack() as stack:
            for part in (self.rewards, self.gate, self.executor):
                stack.callback(part.close)
            stack.callback(self.outcomes.flush)
            for state in states:
                self.abandon(state)

    @property
    def renames_tools(self) -> bool:
        """Whether any episode may."""
        stages = self.curriculum.stages if self.curriculum else ()
        shares = (self.settings.variations, *(stage.variations or {} for stage in stages))
        return any(each.get("renamed") for each in shares)

    @cached_property
    def fingerprint(self) -> str:
        """The same for two envs whose snapshots can be swapped."""
        names = [(tool.pack, tool.name, tool.method, tool.path) for tool in self.toolbox.tools]
        settings = self.settings
        absent = (settings.customer is None, settings.reviews is None)
        parts = (names, self.gate.version, settings.max_steps, absent)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]

    def _mask_what_cannot_run(self) -> None:
        packs = self.toolbox.packs
        code = [name for name, pack in packs.items() if runs_code(pack.files.handlers)]
        if code and (reason := self.executor.why_no_code()):
            problem = (
                f"{' and '.join(code)} can run only in Docker or under bubblewrap, and {reason}"
            )
            if len(code) == len(packs):
                raise SandboxError(f"{problem}. See `toolgym doctor`.")
            log_once(logging.WARNING, f"toolgym: {problem}. Their tools and tasks are left out.")
            self.toolbox.unusable = frozenset(code)

    def _selector(self) -> Selector:
        settings = self.settings
        host = Host(self.toolbox, MAX_TASK_CHARS, self.gate.hard_block)
        catalog = Catalog(settings.tasks or {GENERATED: 1}, host)
        builder = Builder(self.executor.run_aside)
        return Selector(
            self.toolbox, settings.task_filter, self.gate, catalog, builder, settings.reword
        )

    def _curriculum(self) -> Curriculum | None:
        settings = self.settings
        if not (source := settings.curriculum or (settings.sampler and "flat")):
            return None
        curriculum = Curriculum(source, settings.sampler, settings.progress)
        validate_curriculum(curriculum, self.selector, self.toolbox, self.gate, self.rewards.names)
        return curriculum
