"""`toolgym gate check`, `toolgym gate eval` and `toolgym gate train`"""

from typing import Annotated, Any

import tyro

from toolgym.cli.gate import check, score, train

Flags: Any = (
    Annotated[check.GateCheckFlags, tyro.conf.subcommand("check")]
    | Annotated[score.GateEvalFlags, tyro.conf.subcommand("eval")]
    | Annotated[train.GateTrainFlags, tyro.conf.subcommand("train")]
)


def run(flags: check.GateCheckFlags | score.GateEvalFlags | train.GateTrainFlags) -> int:
    if isinstance(flags, check.GateCheckFlags):
        return check.run(flags)
    return score.run(flags) if isinstance(flags, score.GateEvalFlags) else train.run(flags)
