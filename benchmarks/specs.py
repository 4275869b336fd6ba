"""The published specs that models are trained on, and those that they are only tested on."""

import json
from pathlib import Path

UNSEEN = ("apache-airflow", "discord", "grocy", "intercom", "netlify")
SEEN = (
    "harbor",
    "jupyter-server",
    "kubernetes",
    "ory-hydra",
    "paypal-invoicing",
    "qdrant",
    "realworld-conduit",
    "resend",
    "swagger-petstore",
    "twilio-taskrouter",
)


def paths_in(specs: Path) -> dict[str, str]:
    listed = json.loads((specs / "index.json").read_text())
    return {Path(entry["file"]).stem: str(specs / entry["file"]) for entry in listed}
