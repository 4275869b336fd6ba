"""The public names, and how each is called, are kept from release to release.

`python -m tests.compat.test_surface` prints a line for each. Add a new one's to python-surface.txt.
"""

import ast
import inspect
import re
from importlib import import_module

import pytest

import toolgym
from tests.support.helpers import FIXTURES, ROOT
from toolgym.env.discrete.env import ToolUseDiscreteEnv
from toolgym.env.settings import Settings
from toolgym.env.single import ToolUseEnv
from toolgym.env.vector import ToolUseVectorEnv

PAGE = (ROOT / "docs" / "reference" / "api.md").read_text("utf-8")
FOR_USERS = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "examples").rglob("*.py")]
TEXT = "\n".join(page.read_text("utf-8") for page in FOR_USERS)
ENVS = {"env": ToolUseEnv, "vector env": ToolUseVectorEnv, "discrete env": ToolUseDiscreteEnv}


def listed():
    """Each (module, name) on the docs' page."""
    for row in re.findall(r"^\| (`.*)\|.*\|$", PAGE, re.MULTILINE):
        names = re.findall(r"`([\w.]+)`", row)
        module = names.pop(0)
        if module != "toolgym.adapters.verl":  # It imports verl, so `make test-verl` covers it.
            yield from ((module, name) for name in names)


def call_form(function, released=None):
    """Without annotations, which may be reworded, or the optional arguments added since."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return ""

    def is_new(parameter):
        is_known = released is None or re.search(rf"[( ]{parameter.name}[=,)]", released)
        return not is_known and parameter.default is not parameter.empty

    parameters = [p for p in parameters if not (is_new(p) and p.kind is p.KEYWORD_ONLY)]
    while parameters and is_new(parameters[-1]):
        parameters.pop()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return re.sub(r" at 0x\w+", "", str(inspect.Signature(bare)))


def described(label, thing):
    yield label, thing
    for name, member in vars(thing).items() if inspect.isclass(thing) else ():
        is_documented = re.search(rf"[`.]{name}\b", TEXT) and not name.startswith("_")
        if (is_documented or name == "__call__") and not inspect.ismemberdescriptor(member):
            yield f"{label}.{name}", getattr(thing, name)


def surface(released=()):
    forms = {line.partition("(")[0]: line for line in released}
    public = {f"{module}.{name}": getattr(import_module(module), name) for module, name in listed()}
    members = (member for item in (public | ENVS).items() for member in described(*item))
    lines = [label + call_form(member, forms.get(label)) for label, member in members]
    fields = Settings.model_fields.items()
    return sorted(lines + [f"env argument {name}={field.default!r}" for name, field in fields])


@pytest.mark.slow
def test_all_that_was_released_is_called_as_it_was():
    released = (FIXTURES / "python-surface.txt").read_text().splitlines()
    assert len(released) > 100 and set(released) - set(surface(released)) == set()


def test_the_page_lists_what_the_package_exports():
    assert sorted(name for module, name in listed() if module == "toolgym") == toolgym.__all__


def test_the_docs_and_examples_import_nothing_internal():
    imports = re.findall(r"^from (toolgym[\w.]*) import ([\w, ]+)$", TEXT, re.MULTILINE)
    used = {(module, name) for module, names in imports for name in names.split(", ")}
    used |= set(re.findall(r"`(toolgym(?:\.[a-z_]+)+)\.([A-Z]\w+)", TEXT))
    assert len(used) > 10 and used - set(listed()) == set()


def test_the_bundled_packs_import_only_public_names():
    used = set()
    for path in (ROOT / "tools").rglob("*.py"):
        for node in ast.walk(ast.parse(source := path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("toolgym"):
                for name in (alias.name for alias in node.names):
                    members = re.findall(rf"(?<![\w.]){name}\.(?!append)(\w+)", source)
                    is_module = inspect.ismodule(getattr(import_module(node.module), name, ast))
                    module = f"{node.module}.{name}" if is_module else node.module
                    used |= {(module, member) for member in (members if is_module else [name])}
    assert len(used) > 30 and used - set(listed()) == set()


if __name__ == "__main__":
    print(*surface(), sep="\n")
