import re
import sys

import pytest
from PySide6.QtCore import QSize, QSizeF, QTimer
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from golfcards import text
from golfcards.desktop.dialogs.rules_document import printable
from golfcards.desktop.dialogs.rules_page import RulesDialog
from golfcards.desktop.dialogs.rules_picture import layout_image
from golfcards.rules.presets import PRESETS
from golfcards.rules.written_rules import written_rules
from tests.choosing import LEFT, answer_file_dialog, click
from tests.playing import rules

OURS = rules("four", wild_jacks=True, match="any", pot=2)
A4 = QSizeF(QPageSize(QPageSize.PageSizeId.A4).sizePixels(96))
LETTER = QSizeF(QPageSize(QPageSize.PageSizeId.Letter).sizePixels(96))


@pytest.fixture
def dialog(qtbot):
    dialog = RulesDialog(OURS, 5)
    qtbot.addWidget(dialog)
    with qtbot.waitExposed(dialog):
        dialog.show()
    return dialog


def test_the_page_and_the_printout_hold_every_line(dialog):
    assert dialog.page.title.text() == "Four-card Golf, 3 house rules"
    for page in (dialog.page.text.toPlainText(), printable(OURS, 5, "Ours", A4).toPlainText()):
        for section in written_rules(OURS, 5):
            assert section.title in page
            for line in section.lines:
                assert (f"◆ {line.text}" if line.house_rule else line.text) in page


def test_translated_words_stay_text(qapp):
    text.install_translator(lambda words: f"<b>{words} &amp;")
    assert "<b>The aim &amp;" in printable(OURS, 5, "Ours", A4).toPlainText()


def test_the_picture_follows_the_game_and_the_opening(qapp):
    ways = [rules(), rules("nine"), rules(opening_cards=3)]
    ways += [rules(opening=opening) for opening in ("peek_near", "peek_any", "hand")]
    ways += [rules(opening_pattern=pattern) for pattern in ("column", "apart", "rows", "near")]
    ways += [rules(opening_at_turn=True)]
    images = [layout_image(way, QSize(250, 110), 1) for way in ways]
    assert len({bytes(image.constBits()) for image in images}) == len(ways)


def test_it_saves_a_pdf_with_text_and_the_picture(qtbot, dialog, tmp_path):
    click(qtbot, dialog.page.pdf_button)
    answer_file_dialog(qtbot, dialog, tmp_path / "rules")
    pdf = (tmp_path / "rules.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF")
    assert b"/Subtype /Image" in pdf and b"/Font" in pdf
    assert len(re.findall(rb"/Type /Page\s", pdf)) == 1
    assert str(tmp_path / "rules.pdf") in dialog.note.text()


def test_every_preset_fits_one_page(qapp):
    for preset in PRESETS:
        for paper in (A4, LETTER):
            assert printable(preset.rules, 4, preset.name, paper).pageCount() == 1, preset.name


def test_a_presets_name_heads_the_page_and_the_printout_as_text(qtbot):
    name = "<b>Nan & Al"
    dialog = RulesDialog(OURS, 5, name=name)
    qtbot.addWidget(dialog)
    assert dialog.page.title.text() == name
    assert name in printable(OURS, 5, name, A4).toPlainText()


def test_a_pdf_that_cannot_be_written_is_reported(qtbot, dialog, tmp_path):
    (tmp_path / "file").write_text("in the way")
    click(qtbot, dialog.page.pdf_button)
    answer_file_dialog(qtbot, dialog, tmp_path / "file" / "rules.pdf")
    assert '"rules.pdf" could not be saved' in dialog.findChild(QMessageBox).text()


@pytest.mark.skipif(sys.platform != "linux", reason="the print dialog is the system's own elsewhere")
def test_it_prints_to_the_chosen_printer(qtbot, dialog, tmp_path):
    from PySide6.QtPrintSupport import QPrintDialog

    def choose():
        chooser = dialog.findChild(QPrintDialog)
        chooser.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        chooser.done(QDialog.DialogCode.Accepted)

    QApplication.processEvents()
    QTimer.singleShot(0, choose)
    qtbot.mouseClick(dialog.page.print_button, LEFT)
    pdf = (tmp_path / "printed.pdf").read_bytes()
    assert b"/Subtype /Image" in pdf and len(re.findall(rb"/Type /Page\s", pdf)) == 1
