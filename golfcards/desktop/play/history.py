"""A game and its file: every change is saved as it is made, and moves can be taken back."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from golfcards.engine.dealing import advance, deal_next, random_deal_number
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Move
from golfcards.engine.play import Events
from golfcards.engine.rewinding import last_hole_states
from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.records.setup import now
from golfcards.storage.library import Library


class History:
    def __init__(self, game: Game, library: Library | None, path: Path | None = None) -> None:
        """With no library nothing is kept. With no path, the game gets one when it first changes."""
        self.game, self.path = game, path
        self.number = game.deal_number or random_deal_number()
        self.report: Callable[[str], None] = lambda _: None  # why saving fails, or "" once it works again
        self._library = library
        self._trouble = ""
        self._decisions: list[Match] | None = None  # the people's, in this hole; found when first needed
        self._undone: list[tuple[list[Match], Match]] = []

    @property
    def is_unsaved(self) -> bool:
        return bool(self._trouble)

    def play(self, *moves: Move) -> Events:
        match, events = self.game.match, Events()
        before = match
        for move in moves:
            match, more = advance(match, move, self.number)
            events += more
        if self._decisions is not None and self._is_decision(before):
            self._decisions = [*self._decisions, before]
        self._undone.clear()
        self._go_to(match)
        return events

    def deal(self) -> Events:
        match, events = deal_next(self.game.match, self.number)
        self._decisions, self._undone = [], []
        self._go_to(match)
        return events

    @property
    def last_decision(self) -> Match | None:
        """Where `undo` would go. A stopped match and a finished round of the day are final."""
        match = self.game.match
        if not match.holes or match.stopped or (match.over and self.game.daily):
            return None
        return past[-1] if (past := self._past()) else None

    @property
    def can_undo(self) -> bool:
        return self.last_decision is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Back to a person's last decision, over whatever the computer has played since."""
        past = self._past()
        self._undone.append((past, self.game.match))
        self._decisions = past[:-1]
        self._go_to(past[-1], undos=self.game.undos + 1)

    def redo(self) -> None:
        self._decisions, match = self._undone.pop()
        self._go_to(match)

    def note(self, **changes: Any) -> None:
        people, self.game = self.game.people, replace(self.game, **changes)
        if self.game.people != people:
            self._decisions, self._undone = None, []
        self.save()

    def save(self) -> None:
        if self._library is None:
            return
        self.path = self.path or self._library.new_path()
        try:
            self._library.save(self.path, self.game)
            trouble = ""
        except GolfError as error:
            trouble = str(error)
        if trouble != self._trouble:
            self._trouble = trouble
            self.report(trouble)

    def _go_to(self, match: Match, **changes: Any) -> None:
        self.note(match=match, finished=now() if match.over else None, **changes)

    def _is_decision(self, match: Match) -> bool:
        return match.turn in self.game.people and match.hole.phase not in (Phase.TOOK, Phase.RESTOCKING)

    def _past(self) -> list[Match]:
        if self._decisions is None:
            states = list(last_hole_states(self.game.match))
            self._decisions = list(filter(self._is_decision, states[:-1]))
        return self._decisions
