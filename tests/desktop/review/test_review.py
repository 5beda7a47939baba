import gc
import multiprocessing
import random
import re
import subprocess
import sys
import weakref
from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from golfcards.desktop.picture import Look
from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.review import FinishedHoles, ReviewDialog
from golfcards.desktop.review.controls import Go
from golfcards.desktop.review.dialog import FIGURES, MOVES, STORY
from golfcards.desktop.spots import HAND
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.worker import client, coach_jobs
from golfcards.desktop.worker.process import Reply, reply_to
from golfcards.engine.dealing import deal_next
from golfcards.engine.hole import WrittenHole
from golfcards.engine.moves import DISCARD, parse_entry
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import move_text, remembering
from golfcards.players.coach.grades import Grade, grade_name
from golfcards.players.coach.hints import hint
from golfcards.players.coach.principles import principle_lesson
from golfcards.players.coach.reasons import reason_text
from golfcards.records.game import Player
from golfcards.records.practice_game import match_before
from golfcards.records.table_change import changed_table, rest_of
from golfcards.rules.games import GRIDS
from golfcards.rules.settling import Adjustment
from golfcards.storage.settings import Settings
from golfcards.text import number
from tests.playing import dealt, game_of, random_play, random_rules, rules

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@cache
def played(game="four", seats=2, holes=3):
    return game_of(random_play(dealt(rules(game, holes=holes), seats), random.Random(5)), "casual")


graded_once = cache(coach_jobs.review_hole)


@pytest.fixture
def review(qtbot, monkeypatch):
    monkeypatch.setattr(coach_jobs, "review_hole", graded_once)

    def open_review(game=None, hole=0, graded=True, animation="off", page=MOVES, **where):
        settings = Settings(animation=animation, pace="instant")
        dialog = ReviewDialog(FinishedHoles(game or played()), hole, settings, think_here=True, **where)
        qtbot.addWidget(dialog)
        if not graded:
            dialog.grading.stop()
        dialog.resize(1000, 592)
        dialog.open()
        dialog.activateWindow()
        assert QTest.qWaitForWindowActive(dialog)
        if page == MOVES:
            dialog.tabs.setCurrentIndex(MOVES)
            dialog.moves.list.setFocus()
        wait_for_grades(qtbot, dialog)
        return dialog

    return open_review


@pytest.fixture
def jobs(monkeypatch):
    """The arguments of every job that is really done."""
    done = []
    monkeypatch.setattr(client, "reply_to", lambda job: done.append(job.args) or reply_to(job))
    return done


def wait_for_grades(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.grading.busy, timeout=60_000)


def key(dialog, *keys):
    for each in keys:
        QTest.keyClick(dialog.windowHandle(), each)


def press(dialog, go):
    QTest.mouseClick(dialog.moves.transport.buttons[go], LEFT)


def click_row(view, row):
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())


def where(dialog):
    moves = dialog.moves
    assert (dialog.hole_box.currentIndex(), moves.list.currentIndex().row()) == (
        moves.hole,
        moves.row,
    )
    return moves.hole, moves.row


def is_at(dialog, mistake):
    moves = dialog.moves
    here = moves.hole, moves.model.decision(moves.row).index
    return dialog.tabs.currentIndex() == MOVES and here == (mistake.hole, mistake.index)


def figures(table, row):
    return [
        float(table.item(row, column).text().split()[0].replace("−", "-"))
        for column in range(1, table.columnCount())
    ]


def test_it_opens_at_the_hole_asked_for_and_the_first_person(review):
    game = replace(played(), players=(Player("Chip", "expert"), Player("<b>Zoë & Al")))
    dialog = review(game, hole=1)
    assert where(dialog) == (1, 0)
    assert [dialog.player_box.itemText(seat) for seat in (0, 1)] == ["Chip (Expert)", "<b>Zoë & Al"]
    assert dialog.player_box.currentIndex() == dialog.moves.table.picture.view.seat == 1
    score = game.match.results[1].scores[1]
    assert f"<b>Zoë & Al scored {score} where" in dialog.moves.verdict.text.toPlainText()


