"""The rules of a game that matter most to someone who has come from another."""

from collections.abc import Iterator
from itertools import zip_longest

from golfcards.rules.cards import RANKS, rank_name
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.closing_words import closing_rules
from golfcards.rules.idle_options import idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import written_rules
from golfcards.text import number, sentences, tr

MOST = 3


def differences(old: Rules, new: Rules, players: int, most: int | None = MOST) -> list[str]:
    """Each topic gets one before any gets a second. What the table does not show of itself comes first."""
    before = written_rules(old.set("holes", new.holes), players)
    known = {line.text for section in before for line in section.lines}
    after = written_rules(new, players)
    topics = {
        section.title: [
            _move(line.text) if line.kind == "move" else line.text
            for line in section.lines
            if line.kind in ("rule", "move") and line.text not in known
        ]
        for section in after
    }
    closing = tr("Closing the hole")
    topics[closing] = _closing(old, new, players)
    first = tr("Counting your cards"), closing, tr("On your turn"), tr("The end of a hole")
    values, ranked = [sentences(*_values(old, new, players))], [topics.pop(title, []) for title in first]
    if gives_one_look(new) and not gives_one_look(old):
        ranked = [[one_look(new)], *ranked, values]  # the cards' values are listed beside the table
    else:
        ranked = [values, *ranked]
    rounds = zip_longest(*ranked, *topics.values())
    return [line for lines in rounds for line in lines if line][:most]


def gives_one_look(rules: Rules) -> bool:
    """Whether the look before the first turn is all that a player gets of their face-down cards."""
    return (
        rules.opens_by_peeking and rules.opening_cards > 0 and not (rules.review_opening or rules.paid_peek)
    )


def one_look(rules: Rules) -> str:
    if rules.swap_face == "up":
        return tr("You get only one look at your face-down cards, so remember what you see.")
    return tr("Your cards stay face down, and you get only one look, so remember what you see.")


def _move(written: str) -> str:
    """The written rules give it as one of a list."""
    if written == tr("Knock, and do nothing else, to call the end of the hole."):
        return tr("Instead of taking a card, you may knock to call the end of the hole.")
    return tr("One of your moves: {move}").format(move=written)


def _closing(old: Rules, new: Rules, players: int) -> list[str]:
    """Not in the written rules' words, in which one penalty is spread over several sentences."""
    known = set(closing_rules(old, players))
    lines = [line for line in closing_rules(new, players) if line not in known]
    had_penalty = old.can_have_closer and old.closer_penalty != "none"
    if had_penalty and new.can_have_closer and new.closer_penalty == "none" and not new.pot:
        return [tr("There is no penalty for ending the hole without the lowest score."), *lines]
    return lines


def _values(old: Rules, new: Rules, players: int) -> Iterator[str]:
    for rank in RANKS if new.jokers else RANKS[:-1]:
        if new.rank_points[rank] != old.rank_points[rank] or (rank == "joker" and not old.jokers):
            yield tr("Each {rank} counts {new}.").format(
                rank=rank_name(rank), new=number(new.rank_points[rank])
            )
    idle = idle_options(new, players)
    for key in ("queen_of_spades", "red_kings", "one_eyed_jacks"):
        points, cards = new.get(key), tr(OPTIONS[key].label)
        if points == old.get(key) or (points is not None and key in idle):
            continue
        if isinstance(points, int):
            yield tr("{cards}: worth {n}.").format(cards=cards, n=number(points))
        else:
            yield tr("{cards}: no special value.").format(cards=cards)
