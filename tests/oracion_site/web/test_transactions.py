from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from oracion_site.web.transactions import write_transaction


def test_the_next_writer_does_not_wait_for_what_follows_a_commit(transactional_db):
    def write():
        with write_transaction():
            written.append(True)
        connection.close()

    written, pool = [], ThreadPoolExecutor(1)
    with write_transaction():
        transaction.on_commit(lambda: pool.submit(write).result(timeout=60))
    assert written
