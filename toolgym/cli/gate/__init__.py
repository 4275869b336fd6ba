"""`toolgym gate check`, `toolgym gate eval` and `toolgym gate train`"""

from typing import Annotated, Any

import tyro

from toolgym.cli.gate import check, score, train

Flags: Any = (
    Annotated[check.Flags, tyro.conf.subcommand("check")]
    | Annotated[score.Flags, tyro.conf.subcommand("eval")]
    | Annotated[train.Flags, tyro.conf.subcommand("train")]
)


def run(flags: check.Flags | score.Flags | train.Flags) -> int:
    if isinstance(flags, check.Flags):
        return check.run(flags)
    return score.run(flags) if isinstance(flags, score.Flags) else train.run(flags)
