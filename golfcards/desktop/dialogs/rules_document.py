"""The written rules as a document, for the screen and for paper."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QSize, QSizeF, QUrl
from PySide6.QtGui import QFont, QPagedPaintDevice, QTextDocument

from golfcards.desktop.dialogs.rules_picture import layout_image
from golfcards.desktop.widgets.printing import save_pdf
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import Line, Section, written_rules
from golfcards.text import tr

MARK = "◆"
INDENT = 26
_TINT = "background-color: rgba(240, 180, 40, 0.25);"  # see-through, so that it suits light and dark
_PICTURE = QSize(220, 110)
_PAPER_DPI, _PAPER_MARGIN = 96, 56
_PRINT_SIZES = (14, 13, 12, 11)  # pixels: 10.5 down to 8.25 points


def rules_html(sections: Sequence[Section]) -> str:
    parts: list[str] = []
    for section in sections:
        parts.append(f'<p style="margin: {12 if parts else 0}px 0 0 0"><b>{escape(section.title)}</b></p>')
        parts.extend(_lines_html(section.lines))
    if any(line.house_rule for section in sections for line in section.lines):
        legend = tr("{mark} marks what differs from the standard game.").format(mark=MARK)
        parts.append(f'<p style="margin: 12px 0 0 0"><i>{escape(legend)}</i></p>')
    return "".join(parts)


def printable(rules: Rules, players: int, name: str, page: QSizeF) -> QTextDocument:
    """In the largest print that fits one page, or in the usual size if none does."""
    document = QTextDocument()
    document.setUseDesignMetrics(True)  # so that lines break alike at the printer's resolution
    document.setIndentWidth(INDENT)
    document.setDocumentMargin(_PAPER_MARGIN)
    picture = layout_image(rules, _PICTURE, sharpness=4)
    document.addResource(QTextDocument.ResourceType.ImageResource.value, QUrl("layout"), picture)
    document.setHtml(
        '<table style="float: right; margin: 0 0 8px 16px"><tr><td>'
        f'<img src="layout" width="{_PICTURE.width()}" height="{_PICTURE.height()}"></td></tr></table>'
        f'<p style="font-size: 24px; font-weight: 700; margin: 0 0 10px 0">{escape(name)}</p>'
        + rules_html(written_rules(rules, players))
    )
    document.setPageSize(page)
    font = QFont(document.defaultFont())
    for pixels in (*_PRINT_SIZES, _PRINT_SIZES[0]):
        font.setPixelSize(pixels)
        document.setDefaultFont(font)
        if document.pageCount() == 1:
            break
    return document


def print_rules(paper: QPagedPaintDevice, rules: Rules, players: int, name: str) -> None:
    page = paper.pageLayout().paintRectPixels(_PAPER_DPI).size()
    printable(rules, players, name, QSizeF(page)).print_(paper)


def write_pdf(path: Path, rules: Rules, players: int, name: str) -> None:
    save_pdf(path, name, lambda paper: print_rules(paper, rules, players, name))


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
