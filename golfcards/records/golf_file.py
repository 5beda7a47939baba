"""The `.golf` record. It stores no state, so reading one is playing it."""

from collections.abc import Callable, Generator
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from golfcards.engine.hole import Hole, Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import IllegalMove, parse_entry
from golfcards.engine.play import Draft
from golfcards.errors import GolfError, quoted
from golfcards.records.files import read_json, write_json
from golfcards.records.game import FORMAT, Game, Player, check_name
from golfcards.rules.cards import parse_cards, write_cards
from golfcards.rules.serialise import rules_from_dict, rules_to_dict
from golfcards.rules.spelling import plain
from golfcards.text import QT_TR_NOOP, tr


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is_date(value: object) -> bool:
    try:
        # The first and last years overflow when they are moved to another time zone.
        return isinstance(value, str) and value.isascii() and 1 < datetime.fromisoformat(value).year < 9999
    except ValueError:
        return False


# Another program may use these keys in its own way: such a value is kept like an unknown key.
_NOTES: dict[str, Callable[[object], bool]] = {
    "deal_number": _is_count,
    "started": _is_date,
    "finished": _is_date,
    "hints": _is_count,
    "undos": _is_count,
    "memory_aid": lambda value: isinstance(value, bool),
}
_REQUIRED = {"format", "rules", "players", "first_dealer", "holes"}
_KEYS = {*_REQUIRED, *_NOTES}
_HOLE_KEYS = {"deck", "moves"}
_KINDS: dict[type, str] = {
    int: QT_TR_NOOP('"{key}" must be a whole number.'),
    str: QT_TR_NOOP('"{key}" must be text, in quotation marks.'),
    list: QT_TR_NOOP('"{key}" must be a list, in square brackets.'),
    dict: QT_TR_NOOP('"{key}" must be an object, in curly brackets.'),
}

T = TypeVar("T")


class NewerFormat(GolfError):
    """The file is not damaged: a later version wrote it."""


def read_game(path: Path) -> Game:
    return game_from_dict(read_json(path))


def write_game(path: Path, game: Game) -> None:
    write_json(path, game_to_dict(game))


def game_from_dict(data: object) -> Game:
    steps = replaying(data)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            game: Game = done.value
            return game


def replaying(data: object) -> Generator[float, None, Game]:
    """Check a record by playing it. It yields how far it has got, so that a window can stay alive."""
    if not isinstance(data, dict):
        raise GolfError(tr("This is not a Golf record: it must be an object, in curly brackets."))
    record = _tidied(data, _KEYS)
    if "game" in record and "format" not in record:
        raise GolfError(tr("This file holds house rules, not a game."))
    version = _required(record, "format", int)
    if version > FORMAT:
        raise NewerFormat(tr("This game was saved by a newer version of Golf Cards; update to open it."))
    if version < 1:
        raise GolfError(tr('"format" must be 1.'))
    rules = rules_from_dict(_required(record, "rules", dict))
    seats = _required(record, "players", list)
    match = Match.start(rules, len(seats), _required(record, "first_dealer", int))
    players = tuple(_player(seat, number) for number, seat in enumerate(seats, 1))
    holes = _required(record, "holes", list)
    by_deck = {}
    for index, hole in enumerate(holes):
        match = yield from _playing(match, hole, index + 1, index / len(holes))
        if unknown := {key: value for key, value in hole.items() if plain(key) not in _HOLE_KEYS}:
            by_deck[write_cards(match.hole.deck)] = unknown
    notes = {key: record[key] for key, fits in _NOTES.items() if fits(record.get(key))}
    other = {key: value for key, value in record.items() if key not in _REQUIRED and key not in notes}
    return Game(match, players, **notes, other=other, other_by_deck=by_deck)


def game_to_dict(game: Game) -> dict[str, object]:
    match = game.match
    notes = {key: getattr(game, key) for key in _NOTES if getattr(game, key)}
    return {
        "format": FORMAT,
        **game.other,
        **notes,
        "rules": rules_to_dict(match.rules),
        "players": [_player_to_dict(player) for player in game.players],
        "first_dealer": match.first_dealer,
        "holes": [_hole_to_dict(game, hole) for hole in match.holes],
    }


def _tidied(data: dict[str, Any], known: set[str]) -> dict[str, Any]:
    """Known keys in their one spelling; the others untouched, to be written back."""
    return {plain(key) if plain(key) in known else key: value for key, value in data.items()}


def _required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise GolfError(tr('"{key}" is missing.').format(key=key))
    value = data[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise GolfError(tr(_KINDS[kind]).format(key=key))
    return value


def _player(data: object, number: int) -> Player:
    try:
        if not isinstance(data, dict):
            raise GolfError(tr('A player must be an object with a "name".'))
        seat = _tidied(data, {"name", "computer", "stand_in"})
        name = _required(seat, "name", str).strip()
        check_name(name)
        level = None if seat.get("computer") is None else plain(_required(seat, "computer", str))
    except GolfError as error:
        raise GolfError(tr("Player {n}: {problem}").format(n=number, problem=error)) from None
    other = {key: value for key, value in seat.items() if key not in ("name", "computer", "stand_in")}
    return Player(name, level or None, bool(level) and seat.get("stand_in") is True, other)


def _player_to_dict(player: Player) -> dict[str, object]:
    notes = {"computer": player.computer, "stand_in": player.stand_in}
    return {"name": player.name, **{key: value for key, value in notes.items() if value}, **player.other}


def _hole_to_dict(game: Game, hole: Hole) -> dict[str, object]:
    deck = write_cards(hole.deck)
    return {"deck": deck, "moves": [str(entry) for entry in hole.entries], **game.other_by_deck.get(deck, {})}


def _playing(match: Match, data: object, number: int, progress: float) -> Generator[float, None, Match]:
    try:
        if not isinstance(data, dict):
            raise GolfError(tr('A hole must be an object with a "deck" and "moves".'))
        hole = _tidied(data, _HOLE_KEYS)
        entries = _required(hole, "moves", list)
        match, _ = match.deal(parse_cards(_required(hole, "deck", str)))
    except GolfError as error:
        raise GolfError(tr("Hole {hole}: {problem}").format(hole=number, problem=error)) from None
    yield progress
    draft = Draft(match.hole)
    for count, text in enumerate(entries, 1):
        try:
            if not isinstance(text, str):
                raise GolfError(tr("A move must be text, in quotation marks."))
            draft.play(parse_entry(text))
        except IllegalMove as error:
            sentence = tr("Hole {hole}, move {move} ({text}) is illegal: {problem}")
            raise GolfError(
                sentence.format(hole=number, move=count, text=quoted(text), problem=error)
            ) from None
        except GolfError as error:
            sentence = tr("Hole {hole}, move {move}: {problem}")
            raise GolfError(sentence.format(hole=number, move=count, problem=error)) from None
        yield progress
    if draft.phase is Phase.RESTOCKING:
        sentence = tr('Hole {hole} stops after move {move}, where a "restock" must follow.')
        raise GolfError(sentence.format(hole=number, move=len(entries)))
    return match.continued(draft.hole())