def test_you_is_no_name_in_mid_sentence(review):
    dialog = review(replace(played(), players=(Player("You"), Player("Al"))), graded=False)
    click_row(dialog.moves.list, 3)
    assert "only what you had seen" in dialog.moves.verdict.text.toPlainText()


def test_buttons_keys_and_the_list_all_step(review):
    dialog = review(graded=False)
    assert not dialog.moves.transport.buttons[Go.BACK].isEnabled()
    key(dialog, Key.Key_Right, Key.Key_Down, Key.Key_Right, Key.Key_Left)
    assert where(dialog) == (0, 2)
    press(dialog, Go.FORWARD)
    assert where(dialog) == (0, 3)
    press(dialog, Go.NEXT_DECISION)
    assert where(dialog) == (0, 5)  # the first turn, after two looks each
    key(dialog, Key.Key_PageUp)
    assert where(dialog) == (0, 1)  # the second look left no choice
    click_row(dialog.moves.list, 6)
    assert where(dialog) == (0, 6)
    last = dialog.moves.timeline.last
    key(dialog, Key.Key_End, Key.Key_Right)
    assert where(dialog) == (1, 0)
    press(dialog, Go.BACK)
    assert where(dialog) == (0, last)
    assert dialog.moves.table.picture.view.result == played().match.results[0]
    key(dialog, Key.Key_Home)
    assert where(dialog) == (0, 0)


def test_only_going_forwards_is_animated(review):
    dialog = review(played("six"), graded=False, animation="relaxed")
    table = dialog.moves.table
    key(dialog, Key.Key_Right, Key.Key_Right)
    assert table.animator.busy and table.played is None
    table.hurry()
    assert table.played == played("six").match.holes[0].entries[1]
    key(dialog, Key.Key_Right, Key.Key_Left)
    assert not table.animator.busy and where(dialog) == (0, 2)


@pytest.mark.parametrize("seed", [2, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in (0, 1, 3))])
def test_every_step_can_be_acted_out_and_graded(review, seed):
    rng = random.Random(seed)
    match = random_play(dealt(random_rules(rng, 2, 0.5).set("target", None).set("holes", 1)), rng)
    dialog = review(game_of(match), animation="quick")
    moves = dialog.moves
    for row in range(1, moves.timeline.last + 1):
        key(dialog, Key.Key_Right)
        moves.table.animator.setCurrentTime(moves.table.animator.duration())
        assert bool(moves.model.decision(row)) == bool(moves.table.played)
    assert moves.table.picture.view.result == match.results[0]
    assert "The match is over." in moves.verdict.text.toPlainText()
    dialog.tabs.setCurrentIndex(STORY)
    assert dialog.story.cards[0].isVisible() and dialog.story.chart.points == moves.swing.chart.points


def test_watching_runs_on_into_the_next_hole_and_stops_at_the_end(review, qtbot):
    dialog = review(hole=1, graded=False)
    moves, button = dialog.moves, dialog.moves.transport.buttons[Go.WATCH]
    key(dialog, Key.Key_End, Key.Key_Space)
    assert button.text() == "Pause"
    qtbot.waitUntil(lambda: where(dialog) == (2, 1))
    key(dialog, Key.Key_P)
    assert button.text() == "Watch" and not any(timer.isActive() for timer in dialog.findChildren(QTimer))
    key(dialog, Key.Key_End, Key.Key_Left, Key.Key_Left)
    press(dialog, Go.WATCH)
    qtbot.waitUntil(lambda: not moves.watching)
    assert where(dialog) == (2, moves.timeline.last)
    press(dialog, Go.WATCH)
    assert where(dialog) == (0, 0) and moves.watching
    key(dialog, Key.Key_Right)
    assert not moves.watching


