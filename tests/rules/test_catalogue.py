"""What every declaration must have, so that a new option cannot be half declared."""

from dataclasses import fields

import pytest

from golfcards.rules.catalogue import GROUPS, OPTIONS
from golfcards.rules.games import GRIDS
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import format_needed
from golfcards.rules.variants import BY_CODE


def test_the_catalogue_and_the_rules_have_the_same_options():
    assert {key.partition(".")[0] for key in OPTIONS} == {field.name for field in fields(Rules)} - {"game"}


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_a_declaration_is_whole(option):
    assert option.group in GROUPS and option.help.endswith(".") and option.keywords
    assert all(option.allows(Rules.standard(game).get(option.key)) for game in GRIDS)
    assert not (option.words and option.span) or option.allows(option.usual)
    assert set(option.words_since) <= set(option.words)


def test_the_standard_games_need_only_the_first_format():
    assert {format_needed(Rules.standard(game)) for game in GRIDS} == {1}


def test_a_variant_has_the_search_words_of_its_options():
    assert "last round" in BY_CODE["S8"].keywords
