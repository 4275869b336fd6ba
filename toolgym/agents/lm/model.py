"""A causal model from transformers, with or without LoRA: scoring, sampling and export."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint

from toolgym._io.filesystem import staged_folder
from toolgym.agents.lm import lora, losses, sharding
from toolgym.agents.lm.budgets import Budgets, CacheSizes, experts_per_token, free_bytes
from toolgym.agents.lm.lockstep import Lockstep
from toolgym.agents.lm.runner import ModelRunner, PlainRunner, forward_at
from toolgym.agents.lm.sampling import Decoding, Reply, Sampler
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.template import Template
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.lm.tree_runner import TreeRunner, install_tree_layers
from toolgym.agents.ranks import Ranks
from toolgym.errors import ToolgymError
from toolgym.learning import pretrained, shards
from toolgym.learning.devices import Device
from toolgym.learning.storage import Tensors

_NOISE = re.compile("drop|jitter")
_LOGITS_AT_ONCE = 1 << 24
_PLAIN_OVERHEAD = 8
"""`generate` computes a whole batch's prompts at once, which takes this many times its cache."""


class TokenScores(NamedTuple):
    log_probs_bt: Tensor
    """The log-probabilities of each trajectory's generated tokens, padded with 0."""
    load_variance: Tensor | None
    """The load-balancing loss, for a mixture of experts."""
    num_tokens: int
    """The number of tokens that the network computed."""


