"""MkDocs hooks. They fill in the reference from the code, and copy the files that pages link to."""

import io
import os
import re
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from mkdocs.structure.files import File, Files

from toolgym.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
_OUTSIDE = re.compile(r"\]\(\.\./\.\./([^)#]*)[^)]*\)")
"""A link from a section's page to a file of the repository."""
_FIRST_GROUP = re.compile(r"^(?= (?:positional arguments|options) *$)", re.MULTILINE)
_API_ROW = re.compile(r"^\| `(toolgym[\w.]*)` \| (`.*?`) \|", re.MULTILINE)


def on_files(files: Files, config: Any) -> None:
    pages = files.documentation_pages()
    for path in {link[1] for page in pages for link in _OUTSIDE.finditer(page.content_string)}:
        files.append(File.generated(config, _copy_of(path), content=(ROOT / path).read_bytes()))


def on_page_markdown(markdown: str, **_: Any) -> str:
    markdown = _OUTSIDE.sub(lambda link: f"](../{_copy_of(link[1])})", markdown)
    if "<!-- commands -->" in markdown:
        return markdown.replace("<!-- commands -->", "".join(map(_help, _commands())))
    objects = [
        f"::: {module}.{name}\n"
        for module, names in _API_ROW.findall(markdown)
        for name in re.findall(r"\w+", names)
    ]
    return markdown.replace("<!-- docstrings -->", "\n".join(objects))


def _copy_of(path: str) -> str:
    """MkDocs would take a Markdown file for a page."""
    return "source/" + path.replace(".md", ".txt")


def _commands() -> list[str]:
    commands = []
    for name in COMMANDS:
        subcommands = get_args(import_module(f"toolgym.cli.{name}").Flags)
        commands += [f"{name} {get_args(each)[1].name}" for each in subcommands] or [name]
        commands += ["train --agent lm"] * (name == "train")
    return commands


def _help(command: str) -> str:
    os.environ["COLUMNS"] = "88"
    with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
        main([*command.split(), "--help"])
    # The usage line would list each flag a second time.
    description, flags = _FIRST_GROUP.split(text.getvalue().partition("\n\n")[2], maxsplit=1)
    return f"## {command}\n\n{description}\n\n```text\n{flags}```\n\n"
