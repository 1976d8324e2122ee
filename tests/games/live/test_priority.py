import asyncio

import pytest
from django.templatetags.static import static
from django.urls import reverse

from games.live import priority

pytestmark = pytest.mark.anyio

MOVE = f"POST {reverse('games:move', args=['x'])}"


class Process:
    """Requests that run until they are told to end."""

    def __init__(self):
        self.started, self.ends, self.tasks = [], {}, {}

    async def application(self, scope, receive, send):
        self.started.append(scope["name"])
        await self.ends[scope["name"]]

    async def ask(self, name, request):
        method, path = request.split()
        scope = {"name": name, "path": path} | ({} if method == "SOCKET" else {"method": method})
        self.ends[name] = asyncio.Future()
        self.tasks[name] = asyncio.create_task(
            priority.serve_moves_first(self.application, scope, None, None)
        )
        await settle()

    async def end(self, name):
        self.ends[name].set_result(None)
        await settle()


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture
def process(monkeypatch):
    """A lock belongs to one event loop, and no limit runs out unless a test shortens it."""
    monkeypatch.setattr(priority, "_turn", asyncio.Semaphore())
    monkeypatch.setattr(priority, "_other_work", asyncio.Lock())
    for name in "LONGEST_TURN", "LONGEST_WAIT":
        monkeypatch.setattr(priority, name, 3600)
    return Process()


async def test_moves_take_turns_in_the_order_of_their_coming(process):
    for name in "abc":
        await process.ask(name, MOVE)
    assert process.started == ["a"]
    await process.end("a")
    assert process.started == ["a", "b"]


@pytest.mark.parametrize("other", ["GET /", "GET /games/x/move/", "POST /games/new/", "SOCKET /ws/games/x/"])
async def test_other_work_waits_for_a_move_but_holds_up_nothing(process, other):
    await process.ask("a", MOVE)
    await process.ask("other", other)
    assert process.started == ["a"]
    await process.end("a")
    await process.ask("another", other)
    await process.ask("b", MOVE)
    assert process.started == ["a", "other", "another", "b"]


async def test_a_move_overtakes_all_waiting_pages_but_one(process):
    await process.ask("a", MOVE)
    for name in "123":
        await process.ask(name, "GET /")
    await process.ask("b", MOVE)
    await process.end("a")
    assert process.started == ["a", "1", "b"]
    await process.end("b")
    assert process.started == ["a", "1", "b", "2", "3"]


async def test_h25_a_move_that_is_stuck_gives_up_its_turn(process, monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_TURN", 0)
    await process.ask("a", MOVE)
    await process.ask("b", MOVE)
    assert process.started == ["a", "b"]
    monkeypatch.setattr(priority, "LONGEST_TURN", 3600)
    await process.end("a")  # Its end frees no second turn.
    for name in "cd":
        await process.ask(name, MOVE)
    assert process.started == ["a", "b", "c"]


@pytest.mark.parametrize("other", ["GET /", MOVE])
async def test_nothing_waits_for_ever_or_frees_a_turn_that_it_never_had(process, monkeypatch, other):
    await process.ask("a", MOVE)
    await process.ask("patient", MOVE)
    monkeypatch.setattr(priority, "LONGEST_WAIT", 0)
    await process.ask("other", other)
    await process.end("other")
    assert process.started == ["a", "other"]


@pytest.mark.parametrize("path", ["/healthz", static("js/socket.js")])
async def test_a_health_check_and_a_static_file_do_not_wait(process, path):
    await process.ask("a", MOVE)
    await process.ask("other", f"GET {path}")
    assert process.started == ["a", "other"]


async def test_h21_stopping_a_standing_pass_does_not_wait_behind_pages(process):
    await process.ask("a", MOVE)
    for name in "12":
        await process.ask(name, "GET /")
    await process.ask("stop", f"POST {reverse('games:stop_standing_pass', args=['x'])}")
    await process.end("a")
    assert process.started == ["a", "1", "stop"]


async def test_a_move_that_is_cancelled_stops_and_frees_the_turn(process):
    await process.ask("a", MOVE)
    await process.ask("b", MOVE)
    process.tasks["a"].cancel()
    await settle()
    assert process.ends["a"].cancelled()
    assert process.started == ["a", "b"]


async def test_a_move_that_fails_raises_and_frees_the_turn(process):
    await process.ask("a", MOVE)
    await process.ask("b", MOVE)
    process.ends["a"].set_exception(LookupError())
    await settle()
    assert isinstance(process.tasks["a"].exception(), LookupError)
    assert process.started == ["a", "b"]
