"""The end of a hole and of a match, and the score card beside the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.review.dialog import ReviewDialog
from golfcards.desktop.table.marks import marks_for
from golfcards.desktop.wording.banner import banner_for
from golfcards.desktop.wording.plates import plate_for
from golfcards.desktop.wording.standings import match_headline
from golfcards.engine.moves import KNOCK
from golfcards.players.coach.review import summarise
from golfcards.rules.cards import RANKS
from tests.playing import rules
from tests.seat import LEFT, setup, wait_for


def plain(label):
    return " ".join(QTextDocumentFragment.fromHtml(label.text()).toPlainText().split())


def knock_with_starts(seat, *starts, **options):
    """Every card counts 0, so the head starts decide."""
    chosen = rules(holes=1, knock=True, knock_ends_hole=True, values=dict.fromkeys(RANKS, 0), **options)
    plan = setup(chosen, "p" + "c" * (len(starts) - 1))
    players = (replace(player, start=start) for player, start in zip(plan.players, starts, strict=True))
    seat.window.start(plan._replace(players=tuple(players)))
    seat.wait()
    seat.play(2)
    seat.make(KNOCK)
    return seat.screen.results


@pytest.mark.parametrize(
    ("totals", "reader", "words"),
    [
        ((3, 9, 5), 0, ("A won!", "Won by 2 points.")),
        ((3, 9, 5), 1, ("A won!", "B finished 6 points behind.")),
        ((3, 9, 5), None, ("A won!", "Won by 2 points.")),
        ((4, 4, 3), 0, ("C won!", "A finished 1 point behind.")),
        ((-1, -1, 3), 0, ("A and B shared the win!", "Won by 4 points.")),
        ((7, 7, 7), 2, ("A, B and C shared the win!", "Everyone finished on 7 points.")),
    ],
)
def test_a_winner_and_a_margin(totals, reader, words):
    assert match_headline("ABC", totals, reader) == words


@pytest.mark.parametrize(("start", "won"), [(-5, True), (30, False)])
def test_only_a_win_is_celebrated(seat, monkeypatch, start, won):
    confetti = []
    monkeypatch.setattr("golfcards.desktop.table.table.Table.celebrate", lambda _: confetti.append(True))
    knock_with_starts(seat, start, 0, 10)
    assert bool(confetti) == won and seat.table.scene.banner.items
    assert seat.screen.prompt.text == ("Won by 5 points." if won else "P1 finished 30 points behind.")
    plates = [plate_for(seat.table.picture, at) for at in range(3)]
    assert [plate.standing for plate in plates] == (["1st", "2nd", "3rd"] if won else ["3rd", "1st", "2nd"])
    assert [plate.lit for plate in plates] == [won, not won, False]


def test_a_result_leads_back_to_the_first_screen(seat):
    knock_with_starts(seat, 0, 5)
    QTest.mouseClick(seat.screen.bar.buttons[Command.HOME], LEFT)
    assert seat.screen is None and seat.window.start_screen.isVisible()


def test_the_sums_are_one_click_away(seat):
    results = knock_with_starts(seat, 0, 5)
    assert not results.explanation.isVisible()
    QTest.mouseClick(results.sums_button, LEFT)
    assert results.explanation.isVisible() and "Knocked" in plain(results.explanation)


def test_nobodys_accuracy_is_put_up_in_a_shared_game(seat):
    seat.start(rules(holes=1, opening_cards=5), "pp").play()
    assert seat.screen.results.isVisible() and seat.screen.results.accuracy == []


def test_a_tie_is_played_off_in_extra_holes(seat):
    knock_with_starts(seat, 0, 0, 9, tie_break="extra_holes")
    assert seat.screen.prompt.text == "P1 and P2 are tied, so everyone plays an extra hole."
    assert banner_for(seat.table.picture).words == seat.screen.prompt.text
    plates = [seat.table.scene.plate(at) for at in range(3)]  # all three scored 0 in the hole
    assert [(each.lit, each.standing) for each in plates] == [(True, "Tied"), (True, "Tied"), (False, "")]
    seat.press(Command.NEXT_HOLE)
    assert len(seat.screen.scores.holes) == 2


def test_the_accuracy_arrives_later_moves_nothing_and_leads_to_the_move(seat):
    seat.start(rules(holes=1)).play(seed=3)
    results, asked = seat.screen.results, []
    (box,) = results.accuracy
    wait_for(lambda: "out of 100" in box.words.text())
    summary = summarise(seat.match, 0)
    assert box.words.text().startswith(f"Accuracy: {summary.accuracy.percent} out of 100.")
    assert box.title.text() == f"Best moves found: {summary.best_moves} of {summary.choices}"
    QApplication.processEvents()
    where = results.score_view.pos()
    box.show_failure()
    box.button.hide()
    QApplication.processEvents()
    assert results.score_view.pos() == where
    box.show_summary(summary)
    seat.screen.review_asked.connect(lambda *at: asked.append(at))
    QTest.mouseClick(box.button, LEFT)
    assert asked == [(0, summary.most_worth_seeing.index, 0)]
    assert seat.window.findChild(ReviewDialog).isVisible()


def test_taking_back_the_last_move_takes_back_the_result(seat):
    results = knock_with_starts(seat, 0, 5)
    seat.screen.offer_step(True, 3)
    assert results.step_button.isVisible() and results.step_button.text() == "Try stronger opponents"
    seat.session.undo()
    assert seat.screen.column.overview.isVisible() and results.accuracy == []
    seat.make(KNOCK)
    assert len(results.accuracy) == 1 and not results.step_button.isVisible()


@pytest.mark.parametrize(("size", "players"), [((1366, 768), 6), ((1024, 640), 6), ((800, 560), 3)])
@pytest.mark.parametrize("stretch", [100, 115])
def test_one_long_name_does_not_make_the_score_card_scroll(sit, wide_font, size, players):
    seat, plan = sit(size), setup(rules(), "p" * players)
    seat.window.start(plan._replace(players=(replace(plan.players[0], name="W" * 40), *plan.players[1:])))
    seat.wait()
    QApplication.processEvents()
    table = seat.screen.column.score_view.holes
    assert table.horizontalHeader().length() <= table.viewport().width()
    assert table.verticalHeader().length() <= table.viewport().height()
    assert not table.horizontalScrollBar().isVisible()


def test_a_long_name_takes_more_lines_on_the_score_card(sit):
    seat, plan = sit((1366, 768)), setup(rules(), "ppp")
    name = "Great Aunt Mary Ann of the Isle of Skye"
    seat.window.start(plan._replace(players=(replace(plan.players[0], name=name), *plan.players[1:])))
    seat.wait()
    header = seat.screen.column.score_view.holes.verticalHeader()
    _, lines = header._wrapped(name, header.width() - header._indent(header.width()))
    assert " ".join(lines) == name and header.sectionSize(0) > header.sectionSize(1)


@pytest.fixture
def wide_font(qapp, stretch):
    """Helvetica's figures are wider, for the height of its lines, than those of most fonts."""
    usual = qapp.font()
    font = QFont(usual)
    font.setStretch(stretch)
    qapp.setFont(font)
    yield
    qapp.setFont(usual)