def test_the_table_shows_what_the_chosen_seat_knew(review):
    dialog = review(graded=False)
    click_row(dialog.moves.list, 5)
    hole = played().match.holes[0]
    dealt_cards = dealt(hole.rules).hole.cards
    for seat in (0, 1):
        dialog.player_box.setCurrentIndex(seat)
        faces = dialog.moves.table.picture.faces
        seen = {entry.place for entry in hole.entries[2 * seat : 2 * seat + 2]}
        assert {at: face for at, face in enumerate(faces[seat]) if face.card} == {
            at: (dealt_cards[seat][at], Look.REMEMBERED) for at in seen
        }
        assert not any(face.card for face in faces[1 - seat])


def test_a_mistake_keeps_its_answer_until_it_is_asked_for(review):
    dialog = review(played("six"))
    decisions = [(each, hole) for hole, graded in dialog.grading.reviews.items() for each in graded.decisions]
    worst, hole = max(decisions, key=lambda each: each[0].cost)
    moves, best = dialog.moves, worst.advice[0]
    moves.open_move(hole, 0, worst.index)
    assert (moves.table.played, moves.table.best, moves.table.lights.labels) == (worst.move, None, ())
    assert "Better" not in moves.verdict.text.toPlainText() and not moves.verdict.play_on.isVisible()
    QTest.mouseClick(moves.verdict.reveal, LEFT)
    assert moves.verdict.play_on.isVisible() and not moves.verdict.guess.isVisible()
    assert where(dialog) == (hole, moves.timeline.decisions[worst.index])
    assert (moves.table.played, moves.table.best) == (worst.move, best.move)
    labels = dict(moves.table.lights.labels)
    assert labels[spots_of(best.move, 0)[0]] == ("Put it here" if str(best.move) == "discard" else "Best")
    assert "A number with +" in moves.verdict.text.toPlainText()
    assert labels[HAND if worst.move == DISCARD else spots_of(worst.move, 0)[0]] == f"+{worst.cost:.1f}"
    text, view = moves.verdict.text.toPlainText(), remembering(moves.timeline.view(moves.row))
    grade = f"{grade_name(worst.grade)}: cost {worst.cost:.1f} points"
    assert grade in text and grade in moves.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert (
        f"Played: {move_text(worst.move, view)}" in text and f"Better: {move_text(best.move, view)}" in text
    )
    assert reason_text(worst.lesson, ("P1", "P2")) in text and principle_lesson(worst.principle) in text


def test_it_opens_at_a_move_and_offers_practice_only_at_a_mistake(review, qtbot):
    mistake = review(played("six")).grading.summary(1).most_worth_seeing
    dialog = review(played("six"), mistake.hole, page=None, player=1, index=mistake.index)
    assert dialog.player_box.currentIndex() == 1 and is_at(dialog, mistake)
    verdict = dialog.moves.verdict
    for button, signal in ((verdict.guess, dialog.guess_asked), (verdict.play_on, dialog.play_on)):
        with qtbot.waitSignal(signal) as asked:
            QTest.mouseClick(button, LEFT)
        assert asked.args[1:4] == [1, mistake.hole, mistake.index]
        dialog.show_guess(True)
    key(dialog, Key.Key_Home)
    assert not verdict.guess.isVisible() and not verdict.play_on.isVisible()


