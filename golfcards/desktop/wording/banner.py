"""What the banner in the middle of the table proclaims, once a hole has been counted."""

from typing import NamedTuple

from golfcards.desktop.picture import Picture
from golfcards.desktop.wording.results import (
    hole_headline,
    match_winners_headline,
    tie_headline,
    winners_headline,
)
from golfcards.records.game import Player


class Banner(NamedTuple):
    words: str
    players: tuple[Player, ...]  # whom it names
    is_final: bool  # they have won the match


def banner_for(picture: Picture) -> Banner | None:
    honours, names = picture.honours, picture.names
    if honours.places:
        headline = match_winners_headline if picture.view.hole_number > 1 else winners_headline
        seats, words = honours.winners, headline([names[seat] for seat in honours.winners])
    elif honours.tied:
        seats, words = honours.tied, tie_headline([names[seat] for seat in honours.tied])
    elif honours.hole_winners:
        seats, words = honours.hole_winners, hole_headline(picture.view, names)
    else:
        return None
    return Banner(words, tuple(picture.players[seat] for seat in seats), bool(honours.places))
