"""An entity's article. Beside most facts stands a near miss: a refit, a backer, a later home."""

from random import Random

from toolgym import Json
from toolgym.tasks.values import pick

from .country import Entity

# For each kind, ways to open, and then ways to state each fact that an entity may have.
_OPENINGS = {
    "town": (
        "{name} is a market town on the northern coast.",
        "{name} is a port, known for its fish market and its fogs.",
        "The town of {name} grew up around a ferry crossing.",
    ),
    "person": (
        "{name} was a noted {trade}.",
        "{name} worked for most of a long life as {a_trade}.",
        "Remembered chiefly as {a_trade}, {name} left a shelf of diaries.",
    ),
    "yard": (
        "{name} is among the best documented of the coast's shipyards.",
        "The shipyard {name} made its name with small, sturdy hulls.",
        "Few shipyards were as admired in their day as {name}.",
    ),
    "ship": (
        "The {name} was a {rig} in the coastal trade.",
        "A {rig}, the {name} carried mail and timber.",
        "The {rig} {name} appears in many old photographs.",
    ),
}
_SENTENCES = {
    "river": (
        "It stands on the river {river}.",
        "The river {river} runs through its centre.",
        "Three bridges cross its river, the {river}.",
    ),
    "population": (
        "It has {population} inhabitants, up from {earlier_population} at the first census.",
        "The first census counted {earlier_population} people; today the population is "
        "{population}.",
        "Once home to only {earlier_population}, it now has {population} residents.",
    ),
    "chartered": (
        "It received its charter in {chartered}.",
        "Its charter dates from {chartered}.",
        "In {chartered} the crown granted it a charter.",
    ),
    "born": (
        "{short} was born in {birthplace} in {born}.",
        "A native of {birthplace}, {short} was born in {born}.",
        "The parish register of {birthplace} records {short}'s birth there in {born}.",
    ),
    "home": (
        "In {moved} {short} settled in {home}.",
        "From {moved} on, {short} lived in {home}.",
        "{home}, where {short} moved in {moved}, has a plaque on the house.",
    ),
    "teacher": (
        "{short} was trained by {teacher}.",
        "{teacher} took the young {short} on as an apprentice.",
        "{short} studied under {teacher}.",
    ),
    "founder": (
        "{founder} founded it in {founded}, on a loan from {backer}.",
        "Although {backer} is often given the credit, it was {founder} who set it up, in "
        "{founded}.",
        "It was established in {founded} by {founder}; {backer} kept the books.",
    ),
    "seat": (
        "The yard was built in {seat}, with a sales office in {office}.",
        "Orders were taken in {office}, but the yard's site was in {seat}.",
        "It was always based in {seat}, despite plans for a move to {office}.",
    ),
    "ships": (
        "The only ships that it built were {ships}.",
        "Its whole output was {ships}.",
        "It built {ships}, and no others.",
    ),
    "closed": (
        "It closed in {closed}, when {director} was its director.",
        "Its last director, {director}, wound the business up in {closed}.",
        "Under the director {director} it ceased trading in {closed}.",
    ),
    "trading": (
        "It still trades, doing repairs, and its director is {director}.",
        "Today {director} is the director of the business.",
        "It came close to shutting, but carries on under its director, {director}.",
    ),
    "builder": (
        "She was built by {builder} and launched in {launched}.",
        "{builder} built her, and she first took to the water in {launched}.",
        "Launched in {launched}, she was the work of {builder}.",
    ),
    "refitter": (
        "{refitter} refitted her in {refitted}.",
        "In {refitted} she went to {refitter} for repairs.",
        "A new deck was laid by {refitter} in {refitted}.",
    ),
    "tonnage": (
        "She measured {tonnage} tons.",
        "Her tonnage was {tonnage}.",
        "The register lists her at {tonnage} tons.",
    ),
    "captain": (
        "Her captain was {captain}, and {mate} was the mate.",
        "{mate} served aboard under her captain, {captain}.",
        "{captain} commanded her, after {mate} had turned the post down.",
    ),
    "twin": (
        "Not to be confused with {twin}.",
        "For the similar name, see {twin}.",
        "Some sources mix the name up with {twin}.",
    ),
}


def article(entity: Entity, rng: Random) -> dict[str, Json]:
    """A record of the `documents` table."""
    words, links = {"name": entity.name, "short": entity.name.split()[-1]}, []
    for fact, value in entity.facts.items():
        if isinstance(value, Entity):
            words[fact] = value.name
            links.append(value.name)
        elif isinstance(value, list):
            names = [each.name for each in value]
            words[fact] = f"the {', the '.join(names[:-1])} and the {names[-1]}"
            links += names
        else:
            words[fact] = value
    if trade := words.get("trade"):
        words["a_trade"] = f"{'an' if trade[0] in 'aeiou' else 'a'} {trade}"
    stated = [fact for fact in entity.facts if fact in _SENTENCES and fact != "twin"]
    if entity.kind == "yard" and "closed" not in entity.facts:
        stated.append("trading")
    stated.sort(key=lambda _: rng.random())
    if "twin" in entity.facts:
        stated.append("twin")
    forms = [pick(rng, _OPENINGS[entity.kind]), *(pick(rng, _SENTENCES[f]) for f in stated)]
    return {"title": entity.name, "text": " ".join(forms).format_map(words), "links": links}
