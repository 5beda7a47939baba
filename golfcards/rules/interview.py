"""Going through the questions, one answer at a time."""

from dataclasses import dataclass, field

from golfcards.rules.conflicts import conflicts
from golfcards.rules.questions import QUESTIONS, Answer, Question
from golfcards.rules.rules import Rules


@dataclass(frozen=True)
class Interview:
    """The rules so far, and the questions to come. The rules can be played after every answer."""

    rules: Rules = field(default_factory=Rules)
    ahead: tuple[Question, ...] = QUESTIONS

    @property
    def questions_left(self) -> list[Question]:
        """Those that apply as things stand. An answer can add to them, or drop some."""
        return [question for question in self.ahead if question.applies(self.rules)]

    @property
    def question(self) -> Question | None:
        return next(iter(self.questions_left), None)

    @property
    def answers(self) -> list[Answer]:
        offered = self.question.answers if self.question else ()
        return [each for each in offered if each.fits(self.rules) and not conflicts(each.apply(self.rules))]

    @property
    def usual(self) -> Answer:
        """What "not sure" means: the answer that changes nothing."""
        return next(answer for answer in self.answers if answer.apply(self.rules) == self.rules)

    def after(self, answer: Answer) -> "Interview":
        assert self.question
        return Interview(answer.apply(self.rules), self.ahead[self.ahead.index(self.question) + 1 :])
