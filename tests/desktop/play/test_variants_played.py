"""Each listed variant, from the real dialog to the end of a hole on the real table."""

import re

import pytest

from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.wording.plates import plate_for
from golfcards.desktop.wording.results import reasons
from golfcards.desktop.wording.table import spot_facts
from golfcards.engine.view import view_of
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS
from tests.choosing import choose_variant, click
from tests.playing import rules
from tests.seat import setup

WIN, LOSE, JACK = 7, 1, 2  # four-card deals: how an instant knock ends, and one with a jack in place 1


def points_explained(lines):
    numbers = (re.search(r"[:=] ([+−]?\d+)$", line) for line in lines)
    return sum(int(found[1].replace("−", "-")) for found in numbers if found)


@pytest.mark.parametrize(
    "variant",
    [pytest.param(each, marks=[pytest.mark.sweep] * bool(at % 13)) for at, each in enumerate(VARIANTS)],
    ids=lambda variant: variant.code,
)
def test_it_is_chosen_in_the_dialog_and_played_with_clicks(qtbot, seat, variant):
    seat.window.change_settings(last_setup=setup(rules(), deal=1 + VARIANTS.index(variant)))
    click(qtbot, seat.window.start_screen.buttons["choose"])
    dialog = seat.window.findChild(NewGameDialog)
    choose_variant(qtbot, dialog, variant)
    click(qtbot, dialog.start_button)
    seat.wait()
    chosen = seat.match.rules
    assert chosen == variant.apply(Rules.standard(chosen.game)) != Rules.standard(chosen.game)
    assert chosen.game in variant.games and seat.window.store.settings.last_setup.rules == chosen
    seat.play(seed=VARIANTS.index(variant))
    view = view_of(seat.match, None)
    assert [points_explained(reasons(view, each)) for each in (0, 1)] == list(view.result.scores)


@pytest.mark.parametrize(
    ("options", "deal", "line"),
    [
        ({"closer_penalty": "add"}, LOSE, "Knocked but was not the lowest (penalty): +10"),
        ({"closer_penalty": "double_plus_five"}, LOSE, "(score doubled, plus 5): +"),
        ({"closer_penalty": "highest"}, LOSE, "(the penalty would not raise this score)"),
        ({"closer_reward": "minus_players"}, WIN, "Knocked and was lowest (a point off for each player): −2"),
        ({"closer_reward": "zero"}, WIN, "(the score drops to 0): −"),
        ({"pot": 3}, WIN, "Took the pot: 6 chips"),
        ({"pot": 3}, LOSE, "Paid into the pot: 6 chips"),
    ],
)
def test_the_result_explains_what_a_knock_cost_or_won(seat, options, deal, line):
    seat.start(rules("four", **options), deal=deal).play(2)
    seat.press(Command.KNOCK)
    seat.press(Command.CONFIRM)
    assert line in seat.screen.results.explanation.text()


def test_locks_looks_chips_and_lost_turns_are_on_show(seat):
    chosen = rules("four", lock="unseen_once", paid_peek=2, pot=3, jack_skips=True)
    seat.start(chosen, "pp", deal=JACK).play(4)
    seat.press(Command.PEEK)
    seat.click(place_of(0, 1))
    seat.get_ready()
    seat.click(STOCK)
    seat.click(place_of(0, 0))  # a jack
    picture = seat.table.picture
    assert "Locked: it cannot be swapped" in spot_facts(picture, place_of(0, 0))
    assert plate_for(picture, 0).points[0].endswith("+2 for looking") and picture.view.chips[0] == -3
    assert "Lost a turn" in plate_for(picture, 1).note
    assert "6 chips in the pot" in spot_facts(picture, STOCK)[1]
    seat.click(DISCARDS)
    assert place_of(0, 0) not in seat.table.lights.targets
