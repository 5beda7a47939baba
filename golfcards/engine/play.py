"""A move goes in; a new hole and its events come out."""

from golfcards.engine import events as ev
from golfcards.engine.events import Event
from golfcards.engine.hole import Hole, Slot, opening_phase
from golfcards.engine.moves import Entry
from golfcards.engine.mutable_hole import MutableHole
from golfcards.errors import GolfError
from golfcards.rules.cards import Card, card_difference
from golfcards.rules.rules import Rules
from golfcards.text import tr

Events = tuple[Event, ...]


def deal(rules: Rules, players: int, dealer: int, deck: tuple[Card, ...]) -> tuple[Hole, Events]:
    if wrong := card_difference(deck, rules.deck(players)):
        sentence = tr("The deck is not the {n} cards that these rules use: {difference}.")
        raise GolfError(sentence.format(n=len(rules.deck(players)), difference=wrong))
    dealt = players * rules.grid.size
    in_hand = rules.opening == "hand"
    layouts = tuple(
        tuple(
            Slot(card, owner_saw=in_hand, opened=in_hand)
            for card in deck[(seat - dealer - 1) % players : dealt : players]
        )
        for seat in range(players)
    )
    event = ev.Dealt(dealer, deck[dealt])
    hole = Hole(
        rules=rules,
        dealer=dealer,
        deck=deck,
        layouts=layouts,
        stock=deck[dealt + 1 :],
        discards=(deck[dealt],),
        turn=(dealer + 1) % players,
        phase=opening_phase(rules),
        peeks=(0,) * players,
        turns=(0,) * players,
        history=(event,),
    )
    return hole, (event,)


def play(hole: Hole, entry: Entry) -> tuple[Hole, Events]:
    """The events hold every card: pass them through `seen_by` before anyone sees them."""
    changed = MutableHole(hole)
    changed.play(entry)
    return changed.hole(), tuple(changed.events)
