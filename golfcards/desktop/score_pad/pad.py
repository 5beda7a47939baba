"""A match on the score pad as it changes. Every change is saved as it is made, and can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from golfcards.desktop.score_pad.pad_hole import PadHole
from golfcards.engine.hole import WrittenHole
from golfcards.records.corrections import with_scores
from golfcards.records.evening import EveningHole, evening_of
from golfcards.records.game import Game, Player
from golfcards.records.setup import Setup, now
from golfcards.records.table_change import changed_table


class Pad:
    def __init__(self, game: Game, save: Callable[[Game], None]) -> None:
        self._take(replace(game, game_id=game.identity))
        self._save = save
        self._before: list[Game] = []
        self._undone: list[Game] = []
        self._filled: Game | None = None  # as `fill_in` last left it
        self._read: dict[int, tuple[WrittenHole, PadHole]] = {}  # by the hole's number

    def written(self, hole: EveningHole) -> PadHole:
        """Kept, since every key that is typed shows the whole card, and layouts are slow to count."""
        record, rules = self._record(hole), self.game.parts[hole.part].match.rules
        known = self._read.get(hole.number)
        if not (known and known[0] is record and known[1].rules is rules):
            known = self._read[hole.number] = record, PadHole.of(rules, record)
        return known[1]

    def keep(self) -> None:
        self._go_to(self.game)

    def fill_in(self, hole: PadHole) -> None:
        """All that is filled in at one go is one step for `undo`."""
        game = replace(self.game, next_hole=hole.to_dict())
        if self._filled is self.game:
            self._go_to(game)
        else:
            self.change(game)
        self._filled = self.game

    def finish_hole(self) -> None:
        match = self.game.match.write(self.next_hole.written())
        self.change(replace(self.game, match=match, next_hole={}, finished=now() if match.over else None))

    def corrected(self, hole: EveningHole, filled: PadHole) -> Game:
        """The game as it would be, for `change`."""
        return with_scores(self.game, hole, filled.written(self._record(hole)))

    @property
    def can_choose_dealer(self) -> bool:
        """The dealer of a hole that was played on the screen is part of its record."""
        return not (self.game.match.over or self.game.match.played_holes)

    def choose_dealer(self, seat: int) -> None:
        match = self.game.match
        self.change(
            replace(self.game, match=match._replace(first_dealer=(seat - len(match.holes)) % match.players))
        )

    def at_table(self, setup: Setup) -> Game:
        """The game after a change of table. What is typed for the next hole stays with its players."""
        was = self.next_hole
        typed = dict(zip(self.game.names, was.figures, strict=True))
        closer = None if was.closer is None else self.game.names[was.closer]
        game = changed_table(replace(self.game, next_hole={}, score_pad=True), setup)
        hole = PadHole.blank(setup.rules, len(setup.players))._replace(
            figures=tuple(map(typed.get, game.names)),
            closer=game.names.index(closer) if closer in game.names else None,
        )
        return replace(game, next_hole=hole.to_dict())

    def rename(self, players: Sequence[Player]) -> None:
        """Undo leaves the new names alone."""
        was = self.game.players

        def renamed(game: Game) -> Game:
            return replace(game, players=tuple(players)) if game.players == was else game

        self._before, self._undone = list(map(renamed, self._before)), list(map(renamed, self._undone))
        self._go_to(renamed(self.game))

    def change(self, game: Game) -> None:
        self._before.append(self.game)
        self._undone.clear()
        self._go_to(game)

    @property
    def can_undo(self) -> bool:
        return bool(self._before) or self._reopened() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._filled = None
        if game := self._before.pop() if self._before else self._reopened():
            self._undone.append(self.game)
            self._go_to(game)

    def redo(self) -> None:
        if self._undone:
            self._before.append(self.game)
            self._go_to(self._undone.pop())

    def _reopened(self) -> Game | None:
        """One step back, for a game that was resumed and so has no list of its changes."""
        match = self.game.match
        if self.game.next_hole:
            return replace(self.game, next_hole={})
        if match.stopped:
            return replace(self.game, match=match._replace(stopped=False), finished=None)
        if not (match.holes and isinstance(last := match.holes[-1], WrittenHole)):
            return None
        hole = PadHole.of(match.rules, last).to_dict()
        return replace(
            self.game, match=match.before_hole(len(match.holes) - 1), next_hole=hole, finished=None
        )

    def _record(self, hole: EveningHole) -> WrittenHole:
        record = self.game.parts[hole.part].match.holes[hole.in_part]
        assert isinstance(record, WrittenHole)
        return record

    def _go_to(self, game: Game) -> None:
        self._take(game)
        self._save(game)

    def _take(self, game: Game) -> None:
        self.game, self.evening = game, evening_of(game)
        # As far as it has been filled in.
        self.next_hole = PadHole.from_dict(game.match.rules, len(game.players), game.next_hole)
