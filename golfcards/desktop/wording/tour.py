"""The Tour's marks and the record against a rival, in words."""

from collections.abc import Set

from golfcards.desktop.wording.results import listed
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.variants import BY_CODE
from golfcards.storage.rival_records import RivalRecord
from golfcards.storage.summary import Summary
from golfcards.storage.tour.attempts import ACCURATE, Mark, was_guided
from golfcards.storage.tour.courses import COURSES, Course
from golfcards.storage.tour.progress import ALL_MARKS, Progress
from golfcards.text import plural, sentences, tr


def course_title(course: Course) -> str:
    return tr("{n}. {course}").format(n=course.number, course=course.name)


def course_length(course: Course) -> str:
    sentence = tr("{game}, one hole.") if course.holes == 1 else tr("{game}, {n} holes.")
    return sentence.format(game=tr(GAME_NAMES[course.game]), n=course.holes)


def also_played(course: Course) -> str:
    """The house rules that the course's idea does not speak of."""
    names = [tr(BY_CODE[code].name) for code in course.also.split()]
    return tr("Also: {rules}.").format(rules=tr("; ").join(names)) if names else ""


def mark_goal(mark: Mark) -> str:
    return {
        Mark.FINISHED: tr("Finish the course"),
        Mark.WON: tr("Win"),
        Mark.ACCURATE: tr("Choose good moves: an accuracy of {n} out of 100, with no hint or undo").format(
            n=ACCURATE
        ),
    }[mark]


def mark_name(mark: Mark) -> str:
    return {Mark.FINISHED: tr("Finished"), Mark.WON: tr("Won"), Mark.ACCURATE: tr("Accurate")}[mark]


def marks_spoken(marks: Set[Mark]) -> str:
    if not marks:
        return tr("No marks yet.")
    return tr("Marks: {marks}.").format(marks=listed([mark_name(mark) for mark in Mark if mark in marks]))


def course_spoken(course: Course, progress: Progress) -> str:
    state = marks_spoken(progress.marks(course)) if progress.is_open(course) else tr("Not open yet.")
    return sentences(tr("Course {n}, {course}.").format(n=course.number, course=course.name), state)


def marks_so_far(progress: Progress) -> str:
    return tr("{n} of {total} marks").format(n=progress.total, total=max(ALL_MARKS, progress.total))


def record_words(record: RivalRecord, name: str | None = None) -> str:
    """`name` is the person's, where several are playing."""
    if not any(record):
        return tr("First game against {name}").format(name=name) if name else tr("Your first game together")
    words = tr("won {won}, lost {lost}, tied {tied}") if record.tied else tr("won {won}, lost {lost}")
    line = tr("{name}: {record}") if name else tr("Your record: {record}")
    return line.format(name=name, record=words.format(**record._asdict()))


def ending_lines(name: str | None, progress: Progress) -> list[str]:
    """The first is the title."""
    title = tr("{name}, you have finished the Tour!") if name else tr("You have finished the Tour!")
    wins = sum(Mark.WON in marks for marks in progress.by_course.values())
    figures = tr("All {courses} courses played, {won} of them won, and {marks} marks earned.")
    if progress.total >= ALL_MARKS:
        last = tr("That is every mark there is. Hazel says that the club has a new champion.")
    else:
        last = tr("The whole club has come to cheer. Every course stays open, for the marks that are left.")
    return [
        title.format(name=name),
        figures.format(courses=len(COURSES), won=wins, marks=progress.total),
        last,
    ]


def what_is_next(before: Progress, now: Progress) -> str:
    """After an attempt: the course that it opened, and the way to a prize unless it brought one."""
    opened = [course for course in COURSES.values() if now.is_open(course) and not before.is_open(course)]
    lines = [tr("Course {n} is open.").format(n=course.number) for course in opened[-1:]]
    if now.next_prize and now.prizes == before.prizes:
        left = now.next_prize.marks - now.total
        lines.append(plural(left, tr("{n} more mark earns a prize."), tr("{n} more marks earn a prize.")))
    return sentences(*lines)


def attempt_line(mark: Mark, game: Summary, accuracy: int | None, earned: Set[Mark], had: Set[Mark]) -> str:
    """How an attempt went for one mark. `accuracy` is None until the coach has been through it."""
    if mark in earned:
        return mark_name(mark) if mark in had else tr("{mark}: a new mark!").format(mark=mark_name(mark))
    if mark in had:
        return tr("{mark}: yours from before").format(mark=mark_name(mark))
    if mark is Mark.WON:
        return tr("A win earns this mark")
    if was_guided(game):
        return tr("An accuracy of {n}, with no hint or undo, earns this mark").format(n=ACCURATE)
    if accuracy is None:
        return tr("This mark waits for the coach")
    return tr("An accuracy of {n} earns this mark").format(n=ACCURATE)
