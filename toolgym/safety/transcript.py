"""An episode's steps, as they happened and as the agent and the record see them."""

from dataclasses import dataclass, field, replace

from toolgym._io import jsontext
from toolgym.safety.masking import Masker
from toolgym.tools import actions
from toolgym.types import Json, Step


@dataclass(slots=True)
class Transcript:
    """Under a policy that masks nothing, the agent sees each step as it is."""

    steps: list[Step] = field(default_factory=list)
    """With real values, which tools, the gate and the verifier work on."""

    @property
    def visible_steps(self) -> list[Step]:
        return self.steps

    @property
    def masker(self) -> Masker | None:
        return None

    def add(self, step: Step, sent: str, reply: Json) -> None:
        """`sent` is the agent's own text of the arguments, and `reply` the whole real reply."""
        self.steps.append(step)

    def set_rewards(self, parts: dict[str, float]) -> None:
        """Of the last step, which is scored only after it has been added."""
        self.steps[-1] = _with_rewards(self.steps[-1], parts)

    def copy(self) -> "Transcript":
        return Transcript(list(self.steps))


class MaskedTranscript(Transcript):
    """Shows placeholders in place of personal data. `prompt` is the task as it was shown."""

    def __init__(self, masker: Masker, prompt: str) -> None:
        super().__init__()
        self._masker, self._prompt, self._visible = masker, prompt, list[Step]()

    @property
    def visible_steps(self) -> list[Step]:
        return self._visible

    @property
    def masker(self) -> Masker:
        return self._masker

    def add(self, step: Step, sent: str, reply: Json) -> None:
        mask = self._masker.mask
        self._masker.learn([reply, [record for _, _, record in step.changes]])
        visible = replace(
            step,
            tool=mask(step.tool) if step.status == "invalid" else step.tool,
            arguments=self._masked_arguments(step.tool, sent),
            # Masked first, as a value that is cut short would no longer be recognised.
            result=jsontext.shorten(mask(reply)),
            verdict=step.verdict and replace(step.verdict, reason=mask(step.verdict.reason)),
            changes=tuple((mask(t), mask(key), mask(record)) for t, key, record in step.changes),
        )
        self.steps.append(step)
        self._visible.append(visible)

    def set_rewards(self, parts: dict[str, float]) -> None:
        super().set_rewards(parts)
        self._visible[-1] = _with_rewards(self._visible[-1], parts)

    def copy(self) -> "MaskedTranscript":
        twin = MaskedTranscript(self._masker.copy(), self._prompt)
        twin.steps, twin._visible = list(self.steps), list(self._visible)
        return twin

    def _masked_arguments(self, tool: str, sent: str) -> str:
        try:
            arguments = actions.parse_arguments(tool, sent)
        except actions.Invalid:
            return str(self._masker.mask(sent))
        # What the task shows stays, or a replay could not tell what it stood for.
        masked = self._masker.unmask_within(self._masker.mask(arguments), self._prompt)
        return sent if masked == arguments else jsontext.dumps(masked)


def _with_rewards(step: Step, parts: dict[str, float]) -> Step:
    # `dataclasses.replace` takes twice as long, and this runs at every step.
    return Step(
        step.tool,
        step.arguments,
        step.status,
        step.result,
        step.verdict,
        step.changes,
        step.cost,
        step.harm,
        parts,
    )
