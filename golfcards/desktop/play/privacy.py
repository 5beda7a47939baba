"""Who is at the machine, and so which cards may reach the screen."""

from golfcards.desktop.spots import Spot, place_of
from golfcards.engine.events import Event, Peeked, seen_by
from golfcards.engine.hole import Phase
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game


class Privacy:
    def __init__(self) -> None:
        self.memory_aid = False
        self.admitted: int | None = None  # the person who has the screen to themselves
        self.looking: frozenset[Spot] = frozenset()  # their face-down cards that are held up
        self.reminding = False
        self.wants_privacy = False  # the mover has asked for something that the others must not see
        self.owed: set[int] = set()  # people still to be reminded of what they had seen

    def follow(self, game: Game) -> None:
        """Call when the table has come to rest."""
        turn = game.match.turn
        if turn is None:
            self.owed.clear()
        if not game.is_shared:
            self.admitted = next((seat for seat, each in enumerate(game.players) if each.is_persons), None)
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
        if turn is None or turn not in game.people or turn == self.admitted or self.looking:
            return None
        view = view_of(game.match, turn)
        private = (
            self.wants_privacy
            or (view.phase is Phase.OPENING and view.rules.opens_by_peeking)
            or (view.phase in (Phase.CHOOSING, Phase.DREW) and view.rules.swap_face == "down")
            or any(place.shown and not place.face_up for place in view.layouts[turn])
            or ((self.memory_aid or turn in self.owed) and bool(_remembered(view)))
        )
        return turn if private else None

    def admit(self, game: Game) -> None:
        self.admitted, self.wants_privacy = game.match.turn, False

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


def _remembered(view: View) -> frozenset[Spot]:
    return frozenset(
        place_of(seat, at)
        for seat, layout in enumerate(view.layouts)
        for at, place in enumerate(layout)
        if place.known and not place.shown
    )
