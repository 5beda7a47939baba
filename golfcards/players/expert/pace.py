"""The limit on turns. Holes must end even where the rules reward waiting, so players grow impatient.

The limit is there to save people from waiting. A person who is still in the hole can end it, so then the
Expert is under no limit, and nobody wins by waiting it out.
"""

from enum import Enum, auto

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.situation import NO_CLOSER, Situation

MUST = 1000  # units: more than any move can gain
_LAST_TURN = 24  # so that nobody has more than 25, with the others' last turns
_ROOM_FOR_SKIPS = 4
_PATIENT_TURNS, _PATIENT_IN_COMPANY = 12, 20
_SPARE_TURNS, _SPARE_WITH_A_PENALTY = 2, 6  # before knocking, beyond one for each card
_LARGE_LAYOUT = 6
_GROWTH = 0.07  # units, times the square of the turns waited
_LEAD_GIVEN_UP = 0.01  # under no limit: the share of its lead that a player gives up for each turn waited


class Pace(Enum):
    HASTY = auto()  # the weaker levels: always under the limit, and sooner tired
    EXPERT = auto()  # under the limit once no person is left in the hole
    PERSON = auto()  # never under it


def paced(kinds: Kinds, now: Situation, pace: Pace, people: Array) -> Situation:
    """With the mover's `patience` and `limited` filled in. `people` is [other seat]: which are people."""
    rules = kinds.rules
    # Where going out stops nobody else, the first to tire would only leave the others more turns.
    plays_out = rules.ending == "all_out" and not rules.knock and rules.lock != "face_up"
    in_company = plays_out & ~now.out[1:].all(0)
    patience = np.where(in_company, _PATIENT_IN_COMPANY, _patience(kinds, pace is Pace.HASTY))
    person_in = np.asarray((people[:, None] & ~now.out[1:]).any(0))
    limited = ~person_in if pace is Pace.EXPERT else np.full_like(person_in, pace is Pace.HASTY)
    return now._replace(patience=patience, limited=limited)


def _patience(kinds: Kinds, hasty: bool) -> int:
    rules = kinds.rules
    # Three or more good players would each wait for another to knock.
    if rules.knock and rules.closer_penalty == "none" and (hasty or kinds.players > 2):
        return min(rules.grid.size + _SPARE_TURNS, _PATIENT_TURNS)
    if rules.knock and hasty:
        return min(rules.grid.size + _SPARE_WITH_A_PENALTY, _PATIENT_TURNS)
    # Turning up so many cards takes most of the usual patience, and leaves few turns to improve them.
    all_hidden = rules.opening != "flip" or not rules.opening_cards
    if all_hidden and rules.grid.size >= _LARGE_LAYOUT and not (rules.knock or hasty):
        return _LAST_TURN
    return _PATIENT_TURNS


def soonest_end(kinds: Kinds, now: Situation, face_up: Array) -> Array:
    """The first turn by which the mover could end their hole from this layout, which is [place, ...]."""
    needed = np.ones(face_up.shape[1:], int) if kinds.rules.knock else (~face_up).sum(0)
    turn: Array = now.most_turns + needed
    return turn


def impatience(kinds: Kinds, now: Situation) -> Array:
    """[batch]: the units by which the limit marks a turn down if it brings the end no nearer."""
    last_turn = _LAST_TURN - _ROOM_FOR_SKIPS * kinds.rules.jack_skips
    is_due = soonest_end(kinds, now, now.face_up[0]) >= last_turn
    marks = np.where(is_due, MUST, _GROWTH * _waited(kinds, now) ** 2)
    return np.asarray(marks * (now.limited & (now.closer == NO_CLOSER)), REAL)


def less_for_waiting(kinds: Kinds, now: Situation, candidates: Candidates, lead: Array) -> Array:
    """The lead that each candidate promises, less what it costs if it brings the end no nearer."""
    cost = impatience(kinds, now) + readiness(kinds, now) * np.maximum(lead, 0)
    worth: Array = lead - cost * ~brings_the_end_nearer(kinds, now, candidates)
    return worth


def readiness(kinds: Kinds, now: Situation) -> Array:
    """[batch]: the share of its lead that a player under no limit gives up, rather than drag a won hole out.

    It is never more than the whole, so an end that loses is never the better for it.
    """
    share = np.minimum(_LEAD_GIVEN_UP * _waited(kinds, now), 1)
    return np.asarray(share * (~now.limited & (now.closer == NO_CLOSER)), REAL)


def has_run_long(now: Situation) -> Array:
    """[batch]: with no limit to end it."""
    is_long: Array = ~now.limited & (now.most_turns >= _PATIENT_TURNS)
    return is_long


def _waited(kinds: Kinds, now: Situation) -> Array:
    turns: Array = np.maximum(soonest_end(kinds, now, now.face_up[0]) - now.patience, 0)
    return turns


def brings_the_end_nearer(kinds: Kinds, now: Situation, candidates: Candidates) -> Array:
    """[candidate, batch]. A draw does if the rest of its turn can."""
    rules = kinds.rules
    if rules.knock:
        nearer: Array = candidates.having(KNOCK) | candidates.face_up.all(0)
    else:
        nearer = candidates.face_up.sum(0) > now.face_up[0].sum(0)
    can_after_a_draw = rules.knock_after_turn or not rules.knock
    return nearer | (candidates.having(DRAW) & can_after_a_draw)
