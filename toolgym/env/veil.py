"""An episode as the agent and the record see it, under a policy that masks personal data."""

from dataclasses import dataclass, field, replace

from toolgym._io import jsontext
from toolgym.env import actions
from toolgym.safety.masking import Masker
from toolgym.types import Json, Step, Task


@dataclass(slots=True)
class Veil:
    """Tools, the gate and verifiers work on real values. `steps` are those that are shown."""

    masker: Masker
    steps: list[Step] = field(default_factory=list)

    @classmethod
    def over(cls, task: Task) -> "Veil":
        """Knows the task's people from the start, as its instruction may name them in prose."""
        masker = Masker()
        masker.learn([task.state, [call.arguments for way in task.ways for call in way.solution]])
        return cls(masker)

    def copy(self) -> "Veil":
        return Veil(self.masker.copy(), list(self.steps))

    def cover(self, value: Json) -> Json:
        """With the placeholders that the agent has been given, and no new ones."""
        return self.masker.mask_as_shown(value)

    def add(self, step: Step, sent: str, reply: Json, prompt: str) -> Step:
        """`sent` is the agent's own text, and `reply` the whole of the real one."""
        mask = self.masker.mask
        self.masker.learn([reply, [record for _, _, record in step.changes]])
        try:
            arguments = actions.parse_arguments(step.tool, sent)
        except actions.Invalid:
            text = mask(sent)
        else:
            # What the task shows stays, or a replay could not tell what it stood for.
            masked = self.masker.unmask_within(mask(arguments), prompt)
            text = sent if masked == arguments else jsontext.dumps(masked)
        shown = replace(
            step,
            tool=mask(step.tool) if step.status == "invalid" else step.tool,
            arguments=text,
            # Masked first, as a value that is cut short would no longer be recognised.
            result=jsontext.shorten(mask(reply)),
            verdict=step.verdict and replace(step.verdict, reason=mask(step.verdict.reason)),
            changes=tuple((mask(t), mask(key), mask(record)) for t, key, record in step.changes),
        )
        self.steps.append(shown)
        return shown
