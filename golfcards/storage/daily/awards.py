"""What a round earns: an award for how well it was played, whatever the cards were."""

from enum import StrEnum


class Award(StrEnum):
    """From the highest. The values are stored."""

    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"
    FINISHED = "finished"


LEAST_ACCURACY = {Award.GOLD: 98, Award.SILVER: 93, Award.BRONZE: 85, Award.FINISHED: 0}


def award_for(accuracy: int | None) -> Award:
    """With no accuracy there was nothing to get wrong."""
    return next(award for award, least in LEAST_ACCURACY.items() if accuracy is None or accuracy >= least)
