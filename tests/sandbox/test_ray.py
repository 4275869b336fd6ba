import os
import secrets
import socket
import subprocess
import sys

import pytest

from tests.support.helpers import ROOT
from toolgym import SandboxError

pytestmark = pytest.mark.slow


@pytest.mark.docker
@pytest.mark.long
def test_on_a_cluster_of_two_nodes():
    """Where there is only loopback, so that Ray can reach nothing, and all of it ends with us."""
    alone = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--unshare-pid", "--proc", "/proc"]
    tests = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        "--durations=5",
        "-p",
        "no:cacheprovider",
        "tests/support/on_a_cluster.py",
    ]
    quiet = {"RAY_USAGE_STATS_ENABLED": "0", "HF_HUB_OFFLINE": "1"}
    quiet |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    done = subprocess.run([*alone, "--die-with-parent", *tests], cwd=ROOT, env=os.environ | quiet)
    assert done.returncode == 0


def test_a_wrong_address_is_refused_at_once(make):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{unused.getsockname()[1]}", "head-node"):
            with pytest.raises(SandboxError, match="No Ray cluster answers"):
                make("calculator", ray=address)
