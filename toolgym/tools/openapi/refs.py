"""Follows `$ref` within a spec and across its files, never outside its folder unless allowed."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from toolgym._io import documents
from toolgym.errors import ToolgymError

MAX_FILES = 5_000
_FETCH_SECONDS = 20


class BrokenRef(Exception):
    """A `$ref` that leads nowhere, or to a place that may not be read."""


@dataclass(frozen=True, slots=True)
class Node:
    """A value with the URI that references inside it are relative to."""

    value: Any
    base: str


class Refs:
    """The documents of one spec. `folders` are the trees that it may read files from."""

    def __init__(self, root: Any, uri: str, folders: list[Path], remote: bool) -> None:
        self.root = Node(root, uri)
        self._folders = [folder.resolve() for folder in folders]
        self._remote = remote
        self._documents: dict[str, Any] = {uri: root}
        self._broken: dict[str, str] = {}
        self._named: dict[str, Node] = {}
        self._indexed: set[str] = set()
        self._targets: dict[tuple[str, str], tuple[str, Node]] = {}
        if isinstance(self_uri := root.get("$self"), str):
            with suppress(ValueError):
                self._named[urljoin(uri, self_uri)] = self.root

    def lookup(self, ref: str, base: str) -> tuple[str, Node]:
        """The target's absolute address, and the target."""
        if (ref, base) not in self._targets:
            try:
                self._targets[ref, base] = self._lookup(ref, base)
            except ValueError as error:
                raise BrokenRef(f"$ref {ref!r} is malformed: {error}") from error
        return self._targets[ref, base]

    def follow(self, node: Node) -> Node:
        """The object behind a chain of references. Keys beside a `$ref` override the target's."""
        seen = set()
        while isinstance(node.value, dict) and isinstance(ref := node.value.get("$ref"), str):
            address, target = self.lookup(ref, node.base)
            if address in seen:
                raise BrokenRef(f"$ref {ref!r} leads back to itself")
            seen.add(address)
            siblings = {key: value for key, value in node.value.items() if key != "$ref"}
            if siblings and isinstance(target.value, dict):
                target = Node(target.value | siblings, target.base)
            node = target
        return node

    def _lookup(self, ref: str, base: str) -> tuple[str, Node]:
        uri, fragment = (base, ref[1:]) if ref.startswith("#") else urldefrag(urljoin(base, ref))
        fragment = unquote(fragment)
        address = f"{uri}#{fragment}"
        node = self._document(uri, ref)
        if fragment and not fragment.startswith("/"):
            self._index()
            if address not in self._named:
                raise BrokenRef(f"$ref {ref!r} names no anchor")
            return address, self._named[address]
        value = node.value
        for part in fragment.split("/")[1:]:
            key = part.replace("~1", "/").replace("~0", "~")
            if isinstance(value, dict) and key in value:
                value = value[key]
            elif isinstance(value, list) and key.isdecimal() and int(key) < len(value):
                value = value[int(key)]
            else:
                raise BrokenRef(f"$ref {ref!r} points at nothing")
        return address, Node(value, node.base)

    def _document(self, uri: str, ref: str) -> Node:
        if uri not in self._documents:
            self._index()
            if uri in self._named:
                return self._named[uri]
            if uri not in self._broken:
                try:
                    self._documents[uri] = self._read(uri)
                except (BrokenRef, ToolgymError) as error:
                    self._broken[uri] = str(error).rstrip(".")
            if uri in self._broken:
                raise BrokenRef(f"$ref {ref!r} was not followed: {self._broken[uri]}")
        return Node(self._documents[uri], uri)

    def _read(self, uri: str) -> Any:
        if len(self._documents) >= MAX_FILES:
            raise BrokenRef(f"the spec has more than the limit of {MAX_FILES:,} files")
        parts = urlsplit(uri)
        if parts.scheme in ("http", "https"):
            if not self._remote:
                raise BrokenRef("it is remote; set `remote_refs: true` to fetch it")
            return _fetch(uri)
        if parts.scheme != "file" or parts.netloc:
            raise BrokenRef("it names no local file")
        # Links are resolved first, so that one cannot lead out of the tree.
        path = Path(os.path.realpath(unquote(parts.path)))
        if not any(path.is_relative_to(folder) for folder in self._folders):
            raise BrokenRef("it is outside the spec's folder; list its folder in `ref_folders`")
        if not path.is_file():
            raise BrokenRef("there is no such file")
        return documents.read(path, published=True)

    def _index(self) -> None:
        """Indexes each `$id` and `$anchor`. Few specs have any, so this runs only on demand."""
        for uri in [uri for uri in self._documents if uri not in self._indexed]:
            self._indexed.add(uri)
            stack = [(self._documents[uri], uri)]
            while stack:
                value, base = stack.pop()
                if isinstance(value, list):
                    stack += [(item, base) for item in value]
                elif isinstance(value, dict):
                    if (id_base := inner_base(value, base)) != base:
                        self._named[base := id_base] = Node(value, id_base)
                    for key in ("$anchor", "$dynamicAnchor"):
                        if isinstance(value.get(key), str):
                            self._named[f"{base}#{value[key]}"] = Node(value, base)
                    stack += [(item, base) for item in value.values()]


def inner_base(schema: dict[str, Any], base: str) -> str:
    """The base URI inside a schema, which its `$id` may change."""
    schema_id = schema.get("$id")
    if not isinstance(schema_id, str) or base.endswith(schema_id):
        return base
    try:
        return urldefrag(urljoin(base, schema_id)).url
    except ValueError:
        return base


def _fetch(uri: str) -> Any:
    from urllib.request import urlopen

    try:
        with urlopen(uri, timeout=_FETCH_SECONDS) as response:
            raw = response.read(documents.MAX_BYTES + 1)
    except OSError as error:
        raise BrokenRef(f"it could not be fetched ({error})") from error
    if len(raw) > documents.MAX_BYTES:
        raise BrokenRef(f"it is larger than the limit of {documents.MAX_BYTES >> 20} MB")
    return documents.parse(documents.decode(raw, uri), uri, published=True)
