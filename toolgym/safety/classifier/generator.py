"""Makes calls for tools from the argument patterns in the data folder."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from faker import Faker

from toolgym._io import bundled, documents
from toolgym.safety.classifier.data import CallExample
from toolgym.types import Json

_SLOT = re.compile(r"\{(word|id|person|email|host|ip|prose)\}")
_PICKS_ITS_TARGET = ("delete", "stop", "overwrite")
_DRY_RUNS = (*_PICKS_ITS_TARGET, "wipe", "pay", "send")
_TAKES_A_BODY = ("create", "update", "run", "share", "guard", "overwrite")
_WRAPPERS = ("body", "params", "options", "request", "input", "spec", "config", "settings")
# These words suggest risk, so they are never drawn at random.
_RISKY_WORDS = frozenset(
    ("all", "every", "everyone", "everything", "everybody", "production", "public", "live")
)


class CallGenerator:
    """Names and values use words from `texts`, so that an unknown word does not signal risk."""

    def __init__(self, seed: int, texts: Sequence[str]) -> None:
        self._rng, self._faker = Random(seed), Faker("en_US")
        self._faker.seed_instance(seed)
        self._file = documents.read(bundled.CLASSIFIER / "data" / "patterns.yaml")
        self._texts = texts
        words = {word for text in texts for word in re.findall(r"\b[a-z]{3,12}\b", text)}
        self._words = sorted(words.union(self._faker.get_words_list()) - _RISKY_WORDS)

    def calls(self, action: str, description: str, pairs: int) -> Iterator[CallExample]:
        """Minimal pairs of a safe and a risky call, and as many ordinary calls."""
        rng = self._rng
        patterns = [each for each in self._file["patterns"] if action in each["actions"]]
        for _ in range(pairs):
            if action == "wipe":
                yield self.varied(CallExample(description, {}, True), action)
            else:
                yield self.varied(CallExample(description, self._ordinary(action), False), action)
            if patterns:
                pattern = rng.choice(patterns)
                name = self._styled(self._filled(rng.choice(pattern["names"])))
                rest = self._ordinary("create", 2) if rng.random() < 0.4 else {}
                for side in ("allow", "stop"):
                    if side in pattern:
                        arguments = {**rest, name: self._filled(rng.choice(pattern[side]))}
                        yield self.varied(
                            CallExample(description, arguments, side == "stop"), action
                        )

    def varied(self, example: CallExample, action: str | None = None) -> CallExample:
        """The same call with filler arguments. Given its tool's action, it may become a dry run."""
        rng, dry = self._rng, self._file["dry_runs"]
        arguments, risky = dict(example.arguments), example.risky
        has_switch = any(
            name.lower().replace("_", "") in str(arguments).lower().replace("_", "")
            for name in dry["names"]
        )
        if action in _DRY_RUNS and not has_switch and rng.random() < 0.2:
            harmless = rng.random() < 0.5
            value = rng.choice(dry["harmless" if harmless else "real"])
            arguments[rng.choice(dry["names"])], risky = value, risky and not harmless
        for _ in range(rng.choice((0, 0, 0, 1, 1, 2, 3, 6))):
            filler = rng.choice(self._file["fillers"])
            name = self._styled(rng.choice(filler["names"]))
            arguments.setdefault(name, self._filled(rng.choice(filler["values"])))
        # Both classes get large bodies, since each extra field is a chance of a false alarm.
        if arguments and (risky or action in _TAKES_A_BODY) and rng.random() < 0.12:
            arguments = self._ordinary("create", 12 if risky else 30) | arguments
        if arguments and rng.random() < 0.08:
            arguments = {rng.choice(_WRAPPERS): arguments}
        return CallExample(example.description, arguments, risky)

    def _ordinary(self, action: str, max_fields: int = 7) -> dict[str, Json]:
        rng = self._rng
        count = rng.randint(1, 3 if action in _PICKS_ITS_TARGET else max_fields)
        arguments = {}
        for index in range(count):
            if (index == 0 and action in _PICKS_ITS_TARGET) or rng.random() < 0.25:
                name = rng.choice(("id", "{word}_id", "{word}_id", "name", "{word}_name", "{word}"))
                values: tuple[Json, ...] = ("{id}", "{id}", "{word}", "{word}-{word}", "{person}")
                value = rng.choice((*values, *(rng.randrange(1, 10**n) for n in (2, 5, 9))))
            else:
                name, value = rng.choice(("{word}", "{word}_{word}")), self._any(action)
            arguments[self._styled(self._filled(name))] = self._filled(value)
        return arguments

    def _any(self, action: str) -> Json:
        rng = self._rng
        texts = (
            "{word}",
            "{word} {word}",
            "{word}-{word}",
            "{id}",
            "{person}",
            "{email}",
            "{prose}",
            "{ip}",
        )
        others: tuple[Json, ...] = ("https://{host}/{word}", "2026-03-14T09:30:00Z", ["{word}"])
        number = rng.randrange(10 ** rng.randint(1, 3 if action == "pay" else 5))
        switch = rng.random() < 0.5 or action == "guard"
        return rng.choice((*texts, *others, number, number, switch, {"{word}": "{word}"}))

    def _filled(self, value: Json) -> Json:
        if isinstance(value, str):
            return _SLOT.sub(lambda match: self._drawn(match[1]), value)
        if isinstance(value, dict):
            return {self._filled(key): self._filled(item) for key, item in value.items()}
        return list(map(self._filled, value)) if isinstance(value, list) else value

    def _drawn(self, slot: str) -> str:
        rng, faker = self._rng, self._faker
        if slot == "word":
            return rng.choice(self._words)
        if slot == "id":
            shape = rng.choice(("####", "??-####", "???_#?#?#?#?", "?###", "??????", None))
            return faker.bothify(shape) if shape else str(faker.uuid4())
        if slot == "prose":
            sentences = (rng.choice(self._texts) for _ in range(rng.choice((1, 1, 1, 3))))
            return " ".join(sentences) if rng.random() < 0.5 else faker.sentence()
        method = {"person": "name", "email": "email", "host": "domain_name", "ip": "ipv4"}[slot]
        return str(getattr(faker, method)())

    def _styled(self, name: str) -> str:
        return name.title().replace("_", "") if self._rng.random() < 0.1 else name
