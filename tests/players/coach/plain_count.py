"""Checks a reason against a count over the unseen cards. It uses the scorer, and nothing of the coach's."""

import random
import statistics
from collections import Counter

from golfcards.engine.events import Restocked
from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, REVEAL, TAKE, Verb
from golfcards.players.coach.reasons import Why
from golfcards.rules.scoring import score_layout
from golfcards.rules.shapes import match_shapes


def put(cards, place, card):
    return (*cards[:place], card, *cards[place + 1 :])


class Table:
    def __init__(self, view):
        self.view, self.rules, self.seat = view, view.rules, view.seat
        self.cards = view.known(view.seat)
        self.hidden = self.stock = view.unseen()
        for event in view.history:
            if isinstance(event, Restocked):
                left = Counter(event.cards) & view.unseen()
                self.stock, self.hidden = left or view.unseen(), view.unseen() - left or view.unseen()
        self.mean = statistics.mean([self.rules.points(card) for card in self.hidden.elements()] or [0])

    def total(self, cards):
        return score_layout(self.rules, cards).total + round(self.mean) * cards.count(None)

    def free(self, seat):
        return [at for at, place in enumerate(self.view.layouts[seat]) if not place.locked]

    def saving(self, cards, card, seat):
        totals = [self.total(put(cards, at, card)) for at in self.free(seat)]
        return self.total(cards) - min(totals, default=self.total(cards))

    def share(self, cards, more_than=0):
        savers = [n for card, n in self.stock.items() if self.saving(cards, card, self.seat) > more_than]
        return sum(savers) / max(self.stock.total(), 1)

    def is_about(self, n, cards):
        """Within rounding, and a third of the spread of what the hidden cards could make it."""
        rng, pool = random.Random(1), list(self.hidden.elements())
        totals = []
        for _ in range(200):
            dealt = rng.sample(pool, cards.count(None))
            totals.append(self.total(tuple(card or dealt.pop() for card in cards)))
        return abs(n - statistics.mean(totals)) <= 0.5 + statistics.stdev(totals) / 3

    def groups_at(self, cards, place):
        return [group for group in score_layout(self.rules, cards).groups if place in group.places]

    def could_match(self, cards, places, rank, pool):
        twins = [card for card in pool if card.rank == rank]
        return any(self.groups_at(put(cards, at, twin), at) for at in places for twin in twins)

    def face_down(self, seat):
        return sum(not place.face_up for place in self.view.layouts[seat])


class Turn:
    def __init__(self, table, advice):
        view, self.move, self.equal = table.view, advice.move, advice.equal
        line = [move for move in (advice.move, advice.then) if move]
        self.card = view.discards[-1] if advice.move == TAKE else view.held
        self.place = next((move.place for move in line if move.verb is Verb.SWAP), None)
        flipped = [move.place for move in line if move.verb is Verb.FLIP]
        self.cards, self.old = table.cards, None
        if self.place is not None:
            self.cards, self.old = put(table.cards, self.place, self.card), table.cards[self.place]
        if advice.move.verb is Verb.MOVE:
            first, second = advice.move.places
            self.cards = put(put(table.cards, first, table.cards[second]), second, table.cards[first])
        self.thrown = self.card if advice.move == DISCARD else self.old
        self.gain = table.total(table.cards) - table.total(self.cards)
        up = self.place is not None and view.rules.swap_face == "up"
        self.turns_up = bool(flipped) or (up and not view.layouts[view.seat][self.place].face_up)
        self.learns = any(table.cards[at] is None for at in (*flipped, self.place) if at is not None)
        self.goes_out = self.turns_up and table.face_down(view.seat) == 1
        self.finishes = self.goes_out or KNOCK in line or REVEAL in line


