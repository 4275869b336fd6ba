"""Scores a model on the Berkeley Function Calling Leaderboard, with its own data and checker."""

import json
import subprocess
import venv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolgym._io.filesystem import write_atomically
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.learning.devices import Device
from toolgym.llm.formats import replies
from toolgym.types import Tool

CATEGORIES = {
    "simple_python": "Simple",
    "multiple": "Multiple",
    "live_simple": "Live simple",
    "parallel": "Parallel",
    "irrelevance": "Irrelevance",
}
_REQUIREMENTS = ("bfcl-eval==2026.3.23", "mpmath")
_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}
_ROWS_AT_ONCE = 64
Row = dict[str, Any]


def install(folder: Path) -> Path:
    """Returns the folder of BFCL's data. Its pins clash with toolgym's, and are not needed."""
    if not any(folder.glob("lib/*/site-packages/bfcl_eval")):
        venv.create(folder, with_pip=True)
        subprocess.run(
            [folder / "bin/pip", "install", "-q", "--no-deps", *_REQUIREMENTS], check=True
        )
    return next(folder.glob("lib/*/site-packages/bfcl_eval/data"))


def rows_of(data: Path, category: str) -> Iterator[Row]:
    name = f"BFCL_v4_{category}.json"
    answers = [] if category == "irrelevance" else _lines(data / "possible_answer" / name)
    gold = {answer["id"]: answer["ground_truth"] for answer in answers}
    for number, row in enumerate(_lines(data / name)):
        yield {
            "category": category,
            "number": number,
            "messages": row["question"][0],
            "functions": row["function"],
            "gold": gold[row["id"]] if answers else None,
        }


def score(model_name: str, peer_venv: Path, file: Path, limit: int | None) -> list[Row]:
    """Each row with the model's greedy `reply` and its `error`. `file` keeps the replies so far."""
    data = install(peer_venv)
    rows = [row for name in CATEGORIES for row in list(rows_of(data, name))[:limit]]
    texts: dict[str, str] = json.loads(file.read_text()) if file.exists() else {}
    if unasked := [row for row in rows if _key(row) not in texts]:
        settings = LanguageTraining.preset("functions", model=model_name, lora_rank=0)
        model = PolicyModel(settings, Device.fastest("auto", "auto"))
        for start in range(0, len(unasked), _ROWS_AT_ONCE):
            batch = unasked[start : start + _ROWS_AT_ONCE]
            prompts = [model.template.encode_prompt(row["messages"], _tools(row)) for row in batch]
            for row, reply in zip(batch, model.generate(prompts, settings.max_tokens), strict=True):
                texts[_key(row)] = model.template.decode(reply.tokens)
            write_atomically(file, json.dumps(texts).encode())
    for row in rows:
        row["reply"] = texts[_key(row)]
        row["calls"] = _calls(row)
    command = [str(peer_venv / "bin/python"), "-I", str(Path(__file__).with_name("checker.py"))]
    lines = "\n".join(map(json.dumps, rows))
    verdicts = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True)
    errors = map(json.loads, verdicts.stdout.splitlines())
    return [row | {"error": error} for row, error in zip(rows, errors, strict=True)]


def _lines(path: Path) -> list[Row]:
    return list(map(json.loads, path.read_text().splitlines()))


def _key(row: Row) -> str:
    return f"{row['category']}/{row['number']}"


def _tools(row: Row) -> list[Row]:
    """With JSON Schema's types and no dots in names, as BFCL gives them to models that call."""
    return [
        {
            "type": "function",
            "function": {
                "name": function["name"].replace(".", "_"),
                "description": function["description"],
                "parameters": _schema(function["parameters"]),
            },
        }
        for function in row["functions"]
    ]


def _schema(schema: Row) -> Row:
    converted = schema | {"type": _TYPES.get(kind := schema.get("type", "any"), kind)}
    if "items" in schema:
        converted["items"] = _schema(schema["items"])
    if "properties" in schema:
        converted["properties"] = {name: _schema(s) for name, s in schema["properties"].items()}
    return converted


def _calls(row: Row) -> list[Row]:
    """Empty if the reply has none, or one that cannot be read."""
    tools = {each["function"]["name"]: Tool(**each["function"]) for each in _tools(row)}
    try:
        calls = replies.parse(row["reply"], tools).calls
        return [{call.name: dict(json.loads(call.arguments))} for call in calls]
    except (TypeError, ValueError):
        return []
