"""`toolgym judge`: a command for each rung, from a rubric to a reward model."""

import sys
from functools import reduce
from operator import or_
from typing import Annotated, Any

import tyro

from toolgym._io.extras import needs_extra

with needs_extra("judge"):
    from toolgym.cli.judge import agree, audit, calibrate, distil, label, score, tune

_COMMANDS = {
    "label": label,
    "agree": agree,
    "run": score,
    "tune": tune,
    "calibrate": calibrate,
    "distil": distil,
    "audit": audit,
}
Flags: Any = reduce(
    or_, (Annotated[own.Flags, tyro.conf.subcommand(name)] for name, own in _COMMANDS.items())
)


def run(flags: Any) -> int:
    return int(sys.modules[type(flags).__module__].run(flags))
