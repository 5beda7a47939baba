"""The rivals at the table: who they are and the record against them as a match begins, and their remarks."""

import time

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QScrollArea

from golfcards.desktop.models.reactions import Reactions
from golfcards.desktop.play.screen import PlayScreen
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.rival_line import RivalLine
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.wording.results import listed
from golfcards.desktop.wording.tour import record_words
from golfcards.engine.view import View
from golfcards.records.rivals import rival_of
from golfcards.storage.rival_records import RivalRecords
from golfcards.storage.store import Store
from golfcards.text import tr

_MOST_INTRODUCED = 2  # more rivals than this get only a name and a record each
_READING = 0.5  # seconds that may go on games that the index lacks


class RivalsAtTable(QObject):
    def __init__(self, screen: PlayScreen, store: Store) -> None:
        super().__init__(screen)
        self.lines: list[RivalLine] = []
        self._screen, self._store = screen, store
        self._reactions = Reactions()
        self._seen: View | None = None  # when the table was last at rest
        session = screen.session
        self._is_greeting = not (session.sheet.evening.holes or session.sheet.practice)
        self._unsaid = ""
        session.shown.connect(self._introduce)  # before the cards fly, since it would hold up a frame
        screen.rested.connect(self._greet)
        screen.rested.connect(self._react)

    def _react(self) -> None:
        """Once the cards have come to rest, so that a face never runs ahead of them."""
        session, before = self._screen.session, self._seen
        view = self._seen = session.public_view
        if before is None or before.hole_number != view.hole_number:
            return
        if not (events := view.history[len(before.history) :]):
            return
        for each in self._reactions.to(events, view, session.players, session.sheet.winners):
            words = each.words if self._store.settings.remarks else ""
            self._screen.table.show_remark(each.seat, words, each.expression)
            if words:
                said = tr("{name} says: {remark}").format(name=session.names[each.seat], remark=words)
                announce(self._screen, said)

    def _greet(self) -> None:
        """Until a person has had a turn."""
        if not self._is_greeting:
            return
        session = self._screen.session
        turns = session.public_view.turns
        if not session.in_play or any(turns[seat] for seat in session.people):
            self._is_greeting, self.lines = False, []
            self._screen.column.set_foot(None)
            return
        self._introduce()
        if self._unsaid:
            announce(self._screen, self._unsaid)
            self._unsaid = ""

    def _introduce(self) -> None:
        if self._is_greeting and not self.lines:
            self._screen.column.set_foot(self._greeting())

    def _greeting(self) -> QScrollArea | None:
        session, people = self._screen.session, self._store.people
        rivals = [rival for player in session.players if (rival := rival_of(player))]
        if not rivals:
            self._is_greeting = False
            return None
        records = self._records()
        seated = {
            name: person
            for seat, (player, name) in enumerate(zip(session.players, session.names, strict=True))
            if (person := people.of(player, seat)) and not person.is_guest
        }
        is_introduced = len(rivals) <= _MOST_INTRODUCED and not session.sheet.course  # the map has done it
        for rival in rivals:
            words = [
                record_words(records.of(person, rival), name if session.is_shared else None)
                for name, person in seated.items()
                if records
            ]
            self.lines.append(RivalLine(rival, words, is_introduced))
        area = scrolling(*self.lines)
        area.setAccessibleName(tr("Your rivals"))
        names = listed([line.lines[0].text() for line in self.lines])
        self._unsaid = tr("You play against {names}.").format(names=names)
        return area

    def _records(self) -> RivalRecords | None:
        """None while the index is being rebuilt: no record is better than a wrong one."""
        library = self._store.library
        steps = library.catching_up(library.survey())
        end = time.monotonic() + _READING
        if any(time.monotonic() > end for _ in steps):
            return None
        return RivalRecords([*library.known(over=True), *library.known(over=False)], self._store.people)
