import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from golfcards.desktop.picture import Look
from golfcards.desktop.practice import TryAgainDialog, position_page
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.worker.client import Worker
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import parse_entry
from golfcards.engine.view import view_of
from golfcards.records.game import Game, Player
from golfcards.rules.cards import parse_cards
from golfcards.storage.settings import Settings
from tests.desktop.practice.pupil import Pupil, badly_played
from tests.playing import dealt, game_of, random_play, random_rules, rules

Key = Qt.Key


def scripted(chosen, cards, moves, players=None, starts=()):
    """Seat 0's cards, then seat 1's, the upcard and the top of the stock."""
    size, first = chosen.grid.size, parse_cards(cards)
    hands = [card for pair in zip(first[:size], first[size : 2 * size], strict=True) for card in pair]
    deck = (*hands, *first[2 * size :], *(card for card in chosen.deck(2) if card not in first))
    match, _ = Match.start(chosen, 2, 1, starts).deal(deck)
    assert match.hole.cards[0] == first[:size]
    for move in moves.split(","):
        match, _ = match.play(parse_entry(move.strip()))
    return Game(match, players or (Player("You"), Player("Chip", "casual")))


def nine_on_the_pile():
    """The 9 would pair card 1, at place 4. The mistake is the last move."""
    return scripted(
        rules(), "9S 3D 5C 4H 6D 8C QS JD 2C 2H 7D 7C 9H AD", "flip 1, flip 2, flip 1, flip 2, draw"
    )


@pytest.fixture
def again(qtbot):
    def open_one(game, hole=0, index=None, seat=0, animation="off"):
        index = len(game.match.holes[hole].entries) - 1 if index is None else index
        settings, worker = Settings(animation=animation, muted=True), Worker(in_process=True)
        dialog = TryAgainDialog(game, seat, hole, index, settings, worker)
        qtbot.addWidget(dialog)
        dialog.resize(1000, 600)
        return Pupil(dialog).wait()

    return open_one


def test_the_answer_is_hidden_until_a_move_is_chosen(again):
    pupil = again(nine_on_the_pile())
    assert not (pupil.table.lights.marked or pupil.table.lights.labels or pupil.table.played)
    assert pupil.words == "What is the best move?"
    pupil.click(DISCARDS)
    pupil.click(place_of(0, 3))
    assert pupil.board.bar.prompt.text() == "Well played!"
    assert pupil.words.splitlines() == [
        "You chose: Take the 9♥ and swap it for card 4",
        "That pairs your 9s: together they score 0.",
        "Make matches. Even high cards are good once they match, so make matches and keep them.",
        "In the game: Draw from the stock",
    ]
    assert pupil.table.lights.marked == {DISCARDS, place_of(0, 3)}
    assert pupil.dialog.back.hasFocus()


def test_a_miss_keeps_the_answer_turns_up_no_card_and_can_be_tried_again(again):
    pupil = again(nine_on_the_pile())
    before = pupil.table.picture
    pupil.key(Key.Key_D)
    assert "Better" not in pupil.words and not (pupil.table.lights.marked or pupil.table.lights.labels)
    assert pupil.dialog.once_more.hasFocus()
    assert pupil.table.picture == before and before.held is None
    pupil.click(DISCARDS)
    pupil.key(Key.Key_T, Key.Key_4)
    assert "You chose: Draw" in pupil.words, "a second move was taken"
    pupil.press(pupil.dialog.once_more)
    assert not (pupil.table.lights.marked or pupil.table.played or "Better" in pupil.words)
    pupil.key(Key.Key_T, Key.Key_2)
    assert pupil.board.bar.prompt.text() == "Right card, wrong place"
    assert "card 4" not in pupil.words
    pupil.press(pupil.page.show_me)
    assert "Best: Take the 9♥ and swap it for card 4" in pupil.words
    assert place_of(0, 3) in pupil.table.lights.marked and not pupil.dialog.once_more.isVisible()


def test_a_round_of_practice_explains_a_miss_at_once(again):
    pupil = again(nine_on_the_pile())
    pupil.page.keeps_the_answer = False
    pupil.key(Key.Key_T, Key.Key_2)
    assert "Better: Take the 9♥ and swap it for card 4" in pupil.words
    assert pupil.table.lights.words[place_of(0, 3)] == "Best"


def test_cards_can_be_dragged(again):
    pupil = again(nine_on_the_pile(), animation="quick")
    pupil.drag(STOCK, place_of(0, 3))
    assert "You chose: Draw" in pupil.words
    pupil.press(pupil.dialog.once_more)
    pupil.drag(DISCARDS, place_of(0, 3))
    assert pupil.board.bar.prompt.text() == "Well played!"


