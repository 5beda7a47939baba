"""Choosing the language, for our own words and for Qt's."""


def install_language(choice: str) -> None:
    """`choice` is "system", "en" or "ja"."""
