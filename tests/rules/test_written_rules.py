import random

import pytest

from golfcards import text
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.idle_options import idle_options
from golfcards.rules.written_rules import written_rules
from tests.playing import random_rules, rules


def lines(chosen, players=3):
    return [line for section in written_rules(chosen, players) for line in section.lines]


def page(chosen, players=3):
    return "\n".join(f"{line.text} {line.points}".strip() for line in lines(chosen, players))


@pytest.mark.parametrize(
    ("chosen", "said", "unsaid"),
    [
        (
            rules(),
            ["2 rows of 3", "2 −2", "3 to 10 face value", "as soon as anyone"],
            ["nock", "Joker", "closer"],
        ),
        (rules("four"), ["2 to 10 face value", "nearest row", "After a knock"], ["go out", "goes out"]),
        (rules("nine"), ["shuffle 2 packs", "row, column or diagonal"], ["pair"]),
        (rules("four", opening="hand", lock="unseen_once"), ["always see"], ["only once", "may not look"]),
        (rules("four", paid_peek=2), ["adds 2 points to your score"], ["may not look"]),
        (rules("four", flip_turn=True), ["unless someone goes out first"], []),
        (rules("four", pot=1), ["The player who knocks closes", "puts in 1 chip."], []),
        (rules(knock=True, closer_reward="zero"), ["first player to knock or go out", "scores 0"], ["fails"]),
        (rules(knock=True, ending="all_out", pot=2), ["The player who knocks closes", "who is not out"], []),
        (rules(ending="all_out", closer_penalty="add", pot=1), ["nobody can win it"], ["closer"]),
        (rules("four", closer_reward="add", closer_reward_points=10), ["succeeds adds 10"], []),
        (rules("four", closer_reward="add"), ["succeeds takes 10 off"], []),
        (rules("four", closer_reward="minus_players"), ["3 in all"], []),
        (rules("nine", diagonals=False), ["row or column match"], ["diagonal"]),
        (rules("four", knock_ends_hole=True), ["ends the hole at once"], ["has one last turn"]),
        (rules("four", knock_after_turn=True), ["After playing your turn"], ["do nothing else"]),
        (rules(four_jacks=-20, double_column=-10), ["Four jacks that fill any two columns score −30"], []),
        (rules(closer_bonus=-5), ["go out closes the hole", "takes 5 off"], ["succeeds"]),
        (rules(wild_rank="joker", four_columns=-9), [], ["wild", "−9"]),
        (rules(tie_break="extra_holes"), ["plays on until"], ["a tie is shared"]),
        (rules(target=100, holes=18), ["above 100"], ["18"]),
        (rules(twos_pair="keep"), ["Twos never match"], ["would score less apart"]),
        (rules("four", twos_pair=-20), ["both cards count"], ["−20"]),
        (rules(values={"5": 0, "7": 0}), ["3 to 4 face value", "5 0", "6 6", "8 to 10 face value"], []),
    ],
)
def test_it_says_what_applies_and_nothing_else(chosen, said, unsaid):
    written = page(chosen)
    assert [words for words in said if words not in written] == []
    assert [words for words in unsaid if words in written] == []


def test_only_house_rules_are_marked():
    for game in GRIDS:
        assert not any(line.house_rule for line in lines(rules(game)))
    marked = [line.text for line in lines(rules(jokers=1, holes=1)) if line.house_rule]
    assert marked == ["Add 1 joker.", "Joker"]


def test_every_option_that_has_an_effect_changes_the_words():
    rng, seen = random.Random(3), set()
    for _ in range(60):
        chosen = random_rules(rng, 3, chance=0.5)
        written, idle = page(chosen), idle_options(chosen, 3)
        assert "{" not in written
        for key, option in OPTIONS.items():
            values = [True, False] if option.is_flag else [*option.words, *(option.span or ())]
            other = chosen.set(key, rng.choice(values))
            if other == chosen or conflicts(other, 3) or key in idle or key in idle_options(other, 3):
                continue
            if key == "opening" and not chosen.opening_cards:
                continue
            assert page(other) != written, (key, chosen, other.get(key))
            seen.add(key)
    assert seen == set(OPTIONS)


def test_every_sentence_is_translated():
    text.install_translator(lambda words: f"«{words}»")
    rng = random.Random(4)
    for _ in range(50):
        for section in written_rules(random_rules(rng, 4, chance=0.6), 4):
            assert section.title.startswith("«")
            assert all(line.text.startswith("«") and line.text.endswith("»") for line in section.lines)
