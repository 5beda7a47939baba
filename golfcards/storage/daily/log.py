"""Each day's par, and each person's first finished try with its award, in `daily.json`.

A par or an award is written once, so a later coach changes neither. Everything is filed under the round's
own date and nothing under the clock's, so a wrong clock loses nothing.
"""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from golfcards.storage.daily.result import RoundResult, is_result, is_row
from golfcards.storage.disk import json_bytes, write_durably
from golfcards.storage.document import Document
from golfcards.storage.people.person import EARLIER, Person
from golfcards.storage.problems import Problems
from golfcards.storage.summary import Summary

if TYPE_CHECKING:
    from golfcards.players.coach.accuracy import Accuracy

FORMAT = 2
_DAY = timedelta(days=1)


def round_day(game: Summary) -> date | None:
    """The date whose round this game is, unless its rules, its opponents or its scores have been changed."""
    day = schedule.day_of(game.daily)
    if (
        day is None
        or game.practice
        or game.stopped
        or any(game.starts)
        or game.adjusted
        or game.written_holes
    ):
        return None
    as_set = (schedule.game_on(day).rules, schedule.deal_number(day), [None, *schedule.LEVELS])
    return day if (game.rules, game.deal_number, game.levels) == as_set else None


class DailyLog:
    def __init__(
        self, folder: Path, problems: Problems, player_of: Callable[[Summary], Person | None]
    ) -> None:
        self._document = Document(folder / "daily.json", FORMAT, problems)
        self._expert_games = folder / "par"
        self._player_of = player_of

    def result(self, day: date, person: Person) -> RoundResult | None:
        first = self._first(day, person)
        return RoundResult.from_dict(first) if first else None

    def par(self, day: date) -> tuple[int, ...] | None:
        return tuple(self._entry(day).get("par", ())) or None

    def days_played(self, person: Person) -> list[date]:
        return sorted(day for day in map(date.fromisoformat, self._days) if self._first(day, person))

    def streak(self, today: date, person: Person) -> int:
        """The days in a row, played on the day or later, that reach today or yesterday."""
        runs = self._runs(person)
        return next(
            ((last - first).days + 1 for first, last in runs if first <= today and today - last <= _DAY), 0
        )

    def longest_streak(self, person: Person) -> int:
        return max(((last - first).days + 1 for first, last in self._runs(person)), default=0)

    def file_names(self) -> set[str]:
        """Of the records that its results came from."""
        return {str(each.get("game")) for entry in self._days.values() for each in _tries(entry).values()}

    def record(self, games: Iterable[Summary], just_played: bool = False) -> bool:
        """Keep each of these that is its player's first finished try, and say whether anything changed.

        A stored game that comes to light displaces a later try. One just played never does, then or after,
        whatever the clock said.
        """
        changed = False
        for game in sorted(
            (each for each in games if each.daily and each.over), key=lambda each: each.played
        ):
            if (day := round_day(game)) and (person := self._player_of(game)):
                changed |= self._record(day, person, game, just_played)
        if changed:
            self._write()
        return changed

    def keep_award(
        self, day: date, person: Person, file_name: str, by_hole: Sequence["Accuracy"]
    ) -> Award | None:
        """Only if that record is their first try, and has no award yet. Returns what was kept."""
        first = self._first(day, person)
        if not (first and first.get("game") == file_name and "played" in first and "award" not in first):
            return None
        accuracy = sum(by_hole[1:], by_hole[0]).percent
        award = award_for(accuracy)
        first.update(award=award.value, accuracy=accuracy, holes=[each.percent for each in by_hole])
        self._write()
        return award

    def keep_par(self, day: date, expert_game: Game) -> None:
        """A par that is already stored stands, and a game that scored otherwise is not the one behind it."""
        from golfcards.records.golf_file import game_to_dict  # late, since it loads the engine

        scores = tuple(result.scores[schedule.SEAT] for result in expert_game.match.results)
        if self.par(day) is None:
            self._days.setdefault(day.isoformat(), {})["par"] = list(scores)
            self._write()
        if self.par(day) == scores and not self.expert_game(day):
            with contextlib.suppress(GolfError):  # it is played again when it is next wanted
                write_durably(self._expert_path(day), json_bytes(game_to_dict(expert_game)))

    def expert_game(self, day: date) -> Game | None:
        from golfcards.records.golf_file import read_game

        try:
            return read_game(self._expert_path(day))
        except GolfError:
            return None

    def _record(self, day: date, person: Person, game: Summary, just_played: bool) -> bool:
        entry, first = self._days.setdefault(day.isoformat(), {}), self._first(day, person)
        known = (each for each in entry.get("rounds", {}).values() if each.get("id") == game.identity)
        if game.identity in entry.get("repeats", ()) or (game.identity and any(known)):
            return False
        if first and just_played:
            entry.setdefault("repeats", []).append(game.identity)
            return True
        if first and (first.get("game") == game.file_name or first.get("played", 0) <= game.played):
            return False
        result: dict[str, object] = {
            "scores": list(game.round_scores),
            "helped": game.was_helped(schedule.SEAT),
            "game": game.file_name,
            "id": game.identity,
        }
        if game.file_name != entry.get("game"):  # else it is format 1's result, now with its owner
            result["played"] = game.played
        entry.setdefault("rounds", {})[person.key] = result
        return True

    def _first(self, day: date, person: Person) -> dict[str, Any] | None:
        tries = person.own(_tries(self._entry(day)))
        return min(tries, key=lambda each: each.get("played", 0)) if tries else None

    def _expert_path(self, day: date) -> Path:
        return self._expert_games / f"{day.isoformat()}.golf"

    def _runs(self, person: Person) -> list[tuple[date, date]]:
        runs: list[tuple[date, date]] = []
        for day in self.days_played(person):
            runs.append((runs.pop()[0] if runs and day - runs[-1][1] == _DAY else day, day))
        return runs

    def _entry(self, day: date) -> dict[str, Any]:
        return self._days.get(day.isoformat(), {})

    def _write(self) -> None:
        needs_2 = any("rounds" in entry or "repeats" in entry for entry in self._days.values())
        self._document.write(self._data | {"format": FORMAT if needs_2 else 1})

    @property
    def _days(self) -> dict[str, dict[str, Any]]:
        days: dict[str, dict[str, Any]] = self._data["days"]
        return days

    @cached_property
    def _data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"days": {}} | self._document.read()
        days = data["days"]
        entries = days.items() if isinstance(days, dict) else ()
        data["days"] = {day: entry for day, entry in entries if _is_sound(day, entry)}
        if data["days"] != days:
            self._document.salvage(data, [day for day, _ in entries if day not in data["days"]] or ["days"])
        return data


def _tries(entry: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """By person. Format 1 kept one result a day, in the day's own entry."""
    return {**({EARLIER: entry} if "scores" in entry else {}), **entry.get("rounds", {})}


def _is_sound(text: str, entry: object) -> bool:
    day = schedule.day_of(text)
    if day is None or day.isoformat() != text or not isinstance(entry, dict):
        return False
    if not (isinstance(entry.get("rounds", {}), dict) and isinstance(entry.get("repeats", []), list)):
        return False
    return ("par" not in entry or is_row(entry["par"])) and all(map(is_result, _tries(entry).values()))
