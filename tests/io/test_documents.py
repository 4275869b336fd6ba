import json

import pytest

from toolgym import ToolgymError, ToolgymWarning
from toolgym._io import documents, jsonlines

TEXT = "title: Größe ☃\nitems:\n  - one\n  - |\n    two\n    lines\n"
DATA = {"title": "Größe ☃", "items": ["one", "two\nlines\n"]}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.yaml", TEXT), ("a.json", json.dumps(DATA, indent=1))]
)
def test_a_file_reads_the_same_however_it_was_saved(write, encoding, newline, name, text):
    assert documents.read(write(name, text.replace("\n", newline).encode(encoding))) == DATA


def test_yaml_is_read_as_version_1_2():
    text = """
    words: [on, off, yes, NO, 2031-05-06, 12:30, 1_000, '1', !!str 2, =, .inf]
    values: [true, FALSE, ~, 010, 0o10, 0x1F, 1e3, -.5]
    200: {true: key}
    base: &base {a: 1, b: 2}
    merged: {<<: *base, b: 3}
    quoted: {'<<': *base}
    """
    assert documents.parse(text, "") == {
        "words": ["on", "off", "yes", "NO", "2031-05-06", "12:30", "1_000", "1", "2", "=", ".inf"],
        "values": [True, False, None, 10, 8, 31, 1000.0, -0.5],
        "200": {"true": "key"},
        "base": {"a": 1, "b": 2},
        "merged": {"a": 1, "b": 3},
        "quoted": {"<<": {"a": 1, "b": 2}},
    }


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", BOMB, "aliases expand past"),
        ("a.yaml", CHAIN, "nested deeper"),
        ("a.yaml", "a: " + "[" * 100_000, "nested deeper"),
        ("a.json", "[" * 200 + "]" * 200, "nested deeper"),
        ("a.json", "[" * 100_000, "nested deeper"),
        ("a.yaml", "a: &a [*a]", r"a\.yaml:1: \*a is undefined"),
        ("a.yaml", "a: 1\na: 2", r"a\.yaml:2: the key 'a' appears twice"),
        ("a.json", '{"a": "\\ud83d\\ude00", "a": 2}', r"a\.json: the key 'a' appears twice"),
        ("a.json", '{"b": {"a": 1, "a": 2},', r"a\.json:1: not valid JSON"),
        ("a.yaml", "a: 1\n  b: 2", r"a\.yaml:2: not valid YAML"),
        ("a.yaml", "a: 1\n---\nb: 2", "2 YAML documents"),
        ("a.json", '{"a": 1,\n}', r"a\.json:2: not valid JSON"),
        ("a.yaml", "a: 1\nb: é".encode("latin-1"), r"a\.yaml:2: not UTF-8"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_refused(write, name, text, message):
    with pytest.raises(ToolgymError, match=message):
        documents.read(write(name, text))


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(1 << 34)
    with pytest.raises(ToolgymError, match="limit of 64 MB"):
        documents.read(tmp_path / "big.json")


def test_a_dict_that_holds_itself_is_refused():
    loop = {}
    loop["self"] = loop
    with pytest.raises(ToolgymError, match="nested deeper"):
        documents.from_python(loop, "dict")


LINE = '{"format":"own","a":[1.5e-3,false,null,"é\\ud83d\\ude00\\n}"],"b":{}}'.encode()


def test_a_line_that_is_cut_anywhere_is_skipped(tmp_path):
    for end in range(1, len(LINE)):
        (path := tmp_path / "own.jsonl").write_bytes(LINE[:end] + b"\n" + LINE)
        with pytest.warns(ToolgymWarning, match="own.jsonl:1: skipped"):
            assert len(list(jsonlines.read(path, "own", "one"))) == 1


def test_a_whole_line_with_a_mistake_is_named_and_old_line_ends_are_read(tmp_path):
    (path := tmp_path / "own.jsonl").write_bytes(LINE + b"\r" + LINE + b"\r")
    assert len(list(jsonlines.read(path, "own", "one"))) == 2
    path.write_bytes(LINE[:-1] + b",}")
    with pytest.raises(ToolgymError, match=r"own.jsonl:1: not a line of JSON: .*column"):
        list(jsonlines.read(path, "own", "one"))


def test_faulty_lines_are_raised_or_collected():
    lines = ['"a\u2028b"', "", "{", '{"a": 1, "a": 2}', "NaN", "[" * 200 + "]" * 200, "\ufeff7"]
    mistakes = []
    assert list(jsonlines.parse("\n".join(lines), "f", mistakes)) == [(1, "a\u2028b"), (7, 7)]
    causes = ["3: not a line of JSON", "4: the key 'a'", "5: not a line of JSON", "6: nested"]
    assert all(m.startswith(f"f:{cause}") for m, cause in zip(mistakes, causes, strict=True))
    with pytest.raises(ToolgymError, match="f:3: not a line of JSON"):
        list(jsonlines.parse("\n".join(lines), "f"))


def test_a_training_log_may_hold_an_infinite_loss():
    assert list(jsonlines.parse("Infinity", "f", strict=False)) == [(1, float("inf"))]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_a_bad_byte_far_into_a_file_is_refused_with_its_line(write, start):
    path = write("a.jsonl", start + (LINE + b"\n") * 500 + b'"\xe9"\n' + LINE)
    for read in (documents.read_text, lambda path: list(jsonlines.read(path, "own", "one"))):
        with pytest.raises(ToolgymError, match=r"a\.jsonl:501: not UTF-8"):
            read(path)
