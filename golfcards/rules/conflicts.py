"""Combinations of options that cannot be played."""

from collections.abc import Iterator
from typing import NamedTuple

from golfcards.errors import GolfError
from golfcards.rules.games import MAX_PLAYERS, MIN_PLAYERS
from golfcards.rules.rules import Rules
from golfcards.text import tr


class Conflict(NamedTuple):
    keys: tuple[str, ...]  # the options involved, the likeliest cause first
    sentence: str


def conflicts(rules: Rules, players: int | None = None) -> list[Conflict]:
    found = [*_opening_conflicts(rules), *_turn_conflicts(rules), *_scoring_conflicts(rules)]
    if players is not None and len(rules.deck(players)) - players * rules.grid.size - 1 < players:
        sentence = tr("There are too few cards for {n} players: use more packs, or seat fewer players.")
        found.append(Conflict(("packs",), sentence.format(n=players)))
    return found


def check(rules: Rules, players: int | None = None) -> None:
    """Refuse rules that cannot be played, naming the keys for whoever wrote them in a file or a command."""
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise GolfError(tr("Golf is played by 2 to 12 players, not {n}.").format(n=players))
    for keys, sentence in conflicts(rules, players):
        raise GolfError(f"{sentence[:-1]} ({', '.join(keys)}){sentence[-1]}")


def _opening_conflicts(rules: Rules) -> Iterator[Conflict]:
    if rules.opening == "peek_near" and rules.opening_cards > rules.grid.columns:
        sentence = tr("The nearest row has only {n} cards: choose {n} opening cards or fewer.")
        yield Conflict(("opening_cards", "opening"), sentence.format(n=rules.grid.columns))
    elif rules.opening_cards >= rules.grid.size:
        sentence = tr("At least one card must stay unseen: choose {n} opening cards or fewer.")
        yield Conflict(("opening_cards",), sentence.format(n=rules.grid.size - 1))
    if rules.rearrange and rules.opening != "flip":
        yield Conflict(
            ("rearrange", "opening"),
            tr("Rearranging needs cards turned face up before play: choose that opening, or turn it off."),
        )
    if rules.review_opening and not rules.opens_by_peeking:
        yield Conflict(
            ("review_opening", "opening"),
            tr("Looking again needs a look before play: choose such an opening, or turn it off."),
        )
    if rules.paid_peek and rules.opening == "hand":
        yield Conflict(
            ("paid_peek", "opening"),
            tr("You always see a hand, so there is no look to buy: drop paid looks, or change the opening."),
        )


def _turn_conflicts(rules: Rules) -> Iterator[Conflict]:
    if rules.swap_face == "down" and not rules.knock:
        yield Conflict(
            ("swap_face", "knock"),
            tr("With swaps face down, a hole needs a knock to end it: allow knocking, or lay swaps face up."),
        )
    if rules.swap_face == "down" and rules.lock == "face_up":
        yield Conflict(
            ("lock", "swap_face"),
            tr("Face-up cards can stay only if swaps lie face up: lay them face up, or unlock the places."),
        )


def _scoring_conflicts(rules: Rules) -> Iterator[Conflict]:
    if rules.match == "line" and rules.game != "nine":
        yield Conflict(
            ("match",), tr("Lines of three need the nine-card game: choose another way for cards to match.")
        )
    if rules.wild_jacks and rules.match == "none":
        yield Conflict(
            ("wild_jacks", "match"),
            tr("Wild jacks have nothing to match: let cards match, or turn wild jacks off."),
        )
    if rules.game != "nine":
        return
    if rules.double_column is not None:
        yield Conflict(
            ("double_column",),
            tr("Two columns of the nine-card game hold six cards, not four: turn this bonus off."),
        )
    for key in ("twos_pair", "joker_pair"):
        if isinstance(rules.get(key), int) and rules.match in ("column", "line"):
            yield Conflict(
                (key, "match"),
                tr("Cards match in threes here, so a pair cannot score: remove its points, or match pairs."),
            )
