"""Attempts at courses, for the Tour's tests."""

import json
import random
from dataclasses import replace

from golfcards.records.setup import Setup, new_game
from golfcards.storage.tour.attempts import Mark
from golfcards.storage.tour.courses import COURSES
from tests.playing import random_play

FIRST, SECOND, THIRD, *_, LAST = COURSES.values()
FINISHED, WON, ACCURATE = Mark


def attempt(player, course=FIRST, wins=False, moves=None, **notes):
    """Played at random, to a win or to a loss, or else for so many moves."""
    for seed in range(1, 100):
        game = new_game(Setup(course.rules, (player, *course.opponents), seed))
        match = random_play(game.match, random.Random(seed), moves, seed)
        if moves is not None or (0 in match.winners) == wins:
            return replace(game, match=match, **{"course": course.key} | notes)
    raise AssertionError(course)


def give_marks(store, person, courses, marks=(FINISHED,)):
    """Before the store has read its marks."""
    path = store.folder / "tour.json"
    data = json.loads(path.read_text()) if path.exists() else {"format": 1, "people": {}}
    data["people"][person.key] = {"marks": {each.key: [mark.value for mark in marks] for each in courses}}
    path.write_text(json.dumps(data))