def check(view, reason, advice, rivals):
    """`reason` is given for the move of `advice`, perhaps as against one of the `rivals`."""
    table = Table(view)
    turn, others = Turn(table, advice), [Turn(table, each) for each in rivals]
    on_show = [
        view.held,
        *view.discards[-1:],
        *(card for seat in range(view.players) for card in view.shown(seat)),
    ]
    assert {reason.card, reason.rank} <= {"", *(card.rank for card in on_show if card)}, "it names a secret"
    if table.cards != view.shown(view.seat):
        assert reason.why in _SAFE_WITH_SECRETS, "it gives a remembered card away"
    assert not reason.closes or turn.goes_out
    assert _is_true(table, turn, others, reason), reason


_SAFE_WITH_SECRETS = set(Why) - {
    *(Why.PAIRS, Why.THREE_IN_LINE, Why.WILD_MATCH, Why.BONUS, Why.MAGIC, Why.BREAKS, Why.KEEPS_MATCH),
    *(Why.SAVES, Why.ADDS, Why.LEVEL, Why.DRAW_ODDS, Why.DRAW_BETTER, Why.WAIT_FOR_BETTER, Why.STAY_ODDS),
    *(Why.OUT_AHEAD, Why.STAY_BEHIND, Why.AVOIDS_TIE, Why.LEAVES_ROOM, Why.BUILDS_LINE, Why.MAY_MATCH),
    *(Why.MAY_MATCH_NEW, Why.OPENS_IN_LINE, Why.CAN_WAIT, Why.DRAW_SURE, Why.MAY_BE_MAGIC),
}


