"""The theme, and the widgets that every screen shares."""
