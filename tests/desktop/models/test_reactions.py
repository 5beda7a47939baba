import random
from collections import Counter
from itertools import pairwise

import pytest

from golfcards.desktop.models.reactions import Reactions
from golfcards.desktop.wording.remarks import Moment, remark
from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.events import Knocked, Swapped
from golfcards.engine.match import Match
from golfcards.engine.moves import DRAW, KNOCK, swap
from golfcards.engine.view import view_of
from golfcards.players.yardstick import yardstick
from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS
from golfcards.rules.scoring import score_layout
from tests.playing import rules

CHIP, HAZEL = RIVALS["chip"], RIVALS["hazel"]
TABLE = (Player("Ann"), CHIP.player, HAZEL.player)


def watch(table_rules, deal, players=TABLE):
    """Each reaction of a whole match, with the match as it then stood and the events before it."""
    match, reactions = Match.start(table_rules, len(players), len(players) - 1), Reactions()
    while not match.over:
        if match.turn is None:
            match, events = deal_next(match, deal)
        else:
            match, events = advance(match, yardstick(view_of(match, match.turn)), deal)
        for each in reactions.to(events, view_of(match, None), players, match.winners):
            yield each, match, events


def test_every_rival_has_short_lines_of_their_own():
    own = [remark(rival, moment) for rival in RIVALS.values() for moment in list(Moment)[:4]]
    assert len(set(own)) == 4 * len(RIVALS)
    assert max(len(remark(rival, moment)) for rival in RIVALS.values() for moment in Moment) <= 28


@pytest.mark.parametrize("game", ["four", "six"])
def test_remarks_are_rare_never_repeated_and_true(game):
    kinds = Counter()
    for deal in range(1, 5):
        spoken = [each for each in watch(rules(game, holes=5), deal) if each[0].words]
        holes = [len(match.holes) for _, match, _ in spoken if not match.over]
        assert all(later - earlier >= 2 for earlier, later in pairwise(holes))
        assert len({each.words for each, _, _ in spoken}) == len(spoken) <= 4
        for each, match, events in spoken:
            rival = (CHIP, HAZEL)[each.seat - 1]
            moment = next(moment for moment in Moment if remark(rival, moment) == each.words)
            kinds[moment] += 1
            view = view_of(match, None)
            assert {
                Moment.MATCHED: score_layout(view.rules, view.shown(each.seat)).groups,
                Moment.PERSON_MATCHED: score_layout(view.rules, view.shown(0)).groups,
                Moment.CLOSED: view.closer == each.seat,
                Moment.PERSON_KNOCKED: Knocked(0) in events,
                Moment.WON: match.winners == (each.seat,),
                Moment.LOST: 0 in match.winners,
            }[moment]
    assert kinds[Moment.WON] + kinds[Moment.LOST] >= 3
    assert kinds[Moment.CLOSED if game == "four" else Moment.MATCHED]


def test_a_pair_made_face_down_and_a_good_or_bad_knock_show_on_no_face():
    players, hidden_pairs, knocks = (CHIP.player, Player("Ann")), 0, set()
    for deal in range(1, 60):
        match = deal_next(Match.start(rules("four", match="any", opening="hand"), 2, 1), deal)[0]
        knocked, events = advance(match, KNOCK, deal)
        knocks.add(tuple(Reactions().to(events, view_of(knocked, None), players, ())))
        match, events = advance(advance(match, DRAW, deal)[0], swap(random.Random(deal).randrange(4)), deal)
        (laid,) = (each for each in events if isinstance(each, Swapped))
        groups = score_layout(match.rules, view_of(match, 0).known(0)).groups
        hidden_pairs += any(laid.place in group.places for group in groups)
        assert Reactions().to(events, view_of(match, None), players, ()) == []
    assert hidden_pairs >= 3
    assert knocks == {((0, "pleased", remark(CHIP, Moment.CLOSED)),)}


def test_only_rivals_react():
    others = (Player("Chip"), Player("Hazel", "beginner"), Player("Guest 1", "casual"))
    assert not list(watch(rules("six", holes=1), 1, others))
