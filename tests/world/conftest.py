import pytest

from tests.support.helpers import call


class Client:
    """Calls an env's tools by name. `ok` gives a body, and `status` a status code."""

    def __init__(self, env):
        self.env = env

    def ok(self, tool, /, **arguments):
        reply, info = call(self.env, tool, **arguments)
        assert info["status"] == "ok", reply
        return reply.get("body")

    def status(self, tool, /, **arguments):
        return call(self.env, tool, **arguments)[0]["status_code"]

    def error(self, tool, /, **arguments):
        return call(self.env, tool, **arguments)[0]["error"]


@pytest.fixture
def client(make):
    def started(source, seed=0, **arguments):
        env = make(source, max_steps=300, max_tools=200, safety=None, **arguments)
        env.reset(seed=seed)
        return Client(env)

    return started