def test_it_opens_on_the_story_whose_moments_are_cards_that_ask_for_a_guess(review, qtbot):
    dialog, match = review(played("six"), page=STORY), played("six").match
    story, mistakes = dialog.story, dialog.grading.summary(0).mistakes
    assert story.isVisible() and not dialog.hole_box.isVisible()
    leads = [other - own for own, other in (match.before_hole(n).totals for n in (1, 2, 3))]
    assert [point.value for point in story.chart.points] == leads
    assert f"{abs(leads[-1])} point" in story.headline.text()
    moments = [(card.moment.hole, card.moment.decision.index) for card in story.cards]
    assert moments == sorted(moments) and (mistakes[0].hole, mistakes[0].index) in moments
    assert story.best.moment.decision.grade is Grade.BEST
    card, (hole, index) = story.cards[0], moments[0]
    view = view_of(match_before(match, hole, index), 0)
    assert [face.card for face in card.picture.cards.faces] == list(view.known(0))
    assert card.button.hasFocus() and not card.picture.cards.marked and card.caption.text().endswith("?")
    with qtbot.waitSignal(dialog.guess_asked) as asked:
        key(dialog, Key.Key_Return)
    assert asked.args[1:] == [0, hole, index]
    dialog.show_guess(True)
    assert card.title.text() == f"✓ Found: hole {hole + 1}" and "Better: " in card.caption.text()
    assert story.cards[1].button.hasFocus()
    QTest.mouseClick(card.picture, LEFT)
    assert dialog.moves.hole == hole and "Better: " in dialog.moves.verdict.text.toPlainText()


@pytest.mark.parametrize("game", ["four", "six"])
@pytest.mark.parametrize("player", [0, 1])
def test_the_best_move_is_the_coachs_own_and_has_the_reason_that_a_hint_gives(review, game, player):
    card = review(played(game), page=STORY, player=player).story.best
    advice = hint(remembering(card.moment.view)).advice
    assert card.moment.decision.move in [
        each.move for each in advice if each is advice[0] or each.same_reason
    ]
    deciding = replace(advice[0].reason, before=(), after=())
    assert card.button.accessibleDescription().endswith(reason_text(deciding, card.moment.names))


def test_cards_are_numbered_wherever_words_call_one_by_its_number(review):
    dialog = review(played("six"), page=STORY)
    story, moves, named = dialog.story, dialog.moves, set()
    assert not any(card.picture.cards.is_numbered for card in story.cards)
    for card in story.cards:
        dialog.grading.reveal(card.moment.hole, card.moment.decision.index)
    for card in (story.best, *story.cards):
        if re.search(r"[Cc]ard \d", card.button.accessibleDescription()):
            assert card.picture.cards.is_numbered
            named.add("story")
    dialog.tabs.setCurrentIndex(MOVES)
    for row in range(12):
        click_row(moves.list, row)
        if told := re.match(r"P(\d) .*card \d", moves.list.currentIndex().data()):
            assert int(told[1]) - 1 in {spot.seat for spot in moves.table.lights.numbers}
            named.add(told[1])
    assert named == {"story", "1", "2"}


def test_a_review_of_one_hole_speaks_of_luck_once(review):
    whole = played("six")
    dialog = review(replace(whole, match=whole.match.before_hole(1)))
    own, other = (number(score) for score in whole.match.results[0].scores)
    for end in (Key.Key_Home, Key.Key_End):
        key(dialog, end)
        assert "Luck" not in dialog.moves.verdict.text.toPlainText()
    dialog.tabs.setCurrentIndex(STORY)
    assert dialog.story.story.text() == f"P1 scored {own}, and P2 scored {other}."
    assert dialog.story.cards[0].title.text() == "Think again"
    dialog.tabs.setCurrentIndex(FIGURES)
    assert "Luck" in dialog.figures.sentence.text() and dialog.figures.table.isRowHidden(1)


def test_the_best_move_gives_away_the_answer_to_no_other_card(review):
    story = review(played("six"), page=STORY).story
    best, *others = ((card.moment.hole, card.moment.decision.index) for card in (story.best, *story.cards))
    assert all(hole != best[0] or abs(index - best[1]) > 2 for hole, index in others)


def test_the_story_of_a_daily_round_places_nobody(review):
    dialog = review(replace(played(), daily="2026-01-06"), page=STORY, graded=False)
    assert dialog.story.headline.text() == f"P1 finished the round with {played().match.totals[0]} points"


