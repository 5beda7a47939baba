"""The library's records as whole games: copies count once, and records that carry one another on are one."""

from collections.abc import Iterable
from typing import NamedTuple

from golfcards.records.lineup import Seating, lineup
from golfcards.storage.summary import Summary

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
    versions: dict[str, list[Summary]] = {}
    for record in records:
        versions.setdefault(record.identity or record.file_name, []).append(record)
    by_name = {each.file_name: key for key, copies in versions.items() for each in copies}

    def key_before(record: Summary) -> str | None:
        if record.continues_id:
            return record.continues_id if record.continues_id in versions else None
        return by_name.get(record.continues or "")

    carried_on = {
        before
        for key, copies in versions.items()
        for each in copies
        if (each.continues or each.continues_id) and (before := key_before(each)) != key
    }
    evenings = []
    for key, copies in versions.items():
        if key in carried_on:
            continue
        shown = _worth_showing(copies) if len(copies) > 1 else copies
        for last in shown:
            parts, keys = [last], [key]
            while (before := key_before(parts[0])) and before not in keys:
                parts.insert(0, _as_carried_on(versions[before], parts[0]))
                keys.append(before)
            others = [each for at in keys for each in versions[at] if each not in parts and each not in shown]
            played = (*(part for part in parts[:-1] if part.holes), last)
            evenings.append(StoredEvening(played, tuple(others)))
    return sorted(evenings, key=lambda evening: (evening.last.played, evening.last.stamp), reverse=True)


def _worth_showing(copies: list[Summary]) -> list[Summary]:
    """The first to be finished is the result. An unfinished copy matters only if it was played since."""
    finished = [each for each in copies if each.over]
    first = min(finished, key=lambda each: (each.played, each.stamp, each.file_name), default=None)
    since = min((each.stamp[0] for each in finished), default=-1)
    going = (each for each in copies if not each.over and each.stamp[0] > since)
    furthest = max(going, key=lambda each: (each.holes, each.stamp), default=None)
    return [each for each in (first, furthest) if each]


def _as_carried_on(copies: list[Summary], later: Summary) -> Summary:
    return max(copies, key=lambda each: (each.file_name == later.continues, each.stopped, each.holes))
