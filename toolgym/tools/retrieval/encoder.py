"""Text to unit vectors, by a sentence-embedding model in ONNX form. Needs the `retrieval` extra."""

import json
import os
import threading
import unicodedata
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolgym._io import onnx_files
from toolgym.errors import ToolgymError

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_TOKENIZER = "tokenizer.json"
_POOLING = "1_Pooling/config.json"
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_MAX_TOKENS = 256
_MAX_THREADS = 8

_loaded: dict[str | Path, "Encoder"] = {}
_loading = threading.Lock()


class Encoder:
    """A text's vector depends on that text alone: each is run by itself, on one thread."""

    def __init__(self, tokenizer: Path, weights: Path, pooling: Path | None) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._unknown = getattr(self._tokenizer.model, "unk_token", None)
        self._session = onnx_files.session(weights)
        self._inputs = [item.name for item in self._session.get_inputs()]
        outputs = [item.name for item in self._session.get_outputs()]
        self._output = "sentence_embedding" if "sentence_embedding" in outputs else outputs[0]
        settings = json.loads(pooling.read_bytes()) if pooling else {}
        self._first_token = bool(settings.get("pooling_mode_cls_token"))
        # Try the longest input, so that a model which cannot take it fails now, not in a search.
        self.dimensions: int = len(self.encode("a " * _MAX_TOKENS))

    def encode(self, text: str) -> NDArray[np.float32]:
        """A unit vector, or zeros for a text of which the model can read nothing."""
        # The tokenizer refuses lone surrogates, and does not know full-width letters.
        plain = unicodedata.normalize("NFKC", text.encode(errors="ignore").decode())
        tokens = self._tokenizer.encode(plain)
        # Unknown tokens would make all texts in unknown scripts look alike.
        kept = np.array([token != self._unknown for token in tokens.tokens], bool)
        if np.array(tokens.special_tokens_mask)[kept].all():
            return np.zeros(self.dimensions, np.float32)
        inputs = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {
            name: np.array([values], np.int64)[:, kept]
            for name, values in inputs.items()
            if name in self._inputs
        }
        states = self._session.run([self._output], feed)[0][0].astype(np.float32)
        if states.ndim == 2:
            states = states[0] if self._first_token else states.mean(axis=0)
        return np.asarray(states / (np.linalg.norm(states) or 1), np.float32)

    def encode_all(self, texts: Sequence[str]) -> NDArray[np.float32]:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            vectors = list(pool.map(self.encode, texts))
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)


def load_encoder(model: str | Path) -> Encoder:
    """The model in a folder or under a hub id, loaded once a process. Raises `ToolgymError`."""
    source = onnx_files.source_of(model)
    with _loading:
        if source not in _loaded:
            try:
                _loaded[source] = Encoder(*onnx_files.gather(source, _files))
            except Exception as error:  # tokenizers and onnxruntime raise nothing narrower.
                reason = str(error).strip().partition("\n")[0].rstrip(".")
                raise ToolgymError(
                    f"The embedding model {str(model)!r} could not be loaded: {reason}. Give "
                    f"model= a hub id or a folder that has {_TOKENIZER} and "
                    f"{' or '.join(_WEIGHTS)}."
                ) from error
        return _loaded[source]


def _files(path: onnx_files.Fetch) -> tuple[Path, Path, Path | None]:
    tokenizer, pooling = path(_TOKENIZER), None
    # Fetch this before the weights, so that an interrupted download never looks complete.
    with suppress(OSError):
        pooling = path(_POOLING)
    failures = []
    for name in _WEIGHTS:
        try:
            return tokenizer, path(name), pooling
        except OSError as error:
            failures.append(error)
    raise failures[0]
