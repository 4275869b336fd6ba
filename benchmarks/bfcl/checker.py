"""Runs in BFCL's own environment. It reads each row's calls, and prints the verdicts."""

import json
import sys
from collections import defaultdict
from importlib import import_module
from types import ModuleType, SimpleNamespace


def main() -> None:
    # The real module imports every vendor's client, and the checker reads only this flag of it.
    config = sys.modules["bfcl_eval.constants.model_config"] = ModuleType("model_config")
    flags = defaultdict[str, object](lambda: SimpleNamespace(underscore_to_dot=True))
    vars(config)["MODEL_CONFIG_MAPPING"] = flags
    check = import_module("bfcl_eval.eval_checker.ast_eval.ast_checker").ast_checker
    python = import_module("bfcl_eval.constants.enums").Language.PYTHON
    for row in map(json.loads, sys.stdin):
        if row["gold"] is None:  # As BFCL's runner has it, a reply that is no call is right.
            error = "called" if row["calls"] else None
        elif not row["calls"]:
            error = "no call"
        else:
            verdict = check(
                row["functions"], row["calls"], row["gold"], python, row["category"], ""
            )
            error = None if verdict["valid"] else verdict["error_type"]
        print(json.dumps(error))


if __name__ == "__main__":
    main()
