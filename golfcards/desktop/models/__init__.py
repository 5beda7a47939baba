"""Item models for the panels and dialogs."""
