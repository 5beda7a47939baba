"""What holds in every game: random legal moves under random rules."""

import copy
import json
import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcards.engine.dealing import advance
from golfcards.engine.events import seen_by
from golfcards.engine.hole import ENTRY_LIMIT
from golfcards.engine.moves import PLACES_NAMED, IllegalMove, Move, Verb
from golfcards.engine.view import view_of
from golfcards.records.golf_file import game_from_dict, game_to_dict
from tests.playing import dealt, game_of, random_play, random_rules

randoms = st.integers(0, 2**32).map(random.Random)
EVERY_MOVE = [
    Move(verb, places) for verb in Verb for places in product(range(-1, 11), repeat=PLACES_NAMED.get(verb, 0))
]


def invariant(*strategies):
    """A test of a few games, and of many in the sweeps."""

    def as_test(check):
        @pytest.mark.parametrize("games", [25, pytest.param(120, marks=pytest.mark.sweep)])
        def test(games):
            many = settings(max_examples=games, deadline=None, derandomize=True, database=None)
            many(given(*strategies)(check))()

        return test

    return as_test


@st.composite
def deals(draw):
    players = draw(st.integers(2, 12))
    chosen = random_rules(draw(randoms), players, draw(st.sampled_from([0.5, 0.2, 0.9])))
    return dealt(chosen, players, draw(st.integers(1, 999_999_999)))


def hole_played(match, rng):
    """Each position of the hole, with the events that led to it."""
    yield match, ()
    while match.in_play:
        match, events = advance(match, rng.choice(match.legal), 1)
        yield match, events


@invariant(deals(), randoms)
def test_no_card_is_lost_or_doubled(start, rng):
    deck = sorted(start.rules.deck(start.players))
    for match, _ in hole_played(start, rng):
        hole = match.hole
        laid = [card for layout in hole.cards for card in layout]
        assert sorted([*laid, *hole.stock, *hole.discards, *filter(None, [hole.held])]) == deck


@invariant(deals(), randoms, st.permutations(list(Verb)))
def test_there_is_always_a_legal_move_and_even_stubborn_players_end_the_hole(match, rng, favourites):
    longest = ENTRY_LIMIT + match.players * match.rules.grid.size + 3
    while match.in_play:
        assert match.legal and match.turn not in match.hole.out
        assert len(match.hole.entries) <= longest
        verb = min({move.verb for move in match.legal}, key=favourites.index)
        match, _ = advance(match, rng.choice([move for move in match.legal if move.verb is verb]), 1)
    assert len(match.results) == 1
    assert sum(match.chips) + match.pot == 0


@invariant(deals(), randoms, st.integers(0, 80))
def test_only_the_listed_moves_are_accepted_and_no_move_changes_the_old_state(start, rng, moves):
    match = random_play(start, rng, moves)
    before = copy.deepcopy(match)
    for move in EVERY_MOVE:
        if move in before.legal:
            assert match.play(move)[0].hole.entries[-1] == move
        else:
            with pytest.raises(IllegalMove, match=r"\.$"):
                match.play(move)
    assert match == before


@invariant(deals(), randoms, st.integers(0, 400))
def test_a_record_replays_to_the_same_state(start, rng, moves):
    game = game_of(random_play(start, rng, moves), "expert")
    assert game_from_dict(json.loads(json.dumps(game_to_dict(game)))) == game
    *_, (last, _) = game.match.steps()
    assert last == game.match


class Witness:
    """What one seat has seen, worked out from the moves alone and not from the engine's own marks."""

    def __init__(self, match, seat):
        self.seat, self.rules = seat, match.rules
        places = range(match.rules.grid.size)
        self.places = {(seat, place) for place in places if self.rules.opening == "hand"}
        self.held = False
        self.face_up = set()

    def watch(self, mover, move):
        own, spots = mover == self.seat, [(mover, place) for place in move.places]
        if move.verb is Verb.FLIP:
            self.face_up.add(spots[0])
        elif move.verb is Verb.MOVE and len(self.face_up & set(spots)) == 1:
            self.face_up ^= set(spots)
        if move.verb is Verb.FLIP or (move.verb is Verb.PEEK and own):
            self.places.add(spots[0])
        elif move.verb is Verb.REVEAL:
            self.places |= {(mover, place) for place in range(self.rules.grid.size)}
        elif move.verb is Verb.MOVE and len(self.places & set(spots)) == 1:
            self.places ^= set(spots)
        elif move.verb is Verb.SWAP:
            self.places.discard(spots[0])
            if (
                self.held
                or self.rules.swap_face == "up"
                or (self.rules.swap_face == "same" and spots[0] in self.face_up)
            ):
                self.places.add(spots[0])
        self.held = move.verb is Verb.TAKE or (move.verb is Verb.DRAW and own)

    def see_all_but(self, closer, players):
        others = {
            (seat, at) for seat in range(players) if seat != closer for at in range(self.rules.grid.size)
        }
        self.places |= others
        self.face_up |= others

    def with_unseen_shuffled(self, match, rng):
        hole = match.hole
        hidden = [
            card
            for owner, layout in enumerate(hole.cards)
            for place, card in enumerate(layout)
            if (owner, place) not in self.places
        ]
        hidden += [*hole.stock, *([hole.held] if hole.held and not self.held else [])]
        assert Counter(hidden) == view_of(match, self.seat).unseen()
        rng.shuffle(hidden)
        layouts = tuple(
            tuple(
                slot if (owner, place) in self.places else slot._replace(card=hidden.pop())
                for place, slot in enumerate(layout)
            )
            for owner, layout in enumerate(hole.layouts)
        )
        held = hidden.pop() if hole.held and not self.held else hole.held
        return match._replace(
            holes=(hole._replace(layouts=layouts, held=held, stock=tuple(hidden), deck=()),)
        )


@invariant(deals(), randoms, st.none() | st.integers(0, 11))
def test_shuffling_the_cards_that_a_seat_has_not_seen_leaves_its_view_unchanged(match, rng, seat):
    seat = None if seat is None else seat % match.players
    witness = Witness(match, seat)
    while match.in_play and len(match.hole.entries) < 120:
        twin = witness.with_unseen_shuffled(match, rng)
        assert view_of(twin, seat) == view_of(match, seat)
        move = rng.choice(match.legal)
        shows_a_card = move.verb not in (Verb.PEEK, Verb.DRAW, Verb.MOVE, Verb.READY, Verb.TAKE)
        closer = match.hole.closer
        if match.turn != seat and not shows_a_card:
            told = [[seen_by(event, seat) for event in each.play(move)[1]] for each in (match, twin)]
            assert told[0] == told[1]
        witness.watch(match.turn, move)
        match, events = advance(match, move, 1)
        if move.verb is Verb.SWAP:
            assert (seen_by(events[0], seat).card is not None) == (
                (events[0].seat, move.place) in witness.places
            )
            assert match.hole.history[-len(events)] == seen_by(events[0], None)
        if match.rules.reveal_before_last_turn and closer is None and match.hole.closer is not None:
            witness.see_all_but(match.hole.closer, match.players)
