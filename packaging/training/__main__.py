"""Train one network by self-play. From the packaging folder: python -m training --help"""

import argparse
import random
import time
from pathlib import Path

from golfcards.players.expert.card_kinds import Kinds  # before NumPy, which then keeps to one thread

# isort: split
import numpy as np

from golfcards.players.expert.network import Network
from golfcards.rules.games import GRIDS
from training.learning import Trainer, untrained
from training.playing import play_out
from training.rule_sets import next_rules
from training.seats import Learner, RuleOfThumb, Seat
from training.tables import Tables

BATCH = 512
MEMORY = 800_000
REPLAYS = 2.5
UNFINISHED = 0.07
EXPLORING = 0.05


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the .npz file to write, again after every million positions")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
    parser.add_argument("--millions", type=float, default=10, help="of positions to play")
    parser.add_argument("--rate", type=float, default=0.001, help="the first learning rate; it falls to 5%%")
    parser.add_argument(
        "--habits", type=float, default=0.4, help="the share of tables with rule-of-thumb players"
    )
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def _play_batch(trainer: Trainer, arguments: argparse.Namespace, picker: random.Random) -> None:
    rules, players, count = next_rules(picker, arguments.games)
    kinds, rng = Kinds(rules, players), trainer.rng
    mixed = picker.random() < arguments.habits
    learning = picker.sample(range(players), picker.randint(1, players // 2) if mixed else players)
    count = count * players // len(learning)
    seats: list[Seat] = [
        Learner(kinds, trainer.average, rng, EXPLORING)
        if seat in learning
        else RuleOfThumb(kinds, count, rng)
        for seat in range(players)
    ]
    leads, scores = play_out(Tables(kinds, count, rng), seats, UNFINISHED)
    # A score depends on how soon the others end the hole, so it is forecast for good opponents.
    weights = np.array([1, 0 if mixed else 0.3, 0.1])
    weights *= 6 / max(6.0, float(np.nanvar(leads)))  # wild rules must not drown out the others
    for seat, lead, score in zip(seats, leads, scores, strict=True):
        if isinstance(seat, Learner) and seat.steps:
            trainer.remember(*seat.examples(lead, score), weights)


def main() -> None:
    arguments = _arguments()
    picker, rng = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    trainer = Trainer(Network.load(arguments.start) if arguments.start else untrained(rng), MEMORY, rng)
    total, fitted, errors = arguments.millions * 1e6, 0, []
    while trainer.seen < total:
        before = trainer.seen
        _play_batch(trainer, arguments, picker)
        if arguments.start and trainer.seen < MEMORY / 2:
            continue  # or it would fit the first few sets of rules and forget the others
        while fitted < REPLAYS * trainer.seen:
            rate = arguments.rate * max(0.05, 1 - trainer.seen / total)
            recent = MEMORY if arguments.start else 100_000 + trainer.seen // 6
            errors.append(trainer.step(BATCH, rate, recent))
            fitted += BATCH
        if before // 1_000_000 < trainer.seen // 1_000_000 or trainer.seen >= total:
            trainer.average.save(arguments.out)
            print(
                f"{trainer.seen:,} positions, error {np.mean(errors):.4f}, {time.process_time():.0f} s",
                flush=True,
            )
            errors.clear()


if __name__ == "__main__":
    main()
