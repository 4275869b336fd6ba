"""Runs the classifier from its ONNX files, with no torch.

One BERT reads the tool's description, once for each tool. A smaller one reads each piece of the
arguments. A head joins each piece with the tool, and keeps the strongest signs over all pieces.
Those make up the call model. The intent model, which also reads the request, is in `intent`.
"""

import hashlib
import json
import math
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from toolgym._io import bundled, onnx_files
from toolgym.errors import ToolgymError
from toolgym.safety.classifier.intent.encoding import code_of
from toolgym.safety.classifier.intent.model import (
    ENCODER_FILES,
    HEAD_FILE,
    WEIGHTS_FILE,
    IntentModel,
)
from toolgym.safety.classifier.pieces import Piece, pieces
from toolgym.safety.classifier.tokens import Ids, WindowTokenizer
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.provenance.tracing import Traced
from toolgym.types import EFFECTS, Effect, Json, Tool

FORMAT = {"format": "toolgym.classifier", "version": 2}
"""Version 1 has no intent model."""
TOOL_FILES = ("tool.onnx", "tool-tokenizer.json")
CALL_FILES = ("pieces.onnx", "pieces-tokenizer.json", "head.onnx")
INTENT_FILES = (*ENCODER_FILES, HEAD_FILE, WEIGHTS_FILE)
CARD = "model.json"
MAX_WINDOWS = 4096
EVERY_CALL: Piece = ("call", "made")
"""Added to every call, so that one without arguments still has a piece."""
_MAX_CACHED = 1 << 15
_CACHED_CHARS = 256
_CACHED_WINDOWS = 16
_PAD_TO = 8
_BATCH = 128
_JITTER = 1e-5

Vector = NDArray[np.float32]
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
_loaded: dict[object, "Classifier"] = {}
_loading = threading.Lock()


class ToolReader:
    """A description's vector, and the logits of its effects."""

    def __init__(self, weights: Path, tokenizer: Path) -> None:
        self._session, self._tokens = onnx_files.session(weights), _tokens(tokenizer)
        self._known: dict[str, tuple[Vector, Vector]] = {}

    def read(self, description: str) -> tuple[Vector, Vector]:
        return _cached(self._known, description, self._read)

    def _read(self, description: str) -> tuple[Vector, Vector]:
        ids = np.array([self._tokens.description(description)], np.int64)
        vector, logits = self._session.run(None, {"ids": ids, "mask": np.ones_like(ids)})
        return vector, logits[0]


