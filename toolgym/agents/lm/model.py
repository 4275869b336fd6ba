"""A causal model from transformers, with or without LoRA: scoring, sampling and export."""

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
from toolgym.agents.lm import losses
from toolgym.agents.lm.runner import Generate, ModelRunner, PlainRunner
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.template import Template
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.lm.tree_runner import TreeRunner, should_share_prefixes
from toolgym.errors import ToolgymError
from toolgym.learning import pretrained
from toolgym.learning.devices import Device
from toolgym.learning.storage import Tensors

_ROUTERS = ("gate", "router")
_NOISE = re.compile("drop|jitter")
_LOGIT_ROWS = 32


class TokenScores(NamedTuple):
    log_probs_bt: Tensor
    """The log-probabilities of each trajectory's generated tokens, padded with 0."""
    load_variance: Tensor | None
    """The load-balancing loss, for a mixture of experts."""
    num_tokens: int
    """The number of tokens that the network computed."""


class PolicyModel:
    """The network with its chat template. A `ModelRunner` decides how sequences are batched."""

    def __init__(self, config: LanguageTraining, device: Device) -> None:
        # Weights that are trained stay in fp32, where a small step is not rounded away.
        dtype = torch.bfloat16 if device.bf16 and config.lora_rank else torch.float32
        auto_class = transformers.AutoModelForCausalLM
        network, self._tokenizer = pretrained.load(auto_class, config.model, dtype=dtype)
        self.network, self.device, self.config = network.to(device.torch_device), device, config
        # The model's default penalties and cut-offs would make samples differ from the policy.
        self._generation_config = network.generation_config
        network.generation_config = type(self._generation_config)()
        eos = self._generation_config.eos_token_id
        self.template = Template(self._tokenizer, eos if isinstance(eos, list) else [eos], config)

        model_config = network.config.get_text_config()
        max_positions = getattr(model_config, "max_position_embeddings", 0) or 1 << 30
        self.max_context = min(config.episode_tokens, max_positions)
        self._experts_per_token = getattr(model_config, "num_experts_per_tok", None) or 0
        self._original_attention = network.config._attn_implementation
        self.shares_prefixes = should_share_prefixes(config, model_config, self.max_context, device)
        self._runner: ModelRunner = (
            TreeRunner(network, device, config.pass_tokens)
            if self.shares_prefixes
            else PlainRunner(network, device, config.cache_tokens)
        )
        self._peft_model = self._add_lora() if config.lora_rank else None
        _disable_dropout(network)
        if config.checkpointing and network.supports_gradient_checkpointing:
            network.activation_checkpointing_enable()

    def trainable_parameters(self) -> Tensors:
        parameters = self.network.named_parameters()
        return {name: parameter for name, parameter in parameters if parameter.requires_grad}

    def load(self, weights: Tensors) -> None:
        if _shapes(weights) != _shapes(self.trainable_parameters()):
            raise ToolgymError(
                f"The checkpoint does not fit the model {self.config.model} as it is now."
            )
        self.network.load_state_dict(weights, strict=False)

    def generator(self, max_new_tokens: int, temperature: float) -> Generate:
        """Returns a function that samples replies. Make a new one whenever the weights change."""
        self.network.eval()
        return self._runner.generator(self.template.stop_ids, max_new_tokens, temperature)

    def microbatches(self, trajectories: Sequence[Trajectory]) -> Iterator[list[int]]:
        """Yields the indices of the trajectories that one call of `score` can take."""
        return self._runner.microbatches([trajectory.tokens for trajectory in trajectories])

    def score(self, trajectories: Sequence[Trajectory], temperature: float = 1.0) -> TokenScores:
        """Computes the log-probabilities of one microbatch's generated tokens, with gradients."""
        inputs, positions, targets = [], [], []
        for trajectory in trajectories:
            generated = trajectory.generated_positions
            inputs.append(trajectory.tokens[: generated[-1]])
            positions.append([position - 1 for position in generated])
            targets += [trajectory.tokens[position] for position in generated]
        self.network.train()
        options = {"output_router_logits": True} if self._experts_per_token else {}
        output = self._runner.forward(inputs, positions, **options)
        logits, rows = output.logits, output.rows
        # This takes a few rows at a time, as all the logits in fp32 can outweigh the model.
        log_normalisers = torch.cat(
            [
                checkpoint(_logsumexp, chunk, temperature, use_reentrant=False)
                for chunk in torch.split(logits, _LOGIT_ROWS)
            ]
        )
        target_logits = logits[rows, rows.new_tensor(targets)].float() / temperature
        log_probs = torch.split(target_logits - log_normalisers[rows], list(map(len, positions)))
        load_variance = None
        if routers := [layer.flatten(0, -2) for layer in output.router_logits]:
            load_variance = losses.load_variance(torch.stack(routers), self._experts_per_token)
        return TokenScores(pad_sequence(list(log_probs), True), load_variance, output.num_tokens)

    def export(self, folder: Path) -> None:
        """Saves a plain transformers model. It merges LoRA in place, so nothing may follow it."""
        network = self._peft_model.merge_and_unload() if self._peft_model else self.network
        self._generation_config.eos_token_id = sorted(self.template.stop_ids)
        network.set_attn_implementation(self._original_attention)
        network.to(torch.bfloat16 if self.device.bf16 else torch.float32)
        with staged_folder(folder) as staged:
            try:
                network.save_pretrained(staged.path)
            except SafetensorError as error:  # This is how safetensors reports a full disk.
                raise OSError(error) from error
            self._tokenizer.save_pretrained(staged.path)
            # This is written directly, as save_pretrained refuses some configs that load well.
            self._generation_config.to_json_file(staged.path / "generation_config.json")
            staged.publish()

    def _add_lora(self) -> Any:
        """Adds LoRA to every linear layer but the last. The small routers are trained in full."""
        rank, head = self.config.lora_rank, self.network.get_output_embeddings()
        modules = dict(self.network.named_modules())
        routers = [
            n for n in modules if self._experts_per_token and n.rpartition(".")[2] in _ROUTERS
        ]
        linear = [
            name
            for name, module in modules.items()
            if isinstance(module, nn.Linear | Conv1D) and module is not head and name not in routers
        ]
        is_transposed = isinstance(modules[linear[0]], Conv1D)
        lora = peft.LoraConfig(
            r=rank, lora_alpha=2 * rank, target_modules=linear, fan_in_fan_out=is_transposed
        )
        peft_model = peft.get_peft_model(self.network, lora)
        for name in routers:
            modules[name].float().requires_grad_()
        for module in self.network.modules():
            if isinstance(module, peft.tuners.lora.LoraLayer):
                module.cast_input_dtype_enabled = False  # Autocast does it, with one copy less.
        return peft_model


def _disable_dropout(network: nn.Module) -> None:
    """Turns off dropout and router jitter, which would move ratios from 1 before any update."""
    for module in network.modules():
        noise_settings = [
            name
            for name, value in vars(module).items()
            if type(value) is float and _NOISE.search(name)
        ]
        for name in ["p"] if isinstance(module, nn.Dropout) else noise_settings:
            setattr(module, name, 0.0)


def _logsumexp(logits: Tensor, temperature: float) -> Tensor:
    return (logits.float() / temperature).logsumexp(-1)


def _shapes(weights: Tensors) -> dict[str, torch.Size]:
    return {name: weight.shape for name, weight in weights.items()}
