from pathlib import Path

from golfcards.storage.statistics import careers
from golfcards.storage.summary import Summary
from tests.playing import rules

BASE = Summary(Path(), "", (0, 0), rules(), 0, True, 2, ["Ann", "Bo"], [None, None], [], [], 0, 0, False, 1)


def test_the_figures_of_three_games():
    ann, bo = careers(
        [
            BASE._replace(played=3, totals=[8, 8], best_holes=[3, 4], holes=1, memory_aid=True),
            BASE._replace(played=1, totals=[10, 20], best_holes=[-2, 9]),
            BASE._replace(played=2, totals=[30, 4], best_holes=[5, 0], holes=3, undos=1),
            BASE._replace(played=4, totals=[-9, -9], best_holes=[-9, -9], over=False),
        ]
    )
    assert (ann.games, ann.wins, ann.average_hole, ann.best_hole, ann.assisted) == (3, 2, 8, -2, 2)
    assert (bo.wins, bo.best_hole) == (2, 0)
    assert [outing.average for outing in ann.outings] == [5, 10, 8]
    assert ann.trend(2) == [5, 8, 9.5]


def test_rule_sets_and_levels_are_counted_apart_with_people_first():
    game = BASE._replace(totals=[1, 2], best_holes=[0, 1])
    strong = game._replace(levels=["strong", None])
    found = careers([game, strong, strong, strong, game._replace(rules=rules(jokers=2))])
    assert [(each.name, each.level, each.rules.jokers, each.games) for each in found] == [
        ("Bo", None, 0, 4),
        ("Ann", None, 0, 1),
        ("Ann", None, 2, 1),
        ("Bo", None, 2, 1),
        ("Ann", "strong", 0, 3),
    ]
