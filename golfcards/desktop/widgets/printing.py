"""Sending a page to a printer or to a PDF file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets.message_box import warn
from golfcards.errors import GolfError
from golfcards.records.files import write_atomically

Draw = Callable[[QPagedPaintDevice], object]


def ask_to_print(parent: QWidget, title: str, draw: Draw, sideways: bool = False) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    if sideways:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    chooser = QPrintDialog(printer, parent)
    try:
        if chooser.exec():  # on a Mac with no printer, open() shows nothing
            draw(printer)
    except GolfError as error:
        warn(parent, title, str(error))
    chooser.deleteLater()


def save_pdf(path: Path, title: str, draw: Draw, sideways: bool = False) -> None:
    # Made in memory, because QPdfWriter does not say when a file cannot be written.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    if sideways:
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(QMarginsF())  # what is drawn brings its own
    writer.setTitle(title)
    draw(writer)
    write_atomically(path, bytes(buffer.data().data()))
