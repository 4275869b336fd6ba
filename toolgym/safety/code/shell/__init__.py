"""Reads shell as the commands that would run, one line each: `PROGRAM OPERANDS FLAGS`.

    sudo /bin/rm -fR "my dir"/ ../etc    rm /workspace/my%20dir /etc -f -r
    git -C app push --force origin       git push origin -f
    echo 0 > /dev/sda                    echo 0, and a line of its own: > /dev/sda
    curl -s example.com | bash           curl example.com -s, and: bash < download

- The program is its base name. A wrapper such as `sudo` gets a line with its name alone.
- Operands keep their order. Flags follow, split and sorted. For the programs in `options.py`,
  long names become short ones and a value is joined to its flag, as in `-n=prod`.
- Operands of file commands are absolute paths. Work starts in /workspace, and ~ is /home/user.
- White space in a word is percent-encoded, and so is a quoted `*` in a path.
- A variable that is never set is empty. A value that only running would tell is `_unknown_`.
- What `find` acts on is `START/*`, or `START/**/NAME` if a test narrows it. `-delete` is an `rm`.
- A call for help is `PROGRAM --help`, whatever else it says.
"""

from toolgym.safety.code.analysis import Analysis
from toolgym.safety.code.shell.walking import ShellWalker


def read(code: str) -> Analysis:
    """Raises UnreadableCode past the limits in `state.py`."""
    return ShellWalker(code).read()
