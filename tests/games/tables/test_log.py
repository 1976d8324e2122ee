from typing import get_args

import pytest

from games.engine import RULES
from games.engine.events import AmberEventKind, Event, OracionEventKind
from games.engine.storage import dump
from games.tables import Reader, render_log
from games.tables.protocol import PRESENTERS
from tests.games.random_play import moments
from tests.games.sitting import HTMX, play_on, soup, start_game
from tests.games.tables.shown import Stage, words

pytestmark = pytest.mark.usefixtures("shipped")

KINDS = {"oracion": get_args(OracionEventKind), "amber": get_args(AmberEventKind)}
WORDS = {"this-round": "strength", "next-round": "strength", "keyword": "flying"}


def line_for(game, seat, event):
    """Straight from the presenter, since the log would put a stand-in for a line that fails."""
    return words(soup(PRESENTERS[game.kind].log_line(Reader(game, seat), event.seen_by((seat,)))))


@pytest.mark.parametrize("game", RULES)
def test_every_declared_kind_of_event_has_a_line(game):
    stage = Stage(game)
    card = min(stage.cards)
    for kind in KINDS[game]:
        assert line_for(stage.game, None, Event(kind, 0, card, 2, card, 0, WORDS.get(kind))), kind


@pytest.mark.parametrize("kind", RULES)
def test_every_event_of_random_play_is_declared_and_has_a_line_for_every_reader(kind):
    game = Stage(kind).game
    events = (event for seed in range(100) for moment in moments(kind, seed) for event in moment.events)
    for event in {
        (event.kind, event.word, not event.card, not event.cause): event for event in events
    }.values():
        assert event.kind in KINDS[kind]
        for seat in (0, 1, None):
            line = line_for(game, seat, event)
            everyone_draws = (kind, event.kind, event.cause) == ("oracion", "draw", None)
            assert line or (everyone_draws and seat != event.seat) or event == Event("bout", amount=1), event
            assert "%" not in line
            assert "None" not in line


def test_a_line_speaks_to_its_player_and_names_a_secret_to_nobody_else():
    game, deploy = Stage("oracion").game, dump([Event("deploy", 0, secret="red-squirrel")])
    assert [words(soup(render_log(Reader(game, seat), [(0, deploy)]))) for seat in (0, 1, None)] == [
        "You deploy Red Squirrel face down.",
        "Ann deploys a card face down.",
        "Ann deploys a card face down.",
    ]


def test_earlier_moves_load_page_by_page_back_to_the_deal(client, monkeypatch):
    game = play_on(start_game("amber"), 7)
    monkeypatch.setattr("games.views.table._MOVES_IN_A_LOG_PAGE", 3)
    page, numbers = soup(client.get(game.get_absolute_url())), []
    while True:
        numbers = [int(item["data-number"]) for item in page.select("li[data-number]")] + numbers
        if not (link := page.select_one("[data-earlier]")):
            break
        page = soup(client.get(link["href"], headers=HTMX))
    assert numbers == list(range(8))
