import random
from datetime import date, timedelta
from itertools import product

from golfcards import text
from golfcards.records.game import Player
from golfcards.records.rivals import rival_of, rivals_at
from golfcards.rules.cards import write_cards
from golfcards.storage.daily import schedule
from tests.playing import random_play, rules

MONDAY = date(2026, 1, 5)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def test_each_day_of_the_week_has_its_own_game_of_three_holes():
    games = [schedule.new_round(day, Player("Ann")) for day in WEEK]
    assert len({game.match.rules for game in games}) == 7
    assert [game.deal_number for game in games] == list(range(20260105, 20260112))
    assert all(len(random_play(game.match, random.Random(1)).results) == 3 for game in games)
    assert all(len(set(game.names)) == 3 for game in games)


def test_a_dates_round_never_changes():
    game = schedule.new_round(MONDAY, Player("Ann"))
    assert [each.computer for each in game.players] == [None, "casual", "strong"]
    assert write_cards(game.match.hole.deck[:6]) == "2S 2H 6D 8S 9C 8C"
    in_four_turns = {"swap_face": "up", "lock": "face_up", "ending": "all_out", "knock": False}
    assert [schedule.game_on(day).rules for day in WEEK] == [
        rules("six", holes=3),
        rules("four", holes=3),
        rules("six", holes=3, ending="last_round"),
        rules("eight", holes=3),
        rules("four", holes=3, flip_after_discard="always", **in_four_turns),
        rules("nine", holes=3),
        rules("six", holes=3, jokers=2, values={"joker": -5}),
    ]


def test_sundays_jokers_count_what_its_introduction_says():
    sunday = schedule.game_on(WEEK[6])
    jokers = [card for card in sunday.rules.deck(3) if not card.suit]
    assert list(map(sunday.rules.points, jokers)) == [-5, -5] and "−5" in sunday.introduction[0]


def test_the_opponents_are_rivals_at_their_own_levels_and_every_pair_comes_round():
    pairs = {tuple(map(rival_of, schedule.opponents(MONDAY + timedelta(days)))) for days in range(16)}
    assert pairs == set(product(rivals_at("casual"), rivals_at("strong")))


def test_the_cards_are_the_same_whatever_the_language_or_the_play():
    def round_played(seed):
        game = schedule.new_round(MONDAY, Player("Ann"))
        match = random_play(game.match, random.Random(seed), number=game.deal_number)
        return (
            [(hole.deck, hole.dealer) for hole in match.holes],
            [each.computer for each in game.players],
            game.names,
        )

    *english, names = round_played(1)
    text.install_translator(str.upper)
    *shouted, shouted_names = round_played(2)
    assert shouted == english
    assert shouted_names[1:] == tuple(name.upper() for name in names[1:])
