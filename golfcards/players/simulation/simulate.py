"""Plays computer players against each other, each deal once for each rotation of the seats."""

import contextlib
import sys
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.errors import GolfError, quoted
from golfcards.players.choose import choose
from golfcards.players.levels import LEVEL_NAMES
from golfcards.players.simulation.tally import Tally
from golfcards.players.simulation.workers import MOST_WORKERS, cores, in_workers
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules

# Processor time is fair on a busy machine, but Windows counts it only in steps of 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time
_REPORT_EVERY = 0.1  # seconds


class Plan(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]
    deals: int
    seed: int


def simulate(plan: Plan, workers: int | None = None, progress: Callable[[int], None] | None = None) -> Tally:
    """`progress` hears how many deals are done. The scores do not depend on the number of workers."""
    for level in plan.levels:
        if level not in LEVEL_NAMES:
            raise GolfError(
                f"There is no computer player {quoted(level)}; choose from {', '.join(LEVEL_NAMES)}."
            )
    check(plan.rules, len(plan.levels))
    workers = min(workers or cores(), plan.deals, MOST_WORKERS)
    total = Tally(plan.levels)
    plan = plan._replace(rules=replace(plan.rules))  # without its cached tables, as a job must be small
    jobs = [partial(_share, plan, first, workers) for first in range(workers)]
    with contextlib.closing(in_workers(jobs) if workers > 1 else jobs[0]()) as parts:
        for part in parts:
            total.add(part)
            if progress:
                progress(total.deals)
    return total


def play_hole(
    rules: Rules, levels: Sequence[str], number: int, timed: Callable[[int, float], None] | None = None
) -> Match:
    """One numbered deal, with seat 0 first to play. `timed` hears each decision's seat and seconds."""
    # As the first hole of a long match, so that everyone plays for points.
    match = deal_next(
        Match.start(replace(rules, holes=99, target=None), len(levels), len(levels) - 1), number
    )[0]
    while (seat := match.turn) is not None:
        view, start = view_of(match, seat), _clock()
        move = choose(levels[seat], view, number)
        if timed:
            timed(seat, _clock() - start)
        match = advance(match, move, number)[0]
    return match


def _play_deal(plan: Plan, deal: int, tally: Tally) -> None:
    seats = len(plan.levels)
    scores = [0] * seats
    for rotation in range(seats):
        sitting = [(seat + rotation) % seats for seat in range(seats)]
        match = _play_seated(plan, (plan.seed << 32) + deal, sitting, tally)
        tally.turns.update(match.hole.turns)
        for player, result in zip(sitting, match.results[0].seats, strict=True):
            scores[player] += result.score
            tally.players[player].chips += result.chips
    tally.add_deal(scores)


def _play_seated(plan: Plan, number: int, sitting: list[int], tally: Tally) -> Match:
    levels = [plan.levels[player] for player in sitting]
    return play_hole(
        plan.rules, levels, number, lambda seat, seconds: tally.players[sitting[seat]].add_decision(seconds)
    )


def _share(plan: Plan, first: int, step: int) -> Generator[Tally, None, None]:
    if set(plan.levels) != {"yardstick"}:
        from golfcards.players.expert import network

        network.network_for(plan.rules.game)  # so that loading is not timed as a decision
    tally, reported = Tally(plan.levels), time.monotonic()
    for deal in range(first, plan.deals, step):
        _play_deal(plan, deal, tally)
        if time.monotonic() - reported > _REPORT_EVERY:
            yield tally
            tally, reported = Tally(plan.levels), time.monotonic()
    yield tally
