import asyncio
from concurrent.futures import Future
from random import Random
from types import SimpleNamespace

from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.live import thinking
from tests.games.random_play import moments


def test_when_the_workers_starve_hard_moves_as_normal_and_drops_its_search(monkeypatch):
    rules, table, decks, *_ = next(moments("oracion", seed=0))
    sight = Sight("oracion", 0, rules.view(table, (0,)), rules.legal_moves(table, 0), decks[0], [])
    never = Future()
    monkeypatch.setattr(thinking, "_pool", lambda: SimpleNamespace(submit=lambda *_: never))
    monkeypatch.setattr(thinking, "_PATIENCE_SECONDS", 0)
    assert asyncio.run(thinking.think("hard", sight)) == choose_move("normal", sight, Random(0))
    assert never.cancelled()
