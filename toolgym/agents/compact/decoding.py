"""Chooses a call's likeliest arguments, short of repeating a call that was refused."""

from itertools import product

import numpy as np

from toolgym.env.choices.marks import Floats
from toolgym.env.choices.memory import Memory, flattened
from toolgym.env.choices.options import Options

_DOUBTFUL_SLOTS, _RUNNERS_UP = 3, 3


def likeliest(options: Options, log_probs: Floats, memory: Memory) -> list[int]:
    """`log_probs` has a row for each slot. Each is otherwise chosen by itself."""
    best: list[int] = log_probs.argmax(1).tolist()
    name = options.form.tool.name
    refused = [call.arguments for call in memory.calls if call.refused and call.tool == name]
    if not refused or flattened(options.assemble(best)) not in refused:
        return best
    ranked = np.argsort(-log_probs, 1)
    open_ = [slot for slot, count in enumerate(options.counts) if count > 1]
    open_.sort(key=lambda slot: (not options.form.slots[slot].required, log_probs[slot].max()))
    choices = [[pick] for pick in best]
    for slot in open_[:_DOUBTFUL_SLOTS]:
        choices[slot] = ranked[slot, : min(_RUNNERS_UP, options.counts[slot])].tolist()

    def merit(picks: tuple[int, ...]) -> tuple[bool, int, float]:
        """One value in two places is seldom meant."""
        given = flattened(options.assemble(picks))
        repeats = len(given) - len(set(given.values()))
        return given not in refused, -repeats, float(log_probs[range(len(picks)), picks].sum())

    return list(max(product(*choices), key=merit))
