"""The real table, with the move played marked on it beside the coach's best."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPen

from golfcards.desktop.picture import Picture
from golfcards.desktop.play.help.hint_page import mark_costs
from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.table.card_item import MARKS
from golfcards.desktop.table.geometry import gap
from golfcards.desktop.table.highlights import label_y
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.table.painting import GOLD, INK, SKY, pill
from golfcards.desktop.table.table import Table
from golfcards.desktop.wording.advice import cost_text
from golfcards.engine.events import Event
from golfcards.engine.moves import DISCARD, Move
from golfcards.players.coach.advice import move_text
from golfcards.players.coach.grades import Decision, Grade
from golfcards.text import tr

_REDRAWN_BY = (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange, QEvent.Type.ApplicationFontChange)


class MarkedTable(Table):
    played: Move | None = None
    best: Move | None = None
    tags_the_best = True  # as played, as well as best

    def __init__(self, played_words: tuple[str, str] | None = None) -> None:
        """`played_words` are a tag for the move made, and the same with a {move} in it."""
        super().__init__()
        self._played_tag, self._played_sentence = played_words or (tr("Played"), tr("Played: {move}"))
        self._tags = Layer(self.scene, MARKS + 3)

    def show_moves(
        self,
        picture: Picture,
        played: Move | None,
        decision: Decision | None,
        named: frozenset[Spot] = frozenset(),
    ) -> None:
        """Once the move played is graded, every move's cost stands on its card.

        `named` are cards that other words than a verdict call by number.
        """
        self.played, self.best, lights = played, None, Lights()
        if decision and decision.grade is not Grade.FORCED:
            self.best = decision.advice[0].move
            labels, marked = mark_costs(decision.advice, picture.front)
            if played == DISCARD:  # on the pile, its marks would seem to mean the top card
                del labels[DISCARDS]
                is_best = decision.played is decision.advice[0] or decision.played.same_reason
                labels[HAND] = tr("Best") if is_best else cost_text(decision.played)
                marked = {HAND if spot == DISCARDS else spot for spot in marked}
            lights = Lights(marked=frozenset(marked), labels=tuple(labels.items()))
        if played or decision:
            named |= {place_of(picture.front, at) for at in range(picture.view.rules.grid.size)}
        if played:
            picture = picture._replace(tagged=frozenset(_tag_spots(played, picture.front)) - {STOCK})
        self.show_picture(picture, lights._replace(numbers=named))
        self._tag()

    def act_from_rest(self, events: Iterable[Event], picture: Picture) -> None:
        """An animation that is under way is dropped, with no `settled`."""
        if self.picture:
            self.show_moves(self.picture, None, None)
        self.act(events, picture)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _REDRAWN_BY and self.played:
            self._tag()
        return handled

    def _tag(self) -> None:
        self._tags.clear()
        if not self.picture or not self.played:
            return
        seat, seating = self.picture.front, self.scene.seating
        # A discard keeps its tag, since "Best" alone on the card in hand would not say what to do with it.
        is_said = self.played == self.best != DISCARD and not self.tags_the_best
        for spot in () if is_said else _tag_spots(self.played, seat):
            box = seating.boxes[spot]
            line, space = seating.room.text_line(box.width), gap(box.width)
            if spot not in self.lights.marked:
                pen = QPen(GOLD, max(2, space * 0.42), Qt.PenStyle.DashLine)
                self._tags.outline(box, pen, out=max(1, space * 0.2))
            y = label_y(box, line) - line * 1.2
            tag = tr("Discarded") if self.played == DISCARD else self._played_tag
            self._label(tag, line, GOLD, box.centre[0], y)
        # Knocking and the like have no spot, so they are named between the seat's rows.
        line, (x, y) = seating.room.text_line(seating.card_width(seat)), seating.mats[seat].centre
        for move, words, colour in (
            (self.best, tr("Best: {move}"), SKY),
            (None if is_said else self.played, self._played_sentence, GOLD),
        ):
            if move and not spots_of(move, seat):
                self._label(words.format(move=move_text(move, self.picture.view)), line, colour, x, y)
                y += line * 1.3

    def _label(self, words: str, line: float, colour: QColor, x: float, y: float) -> None:
        self._tags.label(pill(words, line, colour, INK, self.scene.art.ratio), x, y)


def _tag_spots(played: Move, seat: int) -> tuple[Spot, ...]:
    return (HAND,) if played == DISCARD else spots_of(played, seat)
