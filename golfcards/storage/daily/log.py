"""Each day's par and first finished attempt, in `daily.json`. Both are written once and never changed.

Everything is filed under the round's own date and nothing under the clock's, so a wrong clock loses nothing.
"""

import contextlib
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.daily import schedule
from golfcards.storage.disk import json_bytes, write_durably
from golfcards.storage.document import Document
from golfcards.storage.problems import Problems
from golfcards.storage.summary import Summary

FORMAT = 1
_DAY = timedelta(days=1)


class RoundResult(NamedTuple):
    scores: tuple[int, ...]
    helped: bool
    file_name: str  # of its record, which may since have been deleted


def round_day(game: Summary) -> date | None:
    """The date whose round this game is, unless its rules or opponents have been changed."""
    day = schedule.day_of(game.daily)
    if day is None or game.practice or game.stopped or any(game.starts):
        return None
    as_set = (schedule.game_on(day).rules, schedule.deal_number(day), [None, *schedule.LEVELS])
    return day if (game.rules, game.deal_number, game.levels) == as_set else None


class DailyLog:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self._document = Document(folder / "daily.json", FORMAT, problems)
        self._expert_games = folder / "par"

    def result(self, day: date) -> RoundResult | None:
        entry = self._entry(day)
        if "scores" not in entry:
            return None
        return RoundResult(tuple(entry["scores"]), entry.get("helped") is True, str(entry.get("game", "")))

    def par(self, day: date) -> tuple[int, ...] | None:
        return tuple(self._entry(day).get("par", ())) or None

    def days_played(self) -> list[date]:
        return sorted(date.fromisoformat(day) for day, entry in self._days.items() if "scores" in entry)

    def streak(self, today: date) -> int:
        """The days in a row, played on the day or later, that reach today or yesterday."""
        runs = self._runs()
        return next(
            ((last - first).days + 1 for first, last in runs if first <= today and today - last <= _DAY), 0
        )

    def longest_streak(self) -> int:
        return max(((last - first).days + 1 for first, last in self._runs()), default=0)

    def record(self, games: Iterable[Summary]) -> None:
        """Keep each of these that is the first finished attempt at its day."""
        changed = False
        for game in sorted(
            (game for game in games if game.daily and game.over), key=lambda game: game.played
        ):
            day = schedule.day_of(game.daily)
            if day and not self.result(day) and round_day(game):
                helped = game.was_helped(schedule.SEAT)
                self._add(day, scores=list(game.round_scores), helped=helped, game=game.file_name)
                changed = True
        if changed:
            self._write()

    def keep_par(self, day: date, expert_game: Game) -> None:
        """A par that is already stored stands, and a game that scored otherwise is not the one behind it."""
        from golfcards.records.golf_file import game_to_dict  # late, since it loads the engine

        scores = tuple(result.scores[schedule.SEAT] for result in expert_game.match.results)
        if self.par(day) is None:
            self._add(day, par=list(scores))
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

    def _expert_path(self, day: date) -> Path:
        return self._expert_games / f"{day.isoformat()}.golf"

    def _runs(self) -> list[tuple[date, date]]:
        runs: list[tuple[date, date]] = []
        for day in self.days_played():
            runs.append((runs.pop()[0] if runs and day - runs[-1][1] == _DAY else day, day))
        return runs

    def _entry(self, day: date) -> dict[str, Any]:
        return self._days.get(day.isoformat(), {})

    def _add(self, day: date, **facts: object) -> None:
        self._days[day.isoformat()] = self._entry(day) | facts

    def _write(self) -> None:
        self._document.write(self._data)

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


def _is_sound(text: str, entry: object) -> bool:
    day = schedule.day_of(text)
    if day is None or day.isoformat() != text or not isinstance(entry, dict):
        return False
    return all(
        isinstance(row, list) and len(row) == schedule.HOLES and all(type(score) is int for score in row)
        for row in (entry[key] for key in ("par", "scores") if key in entry)
    )
