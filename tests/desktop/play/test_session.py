"""The session's front gives away no secret, and the screen has no way round it."""

import ast
import dataclasses
import random
from pathlib import Path

import pytest

import golfcards.desktop
from golfcards.desktop.play.history import History
from golfcards.desktop.play.session import Session
from golfcards.desktop.play.state import PlayState
from golfcards.desktop.worker.client import Worker
from golfcards.engine.moves import DISCARD, DRAW, TAKE, flip, peek, swap
from golfcards.rules.cards import Card
from tests.playing import dealt, game_of, rules

DESKTOP = Path(golfcards.desktop.__file__).parent
BEHIND_THE_FRONT = {"session", "state", "privacy", "history", "autosave"}
DRAWING = [
    *(path for path in DESKTOP.glob("play/**/*.py") if path.stem not in BEHIND_THE_FRONT),
    *DESKTOP.glob("table/*.py"),
    *(path for path in DESKTOP.glob("wording/*.py") if path.stem != "daily"),
    *(DESKTOP / f"{name}.py" for name in ("picture", "models/score_card", "models/move_log")),
    *(DESKTOP / f"window/{name}.py" for name in ("docks", "menus", "title")),
]
HOLD_THE_DECK = {"Match", "Hole", "Game", "view_of", "History", "Privacy", "CurrentGame"}


def ways_round(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield from (alias.name for alias in node.names if alias.name in HOLD_THE_DECK)
        elif isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            is_private = node.attr.startswith("_") and owner.endswith("session")
            if is_private or (node.attr == "match" and owner.endswith("game")):
                yield ast.unparse(node)


def test_nothing_that_draws_the_game_can_reach_the_record():
    found = {path.name: list(ways_round(path.read_text(encoding="utf-8"))) for path in DRAWING}
    assert {name: ways for name, ways in found.items() if ways} == {}
    planted = "from a import Match\nself._session._history\noutcome.game.match.hole"
    assert len(list(ways_round(planted))) == 3


def session_of(match, *computers):
    worker = Worker(in_process=True)
    session = Session(History(game_of(match, *computers), lambda _: None), worker)
    session.shown.connect(session.settle)
    session.start(fresh=True)
    return session


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif type(value).__module__.startswith("golfcards.desktop.play") and hasattr(value, "__dict__"):
        value = list(vars(value).values())
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list | set | frozenset) else set()


def test_no_public_attribute_holds_a_card_that_nobody_has_seen(qapp):
    session, rng = session_of(dealt(rules("four", opening="peek_any"), 3)), random.Random(1)
    names = [name for name in (*vars(PlayState), *vars(Session), *vars(session)) if not name.startswith("_")]
    for _ in range(14):
        session.admit()
        hole = session._history.game.match.hole
        unseen = {*hole.stock, *(slot.card for each in hole.layouts for slot in each if not slot.owner_saw)}
        offered = cards_in([session.picture(), *(getattr(session, name) for name in names)])
        assert hole.discards[-1] in offered and not offered & unseen
        session.play(rng.choice([move for move in session.view.legal if move.places or move == DRAW]))
        session.put_back()


OPENED = [(flip(0),), (flip(1),)] * 2
PEEKED = [(peek(2),), (peek(3),)] * 2


@pytest.mark.parametrize(
    ("game", "turns", "needs_consent"),
    [
        ("six", OPENED[:1], True),
        ("six", [*OPENED, (DRAW,)], True),
        ("six", [*OPENED, (DRAW,), (DISCARD,)], False),  # everyone had seen the drawn card
        ("six", [*OPENED, (DRAW,), (swap(0),)], False),
        ("six", [*OPENED, (DRAW,), (swap(2),)], True),  # the old card was face down
        ("six", [*OPENED, (TAKE, swap(0))], False),
        ("six", [*OPENED, (TAKE, swap(2))], True),
        ("four", PEEKED[:1], True),
        ("four", [*PEEKED, (DRAW,), (DISCARD,)], True),  # only the mover had seen it
        ("four", [*PEEKED, (TAKE, swap(2))], True),
    ],
)
def test_taking_back_needs_consent_just_when_somebody_saw_a_new_card(qapp, game, turns, needs_consent):
    session = session_of(dealt(rules(game)))
    for moves in turns:
        session.play(*moves)
    assert session.can_undo and session.undo_needs_consent == needs_consent


def test_someone_alone_needs_no_consent(qapp):
    session = session_of(dealt(rules()), "yardstick")
    session.play(flip(0))
    assert session.can_undo and not session.undo_needs_consent
