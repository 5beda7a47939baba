"""Holes set out as text: each layout from far to near, then the upturned card and the top of the stock."""

from collections import Counter

from golfcards.engine.match import Match
from golfcards.engine.moves import parse_entry
from golfcards.records.layouts import parse_layout
from golfcards.rules.cards import parse_cards
from tests.playing import rules

LAYOUTS = ("AS 2S / 3S 4S", "5H 6H / 7H 8H", "9D 10D / QD KD", "AC 2C / 3C 4C")


def deck_for(chosen, layouts, piles):
    hands = [parse_layout(chosen, layout) for layout in layouts]
    top = [card for place in zip(*hands, strict=True) for card in place] + list(parse_cards(piles))
    return (*top, *(Counter(chosen.deck(len(layouts))) - Counter(top)).elements())


def table(*layouts, players=2, piles="", game="four", **options):
    """Seat 0 plays first, and there is no opening unless one is asked for."""
    layouts = layouts or LAYOUTS[:players]
    chosen = rules(game, **{"opening_cards": 0} | options)
    match = Match.start(chosen, len(layouts), len(layouts) - 1)
    return match.deal(deck_for(chosen, layouts, piles))[0]


def after(match, moves):
    for move in moves.split(","):
        match, _ = match.play(parse_entry(move))
    return match


def legal(match):
    return ", ".join(map(str, match.legal))


def picture(match, seat):
    """Face-down cards are in brackets."""
    cards = [str(slot.card) if slot.face_up else f"({slot.card})" for slot in match.hole.layouts[seat]]
    return " / ".join(" ".join(cards[at] for at in row) for row in match.rules.grid.row_places)


def ending(match):
    return None if match.in_play else match.hole.history[-1].ending.name
