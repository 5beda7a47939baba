"""The lesson: one hole of six-card Golf. The words follow the table, so the learner may play any move.

Each piece of advice is chosen together with its reason, from the cards on show, so the reason is true.
"""

from typing import NamedTuple

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import DISCARDS, STOCK, Spot, place_of
from golfcards.engine.events import Discarded, Swapped
from golfcards.engine.hole import Phase
from golfcards.players.coach.card_count import Count
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_words import points_text
from golfcards.rules.scoring import score_layout
from golfcards.text import number, tr

# Following the lesson here shows each kind of move and wins, and the coach agrees with every step.
# A test holds it to that, and `python -m tests.benchmarks.lesson` finds another if new networks differ.
_DEAL = 1296
_UNSTARTED = 2  # a column with no card on show ranks between one with an ace and one with a 3
_TIME_ENOUGH = 3  # of the opponent's cards still hidden
_WORTH_TAKING = 3  # points saved; for less, the stock is the better hope


class LessonStep(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    marked: frozenset[Spot] = frozenset()
    numbered: frozenset[Spot] = frozenset()  # the places that its words name


class _Swap(NamedTuple):
    goes_out: bool
    saving: int
    place: int
    showing: int  # afterwards


def guided_setup() -> Setup:
    players = Player(tr("You")), Player(tr("Opponent"), "yardstick")
    return Setup(Rules.standard("six").set("holes", 1), players, _DEAL)


def lesson_step(picture: Picture) -> LessonStep:
    view = picture.view
    ending = tr("The hole ends as soon as someone has all six cards face up.")
    if view.phase is Phase.OPENING:
        return _welcome(picture, ending)
    if view.turn != picture.front:
        watch = tr("They play just as you do. What they throw away, you may take.")
        return LessonStep(tr("Watch your opponent"), (watch, ending))
    if picture.held and picture.held.card:
        advice, spot = _about_held(picture, picture.held.card)
        labels = tr("The labels on your cards say how a swap there would change your points.")
        is_first = not any(
            isinstance(each, Swapped | Discarded) and each.seat == view.turn for each in view.history
        )
        if _best_swap(picture, picture.held.card).goes_out and spot != DISCARDS:
            ending = tr("To “go out” is to have all your cards face up.")  # the bar says that the hole ends
        paragraphs = (advice, labels, ending) if is_first else (advice, ending)
        return LessonStep(tr("Keep it or not?"), paragraphs, frozenset({spot}))
    advice, spot = _about_piles(picture, view.discards[-1])
    turn = tr("Pick up one card, then put one down. The stock is the face-down pile.")
    return LessonStep(tr("Your turn"), (turn, advice, ending), frozenset({spot}))


def _welcome(picture: Picture, ending: str) -> LessonStep:
    hidden = _hidden(picture, picture.front)
    paragraphs = (
        tr("As in real golf, the lowest score wins. Your six cards are your score, so you want low ones."),
        tr("One deal of the cards is called a hole. {ending}").format(ending=ending),
        tr("Everyone starts by turning any two cards face up. Those that you can choose have a bright edge."),
    )
    marked = [place_of(picture.front, hidden[0])] if picture.view.turn == picture.front else []
    return LessonStep(tr("Welcome to Golf"), paragraphs, frozenset(marked))


def _about_piles(picture: Picture, top: Card) -> tuple[str, Spot]:
    swap = _best_swap(picture, top)
    if not _is_worth_taking(swap):
        advice = tr("The {card} on the discard pile is not much help, so try your luck with the stock.")
        return advice.format(card=top.name), STOCK
    if swap.goes_out:
        advice = tr("The {card} on the discard pile lets you end the hole while you are ahead, so take it.")
    elif _pairs(picture, top, swap.place):
        advice = tr("The {card} on the discard pile makes a pair with one of yours, so take it.")
    elif _cards(picture)[swap.place]:
        advice = tr("The {card} on the discard pile would lower your score, so take it.")
    else:
        advice = tr(
            "The {card} on the discard pile counts {points}, less than most hidden cards, so take it."
        )
    return advice.format(card=top.name, points=points_text(picture.view.rules.points(top))), DISCARDS


def _about_held(picture: Picture, card: Card) -> tuple[str, Spot]:
    view, swap = picture.view, _best_swap(picture, card)
    old, spot = _cards(picture)[swap.place], place_of(picture.front, swap.place)
    if not view.holding and not _is_worth_taking(swap):
        spot = DISCARDS
        advice = tr("The {card} counts {points}, which is not much help. Put it back on the pile.")
    elif swap.goes_out:
        advice = tr(
            "Go out now: swap the {card} for your last hidden card. Your score will be {after}, "
            "and your opponent will probably have more."
        )
    elif swap.saving <= 0 and (place := _place_for_a_high_card(picture)) is not None:
        spot = place_of(picture.front, place)
        advice = tr(
            "The {card} is not low, but there is time to pair it or replace it. Swap it for the marked "
            "card, which brings you nearer to ending the hole."
        )
    elif swap.saving <= 0:
        spot = DISCARDS
        advice = tr("The {card} counts {points}, so it is not worth keeping. Discard it.")
        if len(_hidden(picture, picture.front)) == 1:
            advice = tr(
                "The {card} improves none of your face-up cards, and you are not far enough ahead "
                "to end the hole. Discard it."
            )
    elif _pairs(picture, card, swap.place):
        advice = tr("The {card} makes a pair! Put it in the marked place, and that column counts 0.")
    elif old:
        advice = tr("Swap the {card} for your {old}. Your face-up cards drop from {before} to {after}.")
    else:
        advice = tr(
            "The {card} counts only {points}, and a hidden card counts about {average}. "
            "Swap it for the marked one."
        )
    words = advice.format(
        card=card.name,
        old=old.name if old else "",
        points=points_text(view.rules.points(card)),
        before=number(_points(picture, _cards(picture))),
        after=number(swap.showing),
        average=number(_average(picture)),
    )
    return words, spot


def _place_for_a_high_card(picture: Picture) -> int | None:
    """Early in a hole, the coach calls it a slip to discard and leave every hidden card as it is."""
    own, theirs = (_hidden(picture, seat) for seat in (picture.front, 1 - picture.front))
    if len(own) < 2 or len(theirs) < _TIME_ENOUGH:
        return None
    return min(own, key=lambda place: (_partner(picture, place) is not None, _wish_to_pair(picture, place)))


def _is_worth_taking(swap: _Swap) -> bool:
    return swap.saving >= (0 if swap.goes_out else _WORTH_TAKING)


def _best_swap(picture: Picture, card: Card) -> _Swap:
    """The last hidden card is swapped only to end the hole well ahead."""
    cards, opponent = _cards(picture), 1 - picture.front
    # Their hidden cards may well make pairs, so they are counted at less than the average.
    to_beat = _points(picture, _cards(picture, opponent)) + 2 * len(_hidden(picture, opponent))
    average, swaps = _average(picture), []
    for place, old in enumerate(cards):
        showing = _points(picture, (*cards[:place], card, *cards[place + 1 :]))
        is_last = old is None and cards.count(None) == 1
        if not is_last or showing < to_beat:
            saving = _points(picture, cards) - showing + (0 if old else average)
            swaps.append(_Swap(is_last, saving, place, showing))
    return max(swaps, key=lambda swap: (swap.goes_out, swap.saving, -_wish_to_pair(picture, swap.place)))


def _wish_to_pair(picture: Picture, place: int) -> int:
    """The higher the other card of its column, the more a place is worth keeping for a pair."""
    partner = _partner(picture, place)
    return picture.view.rules.points(partner) if partner else _UNSTARTED


def _average(picture: Picture) -> int:
    """What a hidden card counts, as a hint would say."""
    layouts = tuple(tuple(each._replace(known=each.shown) for each in own) for own in picture.view.layouts)
    return Count(picture.view._replace(layouts=layouts), ()).average


def _pairs(picture: Picture, card: Card, place: int) -> bool:
    partner = _partner(picture, place)
    return partner is not None and partner.rank == card.rank


def _partner(picture: Picture, place: int) -> Card | None:
    grid = picture.view.rules.grid
    return _cards(picture)[(place + grid.columns) % grid.size]


def _cards(picture: Picture, seat: int | None = None) -> tuple[Card | None, ...]:
    return picture.view.shown(picture.front if seat is None else seat)


def _hidden(picture: Picture, seat: int) -> list[int]:
    return [place for place, card in enumerate(_cards(picture, seat)) if card is None]


def _points(picture: Picture, cards: tuple[Card | None, ...]) -> int:
    return score_layout(picture.view.rules, cards).total
