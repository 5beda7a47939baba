"""The training tables against the engine, and the training arithmetic against the players'."""

import random
import sys
from pathlib import Path

import numpy as np
import pytest

from golfcards.engine import moves
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.expert import network
from golfcards.players.expert.candidates import choosing, holding
from golfcards.players.expert.card_kinds import Kinds
from golfcards.players.expert.encode_view import situation_of
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.tables import OVER
from golfcards.rules.games import GRIDS
from tests.playing import random_rules, rules

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from training.dealing import dealt
from training.habits import Habit, RuleOfThumb
from training.learner import Learner
from training.learning import gradients
from training.playing import play_holes
from training.rule_sets import next_rules

ONE = np.array([0])


def same_deal(kinds, tables):
    """The engine's match with the cards and the opening of the first table."""
    cards = {kind: [] for kind in range(kinds.unknown)}
    for card in kinds.rules.deck(kinds.players):
        cards[kinds.of[card]].append(card)
    match = Match.start(kinds.rules, kinds.players, kinds.players - 1)
    deck = [*tables.cards[:, :, 0].T.ravel(), tables.top[0], *tables.stocks[0, -tables.stock_size[0] :]]
    match = match.deal(tuple(cards[kind].pop() for kind in deck))[0]
    while match.hole.phase is not Phase.CHOOSING:
        opening = (
            move for move in match.legal if move == moves.READY or tables.opened[match.turn, move.place, 0]
        )
        match = match.play(next(opening))[0]
    return match._replace(pot=tables.pot)


@pytest.mark.parametrize("seed", range(80))
def test_training_tables_play_and_see_as_the_engine_does(seed):
    rng = random.Random(seed)
    chosen, players = next_rules(rng, list(GRIDS)) if seed % 2 else (random_rules(rng, 3, 0.4), 3)
    kinds = Kinds(chosen.with_options({"stock_out": "end", "opening_at_turn": False}), players)
    paces = rng.choices(list(Pace), k=players)
    people = [seat for seat, pace in enumerate(paces) if pace is Pace.PERSON]
    tables = dealt(kinds, paces, 1, np.random.default_rng(seed))
    match = same_deal(kinds, tables)
    while (seat := match.turn) is not None:
        assert tables.turn[0] == seat
        now, real = (
            tables.situation(seat, ONE),
            situation_of(kinds, view_of(match, seat), paces[seat], people),
        )
        secret = real.owner_saw & (real.cards == kinds.unknown)
        now, real = (each._replace(ceilings=each.ceilings * secret) for each in (now, real))
        for name, field in now._asdict().items():
            assert np.allclose(field, getattr(real, name)), name
        candidates, card = choosing(kinds, now), now.top
        if rng.random() < 0.6:
            match, card = match.play(moves.DRAW)[0], tables.draw(seat, ONE)
            candidates = holding(kinds, now, card)
        legal = candidates.legal[:, 0].nonzero()[0]
        firsts = {candidates.lines[index][0] for index in legal}
        assert firsts == {move for move in match.legal if move.verb is not moves.Verb.PEEK}
        if choices := [index for index in legal if candidates.lines[index] != (moves.DRAW,)]:
            index = rng.choice(choices)
            tables.finish_turn(seat, ONE, candidates.lines, np.array([index]), card)
            for move in candidates.lines[index]:
                if move == moves.KNOCK and match.hole.phase is Phase.FLIPPING:
                    match = match.play(moves.PASS)[0]
                match = match.play(move)[0]
            while match.hole.phase in (Phase.FLIPPING, Phase.KNOCKING):
                match = match.play(moves.PASS)[0]
    assert tables.turn[0] == OVER
    real = [seat.score - seat.chips for seat in match.results[0].seats]
    assert tables.scores()[:, 0] * kinds.unit == pytest.approx(real, abs=0.01)


def test_training_sees_the_players_forecasts_and_its_gradients_are_right():
    kinds, rng, net = Kinds(rules(), 2), np.random.default_rng(1), network.network_for("six")
    learner = Learner(kinds, net, rng, 0.05)
    tables = dealt(kinds, [Pace.EXPERT, Pace.PERSON], 8, rng)
    leads, scores = play_holes(tables, [learner, RuleOfThumb(kinds, 8, rng, Habit.SENSIBLE)])
    inputs, targets = learner.examples(leads[0], scores[0])
    forecasts = np.hstack([step.played - step.base for step in reversed(learner.steps)]).T
    assert gradients(net, inputs, targets * 0, np.ones(3))[1][:, :2] == pytest.approx(forecasts, abs=1e-3)

    exact = network.Network._make(layer.astype(float) for layer in net)
    targets = targets.clip(-1, 1)
    slopes, errors = gradients(exact, inputs, targets, np.ones(3))
    for layer, slope in zip(exact, slopes, strict=True):
        nudge = rng.normal(0, 1e-8, layer.shape)
        layer += nudge
        after = gradients(exact, inputs, targets, np.ones(3))[1]
        layer -= nudge
        assert ((after**2).sum() - (errors**2).sum()) / 2 / len(inputs) == pytest.approx(
            (slope * nudge).sum(), 1e-3
        )


def test_every_game_has_a_network_and_a_damaged_one_is_a_sentence(tmp_path, monkeypatch):
    assert all(np.isfinite(layer).all() for game in GRIDS for layer in network.network_for(game))
    (tmp_path / "six.npz").write_bytes(network.asset("players", "six.npz").read_bytes()[:500])
    monkeypatch.setattr(network, "asset", lambda *parts: tmp_path / parts[-1])
    with pytest.raises(GolfError, match="missing or damaged"):
        network.network_for.__wrapped__("six")
