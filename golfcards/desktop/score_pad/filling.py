"""What is written on the paper card of an evening."""

from collections.abc import Callable, Sequence
from functools import partial

from golfcards.desktop.score_pad.pad_hole import PadHole
from golfcards.desktop.score_pad.paper import Column, PaperCard, Row
from golfcards.desktop.widgets.portraits import portrait_of
from golfcards.records.evening import Evening, EveningHole, evening_of
from golfcards.records.game import Game
from golfcards.rules.standings import Standings
from golfcards.text import tr

_BLANK_HOLES = 18  # for a match to a target
_FEWEST_HOLES = 5  # on the screen, for the same


def filled_card(
    game: Game, typed: Sequence[int | None] = (), written: Callable[[EveningHole], PadHole] | None = None
) -> PaperCard:
    """`typed` is what there is so far of the next hole, by seat. `written` saves counting them again."""
    evening, read = evening_of(game), written or partial(PadHole.in_game, game)
    leaders = evening.standings.leaders if evening.holes else ()
    rows = tuple(
        Row(each.name, portrait_of(each.player), each.total, row in leaders, each.has_left)
        for row, each in enumerate(evening.players)
    )
    starts = _starts([each.start for each in evening.players])
    columns = [_column(hole, len(rows), read) for hole in evening.holes]
    if evening.over:
        return PaperCard(rows, (*starts, *columns))
    done = len(columns)
    planned = evening.holes_planned or _FEWEST_HOLES
    left = frozenset(at for at, row in enumerate(rows) if row.has_left)
    columns += [_empty(hole, len(rows))._replace(absent=left) for hole in range(done, max(planned, done + 1))]
    columns[done] = columns[done]._replace(scores=(*typed, *[None] * (len(rows) - len(typed))))
    return PaperCard(rows, (*starts, *columns), len(starts) + done)


def blank_card(evening: Evening) -> PaperCard:
    """With the names of those who are playing, and a spare row."""
    playing = [each for each in evening.players if not each.has_left]
    rows = (*(Row(each.name, portrait_of(each.player)) for each in playing), Row(""))
    holes = range(evening.holes_planned or _BLANK_HOLES)
    return PaperCard(
        rows,
        (
            *_starts([None] * len(rows), any(each.start for each in playing)),
            *(_empty(hole, len(rows)) for hole in holes),
        ),
    )


def _starts(starts: Sequence[int | None], is_wanted: bool = False) -> list[Column]:
    return [Column(tr("Start"), tuple(starts))] if is_wanted or any(starts) else []


def _empty(hole: int, rows: int) -> Column:
    return Column(str(hole + 1), (None,) * rows, hole)


def _column(hole: EveningHole, rows: int, read: Callable[[EveningHole], PadHole]) -> Column:
    result = hole.result
    from_cards = read(hole).figures if result.is_written else [seat.layout.total for seat in result.seats]
    changes = zip(hole.rows, from_cards, result.unadjusted, strict=True)
    return Column(
        str(hole.number),
        tuple(map(hole.score, range(rows))),
        hole.number - 1,
        adjusted=frozenset(hole.rows[each.seat] for each in hole.result.by_hand),
        ruled=frozenset(row for row, before, after in changes if before != after),
        ringed=frozenset(hole.rows[seat] for seat in Standings(hole.result.scores).leaders),
        absent=frozenset(range(rows)) - set(hole.rows),
    )
