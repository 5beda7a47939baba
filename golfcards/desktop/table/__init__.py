"""The animated table, drawn from one seat's view."""
