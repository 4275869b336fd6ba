"""Greedy decoding of a call's arguments, which avoids repeating a call that was refused."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from toolgym.env.discrete.features import Floats
from toolgym.env.discrete.memory import Memory, flattened
from toolgym.env.discrete.options import SlotOptions

_SEARCHED_SLOTS, _TOP_K = 3, 3
_REPEAT_PENALTY = 8.0


def greedy_picks(options: SlotOptions, log_probs: Floats, memory: Memory) -> list[int]:
    """Returns an option for each slot, which is a row of `log_probs`.

    Each slot takes its likeliest option. If that repeats a refused call or uses one value twice,
    the top options of the least certain slots are searched for a better call.
    """
    best: list[int] = log_probs.argmax(1).tolist()
    name = options.form.tool.name
    refused = [call.arguments for call in memory.calls if call.refused and call.tool == name]
    starts = np.cumsum(options.counts) - options.counts

    def count_repeats(picks: Sequence[int]) -> int:
        """Counts values that fill a second argument, which is seldom intended."""
        indices = options.value_indices[starts + picks] if picks else ()
        seen = [index for index in indices if index < options.observed_count]
        return len(seen) - len(set(seen))

    if not count_repeats(best) and not (refused and flattened(options.assemble(best)) in refused):
        return best
    ranked = np.argsort(-log_probs, 1)
    searchable = [slot for slot, count in enumerate(options.counts) if count > 1]
    searchable.sort(key=lambda slot: (not options.form.slots[slot].required, log_probs[slot].max()))
    choices = [[pick] for pick in best]
    for slot in searchable[:_SEARCHED_SLOTS]:
        choices[slot] = ranked[slot, : min(_TOP_K, options.counts[slot])].tolist()

    def rank_key(picks: tuple[int, ...]) -> tuple[bool, float]:
        likelihood = float(log_probs[range(len(picks)), picks].sum())
        is_new = flattened(options.assemble(picks)) not in refused
        return is_new, likelihood - _REPEAT_PENALTY * count_repeats(picks)

    return list(max(product(*choices), key=rank_key))
