"""Which places can no longer be swapped. No answer depends on a hidden card."""

from golfcards.engine.hole import Layout
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import match_points


def is_locked(rules: Rules, layout: Layout, place: int) -> bool:
    if rules.lock == "none":
        return False
    slot = layout[place]
    if rules.lock == "unseen_once":
        return slot.swapped and not slot.opened
    if rules.lock == "face_up":
        return slot.face_up
    return _column_is_locked(rules, layout, rules.grid.column_places[place % rules.grid.columns])


def locked_columns(rules: Rules, layout: Layout) -> list[Places]:
    """The columns that are frozen, or matched and cleared away."""
    if rules.lock not in ("full_column", "matched_column"):
        return []
    return [column for column in rules.grid.column_places if _column_is_locked(rules, layout, column)]


def _column_is_locked(rules: Rules, layout: Layout, column: Places) -> bool:
    if not all(layout[at].face_up for at in column):
        return False
    return rules.lock == "full_column" or match_points(rules, [layout[at].card for at in column]) is not None
