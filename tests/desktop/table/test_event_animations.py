import pytest
from PySide6.QtCore import QPointF

from golfcards.desktop.picture import BACK, Face
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.table.art import Art
from golfcards.desktop.table.card_item import CardItem
from golfcards.engine import events as ev
from golfcards.rules.cards import parse_card
from tests.playing import rules


def resting(scene):
    """Each card that is on top where it lies."""
    cards = {spot: scene.card_at(spot) for spot in scene.seating.boxes}
    return {
        spot: (card.face, card.pos().toPoint(), round(card.width)) for spot, card in cards.items() if card
    }


def watch(seat):
    """Runs each animation by hand, and checks that it ends just as the table is drawn at rest."""
    acted = set()

    def run(events):
        animator, scene = seat.table.animator, seat.table.scene
        assert (
            animator.busy or not events or all(isinstance(event, ev.Readied | ev.Passed) for event in events)
        )
        if not animator.busy:
            return
        for time in range(0, animator.duration(), 45):
            animator.updateCurrentTime(time)
        animator.updateCurrentTime(animator.duration() + 1)
        ended = resting(scene)
        acted.update(map(type, events))
        picture = seat.table.picture
        animator.abandon()
        seat.table.show_picture(picture)
        at_rest = resting(scene)
        assert {spot: ended[spot] for spot in ended if spot != STOCK} == {
            spot: at_rest[spot] for spot in at_rest if spot != STOCK and (spot != DISCARDS or spot in ended)
        }
        seat.session.settle()

    seat.window.began.connect(lambda: seat.session.shown.connect(run))
    return acted


def test_a_hole_is_animated_and_lands_on_the_resting_table(sit):
    seat = sit(animation="normal")
    acted = watch(seat)
    seat.start(rules("six", lock="matched_column", wild_rank="2"), "pc").play()
    assert acted >= {ev.Dealt, ev.Flipped, ev.Swapped, ev.ColumnLocked, ev.HoleEnded}


@pytest.mark.sweep
def test_every_event_is_animated_and_lands_on_the_resting_table(sit):
    seat = sit(animation="normal")
    acted = watch(seat)
    games = [
        (rules("four", paid_peek=1, jack_skips=True), "pcc"),
        (rules("six", rearrange=True, reveal_all=True, ending="last_round", jack_skips=True), "pc"),
        (rules("nine", packs=1), "pcccc"),
        (rules("four", opening="hand"), "pp"),
        (rules("six", lock="matched_column", wild_rank="2", pass_turn=True), "pc"),
        (rules("six", ending="last_round", reveal_before_last_turn=True), "pc"),
        (rules("six", lock="full_column", flip_after_discard="optional"), "pc"),
    ]
    for chosen, seats in games:
        for deal in (1, 2):
            seat.start(chosen, seats, deal).play(seed=deal)
    assert acted == set(ev.Event.__args__) - {ev.Readied}  # which moves no card


def test_the_card_that_flies_is_the_card_that_moved(sit):
    seat = sit(animation="relaxed")
    seat.window.change_settings(animation="off")
    seat.start(rules()).play(2)
    seat.click(STOCK)
    seat.window.change_settings(animation="relaxed")
    scene, spot = seat.table.scene, place_of(0, 5)
    new, old, hidden = scene.held, scene.places[spot], seat.match.hole.layouts[0][5].card
    seat.click(spot, wait=False)
    assert old.face == BACK
    seat.table.animator.setCurrentTime(seat.table.animator.duration() - 1)
    assert (new.pos() - QPointF(seat.point(spot))).manhattanLength() < 2
    assert (old.pos() - QPointF(seat.point(DISCARDS))).manhattanLength() < 2
    assert old.face == Face(hidden)


def test_scores_appear_only_after_the_reveal(sit):
    seat = sit().start(rules(reveal_all=True))
    seat.play(2)
    seat.press(Command.REVEAL)
    seat.window.change_settings(animation="normal")
    seat.screen.bar.buttons[Command.CONFIRM].click()
    assert seat.match.results and seat.table.animator.busy
    assert seat.screen.scores.played == 0 and not seat.screen.results.isVisible()
    assert seat.window.docks.scores.played == 0
    seat.table.hurry()
    assert seat.screen.scores.played == 1 and seat.screen.results.isVisible()
    assert seat.window.docks.scores.played == 1


def test_nothing_is_left_behind_on_the_scene(seat):
    seat.start(rules("four", holes=4))
    counts = []
    while len(counts) < 3:
        seat.play()
        seat.deal_again()
        counts.append(sum(isinstance(item, CardItem) for item in seat.table.scene.items()))
    assert counts == [8 + 3 + 1] * 3


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_art_is_rendered_in_device_pixels(qapp, ratio):
    pixmap = Art(ratio=ratio).card(BACK, 100)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (108 * ratio, ratio)


def test_the_four_colour_deck_changes_only_clubs_and_diamonds(qapp):
    def differs(code):
        two, four = (Art(four_colour=on).card(Face(parse_card(code)), 90).toImage() for on in (False, True))
        return two != four

    assert [differs(code) for code in ("7S", "7H", "7D", "7C")] == [False, False, True, True]
