"""Why the move that saves most at once is not always the best: the part of a reason that looks ahead."""

from golfcards.engine.moves import Verb
from golfcards.engine.view import View
from golfcards.players.coach.advice import Also
from golfcards.players.expert.search import Weighed

_NOTICED = 0.9  # points: reasons give whole numbers, so a smaller difference hardly shows


def motive(view: View, best: Weighed, rivals: list[Weighed]) -> Also | None:
    """What the best move has over the rival that saves most at once, if one saves more."""
    greedy = max(rivals, key=lambda each: each.gain, default=best)
    if greedy.gain - best.gain < _NOTICED or best.move.verb in (Verb.KNOCK, Verb.REVEAL, Verb.PEEK):
        return None
    if best.lead < greedy.lead:
        return Also.FOR_THE_MATCH
    if greedy.closes and not best.closes:
        return Also.KEEPS_IT_GOING
    if _turns_up(view, best) and not _turns_up(view, greedy):
        return Also.NEARER_OUT
    if _learns(view, best) and not _learns(view, greedy):
        return Also.ONE_MORE_KNOWN
    return Also.MORE_TO_GAIN if best.score < greedy.score else Also.HELPS_LESS


def drawback(view: View, worse: Weighed, best: Weighed) -> Also | None:
    """What is wrong with a worse move that saves as much at once as the best."""
    if best.gain - worse.gain >= _NOTICED or worse.move.verb in (Verb.KNOCK, Verb.REVEAL, Verb.PEEK):
        return None
    if best.lead < worse.lead:
        return Also.RISKS_THE_MATCH
    if best.closes and not worse.closes:
        return Also.GIVES_TIME
    if _turns_up(view, best) and not _turns_up(view, worse) and worse.move.verb is not Verb.DRAW:
        return Also.NO_NEARER_OUT
    return Also.LESS_TO_GAIN if best.score < worse.score else Also.HELPS_MORE


def _place(each: Weighed) -> int | None:
    move = each.then or each.move
    return move.place if move.verb in (Verb.SWAP, Verb.FLIP) else None


def _turns_up(view: View, each: Weighed) -> bool:
    place, flips = _place(each), (each.then or each.move).verb is Verb.FLIP
    if place is None or view.seat is None:
        return False
    return not view.layouts[view.seat][place].face_up and (flips or view.rules.swap_face == "up")


def _learns(view: View, each: Weighed) -> bool:
    place = _place(each)
    return place is not None and view.seat is not None and view.known(view.seat)[place] is None
