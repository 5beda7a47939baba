"""What people ask to change in a match: a move, a score, the names, the table, or when it ends."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog

from golfcards.desktop.models.usual_setup import last_table
from golfcards.desktop.widgets.message_box import warn
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.window.current_game import CurrentGame
from golfcards.records.game import Game, Player
from golfcards.records.setup import Setup
from golfcards.rules.conflicts import conflicts
from golfcards.storage.store import Store
from golfcards.text import about, sentences, tr


class MatchChanges:
    def __init__(self, store: Store, current: CurrentGame) -> None:
        self._store, self._current = store, current

    def take_back(self) -> None:
        if self._current.pad:
            self._current.pad.undo()
            return
        session = self._current.session
        if (seat := session.undo_seat) is None:
            return
        if not session.undo_needs_consent:
            session.undo()
            return
        self._current.hurry()
        session.cover()  # everyone is about to look at the screen
        text = sentences(
            about(
                session.names[seat],
                tr("{name} wants to take a move back, but somebody has seen a new card since then."),
                tr("You want to take a move back, but somebody has seen a new card since then."),
            ).format(name=session.names[seat]),
            tr("Does everyone agree?"),
        )
        self._current.ask(tr("Take the move back?"), text, {tr("Yes, we all agree"): session.undo})

    def redo(self) -> None:
        (self._current.pad or self._current.session).redo()

    def adjust(self) -> None:
        """The pencil."""
        from golfcards.desktop.dialogs.pencil import PencilDialog, confirm_correction
        from golfcards.records.corrections import with_adjustments
        from golfcards.records.evening import evening_of

        def confirm() -> None:
            assert current.page
            game = with_adjustments(current.game, dialog.hole, dialog.by_hand)
            if question := confirm_correction(current.page, current.game, game, partial(self._correct, game)):
                current.hold_for(question)

        current = self._current
        current.hurry()
        hole, row = current.pad.chosen_score if current.pad else (-1, 0)
        dialog = PencilDialog(evening_of(current.game), current.page, hole, row)
        dialog.accepted.connect(confirm)
        self._open(dialog)

    def seat(self, seat: int, level: str | None) -> None:
        self._current.hurry()
        self._current.session.set_stand_in(seat, level)

    def switch_memory_aid(self, seat: int, on: bool) -> None:
        """They keep their choice for later games."""
        self._current.hurry()
        session, people = self._current.session, self._store.people
        if person := people.of(session.players[seat], seat):
            people.update(person, memory_aid=on)
        session.set_memory_aid(seat, on)

    def rename(self) -> None:
        from golfcards.desktop.dialogs.rename import RenameDialog

        dialog = RenameDialog(self._current.game.names, self._current.page)
        dialog.accepted.connect(lambda: self._rename(dialog.names()))
        self._open(dialog)

    def follow_people(self) -> None:
        """Once people have been renamed, merged or given new portraits."""
        current = self._current
        if current.page and not current.game.match.over:
            current.hurry()
            (current.pad or current.session).rename(self._store.people.up_to_date(current.game.players))

    def choose(self) -> None:
        """Between holes, where one button stands for both of these."""
        if not self._has_a_score:
            self.carry_on()
            return
        answers = {tr("Change players or rules…"): self.carry_on, tr("End the match now"): self._stop}
        change = tr("You can add or remove a player, or change a rule. Everyone keeps their total.")
        end = sentences(tr("Or you can end the match here."), self._who_would_win())
        self._current.ask(tr("Change this match"), f"{change}\n\n{end}", answers)

    def end_early(self) -> None:
        from golfcards.records.table_change import is_between_holes

        self._current.hurry()
        game, title = self._current.game, tr("End the match early")
        if not self._has_a_score:
            warn(self._current.page, title, tr("Finish this hole first, so that there is a winner."))
        elif not game.match.over:
            dropped = [] if is_between_holes(game) else [tr("The hole that you are playing will not count.")]
            text = sentences(*dropped, self._who_would_win())
            self._current.ask(title, text, {tr("End the match now"): self._stop})

    def carry_on(self) -> None:
        from golfcards.desktop.dialogs.new_game import NewGameDialog
        from golfcards.records.evening import evening_of
        from golfcards.records.table_change import is_between_holes, rest_of

        current = self._current
        current.hurry()
        if not is_between_holes(current.game):
            text = tr("Players and rules can change between holes. Finish this hole first.")
            warn(current.screen, tr("Change players or rules"), text)
        elif not current.game.match.over:
            dialog = NewGameDialog(
                rest_of(current.game),
                self._store,
                current.page,
                carry_on=True,
                holes_played=len(evening_of(current.game).holes),
                real_cards=bool(current.pad),
            )
            dialog.accepted.connect(lambda: self._carry_on(dialog.setup()))
            self._open(dialog)

    @property
    def _has_a_score(self) -> bool:
        return any(part.match.results for part in self._current.game.parts)

    def _correct(self, game: Game) -> None:
        current = self._current
        if current.screen and len(game.parts) == len(current.game.parts) and not game.is_on_pad:
            current.session.correct(game)
        else:
            current.change(game)

    def _carry_on(self, setup: Setup) -> None:
        from golfcards.records.table_change import changed_table

        current, before = self._current, self._current.game
        game = current.pad.pad.at_table(setup) if current.pad else changed_table(before, setup)
        if current.screen and game.match is before.match:
            current.session.set_players(game.players)
        else:
            current.change(game)
        self._remember_table(before, game)

    def _remember_table(self, before: Game, game: Game) -> None:
        """A remembered table that was this one gains and loses the same players, and keeps its rules."""
        from golfcards.records.table_change import first_setup

        def names(players: Sequence[Player]) -> list[str]:
            return [each.name for each in self._store.people.up_to_date(players)]

        players, settings = first_setup(game).players, self._store.settings
        is_shared = sum(each.played_by_person for each in players) > 1
        last, shared = settings.last_setup, settings.last_shared_setup
        if last and names(last.players) == names(before.players) and not game.score_pad:
            tables = {"last_setup": last} | ({"last_shared_setup": last} if is_shared else {})
        elif shared and names(shared.players) == names(before.players) and is_shared:
            tables = {"last_shared_setup": shared}
        else:
            return
        for key, table in tables.items():
            if not conflicts(table.rules, len(players)):  # too few cards
                self._store.update(**{key: table._replace(players=players)})

    def _stop(self) -> None:
        from golfcards.records.table_change import ended_early

        current, ended = self._current, ended_early(self._current.game)
        if current.screen and current.game.match.results and not ended.is_on_pad:
            current.session.stop()
        else:
            current.change(ended)

    def _who_would_win(self) -> str:
        from golfcards.desktop.wording.results import listed
        from golfcards.records.table_change import ended_early
        from golfcards.rules.score_words import points_text
        from golfcards.rules.standings import Standings

        game = ended_early(self._current.game)
        standings = Standings(game.match.totals)
        names = [game.names[seat] for seat in standings.leaders]
        one = about(
            names[0],
            tr("If it ends now, the win goes to {names}, with {points}."),
            tr("If it ends now, you win, with {points}."),
        )
        sentence = one if len(names) == 1 else tr("If it ends now, {names} share the win, with {points}.")
        return sentence.format(names=listed(names), points=points_text(standings.lowest))

    def _rename(self, names: Sequence[str]) -> None:
        """A person's name is theirs from now on, and so is a computer player's at the last table."""
        from golfcards.desktop.widgets.portraits import portrait_of

        current, last = self._current, last_table(self._store)
        # Until one is chosen, a person's picture goes by their name.
        seats = [
            replace(p, portrait=portrait_of(p)) if p.belongs_to_person else p for p in current.game.players
        ]
        renamed = self._store.people.rename_seats(seats, names)
        if self._store.settings.last_setup and tuple(p.name for p in last.players) == current.game.names:
            pairs = zip(last.players, renamed, strict=True)
            players = tuple(replace(old, name=new.name, person=new.person) for old, new in pairs)
            self._store.update(last_setup=last._replace(players=players))
        (current.pad or current.session).rename(renamed)

    def _open(self, dialog: QDialog) -> None:
        self._current.hurry()
        self._current.hold_for(dialog)
        show_modal(dialog)
