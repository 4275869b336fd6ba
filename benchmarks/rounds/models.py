"""Models of real shapes with random weights, so that nothing is downloaded."""

from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers.implementations.bert_wordpiece import BertWordPieceTokenizer
from tokenizers.implementations.byte_level_bpe import ByteLevelBPETokenizer

ROOT = Path(__file__).parents[2]
_TEXTS = [str(path) for files in ("docs/*/*.md", "examples/specs/*") for path in ROOT.glob(files)]
_NAMES = "hidden_size intermediate_size num_hidden_layers num_attention_heads num_key_value_heads"
_SHAPES = {
    "Qwen3-4B": (2560, 9728, 36, 32, 8, 128, 151_936),
    "small": (128, 384, 4, 4, 2, 32, 8192),
}
_END = "<|im_end|>"


def causal(folder: Path, shape: str, template: str | None = None) -> str:
    bpe = ByteLevelBPETokenizer()
    bpe.train(_TEXTS, 8000, show_progress=False, special_tokens=["<|im_start|>", _END])
    tokenizer = transformers.PreTrainedTokenizerFast(  # type: ignore[no-untyped-call]
        tokenizer_object=bpe._tokenizer, eos_token=_END, pad_token=_END, chat_template=template
    )
    names = [*_NAMES.split(), "head_dim", "vocab_size"]
    sizes: dict[str, Any] = dict(zip(names, _SHAPES[shape], strict=True))
    config = transformers.Qwen3Config(**sizes, tie_word_embeddings=True)
    config.eos_token_id = tokenizer.eos_token_id
    torch.manual_seed(0)
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        dtype = torch.float32 if shape == "small" else torch.bfloat16
        auto: Any = transformers.AutoModelForCausalLM
        auto.from_config(config, dtype=dtype).save_pretrained(folder)
    torch.cuda.empty_cache()
    tokenizer.save_pretrained(folder)
    return str(folder)


def encoder(folder: Path) -> str:
    """It has the shape of all-MiniLM-L6-v2."""
    pieces = BertWordPieceTokenizer()
    pieces.train(_TEXTS, show_progress=False)
    config = transformers.BertConfig(hidden_size=384, intermediate_size=1536, num_hidden_layers=6)
    transformers.BertModel(config).save_pretrained(folder)
    transformers.BertTokenizer(vocab=pieces.get_vocab()).save_pretrained(folder)
    return str(folder)
