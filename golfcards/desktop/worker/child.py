"""The window's end of the pipes to one thinking process. Nothing here waits for that process."""

from collections import deque
from collections.abc import Callable

from golfcards.desktop.worker.process import LAST_PIECE, READY, WORKING, Pipe, Reply, in_pieces, joined, serve

_NEXT_PIECE_SECONDS = 0.001  # so that a large job does not take a tick for each piece


class Child:
    """Its methods raise `EOFError` or `OSError` once the process has gone."""

    def __init__(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        their_jobs, jobs = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(their_jobs, their_replies), daemon=True)
        self._process.start()
        their_jobs.close()
        their_replies.close()
        self._jobs: Pipe = jobs
        self._replies: Pipe = replies
        self._unsent: deque[bytes] = deque()
        self._received: list[bytes] = []
        self.started = False
        self.reply: Reply | None = None  # to the job last begun

    @property
    def process_id(self) -> int | None:
        return self._process.pid

    def begin(self, job: Callable[[], object]) -> None:
        self.reply, self._received, self._unsent = None, [], in_pieces(job)
        self._jobs.send_bytes(self._unsent.popleft())

    def listen(self) -> bool:
        """Take in what the process has said, and say whether it has said anything."""
        heard = False
        while self._replies.poll(_NEXT_PIECE_SECONDS if self._unsent else 0):
            message, heard, self.started = self._replies.recv_bytes(), True, True
            if message == READY and self._unsent:
                self._jobs.send_bytes(self._unsent.popleft())
            elif message not in (READY, WORKING):
                self._received.append(message)
                if message.startswith(LAST_PIECE):
                    self.reply = joined(self._received)
                    break
        # On Windows the pipe of a process that died while starting never closes.
        if not (heard or self._process.is_alive()):
            raise EOFError
        return heard

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._jobs.close()
        self._replies.close()
