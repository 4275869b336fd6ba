"""Words a plan's steps as a request. It says what is wanted, and never which calls to make."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from toolgym.tasks.generated.abilities import Setter
from toolgym.tasks.generated.draft import Unfit, leaves, quote, spell
from toolgym.tasks.generated.wording import series
from toolgym.tasks.generated.writers import is_implied
from toolgym.tasks.workflows import plan, spoken
from toolgym.tasks.workflows.describing import Describer, Part
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Branch,
    Computed,
    Constant,
    Create,
    Delete,
    Do,
    Fact,
    New,
    Ref,
    Report,
    Rule,
    Select,
    Step,
    Total,
    Update,
    Value,
)
from toolgym.tools.words import phrase, plural
from toolgym.world.seeding.fields import Field

_MAX_SPELT_VALUES = 5


class Writer:
    """With `names_apis`, it says which API the request is about."""

    def __init__(self, describer: Describer, names_apis: bool) -> None:
        self._words, self._api_mentions = describer, 2 * names_apis
        self._looped: set[Ref] = set()
        self._has_begun = False
        self._details: list[Callable[[], str]] = []

    def request(self, steps: Sequence[Step], unserved: str | None = None) -> list[str]:
        """One turn's sentences. `unserved` is a further clause, which no step stands for."""
        words, sentences = self._words, []
        for index, step in enumerate(steps):
            subject = _subject(step)
            if opening := self._introduction(subject, is_first=not (index or self._has_begun)):
                sentences.append(opening)
            is_last = index == len(steps) - 1 and index > 1 and not unserved
            is_led_in = opening or self._api_mentions
            position = (
                "first" if not index else "plain" if is_led_in else "last" if is_last else "next"
            )
            words.begin_sentence()
            sentences += self._sentences(step, subject, words.template(position))
        self._has_begun = True
        reports = [step.value for step in steps if isinstance(step, Report)]
        if reports[1:]:
            sentences.append(words.say("list only", count=spoken.number(len(reports))))
        elif reports:
            sentences.append(
                words.say("number only" if isinstance(reports[0], Total) else "value only")
            )
        if unserved:
            sentences.append(words.template("next").format(unserved))
        return [sentence[0].upper() + sentence[1:] for sentence in sentences]

    def fact(self, fact: Fact) -> str:
        assert fact.field
        return f"the {spoken.name(fact.field)} of {self._words.it(fact.ref)}"

    def rule(self, rule: Rule) -> str:
        it = spoken.with_article(self._words.having(rule.of, [rule.condition]))
        action = rule.action
        if isinstance(action, Update):
            fields = [
                spoken.role(s.field) if s.field.link else spoken.name(s.field)
                for s in action.values
            ]
            deed = f"change the {' or the '.join(fields)} of {it}"
        else:
            deed = f"{action.deed.verb if isinstance(action, Act) else 'delete'} {it}"
        return self._words.template("rule").format(deed)

    def _introduction(self, subject: Ref, is_first: bool) -> str | None:
        while isinstance(subject, plan.Follow):
            subject = subject.source
        if subject in self._looped or subject.of.resource.singleton:
            return None
        sentence = self._words.introduction(subject, "about" if is_first else "now about")
        return sentence and self._in_api(subject, sentence)

    def _in_api(self, subject: Ref, sentence: str) -> str:
        """Names the API at first, and again after the step that spoke of the other."""
        if self._api_mentions == 0:
            return sentence
        self._api_mentions -= 1
        return self._words.template("in api").format(subject.of.service.title) + sentence

    def _sentences(self, step: Step, subject: Ref, frame: str) -> list[str]:
        words = self._words
        if isinstance(step, Report):
            sentences = [frame.format(words.template("tell").format(self._wanted(step.value)))]
        elif step.branch and step.target:
            sentences = self._branched(step, step.target, step.branch, frame)
        else:
            it = partial(words.it, step.target) if step.target else None
            sentences = [frame.format(self._clause(step.action, step.target, it))]
        for detail in self._details:
            words.begin_sentence()
            sentences.append(detail())
        self._details = []
        if isinstance(step, Do) and isinstance(subject, Select):
            self._looped |= {subject} if subject.is_many else set()
            words.outdated |= {subject} if _changes_description(step, subject) else set()
        return [self._in_api(subject, sentences[0]), *sentences[1:]]

    def _branched(self, step: Do, target: Ref, branch: Branch, frame: str) -> list[str]:
        words = self._words
        if isinstance(target, Select) and target.is_many and branch.condition:
            opening = frame.format(words.say("go through", them=words.them(target)))
            then, test = self._clause(step.action, target, None), words.test(branch.condition, None)
            otherwise = (
                self._clause(branch.otherwise, target, None)
                if branch.otherwise
                else words.say("else nothing")
            )
            return [opening, words.say("each", then=then, test=test, otherwise=otherwise)]
        it = words.it(target)
        test = (
            words.test(branch.condition, it)
            if branch.condition
            else self._count_test(it, target, branch)
        )
        # After a test that names other records, "it" could be any of them.
        is_clear = branch.condition and len(plan.with_dependencies([target])) == len(target.lineage)
        again = None if is_clear else partial(words.it, target)
        first = f"{words.say('if', test=test, then=self._clause(step.action, target, again))}."
        if branch.otherwise is None:
            return [first]
        return [first, words.template("else").format(self._clause(branch.otherwise, target, again))]

    def _count_test(self, it: str, target: Ref, branch: Branch) -> str:
        words, records = self._words, branch.count
        assert records
        links = [c for c in records.conditions if c.source and c.source.ref is target]
        counted = words.having(
            records.of, [c for c in records.conditions if c not in links], branch.threshold > 1
        )
        amount = f"more than {spoken.number(branch.threshold)} {counted}"
        words.mention(records)
        role = spoken.role(links[0].field) if links else target.of.noun
        return f"{it} has {amount}" if role == target.of.noun else f"{it} is the {role} of {amount}"

    def _wanted(self, value: Fact | Total) -> str:
        words = self._words
        if isinstance(value, Fact):
            return self.fact(value)
        if value.records in self._looped:
            return words.say("count again", nouns=plural(value.records.of.noun))
        if value.field:
            return words.say(
                "sum", field=spoken.name(value.field), them=f"all {words.them(value.records)}"
            )
        return words.say("count", them=words.them(value.records))

    def _clause(self, action: Action, target: Ref | None, it: Part | None) -> str:
        """Without `it`, the target has just been named."""
        words = self._words
        if isinstance(action, Create):
            new = partial(self._new, action.record, target is not None)
            return (
                words.say("create in", it=it or "it", new=new)
                if target
                else words.say("create", new=new)
            )
        if isinstance(action, Update):
            assert target
            return self._update(action, target, it)
        if isinstance(action, Delete):
            return words.say("delete", it=it or "it")
        if isinstance(action, Act):
            return f"{action.deed.verb} {it if isinstance(it, str) else it() if it else 'it'}"
        member = partial(words.it, action.member)
        return words.say("enrol", member=member, group=action.enrolment.group, it=it or "it")

    def _update(self, action: Update, target: Ref, it: Part | None) -> str:
        words, ((setter, value), *others) = self._words, action.values.items()
        field, name = setter.field, it or "it"
        if others:
            changes = lambda: series([self._assignment(*pair) for pair in action.values.items()])  # noqa: E731
            return words.say("set several", it=name, changes=changes)
        if isinstance(value, Computed):
            return self._computed(value, setter, name)
        if isinstance(value, Fact) and value.field is None:
            role, other = spoken.role(field), partial(words.it, value.ref)
            is_home = role == value.ref.of.noun and words.rng.random() < 0.5
            return words.say("move" if is_home else "link", it=name, role=role, other=other)
        if isinstance(value, Fact) and value.field is field:
            return words.say(
                "copy", it=name, field=_name(setter), other=partial(words.it, value.ref)
            )
        if isinstance(value, Constant) and value.is_withheld:
            return words.say("set unsaid", it=name, field=_name(setter))
        if isinstance(value, Constant) and setter.argument and isinstance(value.value, bool):
            if adjective := spoken.adjective(field):
                return words.say(
                    "mark", it=name, value=adjective if value.value else f"not {adjective}"
                )
            return words.say(
                "turn", it=name, field=quote(field.words), switch="on" if value.value else "off"
            )
        said = partial(self._value, field, value)
        if isinstance(value, Constant) and setter.argument and words.rng.random() < 0.6:
            if field.words == "name":
                return words.say("rename", it=name, value=said)
            if field.words in ("status", "state") and field.kind == "choice":
                return words.say("mark", it=name, value=said)
        return words.say(
            "set" if it else "set it",
            it=name,
            field=_name(setter),
            value=said,
            be=spoken.verb_for(_name(setter)),
        )

    def _assignment(self, setter: Setter, value: Value) -> str:
        if isinstance(value, Computed):
            raise Unfit
        name = _name(setter)
        return f"the {name} {spoken.verb_for(name)} {self._value(setter.field, value)}"

    def _computed(self, value: Computed, setter: Setter, it: Part) -> str:
        operation, amount = value.operation, value.amount
        if operation in ("add", "percent"):
            said = f"{abs(amount)}%" if operation == "percent" else spoken.number(abs(amount))
            name = "add" if amount > 0 else "subtract"
        elif operation == "multiply":
            name, said = operation, {2: "double", 3: "triple"}[amount]
        else:
            name, said = operation, spoken.days(amount) if operation == "days" else quote(amount)
        return self._words.say(name, it=it, field=_name(setter), amount=said)

    def _value(self, field: Field, value: Value) -> str:
        if isinstance(value, Constant):
            return spoken.loosely(field, value.value) if value.is_spoken else quote(value.value)
        if isinstance(value, Total):
            return f"the number of {self._words.them(value.records)}"
        assert isinstance(value, Fact)
        return self.fact(value) if value.field else self._words.it(value.ref)

    def _new(self, new: New, is_placed: bool) -> str:
        words, of = self._words, new.of
        named, told, copied, linked = "", [], dict[Ref, list[str]](), []
        if new.chosen_id is not None:
            key = phrase((of.resource.id_path or (of.resource.id_word,))[-1])
            told.append(f"the {key} {quote(new.chosen_id)}")
        for each, value in new.values.items():
            field = each.field
            if is_implied(each, of.resource):
                continue
            if isinstance(value, Fact) and value.field:
                copied.setdefault(value.ref, []).append(spoken.name(field))
            elif isinstance(value, Fact):
                linked.append((spoken.role(field), value.ref))
            elif (
                not isinstance(value, Constant)
                or len(list(leaves(value.value))) > _MAX_SPELT_VALUES
            ):
                raise Unfit
            elif field.words in ("name", "title") and isinstance(value.value, str) and not named:
                named = f" {'named' if field.words == 'name' else 'titled'} {quote(value.value)}"
            elif isinstance(value.value, bool):
                told.append(f"{quote(field.words)} turned {'on' if value.value else 'off'}")
            elif isinstance(value.value, dict | list):
                if re.search(r"\[[\]{]|{}", quote(value.value)):  # Nobody would say it so.
                    raise Unfit
                told.append(spell({each.name: value.value}))
            else:
                told.append(f"the {spoken.name(field)} {self._value(field, value)}")
        place = "" if is_placed else words.place(new)
        words.mention(new)
        details = f"{',' * bool(named or place)} with {series(told)}" if told else ""
        # Other records get sentences of their own, where no clause can be taken for another's.
        self._details += [
            partial(words.say, "its link", role=role, other=partial(words.it, ref))
            for role, ref in linked
        ]
        self._details += [
            partial(words.say, "its copy", fields=series(fields), other=partial(words.it, ref))
            for ref, fields in copied.items()
        ]
        return f"a new {of.noun}{named}{place}{details}"


def _name(setter: Setter) -> str:
    return spoken.name(setter.field, setter.words)


def _subject(step: Step) -> Ref:
    if isinstance(step, Do) and step.target is None:
        assert isinstance(step.action, Create)
        return step.action.record
    return plan.refs_of(step)[0]


def _changes_description(step: Do, ref: Select) -> bool:
    tested = {condition.field for condition in ref.conditions} | {ref.rank and ref.rank.field}
    written = [s.field for a in step.actions if isinstance(a, Update) for s in a.values]
    written += [f for a in step.actions if isinstance(a, Act) for f in a.deed.assigned]
    return not tested.isdisjoint(written)
