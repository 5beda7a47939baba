"""The written rules as a document, for the screen and for paper."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QSize, QUrl
from PySide6.QtGui import QFont, QPageSize, QPdfWriter, QTextDocument

from golfcards.desktop.dialogs.rules_picture import layout_image
from golfcards.records.files import write_atomically
from golfcards.rules.presets import rules_name
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import Line, Section, written_rules
from golfcards.text import tr

MARK = "◆"
INDENT = 26
_TINT = "background-color: rgba(240, 180, 40, 0.25);"  # see-through, so that it suits light and dark
_PICTURE = QSize(250, 110)


def rules_html(sections: Sequence[Section]) -> str:
    parts: list[str] = []
    for section in sections:
        parts.append(f'<h4 style="margin: {12 if parts else 0}px 0 0 0">{escape(section.title)}</h4>')
        parts.extend(_lines_html(section.lines))
    if any(line.house_rule for section in sections for line in section.lines):
        legend = tr("{mark} marks what differs from the standard game.").format(mark=MARK)
        parts.append(f'<p style="margin: 12px 0 0 0"><i>{escape(legend)}</i></p>')
    return "".join(parts)


def printable(rules: Rules, players: int) -> QTextDocument:
    document = QTextDocument()
    font = QFont(document.defaultFont())
    font.setPointSize(10)  # paper does not follow the screen's font size
    document.setDefaultFont(font)
    document.setIndentWidth(INDENT)
    picture = layout_image(rules, _PICTURE, sharpness=4)
    document.addResource(QTextDocument.ResourceType.ImageResource.value, QUrl("layout"), picture)
    document.setHtml(
        f"<h2>{escape(rules_name(rules))}</h2>"
        f'<p><img src="layout" width="{_PICTURE.width()}" height="{_PICTURE.height()}"></p>'
        + rules_html(written_rules(rules, players))
    )
    return document


def write_pdf(path: Path, rules: Rules, players: int) -> None:
    # Made in memory, because QPdfWriter does not say when a file cannot be written.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())  # the document brings its own
    writer.setTitle(rules_name(rules))
    printable(rules, players).print_(writer)
    write_atomically(path, bytes(buffer.data().data()))


def _lines_html(lines: Sequence[Line]) -> Iterator[str]:
    for kind, run in groupby(lines, key=lambda line: line.kind):
        if kind == "value":
            rows = "".join(
                f'<tr><td style="padding-right: 20px">{_text(line)}</td><td>{escape(line.points)}</td></tr>'
                for line in run
            )
            yield f'<table cellspacing="0" style="margin: 4px 0 0 16px">{rows}</table>'
        elif kind == "move":
            items = "".join(f'<li style="margin-top: 2px">{_text(line)}</li>' for line in run)
            yield f'<ul style="margin: 0">{items}</ul>'
        else:
            yield from (f'<p style="margin: 4px 0 0 0">{_text(line)}</p>' for line in run)


def _text(line: Line) -> str:
    text = escape(line.text)
    return f'<span style="{_TINT}">{MARK}&nbsp;{text}</span>' if line.house_rule else text
