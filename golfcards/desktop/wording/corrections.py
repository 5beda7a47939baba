"""Changes made by hand, in words."""

from golfcards.desktop.wording.results import listed
from golfcards.records.evening import Evening, EveningHole
from golfcards.records.game import shown_reason
from golfcards.rules.settling import Adjustment
from golfcards.text import about, sentences, signed, tr


def adjustment_line(evening: Evening, hole: EveningHole, change: Adjustment) -> str:
    why = shown_reason(change.why)
    line = tr("Hole {n}, {name}: {change} ({why})") if why else tr("Hole {n}, {name}: {change}")
    name = evening.players[hole.rows[change.seat]].name
    return line.format(n=hole.number, name=name, change=signed(change.points), why=why)


def adjustment_lines(evening: Evening) -> list[str]:
    return [adjustment_line(evening, hole, each) for hole in evening.holes for each in hole.result.by_hand]


def change_of_ending(before: Evening, after: Evening) -> str:
    """What a correction does to the end of the match; empty if it ends just when it did."""
    last, were = len(after.holes), before.holes_dealt
    if (after.over, after.holes_dealt) == (before.over, were):
        return ""
    if not after.over:
        return tr("With this change the match is not over after all. It goes on with hole {n}.").format(
            n=last + 1
        )
    lost = tr("Hole {first} will be taken off the card.")
    if were > last + 1:
        lost = tr("Holes {first} to {last} will be taken off the card.")
    winners = listed([after.players[row].name for row in after.winners])
    return sentences(
        about(
            winners,
            tr("With this change the match ends after hole {n}, and the win goes to {names}."),
            tr("With this change the match ends after hole {n}, and you win."),
        ).format(n=last, names=winners),
        lost.format(first=last + 1, last=were) if were > last else "",
    )
