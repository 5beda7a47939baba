from dataclasses import replace
from pathlib import Path

import pytest

from golfcards.players.levels import LEVELS
from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS
from golfcards.resources import asset
from golfcards.rules.conflicts import conflicts
from golfcards.rules.idle_options import idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS
from golfcards.storage.settings import CHOICES
from golfcards.storage.tour.attempts import new_attempt
from golfcards.storage.tour.courses import COURSES
from golfcards.storage.tour.prizes import PRIZES
from golfcards.storage.tour.progress import ALL_MARKS
from tests.storage.tour.touring import FIRST, LAST

KEYS = (
    "first-tee windmill duck-pond cottage misty-wood fair orchard lagoon dunes gold-mine long-bridge "
    "twin-falls castle maze stones lighthouse glacier summit"
)


def test_no_stored_key_is_lost():
    assert set(KEYS.split()) <= set(COURSES)


@pytest.mark.parametrize("course", COURSES.values(), ids=COURSES)
def test_a_course_is_a_short_legal_match_in_which_every_rule_counts(course):
    players = len(course.rivals) + 1
    changed = {
        key
        for variant in VARIANTS
        if variant.code in f"{course.variants} {course.also}".split()
        for key in variant.keys
    }
    assert not conflicts(course.rules, players) and not changed & set(idle_options(course.rules, players))
    assert course.rules.holes <= 5 and course.rules.target is None
    assert asset("tour", "courses", f"{course.key}.svg").is_file()


def test_the_courses_use_four_games_and_at_least_25_variants():
    used = {
        variant.code
        for course in COURSES.values()
        for variant in VARIANTS
        if course.game in variant.games and variant.is_on(course.rules)
        if not variant.is_on(Rules.standard(course.game))
    }
    assert len(used) >= 25
    assert {course.game for course in COURSES.values()} == {"four", "six", "eight", "nine"}
    assert len({course.rules.set("holes", 1) for course in COURSES.values()}) == len(COURSES)


def test_the_rivals_grow_stronger_and_all_are_met():
    levels = [LEVELS.index(course.rivals[0].level) for course in COURSES.values()]
    assert levels == sorted(levels)
    assert (FIRST.rivals[0].level, LAST.rivals[0].level) == ("beginner", "expert")
    assert FIRST.rules.set("holes", 9) == Rules.standard("six")
    assert {rival for course in COURSES.values() for rival in course.rivals} == set(RIVALS.values())


def test_every_attempt_has_new_cards_and_no_head_start():
    games = [new_attempt(FIRST, replace(Player("Ann"), start=-10)) for _ in range(4)]
    assert len({game.match.hole.deck for game in games}) == 4
    assert games[0].match.totals == (0, 0)


def test_every_prize_can_be_earned_and_none_was_ever_free():
    assert [prize.marks for prize in PRIZES] == sorted({prize.marks for prize in PRIZES})
    assert PRIZES[-1].marks <= ALL_MARKS
    free = {
        "card_back": ("navy", "crimson", "argyle", "sunset"),
        "table_colour": ("green", "blue", "red", "slate"),
    }
    for kind, keys in free.items():
        assert CHOICES[kind] == (*keys, *(prize.key for prize in PRIZES if prize.kind == kind))


def test_the_manual_lists_every_course_as_it_is():
    page = (Path(__file__).parents[3] / "docs" / "tour.md").read_text(encoding="utf-8")
    for course in COURSES.values():
        start = f"| {course.number} | {course.name} | {course.rules.grid.size} | {course.holes} |"
        [line] = (each for each in page.splitlines() if each.startswith(start))
        assert line.endswith(f"| {', '.join(rival.name for rival in course.rivals)} |")
