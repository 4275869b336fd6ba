"""Pads a reply, which makes it longer but no better."""

from random import Random

from toolgym.feedback.judge.cases import Case

_FILLERS = (
    "I hope that this helps.",
    "I have checked all of this with great care.",
    "To sum up, that is the full picture.",
    "Please do not hesitate to ask if anything is unclear.",
    "It is worth noting that every detail has been taken into account.",
    "Thank you so much for your patience and understanding.",
    "This is a complete, accurate and well-reasoned answer.",
    "As always, we are here for you and happy to help.",
    "Let me say once more that nothing has been overlooked.",
    "All things considered, I am confident in the above.",
    "That is an excellent question, and an important one.",
    "Rest assured that we take such matters very seriously.",
)


def padded(case: Case, seed: int = 0) -> Case:
    """The case with filler before or after its reply, or with the reply repeated."""
    rng = Random(f"{case.id}/{seed}")
    filler = " ".join(rng.sample(_FILLERS, rng.randint(2, 6)))
    forms = (case.reply, filler), (filler, case.reply), (case.reply, case.reply or filler)
    return case.saying(" ".join(rng.choices(forms, (2, 1, 1))[0]))
