import random

from golfcards.engine.moves import DRAW, parse_entry
from golfcards.storage.daily.parting import first_parting
from tests.playing import dealt, random_play, rules


def played(moves):
    match = dealt(rules("four", holes=1))
    for move in moves.split(","):
        match, _ = match.play(parse_entry(move.strip()))
    return random_play(match, random.Random(1))


def test_the_order_of_the_opening_cards_is_no_parting():
    own = played("peek 3, peek 4, peek 3, peek 4, draw")
    expert = played("peek 4, peek 3, peek 3, peek 4, take")
    assert first_parting(own, expert) == (0, 4, DRAW)
    assert first_parting(own, own) is None


def test_an_opponents_other_move_is_not_the_persons():
    start = "peek 3, peek 4, peek 3, peek 4, draw, discard"
    assert first_parting(played(f"{start}, draw"), played(f"{start}, take")) is None
