"""The small widgets that the dialogs for choosing a game are made of."""
