"""Holes must end even where the rules reward waiting, so players grow impatient."""

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK
from golfcards.players.expert.candidates import Options
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.situation import Situation

TURN_LIMIT = 38
_PATIENT_TURNS = 16  # and one more for each place
_GROWTH = 0.05  # units a turn
_MUST = 1000


def impatience(kinds: Kinds, now: Situation, options: Options) -> Array:
    """[option, batch]: the units by which an option is marked down for bringing the end no nearer."""
    rules = kinds.rules
    face_down = (~now.face_up[0]).sum(0)
    waited = np.maximum(now.turns - _PATIENT_TURNS - rules.grid.size, 0)
    if rules.knock:
        nearer, turns_needed = options.marks(KNOCK) | options.face_up.all(0), 1
    else:
        nearer, turns_needed = (~options.face_up).sum(0) < face_down, face_down
        nearer = nearer | options.marks(DRAW)  # the drawn card can still go to a face-down place
    urge = np.where(now.turns + turns_needed >= TURN_LIMIT, _MUST, _GROWTH * waited) * (now.closer < 0)
    marks: Array = (urge * ~nearer).astype(REAL)
    return marks
