"""The errors that users see. Private, but for the name `golfcards.GolfError`."""


class GolfError(Exception):
    """A mistake in what was given. Its message is one plain sentence that names the cause."""


class NewerFormat(GolfError):
    """What was stored is not damaged: a later version wrote it."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made short and printable enough to stand in a one-line message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
