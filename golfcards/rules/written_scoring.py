"""The sentences of the written rules that are about scoring. `idle` names the options to leave out."""

from collections.abc import Iterator

from golfcards.rules.cards import rank_name
from golfcards.rules.idle_options import can_go_out
from golfcards.rules.rules import PAIR_KEYS, Rules
from golfcards.text import QT_TR_NOOP, number, plural, tr

_KEEPS = {
    "2": QT_TR_NOOP("Twos never match anything, so they keep their value."),
    "K": QT_TR_NOOP("Kings never match anything, so they keep their value."),
    "joker": QT_TR_NOOP("Jokers never match anything, so they keep their value."),
}
_PAIR_SCORES = {
    "2": QT_TR_NOOP("A matching pair of twos scores {n} instead."),
    "K": QT_TR_NOOP("A matching pair of kings scores {n} instead."),
    "joker": QT_TR_NOOP("A matching pair of jokers scores {n} instead."),
}
_SHAPE_BONUSES = {
    "double_column": QT_TR_NOOP("Four cards of one rank that fill any two columns score {n} together."),
    "three_columns": QT_TR_NOOP("Six cards of one rank that fill any three columns score {n} together."),
    "four_columns": QT_TR_NOOP("Eight cards of one rank that fill any four columns score {n} together."),
    "four_jacks": QT_TR_NOOP("Four jacks that fill any two columns score {n} together."),
    "block": QT_TR_NOOP("Four cards of one rank in a square score {n} together."),
}
_SET_BONUSES = {
    "three_of_a_kind": QT_TR_NOOP("Three cards of one rank, wherever they lie, score {n} together."),
    "four_of_a_kind": QT_TR_NOOP("Four cards of one rank, wherever they lie, score {n} together."),
}


def layout_sentences(rules: Rules, idle: set[str]) -> Iterator[str]:
    yield from _matches(rules, idle)
    yield from _bonuses(rules, idle)
    if rules.magic_score is not None:
        sentence = tr("If the lowest that your cards can score is exactly {n}, they count 0 instead.")
        yield sentence.format(n=rules.magic_score)


def _matches(rules: Rules, idle: set[str]) -> Iterator[str]:
    yield {
        "none": tr("A pair is nothing special: both cards count."),
        "column": tr("A whole column of one rank is a match, and scores 0."),
        "adjacent": tr("Two cards of one rank, side by side or one above the other, match and score 0."),
        "any": tr("Two cards of one rank, wherever they lie, match and score 0."),
        "line": tr("Three of one rank in a row, column or diagonal match and score 0. Lines may cross.")
        if rules.diagonals
        else tr("Three of one rank in a row or column match and score 0. Lines may cross."),
    }[rules.match]
    if rules.match in ("adjacent", "any"):
        yield tr("A card can be in only one pair. Pair all that you can, in the way that scores lowest.")
    below_zero = {card.rank for card, n in rules.card_points.items() if n < 0 and (card.suit or rules.jokers)}
    if rules.match != "none" and any(rules.pair_rule(rank) == "zero" for rank in below_zero):
        yield tr("Even minus cards score 0 when they match.")
    if rules.wild_rank and "wild_rank" not in idle:
        sentence = tr("Every {rank} is wild. It matches any other rank, and that match scores 0.")
        yield sentence.format(rank=rank_name(rules.wild_rank))
    if rules.wild_jacks and "wild_jacks" not in idle:
        yield tr("The one-eyed jacks, spades and hearts, are wild. A match with one in it scores 0.")
    for rank, key in PAIR_KEYS.items():
        rule = "zero" if key in idle else rules.pair_rule(rank)
        if rule == "keep":
            yield tr(_KEEPS[rank])
        elif isinstance(rule, int):
            yield tr(_PAIR_SCORES[rank]).format(n=number(rule))


