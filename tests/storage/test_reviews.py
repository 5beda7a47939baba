from pathlib import Path
from shutil import copy

from golfcards.storage.reviews import FILE_NAME, Reviews, StoredMistake, seat_review
from tests.storage.stocking import summary

MISTAKES = [StoredMistake(0, n, 9 - n, n / 2, "match" if n % 3 else "wait") for n in range(7)]


def test_it_counts_every_mistake_and_keeps_the_costliest(tmp_path):
    game = summary(1, [1, 2])
    Reviews(tmp_path).add(game, 1, seat_review(870, 10, MISTAKES))
    reviews = Reviews(tmp_path)
    assert reviews.get(game, 1)[:3] == (870, 10, {"match": 4, "wait": 3})
    assert list(reviews.mistakes([game])) == [(game, 1, MISTAKES[n]) for n in range(5)]


def test_it_wants_peoples_seats_in_finished_games_and_again_if_the_record_changes(tmp_path):
    shared, solo = summary(1, [1, 2]), summary(2, [1, 2], levels=["casual", None])
    others = [summary(3, [1, 2], over=False), summary(4, [1, 2], practice=True)]
    reviews = Reviews(tmp_path)
    reviews.add(shared, 0, seat_review(0, 0, []))
    assert list(reviews.missing([solo, shared, *others])) == [(solo, 1), (shared, 1)]
    assert reviews.get(shared._replace(stamp=(1, 0)), 0) is None


def test_the_sample_opens(tmp_path):
    copy(Path(__file__).parent.parent / "samples" / FILE_NAME, tmp_path)
    game = summary(1, [1, 2])
    assert Reviews(tmp_path).get(game, 0)[:3] == (740, 9, {"match": 1})
    assert [each.mistake for each in Reviews(tmp_path).mistakes([game])] == [(2, 14, 3.5, 1.25, "match")]


def test_an_earlier_coachs_figures_are_worked_out_again(tmp_path):
    for name in ("reviews-1.jsonl", "reviews-2.jsonl"):
        copy(Path(__file__).parent.parent / "samples" / name, tmp_path)
    assert Reviews(tmp_path).get(summary(1, [1, 2]), 0) is None
