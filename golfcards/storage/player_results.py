"""Each player's part in each finished game. Matches that carry on from one another are one game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golfcards.records.game import Player
from golfcards.storage.summary import Summary
from golfcards.text import tr


class PlayerKey(NamedTuple):
    """A player is a name: as a person, or as a computer player of one level."""

    name: str
    level: str | None


class PlayerResult(NamedTuple):
    game: Summary  # the match that decided the game: its last, if it was carried on
    seat: int | None  # in that match; None for someone who had left
    points: int  # scored on holes, so without a head start
    holes: int
    best_hole: int
    won: bool  # a shared win counts
    helped: bool
    earlier: tuple[tuple[Summary, int], ...] = ()  # the matches before it, with this player's seat in each

    @property
    def matches(self) -> tuple[tuple[Summary, int], ...]:
        return self.earlier if self.seat is None else (*self.earlier, (self.game, self.seat))

    @property
    def player(self) -> Player:
        game, seat = self.matches[-1]
        return game.player(seat)


Results = dict[PlayerKey, list[PlayerResult]]


def results_by_player(games: Iterable[Summary], people_only: bool = False) -> Results:
    """Oldest first. Pass the unfinished games too: a match that one of them carries on is not yet decided."""
    by_file = {game.file_name: game for game in games if not game.practice}
    carried_on = {game.continues for game in by_file.values() if game.continues != game.file_name}
    counted = [
        game for game in by_file.values() if game.over and not (game.stopped and game.file_name in carried_on)
    ]
    keys = _PlayerKeys()
    results: Results = {}
    for game in sorted(counted, key=lambda game: (game.played, game.stamp)):
        found = _whole_game(game, by_file, keys) if game.continues else _one_match(game, keys, people_only)
        for key, result in found:
            if not (people_only and key.level):
                results.setdefault(key, []).append(result)
    return results


class _PlayerKeys:
    """The players of a match. The same few tables come up again and again, so each is worked out once."""

    def __init__(self) -> None:
        self._tables: dict[tuple[str | None, ...], list[PlayerKey]] = {}

    def of(self, game: Summary) -> list[PlayerKey]:
        table = (*game.names, *game.levels)
        if table not in self._tables:
            self._tables[table] = _told_apart(game.shown_names, game.levels)
        return self._tables[table]


def _told_apart(names: Sequence[str], levels: Sequence[str | None]) -> list[PlayerKey]:
    """Two seats with one name are two players."""
    plain = [PlayerKey(name, level) for name, level in zip(names, levels, strict=True)]
    keys: list[PlayerKey] = []
    for player in plain:
        key, count = player, 1
        while key in keys or (count > 1 and key in plain):
            count += 1
            key = player._replace(name=tr("{name} ({n})").format(name=player.name, n=count))
        keys.append(key)
    return keys


def _one_match(
    game: Summary, keys: _PlayerKeys, people_only: bool = False
) -> list[tuple[PlayerKey, PlayerResult]]:
    lowest, starts, holes, bests = min(game.totals), game.starts, game.holes, game.best_holes
    any_help = bool(game.hints or game.undos or game.memory_aid or game.aided_seats)
    return [
        (
            key,
            PlayerResult(
                game,
                seat,
                total - starts[seat] if starts else total,
                holes,
                bests[seat],
                total == lowest,
                any_help and game.was_helped(seat),
            ),
        )
        for seat, (key, total) in enumerate(zip(keys.of(game), game.totals, strict=True))
        if not (people_only and key.level)
    ]


def _whole_game(
    last: Summary, by_file: dict[str, Summary], keys: _PlayerKeys
) -> list[tuple[PlayerKey, PlayerResult]]:
    results = dict(_one_match(last, keys))
    later, later_keys, seen = last, keys.of(last), {last.file_name}
    while (match := by_file.get(later.continues or "")) and match.stopped and match.file_name not in seen:
        seen.add(match.file_name)
        match_keys = _followed(match, later, later_keys, keys)
        for seat, (key, (_, part)) in enumerate(zip(match_keys, _one_match(match, keys), strict=True)):
            so_far = results.get(key) or PlayerResult(last, None, 0, 0, part.best_hole, False, False)
            results[key] = so_far._replace(
                points=so_far.points + part.points,
                holes=so_far.holes + part.holes,
                best_hole=min(so_far.best_hole, part.best_hole),
                helped=so_far.helped or part.helped,
                earlier=((match, seat), *so_far.earlier),
            )
        later, later_keys = match, match_keys
    return list(results.items())


def _followed(
    match: Summary, later: Summary, later_keys: list[PlayerKey], keys: _PlayerKeys
) -> list[PlayerKey]:
    """Who each seat of `match` became. One renamed since is known by seat and carried total."""
    before, after = keys.of(match), keys.of(later)
    starts = later.starts or [0] * len(after)
    followed = []
    for seat, key in enumerate(before):
        if key in after:
            followed.append(later_keys[after.index(key)])
        elif seat < len(after) and after[seat] not in before and starts[seat] == match.totals[seat]:
            followed.append(later_keys[seat])
        else:
            followed.append(key)
    return followed
