"""Chooses a call's likeliest arguments, short of repeating a call that was refused."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from toolgym.env.discrete.features import Floats
from toolgym.env.discrete.memory import Memory, flattened
from toolgym.env.discrete.options import Options

_DOUBTFUL_SLOTS, _RUNNERS_UP = 3, 3
_REPEAT_PENALTY = 8.0


def likeliest(options: Options, log_probs: Floats, memory: Memory) -> list[int]:
    """`log_probs` has a row for each slot. Each is otherwise chosen by itself."""
    best: list[int] = log_probs.argmax(1).tolist()
    name = options.form.tool.name
    refused = [call.arguments for call in memory.calls if call.refused and call.tool == name]
    starts = np.cumsum(options.counts) - options.counts

    def repeats(picks: Sequence[int]) -> int:
        """One value in two places is seldom meant."""
        places = options.places[starts + picks] if picks else ()
        seen = [place for place in places if place < options.seen]
        return len(seen) - len(set(seen))

    if not repeats(best) and not (refused and flattened(options.assemble(best)) in refused):
        return best
    ranked = np.argsort(-log_probs, 1)
    open_ = [slot for slot, count in enumerate(options.counts) if count > 1]
    open_.sort(key=lambda slot: (not options.form.slots[slot].required, log_probs[slot].max()))
    choices = [[pick] for pick in best]
    for slot in open_[:_DOUBTFUL_SLOTS]:
        choices[slot] = ranked[slot, : min(_RUNNERS_UP, options.counts[slot])].tolist()

    def merit(picks: tuple[int, ...]) -> tuple[bool, float]:
        likelihood = float(log_probs[range(len(picks)), picks].sum())
        is_new = flattened(options.assemble(picks)) not in refused
        return is_new, likelihood - _REPEAT_PENALTY * repeats(picks)

    return list(max(product(*choices), key=merit))
