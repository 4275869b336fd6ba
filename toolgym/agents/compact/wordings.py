"""The wordings met in training. A new task is read as the nearest of them.

A family has few wordings, so heads that read a new one directly would be guessing. The encoder is
good at telling which known one it paraphrases.
"""

from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.agents.compact.features import View

MOST_WORDINGS = 2048
_PER_VALUE = 0.1


class Wordings(nn.Module):
    """`told` is how many values each one gives, which a paraphrase keeps. It is -1 if unused."""

    vectors: Tensor
    told: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("vectors", torch.zeros(MOST_WORDINGS, width))
        self.register_buffer("told", torch.full((MOST_WORDINGS,), -1))

    def keep(self, start: int, vectors: Tensor, told: Tensor) -> None:
        rows = slice(start, start + len(told))
        self.vectors[rows], self.told[rows] = vectors, told

    def forward(self, wholes: Tensor, told: Tensor) -> Tensor:
        count = int((self.told >= 0).sum())
        if not count:
            return wholes
        known = self.vectors[:count]
        cosines = functional.normalize(wholes) @ known.T / known.norm(dim=1)
        return known[(cosines - _PER_VALUE * (told[:, None] - self.told[:count]).abs()).argmax(1)]


def recurring(views: Sequence[View]) -> list[View]:
    """A view of each wording that is met more than once, the commonest first.

    One that is met once would only be a name for its task, to memorise the answer by.
    """
    by_words = {view.words: view for view in views}
    counts = Counter(view.words for view in views).most_common(MOST_WORDINGS)
    return [by_words[words] for words, count in counts if count > 1]
