"""What every child process needs. Private."""

import multiprocessing
import os
import threading


def exit_with_parent() -> None:
    """End this process the moment that its parent dies, even in the middle of a job."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(parent,), daemon=True).start()
