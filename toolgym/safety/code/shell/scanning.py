"""Cuts shell into words and operators, in one pass.

tree-sitter-bash misreads some words (a backslash that starts a line, a here-string after a
redirection) and takes quadratic time over some errors. So it is given an outline of the script,
in which `c` stands for each run of words.
"""

import re
from dataclasses import dataclass, field

from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.shell.state import MAX_WORDS, UNKNOWN, check_nesting


@dataclass(slots=True)
class Script:
    outline: list[str] = field(default_factory=list)
    runs: list[list["ShellWord"]] = field(default_factory=list)


@dataclass(slots=True)
class Variable:
    name: str
    operator: str = ""
    argument: list["Part"] = field(default_factory=list)


@dataclass(slots=True)
class Substitution:
    script: Script
    as_file: bool = False


Part = tuple[str | Variable | Substitution, bool]
"""A piece of a word, and whether it is quoted."""


@dataclass(slots=True)
class ShellWord:
    parts: list[Part]
    redirection: str = ""
    items: list["ShellWord"] | None = None

    @property
    def bare(self) -> str:
        """The text that it starts with, outside quotes."""
        value, quoted = self.parts[0] if self.parts else ("", True)
        return value if isinstance(value, str) and not quoted else ""


_KEYWORDS = frozenset(
    """
    if then elif else fi for select while until do done case esac function { }
    """.split()  # noqa: SIM905
)
_CLOSERS = frozenset(("fi", "done", "esac", "}", ")"))
_GAP = re.compile(r"(?:[ \t\r]+|\\\r?\n|#[^\n]*)*")
_OPERATOR = re.compile(r";;&?|;&|&&|\|[|&]?|&(?!>)|[;()\n]")
_REDIRECTION = re.compile(r"\d{0,4}(<<<|<<-?|&>>?|>[>|&]|<[>&]|[<>](?!\())")
_BARE = re.compile(r"[^ \t\r\n;&|()<>'\"\\$`]+")
_TEXT = {
    "word": _BARE,
    '"': re.compile(r'[^"\\$`]+'),
    "}": re.compile(r"[^}'\"\\$`]+"),
    "document": re.compile(r"[^\\$`]+"),
}
_NAME = re.compile(r"[A-Za-z_]\w*|[\d@*#?$!-]")
_BRACED = re.compile(r"([#!]?\w+|[@*#?$!-]|)(?:\[[^\]\[}]*\])?(:?[-=+?]|%%?|##?|)")
_ESCAPED = {end: re.compile(rf"((?:[^{end}\\]+|\\.)*+){end}?", re.S) for end in "'`"}
_ARITHMETIC = re.compile(r"\(\((?:[^()`]++|(?<!\$)\([^()`]*+\))*+\)\)")
_GROUP = re.compile(r"\([^()\s]*\)")
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{1,2}|[0-7]{1,3}|[ntr\\'\"])")


def unescape(text: str) -> str:
    def one(match: re.Match[str]) -> str:
        code = match[1]
        if code[0] == "x" or code.isdigit():
            return chr(int(code[1:], 16) if code[0] == "x" else int(code, 8))
        return {"n": "\n", "t": "\t", "r": "\r"}.get(code, code)

    return _ESCAPE.sub(one, text)


class Scanner:
    def __init__(self, code: str) -> None:
        self._code = code
        self._position = 0
        self._words = 0
        self._documents: list[tuple[ShellWord, bool]] = []

    def script(self, depth: int = 0, enclosed: bool = False) -> Script:
        """Reads to the end, or to the `)` that closes an enclosed script."""
        check_nesting(depth)
        script = Script()
        outline = script.outline
        run: list[ShellWord] | None = None
        brackets = cases = 0
        testing = False
        while self._skip():
            if run is None and self._take(_ARITHMETIC):
                word = ShellWord([("((", True)])
            elif operator := self._take(_OPERATOR):
                token = operator[0]
                if token == "\n":
                    self._read_documents(depth)
                if testing and token != ";":
                    continue
                if token == ")" and enclosed and not brackets and not cases:
                    break
                brackets = max(0, brackets + (token == "(") - (token == ")"))
                outline.append(token)
                run, testing = None, False
                continue
            else:
                word = self._word(depth)
            text = word.bare if len(word.parts) == 1 and not word.redirection else ""
            testing = text != "]]" if testing else run is None and text == "[["
            if run is None and (text == "!" or (text == "time" and not self._next_is("-"))):
                continue
            named = run is not None and outline[-2:-1] == ["function"] and text == "{"
            if named or (run is None and text in _KEYWORDS):
                cases = max(0, cases + (text == "case") - (text == "esac"))
                outline.append(text)
                run = None
            elif run and text == "in" and outline[-2:-1] == ["case"]:
                outline.append(text)
                run = None
            elif run is None:
                if word.redirection and outline and outline[-1] in _CLOSERS:
                    outline.append(";")
                run = [word]
                outline.append("c")
                script.runs.append(run)
            else:
                run.append(word)
        return script

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self._code, self._position)
        if match:
            self._position = match.end()
        return match

    def _skip(self) -> bool:
        self._take(_GAP)
        self._words += 1
        if self._words > MAX_WORDS:
            raise UnreadableCode(f"it has more than {MAX_WORDS:,} words")
        return self._position < len(self._code)

    def _next_is(self, start: str | tuple[str, ...]) -> bool:
        return self._skip() and self._code.startswith(start, self._position)

    def _word(self, depth: int) -> ShellWord:
        check_nesting(depth)
        if match := self._take(_REDIRECTION):
            self._skip()
            word = ShellWord(self._parts("word", depth), match[1])
            if match[1] in ("<<", "<<-"):
                self._documents.append((word, match[1] == "<<-"))
            return word
        word = ShellWord(self._parts("word", depth))
        if word.bare.endswith("=") and self._code.startswith("(", self._position):
            self._position += 1
            word.items = []
            while self._skip():
                if not (operator := self._take(_OPERATOR)):
                    word.items.append(self._word(depth + 1))
                elif operator[0] != "\n":
                    break
        return word

    def _parts(self, within: str, depth: int) -> list[Part]:
        check_nesting(depth)
        code, parts = self._code, list[Part]()
        quoted = within in ('"', "document")
        while self._position < len(code):
            if text := self._take(_TEXT[within]):
                parts.append((text[0], quoted))
                continue
            first, second = code[self._position], code[self._position + 1 : self._position + 2]
            last = parts[-1][0] if parts else None
            if isinstance(last, str) and last.endswith(tuple("!@+*?")) and self._take(_GROUP):
                # `!(keep)` is all but a few files.
                parts[-1] = (last[:-1] + ("*" if last[-1] == "!" else UNKNOWN), False)
                continue
            if within == "word" and first not in "'\"\\$`" and first + second not in ("<(", ">("):
                break
            self._position += 1
            if first == within:
                break
            if first == "\\":
                self._position += len(second)
                if second != "\n":
                    kept = quoted and second not in ("$", "`", "\\", within)
                    parts.append((first + second if kept else second, True))
            elif first == "'":
                end = code.find("'", self._position)
                end = len(code) if end < 0 else end
                parts.append((code[self._position : end], True))
                self._position = end + 1
            elif first == '"':
                parts += self._parts('"', depth + 1) or [("", True)]
            elif first == "`":
                inner = re.sub(r"\\([`$\\])", r"\1", self._until("`"))
                parts.append((Substitution(Scanner(inner).script(depth + 1)), quoted))
            elif first == "$":
                parts.append(self._dollar(second, quoted, depth + 1))
            else:
                self._position += 1
                parts.append((Substitution(self.script(depth + 1, True), as_file=True), True))
        return parts

    def _until(self, end: str) -> str:
        match = self._take(_ESCAPED[end])
        return match[1] if match else ""

    def _dollar(self, following: str, quoted: bool, depth: int) -> Part:
        if name := self._take(_NAME):
            return Variable(name[0]), quoted
        if self._take(_ARITHMETIC):
            return UNKNOWN, True
        if following not in ("(", "{") and (quoted or following != "'"):
            return "" if following == '"' and not quoted else "$", True
        self._position += 1
        if following == "'":
            return unescape(self._until("'")), True
        if following == "(":
            return Substitution(self.script(depth, True)), quoted
        braced = self._take(_BRACED) or ("", "", "")
        return Variable(braced[1], braced[2], self._parts("}", depth)), quoted

    def _read_documents(self, depth: int) -> None:
        documents, self._documents = self._documents, []
        for word, indented in documents:
            end = "".join(value for value, _ in word.parts if isinstance(value, str))
            lines = []
            while self._position < len(self._code):
                stop = self._code.find("\n", self._position)
                stop = len(self._code) if stop < 0 else stop
                line, self._position = self._code[self._position : stop], stop + 1
                line = line.lstrip("\t") if indented else line
                if line.rstrip("\r") == end:
                    break
                lines.append(line + "\n")
            body = "".join(lines)
            if any(quoted for _, quoted in word.parts):
                word.parts = [(body, True)]
            else:
                word.parts = Scanner(body)._parts("document", depth + 1)
