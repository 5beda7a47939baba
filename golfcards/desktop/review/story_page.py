"""The review's first page: how the match swung, the best move, and the moments to look at again."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.review.captioned_picture import CaptionedPicture
from golfcards.desktop.review.controls import plain_button
from golfcards.desktop.review.finished_holes import FinishedHoles
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.review.layout_picture import ShownCards
from golfcards.desktop.review.moments import MOST_MOMENTS, Moment, best_moment, moments_to_look_at
from golfcards.desktop.review.swing_chart import swing_points
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.chart import LineChart, Point
from golfcards.desktop.widgets.fitted import FittedWords
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Words, restyle
from golfcards.desktop.wording.advice import accuracy_sentence, best_moves_text, lead_key, why_accuracy_is_low
from golfcards.desktop.wording.story import Margin, hole_story, moment_question, story_headline, swing_story
from golfcards.engine.moves import TAKE, Move
from golfcards.players.coach.advice import Advice, plan_text, remembering
from golfcards.players.coach.reasons import reason_text
from golfcards.rules.score_words import points_text
from golfcards.rules.standings import Standings
from golfcards.storage.settings import Settings
from golfcards.text import sentences, tr


class MomentCard(CaptionedPicture):
    def __init__(self, settings: Settings, names_the_hole: bool) -> None:
        super().__init__(settings, caption_lines=4)
        self._names_the_hole = names_the_hole
        self.moment: Moment | None = None
        self.button = plain_button()
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.column.addWidget(self.button)
        self.picture.setCursor(Qt.CursorShape.PointingHandCursor)
        self.picture.clicked.connect(self.button.click)

    def show_best(self, moment: Moment) -> None:
        played, why = moment.decision.played, moment.decision.reason_for_it
        assert why is not None
        reason = reason_text(replace(why, before=(), after=()), moment.names)  # the rest is a click away
        move = tr("{move}.").format(move=plan_text(played.move, played.then, remembering(moment.view)))
        names_a_place = bool(why.places or any(each.places for each in _moves(played)))
        title = tr("The best move")
        self._show(
            moment, title, sentences(move, reason), _moves(played), tr("See it"), is_numbered=names_a_place
        )

    def show_mistake(self, moment: Moment, found: bool | None) -> None:
        title = tr("Think again")
        if found is None:
            self._show(moment, title, moment_question(moment.view), (), tr("Have a guess"), "primary")
            return
        best = moment.decision.best
        better = tr("Better: {move}").format(move=plan_text(best.move, best.then, remembering(moment.view)))
        title = tr("✓ Found") if found else title
        self._show(
            moment,
            title,
            better,
            _moves(best),
            tr("See why"),
            is_numbered=any(each.places for each in _moves(best)),
        )

    def _show(
        self,
        moment: Moment,
        title: str,
        caption: str,
        marked: tuple[Move, ...],
        action: str,
        style: str = "",
        is_numbered: bool = False,
    ) -> None:
        self.moment = moment
        if self._names_the_hole:
            title = tr("{title}: hole {n}").format(title=title, n=moment.hole + 1)
        cards = ShownCards.of(moment.view, marked)
        self.show_cards(title, cards._replace(is_numbered=is_numbered), caption)
        self.button.set_words(action)
        self.button.setAccessibleName(tr("{action}. {title}").format(action=action, title=title))
        self.button.setAccessibleDescription(caption)
        restyle(self.button, style)
        self.show()


class StoryPage(QWidget):
    guess_asked = Signal(int, int)  # a hole, and an entry of it
    move_chosen = Signal(int, int)  # likewise

    def __init__(self, grading: Grading, settings: Settings) -> None:
        super().__init__()
        self._grading = grading
        self._told: tuple[int, int | None] | None = None  # the player, and how many holes were graded
        self._moments: list[Moment] = []
        self.portrait = Words()
        self.headline, self.story = Words(style="heading", scale=1.6, bold=True), Words(scale=1.2)
        self.best_moves, self.accuracy = Words(scale=1.2, bold=True), Words(style="quiet")
        self.chart, self.chart_key = LineChart(tr("How the game swung")), FittedWords("quiet", 0.9)
        self.best, *self.cards = (
            MomentCard(settings, len(grading.holes) > 1) for _ in range(1 + MOST_MOMENTS)
        )
        self.notice = Words(style="quiet", scale=1.25)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._lay_out()
        for card in (self.best, *self.cards):
            card.button.clicked.connect(partial(self._choose, card))
        self.chart.chosen.connect(lambda at: self.chart_key.write(self.chart.points[at].words))

    def show_grading(self) -> None:
        """The cards wait for the whole match, so that none changes under the pointer."""
        grading = self._grading
        is_ready = grading.complete or not grading.busy
        told = grading.player, len(grading.reviews) if is_ready else None
        is_new, self._told = told != self._told, told
        if is_new:
            self._tell(is_ready)
            self._choose_moments(is_ready)
        for at, card in enumerate(self.cards):
            if at < len(self._moments):
                moment = self._moments[at]
                card.show_mistake(moment, grading.was_found(moment.hole, moment.decision.index))
            else:
                card.hide()
        if is_new and is_ready and self.isVisible():
            if self.hasFocus():
                self.take_focus()
            announce(self, self.accessibleDescription())

    def take_focus(self) -> None:
        """On the first moment still to guess."""
        shown = [card.button for card in (*self.cards, self.best) if not card.isHidden()]
        first: QWidget = next((each for each in shown if each.objectName()), shown[0]) if shown else self
        first.setFocus()

    def _lay_out(self) -> None:
        line = self.fontMetrics().height()
        heading = QWidget()
        beside, chart, top, row = QHBoxLayout(heading), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        beside.setContentsMargins(0, 0, 0, 0)
        beside.addWidget(self.portrait)
        beside.addWidget(self.headline, 1)
        words = scrolling(heading, self.story, self.best_moves, self.accuracy)
        words.setAccessibleName(tr("The story of the game"))
        self.chart_key.setFixedHeight(round(line * 1.1))
        chart.setSpacing(2)
        chart.addWidget(self.chart, 1)
        chart.addWidget(self.chart_key)
        top.addWidget(words, 1)
        top.addSpacing(line)
        top.addLayout(chart, 1)
        for card in (self.best, *self.cards):
            card.setMaximumWidth(line * 26)
            row.addWidget(card, 10)
        row.addWidget(self.notice, 10)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, line // 3, 0, 0)
        column.setSpacing(line * 2 // 3)
        column.addLayout(top, 1)
        column.addLayout(row, 2)

    def _tell(self, is_ready: bool) -> None:
        grading = self._grading
        holes, player = grading.holes, grading.player
        name, margins = holes.names[player], _margins(holes, player)
        size = self.fontMetrics().height() * 3
        self.portrait.setPixmap(
            portrait_pixmap(portrait_of(holes.players[player]), size, self.devicePixelRatioF())
        )
        is_final = holes.over and margins[-1].hole == len(holes) - 1
        headline = story_headline(name, margins[-1], is_final)
        if is_final and holes.is_daily:  # nobody is placed in a day's round
            total = points_text(holes.totals(margins[-1].hole)[player])
            headline = tr("{name} finished the round with {points}").format(name=name, points=total)
        self.headline.setText(headline)
        if len(margins) > 1:
            self.story.setText(swing_story(name, margins))
            points = [
                Point(
                    each.lead, story_headline(name, each, False), theme.GOOD if each.lead > 0 else theme.BAD
                )
                for each in margins
            ]
            first, last = (tr("Hole {n}").format(n=margins[end].hole + 1) for end in (0, -1))
            self.chart.show_points(points, ends=(first, last), span=(-1, 1), description=self.story.text())
        else:
            review = grading.reviews.get(margins[0].hole)
            self.story.setText(hole_story(name, margins[0]))
            points = (
                list(swing_points(review, holes.timeline(review.hole_index, player)).values())
                if review
                else []
            )
            self.chart.show_points(
                points, ends=(tr("The first turn"), tr("The end of the hole")), span=(-1, 1)
            )
        dots = "" if len(margins) > 1 else tr("A large dot is a mistake.")
        is_against_average = len(margins) == 1 and len(holes.scores(margins[0].hole)) > 2
        self.chart_key.write(sentences(lead_key(is_against_average), dots))
        summary, found, accuracy = grading.summary(player), "", ""
        if is_ready and grading.complete and (percent := summary.accuracy.percent) is not None:
            found = best_moves_text(summary)
            accuracy = sentences(accuracy_sentence(percent), why_accuracy_is_low(summary))
        self.best_moves.setText(found)
        self.accuracy.setText(accuracy)
        said = (self.headline, self.story, self.best_moves, self.accuracy)
        self.setAccessibleDescription("\n".join(each.text() for each in said if each.text()))

    def _choose_moments(self, is_ready: bool) -> None:
        grading = self._grading
        holes, player, reviews = grading.holes, grading.player, grading.reviews if is_ready else {}
        just_played = None if holes.over else len(holes) - 1
        self._moments = moments_to_look_at(holes, player, reviews, just_played)
        if best := best_moment(holes, player, reviews):
            self.best.show_best(best)
        else:
            self.best.hide()
        if not is_ready:
            self.notice.setText(tr("The coach is going over the match…"))
        elif grading.complete:
            self.notice.setText(sentences(tr("The coach found no mistakes."), tr("Well played!")))
        else:
            self.notice.setText(tr("Some holes are not graded yet. Press “Grade the rest” to go on."))
        self.notice.setVisible(not self._moments)

    def _choose(self, card: MomentCard, _checked: bool = False) -> None:
        assert card.moment
        where = card.moment.hole, card.moment.decision.index
        is_hidden = card is not self.best and self._grading.was_found(*where) is None
        (self.guess_asked if is_hidden else self.move_chosen).emit(*where)


def _moves(advice: Advice) -> tuple[Move, ...]:
    return (TAKE, advice.then) if advice.move == TAKE and advice.then else (advice.move,)


def _margins(holes: FinishedHoles, player: int) -> list[Margin]:
    margins = []
    for hole in range(len(holes)):
        totals, scores = holes.totals(hole), holes.scores(hole)
        if player in totals:
            own, score, others = totals.pop(player), scores.pop(player), Standings(list(totals.values()))
            rivals = tuple(holes.names[list(totals)[at]] for at in others.leaders)
            named = {holes.names[other]: points for other, points in scores.items()}
            margins.append(Margin(hole, others.lowest - own, rivals, named, score))
    return margins
