"""The round in release 0.1, which is taken from git and run in a process of its own.

It needs peft, as that release did.
"""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import torch

from benchmarks.rounds import shape

_COMMIT, _ROOT = "4a4ea66", Path(__file__).parents[2]


def trainer(model: str, folder: Path, **settings: Any) -> shape.Figures:
    archive = subprocess.run(
        ["git", "archive", _COMMIT], cwd=_ROOT, capture_output=True, check=True
    )
    folder.mkdir()
    subprocess.run(
        ["tar", "x", "--exclude=benchmarks"], input=archive.stdout, cwd=folder, check=True
    )
    command = [sys.executable, "-m", __name__, json.dumps({"model": model, **settings})]
    environment = os.environ | {"PYTHONPATH": str(_ROOT)}
    output = subprocess.check_output(command, cwd=folder, env=environment)
    return shape.Figures(json.loads(output.splitlines()[-1]))


def _round(settings: dict[str, Any]) -> shape.Figures:
    def released(module: str, name: str) -> Any:
        return getattr(import_module(f"toolgym.{module}"), name)

    config = released("agents.lm.settings", "LanguageTraining")(share_prefixes="no", **settings)
    device = released("learning.devices", "Device").fastest(config.device, config.precision)
    model, figures = released("agents.lm.model", "Model")(config, device), shape.Figures()
    model.template.stops = frozenset([model.network.config.vocab_size - 1])
    optimizer = released("learning.optimiser", "Optimiser")({"model": model.network}, 1.0)
    learner = released("agents.lm.learner", "Learner")(
        model, optimizer, released("agents.team", "Team")(), 0.0
    )
    episodes = list(map(released("agents.lm.trajectory", "Trajectory"), shape.prompts()))
    with shape.measured(model.network, figures, "sampling"):
        sample = released("agents.lm.sampling", "sampler")(model, shape.REPLY_TOKENS, 1.0)
        for turn in range(shape.TURNS):
            for key, reply in enumerate(sample([episode.tokens for episode in episodes])):
                episodes[key].write(reply)
                episodes[key].tokens += shape.result(key, turn)
    with shape.measured(model.network, figures, "update"):
        for batch in (batches := shape.batches(episodes))[1:]:
            with torch.no_grad():
                for indices in model.passes(batch):
                    model.score([batch[index] for index in indices])
        for batch in batches:
            learner.update(batch, shape.loss, len(batch), 1e-5)
    return figures


if __name__ == "__main__":
    print(json.dumps(_round(json.loads(sys.argv[1]))))
