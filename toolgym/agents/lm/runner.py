"""How token sequences go through the network: the protocol, and its plain implementation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from toolgym.agents.lm.budgets import Budgets, is_out_of_memory
from toolgym.agents.lm.sampling import Decoding, Reply, Sampler
from toolgym.agents.lm.trajectory import Segment
from toolgym.learning.devices import Device, seeded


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

    @classmethod
    def of(
        cls,
        network: Any,
        device: Device,
        batch: list[list[int]],
        positions: list[int],
        **options: Any,
    ) -> "ForwardPass":
        """The batch's rows are of one length, and `positions` count through all of them."""
        place, width = device.torch_device, len(batch[0])
        wanted = torch.tensor(positions, device=place)
        columns, column_of = torch.unique(wanted % width, return_inverse=True)
        logits, output = _logits_at(network, device, batch, columns, **options)
        return cls(
            logits=logits.flatten(0, 1),
            rows=wanted // width * len(columns) + column_of,
            router_logits=getattr(output, "router_logits", None) or (),
            num_tokens=len(batch) * width,
        )


class ModelRunner(Protocol):
    def microbatches(self, episodes: Sequence[Sequence[Segment]]) -> Iterator[list[int]]:
        """Groups the episodes' indices, so that each group fits in one `forward`."""

    def forward(self, segments: Sequence[Segment], **options: Any) -> ForwardPass:
        """Computes the logits that predict the tokens at each segment's positions."""

    def sampler(self, decoding: Decoding) -> Sampler: ...


class PlainRunner:
    """For any network. It scores one episode at a time, and samples with `generate`."""

    def __init__(self, network: Any, device: Device, budgets: Budgets) -> None:
        self._network, self._device, self._budgets = network, device, budgets

    def microbatches(self, episodes: Sequence[Sequence[Segment]]) -> Iterator[list[int]]:
        return ([index] for index in range(len(episodes)))

    def forward(self, segments: Sequence[Segment], **options: Any) -> ForwardPass:
        rows = [segment.inputs for segment in segments]
        width = max(map(len, rows))
        batch = [row + row[-1:] * (width - len(row)) for row in rows]
        positions = [n * width + p - 1 for n, each in enumerate(segments) for p in each.positions]
        return ForwardPass.of(self._network, self._device, batch, positions, **options)

    def sampler(self, decoding: Decoding) -> Sampler:
        return _PlainSampler(self._network, self._device, decoding, self._budgets)


class _PlainSampler:
    """It reads each whole context again for each reply, in padded batches."""

    def __init__(self, network: Any, device: Device, decoding: Decoding, budgets: Budgets) -> None:
        self._network, self._device, self._decoding, self._budgets = (
            network,
            device,
            decoding,
            budgets,
        )
        self._asked: dict[int, tuple[list[int], int]] = {}

    def ask(self, key: int, context: Sequence[int], rng: Random) -> None:
        self._asked[key] = list(context), rng.getrandbits(62)

    def end(self, key: int) -> None:
        pass

    def replies(self) -> dict[int, Reply]:
        while self._asked:
            longest = max(len(context) for context, _ in self._asked.values())
            width = longest + self._decoding.max_new_tokens
            keys = list(self._asked)[: max(self._budgets.cache_tokens // width, 1)]
            try:
                with seeded(self._device, self._asked[keys[0]][1]):
                    replies = self._generate([self._asked[key][0] for key in keys])
            except RuntimeError as error:
                if not (is_out_of_memory(error) and self._budgets.shrink_cache(len(keys) * width)):
                    raise
            else:
                self._asked = {key: each for key, each in self._asked.items() if key not in keys}
                return {key: Reply(tokens, []) for key, tokens in zip(keys, replies, strict=True)}
        return {}

    @torch.no_grad()
    def _generate(self, prompts: list[list[int]]) -> list[list[int]]:
        stop_ids, temperature = sorted(self._decoding.stop_ids), self._decoding.temperature
        width, pad_id = max(map(len, prompts)), stop_ids[0]
        rows = [torch.tensor(prompt, device=self._device.torch_device) for prompt in prompts]
        options = {"do_sample": True, "temperature": temperature, "top_k": 0} if temperature else {}
        with self._device.autocast():
            output = self._network.generate(
                input_ids=pad_sequence(rows, True, pad_id, "left"),
                attention_mask=pad_sequence(list(map(torch.ones_like, rows)), True, 0, "left"),
                max_new_tokens=self._decoding.max_new_tokens,
                eos_token_id=stop_ids,
                pad_token_id=pad_id,
                use_cache=True,
                synced_gpus=False,
                **options,
            )
        return [
            reply[: len(list(takewhile(lambda token: token not in stop_ids, reply))) + 1]
            for reply in output[:, width:].tolist()
        ]


def forward_at(
    network: Any, device: Device, tokens: list[int], rows: list[int], **options: Any
) -> Tensor:
    """Runs one sequence, and gives the logits of its `rows`."""
    columns = torch.tensor(rows, device=device.torch_device)
    return _logits_at(network, device, [tokens], columns, **options)[0][0]


def _logits_at(
    network: Any, device: Device, batch: list[list[int]], columns: Tensor, **options: Any
) -> tuple[Tensor, Any]:
    input_ids = torch.tensor(batch, device=device.torch_device)
    with device.autocast():
        output = network(input_ids=input_ids, use_cache=False, logits_to_keep=columns, **options)
    # Some architectures ignore `logits_to_keep`.
    is_kept = output.logits.shape[1] == len(columns)
    return output.logits if is_kept else output.logits[:, columns], output