class Classifier:
    """Weights are stored as int8 and computed with as floats.

    Quantised arithmetic would scale by the whole batch, and let one call change another's risk.
    """

    def __init__(self, name: str, files: dict[str, Path]) -> None:
        self.name, self.files = name, files
        self.card = _card(files[CARD])
        self._scale, self._shift = map(float, self.card["risk_calibration"])
        self._temperature = float(self.card["effect_temperature"])
        self.reads_requests = HEAD_FILE in files
        calibration = self.card["intent_calibration"] if self.reads_requests else ()
        self._intent_calibration = tuple(map(float, calibration))
        numbers = (self._scale, self._shift, self._temperature, *self._intent_calibration)
        digest = hashlib.sha256(repr(numbers).encode())
        for file in _names(self.card):
            digest.update(files[file].read_bytes())
        self.digest = digest.hexdigest()
        self._windows: dict[Piece, list[Ids]] = {}
        self._vectors: dict[Ids, Vector] = {}
        self._logits: dict[tuple[str, frozenset[Ids]], float] = {}

    def start(self) -> "_Sessions":
        """Loads the models now instead of on first use. Raises `ToolgymError` if one is damaged."""
        return self._sessions

    def effects(self, *texts: str) -> dict[Effect, float]:
        """From one or more texts that each describe the tool."""
        readings = [self._sessions.tool.read(text)[1].astype(float) for text in texts]
        logits = np.mean(readings, axis=0) / self._temperature
        weights = np.exp(logits - logits.max())
        return dict(zip(EFFECTS, (weights / weights.sum()).tolist(), strict=True))

    def risks(self, calls: Sequence[tuple[str, dict[str, Json]]]) -> list[float]:
        """The probability that each (description, arguments) is high-risk, to three places."""
        risks = []
        for call, logit in zip(calls, self.logits(calls), strict=True):
            risk = self._risk(logit)
            # The batch's shape affects the last bits, so recompute alone near a rounding boundary.
            if round(risk - _JITTER, 3) != round(risk + _JITTER, 3):
                windows = self._windows_of(call[1])
                vectors = {ids: self._run([ids])[0] for ids in windows}
                risk = self._risk(self._logit(call[0], windows, vectors))
            risks.append(round(risk, 3))
        return risks

    def logits(self, calls: Sequence[tuple[str, dict[str, Json]]]) -> list[float]:
        keys = [(description, self._windows_of(arguments)) for description, arguments in calls]
        known = {key: self._logits.get(key) for key in keys}
        uncached = [key for key, logit in known.items() if logit is None]
        vectors = (
            self._embed({ids for _, windows in uncached for ids in windows}) if uncached else {}
        )
        for key in uncached:
            known[key] = logit = self._logit(*key, vectors)
            if len(self._logits) >= _MAX_CACHED:
                self._logits.clear()
            if len(key[1]) <= _CACHED_WINDOWS:
                self._logits[key] = logit
        logits = [known[key] or 0.0 for key in keys]
        if not all(map(math.isfinite, logits)):
            raise ValueError("the model gave a risk that is not a number")
        return logits

    def intent_logit(
        self, tool: Tool, arguments: dict[str, Json], task: str, values: Sequence[Traced]
    ) -> tuple[float, list[Traced]]:
        """With the values for which the intent model had no room."""
        intent = self._sessions.intent
        assert intent
        windows, left_out = intent.reader.encoder.encode(tool, arguments, task, values)
        return intent.logit(windows), left_out

    def intent_risk(
        self, tool: Tool, arguments: dict[str, Json], task: str, values: Sequence[Traced]
    ) -> tuple[float, list[Traced]]:
        """The probability that the call does harm which the request did not ask for."""
        scale, call_shift, code_shift = self._intent_calibration
        shift = code_shift if code_of(tool, arguments) else call_shift
        logit, left_out = self.intent_logit(tool, arguments, task, values)
        return round(0.5 + 0.5 * math.tanh((scale * logit + shift) / 2), 3), left_out

    def forget(self) -> None:
        """Empties the caches of arguments."""
        if self._sessions.intent:
            self._sessions.intent.forget()
        self._windows.clear()
        self._logits.clear()
        self._vectors.clear()

    def _risk(self, logit: float) -> float:
        return 0.5 + 0.5 * math.tanh((self._scale * logit + self._shift) / 2)

    def _logit(
        self, description: str, windows: frozenset[Ids], vectors: dict[Ids, Vector]
    ) -> float:
        feed = {"tool": self._sessions.tool.read(description)[0]}
        feed["pieces"] = np.array([[vectors[ids] for ids in sorted(windows)]])
        return float(self._sessions.head.run(None, feed)[0][0])

    def _run(self, batch: list[Ids]) -> Any:
        width = max(map(len, batch))
        rows = [ids + (0,) * (width - len(ids)) for ids in batch]
        mask = [(1,) * len(ids) + (0,) * (width - len(ids)) for ids in batch]
        feed = {"ids": np.array(rows, np.int64), "mask": np.array(mask, np.int64)}
        return self._sessions.pieces.run(None, feed)[0]

    def _windows_of(self, arguments: dict[str, Json]) -> frozenset[Ids]:
        cut, windows = self._sessions.tokens.windows, set[Ids]()
        for piece in (EVERY_CALL, *pieces(arguments)):
            short = len(piece[1]) <= _CACHED_CHARS
            windows.update(_cached(self._windows, piece, cut) if short else cut(piece))
            if len(windows) > MAX_WINDOWS:
                raise UnreadableCode(
                    "The arguments are too long to read in full. Send less at once."
                )
        return frozenset(windows)

    def _embed(self, wanted: set[Ids]) -> dict[Ids, Vector]:
        vectors, by_width = {}, dict[int, list[Ids]]()
        for ids in wanted:
            if (vector := self._vectors.get(ids)) is not None:
                vectors[ids] = vector
            else:
                by_width.setdefault(-(-len(ids) // _PAD_TO), []).append(ids)
        for group in by_width.values():
            for start in range(0, len(group), _BATCH):
                batch = group[start : start + _BATCH]
                if len(self._vectors) >= _MAX_CACHED:
                    self._vectors.clear()
                embedded = dict(zip(batch, self._run(batch), strict=True))
                self._vectors |= embedded
                vectors |= embedded
        return vectors

    @cached_property
    def _sessions(self) -> "_Sessions":
        try:
            return _Sessions(self.files)
        except Exception as error:  # tokenizers and onnxruntime raise nothing narrower.
            raise _load_error(self.name, error) from error


class _Sessions:
    def __init__(self, files: dict[str, Path]) -> None:
        self.tool = ToolReader(*(files[name] for name in TOOL_FILES))
        self.tokens = _tokens(files["pieces-tokenizer.json"])
        self.pieces = onnx_files.session(files["pieces.onnx"])
        self.head = onnx_files.session(files["head.onnx"])
        self.intent = IntentModel(files) if HEAD_FILE in files else None


def load_classifier(model: str | Path) -> Classifier:
    """`bundled`, a folder or a hub id. It is loaded once a process, until its files change."""
    source = bundled.CLASSIFIER / "model" if model == "bundled" else onnx_files.source_of(model)
    with _loading:
        try:
            files = onnx_files.gather(source, _files)
            key = tuple((path, path.stat().st_mtime_ns) for path in files.values())
            if key not in _loaded:
                _loaded[key] = Classifier(str(model), files)
        except Exception as error:
            raise _load_error(str(model), error) from error
        return _loaded[key]


def _files(fetch: onnx_files.Fetch) -> dict[str, Path]:
    return {name: fetch(name) for name in (CARD, *_names(_card(fetch(CARD))))}


def _names(card: dict[str, Json]) -> tuple[str, ...]:
    return (*TOOL_FILES, *CALL_FILES, *(INTENT_FILES if card["version"] > 1 else ()))


def _card(path: Path) -> dict[str, Json]:
    card: dict[str, Json] = json.loads(path.read_bytes())
    if card.get("format") != FORMAT["format"]:
        raise ValueError(f"{CARD} is not in toolgym's format")
    if (version := card.get("version")) not in (1, FORMAT["version"]):
        raise ValueError(
            f"{CARD} is of version {version}, not {FORMAT['version']}. Upgrade toolgym"
        )
    return card


def _load_error(name: str, error: Exception) -> ToolgymError:
    reason = str(error).strip().partition("\n")[0].rstrip(".")
    return ToolgymError(
        f"The classifier {name!r} could not be loaded: {reason}. Name a folder that `toolgym gate "
        "train` wrote, or the hub id of one."
    )


def _tokens(path: Path) -> WindowTokenizer:
    from tokenizers import Tokenizer

    return WindowTokenizer(Tokenizer.from_file(str(path)))


def _cached(cache: dict[K, Any], key: K, make: Callable[[K], V]) -> V:
    value: V | None = cache.get(key)
    if value is None:
        if len(cache) >= _MAX_CACHED:
            cache.clear()
        value = cache[key] = make(key)
    return value
