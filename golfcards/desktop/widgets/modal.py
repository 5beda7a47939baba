"""Opening a dialog without a nested event loop."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog


def show_modal(dialog: QDialog) -> None:
    """Not `QDialog.open`, which on macOS makes it a sheet that cannot be moved. It is freed once closed."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.show()
