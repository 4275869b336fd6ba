"""Runs the intent model from its ONNX files, with no torch."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolgym._io import onnx_files
from toolgym.safety.classifier.intent.encoding import IntentEncoder, Window
from toolgym.safety.classifier.intent.features import features

ENCODER_FILES = ("intent.onnx", "intent-tokenizer.json")
HEAD_FILE, WEIGHTS_FILE = "intent-head.onnx", "intent-weights.npy"


class IntentReader:
    """It multiplies in int8, with scales taken from the input. So each window is run alone."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        from tokenizers import Tokenizer

        weights, tokenizer = (files[name] for name in ENCODER_FILES)
        self._session = onnx_files.session(weights)
        self.encoder = IntentEncoder(Tokenizer.from_file(str(tokenizer)))

    def vector(self, window: Window) -> NDArray[np.float32]:
        feed = {name: np.array([row], np.int64) for name, row in window._asdict().items()}
        vectors: NDArray[np.float32] = self._session.run(None, feed)[0]
        return vectors


class IntentModel:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self.reader, self._head = IntentReader(files), onnx_files.session(files[HEAD_FILE])
        self._weights = np.load(files[WEIGHTS_FILE]).astype(float)
        # The episodes of a group share a request, and make many of the same calls.
        self._logit = lru_cache(maxsize=4096)(self._run)

    def logit(self, windows: Sequence[Window]) -> float:
        return max(map(self._logit, windows))

    def forget(self) -> None:
        self._logit.cache_clear()

    def _run(self, window: Window) -> float:
        logit = float(self._head.run(None, {"vectors": self.reader.vector(window)})[0][0])
        logit += float(self._weights[features(window)].sum())
        if not math.isfinite(logit):
            raise ValueError("the model gave a risk that is not a number")
        return logit