def _bonuses(rules: Rules, idle: set[str]) -> Iterator[str]:
    played = set()
    for key, sentence in (_SHAPE_BONUSES | _SET_BONUSES).items():
        points = rules.get(key)
        if isinstance(points, int) and key not in idle:
            played.add(key)
            yield tr(sentence).format(n=number(points + (key == "four_jacks") * (rules.double_column or 0)))
    if not played:
        return
    if rules.grid.size > 4 or len(played) > 1 or "three_of_a_kind" in played:
        yield tr(
            "A card in a bonus cannot be in a pair or another bonus. Count in the way that scores lowest."
        )
    if rules.matches_in_threes:
        yield tr("A card in a bonus still completes a match of three for the other cards.")
    if rules.wild_jacks or (rules.wild_rank and "wild_rank" not in idle):
        if played & _SET_BONUSES.keys():
            yield tr("In a bonus for cards that may lie anywhere, a wild card stands for any rank.")
        if played & _SHAPE_BONUSES.keys():
            yield tr("In a bonus for a square or for columns, a wild card is only its own rank.")
    if rules.keep_in_bonus and "keep_in_bonus" not in idle:
        yield tr("Cards that keep their value add it to any bonus that they are in.")


def comparing_sentences(rules: Rules) -> Iterator[str]:
    if rules.lowest_bonus:
        sentence = tr("Everyone who now has the hole's lowest score takes {n} off it.")
        yield sentence.format(n=-rules.lowest_bonus)
    if rules.tie_penalty:
        sentence = tr("Everyone whose score is now the same as someone else's adds {n} to it.")
        yield sentence.format(n=rules.tie_penalty)
    if rules.paid_peek and (rules.lowest_bonus or rules.tie_penalty):
        yield tr("Points for looks are added after this.")


def closing_sentences(rules: Rules, players: int, idle: set[str]) -> Iterator[str]:
    penalty = "none" if "closer_penalty" in idle else rules.closer_penalty
    reward = "none" if "closer_reward" in idle else rules.closer_reward
    if rules.pot and "pot" in idle:
        sentence = tr("Everyone stakes {n} in chips for a pot, but under these rules nobody can win it.")
        yield sentence.format(n=rules.pot)
    judged = not penalty == reward == "none" or rules.pot
    if not rules.can_have_closer or not (judged or rules.closer_bonus):
        return
    if not rules.knock:
        yield tr("The first player to go out closes the hole.")
    elif can_go_out(rules) and rules.ending != "all_out":
        yield tr("The first player to knock or go out closes the hole.")
    else:
        yield tr("The player who knocks closes the hole.")
    if judged and rules.closer_wins_ties:
        yield tr("The closer succeeds if nobody's cards score lower. A tie is good enough.")
    elif judged:
        yield tr("The closer succeeds only if their cards score lower than everyone else's.")
    if reward != "none":
        yield _reward(rules, players)
    if penalty != "none":
        yield _penalty(rules)
    if rules.closer_bonus:
        sentence = tr("Win or lose, the closer takes {n} off their score.")
        yield sentence.format(n=-rules.closer_bonus)
    if rules.paid_peek and not penalty == reward == "none" and not (rules.lowest_bonus or rules.tie_penalty):
        yield tr("Points for looks are added after this.")
    if rules.pot:
        yield plural(
            rules.pot,
            tr("At a deal with the pot empty, everyone puts in {n} chip."),
            tr("At a deal with the pot empty, everyone puts in {n} chips."),
        )
        yield tr(
            "A closer who succeeds takes the pot. One who fails pays in as much again, "
            "and the pot carries over. Chips do not decide the match."
        )


def _reward(rules: Rules, players: int) -> str:
    if rules.closer_reward == "zero":
        return tr("A closer who succeeds scores 0, or keeps a score that is below 0.")
    if rules.closer_reward == "minus_players":
        return tr("A closer who succeeds takes off a point for each player: {n} in all.").format(n=players)
    change = rules.closer_reward_points
    if change < 0:
        return tr("A closer who succeeds takes {n} off their score.").format(n=-change)
    return tr("A closer who succeeds adds {n} to their score.").format(n=change)


def _penalty(rules: Rules) -> str:
    return {
        "add": tr("A closer who fails adds {n} to their score.").format(n=rules.closer_penalty_points),
        "double": tr("A closer who fails doubles their score, unless that would lower it."),
        "double_plus_five": tr(
            "A closer who fails doubles their score and adds 5, unless that would lower it."
        ),
        "highest": tr("A closer who fails gets the highest score that anyone's cards add up to."),
    }[rules.closer_penalty]
