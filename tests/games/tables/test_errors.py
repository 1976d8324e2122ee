"""H6: whichever part of a table fails, the rest is shown and the game can be conceded."""

import pytest
from django.db import OperationalError

from games.engine import RULES
from games.models import Game, Move
from games.play.snapshot import read_snapshot
from games.tables import frame
from games.tables.protocol import PRESENTERS
from tests.games.sitting import HTMX, client_of, play_on, soup, start_game, users_of

pytestmark = [pytest.mark.usefixtures("shipped"), pytest.mark.parametrize("kind", RULES)]

PILES = {"oracion": "discard", "amber": "graveyard"}


def concede_and_look_back(game):
    """Returns the table as it was before the concession."""
    client, url = client_of(users_of(game)[0]), game.get_absolute_url()
    page = soup(client.get(url))
    answer = client.post(page.select_one("form[action$='/concede/']")["action"], headers=HTMX)
    assert soup(answer).select_one("#table")["data-result"] == "b"
    for part in ("", "log/3/", f"piles/0/{PILES[game.kind]}/", "replay/", "replay/?at=4", "review/"):
        assert client.get(url + part).status_code == 200, part
    return page


@pytest.mark.slow
@pytest.mark.parametrize("events", ['[{"kind": "eclipse"}]', '[{"kind": "play", "card": "gone"}]', "[{"])
def test_h6_events_that_cannot_be_worded_leave_the_board_and_conceding(kind, events, caplog):
    game = play_on(start_game(kind), 4)
    Move.objects.update(events=events)
    Game.objects.update(recent=[events])
    assert not concede_and_look_back(game).select(".no-board")
    assert any(game.pk in record.getMessage() and record.exc_info for record in caplog.records)


@pytest.mark.slow
@pytest.mark.parametrize("part", ["board", "piles", "log_line", "review", "scene", "result"])
def test_h6_a_part_that_fails_is_logged_and_spares_the_others(kind, part, monkeypatch, caplog):
    game = play_on(start_game(kind), 4)
    monkeypatch.setattr(frame if part == "result" else PRESENTERS[kind], part, lambda *_: 1 / 0)
    page = concede_and_look_back(game)
    assert bool(page.select(".no-board")) == (part == "board")
    assert ("Something happened here" in page.select_one("#log").text) == (part == "log_line")
    assert "ZeroDivisionError" in caplog.text


def test_an_outage_leaves_no_stand_in_behind(kind, monkeypatch):
    def outage(*_):
        raise OperationalError("the connection is closed")

    game = play_on(start_game(kind), 4)
    snapshot = read_snapshot(game.pk)
    with monkeypatch.context() as patch:
        patch.setattr("games.tables.reader.pinned", outage)
        assert client_of(None).get(game.get_absolute_url()).status_code == 503
        with pytest.raises(OperationalError):
            frame.push_for(snapshot, None, "en")
    for html in client_of(None).get(game.get_absolute_url()).text, frame.push_for(snapshot, None, "en"):
        assert ("cannot be shown" in html, "no-board" in html) == (False, False)
