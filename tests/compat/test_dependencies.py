"""What pyproject.toml and constraints.txt say, against what the package imports."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.helpers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = [lines for extra, lines in PROJECT["optional-dependencies"].items() if extra != "dev"]
REQUIREMENTS = [
    Requirement(line)
    for lines in (PROJECT["dependencies"], *EXTRAS)
    for line in lines
    if not line.startswith("toolgym[")
]


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_range_has_both_ends():
    open_ended = [
        str(requirement)
        for requirement in REQUIREMENTS
        if not {">=", "<"} <= {bound.operator for bound in requirement.specifier}
    ]
    assert open_ended == []


def test_every_dependency_is_pinned_inside_its_range():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = (line.split()[0].split("==") for line in lines if not line.startswith("#"))
    versions = {canonicalize_name(name): version for name, version in pins}
    for requirement in REQUIREMENTS:
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier, requirement


@pytest.mark.slow
def test_every_imported_package_is_declared():
    declared = {canonicalize_name(requirement.name) for requirement in REQUIREMENTS}
    # Only verl imports its agent loop, and its pins rule out an extra.
    declared |= {"verl", "omegaconf"}
    providers = packages_distributions()
    undeclared = {
        package: str(path.relative_to(ROOT))
        for path in (ROOT / "toolgym").rglob("*.py")
        for package in set(imported_packages(path)) - sys.stdlib_module_names - {"toolgym"}
        if declared.isdisjoint(map(canonicalize_name, providers.get(package, [package])))
    }
    assert undeclared == {}
