"""What is wrong with the stored files, told above the table in a strip that is made only when needed."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout

from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.widgets.notices import NoticeStrip


class StorageNotices:
    def __init__(self, store: Store, column: QVBoxLayout) -> None:
        self.strip: NoticeStrip | None = None
        self._store, self._column = store, column
        self._unsaved = ""

    def show_problems(self) -> None:
        for sentence in self._store.take_problems():
            self.show(sentence)

    def show_unsaved(self, cause: str) -> None:
        """Until it is called with no cause."""
        if self.strip:
            self.strip.withdraw(self._unsaved)
        self._unsaved = cause and tr("{trouble} You can play on: Golf Cards keeps trying.").format(
            trouble=cause
        )
        if cause:
            self.show(self._unsaved)

    def remake(self) -> None:
        if old := self.strip:
            self.strip = None
            old.hide()
            old.deleteLater()
            for sentence in old.sentences:
                self.show(sentence)

    def show(self, sentence: str) -> None:
        if self.strip is None:
            from golfcards.desktop.widgets.notices import NoticeStrip

            self.strip = NoticeStrip()
            self._column.insertWidget(0, self.strip)
        self.strip.add(sentence)