def test_escape_puts_a_card_back_before_it_closes(again):
    pupil = again(nine_on_the_pile())
    pupil.key(Key.Key_T)
    assert pupil.table.picture.held
    pupil.key(Key.Key_Escape)
    assert pupil.dialog.isVisible() and pupil.board.is_asking and not pupil.table.picture.held
    pupil.key(Key.Key_K)
    assert pupil.board.bar.is_refusing and pupil.board.is_asking
    pupil.key(Key.Key_Escape)
    assert not pupil.dialog.isVisible()


def test_all_that_bears_on_the_answer_is_shown_and_said(again, monkeypatch):
    said = []
    monkeypatch.setattr(position_page, "announce", lambda _, words: said.append(words))
    game = scripted(
        rules("four", holes=1),
        "2S 3D QC 4H QS JD 2C 2H 7D 8C",
        "peek 3, peek 4, peek 3, peek 4, draw, discard, knock, draw",
        (Player("<b>Ann"), Player("Bob")),
        starts=(12, -3),
    )
    pupil = again(game)
    assert [face.look is Look.REMEMBERED for face in pupil.table.picture.faces[0]] == [
        False,
        False,
        True,
        True,
    ]
    assert pupil.board.bar.prompt.text().startswith("Last turn!")
    facts = (
        "You play this move for <b>Ann.",
        "Totals before this hole: <b>Ann 12, Bob −3. This is the last hole.",
        "Cards under the top discard: 7♦.",
    )
    assert all(fact in said[0].replace("\xa0", " ") for fact in facts)
    assert all(fact in pupil.words for fact in facts[:2]) and not pupil.page.rules.isVisible()
    pupil.press(pupil.page.more)
    assert facts[2] in pupil.page.rules.text() and pupil.page.rules.isVisible()
    for words in ("Bob knocked", "queen of clubs", "8 of clubs", "Draw from"):
        assert words.lower() in said[0].lower()
    assert "After a knock" in pupil.page.rules.text()
    pupil.press(pupil.page.show_me)
    assert "Best: Draw from the stock." in said[1]
    assert not (pupil.page.rules.isVisible() or facts[1] in pupil.words), "the answer stands alone"
    assert len(pupil.table.lights.numbers) == 4
    buttons = pupil.dialog.findChildren(QAbstractButton)
    assert all(each.text() or each.accessibleName() for each in buttons if each.isVisible())


def test_a_computers_move_is_seen_through_its_eyes_only(again):
    game = badly_played("four", people=("Ann", "Bob"))
    index, match = next(
        (index, match)
        for index, (match, _) in enumerate(game.match.steps())
        if match.turn == 2 and match.hole.phase is Phase.CHOOSING
    )
    pupil = again(game, index=index, seat=2)
    cards = [[face.card for face in row] for row in pupil.table.picture.faces]
    assert cards == [list(view_of(match, 2).known(seat)) for seat in range(3)]
    assert sum(map(bool, cards[2])) == 2 and pupil.table.picture.front == 2
    pupil.key(Key.Key_K, Key.Key_Return)
    assert "You chose: Knock" in pupil.words


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 16))])
def test_every_kind_of_move_is_graded_under_random_rules(again, seed):
    rng = random.Random(seed)
    chosen = random_rules(rng, 3, 0.4).with_options({"holes": 1, "target": None})
    game = replace(game_of(random_play(dealt(chosen, 3), rng, 80), "casual"), preset="Ours")
    moments = zip(game.match.steps(), game.match.holes[0].entries, strict=False)
    phases = {
        match.hole.phase: (index, match) for index, ((match, _), _) in enumerate(moments) if match.legal
    }
    for index, match in phases.values():
        pupil = again(game, index=index, seat=match.turn)
        for choice in {each[0].verb: each for each in pupil.exercise.answers}.values():
            pupil.choose(choice)
            answer = pupil.exercise.answers[choice]
            assert ("Better:" in pupil.words) == bool(answer.is_right and answer.decision.cost)
            shown = {face.card for row in pupil.table.picture.faces for face in row}
            assert shown <= {
                None,
                *(each.known for row in view_of(match, match.turn).layouts for each in row),
            }
            assert pupil.dialog.once_more.isVisible() != answer.is_right
            pupil.dialog.once_more.click()
        pupil.dialog.close()
