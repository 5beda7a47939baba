"""Choosing the language, for our own words and for Qt's."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QGuiApplication

from golfcards.resources import asset
from golfcards.text import install_translator

LANGUAGES = ("en", "ja")
# Left to itself, a system that is not set to Japanese may draw kanji in their Chinese forms.
_JAPANESE_FONTS = ["Yu Gothic UI", "Meiryo UI", "Hiragino Sans", "Noto Sans CJK JP", "IPAexGothic"]
_installed: list[QTranslator] = []


def system_language() -> str:
    """The first of the system's preferred languages that we have."""
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((name for name in preferred if name in LANGUAGES), "en")


def install_language(choice: str) -> None:
    """`choice` is "system", "en" or "ja". A translation that cannot be read leaves English."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    install_translator(str)
    QFont.removeSubstitutions(QGuiApplication.font().family())
    language, locale = system_language() if choice == "system" else choice, QLocale.system()
    ours = translation(language) if language != "en" else None
    if ours is None:
        # Dates are in the language of the words round them. An English system keeps its own order.
        QLocale.setDefault(locale if locale.language() == QLocale.Language.English else QLocale("en_GB"))
        return
    QLocale.setDefault(QLocale(language))
    QFont.insertSubstitutions(QGuiApplication.font().family(), _JAPANESE_FONTS)
    install_translator(cache(lambda english: ours.translate("", english) or english))
    qts = QTranslator()
    if qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(qts)
        _installed.append(qts)


def translation(language: str) -> QTranslator | None:
    translator = QTranslator()
    return translator if translator.load(str(asset("translations", f"golfcards_{language}.qm"))) else None
