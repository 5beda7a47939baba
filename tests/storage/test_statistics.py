from golfcards.storage import statistics
from golfcards.storage.player_results import results_by_person
from golfcards.storage.reviews import Reviews, StoredMistake, seat_review
from golfcards.storage.store import Store
from tests.storage.stocking import summary
from tests.storage.test_player_results import results_of

ANN = "Ann"
GAMES = [
    summary(1, [10, 20], best_holes=[-2, 9]),
    summary(2, [30, 4], best_holes=[5, 0], holes=9, undos=1),
    summary(3, [8, 8], best_holes=[3, 4], holes=1, memory_aid=True),
    summary(4, [-5, 50], holes=9, starts=[-40, 0], best_holes=[1, 1]),
]


def test_totals_and_bests_leave_a_head_start_out():
    own = results_of(GAMES)[ANN]
    assert statistics.totals(own) == (4, 3, 83 / 21, -2, 2)
    bests = statistics.bests(own)
    assert (bests.hole.best_hole, bests.full_match.points, bests.wins_in_a_row) == (-2, 30, 2)


def test_a_moving_average_weighs_each_game_by_its_holes():
    assert statistics.moving_average([(10, 2), (30, 3), (8, 1)], span=2) == [5, 8, 9.5]


def test_a_level_is_beaten_only_if_all_its_players_are():
    table = {"names": ["Ann", "B", "C", "D"], "levels": [None, "casual", "casual", "expert"]}
    games = [
        summary(n, totals, **table) for n, totals in enumerate([[5, 9, 4, 6], [5, 6, 7, 5], [1, 2, 3, 4]])
    ]
    records = statistics.against_levels(results_of(games)[ANN])
    assert records == {"casual": (2, 1, 0), "expert": (2, 0, 1)}


def test_who_leads_whom_is_among_people_with_the_leader_first():
    three = summary(5, [9, 5, 1, 0], names=["Ann", "Bo", "Cy", "Chip"], levels=[None, None, None, "casual"])
    pairs = statistics.who_leads_whom(
        results_by_person([*GAMES, three, three._replace(file_name="6")], Store().people)
    )
    assert [(one.name, other.name, games) for one, other, games in pairs] == [
        ("Bo", "Ann", (3, 2, 1)),
        ("Cy", "Ann", (2, 0, 0)),
        ("Cy", "Bo", (2, 0, 0)),
    ]


def test_an_evenings_reviews_are_joined_once_all_are_in(tmp_path):
    first = summary(1, [5, 30], stopped=True)
    second = summary(2, [33, 9], names=["Bo", "Ann"], starts=[30, 5], continues="1")
    own, reviews = results_of([first, second])[ANN], Reviews(tmp_path)
    mistake = StoredMistake(0, 5, 2, 1, "wait")
    reviews.add(second, 1, seat_review(300, 4, [mistake]))
    assert statistics.reviewed_games(own, reviews) == []
    reviews.add(first, 0, seat_review(100, 1, [mistake, mistake._replace(principle="match")]))
    [game] = statistics.reviewed_games(own, reviews)
    assert (game.marks, game.holes, statistics.recent_mistakes([game])) == (
        400,
        5,
        {"wait": 2, "match": 1},
    )
