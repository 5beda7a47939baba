"""Computer players and the coach think in another process, so that the window never stutters."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from golfcards.desktop.thinking import Answer, Job, Pipe, answer, serve

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_POLL_MS = 5
_STARTS = 3  # a worker that keeps dying is given up, and the thinking is done here


@dataclass(eq=False)
class Question:
    job: Job
    then: Callable[[Answer], None] | None

    def drop(self) -> None:
        """The position has passed."""
        self.then = None


class Thinker(QObject):
    def __init__(self, parent: QObject | None = None, *, in_process: bool = False) -> None:
        super().__init__(parent)
        self._starts_left = 0 if in_process else _STARTS
        self._worker: tuple[BaseProcess, Pipe, Pipe] | None = None
        self._waiting: deque[Question] = deque()
        self._asked: Question | None = None
        self._timer = QTimer(self, interval=0 if in_process else _POLL_MS)
        self._timer.timeout.connect(self._tend)

    @property
    def worker_id(self) -> int | None:
        return self._worker[0].pid if self._worker else None

    def ask(self, job: Job, then: Callable[[Answer], None]) -> Question:
        """`then` is called from the event loop, in the order of asking."""
        question = Question(job, then)
        self._waiting.append(question)
        self._timer.start()
        return question

    def stop(self) -> None:
        """Drop every question and end the worker. Asking again starts another."""
        self._timer.stop()
        self._waiting.clear()
        if self._worker:
            self._starts_left += 1
            self._end_worker()

    def _tend(self) -> None:
        while self._waiting and self._waiting[0].then is None:
            self._waiting.popleft()
        try:
            done = self._exchange() if self._worker or self._starts_left else self._think_here()
        except (EOFError, OSError):
            if self._asked:
                self._waiting.appendleft(self._asked)
            self._end_worker()
            return
        if not self._asked and not self._waiting:
            self._timer.stop()
        if done and done[0].then:
            done[0].then(done[1])

    def _think_here(self) -> tuple[Question, Answer] | None:
        if not self._waiting:
            return None
        question = self._waiting.popleft()
        return question, answer(question.job)

    def _exchange(self) -> tuple[Question, Answer] | None:
        _, jobs, answers = self._worker or self._start_worker()
        if self._asked is None:
            if self._waiting:
                self._asked = self._waiting.popleft()
                jobs.send(self._asked.job)
        elif answers.poll():
            done = self._asked, answers.recv()
            self._asked = None
            return done
        return None

    def _start_worker(self) -> "tuple[BaseProcess, Pipe, Pipe]":
        import multiprocessing

        self._starts_left -= 1
        context = multiprocessing.get_context("spawn")
        their_jobs, jobs = context.Pipe(duplex=False)
        answers, their_answers = context.Pipe(duplex=False)
        process = context.Process(target=serve, args=(their_jobs, their_answers), daemon=True)
        process.start()
        their_jobs.close()
        their_answers.close()
        # Its first answer is a greeting. A large job sent before that would block the window.
        self._asked = Question(Job("", "", ()), None)
        self._worker = process, jobs, answers
        return self._worker

    def _end_worker(self) -> None:
        worker, self._worker, self._asked = self._worker, None, None
        if worker:
            process, jobs, answers = worker
            process.kill()
            process.join()
            jobs.close()
            answers.close()
