"""A causal model from transformers, with LoRA or without: its log-probabilities and its export."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import peft
import torch
import transformers
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint
from transformers.pytorch_utils import Conv1D

from toolgym._io.filesystem import staged_folder
from toolgym.agents.lm import losses, tree
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.template import Template
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.lm.tree import Memory, Tree
from toolgym.errors import ToolgymError
from toolgym.learning import pretrained
from toolgym.learning.devices import Device
from toolgym.learning.storage import Tensors

_ROUTERS = ("gate", "router")
_NOISE = re.compile("drop|jitter")
_LOGIT_ROWS = 32


class Scored(NamedTuple):
    """`log_probs_bt` are those of the written tokens, padded with 0. `tokens` were computed."""

    log_probs_bt: Tensor
    load_variance: Tensor | None
    tokens: int


class Model:
    def __init__(self, config: LanguageTraining, device: Device) -> None:
        # Weights that are trained stay in fp32, where a small step is not rounded away.
        dtype = torch.bfloat16 if device.bf16 and config.lora_rank else torch.float32
        kind = transformers.AutoModelForCausalLM
        network, self._tokenizer = pretrained.load(kind, config.model, dtype=dtype)
        self.network, self.device, self.config = network.to(device.place), device, config
        self._generation, own = network.generation_config, network.config.get_text_config()
        # The model's own penalties and cut-offs would make samples differ from the policy.
        network.generation_config = type(self._generation)()
        ends = self._generation.eos_token_id
        self.template = Template(
            self._tokenizer, ends if isinstance(ends, list) else [ends], config
        )
        self.room = min(
            config.episode_tokens, getattr(own, "max_position_embeddings", 0) or 1 << 30
        )
        self._top_k = getattr(own, "num_experts_per_tok", None) or 0
        self._attention = network.config._attn_implementation
        self.shares_prefixes = self._shares_prefixes(own)
        if self.shares_prefixes:
            network.set_attn_implementation(tree.ATTENTION)
        self._adapted = self._adapt() if config.lora_rank else None
        for module in network.modules():
            # With any noise, a ratio would differ from 1 before any update.
            noisy = [
                n for n, own in vars(module).items() if type(own) is float and _NOISE.search(n)
            ]
            for name in ["p"] if isinstance(module, nn.Dropout) else noisy:
                setattr(module, name, 0.0)
        if config.checkpointing and network.supports_gradient_checkpointing:
            # It was renamed within version 5 of transformers.
            enable = getattr(network, "activation_checkpointing_enable", None)
            (enable or network.gradient_checkpointing_enable)()

    def trained(self) -> Tensors:
        return {name: own for name, own in self.network.named_parameters() if own.requires_grad}

    def load(self, weights: Tensors) -> None:
        if _shapes(weights) != _shapes(self.trained()):
            raise ToolgymError(
                f"The checkpoint does not fit the model {self.config.model} as it is now."
            )
        self.network.load_state_dict(weights, strict=False)

    def run(
        self, own: Tree, nodes: range, keep: Tensor | int, memory: Memory | None = None, **more: Any
    ) -> Any:
        """Without shared prefixes, `nodes` must be one whole sequence."""
        place, part = self.device.place, slice(nodes.start, nodes.stop)
        if self.shares_prefixes:
            more["position_ids"] = torch.tensor([own.depths[part]], device=place)
            more["tree_pass"] = tree.Pass(own, nodes, place, memory)
        tokens = torch.tensor([own.tokens[part]], device=place)
        with self.device.autocast():
            return self.network(input_ids=tokens, use_cache=False, logits_to_keep=keep, **more)

    def passes(self, trajectories: Sequence[Trajectory]) -> Iterator[list[int]]:
        """The places of those that are scored together. Their gradients add up over the passes."""
        if not self.shares_prefixes:
            yield from ([place] for place in range(len(trajectories)))
            return
        own, together = Tree(), list[int]()
        for place, trajectory in enumerate(trajectories):
            size = len(own) + len(trajectory.tokens) - len(own.known(trajectory.tokens))
            if together and size > self.config.pass_tokens:
                yield together
                own, together = Tree(), []
            own.add(trajectory.tokens)
            together.append(place)
        yield from [together] if together else []

    def score(self, trajectories: Sequence[Trajectory], temperature: float = 1.0) -> Scored:
        """Of one pass. Logits are made only where a token was written."""
        own, before, targets, counts = Tree(), list[int](), list[int](), list[int]()
        for trajectory in trajectories:
            written = trajectory.written
            path = own.add(trajectory.tokens[: written[-1]])
            before += [path[place - 1] for place in written]
            targets += [trajectory.tokens[place] for place in written]
            counts.append(len(written))
        keep, rows = torch.unique(
            torch.tensor(before, device=self.device.place), return_inverse=True
        )
        self.network.train()
        routed = {"output_router_logits": True} if self._top_k else {}
        out = self.run(own, range(len(own)), keep, None, **routed)
        logits = out.logits[0] if out.logits.shape[1] == len(keep) else out.logits[0, keep]
        # A few rows at a time, as all the logits in fp32 can outweigh the model.
        parts = torch.split(logits, _LOGIT_ROWS)
        totals = torch.cat(
            [checkpoint(_log_total, part, temperature, use_reentrant=False) for part in parts]
        )
        log_probs = logits[rows, rows.new_tensor(targets)].float() / temperature - totals[rows]
        routers = [layer.flatten(0, -2) for layer in getattr(out, "router_logits", None) or ()]
        variance = losses.load_variance(torch.stack(routers), self._top_k) if routers else None
        return Scored(pad_sequence(list(log_probs.split(counts)), True), variance, len(own))

    def export(self, folder: Path) -> None:
        """Merges the adapters for good, so it comes last."""
        network = self._adapted.merge_and_unload() if self._adapted else self.network
        self._generation.eos_token_id = sorted(self.template.stops)
        network.set_attn_implementation(self._attention)
        network.to(torch.bfloat16 if self.device.bf16 else torch.float32)
        with staged_folder(folder) as staged:
            try:
                network.save_pretrained(staged.path)
            except SafetensorError as error:  # As it reports a full disk.
                raise OSError(error) from error
            self._tokenizer.save_pretrained(staged.path)
            # By itself, as save_pretrained refuses some that transformers is content to load.
            self._generation.to_json_file(staged.path / "generation_config.json")
            staged.publish()

    def _shares_prefixes(self, own: Any) -> bool:
        wanted, window = self.config.share_prefixes, getattr(own, "sliding_window", None)
        can = own.model_type in tree.MODEL_TYPES and (window or self.room) >= self.room
        if wanted == "yes" and not can:
            raise ToolgymError(
                "--share-prefixes needs a model with no sliding window within --episode-tokens, of "
                f"one of these types: {', '.join(tree.MODEL_TYPES)}."
            )
        return wanted == "yes" or (wanted == "auto" and can and self.device.place.type == "cpu")

    def _adapt(self) -> Any:
        """LoRA on every linear layer but the last. Routers are small, and are trained in full."""
        rank, head = self.config.lora_rank, self.network.get_output_embeddings()
        named = dict(self.network.named_modules())
        routers = [n for n in named if self._top_k and n.rpartition(".")[2] in _ROUTERS]
        linear = [
            name
            for name, module in named.items()
            if isinstance(module, nn.Linear | Conv1D) and module is not head and name not in routers
        ]
        is_transposed = isinstance(named[linear[0]], Conv1D)
        lora = peft.LoraConfig(
            r=rank, lora_alpha=2 * rank, target_modules=linear, fan_in_fan_out=is_transposed
        )
        adapted = peft.get_peft_model(self.network, lora)
        for name in routers:
            named[name].float().requires_grad_()
        for module in self.network.modules():
            if isinstance(module, peft.tuners.lora.LoraLayer):
                module.cast_input_dtype_enabled = False  # Autocast does it, with one copy less.
        return adapted


def _log_total(logits: Tensor, temperature: float) -> Tensor:
    return (logits.float() / temperature).logsumexp(-1)


def _shapes(weights: Tensors) -> dict[str, torch.Size]:
    return {name: own.shape for name, own in weights.items()}
