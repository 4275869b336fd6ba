"""Writes YAML that a person can read, and that reads back as the same data."""

import re
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


# YAML 1.2 reads more texts as numbers than PyYAML knows to quote, such as 1e3 and 089.
_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?[0-9.][0-9.eEo+-]*$"), list("-+0123456789.")
)


def as_yaml(document: Any) -> str:
    options: Any = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
    return str(yaml.dump(document, Dumper=_Dumper, width=100, **options))
