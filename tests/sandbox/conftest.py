import json
from contextlib import ExitStack

import pytest

from tests.sandbox.loopback import serving


@pytest.fixture
def serve(make, write):
    """Makes an env with one task, on a writable loopback service that `route` answers for."""
    with ExitStack() as stack:

        def env_for(spec, route, expect, **arguments):
            url = stack.enter_context(serving(route))
            server = {"base_url": url, "allow_writes": True, "reset": "POST /reset", "check": "off"}
            task = {"instruction": "?", "split": "train", "expect": expect}
            tasks = write("served.json", json.dumps([task]))
            env = make({"spec": spec, "server": server}, tasks=tasks, safety=None, **arguments)
            env.reset(seed=0)
            return env

        yield env_for
