"""`toolgym judge`: a command for each stage, from a rubric to a reward model."""

import sys
from typing import Annotated, Any

import tyro

from toolgym._io.extras import needs_extra

with needs_extra("judge"):
    from toolgym.cli.judge import agree, audit, calibrate, distil, label, score, tune

Flags: Any = (
    Annotated[label.JudgeLabelFlags, tyro.conf.subcommand("label")]
    | Annotated[agree.JudgeAgreeFlags, tyro.conf.subcommand("agree")]
    | Annotated[score.JudgeRunFlags, tyro.conf.subcommand("run")]
    | Annotated[tune.JudgeTuneFlags, tyro.conf.subcommand("tune")]
    | Annotated[calibrate.JudgeCalibrateFlags, tyro.conf.subcommand("calibrate")]
    | Annotated[distil.JudgeDistilFlags, tyro.conf.subcommand("distil")]
    | Annotated[audit.JudgeAuditFlags, tyro.conf.subcommand("audit")]
)


def run(flags: Any) -> int:
    return int(sys.modules[type(flags).__module__].run(flags))
