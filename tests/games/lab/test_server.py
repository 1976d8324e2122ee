"""Reports on real servers, with their real worker processes."""

import os
import re
import time
from pathlib import Path

import httpx
import pytest

from tests.server import Server

pytestmark = pytest.mark.slow

PATIENCE = 600  # Seconds. The games give way to everything else on the machine.

PREPARE = """
from django.contrib.auth import get_user_model
from django.test import Client
from cards.models import Deck
for deck in Deck.objects.filter(game="oracion")[2:]:
    deck.delete()
client = Client()
user = get_user_model().objects.create_superuser("admin")
client.force_login(user, "oracion_site.accounts.backends.Backend")
print(client.cookies["sessionid"].value, Deck.objects.filter(game="oracion")[0].pk)
"""
COMPARE = """
from django_tasks_db.models import DBTaskResult
from games.bots.simulation import play_match
from games.lab.running import matches_of
from games.models import BalanceReport
report = BalanceReport.objects.get()
print(report.tallies == [play_match(match, range(report.games)) for match in matches_of(report)])
print(*DBTaskResult.objects.values_list("status", flat=True))
"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def parent_of(pid):
    """None once the process has ended."""
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return None
    return None if state == "Z" else int(parent)


def descendants(pid):
    parents = {int(path.name): parent_of(path.name) for path in Path("/proc").glob("[0-9]*")}
    found = [pid]
    for one in found:
        found += [child for child, parent in parents.items() if parent == one]
    return found[1:]


@pytest.fixture
def start_server(tmp_path):
    started = []

    def start_server():
        started.append(Server(tmp_path).start())
        return started[-1]

    yield start_server
    for server in started:
        server.kill()


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="It finds processes in Linux's /proc.")
def test_a_report_outlives_a_killed_server_and_runs_once_on_two(start_server):
    first = start_server()
    session, deck = first.run(PREPARE).split()
    assert descendants(first.process.pid) == []
    cookies = {"sessionid": session, "csrftoken": "t" * 32}
    with httpx.Client(cookies=cookies, timeout=PATIENCE, trust_env=False) as http:
        form = {"games": 400, "csrfmiddlewaretoken": "t" * 32}
        path = http.post(f"{first.url}/admin/games/balancereport/add/?deck={deck}", data=form).headers[
            "location"
        ]

        def played(server):
            found = re.search(r'data-played="(\d+)"', http.get(server.url + path).text)
            return int(found[1])

        before = wait_for(lambda: played(first))
        workers = descendants(first.process.pid)
        priorities = [os.getpriority(os.PRIO_PROCESS, pid) for pid in workers]
        first.kill()
        assert max(priorities) >= 15
        wait_for(lambda: not any(map(parent_of, workers)))

        servers, busy = [start_server(), start_server()], set()

        def finished():
            busy.update(server for server in servers if descendants(server.process.pid))
            now = played(servers[0])
            assert now >= before
            return now == 400

        wait_for(finished)
    assert len(busy) == 1  # So the report was unfinished at the kill, and only one server took it up.
    wait_for(lambda: not any(descendants(server.process.pid) for server in servers))
    assert servers[0].run(COMPARE).split() == ["True", "SUCCESSFUL"]
    assert "Traceback" not in first.log.read_text()
