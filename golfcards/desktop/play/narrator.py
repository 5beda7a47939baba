"""What a game says to a screen reader: one brief text each time that the table comes to rest.

A person's own move is told at once. The computer players' moves are saved up until a person has something
to do, so that the whole round is heard together and nothing cuts it off.
"""

from PySide6.QtCore import QObject

from golfcards.desktop.keys import TableKey
from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.picture import Picture
from golfcards.desktop.play.hole_over import headline
from golfcards.desktop.play.prompts import COMMAND_KEYS, Prompt
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import DISCARDS, STOCK, Kind, Spot
from golfcards.desktop.widgets.announcements import announce, speaker
from golfcards.desktop.wording import speech
from golfcards.desktop.wording.count import praise
from golfcards.desktop.wording.news import alert, table_news
from golfcards.desktop.wording.plates import score_wordings
from golfcards.desktop.wording.table import heading
from golfcards.engine.events import Event, HoleEnded, Knocked, Skipped
from golfcards.engine.hole import Phase
from golfcards.rules.standings import Standings
from golfcards.text import number, tr


class Narrator(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._hole: int | None = None
        self._history: tuple[Event, ...] = ()  # as far as it has been told or saved up
        self._rested: tuple[Event, ...] = ()  # as it was when the table was last at rest
        self._saved: list[str] = []
        self._looking: frozenset[Spot] = frozenset()
        self._drawn = self._alert = self._hand = ""
        self._asked: object = None  # the last prompt, and the moment that it was for
        self._explained: set[str] = set()  # prompts and keys that have been heard once

    def tell_news(self, picture: Picture) -> None:
        """What has happened since the table was last at rest."""
        session, view = self._session, picture.view
        has_ended = view.result is not None and view.history != self._rested
        self._rested = view.history
        self._tell_moves(picture)
        is_listening = session.may_move or session.looking or session.awaited is not None or session.paused
        if view.result:
            self._saved.clear()  # the result matters more, and the key for the last moves still has them
            if has_ended:
                self._say(result(picture, session.sheet, session.solo_seat))
        elif is_listening or not session.people:
            self._say_saved()
            if (warning := alert(view, picture.names)) != self._alert:
                self._alert = warning
                self._say(warning)
        self._tell_secrets(picture)

    def tell_ending(self, picture: Picture) -> None:
        """The last moves, while the cards are counted."""
        self._tell_moves(picture)
        self._say_saved()
        self._say(tr("The hole is over."), tr("Counting…"))

    def tell_prompt(self, picture: Picture, prompt: Prompt, risk: str) -> None:
        """In full and with its keys the first time. After that, a turn's usual steps go without saying."""
        session, view = self._session, picture.view
        asked = session.position, prompt.text, session.awaited
        if asked == self._asked:
            return
        self._asked = asked
        if session.awaited is not None or not (session.may_move or prompt.primary):
            return
        is_choosing = view.phase is Phase.CHOOSING and not (picture.held or prompt.primary)
        is_choosing &= STOCK in prompt.lights.targets
        is_usual = is_choosing or (picture.held is not None and not prompt.primary)
        if is_choosing:
            name = picture.names[view.turn or 0]
            self._say(tr("Your turn, {name}.").format(name=name) if session.is_shared else tr("Your turn."))
        always = prompt.text * (not is_usual), risk * (not is_choosing)
        lines = prompt.text, *answering_keys(prompt, picture), risk
        is_new = prompt.text not in self._explained
        self._say(*(line for line in lines if is_new or line in always or line not in self._explained))
        self._explained.update(lines)
        if is_choosing:
            self._say(speech.top_discard(picture))

    def _tell_moves(self, picture: Picture) -> None:
        session, view, told = self._session, picture.view, self._history
        self._history = view.history
        if view.hole_number != self._hole:
            is_first, self._hole = self._hole is None, view.hole_number
            speaker().note_flood()
            self._alert = self._hand = ""
            self._saved = [
                heading(view),
                tr("The key Q says what to do, and lists the other keys.") * is_first,
            ]
            if is_first:  # before whatever else introduces the game
                self._say_saved()
            return
        if view.history[: len(told)] != told:
            self._saved = []
            self._say(tr("Taken back."))
            return
        for at in range(len(told), len(view.history)):
            event = view.history[at]
            if view.result and isinstance(event, Knocked):
                continue  # the result says so
            if getattr(event, "seat", None) in session.people and not isinstance(event, Skipped):
                self._say(speech.own_move(picture, event))
            elif not isinstance(event, HoleEnded):
                self._saved.append(speech.other_move(picture, event, view.history[at - 1]))

    def _tell_secrets(self, picture: Picture) -> None:
        """Cards that have just come into this person's sight."""
        session, seat = self._session, picture.view.seat
        self._say(speech.looked_at(picture, session.looking - self._looking))
        self._looking = session.looking
        has_hand = seat is not None and any(
            place.shown and not place.face_up for place in picture.view.layouts[seat]
        )
        hand = speech.layout(picture, seat) if seat is not None and has_hand else ""
        if hand and not self._hand:
            self._say(hand)
        drawn = speech.drawn(picture) if session.may_move else ""
        if drawn != self._drawn:
            self._say(drawn)
        self._hand, self._drawn = hand, drawn

    def _say_saved(self) -> None:
        self._say(*self._saved)
        self._saved.clear()

    def _say(self, *lines: str) -> None:
        announce(self, "\n".join(line for line in lines if line))


def answering_keys(prompt: Prompt, picture: Picture) -> list[str]:
    targets, keys = prompt.lights.targets, []
    if STOCK in targets:
        keys.append((TableKey.DRAW.label, tr("Draw")))
    if DISCARDS in targets and not picture.held:
        keys.append((TableKey.TAKE.label, tr("Take")))
    places = sorted(spot.place for spot in targets if spot.kind is Kind.PLACE)
    if places and not prompt.primary:
        keys.append((_number_keys(places, picture.view.rules.grid.size), tr("Your cards")))
    keys += [
        (COMMAND_KEYS[command].label, words) for command, words in prompt.commands if command in COMMAND_KEYS
    ]
    return [tr("{key}: {use}").format(key=key, use=use) for key, use in keys]


def _number_keys(places: list[int], size: int) -> str:
    """Named one by one where the rules leave only a few."""
    keys = TableKey.CARD.keys
    if len(places) <= size // 2:
        return tr(", ").join(keys[place] for place in places)
    return tr("1 to {n}").format(n=size) if size < len(keys) else tr("1 to 9, and 0")


def result(picture: Picture, sheet: ScoreSheet, listener: int | None) -> str:
    view, names = picture.view, picture.names
    assert view.result
    order = sorted(Standings(view.result.scores).order, key=lambda seat: seat != listener)
    lines = [table_news(picture, with_move=False)]
    for seat in order:
        if sheet.players[seat].belongs_to_person:
            words = tr("{name} scored {points}.")
            lines += [
                words.format(name=names[seat], points=score_wordings(view, seat)[0]),
                praise(picture, seat),
            ]
    others = [seat for seat in order if not sheet.players[seat].belongs_to_person]
    lines.append(speech.listed_scores(names, [number(each) for each in view.result.scores], others))
    if len(sheet.evening.holes) > 1 or sheet.totals != view.result.scores:
        lines.append(totals(sheet))
    if picture.honours.places:
        lines.append(headline(sheet)[0])
    return "\n".join(lines)


def totals(sheet: ScoreSheet) -> str:
    scores = [number(each) for each in sheet.totals]
    listed = speech.listed_scores(sheet.names, scores, Standings(sheet.totals).order)
    return tr("Totals: {scores}.").format(scores=listed)
