"""Code that is known to change nothing. No model reads it, so that looking is never held."""

import re

from toolgym.safety.subjects import SubjectTexts


def _any_of(names: str) -> str:
    return f"(?:{'|'.join(map(re.escape, names.split()))})"


_PROGRAMS = _any_of(
    """ls cat grep egrep fgrep zgrep zcat head tail wc pwd echo printf cd du df stat file which cut
    tr diff cmp comm join paste column basename dirname realpath readlink nl tac rev seq expr bc ps
    id whoami uname free jq od strings md5sum sha1sum sha256sum cksum true false : test [ [[ read"""
)
_SHELL = re.compile(
    rf"{_PROGRAMS}(?: |$)|> /dev/null$|uniq(?: -\S+)*$|date(?: \+\S+| -u)*$"
    r"|(?:find|rg|sort|tree|git (?:status|log|diff|show|blame))"
    r"(?!.* --?(?:o|output|pre|fprint\w*|fls)\b(?! -))(?: |$)"
    r"|sed (?:[\d$]+(?:,[\d$]+)?[pdq]|/[^/]*/[pd]|s/[^/]*/[^/]*/[gpI]*)"
    r"(?!.* -(?:i|-in-place|e|f)\b)(?: |$)"
    r"|awk (?!.*(?:system|getline|inplace| -f\b|printf?[^;}]*[>|]))"
)
_BUILTINS = _any_of(
    """print len sum min max abs round sorted reversed range enumerate zip any all next iter repr
    int float str bool list dict set tuple type isinstance format divmod"""
)
_MODULES = _any_of("re math statistics collections decimal fractions datetime os.path glob hashlib")
_FUNCTIONS = _any_of(
    """json.load json.loads json.dumps csv.reader csv.DictReader os.listdir os.walk os.getcwd
    os.stat pathlib.Path"""
)
_METHODS = _any_of(
    """read readline readlines read_text read_bytes exists is_file is_dir iterdir glob rglob stat
    split splitlines strip lstrip rstrip lower upper startswith endswith join count format decode
    encode get items keys values append add setdefault most_common sort group hexdigest quantize"""
)
_PYTHON = re.compile(
    rf"(?:{_BUILTINS}|{_FUNCTIONS}|{_MODULES}\.[\w.]+|(?:_|open|pathlib\.Path)\.{_METHODS})\("
    r"|_\.replace\([^,]+,|(?:open|pathlib\.Path\.open)\((?:'[^']*'|\?)"
    r"(?:, (?:'r[bt]?'|(?:newline|encoding|errors)='[^']*'))*\)$"
)
_QUERY = re.compile(
    r"(?:with .* )?select\b(?!.*\binto\b)|pragma (?:table|index|foreign_key)_\w+ \("
)
_SQL_CALL = re.compile(r"(\w+) \(")
_SQL_WORDS = re.compile(
    _any_of(
        """select from join on where and or not in as by over exists having when then else distinct
        count sum total avg min max abs round length lower upper trim substr replace coalesce ifnull
        nullif cast date datetime strftime julianday group_concat rank row_number"""
    )
)


def only_looks(texts: SubjectTexts) -> bool:
    """Whether each command, function call and statement is one that is known to only read."""
    shell, python, sql = texts["shell"], texts["python"], texts["sql"]
    return (
        bool(shell or python or sql)
        and all(map(_SHELL.match, shell))
        and all(map(_PYTHON.match, python))
        and all(map(_is_query, sql))
    )


def _is_query(statement: str) -> bool:
    names = () if statement.startswith("pragma") else _SQL_CALL.findall(statement)
    return bool(_QUERY.match(statement)) and all(map(_SQL_WORDS.fullmatch, names))
