"""Plays computer players against each other, each deal once for each rotation of the seats."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.match import Match
from golfcards.engine.view import view_of
from golfcards.errors import GolfError, quoted
from golfcards.players.choose import choose
from golfcards.players.levels import LEVEL_NAMES
from golfcards.players.simulation.tally import Tally
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules

# Processor time is fair on a busy machine, but Windows counts it only in steps of 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time
_REPORT_EVERY = 0.1  # seconds
_MOST_WORKERS = 60  # Windows cannot wait for more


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
    workers = min(workers or cores(), plan.deals, _MOST_WORKERS)
    total = Tally(plan.levels)
    with contextlib.closing(_in_workers(plan, workers) if workers > 1 else _share(plan, 0, 1)) as parts:
        for part in parts:
            total.add(part)
            if progress:
                progress(total.deals)
    return total


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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
        tally.longest_hole = max(tally.longest_hole, *match.hole.turns)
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


def _work(plan: Plan, first: int, step: int, parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(OSError):  # the parent has gone
        try:
            for part in _share(plan, first, step):
                parent.send(part)
            parent.send(None)
        except Exception as error:
            parent.send(error)


def _in_workers(plan: Plan, count: int) -> Generator[Tally, None, None]:
    context = multiprocessing.get_context("spawn")  # the one method that works everywhere, frozen or not
    workers, working = [], []
    try:
        with _interrupts_ignored():  # workers inherit this, so Ctrl-C reaches only their parent
            for index in range(count):
                ours, theirs = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(plan, index, count, theirs), daemon=True)
                worker.start()
                workers.append(worker)
                working.append(ours)
                theirs.close()
        while working:
            ready = wait(working, timeout=0.2)  # Windows notices Ctrl-C only between waits
            for pipe in [pipe for pipe in working if pipe in ready]:
                if (part := _received(pipe)) is None:
                    working.remove(pipe)
                    pipe.close()
                else:
                    yield part
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
        for pipe in working:
            pipe.close()


def _received(pipe: Connection) -> Tally | None:
    try:
        part: Tally | Exception | None = pipe.recv()
    except (EOFError, OSError):
        raise GolfError("A worker process stopped before it had played its deals.") from None
    if isinstance(part, Exception):
        raise part
    return part


@contextlib.contextmanager
def _interrupts_ignored() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
