from random import Random

import pytest

from games import play
from games.engine import RULES
from games.models import Game
from tests.games.sitting import HTMX, client_of, make_move, play_on, soup, start_game, users_of
from tests.games.tables.shown import words

pytestmark = pytest.mark.usefixtures("shipped")


def replay(client, game, **query):
    return client.get(f"/games/{game.pk}/replay/", query)


def step(client, game, **query):
    return soup(client.get(f"/games/{game.pk}/replay/", query, headers=HTMX))


def cards_on(page):
    return sorted(card["data-card"] for card in page.select("#table [data-card]"))


def finish(game):
    play.concede(game.pk, users_of(game)[0].pk)


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_each_view_shows_the_cards_that_its_viewer_saw_at_the_time(kind, client):
    game, random, seen = start_game(kind), Random(0), []
    clients = dict(zip(("a", "b", "public"), map(client_of, [*users_of(game), None]), strict=True))
    for _ in range(10):
        seen.append({view: cards_on(soup(one.get(game.get_absolute_url()))) for view, one in clients.items()})
        make_move(game, random)
    finish(game)
    assert any(then["a"] != then["b"] for then in seen)
    for at, then in enumerate(seen):
        for view, cards in then.items():
            assert cards_on(step(client, game, at=at, view=view)) == cards
        everything = step(client, game, at=at)
        assert set(cards_on(everything)) == {*then["a"], *then["b"]}
        assert not everything.select("[name=move]")


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_h1_before_the_end_nobody_gets_a_view_that_is_not_theirs(kind):
    game = play_on(start_game(kind), 8)
    for user, own in zip([*users_of(game), None], ("a", "b", "public"), strict=True):
        client = client_of(user)
        for at in (0, 3, 8):
            allowed = soup(replay(client, game, at=at, view=own))
            assert step(client, game, at=at).select("#table") == allowed.select("#table")
            assert not allowed.select("#decks")
            for view in {"a", "b", "all"} - {own}:
                refused = replay(client, game, at=at, view=view)
                assert refused.status_code == 403
                assert soup(refused).select("#table, #log") == allowed.select("#table, #log")
                assert client.get(f"/games/{game.pk}/replay/piles/0/ohr/", {"view": view}).status_code == 403
        for part in ("", "replay/", "fairness/", "review/"):
            assert game.seed not in client.get(f"/games/{game.pk}/{part}", follow=True).text


def test_a_pile_opens_as_it_was_and_as_the_view_saw_it(client):
    game = play_on(start_game("amber"))

    def ohr(**query):
        link = step(client, game, **query).select_one("#ohr-0")
        pile = soup(client.get(link["href"], headers=HTMX))
        assert words(link) == f"{len(pile.select('.card'))} Ôhr"
        return len(pile.select(".card")), len(pile.select("[data-card]"))

    count, face_up = ohr(at=20, view="a")
    assert count == face_up > 0
    assert ohr(at=20, view="b") == (count, 0)
    assert ohr(at=0) == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "word"), [("oracion", "Round"), ("amber", "Phase")])
def test_it_jumps_by_round_or_phase_to_the_result(kind, word, client):
    game = play_on(start_game(kind))
    page = step(client, game)
    chapters = [link["aria-label"] for link in page.select(".chapters a")]
    assert chapters[:3] == [f"{word} {number}" for number in (1, 2, 3)]
    for chapter in chapters:
        assert words(page.select_one("#moment")).startswith(f"{chapter} ·")
        assert not page.select("[data-result]")
        page = soup(client.get(page.select_one("#chapter-forward")["href"], headers=HTMX))
    assert page.select("[data-result]")


def test_it_shows_both_deck_lists(client):
    game = play_on(start_game("amber"))
    listed = [
        sorted(
            slot.select_one("[data-card]")["data-card"]
            for slot in section.select(".slot")
            for _ in range(int(slot.select_one(".copies").text[1:]))
        )
        for section in soup(replay(client, game)).select("#decks section")
    ]
    assert listed == [seat.deck for seat in game.seats.all()]


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_it_makes_no_move_again(kind, client, monkeypatch):
    game = play_on(start_game(kind))
    before = step(client, game, at=9)
    for name in ("start", "apply"):
        monkeypatch.setattr(RULES[kind], name, None)
    assert step(client, game, at=9) == before
    assert cards_on(before)


def test_a_strange_address_is_answered_clearly(client):
    game = play_on(start_game("amber"))
    assert step(client, game, at=10**30).select("[data-result]")
    for query in (
        {"at": "-1"},
        {"at": "x"},
        {"at": "\0"},
        {"at": "9" * 5000},
        {"view": "\0"},
        {"view": "ab"},
    ):
        response = replay(client, game, **query)
        assert response.status_code == 404
        assert "names no move or no view" in soup(response).select_one("#notice").text
    assert client.get(f"/games/{game.pk}/replay/piles/{10**30}/ohr/").status_code == 404
    assert client.get("/games/nothing/replay/").status_code == 404


def test_there_is_none_before_the_deal_or_of_a_trial_by_staff(client):
    waiting = start_game("amber", users_of(trial := start_game("amber", mode="trial"))[:1])
    assert waiting.status == Game.Status.WAITING
    assert replay(client, waiting).url == waiting.get_absolute_url()
    assert replay(client, trial).status_code == 404


def test_h19_the_last_step_of_a_live_replay_leads_to_the_end_of_a_game_that_has_since_ended(client):
    game = play_on(start_game(), 3)
    last = step(client, game, at=1).select_one("#last")["href"]
    play.concede(play_on(game, 5).pk, users_of(game)[0].pk)
    assert soup(client.get(last)).select_one("#steps")["data-at"] == "5"
