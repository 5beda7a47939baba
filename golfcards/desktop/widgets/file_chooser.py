"""The one file chooser. It is the system's own, and says so if the file cannot be used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets.message_box import warn
from golfcards.errors import GolfError
from golfcards.text import tr


def ask_for_file(
    parent: QWidget,
    title: str,
    kinds: str,
    use: Callable[[Path], object],
    save_as: str | None = None,
    folder: Path | None = None,
) -> None:
    """Ask for a file to open, or for one to write if `save_as` suggests its name."""
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QFileDialog

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, str(folder or documents), kinds)
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own dialog shows these in English, since its Japanese has them without their keys.
    chooser.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    chooser.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    if save_as:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(save_as.rpartition(".")[2])
        chooser.selectFile("".join("-" if char in '/\\:*?"<>|' else char for char in save_as))
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen(name: str) -> None:
        try:
            use(Path(name))
        except GolfError as error:
            warn(parent, title, str(error))

    chooser.fileSelected.connect(chosen)
    chooser.open()
