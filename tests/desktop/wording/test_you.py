import random
import re

import pytest

from golfcards.desktop.picture import picture_of
from golfcards.desktop.wording.news import how_it_ended, table_news
from golfcards.engine.view import view_of
from golfcards.records.game import Player
from tests.playing import dealt, random_play, rules


@pytest.mark.parametrize("game", ["four", "six"])
@pytest.mark.parametrize("penalty", ["none", "double", "double_plus_five"])
def test_a_holes_result_agrees_with_a_player_called_you(game, penalty):
    for seed in range(6):
        match = random_play(dealt(rules(game, holes=1, closer_penalty=penalty)), random.Random(seed))
        picture = picture_of(view_of(match, None), (Player("You"),) * 2)
        words = how_it_ended(picture) + table_news(picture, False)
        assert not re.search(r"their|You was|(and|but) was", words)