def test_in_mid_match_the_moments_of_the_hole_just_played_come_first(review):
    whole = played("six")
    dialog = review(replace(whole, match=whole.match.before_hole(2)), hole=1, page=STORY)
    assert dialog.story.headline.text().startswith("After hole 2: ")
    assert [card.moment.hole for card in dialog.story.cards] == [1, 1, 1]


def test_an_evening_is_one_review_with_everyone_who_played_and_no_written_hole(review, qtbot):
    first = game_of(played(seats=3).match.before_hole(1).write(WrittenHole((30, 0, 0))))
    first = replace(first, match=first.match.adjusted(0, (Adjustment(0, -50, ""),)))
    rest = rest_of(first)
    game = changed_table(first, rest._replace(players=(Player("New"), *rest.players[:2])))
    game = replace(game, match=random_play(game.match, random.Random(1)))
    dialog = review(game, player=1)
    assert [dialog.player_box.itemText(at) for at in range(4)] == ["New", "P1", "P2", "P3"]
    scores = [played(seats=3).match.results[0].scores[0], game.match.results[0].scores[1]]
    assert {hole: each.score for hole, each in dialog.grading.reviews.items()} == {0: scores[0], 2: scores[1]}
    key(dialog, Key.Key_End, Key.Key_Right)
    assert dialog.hole_box.currentText().startswith("Hole 3 ")
    assert (dialog.moves.table.picture.view.hole_number, dialog.moves.table.picture.front) == (3, 1)
    dialog.tabs.setCurrentIndex(FIGURES)
    assert dialog.figures.table.isRowHidden(1) and figures(dialog.figures.table, 3)[3] == sum(scores)
    dialog.tabs.setCurrentIndex(STORY)
    own, *others = (game.match.totals[seat] for seat in (1, 0, 2))
    assert [len(dialog.story.chart.points), dialog.story.chart.points[-1].value] == [3, min(others) - own]
    dialog.player_box.setCurrentIndex(3)
    assert dialog.story.headline.text().startswith("After hole 2: ") and dialog.moves.hole == 0


def test_the_summary_adds_up_and_leads_back_to_the_moves(review, qtmodeltester):
    dialog = review(played("six"))
    dialog.tabs.setCurrentIndex(FIGURES)
    page, match = dialog.figures, played("six").match
    *rows, total = (figures(page.table, row)[:4] for row in range(4))
    assert [sum(row[:3]) for row in rows] == pytest.approx([result.scores[0] for result in match.results])
    assert [sum(column) for column in zip(*rows, strict=True)] == pytest.approx(total)
    assert page.sentence.text().startswith(f"P1 scored {match.totals[0]} where an expert would expect")
    for seat in (0, 1):
        assert figures(page.players, seat) == [dialog.grading.summary(seat).accuracy.percent]
    click_row(page.table, 2)
    assert dialog.tabs.currentIndex() == MOVES and where(dialog) == (2, 0)
    model = dialog.moves.model
    tips = [model.index(row).data(Qt.ItemDataRole.ToolTipRole) or "" for row in range(model.rowCount())]
    assert sum(float(cost) for cost in re.findall(r"cost (\S+)", " ".join(tips))) == pytest.approx(rows[2][2])
    dialog.tabs.setCurrentIndex(FIGURES)
    click_row(page.players, 1)
    assert page.sentence.text().startswith(f"P2 scored {match.totals[1]} ")
    dialog.tabs.setCurrentIndex(FIGURES)
    page.table.setFocus()
    page.table.selectRow(0)
    key(dialog, Key.Key_Down, Key.Key_Enter)
    assert dialog.tabs.currentIndex() == MOVES and where(dialog) == (1, 0)
    qtmodeltester.check(model)