def test_the_cards_values_are_those_of_the_rules_in_play(seat):
    seat.start(rules("four", values={"K": 13}, queen_of_spades=40))
    values = seat.screen.column.values
    assert values.isVisible() and "2 to 10 face value" in plain(values)
    assert "King 13" in plain(values) and "Queen of spades 40" in plain(values)


def test_a_rule_that_has_changed_is_not_repeated_under_the_values(seat):
    seat.start(rules())
    seat.start(rules(match="any"))
    page, rule = seat.screen.help, "Two cards of one rank, wherever they lie, match and score 0."
    assert page.isVisible() and sum(plain(each).count(rule) for each in page.findChildren(QLabel)) == 1


def test_the_title_names_the_game_and_not_the_deal(seat):
    assert seat.start(rules(), deal=98765).window.windowTitle() == "Six-card Golf – Golf Cards"


def test_a_place_stands_beside_the_total_and_a_last_penalty_still_shows(seat):
    knock_with_starts(seat, 20, 3, closer_penalty="add", closer_penalty_points=10, closer_wins_ties=False)
    plates = [seat.table.scene.plate(at) for at in (0, 1)]
    assert [(each.standing, each.points[0]) for each in plates] == [("2nd", "30 in all"), ("1st", "3 in all")]
    assert seat.note == "P1 knocked but was not the lowest, so their score went up by 10."
    assert [marks_for(seat.table.picture, at).working for at in (0, 1)] == ["", ""]


