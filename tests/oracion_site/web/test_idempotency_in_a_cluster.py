from functools import partial

import httpx
import pytest

from tests.games.together import at_once
from tests.server import Server
from tests.services import PostgreSQL, Redis


@pytest.mark.slow
def test_h18_a_form_that_reaches_two_processes_at_once_acts_once(tmp_path):
    with PostgreSQL.or_skip() as postgresql, Redis.or_skip() as redis:
        settings = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        with Server(tmp_path, **settings) as one, Server(tmp_path, **settings) as other:
            get = partial(httpx.get, timeout=60, trust_env=False)
            cookies = dict(get(f"{one.url}/decks/").cookies)
            fields = {"game": "amber", "csrfmiddlewaretoken": cookies["csrftoken"], "idempotency_key": "a"}
            post = partial(httpx.post, data=fields, cookies=cookies, timeout=60, trust_env=False)
            first, second = at_once(*(partial(post, f"{server.url}/decks/new/") for server in (one, other)))

            assert first.headers["Location"] == second.headers["Location"]
            for answer in (first, second):
                assert get(one.url + answer.headers["Location"], cookies=answer.cookies).status_code == 200