def test_the_graph_ends_at_the_real_margin_and_keeps_step_with_the_moves(review):
    dialog = review(played("six"))
    moves, chart = dialog.moves, dialog.moves.swing.chart
    own, other = played("six").match.results[0].scores
    assert len(chart.points) == len(moves.timeline.decisions) + 2 and chart.points[-1].value == other - own
    marked = [at for at, point in enumerate(chart.points) if point.colour]
    mistakes = dialog.grading.reviews[0].mistakes
    assert len(marked) == len(mistakes) > 0
    QTest.mouseClick(chart, LEFT, pos=chart.dots()[marked[0]].toPoint())
    assert is_at(dialog, mistakes[0])
    click_row(moves.list, moves.timeline.last)
    assert chart.current == len(chart.points) - 1


def test_a_passed_flip_and_a_declined_knock_are_decisions_too(review):
    table = rules("six", holes=1, flip_after_discard="optional", knock=True, knock_after_turn=True)
    match = dealt(table)
    for move in ("flip 1", "flip 2") * 2 + ("draw", "discard", "pass", "pass"):
        match, _ = match.play(parse_entry(move))
    dialog = review(game_of(random_play(match, random.Random(1))), index=6)
    assert "Played: Turn nothing up" in dialog.moves.verdict.text.toPlainText()
    key(dialog, Key.Key_Right)
    assert "Played: Do not knock" in dialog.moves.verdict.text.toPlainText()


def test_grading_can_be_stopped_and_resumed_and_takes_the_open_hole_first(review, qtbot, jobs):
    dialog = review(hole=1, graded=False)
    progress = dialog.progress
    key(dialog, Key.Key_PageDown)
    assert "not graded yet" in dialog.moves.verdict.text.toPlainText() and progress.bar.value() == 0
    QTest.mouseClick(progress.button, LEFT)
    assert progress.button.text() == "Stop grading" and "thinking" in dialog.moves.verdict.text.toPlainText()
    dialog.grading.changed.connect(lambda: progress.button.click(), Qt.ConnectionType.SingleShotConnection)
    wait_for_grades(qtbot, dialog)
    assert (progress.bar.value(), progress.button.text(), len(jobs)) == (1, "Grade the rest", 1)
    assert "Played: " in dialog.moves.verdict.text.toPlainText()
    dialog.hole_box.setCurrentIndex(0)
    QTest.mouseClick(progress.button, LEFT)
    wait_for_grades(qtbot, dialog)
    dialog.player_box.setCurrentIndex(1)
    assert not progress.isVisible() and not dialog.grading.busy
    assert [job[1:] for job in jobs] == [(1, 0), (0, 0), (2, 0), (0, 1), (1, 1), (2, 1)]
    assert not any(timer.isActive() for timer in dialog.findChildren(QTimer))


def test_a_hole_that_the_coach_fails_on_is_reported_and_the_rest_are_graded(review, qtbot, monkeypatch):
    monkeypatch.setattr(
        client, "reply_to", lambda job: reply_to(job) if job.args[1] else Reply(failure="Broken")
    )
    with qtbot.captureExceptions() as raised:
        dialog = review()
    assert [str(error) for _, error, _ in raised] == ["Broken"] * 2
    assert set(dialog.grading.reviews) == {1, 2} and dialog.progress.button.text() == "Grade the rest"


def test_nothing_of_a_hole_in_play_is_shown_or_sent(review, qtbot, jobs):
    finished = dealt(rules("four"))
    rng = random.Random(2)
    while finished.in_play:
        finished = random_play(finished, rng, moves=1)

    def everything_seen(deal):
        match = random_play(deal_next(finished, deal)[0], random.Random(deal), moves=5)
        assert match.in_play
        dialog, seen = review(game_of(match), hole=1), []
        for seat in (0, 1):
            dialog.player_box.setCurrentIndex(seat)
            wait_for_grades(qtbot, dialog)
            key(dialog, Key.Key_End, Key.Key_Right, Key.Key_PageDown)
            assert where(dialog) == (0, dialog.moves.timeline.last) and dialog.hole_box.count() == 1
            seen += [
                dialog.moves.table.picture,
                dialog.moves.verdict.text.toPlainText(),
                dialog.grab().toImage(),
            ]
        dialog.close()
        return seen

    assert everything_seen(11) == everything_seen(12)
    assert [match for match, _, _ in jobs] == [finished] * 4


