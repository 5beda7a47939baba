"""Asking the coach, and putting its answer into words."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.play.session import Session
from golfcards.desktop.worker import coach_jobs
from golfcards.engine.match import Match
from golfcards.engine.moves import Move, Verb
from golfcards.engine.view import View, view_of
from golfcards.players.coach.advice import Advice, reason_text
from golfcards.text import tr

_SHOWN = 8  # rearranging has dozens of moves


class Hints(QObject):
    arrived = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._match: Match | None = None
        self._advice: tuple[Advice, ...] = ()

    @property
    def advice(self) -> tuple[Advice, ...]:
        """Empty once the position has passed, or while its person is not the one at the screen."""
        session = self._session
        return self._advice if self._match is session.game.match and session.view.legal else ()

    def ask(self) -> None:
        session = self._session
        if self._match is session.game.match:
            self.arrived.emit()
        elif session.privacy.has_secrets(session.game):
            session.privately(self._ask)
        else:
            self._ask()

    def _ask(self) -> None:
        session = self._session
        match = self._match = session.game.match
        self._advice = ()
        session.ledger.note(hints=session.game.hints + 1)

        def hear(advice: tuple[Advice, ...]) -> None:
            if self._match is match:
                self._advice = advice
                self.arrived.emit()

        def fail() -> None:
            if self._match is match:
                self._match = None

        job = partial(coach_jobs.hint, view_of(match, match.turn))
        session.worker.ask(job, hear, owner=self, failed=fail)
        self.arrived.emit()


def move_text(move: Move, view: View) -> str:
    """A move as an instruction, naming only the cards that the view shows."""
    places = [place + 1 for place in move.places]
    if move.verb is Verb.SWAP and view.turn is not None and (old := view.shown(view.turn)[move.place]):
        return tr("Swap for card {0} ({card})").format(*places, card=old.short_name)
    if move.verb is Verb.TAKE:
        return tr("Take the {card}").format(card=view.discards[-1].short_name)
    return {
        Verb.PEEK: tr("Look at card {0}"),
        Verb.FLIP: tr("Turn up card {0}"),
        Verb.MOVE: tr("Exchange cards {0} and {1}"),
        Verb.READY: tr("Ready"),
        Verb.DRAW: tr("Draw from the stock"),
        Verb.SWAP: tr("Swap for card {0}"),
        Verb.DISCARD: tr("Discard"),
        Verb.KNOCK: tr("Knock"),
        Verb.REVEAL: tr("Turn all up"),
    }[move.verb].format(*places)


def cost_text(advice: Advice, is_first: bool) -> str:
    if is_first:
        return tr("Best")
    return tr("As good") if advice.equal else tr("+{cost:.1f}").format(cost=advice.cost)


def advice_html(advice: Sequence[Advice], view: View) -> str:
    rows = []
    for rank, each in enumerate(advice[:_SHOWN]):
        colour = "#7fe3ff" if rank == 0 or each.equal else "#f6f3e8"
        rows.append(
            f"<table width=100% cellspacing=0 style='margin-top:{9 if rank else 0}px'>"
            f"<tr style='color:{colour}'>"
            f"<td width=100%><b>{escape(move_text(each.move, view))}</b></td>"
            f"<td align=right style='white-space:pre'> {escape(cost_text(each, rank == 0))}</td></tr></table>"
            f"<p style='color:#c3ccd1; margin:0'>{escape(reason_text(each.reason))}</p>"
        )
    key = escape(tr("A number is how many points that move should cost you, on average."))
    return f"{''.join(rows)}<p style='color:#c3ccd1'><i>{key}</i></p>"
