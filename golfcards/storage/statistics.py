"""What a person's results add up to: averages, records against others, and personal bests."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, groupby
from typing import NamedTuple

from golfcards.storage.people.person import Person
from golfcards.storage.player_results import PlayerResult, Results
from golfcards.storage.reviews import Reviews

FULL_MATCH = 9  # holes
RECENT_GAMES = 20  # whose mistakes say what a person still has to learn


class Totals(NamedTuple):
    games: int
    wins: int
    average_hole: float
    best_hole: int
    helped: int


class HeadToHead(NamedTuple):
    """In how many games one side finished below the other, above it, and level with it."""

    ahead: int
    behind: int
    level: int

    @property
    def games(self) -> int:
        return sum(self)


class Bests(NamedTuple):
    hole: PlayerResult
    full_match: PlayerResult | None
    wins_in_a_row: int


class ReviewedGame(NamedTuple):
    result: PlayerResult
    marks: int
    holes: int
    principles: list[dict[str, int]]  # for each of its parts


def totals(results: Sequence[PlayerResult]) -> Totals:
    return Totals(
        len(results),
        sum(each.won for each in results),
        sum(each.points for each in results) / sum(each.holes for each in results),
        min(each.best_hole for each in results),
        sum(each.helped for each in results),
    )


def moving_average(amounts: Sequence[tuple[float, float]], span: int) -> list[float]:
    """Of amounts with their weights, such as points and holes: over each and up to `span - 1` before it."""
    amount, weight = ([0, *accumulate(each[part] for each in amounts)] for part in (0, 1))
    spans = ((max(0, end - span), end) for end in range(1, len(amounts) + 1))
    return [(amount[end] - amount[start]) / (weight[end] - weight[start]) for start, end in spans]


def against_levels(results: Sequence[PlayerResult]) -> dict[str, HeadToHead]:
    """A game counts once for each level at its table, against the best total of that level."""
    outcomes: Counter[tuple[str, int]] = Counter()
    for result in results:
        if result.seat is None:
            continue
        totals = result.game.totals
        best: dict[str, int] = {}
        for level, total in zip(result.game.levels, totals, strict=True):
            if level is not None and total <= best.get(level, total):
                best[level] = total
        for level, total in best.items():
            outcomes[level, _sign(totals[result.seat] - total)] += 1
    return {level: HeadToHead(*(outcomes[level, sign] for sign in (-1, 1, 0))) for level, _ in outcomes}


def who_leads_whom(results: Results) -> list[tuple[Person, Person, HeadToHead]]:
    """Each two people who have finished a game together, the leader first; those with most games first."""
    tables: dict[str, list[tuple[Person, int]]] = {}
    for key in sorted(results, key=lambda person: person.name.casefold()):
        for result in results[key]:
            if result.seat is not None:
                tables.setdefault(result.game.file_name, []).append((key, result.game.totals[result.seat]))
    outcomes = Counter(
        (one, other, _sign(own - theirs))
        for table in tables.values()
        for (one, own), (other, theirs) in combinations(table, 2)
    )
    pairs = []
    for one, other in dict.fromkeys((one, other) for one, other, _ in outcomes):
        ahead, behind, level = (outcomes[one, other, sign] for sign in (-1, 1, 0))
        if behind > ahead:
            pairs.append((other, one, HeadToHead(behind, ahead, level)))
        else:
            pairs.append((one, other, HeadToHead(ahead, behind, level)))
    return sorted(pairs, key=lambda pair: (-pair[2].games, pair[0].name.casefold(), pair[1].name.casefold()))


def bests(results: Sequence[PlayerResult]) -> Bests:
    full = (result for result in results if result.holes == FULL_MATCH)
    runs = (sum(1 for _ in run) for won, run in groupby(result.won for result in results) if won)
    return Bests(
        min(results, key=lambda result: result.best_hole),
        min(full, key=lambda result: result.points, default=None),
        max(runs, default=0),
    )


def reviewed_games(results: Sequence[PlayerResult], reviews: Reviews) -> list[ReviewedGame]:
    """Those that the coach has been through, in every part that has moves."""
    found = []
    for result in results:
        if not (seats := result.to_review):
            continue
        marks, holes, principles = 0, 0, []
        for game, seat in seats:
            if (review := reviews.get(game, seat)) is None:
                break
            marks += review.marks
            holes += review.holes
            principles.append(review.principles)
        else:
            found.append(ReviewedGame(result, marks, holes, principles))
    return found


def recent_mistakes(games: Sequence[ReviewedGame]) -> Counter[str]:
    """How many went against each principle."""
    return sum((Counter(each) for game in games[-RECENT_GAMES:] for each in game.principles), Counter[str]())


def only(results: Results, wanted: Callable[[PlayerResult], bool]) -> Results:
    return {key: kept for key, each in results.items() if (kept := list(filter(wanted, each)))}


def _sign(difference: int) -> int:
    return (difference > 0) - (difference < 0)
