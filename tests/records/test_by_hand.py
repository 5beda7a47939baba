"""Format 3: written holes, and adjustments."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import golfcards
from golfcards.engine.dealing import deal_next
from golfcards.engine.hole import WrittenHole
from golfcards.errors import GolfError
from golfcards.records.golf_file import game_from_dict, game_to_dict, read_game
from golfcards.rules.settling import Adjustment

SAMPLE = Path(__file__).parent.parent / "samples" / "format-3.golf"
SAMPLED = json.loads(SAMPLE.read_text(encoding="utf-8"))
PLAYED = {key: SAMPLED["holes"][1][key] for key in ("deck", "moves")}
UNFINISHED = PLAYED | {"moves": []}
LEVEL = {"scores": [1, 1]}


def record(*holes, version=3, **rules):
    players = [{"name": "North"}, {"name": "South"}]
    rules = {"game": "four", **rules}
    return {"format": version, "rules": rules, "players": players, "first_dealer": 1, "holes": list(holes)}


def adjusted(hole, **change):
    return hole | {"adjust": [{"seat": 0, "points": 1} | change]}


def test_the_sample_opens_and_is_written_back():
    game = read_game(SAMPLE)
    assert [result.is_written for result in game.match.results] == [True, False, True]
    assert game.match.results[2].scores == (1, -2)
    assert game.match.results[2].unadjusted == (25, -2)
    assert game_to_dict(game)["holes"] == SAMPLED["holes"]


def test_an_adjustment_can_take_a_total_back_to_the_target():
    holes = {"scores": [61, 40]}, adjusted({"scores": [40, 12]}, points=-1)
    standing = golfcards.replay(record(*holes, target=100))
    assert (standing["totals"], standing["winners"]) == ([100, 52], [])


def test_an_adjustment_in_an_extra_hole_does_not_undo_the_end():
    holes = {"scores": [11, 11]}, adjusted({"scores": [0, -5]}, points=-20)
    assert golfcards.replay(record(*holes, target=10, tie_break="extra_holes"))["winners"] == [0]


def test_adjustments_leave_the_closer_and_the_pot_alone():
    plain, changed = (
        game_from_dict(record(hole, LEVEL, pot=2)).match for hole in (PLAYED, adjusted(PLAYED, points=-99))
    )
    assert (plain.chips, plain.pot) == (changed.chips, changed.pot)
    assert plain.results[0].succeeded == changed.results[0].succeeded
    assert changed.totals[0] == plain.totals[0] - 99


def test_nobody_stakes_for_a_written_hole_and_the_deal_moves_on():
    match = game_from_dict(record(LEVEL, pot=2)).match
    assert (match.chips, match.pot) == ((0, 0), 0)
    assert deal_next(match, 1)[0].hole.dealer == 0


@pytest.mark.parametrize(
    ("holes", "cause"),
    [
        ([LEVEL | {"deck": PLAYED["deck"]}], "not both"),
        ([LEVEL | {"moves": []}], "not both"),
        ([{"scores": [1]}], "each of the 2 players, not 1"),
        ([{"scores": None}], "must be a list"),
        *(([{"scores": [1, bad]}], "whole number") for bad in ("2", 2.5, True, None)),
        ([{"scores": [1, -10000]}], "-9999 to 9999"),
        ([adjusted(UNFINISHED)], "finished hole"),
        ([LEVEL | {"adjust": {}}], "must be a list"),
        ([LEVEL | {"adjust": [3]}], "must be an object"),
        ([LEVEL | {"adjust": [{"seat": 0}]}], '"points" is missing'),
        *(([adjusted(LEVEL, seat=bad)], "seat from 0 to 1") for bad in (2, -1)),
        ([adjusted(LEVEL, seat=True)], "whole number"),
        ([adjusted(PLAYED, points=10000)], "-9999 to 9999"),
        ([adjusted(LEVEL, why="x" * 81)], "80 characters"),
        ([adjusted(LEVEL, why=7)], "must be text"),
        ([UNFINISHED, LEVEL], "not finished"),
        ([LEVEL, LEVEL, LEVEL], "already over"),
    ],
)
def test_a_refusal_names_the_hole_and_the_cause(holes, cause):
    with pytest.raises(GolfError, match=f"^Hole {len(holes)}: .*{cause}"):
        game_from_dict(record(*holes, holes=2))


@pytest.mark.parametrize("version", [1, 2])
def test_older_formats_keep_the_keys_without_their_meaning(version):
    hole = adjusted(PLAYED) | {"Scores": "theirs", "table": 4}
    game = game_from_dict(record(hole, version=version))
    assert not game.match.results[0].by_hand
    assert game_to_dict(game)["holes"] == [hole]
    newer = game_to_dict(replace(game, match=game.match.write(WrittenHole((1, 1)))))
    assert (newer["format"], newer["holes"]) == (3, [PLAYED | {"table": 4}, LEVEL])


def test_a_record_is_format_3_only_while_it_needs_to_be():
    game = game_from_dict(record(adjusted(PLAYED)))
    assert game_to_dict(game)["format"] == 3
    assert game_to_dict(replace(game, match=game.match.adjusted(0, ())))["format"] == 1


def test_unknown_keys_of_written_holes_and_adjustments_are_kept():
    holes = [adjusted(LEVEL, by="Gran") | {"table": [4]}, LEVEL]
    assert game_to_dict(game_from_dict(record(*holes)))["holes"] == holes


def test_a_mixed_match_can_be_walked_and_a_written_hole_has_no_cards():
    match = read_game(SAMPLE).match
    assert list(match.steps())[-1][0] == match
    assert (match.played_holes, match.has_cards) == ((1,), False)
    with pytest.raises(GolfError, match="Hole 3 was played with real cards"):
        match.played(2)


def test_a_correction_moves_the_end_of_the_match():
    match = game_from_dict(record({"scores": [5, 1]}, {"scores": [6, 1]}, target=10)).match
    assert match.over
    assert not match.corrected(0, WrittenHole((4, 1))).over
    sooner = match.adjusted(0, [Adjustment(1, 10)])
    assert (sooner.totals, sooner.winners, len(sooner.holes)) == ((5, 11), (0,), 1)


def test_adjusting_an_earlier_hole_keeps_the_one_in_play():
    match = game_from_dict(record(LEVEL, UNFINISHED, pot=1)).match
    changed = match.adjusted(0, [Adjustment(0, 3)])
    assert (changed.hole, changed.pot, changed.totals) == (match.hole, 2, (4, 1))
