import json
import random
from pathlib import Path

import pytest

from golfcards.rules import diagrams
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.extras import EXTRAS, Extras
from golfcards.rules.games import GRIDS
from golfcards.rules.interview import Interview
from golfcards.rules.presets import same_way
from golfcards.rules.questions import QUESTIONS
from golfcards.rules.serialise import rules_from_dict
from tests.playing import rules

ALL_UP = "Someone's cards are all face up, and the others get one more turn"
KNOCK = "Someone knocks, and the others get one more turn"


def answered(*texts):
    """Give these answers in order, and "not sure" to every other question."""
    interview, left, asked = Interview(), list(texts), []
    while interview.question:
        asked.append(interview.question.text)
        answer = next((each for each in interview.answers if left and each.text == left[0]), None)
        left = left[bool(answer) :]
        interview = interview.after(answer or interview.usual)
    assert not left
    return interview.rules, asked


@pytest.mark.parametrize("game", GRIDS)
def test_not_sure_gives_the_standard_game_in_nine_questions(game):
    found, asked = answered(f"{game.capitalize()} cards")
    assert found == rules(game)
    assert len(asked) == 9


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        pytest.param(
            (
                "Six cards",
                "Turn any two face up",
                "Only if you want to",
                "As soon as someone's cards are all face up",
                "Yes, if they fill a column",
                "Kings 0, the others 10",
                "Minus 2, so it takes points off",
                "No jokers",
            ),
            rules(flip_after_discard="optional"),
            id="Wikipedia's",
        ),
        ((ALL_UP,), rules(ending="last_round")),
        (
            (ALL_UP, "Just 2", "Two, at minus 2"),
            rules(ending="last_round", jokers=2, values={"2": 2}),
        ),
        (
            ("Four cards", "Peek at any two", "You add 10 points", "Yes, two anywhere", "Two, at minus 5"),
            rules("four", opening="peek_any", closer_penalty="add", match="any", jokers=2),
        ),
        (
            (
                "Four cards",
                "Face up, and it must stay there",
                "Yes, always",
                "When everyone's cards are all face up",
            ),
            rules(
                "four",
                swap_face="up",
                lock="face_up",
                flip_after_discard="always",
                ending="all_out",
                knock=False,
            ),
        ),
        (
            ("Nine cards", "Turn any three face up", "Yes, if they fill a column"),
            rules("nine", opening_cards=3, match="column"),
        ),
        (
            (
                "Eight cards",
                "Turn one column face up",
                "Yes, but you may leave your last one",
                "Four, at minus 2",
            ),
            rules("eight", opening_pattern="column", flip_after_discard="optional_last", jokers=4),
        ),
        (
            ("Peek at three in the nearest row", "Face down", KNOCK, "Jacks 0, the others 10"),
            rules(
                opening="peek_near", opening_cards=3, swap_face="down", knock=True, values={"J": 0, "K": 10}
            ),
        ),
    ],
)
def test_the_answers_reach_common_games(texts, expected):
    assert answered(*texts)[0] == expected


def test_what_no_longer_applies_is_not_asked():
    hidden, showing = " ".join(answered("Four cards")[1]), " ".join(answered("Six cards")[1])
    assert "throw it away" in showing and "throw it away" not in hidden
    assert "you knock" in hidden and "you knock" not in showing


def test_any_answers_give_rules_that_two_to_twelve_can_play():
    chance, given = random.Random(1), set()
    for _ in range(120):
        interview = Interview()
        while question := interview.question:
            pictures = [question.picture(answer.apply(interview.rules)) for answer in interview.answers]
            assert len(set(pictures)) == len(pictures) > 1, question.text
            assert interview.after(interview.usual).rules == interview.rules
            untried = [answer for answer in interview.answers if answer not in given]
            given.add(answer := chance.choice(untried or interview.answers))
            interview = interview.after(answer)
        assert not any(conflicts(interview.rules, players) for players in range(2, 13))
    assert given == {answer for question in QUESTIONS for answer in question.answers}


@pytest.mark.parametrize(
    ("game", "count", "pattern", "places"),
    [
        ("six", 2, "column", [0, 3]),
        ("nine", 3, "column", [0, 3, 6]),
        ("six", 3, "apart", [0, 2, 4]),
        ("nine", 2, "rows", [0, 4]),
        ("eight", 3, "near", [4, 5, 6]),
    ],
)
def test_the_picture_of_an_opening_keeps_to_its_pattern(game, count, pattern, places):
    cells = diagrams.opening(rules(game, opening_cards=count, opening_pattern=pattern)).cells
    assert [place for place, cell in enumerate(cells) if cell != diagrams.BACK] == places


def as_a_family_would(theirs):
    """The truest answer to each question, never going back, then the extras: the rules, and the steps."""

    def distance(found):
        return 99 * (found.game != theirs.game) + sum(found.get(key) != theirs.get(key) for key in OPTIONS)

    def untrue(answer):
        return sum(theirs.get(key) != value for key, value in answer.options.items())

    interview, steps = Interview(), 0
    while interview.question:
        nearest = min(
            interview.answers, key=lambda each: (untrue(each), distance(each.apply(interview.rules)))
        )
        interview, steps = interview.after(nearest), steps + 1
    extras = Extras(interview.rules)
    for rank, points in theirs.rank_points.items():
        if extras.rules.rank_points[rank] != points and (rank != "joker" or extras.rules.jokers):
            extras, steps = extras.count(rank, points), steps + 1
    for extra in extras.offered:
        value = theirs.get(extra.key) if extra.asks else extra.usual
        if distance(extras.tick(extra, value).rules) < distance(extras.rules):
            extras, steps = extras.tick(extra, value), steps + 1 + (value != extra.usual)
    return extras.rules, steps


def test_real_tables_are_reached_in_a_few_steps():
    lines = (Path(__file__).parents[1] / "conformance" / "real-tables.jsonl").read_text().splitlines()
    missed = []
    for number, line in enumerate(lines, 1):
        theirs = rules_from_dict(json.loads(line))
        found, steps = as_a_family_would(theirs)
        assert steps <= 15
        if not same_way(found, theirs):
            missed.append(number)
    assert (len(lines), missed) == (27, [5])


def test_any_ticks_give_rules_that_can_be_played_and_that_hold_what_is_ticked():
    chance, seen = random.Random(2), set()
    for _ in range(60):
        interview = Interview()
        while interview.question:
            interview = interview.after(chance.choice(interview.answers))
        extras = Extras(interview.rules)
        for extra in chance.sample(extras.offered, 6):
            before, extras = extras.rules, extras.tick(extra, extra.usual)
            assert not conflicts(extras.rules)
            assert all(extras.rules.get(each.key) == value for each, value in extras.ticked.items())
            assert extra.picture(extras.rules).cells
            seen |= {extra} if extras.rules != before else set()
        for extra in extras.ticked:
            extras = extras.untick(extra)
        assert extras.rules == interview.rules
    assert seen == set(EXTRAS)
