"""Events in words. They are told as an onlooker saw them, so nothing here can give a card away."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from golfcards.desktop.wording.results import listed
from golfcards.engine import events as ev
from golfcards.engine.events import Ending, Event
from golfcards.text import QT_TR_NOOP, sentences, tr

ENDINGS = {
    Ending.FIRST_OUT: QT_TR_NOOP("The hole ended as soon as one player's cards were all face up."),
    Ending.LAST_ROUND: QT_TR_NOOP("The hole ended after the last round of turns."),
    Ending.ALL_OUT: QT_TR_NOOP("The hole ended when everyone's cards were face up."),
    Ending.KNOCK: QT_TR_NOOP("The hole ended at the knock."),
    Ending.STOCK_OUT: QT_TR_NOOP("The hole ended because the stock ran out."),
    Ending.TOO_LONG: QT_TR_NOOP("The hole ended because it reached the limit of 2,000 moves."),
}


def tell(event: Event, names: Sequence[str], spoken: bool = False) -> str:
    """`spoken` names cards in full, for a screen reader."""
    event = ev.seen_by(event, None)
    words: dict[str, object] = {}
    for field in ("seat", "dealer"):
        if hasattr(event, field):
            words["name"] = names[getattr(event, field)]
    for field in ("place", "first", "second"):
        if hasattr(event, field):
            words[field] = getattr(event, field) + 1
    if isinstance(event, ev.ColumnLocked):
        words["column"] = event.places[0] + 1
    for field in ("card", "old", "upcard"):
        if card := getattr(event, field, None):
            words[field] = card.name if spoken else card.short_name
    return _sentence(event).format(**words)


def _sentence(event: Event) -> str:
    match event:
        case ev.Dealt():
            return tr("{name} dealt, and turned up the {upcard}.")
        case ev.Peeked(paid=True):
            return tr("{name} paid to look at card {place}.")
        case ev.Peeked():
            return tr("{name} looked at card {place}.")
        case ev.Flipped():
            return tr("{name} turned up card {place}, the {card}.")
        case ev.Traded():
            return tr("{name} exchanged cards {first} and {second}.")
        case ev.Readied():
            return tr("{name} finished rearranging.")
        case ev.Drew():
            return tr("{name} drew from the stock.")
        case ev.Took():
            return tr("{name} took the {card} from the discards.")
        case ev.Swapped(card=None):
            return tr("{name} kept a new card in place of card {place}, the {old}.")
        case ev.Swapped(taken=True):
            return tr("{name} took the {card} and kept it in place of card {place}, the {old}.")
        case ev.Swapped():
            return tr("{name} kept the {card} in place of card {place}, the {old}.")
        case ev.Discarded():
            return tr("{name} discarded the {card}.")
        case ev.Knocked():
            return tr("{name} knocked.")
        case ev.Passed(declined="flip"):
            return tr("{name} chose not to turn a card up.")
        case ev.Passed(declined="knock"):
            return tr("{name} did not knock.")
        case ev.Passed():
            return tr("{name} passed.")
        case ev.ColumnLocked(cleared=True):
            return tr("{name} matched column {column}, and it was cleared away.")
        case ev.ColumnLocked():
            return tr("{name} can no longer swap in column {column}: it is all face up.")
        case ev.Revealed():
            return tr("{name} turned everything up.")
        case ev.OthersRevealed():
            return tr("Everyone else turned all their cards up for the last turns.")
        case ev.WentOut():
            return tr("{name} went out, with every card face up.")
        case ev.Skipped():
            return tr("{name} lost a turn to the jack.")
        case ev.Restocked():
            return tr("The discards were shuffled into a new stock.")
        case ev.HoleEnded():
            return tr(ENDINGS[event.ending])


def tell_all(events: Iterable[Event], names: Sequence[str], spoken: bool = False) -> str:
    """Cards that a seat looked at together share a sentence."""
    told = []
    for seat, group in groupby(events, _free_looker):
        run = list(group)
        places = sorted(each.place + 1 for each in run if isinstance(each, ev.Peeked))
        if seat is not None and len(places) > 1:
            sentence = tr("{name} looked at cards {places}.")
            told.append(sentence.format(name=names[seat], places=listed([str(each) for each in places])))
        else:
            told += [tell(event, names, spoken) for event in run]
    return sentences(*told)


def _free_looker(event: Event) -> int | None:
    return event.seat if isinstance(event, ev.Peeked) and not event.paid else None


def since_last_turn(history: Sequence[Event], seat: int) -> range:
    """Where in a hole's history lies what the others have done since this seat last played."""
    own = [getattr(event, "seat", None) == seat and not isinstance(event, ev.Skipped) for event in history]
    end = len(history)
    while end and own[end - 1]:  # the turn in progress
        end -= 1
    start = end
    while start and not own[start - 1]:
        start -= 1
    return range(start, end)
