import re
from pathlib import Path

import pytest

from games.engine import RULES
from games.engine.events import Event
from games.engine.storage import dump
from games.tables import Reader, render_log
from tests.games.random_play import moments
from tests.games.sitting import HTMX, play_on, soup, start_game
from tests.games.tables.shown import Stage, words

pytestmark = pytest.mark.usefixtures("shipped")

TOO_RARE_TO_MEET = {
    "oracion": [],
    "amber": [Event("bout-drawn"), Event("bout", amount=2), Event("empty-deck", 0, amount=1)],
}


def one_of_each_shape(kind):
    events = (event for seed in range(400) for moment in moments(kind, seed) for event in moment.events)
    shapes = {(event.kind, event.word, not event.card, not event.cause): event for event in events}
    return [*(event for event in shapes.values() if event.kind != "bout"), *TOO_RARE_TO_MEET[kind]]


def kinds_named_in_the_engine(kind):
    sources = Path(RULES[kind].__file__).parent.glob("*.py")
    return {name for source in sources for name in re.findall(r'Event\(\s*"([a-z-]+)"', source.read_text())}


@pytest.mark.parametrize("kind", RULES)
def test_every_kind_of_event_has_a_line_for_every_reader(kind):
    game, events = Stage(kind).game, one_of_each_shape(kind)
    assert kinds_named_in_the_engine(kind) <= {event.kind for event in events}
    for event in events:
        for seat in (0, 1, None):
            line = words(soup(render_log(Reader(game, seat), [(0, dump([event]))])))
            everyone_draws = (kind, event.kind, event.cause) == ("oracion", "draw", None)
            assert line or (everyone_draws and seat != event.seat), (event, seat)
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
