"""How does your family play? The dialog that asks the questions of `rules/questions.py`."""

from golfcards.desktop.dialogs.questions.dialog import QuestionsDialog

__all__ = ["QuestionsDialog"]
