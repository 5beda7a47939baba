"""The `.golf` record. It stores no state, so reading one is playing it."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from golfcards.engine.hole import Hole, Phase, WrittenHole
from golfcards.engine.match import HOLE_LIMIT, Match
from golfcards.engine.moves import IllegalMove, parse_entry
from golfcards.engine.mutable_hole import MutableHole
from golfcards.errors import GolfError, NewerFormat, quoted
from golfcards.records import by_hand
from golfcards.records.evening import joined
from golfcards.records.fields import (
    is_count,
    is_date,
    is_day,
    is_file_name,
    is_flag,
    is_label,
    required,
    still_unknown,
    tidied,
)
from golfcards.records.files import read_json, write_json
from golfcards.records.game import Game, Player
from golfcards.records.identity import is_identity
from golfcards.records.seats import player_from_dict, player_to_dict
from golfcards.rules.cards import parse_cards, write_cards
from golfcards.rules.conflicts import check
from golfcards.rules.serialise import FORMAT, format_needed, rules_to_dict, stored_rules
from golfcards.rules.spelling import plain
from golfcards.text import tr

# Another program may use these keys in its own way: such a value is kept like an unknown key.
_NOTES: dict[str, Callable[[object], bool]] = {
    "deal_number": is_count,
    "started": is_date,
    "finished": is_date,
    "hints": is_count,
    "undos": is_count,
    "memory_aid": is_flag,
    "preset": is_label,
    "practice": is_flag,
    "daily": is_day,
    "continues": is_file_name,
    "continues_id": is_identity,
    "game_id": is_identity,
    "course": is_label,
    "score_pad": is_flag,
    "next_hole": lambda value: isinstance(value, dict),
}
_REQUIRED = {"format", "rules", "players", "first_dealer", "holes"}
_KEYS = {*_REQUIRED, *_NOTES}
_HOLE_KEYS = {"deck", "moves"}
_EARLIER = "earlier_parts"  # whole records, so that a saved copy of an evening lacks nothing


def read_game(path: Path) -> Game:
    return game_from_dict(read_json(path))


def write_game(path: Path, game: Game) -> None:
    write_json(path, game_to_dict(game))


def game_from_dict(data: object) -> Game:
    return run_through(replaying(data))


def run_through(steps: Generator[float, None, Game]) -> Game:
    while True:
        try:
            next(steps)
        except StopIteration as done:
            game: Game = done.value
            return game


def replaying(data: object) -> Generator[float, None, Game]:
    """Check a record by playing it. It yields how far it has got, so that a window can stay alive."""
    game = yield from _replaying_part(data)
    stored = game.other.get(_EARLIER)
    if not (game.is_carried_on and isinstance(stored, list) and 0 < len(stored) <= HOLE_LIMIT):
        return game
    earlier = []
    try:
        for part in stored:
            earlier.append((yield from _replaying_part(part)))
    except GolfError:
        return game  # like any optional key whose value is not as described
    other = {key: value for key, value in game.other.items() if key != _EARLIER}
    return joined([*earlier, replace(game, other=other)])


def _replaying_part(data: object) -> Generator[float, None, Game]:
    if not isinstance(data, dict):
        raise GolfError(tr("This is not a Golf record: it must be an object, in curly brackets."))
    record = tidied(data, _KEYS)
    if "game" in record and "format" not in record:
        raise GolfError(tr("This file holds house rules, not a game."))
    version = required(record, "format", int)
    if version > FORMAT:
        raise NewerFormat(tr("This game was saved by a newer version of Golf Cards; update to open it."))
    if version < 1:
        raise GolfError(tr('"format" must be 1 or more.'))
    rules = stored_rules(required(record, "rules", dict))
    seats = required(record, "players", list)
    check(rules, len(seats))
    players = tuple(_player(seat, number, version) for number, seat in enumerate(seats, 1))
    starts = [player.start for player in players]
    match = Match.start(rules, len(seats), required(record, "first_dealer", int), starts)
    holes = required(record, "holes", list)
    by_deck = {}
    known = _HOLE_KEYS | by_hand.KEYS if version >= by_hand.SINCE else _HOLE_KEYS
    for index, hole in enumerate(holes):
        match = yield from _reading(match, hole, known, index / len(holes))
        unknown = {key: value for key, value in hole.items() if plain(key) not in known}
        if unknown and match.has_cards:
            by_deck[write_cards(match.hole.deck)] = unknown
    if version >= 2:
        record = tidied(record, {"stopped"})
        match = _stopped(match, record.pop("stopped", False))
    notes = {key: record[key] for key, fits in _NOTES.items() if fits(record.get(key))}
    if not match.over:
        notes.pop("finished", None)  # only the moves say whether a match is over
    other = {key: value for key, value in record.items() if key not in _REQUIRED and key not in notes}
    return Game(match, players, **notes, other=other, other_by_deck=by_deck)


def game_to_dict(game: Game) -> dict[str, object]:
    """In the oldest format that can hold the game, so that older copies of the program open all they can."""
    match = game.match
    version = max(format_needed(match.rules), 2 if match.stopped or any(match.starts) else 1)
    if any(result.is_written or result.by_hand for result in match.results):
        version = max(version, by_hand.SINCE)
    seats = zip(game.players, match.starts, strict=True)
    return {
        "format": version,
        **still_unknown(game.other, {"stopped"}, version >= 2),
        **{key: getattr(game, key) for key in _NOTES if getattr(game, key)},
        **({"stopped": True} if match.stopped else {}),
        "rules": rules_to_dict(match.rules, version),
        "players": [player_to_dict(replace(player, start=start), version) for player, start in seats],
        "first_dealer": match.first_dealer,
        "holes": [_hole_to_dict(game, index, version) for index in range(len(match.holes))],
        **({_EARLIER: [game_to_dict(part) for part in game.earlier]} if game.earlier else {}),
    }


def _stopped(match: Match, stopped: object) -> Match:
    if not isinstance(stopped, bool):
        raise GolfError(tr('"stopped" must be true or false.'))
    if stopped and (match.in_play or not match.holes):
        raise GolfError(tr('A match can be "stopped" only after a hole, and with its last hole finished.'))
    return match.stop() if stopped else match


def _player(data: object, number: int, version: int) -> Player:
    try:
        return player_from_dict(data, version)
    except GolfError as error:
        raise GolfError(tr("Player {n}: {problem}").format(n=number, problem=error)) from None


def _hole_to_dict(game: Game, index: int, version: int) -> dict[str, object]:
    hole, results = game.match.holes[index], game.match.results
    adjust = by_hand.adjustments_to_dict(results[index].by_hand if index < len(results) else ())
    if isinstance(hole, WrittenHole):
        return by_hand.written_to_dict(hole) | adjust
    deck = write_cards(hole.deck)
    other = still_unknown(game.other_by_deck.get(deck, {}), by_hand.KEYS, version >= by_hand.SINCE)
    return {"deck": deck, "moves": [str(entry) for entry in hole.entries], **other, **adjust}


@contextmanager
def _naming_hole(number: int) -> Iterator[None]:
    try:
        yield
    except GolfError as error:
        raise GolfError(tr("Hole {hole}: {problem}").format(hole=number, problem=error)) from None


def _reading(match: Match, data: object, known: set[str], progress: float) -> Generator[float, None, Match]:
    """The match with one more hole. `known` is the keys that a hole has in the record's format."""
    number = len(match.holes) + 1
    with _naming_hole(number):
        if not isinstance(data, dict):
            raise GolfError(tr('A hole must be an object with a "deck" and "moves".'))
        hole = tidied(data, known)
        used = known & hole.keys()
        adjustments = by_hand.adjustments_from_dict(hole) if "adjust" in used else ()
        if "scores" in used:
            return match.write(by_hand.written_from_dict(hole), adjustments)
        if "scores" in hole and not used:
            raise GolfError(tr('Written "scores" need "format": 3 at the top of the record.'))
        entries = required(hole, "moves", list)
        match, _ = match.deal(parse_cards(required(hole, "deck", str)))
    played = yield from _playing(match.hole, entries, number, progress)
    with _naming_hole(number):
        if "adjust" in used and played.phase is not Phase.OVER:
            raise GolfError(tr("Only the scores of a finished hole can be adjusted."))
        return match.continued(played, adjustments)


def _playing(
    dealt: Hole, entries: list[object], number: int, progress: float
) -> Generator[float, None, Hole]:
    yield progress
    played = MutableHole(dealt)
    for count, text in enumerate(entries, 1):
        try:
            if not isinstance(text, str):
                raise GolfError(tr("A move must be text, in quotation marks."))
            played.play(parse_entry(text))
        except IllegalMove as error:
            sentence = tr("Hole {hole}, move {move} ({text}) is illegal: {problem}")
            raise GolfError(
                sentence.format(hole=number, move=count, text=quoted(text), problem=error)
            ) from None
        except GolfError as error:
            sentence = tr("Hole {hole}, move {move}: {problem}")
            raise GolfError(sentence.format(hole=number, move=count, problem=error)) from None
        yield progress
    if played.phase is Phase.RESTOCKING:
        sentence = tr('Hole {hole} stops after move {move}, where a "restock" must follow.')
        raise GolfError(sentence.format(hole=number, move=len(entries)))
    return played.hole()
