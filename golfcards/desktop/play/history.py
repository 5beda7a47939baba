"""A game as it changes. Every change is saved as it is made, and moves can be taken back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from golfcards.engine.dealing import advance, deal_next, random_deal_number
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Move
from golfcards.engine.play import Events
from golfcards.records.game import Game, Player
from golfcards.records.setup import now


class History:
    def __init__(self, game: Game, save: Callable[[Game], None], is_kept: bool = True) -> None:
        """A game that is not yet kept, such as a file from elsewhere, is saved only once it is played."""
        self.game = replace(game, game_id=game.identity)
        self.number = game.deal_number or random_deal_number()
        self._save, self._is_kept = save, is_kept
        self._decisions: list[Match] | None = None  # the people's, in this hole; found when first needed
        self._undone: list[tuple[list[Match], Match]] = []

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

    def stop(self) -> None:
        self._decisions, self._undone = None, []
        self._go_to(self.game.match.stop())

    def correct(self, game: Game) -> None:
        """The same game with a score changed by hand."""
        self.game, self._decisions, self._undone = game, None, []
        self.keep()

    @property
    def last_decision(self) -> Match | None:
        """Where `undo` would go. A stopped match, a finished course and a finished day's round are final."""
        match = self.game.match
        if not match.has_cards or match.stopped or (match.over and (self.game.daily or self.game.course)):
            return None
        if not match.in_play and match.results[-1].by_hand:  # the adjustment would be lost with the result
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
        self._go_to(past[-1], **self._counted("undos", past[-1].turn))

    def redo(self) -> None:
        self._decisions, match = self._undone.pop()
        self._go_to(match)

    def note(self, **changes: Any) -> None:
        people, self.game = self.game.people, replace(self.game, **changes)
        if self.game.people != people:
            self._decisions, self._undone = None, []
        if self._is_kept:
            self._save(self.game)

    def count_hint(self) -> None:
        self.note(**self._counted("hints", self.game.match.turn))

    def note_aided(self, seat: int) -> None:
        """The memory aid has shown this seat a card."""
        if not self.game.players[seat].aided:
            self.note(players=self._players_with(seat, aided=True), memory_aid=True)

    def change_player(self, seat: int, **changes: Any) -> None:
        self.note(players=self._players_with(seat, **changes))

    def keep(self, **changes: Any) -> None:
        self._is_kept = True
        self.note(**changes)

    def _counted(self, kind: str, seat: int | None) -> dict[str, Any]:
        """One more hint or undo: for the seat, and in the game's own count, which older releases read."""
        assert seat is not None
        players = self._players_with(seat, **{kind: getattr(self.game.players[seat], kind) + 1})
        return {kind: getattr(self.game, kind) + 1, "players": players}

    def _players_with(self, seat: int, **changes: Any) -> tuple[Player, ...]:
        return tuple(
            replace(each, **changes) if at == seat else each for at, each in enumerate(self.game.players)
        )

    def _go_to(self, match: Match, **changes: Any) -> None:
        self.keep(match=match, finished=now() if match.over else None, **changes)

    def _is_decision(self, match: Match) -> bool:
        return match.turn in self.game.people and match.hole.phase not in (Phase.TOOK, Phase.RESTOCKING)

    def _past(self) -> list[Match]:
        if self._decisions is None:
            match = self.game.match
            states = [state for state, _ in match.steps(len(match.holes) - 1)]
            self._decisions = list(filter(self._is_decision, states[:-1]))
        return self._decisions
