"""The library's records as whole games: copies count once, and records that carry one another on are one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from golfcards.records.game import Game
from golfcards.records.lineup import Seating, lineup
from golfcards.storage.summary import Summary

if TYPE_CHECKING:
    from golfcards.storage.people.register import People

Seated = tuple[Summary, int]  # a record, and a seat in it


class StoredEvening(NamedTuple):
    parts: tuple[Summary, ...]  # oldest first
    copies: tuple[Summary, ...] = ()  # other files that hold one of those parts

    @property
    def last(self) -> Summary:
        """It says whether the game is over, when, and who won. Its file is the one to open."""
        return self.parts[-1]

    @property
    def holes(self) -> int:
        return sum(part.holes for part in self.parts)

    @property
    def holes_planned(self) -> int | None:
        rules = self.last.rules
        return self.holes - self.last.holes + rules.holes if rules.target is None else None

    @property
    def players(self) -> list[tuple[Seated, ...]]:
        """Where each player sat, oldest first. The last part's seats come first, then those who left."""
        if len(self.parts) == 1:
            return [((self.last, seat),) for seat in range(len(self.last.names))]
        tables = [
            Seating([part.player(seat) for seat in range(len(part.names))], part.totals)
            for part in self.parts
        ]
        return [
            tuple((part, seat) for part, seat in zip(self.parts, seats, strict=True) if seat is not None)
            for seats in lineup(tables)
        ]


def stored_evenings(records: Iterable[Summary]) -> list[StoredEvening]:
    """Newest first. Pass the unfinished records too: a part that one of them carries on decides nothing."""
    every = list(records)
    counts = Counter(each.identity for each in every)
    evenings = []
    versions: dict[str, list[Summary]] = {}
    for each in every:
        is_linked = each.continues or each.continues_id or each.stopped or not each.over
        if is_linked or counts[each.identity] > 1:
            versions.setdefault(each.key, []).append(each)
        else:  # nearly all of them
            evenings.append(StoredEvening((each,)))
    by_name = {each.file_name: key for key, copies in versions.items() for each in copies}

    def part_before(record: Summary) -> Summary | None:
        copies = versions.get(record.continues_id or by_name.get(record.continues or "", ""), ())
        fitting = (each for each in copies if each.key != record.key and carries_on(record, each))
        return max(
            fitting,
            key=lambda each: (each.stopped, each.file_name == record.continues, each.holes),
            default=None,
        )

    later = (each for copies in versions.values() for each in copies if each.continues or each.continues_id)
    before_of = {each.file_name: before for each in later if (before := part_before(each))}
    carried_on = {before.key for before in before_of.values()}
    for key, copies in versions.items():
        if key in carried_on:
            continue
        shown = _worth_showing(copies) if len(copies) > 1 else copies
        for last in shown:
            parts, first = {key: last}, last
            while (before := before_of.get(first.file_name)) and before.key not in parts:
                parts[before.key] = first = before
            played = tuple(part for part in reversed(parts.values()) if part.holes or part is last)
            others = (each for at in parts for each in versions[at] if each not in (*played, *shown))
            evenings.append(StoredEvening(played, tuple(others)))
    return sorted(evenings, key=lambda each: (each.parts[-1].played, each.parts[-1].stamp), reverse=True)


def _worth_showing(copies: list[Summary]) -> list[Summary]:
    """The first to be finished is the result. An unfinished copy matters only if it was played since."""
    finished = [each for each in copies if each.over]
    first = min(finished, key=lambda each: (each.played, each.stamp, each.file_name), default=None)
    since = min((each.stamp[0] for each in finished), default=-1)
    going = (each for each in copies if not each.over and each.stamp[0] > since)
    furthest = max(going, key=lambda each: (each.holes, each.stamp), default=None)
    return [each for each in (first, furthest) if each]


def with_names_of_today(game: Game, people: "People") -> Game:
    """Each person under the name and portrait that they have now, in every part."""
    *earlier, last = (replace(part, players=people.up_to_date(part.players)) for part in game.parts)
    return replace(last, earlier=tuple(earlier))


def carries_on(later: Summary, before: Summary) -> bool:
    """For a record that names another. That one is stopped, unless its last save failed."""
    if before.over:
        return before.stopped
    return before.stamp[0] <= later.stamp[0] or not set(before.totals).isdisjoint(later.starts)


def without_copies(records: Collection[Summary]) -> Collection[Summary]:
    if len({each.key for each in records}) == len(records):
        return records
    shown = {part.file_name for evening in stored_evenings(records) for part in evening.parts}
    return [each for each in records if each.file_name in shown]


def unfinished_evenings(records: Collection[Summary]) -> list[StoredEvening]:
    """Newest first. It is quick, since it passes over the finished games that can have no bearing."""
    keys = {each.key for each in records if not each.over}
    bearing = (
        each for each in records if each.key in keys or each.stopped or each.continues or each.continues_id
    )
    return [evening for evening in stored_evenings(bearing) if not evening.last.over]
