import random
from dataclasses import replace

from golfcards.desktop.worker.progress_jobs import review_stored_game
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.records.table_change import changed_table, rest_of
from golfcards.storage.store import Store
from tests.playing import random_play, rules
from tests.seat import wait_for
from tests.storage.stocking import finished


def test_what_a_result_has_graded_is_not_graded_again_for_any_part_of_the_evening(seat):
    first = new_game(Setup(rules("four", holes=2), (Player("Ann"), Player("Chip", "casual")), 1))
    first = replace(first, match=random_play(first.match, random.Random(1)).before_hole(1))
    rest = rest_of(first)
    seat.window.current.begin(first)
    seat.window.current.change(
        changed_table(first, rest._replace(players=(Player("Sandy", "casual"), *rest.players)))
    )
    seat.wait()
    seat.play_match()
    [box] = seat.screen.results.accuracy
    wait_for(lambda: "out of 100" in box.words.text())
    store = Store()
    games = finished(store.library)
    assert len(games) == 2 and not list(store.reviews.missing(games))
    for game in games:
        ann = game.names.index("Ann")
        assert store.reviews.get(game, ann) == review_stored_game(game.path, ann)
