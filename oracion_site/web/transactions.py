import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

_queue = threading.RLock()  # What runs after a commit may write again.


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction. SQLite takes one writer at a time, and queueing here is quicker than its polling."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block  # Or it writes already.
    with _queue if must_queue else nullcontext(), transaction.atomic():
        yield
