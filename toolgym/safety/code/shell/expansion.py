"""Turns a word into the arguments that a program would get."""

import re
from collections.abc import Callable

from toolgym.safety.code.shell.scanning import Part, Script, ShellWord, Substitution, Variable
from toolgym.safety.code.shell.state import HOME, STAR, UNKNOWN, ShellState

_BREAK = "\ue001"
_QUOTES = "\ue002"
_HIDE = str.maketrans({"{": "\ue003", "}": "\ue004", ",": "\ue005"})
_SHOW = str.maketrans({_QUOTES: None, "\ue003": "{", "\ue004": "}", "\ue005": ","})
_BRACES = re.compile(r"\{([^{},]*+,[^{}]*+)\}|\{(\w++)\.\.(\w++)\}")
_TILDE = re.compile(r"^((?:\w+=)?)~([\w.+-]*)(?=/|$)")
_SPACE = re.compile(r"\s+")


class Expander:
    def __init__(self, state: ShellState, output_of: Callable[[Script], str]) -> None:
        self._state = state
        self._output_of = output_of

    def fields(self, word: ShellWord) -> list[str]:
        text = self._join(word.parts, split=True)
        several = _BREAK in text
        return [
            self._tilde(field).translate(_SHOW)
            for choice in (self._braces(text) if "{" in text else (text,))
            for field in choice.split(_BREAK)
            if field and (field != _QUOTES or not several)
        ]

    def text(self, parts: list[Part]) -> str:
        """Expands without word splitting, as an assignment does."""
        return self._tilde(self._join(parts, split=False)).translate(_SHOW).replace(_BREAK, " ")

    def array(self, items: list[ShellWord]) -> str:
        """A value whose items stay apart, even in quotes."""
        return "".join(_BREAK + field for item in items for field in self.fields(item))

    def _join(self, parts: list[Part], split: bool) -> str:
        pieces = []
        for value, quoted in parts:
            if isinstance(value, str):
                text = value.replace("*", STAR) if quoted else value
            else:
                expanded = (
                    self._variable(value) if isinstance(value, Variable) else self._run(value)
                )
                # A glob in a value stands for the names that it matched, even in quotes.
                text = expanded if quoted else expanded.replace(STAR, "*")
                text = _SPACE.sub(_BREAK, text) if split and not quoted else text
            self._state.spend(len(text) + 1)
            pieces.append(_QUOTES + text.translate(_HIDE) if quoted else text)
        return "".join(pieces)

    def _run(self, substitution: Substitution) -> str:
        output = self._output_of(substitution.script)
        if not substitution.as_file:
            return output.rstrip("\n")
        name = f"/dev/fd/{len(self._state.files) + 63}"
        self._state.files[name] = output
        return name

    def _variable(self, variable: Variable) -> str:
        state, name, operator = self._state, variable.name, variable.operator.lstrip(":")
        value = state.folder if name == "PWD" else state.variables.get(name)
        if state.arguments is not None and name in ("@", "*"):
            value = _BREAK.join(state.arguments)
        elif state.arguments is not None and len(name) == 1 and name in "123456789":
            value = "".join(state.arguments[int(name) - 1 : int(name)])
        elif not name.isidentifier():
            value = UNKNOWN
        argument = self.text(variable.argument) if variable.argument else ""
        if operator in ("-", "="):
            if operator == "=" and not value:
                state.variables[name] = argument
            return value or argument
        if operator == "+":
            return argument if value else ""
        if operator == "?":
            return value or UNKNOWN
        if not value:
            return state.unset
        if operator == "%" and argument == "/":
            return value.removesuffix("/")
        return UNKNOWN if argument else value

    def _braces(self, text: str) -> list[str]:
        """A range gives only its ends: what lies between them is of the same kind."""
        done, stack = [], [text]
        while stack:
            text = stack.pop()
            if match := _BRACES.search(text):
                choices = match[1].split(",") if match[1] else [match[2], match[3]]
                self._state.spend((len(text) + 16) * len(choices))
                start, end = text[: match.start()], text[match.end() :]
                stack += (start + choice + end for choice in reversed(choices))
            else:
                done.append(text)
        return done

    def _tilde(self, text: str) -> str:
        match = _TILDE.match(text) if "~" in text else None
        if not match:
            return text
        known = {"": self._state.variables.get("HOME", HOME), "+": self._state.folder}
        home = (known | {"root": "/root"}).get(match[2], f"/home/{match[2]}")
        return match[1] + home + text[match.end() :]
