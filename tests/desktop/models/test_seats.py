import pytest

from golfcards.desktop.models.seats import SeatsModel
from golfcards.records.game import Player, check_name
from golfcards.storage.store import Store


@pytest.fixture
def seats(qapp):
    return SeatsModel((Player("You"), Player("Birdie", "beginner"), Player("Ann")), Store().people)


def names(seats):
    return [player.name for player in seats.players()]


def test_there_are_two_to_twelve_seats_each_with_its_own_name(seats):
    for n in range(20):
        seats.add("strong" if n % 2 else None)
    assert len(set(names(seats))) == seats.count == 12
    assert not seats.can_add
    for _ in range(20):
        seats.remove(0)
    assert seats.count == 2


def test_players_move_both_ways_but_not_off_the_end(seats):
    seats.move(0, 1)
    assert names(seats) == ["Birdie", "Player 1", "Ann"]
    seats.move(2, 0)
    seats.move(0, -1)
    seats.move(2, 3)
    assert names(seats) == ["Ann", "Birdie", "Player 1"]


def test_a_given_name_changes_with_the_kind_of_player_and_a_typed_one_stays(seats):
    for row, level in ((0, "expert"), (1, None), (2, "beginner")):
        seats.set_level(row, level)
    assert seats.players()[::2] == (Player("Hazel", "expert"), Player("Ann", "beginner"))
    assert (seats.players()[1].name, seats.players()[1].computer) == ("Player 2", None)


def test_nobody_is_called_you_once_a_second_person_sits_down(qapp):
    seats = SeatsModel((Player("You"), Player("Birdie", "beginner")), Store().people)
    seats.add("strong")
    assert names(seats)[0] == "You"
    seats.add(None)
    assert names(seats) == ["Player 1", "Birdie", "Heather", "Player 4"]


def test_twelve_people_each_have_a_portrait_that_stays_through_a_new_name(seats):
    seats.set_level(1, None)
    for _ in range(9):
        seats.add(None)
    before = [player.portrait for player in seats.players()]
    assert len(set(before) - {None}) == 12
    seats.rename(0, "Someone else")
    assert [player.portrait for player in seats.players()] == before


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  <b>Zoë ", "<b>Zoë"),
        ("さくら", "さくら"),
        ("a\tb\x07", "ab"),
        ("x" * 99, "x" * 40),
        ("  ", "Player 1"),
        ("\u200b\u3164", "Player 1"),
        ("a\u202eb", "ab"),
    ],
)
def test_any_typing_gives_a_name_that_a_record_can_hold(seats, typed, name):
    seats.rename(0, typed)
    assert names(seats)[0] == name
    check_name(name)


@pytest.mark.parametrize("typed", ["ANN ", "Ａｎｎ", "Ann\u202e"])
def test_two_of_one_name_are_a_problem(seats, typed):
    assert seats.problem() is None
    seats.rename(0, typed)
    assert "Two players are called" in seats.problem()


def test_a_level_from_a_newer_version_becomes_the_expert():
    assert SeatsModel((Player("A"), Player("B", "oracle")), Store().people).players()[1] == Player(
        "B", "expert"
    )


@pytest.fixture
def family(qapp):
    people = Store().people
    people.seat([Player("Ann", portrait="owl", start=-5), Player("Anna", portrait="cat"), Player("Bo")])
    return SeatsModel([people.called("Ann").player(), Player("Chip", "casual")], people)


def test_typing_a_known_name_seats_that_person_whatever_it_passes_through(family):
    ann, anna = (family.people.called(name).player() for name in ("Ann", "Anna"))
    for typed, player in (("anna", anna), ("Ann", ann)):
        family.rename(0, typed)
        assert family.players()[0] == player


def test_someone_new_takes_nothing_from_whoever_had_the_seat(family):
    family.rename(0, "Cy")
    family.remember()
    assert family.people.called("Ann").portrait == "owl"
    cy = family.people.called("Cy")
    assert cy.player() == family.players()[0]
    assert cy.start == 0 and cy.portrait not in ("owl", "cat")


def test_a_name_typed_over_can_be_the_same_persons_new_one(family):
    ann = family.people.called("Ann")
    family.rename(0, "Annie")
    family.set_renaming(family.typed_over(0), True)
    family.remember()
    assert family.players()[0] == Player("Annie", start=-5, portrait="owl", person=ann.key)
    assert family.people.called("Annie") == ann


def test_in_mid_match_a_seat_keeps_its_total_and_nobody_their_total_as_a_head_start(family):
    people = family.people
    seats = SeatsModel(
        [Player("Bo", start=30, seat_before=0), Player("Chip", "casual")], people, carry_on=True
    )
    seats.seat(people.called("Ann"))
    seats.rename(0, "Anna")
    seats.remember()
    assert [(each.start, each.seat_before) for each in seats.players()] == [(30, 0), (0, None), (15, None)]
    assert [each.start for each in people.everyone()] == [-5, 0, 0]


@pytest.mark.parametrize("count", [2, 3])
def test_in_mid_match_someone_taken_out_and_seated_again_keeps_their_seat_and_total(family, count):
    table = [Player(name, start=82 - 30 * at, seat_before=at) for at, name in enumerate(("Ann", "Bo", "Cy"))]
    seats = SeatsModel(table[:count], family.people, carry_on=True)
    before = seats.players()
    seats.unseat(0)
    seats.seat(family.people.called("Ann"))
    assert seats.players() == before


def test_a_name_typed_over_an_opponent_that_was_only_offered_seats_a_person(seats):
    for text, level in (("", "beginner"), ("D", None), ("Hazel", "expert"), ("Dad", None)):
        seats.rename(1, text)
        assert seats.players()[1].computer == level
    assert len({each.portrait for each in seats.players()} - {None}) == 3
    seats.add("beginner")
    seats.rename(3, "Robot")
    seats.set_level(1, "strong")
    seats.rename(1, "Daddy")
    assert [each.computer for each in seats.players()] == [None, "strong", None, "beginner"]


def test_a_rivals_name_brings_their_level(family):
    family.set_level(1, "casual")
    family.rename(1, "Hazel")
    assert family.players()[1] == Player("Hazel", "expert")
    family.rename(1, "Hazelnut")
    assert family.players()[1] == Player("Hazelnut", "casual")


def test_in_mid_match_a_rival_gives_the_seat_and_its_total_to_one_of_the_new_level(qapp):
    table = (Player("Ann"), Player("Chip", "casual", start=12, seat_before=1), Player("Fern", "casual"))
    seats = SeatsModel(table, Store().people, carry_on=True)
    for row in (1, 2):
        seats.set_level(row, "expert")
    assert seats.players()[1:] == (
        Player("Hazel", "expert", start=12, seat_before=1),
        Player("Fern", "expert"),
    )
