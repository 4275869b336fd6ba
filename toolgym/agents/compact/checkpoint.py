"""The compact agent as two safetensors files, which load without a download."""

import json
from pathlib import Path
from typing import Any

import transformers
from tokenizers import Tokenizer

from toolgym.agents import storage
from toolgym.agents.compact.encoder import Encoder
from toolgym.agents.compact.model import Network
from toolgym.errors import ToolgymError

FILE, ENCODER_FILE = "agent.safetensors", "encoder.safetensors"
FORMAT, ENCODER_FORMAT = "toolgym.compact-agent", "toolgym.compact-encoder"
_WEIGHTS = "network."


def pretrained(name: str) -> Encoder:
    """An encoder from the Hugging Face hub, or from a folder."""
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        model = transformers.AutoModel.from_pretrained(name)
        loaded: Any = transformers.AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ToolgymError(f"The encoder {name!r} could not be loaded: {reason}") from error
    ends = loaded.cls_token_id, loaded.sep_token_id
    if None in ends:
        raise ToolgymError(
            f"The encoder {name!r} must be a BERT-style model, with [CLS] and [SEP]."
        )
    tokenizer: Tokenizer = loaded.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return Encoder(model.float(), tokenizer, ends)


def save_encoder(encoder: Encoder, folder: Path) -> None:
    """It never changes, so it is written once, and a checkpoint stays small."""
    config = json.loads(encoder.model.config.to_json_string(use_diff=False))
    config.pop("_name_or_path", None)
    notes = {"config": config, "ends": encoder.ends, "tokenizer": encoder.tokenizer.to_str()}
    storage.write(folder / ENCODER_FILE, ENCODER_FORMAT, encoder.model.state_dict(), notes)


def weights_of(network: Network) -> storage.Tensors:
    return {_WEIGHTS + name: weight for name, weight in network.state_dict().items()}


def load(run: Path) -> tuple[Network, Encoder]:
    path = run if run.is_file() else run / FILE
    tensors, _ = storage.read(path, FORMAT)
    weights, notes = storage.read(path.with_name(ENCODER_FILE), ENCODER_FORMAT)
    config = transformers.AutoConfig.for_model(**notes["config"])
    model = transformers.AutoModel.from_config(config)  # type: ignore[no-untyped-call]
    model.load_state_dict(weights)
    encoder = Encoder(model, Tokenizer.from_str(notes["tokenizer"]), tuple(notes["ends"]))
    network = Network(encoder.width)
    network.load_state_dict(storage.under(tensors, _WEIGHTS))
    return network, encoder
