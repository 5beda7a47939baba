"""The sounds between moves."""

from golfcards.desktop.play.session import Session
from golfcards.desktop.system.sound import Sounds


class Cues:
    def __init__(self, session: Session, sounds: Sounds) -> None:
        self._session, self._sounds = session, sounds
        self._was_waiting = False

    def rest(self) -> None:
        session = self._session
        if self._was_waiting and session.turn in session.people:
            self._sounds.play("turn")
        self._was_waiting = session.in_play and session.turn not in session.people

    def hole_ended(self, won: bool) -> None:
        self._sounds.play("win" if won else "hole")

    def refusal(self) -> None:
        self._sounds.play("refuse")
