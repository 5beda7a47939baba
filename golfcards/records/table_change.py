"""Changing the players or the rules of a match, ending it early, and correcting an earlier part of it."""

from collections.abc import Sequence
from dataclasses import replace

from golfcards.engine.dealing import random_deal_number
from golfcards.engine.match import Match
from golfcards.engine.moves import Move
from golfcards.records.evening import evening_of, joined
from golfcards.records.game import START_LIMIT, Game, Player
from golfcards.records.identity import new_identity
from golfcards.records.lineup import Seating, lineup
from golfcards.records.setup import Setup, now, setup_of
from golfcards.rules.rules import Rules


def is_between_holes(game: Game) -> bool:
    """Whether no hole is in play but one in which no person has moved. The computer does not wait."""
    match = game.match
    if not match.in_play:
        return True
    people = [seat for seat, player in enumerate(game.players) if player.belongs_to_person]
    states = (state for state, _ in match.steps(len(match.holes) - 1))
    moves = zip(states, match.hole.entries, strict=False)
    return not any(isinstance(entry, Move) and (state.turn in people or not people) for state, entry in moves)


def rest_of(game: Game) -> Setup:
    """The same table with the holes that are left, each player starting from their total."""
    match, setup = game.match, setup_of(game)
    players = tuple(
        replace(player, name=game.names[seat], start=_within_limit(match.totals[seat]), seat_before=seat)
        for seat, player in enumerate(setup.players)
    )
    rules = match.rules
    if rules.target is None:
        rules = rules.set("holes", max(1, rules.holes - len(match.results)))
    return setup._replace(rules=rules, players=players, deal_number=None)


def changed_table(game: Game, setup: Setup) -> Game:
    """The game under `rest_of(game)` as it has been edited. If a new part is needed, it is not yet dealt."""
    were = _seats_before(game, setup.players)
    rest = rest_of(game)
    same_starts = [each.start for each in setup.players] == [each.start for each in rest.players]
    if were == list(range(len(game.players))) and same_starts and setup.rules == rest.rules:
        # A name, a portrait, a level or a memory aid can change within a part; nothing else can.
        players = (_in_place_of(old, new) for old, new in zip(game.players, setup.players, strict=True))
        return replace(game, players=tuple(players))
    order = [
        (game.match.first_dealer + len(game.match.results) + step) % len(game.players)
        for step in range(len(game.players))
    ]
    dealer = next((were.index(seat) for seat in order if seat in were), len(were) - 1)
    match = Match.start(setup.rules, len(were), dealer, [player.start for player in setup.players])
    if not game.match.results:
        return _begun_again(game, setup, match, were)
    part = Game(
        match,
        tuple(replace(each, seat_before=was) for each, was in zip(setup.players, were, strict=True)),
        None if game.score_pad else random_deal_number(),
        started=now(),
        preset=setup.preset,
        practice=game.practice,
        score_pad=game.score_pad,
        game_id=new_identity(),
        continues_id=game.identity,
    )
    return joined([*game.earlier, _stopped(game), part])


def ended_early(game: Game) -> Game:
    """On its finished holes. A change of table after which no hole was finished is forgotten."""
    if game.match.results or not game.earlier:
        return _stopped(game)
    return replace(game.earlier[-1], earlier=game.earlier[:-1], finished=now())


def with_part(game: Game, index: int, match: Match) -> Game:
    """With the scores of one of its parts corrected. Each player's later totals move with theirs."""
    parts = list(game.parts)
    was, parts[index] = parts[index].match, replace(parts[index], match=match)
    everyone = evening_of(game).players
    for at in range(index + 1, len(parts)):
        if (
            parts[at - 1].match.due_after and not game.parts[at - 1].match.due_after
        ):  # a target is passed sooner
            ended = parts[at - 1].match._replace(stopped=False)
            if ended.over:
                return joined([*parts[: at - 1], replace(parts[at - 1], match=ended)])
        later, starts = parts[at], list(parts[at].match.starts)
        for seats in (each.seats for each in everyone):
            if (then := seats[index]) is not None and (seat := seats[at]) is not None:
                starts[seat] = _within_limit(starts[seat] + match.totals[then] - was.totals[then])
        players = (replace(each, start=start) for each, start in zip(later.players, starts, strict=True))
        parts[at] = replace(later, match=later.match.starting_from(starts), players=tuple(players))
    return joined(parts)


def first_setup(game: Game) -> Setup:
    """For playing again: today's table, with the length and the head starts that the evening began with."""
    first, setup = game.parts[0], setup_of(game)
    starts = setup_of(first).players
    seats = (each.seats[0] for each in evening_of(game).players)
    players = tuple(
        replace(player, start=0 if seat is None else starts[seat].start)
        for player, seat in zip(setup.players, seats, strict=False)
    )
    length = (
        Rules.standard(setup.rules.game) if first.is_carried_on else first.match.rules
    )  # its start is lost
    return setup._replace(rules=setup.rules.set("holes", length.holes), players=players)


def _seats_before(game: Game, players: Sequence[Player]) -> list[int | None]:
    rows = lineup([Seating(game.players, game.match.totals), Seating(players, ())])
    return [seats[0] for seats in rows[: len(players)]]


def _in_place_of(old: Player, new: Player) -> Player:
    kept = ("start", "other", "seat_before", "hints", "undos", "aided")
    return replace(new, **{key: getattr(old, key) for key in kept})


def _begun_again(game: Game, setup: Setup, match: Match, were: Sequence[int | None]) -> Game:
    """A part with no finished hole is replaced, and leaves no trace but the help that was used."""
    players = tuple(
        replace(each, seat_before=None)
        if was is None
        else replace(_in_place_of(game.players[was], each), start=each.start)
        for each, was in zip(setup.players, were, strict=True)
    )
    part = replace(
        game,
        match=match,
        players=players,
        hints=sum(each.hints for each in players),
        undos=sum(each.undos for each in players),
        memory_aid=any(each.aided for each in players),
        preset=setup.preset,
        # Other cards, since a move that was taken back may have shown some of these.
        deal_number=random_deal_number() if game.undos or game.hints else game.deal_number,
        daily=None,
        course=None,
        game_id=game.identity,
    )
    return joined([*game.earlier, part])


def _stopped(game: Game) -> Game:
    return replace(game, match=game.match.stop(), finished=now(), game_id=game.identity)


def _within_limit(total: int) -> int:
    return max(-START_LIMIT, min(total, START_LIMIT))
