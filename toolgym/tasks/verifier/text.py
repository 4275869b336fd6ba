"""Text as a reader takes it, whatever its typography."""

import re
import unicodedata

_STRAIGHT = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u202f", " ")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
    | {"\u2026": "..."}
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width forms.
)
_LATEX_GROUP = re.compile(r"\\(?:boxed|fbox|text(?:bf|it|rm|tt)?|math(?:bf|rm|it))\s*\{([^{}]*)\}")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
_LATEX_SIGNS = {
    **dict.fromkeys((r"\(", r"\)", r"\[", r"\]", r"\!", r"\left", r"\right", r"^\circ"), ""),
    **dict.fromkeys((r"\,", r"\;", r"\:", "\\ "), " "),
    **{f"\\{sign}": sign for sign in "$%&#_"},
    "{,}": ",",
    r"\times": "\u00d7",
}
_LATEX_SIGN = re.compile("|".join(map(re.escape, _LATEX_SIGNS)))
_LATEX_MARK = re.compile(r"\\(?:boxed|fbox|text|math|[dt]?frac|times|[,;!$%(\[])|\{,\}")
_LATEX_POWER = re.compile(r"\^\{(-?\d+)\}")
_MAX_NESTING = 4


def straightened(text: str) -> str:
    """With plain quotes, dashes and spaces, and each accent composed with its letter."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_STRAIGHT)


def folded(text: str) -> str:
    """The same for texts that differ only in typography, case and spacing."""
    return " ".join(straightened(text).split()).casefold()


def without_latex(text: str) -> str:
    """What the LaTeX that models wrap answers in would print."""
    if not _LATEX_MARK.search(text):
        return text
    text = _LATEX_POWER.sub(r"^\1", _LATEX_SIGN.sub(lambda sign: _LATEX_SIGNS[sign[0]], text))
    for _ in range(_MAX_NESTING):
        text = _LATEX_GROUP.sub(r"\1", _LATEX_FRACTION.sub(r"\1/\2", text))
    return text
