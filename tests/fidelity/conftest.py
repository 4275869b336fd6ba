import json

import pytest

from tests.fidelity import depot


@pytest.fixture
def depots(tmp_path, monkeypatch):
    """The server, with its spec and `server.yaml` in the working directory."""
    monkeypatch.chdir(tmp_path)
    with depot.serving() as depots:
        server = {"base_url": depots.url, "allow_writes": True, "reset": "POST /reset"}
        (tmp_path / "depots.json").write_text(json.dumps(depot.SPEC))
        (tmp_path / "server.yaml").write_text(json.dumps({"spec": "depots.json", "server": server}))
        yield depots
