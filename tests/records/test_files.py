"""Files as editors save them, files that are damaged, and writing that loses nothing."""

import errno
import json
import os
import random
import re
import time
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import pytest

from golfcards.errors import GolfError
from golfcards.records.files import SIZE_LIMIT, parse_json, read_json, write_json
from golfcards.records.golf_file import read_game
from golfcards.records.house_rules import read_house_rules, write_house_rules
from tests.playing import rules

SAMPLES = Path(__file__).parent.parent / "samples"
RECORD, HOUSE_RULES = SAMPLES / "format-1.golf", SAMPLES / "house-rules.json"


def respelled(change):
    """Every string changed, keys too, but for names and dates."""

    def string(found):
        return found[0] if re.search("Zoë|さくら|Birdie|2026-", found[0]) else f'"{change(found[1])}"'

    return lambda text: re.sub(r'"([^"]*)"', string, text).encode()


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: f"\n\n \t{text}\n\n".encode(),
    "DOS end mark": lambda text: text.encode() + b"\x1a",
    "escapes": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "decimal points": lambda text: re.sub(r"(: -?\d+)", r"\1.0", text).encode(),
    "upper case": respelled(str.upper),
    "lower case": respelled(str.lower),
    "stray spaces": respelled(lambda text: " " + text.replace(" ", " \u00a0\t") + " "),
    "wrapped lines": respelled(lambda text: text.replace("S ", "S\r\n")),
    "full width": respelled(lambda text: "".join(chr(ord(c) + 0xFEE0) if c != " " else "　" for c in text)),
}


@pytest.mark.parametrize("editor", EDITORS)
@pytest.mark.parametrize(("sample", "read"), [(RECORD, read_game), (HOUSE_RULES, read_house_rules)])
def test_a_file_as_an_editor_saves_it_reads_like_a_clean_one(tmp_path, editor, sample, read):
    saved = tmp_path / sample.name
    saved.write_bytes(EDITORS[editor](sample.read_text(encoding="utf-8")))
    assert read(saved) == read(sample)


def test_the_house_rules_sample_opens_and_is_written_back_in_full(tmp_path):
    values = {"2": 2, "Q": 12, "joker": -5}
    expected = rules("six", ending="last_round", jokers=2, values=values, wild_jacks=True, block=-20)
    assert read_house_rules(HOUSE_RULES) == expected
    write_house_rules(tmp_path / "ours.json", expected)
    assert read_house_rules(tmp_path / "ours.json") == expected
    assert read_json(tmp_path / "ours.json")["holes"] == 9


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_an_option_is_never_set_by_what_is_no_number(tmp_path, number):
    (tmp_path / "ours.json").write_text(f'{{"game": "six", "target": {number}}}')
    with pytest.raises(GolfError, match='"target" must be'):
        read_house_rules(tmp_path / "ours.json")


def test_each_kind_of_file_is_told_from_the_other():
    with pytest.raises(GolfError, match="a game, not house rules"):
        read_house_rules(RECORD)
    with pytest.raises(GolfError, match="house rules, not a game"):
        read_game(HOUSE_RULES)


