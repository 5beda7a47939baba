"""A knock in a hole that a person has let run long.

Few training holes last so long, and the forecast then overrates knocking. So the others' last turns are
played out, and a knock that loses there is left for the person to make.
"""

from golfcards.engine.moves import KNOCK
from golfcards.players.expert import play_outs
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.pace import has_run_long
from golfcards.players.expert.search import POINTLESS, MoveValue, best_first


def checked(evaluator: Evaluator, moves: list[MoveValue]) -> list[MoveValue]:
    """`moves` come best first, and so do those returned."""
    best, *others = moves
    # A knock that ends the hole at once is counted already, and late in a match a small loss may win it.
    if best.move != KNOCK or best.ends or evaluator.match or not has_run_long(evaluator.now)[0]:
        return moves
    lead = play_outs.lead_after_knocking(evaluator.kinds, evaluator.now)
    if lead >= 0:
        return moves
    return best_first([best.at_most(others[0].worth + min(lead, -POINTLESS)), *others])
