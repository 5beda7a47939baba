"""Records and layouts whose results were worked out apart from this engine."""

import json
from pathlib import Path

import pytest

import golfcards
from golfcards.records.golf_file import game_from_dict, game_to_dict


def cases(name):
    lines = (Path(__file__).parent / "conformance" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


GAMES = cases("games.jsonl") + cases("more-games.jsonl") + cases("format-3.jsonl")
LAYOUTS = cases("layouts.jsonl") + cases("more-layouts.jsonl")


def test_no_case_is_missing():
    assert (len(GAMES), len(LAYOUTS)) == (360, 49)


@pytest.mark.parametrize("case", GAMES, ids=range(1, len(GAMES) + 1))
def test_record(case):
    standing, expected = golfcards.replay(case["record"]), case["replay"]
    assert standing | {"legal": sorted(standing["legal"])} == expected | {"legal": sorted(expected["legal"])}
    assert game_to_dict(game_from_dict(case["record"]))["holes"] == case["record"]["holes"]


@pytest.mark.parametrize("case", LAYOUTS, ids=lambda case: case["why"])
def test_layout(case):
    assert golfcards.score(case["layout"], case["rules"])["total"] == case["total"]
