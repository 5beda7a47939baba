"""The answers to the keys that have a screen reader say something again."""

from collections.abc import Sequence

from golfcards.desktop.keys import Topic, window_keys
from golfcards.desktop.picture import Picture
from golfcards.desktop.play.narrator import answering_keys, totals
from golfcards.desktop.play.prompts import Prompt
from golfcards.desktop.play.state import PlayState
from golfcards.desktop.wording import speech
from golfcards.desktop.wording.events import since_last_turn, tell_all
from golfcards.desktop.wording.news import alert
from golfcards.desktop.wording.table import heading
from golfcards.engine.events import Drew, Event, Took
from golfcards.text import number, tr


class Repeater:
    def __init__(self, session: PlayState) -> None:
        self._session = session
        self._other: tuple[int, int] | None = None  # the seat last read out, and how many events there were

    def answer(self, topic: Topic, picture: Picture, prompt: Prompt) -> str:
        """`picture` is what the table shows now."""
        view = picture.view
        candidates = view.seat, self._session.awaited, picture.front
        listener = next(seat for seat in candidates if seat is not None)
        match topic:
            case Topic.HAND:
                return speech.in_hand(picture)
            case Topic.DISCARD:
                return speech.top_discard(picture, with_value=True)
            case Topic.OWN_CARDS:
                return speech.layout(picture, listener)
            case Topic.OTHERS_CARDS:
                return speech.layout(picture, self._next_other(picture, listener))
            case Topic.LAST_MOVES:
                return tell_all(_last_moves(view.history, listener), picture.names, spoken=True)
            case Topic.SCORES:
                return self._scores(picture)
            case Topic.PROMPT:
                others = (each for each in Topic if each is not topic)
                keys = (tr("{key}: {use}").format(key=each.key, use=tr(each.subject)) for each in others)
                lines = alert(view, picture.names), prompt.text, *answering_keys(prompt, picture)
                enter = [words for command, words in prompt.commands if command is prompt.primary]
                numbering = tr("Cards are numbered along the rows, so 1 and {n} are in one column.")
                return "\n".join(
                    (
                        *lines,
                        *(tr("{key}: {use}").format(key="Enter", use=words) for words in enter),
                        *keys,
                        window_keys(),
                        numbering.format(n=view.rules.grid.columns + 1),
                    )
                )

    def _next_other(self, picture: Picture, listener: int) -> int:
        """Round the table with each press, starting afresh after a move."""
        moment, seats = len(picture.view.history), picture.view.players
        seat = ((self._other[0] if self._other and self._other[1] == moment else listener) + 1) % seats
        seat = (seat + 1) % seats if seat == listener else seat
        self._other = seat, moment
        return seat

    def _scores(self, picture: Picture) -> str:
        sheet, view = self._session.sheet, picture.view
        lines = [heading(view)]
        if view.result:
            scores = [number(each) for each in view.result.scores]
            listed = speech.listed_scores(sheet.names, scores, range(view.players))
            lines.append(tr("This hole: {scores}.").format(scores=listed))
        lines.append(totals(sheet))
        if view.rules.pot:
            chips = speech.listed_scores(
                sheet.names, [number(each) for each in view.chips], range(view.players)
            )
            lines.append(tr("Chips: {scores}.").format(scores=chips))
        return "\n".join(lines)


def _last_moves(history: Sequence[Event], listener: int) -> list[Event]:
    """Since the listener last played, without the steps that the next sentence would repeat."""
    since = since_last_turn(history, listener)
    return [history[at] for at in since if not isinstance(history[at], Drew | Took)] or [history[-1]]
