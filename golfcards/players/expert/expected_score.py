"""What the Expert would score from the start of a turn, against other Experts.

The networks rank moves well under any rules, but how high a score will be depends on rules more than they
can learn. So beyond the games that they know best, the hole is played out.
"""

from golfcards.engine.view import View
from golfcards.players.expert import play_outs
from golfcards.players.expert.card_kinds import kinds_of
from golfcards.players.expert.encode_view import situation_of
from golfcards.players.expert.pace import Pace
from golfcards.rules.catalogue import changes

_NO_PART_IN_A_HOLE = {"holes", "target", "tie_break", "pot"}
# In four-card with more seats, the limit on turns shortens the hole, and the coach's forecast ignores it.
_MOST_SEATS_TO_FORECAST = {"four": 2, "six": 4}


def expected_score(view: View, forecast: float) -> float:
    """In points. `forecast` is the search's own figure."""
    if trusts_the_forecast(view):
        return forecast
    kinds = kinds_of(view.rules, view.players)
    return play_outs.mean_score(kinds, situation_of(kinds, view._replace(pot=0), Pace.EXPERT))


def trusts_the_forecast(view: View) -> bool:
    is_counted = view.closer is not None  # on a last turn the search forecasts nothing
    is_standard = _NO_PART_IN_A_HOLE.issuperset(changes(view.rules))
    return is_counted or (is_standard and view.players <= _MOST_SEATS_TO_FORECAST.get(view.rules.game, 0))
