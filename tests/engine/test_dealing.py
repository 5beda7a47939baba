"""People share deal numbers, so these cards may never change."""

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.moves import DISCARD
from golfcards.rules.cards import write_cards
from tests.engine.diagrams import after
from tests.playing import dealt, rules


def test_deal_1():
    assert write_cards(dealt(rules("four"), 2, 1).hole.deck) == (
        "2H KC 7H 8C 5C 2C QH 4S QS 3S JD 5S 7S AC 10H KH 10D JC 7D 9C JH 5H 7C 8H 2S 3H "
        "6S 6D AH 4C 5D 10C 3C KD 3D 8D JS KS 4D 2D 9H 8S QD 6C AD 6H 9S QC 10S 4H AS 9D"
    )


def test_the_last_deal_with_three_packs_and_jokers():
    deck = dealt(rules("nine", jokers=2), 5, 999_999_999).hole.deck
    assert write_cards(deck[:14]) == "4D 10D 9C AC JD 5S 3S 9D 2C JS QS KD 5D 3C"


def test_a_later_hole_does_not_depend_on_how_the_first_was_played():
    for moves in ("knock, draw, discard", "take, swap 1, knock, draw, swap 2"):
        match, _ = deal_next(after(dealt(rules("four", opening_cards=0), 2, 2026), moves), 2026)
        assert write_cards(match.hole.deck[:14]) == "5D 2D 2H 6S AC 7S 4H 6D KC 6C 8S 10D JD JC"


def test_a_reshuffle():
    match = after(dealt(rules("four", opening_cards=0), 2, 1), "draw, discard, " * 42 + "draw")
    match, _ = advance(match, DISCARD, 1)
    assert write_cards(match.hole.stock[:14]) == "7C 8H JC JH JS 2D 10H 10S QS 7S 4D 6D 6H QD"
