"""The panel of help beside the table: the guide in a first hole, and otherwise hints."""

from html import escape

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.picture import Picture
from golfcards.desktop.play.help.hints import Hints, advice_html, move_text
from golfcards.desktop.play.move_input import MoveInput
from golfcards.desktop.play.prompts import Command, spots_of
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.side_panel import SidePanel
from golfcards.players.coach.advice import reason_text
from golfcards.text import tr


class HelpPanel(QObject):
    changed = Signal()

    def __init__(self, hand: MoveInput, guided: bool) -> None:
        super().__init__(hand)
        self.guided = guided
        self.hints = Hints(hand.session)
        self.panel = SidePanel()
        self.panel.setVisible(guided)
        self._hand = hand
        # Once open it stays open for the hole, so that the cards do not jump about at every hint.
        self._open = self._guiding = guided
        self.hints.arrived.connect(self._show_hint)
        self.panel.closed.connect(self._close)

    def ask(self) -> None:
        if self._hand.may_move:
            self._hand.command(Command.CANCEL)
            self._guiding = False
            self.hints.ask()

    def place(self) -> None:
        in_play = self._hand.session.game.match.in_play
        self._open &= in_play or self._guiding
        self.panel.setVisible(self._open and in_play)

    def update(self, picture: Picture, lights: Lights) -> Lights:
        """Write the panel for this moment, and add what it points at to the lights."""
        hand, advice = self._hand, self.hints.advice
        if self._guiding and picture.view.result is None:
            from golfcards.desktop.play.help.tutorial import guidance, suggestion

            title, html, spots = guidance(picture, suggestion(hand.session.view, hand.intent.lifted))
            if html != self.panel.body.text():
                announce(self.panel, self.panel.write(title, html))
            return lights._replace(marked=spots, mark=tr("Try"))
        if not advice:
            self.panel.write(
                tr("Coach"), escape(tr("Press Hint on your turn, and the coach's advice appears here."))
            )
            return lights
        self.panel.write(tr("Coach"), advice_html(advice, picture.view))
        if not self._open or any(hand.intent) or picture.view.turn is None:
            return lights
        best = [each.move for rank, each in enumerate(advice) if each.equal or not rank]
        best = best[:1] if any(len(move.places) > 1 for move in best) else best  # two exchanges would blur
        spots = frozenset(spot for move in best for spot in spots_of(move, picture.view.turn))
        return lights._replace(marked=spots, mark=tr("Best"), numbered=True)

    def _show_hint(self) -> None:
        self._open = True
        self.changed.emit()
        if advice := self.hints.advice:
            words = move_text(advice[0].move, self._hand.session.view), reason_text(advice[0].reason)
            announce(self.panel, tr("Hint: {move}. {reason}").format(move=words[0], reason=words[1]))

    def _close(self) -> None:
        self._open = self._guiding = False
        self.changed.emit()
