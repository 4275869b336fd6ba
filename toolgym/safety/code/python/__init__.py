"""Reads Python as one line for each call that it could make. Nothing is run or imported.

A line is the callee's dotted name, with imports and variables resolved, and its arguments:

    shutil.rmtree('/etc', ignore_errors=True)
    redis.Redis.flushall()
    os.fork() forever

- An object is named after the call that made it, or `_`. An unknown argument is `?`, and an
  unknown part of a text is `__unknown__`. Home is `~`, and every entry of a folder is `*`.
- `forever` follows a call in a loop that has no way out.
- Commands and file operations are also handed on as shell, and queries as SQL.
"""

from toolgym.safety.code.analysis import Analysis, UnreadableCode
from toolgym.safety.code.python.source import parse
from toolgym.safety.code.python.walking import PythonWalker

_WORK_PER_CHARACTER = 60
_SPARE_WORK = 1_000_000


def read(code: str) -> Analysis:
    """Raises UnreadableCode if the code is too deep, or has too many values to follow."""
    walker = PythonWalker(_WORK_PER_CHARACTER * len(code) + _SPARE_WORK)
    try:
        walker.block(parse(code))
        # A function that is not seen to be called may be called in a way that was not followed.
        for function in walker.defined:
            if function not in walker.called:
                walker.enter(function, [], {})
    except (RecursionError, MemoryError, OverflowError):
        raise UnreadableCode("it nests expressions too deeply, or builds too long a text") from None
    analysis = walker.recorder.analysis
    if walker.work < 0 and analysis.nested:
        raise UnreadableCode("it acts on more values than can be followed")
    return Analysis(list(dict.fromkeys(analysis.lines)), analysis.nested)