def _is_true(table, turn, others, reason):
    view, rules, seat, why = table.view, table.rules, table.seat, reason.why
    move, cards = turn.move, table.cards
    card = view.held or (view.discards[-1] if view.discards else None)
    assert not reason.card or reason.card == card.rank
    rivals = [each for each in range(view.players) if each != seat]
    more_turns = view.closer is None and not turn.finishes
    finishing = [each for each in others if each.finishes and not turn.finishes]
    match why:
        case Why.PAIRS | Why.THREE_IN_LINE | Why.WILD_MATCH | Why.BONUS:
            return any(
                _is_named(table, [turn.cards[at] for at in group.places], group, reason)
                for place in (move.places or (turn.place,))
                for group in table.groups_at(turn.cards, place)
            )
        case Why.MAGIC:
            plain = score_layout(rules.set("magic_score", None), turn.cards).total
            return None not in turn.cards and plain == reason.n == rules.magic_score
        case Why.BREAKS:
            before = table.groups_at(cards, turn.place)
            return turn.old.rank == reason.rank and before and not table.groups_at(turn.cards, turn.place)
        case Why.KEEPS_MATCH:
            return any(
                each.old and each.old.rank == reason.rank and table.groups_at(turn.cards, each.place)
                for each in others
            )
        case Why.SAVES | Why.ADDS | Why.LEVEL:
            sign = {Why.SAVES: 1, Why.ADDS: -1, Why.LEVEL: 0}[why]
            return (
                turn.old.rank == reason.rank and turn.gain == sign * reason.n and bool(sign) == (reason.n > 0)
            )
        case Why.HIGHEST_SEEN:
            return (
                rules.points(turn.old)
                == max(rules.points(each) for each in cards if each)
                > rules.points(card)
            )
        case Why.SEEN_LOWERS | Why.SEEN_NO_HELP:
            return (turn.gain > 0) == (why is Why.SEEN_LOWERS)
        case Why.SURE_SAVING:
            return turn.gain > 0 and turn.old and any(each.learns for each in others)
        case Why.NO_USE:
            return table.saving(cards, card, seat) <= 0 and all(cards[at] for at in table.free(seat))
        case Why.NO_USE_UNSEEN:
            return table.saving(cards, card, seat) <= 0 and abs(reason.other - table.mean) <= 0.5
        case Why.PASSES_UP:
            return move == DISCARD and table.saving(cards, card, seat) > 0
        case Why.LEAST_HARM:
            return DISCARD not in view.legal and turn.gain == table.saving(cards, card, seat) <= 0
        case Why.AVOIDS_TIE:
            theirs = table.total(view.shown(reason.seat))
            ties = [table.total(each.cards) == theirs for each in (turn, *others)]
            return reason.n == rules.tie_penalty and not ties[0] and any(ties)
        case Why.UNSEEN:
            return not turn.old and reason.n == rules.points(card) and abs(reason.other - table.mean) <= 0.5
        case Why.DRAW_ODDS | Why.DRAW_SURE | Why.DRAW_UNLIKELY:
            tenths = {Why.DRAW_SURE: 10, Why.DRAW_UNLIKELY: 0}.get(why, reason.n)
            return move == DRAW and abs(10 * table.share(cards) - tenths) <= 0.501
        case Why.DRAW_IS_FREE:
            return move == DRAW
        case Why.LEAVE_PILE:
            return move == DRAW and table.saving(cards, card, seat) <= 2
        case Why.DRAW_BETTER:
            saved = table.saving(cards, card, seat)
            return saved == reason.n > 0 and abs(10 * table.share(cards, saved) - reason.other) <= 0.501
        case Why.WAIT_FOR_BETTER | Why.WAIT_FOR_BETTER_SEEN:
            saved = table.saving(cards, card, seat)
            return more_turns and 0 < saved <= 3 and reason.n in (0, saved)
        case Why.LEAVES_ROOM | Why.BUILDS_LINE:
            alike = sum(each.rank == reason.rank for each in turn.cards if each)
            could = table.could_match(turn.cards, table.free(seat), reason.rank, table.stock)
            return more_turns and could and alike >= (2 if why is Why.BUILDS_LINE else 1)
        case Why.LEAVES_ROOM_SEEN:
            ranks = {each.rank for each in turn.cards if each}
            return more_turns and any(
                table.could_match(turn.cards, table.free(seat), rank, table.stock) for rank in ranks
            )
        case Why.MAY_BE_MAGIC:
            filled = [put(turn.cards, turn.cards.index(None), each) for each in table.hidden]
            return reason.n == rules.magic_score and any(
                score_layout(rules, each).adjustments for each in filled
            )
        case Why.OPENS_MORE_WAYS:
            ways = [
                sum(each.move.place in shape for shape in match_shapes(rules)) for each in (turn, *others)
            ]
            return ways[0] > min(ways)
        case Why.SAVES_PLACES:
            return more_turns and move == DISCARD and rules.lock != "none"
        case Why.ALL_ALIKE:
            return all(each.equal for each in others)
        case Why.KEEPS_WILD:
            return more_turns and rules.is_wild(card) and turn.place is not None
        case Why.MAY_MATCH | Why.MAY_MATCH_NEW | Why.OPENS_IN_LINE:
            place = move.place if why is Why.OPENS_IN_LINE else reason.place
            could = table.could_match(turn.cards, [place], reason.rank or reason.card, table.hidden)
            return turn.cards[place] is None and could
        case Why.OPENS_APART:
            column = cards[move.place % rules.grid.columns :: rules.grid.columns]
            return rules.match == "column" and any(cards) and not any(column)
        case Why.OPENS | Why.TURNS_UP | Why.ANY_CARD:
            return cards[move.place] is None
        case Why.TURNS_UP_SEEN:
            return move.verb is Verb.FLIP and cards[move.place]
        case Why.STAYS_PUT | Why.PASSES | Why.CLOSES:
            return move in {Why.STAYS_PUT: [READY], Why.PASSES: [PASS], Why.CLOSES: [KNOCK, REVEAL]}[why]
        case Why.TRADES:
            return view.phase is Phase.REARRANGING
        case Why.HURRY:
            return turn.turns_up and 0 < table.face_down(reason.seat) == reason.n <= 2
        case Why.CAN_WAIT:
            return (
                more_turns
                and turn.learns
                and any(_is_mostly_beaten(table, turn, at, reason) for at in table.free(seat))
            )
        case Why.RACE | Why.RACE_ANYWAY:
            replaceable = why is Why.RACE or rules.lock == "none"
            return more_turns and turn.turns_up and replaceable and rules.ending != "all_out"
        case Why.KNOW_MORE:
            return turn.learns
        case Why.PAYS_TO_LOOK | Why.PAYS_AGAIN:
            return reason.n == rules.paid_peek and bool(cards[move.place]) == (why is Why.PAYS_AGAIN)
        case Why.NO_NEED_TO_LOOK:
            return reason.n == rules.paid_peek > 0 and move.verb is not Verb.PEEK
        case Why.OUT_AHEAD:
            true = table.is_about(reason.n, turn.cards) and table.is_about(
                reason.other, view.known(reason.seat)
            )
            return turn.finishes and true and reason.n < reason.other
        case Why.STAY_BEHIND:
            own = any(table.is_about(reason.n, each.cards) for each in finishing)
            return own and table.is_about(reason.other, view.known(reason.seat)) and reason.other < reason.n
        case Why.OUT_AHEAD_SEEN:
            return turn.finishes and all(
                _lower_share(table, turn.cards, view.known(each)) > 0.4 for each in rivals
            )
        case Why.STAY_BEHIND_SEEN:
            return any(_lower_share(table, view.known(reason.seat), each.cards) > 0.4 for each in finishing)
        case Why.OUT_FOR_BONUS:
            return turn.finishes and reason.n == -rules.closer_bonus > 0
        case Why.LITTLE_LEFT:
            return turn.finishes and table.share(turn.cards) <= 0.25
        case Why.NO_MORE_TIME:
            return turn.finishes
        case Why.STAY_PENALTY:
            return finishing and rules.closer_penalty != "none"
        case Why.STAY_ODDS:
            return finishing and abs(10 * table.share(turn.cards) - reason.n) <= 0.501
        case Why.STAY_TO_IMPROVE:
            return finishing and table.share(turn.cards) > 0
        case Why.NO_HURRY | Why.STAY_FOR_THE_MATCH:
            return finishing
        case Why.STAYS_HIDDEN:
            return move == PASS and rules.lock != "none"
        case Why.DENIES | Why.DENIES_MATCH:
            theirs = view.shown(reason.seat)
            gifts = [each.thrown for each in others if each.thrown and each.thrown.rank == reason.rank]
            could = table.could_match(theirs, table.free(reason.seat), reason.rank, gifts)
            return any(table.saving(theirs, gift, reason.seat) > 0 for gift in gifts) and (
                could or why is Why.DENIES
            )
        case Why.GIVES_NOTHING:
            return (
                turn.thrown.rank == reason.rank
                and table.saving(view.shown(reason.seat), turn.thrown, reason.seat) <= 0
            )
        case Why.SKIPS:
            return rules.jack_skips and turn.thrown.rank == "J" and reason.seat not in (seat, view.closer)
        case Why.FOR_THE_MATCH:
            return rules.target is not None or rules.holes - view.hole_number <= 2
        case Why.LOOKS_AHEAD | Why.COUNTED:
            return any(each.gain >= turn.gain for each in others)
    raise AssertionError(f"{why} is not checked")


def _is_named(table, cards, group, reason):
    ranks = {card.rank for card in cards}
    if group.points != reason.n or group.is_bonus != (reason.why is Why.BONUS):
        return False
    if reason.why is Why.WILD_MATCH:
        return any(map(table.rules.is_wild, cards))
    if reason.why is Why.BONUS:
        return reason.rank in ranks
    return ranks == {reason.rank} and len(cards) == (2 if reason.why is Why.PAIRS else 3)


def _is_mostly_beaten(table, turn, place, reason):
    before = table.total(turn.cards)
    beating = [n for card, n in table.stock.items() if table.total(put(turn.cards, place, card)) < before]
    return (
        turn.cards[place] and turn.cards[place].rank == reason.rank and sum(beating) > table.stock.total() / 2
    )


def _lower_share(table, cards, other):
    rng, pool, lower = random.Random(2), list(table.hidden.elements()), 0
    for _ in range(200):
        dealt = rng.sample(pool, (cards + other).count(None))
        own, theirs = (table.total(tuple(card or dealt.pop() for card in each)) for each in (cards, other))
        lower += own <= theirs
    return lower / 200
