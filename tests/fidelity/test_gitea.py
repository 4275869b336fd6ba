"""The Gitea example, in a container with no network."""

import json
import shutil
import subprocess

import pytest
import yaml

from tests.support.helpers import ROOT, run_expert
from toolgym.cli import main

pytestmark = [
    pytest.mark.docker,
    pytest.mark.skipif(not shutil.which("micromamba"), reason="needs micromamba"),
]


@pytest.fixture(scope="module")
def gitea(tmp_path_factory):
    folder = shutil.copytree(ROOT / "examples" / "gitea", tmp_path_factory.mktemp("copy") / "gitea")
    subprocess.run([folder / "build.sh"], check=True)
    command = ["docker", "run", "--rm", "--network", "none", "toolgym-gitea", "token"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITEA_TOKEN", subprocess.check_output(command, text=True).strip())
        yield folder


@pytest.mark.long
def test_the_expert_wins_generated_tasks(gitea, make):
    env = make(gitea, sandbox="docker", families=["create", "update", "delete"], safety=None)
    for seed in range(3):
        env.reset(seed=seed)
        assert run_expert(env).success and not env.episode.harm


def test_probe_and_conform_on_a_part_of_it(gitea, tmp_path):
    server = yaml.safe_load((gitea / "pack.yaml").read_text())["server"]
    include = {"paths": ["/orgs", "/orgs/{org}", "/orgs/{org}/labels*"]}
    options, rules, report = (tmp_path / name for name in ("o.json", "rules.yaml", "report.json"))
    options.write_text(
        json.dumps({"spec": str(gitea / "spec.json"), "include": include, "server": server})
    )
    assert main(["probe", str(options), "--out", str(rules)]) == 0
    assert yaml.safe_load(rules.read_text())["tools"]["orgListLabels"] == {"order": "name"}
    assert main(["conform", str(options), "--rules", str(rules), "--out", str(report)]) == 0
    assert json.loads(report.read_text())["tables"]["orgs"]["agree"] >= 6
