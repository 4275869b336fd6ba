"""The numbers that a text states, however people write them."""

import re
from collections.abc import Iterator

_SCALES = {
    **dict.fromkeys(("hundred", "百"), 1e2),
    **dict.fromkeys(("k", "thousand", "grand", "mil", "mille", "mila", "千", "천"), 1e3),
    **dict.fromkeys(("тыс", "tys", "tausend", "bin", "ribu", "हज़ार", "हजार", "ألف"), 1e3),
    **dict.fromkeys(("milyon", "milioni", "milhões", "miljoen", "mln", "миллион"), 1e6),
    **dict.fromkeys(("万", "萬", "만"), 1e4),
    "lakh": 1e5,
    **dict.fromkeys(("m", "million", "millones", "millionen", "mio", "млн"), 1e6),
    **dict.fromkeys(("億", "亿", "억"), 1e8),
    **dict.fromkeys(("bn", "billion"), 1e9),
}
_FIGURE = re.compile(
    r"(?<![a-z\d_])(\d{1,18}(?:[ '\u202f\xa0]\d{3}(?!\d)|[.,]\d{1,18}){0,6})"
    rf"(?: ?({'|'.join(sorted(_SCALES, key=len, reverse=True))})(?![a-z]))?"
)
_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "_ deux trois quatre cinq six sept huit neuf dix",
    "eins zwei drei vier fünf sechs sieben acht neun zehn",
    "_ dois três quatro cinco seis sete oito nove dez",
    "один два три четыре пять шесть семь восемь девять десять",
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELT = {word: n for row in _COUNTING for n, word in enumerate(row.split(), 1) if word != "_"}
_SPELT |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"couple": 2}
_SPELT_SCALES = {w: _SCALES[w] for w in ("thousand", "mil", "mille", "grand", "million", "billion")}
_WORD = re.compile(r"[^\W\d_]+|[.,;]")


def quantities(text: str) -> set[float]:
    """Each reading of each number in a lower-case text: "1,250" is both 1250 and 1.25."""
    numbers = set(_spelt(text))
    for match in _FIGURE.finditer(text):
        values = readings(match[1])
        numbers |= values | {round(value * _SCALES.get(match[2], 1), 6) for value in values}
    return numbers


def readings(figure: str) -> set[float]:
    groups, marks = re.split(r"\D", figure), re.findall(r"\D", figure)
    values = set()
    if all(len(group) == 3 for group in groups[1:]) and len(set(marks)) < 2:
        values.add(float("".join(groups)))
    is_grouped = all(len(group) == 3 for group in groups[1:-1])
    if marks and marks[-1] in ".," and marks[-1] not in marks[:-1] and is_grouped:
        values.add(float(f"{''.join(groups[:-1])}.{groups[-1]}"))
    is_list = not values or marks[-1:] == [" "]
    return values | set(map(float, groups)) if is_list else values


def _spelt(text: str) -> Iterator[float]:
    total = part = 0.0
    for word in (*_WORD.findall(text), "."):
        if word in _SPELT:
            if part % 10 or (part % 100 and _SPELT[word] > 9):  # As in "two three-day passes".
                yield total + part
                total = part = 0
            part += _SPELT[word]
        elif word in ("hundred", "dozen"):
            part = (part or 1) * (100 if word == "hundred" else 12)
        elif word in _SPELT_SCALES:
            total, part = total + (part or 1) * _SPELT_SCALES[word], 0
        elif word not in ("and", "y", "e", "et") and total + part:
            yield total + part
            total = part = 0
