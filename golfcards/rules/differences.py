"""What differs between two rule sets, in the sentences of the written rules."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from golfcards.rules.cards import RANKS, rank_name
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.idle_options import idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import Section, written_rules
from golfcards.text import number, tr


def differences(old: Rules, new: Rules, players: int) -> list[str]:
    """The cards' values come first, since nothing on the table shows that they have changed."""
    before, after = written_rules(old.set("holes", new.holes), players), written_rules(new, players)
    found = list(_values(old, new, players))
    moves_before, moves = _texts(before, "move"), _texts(after, "move")
    found += [tr("A new move: {move}").format(move=each) for each in moves if each not in moves_before]
    found += [tr("No longer a move: {move}").format(move=each) for each in moves_before if each not in moves]
    was, now = _texts(before, "rule"), _texts(after, "rule")
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, was, now).get_opcodes():
        if change == "delete":
            found += [tr("No longer a rule: {rule}").format(rule=each) for each in was[old_from:old_to]]
        elif change != "equal":
            found += now[new_from:new_to]
    return found


def _texts(sections: tuple[Section, ...], kind: str) -> list[str]:
    return [line.text for section in sections for line in section.lines if line.kind == kind]


def _values(old: Rules, new: Rules, players: int) -> Iterator[str]:
    for rank in RANKS if new.jokers else RANKS[:-1]:
        was, now = old.rank_points[rank], new.rank_points[rank]
        if rank == "joker" and not old.jokers:
            yield tr("Each {rank} counts {new}.").format(rank=rank_name(rank), new=number(now))
        elif now != was:
            sentence = tr("Each {rank} now counts {new}, not {old}.")
            yield sentence.format(rank=rank_name(rank), new=number(now), old=number(was))
    idle = idle_options(new, players)
    for key in ("queen_of_spades", "red_kings", "one_eyed_jacks"):
        points, cards = new.get(key), tr(OPTIONS[key].label)
        if points == old.get(key) or (points is not None and key in idle):
            continue
        if isinstance(points, int):
            yield tr("{cards}: now worth {n}.").format(cards=cards, n=number(points))
        else:
            yield tr("{cards}: no special value any more.").format(cards=cards)
