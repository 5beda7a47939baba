from golfcards.records.rivals import RIVALS
from golfcards.storage.rival_records import RivalRecords
from golfcards.storage.store import Store
from tests.storage.stocking import summary


def test_a_record_counts_who_ended_lower_in_each_real_match_with_that_rival():
    people = Store().people
    ann, bo = people.add("Ann"), people.add("Bo")

    def game(at, totals, names=("Ann", "Chip", "Hazel"), levels=(None, "casual", "expert"), **facts):
        return summary(at, totals, names, levels=list(levels), **facts)

    games = [
        game(1, [10, 20, 5]),
        game(2, [10, 10, 30]),
        game(3, [9, 2], ("チッピー", "ann"), ("casual", None)),
        game(4, [1, 9], ("Ann", "Chip"), (None, "expert")),  # from before Chip had one level
        game(5, [1, 9], ("Ann", "Chip"), (None, None)),
        game(6, [1, 9, 9], practice=True),
        game(7, [1, 9, 9], over=False),
        game(8, [50, 9, 9], stopped=True),
        game(9, [50, 60, 70], continues="8"),
    ]
    records = RivalRecords(games, people)
    assert records.of(ann, RIVALS["chip"]) == (3, 0, 1)
    assert records.of(ann, RIVALS["hazel"]) == (2, 1, 0)
    assert records.of(bo, RIVALS["chip"]) == records.of(ann, RIVALS["fern"]) == (0, 0, 0)
