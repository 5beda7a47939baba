"""The game's own colours and type, for every screen and dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPalette
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QPushButton, QWidget

from golfcards.desktop.widgets.colours import wanted_colours
from golfcards.desktop.widgets.pronouncing import has_card_signs, spelt_out
from golfcards.resources import asset

# Chosen once, as this module loads. `app.py` therefore makes the application first.
COLOURS = wanted_colours()
BACKGROUND, SURFACE, STRIPE, BUTTON = COLOURS.background, COLOURS.surface, COLOURS.stripe, COLOURS.button
BORDER, FOCUS, SELECTION, PROBLEM = COLOURS.border, COLOURS.focus, COLOURS.selection, COLOURS.problem
TEXT, QUIET_TEXT, DISABLED_TEXT = COLOURS.text, COLOURS.quiet_text, COLOURS.disabled_text
GOLD, DARK_TEXT, GOOD, BAD, HINT = COLOURS.gold, COLOURS.on_gold, COLOURS.good, COLOURS.bad, COLOURS.hint

STYLE = f"""
QFrame#bar, QFrame#side {{ background: {BACKGROUND}; }}
QFrame#sheet {{ background: {BACKGROUND}; border: 1px solid {BORDER}; border-radius: 14px; }}
QFrame#box {{ background: {SURFACE}; border-radius: 10px; }}
QLabel {{ color: {TEXT}; background: transparent; }}
QLabel:disabled {{ color: {DISABLED_TEXT}; }}
QLabel#quiet {{ color: {QUIET_TEXT}; }}
QLabel#refusal {{ color: {BAD}; }}
QLabel#heading {{ color: {GOLD}; }}
QPushButton {{ color: {TEXT}; background: {BUTTON}; border: 2px solid {BUTTON}; border-radius: 8px;
              padding: 6px 14px; outline: none; }}
QPushButton:hover {{ background: #435562; border-color: #435562; }}
QPushButton:pressed, QPushButton:checked {{ background: #566b7a; }}
QPushButton#primary {{ color: {DARK_TEXT}; background: {GOLD}; border-color: {GOLD}; }}
QPushButton#primary:hover {{ background: #ffe290; }}
QPushButton:disabled, QPushButton#primary:disabled {{ color: {DISABLED_TEXT}; background: {STRIPE};
                                                     border-color: {STRIPE}; }}
QPushButton#quiet {{ background: transparent; border-color: {BUTTON}; padding: 6px 9px; }}
QPushButton#quiet:hover, QPushButton#quiet:checked {{ background: rgba(255, 255, 255, 35); }}
QPushButton:focus, QPushButton#primary:focus, QPushButton#quiet:focus {{ border-color: {FOCUS}; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar::handle {{ background: #566b7a; border-radius: 4px; }}
QScrollBar::handle:vertical {{ margin-left: 6px; min-height: 30px; }}
QScrollBar::handle:horizontal {{ margin-top: 6px; min-width: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QScrollArea, QScrollArea > QWidget#qt_scrollarea_viewport, QWidget#page {{ background: transparent;
                                                                          border: none; }}
"""


def _image(name: str) -> str:
    path = asset("controls", f"{name}.svg").as_posix()
    return f'url("{path}")'


_DIALOG_STYLE = f"""
QTableView, QListView, QTreeView, QTextEdit, QPlainTextEdit {{ background: {SURFACE}; outline: none;
    border: 2px solid {SURFACE}; border-radius: 6px; gridline-color: {BUTTON}; }}
QTableView:focus, QTableView#focused, QListView:focus, QTreeView:focus, QTextEdit:focus,
QPlainTextEdit:focus {{
    border-color: {DISABLED_TEXT}; }}
QHeaderView, QTableCornerButton::section {{ background: {SURFACE}; border: none; }}
QHeaderView::section {{ color: {QUIET_TEXT}; background: {SURFACE}; border: none; padding: 5px 6px; }}
QHeaderView::section:horizontal {{ border-bottom: 1px solid {BORDER}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {BUTTON}; }}
QTabBar {{ outline: none; qproperty-drawBase: 0; }}
QTabBar::tab {{ color: {QUIET_TEXT}; padding: 7px 16px; border-bottom: 3px solid transparent; }}
QTabBar::tab:hover {{ color: {TEXT}; }}
QTabBar::tab:selected {{ color: {GOLD}; border-bottom-color: {GOLD}; }}
QTabBar::tab:focus {{ background: {BUTTON}; }}
QDockWidget::title {{ background: {BACKGROUND}; padding: 6px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
"""
_FIELD_STYLE = f"""
QLineEdit {{ background: {SURFACE}; border: 1px solid {BORDER}; border-radius: 5px; padding: 4px 6px; }}
QLineEdit:focus {{ border-color: {FOCUS}; }}
QComboBox, QAbstractSpinBox {{ background: {SURFACE}; border: 1px solid {BORDER}; border-radius: 5px;
    padding: 3px 4px 3px 6px; }}
QComboBox {{ background: {BUTTON}; border-color: {BUTTON}; combobox-popup: 0; }}
QComboBox:hover {{ background: #435562; }}
QComboBox:disabled {{ background: {STRIPE}; border-color: {STRIPE}; }}
QComboBox:focus, QAbstractSpinBox:focus {{ border-color: {FOCUS}; }}
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none;
    width: 20px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ width: 12px; height: 12px; image: {_image("down")}; }}
QAbstractSpinBox::up-arrow {{ width: 12px; height: 12px; image: {_image("up")}; }}
QComboBox QAbstractItemView {{ border: 1px solid {BORDER}; border-radius: 0; }}
QComboBox QAbstractItemView::item {{ padding: 4px; }}
QComboBox QAbstractItemView::item:selected {{ background: {SELECTION}; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ border: none; padding: 0; }}
QCheckBox::indicator, QRadioButton::indicator {{ width: 14px; height: 14px; border: 1px solid {DISABLED_TEXT};
    border-radius: 3px; background: {SURFACE}; }}
QCheckBox::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; image: {_image("tick")}; }}
QRadioButton::indicator {{ border-radius: 8px; }}
QRadioButton::indicator:checked {{ border-color: {GOLD}; background: qradialgradient(cx: 0.5, cy: 0.5,
    radius: 0.5, fx: 0.5, fy: 0.5, stop: 0.55 {GOLD}, stop: 0.7 {SURFACE}); }}
QCheckBox::indicator:focus, QRadioButton::indicator:focus {{ border-color: {FOCUS}; }}
QCheckBox::indicator:checked:disabled {{ background: {DISABLED_TEXT}; border-color: {DISABLED_TEXT}; }}
QProgressBar {{ color: {TEXT}; background: {SURFACE}; border: none; border-radius: 4px; text-align: center; }}
QProgressBar::chunk {{ background: {SELECTION}; border-radius: 4px; }}
"""
if COLOURS.is_high_contrast:  # outlines take the place of shades, and Fusion draws the fields
    STYLE += f"""
QFrame#box {{ border: 1px solid {BORDER}; }}
QPushButton, QPushButton:hover, QPushButton#quiet:hover {{ background: {BUTTON}; border-color: {BORDER}; }}
QPushButton:disabled, QPushButton#primary:disabled {{ border-color: {DISABLED_TEXT}; }}
QPushButton:pressed, QPushButton:checked, QPushButton#quiet:checked, QPushButton#primary:hover {{
    color: {DARK_TEXT}; background: {GOLD}; }}
