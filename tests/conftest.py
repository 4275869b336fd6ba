import json
import os
from contextlib import ExitStack
from functools import cache

import gymnasium as gym
import pytest

from tests.support import servers
from toolgym import SandboxError
from toolgym.sandbox import bubblewrap, docker_api
from toolgym.sandbox.docker import DockerBackend
from toolgym.sandbox.limits import Limits

pytest.register_assert_rewrite("tests.support.helpers")


@cache
def why_no_docker():
    try:
        DockerBackend(None, Limits())
    except SandboxError as error:
        return str(error)
    return None


def pytest_configure():
    """Gives each of xdist's workers a name for the image, by which it knows its own containers."""
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and not why_no_docker():
        with docker_api.connect() as api:
            api.tag(DockerBackend(None, Limits()).image, "toolgym-test", worker)
        os.environ["TOOLGYM_IMAGE"] = f"toolgym-test:{worker}"


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left running one alone at the end."""
    longest = ("test_ray.py", "test_training.py", "test_gitea.py", "test_classifier.py")
    items.sort(key=lambda item: item.path.name not in longest)


def pytest_runtest_setup(item):
    if item.get_closest_marker("docker") and (reason := why_no_docker()):
        (pytest.fail if os.environ.get("TOOLGYM_REQUIRE_DOCKER") else pytest.skip)(reason)


@pytest.fixture(params=["local", pytest.param("docker", marks=pytest.mark.docker)])
def backend(request):
    return request.param


@pytest.fixture
def code_backend(backend):
    """Each backend that can confine the agent's code here."""
    if backend == "local" and (reason := bubblewrap.why_not()):
        (pytest.fail if os.environ.get("TOOLGYM_REQUIRE_DOCKER") else pytest.skip)(reason)
    return backend


@pytest.fixture
def make():
    """Makes unwrapped envs, local unless told otherwise, and closes them afterwards."""
    with ExitStack() as stack:

        def make_env(*tools, **arguments):
            arguments = {"tools": list(tools) or None, "sandbox": "local"} | arguments
            return stack.enter_context(gym.make("ToolUse-v0", **arguments)).unwrapped

        yield make_env


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write_file


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", servers.KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with servers.scripted() as httpd:
        yield httpd


@pytest.fixture
def judge_file(server, write):
    """Writes judge.yaml, for a judge on the scripted server."""

    def write_judge(model=(), **settings):
        model = {"name": "scripted", "url": server.url, **dict(model)}
        return write(
            "judge.yaml", json.dumps({"rubric": "rental-replies", "model": model} | settings)
        )

    return write_judge
