import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest

from games.bots import oracion
from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.workers import search_pool
from tests.games.random_play import moments

PLAYOUT_SECONDS = 0.125


@pytest.fixture
def sight():
    rules, table, decks, *_ = next(moments("oracion", seed=0))
    moves = rules.legal_moves(table, 0)
    assert len(moves) > 1
    return Sight("oracion", 0, rules.view(table, (0,)), moves, decks[0], decks[1])


@pytest.fixture
def clock(monkeypatch):
    """A clock that only playouts and pauses move, with the worker in this process."""
    clock = SimpleNamespace(now=0)

    def play_out(*_):
        clock.now += PLAYOUT_SECONDS
        return 0.5

    async def sleep(seconds):
        clock.now += max(seconds, 0)

    monkeypatch.setattr(oracion, "play_out", play_out)
    monkeypatch.setattr(search_pool, "monotonic", lambda: clock.now)
    monkeypatch.setattr(search_pool.asyncio, "sleep", sleep)
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(search_pool, "_pool", lambda: pool)
        yield clock


def test_h25_a_slow_search_frees_its_worker_at_the_deadline(sight, clock):
    assert asyncio.run(search_pool.think("hard", sight)) in sight.moves
    assert clock.now == search_pool._SEARCH_SECONDS


@pytest.mark.parametrize("choices", [1, 2])
def test_h3_hard_takes_as_long_over_a_forced_move_as_over_a_slow_search(sight, clock, choices):
    asyncio.run(search_pool.think("hard", sight._replace(moves=sight.moves[:choices]), fixed_pause=True))
    assert clock.now == pytest.approx(search_pool._PAUSE_SECONDS)


@pytest.mark.parametrize("choices", [1, None])
def test_when_the_workers_starve_hard_moves_as_normal_and_says_so(sight, monkeypatch, caplog, choices):
    sight, never = sight._replace(moves=sight.moves[:choices]), Future()
    monkeypatch.setattr(search_pool, "_pool", lambda: SimpleNamespace(submit=lambda *_: never))
    monkeypatch.setattr(search_pool, "_PATIENCE_SECONDS", 0)
    assert asyncio.run(search_pool.think("hard", sight)) == choose_move("normal", sight, Random(0))
    assert never.cancelled()
    assert "`hard` moves as `normal`" in caplog.text
