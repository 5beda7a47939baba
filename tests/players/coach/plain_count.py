"""Checks a reason against a count over the unseen cards. It uses the scorer, and nothing of the coach's."""

import random
import statistics
from collections import Counter
from dataclasses import replace

from golfcards.engine.events import Restocked
from golfcards.engine.hole import Phase, Slot
from golfcards.engine.locks import is_locked
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, REVEAL, TAKE, Verb, swap
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.why import Why
from golfcards.rules.cards import JOKER
from golfcards.rules.scoring import score_layout
from golfcards.rules.settling import hole_scores
from golfcards.rules.shapes import match_shapes


def put(cards, place, card):
    return (*cards[:place], card, *cards[place + 1 :])


class Table:
    def __init__(self, view, typical_card):
        self.typical_card = typical_card
        self.view, self.rules, self.seat = view, view.rules, view.seat
        self.cards = view.known(view.seat)
        self.card = view.held or view.discards[-1]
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

    def gains(self, cards, places):
        """What each card of the stock would save in the best of these places."""
        best = {
            card: max((self.total(cards) - self.total(put(cards, at, card)) for at in places), default=0)
            for card in self.stock
        }
        return [best[card] for card in self.stock.elements()] or [0]

    def tenths(self, cards, places):
        return 10 * statistics.mean(gain > 0 for gain in self.gains(cards, places))

    def tenths_lower(self):
        points = self.rules.points
        return 10 * statistics.mean(
            [points(each) < points(self.card) for each in self.stock.elements()] or [0]
        )

    def draw_savings(self):
        """With and without a last face-down card, which a player may wish to spare."""
        free, layout = self.free(self.seat), self.view.layouts[self.seat]
        spared = [at for at in free if layout[at].face_up] if self.face_down(self.seat) == 1 else free
        return [
            statistics.mean(
                gain if self.rules.must_swap else max(gain, 0) for gain in self.gains(self.cards, places)
            )
            for places in (free, spared or free)
        ]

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

    def would_lock(self, at, swapped, raised):
        """By the engine's own rule. A cleared column is no loss."""
        slots = [
            Slot(
                JOKER,
                place.face_up or index == raised,
                opened=place.opened or self.rules.opening == "hand",
                swapped=index == swapped,
            )
            for index, place in enumerate(self.view.layouts[self.seat])
        ]
        return self.rules.lock != "matched_column" and is_locked(self.rules, tuple(slots), at)

    def face_down(self, seat):
        return sum(not place.face_up for place in self.view.layouts[seat])


class Turn:
    def __init__(self, table, advice):
        view, self.move, self.equal, self.cost = table.view, advice.move, advice.equal, advice.cost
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
        self.goes_out = self.turns_up and table.face_down(view.seat) == 1 and view.phase is not Phase.OPENING
        if advice.move == DRAW and table.face_down(view.seat) == 1:
            has_no_other_place = not any(view.layouts[view.seat][at].face_up for at in table.free(view.seat))
            cannot_decline = view.rules.must_swap or view.rules.flip_after_discard == "always"
            self.goes_out = has_no_other_place and cannot_decline and view.rules.swap_face == "up"
        self.finishes = self.goes_out or advice.move in (KNOCK, REVEAL)
        self.raised = (flipped or [self.place])[0] if self.turns_up else None
        self.free = [at for at in table.free(view.seat) if not table.would_lock(at, self.place, self.raised)]


def check(view, typical_card, reason, advice, rivals):
    """`reason` is given for the move of `advice`, perhaps as against some of the `rivals`."""
    table = Table(view, typical_card)
    takes = [
        replace(each, then=swap(at))
        for each in (advice, *rivals)
        if each.move == TAKE
        for at in table.free(view.seat)
    ]
    turn, others = Turn(table, advice), [Turn(table, each) for each in (*rivals, *takes)]
    on_show = [view.held, *view.discards[-1:], *view.shown(view.seat)]
    for part in reason.parts():
        assert {part.card, part.rank} <= {"", *(card.rank for card in on_show if card)}, "it names a secret"
        assert table.cards == view.shown(view.seat) or part.why not in _ADD_UP, "it adds up a secret"
        assert not part.card or part.card == table.card.rank
        if part.move and part.move.verb is Verb.SWAP and advice.move == TAKE:
            continue  # it is about the position after the take, which is checked by itself
        assert not part.move or part.move in [each.move for each in others]
        checks = (_about_now, _about_piles, _about_later, _about_looking, _about_ending)
        checks += (_about_others, _about_the_match)
        verdicts = [
            verdict for each in checks if (verdict := each(table, turn, others, part)) is not _ELSEWHERE
        ]
        assert len(verdicts) == 1, f"{part.why} is not checked"
        assert verdicts[0], part


