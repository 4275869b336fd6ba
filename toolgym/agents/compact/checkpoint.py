"""The compact agent in one safetensors file, which loads without a download."""

import json
import os
from pathlib import Path
from typing import Any

import transformers
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from tokenizers import Tokenizer

from toolgym.agents.compact.model import Network
from toolgym.errors import ToolgymError

FILE = "agent.safetensors"
FORMAT = "toolgym.compact-agent"
VERSION = "1"


def pretrained(encoder: str) -> tuple[Network, Tokenizer]:
    """A new network around an encoder from the Hugging Face hub, or from a folder."""
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        model = transformers.AutoModel.from_pretrained(encoder)
        loaded: Any = transformers.AutoTokenizer.from_pretrained(encoder)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ToolgymError(f"The encoder {encoder!r} could not be loaded: {reason}") from error
    if None in (loaded.cls_token_id, loaded.mask_token_id):
        raise ToolgymError(
            f"The encoder {encoder!r} must be a BERT-style model, with [CLS] and [MASK]."
        )
    tokenizer: Tokenizer = loaded.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return Network(model.float(), loaded.cls_token_id, loaded.mask_token_id), tokenizer


def save(network: Network, tokenizer: Tokenizer, folder: Path) -> Path:
    metadata = {
        "format": FORMAT,
        "version": VERSION,
        "encoder": network.encoder.config.to_json_string(use_diff=False),
        "special_tokens": json.dumps(network.special_tokens),
        "tokenizer": tokenizer.to_str(),
    }
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    partial = folder / f"{FILE}.partial"
    save_file(weights, partial, metadata)
    os.replace(partial, folder / FILE)  # A kill leaves the last whole checkpoint.
    return folder / FILE


def load(run: Path) -> tuple[Network, Tokenizer]:
    path = run / FILE if run.is_dir() else run
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise ToolgymError(f"{path}: not a checkpoint of `toolgym train`: {error}") from error
    if (metadata.get("format"), metadata.get("version")) != (FORMAT, VERSION):
        raise ToolgymError(f"{path}: not version {VERSION} of a compact agent's checkpoint.")
    config = transformers.AutoConfig.for_model(**json.loads(metadata["encoder"]))
    encoder = transformers.AutoModel.from_config(config)  # type: ignore[no-untyped-call]
    network = Network(encoder, *json.loads(metadata["special_tokens"]))
    network.load_state_dict(weights)
    return network, Tokenizer.from_str(metadata["tokenizer"])
