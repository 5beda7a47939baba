"""One game as the screen may know it: the view, the score sheet, the outcome and what may be done.

Nothing here changes the game. The record, which holds the deck, is handed out only once a hole is over.
"""

from typing import NamedTuple

from PySide6.QtCore import QObject

from golfcards.desktop.models.score_sheet import ScoreSheet, sheet_of
from golfcards.desktop.picture import Look, Picture, picture_of
from golfcards.desktop.play.history import History
from golfcards.desktop.play.privacy import Privacy
from golfcards.desktop.spots import Spot
from golfcards.engine.legal import refusal
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game, Player


class FinishedHole(NamedTuple):
    view: View  # an onlooker's, with its `result`
    game: Game  # for the coach to grade


class PlayState(QObject):
    def __init__(self, history: History, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.paused = False
        self._history, self._privacy = history, Privacy()
        self._sheet: tuple[Game, ScoreSheet] | None = None  # many parts of the window ask after each move

    # What may be seen

    @property
    def view(self) -> View:
        """That of whoever is at the machine; an onlooker's while it is being passed."""
        return self._privacy.view(self._game)

    @property
    def public_view(self) -> View:
        """What everyone has seen."""
        return view_of(self._game.match, None)

    def picture(self, lifted: bool = False) -> Picture:
        view = self.view
        aided = view.seat is not None and self.has_memory_aid(view.seat)
        return picture_of(view, self.players, looking=self.looking, memory_aid=aided, lifted=lifted)

    @property
    def sheet(self) -> ScoreSheet:
        if self._sheet is None or self._sheet[0] is not self._game:
            self._sheet = self._game, sheet_of(self._game)
        return self._sheet[1]

    @property
    def outcome(self) -> FinishedHole | None:
        """None while a hole is in play."""
        match = self._game.match
        if not match.results or match.in_play:
            return None
        return FinishedHole(view_of(match, None), self._game)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._game.players

    @property
    def names(self) -> tuple[str, ...]:
        return self.sheet.names

    @property
    def people(self) -> tuple[int, ...]:
        return self._game.people

    @property
    def is_shared(self) -> bool:
        return self._game.is_shared

    @property
    def solo_seat(self) -> int | None:
        """The seat of the only person, whoever plays it just now."""
        seats = [seat for seat, player in enumerate(self.players) if player.belongs_to_person]
        return seats[0] if len(seats) == 1 else None

    @property
    def in_play(self) -> bool:
        return self._game.match.in_play

    @property
    def turn(self) -> int | None:
        return self._game.match.turn

    @property
    def awaited(self) -> int | None:
        """The person to whom the machine must be handed before play can go on."""
        return self._privacy.awaited(self._game)

    @property
    def looking(self) -> frozenset[Spot]:
        """The face-down cards that are held up."""
        return self._privacy.looking

    @property
    def reminding(self) -> bool:
        """Whether those are held up because the game has been resumed."""
        return self._privacy.reminding

    def has_memory_aid(self, seat: int) -> bool:
        return self.players[seat].memory_aid

    # What may be done

    @property
    def may_move(self) -> bool:
        return self.turn in self.people and self.awaited is None and not self.must_put_back

    @property
    def must_put_back(self) -> bool:
        return self._privacy.must_put_back(self._game)

    @property
    def can_cover(self) -> bool:
        return self._privacy.can_cover(self._game)

    @property
    def shows_secret(self) -> bool:
        """Whether a card is on show that the others have not seen."""
        is_drawn = self.view.held is not None and self.public_view.held is None
        is_private = any(face.look is not Look.OPEN for faces in self.picture().faces for face in faces)
        return is_private or (is_drawn and self.view.rules.swap_face != "up")

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def undo_seat(self) -> int | None:
        """Whose move `undo` would take back."""
        earlier = self._history.last_decision
        return earlier.turn if earlier else None

    @property
    def undo_needs_consent(self) -> bool:
        """Whether other people must agree, because the move has shown somebody a card."""
        earlier = self._history.last_decision
        return earlier is not None and self.is_shared and self._privacy.shown_since(self._game, earlier)

    def refusal(self, *moves: Move) -> str | None:
        """Why these moves may not be made one after another, or None if they may."""
        match = self._game.match
        for move in moves:
            if reason := refusal(match.hole, move):
                return reason
            match, _ = match.play(move)
        return None

    @property
    def _game(self) -> Game:
        return self._history.game
