"""The window's title while a game is on the table."""

from PySide6.QtCore import QDate, QLocale, Qt

from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.rules.presets import rules_name
from golfcards.storage.tour.courses import COURSES
from golfcards.text import tr


def game_title(sheet: ScoreSheet, guided: bool) -> str:
    rules = sheet.preset or rules_name(sheet.rules)
    if guided:
        title = tr("Learn to play")
    elif sheet.daily:
        day = QLocale().toString(QDate.fromString(sheet.daily, Qt.DateFormat.ISODate))
        title = tr("The round of {date}: {rules}").format(date=day, rules=rules)
    elif course := COURSES.get(sheet.course or ""):
        title = tr("The Tour: {course}").format(course=course.name)
    elif sheet.practice:
        title = tr("Practice: {rules}").format(rules=rules)
    else:
        title = rules
    # To Qt, a lone "[*]" marks where an unsaved document's star goes.
    return " – ".join((title.replace("[*]", "[*][*]"), tr("Golf Cards")))
