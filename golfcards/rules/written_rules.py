"""Any rule set written out in plain sentences, fully enough to play from with real cards."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from golfcards.rules.cards import RANKS
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.idle_options import can_go_out, idle_options, matches_in_threes
from golfcards.rules.rules import Rules
from golfcards.text import number, plural, tr


class Line(NamedTuple):
    text: str
    kind: Literal["rule", "move", "value"] = "rule"  # a move is one of a list; a value is a row of a table
    points: str = ""
    house_rule: bool = False  # the standard game has no such line


class Section(NamedTuple):
    title: str
    lines: tuple[Line, ...]


_Lines = Iterator[Line | str]


def written_rules(rules: Rules, players: int) -> tuple[Section, ...]:
    usual = Rules.standard(rules.game).set("holes", rules.holes)  # the number of holes is no house rule
    standard = {line for section in _sections(usual, players) for line in section.lines}
    return tuple(
        Section(title, tuple(line._replace(house_rule=line not in standard) for line in lines))
        for title, lines in _sections(rules, players)
    )


def _sections(rules: Rules, players: int) -> Iterator[Section]:
    idle = set(idle_options(rules, players))
    for title, lines in (
        (tr("The aim"), _aim(rules)),
        (tr("The deal"), _deal(rules, players)),
        (tr("Before the first turn"), _opening(rules)),
        (tr("On your turn"), _turn(rules, idle)),
        (tr("The end of a hole"), _ending(rules, idle)),
        (tr("Counting your cards"), _counting(rules, idle)),
        (tr("Closing the hole"), _closing(rules, players, idle)),
    ):
        written = tuple(Line(line) if isinstance(line, str) else line for line in lines)
        if written:
            yield Section(title, written)


def _aim(rules: Rules) -> _Lines:
    yield tr("Swap high cards for low ones: the lowest total wins, and a tie is shared.")
    if rules.target is None:
        yield plural(
            rules.holes, tr("A match is {n} deal, called a hole."), tr("A match is {n} deals, called holes.")
        )
    else:
        sentence = tr(
            "Each deal is called a hole. Play until a total is above {n}, or for 200 holes at most."
        )
        yield sentence.format(n=rules.target)


def _deal(rules: Rules, players: int) -> _Lines:
    one, many = tr("For {players} players, use one pack."), tr("For {players} players, shuffle {n} packs.")
    packs = rules.pack_count(players)
    yield (one if packs == 1 else many).format(players=players, n=packs)
    if rules.jokers:
        yield plural(rules.jokers, tr("Add {n} joker."), tr("Add {n} jokers."))
    yield tr(
        "Deal everyone {n} cards face down, in {rows} rows of {columns}. "
        "Turn up the next card to start the discard pile. The rest is the stock."
    ).format(n=rules.grid.size, rows=rules.grid.rows, columns=rules.grid.columns)
    yield tr("Play goes clockwise from the dealer's left. The deal moves on one seat each hole.")


def _opening(rules: Rules) -> _Lines:
    count = rules.opening_cards
    if rules.opening == "hand":
        yield tr("Pick up your cards, keeping them in their places. You may always see your own cards.")
        return
    if not count:
        yield tr("You start without seeing any of your cards.")
    elif rules.opening == "flip":
        yield plural(
            count,
            tr("Without looking first, turn {n} card of yours face up."),
            tr("Without looking first, turn {n} of your cards face up."),
        )
    elif rules.opening == "peek_near":
        yield plural(
            count,
            tr("Look secretly at {n} card in your nearest row, and put it back face down."),
            tr("Look secretly at {n} cards in your nearest row, and put them back face down."),
        )
    else:
        yield plural(
            count,
            tr("Look secretly at any {n} card of yours, and put it back face down."),
            tr("Look secretly at any {n} of your cards, and put them back face down."),
        )
    if rules.rearrange:
        yield tr("Then you may move your cards to other places, without turning any over.")
    if rules.review_opening and count:
        yield tr("Whenever you like, you may look again at whatever lies where you first looked.")
        if not rules.paid_peek:
            yield tr("You may not look at your other face-down cards.")
    elif not rules.paid_peek:
        yield tr("From then on, you may not look at your face-down cards.")


def _turn(rules: Rules, idle: set[str]) -> _Lines:
    if rules.paid_peek:
        yield plural(
            rules.paid_peek,
            tr("First, you may look at any of your face-down cards. Each look adds {n} point to your score."),
            tr(
                "First, you may look at any of your face-down cards. Each look adds {n} points to your score."
            ),
        )
    yield tr("Do one of these:")
    yield Line(
        tr("Draw from the stock, and look at the card. Swap it for one of yours, or discard it."), "move"
    )
    yield Line(tr("Take the top discard, which you must swap for one of yours."), "move")
    if rules.flip_turn:
        yield Line(tr("Turn one of your cards face up."), "move")
    if rules.reveal_all:
        yield Line(tr("Turn all your cards face up."), "move")
    if rules.knock:
        yield Line(tr("Knock, and do nothing else, to call the end of the hole."), "move")
    if rules.swap_face == "up":
        yield tr("In a swap, the new card lies face up, and the old one goes on the discard pile.")
    elif rules.opening == "hand":
        yield tr(
            "In a swap, the new card stays hidden from the others, and the old one is discarded face up."
        )
    else:
        yield tr("In a swap, the new card lies face down, and the old one goes face up on the discard pile.")
    if rules.lock == "face_up":
        yield tr("A face-up card cannot be swapped.")
    elif rules.lock == "unseen_once" and "lock" not in idle:
        yield tr("A place that you did not see before the first turn can be swapped only once.")
    if rules.flip_after_discard == "always":
        yield tr("If you discard the card that you drew, you must turn one of yours face up.")
    elif rules.flip_after_discard == "unless_last" and "flip_after_discard" not in idle:
        yield tr("If you discard the card that you drew, turn one of yours face up, unless it is your last.")
    if rules.jack_skips:
        yield tr("A jack that you discard, drawn or swapped out, costs the next player their turn.")


def _ending(rules: Rules, idle: set[str]) -> _Lines:
    going_out = can_go_out(rules)
    if going_out:
        yield tr("You go out when your turn ends with all your cards face up.")
        yield {
            "first_out": tr("The hole ends as soon as anyone goes out."),
            "last_round": tr("When the first player goes out, everyone else has one last turn."),
            "all_out": tr("Players who are out take no more turns. The hole ends when all are out."),
        }[rules.ending]
    if rules.knock and not going_out:
        yield tr("After a knock, everyone else has one last turn, in which they cannot knock.")
    elif rules.knock:
        yield {
            "first_out": tr("After a knock, everyone else has one last turn, unless someone goes out first."),
            "last_round": tr("A knock also gives everyone else one last turn. Going out then adds no more."),
            "all_out": tr("After a knock, everyone else who is not out has one last turn."),
        }[rules.ending]
        yield tr("Nobody may knock in a last turn.")
    if rules.jack_skips and (rules.knock or rules.ending == "last_round"):
        yield tr("A jack can cost a player their last turn.")
    if rules.jack_skips and going_out and rules.ending == "all_out":
        yield tr("A jack skips nobody when only one player is left.")
    if "stock_out" not in idle:
        yield {
            "reshuffle": tr("If the stock runs out, shuffle all but the top discard to make a new one."),
            "end": tr("If the stock runs out, the hole ends after that turn."),
        }[rules.stock_out]


def _counting(rules: Rules, idle: set[str]) -> _Lines:
    yield tr("Turn all your cards up, and add up their points:")
    yield from _values(rules, idle)
    yield {
        "none": tr("Cards of one rank do not cancel each other."),
        "column": tr("A whole column of one rank is a match, and scores 0."),
        "adjacent": tr("Two cards of one rank, side by side or one above the other, match and score 0."),
        "any": tr("Two cards of one rank, wherever they lie, match and score 0."),
        "line": tr("Three of one rank in a row, column or diagonal match and score 0. Lines may cross."),
    }[rules.match]
    if rules.match in ("adjacent", "any"):
        yield tr("A card can be in only one pair. Pair all that you can, in the way that scores lowest.")
    if rules.match != "none":
        yield from _special_matches(rules, idle)
    double_column = rules.double_column is not None and "double_column" not in idle
    block = rules.block is not None and "block" not in idle
    if double_column:
        sentence = tr("Four cards of one rank that fill any two columns score {n} together.")
        yield sentence.format(n=number(rules.double_column or 0))
    if block:
        yield tr("Four cards of one rank in a square score {n} together.").format(n=number(rules.block or 0))
    if (double_column or block) and rules.grid.size > 4:
        yield tr("A card can be in only one such four. Count them in the way that scores lowest.")
    if block and matches_in_threes(rules):
        yield tr("A card in a square still completes a match of three for the other cards.")
    if (double_column or block) and rules.wild_jacks:
        yield tr("A wild jack is only a jack in such a four.")


def _values(rules: Rules, idle: set[str]) -> Iterator[Line]:
    ranks = RANKS if rules.jokers else RANKS[:-1]
    for at_face_value, group in groupby(ranks, key=lambda rank: rank == str(rules.rank_points[rank])):
        run = list(group)
        if at_face_value and len(run) > 1:
            span = tr("{low} to {high}").format(low=run[0], high=run[-1])
            yield Line(span, "value", tr("face value"))
            continue
        for rank in run:
            yield Line(tr(OPTIONS[f"values.{rank}"].label), "value", number(rules.rank_points[rank]))
    if rules.queen_of_spades is not None and "queen_of_spades" not in idle:
        yield Line(tr("Queen of spades"), "value", number(rules.queen_of_spades))


def _special_matches(rules: Rules, idle: set[str]) -> _Lines:
    if rules.wild_jacks:
        yield tr("The one-eyed jacks, spades and hearts, are wild. A match with one in it scores 0.")
    if "twos_pair" not in idle:
        if rules.twos_pair == "keep":
            yield tr("Twos never match anything, so they keep their value.")
        elif isinstance(rules.twos_pair, int):
            yield tr("A matching pair of twos scores {n} instead.").format(n=number(rules.twos_pair))
    if "joker_pair" not in idle:
        if rules.joker_pair == "keep":
            yield tr("Jokers never match anything, so they keep their value.")
        elif isinstance(rules.joker_pair, int):
            yield tr("A matching pair of jokers scores {n} instead.").format(n=number(rules.joker_pair))
    below_zero = [rank for rank, points in rules.rank_points.items() if points < 0]
    if any(rules.pair_rule(rank) == "zero" and (rank != "joker" or rules.jokers) for rank in below_zero):
        yield tr("Cards that match always cancel, even when they would score less apart.")


def _closing(rules: Rules, players: int, idle: set[str]) -> _Lines:
    penalty = "none" if "closer_penalty" in idle else rules.closer_penalty
    reward = "none" if "closer_reward" in idle else rules.closer_reward
    if rules.pot and "pot" in idle:
        sentence = tr("Everyone stakes {n} in chips for a pot, but under these rules nobody can win it.")
        yield sentence.format(n=rules.pot)
    if not rules.can_have_closer or (penalty == reward == "none" and not rules.pot):
        return
    if not rules.knock:
        yield tr("The first player to go out closes the hole.")
    elif can_go_out(rules) and rules.ending != "all_out":
        yield tr("The first player to knock or go out closes the hole.")
    else:
        yield tr("The player who knocks closes the hole.")
    if rules.closer_wins_ties:
        yield tr("The closer succeeds if nobody's cards score lower. A tie is good enough.")
    else:
        yield tr("The closer succeeds only if their cards score lower than everyone else's.")
    if reward != "none":
        yield _reward(rules, players)
    if penalty != "none":
        yield _penalty(rules)
    if rules.paid_peek and not penalty == reward == "none":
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
