"""How a match swung for one player, in a few sentences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from golfcards.desktop.wording.results import listed
from golfcards.engine.hole import Phase
from golfcards.engine.view import View
from golfcards.rules.score_words import points_text
from golfcards.text import number, sentences, tr


class Margin(NamedTuple):
    """Where a player stood once a hole was scored."""

    hole: int  # from 0
    lead: int  # over the best of the others; below 0 is behind
    rivals: tuple[str, ...]  # those others
    scores: Mapping[str, int]  # of that hole, for the others
    score: int

    @property
    def words(self) -> str:
        if not self.lead:
            return tr("level with {names}").format(names=listed(self.rivals))
        words = tr("{points} ahead of {names}") if self.lead > 0 else tr("{points} behind {names}")
        return words.format(points=points_text(abs(self.lead)), names=listed(self.rivals))


def story_headline(name: str, last: Margin, is_final: bool) -> str:
    if not is_final:
        return tr("After hole {n}: {standing}").format(n=last.hole + 1, standing=last.words)
    if last.lead > 0:
        return tr("{name} won by {points}").format(name=name, points=points_text(last.lead))
    return tr("{name} finished {standing}").format(name=name, standing=last.words)


def swing_story(name: str, margins: Sequence[Margin]) -> str:
    """Of two holes or more."""
    *earlier, last = margins
    lowest = min(earlier, key=lambda each: each.lead)
    led = [each for each in earlier if each.lead > 0]
    if last.lead >= 0 and lowest.lead < 0:
        course = tr("{name} came back from {points} behind after hole {n}.").format(
            name=name, points=points_text(-lowest.lead), n=lowest.hole + 1
        )
    elif last.lead > 0 and lowest.lead > 0:
        course = tr("{name} led after every hole.").format(name=name)
    elif last.lead <= 0 and led:
        course = tr("{name} led by {points} after hole {n}.").format(
            name=name, points=points_text(led[-1].lead), n=led[-1].hole + 1
        )
    elif lowest.lead < last.lead < 0:
        course = tr("{name} cut the gap, which was {points} after hole {n}.").format(
            name=name, points=points_text(-lowest.lead), n=lowest.hole + 1
        )
    elif last.lead < 0:
        course = tr("{name} never got in front.").format(name=name)
    else:
        course = tr("{name} never fell behind.").format(name=name)
    return sentences(course, _biggest_swing(name, margins))


def hole_story(name: str, hole: Margin) -> str:
    """Of a single hole, against whoever is the one to beat."""
    rival = hole.rivals[0]
    return tr("{name} scored {score}, and {rival} scored {theirs}.").format(
        name=name, score=number(hole.score), rival=rival, theirs=number(hole.scores[rival])
    )


def _biggest_swing(name: str, margins: Sequence[Margin]) -> str:
    """Against whoever ended as the one to beat."""
    rival = margins[-1].rivals[0]
    met = (each for each in margins if rival in each.scores)
    hole = max(met, key=lambda each: abs(each.score - each.scores[rival]))
    if hole.score == hole.scores[rival]:
        return ""
    return tr(
        "Hole {n} made the most difference. {name} scored {score}, and {rival} scored {theirs}."
    ).format(
        n=hole.hole + 1, name=name, score=number(hole.score), rival=rival, theirs=number(hole.scores[rival])
    )


def moment_question(view: View) -> str:
    """What there was to decide, with no word of what was played."""
    if view.holding and view.held:
        return tr("What would you do with the {card}?").format(card=view.held.short_name)
    if view.phase is Phase.CHOOSING and view.discards:
        return tr("The {card} is on the discards. What now?").format(card=view.discards[-1].short_name)
    if view.phase is Phase.KNOCKING:
        return tr("Would you knock?")
    return tr("What would you do here?")
