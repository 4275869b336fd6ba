"""The compact agent as two safetensors files, which load without a download."""

from pathlib import Path

from toolgym.agents.compact.encoder import PhraseEncoder
from toolgym.agents.compact.model import Network
from toolgym.evaluate.results import CHECKPOINT
from toolgym.learning import pretrained, storage

FILE, ENCODER_FILE = CHECKPOINT, "encoder.safetensors"
FORMAT, ENCODER_FORMAT = "toolgym.compact-agent", "toolgym.compact-encoder"
_WEIGHTS = "network."


def save_encoder(encoder: PhraseEncoder, folder: Path) -> None:
    """Writes the frozen encoder once, to a file of its own, which keeps checkpoints small."""
    notes = pretrained.encoder_metadata(encoder.model, encoder.tokenizer, encoder.ends)
    storage.write(folder / ENCODER_FILE, ENCODER_FORMAT, encoder.model.state_dict(), notes)


def weights_of(network: Network) -> storage.Tensors:
    return {_WEIGHTS + name: weight for name, weight in network.state_dict().items()}


def load(run: Path) -> tuple[Network, PhraseEncoder]:
    path = run if run.is_file() else run / FILE
    tensors, _ = storage.read(path, FORMAT)
    weights, notes = storage.read(path.with_name(ENCODER_FILE), ENCODER_FORMAT)
    encoder = PhraseEncoder(*pretrained.encoder_from_metadata(notes))
    encoder.model.load_state_dict(weights)
    network = Network(encoder.width)
    network.load_state_dict(storage.with_prefix(tensors, _WEIGHTS))
    return network, encoder
