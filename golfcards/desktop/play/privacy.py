"""Who is at the machine, and so which cards may reach the screen."""

from collections import Counter
from typing import NamedTuple

from golfcards.desktop.spots import Spot, place_of
from golfcards.engine.events import Event, Peeked, Restocked, seen_by
from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game


class _Covered(NamedTuple):
    """What a person had on show when they hid their cards."""

    seat: int
    looking: frozenset[Spot]
    reminding: bool


class Privacy:
    def __init__(self) -> None:
        self.admitted: int | None = None  # the person who has the screen to themselves
        self.looking: frozenset[Spot] = frozenset()  # their face-down cards that are held up
        self.reminding = False
        self.wants_privacy = False  # the mover has asked for something that the others must not see
        self.owed: set[int] = set()  # people still to be reminded of what they had seen
        self._covered: _Covered | None = None

    def follow(self, game: Game) -> None:
        """Call when the table has come to rest."""
        turn = game.match.turn
        if turn is None:
            self.owed.clear()
        if self._covered and self._covered.seat in game.people:
            return
        self._covered = None
        if not game.is_shared:
            self.admitted = next(
                (seat for seat, each in enumerate(game.players) if each.belongs_to_person), None
            )
        elif self.admitted not in game.people:
            self.admitted = None
            self.put_back()
        elif len(game.people) > 1 and turn != self.admitted and not self.looking:
            self.admitted = None
        if self.admitted is not None and self.admitted in self.owed:
            self.owed.remove(self.admitted)
            self.looking = _remembered(view_of(game.match, self.admitted))
            self.reminding = bool(self.looking)
        elif turn is not None and self.awaited(game) is None and not self.looking:
            self.owed.discard(turn)  # they had seen nothing

    def awaited(self, game: Game) -> int | None:
        """The person to whom the machine must be handed before play can go on."""
        turn = game.match.turn
        if self._covered:
            return self._covered.seat
        if turn is None or turn not in game.people or turn == self.admitted or self.looking:
            return None
        view = view_of(game.match, turn)
        private = self.wants_privacy or (turn in self.owed and _remembered(view))
        return turn if private or self._is_private(game, view) else None

    def admit(self, game: Game) -> None:
        if self._covered:
            self.admitted, self.looking, self.reminding = self._covered
        else:
            self.admitted = game.match.turn
        self._covered, self.wants_privacy = None, False

    def can_cover(self, game: Game) -> bool:
        return game.is_shared and game.match.in_play and self.admitted is not None

    def cover(self) -> None:
        assert self.admitted is not None
        self._covered = _Covered(self.admitted, self.looking, self.reminding)
        self.admitted = None
        self.put_back()

    def interrupt(self, keep_looking: bool) -> None:
        """The game has jumped, so whatever was asked for has lapsed."""
        self.wants_privacy = False
        if not keep_looking:
            self._covered = None
            self.put_back()

    def must_put_back(self, game: Game) -> bool:
        """Cards that are held up must go back first, unless more of the opening's are to join them."""
        match = game.match
        if not self.looking:
            return False
        return self.reminding or match.hole.phase is not Phase.OPENING or match.turn != self.admitted

    def is_aiding(self, game: Game) -> bool:
        """Whether the memory aid is showing a card."""
        if self.admitted is None or not game.players[self.admitted].memory_aid:
            return False
        return bool(_remembered(view_of(game.match, self.admitted)))

    def shown_since(self, game: Game, earlier: Match) -> bool:
        """Whether any person has seen a card that they had not seen at an earlier point of this hole."""
        if any(isinstance(each, Restocked) for each in game.match.hole.history[len(earlier.hole.history) :]):
            return True
        mover = view_of(earlier, earlier.turn)
        drawn_openly = [mover.held] if mover.held and not self._is_private(game, mover) else []
        for seat, player in enumerate(game.players):
            before = view_of(earlier, seat)
            unseen = before.unseen() - Counter([] if before.held else drawn_openly)
            if player.belongs_to_person and unseen - view_of(game.match, seat).unseen():
                return True
        return False

    def has_secrets(self, game: Game) -> bool:
        """Whether advice to the mover could give away a card."""
        return bool(_remembered(view_of(game.match, game.match.turn)))

    def put_back(self) -> None:
        self.looking, self.reminding = frozenset(), False

    def view(self, game: Game) -> View:
        match = game.match
        if self.admitted is not None:
            return view_of(match, self.admitted)
        public = view_of(match, None)
        if match.turn is None or match.turn not in game.people or self.awaited(game) is not None:
            return public
        # An open turn. A drawn card will end face up either way, so all may see it; but nothing remembered.
        own = view_of(match, match.turn)
        layouts = tuple(
            tuple(
                place._replace(known=known) for place, known in zip(layout, public.known(seat), strict=True)
            )
            for seat, layout in enumerate(own.layouts)
        )
        return own._replace(layouts=layouts)

    def witness(self, events: tuple[Event, ...], person: int | None) -> tuple[Event, ...]:
        """The events as the screen may show them. `person` made the move, unless the computer did."""
        for event in events:
            if isinstance(event, Peeked) and event.seat == person:
                self.looking |= {place_of(event.seat, event.place)}
        self.wants_privacy = False
        return tuple(seen_by(event, self.admitted if person is None else person) for event in events)

    def _is_private(self, game: Game, view: View) -> bool:
        """Whether the mover's view, or the move that they are about to make, is for their eyes only."""
        assert view.turn is not None
        own = view.layouts[view.turn]
        return (
            (view.phase is Phase.OPENING and view.rules.opens_by_peeking)
            or (view.phase in (Phase.CHOOSING, Phase.DREW) and view.rules.swap_face != "up")
            or any(place.shown and not place.face_up for place in own)
            or (game.players[view.turn].memory_aid and bool(_remembered(view)))
        )


def _remembered(view: View) -> frozenset[Spot]:
    return frozenset(
        place_of(seat, at)
        for seat, layout in enumerate(view.layouts)
        for at, place in enumerate(layout)
        if place.known and not place.shown
    )
