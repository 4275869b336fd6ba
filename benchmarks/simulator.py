"""How much of each spec is stateful, and how many simulated replies fit their response schemas.

    python benchmarks/simulator.py FOLDER [--faults]

FOLDER holds specs, and an index.json that lists each one's `file`. Every operation is called with
random valid arguments, half of them aimed at seeded records. Replies are judged by the `jsonschema`
library, which the simulator does not use, with ECMA patterns.
"""

import json
import sys
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import jsonschema

from toolgym._io.validation import pattern_validator
from toolgym.runtime.simulator.calls import simulate
from toolgym.runtime.world import EPOCH, World
from toolgym.tools.schema.sampling import argument_maker
from toolgym.tools.sources import open_pack
from toolgym.world.api import Api
from toolgym.world.resources import Route

ROUNDS = 6


def _pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Iterator[Exception]:
    check = pattern_validator(pattern)
    if check and not check.accepts(value):
        yield jsonschema.ValidationError(f"{value!r} does not match {pattern!r}")


_extend: Any = jsonschema.validators.extend
Validator = _extend(jsonschema.Draft202012Validator, {"pattern": _pattern})


def replies(api: Api) -> Iterator[tuple[Route, bool, dict[str, Any]]]:
    """Writes come first in each round, so that the reads meet what they left."""
    order = {"create": 0, "create_many": 0, "update": 1, "delete": 3, "clear": 4}
    routes = sorted(api.routes.values(), key=lambda route: order.get(route.kind, 2))
    makers = {route: argument_maker(route.operation.tool) for route in routes}
    for number in range(ROUNDS):
        rng, seeding = Random(number), api.seeding(str(number))
        tables = {name: dict(rows) for name, rows in seeding.tables(api.resources).items()}
        world = World(tables, str(number))
        for index, route in enumerate(routes):
            arguments = makers[route](rng)
            if route.resource and (number + index) % 2:
                if route.kind == "list":  # Random filters would leave every list empty.
                    required = route.operation.tool.parameters.get("required", ())
                    arguments = {name: arguments[name] for name in required}
                ids = rng.choice(seeding.identities(route.resource)).ids
                arguments |= api.address(route, ids)
            world.begin(EPOCH)
            ok, reply = simulate(api.action(route), arguments, world)
            if not ok:
                world.roll_back()
            yield route, ok, reply


def fault(api: Api, route: Route, reply: dict[str, Any]) -> str | None:
    """What is wrong with a reply, "" if nothing is, and None if the spec gives it no schema."""
    responses, code = api.spec.responses(route.operation), str(reply["status_code"])
    response = responses.get(code) or responses.get(f"{code[0]}XX") or responses.get("default")
    if response is None or response.schema is None or route.operation.method == "HEAD":
        return None
    if "body" not in reply:
        return "no body"
    validator = Validator(api.spec.standalone_reply(response.schema))
    error = jsonschema.exceptions.best_match(validator.iter_errors(reply["body"]))
    return f"{code} {error.json_path}: {error.message[-160:]}" if error else ""


def main(folder: Path, show_faults: bool) -> None:
    warnings.simplefilter("ignore")
    total: Counter[str] = Counter()
    print(f"{'spec':<32}{'operations':>11}{'stateful':>9}{'replies':>9}{'valid':>8}{'load s':>8}")
    for entry in json.loads((folder / "index.json").read_text("utf-8")):
        began = time.perf_counter()
        api = Api(open_pack(folder / entry["file"]).spec)
        took = time.perf_counter() - began
        counts = Counter(operations=len(api.routes))
        counts["stateful"] = sum(route.kind != "stateless" for route in api.routes.values())
        faults: dict[str, str] = {}
        for route, ok, reply in replies(api):
            if (problem := fault(api, route, reply)) is not None:
                counts.update(replies=1, valid=int(not problem), successes=int(ok))
                counts["valid successes"] += ok and not problem
                faults |= {route.name: problem} if problem else {}
        cells = f"{counts['operations']:>11}{counts['stateful']:>9}"
        cells += f"{counts['replies']:>9}{counts['valid']:>8}"
        print(f"{Path(entry['file']).name:<32}{cells}{took:>8.2f}")
        for name, problem in faults.items() if show_faults else ():
            print(f"    {name}: {problem}")
        total += counts
    print(
        f"stateful: {total['stateful'] / total['operations']:.1%} of {total['operations']}\n"
        f"valid: {total['valid'] / total['replies']:.2%} of {total['replies']} replies with a "
        f"schema, and {total['valid successes'] / total['successes']:.2%} of the "
        f"{total['successes']} successful ones"
    )


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), "--faults" in sys.argv)
