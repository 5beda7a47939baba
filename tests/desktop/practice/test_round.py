from dataclasses import replace
from itertools import count

import pytest
from PySide6.QtCore import Qt

from golfcards.desktop.practice import PracticeDialog
from golfcards.desktop.practice import round as rounds
from golfcards.desktop.worker import progress_jobs
from golfcards.desktop.worker.client import JobFailed, Worker
from golfcards.engine.view import view_of
from golfcards.players.coach import teaching
from golfcards.players.coach.principles import Principle, principle_lesson
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.rules.cards import RANKS
from golfcards.storage.reviews import StoredMistake, seat_review
from golfcards.storage.store import Store
from tests.desktop.practice.pupil import Pupil, badly_played
from tests.playing import rules
from tests.seat import wait_for
from tests.storage.stocking import finished


@pytest.fixture
def practise(qtbot, monkeypatch):
    """Opens the window on the test's store, as on a new day."""
    monkeypatch.setattr(rounds, "random_deal_number", count(1, 50).__next__)
    monkeypatch.setattr(rounds, "_TRIES", 6)
    monkeypatch.setattr(rounds, "_FIRST_TRIES", 3)
    monkeypatch.setattr(teaching, "_MORE_TRIES", 20)
    Store().update(animation="off", muted=True, last_rules=rules("four"))
    opened = []

    def open_one():
        for dialog in opened:
            dialog.close()
        opened.append(dialog := PracticeDialog(Store(), Worker(in_process=True)))
        qtbot.addWidget(dialog)
        dialog.resize(1000, 600)
        return Pupil(dialog)

    return open_one


def keep(game):
    library = Store().library
    library.save(path := library.new_path(), game)
    return path


def moves(served):
    return [(each.past.game.file_name, *each.past.mistake[:2]) for each in served if each.past]


def test_with_no_history_a_round_is_five_positions_under_ones_own_rules(practise):
    ours = rules("four", jokers=2, holes=3)
    seats = (Player("Sandy", "casual"), Player("Ann", start=20), *(Player(n, "casual") for n in "ABCD"))
    Store().update(last_rules=ours, last_setup=Setup(ours, seats, preset="Gran's way"))
    pupil = practise().wait()
    assert pupil.page.title.text() == "Position 1 of 5" and not pupil.dialog.people.isVisible()
    assert "Gran&#x27;s way" in pupil.page.rules.text()
    assert pupil.table.picture.names == ("Ann", "Sandy", "A", "B")
    served = pupil.play_round(True, False, True, True, True)
    assert {each.position.exercise.match.rules.set("holes", 3) for each in served} == {ours}
    assert len({each.position.exercise.principle for each in served}) >= 3
    end = pupil.dialog.end
    assert end.isVisible() and end.title.text() == "What you learnt"
    [lesson] = [each for each in end.lessons if each.isVisible()]
    missed = served[1].position.exercise
    assert lesson.caption.text() in map(principle_lesson, Principle)
    assert [face.card for face in lesson.picture.cards.faces] == list(view_of(missed.match, 0).known(0))
    pupil.key(Qt.Key.Key_Return)
    assert not pupil.dialog.isVisible()
    assert finished(Store().library) == Store().library.unfinished() == []


def test_a_missed_mistake_comes_back_and_one_got_right_does_not(practise):
    path = keep(badly_played("six"))
    record = path.read_bytes()
    pupil = practise().wait()
    assert "From your game of" in pupil.words
    served = pupil.play_round(True, False, True)
    first, missed, third = moves(served)
    for each in served:
        assert not each.position.exercise.answers[each.position.played].is_right
    pupil = practise().wait()
    pupil.press(pupil.page.show_me)
    assert moves(pupil.dialog.round.served)[0] == missed
    pupil = practise()
    later = moves(pupil.play_round(*[True] * 5))
    assert later[0] == missed and not {first, third} & set(later)
    assert pupil.dialog.end.title.text() == "You got every one right!"
    pupil.press(pupil.dialog.end.again)
    assert moves(pupil.wait().dialog.round.served) == []
    assert path.read_bytes() == record


def test_each_person_gets_their_own_mistakes(practise):
    keep(badly_played(people=("Ann", "Bob")))
    pupil = practise().wait()
    assert pupil.exercise.seat == 0 and pupil.dialog.people.isVisible()
    pupil.dialog.people.setFocus()
    pupil.key(Qt.Key.Key_Down)
    assert pupil.wait().exercise.seat == 1 and pupil.dialog.round.served[0].past


def test_practice_games_give_no_mistakes(practise):
    keep(replace(badly_played(), practice=True))
    assert practise().wait().dialog.round.served[0].past is None


@pytest.mark.sweep
def test_a_game_that_goes_missing_loses_nothing_else(practise, monkeypatch):
    gone = keep(badly_played("six"))
    (lost,) = moves(practise().play_round(False))
    kept = keep(badly_played("four"))
    record = gone.read_bytes()
    real = rounds.stored_position

    def delete_first(path, *where):
        gone.unlink(missing_ok=True)
        return real(path, *where)

    monkeypatch.setattr(rounds, "stored_position", delete_first)
    assert moves(practise().wait().dialog.round.served)[0][0] == kept.name
    monkeypatch.setattr(rounds, "stored_position", real)
    gone.write_bytes(record)  # put back from a backup
    pupil = practise()
    assert lost in moves(pupil.play_round(True, True))


def test_a_stored_mistake_with_no_clear_answer_is_never_served(practise):
    keep(badly_played())
    store = Store()
    (game,) = finished(store.library)
    opening, beyond = StoredMistake(0, 0, 9, 9, "match"), StoredMistake(1, 999, 8, 8, "match")
    store.reviews.add(game, 0, seat_review(1, 1, [opening, beyond]))
    assert practise().wait().dialog.round.served[0].past is None
    assert '"unclear"' in (store.folder / "practice.json").read_text()


def test_rules_under_which_nothing_matters_are_explained(practise, monkeypatch):
    monkeypatch.setattr(teaching, "_MOST_POSITIONS", 5)
    Store().update(last_rules=rules("four", values=dict.fromkeys(RANKS, 0)))
    pupil = practise()
    wait_for(lambda: pupil.dialog.notice.heading.text() == "There is nothing to practise")
    pupil.key(Qt.Key.Key_Return)
    assert not pupil.dialog.isVisible()


def test_a_fault_in_the_coach_does_not_leave_anyone_waiting(practise, monkeypatch, qtbot):
    monkeypatch.setattr(progress_jobs, "review_of", None)
    monkeypatch.setattr(rounds, "teaching_positions", lambda *_: 1 / 0)
    keep(badly_played())
    with qtbot.captureExceptions() as raised:
        pupil = practise()
        wait_for(lambda: "could not" in pupil.dialog.notice.heading.text())
    assert [kind for kind, *_ in raised] == [JobFailed] * 2
