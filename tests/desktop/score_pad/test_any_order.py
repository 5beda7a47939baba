"""Seeded random changes to a pad, after each of which the files and the card must agree with the game."""

import random

import pytest

from golfcards.desktop.score_pad.filling import filled_card
from golfcards.desktop.score_pad.pad import Pad
from golfcards.records.corrections import with_adjustments
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_pad_game
from golfcards.records.table_change import ended_early, rest_of
from golfcards.rules.settling import Adjustment
from golfcards.storage.evening_files import EveningFiles, read_evening
from golfcards.storage.store import Store
from tests.playing import rules


def change(pad, rng, newcomer):
    holes, deed = (
        pad.evening.holes,
        rng.choice(["hole"] * 5 + ["table", "undo", "redo", "correct", "adjust"] * 2 + ["end"]),
    )
    if deed in ("undo", "redo"):
        getattr(pad, deed)()
    elif deed in ("correct", "adjust") and holes:
        hole = rng.choice(holes)
        seat, points = rng.randrange(len(hole.rows)), rng.randint(-30, 60)
        corrected = pad.corrected(hole, pad.written(hole).typed(seat, points))
        pad.change(
            corrected if deed == "correct" else with_adjustments(pad.game, hole, [Adjustment(seat, points)])
        )
    elif pad.evening.over:
        pad.undo()
    elif deed == "table":
        rest = rest_of(pad.game)
        players = [*rest.players, Player(newcomer, start=rng.choice([0, 20]))]
        rng.shuffle(players)
        pad.change(pad.at_table(rest._replace(players=tuple(players[: rng.randint(2, 4)]))))
    elif deed == "end" and holes:
        pad.change(ended_early(pad.game))
    else:
        pad.fill_in(pad.next_hole._replace(figures=tuple(rng.choice([0, 5, 10]) for _ in pad.game.players)))
        pad.finish_hole()


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(2, 10))])
def test_the_library_holds_one_game_and_it_is_the_pads(seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    rng, library = random.Random(seed), Store().library
    chosen = rules(target=60 if seed % 2 else None, tie_break=rng.choice(["share", "extra_holes"]))
    game = new_pad_game(Setup(chosen, (Player("Ann"), Player("Bob"))))
    files = EveningFiles(library, game, None)
    pad = Pad(game, files.save)
    pad.keep()
    for step in range(50):
        change(pad, rng, f"P{step}")
        assert filled_card(read_evening(files.path, library)) == filled_card(pad.game, (), pad.written)
        list(library.catching_up(library.survey()))
        assert [(each.holes, each.last.over) for each in library.evenings()] == [
            (len(pad.evening.holes), pad.evening.over)
        ]
