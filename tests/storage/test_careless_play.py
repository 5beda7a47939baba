"""The coach sets the scale, and the awards set their bars on it. These hold the two together."""

from datetime import date

import pytest

from golfcards.engine.match import Match
from golfcards.players.coach.review import summarise
from golfcards.records.game import Player
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from golfcards.storage.tour.attempts import ACCURATE
from tests.benchmarks.solo_play import AS_GOOD, CARELESS, play
from tests.storage.tour.touring import FIRST

FRIDAY = date(2026, 1, 9)  # its holes are the shortest


@pytest.mark.parametrize(("player", "award"), [(AS_GOOD, Award.GOLD), (CARELESS, Award.FINISHED)])
def test_the_same_cards_earn_gold_or_no_medal_by_how_they_are_played(player, award):
    game = schedule.new_round(FRIDAY, Player("Ann"))
    match = play(game.match, (player, *schedule.LEVELS), game.deal_number)
    assert award_for(summarise(match, schedule.SEAT).accuracy.percent) is award


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_even_a_course_of_one_hole_gives_no_third_mark_for_careless_play(deal):
    match = play(Match.start(FIRST.rules, 2, 1), (CARELESS, FIRST.rivals[0].level), deal)
    assert summarise(match, 0).accuracy.percent < ACCURATE
