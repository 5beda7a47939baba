"""Finds deals for the lesson: short, won, with each kind of move, and the coach agreeing by a margin.

python -m tests.benchmarks.lesson [--first 1] [--deals 5000] [--show DEAL ...]
"""

import argparse
import re

from golfcards.desktop.picture import picture_of
from golfcards.desktop.play.help.tutorial import guided_setup, lesson_step
from golfcards.desktop.spots import DISCARDS, STOCK
from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, TAKE, flip, swap
from golfcards.engine.view import view_of
from golfcards.players.coach.hints import hint
from golfcards.players.coach.reasons import reason_text
from golfcards.players.coach.why import Why
from golfcards.players.yardstick import yardstick
from golfcards.records.setup import new_game

TEACHES = ("so take it", "try your luck", "makes a pair!", "Discard it", "Go out now")
_NAMES = ("You", "Chip")
_MOST_TURNS = 7
_SAME_REASON = {  # words of the lesson, and the sentences of a hint that say the same
    "makes a pair": {Why.PAIRS},
    "ahead, so take it": {Why.OUT_AHEAD},
    "Go out now": {Why.OUT_AHEAD},
    "would lower your score, so take it": {Why.SAVES},
    "drop from": {Why.SAVES},
    "less than most hidden cards": {Why.UNSEEN},
    "a hidden card counts about": {Why.UNSEEN},
    "not worth keeping": {Why.NO_USE_UNSEEN},
    "improves none": {Why.NO_USE_UNSEEN, Why.ONLY_THE_LAST},
    "try your luck": {Why.PILE_USELESS, Why.HOPE_TO_MATCH, Why.DRAW_IS_FREE, Why.DRAW_SAVES_MORE},
    "Everyone starts": {Why.ANY_CARD, Why.NEW_COLUMN},
}


def followed(deal):
    """The match of someone who does as they are told, and each view, its words and its move.

    It stops short at advice that a beginner would not find natural.
    """
    setup = guided_setup()._replace(deal_number=deal)
    match, steps = new_game(setup).match, []
    while match.in_play:
        view = view_of(match, match.turn)
        if view.seat == 0:
            step = lesson_step(picture_of(view, setup.players))
            steps.append((view, " ".join(step.paragraphs), _move(view, *step.marked)))
            if "is not low" in steps[-1][1]:
                break
        match, _ = advance(match, steps[-1][2] if view.seat == 0 else yardstick(view), deal)
    return match, steps


def _move(view, spot):
    if spot == STOCK:
        return DRAW
    if spot == DISCARDS:
        return DISCARD if view.holding else TAKE
    return flip(spot.place) if view.phase is Phase.OPENING else swap(spot.place)


def agrees(advice, view, words, move):
    """Whether the hint names this very move, and gives the lesson's reason."""
    named = [advice[0].move, *(each.move for each in advice if each.same_reason)]
    said = {part.why for part in advice[0].reason.parts()}
    figures = (
        re.findall(r"counts about \d+", each) for each in (words, reason_text(advice[0].reason, _NAMES))
    )
    if len({figure for each in figures for figure in each}) > 1:
        return False
    return move in named and all(said & whys for phrase, whys in _SAME_REASON.items() if phrase in words)


def margin(steps):
    """The least that any other move after the opening costs, or None if a hint would disagree."""
    costs = []
    for view, words, move in sorted(steps, key=lambda step: step[2] != DISCARD):  # the likeliest to fail
        advice = hint(view).advice
        if not agrees(advice, view, words, move):
            return None
        if view.phase is not Phase.OPENING:
            costs += [each.cost for each in advice[1:] if not each.same_reason]
    return min(costs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--show", type=int, nargs="+", default=[], help="print these deals step by step")
    options = parser.parse_args()
    for deal in options.show or range(options.first, options.first + options.deals):
        match, steps = followed(deal)
        turns, words = match.hole.turns[0], " ".join(step[1] for step in steps)
        is_won = match.over and match.winners == (0,) and turns <= _MOST_TURNS
        if is_won and all(each in words for each in TEACHES) and (found := margin(steps)) is not None:
            print(f"Deal {deal}: {turns} turns, scores {match.totals}, margin {found}", flush=True)
        for view, words, move in steps if options.show else ():
            print(f"  {move}: {words}\n    {reason_text(hint(view).advice[0].reason, _NAMES)}")


if __name__ == "__main__":
    main()
