"""Begins an episode: a new one from its seed, or a recorded one from its spec."""

import json
from collections.abc import Sequence
from dataclasses import replace

from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.generation import Memo
from toolgym.env.prompt import with_rules
from toolgym.env.records import stored
from toolgym.env.records.files import FIRST_RELEASE, parse_spec
from toolgym.env.selection import Selector
from toolgym.env.state import EpisodeState, Replay
from toolgym.errors import ToolgymError
from toolgym.safety.episode import EpisodeGate, GateState
from toolgym.safety.masking import Masker
from toolgym.safety.transcript import MaskedTranscript, Transcript
from toolgym.tasks import variables
from toolgym.tasks.data import TaskData
from toolgym.tasks.files.catalog import TaskChanged
from toolgym.tasks.offering import Offers
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.users.simulator import recorded_exchanges
from toolgym.tasks.verifier.answers import is_right
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tasks.worlds import Worlds
from toolgym.types import Episode, EpisodeSpec
from toolgym.version import VERSION

_NO_DIALOGUE, _NO_GATE_STATE, _NO_REPLAY = DialogueState(), GateState(), Replay()


class Starter:
    """`customer` names the model that plays customers. With `suite`, seed n sets its n-th task."""

    def __init__(
        self,
        offers: Offers,
        gate: EpisodeGate,
        selector: Selector,
        curriculum: Curriculum | None,
        *,
        customer: str | None,
        suite: Sequence[EpisodeSpec],
    ) -> None:
        self._offers, self._toolbox, self._gate = offers, offers.toolbox, gate
        self._selector, self._curriculum, self._suite = selector, curriculum, suite
        self._customer = customer

    def draw(self, seed: int, memo: Memo | None) -> EpisodeState:
        if self._suite:
            spec = replace(self._suite[seed % len(self._suite)], gate=self._gate.version)
            task = self._task_of(spec)
        else:
            spec, task = self._selector.draw(seed, self._curriculum, memo=memo)
        if task.customer and self._customer:
            spec = replace(spec, customer=self._customer)
        if self._gate.has_reviews:
            spec = replace(spec, approvals=self._gate.present_approvals())
        return self._begin(spec, task, _NO_REPLAY, is_new=True)

    def replay(self, recorded: object) -> EpisodeState:
        """`recorded` is an `Episode`, an `EpisodeSpec`, or a spec as a record's line has it."""
        if isinstance(recorded, Episode):
            spec, replay = recorded.spec, Replay(recorded.steps, recorded_exchanges(recorded))
        else:
            spec = recorded if isinstance(recorded, EpisodeSpec) else parse_spec(recorded)
            replay = _NO_REPLAY
        if spec.max_steps > self._selector.max_steps:
            raise ToolgymError(f"The episode needs an env with max_steps={spec.max_steps}.")
        # A whole episode holds the rulings that it met.
        if self._gate.has_reviews or not isinstance(recorded, Episode):
            self._gate.require_approvals(spec.approvals)
        spec = self._under_this_gate(spec)
        state = self._begin(spec, self._task_of(spec), replay, is_new=False)
        if isinstance(recorded, Episode) and self._has_another_answer(recorded, state.task):
            raise _task_changed(spec)
        if isinstance(recorded, Episode) and recorded.end == "out_of_steps":
            state.cut_after = len(recorded.steps)
        return state

    def _has_another_answer(self, episode: Episode, task: TaskData) -> bool:
        """A question about a spec's seeded records may read as it did, and have another answer."""
        spec, answer = episode.spec, task.turns[0].solutions[0].goal.answer
        pack = self._toolbox.packs[spec.pack]
        is_generated = spec.task is None and pack.files.tasks is None and not pack.server
        is_from_seed_alone = not stored.has_task(spec) and stored.release_of(spec) != VERSION
        if not (is_generated and is_from_seed_alone and answer and episode.success):
            return False
        return not is_right(answer, json.loads(episode.steps[-1].arguments)["answer"])

    def _under_this_gate(self, spec: EpisodeSpec) -> EpisodeSpec:
        """Another release has another gate, even under the same policy."""
        version = self._gate.version_in(spec.stage)
        if spec.gate == version:
            return spec
        if None in (spec.gate, version) or stored.release_of(spec) == VERSION:
            raise ToolgymError(
                f"The episode was played with gate {spec.gate}, and this env has {version}. "
                "Make the env with the same `safety` policy."
            )
        return replace(spec, gate=version)

    def _task_of(self, spec: EpisodeSpec) -> TaskData:
        task = stored.task_of(spec)
        for pack in task.packs if task else [spec.pack]:
            if pack not in self._toolbox.packs:
                raise ToolgymError(f"The episode needs the pack {pack!r}. Add it to `tools`.")
        return task or self._selector.rebuild(spec)

    def _begin(
        self, spec: EpisodeSpec, task: TaskData, replay: Replay, is_new: bool
    ) -> EpisodeState:
        seed, names = f"{spec.split}/{spec.seed}", self._toolbox.namespace(task.packs)
        worlds = Worlds.of(names, task.world_seed or seed, task.start)
        prompt, transcript = self._prompt(spec, task)
        # The first release had no budget, and its records hold no offer.
        is_budgeted = stored.release_of(spec) != FIRST_RELEASE
        offered = self._offers.first(task, spec.stage, seed, prompt if is_budgeted else None)
        if spec.stored and not stored.is_same_instruction(spec, prompt, task.instruction):
            raise _task_changed(spec)
        return EpisodeState(
            spec=stored.marked(spec, prompt),
            task=task,
            prompt=prompt,
            worlds=worlds,
            transcript=transcript,
            initial_offer=offered,
            offered=offered,
            verification=Verifier(task, names, worlds).start(),
            dialogue=_NO_DIALOGUE,
            gate=_NO_GATE_STATE,
            replay=replay,
            counts_for_curriculum=is_new,
        )

    def _prompt(self, spec: EpisodeSpec, task: TaskData) -> tuple[str, Transcript]:
        """The task as the agent is shown it, and a transcript that masks what that masks."""
        evaluator = self._gate.evaluator(spec.gate)
        if evaluator is None:
            return task.instruction, Transcript()
        if not evaluator.policy.mask:
            return with_rules(task.instruction, evaluator.policy.document), Transcript()
        # It must know the task's people from the start, as the instruction may name them in prose.
        masker, calls = Masker(), [c.arguments for each in task.solutions for c in each.calls]
        masker.learn([task.start, variables.substitute(calls, variables.example_of)])
        prompt = with_rules(masker.mask(task.instruction), evaluator.policy.document)
        return prompt, MaskedTranscript(masker, prompt)


def _task_changed(spec: EpisodeSpec) -> TaskChanged:
    return TaskChanged(
        f"{spec.pack} no longer gives the task that seed {spec.seed} gave when this was "
        "stored, and there is no copy of it. To keep it, export it with `toolgym tasks "
        f"--out`, using toolgym {stored.release_of(spec)} and the files of that time."
    )
