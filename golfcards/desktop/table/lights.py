"""What the table is asked to point out: legal targets, a hint, and cards that words speak of."""

from typing import NamedTuple

from golfcards.desktop.spots import Spot


class Lights(NamedTuple):
    targets: frozenset[Spot] = frozenset()
    movable: frozenset[Spot] = frozenset()  # where a drag may start
    chosen: Spot | None = None  # the first of two cards to trade places
    marked: frozenset[Spot] = frozenset()  # a hint, or a move under review
    mark: str = ""  # the word on what is marked
    numbers: frozenset[Spot] = frozenset()  # places that show their numbers, because words speak of them
    labels: tuple[tuple[Spot, str], ...] = ()  # a few characters on a card or pile, such as a move's cost

    @property
    def words(self) -> dict[Spot, str]:
        """What is written on each spot."""
        return dict.fromkeys(self.marked if self.mark else (), self.mark) | dict(self.labels)


DARK = Lights()
