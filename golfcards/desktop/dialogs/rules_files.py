"""Asking where a rules file goes or comes from, and saying what went wrong."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from golfcards.errors import GolfError


def ask_for_file(
    parent: QWidget, title: str, kinds: str, use: Callable[[Path], None], save_as: str | None = None
) -> None:
    """Ask for a file to open, or for one to write if `save_as` suggests its name."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()), kinds)
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(save_as.rpartition(".")[2])
        chooser.selectFile("".join("-" if char in '/\\:*?"<>|' else char for char in save_as))
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen() -> None:
        try:
            use(Path(chooser.selectedFiles()[0]))
        except GolfError as error:
            message_box(parent, title, str(error)).open()

    chooser.accepted.connect(chosen)
    chooser.open()


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
