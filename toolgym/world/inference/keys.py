"""Finds the field that holds what a path calls a record by."""

from toolgym.tools.words import squash, stem, words
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource
from toolgym.world.seeding.ids import SERIAL_WORDS

ID_WORDS = ("id", "sid", "uuid", "uid", "key", "slug", "name")
ACCOUNT_WORDS = ("username", "login", "handle", "screenname", "nickname")
_SCALARS = ("string", "integer", "number", None)


def id_path(resource: Resource) -> Path | None:
    nouns = stem(resource.noun), stem(resource.noun.rpartition(" ")[2])
    paths: dict[str, Path] = {}
    for name, item in resource.properties.items():
        wraps = squash(name) in ("metadata", "meta", "attributes", *nouns)
        for inner in item.children():
            paths[squash(name) + squash(inner)] = (name, inner)
            paths |= {squash(inner): (name, inner)} if wraps else {}
    paths |= {squash(name): (name,) for name in resource.properties}
    top = [key for key, path in paths.items() if not path[1:]]
    fitting = (paths[key] for key in _candidates(resource, nouns, top) if key in paths)
    return next((path for path in fitting if resource.property_at(path).kind in _SCALARS), None)


def _candidates(resource: Resource, nouns: tuple[str, str], fields: list[str]) -> list[str]:
    """The squashed names that the key may have, the likeliest first."""
    usual = ["id", *(f"{noun}id" for noun in nouns), "sid", "uuid"]
    if resource.collection:
        return ["name"]
    if (argument := resource.id_argument) is None:
        return usual
    word, parts = squash(resource.id_word), words(resource.id_word)
    hints = [part for part in parts if part in ID_WORDS]
    hints = hints or [hint for hint in ID_WORDS for noun in nouns if word == noun + hint]
    about = words(str(argument.main.get("description", "")))
    names = ["id"] if word in usual[1:3] else []
    # Its children's paths may say `{namespace}` where its own say `{name}`.
    is_by_name = any(squash(route.id or "") == "name" for route in resource.routes)
    names += ["name"] if word in nouns and is_by_name else []
    names += [word, *(prefix + hint for hint in hints for prefix in ("", *nouns))]
    if parts and parts[-1] in SERIAL_WORDS:
        names += SERIAL_WORDS
    if word in ACCOUNT_WORDS or ("username" in about and not hints):
        names += ACCOUNT_WORDS
    # `/customers/{customer}` takes an id where the record has one, unless it says otherwise.
    if stem(resource.id_word) in nouns and "name" in about and "id" not in about:
        names += [f"{word}name", "name", *ACCOUNT_WORDS]
    names += ["digest"] if "digest" in about and "id" not in about else []
    names += ["path"] if word.endswith("path") else []
    names += usual if hints != ["name"] else ["title"]
    names += [field for field in fields if field.endswith(word) and word != "id"]
    names += [stem(part) + "id" for part in words(resource.schema_name or "")[-1:]]
    return names + (["name", "key", "slug"] if argument.kind != "integer" and word != "id" else [])
