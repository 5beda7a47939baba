"""People who keep low cards as the yardstick does, but have a fixed habit about ending the hole."""

from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, REVEAL, TAKE, Verb, swap
from golfcards.rules.scoring import score_layout

LONG_WAIT = 40
FIXED_SCORE = 7
TAKES_FOR = 3


class Habit(NamedTuple):
    name: str
    waits_until: int  # the turn from which it ends the hole as soon as it can
    ends_below: float  # before then, only with a layout that it expects to count less than this

    def move(self, view):
        if view.phase in (Phase.OPENING, Phase.REARRANGING):
            return READY if READY in view.legal else min(view.legal)
        cards, layout = view.known(view.seat), view.layouts[view.seat]
        down = [at for at, place in enumerate(layout) if not place.face_up]
        racing = view.turns[view.seat] >= self.waits_until and view.closer is None

        def would_end(after):
            return racing or view.closer is not None or _estimate(view, after) < self.ends_below

        if view.closer is None and would_end(cards):
            for ending in (KNOCK, REVEAL):
                if ending in view.legal:
                    return ending
        if view.phase in (Phase.FLIPPING, Phase.KNOCKING):
            flips = [move for move in view.legal if move.verb is Verb.FLIP]
            keeps_one_down = len(down) == 1 and not would_end(cards) and PASS in view.legal
            return PASS if keeps_one_down or not flips else flips[0]

        card = view.held or view.discards[-1]
        after = {
            at: (*cards[:at], card, *cards[at + 1 :]) for at, place in enumerate(layout) if not place.locked
        }
        turns_up = down if view.rules.swap_face == "up" else []
        # It must go further in a race, or once it is content with its layout.
        hurries = view.closer is None and turns_up and would_end(cards)
        if hurries:
            places = [at for at in after if at in turns_up]
        else:
            places = [at for at in after if turns_up != [at] or would_end(after[at])]
        gain, place = max(
            ((_estimate(view, cards) - _estimate(view, after[at]), at) for at in places), default=(0, None)
        )
        if view.phase is Phase.CHOOSING:
            return TAKE if gain >= TAKES_FOR else DRAW
        if place is not None and (gain > 0 or (hurries and racing) or DISCARD not in view.legal):
            return swap(place)
        return DISCARD if DISCARD in view.legal else view.legal[0]


WAITING = Habit(f"not before turn {LONG_WAIT}", LONG_WAIT, float("-inf"))
RACING = Habit("as soon as it can", 0, float("inf"))
SCORING = Habit(f"below {FIXED_SCORE} points", LONG_WAIT, FIXED_SCORE)
HABITS = (WAITING, RACING, SCORING)


def _estimate(view, cards):
    points = view.rules.card_points
    deck = view.rules.deck(view.players)
    unknown = cards.count(None) and cards.count(None) * sum(map(points.get, deck)) / len(deck)
    return score_layout(view.rules, cards).total + unknown
