"""For the processes that search, simulate and pair. No Django here: they import this."""

import multiprocessing
import os
import signal
import threading

LOW, LOWEST = 15, 19


def work_in_background(niceness: int = LOW) -> None:
    """Make this child process give way to the server, and end with it even if that is killed."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def end_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
