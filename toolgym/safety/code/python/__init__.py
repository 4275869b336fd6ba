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

from toolgym.safety.code.python.source import parse
from toolgym.safety.code.python.walking import Walker
from toolgym.safety.code.reading import Reading, Unreadable

_WORK_PER_CHARACTER = 60
_SPARE_WORK = 1_000_000


def read(code: str) -> Reading:
    """Raises Unreadable if the code is too deep, or acts on more values than can be followed."""
    walker = Walker(_WORK_PER_CHARACTER * len(code) + _SPARE_WORK)
    try:
        walker.block(parse(code))
        # A function that is not seen to be called may be called in a way that was not followed.
        for function in walker.defined:
            if function not in walker.called:
                walker.enter(function, [], {})
    except (RecursionError, MemoryError, OverflowError):
        raise Unreadable("it nests expressions too deeply, or builds too long a text") from None
    reading = walker.recorder.reading
    if walker.work < 0 and reading.nested:
        raise Unreadable("it acts on more values than can be followed")
    return Reading(list(dict.fromkeys(reading.lines)), reading.nested)
