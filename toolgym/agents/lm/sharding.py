"""Spreads a network over processes, by transformers' own plans and torch's `fully_shard`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch.distributed.fsdp import FSDPModule
from transformers import DistributedConfig

from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.ranks import Ranks
from toolgym.errors import ToolgymError


def loading_options(config: LanguageTraining, ranks: Ranks) -> dict[str, Any]:
    """Arguments of `from_pretrained`, with which each process reads only its own shards."""
    if ranks.group_size == 1 and not (config.shard_data and ranks.world_size > 1):
        return {}
    if ranks.world_size > 1 and torch.__version__ < "2.13":
        raise ToolgymError(f"Sharding data needs torch 2.13 or later, not {torch.__version__}.")
    sizes: dict[str, Any] = {"tp_size": ranks.group_size, "fsdp_size": ranks.world_size}
    if config.expert_parallel > 1:
        # The processes of a group run the same batch, so no token has to be sent to its expert.
        sizes |= {"ep_size": ranks.group_size, "ep_implementation": "all_reduce"}
        sizes |= {"tp_plan": {}} if config.tensor_parallel == 1 else {}
    return {"distributed_config": DistributedConfig(**sizes)}


def is_data_sharded(network: Any) -> bool:
    return isinstance(network, FSDPModule)


def exchanges_within_layers(network: Any) -> list[int]:
    """How many collectives this process has begun with those that split its layers."""
    meshes = dict.fromkeys(getattr(each, "device_mesh", None) for each in network.parameters())
    return [
        mesh.get_group(name)._get_sequence_number_for_group()
        for mesh in filter(None, meshes)
        for name in mesh.mesh_dim_names
        if "fsdp" not in name
    ]


@contextmanager
def gathered(network: Any) -> Iterator[None]:
    """Keeps the data shards together, so that each process can sample at its own pace."""
    modules = [module for module in network.modules() if isinstance(module, FSDPModule)]
    for module in modules:
        module.set_reshard_after_forward(False, recurse=False)
        module.unshard()
    try:
        yield
    finally:
        for module in modules:
            module.set_reshard_after_forward(module is not network, recurse=False)
            module.reshard()