QPushButton:focus, QPushButton#primary:focus, QPushButton#quiet:focus {{ border: 2px dashed {FOCUS}; }}
QScrollBar::handle {{ background: {TEXT}; }}
"""
    _FIELD_STYLE = f"""
QTableView, QListView, QTreeView, QTextEdit, QPlainTextEdit {{ border-color: {BORDER}; }}
QAbstractItemView:focus, QTableView#focused, QTextEdit:focus, QPlainTextEdit:focus, QTabBar::tab:focus {{
    border: 2px dashed {FOCUS}; }}
"""


def install_theme() -> None:
    """Fusion, because the styles of Windows and macOS draw most controls in the system's colours."""
    application = QApplication.instance()
    assert application
    if application.property("themed"):
        return
    application.setProperty("themed", True)
    if not COLOURS.is_high_contrast:  # or a light system would give the window a light title bar
        QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    if not application.property("is_fusion"):
        QApplication.setStyle("Fusion")
    role, palette = QPalette.ColorRole, QPalette(QColor(BUTTON), QColor(BACKGROUND))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), SURFACE),
        ((role.AlternateBase,), STRIPE),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.HighlightedText,), DARK_TEXT if COLOURS.is_high_contrast else TEXT),
        ((role.PlaceholderText,), DISABLED_TEXT),
        ((role.Highlight, role.Accent), SELECTION),
        ((role.Link, role.LinkVisited), HINT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED_TEXT))
    QApplication.setPalette(palette)


def apply_theme(widget: QWidget) -> None:
    """For a dialog or a dock. Call it before making the widget's children, which is quicker."""
    install_theme()
    widget.setStyleSheet(STYLE + _DIALOG_STYLE + _FIELD_STYLE)


def scaled(font: QFont, scale: float, bold: bool = False) -> QFont:
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    font.setBold(bold)
    return font


def fitted_font(font: QFont, words: str, width: int, smallest: float = 0.7) -> QFont:
    """The largest that is narrower than `width`, down to the scale `smallest`.

    Each size is measured, since letters take whole pixels and do not shrink in proportion.
    """
    for percent in range(100, round(100 * smallest) - 1, -5):
        smaller = scaled(font, percent / 100, font.bold())
        if QFontMetrics(smaller).horizontalAdvance(words) < width:
            break
    return smaller


class Words(QLabel):
    """Plain text, whatever is in it."""

    def __init__(self, text: str = "", style: str = "", scale: float = 1, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setObjectName(style)
        self.setWordWrap(True)
        self.setFont(scaled(self.font(), scale, bold))

    def setText(self, text: str) -> None:
        """A screen reader would say "A♦" as "a diamond suit"."""
        had_signs = has_card_signs(self.text())
        super().setText(text)
        if self.textFormat() == Qt.TextFormat.PlainText and (had_signs or has_card_signs(text)):
            self.setAccessibleName(spelt_out(text) if has_card_signs(text) else "")


class Button(QPushButton):
    """It answers Enter too, and ignores a held key and the second half of a double click.

    Buttons come and go under the pointer, so either could press one that nobody meant to.
    """

    def __init__(self, text: str = "", style: str = "", scale: float = 1) -> None:
        super().__init__()
        self.set_words(text)
        self.setObjectName(style)
        self.setFont(scaled(self.font(), scale, bold=style == "primary"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_words(self, text: str) -> None:
        self.setText(text.replace("&", "&&"))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.objectName() == "quiet":  # these stay where they are
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Panel(QFrame):
    def __init__(self, style: str) -> None:
        super().__init__()
        self.setObjectName(style)


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
