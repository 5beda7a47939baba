"""The far end of a `Worker`: a process with no Qt in it, which does one job at a time.

Jobs and replies travel in pieces that fit any system's pipe, and a job's next piece is sent only when it is
asked for. So the window never waits on a pipe, whatever state this process is in.
"""

import contextlib
import os
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

# Each message starts with one of these.
PIECE, LAST_PIECE, READY, WORKING = b"p", b"l", b"r", b"w"

_PIECE_BYTES = 4000
_WORKING_SECONDS = 0.25


class Reply(NamedTuple):
    value: Any = None
    failure: str = ""  # the traceback, if the job raised


class Pipe(Protocol):
    def send_bytes(self, message: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def poll(self, timeout: float, /) -> bool: ...
    def close(self) -> None: ...


def reply_to(job: Callable[[], object]) -> Reply:
    try:
        return Reply(job())
    except Exception:
        return Reply(failure=traceback.format_exc())


def in_pieces(message: object) -> deque[bytes]:
    import pickle  # late, since the first screen has no need of it

    whole = pickle.dumps(message)
    *first, last = (whole[at : at + _PIECE_BYTES] for at in range(0, len(whole), _PIECE_BYTES))
    return deque([*(PIECE + each for each in first), LAST_PIECE + last])


def joined(pieces: list[bytes]) -> Any:
    import pickle

    return pickle.loads(b"".join(piece[1:] for piece in pieces))


def serve(jobs: Pipe, replies: Pipe) -> None:
    from golfcards.processes import exit_with_parent, return_freed_memory

    exit_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(5)  # the animation comes first
    working, sending = threading.Event(), threading.Lock()

    def send(message: bytes) -> None:
        with sending:
            replies.send_bytes(message)

    threading.Thread(target=_report_work, args=(working, send), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        send(READY)
        while True:
            pieces = [jobs.recv_bytes()]
            while pieces[-1].startswith(PIECE):
                send(READY)
                pieces.append(jobs.recv_bytes())
            working.set()
            for piece in in_pieces(reply_to(joined(pieces))):
                send(piece)
            working.clear()
            return_freed_memory()


def _report_work(working: threading.Event, send: Callable[[bytes], None]) -> None:
    """This is how the window tells a slow job from a dead process."""
    with contextlib.suppress(OSError):
        while working.wait():
            time.sleep(_WORKING_SECONDS)
            send(WORKING)
