"""Options that can make no difference, given the others."""

from collections.abc import Iterator

from golfcards.rules.games import usual_packs
from golfcards.rules.rules import Rules
from golfcards.text import tr

_Notices = Iterator[tuple[str, str]]


def can_go_out(rules: Rules) -> bool:
    """Whether anything can turn a player's last card face up."""
    return (
        rules.swap_face == "up" or rules.flip_turn or rules.reveal_all or rules.flip_after_discard == "always"
    )


def matches_in_threes(rules: Rules) -> bool:
    return rules.match == "line" or (rules.match == "column" and rules.grid.rows == 3)


def idle_options(rules: Rules, players: int) -> dict[str, str]:
    """Each option whose present value changes nothing in play or in the score, with a sentence on why."""
    return dict(
        (
            *_cards(rules, players),
            *_play(rules, players),
            *_matches(rules),
            *_bonuses(rules),
            *_closing(rules),
        )
    )


def _cards(rules: Rules, players: int) -> _Notices:
    if rules.packs == usual_packs(rules.game, players):
        yield "packs", tr("No effect: {n} players use that many packs anyway.").format(n=players)
    if not rules.jokers:
        yield "values.joker", tr("The joker's value has no effect: there are no jokers.")
    if rules.queen_of_spades == rules.rank_points["Q"]:
        yield "queen_of_spades", tr("No effect: every queen counts that much.")


def _play(rules: Rules, players: int) -> _Notices:
    if rules.opening == "hand":
        yield "opening_cards", tr("No effect: you see your whole hand.")
        if rules.lock == "unseen_once":
            yield "lock", tr("No effect: no card in a hand is unseen.")
    elif not rules.opening_cards:
        nothing_seen = tr("No effect: the number of opening cards is 0.")
        if rules.opening != Rules.standard(rules.game).opening and not rules.rearrange:
            yield "opening", nothing_seen
        if rules.review_opening:
            yield "review_opening", nothing_seen
    face_down = rules.grid.size - (rules.opening_cards if rules.opening == "flip" else 0)
    if rules.flip_after_discard == "unless_last" and face_down == 1 and rules.swap_face == "up":
        yield "flip_after_discard", tr("No effect: you never have more than one card face down.")
    if not can_go_out(rules):
        yield "ending", tr("No effect: nobody can get all their cards face up, so a knock ends the hole.")
    stock = len(rules.deck(players)) - players * rules.grid.size - 1
    every_draw_turns_a_card_up = rules.lock == "face_up" and rules.flip_after_discard == "always"
    if every_draw_turns_a_card_up and stock > players * face_down:
        yield "stock_out", tr("No effect: the hole always ends before the stock does.")
    if rules.target is not None:
        yield "holes", tr("No effect: the match goes on until someone passes {n}.").format(n=rules.target)


def _matches(rules: Rules) -> _Notices:
    needed = 3 if matches_in_threes(rules) else 2
    for key, rank in (("twos_pair", "2"), ("joker_pair", "joker")):
        rule = rules.pair_rule(rank)
        # A wild jack makes up the numbers, but its match scores 0 whatever points a pair has.
        wild_matters = rules.wild_jacks and not isinstance(rule, int)
        if rules.match == "none":
            yield key, tr("No effect: cards never match.")
        elif rank == "joker" and not rules.jokers:
            yield key, tr("No effect: there are no jokers.")
        elif rank == "joker" and rules.jokers < needed and not wild_matters:
            yield key, tr("No effect: there are too few jokers to make a match.")
        elif rule == 0 or (rule == "keep" and not rules.rank_points[rank] and not rules.wild_jacks):
            yield key, tr("No effect: they score 0 either way.")


def _bonuses(rules: Rules) -> _Notices:
    if rules.block is None or rules.double_column is None or rules.grid.rows != 2:
        return
    if rules.double_column <= rules.block:
        yield "block", tr("No effect: a square is also two columns, whose bonus is at least as good.")
    elif rules.grid.columns == 2:
        yield "double_column", tr("No effect: two columns are also a square, whose bonus is better.")


def _closing(rules: Rules) -> _Notices:
    if not rules.can_have_closer:
        nobody = tr("No effect: there is no knocking and everyone plays out, so nobody closes the hole.")
        for key in ("closer_penalty", "closer_penalty_points", "closer_reward", "closer_reward_points"):
            yield key, nobody
        yield "closer_wins_ties", nobody
        yield "pot", tr("No effect: there is no knocking and everyone plays out, so nobody can win a pot.")
        return
    if rules.closer_penalty != "add":
        yield "closer_penalty_points", tr("No effect unless the penalty is that points are added.")
    elif not rules.closer_penalty_points:
        yield "closer_penalty", tr("No effect: the penalty is 0 points.")
    if rules.closer_reward != "add":
        yield "closer_reward_points", tr("No effect unless the reward changes your score by set points.")
    elif not rules.closer_reward_points:
        yield "closer_reward", tr("No effect: the reward is 0 points.")
    if rules.closer_penalty == rules.closer_reward == "none" and not rules.pot:
        yield "closer_wins_ties", tr("No effect without a penalty, a reward or a pot.")
