from dataclasses import replace

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.hole import WrittenHole
from golfcards.engine.view import view_of
from golfcards.records.evening import evening_of
from golfcards.records.game import Player
from golfcards.records.golf_file import game_from_dict, game_to_dict
from golfcards.records.table_change import (
    changed_table,
    ended_early,
    first_setup,
    is_between_holes,
    rest_of,
    with_part,
)
from golfcards.rules.standings import Standings
from tests.evenings import begun, played_on, reseated, three_tables, written


def card(game):
    evening = evening_of(game)
    return {
        each.name: (each.start, [hole.score(row) for hole in evening.holes], each.total)
        for row, each in enumerate(evening.players)
    }


def dealt(game):
    return replace(game, match=deal_next(game.match, 1)[0])


def test_the_card_has_every_hole_and_everyone_who_played():
    game = written(three_tables(), (10, 1))
    assert card(game) == {
        "Ann": (0, [5, 1, 4, 10], 20),
        "Cy": (8, [None, None, 3, 1], 12),
        "Bo": (0, [9, 2, -5, None], 6),
    }
    evening = evening_of(game)
    assert [each.has_left for each in evening.players] == [False, False, True]
    assert (evening.holes_planned, evening.winners) == (4, (1,))  # Bo is lowest, but went home


def test_the_table_counts_the_holes_of_the_whole_evening():
    view = view_of(dealt(three_tables()).match, None)
    assert (view.hole_number, view.rules.holes) == (4, 4)


def test_a_match_made_longer_than_any_one_record_can_be_is_still_counted_whole():
    game = reseated(written(begun(holes=9), (1, 2), (3, 4)), holes=99)
    view = view_of(dealt(game).match, 0)
    assert (view.hole_number, view.rules.holes) == (3, 101) and played_on(game).match.results


def test_someone_who_comes_back_or_is_renamed_and_moved_keeps_one_row():
    game = three_tables()
    ann, _ = rest_of(game).players
    game = written(reseated(game, "Cy", replace(ann, name="Annie"), Player("BO", start=7)), (0, 0, 2))
    assert card(game) == {
        "Cy": (8, [None, None, 3, 0], 11),
        "Annie": (0, [5, 1, 4, 0], 10),
        "BO": (1, [9, 2, -5, 2], 9),
    }
    assert len(game.parts) == 3  # the table that played no hole left no trace


def test_another_person_in_a_seat_does_not_take_over_its_holes():
    game = begun(holes=2)
    game = written(replace(game, players=(Player("Ann", person="a"), Player("Bo", person="b"))), (1, 2))
    game = reseated(game, "Ann", replace(rest_of(game).players[1], name="Di", person="d"))
    assert card(game) == {"Ann": (0, [1], 1), "Di": (2, [None], 2), "Bo": (0, [2], 2)}


@pytest.mark.parametrize("number", range(1, 9))
def test_chips_and_the_pot_go_on_as_if_the_table_had_not_changed(number):
    game = whole = begun("Ann", "Bo", "Cy", holes=4, pot=2)
    whole = played_on(whole, 4, number)
    for hole in whole.match.holes:
        match = game.match.staked(hole).continued(hole)
        game = replace(game, match=match)
        if not match.over:
            game = _new_part(game)
    assert len(game.parts) == 4
    assert (game.match.chips, game.match.pot) == (whole.match.chips, whole.match.pot)


def _new_part(game):
    ann, *others = rest_of(game).players
    return reseated(game, replace(ann, start=ann.start + 1), *others)


def test_no_chip_is_lost_when_people_come_and_go():
    pots = []
    for number in range(1, 9):
        game = played_on(begun("Ann", "Bo", "Cy", holes=3, pot=1), 1, number)
        pots.append(game.match.pot)
        game = played_on(reseated(game, "Cy", Player("Di"), "Ann"), 1, number + 10)
        game = played_on(reseated(game, "Di", Player("Bo")), 1, number + 20)
        evening = evening_of(game)
        assert len(evening.players) == 4 and sum(each.chips for each in evening.players) + evening.pot == 0
    assert any(pots)


def test_a_saved_copy_holds_the_whole_evening():
    game = played_on(reseated(played_on(begun(holes=3, pot=1)), "Bo", Player("Cy", start=4), "Ann"))
    read = game_from_dict(game_to_dict(game))
    assert read == game and [part.identity for part in read.parts] == [part.identity for part in game.parts]