_ELSEWHERE = object()
_ADD_UP = (
    *(Why.MAGIC, Why.MAY_BE_MAGIC, Why.DRAW_ODDS, Why.PILE_USELESS, Why.DRAW_SAVES_MORE, Why.SMALL_SAVING),
    *(Why.OUT_AHEAD, Why.OUT_LEVEL, Why.STAY_BEHIND, Why.STAY_ODDS, Why.AVOIDS_TIE, Why.CAN_WAIT),
    *(
        Why.CAN_WAIT_TO_MATCH,
        Why.LITTLE_ELSEWHERE,
        Why.FINAL_COUNT,
        Why.DRAW_SAVES_AS_MUCH,
        Why.DRAW_IS_LEVEL,
    ),
    Why.OUT_CATCHES,
)


def _about_now(table, turn, others, reason):
    view, rules, why, cards = table.view, table.rules, reason.why, table.cards
    card = table.card
    saving = table.saving(cards, card, table.seat)
    match why:
        case Why.PAIRS | Why.THREE_IN_LINE | Why.WILD_MATCH | Why.BONUS:
            return any(
                _is_named(table, [turn.cards[at] for at in group.places], group, reason)
                for place in (turn.move.places or (turn.place,))
                for group in table.groups_at(turn.cards, place)
            )
        case Why.MATCHES_SEEN | Why.WILD_MATCH_SEEN:
            return table.groups_at(turn.cards, turn.place) and rules.is_wild(card) == (
                why is Why.WILD_MATCH_SEEN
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
        case Why.MATCH_SAVES_NO_MORE:
            return table.could_match(cards, table.free(table.seat), card.rank, [card]) and turn.gain > 0
        case Why.MATCH_BREAKS_ANOTHER:
            matched = [at for at, each in enumerate(cards) if each and table.groups_at(cards, at)]
            return table.could_match(cards, matched, card.rank, [card])
        case Why.WILD_MATCHES_ANYWAY:
            unknown = [at for at in table.free(table.seat) if not cards[at]]
            has_wild = any(each and rules.is_wild(each) for each in view.shown(table.seat))
            return has_wild and table.could_match(cards, unknown, card.rank, [card])
        case Why.BONUS_IS_FAR:
            free = table.free(table.seat)
            twice = (put(put(cards, first, card), second, card) for first in free for second in free)
            return any(group.is_bonus for each in twice for group in score_layout(rules, each).groups)
        case Why.LIKE_UNSEEN:
            return abs(rules.points(card) - table.mean) <= 0.5
        case Why.MATCH_COSTS_LOW_CARD:
            places = [at for at, each in enumerate(cards) if each and each.rank == reason.rank]
            return table.could_match(cards, places, card.rank, [card])
        case Why.BETTER_APART:
            return rules.points(card) < 0 and table.could_match(
                cards, table.free(table.seat), card.rank, [card]
            )
        case Why.MATCH_SAVES_ANYWAY:
            return rules.points(card) < 0 < turn.gain and table.groups_at(turn.cards, turn.place)
        case Why.MATCH_SAVES_NOTHING:
            matching = [
                put(cards, at, card)
                for at in table.free(table.seat)
                if table.groups_at(put(cards, at, card), at)
            ]
            return any(table.total(each) >= table.total(cards) for each in matching)
        case Why.SAVES | Why.ADDS | Why.LEVEL:
            sign = {Why.SAVES: 1, Why.ADDS: -1, Why.LEVEL: 0}[why]
            return (
                turn.old.rank == reason.rank and turn.gain == sign * reason.n and bool(sign) == (reason.n > 0)
            )
        case Why.SAVES_ANYWAY:
            breaks = table.groups_at(cards, turn.place) and turn.old.rank == reason.rank
            return breaks and turn.gain == reason.n > 0
        case Why.HIGHEST_SEEN:
            return (
                rules.points(turn.old)
                == max(rules.points(each) for each in cards if each)
                > rules.points(card)
            )
        case Why.LOWER_SEEN:
            return rules.points(turn.old) > rules.points(card)
        case Why.HELPS_SEEN | Why.NO_HELP_SEEN:
            return (turn.gain > 0) == (why is Why.HELPS_SEEN)
        case Why.SAVES_MORE:
            return any(each.move == reason.move and each.gain < turn.gain for each in others)
        case Why.NO_USE:
            return saving <= 0 and all(cards[at] for at in table.free(table.seat))
        case Why.NO_USE_UNSEEN | Why.NO_USE_LOCKED:
            return saving <= 0 and abs(reason.other - table.mean) <= 0.5
        case Why.ALL_LOCKED:
            return not table.free(table.seat)
        case Why.PASSES_UP:
            return turn.move == DISCARD and saving > 0
        case Why.LEAST_HARM:
            return DISCARD not in view.legal and turn.gain == saving <= 0
        case Why.MUST_KEEP:
            return view.held and DISCARD not in view.legal
        case Why.UNSEEN:
            return not turn.old and reason.n == rules.points(card) and abs(reason.other - table.mean) <= 0.5
        case Why.STAYS_PUT | Why.WELL_PLACED | Why.PASSES | Why.CLOSES:
            return turn.move in {Why.PASSES: [PASS], Why.CLOSES: [KNOCK, REVEAL]}.get(why, [READY])
        case Why.ALL_ALIKE:
            return min(each.cost for each in others) <= 0.105 * table.typical_card
        case Why.NEAR | Why.LITTLE_WORSE:
            return min(each.cost for each in others if each.move == reason.move) <= 0.23 * table.typical_card
        case Why.CLOSE | Why.SUBTLE:
            cost = max(each.cost for each in others if each.move == reason.move)
            return cost <= 0.12 * table.typical_card if why is Why.CLOSE else abs(cost - reason.n) <= 0.5
    return _ELSEWHERE


def _about_piles(table, turn, others, reason):
    view, rules, why, cards, free = table.view, table.rules, reason.why, table.cards, table.free(table.seat)
    card, draws = table.card, turn.move == DRAW
    saving = table.saving(cards, card, table.seat)
    lower = table.tenths_lower()
    match why:
        case Why.DRAW_UNKNOWN:
            return draws
        case Why.DRAW_ODDS | Why.PILE_USELESS:
            is_useless = why is Why.DRAW_ODDS or saving <= 0
            return draws and is_useless and abs(table.tenths(cards, free) - reason.n) <= 0.501
        case Why.HOPE_TO_MATCH:
            return draws and saving <= 0 and table.could_match(cards, free, reason.rank, table.stock)
        case Why.MOST_CARDS_HELP:
            could_match = table.could_match(cards, free, reason.rank, table.stock)
            return draws and saving > 0 and could_match and table.tenths(cards, free) > 5
        case Why.DRAW_MAY_HELP | Why.DRAW_OVER_NOTHING:
            return draws and table.tenths(cards, free) > 0
        case Why.DRAW_IS_FREE | Why.DRAW_TO_KEEP:
            return draws and saving <= 0 and rules.must_swap == (why is Why.DRAW_TO_KEEP)
        case Why.DRAW_SAVES_MORE:
            is_near = any(abs(each - reason.other) <= 0.501 for each in table.draw_savings())
            return draws and 0 < saving == reason.n < reason.other and is_near
        case Why.DRAW_SAVES_AS_MUCH | Why.DRAW_IS_LEVEL:
            can_flip = why is Why.DRAW_IS_LEVEL or rules.flip_after_discard != "never"
            is_near = any(abs(each - reason.n) <= 0.501 for each in table.draw_savings())
            return draws and saving == reason.n and is_near and can_flip
        case Why.DRAW_SAVES_MORE_SEEN:
            return draws and 0 < saving < max(table.draw_savings())
        case Why.BEATS_A_DRAW:
            return turn.gain > min(table.draw_savings())
        case Why.DRAW_IS_RISKY:
            return rules.must_swap and min(table.draw_savings()) < turn.gain
        case Why.NOTHING_TO_PICK:
            return rules.must_swap and table.tenths(cards, free) < 5
        case Why.DRAW_AND_FLIP:
            return draws and rules.flip_after_discard != "never" and not rules.must_swap
        case Why.SMALL_SAVING | Why.LITTLE_ELSEWHERE:
            gains = [table.total(cards) - table.total(put(cards, at, card)) for at in free]
            return reason.n in gains and view.closer is None
        case Why.TOO_LITTLE:
            return any(each.place is not None and each.gain <= 2 for each in others)
        case Why.MIDDLING:
            return lower >= 3 and view.closer is None
        case Why.LOW_IS_RARE:
            return abs(lower - reason.n) <= 0.501
    return _ELSEWHERE


def _about_later(table, turn, others, reason):
    view, rules, why = table.view, table.rules, reason.why
    more_turns = view.closer is None and not turn.finishes
    match why:
        case Why.LEAVES_PLACE:
            is_spoilt = any(each.place == reason.place for each in others)
            return (
                more_turns
                and is_spoilt
                and table.could_match(turn.cards, [reason.place], reason.rank, table.stock)
            )
        case Why.LEAVES_PLACE_SEEN:
            ranks = {each.rank for each in turn.cards if each}
            return more_turns and any(
                table.could_match(turn.cards, [reason.place], rank, table.stock) for rank in ranks
            )
        case (
            Why.KEEPS_TO_MATCH | Why.ROOM_TO_MATCH | Why.BUILDS_LINE | Why.BUILDS_BONUS | Why.EASIER_TO_MATCH
        ):
            rank = reason.rank or reason.card
            alike = sum(each.rank == rank or rules.is_wild(each) for each in turn.cards if each)
            is_sensible = (
                not turn.old or (turn.old.rank != rank and turn.gain >= -3) or why is Why.KEEPS_TO_MATCH
            )
            enough = alike >= (2 if why in (Why.BUILDS_LINE, Why.BUILDS_BONUS) else 1)
            return (
                more_turns
                and enough
                and is_sensible
                and table.could_match(turn.cards, turn.free, rank, rules.deck(view.players))
            )
        case Why.NEEDS_NO_MATCH:
            partner = turn.cards[(turn.place + rules.grid.columns) % rules.grid.size]
            return rules.match == "column" and partner.rank == reason.rank and rules.points(partner) < 3
        case Why.MORE_TO_COME:
            left = Counter(each.rank for each in table.stock.elements())
            return more_turns and turn.old.rank == reason.rank and left[reason.card] > left[reason.rank]
        case Why.KEEPS_WILD:
            return more_turns and rules.is_wild(turn.card) and turn.place is not None
        case Why.MAY_MATCH:
            return not turn.cards[reason.place] and table.could_match(
                turn.cards, [reason.place], reason.rank, table.hidden
            )
        case Why.MAY_MATCH_NEW:
            unknown = [at for at, each in enumerate(turn.cards) if each is None]
            return table.could_match(turn.cards, unknown, reason.card, table.hidden)
        case Why.MAY_BE_MAGIC:
            filled = [put(turn.cards, turn.cards.index(None), each) for each in table.hidden]
            return reason.n == rules.magic_score and any(
                score_layout(rules, each).adjustments for each in filled
            )
        case Why.WOULD_LOCK | Why.LOCKS_A_GOOD_CARD:
            locks = any(each.place == reason.place and reason.place not in each.free for each in others)
            others_stay_open = turn.raised is None or turn.raised in turn.free or turn.move != DISCARD
            return (
                more_turns
                and locks
                and reason.place in turn.free
                and others_stay_open == (why is Why.WOULD_LOCK)
            )
        case Why.DISCARD_LOCKS:
            return any(
                each.move == DISCARD and each.turns_up and each.raised not in each.free for each in others
            )
        case Why.CAN_WAIT | Why.CAN_WAIT_TO_MATCH:
            places = [at for at in turn.free if turn.cards[at] and turn.cards[at].rank == reason.rank]
            could = why is Why.CAN_WAIT or table.could_match(turn.cards, turn.free, reason.rank, table.stock)
            return (
                more_turns
                and could
                and any(abs(table.tenths(turn.cards, [at]) - reason.n) <= 0.501 for at in places)
            )
        case Why.CAN_WAIT_SEEN:
            return (
                more_turns and reason.place in turn.free and table.tenths(turn.cards, [reason.place]) >= 3.5
            )
        case Why.HIDDEN_FIRST | Why.KNOW_MORE:
            return more_turns and turn.place is not None and not turn.old
        case Why.PLAY_FOR_NOW | Why.STARTS_COLUMN | Why.NEARER_OUT:
            can_mend = why is Why.NEARER_OUT or (turn.gain <= 0 and turn.place in turn.free)
            is_counted = why is not Why.PLAY_FOR_NOW or abs(min(table.tenths_lower(), 9) - reason.n) <= 0.501
            return more_turns and turn.turns_up and can_mend and is_counted and rules.ending != "all_out"
        case Why.LOCKS_TO_MATCH:
            column = table.cards[turn.place % rules.grid.columns :: rules.grid.columns]
            has_twin = any(each.rank == reason.card for each in table.stock)
            return more_turns and turn.place not in turn.free and has_twin and not any(column)
        case Why.DISCARD_TURNS_UP | Why.DISCARD_ALSO_TURNS_UP:
            return turn.move == DISCARD and turn.turns_up and turn.learns
        case Why.TRADES | Why.SPLITS | Why.LOW_TOGETHER:
            return view.phase is Phase.REARRANGING and (why is Why.TRADES or rules.match == "column")
    return _ELSEWHERE


def _about_looking(table, turn, others, reason):
    rules, why, cards, move = table.rules, reason.why, table.cards, turn.move
    match why:
        case Why.ANY_CARD:
            return cards[move.place] is None and any(each.equal for each in others)
        case Why.ONLY_CARD:
            return len(table.view.legal) == 1
        case Why.TURNS_UP:
            return cards[move.place] is None and move.place in turn.free
        case Why.TURNS_UP_SEEN:
            return move.verb is Verb.FLIP and cards[move.place]
        case Why.NOTHING_NEW:
            return cards[reason.place] and not cards[move.place] and move.place in turn.free
        case Why.FLIP_TO_MATCH:
            return not cards[move.place] and move.place not in turn.free and rules.match != "none"
        case Why.SHOWS_MATCH | Why.SPOKEN_FOR:
            place = move.place if why is Why.SHOWS_MATCH else reason.place
            return not cards[place] and table.could_match(cards, [place], reason.rank, table.hidden)
        case Why.NEW_COLUMN:
            column = cards[move.place % rules.grid.columns :: rules.grid.columns]
            return rules.match == "column" and any(cards) and not any(column)
        case Why.MORE_WAYS:
            ways = [
                sum(each.move.place in shape for shape in match_shapes(rules))
                for each in (turn, *others)
                if each.move.places
            ]
            return ways[0] > min(ways)
        case Why.LOCK_THE_LOWEST:
            return rules.lock == "face_up" and move.verb is Verb.FLIP
        case Why.FLIP_IS_SURE | Why.FLIP_KEEPS_NOTHING:
            is_true = rules.must_swap == (why is Why.FLIP_KEEPS_NOTHING)
            return is_true and move.verb is Verb.FLIP and turn.learns and rules.flip_after_discard == "never"
        case Why.FLIP_WOULD_LOCK | Why.FLIP_WOULD_FREEZE:
            return table.would_lock(reason.place, None, reason.place)
        case Why.PAYS_TO_LOOK | Why.PAYS_AGAIN:
            return reason.n == rules.paid_peek and bool(cards[move.place]) == (why is Why.PAYS_AGAIN)
        case Why.NO_NEED_TO_LOOK:
            return reason.n == rules.paid_peek > 0 and move.verb is not Verb.PEEK
    return _ELSEWHERE


def _about_ending(table, turn, others, reason):
    view, rules, why = table.view, table.rules, reason.why
    rivals = [each for each in range(view.players) if each != table.seat]
    finishing = [each for each in others if each.finishes and not turn.finishes]
    at_once = (
        rules.knock_ends_hole
        if turn.move == KNOCK
        else rules.ending == "first_out" or view.out >= set(rivals)
    )
    match why:
        case Why.OUT_AHEAD | Why.OUT_LEVEL:
            true = table.is_about(reason.n, turn.cards) and table.is_about(
                reason.other, view.known(reason.seat)
            )
            return turn.finishes and true and (reason.n < reason.other - 1) == (why is Why.OUT_AHEAD)
        case Why.FINAL_COUNT | Why.OUT_CATCHES:
            theirs = table.is_about(reason.other, view.known(reason.seat))
            return turn.finishes and table.is_about(reason.n, turn.cards) and theirs
        case Why.STAY_BEHIND:
            own = any(table.is_about(reason.n, each.cards) for each in finishing)
            return own and table.is_about(reason.other, view.known(reason.seat)) and reason.other <= reason.n
        case Why.OUT_AHEAD_SEEN:
            return turn.finishes and all(
                _lower_share(table, turn.cards, view.known(each)) > 0.4 for each in rivals
            )
        case Why.OUT_MAY_WIN:
            return turn.finishes and all(
                _lower_share(table, turn.cards, view.known(each)) > 0.3 for each in rivals
            )
        case Why.STAY_BEHIND_SEEN:
            kept_cards = any(place.owner_saw and not place.known for place in view.layouts[reason.seat])
            return any(
                kept_cards or _lower_share(table, view.known(reason.seat), each.cards) > 0.4
                for each in finishing
            )
        case Why.OUT_FOR_BONUS:
            return turn.finishes and reason.n == -rules.closer_bonus > 0
        case Why.OUT_FOR_REWARD:
            is_charged = rules.closer_reward == "add" and rules.closer_reward_points >= 0
            return turn.finishes and rules.closer_reward != "none" and not is_charged
        case Why.RIVAL_GOES_OUT:
            return turn.finishes and rules.ending == "first_out" and table.face_down(reason.seat) == 1
        case Why.NOT_WORTH_A_TURN:
            return turn.finishes and any(each.move == TAKE and each.gain > 0 for each in others)
        case Why.OTHERS_GAIN_MORE:
            return turn.finishes and rules.can_have_closer
        case Why.LITTLE_LEFT:
            return turn.finishes and table.tenths(turn.cards, turn.free) <= 2.5
        case Why.ENDS_HOLE:
            return turn.finishes and at_once
        case Why.LAST_ROUND | Why.LAST_ROUND_FACE_UP:
            last_round = not at_once and (turn.move == KNOCK or rules.ending == "last_round")
            return (
                turn.finishes
                and last_round
                and rules.reveal_before_last_turn == (why is Why.LAST_ROUND_FACE_UP)
            )
        case Why.LAST_MOVE:
            return turn.finishes and rules.ending == "all_out" and turn.move != KNOCK
        case Why.NO_KNOCK_YET | Why.NO_REVEAL_YET:
            return (KNOCK if why is Why.NO_KNOCK_YET else REVEAL) in [each.move for each in finishing]
        case Why.SPARE_LAST_CARD:
            return any(each.goes_out for each in finishing)
        case Why.ONLY_THE_LAST:
            helped = {each.finishes for each in others if each.gain > 0 and each.place is not None}
            return helped == {True} and not turn.finishes
        case Why.DISCARD_GOES_OUT:
            return rules.flip_after_discard == "always" and DISCARD in [each.move for each in finishing]
        case Why.STAY_PENALTY:
            return finishing and rules.closer_penalty != "none"
        case Why.STAY_CHARGE:
            return finishing and rules.closer_reward == "add" and reason.n == rules.closer_reward_points > 0
        case Why.STAY_LAST_TURN:
            return finishing and (rules.knock or rules.ending == "last_round")
        case Why.STAY_ODDS:
            return finishing and abs(table.tenths(turn.cards, turn.free) - reason.n) <= 0.501
        case Why.STAY_ODDS_SEEN:
            return finishing and table.tenths(turn.cards, turn.free) >= 2.5
        case Why.STAY_FREE:
            return finishing and (not rules.can_have_closer or view.out >= set(rivals))
        case Why.KEEPS_GOING:
            return finishing
    return _ELSEWHERE


def _about_others(table, turn, others, reason):
    view, rules, why, seat = table.view, table.rules, reason.why, reason.seat
    match why:
        case Why.HELD_WOULD_MATCH | Why.HELD_WOULD_HELP | Why.OWN_WOULD_MATCH | Why.OWN_WOULD_HELP:
            theirs, rank = view.shown(seat), reason.rank or reason.card
            gifts = [each.thrown for each in others if each.thrown and each.thrown.rank == rank]
            could = why in (Why.HELD_WOULD_HELP, Why.OWN_WOULD_HELP) or table.could_match(
                theirs, table.free(seat), rank, gifts
            )
            return (
                seat != view.closer and could and any(table.saving(theirs, gift, seat) > 0 for gift in gifts)
            )
        case Why.WOULD_HELP_SEEN:
            return table.saving(view.shown(seat), table.cards[reason.place], seat) > 0
        case Why.HIDDEN_MAY_HELP:
            return seat != view.closer and any(each.place is not None and not each.old for each in others)
        case Why.FLIP_GIVES_NOTHING:
            return turn.move.verb is Verb.FLIP and view.phase is Phase.CHOOSING
        case Why.SKIPS:
            return rules.jack_skips and turn.thrown.rank == "J" and seat not in (table.seat, view.closer)
        case Why.TOO_LATE:
            return table.face_down(seat) <= 2 and rules.ending != "all_out"
        case Why.AVOIDS_TIE:
            ties = [table.total(each.cards) == table.total(view.shown(seat)) for each in (turn, *others)]
            return reason.n == rules.tie_penalty and not ties[0] and any(ties)
        case Why.BEAT_THE_CLOSER:
            return seat == view.closer and (rules.closer_penalty, rules.closer_reward) != ("none", "none")
    return _ELSEWHERE


def _about_the_match(table, turn, others, reason):
    view, rules, why = table.view, table.rules, reason.why
    if why.principle is not Principle.STANDINGS:
        return _ELSEWHERE
    if rules.target is None and rules.holes - view.hole_number > 2:
        return False
    is_last = rules.target is None and view.hole_number >= rules.holes
    finishing = [each for each in others if each.finishes and not turn.finishes]
    match why:
        case Why.WINS_MATCH | Why.NO_BETTER_CHANCE:
            return is_last and turn.finishes and _probably(table, turn, wins=why is Why.WINS_MATCH)
        case Why.LOSES_MATCH:
            return is_last and any(_probably(table, each, wins=False) for each in finishing)
        case Why.RISKS_MATCH:
            return is_last and finishing
        case Why.GAMBLE_ON_A_DRAW:
            is_possible = turn.move == DRAW and max(table.gains(table.cards, table.free(table.seat))) > 0
        case Why.GAMBLE:
            is_possible = any(each.cards.count(None) < turn.cards.count(None) for each in others)
        case Why.NEEDS_TIME:
            is_possible = not turn.turns_up and any(each.turns_up for each in others)
        case Why.PLAY_SAFE:
            is_possible = turn.place is not None
        case Why.HURRY:
            is_possible = turn.turns_up
    wins = why in (Why.PLAY_SAFE, Why.HURRY)
    return is_possible and any(_probably(table, each, wins) for each in others)


def _probably(table, turn, wins):
    """Whether the match would go that way, if the hole ended after this turn."""
    view, rng, pool, agreed = table.view, random.Random(3), list(table.hidden.elements()), 0
    if not wins and any(place.owner_saw and not place.known for layout in view.layouts for place in layout):
        return True  # a card that its owner has kept is lower than a count can tell
    layouts = [turn.cards if seat == table.seat else view.known(seat) for seat in range(view.players)]
    for _ in range(200):
        dealt = rng.sample(pool, sum(each.count(None) for each in layouts))
        totals = [table.total(tuple(card or dealt.pop() for card in each)) for each in layouts]
        scores = hole_scores(table.rules, totals, table.seat if turn.finishes else view.closer)
        finals = [total + score for total, score in zip(view.totals, scores, strict=True)]
        agreed += (finals[table.seat] == min(finals)) == wins
    return agreed > 80


def _is_named(table, cards, group, reason):
    ranks = {card.rank for card in cards}
    if group.points != reason.n or group.is_bonus != (reason.why is Why.BONUS):
        return False
    if reason.why is Why.WILD_MATCH:
        return any(map(table.rules.is_wild, cards))
    if reason.why is Why.BONUS:
        return reason.rank in ranks
    return ranks == {reason.rank} and len(cards) == (2 if reason.why is Why.PAIRS else 3)


def _lower_share(table, cards, other):
    rng, pool, lower = random.Random(2), list(table.hidden.elements()), 0
    for _ in range(200):
        dealt = rng.sample(pool, (cards + other).count(None))
        own, theirs = (table.total(tuple(card or dealt.pop() for card in each)) for each in (cards, other))
        lower += own <= theirs
    return lower / 200
