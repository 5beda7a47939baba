"""A short round of positions, from the first to a plain end."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from golfcards.desktop.dialogs.library_views import CatchingUp
from golfcards.desktop.practice.base_dialog import PositionDialog
from golfcards.desktop.practice.round import Round, Served
from golfcards.desktop.practice.round_end import Attempt, RoundEnd
from golfcards.desktop.widgets.person_picker import PersonPicker
from golfcards.desktop.wording.stored_games import date_text
from golfcards.desktop.worker.client import Worker
from golfcards.players.coach.principles import Principle
from golfcards.storage.reviews import PastMistake
from golfcards.storage.store import Store
from golfcards.text import tr


class PracticeDialog(PositionDialog):
    def __init__(
        self,
        store: Store,
        worker: Worker,
        parent: QWidget | None = None,
        only: Sequence[PastMistake] | None = None,
    ) -> None:
        super().__init__(tr("Practice"), store.settings, worker, parent)
        self._store, self._only = store, only
        self.round: Round | None = None
        self._attempts: list[Attempt] = []
        self._is_waiting = True
        self.people = PersonPicker(store.people)
        self.people.setAccessibleName(tr("Who is practising"))
        self.page.column.insertWidget(1, self.people)
        self.next_button = self.page.add_button("", "primary")
        self.stop_button = self.page.add_button(tr("Close"), "quiet")
        self.end = RoundEnd(store.settings)
        self.pages.addWidget(self.end)
        self.page.answered.connect(self._record)
        self.next_button.clicked.connect(self._go_on)
        self.stop_button.clicked.connect(self.reject)
        self.end.done_button.clicked.connect(self.accept)
        self.end.again.clicked.connect(self._begin)
        self.tell(tr("Reading your games…"))
        self._catching_up = CatchingUp(store.library)
        self._catching_up.setParent(self)
        self._catching_up.hide()
        if self._catching_up.busy:
            self._catching_up.changed.connect(self._find_people)
        else:
            self._find_people()

    def done(self, result: int) -> None:
        self._catching_up.stop()
        super().done(result)

    def _find_people(self) -> None:
        """A large library that has lost its index is not waited for: the newest games are read first."""
        if self.round is None:
            self._store.people.meet(self._store.library.known(over=True))
            self.people.refresh()
            self.people.setVisible(len(self._store.people.everyone()) > 1 and self._only is None)
            self.people.changed.connect(self._begin)
            self._begin()

    def _begin(self) -> None:
        if self.round:
            self._worker.forget(self.round)
            self.round.deleteLater()
        self._attempts = []
        self.round = Round(self._store, self._worker, self, self._only)
        self.round.changed.connect(self._serve)
        self.round.gather()
        self._go_on()

    def _go_on(self) -> None:
        self._is_waiting = True
        self._serve()
        if self._is_waiting:
            self.tell(tr("The coach is choosing a position…"))

    def _serve(self) -> None:
        assert self.round
        at, served, length = len(self._attempts), self.round.served, self.round.length
        if not self._is_waiting or len(served) <= at < length:
            return
        self._is_waiting = False
        if at < length:
            self.pages.setCurrentWidget(self.page)
            title = tr("Position {n} of {all}").format(n=at + 1, all=length)
            self.page.ask(served[at].position, title, _source(served[at]))
            self.next_button.hide()
        elif served:
            self.pages.setCurrentWidget(self.end)
            self.end.show_round(self._attempts)
        elif self.round.failed or self._only is not None:
            self.tell_failure()
        else:
            advice = tr("Under the rules that you last played, no move is clearly better than another.")
            self.tell(tr("There is nothing to practise"), advice)

    def _record(self, is_right: bool, principle: Principle) -> None:
        assert self.round
        served = self.round.served[len(self._attempts)]
        self.round.record(served, is_right)
        self._attempts.append(Attempt(served.position, principle, is_right, served.past is not None))
        is_last = len(self._attempts) == self.round.length
        self.next_button.set_words(tr("Finish the round") if is_last else tr("Next position"))
        self.next_button.show()
        self.next_button.setFocus()


def _source(served: Served) -> str:
    if served.past is None:
        return tr("A made-up position.")
    return tr("From your game of {date}.").format(date=date_text(served.past.game.played, with_time=False))