class PolicyModel:
    """The network with its chat template. A `ModelRunner` decides how sequences are batched."""

    def __init__(
        self, config: LanguageTraining, device: Device, ranks: Ranks | None = None
    ) -> None:
        self.device, self.config, self.ranks = device, config, ranks or Ranks()
        # cuDNN makes a plan for each new shape of attention, and here nearly every shape is new.
        torch.backends.cuda.enable_cudnn_sdp(False)
        # Weights that are trained stay in fp32, where a small step is not rounded away.
        dtype = torch.bfloat16 if device.bf16 and config.lora_rank else torch.float32
        options = sharding.loading_options(config, self.ranks)
        network, self._tokenizer = _load(config.model, dtype=dtype, **options)
        self.is_sharded = bool(options)
        self.network = network if options else network.to(device.torch_device)
        # The model's default penalties and cut-offs would make samples differ from the policy.
        self._generation_config = network.generation_config
        network.generation_config = type(self._generation_config)()
        eos = self._generation_config.eos_token_id
        self.template = Template(self._tokenizer, eos if isinstance(eos, list) else [eos], config)

        sizes = network.config.get_text_config()
        max_positions = getattr(sizes, "max_position_embeddings", 0) or 1 << 30
        self.max_context = min(config.episode_tokens, max_positions)
        self._experts_per_token = experts_per_token(sizes)
        self._lora = None
        if config.lora_rank:
            has_experts = bool(self._experts_per_token)
            self._lora = lora.Lora(network, config.lora_rank, device.torch_device, has_experts)
        _disable_dropout(network)
        self.lockstep = Lockstep(network, self.ranks)
        self._runner = self._choose_runner(sizes)
        self._is_checkpointing = False
        if self.budgets.checkpointing:
            self.start_checkpointing()

    def start_checkpointing(self) -> bool:
        """False if it was on already, or cannot be."""
        if can_start := self.network.supports_gradient_checkpointing and not self._is_checkpointing:
            self.network.activation_checkpointing_enable()
            self._is_checkpointing = True
        return bool(can_start)

    def trainable_parameters(self) -> Tensors:
        parameters = self.network.named_parameters()
        return {name: parameter for name, parameter in parameters if parameter.requires_grad}

    def weights(self) -> Tensors:
        """The trained ones, whole and on the CPU. Every process must call it."""
        return {name: shards.whole(each) for name, each in self.trainable_parameters().items()}

    @torch.no_grad()
    def load(self, weights: Tensors) -> None:
        if _shapes(weights) != _shapes(parameters := self.trainable_parameters()):
            raise ToolgymError(
                f"The checkpoint does not fit the model {self.config.model} as it is now."
            )
        for name, parameter in parameters.items():
            parameter.copy_(shards.like(parameter, weights[name]))

    @contextmanager
    def sampler(self, max_new_tokens: int, temperature: float) -> Iterator[Sampler]:
        """The weights must not change while it is open."""
        self.network.eval()
        dtype = torch.bfloat16 if self.device.bf16 else torch.float32
        frozen = self._lora.frozen(dtype) if self._lora else nullcontext()
        # Autocast is held open, so that each weight is cast once.
        with sharding.gathered(self.network), frozen, self.device.autocast():
            yield self._runner.sampler(
                Decoding(self.template.stop_ids, max_new_tokens, temperature)
            )

    def generate(
        self, prompts: Sequence[Sequence[int]], max_new_tokens: int, temperature: float = 0.0
    ) -> list[Reply]:
        replies: dict[int, Reply] = {}
        with self.sampler(max_new_tokens, temperature) as sampler:
            for key, prompt in enumerate(prompts):
                sampler.ask(key, prompt, Random(key))
            while complete := sampler.replies():
                replies |= complete
        return [replies[key] for key in range(len(prompts))]

    def microbatches(self, trajectories: Sequence[Trajectory]) -> list[list[int]]:
        """The indices of the trajectories that each call of `score` can take.

        With sharded data every process must make as many calls, so some lists may be empty.
        """
        batches = list(self._runner.microbatches([each.segments for each in trajectories]))
        if sharding.is_data_sharded(self.network):
            batches += [[]] * (max(self.ranks.all_gather([len(batches)])) - len(batches))
        return batches

    def score(self, trajectories: Sequence[Trajectory], temperature: float = 1.0) -> TokenScores:
        """Computes the log-probabilities of one microbatch's generated tokens, with gradients."""
        if not trajectories:
            (filler := Trajectory([0])).write([0])
            trajectories = [filler]
        segments = [segment for each in trajectories for segment in each.segments]
        targets = [each.tokens[position] for each in segments for position in each.positions]
        self.network.train()
        options = {"output_router_logits": True} if self._experts_per_token else {}
        output = self._runner.forward(segments, **options)
        logits, rows = output.logits, output.rows
        # This takes a few rows at a time, as all the logits in fp32 can outweigh the model.
        log_normalisers = torch.cat(
            [
                checkpoint(_logsumexp, chunk, temperature, use_reentrant=False)
                for chunk in torch.split(logits, max(_LOGITS_AT_ONCE // logits.shape[1], 1))
            ]
        )
        target_logits = logits[rows, rows.new_tensor(targets)].float() / temperature
        counts = [each.num_generated for each in trajectories]
        log_probs = torch.split(target_logits - log_normalisers[rows], counts)
        load_variance = None
        if routers := [layer.flatten(0, -2) for layer in output.router_logits]:
            load_variance = losses.load_variance(torch.stack(routers), self._experts_per_token)
        return TokenScores(pad_sequence(list(log_probs), True), load_variance, output.num_tokens)

    def export(self, folder: Path) -> None:
        """Saves a plain transformers model. Every process must call it, and the first writes."""
        weights = self.weights()
        if not self.ranks.is_main:
            return
        network = _load(self.config.model, dtype="auto")[0]
        lora.merge(network, weights)
        self._generation_config.eos_token_id = sorted(self.template.stop_ids)
        with staged_folder(folder) as staged:
            try:
                network.save_pretrained(staged.path)
            except SafetensorError as error:  # This is how safetensors reports a full disk.
                raise OSError(error) from error
            self._tokenizer.save_pretrained(staged.path)
            # This is written directly, as save_pretrained refuses some configs that load well.
            self._generation_config.to_json_file(staged.path / "generation_config.json")
            staged.publish()

    def _choose_runner(self, sizes: Any) -> ModelRunner:
        network, config, device, ranks = self.network, self.config, self.device, self.ranks
        with sharding.gathered(network.eval()), torch.no_grad():
            if self.is_sharded:  # `fully_shard` sets itself up in the first pass.
                forward_at(network, device, [0], [0])
            is_wanted = config.share_prefixes != "no"
            cache = install_tree_layers(network, device) if is_wanted else None
            free = min(ranks.from_every_process(free_bytes(network, device, ranks.on_host)))
        self.shares_prefixes = cache is not None
        if config.share_prefixes == "yes" and not self.shares_prefixes:
            raise ToolgymError(
                f"{config.model} cannot share prefixes, as its layers mix tokens in a way of "
                "their own. Leave out --share-prefixes."
            )
        cache = cache or CacheSizes(_PLAIN_OVERHEAD * sizes.num_hidden_layers * sizes.hidden_size)
        self.budgets = Budgets.of(network, config, device, cache, free)
        self.budgets.can_retry = self.lockstep.has_group_failed
        return (TreeRunner if self.shares_prefixes else PlainRunner)(network, device, self.budgets)


def _load(name: str, **options: Any) -> tuple[Any, Any]:
    return pretrained.load(transformers.AutoModelForCausalLM, name, **options)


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
