from itertools import permutations

from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.rules import Rules
from golfcards.rules.variants import BY_CODE, VARIANTS, variants_for
from tests.playing import rules


def test_every_choice_is_valid_and_is_recognised():
    assert len(BY_CODE) == 39
    for variant in VARIANTS:
        for index, choice in enumerate(variant.choices):
            assert tuple(choice.options) == variant.keys
            assert all(OPTIONS[key].allows(value) for key, value in choice.options.items())
            assert bool(choice.label) == (len(variant.choices) > 1)
            for game in variant.games:
                assert variant.chosen(Rules.standard(game)) is None
                assert variant.chosen(variant.apply(Rules.standard(game), index)) == index


def test_each_can_be_played_alone_in_every_game_that_lists_it():
    for variant in VARIANTS:
        for game in variant.games:
            assert not conflicts(variant.apply(Rules.standard(game)), 4), (variant.code, game)


def test_any_two_combine_unless_they_share_an_option_or_are_impossible():
    impossible = [{"F3", "F5"}, {"F4", "F5"}, {"S3", "S4"}]
    for game in ("four", "six", "nine"):
        for first, second in permutations(variants_for(game), 2):
            if not set(first.keys) & set(second.keys) and {first.code, second.code} not in impossible:
                both = second.apply(first.apply(Rules.standard(game)))
                assert first.is_on(both) and second.is_on(both) and not conflicts(both, 4)


def test_wild_jacks_keep_a_way_of_matching_that_was_chosen():
    assert BY_CODE["F10"].apply(rules("four", match="adjacent")).match == "adjacent"
    assert BY_CODE["F10"].apply(rules("four")).match == "any"
