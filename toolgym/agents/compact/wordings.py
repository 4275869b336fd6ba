"""The task wordings seen in training. A new task is represented by the nearest of them.

A task family has few wordings, so the heads generalise poorly to a new one. The encoder, however,
is good at telling which known wording it paraphrases.
"""

from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.agents.compact.features import StateView

MAX_WORDINGS = 2048
_COUNT_MISMATCH_PENALTY = 0.1


class Wordings(nn.Module):
    """A nearest-neighbour table of task vectors. The buffers' names are checkpoint keys.

    `told` is the number of values that each wording gives, which a paraphrase preserves. It is -1
    in unused rows.
    """

    vectors: Tensor
    told: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("vectors", torch.zeros(MAX_WORDINGS, width))
        self.register_buffer("told", torch.full((MAX_WORDINGS,), -1))

    def store(self, start: int, vectors: Tensor, value_counts: Tensor) -> None:
        rows = slice(start, start + len(value_counts))
        self.vectors[rows], self.told[rows] = vectors, value_counts

    def forward(self, task_vectors: Tensor, value_counts: Tensor) -> Tensor:
        count = int((self.told >= 0).sum())
        if not count:
            return task_vectors
        known = self.vectors[:count]
        cosines = functional.normalize(task_vectors) @ known.T / known.norm(dim=1)
        mismatch = (value_counts[:, None] - self.told[:count]).abs()
        return known[(cosines - _COUNT_MISMATCH_PENALTY * mismatch).argmax(1)]


def recurring(views: Sequence[StateView]) -> list[StateView]:
    """Returns a view of each wording that occurs more than once, the commonest first.

    A wording that occurs once would identify its task, and let the heads memorise the answer.
    """
    by_words = {view.words: view for view in views}
    counts = Counter(view.words for view in views).most_common(MAX_WORDINGS)
    return [by_words[words] for words, count in counts if count > 1]
