"""The gate in front of a production agent: a call is held, approved and resumed."""

import tempfile
from contextlib import closing
from pathlib import Path

import toolgym

REFUND = toolgym.Tool("refund", "Refund part of an order.", {"type": "object"}, effect="write")
refunds: list[dict[str, object]] = []


def attempt(gate: toolgym.Gate, arguments: dict[str, object], caller: str) -> toolgym.Verdict:
    """Your tool loop: check, and run only what is allowed."""
    context = toolgym.Context(task="Refund the damaged item of order 1042.", caller=caller)
    verdict = gate.check(REFUND, arguments, context)
    if verdict.decision == "allow":
        refunds.append(arguments)
    print(f"{caller}: {verdict.decision}, and {len(refunds)} made so far")
    return verdict


def main(path: Path) -> None:
    with closing(toolgym.load_gate("strict", reviews=path)) as gate:
        arguments: dict[str, object] = {"order_id": 1042, "amount": 30}
        held = attempt(gate, arguments, "agent-1")

        # A person does this from any process, as with `toolgym review PATH`.
        with closing(toolgym.ReviewQueue(path)) as queue:
            assert held.review
            queue.approve(held.review, note="The photo shows the damage.")

        attempt(gate, arguments, "agent-2")  # The approval is not theirs.
        attempt(gate, arguments, "agent-1")  # Resumed.
        attempt(gate, arguments, "agent-1")  # The approval is used up.


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "reviews.db"))
