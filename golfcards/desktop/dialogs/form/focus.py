"""Moving the focus so that it shows for whoever uses the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def keyboard_in_use(widget: QWidget) -> bool:
    """Whether the focus last moved by a key. Styles draw it only then."""
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def focus_by_key(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    widget.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)  # setFocus() clears it


def pass_focus(widget: QWidget) -> None:
    """Move the focus after a button's action, keeping it in sight for whoever uses the keyboard."""
    if keyboard_in_use(widget):
        focus_by_key(widget)
    else:
        widget.setFocus()
