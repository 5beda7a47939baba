"""What the mover stakes by closing the hole, said before they do."""

from collections.abc import Set

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import Kind, Spot
from golfcards.desktop.wording.preview import foresight_at, preview
from golfcards.desktop.wording.results import listed
from golfcards.engine.foresight import Foresight
from golfcards.engine.view import View
from golfcards.rules.closing_words import penalty_words
from golfcards.text import plural, sentences, tr


def closing_risk(picture: Picture, targets: Set[Spot]) -> str:
    """If a move at one of the lit `targets` would close or end the hole. Empty otherwise."""
    view = picture.view
    if view.closer is not None:
        return ""
    aheads = {spot: ahead for spot in targets if (ahead := foresight_at(picture, spot, targets))}
    for spot, ahead in aheads.items():
        if ahead.goes_out and spot.kind is Kind.PLACE:
            return sentences(_going_out(view, ahead), going_out_stake(view))
    return next((preview(picture, spot, targets).warning for spot in aheads if aheads[spot].ends_hole), "")


def going_out_stake(view: View) -> str:
    """Where everyone plays until they are out, going out closes nothing."""
    return "" if view.rules.ending == "all_out" else stake(view)


def stake(view: View) -> str:
    """What the closer loses by not being the lowest."""
    rules = view.rules
    penalty = penalty_words(rules)
    chips = plural(view.pot, tr("you pay {n} chip"), tr("you pay {n} chips")) if view.pot else ""
    costs = [each for each in (penalty, chips) if each]
    if not costs:
        return ""
    sentence = tr("If anyone scores less, {cost}.")
    if not rules.closer_wins_ties:
        sentence = tr("If anyone scores the same or less, {cost}.")
    return sentence.format(cost=listed(costs))


def _going_out(view: View, ahead: Foresight) -> str:
    if ahead.ends_match and view.hole_number > 1:  # an only hole, such as the lesson's, is called a hole
        return tr("If your last card turns face up, the match ends.")
    if ahead.ends_hole:
        return tr("If your last card turns face up, the hole ends.")
    if view.rules.ending == "all_out":
        return tr("If your last card turns face up, you get no more turns.")
    return tr("If your last card turns face up, the others get one last turn.")
