"""Combinations of options that cannot be played."""

from collections.abc import Iterator
from typing import NamedTuple

from golfcards.errors import GolfError
from golfcards.rules.games import MAX_PLAYERS, MIN_PLAYERS
from golfcards.rules.rules import PAIR_KEYS, Rules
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
    yield from _pattern_conflicts(rules)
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


def _pattern_conflicts(rules: Rules) -> Iterator[Conflict]:
    pattern, count, grid = rules.opening_pattern, rules.opening_cards, rules.grid
    keys = ("opening_pattern", "opening_cards")
    if pattern != "any" and rules.opening not in ("flip", "peek_any"):
        yield Conflict(
            ("opening_pattern", "opening"),
            tr("This opening leaves no choice of where the cards lie: allow any, or change the opening."),
        )
    elif pattern == "column" and count != grid.rows:
        yield Conflict(keys, tr("A whole column is {n} cards: choose {n} opening cards.").format(n=grid.rows))
    elif pattern == "apart" and count > grid.columns:
        sentence = tr("There are only {n} columns: choose {n} opening cards or fewer.")
        yield Conflict(keys, sentence.format(n=grid.columns))
    elif pattern == "near" and count > grid.columns:
        sentence = tr("The nearest row has only {n} cards: choose {n} opening cards or fewer.")
        yield Conflict(keys, sentence.format(n=grid.columns))
    elif pattern == "rows" and count > grid.rows:
        sentence = tr("There are only {n} rows: choose {n} opening cards or fewer.")
        yield Conflict(keys, sentence.format(n=grid.rows))


def _turn_conflicts(rules: Rules) -> Iterator[Conflict]:
    if rules.swap_face != "up" and not rules.knock:
        yield Conflict(
            ("swap_face", "knock"),
            tr("With swaps face down, a hole needs a knock to end it: allow knocking, or lay swaps face up."),
        )
    if rules.swap_face != "up" and rules.lock in ("face_up", "full_column", "matched_column"):
        yield Conflict(
            ("lock", "swap_face"),
            tr("Face-up cards can stay only if swaps lie face up: lay them face up, or unlock the places."),
        )
    if rules.lock == "matched_column" and rules.match not in ("column", "line"):
        yield Conflict(
            ("lock", "match"),
            tr("Only a matched column is cleared away: let columns match, or unlock the places."),
        )
    for key in ("knock_after_turn", "knock_ends_hole"):
        if rules.get(key) and not rules.knock:
            sentence = tr("This rule is about knocking: allow knocking, or turn it off.")
            yield Conflict((key, "knock"), sentence)
    if rules.reveal_before_last_turn and rules.ending != "last_round":
        yield Conflict(
            ("reveal_before_last_turn", "ending"),
            tr("This rule is about last turns: give the others one when someone goes out, or turn it off."),
        )
    if rules.reveal_before_last_turn and rules.knock_ends_hole:
        yield Conflict(
            ("reveal_before_last_turn", "knock_ends_hole"),
            tr("A knock that ends the hole at once leaves no last turns: turn one of these rules off."),
        )
    if rules.reveal_limit is not None and not rules.reveal_all:
        yield Conflict(
            ("reveal_limit", "reveal_all"),
            tr("This limit is for turning everything up: allow that, or remove the limit."),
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
    if rules.wild_rank and rules.match == "none":
        yield Conflict(
            ("wild_rank", "match"),
            tr("Wild cards have nothing to match: let cards match, or make no rank wild."),
        )
    if rules.wild_rank and rules.pair_rule(rules.wild_rank) == "keep":
        yield Conflict(
            ("wild_rank", PAIR_KEYS[rules.wild_rank]),
            tr("Cards that keep their value cannot be wild: let them match, or make another rank wild."),
        )
    if rules.game != "nine":
        return
    for key in ("three_columns", "four_columns", "four_jacks"):
        if rules.get(key) is not None:
            sentence = tr("This bonus needs columns of two cards, and these have three: turn it off.")
            yield Conflict((key,), sentence)
    if rules.double_column is not None:
        yield Conflict(
            ("double_column",),
            tr("Two columns of the nine-card game hold six cards, not four: turn this bonus off."),
        )
    for key in PAIR_KEYS.values():
        if isinstance(rules.get(key), int) and rules.match in ("column", "line"):
            yield Conflict(
                (key, "match"),
                tr("Cards match in threes here, so a pair cannot score: remove its points, or match pairs."),
            )
