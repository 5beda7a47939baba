"""What Qt leaves a screen reader without when the focus arrives: a page's words, a list's name, a row."""

from PySide6 import QtWidgets  # a class is loaded when it is first named, and these are slow
from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from golfcards.desktop.widgets.announcements import announce, is_heard, speaker
from golfcards.desktop.widgets.pronouncing import has_card_signs, pronounced, spelt_out

_CARET = Qt.TextInteractionFlag.TextSelectableByKeyboard


class FocusReader(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._prepare)

    def _prepare(self, _old: QWidget | None, widget: QWidget | None) -> None:
        """Qt tells the reader of the move only after this."""
        if not (widget and is_heard()):
            return
        if isinstance(widget, QtWidgets.QComboBox):
            _label(widget)
        elif isinstance(widget, QtWidgets.QTextBrowser):  # Qt calls it a label, so only its name is read
            widget.setTextInteractionFlags(widget.textInteractionFlags() | _CARET)
            announce(widget, widget.toPlainText())
        elif isinstance(widget, QtWidgets.QAbstractItemView):
            QTimer.singleShot(0, widget, lambda: _point_at_current(widget))
        elif isinstance(widget, QtWidgets.QScrollArea) and not widget.accessibleDescription():
            speaker().describe(widget, page_words(widget))
        elif has_card_signs(words := widget.accessibleDescription()):
            speaker().describe(widget, spelt_out(words))


def page_words(page: QWidget) -> str:
    """Its labels from top to bottom, but for a title that repeats its name."""
    labels = [each for each in page.findChildren(QLabel) if each.isVisibleTo(page)]
    labels.sort(key=lambda each: (each.mapTo(page, QPoint()).y(), each.mapTo(page, QPoint()).x()))
    names = (QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in labels)
    return pronounced(*(name for name in names if name != page.accessibleName()))


def skip_labels(page: QWidget) -> None:
    """Orca opens a dialog by reading each label that is no widget's. This page is told in other words."""
    if not is_heard():
        return
    buddy = QWidget(page)
    buddy.hide()
    for label in page.findChildren(QLabel):
        if not label.buddy() and "&" not in label.text():  # which would turn into a shortcut
            label.setBuddy(buddy)


def _label(box: "QtWidgets.QComboBox") -> None:
    """On Linux and macOS, Qt gives a drop-down list's value as its name. Only a label says what it is for."""
    parent = box.parentWidget()
    if (
        parent
        and box.accessibleName()
        and all(each.buddy() is not box for each in parent.findChildren(QLabel))
    ):
        label = QLabel(box.accessibleName().replace("&", "&&"), parent)
        label.setBuddy(box)
        label.hide()


def _point_at_current(view: "QtWidgets.QAbstractItemView") -> None:
    whole = QAccessible.queryAccessibleInterface(view)
    if view.hasFocus() and view.currentIndex().isValid() and (item := whole.focusChild()):
        event = QAccessibleEvent(view, QAccessible.Event.Focus)
        event.setChild(whole.indexOfChild(item))
        QAccessible.updateAccessibility(event)
