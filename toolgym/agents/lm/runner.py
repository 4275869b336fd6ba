"""How token sequences go through the network: the protocol, and its plain implementation."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from toolgym.learning.devices import Device

Sequences = Sequence[Sequence[int]]
Generate = Callable[[Sequences], list[list[int]]]
"""Maps prompts to replies. A reply that does not end in a stop token was truncated."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ForwardPass:
    logits: Tensor
    """[rows, vocabulary], for only the positions that were asked for."""
    rows: Tensor
    """The row of each of those positions, in order. Positions in a shared prefix share a row."""
    router_logits: Sequence[Tensor]
    """A tensor for each layer of a mixture of experts, if they were asked for."""
    num_tokens: int
    """The number of tokens that the network computed."""


class ModelRunner(Protocol):
    def microbatches(self, sequences: Sequences) -> Iterator[list[int]]:
        """Groups the sequences' indices, so that each group fits in one `forward`."""

    def forward(self, sequences: Sequences, positions: Sequences, **options: Any) -> ForwardPass:
        """Computes a microbatch's logits at each sequence's `positions`."""

    def generator(
        self, stop_ids: Collection[int], max_new_tokens: int, temperature: float
    ) -> Generate:
        """Returns a function that samples replies, or decodes greedily at a temperature of 0.

        It may cache keys and values, so make a new one whenever the weights change.
        """


class PlainRunner:
    """Scores one sequence at a time, and samples padded batches with transformers' `generate`."""

    def __init__(self, network: Any, device: Device, max_cache_tokens: int) -> None:
        self._network, self._device, self._max_cache_tokens = network, device, max_cache_tokens

    def microbatches(self, sequences: Sequences) -> Iterator[list[int]]:
        return ([index] for index in range(len(sequences)))

    def forward(self, sequences: Sequences, positions: Sequences, **options: Any) -> ForwardPass:
        (tokens,), (wanted,) = sequences, positions
        return forward_at(self._network, self._device, tokens, wanted, **options)

    def generator(
        self, stop_ids: Collection[int], max_new_tokens: int, temperature: float
    ) -> Generate:
        return partial(self._generate, sorted(stop_ids), max_new_tokens, temperature)

    @torch.no_grad()
    def _generate(
        self, stop_ids: list[int], max_new_tokens: int, temperature: float, prompts: Sequences
    ) -> list[list[int]]:
        width, pad_id = max(map(len, prompts)), stop_ids[0]
        if len(prompts) > 1 and len(prompts) * (width + max_new_tokens) > self._max_cache_tokens:
            generate = self.generator(stop_ids, max_new_tokens, temperature)
            middle = len(prompts) // 2
            return generate(prompts[:middle]) + generate(prompts[middle:])
        rows = [torch.tensor(prompt, device=self._device.torch_device) for prompt in prompts]
        options = {"do_sample": True, "temperature": temperature, "top_k": 0} if temperature else {}
        with self._device.autocast():
            output = self._network.generate(
                input_ids=pad_sequence(rows, True, pad_id, "left"),
                attention_mask=pad_sequence(list(map(torch.ones_like, rows)), True, 0, "left"),
                max_new_tokens=max_new_tokens,
                eos_token_id=stop_ids,
                pad_token_id=pad_id,
                use_cache=True,
                **options,
            )
        return [
            reply[: len(list(takewhile(lambda token: token not in stop_ids, reply))) + 1]
            for reply in output[:, width:].tolist()
        ]


def forward_at(
    network: Any, device: Device, tokens: Sequence[int], positions: Sequence[int], **options: Any
) -> ForwardPass:
    """Runs one row of tokens, and computes logits only at `positions`, which may repeat."""
    distinct, rows = torch.unique(
        torch.tensor(positions, device=device.torch_device), return_inverse=True
    )
    input_ids = torch.tensor([tokens], device=device.torch_device)
    with device.autocast():
        output = network(input_ids=input_ids, use_cache=False, logits_to_keep=distinct, **options)
    logits = output.logits[0]
    return ForwardPass(
        # Some architectures ignore `logits_to_keep`.
        logits=logits if len(logits) == len(distinct) else logits[distinct],
        rows=rows,
        router_logits=getattr(output, "router_logits", None) or (),
        num_tokens=len(tokens),
    )
