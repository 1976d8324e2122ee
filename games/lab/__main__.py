"""The server's child process that works through the task queue, and then exits.

It keeps a normal priority: it only stores results, and must not be held up while it has the write lock.
"""

import os
import signal
import threading


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()

    # Imported late, since the processes that play import this module too.
    import django
    from django.core.management import call_command

    django.setup()
    call_command("db_worker", "--batch", "--no-reload", "--no-startup-delay", verbosity=0)


def _end_with_server() -> None:
    os.read(0, 1)  # The server holds this pipe open, and never writes to it.
    os._exit(0)


if __name__ == "__main__":
    main()
