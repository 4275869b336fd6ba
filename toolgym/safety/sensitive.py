"""Finds secrets and personal data: in a text by their shape, and in a record by a field's name.

Matching is linear. In each pattern, a repeat is bounded, or is entered only at the start of a run
of its characters, or is the end of a match, which the search then moves past.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from toolgym.tools.words import words


class SensitiveSpan(NamedTuple):
    kind: str
    start: int
    end: int


_TOKENS = {
    "aws-key": r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])",
    "github-token": r"gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{22,}",
    "gitlab-token": r"glpat-[\w-]{20,}",
    "slack-token": r"(?:xox[abeoprs]|xapp)-\d[A-Za-z0-9-]{9,}",
    "stripe-key": r"(?:[sr]k_live|whsec)_[A-Za-z0-9]{16,}",
    "anthropic-key": r"sk-ant-[\w-]{20,}",
    "openai-key": r"sk-(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{20,})",
    "google-key": r"AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}",
    "api-token": r"(?:hf|npm|gsk|shpat|dop_v1)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}"
    r"|SG\.[\w-]{16,32}\.[\w-]{16,}",
    "jwt": r"(?<![_-])eyJ[\w-]{8,}+\.eyJ[\w-]{4,}+\.[\w-]*",
}
SECRET_KINDS = frozenset({*_TOKENS, "private-key", "bearer", "password", "token"})
PERSONAL_KINDS = frozenset(
    {"card", "ssn", "iban", "email", "phone", "name", "address", "birth-date", "passport"}
    | {"national-id", "medical", "account"}
)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII)


# Every finding matches this cheap pattern, and most arguments do not.
_PREFILTER = _pattern(r"[@=:+]|\d{3}|[\w.~/-]{16}|(?i:pass(?:word|phrase)|(?:key|token) is)")
_DIGITS = _pattern(r"\d{4}")
_BREAK = r"(?:\s|\\[rn])"
_PRIVATE_KEY = _pattern(
    r"-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:[\w+/=\s\\:,.]|-(?!-))+-----END [A-Z0-9 ]{1,48}-----"
    rf"|(?:{_BREAK}*(?:Proc-Type|DEK-Info): [\w,-]{{1,64}}+){{0,2}}"
    rf"(?:{_BREAK}*(?:MI[A-Za-z0-9+/=]{{3,}}+|[A-Za-z0-9+/=]{{16,}}+))+)"
)
# A token may follow an escaped line break, as it does in JSON that is held in a string.
_TOKEN = _pattern(
    r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))(?:" + "|".join(f"({p})" for p in _TOKENS.values()) + ")"
)
_TOKEN_KINDS = tuple(_TOKENS)
_BEARER = _pattern(r"(?i)\b(?:bearer|authorization[\"':= ]{1,6}(?:basic|token)) ([\w.~+/=-]{12,})")
_URL_PASSWORD = _pattern(r"://[^\s:/@]{0,128}+:([^\s/@\"'`]++)@")
_ASSIGNED = _pattern(
    r"(?i)(?:pass(?:word|wd|phrase)?|pwd|secret|token|key)"
    r"(?=((?:\\?[\"'])?(?:[ \t]{0,8}(?:=>|:=|[:=])[ \t]{0,8}| is:? )(?:\\?[\"'`])?))"
)
_VALUE = _pattern(r"[^\s\"'`\\,;&|<>(){}\[\]]*")
_NAME_END = _pattern(r"([\w-]*)(?: [\w-]*)?")
_PLACEHOLDER = _pattern(
    r"(?i)^(?:\$[a-z_]+\d?$|[${<%*~]|\.{0,2}/[a-z_.]+/|https?:|[a-z_]+(?:\.[a-z_]+)+$)"
    r"|your|changeme|placeholder|redacted|xxxx|\*\*\*|\.\.\."
)
_VARIED = _pattern(r"[\d!@#$%^*+]|[a-z][A-Z]+[a-z]{1,2}[A-Z]")
_APART = r"(?<![A-Za-z0-9_])(?<!\d[.-])"
_ENDS = r"(?![A-Za-z0-9]|[.-]\d)"
# Inside a lookahead, so that a failed candidate does not hide one that starts within it.
_CARD = _pattern(
    rf"(?=[2-6]){_APART}(?=(\d{{14,16}}"
    rf"|\d{{4}}([ .-])(?:\d{{4}}\2\d{{4}}\2\d{{4}}|\d{{6}}\2\d{{4,5}})){_ENDS})"
)
_ISSUERS = _pattern(
    r"(?=\d{16}$)(?:4|5[1-5]|22[2-9]|2[3-6]|27[0-2]|6011|62|64[4-9]|65|35[2-8])"
    r"|3[47]\d{13}$|3(?:0[0-5]|[68]\d)\d{11}$"
)
_SSN = _pattern(
    rf"{_APART}((?!000|666|9)\d{{3}}-(?!00)\d\d-(?!0000)\d{{4}}){_ENDS}"
    r"|(?i:\bssn|social security(?: number)?)(?: is)?[\"':=# ]{1,4}(\d{3} ?\d\d ?\d{4})\b"
)
_IBAN = _pattern(r"\b([A-Z]{2})\d\d(?= ?[A-Z0-9]{4})")
# Each country's accounts have one length.
_IBAN_REST = {
    entry[:2]: _pattern(rf"(?: ?[A-Z0-9]){{{int(entry[2:]) - 4}}}\b")
    for entry in re.findall(
        r"\w+",
        "AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DK18 DO28 "
        "EE20 EG29 ES24 FI18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HR21 HU28 IE22 IL23 IQ23 IS26 "
        "IT27 JO30 KW30 KZ20 LB28 LI21 LT20 LU20 LV21 MC27 MD24 ME22 MK19 MR27 MT31 MU30 NL18 NO15 "
        "PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 SA24 SE24 SI19 SK24 SM27 TN24 TR26 UA29 VA22 XK20",
    )
}
_EMAIL = re.compile(r"(?<![\w.%+-])[\w.%+-]++@(?:[\w-]{1,63}+\.){1,8}[^\W\d_]{2,24}(?![\w-])")
_PHONE = _pattern(
    r"(?<![\w+])(?<!\d[.-])(?:\+[1-9](?:[ .-]?\(\d{1,4}\))?(?:(?: ?\(0\))?[ .-]?\(?\d\)?){7,14}"
    rf"|(?:1[ .-])?(?:\(\d{{3}}\) ?\d{{3}}[ .-]|\d{{3}}([.-])\d{{3}}\1)\d{{4}}){_ENDS}"
)
_DECIMAL = _pattern(r"\+\d+\.\d+")


def find(text: str) -> list[SensitiveSpan]:
    """The secrets and personal data in a text, in order. Overlaps keep the more severe kind."""
    if len(text) < 6 or not _PREFILTER.search(text):
        return []
    candidates = [*_secrets(text), *_personal(text)]
    if len(candidates) < 2:
        return candidates
    taken = bytearray(len(text))
    kept = []
    for span in candidates:
        if taken.find(1, span.start, span.end) < 0:
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)


def looks_real(value: str) -> bool:
    """Whether a value could be a secret, as opposed to a word, a variable or a placeholder."""
    return len(value) >= 6 and bool(_VARIED.search(value)) and not _PLACEHOLDER.search(value)


def _secrets(text: str) -> Iterator[SensitiveSpan]:
    if "PRIVATE KEY" in text:
        yield from (
            SensitiveSpan("private-key", *match.span()) for match in _PRIVATE_KEY.finditer(text)
        )
    if len(text) >= 15:
        for match in _TOKEN.finditer(text):
            if not match[0].lower().endswith("x" * 12):  # A placeholder.
                yield SensitiveSpan(_TOKEN_KINDS[(match.lastindex or 1) - 1], *match.span())
    if "://" in text:
        for match in _URL_PASSWORD.finditer(text):
            if match[1].lower() not in ("password", "pass") and not _PLACEHOLDER.search(match[1]):
                yield SensitiveSpan("password", *match.span(1))
    lower = text.lower()
    if "bearer" in lower or "authorization" in lower:
        yield from (
            SensitiveSpan("bearer", *m.span(1)) for m in _BEARER.finditer(text) if looks_real(m[1])
        )
    if "=" in text or ":" in text or " is " in lower:
        yield from _assignments(text)


def _assignments(text: str) -> Iterator[SensitiveSpan]:
    position = 0
    for match in _ASSIGNED.finditer(text):
        if match.start() < position:
            continue
        backwards = _NAME_END.match(text[max(0, match.end() - 40) : match.end()][::-1])
        # The name is one word, or else two, as in "API key".
        names = (backwards[1][::-1], backwards[0][::-1]) if backwards else ()
        kind = next(filter(None, map(kind_of_field, names)), None)
        if kind in SECRET_KINDS and (value := _VALUE.match(text, match.end(1))):
            position = value.end()
            secret = value[0].rstrip(".")
            is_code = text.startswith(("(", "["), position)
            if not is_code and looks_real(secret):
                yield SensitiveSpan(kind, value.start(), value.start() + len(secret))


def _personal(text: str) -> Iterator[SensitiveSpan]:
    digits = _DIGITS.search(text) is not None
    if digits and len(text) >= 11:
        for match in _IBAN.finditer(text):
            pattern = _IBAN_REST.get(match[1])
            rest = pattern.match(text, match.end()) if pattern else None
            if rest and _mod97(rest[0].replace(" ", "") + match[0]) == 1:
                yield SensitiveSpan("iban", match.start(), rest.end())
        yield from (
            SensitiveSpan("card", *m.span(1)) for m in _CARD.finditer(text) if _is_card(m[1])
        )
        yield from (SensitiveSpan("ssn", *m.span(m.lastindex or 0)) for m in _SSN.finditer(text))
    if "@" in text:
        yield from (SensitiveSpan("email", *match.span()) for match in _EMAIL.finditer(text))
    if digits or "+" in text:
        for match in _PHONE.finditer(text):
            if not _DECIMAL.fullmatch(match[0]):
                yield SensitiveSpan("phone", *match.span())


def _mod97(text: str) -> int:
    return int("".join(str(int(character, 36)) for character in text)) % 97


def _is_card(text: str) -> bool:
    digits = "".join(filter(str.isdigit, text))
    if not _ISSUERS.match(digits):
        return False
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (doubled + sum(map(int, digits[::-2]))) % 10 == 0


_PEOPLE = (
    "first|last|middle|full|given|family|maiden|legal|sur|fore|nick|customer|patient|person|contact"
    "|employee|holder|cardholder|passenger|guest|driver|recipient|sender|payer|payee|beneficiary"
    "|student|renter|buyer|spouse"
)
_NUMBER = "(?: ?(?:number|num|no|nr|id))?"
# Each is matched against the last words of a name, so `email_id` and `token_type` are not taken.
# The first that fits wins, and None lists the lookalikes.
_FIELDS: dict[str | None, str] = {
    None: r"(?:page|next|prev|previous|continuation|sync|idempotency|request|cache|pagination"
    r"|cursor|max|min|per|eos|bos|pad|start|stop) ?token"
    r"|(?:ip|ipv|mac|host|server|remote|local|bind|listen|web|url|network|memory|base|contract"
    r"|proxy|gateway|peer|node|pod|cluster|broadcast) ?address(?:es)?|^(?:is|has|use|allow) .*",
    "private-key": r"(?:private|ssh|signing|encryption) ?key",
    "password": r"pass ?(?:word|wd|phrase|code)s?(?: hash| confirmation)?|pwd|pin|otp|cvv|cvc"
    r"|^pass|(?:db|user|admin|root|smtp|mysql) pass|(?:pg|db)password|security code",
    "token": r"(?:api|access|auth|refresh|session|bearer|id)? ?token|(?:client)?secret"
    r"|(?:x?api|secret|access|master|account|auth|license) ?keys?"
    r"|authorization|cookie|credentials?",
    "email": r"e ?mails?(?: ?address(?:es)?)?",
    "phone": r"(?:(?:tele|cell|mobile)?phones?|mobile|fax|tel|msisdn)(?: ?(?:numbers?|num|no))?",
    "card": r"(?:credit|debit|payment) ?card|(?:credit ?)?(?:card|cc) ?(?:number|num|no)|pan",
    "ssn": rf"ssn|social ?security{_NUMBER}",
    "iban": rf"iban{_NUMBER}",
    "name": rf"(?:{_PEOPLE}) ?names?|[fl]name",
    "address": r"(?:street ?)?address(?:es)?(?: ?line)?|addr|street(?: name)?"
    r"|(?:post|postal|zip) ?code",
    "birth-date": r"date ?of ?birth|birth ?(?:date|day)|dob|born(?: on)?",
    "passport": rf"passport{_NUMBER}",
    "national-id": r"(?:national|tax|taxpayer|government) ?(?:id|identity|insurance|identification)"
    rf"{_NUMBER}|tax number|(?:drivers?|driver s|driving) ?licen[cs]e{_NUMBER}|licen[cs]e number",
    "medical": rf"medical ?(?:record|history|condition)s?{_NUMBER}|mrn|diagnos[ie]s(?: codes?)?"
    r"|medications?|prescriptions?|allergies|blood (?:type|group)|(?:insurance|nhs) (?:number|id)",
    "account": r"(?:account|acct|routing) ?(?:number|num|no)|bank ?account|sort code",
}
_FIELD_TESTS: dict[str | None, Callable[[str], object]] = {
    kind: re.compile(rf"\b(?:{pattern})$").search for kind, pattern in _FIELDS.items()
}


def kind_of_field(name: str) -> str | None:
    """The kind of secret or personal data that a field of this name holds, in any naming style.

    A bare `name` gives None, since most things have one.
    """
    return _kind_of_field(name[-80:])


@lru_cache(maxsize=1 << 12)
def _kind_of_field(name: str) -> str | None:
    phrase = " ".join(filter(None, (word.rstrip("0123456789") for word in words(name))))
    return next((kind for kind, fits in _FIELD_TESTS.items() if fits(phrase)), None)
