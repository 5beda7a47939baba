"""What a game says aloud: announcements for a screen reader, and the sounds between moves."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from golfcards.desktop.picture import Picture
from golfcards.desktop.play.prompts import Prompt
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import HAND
from golfcards.desktop.system.sound import Sounds
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.wording.events import tell_all
from golfcards.desktop.wording.table import spot_facts, spot_name
from golfcards.engine.events import Event


class Cues:
    def __init__(self, session: Session, sounds: Sounds, speaker: QObject) -> None:
        self._session, self._sounds, self._speaker = session, sounds, speaker
        self._prompt = self._alert = ""
        self._was_waiting = False

    def events(self, events: Sequence[Event], before: Picture | None, picture: Picture) -> None:
        """With what only this person has just been shown: a drawn card, or a peek."""
        spoken = [tell_all(events, picture.names, spoken=True)]
        if before and self._session.in_play:
            spoken += [
                f"{spot_name(picture, spot)}: {spot_facts(picture, spot)[0]}."
                for spot in (HAND, *sorted(self._session.looking, key=lambda spot: (spot.seat, spot.place)))
                if picture.face_at(spot).card and picture.face_at(spot) != before.face_at(spot)
            ]
        announce(self._speaker, " ".join(spoken).strip())

    def rest(self, prompt: Prompt, alert: str) -> None:
        """Only what is new, and a prompt only if someone must act on it."""
        session = self._session
        if alert != self._alert:
            announce(self._speaker, alert)
        if prompt.text != self._prompt and (
            session.may_move or prompt.primary or session.awaited is not None
        ):
            announce(self._speaker, prompt.text)
        self._prompt, self._alert = prompt.text, alert
        if self._was_waiting and session.turn in session.people:
            self._sounds.play("turn")
        self._was_waiting = session.in_play and session.turn not in session.people

    def hole_ended(self, won: bool, news: str) -> None:
        """`news` is what the table shows, and the bar does not say."""
        announce(self._speaker, news)
        self._sounds.play("win" if won else "hole")

    def refusal(self, reason: str) -> None:
        self._sounds.play("refuse")
        announce(self._speaker, reason)
