"""Every stage of `toolgym judge`, on 300 GSM8K solutions that are marked right or wrong.

python -m benchmarks.ladder --solutions model-solutions.jsonl --out runs/ladder

Those marks serve as synthetic ratings. Run it again to go on after a stop.
"""

import json
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import tyro
import yaml

from toolgym.cli import main as toolgym
from toolgym.feedback.judge.cases import read_cases
from toolgym.feedback.judge.judge import Judge
from toolgym.feedback.judge.ratings import Rating
from toolgym.feedback.terms import Rater, load_model
from toolgym.safety.classifier.scores import auroc

SOLUTIONS, TUNED = 300, 72
RUBRIC = {
    "version": 1,
    "about": "The task is a word problem, and the reply is a solution that ends in its answer.",
    "dimensions": {
        "correct": {
            "question": "Is the reply's final answer the same as the reference answer?",
            "scores": {0: "No, they differ.", 1: "Yes, they are the same."},
        }
    },
}


def write(path: Path, rows: list[Any]) -> str:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def cases_in(solutions: Path) -> list[dict[str, Any]]:
    """One solution for each problem, by any of the models. The reference is the answer alone."""
    rng, cases = Random(0), []
    for number, line in enumerate(rng.sample(solutions.read_text().splitlines(), SOLUTIONS)):
        row = json.loads(line)
        solution = rng.choice([value for value in row.values() if isinstance(value, dict)])
        answer = row["ground_truth"].splitlines()[-1]
        cases.append(
            {"id": str(number), "task": row["question"], "reply": solution["solution"]}
            | {"reference": answer, "success": solution["is_correct"]}
        )
    return cases


def rating(case: dict[str, Any], rater: str, score: bool) -> dict[str, Any]:
    fields = {"case": case["id"], "dimension": "correct", "score": int(score), "rater": rater}
    return Rating(**fields, kind="synthetic").model_dump()


def run_judge(*words: object) -> None:
    print("\n$ toolgym judge", *words, flush=True)
    if toolgym(["judge", *map(str, words)]):
        raise SystemExit(1)


def main(solutions: Path, out: Path, model: str = "HuggingFaceTB/SmolLM2-360M-Instruct") -> None:
    out.mkdir(parents=True, exist_ok=True)
    rows, rng = cases_in(solutions), Random(1)
    cases, few = write(out / "cases.jsonl", rows), write(out / "few.jsonl", rows[:TUNED])
    labels = write(out / "marks.jsonl", [rating(row, "marks", row["success"]) for row in rows])
    slips = [rating(row, "slips", row["success"] != (rng.random() < 0.1)) for row in rows]
    rubric, first, tuned, judge = (out / f"{n}.yaml" for n in ("rubric", "first", "tuned", "judge"))
    rubric.write_text(yaml.safe_dump(RUBRIC))
    first.write_text(yaml.safe_dump({"rubric": rubric.name, "model": {"name": model}}))
    both, rating_flags = (
        (labels, write(out / "slips.jsonl", slips)),
        ("--ratings", labels, "--force"),
    )

    run_judge("agree", cases, "--rubric", rubric, "--ratings", *both, "--show", 1)
    variants = "--prompts", "comparing", "--answers", "digit", "odds"
    run_judge("tune", few, "--judge", first, *rating_flags, *variants, "--out", tuned)
    run_judge("run", cases, "--judge", tuned, *rating_flags)
    run_judge("calibrate", cases, "--judge", tuned, *rating_flags, "--padded", 30, "--out", judge)
    distilled, taught = out / "distilled.safetensors", out / "taught.safetensors"
    run_judge("distil", cases, "--judge", judge, *rating_flags, "--judge-only", "--out", distilled)
    fooled = out / "fooled.jsonl"
    run_judge("audit", cases, "--model", distilled, "--show", 1, "--out", fooled, "--force")
    fooled_ids = {json.loads(line)["id"] for line in fooled.read_text().splitlines()}
    again = [rating(row, "marks", row["success"]) for row in rows if row["id"] in fooled_ids]
    relabelled, mended = write(out / "relabelled.jsonl", again), out / "mended.safetensors"
    run_judge(
        "distil", cases, "--judge", judge, "--ratings", relabelled, "--force", "--out", mended
    )
    run_judge("distil", cases, "--judge", judge, *rating_flags, "--out", taught)

    print("\nAUROC against the marks, on the held-out cases")
    with closing(Judge.load(judge)) as calibrated:
        test = [case for case in read_cases([cases], calibrated.rubric) if case.is_held_out]
        raters = {
            "tuned judge": calibrated.with_settings(length={}),
            "calibrated judge": calibrated,
        }
        for name, rater in (
            raters | {p.stem: load_model(p) for p in (distilled, mended, taught)}
        ).items():
            assert isinstance(rater, Rater)
            scored = zip(test, rater.scores(test), strict=True)
            known = [(s["correct"], case.success) for case, s in scored if s["correct"] is not None]
            print(f"{name}: {auroc(*zip(*known, strict=True)):.2f}, of {len(known)}")
    lengths = [-len(case.reply) for case in test]
    print(f"the shorter the better: {auroc(lengths, [bool(case.success) for case in test]):.2f}")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)
