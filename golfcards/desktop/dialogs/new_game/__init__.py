"""The New Game dialog: who plays, and by which rules."""

from golfcards.desktop.dialogs.new_game.dialog import NewGameDialog

__all__ = ["NewGameDialog"]
