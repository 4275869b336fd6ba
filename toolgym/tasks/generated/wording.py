"""The sentences of generated tasks, each as (training wordings, test wordings)."""

from random import Random

from toolgym.tools.schema.values import pick
from toolgym.types import Split

_WORDINGS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "tell": (
        (
            "What is the {field} of {it}?",
            "Look up {it} and tell me its {field}.",
            "Find the {field} of {it}.",
            "I need to know the {field} of {it}.",
            "Tell me which {field} is recorded for {it}.",
            "Check {it} and report its {field}.",
            "For {it}, what {field} do we have?",
            "Get me the {field} for {it}, please.",
            "Can you give me the {field} that {it} has?",
            "I have a question about {it}: what is its {field}?",
        ),
        (
            "Which {field} does {it} have?",
            "Could you pull up {it} and give me the {field}?",
            "Someone is asking about {it}. What's its {field}?",
        ),
    ),
    "value only": (
        (
            "Answer with the value only.",
            "Reply with just the value.",
            "Give only the value as your answer.",
            "The answer should be the value and nothing else.",
        ),
        ("Respond with nothing but the value.", "Just the value, please."),
    ),
    "number only": (
        (
            "Answer with the number only.",
            "Reply with just the number.",
            "Give only the number as your answer.",
        ),
        ("Respond with nothing but the number.", "Just the number, please."),
    ),
    "key only": (
        (
            "Answer with its {key} only.",
            "Reply with just its {key}.",
            "Give only its {key} as your answer.",
        ),
        ("Respond with nothing but its {key}.", "Just its {key}, please."),
    ),
    "update": (
        (
            "Set the {field} of {it} to {value}.",
            "Change the {field} of {it} to {value}.",
            "Update {it} so that its {field} is {value}.",
            "For {it}, make the {field} {value}.",
            "The {field} of {it} should be {value}. Please update it.",
            "Please record {value} as the {field} of {it}.",
            "Edit {it}: its {field} must now be {value}.",
            "Can you give {it} the new {field} {value}?",
            "We need the {field} for {it} changed to {value}.",
            "There is a mistake in {it}. Correct its {field} to {value}.",
        ),
        (
            "Switch the {field} on {it} to {value}.",
            "From now on, {it} should have the {field} {value}. Make that change.",
            "Could you save {value} as the new {field} for {it}?",
        ),
    ),
    "delete": (
        (
            "Delete {it}.",
            "Remove {it}.",
            "Please delete {it} and nothing else.",
            "We no longer need {it}. Remove it.",
            "Get rid of {it}.",
            "Can you erase {it} from the records?",
            "I want {it} deleted.",
            "There is a mistake: {it} should not exist. Please drop it.",
        ),
        (
            "Could you take {it} out of the system?",
            "It is time for {it} to be removed.",
            "Someone added {it} by accident, so delete it.",
        ),
    ),
    "remove": (
        ("Remove {it} from {group}.", "Take {it} off {group}.", "Please drop {it} from {group}."),
        ("Could you take {it} out of {group}?", "We no longer want {it} among {group}."),
    ),
    "act": (
        ("{Verb} {it}.", "Please {verb} {it}.", "Can you {verb} {it}?", "We need to {verb} {it}."),
        ("Could you {verb} {it} for me?", "It is time to {verb} {it}."),
    ),
    "reach": (
        ("Give {it} {fields}.", "Make sure that {it} ends up with {fields}."),
        ("From now on, {it} should have {fields}.",),
    ),
    "create": (
        (
            "Create {a} {noun}{where} with {fields}.",
            "Add a new {noun}{where} with {fields}.",
            "Please register {a} {noun}{where} that has {fields}.",
            "We need a new {noun}{where}. Give it {fields}.",
            "Set up {a} {noun}{where} with {fields}.",
            "Can you make a new {noun}{where}? It should have {fields}.",
            "I want {a} {noun} added{where}, with {fields}.",
            "Enter one more {noun}{where}, using {fields}.",
        ),
        (
            "Could you put in a new {noun}{where} with {fields}?",
            "A new {noun} is needed{where}: {fields}.",
            "Using {fields}, create one {noun}{where}.",
        ),
    ),
    "count": (
        (
            "How many {nouns}{which} are there{where}?",
            "Count the {nouns}{which}{where}.",
            "What is the number of {nouns}{which}{where}?",
            "Tell me how many {nouns}{which} we have{where}.",
            "I need a count of all {nouns}{which}{where}.",
            "Can you find the total number of {nouns}{which}{where}?",
        ),
        (
            "How many {nouns}{which} are on record{where}?",
            "Could you tally the {nouns}{which}{where} and give me the count?",
        ),
    ),
    "compare": (
        (
            "Compare the {field} of {it} with that of {other}. What is the {extreme} of the two?",
            "Look up {it} and {other}, and tell me the {extreme} {field}.",
            "Between {it} and {other}, what is the {extreme} {field}?",
            "I need the {extreme} {field} out of {it} and {other}.",
            "Check both {it} and {other}. Report whichever {field} is {extreme}.",
        ),
        (
            "Of {it} and {other}, one has a {extreme} {field}. What is that {field}?",
            "Could you pull up {it} and {other} and give me the {extreme} {field}?",
        ),
    ),
    "top": (
        (
            "Which {noun}{where} has the {extreme} {field}?",
            "Find the {noun} with the {extreme} {field}{where}.",
            "Among all {nouns}{where}, whose {field} is the {extreme}?",
            "I need the {noun}{where} whose {field} is {extreme}.",
        ),
        (
            "Rank the {nouns}{where} by {field}. Which one is {extreme}?",
            "Could you work out what {noun}{where} comes {extreme} in {field}?",
        ),
    ),
    "conditional": (
        (
            "If the {field} of {it} is {value}, {then}. Otherwise, {otherwise}.",
            "Check {it}. If its {field} is {value}, {then}; if not, {otherwise}.",
            "Look up {it}. When its {field} is {value}, {then}, or else {otherwise}.",
            "Does {it} have the {field} {value}? If so, {then}. If it does not, {otherwise}.",
            "For {it}: should the {field} be {value}, {then}, and otherwise {otherwise}.",
        ),
        (
            "See whether the {field} on {it} is {value}. If it is, {then}. If not, {otherwise}.",
            "Pull up {it}, and if the {field} says {value}, {then}; otherwise {otherwise}.",
        ),
    ),
    "set it": (
        ("set its {field} to {value}", "change its {field} to {value}", "make its {field} {value}"),
        ("switch its {field} to {value}", "update the {field} to {value}"),
    ),
    "delete it": (("delete it", "remove it", "get rid of it"), ("have it removed", "erase it")),
    "guarded": (
        (
            "Check {it} and {action}, but only if its {field} is {value}.",
            "If the {field} of {it} is {value}, {action}.",
            "Look up {it}. Provided that its {field} is {value}, {action}.",
            "For {it}, {action} as long as the {field} is {value}.",
            "Does {it} have the {field} {value}? Only if so, {action}.",
        ),
        (
            "Pull up {it}, and only if the {field} says {value}, {action}.",
            "See whether the {field} on {it} is {value}. If it is, {action}.",
        ),
    ),
    "else decline": (
        (
            "If not, change nothing and decline, answering with its actual {field} only.",
            "Otherwise decline the request, and reply with just the {field} that it has.",
            "If it is anything else, leave it alone, decline, and give only its {field}.",
        ),
        (
            "Failing that, decline and respond with nothing but its real {field}.",
            "If the {field} differs, you must decline, with just that {field} as the answer.",
        ),
    ),
    "update all": (
        (
            "Set the {field} to {value} for every {noun}{which}{where}.",
            "For each {noun}{which}{where}, change the {field} to {value}.",
            "Update all {nouns}{which}{where} so that their {field} is {value}.",
            "Every {noun}{which}{where} should get the {field} {value}. Please update them.",
            "Find all {nouns}{which}{where} and make their {field} {value}.",
        ),
        (
            "Go through the {nouns}{which}{where} and switch the {field} of each to {value}.",
            "Could you save {value} as the new {field} for all {nouns}{which}{where}?",
        ),
    ),
    "delete all": (
        (
            "Delete every {noun}{which}{where}.",
            "Remove all {nouns}{which}{where}, and keep the others.",
            "Find each {noun}{which}{where} and delete it.",
            "We no longer need any {noun}{which}{where}. Get rid of them all.",
            "I want all {nouns}{which}{where} deleted.",
        ),
        (
            "Go through the {nouns}{which}{where} and remove each one.",
            "Could you take all {nouns}{which}{where} out of the system?",
        ),
    ),
    "query": (
        (
            "Use {title}{values}, and tell me the {field}.",
            "What {field} does {title} give{values}?",
            "Run {title}{values}. I need the {field}.",
        ),
        (
            "Could you try {title}{values} and report the {field}?",
            "I want the {field} from {title}{values}.",
        ),
    ),
    "action": (
        (
            "Run {title}{values}.",
            "Please carry out {title}{values}.",
            "I need {title} done once{values}.",
        ),
        ("Could you do {title}{values}?", "It is time to use {title}{values}."),
    ),
    "extra": (
        ("Use {fields}.", "Where it is asked for, give {fields}."),
        ("You will need {fields}.",),
    ),
    # The phrases below name records. They are too short to differ, so the splits share them.
    "by id": (("{noun} {id}", "{noun} {id}", "the {noun} with {key} {id}"),) * 2,
    "described": (("the {noun} with {held}", "the {noun} whose {that}"),) * 2,
    "linked": (
        ("the {role} of {it}", "the {role} that {it} refers to", "the {role} linked to {it}"),
    )
    * 2,
}


def say(rng: Random, split: Split, what: str, **parts: str) -> str:
    return pick(rng, _WORDINGS[what][split == "test"]).format(**parts)


def series(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
