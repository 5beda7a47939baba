"""What the end of a turn does to the hole: who goes out, who closes it, and who may still play."""

from typing import NamedTuple

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.situation import NO_CLOSER, Situation


class TurnEnd(NamedTuple):
    """[candidate, batch]."""

    goes_out: Array
    closes: Array  # the mover is the first to knock or go out
    ends: Array  # the hole ends at once


def still_to_play(kinds: Kinds, now: Situation) -> Array:
    """[other seat, batch]: who may have another turn."""
    before_closer = (now.closer == NO_CLOSER) | (np.arange(1, kinds.players)[:, None] < now.closer)
    playing: Array = ~now.out[1:] & before_closer
    return playing


def turn_end(kinds: Kinds, now: Situation, candidates: Candidates) -> TurnEnd:
    rules, open_hole = kinds.rules, now.closer == NO_CLOSER
    goes_out, knocks = np.asarray(candidates.face_up.all(0)), candidates.having(KNOCK)
    closes = open_hole & (knocks | (goes_out & (rules.ending != "all_out")))
    ends = (goes_out & (rules.ending == "first_out")) | (knocks & rules.knock_ends_hole)
    ends |= (goes_out | knocks | ~open_hole) & ~still_to_play(kinds, now).any(0)
    if rules.stock_out == "end":
        ends |= now.stock_size - candidates.having(DRAW) <= 0
    return TurnEnd(goes_out, closes, ends)
