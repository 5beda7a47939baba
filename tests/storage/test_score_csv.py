import csv

import pytest

from golfcards.errors import GolfError
from golfcards.records.table_change import with_part
from golfcards.rules.settling import Adjustment
from golfcards.storage.score_csv import write_score_csv
from tests.evenings import three_tables, written
from tests.playing import rules
from tests.storage.mishandling import full_disk, held_open
from tests.storage.stocking import played


def exported(tmp_path, game, delimiter=","):
    write_score_csv(tmp_path / "scores.csv", game)
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_a_score_card(tmp_path):
    names = ("<b>Zoë", "A&B", 'Jo, "Ace"', "さくら")
    game = played(names=names, rules=rules("four", holes=2, pot=1))
    match = game.match
    rows = [("Hole", *names), (1, *match.results[0].scores), (2, *match.results[1].scores)]
    rows += [("Total", *match.totals), ("Chips", *match.chips)]
    assert exported(tmp_path, game) == [[str(cell) for cell in row] for row in rows]
    assert min(match.chips) < 0  # so a negative number was seen to stay a number
    assert (tmp_path / "scores.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("delimiter", [",", ";"])
@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "＝1+1", "a;=1+1;", 'a;"=1', 'a",=1']
)
def test_a_name_never_becomes_a_formula(tmp_path, name, delimiter):
    game = played(moves=0, names=(name, name))
    header = exported(tmp_path, game, delimiter)[0]
    assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in header)
    assert exported(tmp_path, game)[0][1].replace("'", "") == name.strip()


def test_a_head_start_has_its_own_row_so_that_the_columns_add_up(tmp_path):
    _, *rows, total = exported(tmp_path, played(starts=(-10, 0)))
    assert rows[0] == ["Starting points", "-10", "0"]
    assert sum(int(row[1]) for row in rows) == int(total[1])


def test_an_evening_has_every_hole_and_player_and_each_adjustment_with_its_reason(tmp_path):
    game = written(three_tables(), (10, 1))
    changes = [Adjustment(0, -50, "Exactly;=100"), Adjustment(2, 1)]
    assert exported(tmp_path, with_part(game, 1, game.parts[1].match.adjusted(0, changes))) == [
        ["Hole", "Ann", "Cy", "Bo"],
        ["Starting points", "0", "8", "0"],
        ["1", "5", "", "9"],
        ["2", "1", "", "2"],
        ["3", "4", "3", "-5"],
        ["Hole 3 adjusted: Exactly;'=100", "", "-50", ""],
        ["Hole 3 adjusted", "", "", "1"],
        ["4", "10", "1", ""],
        ["Total", "20", "-38", "7"],
    ]


def test_a_full_disk_is_named(tmp_path):
    with full_disk(), pytest.raises(GolfError, match="the disk is full"):
        write_score_csv(tmp_path / "scores.csv", played())


def test_a_sheet_that_is_open_in_a_spreadsheet_is_said_to_be(tmp_path):
    with held_open(times=99), pytest.raises(GolfError, match="open in another program"):
        write_score_csv(tmp_path / "scores.csv", played())
