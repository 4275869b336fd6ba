"""What the layers keep of a token tree between two passes of sampling."""

from collections import OrderedDict, defaultdict
from collections.abc import Mapping, Sequence

from torch import Tensor

from toolgym.agents.lm.tree import Path, Run

_SPARE_STATES = 16


class StateSlots:
    """Which nodes' states are kept, and in which slot of the cache.

    One state is as large as thousands of tokens' keys. So only recent ones are kept, and another is
    rebuilt from its nearest ancestor's, with the layer's cached inputs.
    """

    def __init__(self) -> None:
        self.of_node: OrderedDict[int, int] = OrderedDict()
        self.extent, self._free, self._limit = 0, list[int](), _SPARE_STATES
        self.in_replies: set[int] = set()
        """Nodes that were decoded. The state of one gives way to that of the next token."""

    def make_room(self, runs: Sequence[Run], new_nodes: Path) -> None:
        for node in self.of_node.keys() & set(new_nodes.tolist()):  # Its number is used again.
            self.drop(node)
        for run in runs:
            if run.parent in self.of_node:
                self.of_node.move_to_end(run.parent)
        self._limit = max(self._limit, 2 * len(runs) + _SPARE_STATES)
        while len(self.of_node) > self._limit:
            self.drop(next(iter(self.of_node)))

    def add(self, node: int) -> int:
        self.of_node[node] = self._free.pop() if self._free else self.extent
        self.extent = max(self.extent, self.of_node[node] + 1)
        return self.of_node[node]

    def drop(self, node: int) -> None:
        self._free.append(self.of_node.pop(node))
        self.in_replies.discard(node)


class TreeCache:
    """Keys, values and inputs for each node, and recurrent states for each slot.

    It grows as needed, up to `capacity` nodes.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity, self._buffers = capacity, dict[tuple[int, str], Tensor]()
        self._states: dict[int, dict[str, Tensor]] = defaultdict(dict)
        self.extent, self.slots = 0, StateSlots()

    @property
    def layers(self) -> set[int]:
        return {layer for layer, _ in self._buffers}

    @property
    def bytes_per_node(self) -> int:
        return sum(each[0].numel() * each.element_size() for each in self._buffers.values())

    @property
    def bytes_per_state(self) -> int:
        buffers = (each for layer in self._states.values() for each in layer.values())
        return sum(each[0].numel() * each.element_size() for each in buffers)

    def store(self, name: tuple[int, str], nodes: Tensor, rows: Tensor) -> Tensor:
        """Returns the whole buffer, which has a row for each node."""
        buffer = self._buffers.get(name, rows[:0])
        if len(buffer) < self.extent:
            size = max(min(2 * self.extent, self._capacity), self.extent)
            buffer = self._buffers[name] = _grown(buffer, size)
        return buffer.index_copy_(0, nodes, rows)

    def states(self, layer: int, slots: Tensor) -> dict[str, Tensor]:
        return {name: each.index_select(0, slots) for name, each in self._states[layer].items()}

    def store_states(self, layer: int, slots: Tensor, states: Mapping[str, Tensor]) -> None:
        num_slots = self.slots.extent
        for name, rows in states.items():
            buffer = self._states[layer].get(name, rows[:0])
            if len(buffer) < num_slots:
                buffer = self._states[layer][name] = _grown(buffer, num_slots + num_slots // 4)
            buffer.index_copy_(0, slots, rows.to(buffer.dtype))


def _grown(buffer: Tensor, size: int) -> Tensor:
    grown = buffer.new_empty(size, *buffer.shape[1:])
    grown[: len(buffer)] = buffer
    return grown
