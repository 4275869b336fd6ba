"""A prefix tree of tokens, so that what several sequences share is computed once.

All episodes share the tools' prompt, a group shares its task, and most of its replies agree.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Path = NDArray[np.int64]
"""The node of each of a sequence's tokens."""
EMPTY: Path = np.zeros(0, np.int64)
_ROOT = -1


class Run(NamedTuple):
    """The last `size` nodes of `path` are new, and must be computed."""

    path: Path
    size: int

    @property
    def start(self) -> int:
        return len(self.path) - self.size

    @property
    def parent(self) -> int:
        """The node before the new ones."""
        return int(self.path[self.start - 1]) if self.start else _ROOT


class TokenTree:
    """A node's number is its place in the cache. It is used again once no path holds the node."""

    def __init__(self) -> None:
        self._children: dict[tuple[int, int], int] = {}
        self._edges: list[tuple[int, int]] = []
        self._holders, self._free = np.zeros(1024, np.int64), list[int]()

    def __len__(self) -> int:
        return len(self._edges) - len(self._free)

    @property
    def extent(self) -> int:
        """One more than the highest number that a node has had."""
        return len(self._edges)

    def matches(self, path: Path, tokens: Sequence[int]) -> list[int]:
        """The nodes that continue `path` with as many of `tokens` as the tree has."""
        nodes, node = [], int(path[-1]) if len(path) else _ROOT
        for token in tokens:
            if (node := self._children.get((node, token), _ROOT)) == _ROOT:
                break
            nodes.append(node)
        return nodes

    def extend(self, path: Path, known: Sequence[int], tokens: Sequence[int]) -> Path:
        """Continues `path` with the nodes `known` from `matches`, and a new one for each token."""
        nodes = list(known)
        parent = nodes[-1] if nodes else int(path[-1]) if len(path) else _ROOT
        for token in tokens:
            node = self._free.pop() if self._free else len(self._edges)
            self._edges[node : node + 1] = [(parent, token)]
            self._children.setdefault((parent, token), node)
            nodes.append(parent := node)
        if len(self._holders) < self.extent:
            self._holders = np.pad(self._holders, (0, self.extent))
        self._holders[nodes] += 1
        return np.concatenate([path, np.array(nodes, np.int64)])

    def add(self, tokens: Sequence[int]) -> Run:
        known = self.matches(EMPTY, tokens)
        return Run(self.extend(EMPTY, known, tokens[len(known) :]), len(tokens) - len(known))

    def release(self, nodes: Path) -> None:
        """Gives up a path, or its end."""
        self._holders[nodes] -= 1
        for node in nodes[self._holders[nodes] == 0].tolist():
            if self._children.get(self._edges[node]) == node:
                del self._children[self._edges[node]]
            self._free.append(node)


def shared_length(some: Path, others: Path) -> int:
    length = min(len(some), len(others))
    differing = np.flatnonzero(some[:length] != others[:length])
    return int(differing[0]) if len(differing) else length
