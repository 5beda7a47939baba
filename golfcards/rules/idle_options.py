"""Options that can make no difference, given the others."""

from collections.abc import Iterator

from golfcards.rules.games import usual_packs
from golfcards.rules.rules import PAIR_KEYS, Rules
from golfcards.rules.shapes import bonus_shapes
from golfcards.text import tr

_Notices = Iterator[tuple[str, str]]


def can_go_out(rules: Rules) -> bool:
    """Whether anything can turn a player's last card face up."""
    flip = rules.flip_after_discard if _can_discard_with_a_card_down(rules) else "never"
    if rules.swap_face == "up" or rules.flip_turn or flip in ("always", "optional", "optional_last"):
        return True
    fewest = 1 if flip == "unless_last" else _face_down_after_opening(rules)
    return (flip == "endgame" and fewest == 1) or (
        rules.reveal_all and fewest <= (rules.reveal_limit or fewest)
    )


def _can_discard_with_a_card_down(rules: Rules) -> bool:
    """Under `must_swap` every place must be locked first, and only one lock holds face-down cards."""
    all_unseen = rules.opening != "hand" and not rules.opening_cards
    return not rules.must_swap or (rules.lock == "unseen_once" and all_unseen and rules.swap_face != "up")


def _face_down_after_opening(rules: Rules) -> int:
    return rules.grid.size - (rules.opening_cards if rules.opening == "flip" else 0)


def idle_options(rules: Rules, players: int) -> dict[str, str]:
    """Each option whose present value changes nothing in play or in the score, with a sentence on why."""
    return dict(
        (
            *_cards(rules, players),
            *_opening(rules),
            *_play(rules, players),
            *_matches(rules),
            *_bonuses(rules, players),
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
    if rules.red_kings == rules.rank_points["K"]:
        yield "red_kings", tr("No effect: every king counts that much.")
    if rules.one_eyed_jacks == rules.rank_points["J"]:
        yield "one_eyed_jacks", tr("No effect: every jack counts that much.")


def _opening(rules: Rules) -> _Notices:
    if rules.opening == "hand":
        yield "opening_cards", tr("No effect: you see your whole hand.")
        yield "opening_at_turn", tr("No effect: you see your whole hand.")
        if rules.lock == "unseen_once":
            yield "lock", tr("No effect: no card in a hand is unseen.")
    elif not rules.opening_cards:
        nothing_seen = tr("No effect: the number of opening cards is 0.")
        if rules.opening != Rules.standard(rules.game).opening and not rules.rearrange:
            yield "opening", nothing_seen
        if rules.review_opening:
            yield "review_opening", nothing_seen
        if not rules.rearrange:
            yield "opening_at_turn", nothing_seen
        yield "opening_pattern", nothing_seen
    elif rules.opening_cards == 1 and rules.opening_pattern in ("apart", "rows"):
        yield "opening_pattern", tr("No effect: there is only one opening card.")


def _play(rules: Rules, players: int) -> _Notices:
    face_down = _face_down_after_opening(rules)
    most_face_down = rules.grid.size if rules.swap_face == "down" else face_down
    if rules.reveal_limit is not None and rules.reveal_limit >= most_face_down:
        yield "reveal_limit", tr("No effect: you never have more cards face down than that.")
    if rules.flip_after_discard == "endgame" and not can_go_out(rules):
        yield "flip_after_discard", tr("No effect: nobody can get down to one card face down.")
    if rules.flip_after_discard == "unless_last" and most_face_down == 1:
        yield "flip_after_discard", tr("No effect: you never have more than one card face down.")
    if not _can_discard_with_a_card_down(rules):
        yield "flip_after_discard", tr("No effect: you must keep what you draw.")
    if not can_go_out(rules) and not rules.reveal_before_last_turn:
        yield "ending", tr("No effect: nobody can get all their cards face up, so a knock ends the hole.")
    stock = len(rules.deck(players)) - players * rules.grid.size - 1
    every_draw_turns_a_card_up = rules.lock == "face_up" and rules.flip_after_discard == "always"
    if every_draw_turns_a_card_up and stock > players * face_down:
        yield "stock_out", tr("No effect: the hole always ends before the stock does.")
    if rules.target is not None:
        yield "holes", tr("No effect: the match goes on until someone passes {n}.").format(n=rules.target)


def _matches(rules: Rules) -> _Notices:
    if rules.match != "line":
        yield "diagonals", tr("No effect: cards do not match in lines.")
    if rules.wild_rank == "joker" and not rules.jokers:
        yield "wild_rank", tr("No effect: there are no jokers.")
    if rules.wild_rank == "J":
        yield "wild_jacks", tr("No effect: every jack is wild anyway.")
    needed = 3 if rules.matches_in_threes else 2
    for rank, key in PAIR_KEYS.items():
        rule = rules.pair_rule(rank)
        # A wild card makes up the numbers, but its match scores 0 whatever points a pair has.
        wild_matters = bool(rules.wild_cards) and not isinstance(rule, int)
        worthless = not any(points for card, points in rules.card_points.items() if card.rank == rank)
        if rank == "joker" and not rules.jokers:
            yield key, tr("No effect: there are no jokers.")
        elif rules.match == "none":
            if not (rule == "keep" and rules.keep_in_bonus and _has_bonus(rules)):
                yield key, tr("No effect: cards never match.")
        elif rank == "joker" and rules.jokers < needed and not wild_matters:
            yield key, tr("No effect: there are too few jokers to make a match.")
        elif rule == 0 or (
            rule == "keep" and worthless and not wild_matters and rules.lock != "matched_column"
        ):
            yield key, tr("No effect: they score 0 either way.")


def _has_bonus(rules: Rules) -> bool:
    return bool(bonus_shapes(rules)) or rules.three_of_a_kind is not None or rules.four_of_a_kind is not None


def _bonuses(rules: Rules, players: int) -> _Notices:
    most_alike = max(4 * rules.pack_count(players), rules.jokers)
    for key, columns in (("three_columns", 3), ("four_columns", 4)):
        if rules.get(key) is None:
            continue
        if rules.grid.columns < columns:
            yield key, tr("No effect: this game has only {n} columns.").format(n=rules.grid.columns)
        elif most_alike < 2 * columns:
            yield key, tr("No effect: one pack has too few cards of a rank.")
    if not any(rules.pair_rule(rank) == "keep" for rank in PAIR_KEYS):
        yield "keep_in_bonus", tr("No effect: no twos, kings or jokers are set to keep their value.")
    elif not _has_bonus(rules):
        yield "keep_in_bonus", tr("No effect: there is no bonus for cards of one rank.")
    if rules.block is None or rules.double_column is None or rules.grid.rows != 2:
        return
    if rules.double_column <= rules.block:
        yield "block", tr("No effect: a square is also two columns, whose bonus is at least as good.")
    elif rules.grid.columns == 2 and rules.four_jacks is None:
        yield "double_column", tr("No effect: two columns are also a square, whose bonus is better.")


def _closing(rules: Rules) -> _Notices:
    if not rules.can_have_closer:
        nobody = tr("No effect: there is no knocking and everyone plays out, so nobody closes the hole.")
        for key in ("closer_penalty", "closer_penalty_points", "closer_reward", "closer_reward_points"):
            yield key, nobody
        yield "closer_wins_ties", nobody
        yield "closer_bonus", nobody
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
