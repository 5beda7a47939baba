"""Train one network by self-play. From the packaging folder: python -m training --help"""

import argparse
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path

from golfcards.players.expert.card_kinds import Kinds  # before NumPy, which then keeps to one thread

# isort: split
import numpy as np

from golfcards.players.expert.network import Network
from golfcards.players.expert.tables import Seat
from golfcards.rules.games import GRIDS
from training.dealing import dealt
from training.habits import RuleOfThumb
from training.learner import Learner
from training.learning import Trainer, untrained
from training.line_ups import next_line_up
from training.playing import play_holes
from training.rule_sets import next_rules

LAYOUTS = 350  # played at once, under the same rules
BATCH = 512
MEMORY = 900_000
REPLAYS = 4
UNFINISHED = 0.1
EXPLORING = 0.05
USUAL_VARIANCE = 6  # of a lead: beyond it a batch weighs less, so that wild rules do not drown the rest


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the .npz file to write, again after every million positions")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
    parser.add_argument("--millions", type=float, default=10, help="of positions to play")
    parser.add_argument("--minutes", type=float, default=math.inf, help="finish sooner, if these run out")
    parser.add_argument("--rate", type=float, default=0.001, help="the first learning rate; it falls to 5%%")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def _play_batch(trainer: Trainer, games: Sequence[str], picker: random.Random) -> None:
    (rules, players), line_up, rng = next_rules(picker, games), next_line_up(picker), trainer.rng
    kinds = Kinds(rules, players)
    own = picker.sample(range(players), picker.choice([1, 1, players // 2, min(3, players - 1)]))
    learners = len(own) if line_up.others_habit else players
    count = round(LAYOUTS / line_up.length / (learners + players) * 2)
    seats: list[Seat] = [
        RuleOfThumb(kinds, count, rng, line_up.others_habit)
        if line_up.others_habit and seat not in own
        else Learner(kinds, trainer.average, rng, EXPLORING)
        for seat in range(players)
    ]
    paces = [line_up.pace if seat in own else line_up.others_pace for seat in range(players)]
    leads, scores = play_holes(dealt(kinds, paces, count, rng), seats, UNFINISHED * line_up.length)
    weights = np.array([1, line_up.score_weight, 0.1])
    finished = leads[np.isfinite(leads)]
    weights /= max(1.0, float(finished.var()) / USUAL_VARIANCE if len(finished) else 0)
    for seat, lead, score in zip(seats, leads, scores, strict=True):
        if isinstance(seat, Learner) and seat.steps:
            trainer.remember(*seat.examples(lead, score), weights)


def main() -> None:
    arguments = _arguments()
    picker, rng = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    trainer = Trainer(Network.load(arguments.start) if arguments.start else untrained(rng), MEMORY, rng)
    began, progress, fitted, errors = time.monotonic(), 0.0, 0, []
    while progress < 1:
        before = trainer.seen
        _play_batch(trainer, arguments.games, picker)
        if arguments.start and trainer.seen < MEMORY / 2:
            continue  # or it would fit the first few sets of rules and forget the others
        minutes = (time.monotonic() - began) / 60
        progress = max(trainer.seen / 1e6 / arguments.millions, minutes / arguments.minutes)
        while fitted < REPLAYS * trainer.seen:
            rate = arguments.rate * max(0.05, 1 - progress)
            recent = MEMORY if arguments.start else 100_000 + trainer.seen // 6
            errors.append(trainer.step(BATCH, rate, recent))
            fitted += BATCH
        if before // 1_000_000 < trainer.seen // 1_000_000 or progress >= 1:
            trainer.average.save(arguments.out)
            print(
                f"{trainer.seen:,} positions, error {np.mean(errors):.4f}, {time.process_time():.0f} s",
                flush=True,
            )
            errors.clear()


if __name__ == "__main__":
    main()