DAMAGED = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "binary": (random.Random(1).randbytes(4000), "not text"),
    "zeros": (bytes(4000), "not text"),
    "Latin-1": ('{"name": "Zoë"}'.encode("latin-1"), "not text in UTF-8"),
    "two marks": ("\ufeff{}".encode("utf-8-sig"), "line 1, column 1"),
    "prose": (b"Dear diary", 'line 1, column 1, near "Dear diary"'),
    "text after the end": (b'{"a": 1} x', "line 1, column 10"),
    "missing comma": (b'\r\r{"a": 1\r"b": 2}', "line 4, column 1"),
    "last comma": (b'{"a": [1,\n2,\n]}', "Line 2 has a comma after the last"),
    "comment": (b'{\n// ours\n"a": 1}', "Line 2 has a comment"),
    "curly quotes": ("{“a”: 1}".encode(), "straight double quotation"),
    "repeated key": (b'{"jokers": 1, "Jokers": 2}', 'gives "Jokers" twice'),
    "nested": (b"[" * 60 + b"]" * 60, "nested too deeply"),
    "very nested": (b'{"a":' * 90_000, "nested too deeply"),
    "huge number": (b"[" + b"9" * 100_000 + b"]", "number that is far too long"),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_refused_with_its_cause(kind):
    data, cause = DAMAGED[kind]
    with pytest.raises(GolfError, match=cause):
        parse_json(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_said_to_be_cut_off(encoding):
    data = '{"a": [true, null, -1.5e+3, {"b": "さくら ] } \\u00eb"}], "c": {}}'.encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(GolfError, match="cut off"):
            parse_json(data[:length])


@pytest.mark.parametrize(("size", "cause"), [(20 * SIZE_LIMIT, "limit of 10 MB"), (SIZE_LIMIT, "too many")])
def test_a_huge_file_is_refused_in_little_memory(tmp_path, size, cause):
    path = tmp_path / "huge.golf"
    with path.open("wb") as file:
        file.write(b"[" + b"[]," * (SIZE_LIMIT // 3))
        file.truncate(size)
    tracemalloc.start()
    try:
        with pytest.raises(GolfError, match=cause):
            read_json(path)
        assert tracemalloc.get_traced_memory()[1] < 5 * SIZE_LIMIT
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("name", "cause"), [("gone", "no such file"), ("", "folder"), ("a\0b", "be read")])
def test_what_cannot_be_opened(tmp_path, name, cause):
    with pytest.raises(GolfError, match=cause):
        read_json(tmp_path / name)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "games" / "ours.golf"
    write_json(path, {"old": 1})
    with pytest.raises(GolfError, match="limit of 10 MB"):
        write_json(path, {"new": "x" * SIZE_LIMIT})
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GolfError, match="the disk is full"):
        write_json(path, {"new": 2})
    assert (read_json(path), list(path.parent.iterdir())) == ({"old": 1}, [path])


def windows_error(code):
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = code
    return error


@pytest.fixture
def held(monkeypatch, tmp_path):
    """A saved file, whose next replacements raise the errors put in `errors`."""
    file = SimpleNamespace(path=tmp_path / "ours.golf", errors=[], pauses=[])
    write_json(file.path, "old")
    real = Path.replace

    def replace(source, target):
        if file.errors:
            raise file.errors.pop()
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", file.pauses.append)
    return file


@pytest.mark.parametrize("code", [5, 32])
def test_a_file_that_windows_holds_for_a_moment_is_saved(held, code):
    held.errors += [windows_error(code)] * 3
    write_json(held.path, "new")
    assert read_json(held.path) == "new"


@pytest.mark.parametrize("code", [5, 32])
def test_a_file_that_stays_open_in_another_program_is_said_to_be(held, code):
    held.errors += [windows_error(code)] * 99
    with pytest.raises(GolfError, match="could not be saved: it is open in another program"):
        write_json(held.path, "new")
    assert (read_json(held.path), list(held.path.parent.iterdir())) == ("old", [held.path])
    assert 0.2 < sum(held.pauses) < 1


@pytest.mark.parametrize(("code", "writable"), [(5, False), (None, True)])
def test_a_real_lack_of_permission_is_not_waited_for(held, monkeypatch, code, writable):
    monkeypatch.setattr(os, "access", lambda *_: writable)
    held.errors.append(windows_error(code))
    with pytest.raises(GolfError, match="do not have permission"):
        write_json(held.path, "new")
    assert not held.pauses


def test_indenting_never_makes_a_file_too_large_to_open(tmp_path):
    data = [0] * 250_000
    for _ in range(45):
        data = [data]
    write_json(tmp_path / "deep.json", data)
    assert read_json(tmp_path / "deep.json") == data


def test_the_longest_file_name_can_be_saved(tmp_path):
    path = tmp_path / ("桜" * 83 + ".golf")
    write_json(path, [1])
    assert read_json(path) == [1]
