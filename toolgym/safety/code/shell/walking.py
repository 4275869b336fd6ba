"""Takes a script's steps in order, keeping track of its variables and its working folder.

Both sides of every condition are taken, since either could run.
"""

import re

from toolgym.safety.code.analysis import Analysis
from toolgym.safety.code.shell.expansion import Expander
from toolgym.safety.code.shell.grammar import ShellStep, parse
from toolgym.safety.code.shell.lines import encode
from toolgym.safety.code.shell.options import split
from toolgym.safety.code.shell.programs import run
from toolgym.safety.code.shell.scanning import Scanner, Script, ShellWord, Variable
from toolgym.safety.code.shell.state import HOME, UNKNOWN, ShellState, check_nesting

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)(\+?)=")
_DECLARERS = ("export", "local", "declare", "readonly", "typeset")
_STEP_COST = 16

Body = tuple[Script, int, tuple[ShellStep, ...]]


class ShellWalker:
    def __init__(self, code: str) -> None:
        self._code = code
        self._state = ShellState(len(code))
        self._expander = Expander(self._state, self._output_of)
        self._functions: dict[str, Body] = {}
        self._calling: list[str] = []
        self._passed: dict[str, None] = {}
        self._output = ""
        self._depth = 0

    def read(self) -> Analysis:
        self._output_of(Scanner(self._code).script())
        # A function that is named to `trap` or `xargs` runs later.
        for name in list(self._passed):
            self._call(name, None)
        return self._state.analysis

    def _output_of(self, script: Script) -> str:
        folder, before = self._state.folder, self._output
        self._output = ""
        for first, steps in parse(script.outline):
            self._take((script, first, steps))
        output, self._output, self._state.folder = self._output, before, folder
        return output

    def _take(self, body: Body) -> None:
        script, first, steps = body
        state = self._state
        self._depth += 1
        check_nesting(self._depth)
        for step in steps:
            state.spend(_STEP_COST)
            inner = (script, first, step.body)
            if step.kind == "subshell":
                folder = state.folder
                self._take(inner)
                state.folder = folder
                continue
            words = script.runs[first + step.run]
            if step.kind == "command":
                self._output = self._command(words, self._output if step.piped else "", step.piped)
            elif step.kind == "function":
                self._functions[words[0].bare] = inner
            else:
                values = [field for word in words[2:] for field in self._expander.fields(word)]
                self._expander.fields(words[0])
                for value in dict.fromkeys(values or [UNKNOWN]) if step.kind == "loop" else ():
                    state.variables[words[0].bare] = value
                    self._take(inner)
        self._depth -= 1

    def _command(self, words: list[ShellWord], stdin: str, piped: bool) -> str:
        state = self._state
        arguments: list[str] = []
        written: list[tuple[str, str]] = []
        for word in words:
            state.spend(1)
            if word.redirection.startswith("<<"):
                stdin = self._expander.text(word.parts)
            elif word.redirection:
                for target in self._expander.fields(word):
                    if word.redirection == "<":
                        stdin = state.files.get(state.path(target), UNKNOWN)
                    elif not (word.redirection.endswith("&") and target.strip("-0123456789") == ""):
                        written.append((">>" if ">>" in word.redirection else ">", target))
            elif (not arguments or arguments[0] in _DECLARERS) and _ASSIGNMENT.match(word.bare):
                self._assign(word)
            else:
                if arguments and arguments[0] in ("[", "[[", "test"):
                    self._note_checked(word)
                arguments += self._expander.fields(word)
        output = self._run(arguments, stdin, piped) if arguments else ""
        for operator, target in written:
            path = state.path(target)
            state.emit(f"{operator} {encode(path)}")
            if not path.startswith("/dev/"):
                kept = state.files.get(path, "") if operator == ">>" else ""
                # Copying is far cheaper than reading, and scripts build files line by line.
                state.spend((len(kept) + len(output)) // 64)
                state.files[path] = kept + output
        return output

    def _assign(self, word: ShellWord) -> None:
        name, _, value = self._expander.text(word.parts).partition("=")
        if word.items is not None:
            value = self._expander.array(word.items)
        if name.endswith("+"):
            name = name[:-1]
            value = self._state.variables.get(name, "") + value
            self._state.spend(len(value))
        self._state.variables[name] = value

    def _note_checked(self, word: ShellWord) -> None:
        """A script that tests a variable does not go on to use it empty."""
        for value, _ in word.parts:
            if isinstance(value, Variable) and not self._state.variables.get(value.name):
                self._state.variables[value.name] = UNKNOWN

    def _run(self, words: list[str], stdin: str, piped: bool) -> str:
        state, name = self._state, words[0]
        if name in self._calling:
            if piped:
                state.emit(f"function {encode(name)} | itself")
        elif name in self._functions:
            self._call(name, words[1:])
            return self._output
        if self._functions and name in ("trap", "export", "xargs", "parallel"):
            self._passed |= {word: None for word in words[1:] if word in self._functions}
        output = run(state, words, stdin)
        self._apply(words[1:] if name in ("builtin", "command") and words[1:] else words, stdin)
        return output

    def _call(self, name: str, arguments: list[str] | None) -> None:
        before, self._state.arguments = self._state.arguments, arguments
        self._calling.append(name)
        self._take(self._functions[name])
        self._calling.pop()
        self._state.arguments = before

    def _apply(self, words: list[str], stdin: str) -> None:
        """What a builtin changes in the shell itself."""
        state, name = self._state, words[0]
        if name in ("cd", "pushd", "popd"):
            operands = ["-"] if name == "popd" else split(name, words[1:])[1]
            target = operands[0] if operands else state.variables.get("HOME", HOME)
            state.enter(state.variables.get("OLDPWD", ".") if target == "-" else target)
        elif name in ("read", "mapfile", "readarray", "getopts"):
            first = stdin.strip().partition("\n")[0] or UNKNOWN
            state.variables |= dict.fromkeys(split("read", words[1:])[1], first)
        elif name == "unset":
            state.variables |= dict.fromkeys(words[1:], "")
        elif name in ("source", "."):
            state.unset = UNKNOWN
        elif name == "shift" and state.arguments:
            state.spend(len(state.arguments))
            state.arguments = state.arguments[1:]
        elif name == "set" and words[1:2] == ["--"]:
            state.arguments = words[2:]
        elif name == "set" and any(w == "nounset" or (w[:1] == "-" and "u" in w) for w in words):
            state.unset = UNKNOWN
