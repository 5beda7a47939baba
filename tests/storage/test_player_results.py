from golfcards.storage.player_results import results_by_person
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import summary


def results_of(games):
    """By name, in a store that knows nobody yet."""
    return {person.name: own for person, own in results_by_person(games, Store().people).items()}


def figures(*games):
    found = results_of(games)
    return {key: [(each.points, each.holes, each.won) for each in found[key]] for key in found}


def test_results_come_oldest_first_and_only_from_finished_games_that_were_not_practice():
    games = (
        summary(3, [8, 8]),
        summary(1, [10, 20]),
        summary(2, [-9, 0], over=False),
        summary(4, [-9, 0], practice=True),
    )
    assert figures(*games) == {"Ann": [(10, 2, True), (8, 2, True)], "Bo": [(20, 2, False), (8, 2, True)]}


def test_a_head_start_wins_the_game_but_is_no_score():
    assert figures(summary(1, [5, 12], starts=[-20, 0])) == {"Ann": [(25, 2, True)], "Bo": [(12, 2, False)]}


def test_seats_that_share_a_name_or_have_none_count_a_game_once_each():
    game = summary(
        1, [1, 2, 3, 4, 5], names=["Ann", "\u202eAnn", "Ann (2)", "", "Ann"], levels=[*[None] * 4, "casual"]
    )
    found = results_of([game])
    assert {key: [each.points for each in found[key]] for key in found} == {
        "Ann": [1],
        "Ann (3)": [2],
        "Ann (2)": [3],
        "Player 4": [4],
    }


def test_an_evening_that_was_carried_on_counts_once():
    first = summary(1, [5, 30], stopped=True, best_holes=[-4, 9])
    second = summary(
        2, [40, 33, 31], names=["Ann", "Bo", "Cy"], starts=[5, 30, 30], stopped=True, continues="1"
    )
    third = summary(3, [35, 39], names=["Bo", "Cy"], starts=[33, 31], continues="2", rules=rules(jokers=2))
    assert figures(first, second, third) == {
        "Ann": [(40, 4, False)],
        "Bo": [(35, 6, True)],
        "Cy": [(9, 4, False)],
    }
    [ann] = results_of([first, second, third])["Ann"]
    assert (ann.best_hole, ann.seat, ann.parts) == (-4, None, ((first, 0), (second, 0)))
    assert figures(first, second, third._replace(over=False)) == {}
    assert figures(first) == {"Ann": [(5, 2, True)], "Bo": [(30, 2, False)]}  # it was only ended early


def test_someone_renamed_later_in_the_evening_is_one_player():
    first = summary(1, [5, 30], stopped=True)
    second = summary(2, [9, 33], names=["Annie", "Bo"], starts=[5, 30], continues="1")
    assert figures(first, second) == {"Annie": [(9, 4, True)], "Bo": [(33, 4, False)]}


def test_records_that_carry_each_other_on_do_not_hang():
    looped = summary(1, [1, 2], stopped=True, continues="2"), summary(2, [1, 2], stopped=True, continues="1")
    assert figures(*looped, summary(3, [1, 2], continues="2"))["Ann"] == [(3, 6, True)]


def test_only_people_have_help_and_a_memory_aid_is_its_owners():
    table = {"names": ["Ann", "Bo", "Chip"], "levels": [None, None, "casual"]}
    games = [summary(1, [1, 2, 3], hints=1, **table), summary(2, [1, 2, 3], aided_seats=[1], **table)]
    helped = [[each.helped for each in results] for results in results_of(games).values()]
    assert helped == [[True, False], [True, True]]


def test_a_hint_is_help_only_to_whoever_asked():
    found = results_of([summary(1, [1, 2], hints=1, seat_hints=[0, 1])])
    assert [own[0].helped for own in found.values()] == [False, True]


def test_an_adjustment_wins_the_game_but_is_no_score():
    game = summary(1, [-10, 12], adjusted=[-50, 0], best_holes=[15, 2])
    assert figures(game) == {"Ann": [(40, 2, True)], "Bo": [(12, 2, False)]}


def test_a_game_with_real_cards_counts_but_has_nothing_to_review():
    [ann] = results_of([summary(1, [3, 4], written_holes=2, score_pad=True)])["Ann"]
    assert (ann.won, ann.to_review) == (True, [])


def test_a_copy_of_a_game_counts_once():
    game = summary(1, [3, 4], identity="same")
    assert figures(game, game._replace(file_name="copy")) == figures(game)


def test_history_follows_a_person_through_spellings_renames_merges_and_removal():
    games = [
        summary(n, [n, 9], names) for n, names in enumerate([("Ann", "Bo"), ("ann", "Cy"), ("Bob", "Bo")])
    ]
    people = Store().people
    people.meet(games)
    people.rename(people.find("Ann"), "Anna")
    people.merge(people.find("Bob"), into=people.find("Bo"))
    people.remove(people.find("Cy"))
    newcomer = people.add("Ann")
    games.append(summary(3, [3, 9], people=[newcomer.key, None]))
    points = {name: [each[0] for each in own] for name, own in figures(*games).items()}
    assert points == {"Anna": [0, 1], "Bo": [9, 2, 9], "Ann": [3]}
