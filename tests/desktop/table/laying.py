"""Positions on a table widget of its own, with no window round it."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from golfcards.desktop.picture import picture_of
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, place_of
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.table.table import Table
from golfcards.engine.match import Match
from golfcards.engine.moves import DISCARD, DRAW, TAKE, parse_entry
from golfcards.engine.view import view_of
from golfcards.records.game import Player
from golfcards.rules.cards import parse_cards


def position(rules, layouts, piles="", moves=""):
    """`layouts` is each seat's cards; `piles` is the first discard and then the top of the stock."""
    hands = [parse_cards(each) for each in layouts]
    top = [card for place in zip(*hands, strict=True) for card in place] + list(parse_cards(piles))
    rest = list(rules.deck(len(hands)))
    for card in top:
        rest.remove(card)
    return after(Match.start(rules, len(hands), len(hands) - 1).deal((*top, *rest))[0], moves)


def after(match, moves):
    for move in filter(None, moves.split(",")):
        match, _ = match.play(parse_entry(move))
    return match


def picture(match, seat=0, people=1, **options):
    players = (Player(f"P{at + 1}", None if at < people else "casual") for at in range(match.players))
    return picture_of(view_of(match, seat), tuple(players), **options)


def lights(match):
    piles = {DRAW: STOCK, TAKE: DISCARDS, DISCARD: DISCARDS}
    targets = {piles[move] for move in match.legal if move in piles}
    targets |= {place_of(match.turn, place) for move in match.legal for place in move.places}
    return Lights(frozenset(targets), frozenset({HAND} if match.hole.held else ()))


def open_table(qtbot, match, size=(768, 550), **options):
    table = Table()
    qtbot.addWidget(table)
    table.resize(*size)
    table.show()
    table.activateWindow()
    assert QTest.qWaitForWindowActive(table)
    table.show_picture(picture(match, **options), lights(match))
    return table


def centre(box):
    return QPoint(*map(round, box.centre))
