"""Playing by ear under Debian 12's and Debian 13's Orca. Every key is chosen from what was said."""

import itertools
import re

from installers import tools
from proofs.checks import PICTURES, require
from proofs.minimal_root import SUITES, require_root
from proofs.orca_desktop import Ear, orca_desktop, orca_version
from proofs.screen import virtual_screen
from workshop import system
from workshop.environment import Environment
from workshop.project import PROGRAM, ROOT
from workshop.shell import SetupError, say

_CARD = r"(?:\w+ of (?:clubs|diamonds|hearts|spades)|joker)"
_RESULT = r"You scored \S+ points?"
_TURN = f"Your turn.*(Top discard: {_CARD}|is empty)"
_ASKS = f"{_RESULT}|{_TURN}|You hold|[Cc]hoose|put them back|Knock\\?|cannot|already|Only cards"
_PLACES = r"\. (?:1 to (\d)|(\d(?:, \d)*)): Your cards"  # no match for ten cards
_TURNS_BEFORE_KNOCKING, _MOST_KEYS = 1, 100


def prove() -> None:
    require_root()
    system.install(system.missing_programs({"openbox": "openbox", "xdotool": "xdotool"}))
    venv = Environment(ROOT / ".venv")
    if not venv.program(PROGRAM).exists():
        system.install(system.missing_libraries(system.QT_LIBRARIES | system.X11_LIBRARIES))
        venv.install("-e", ".", purpose="Qt and the game's other libraries")
    for suite, name in SUITES.items():
        say(f"Listening with Orca {orca_version(suite)}, from {name}...")
        with virtual_screen() as display, orca_desktop(suite, display, venv.program(PROGRAM)) as ear:
            try:
                for part in (_quick_game, _four_card, _todays_round, _tour):
                    part(ear)
            finally:
                tools.write(PICTURES / f"orca-{suite}.txt", "\n".join(ear.transcript) + "\n")


def _quick_game(ear: Ear) -> None:
    ear.hear("Play Six-card Golf")
    _play_hole(ear, ear.press("Return", _ASKS))
    ear.press("s", "Totals: .*You ")
    ear.press("y", "Row 1: .*Cards: ")
    ear.press("o", "Birdie.*Row 1: ")
    ear.press("w", "The hole ended")
    say("  ok: a hole of a quick game is played, and its scores, layouts and last moves are repeated")


def _four_card(ear: Ear) -> None:
    ear.press("ctrl+n", "Start Game")
    _tab_to(ear, "Six-card Golf")
    ear.press("Left", "Four-card Golf")
    _tab_to(ear, "Who plays seat 1")
    opening = ear.press("alt+g", "to look at")
    peeks = ear.press("Return", f"Card 3 is the {_CARD}"), ear.press("4", "put them back")
    turn = ear.press("Return", _TURN)
    layouts = ear.press("y", "face down"), ear.press("o", "face down")
    named = set(re.findall(_CARD, " ".join((opening, *peeks, *layouts))))
    require(
        len(named) == 2, "in four-card, the first Enter peeks, and only the two cards peeked at are named"
    )
    _play_hole(ear, turn)
    say("  ok: a hole of four-card is played")


def _todays_round(ear: Ear) -> None:
    if "Par, " not in ear.press("ctrl+t", "You play against"):
        ear.hear("Par, ")
    for _ in range(3):
        _play_hole(ear, ear.press("Return", _ASKS))
        ear.hear("Par, ")
    ear.hear("Accuracy: ")
    say("  ok: today's round names its par and opponents, and is played to its award")


def _tour(ear: Ear) -> None:
    ear.press("ctrl+shift+t", "Course 1.*You play against")
    _play_hole(ear, ear.press("Return", _ASKS))
    ear.hear("Accuracy: ")
    ear.press("ctrl+shift+t", "Course 2")
    say("  ok: a course of the Tour is played, and opens the next")


def _tab_to(ear: Ear, words: str) -> None:
    require(any(words in ear.press("Tab", r"\w") for _ in range(20)), f'Tab reaches "{words}"')


def _play_hole(ear: Ear, said: str) -> None:
    """It keeps every card that it draws, in each place in turn, and knocks soon where it may."""
    places, turns = itertools.cycle("1234567890"), 0
    keys: dict[str, str] = {}

    def keys_for(step: str) -> str:
        if step not in keys:
            keys[step] = ear.press("q", "The scores")
        return keys[step]

    for _ in range(_MOST_KEYS):
        if re.search(_RESULT, said):
            return
        if re.search(_TURN, said):
            turns += 1
            key = "k" if turns > _TURNS_BEFORE_KNOCKING and "K: Knock" in keys_for("turn") else "d"
        elif " button" in said:
            key = "Return"
        else:
            offered = re.search(_PLACES, keys_for("swap" if "You hold" in said else "opening"))
            allowed = "1234567890" if not offered else offered[2] or "123456789"[: int(offered[1])]
            key = next(place for place in places if place in allowed)
        said = ear.press(key, _ASKS)
    raise SetupError(f"FAILED: the hole did not end in {_MOST_KEYS} keys")
