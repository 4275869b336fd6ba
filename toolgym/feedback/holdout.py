"""Which tasks a learnt judge or reward is tested on, and never trained on."""

import hashlib
import json


def is_held_out(task: str, share: float) -> bool:
    """Splits by the task's text, so that no task is in both the training and the test set."""
    return int(digest(task), 16) % 1000 < 1000 * share


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]
