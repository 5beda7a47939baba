"""Prints hints for someone to judge: the rules, the table as the player sees it, and the screen's words.

python -m tests.benchmarks.hints [--count 150] [--seed 1] [--tally]
"""

import argparse
import json
import random
import textwrap
from collections import Counter
from itertools import count, islice
from pathlib import Path

from golfcards.desktop.play.help.hint_page import as_shown, show_hint
from golfcards.desktop.table.lights import DARK
from golfcards.desktop.wording.advice import cost_text
from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.advice import plan_text, remembering
from golfcards.players.coach.hints import hint
from golfcards.rules.conflicts import conflicts
from golfcards.rules.differences import differences
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.presets import PRESETS, STANDARD_GAMES
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.rules.variants import variants_for

NAMES = ("You", "Chip", "Sandy", "Woody")
REAL_TABLES = Path(__file__).parent.parent / "conformance" / "real-tables.jsonl"
_MOST_MOVES = 400
_KEY = """\
Golf: the lowest score wins. On your turn take the top discard and swap it for one of your cards, or draw
from the stock and then swap it in or discard it. The card that you swap out goes on the discard pile,
where the next player may take it. Ace 1, 3 to 10 as marked, jack and queen 10, king 0.
Four-card Golf: 2s count 2, nothing matches, you look at your two nearest cards once, and swapped cards
stay face down. Instead of a turn you may knock; everyone else then has one last turn.
Six-, Eight- and Ten-card Golf: 2s count −2, you turn two cards up to begin, and swapped cards lie face
up. Two of a rank in a column score 0. The hole ends at once when anyone has every card face up ("goes
out").
Nine-card Golf: the same, but it takes three of a rank in a row, column or diagonal to score 0.

Places are numbered from 1 in reading order. ?? is a face-down card that you have not seen; (7♠) is face
down and you have seen it; (??) only its owner has seen; * is locked. Without the memory aid, a hint
deliberately never names or adds up your face-down cards. "Costs" are the points by which each move is
worse on average, which the screen puts on the cards. Positions with only one legal move are left out."""


def varied_rules(rng, players):
    """A preset, a real table, or a standard game with up to three variants or newer options."""
    kind = rng.randrange(3)
    if kind == 0:
        return rng.choice(PRESETS).rules
    if kind == 1:
        table = rules_from_dict(json.loads(rng.choice(REAL_TABLES.read_text().splitlines())))
        return varied_rules(rng, players) if conflicts(table, players) else table
    rules = rng.choice([*STANDARD_GAMES, *STANDARD_GAMES[:2]]).rules
    for _ in range(rng.randint(1, 3)):
        variant = rng.choice(variants_for(rules.game))
        changed = variant.apply(rules, rng.randrange(len(variant.choices)))
        if rng.random() < 0.15:
            last_turn = {"ending": "last_round", "reveal_before_last_turn": True}
            changed = rules.with_options(rng.choice([{"must_swap": True}, last_turn]))
        rules = rules if conflicts(changed, players) else changed
    return rules


def positions(seed):
    """One of a Casual player's choices from each hole. Some holes are the last of a close match."""
    for number in count(seed * 10_000):
        rng = random.Random(number)
        players = rng.choice((2, 2, 3, 4))
        rules = varied_rules(rng, players).with_options({"holes": 9, "target": None})
        match, _ = deal_next(Match.start(rules, players, rng.randrange(players)), number)
        views = []
        while match.in_play and len(match.hole.entries) < _MOST_MOVES:
            view = view_of(match, match.turn)
            if view.seat == 0 and len(view.legal) > 1:
                views.append(view)
            match, _ = advance(match, choose("casual", view, number), number)
        if views:
            view, has_aid = rng.choice(views), rng.random() < 0.4
            if rng.random() < 0.12:
                view = view._replace(hole_number=9, totals=tuple(rng.randint(70, 90) for _ in range(players)))
            yield remembering(view) if has_aid else view


def page(number, view, advice):
    rules, seats = view.rules, range(view.players)
    changes = differences(Rules.standard(rules.game), rules, view.players, most=None)
    lines = [f"#{number}  " + " ".join([f"{GAME_NAMES[rules.game]}.", *changes])]
    lines = textwrap.wrap(lines[0], 150, subsequent_indent="    ")
    width = 7 * rules.grid.columns + 3
    lines.append("".join((NAMES[seat] + " (next)" * (seat == 1)).ljust(width) for seat in seats))
    for row in rules.grid.row_places:
        cells = ("".join(_card(view.layouts[seat][at]).ljust(7) for at in row) for seat in seats)
        lines.append("   ".join(cells))
    lines.append(" ".join(_situation(view)))
    lines.append(show_hint(advice, view, NAMES, DARK).spoken)
    costs = (
        f"{plan_text(each.move, each.then, view)} {cost_text(each)}"
        for each in map(as_shown, advice.advice[1:6])
    )
    lines.append(f"Costs: {'; '.join(costs)}{'; …' * (len(advice.advice) > 6)}")
    return "\n".join(line.rstrip() for line in lines)


def _card(place):
    name = place.known.short_name if place.known else "??"
    return (
        f"({name})" if not place.face_up and (place.known or place.owner_saw) else name
    ) + "*" * place.locked


def _situation(view):
    if any(view.totals):
        totals = ", ".join(f"{name} {total}" for name, total in zip(NAMES, view.totals, strict=False))
        yield f"Last hole of the match; totals: {totals}."
    if any(place.known and not place.face_up for place in view.layouts[0]):
        yield f"Memory aid {'on' if view.known(0) == view.shown(0) else 'off'}."
    if view.closer is not None:
        yield f"{NAMES[view.closer]} has {'knocked' if view.knocked else 'gone out'}: this is your last turn."
    if under := view.discards[:-1]:
        yield f"Seen earlier on the discard pile: {' '.join(card.short_name for card in under)}."
    top = view.discards[-1].short_name if view.discards else ""
    held = view.held.short_name if view.held else ""
    yield {
        Phase.OPENING: "You are choosing your opening cards.",
        Phase.REARRANGING: "You may rearrange your cards.",
        Phase.CHOOSING: f"Your turn {view.turns[0] + 1}; the discard is {top}.",
        Phase.DREW: f"Your turn {view.turns[0] + 1}; you drew {held}.",
        Phase.TOOK: f"You took the discard, {held}, and must swap it in.",
        Phase.FLIPPING: f"You discarded {top}, and now come to turning a card up.",
        Phase.KNOCKING: "You have played your turn, and may knock.",
    }[view.phase]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tally", action="store_true", help="end with how often each sentence was used")
    options = parser.parse_args()
    used = Counter()
    print(_KEY)
    for number, view in enumerate(islice(positions(options.seed), options.count), 1):
        advice = hint(view)
        used.update(part.why.name for part in advice.advice[0].reason.parts())
        print(f"\n{page(number, view, advice)}")
    if options.tally:
        print("", *(f"{n:4} {name}" for name, n in used.most_common()), sep="\n")


if __name__ == "__main__":
    main()
