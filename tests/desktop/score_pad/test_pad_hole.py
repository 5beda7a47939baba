import random

import pytest

from golfcards.desktop.score_pad.card_kinds import card_kinds
from golfcards.desktop.score_pad.pad_hole import PadHole
from golfcards.engine.hole import WrittenHole
from tests.playing import dealt, random_play, random_rules, rules


def tapped_in(hole, *layouts):
    kinds = {kind.code: kind for kind in card_kinds(hole.rules)}
    for seat, layout in enumerate(layouts):
        for place, code in enumerate(layout.split()):
            hole = hole.tapped(seat, place, kinds[code])
    return hole


def test_a_suit_is_asked_for_only_where_it_matters():
    assert " ".join(kind.code for kind in card_kinds(rules())) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    fussy = rules(wild_jacks=True, queen_of_spades=40, red_kings=-2, jokers=2)
    assert " ".join(kind.code for kind in card_kinds(fussy)[10:]) == "JDC JSH QHDC QS KSC KHD JK"


def test_tapped_layouts_score_as_the_same_hole_does_when_it_is_played():
    rng = random.Random(18)
    for number in range(1, 61):
        players = rng.randint(2, 4)
        chosen = random_rules(rng, players, 0.5).with_options(
            {"holes": 1, "target": None, "tie_break": "share"}
        )
        match = random_play(dealt(chosen, players, number), rng, number=number)
        hole = PadHole.blank(chosen, players)._replace(closer=match.hole.closer, looks=match.hole.peeks)
        for seat, cards in enumerate(match.hole.cards):
            for place, card in enumerate(cards):
                (kind,) = (
                    each
                    for each in card_kinds(chosen)
                    if each.rank == card.rank and (not each.suits or card.suit in each.suits)
                )
                hole = hole.tapped(seat, place, kind)
        assert hole.counted().scores == match.results[0].scores


def test_penalties_wait_for_every_score():
    hole = PadHole.blank(rules("four", closer_penalty="double"), 2)._replace(closer=0)
    assert tapped_in(hole, "5 4 K A").counted().scores == (10, None)
    both = tapped_in(hole, "5 4 K A", "K K 2 A")
    assert both.counted().scores == (20, 3)
    assert hole.typed(0, 10).typed(1, 3).scores == (20, 3)
    assert hole.typed(0, 9999).typed(1, 3).scores == (9999, 3)
    assert both.reasons(0) == [
        "Cards: 5 + 4 + 0 + 1 = 10",
        "Knocked but was not the lowest (score doubled): +10",
    ]


def test_layouts_are_stored_with_the_hole_until_a_score_is_typed_over_them():
    chosen = rules("four", paid_peek=1)
    hole = tapped_in(PadHole.blank(chosen, 2), "5 4 K A", "K K 2 A").looked(1, 2)._replace(closer=1).counted()
    written = hole.written(WrittenHole((0, 0), (("table", 4),)))
    counted = {"layouts": ["5 4 K A", "K K 2 A"], "closer": 1, "looks": [0, 2], "figures": [10, 3]}
    assert written == WrittenHole((10, 5), (("table", 4), ("counted", counted)))
    assert PadHole.of(chosen, written) == hole
    typed = hole._replace(closer=None).typed(0, 7).typed(1, 8)
    assert typed.written(written) == WrittenHole((7, 8), (("table", 4),))


def test_notes_that_lead_to_other_scores_are_dropped():
    chosen = rules("four", closer_penalty="double")
    hole = PadHole.of(chosen, WrittenHole((7, 3), (("counted", {"closer": 0, "figures": [5, 3]}),)))
    assert (hole.scores, hole.figures, hole.closer) == ((7, 3), (7, 3), None)


@pytest.mark.parametrize(
    "notes",
    [
        {"scores": [1], "counted": 3},
        {"scores": ["1", 10**6], "counted": {"layouts": ["A", 7], "closer": 2, "looks": [-1, True]}},
    ],
)
def test_notes_that_make_no_sense_are_left_blank(notes):
    assert PadHole.from_dict(rules(), 2, notes) == PadHole.blank(rules(), 2)
