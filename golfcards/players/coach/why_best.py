"""A hint's reason: it answers the questions that a sensible beginner would ask of the advised move."""

from dataclasses import replace

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, REVEAL, TAKE, Move, Verb, swap
from golfcards.players.coach.card_count import Count, with_card
from golfcards.players.coach.contrasts import Contrasts
from golfcards.players.coach.ending_reasons import how_it_ends
from golfcards.players.coach.looking_ahead import builds_line
from golfcards.players.coach.match_reasons import why_finish_the_match
from golfcards.players.coach.move_effect import effect_of
from golfcards.players.coach.next_player import GIFTS, gift_of
from golfcards.players.coach.plain_reason import MATCHES, describe, match_passed_over
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.players.coach.why_better import at_once, in_favour
from golfcards.rules.cards import Card

_MOST_SENTENCES = 2  # after which a lesser question is left unanswered
_NOT_YET = {Why.SPARE_LAST_CARD, Why.NO_KNOCK_YET, Why.NO_REVEAL_YET}
_ODDS = {Why.PILE_USELESS, Why.DRAW_ODDS, Why.DRAW_MAY_HELP, Why.STAY_ODDS, Why.STAY_ODDS_SEEN}
_OF_THE_MATCH = {Why.WINS_MATCH, Why.NO_BETTER_CHANCE}
_HOPES = {
    *(Why.PLAY_FOR_NOW, Why.STARTS_COLUMN, Why.KNOW_MORE, Why.KEEPS_TO_MATCH, Why.MOST_CARDS_HELP),
    *(Why.MORE_TO_COME, Why.GAMBLE, Why.GAMBLE_ON_A_DRAW, Why.NEEDS_TIME, Why.HURRY),
}
_VAGUE_HOPES = {
    *(Why.HIDDEN_FIRST, Why.PLAY_FOR_NOW, Why.STARTS_COLUMN, Why.KNOW_MORE, Why.NEARER_OUT),
    *(Why.LIKE_UNSEEN, Why.HIDDEN_MAY_HELP, Why.MAY_MATCH_NEW, Why.EASIER_TO_MATCH),
}
_ABOUT_A_PLACE = (Principle.PLAN, Principle.NEXT_PLAYER)


def why_best(moves: Contrasts, swaps: Contrasts | None = None) -> Reason:
    """`swaps` are the places for the discard, if the advice is to take it."""
    count, best = moves.count, moves.best
    if swaps and swaps.natural != swaps.best.move:  # the surprise is where it goes
        reason = swaps.why_not(swaps.natural)
    elif best.move.verb in (Verb.FLIP, Verb.PEEK) and count.view.phase is not Phase.CHOOSING:
        reason = _why_this_card(moves)
    elif moves.natural != best.move:
        reason = moves.why_not(moves.natural)
        if moves.is_fine(moves.natural):  # it will be called fine, so it cannot also be too soon
            reason = replace(reason, before=tuple(each for each in reason.before if each.why not in _NOT_YET))
    else:
        reason = _why_natural(moves)
    said = [part.why for part in reason.parts()]
    if Why.CLOSE not in said:
        reason = _why_keep_it(moves, reason)
    if Why.BUILDS_LINE not in said and (line := builds_line(count, best)):
        reason = _with_line(reason, line)
    if len(said) <= _MOST_SENTENCES and not best.finishes:
        reason = _with_aside(reason, _aside(swaps or moves, reason))
    is_short = len(list(reason.parts())) <= _MOST_SENTENCES and not best.finishes
    if is_short and not any(part.move for part in reason.parts()):
        reason = reason.followed_by(_how_close(moves, reason))
    if best.finishes and not {part.why for part in reason.parts()} & _OF_THE_MATCH:
        reason = reason.followed_by(why_finish_the_match(count, best) if moves.could_play_on else None)
    ending = how_it_ends(count, best)
    if ending and reason.move:  # it must not seem to speak of the other move
        return replace(reason, before=(*reason.before, ending))
    return _beside_a_draw(moves, reason.followed_by(ending))


def _beside_a_draw(moves: Contrasts, reason: Reason) -> Reason:
    """A draw that is as good is not run down, and one that is nearly as good as finishing is called so."""
    if DRAW not in moves.others:
        return reason
    if moves.is_equal(DRAW):
        return replace(reason, after=tuple(each for each in reason.after if each.why is not Why.BEATS_A_DRAW))
    is_a_choice = moves.best.finishes and not moves.others[DRAW].effect.finishes
    return reason.followed_by(Reason(Why.CLOSE, move=DRAW) if is_a_choice and moves.is_fine(DRAW) else None)


def _with_line(reason: Reason, line: Reason) -> Reason:
    """Two of a rank in a line are plain to see, so they are said in place of any vaguer hope."""
    before, after = (
        tuple(each for each in side if each.why not in _VAGUE_HOPES and each != line)
        for side in (reason.before, reason.after)
    )
    if reason.why in _VAGUE_HOPES:
        return replace(line, before=before, after=after)
    if reason.why.principle in (Principle.LOWER, Principle.HIDDEN):
        return replace(reason, before=before, after=(line, *after))
    return replace(reason, before=(*before, line), after=after)


