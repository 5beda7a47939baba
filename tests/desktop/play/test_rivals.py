import pytest

from golfcards.desktop.play.rivals import RivalsAtTable
from golfcards.desktop.wording.remarks import Moment, remark
from golfcards.engine.moves import KNOCK
from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS
from golfcards.records.setup import Setup
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import keep
from tests.storage.tour.touring import attempt

BIRDIE = RIVALS["birdie"]
SHORT = rules("four", holes=1, opening="hand")


def start(seat, *players):
    seat.window.start(Setup(SHORT, players, 1))
    seat.wait()
    return [[words.text() for words in line.lines] for line in seat.screen.findChild(RivalsAtTable).lines]


def test_any_match_opens_with_the_record_against_its_rivals(sit, home):
    for wins in (True, False, False):
        keep(Store(), attempt(Player("Ann"), wins=wins, game_id=str(len(list(home.glob("games/*"))))))
    seat = sit()
    assert start(seat, Player("Ann"), BIRDIE.player, Player("Robot", "casual")) == [
        ["Birdie (Beginner)", BIRDIE.introduction, "Your record: won 1, lost 2"]
    ]
    assert seat.screen.column.foot.isVisible()
    seat.play(2)
    assert seat.screen.column.foot is None
    assert start(seat, Player("Ann"), Player("Bo"), BIRDIE.player)[0][2:] == [
        "Ann: won 1, lost 2",
        "First game against Bo",
    ]
    assert start(seat, Player("Ann"), Player("Birdie", "expert")) == []


@pytest.mark.parametrize("remarks", [True, False])
def test_a_rival_reacts_to_a_knock_and_to_the_result_and_can_be_silenced(sit, remarks):
    seat, shown = sit(remarks=remarks), []
    start(seat, Player("Ann"), BIRDIE.player)
    seat.table.show_remark = lambda *reaction: shown.append(reaction)
    seat.make(KNOCK)
    assert seat.match.over and len(seat.match.winners) == 1
    last = Moment.WON if seat.match.winners == (1,) else Moment.LOST
    words = [remark(BIRDIE, each) if remarks else "" for each in (Moment.PERSON_KNOCKED, last)]
    assert shown == [(1, words[0], "surprised"), (1, words[1], "pleased")]


def test_a_seat_given_to_another_level_gets_a_rival_of_that_level(seat):
    start(seat, Player("Ann"), BIRDIE.player, Player("Robot", "beginner"))
    for at in (1, 2):
        seat.window.menus.seat_given.emit(at, "expert")
    assert seat.game.names == ("Ann", "Hazel", "Robot")
