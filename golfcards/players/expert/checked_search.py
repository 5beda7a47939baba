"""The Expert's opinion of every legal move: the search, and play-outs where its forecast is not trusted."""

from golfcards.engine.view import View
from golfcards.players.expert import late_knocks, sacrifices
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.search import MoveValue, search


def search_and_check(view: View, evaluator: Evaluator) -> list[MoveValue]:
    """Best first."""
    return sacrifices.checked(view, evaluator, late_knocks.checked(evaluator, search(view, evaluator)))
