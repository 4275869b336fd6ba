"""Messages between host and worker: a four-byte length, then that much JSON."""

from __future__ import annotations

import json
import struct
from typing import Any

HEADER = struct.Struct(">I")
MAX_MESSAGE_BYTES = 256 << 20
MAX_REPLY_BYTES = 4 << 20
"""The limit on the size of one call's reply and changes together."""
OUT_OF_MEMORY = "out_of_memory"
"""An internal status. The host decides whether the call or other episodes used up the memory."""

encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


def frame(text: str) -> bytes:
    return HEADER.pack(len(text)) + text.encode("ascii")


def pack(message: Any) -> bytes:
    return frame(encode(message))
