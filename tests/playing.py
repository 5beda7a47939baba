"""Seeded rules and games for tests."""

import random

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.match import Match
from golfcards.records.game import Game, Player
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict


def rules(game="six", **options):
    return rules_from_dict({"game": game, **options})


def random_rules(rng: random.Random, players: int, chance=0.3):
    """Playable rules in which each option differs from the standard game with about this chance."""
    chosen = Rules.standard(rng.choice(list(GRIDS)))
    options = list(OPTIONS.values())
    for option in rng.sample(options, len(options)):
        if rng.random() >= (chance / 4 if option.key.startswith("values.") else chance):
            continue
        values = [True, False] if option.is_flag else list(option.words)
        if option.span:
            values.append(rng.randint(*option.span))
        changed = chosen.set(option.key, rng.choice(values))
        if not conflicts(changed, players):
            chosen = changed
    return chosen


def dealt(rules, players=2, number=1):
    """A match with its first hole dealt and seat 0 to play."""
    return deal_next(Match.start(rules, players, players - 1), number)[0]


def random_play(match, rng: random.Random, moves=None, number=1):
    """Random legal moves, through as many holes as it takes, until the match or the count of moves ends."""
    made = 0
    while not match.over and (moves is None or made < moves):
        if not match.in_play:
            match, _ = deal_next(match, number)
        match, _ = advance(match, rng.choice(match.legal), number)
        made += 1
    return match


def game_of(match, *computers, number=1):
    """People in the first seats, and these levels in the last."""
    levels = [None] * (match.players - len(computers)) + list(computers)
    return Game(match, tuple(Player(f"P{seat + 1}", level) for seat, level in enumerate(levels)), number)