@pytest.mark.parametrize("parts", [7, [], [{"format": 1}], ["text"]])
def test_earlier_parts_that_make_no_sense_are_kept_as_an_unknown_key(parts):
    record = game_to_dict(three_tables()) | {"earlier_parts": parts}
    game = game_from_dict(record)
    assert game.earlier == () and game_to_dict(game)["earlier_parts"] == parts


def test_ending_just_after_a_change_ends_on_the_holes_that_were_played():
    game = ended_early(dealt(three_tables()))
    assert game.match.over and game.names == ("Cy", "Ann", "Bo") and len(evening_of(game).holes) == 3
    assert game.match.winners == (2,)


def test_a_hole_is_untouched_until_a_person_moves():
    game = dealt(replace(begun(), players=(Player("Chip", "casual"), Player("Ann"))))
    states = []
    for _ in range(3):
        game = replace(game, match=advance(game.match, game.match.legal[0], 1)[0])
        states.append(is_between_holes(game))
    assert states == [True, True, False]  # two looks by Chip, and then Ann's first


def test_a_hole_that_is_dropped_gives_its_stakes_back_and_keeps_its_dealer():
    finished = played_on(begun(holes=3, pot=1))
    game = dealt(finished)
    changed = dealt(reseated(game, "Bo", "Ann", jokers=2))
    assert changed.earlier[0].match == finished.match.stop()
    assert changed.names[changed.match.hole.dealer] == game.names[game.match.hole.dealer]


def test_a_change_before_the_first_hole_is_still_the_same_game():
    game = dealt(begun(holes=3))
    changed = reseated(game, "Ann", "Bo", Player("Cy"))
    assert (changed.identity, changed.earlier, changed.is_carried_on) == (game.identity, (), False)


def test_a_practice_game_stays_practice_when_it_is_carried_on():
    game = reseated(written(replace(begun(), practice=True), (1, 2)), "Bo", "Ann")
    assert [part.practice for part in game_from_dict(game_to_dict(game)).parts] == [True, True]


def test_a_new_name_keeps_the_part_and_its_counts_of_help():
    game = written(replace(begun(), players=(Player("Ann", hints=2), Player("Bo")), hints=2), (1, 2))
    rest = rest_of(game)
    changed = changed_table(
        game, rest._replace(players=(replace(rest.players[0], name="An"), rest.players[1]))
    )
    assert changed.match is game.match and changed.players[0] == Player("An", hints=2)


def test_correcting_an_early_hole_moves_the_later_totals():
    game = written(three_tables(), (10, 1))
    game = with_part(game, 0, game.parts[0].match.corrected(0, WrittenHole((15, 8))))
    assert card(game) == {
        "Ann": (0, [15, 1, 4, 10], 30),
        "Cy": (8, [None, None, 3, 1], 12),
        "Bo": (0, [8, 2, -5, None], 5),
    }


def test_a_correction_that_passes_the_target_ends_the_evening_there():
    game = written(reseated(written(begun(target=50), (5, 9)), "Bo", "Ann"), (1, 1))
    game = with_part(game, 0, game.parts[0].match.corrected(0, WrittenHole((55, 9))))
    assert game.match.over and card(game) == {"Ann": (0, [55], 55), "Bo": (0, [9], 9)}


def test_playing_again_takes_the_first_length_and_head_starts():
    game = begun(holes=4)
    game = replace(
        game, players=(Player("Ann", start=-5), Player("Bo")), match=game.match.starting_from((-5, 0))
    )
    setup = first_setup(reseated(written(game, (9, 9)), Player("Cy", start=6), "Ann"))
    assert (setup.rules.holes, [(each.name, each.start) for each in setup.players]) == (
        4,
        [("Cy", 0), ("Ann", -5)],
    )


def test_standings():
    standings = Standings([7, 3, 9, 3, 7])
    assert (standings.leaders, standings.runners_up, standings.order) == ((1, 3), (0, 4), (1, 3, 0, 4, 2))
    assert [standings.place(seat) for seat in range(5)] == [3, 1, 5, 1, 3]
    assert (standings.behind(2), standings.is_last(2)) == (6, True)
    assert Standings([4, 4]).runners_up == ()
