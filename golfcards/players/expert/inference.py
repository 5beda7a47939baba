"""What anyone's moves give away about the face-down cards that only they have seen.

People replace their worst card, so each move puts a soft *ceiling* on the cards that they kept.
"""

import numpy as np

from golfcards.players.expert.card_kinds import REAL, Array, Kinds

NO_CEILING = 9.0
_TAKING_NEEDS = 0.45  # a discard is left unless it gains about this many units
_SWAPPING_NEEDS = 0.2  # the same, for a card that has been drawn
_WORTH_OF_KNOWING = 0.15  # units: an unseen card is replaced even before a known one that is this much worse
_SOFTNESS = 0.1  # units, over which a ceiling goes from allowing a card to ruling it out
_SURPRISE = 0.02  # how well a card far above its ceiling still fits
_CLOSERS_ARE_LOW = 0.65  # standard deviations below what their other moves suggest


def after_passing(kinds: Kinds, top: Array) -> Array:
    """The ceiling on the cards of someone who drew rather than take this discard."""
    ceiling: Array = kinds.points[top] + _TAKING_NEEDS
    return ceiling


def after_discarding(kinds: Kinds, card: Array) -> Array:
    ceiling: Array = kinds.points[card]
    return ceiling


def after_swapping(kinds: Kinds, old: Array, old_was_seen: Array) -> tuple[Array, Array]:
    """The ceilings on the cards that stayed, and on the new card."""
    replaced = np.where(old_was_seen, kinds.points[old], REAL(kinds.mean))
    kept = np.where(old_was_seen, replaced, replaced + _WORTH_OF_KNOWING)
    return kept, replaced - _SWAPPING_NEEDS


def after_knocking(totals: Array) -> Array:
    """How well each total that a closer may have fits their having closed. Only the ratios matter."""
    fit: Array = np.exp((totals.min() - totals) * _CLOSERS_ARE_LOW / max(float(totals.std()), 0.1))
    return fit


def likelihood(kinds: Kinds, ceilings: Array) -> Array:
    """[..., batch] to [..., kind, batch]: how well each kind fits under each ceiling."""
    room = (ceilings[..., None, :] - kinds.points[:-1, None]) / _SOFTNESS + 1
    fit: Array = 0.5 + _SURPRISE + 0.5 * np.tanh(room / 2)
    return fit
