import random
from dataclasses import replace

from PySide6.QtCore import Qt

from golfcards.desktop.models.move_log import MoveLogModel
from golfcards.desktop.models.score_card import ADJUSTED, LEFT, LOWEST, ScoreCardModel
from golfcards.desktop.models.score_sheet import sheet_of
from golfcards.engine.dealing import advance
from golfcards.engine.moves import DRAW, peek, swap
from golfcards.records.evening import evening_of
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.records.table_change import with_part
from golfcards.rules.settling import Adjustment
from golfcards.text import number
from tests.evenings import begun, played_on, three_tables
from tests.playing import dealt, game_of, random_play, rules


def rows(model):
    return [
        [model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())
    ]


def test_the_score_card_has_holes_totals_and_chips(qtmodeltester):
    match = random_play(dealt(rules("four", holes=3, pot=1), 3), random.Random(1))
    model = ScoreCardModel()
    qtmodeltester.check(model)
    model.set_sheet(sheet_of(game_of(match)))
    qtmodeltester.check(model)
    columns = [*(result.scores for result in match.results), match.totals, match.chips]
    assert rows(model) == [[number(column[seat]) for column in columns] for seat in range(3)]
    assert [model.headerData(at, Qt.Orientation.Horizontal) for at in range(5)] == [
        "1",
        "2",
        "3",
        "Total",
        "Chips",
    ]
    assert tuple(seat for seat in range(3) if model.index(seat, 3).data(LOWEST)) == match.winners


def test_holes_to_come_are_blank_and_a_target_match_grows():
    model = ScoreCardModel()
    model.set_sheet(sheet_of(game_of(dealt(rules(holes=2)))))
    assert rows(model) == [[None, None, None]] * 2
    model.set_sheet(sheet_of(game_of(dealt(rules(target=100)))))
    assert rows(model) == [[None, None]] * 2


def test_head_starts_carried_totals_and_a_stopped_match():
    model, players = ScoreCardModel(), (Player("A", start=-10), Player("B"))
    game = new_game(Setup(rules(holes=2), players, 1))
    for continues in (None, "lost.golf"):
        model.set_sheet(sheet_of(replace(game, continues=continues)))
        assert model.headerData(0, Qt.Orientation.Horizontal) == "Start"
        assert rows(model) == [["−10", None, None, "−10"], ["0", None, None, "0"]]
    match = random_play(game.match, random.Random(1))
    model.set_sheet(sheet_of(replace(game, match=match.before_hole(1).stop())))
    assert len(model.holes) == model.played == 1


def test_the_card_of_an_evening_has_those_who_left_and_what_was_adjusted(qtmodeltester):
    game, model = three_tables(), ScoreCardModel()
    model.set_sheet(
        sheet_of(with_part(game, 1, game.parts[1].match.adjusted(0, [Adjustment(0, 2, "<b>Late")])))
    )
    qtmodeltester.check(model)
    assert rows(model) == [
        ["0", "5", "1", "4", None, "10"],
        ["8", "–", "–", "5", None, "13"],
        ["0", "9", "2", "−5", "–", "6"],
    ]
    assert [model.headerData(row, Qt.Orientation.Vertical) for row in range(3)] == ["Ann", "Cy", "Bo (left)"]
    assert [model.index(row, 5).data(LOWEST) for row in range(3)] == [True, False, False]
    assert [model.index(row, 5).data(LEFT) for row in range(3)] == [False, False, True]
    assert [model.index(row, 3).data(ADJUSTED) for row in range(3)] == [False, True, False]
    assert "+2: &lt;b&gt;Late" in model.index(1, 3).data(Qt.ItemDataRole.ToolTipRole)


def test_par_has_a_row_whose_total_waits_for_the_last_hole(qtmodeltester):
    model = ScoreCardModel()
    model.set_sheet(sheet_of(game_of(random_play(dealt(rules(holes=3)), random.Random(1)).before_hole(2))))
    model.set_par((7, -2, 4))
    qtmodeltester.check(model)
    assert model.headerData(2, Qt.Orientation.Vertical) == "Par" and rows(model)[2] == ["7", "−2", "4", None]
    model.set_par((7, -2))  # its total comes with its last hole
    assert rows(model)[2][-1] == "5"


def test_the_log_tells_public_facts_and_marks_what_is_new(qtmodeltester):
    match, model = dealt(rules("four")), MoveLogModel()
    for move in (peek(2), peek(3), peek(2), peek(3), DRAW, swap(0)):
        match, _ = advance(match, move, 1)
        model.set_sheet(sheet_of(game_of(match)), reader=1)
        qtmodeltester.check(model)
    assert [model.index(row).data() for row in range(model.rowCount())] == [
        "Hole 1",
        f"P2 dealt, and turned up the {match.hole.discards[0].short_name}.",
        *(f"{name} looked at card {place}." for name in ("P1", "P2") for place in (3, 4)),
        "▸ P1 drew from the stock.",
        f"▸ P1 kept a new card in place of card 1, the {match.hole.discards[1].short_name}.",
    ]


def test_a_score_with_a_penalty_or_bonus_in_it_is_marked(qapp):
    evening = evening_of(played_on(begun(closer_bonus=-3)))
    model, result = ScoreCardModel(), evening.holes[0].result
    model.set_evening(evening)
    assert [model.index(row, 0).data(ADJUSTED) for row in range(2)] == [
        row == result.closer for row in range(2)
    ]
    said = model.index(result.closer, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert f"The cards came to {result.scores[result.closer] + 3}," in said
