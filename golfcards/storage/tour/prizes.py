"""What the Tour's marks earn. None of it was ever free."""

from typing import Literal, NamedTuple

from golfcards.text import QT_TR_NOOP, tr


class Prize(NamedTuple):
    marks: int  # that it takes
    kind: Literal["card_back", "table_colour", "portrait"]  # the setting, or the person's note, that takes it
    key: str
    english_name: str

    @property
    def name(self) -> str:
        return tr(self.english_name)


PRIZES = (
    Prize(3, "card_back", "tulips", QT_TR_NOOP("Tulip cards")),
    Prize(7, "portrait", "duckling", QT_TR_NOOP("Duckling portrait")),
    Prize(12, "table_colour", "heather", QT_TR_NOOP("Heather table")),
    Prize(17, "portrait", "parrot", QT_TR_NOOP("Pirate parrot portrait")),
    Prize(23, "table_colour", "lagoon", QT_TR_NOOP("Lagoon table")),
    Prize(29, "card_back", "lighthouse", QT_TR_NOOP("Lighthouse cards")),
    Prize(36, "portrait", "dragon", QT_TR_NOOP("Dragon portrait")),
    Prize(43, "table_colour", "midnight", QT_TR_NOOP("Midnight table")),
    Prize(50, "card_back", "champion", QT_TR_NOOP("Champion's cards")),
)


def prizes_for(marks: int) -> tuple[Prize, ...]:
    return tuple(prize for prize in PRIZES if prize.marks <= marks)
