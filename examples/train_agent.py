"""The main job: an agent learns to use a library's API, through the gate, in a sandbox.

It is `toolgym train` with these defaults, and takes the same flags: try `--tools YOUR_SPEC`.
"""

import sys
from pathlib import Path

from toolgym.cli import main

DEFAULTS = {
    "--tools": str(Path(__file__).parent / "specs" / "library.yaml"),
    "--curriculum": "api",
    "--minutes": "2.75",
}

if __name__ == "__main__":
    typed = {flag.partition("=")[0] for flag in sys.argv[1:]}
    defaults = [word for pair in DEFAULTS.items() if pair[0] not in typed for word in pair]
    sys.exit(main(["train", *defaults, *sys.argv[1:]]))
