"""Models from the Hugging Face hub or a folder, and a BERT-style one kept whole in a file."""

import json
from typing import Any

import transformers
from tokenizers import Tokenizer

from toolgym.errors import ToolgymError
from toolgym.types import Json

Ends = tuple[int, int]
"""The ids of [CLS] and [SEP]."""


def load(kind: Any, name: str, **options: Any) -> tuple[Any, Any]:
    """The model, as the Auto class `kind` makes it, and its tokenizer."""
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        return kind.from_pretrained(name, **options), tokenizer
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ToolgymError(f"The model {name!r} could not be loaded: {reason}") from error


def encoder(name: str) -> tuple[Any, Tokenizer, Ends]:
    model, loaded = load(transformers.AutoModel, name)
    ends = loaded.cls_token_id, loaded.sep_token_id
    if None in ends:
        raise ToolgymError(
            f"The encoder {name!r} must be a BERT-style model, with [CLS] and [SEP]."
        )
    tokenizer: Tokenizer = loaded.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return model.float(), tokenizer, ends


def described(model: Any, tokenizer: Tokenizer, ends: Ends) -> dict[str, Json]:
    """All of an encoder but its weights, so that it can be made again without a download."""
    config = json.loads(model.config.to_json_string(use_diff=False))
    config.pop("_name_or_path", None)
    return {"config": config, "ends": ends, "tokenizer": tokenizer.to_str()}


def blank(notes: Json) -> tuple[Any, Tokenizer, Ends]:
    """The encoder that `described` gave these notes for, with random weights."""
    config = transformers.AutoConfig.for_model(**notes["config"])
    model = transformers.AutoModel.from_config(config)  # type: ignore[no-untyped-call]
    return model, Tokenizer.from_str(notes["tokenizer"]), tuple(notes["ends"])