def test_with_no_finished_hole_it_says_so(qtbot):
    dialog = ReviewDialog(FinishedHoles(game_of(dealt(rules()))), -1, Settings())
    qtbot.addWidget(dialog)
    dialog.open()
    assert "nothing to review" in dialog.findChild(EmptyState).heading.text()
    QTest.mouseClick(dialog.close_button, LEFT)
    assert not dialog.isVisible()


def test_the_keyboard_reaches_everything(review):
    dialog = review(played("six"))
    moves, stops = dialog.moves, []
    key(dialog, Key.Key_Right, Key.Key_Return)
    assert dialog.isVisible() and where(dialog) == (0, 1)
    for _ in range(30):
        key(dialog, Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    wanted = [
        dialog.player_box,
        dialog.hole_box,
        dialog.tabs,
        moves.verdict.text,
        moves.swing.chart,
        moves.list,
        dialog.close_button,
    ]
    assert {*wanted, *moves.transport.buttons.values()} <= set(stops)
    next(stop for stop in stops if moves.table.isAncestorOf(stop)).setFocus()
    spot = moves.table.spots.current
    key(dialog, Key.Key_Right)
    assert moves.table.spots.current != spot and where(dialog) == (0, 1)
    dialog.tabs.setFocus()
    key(dialog, Key.Key_Right)
    assert dialog.figures.isVisible() and where(dialog) == (0, 1)
    key(dialog, Key.Key_Left, Key.Key_Left)
    stops = {key(dialog, Key.Key_Tab) or QApplication.focusWidget() for _ in range(10)}
    assert {dialog.story.chart, *(card.button for card in (dialog.story.best, *dialog.story.cards))} <= stops
    key(dialog, Key.Key_Escape)
    assert not dialog.isVisible()


@pytest.mark.parametrize("game", GRIDS)
def test_twelve_seats_fit_a_small_screen(review, game):
    dialog = review(played(game, 12, 1), graded=False)
    table = dialog.moves.table
    assert dialog.size().toTuple() == (1000, 592)
    assert (
        table.scene.seating.card_width(0) >= 30 and min(map(table.scene.seating.card_width, range(12))) >= 16
    )
    for mat in table.scene.seating.mats:
        assert table.rect().contains(int(mat.x), int(mat.y))
        assert table.rect().contains(int(mat.x + mat.width), int(mat.y + mat.height))


def test_a_large_font_still_fits(review, qapp, qtbot):
    usual, large = qapp.font(), QFont(qapp.font())
    large.setPixelSize(18)
    qapp.setFont(large)
    try:
        dialog = review(graded=False)
        assert dialog.width() <= 1024 and dialog.height() <= 640
        buttons = dialog.moves.transport.buttons.values()
        qtbot.waitUntil(lambda: all(each.width() >= each.sizeHint().width() for each in buttons))
        dialog.close()
    finally:
        qapp.setFont(usual)


def test_closing_ends_the_worker_and_frees_everything(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    dialog = ReviewDialog(FinishedHoles(played()), 0, Settings(), parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    with qtbot.waitSignal(dialog.grading.changed, timeout=60_000):
        pass
    worker = dialog.grading.worker.process_id
    assert list(dialog.grading.reviews) == [0] and worker
    dialog.moves.transport.buttons[Go.WATCH].click()
    kept = [weakref.ref(each) for each in (dialog, dialog.grading, dialog.moves, dialog.moves.table.scene)]
    dialog.close_button.click()
    assert worker not in [child.pid for child in multiprocessing.active_children()]
    del dialog
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [ref() for ref in kept] == [None] * 4 and not parent.children()


def test_the_window_does_not_import_numpy():
    code = "import sys, golfcards.desktop.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
