"""What a key does at a table."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from golfcards.desktop.keys import TableKey, table_key
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, place_of
from golfcards.desktop.system.keyboard import is_plain, typed_key
from golfcards.desktop.table.table import Table
from golfcards.engine.view import View


def obey_key(event: QKeyEvent, table: Table, view: View, command: Callable[[Command], None]) -> None:
    """Choose a spot or give a command, or else leave the event to the parent widget."""
    pressed = typed_key(event)
    key = table_key(pressed)
    if key is None or not is_plain(event):
        event.ignore()
        return
    table.spots.note_shortcut()
    if key is TableKey.DRAW:
        table.choose(STOCK)
    elif key is TableKey.TAKE:
        table.choose(HAND if view.holding else DISCARDS)  # the pile would discard the held card
    elif key is not TableKey.CARD:
        command(Command[key.name])
    elif view.seat is not None and (place := key.keys.index(pressed)) < view.rules.grid.size:
        table.choose(place_of(view.seat, place))
