"""The public Python surface, and the examples that the manual gives."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import golfcards
from golfcards.cli import main

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "tests" / "samples" / "format-1.golf"


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found
    return found


def test_the_public_names():
    assert sorted(golfcards.__all__) == ["GolfError", "__version__", "replay", "score"]
    assert all(hasattr(golfcards, name) for name in golfcards.__all__)


def test_importing_the_package_loads_none_of_the_game():
    code = "import golfcards, sys; print(*sorted(m for m in sys.modules if m.startswith('golfcards')))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["golfcards", "golfcards.errors"]


def test_the_docstring_examples():
    assert doctest.testmod(golfcards) == (0, 4)


def test_a_record_may_be_a_name_a_path_or_parsed():
    parsed = json.loads(SAMPLE.read_bytes())
    for record in (str(SAMPLE), SAMPLE, parsed):
        assert golfcards.replay(record)["totals"] == [51, 54, 38]


def test_mistakes_raise_golf_error():
    with pytest.raises(golfcards.GolfError, match="nine-card game"):
        golfcards.score("AS 2S / 3S 4S", {"game": "four", "match": "line"})
    with pytest.raises(golfcards.GolfError, match="no such file"):
        golfcards.replay("missing.golf")
    with pytest.raises(golfcards.GolfError, match="not a Golf record"):
        golfcards.replay([1, 2])


def test_the_manuals_python_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    example = doctest.DocTestParser().get_doctest("".join(blocks("commands.md", "pycon")), {}, "", "", 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


def test_the_manuals_commands_print_what_it_shows(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    for session in "".join(blocks("commands.md", "console")).split("$ golfcards ")[1:]:
        command, _, shown = session.partition("\n")
        main(shlex.split(command))
        assert "".join(capsys.readouterr()).strip() == shown.strip()


def test_the_manuals_files_open():
    house_rules, record, written = map(json.loads, blocks("formats.md", "json"))
    assert golfcards.replay(written)["totals"] == [45, 27]
    assert golfcards.score("2S 5H 7D / JK 3H 9S", house_rules)["total"] == 24
    assert golfcards.replay(record)["scores"] == [[2 + 3 + 5 + 1, 10 + 8 + 2 + 4]]
