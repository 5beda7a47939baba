"""What every child process needs. Private."""

import ctypes
import multiprocessing
import os
import sys
import threading


def return_freed_memory() -> None:
    """glibc would keep for good the megabytes that one hard decision needed."""
    if sys.platform == "linux" and (trim := getattr(ctypes.pythonapi, "malloc_trim", None)):
        trim(0)


def exit_with_parent() -> None:
    """End this process the moment that its parent dies, even in the middle of a job."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(parent,), daemon=True).start()
