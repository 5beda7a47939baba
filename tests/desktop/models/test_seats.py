import pytest

from golfcards.desktop.models.seats import NAME, PLAYED_BY, SeatsModel
from golfcards.records.game import Player, check_name


@pytest.fixture
def seats(qtmodeltester):
    model = SeatsModel((Player("You"), Player("Birdie", "casual"), Player("Ann")))
    qtmodeltester.check(model)
    return model


def names(seats):
    return [player.name for player in seats.players()]


def test_there_are_two_to_twelve_seats_each_with_its_own_name(seats):
    for n in range(20):
        seats.add("strong" if n % 2 else None)
    assert len(set(names(seats))) == seats.rowCount() == 12
    assert not seats.can_add
    for _ in range(20):
        seats.remove(0)
    assert seats.rowCount() == 2


def test_players_move_both_ways_but_not_off_the_end(seats):
    seats.move(0, 1)
    assert names(seats) == ["Birdie", "You", "Ann"]
    seats.move(2, 0)
    seats.move(0, -1)
    seats.move(2, 3)
    assert names(seats) == ["Ann", "Birdie", "You"]


def test_a_given_name_changes_with_the_kind_of_player_and_a_typed_one_stays(seats):
    for row, level in ((0, "expert"), (1, ""), (2, "beginner")):
        assert seats.setData(seats.index(row, PLAYED_BY), level)
    assert seats.players() == (Player("Chip", "expert"), Player("Player 2"), Player("Ann", "beginner"))
    assert seats.index(0, PLAYED_BY).data() == "Computer: Expert"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  <b>Zoë ", "<b>Zoë"),
        ("さくら", "さくら"),
        ("a\tb\x07", "ab"),
        ("x" * 99, "x" * 40),
        ("  ", "Player 1"),
    ],
)
def test_any_typing_gives_a_name_that_a_record_can_hold(seats, typed, name):
    seats.setData(seats.index(0, NAME), typed)
    assert names(seats)[0] == name
    check_name(name)


def test_two_of_one_name_are_a_problem(seats):
    assert seats.problem() is None
    seats.setData(seats.index(0, NAME), "ANN ")
    assert "Two players are called Ann" in seats.problem()


def test_a_level_from_a_newer_version_becomes_the_expert():
    assert SeatsModel((Player("A"), Player("B", "oracle"))).players()[1] == Player("B", "expert")
