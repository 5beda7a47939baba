import ast
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QDate, QEvent, QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QMenu,
    QTextEdit,
)

import golfcards
from golfcards.desktop.app import make_window
from golfcards.desktop.dialogs.settings import SettingsDialog
from golfcards.desktop.system import language
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.resources import asset
from golfcards.storage.store import Store
from golfcards.text import sentences, tr
from tests.playing import rules
from tests.seat import Seat, wait_for

MESSAGES = list(ElementTree.parse(asset("translations", "golfcards_ja.ts")).iter("message"))
JAPANESE = {each.findtext("source"): each.findtext("translation") for each in MESSAGES}
# Names, file formats and the words on keys, which Japanese leaves as they are.
KEPT = "Golf Cards|PySide6|The Qt Company Ltd|Qt|Python|GNU LGPL|MIT|PDF|English|Ctrl|Shift|Enter|Tab|Esc"


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    language.install_language("en")


def marked_strings():
    """Found apart from lupdate, which overlooks a string inside an f-string."""
    for file in Path(golfcards.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "QT_TR_NOOP"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), f"{file}:{node.lineno}"
                if isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value


def test_no_string_is_untranslated_or_obsolete():
    assert set(JAPANESE) == set(marked_strings()), "run python3 packaging/translate.py"
    unfinished = [
        each for each in MESSAGES if each.find("translation").attrib or not each.findtext("translation")
    ]
    assert [each.findtext("source") for each in unfinished] == []


def test_the_compiled_translation_is_up_to_date():
    language.install_language("ja")
    assert {english: tr(english) for english in JAPANESE} == JAPANESE


def test_every_translation_keeps_its_blanks_and_its_key():
    def parts(text):
        blanks = {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
        return blanks, re.findall(r"&(\w)", text.upper()), re.findall(r"\(\*.*\)", text)

    assert [english for english, japanese in JAPANESE.items() if parts(english) != parts(japanese)] == []


def test_japanese_sentences_have_no_space_between_them():
    assert sentences("One.", "", "Two.") == "One. Two."
    assert sentences("山札から引きました。", "ノック！", "終わり。") == "山札から引きました。ノック！終わり。"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its language from the environment")
@pytest.mark.parametrize(
    ("preferred", "chosen"), [("ja_JP", "ja"), ("de_DE", "en"), ("de:ja", "ja"), ("en_GB:ja", "en")]
)
def test_the_language_follows_the_system(preferred, chosen, monkeypatch):
    monkeypatch.setenv("LANGUAGE", preferred)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    code = "from golfcards.desktop.system.language import system_language as s; print(s())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == chosen


def test_a_missing_translation_leaves_english(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "asset", lambda *_: tmp_path / "gone.qm")
    language.install_language("ja")
    assert tr("Stock") == "Stock"


def english_in(window):
    texts = [each.text() for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind)]
    texts += [each.toPlainText() for each in window.findChildren(QTextEdit)]
    texts += [box.itemText(at) for box in window.findChildren(QComboBox) for at in range(box.count())]
    texts += [action.text() for menu in window.findChildren(QMenu) for action in menu.actions()]
    texts += [each.accessibleName() for each in window.findChildren(QAbstractButton)]
    return {text for text in texts if re.search("[A-Za-z]{3}", re.sub(f"<.*?>|&\\w+;|{KEPT}", "", text))}


def test_qts_own_file_chooser_is_in_japanese(qtbot, tmp_path):
    language.install_language("ja")
    qtbot.addWidget(parent := QDialog())
    ask_for_file(parent, "", "*", print, folder=tmp_path)
    chooser = parent.findChild(QFileDialog)
    labels = [chooser.labelText(each) for each in (chooser.DialogLabel.LookIn, chooser.DialogLabel.FileType)]
    assert labels == ["場所(&L)：", "ファイルの種類(&T)："]
    assert [each.text() for each in chooser.findChildren(QLabel) if each.text().isascii()] == []
    chooser.reject()
    wait_for(lambda: not parent.findChild(QFileDialog))  # its parent must outlive it


def test_choosing_japanese_changes_every_screen_and_keeps_the_game(qtbot):
    store = Store()
    store.update(animation="off", pace="instant", muted=True, language="en")
    window = english = make_window(store)
    english.show()
    before = Seat(english).start(rules("four", holes=1, pot=1))
    before.play(3)
    moves = before.moves
    english.menus.settings.trigger()
    settings = english.findChild(SettingsDialog)
    QTest.keyClick(settings.findChild(QComboBox, "language"), Qt.Key.Key_End)
    QTest.keyClick(settings, Qt.Key.Key_Escape)
    wait_for(lambda: not window.findChild(SettingsDialog))

    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    seat = Seat(window)
    qtbot.addWidget(window)
    seat.wait()
    assert seat.moves == moves and Store().settings.language == "ja"
    seat.play()
    assert english_in(window) == set()
    menus = window.menus
    for action in (
        menus.new,
        menus.games,
        menus.statistics,
        menus.rules,
        menus.keys,
        menus.review,
        menus.settings,
    ):
        action.trigger()
        (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
        assert english_in(dialog) == set()
        last = dialog.findChild(QDialogButtonBox)
        closing = last and last.buttons()[0].text()
        dialog.reject()
    assert closing.startswith("閉じる")  # Qt's own button


@pytest.mark.parametrize(
    ("system", "choice", "written"),
    [
        ("de_DE", "system", "Friday, 25 December 2026"),
        ("ja_JP", "en", "Friday, 25 December 2026"),
        ("en_US", "system", "Friday, December 25, 2026"),
        ("de_DE", "ja", "2026年12月25日金曜日"),
    ],
)
def test_dates_are_in_the_programs_language(qapp, monkeypatch, system, choice, written):
    with monkeypatch.context() as patch:
        patch.setattr(QLocale, "system", lambda: QLocale(system))
        language.install_language(choice)
        found = QLocale().toString(QDate(2026, 12, 25))
    language.install_language("en")
    assert found == written
