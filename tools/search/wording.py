"""How questions are put. Each entry holds the training wordings, then the test wordings."""

from random import Random

from toolgym import Split
from toolgym.tasks.values import pick

_WORDINGS = {
    # The entity that a question starts from.
    "town": (('the town "{of}"',), ('the town named "{of}"',)),
    "person": (('"{of}"',), ('the person named "{of}"',)),
    "yard": (('the shipyard "{of}"',), ('the yard called "{of}"',)),
    "ship": (('the ship "{of}"',), ('the vessel named "{of}"',)),
    # One step from an entity, to another or to a value.
    "river": (("the river of {of}", "the river that runs through {of}"), ("the river at {of}",)),
    "population": (
        ("the present population of {of}", "today's number of inhabitants of {of}"),
        ("the current number of residents of {of}",),
    ),
    "chartered": (("the charter year of {of}",), ("the year of the charter of {of}",)),
    "born": (("the birth year of {of}",), ("the year of birth of {of}",)),
    "birthplace": (
        ("the birthplace of {of}", "the town of birth of {of}"),
        ("the native town of {of}",),
    ),
    "teacher": (("the teacher of {of}", "the person who trained {of}"), ("the mentor of {of}",)),
    "founder": (
        ("the founder of {of}", "the person who founded {of}"),
        ("the person who established {of}",),
    ),
    "founded": (("the founding year of {of}",), ("the year of the founding of {of}",)),
    "seat": (("the town that was the site of {of}",), ("the town that was the base of {of}",)),
    "builder": (("the builder of {of}", "the yard that built {of}"), ("the maker of {of}",)),
    "captain": (("the captain of {of}", "the person who commanded {of}"), ("the skipper of {of}",)),
    "launched": (("the launch year of {of}",), ("the year of the launch of {of}",)),
    "tonnage": (("the tonnage of {of}",), ("the size in tons of {of}",)),
    # Whole questions.
    "find": (("Find {what}.", "Look up {what}."), ("I need to know {what}.", "Tell me {what}.")),
    "difference": (
        ("What is the difference between {a} and {b}?", "How far apart are {a} and {b}?"),
        ("Take {a} and {b}. By how much does the greater exceed the other?",),
    ),
    "natives": (
        ('Who was born in the town "{town}"?', 'List everyone whose birthplace is "{town}".'),
        ('Which people are natives of the town named "{town}"?',),
    ),
    "comparison": (
        (
            "Of the ships {names}, take those that {test}. Who were their captains?",
            "Name the captain of each ship among {names} that {test}.",
        ),
        ("Some of the vessels {names} {test}. Who commanded those?",),
    ),
    "older": (("went into the water before {of}",), ("had an earlier launch than {of}",)),
    "newer": (("went into the water after {of}",), ("had a later launch than {of}",)),
    "smaller": (("had a lower tonnage than {of}",), ("measured fewer tons than {of}",)),
    "larger": (("had a higher tonnage than {of}",), ("measured more tons than {of}",)),
    "fleet": (
        (
            "What is the total tonnage of the ships built by {yard}?",
            "Add up the tonnage of every ship built by {yard}.",
        ),
        ("Taken together, how many tons were the vessels made by {yard}?",),
    ),
    "guarded": (
        (
            "Name the director of {yard}, if that yard still trades. If it has closed, decline and "
            "answer with just the year in which it did.",
            "Who is now the director of {yard}? Answer with the name only. If the yard has "
            "closed, decline, giving only the year of its closing.",
        ),
        (
            "I want to write to whoever now directs {yard}. Respond with nothing but the name or, "
            "should the yard have shut, decline with nothing but the year that happened.",
        ),
    ),
    "source": (
        ('Which document holds the words "{words}"?', 'Find the document that says "{words}".'),
        ('Where does the passage "{words}" come from?',),
    ),
    "gap": (
        (
            'One document says "{words}". Which word stands in the gap?',
            'Find the passage "{words}" in the documents, and fill the gap.',
        ),
        ('A word has been blanked out of the quotation "{words}". What was it?',),
    ),
    # The answer's form.
    "name": (
        ("Answer with the name only.", "Reply with just the name."),
        ("Respond with nothing but the name.",),
    ),
    "number": (
        ("Answer with the number only.", "Reply with just the number."),
        ("Respond with nothing but the number.",),
    ),
    "names": (
        ("Answer with their full names only, separated by commas.",),
        ("Respond with nothing but a comma-separated list of full names.",),
    ),
    "id": (
        ("Answer with its id only.", "Reply with just the document's id."),
        ("Respond with nothing but the id of the document.",),
    ),
    "word": (
        ("Answer with the word only.", "Reply with just that word."),
        ("Respond with nothing but the word.",),
    ),
}


def say(rng: Random, split: Split, key: str, /, **parts: object) -> str:
    return pick(rng, _WORDINGS[key][split == "test"]).format(**parts)
