from itertools import combinations

import numpy as np

from golfcards.desktop.widgets import portraits
from golfcards.desktop.widgets.portraits import ANIMALS, CHOICES, OPPONENTS, portrait_of
from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS
from golfcards.resources import asset


def test_each_named_opponent_has_its_own_portrait_in_either_language(qapp):
    assert tuple(portrait_of(rival.player) for rival in RIVALS.values()) == OPPONENTS
    assert portrait_of(Player("ボギー", "expert")) == "bogey"


def test_a_choice_wins_and_anyone_else_keeps_one_animal(qapp):
    assert portrait_of(Player("Chip", "casual", portrait="owl")) == "owl"
    assert portrait_of(Player("Chip")) in ANIMALS
    assert portrait_of(Player("Chip", "casual", stand_in=True)) == portrait_of(Player("Chip"))
    assert portrait_of(Player("Ann", portrait="../backs/navy")) == portrait_of(Player("Ann"))
    assert len({portrait_of(Player(f"P{n}")) for n in range(60)}) > 8


def test_every_portrait_is_drawn_and_no_two_look_alike(qapp):
    names = (*OPPONENTS, *CHOICES, *portraits.EARNED)
    assert {path.stem for path in asset("portraits").iterdir()} == set(names)
    assert len(set(map(portraits.portrait_name, names))) == len(names)
    images = [portraits.portrait_pixmap(name, 12, 2).toImage() for name in names]
    pixels = [np.array(image.constBits(), dtype=int).reshape(24, 24, 4) for image in images]
    assert (
        min((np.abs(one - other).max(axis=2) > 50).sum() for one, other in combinations(pixels, 2))
        > 0.05 * 24**2
    )


def test_each_rival_has_every_expression_and_nobody_else_has_any(qapp):
    def looks(portrait):
        expressions = (None, *portraits.EXPRESSIONS)
        images = [portraits.portrait_pixmap(portrait, 40, 1, each).toImage() for each in expressions]
        assert all(image.pixelColor(20, 20).alpha() == 255 for image in images)
        return len({bytes(image.constBits()) for image in images})

    assert {looks(each) for each in OPPONENTS} == {4}
    assert looks("owl") == 1
