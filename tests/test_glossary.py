"""The Japanese translation keeps to the glossary that lies beside it."""

import re
from xml.etree import ElementTree

import pytest

from golfcards.players.coach.why import Why
from golfcards.resources import asset
from golfcards.rules.catalogue import OPTIONS

SEARCH_WORDS = {option.keywords for option in OPTIONS.values()}
JAPANESE = {
    each.findtext("source"): each.findtext("translation")
    for each in ElementTree.parse(asset("translations", "golfcards_ja.ts")).iter("message")
    if each.findtext("source") not in SEARCH_WORDS
}
GLOSSARY = asset("translations", "glossary.md").read_text(encoding="utf-8")
_, *TERMS = re.findall(r"^\| (.+) \| (.+) \| (.+) \|$", GLOSSARY, re.MULTILINE)
BLANK = r"\{\w+\}"


def having(pattern):
    return [words for words in JAPANESE.values() if re.search(pattern, words)]


@pytest.mark.parametrize(("english", "word", "others"), TERMS, ids=[term[0] for term in TERMS])
def test_one_thing_has_one_word(english, word, others):
    assert having(word)
    assert having(others.replace("、", "|")) == []


def test_punctuation_has_one_width():
    assert having(r'(?<!"):|[,;?!]|[：、。？！] ') == []  # a colon after a quotation mark is JSON's


def test_no_blank_touches_a_digit_or_another_blank():
    touching = having(rf"\d{BLANK}|{BLANK}\d|{BLANK}{BLANK}|\d枚{BLANK}")
    # The first is a whole sentence, with its full stop.
    assert [words for words in touching if not words.startswith("{trouble}")] == []


def test_a_bare_rank_stands_in_brackets():
    assert having(r"(?<!「)\{ranks?\}.*。") == []
    coach = [JAPANESE[why.sentence] for why in Why]
    assert [words for words in coach if re.search(r"(?<!「)\{card\}", words)] == []


def test_chances_are_in_tenths():
    chances = [words for english, words in JAPANESE.items() if "} in 10" in english]
    assert chances and all(re.search(f"約{BLANK}割", words) for words in chances)


def test_points_are_not_named_twice():
    assert having(r"\{points\}点") == [JAPANESE["{points} points a hole on average"]]
