"""Cards and options as people write them."""

import random

import pytest

from golfcards.errors import GolfError
from golfcards.rules.cards import JOKER, PACK, parse_card, parse_cards, write_cards
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.serialise import rules_from_dict, rules_to_dict, typed_options
from tests.playing import random_rules, rules


def test_every_card_reads_back():
    assert parse_cards(write_cards((*PACK, JOKER))) == (*PACK, JOKER)


@pytest.mark.parametrize("code", ["10H", "10h", "TH", "th", "10♥", "T♡", "10♥\ufe0f", "１０Ｈ"])
def test_spellings_of_a_card(code):
    assert str(parse_card(code)) == "10H"


@pytest.mark.parametrize("code", ["", "1H", "11H", "H10", "AX", "A", "JKK", "\ud800"])
def test_what_is_not_a_card(code):
    with pytest.raises(GolfError, match="is not a card"):
        parse_card(code)


def test_rules_written_in_full_read_back():
    for seed in range(50):
        chosen = random_rules(random.Random(seed), 4, 0.6)
        assert rules_from_dict(rules_to_dict(chosen)) == chosen


def test_some_values_leave_the_others_at_their_games_default():
    assert rules("four", values={"Q": 12}).values == (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12, 0, -5)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_each_option_takes_its_values_and_no_others(option):
    good = [True, False] if option.is_flag else [*option.words, *(option.span or ())]
    for value in good:
        typed = typed_options([f"{option.key}={'null' if value is None else value}"])
        assert rules(**typed).get(option.key) == value
    bad = [1.5, [], {}, "maybe", 10**30, 1 if option.is_flag else True]
    if option.span:
        bad += [option.span[0] - 1, option.span[1] + 1]
    for value in bad:
        with pytest.raises(GolfError, match=f'"{option.key}" must be'):
            rules(**{option.key: value})


@pytest.mark.parametrize(
    ("setting", "options"),
    [
        (" Knock = YES ", {"knock": True}),
        ("values.jk=−5", {"values.joker": -5}),
        ("values.t=+3", {"values.10": 3}),
        ("target=none", {"target": None}),
        ("match=none", {"match": "none"}),
        ("wild_rank=none", {"wild_rank": None}),
        ('match="any"', {"match": "any"}),
        ("ｊｏｋｅｒｓ＝２", {"jokers": 2}),
    ],
)
def test_typed_options(setting, options):
    assert typed_options([setting]) == options


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        ({}, 'name their "game"'),
        ({"game": "seven"}, 'no game "seven"'),
        ({"game": ["six"]}, "no game"),
        ({"game": "six", "joker": 2}, 'did you mean "jokers"'),
        ({"game": "six", "value": {}}, 'did you mean "values"'),
        ({"game": "six", "values": [1]}, "object of ranks"),
        ({"game": "six", "values": {"11": 1}}, "names no rank"),
    ],
)
def test_mistakes_name_their_cause(data, cause):
    with pytest.raises(GolfError, match=cause):
        rules_from_dict(data)