def _with_aside(reason: Reason, aside: Reason | None) -> Reason:
    """The odds of a new card are given once, for drawing and for not finishing."""
    if aside and aside.why in _ODDS and any(part.why in _ODDS for part in reason.parts()):
        return reason.led_by(*aside.before)
    return reason.followed_by(aside)


def _how_close(moves: Contrasts, reason: Reason) -> Reason | None:
    """A reason that rests on a hope is not left to sound like a rule."""
    best = moves.best
    if moves.natural == best.move:
        if best.move != DRAW or TAKE not in moves.others or not moves.is_fine(TAKE):
            return None
        take = moves.others[TAKE].effect
        return Reason(Why.CLOSE, move=TAKE) if take.gain > 0 and not take.finishes else None
    if moves.is_fine(moves.natural):
        return Reason(Why.CLOSE, move=moves.natural)
    is_a_hope = reason.why in _HOPES and moves.is_near(moves.natural)
    return Reason(Why.LITTLE_WORSE, move=moves.natural) if is_a_hope else None


def _why_natural(moves: Contrasts) -> Reason:
    """The natural move is best, so it is set against the one that a player is likeliest to wonder about."""
    count, best = moves.count, moves.best
    if (rival := _runner_up(moves)) is None:
        return describe(count, best)
    other = moves.others[rival].effect
    is_place = best.move.verb is rival.verb is Verb.SWAP and best.finishes == other.finishes
    if is_place and (plain := in_favour(count, best)):
        matches_too = count.new_match(count.cards, other.cards, rival.place) and other.gain < best.gain
        return (
            plain.followed_by(Reason(Why.SAVES_MORE, move=rival))
            if matches_too and plain.why in MATCHES
            else plain
        )
    if count.view.phase is Phase.REARRANGING:
        return moves.why_not(rival)
    if not best.finishes and (moves.is_equal(rival) or (_could_finish(moves) and other.finishes)):
        neutral = Reason(Why.KEEPS_GOING if other.finishes else Why.ALL_ALIKE)
        return in_favour(count, best) or at_once(count, best, other) or neutral
    return moves.why_not(rival)


def _could_finish(moves: Contrasts) -> bool:
    return any(each.effect.finishes and moves.is_equal(move) for move, each in moves.others.items())


def _runner_up(moves: Contrasts) -> Move | None:
    best = moves.best
    others = [each.effect for move, each in moves.others.items() if move.verb is not Verb.PEEK]
    if best.finishes:
        others = [each for each in others if not each.finishes] or others
    greediest = max(others, key=lambda each: each.gain, default=None)
    if greediest is None or ((greediest.gain > best.gain or best.move == DISCARD) and greediest.card):
        return greediest and greediest.move
    usual = {DRAW: TAKE, TAKE: DRAW, PASS: DRAW, KNOCK: DRAW}.get(best.move, DISCARD)
    if any(each.move == usual for each in others):
        return usual
    lesser = [each for each in others if each.gain < best.gain and not each.finishes]
    return max(lesser, key=lambda each: each.gain, default=greediest).move


def _why_this_card(moves: Contrasts) -> Reason:
    best, cards = moves.best.move, moves.count.cards
    if not moves.others:
        return Reason(Why.ONLY_CARD)
    if moves.natural != best:
        return moves.why_not(moves.natural)
    alike = [move for move in moves.others if move.verb is best.verb]
    worse = [move for move in reversed(alike) if not moves.is_equal(move)]
    if reason := next(filter(None, map(moves.explain, worse)), None):
        return reason
    if worse and not moves.is_fine(worse[0]):
        return moves.why_not(worse[0])
    is_blind = not cards[best.place] and any(not cards[move.place] and moves.is_equal(move) for move in alike)
    any_card = Reason(Why.ANY_CARD) if is_blind else None
    if PASS in moves.others:
        return moves.why_not(PASS).followed_by(any_card)
    return (
        any_card or moves.explain(alike[0]) or (moves.why_not(worse[-1]) if worse else Reason(Why.ALL_ALIKE))
    )


def _why_keep_it(moves: Contrasts, reason: Reason) -> Reason:
    """A swap that saves nothing needs a word on why the card is not thrown away, or left on the pile."""
    best, said = moves.best, [part.why for part in reason.parts()]
    if best.place is None or best.card is None or best.gain > 0 or best.finishes or Why.LEAST_HARM in said:
        return reason
    without = DRAW if best.move == TAKE else DISCARD
    if without not in moves.others:
        is_drawn = moves.count.view.phase is Phase.DREW
        return reason.led_by(Reason(Why.MUST_KEEP, best.card.rank)) if is_drawn else reason
    if moves.is_equal(without):
        return reason
    if without == DISCARD and (gift := gift_of(moves.count, best, moves.others[DISCARD].effect)):
        if gift.why in said:
            return reason
        return gift if reason.why in _VAGUE_HOPES and not reason.before else reason.led_by(gift)
    kept = None if reason.before else moves.explain(without)
    return reason.led_by(kept) if kept and kept.why not in said and not kept.before else reason


