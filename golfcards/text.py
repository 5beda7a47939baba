"""Translation for every room, with or without Qt. Private.

Write `tr("{name} knocks.").format(name=name)`: a whole sentence, as a literal, outside any f-string.
Text that is declared before a language is chosen is marked with `QT_TR_NOOP` and shown with `tr(variable)`.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str) -> str:
    return _translate(text)


def QT_TR_NOOP(text: str) -> str:
    return text


def sentences(*each: str) -> str:
    """Whole sentences as one text. Japanese puts no space after its full stop."""
    return "".join(one if one.endswith(("。", "！", "？")) else f"{one} " for one in each if one).rstrip()


def plural(n: int, one: str, many: str) -> str:
    """`plural(n, tr("{n} point"), tr("{n} points"))`."""
    return (one if abs(n) == 1 else many).format(n=number(n))


def about(name: str, someone: str, you: str) -> str:
    """`about(name, tr("{name} leads"), tr("You lead"))`, since a player's name may be "You"."""
    return you if name == tr("You") else someone


def number(n: int) -> str:
    """A number with no plus sign, and a true minus sign if it needs one."""
    return str(n).replace("-", "−")


def signed(n: int) -> str:
    """A change in points, which always shows its direction."""
    return f"+{n}" if n > 0 else number(n)
