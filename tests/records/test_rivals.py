from xml.etree import ElementTree

import pytest

from golfcards.players.levels import LEVELS
from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS, free_opponent, is_given_name, rival_of, rivals_at, with_rivals
from golfcards.records.setup import solo_setup
from golfcards.resources import asset
from golfcards.rules.rules import Rules


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_table_of_one_level_seats_its_rivals_and_then_guests(level):
    opponents = solo_setup(Rules.standard("four"), 11, level).players[1:]
    assert [rival_of(each) for each in opponents] == [*rivals_at(level), *[None] * 7]
    assert [each.name for each in opponents[4:]] == [f"Guest {n}" for n in range(1, 8)]
    assert all(each.computer == level and is_given_name(each.name) for each in opponents)


def test_a_seat_is_a_rivals_only_with_that_name_at_that_level():
    assert rival_of(Player("Chip", "casual")) == rival_of(Player("チッピー", "casual")) == RIVALS["chip"]
    for other in (Player("Chip", "expert"), Player("Chip"), Player("Chip", "casual", stand_in=True)):
        assert rival_of(other) is None


def test_a_name_that_is_taken_in_any_spelling_is_passed_over():
    assert free_opponent("casual", ["chip", "サンディ"]).name == "Woody"


def test_an_old_table_keeps_its_levels_and_typed_names():
    old = [Player("Hazel"), Player("Birdie", "expert"), Player("Robot", "casual"), Player("Bogey", "expert")]
    old += [Player("Chip", "beginner"), Player("Fern", "expert", stand_in=True)]
    new = with_rivals(old)
    assert [each.name for each in new] == ["Hazel", "Caddie", "Robot", "Bogey", "Birdie", "Fern"]
    assert [each.computer for each in new] == [each.computer for each in old]


def test_the_japanese_names_are_those_of_the_translation():
    messages = ElementTree.parse(asset("translations", "golfcards_ja.ts")).iter("message")
    japanese = {each.findtext("source"): each.findtext("translation") for each in messages}
    translated = [rival for rival in RIVALS.values() if rival.english_name in japanese]
    assert len(translated) >= 12
    assert all(japanese[rival.english_name] == rival.japanese_name for rival in translated)
