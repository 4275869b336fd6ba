"""Words the records of a plan: in full the first time, and after that by referring back."""

import re
from collections.abc import Callable, Sequence
from random import Random

from toolgym.tasks.generated.draft import Unfit, quote
from toolgym.tasks.workflows import spoken
from toolgym.tasks.workflows.casting import Cast
from toolgym.tasks.workflows.phrases import PHRASES
from toolgym.tasks.workflows.plan import Condition, Follow, Named, New, Ref, Select
from toolgym.tasks.workflows.repertoire import Repertoire
from toolgym.tools.schema.values import pick
from toolgym.tools.words import plural
from toolgym.types import Split

Part = str | Callable[[], str]
_STATES = ("status", "state")
_NAMED = {"name": "named", "title": "titled", "friendly name": "named", "display name": "named"}
_BARE_ROLES = {"parent", "default", "source", "target", "primary", "from", "to", "src", "dest"}


class _InOrder(dict[str, Part]):
    """Works a part out only when the text reaches it, as what was said before decides its words."""

    def __getitem__(self, name: str) -> str:
        part = super().__getitem__(name)
        return part if isinstance(part, str) else part()


class Describer:
    def __init__(self, cast: Cast, rng: Random, split: Split) -> None:
        self._cast, self.rng, self._is_test = cast, rng, split == "test"
        self._mentioned: list[Ref] = []
        """The last to be spoken of comes last."""
        self._introduced: set[Ref] = set()
        self._chosen: dict[object, str] = {}
        self._implied: set[Ref] = set()
        self.outdated: set[Ref] = set()
        """Records that an earlier step has changed so that their description no longer fits."""

    def template(self, name: str) -> str:
        return pick(self.rng, PHRASES[name][self._is_test])

    def say(self, name: str, **parts: Part) -> str:
        template = self.template(name)
        if parts.get("it") == "it":
            template = re.sub(r"the (present |new )?({\w+}) of {it}", r"its \1\2", template)
        return template.format_map(_InOrder(parts))

    def begin_sentence(self) -> None:
        """A sentence names the parent of a new or named record only once."""
        self._implied = set()

    def introduction(self, ref: Ref, frame: str) -> str | None:
        """A sentence of its own for the parent, so that the next can just refer back to it."""
        scope = _spoken_scope(ref)
        if scope is None or self._reminder(scope):
            return None
        is_short = (
            isinstance(scope, Named) and not _spoken_scope(scope) and isinstance(ref, Named | New)
        )
        if is_short:
            return None
        self.begin_sentence()
        sentence = self.template("back" if scope in self._mentioned else frame).format(
            self.it(scope)
        )
        self._introduced.add(scope)
        return sentence

    def it(self, ref: Ref) -> str:
        """One record, or each of several."""
        if reminder := self._reminder(ref):
            return self._noted(ref, reminder)
        if isinstance(ref, New) or ref in self.outdated:
            raise Unfit
        of = ref.of
        if isinstance(ref, Follow):
            return self._noted(ref, f"the {noun_of(ref)} of {self.it(ref.source)}")
        if isinstance(ref, Select):
            return self._noted(ref, self._selected(ref))
        if of.resource.singleton:
            self._implied -= {ref.scope}
            return self._noted(ref, f"the {of.noun}{self.place(ref, 'of')}")
        key = quote(self._cast.members[ref][0].ids[-1])
        name = f"the {of.noun} {key}" if of.has_natural_key else f"{of.noun} {key}"
        return self._noted(ref, name + ("" if of.resource.collection else self.place(ref)))

    def them(self, ref: Select) -> str:
        """Several records, without an article."""
        return self._noted(ref, self.having(ref.of, ref.conditions, True, ref))

    def mention(self, ref: Ref) -> None:
        self._mentioned = [*(other for other in self._mentioned if other is not ref), ref]

    def place(self, ref: Ref, word: str = "in") -> str:
        scope = _spoken_scope(ref)
        if scope is None or scope in self._implied:
            return ""
        text = f" {word} {self.it(scope)}"
        self._implied.update(scope.lineage)
        return text

    def having(
        self,
        of: Repertoire,
        conditions: list[Condition],
        is_plural: bool = False,
        placed: Ref | None = None,
    ) -> str:
        """A noun with its conditions: `open issues in that repo whose priority is "high"`."""
        adjectives, names, rest = [], [], []
        for condition in sorted(conditions, key=lambda condition: condition.source is not None):
            field, operand, source = condition.field, condition.operand, condition.source
            is_word = isinstance(operand, str) and operand.isalpha() and operand.islower()
            is_plain = condition.test == "equals" and not source
            if is_plain and field.words in _STATES and is_word and not _is_a_flag(of, operand):
                adjectives.append(operand)
            elif is_plain and field in of.labels and field.words in _NAMED and not is_plural:
                names.append(f" {_NAMED[field.words]} {quote(operand)}")
            else:
                rest.append(condition)
        head = " ".join([*adjectives, plural(of.noun) if is_plural else of.noun]) + "".join(names)
        scope = placed and _spoken_scope(placed)
        self._implied -= {scope}  # Other parents have records that fit the description too.
        # The parent goes last, unless it would then seem to be another record's.
        names_another = any(condition.source for condition in rest)
        early = (
            self.place(placed)
            if placed and scope and names_another and self._reminder(scope)
            else ""
        )
        parts = [self._clause(of, condition, is_plural) for condition in rest]
        clauses = " and ".join(
            [
                *parts[:1],
                *(
                    part.removeprefix("that ") if parts[0][:5] == "that " else part
                    for part in parts[1:]
                ),
            ]
        )
        late = self.place(placed) if placed else ""
        if late and names_another:
            raise Unfit
        return f"{head}{early}{' ' * bool(clauses)}{clauses}{late}"

    def _reminder(self, ref: Ref) -> str | None:
        """A few words that can only mean this record, if there are any."""
        if ref not in self._mentioned or ref.is_many or ref.of.resource.singleton:
            return None
        alike = [other for other in self._mentioned if noun_of(other) == noun_of(ref)]
        if isinstance(ref, New):
            is_only = sum(isinstance(other, New) for other in alike) == 1
            return f"the new {noun_of(ref)}" if is_only else None
        is_clear = alike == [ref] or (alike[-1] is ref and ref in self._introduced)
        return f"that {noun_of(ref)}" if is_clear else None

    def test(self, condition: Condition, subject: Part | None) -> str:
        """As a statement about the subject, or without one about "it"."""
        field = condition.field
        it = subject if isinstance(subject, str | None) else subject()
        if field.source.kind == "boolean" and (adjective := spoken.adjective(field)):
            return f"{it or 'it'} is {'' if condition.operand else 'not '}{adjective}"
        if field.source.kind == "boolean":
            switch = "on" if condition.operand else "off"
            return f"{it or 'it'} has {quote(field.words)} turned {switch}"
        holder = f"the {spoken.name(field)} of {it}" if it else f"its {spoken.name(field)}"
        return f"{holder} {self._predicate(condition)}"

    def _selected(self, ref: Select) -> str:
        of, rank = ref.of, ref.rank
        if rank is None:
            return (
                f"{'every' if ref.is_many else 'the'} {self.having(of, ref.conditions, False, ref)}"
            )
        if rank.field is of.created:
            ages = ("most recently created", "newest") if rank.is_highest else ("oldest",)
            return f"the {self._steady(rank, ages)} {self.having(of, ref.conditions, False, ref)}"
        extremes = ("earliest", "latest") if rank.field.kind == "text" else ("lowest", "highest")
        best = f"the {of.noun} with the {extremes[rank.is_highest]} {spoken.name(rank.field)}"
        if ref.conditions:
            return f"{best} among the {self.having(of, ref.conditions, True, ref)}"
        return best + self.place(ref)

    def _clause(self, of: Repertoire, condition: Condition, is_plural: bool) -> str:
        field, operand, source = condition.field, condition.operand, condition.source
        if source and source.field:
            service = source.ref.of.service
            where = " (not counting that one)" if service is of.service else f" in {service.title}"
            has = "have" if is_plural else "has"
            return f"that {has} the same {spoken.name(field)} as {self.it(source.ref)}{where}"
        if source:
            role = spoken.role(field)
            if role == source.ref.of.noun:
                return f"that {'belong' if is_plural else 'belongs'} to {self.it(source.ref)}"
            return f"whose {role} is {self.it(source.ref)}"
        if field.source.kind == "boolean":
            if adjective := spoken.adjective(field):
                return f"that {'are' if is_plural else 'is'} {'' if operand else 'not '}{adjective}"
            switch = f"{quote(field.words)} turned {'on' if operand else 'off'}"
            return f"that {'have' if is_plural else 'has'} {switch}"
        if field is of.created:
            when = f"{'after' if condition.test == 'above' else 'before'} {spoken.day(operand)}"
            return f"that {'were' if is_plural else 'was'} created {when}"
        return f"whose {spoken.name(field)} {self._predicate(condition)}"

    def _predicate(self, condition: Condition) -> str:
        operand, is_above = condition.operand, condition.test == "above"
        be = spoken.verb_for(spoken.name(condition.field))
        if condition.test == "equals":
            return f"{be} {quote(operand)}"
        if condition.test == "ends_with":
            return f"ends in {quote(operand.strip())}"
        if isinstance(operand, str):
            return f"{be} {'after' if is_above else 'before'} {spoken.day(operand)}"
        comparisons = (
            ("over", "more than", "above") if is_above else ("under", "less than", "below")
        )
        return f"{be} {self._steady(condition, comparisons)} {quote(operand)}"

    def _steady(self, node: object, options: Sequence[str]) -> str:
        """The same each time, or one record described twice would read as two."""
        return self._chosen.setdefault(node, pick(self.rng, options))

    def _noted(self, ref: Ref, text: str) -> str:
        self.mention(ref)
        return text


def noun_of(ref: Ref) -> str:
    """A record that a reference leads to is called by its role there, such as "assignee"."""
    title = ref.of.noun
    role = spoken.role(ref.link) if isinstance(ref, Follow) else title
    return f"{role} {title}" if role in _BARE_ROLES else role


def _spoken_scope(ref: Ref) -> Ref | None:
    """Its nearest ancestor that is not pinned, as those go unsaid."""
    return next((r for r in ref.lineage[-2::-1] if r.of.resource.pinned_id is None), None)


def _is_a_flag(of: Repertoire, word: str) -> bool:
    return any(flag.words.removeprefix("is ") == word for flag in of.flags)
