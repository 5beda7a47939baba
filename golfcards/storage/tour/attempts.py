"""An attempt at a course: how one begins, which stored games are one, and the marks that it earns."""

from dataclasses import replace
from enum import Enum

from golfcards.records.game import Game, Player
from golfcards.records.setup import Setup, new_game
from golfcards.rules.standings import Standings
from golfcards.storage.summary import Summary
from golfcards.storage.tour.courses import COURSES, SEAT, Course

ACCURATE = 93  # the coach's accuracy that earns the third mark


class Mark(Enum):
    FINISHED = "finished"
    WON = "won"
    ACCURATE = "accurate"


def new_attempt(course: Course, player: Player) -> Game:
    """Always with new cards, and with no head start."""
    setup = Setup(course.rules, (replace(player, start=0), *course.opponents))
    return replace(new_game(setup), course=course.key)


def course_of(game: Summary) -> Course | None:
    """The course that a game is an attempt at, unless its rules, opponents or starts have been changed."""
    course = COURSES.get(game.course or "")
    if course is None or game.practice or game.stopped or game.written_holes or any(game.starts):
        return None
    as_set = (course.rules, [None, *(rival.level for rival in course.rivals)])
    return course if (game.rules, game.levels) == as_set else None


def was_guided(game: Summary) -> bool:
    """By a hint or an undo. The memory aid chooses no move, so it costs nothing."""
    return bool(game.hints or game.undos)


def marks_of(game: Summary, accuracy: int | None = None) -> set[Mark]:
    """A shared first place is a win. Scores that were adjusted by hand count as they were played."""
    if not (game.over and course_of(game)):
        return set()
    earned = {
        Mark.FINISHED: True,
        Mark.WON: SEAT in Standings([game.points(seat) for seat in range(len(game.names))]).leaders,
        Mark.ACCURATE: accuracy is not None and accuracy >= ACCURATE and not was_guided(game),
    }
    return {mark for mark in Mark if earned[mark]}
