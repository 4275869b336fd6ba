"""Loads models from the Hugging Face hub or a folder, and serialises BERT-style encoders."""

import json
from typing import Any

import transformers
from tokenizers import Tokenizer

from toolgym.errors import ToolgymError
from toolgym.types import Json

Ends = tuple[int, int]
"""The ids of [CLS] and [SEP]."""


def load(auto_class: Any, name: str, **options: Any) -> tuple[Any, Any]:
    """Returns the model, loaded by a transformers Auto class, and its tokenizer."""
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        return auto_class.from_pretrained(name, **options), tokenizer
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ToolgymError(f"The model {name!r} could not be loaded: {reason}") from error


def load_encoder(name: str) -> tuple[Any, Tokenizer, Ends]:
    model, wrapper = load(transformers.AutoModel, name)
    ends = wrapper.cls_token_id, wrapper.sep_token_id
    if None in ends:
        raise ToolgymError(
            f"The encoder {name!r} must be a BERT-style model, with [CLS] and [SEP]."
        )
    tokenizer: Tokenizer = wrapper.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return model.float(), tokenizer, ends


def encoder_metadata(model: Any, tokenizer: Tokenizer, ends: Ends) -> dict[str, Json]:
    """Returns all of an encoder but its weights, so that it can be rebuilt with no download."""
    config = json.loads(model.config.to_json_string(use_diff=False))
    config.pop("_name_or_path", None)
    return {"config": config, "ends": ends, "tokenizer": tokenizer.to_str()}


def encoder_from_metadata(notes: Json) -> tuple[Any, Tokenizer, Ends]:
    """Rebuilds an encoder from the result of `encoder_metadata`, with random weights."""
    config = transformers.AutoConfig.for_model(**notes["config"])
    model = transformers.AutoModel.from_config(config)  # type: ignore[no-untyped-call]
    return model, Tokenizer.from_str(notes["tokenizer"]), tuple(notes["ends"])
