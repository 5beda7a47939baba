"""Made-up positions, and what counts as an absurd move. Nothing here asks the players' own judgement."""

from collections import Counter
from pathlib import Path

from golfcards.engine.hole import Phase, Slot
from golfcards.engine.moves import DISCARD, KNOCK, TAKE, Verb
from golfcards.engine.view import view_of
from golfcards.records.golf_file import read_game
from golfcards.rules.cards import parse_card, parse_cards
from golfcards.rules.scoring import score_layout
from tests.playing import dealt

CASES = Path(__file__).parent / "cases"


def case(name):
    """The mover's view of a record in `cases/`, in which a computer player once went wrong."""
    match = read_game(CASES / f"{name}.golf").match
    return view_of(match, match.turn)


def position(rules, *layouts, top="QD", drew=None, pile="", turns=4, totals=None, hole=1, **changes):
    """Seat 0's view. In a layout `7S` is face up, `(7S)` is known to its owner alone, and `?` is unseen."""
    match = dealt(rules, len(layouts))
    words = [layout.replace("/", " ").split() for layout in layouts]
    discards, held = parse_cards(f"{pile} {top}"), drew and parse_card(drew)
    named = [parse_card(word.strip("()")) for layout in words for word in layout if word != "?"]
    rest = Counter(rules.deck(len(layouts)))
    rest.subtract([*named, *discards, *([held] if held else [])])
    assert min(rest.values()) >= 0, "a card is used too often"
    stock = list(rest.elements())

    def slot(word):
        if word == "?":
            return Slot(stock.pop())
        face_up = not word.startswith("(")
        return Slot(parse_card(word.strip("()")), face_up, True, face_up, opened=True)

    slots = tuple(tuple(map(slot, layout)) for layout in words)
    made = match.hole._replace(
        layouts=slots,
        stock=tuple(stock),
        discards=discards,
        held=held,
        phase=Phase.DREW if held else Phase.CHOOSING,
        turns=(turns,) * len(layouts),
    )._replace(**changes)
    view = view_of(match._replace(holes=(made,)), 0)
    return view._replace(hole_number=hole, totals=totals or view.totals)


def absurdity(view, move):
    """A name for what is plainly wrong with this move, or None."""
    rules, cards, layout = view.rules, view.known(view.seat), view.layouts[view.seat]
    deck = rules.deck(view.players)
    mean = sum(map(rules.points, deck)) / len(deck)

    def estimate(known):
        return score_layout(rules, known).total + mean * known.count(None)

    def gain(card, at):
        return estimate(cards) - estimate((*cards[:at], card, *cards[at + 1 :]))

    if move == TAKE:
        card = view.discards[-1]
        could_match = rules.is_wild(card) or any(each and each.rank == card.rank for each in cards)
        helps = any(gain(card, at) > 0 for at in range(len(cards)))
        if rules.points(card) >= max(10, mean) and not helps and not (could_match and rules.match != "none"):
            return "took a useless ten"
    if move == DISCARD and rules.lock == "none":
        # A card that another of its rank could yet match may be worth keeping, or keeping from someone.
        ranks = Counter(each.rank for seat in range(view.players) for each in view.known(seat) if each)
        last_down = sum(not place.face_up for place in layout) == 1 and rules.swap_face == "up"
        for at, old in enumerate(cards):
            loose = old and (rules.match == "none" or ranks[old.rank] == 1)
            if loose and gain(view.held, at) >= 5 and not (last_down and not layout[at].face_up):
                return "threw away a card that plainly helps"
    if move.verb is Verb.SWAP and DISCARD in view.legal and layout[move.place].face_up:
        wanted = rules.is_wild(view.held) or any(
            each and each.rank == view.held.rank for seat in range(view.players) for each in view.known(seat)
        )
        if gain(view.held, move.place) <= -3 and not wanted:
            return "swapped a card on show for a plainly worse one"
    if move == KNOCK and estimate(cards) > mean * len(cards) and view.turns[view.seat] < 16:
        return "knocked with a layout worse than a fresh deal"
    return None
