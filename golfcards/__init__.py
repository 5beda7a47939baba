"""The card game Golf."""

__version__ = "1.0.0"
