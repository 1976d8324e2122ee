import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection, transaction

_sqlite_writer = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """Open a transaction. SQLite takes one writer at a time, and this queue is quicker than its polling."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with ExitStack() as queue:
        if must_queue:
            queue.enter_context(_sqlite_writer)
        with transaction.atomic():
            if must_queue:  # The next writer need not wait for the announcements that follow the commit.
                transaction.on_commit(queue.close)
            yield