def test_a_holes_winner_is_named_on_the_table_and_does_not_seem_to_be_moving(seat, ear):
    chosen = rules("four", holes=2, closer_penalty="double", knock_ends_hole=True)
    seat.start(chosen, "pcc", deal=3).play(2)
    seat.make(KNOCK)
    scene, why = seat.table.scene, "P1 knocked but was not the lowest, so their score was doubled."
    (winner,) = (scene.plate(at) for at in range(3) if scene.plate(at).lit)
    (small,) = (each.sceneBoundingRect() for each in scene.banner.items)
    words = f"{winner.name} won the hole."
    assert banner_for(seat.table.picture).words == words and words in ear.latest()
    assert not winner.is_filled and not seat.screen.bar.prompt.text() and seat.note == why
    assert not any(small.intersects(QRectF(*mat)) for mat in scene.seating.mats)
    seat.deal_again()
    assert not scene.banner.items
    seat.play(2)
    seat.make(KNOCK)
    scores, totals, names = seat.match.results[-1].scores, seat.match.totals, seat.game.names
    assert seat.note.startswith(f"Last hole: {names[scores.index(min(scores))]} won it. P1 knocked")
    assert banner_for(seat.table.picture).words == f"{names[totals.index(min(totals))]} won the match!"
    assert scene.banner.items[0].sceneBoundingRect().height() > small.height()


def test_a_last_penalty_that_the_bar_does_not_tell_of_has_a_label(seat):
    knock_with_starts(seat, 20, 3, tie_penalty=5)
    assert marks_for(seat.table.picture, 1).working == "0, +5 penalty: 5"


def test_a_shared_hole_is_named_on_the_table(seat):
    seat.start(rules("four", knock_ends_hole=True, values=dict.fromkeys(RANKS, 0))).play(2)
    seat.make(KNOCK)
    assert banner_for(seat.table.picture).words == "P1 and P2 shared the hole." and seat.note == "P1 knocked."


@pytest.mark.parametrize(("holes", "grows"), [(2, True), (9, False)])
def test_in_large_print_a_small_score_card_uses_its_room(sit, holes, grows):
    seat = sit((1366, 768), large_print=True).start(rules(holes=holes), "ppc")
    QApplication.processEvents()
    table = seat.screen.column.score_view.holes
    assert (table.fontMetrics().height() > seat.screen.fontMetrics().height()) == grows
    assert table.horizontalHeader().length() <= table.viewport().width()


def test_a_remark_on_a_result_covers_no_card_where_there_is_cloth(sit):
    seat = sit((1240, 718), large_print=True).start(rules("four", holes=1), "ppc")
    seat.play()
    for at in (1, 2):
        seat.table.remarks.clear()
        seat.table.show_remark(at, "Good game! One more?")
        (bubble,) = (each.sceneBoundingRect() for each in seat.table.remarks._layer.items)
        assert not any(
            bubble.intersects(QRectF(*mat).adjusted(1, 1, -1, -1)) for mat in seat.table.scene.seating.mats
        )