def _aside(moves: Contrasts, reason: Reason) -> Reason | None:
    """One more question: about a match that is passed over, or a place that looks as good or better."""
    count, best = moves.count, moves.best
    card = count.view.held or (count.view.discards[-1] if best.move == DRAW else None)
    said = {part.why for part in reason.parts()}
    if card and (passed_over := match_passed_over(count, card, best)):
        if passed_over.why is Why.MATCH_COSTS_LOW_CARD and (gift := _gift_by_matching(moves, card)):
            return None if gift.why in said else gift
        return None if passed_over.why is Why.BETTER_APART and Why.CLOSE in said else passed_over
    if card and best.place is None and _is_a_step_to_a_bonus(count, card):
        return Reason(Why.BONUS_IS_FAR, card.rank)
    if (ending := _tempting_ending(moves)) and not said & _NOT_YET:
        return Reason(Why.CLOSE, move=ending) if moves.is_fine(ending) else moves.explain(ending)
    if best.move == DISCARD and said == {Why.NO_USE_UNSEEN}:
        return _too_late(moves)
    for move, (other, _, _) in reversed(moves.others.items()):
        if best.place is None or other.place is None or other.gain < best.gain or moves.is_fine(move):
            continue
        is_tie = other.gain == best.gain and moves.natural == best.move and not other.finishes
        if (is_tie or (other.finishes and other.gain > best.gain and not _could_finish(moves))) and (
            found := moves.explain(move)
        ):
            if other.finishes and found.why not in said:
                return replace(found, before=found.before[-1:])
            is_telling = found.why.principle in _ABOUT_A_PLACE and found.why is not Why.HIDDEN_MAY_HELP
            if is_telling:
                return None if found.why in said else replace(found, before=())
    return (None if said & GIFTS else _costly_gift(moves)) or _fine_too(moves, reason)


def _fine_too(moves: Contrasts, reason: Reason) -> Reason | None:
    """A known card whose swap would save as much as that of the hidden one."""
    best = moves.best
    if best.move.verb is not Verb.SWAP or not best.learns or reason.places or moves.natural != best.move:
        return None
    for move, (other, _, _) in moves.others.items():
        is_obvious = move.verb is Verb.SWAP and other.thrown and other.gain >= best.gain > 0
        if is_obvious and moves.is_fine(move) and not moves.is_equal(move):
            return Reason(Why.CLOSE, move=move)
    return None


def _gift_by_matching(moves: Contrasts, card: Card) -> Reason | None:
    """The card that would make way for the match would give the next player one."""
    count = moves.count
    for at in count.free:
        effect = effect_of(count, swap(at)) if count.view.held else effect_of(count, TAKE, swap(at))
        matches = count.new_match(count.shown, with_card(count.shown, at, card), at)
        if matches and (gift := gift_of(count, moves.best, effect)):
            return gift
    return None


def _is_a_step_to_a_bonus(count: Count, card: Card) -> bool:
    """It would join a match of its rank that is on show, and one more would make that a bonus."""
    if sum(each is not None and each.rank == card.rank for each in count.shown) < 2:
        return False
    if (
        not any(each.rank == card.rank for each in count.stock)
        or count.best_gain(count.cards, count.free, card) > 0
    ):
        return False
    laid = (with_card(count.shown, at, card) for at in count.free)
    made = (count.new_match(cards, with_card(cards, at, card), at) for cards in laid for at in count.free)
    return any(each and each.group.is_bonus for each in made)


def _tempting_ending(moves: Contrasts) -> Move | None:
    """At most one card is unknown, and the cards count at most half as much as hidden ones would."""
    count = moves.count
    is_low = count.cards.count(None) <= 1 and 2 * count.total(count.cards) <= count.average * len(count.cards)
    endings = [
        move for move in moves.others if move in (KNOCK, REVEAL) and moves.others[move].effect.finishes
    ]
    return endings[0] if endings and is_low and moves.natural not in endings else None


def _costly_gift(moves: Contrasts) -> Reason | None:
    """A swap that saves points and yet has a large cost on its card."""
    for move, (other, cost, _) in moves.others.items():
        is_surprise = other.place is not None and other.gain > 0 and cost > moves.count.average
        if is_surprise and (found := moves.explain(move)) and found.why is Why.OWN_WOULD_MATCH:
            return replace(found, before=())
    return None


def _too_late(moves: Contrasts) -> Reason | None:
    """Earlier in a hole the coach would lay such a card on a hidden one, to get nearer to going out."""
    count, rules = moves.count, moves.count.rules
    races = rules.ending != "all_out" and not rules.knock and rules.lock == "none"
    has_room = len(count.hidden(count.seat)) > 1
    if not (races and has_room) or moves.best.turned is not None or count.view.closer is not None:
        return None
    fewest, seat = min((len(count.hidden(seat)), seat) for seat in count.rivals)
    could_be_laid = any(each.effect.learns and moves.is_fine(move) for move, each in moves.others.items())
    return Reason(Why.TOO_LATE, seat=seat) if fewest <= 2 and not could_be_laid else None
