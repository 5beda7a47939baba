"""Any rule set written out in plain sentences, fully enough to play from with real cards."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from golfcards.rules.cards import RANKS
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.idle_options import can_go_out, idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.written_scoring import closing_sentences, comparing_sentences, layout_sentences
from golfcards.text import QT_TR_NOOP, number, plural, tr


class Line(NamedTuple):
    text: str
    # A move is one of a list, and a value is a row of a table. The program does the dealer's part itself.
    kind: Literal["rule", "move", "value", "dealer"] = "rule"
    points: str = ""
    house_rule: bool = False  # the standard game has no such line


class Section(NamedTuple):
    title: str
    lines: tuple[Line, ...]


_Lines = Iterator[Line | str]

_LOCKS = {
    "unseen_once": QT_TR_NOOP("A place that you did not see before the first turn can be swapped only once."),
    "face_up": QT_TR_NOOP("A face-up card cannot be swapped."),
    "full_column": QT_TR_NOOP("Once a whole column is face up it is frozen: its cards cannot be swapped."),
    "matched_column": QT_TR_NOOP(
        "A face-up column that matches is cleared away: set it aside, and score it with the rest at the end."
    ),
}
_AFTER_DISCARD = {
    "always": QT_TR_NOOP("If you discard the card that you drew, you must turn one of yours face up."),
    "unless_last": QT_TR_NOOP(
        "If you discard the card that you drew, turn one of yours face up, unless it is your last."
    ),
    "optional": QT_TR_NOOP("If you discard the card that you drew, you may turn one of yours face up."),
    "optional_last": QT_TR_NOOP(
        "If you discard the card that you drew, turn one of yours face up. You may leave your last face down."
    ),
    "endgame": QT_TR_NOOP(
        "Once anyone has one card or none face down, you may turn a card up after discarding a draw."
    ),
}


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
        (tr("Before the first turn"), _opening(rules, idle)),
        (tr("On your turn"), _turn(rules, idle)),
        (tr("The end of a hole"), _ending(rules, idle)),
        (tr("Counting your cards"), _counting(rules, idle)),
        (tr("Closing the hole"), closing_sentences(rules, players, idle)),
        (tr("Comparing scores"), comparing_sentences(rules)),
    ):
        written = tuple(Line(line) if isinstance(line, str) else line for line in lines)
        if written:
            yield Section(title, written)


def _aim(rules: Rules) -> _Lines:
    if rules.tie_break == "share":
        yield tr("Swap high cards for low ones: the lowest total wins, and a tie is shared.")
    else:
        yield tr("Swap high cards for low ones: the lowest total wins.")
    if rules.target is None:
        yield plural(
            rules.holes, tr("A match is {n} deal, called a hole."), tr("A match is {n} deals, called holes.")
        )
    else:
        sentence = tr(
            "Each deal is called a hole. Play until a total is above {n}, or for 200 holes at most."
        )
        yield sentence.format(n=rules.target)
    if rules.tie_break == "extra_holes":
        yield tr("If the lowest total is shared at the end, everyone plays on until one player is lowest.")


def _deal(rules: Rules, players: int) -> _Lines:
    one, many = tr("For {players} players, use one pack."), tr("For {players} players, shuffle {n} packs.")
    packs = rules.pack_count(players)
    yield Line((one if packs == 1 else many).format(players=players, n=packs), "dealer")
    if rules.jokers:
        yield plural(rules.jokers, tr("Add {n} joker."), tr("Add {n} jokers."))
    layout = tr(
        "Deal everyone {n} cards face down, in {rows} rows of {columns}. "
        "Turn up the next card to start the discard pile. The rest is the stock."
    ).format(n=rules.grid.size, rows=rules.grid.rows, columns=rules.grid.columns)
    yield Line(layout, "dealer")
    yield tr("Play goes clockwise from the dealer's left. The deal moves on one seat each hole.")


def _opening(rules: Rules, idle: set[str]) -> _Lines:
    count = rules.opening_cards
    if rules.opening == "hand":
        yield tr("Pick up your cards, keeping them in their places. You may always see your own cards.")
        return
    if rules.opening_at_turn and "opening_at_turn" not in idle:
        yield tr("Wait until your first turn comes. Do this then, and play that turn straight after.")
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
    if rules.opening_pattern != "any" and "opening_pattern" not in idle:
        yield {
            "column": tr("Choose one whole column."),
            "apart": tr("Choose cards in different columns."),
            "rows": tr("Choose cards in different rows."),
            "near": tr("Choose from your nearest row."),
        }[rules.opening_pattern]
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
    if not rules.must_swap:
        draw = tr("Draw from the stock, and look at the card. Swap it for one of yours, or discard it.")
    elif rules.lock == "none":
        draw = tr("Draw from the stock. You must swap that card for one of yours.")
    else:
        draw = tr("Draw from the stock. You may discard that card only if none of yours can be swapped.")
    yield Line(draw, "move")
    yield Line(tr("Take the top discard, which you must swap for one of yours."), "move")
    if rules.flip_turn:
        yield Line(tr("Turn one of your cards face up."), "move")
    if rules.reveal_limit is not None and "reveal_limit" not in idle:
        one = tr("Turn all your cards face up, if only {n} is still face down.")
        many = tr("Turn all your cards face up, if {n} or fewer are still face down.")
        yield Line(plural(rules.reveal_limit, one, many), "move")
    elif rules.reveal_all:
        yield Line(tr("Turn all your cards face up."), "move")
    if rules.pass_turn:
        yield Line(tr("Pass, and do nothing."), "move")
    if rules.knock and not rules.knock_after_turn:
        yield Line(tr("Knock, and do nothing else, to call the end of the hole."), "move")
    yield from _swaps(rules, idle)
    if rules.flip_after_discard != "never" and "flip_after_discard" not in idle:
        yield tr(_AFTER_DISCARD[rules.flip_after_discard])
    if rules.jack_skips:
        yield tr("A jack that you discard, drawn or swapped out, costs the next player their turn.")
    if rules.knock_after_turn:
        yield tr("After playing your turn, if you still have a card face down, you may knock.")


def _swaps(rules: Rules, idle: set[str]) -> _Lines:
    if rules.swap_face == "up":
        yield tr("In a swap, the new card lies face up, and the old one goes on the discard pile.")
    elif rules.swap_face == "same":
        yield tr("In a swap, the new card lies the same way up as the old one, which is discarded face up.")
    elif rules.opening == "hand":
        yield tr(
            "In a swap, the new card stays hidden from the others, and the old one is discarded face up."
        )
    else:
        yield tr("In a swap, the new card lies face down, and the old one goes face up on the discard pile.")
    if rules.lock != "none" and "lock" not in idle:
        yield tr(_LOCKS[rules.lock])


def _ending(rules: Rules, idle: set[str]) -> _Lines:
    going_out, knock_gives_turns = can_go_out(rules), rules.knock and not rules.knock_ends_hole
    if going_out:
        yield tr("You go out when your turn ends with all your cards face up.")
        yield {
            "first_out": tr("The hole ends as soon as anyone goes out."),
            "last_round": tr("When the first player goes out, everyone else has one last turn."),
            "all_out": tr("Players who are out take no more turns. The hole ends when all are out."),
        }[rules.ending]
    if rules.knock_ends_hole:
        yield tr("A knock ends the hole at once, with no last turns.")
        if going_out and rules.ending == "last_round":
            yield tr("Nobody may knock in a last turn.")
    elif rules.knock and not going_out:
        yield tr("After a knock, everyone else has one last turn, in which they cannot knock.")
    elif rules.knock:
        yield {
            "first_out": tr("After a knock, everyone else has one last turn, unless someone goes out first."),
            "last_round": tr("A knock also gives everyone else one last turn. Going out then adds no more."),
            "all_out": tr("After a knock, everyone else who is not out has one last turn."),
        }[rules.ending]
        yield tr("Nobody may knock in a last turn.")
    if rules.reveal_before_last_turn:
        yield tr("Before the last turns begin, everyone who has one turns all their cards face up.")
    if rules.jack_skips and (knock_gives_turns or (going_out and rules.ending == "last_round")):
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
    yield from layout_sentences(rules, idle)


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
    for key in ("queen_of_spades", "red_kings", "one_eyed_jacks"):
        points = rules.get(key)
        if isinstance(points, int) and key not in idle:
            yield Line(tr(OPTIONS[key].label), "value", number(points))
