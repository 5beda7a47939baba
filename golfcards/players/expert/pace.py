"""Holes must end even where the rules reward waiting, so players grow impatient."""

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


def impatience(kinds: Kinds, now: Situation, turns: Array | int, *, hasty: bool = False) -> Array:
    """[batch]: the units by which a turn is marked down if it brings the end no nearer."""
    rules = kinds.rules
    soonest_end = turns + (1 if rules.knock else (~now.face_up[0]).sum(0))
    # Where going out stops nobody else, the first to tire would only leave the others more turns.
    plays_out = rules.ending == "all_out" and not rules.knock and rules.lock != "face_up"
    patience = np.where(plays_out & ~now.out[1:].all(0), _PATIENT_IN_COMPANY, _patience(kinds, hasty))
    waited = np.maximum(soonest_end - patience, 0)
    is_due = soonest_end >= _LAST_TURN - _ROOM_FOR_SKIPS * rules.jack_skips
    marks: Array = np.where(is_due, MUST, _GROWTH * waited**2) * (now.closer == NO_CLOSER)
    return marks.astype(REAL)


def _patience(kinds: Kinds, hasty: bool) -> int:
    """The turns for which waiting costs nothing."""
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


def brings_the_end_nearer(kinds: Kinds, now: Situation, candidates: Candidates) -> Array:
    """[candidate, batch]. A draw does if the rest of its turn can."""
    rules = kinds.rules
    if rules.knock:
        nearer: Array = candidates.having(KNOCK) | candidates.face_up.all(0)
    else:
        nearer = candidates.face_up.sum(0) > now.face_up[0].sum(0)
    return nearer | candidates.having(DRAW) & (rules.knock_after_turn or not rules.knock)
