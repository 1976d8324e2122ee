from contextlib import contextmanager
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.utils import timezone

from games import play
from games.bots.coaching import Reason, Verdict
from games.coach import queue
from games.coach.models import Analysis
from games.engine import RULES
from games.models import Game, Record
from games.modes import Policy
from games.play.history import moves_of
from oracion_site.accounts.export import personal_data
from oracion_site.accounts.merging import merge_guest
from tests.games.sitting import HTMX, client_of, new_user, play_on, soup, start_game, users_of

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture
def judged(monkeypatch):
    """The sights that the queue has had judged, by a judge that finds each choice worse than the last."""
    sights = []

    async def judge(sight, played):
        sights.append(sight)
        others = [move for move in sight.moves if move != played]
        return Verdict(0.3, others[0], len(sights) / 1000, Reason("hand", 3, 1)) if others else Verdict(0.3)

    monkeypatch.setattr(queue, "judges", contextmanager(lambda effort: iter([judge])))
    monkeypatch.setattr(queue, "in_thread", lambda function, *args: sync_to_async(function)(*args))
    return sights


def finished(kind="oracion", user=None):
    user = user or new_user()
    game = play_on(start_game(kind, [user, new_user()]))
    return game, client_of(user), f"/games/{game.pk}/coach/"


def work():
    async_to_sync(queue.work)()


def try_again(client, game):
    move = [move for move in moves_of(game.pk) if move.seat == 0][4]
    return client.post(f"/games/{game.pk}/try-again/{move.number - 1}/"), moves_of(game.pk)[move.number - 1]


@pytest.mark.parametrize("kind", RULES)
def test_it_is_asked_from_the_review_and_names_the_three_costliest_decisions(kind, judged):
    game, client, address = finished(kind)
    assert soup(client.get(f"/games/{game.pk}/review/")).select_one(".ask-coach")["action"] == address
    for _ in range(2):  # H18
        waiting = soup(client.post(address, follow=True))
    made = game.seats.get(index=0).moves_made
    assert (waiting.progress["value"], waiting.progress["max"]) == ("0", str(made))
    work()
    page = soup(client.get(address, headers=HTMX))
    assert len(judged) == len(page.select("tbody tr")) == made
    starts = [int(form["action"].split("/")[-2]) for form in page.select(".mistake form")]
    assert len(starts) == 3
    assert starts == sorted(starts, reverse=True)
    assert "about 2 more cards" in page.select_one(".mistake").text


def test_h1_it_judges_from_what_the_player_could_see(judged):
    _, client, address = finished()
    client.post(address)
    work()
    assert {card for sight in judged for card in sight.view.players[1].hand} == {None}


def test_only_a_player_may_ask_and_only_after_the_end():
    game, _, address = finished()
    running = start_game()
    for user, path in (
        (None, address),
        (new_user(), address),
        (users_of(running)[0], f"/games/{running.pk}/coach/"),
    ):
        assert client_of(user).post(path).status_code == 404
        assert client_of(user).post(path.replace("coach", "try-again/0")).status_code == 404
    assert not soup(client_of(None).get(f"/games/{game.pk}/review/")).select(".ask-coach")
    assert not Analysis.objects.exists()


def test_work_that_a_crash_left_is_taken_up_where_it_stopped_once_its_lease_has_run_out(judged):
    game, client, address = finished()
    client.post(address)
    Analysis.objects.update(document=[{"chance": 0.9}] * 5, due_at=timezone.now() + queue.LEASE)
    work()
    assert not judged
    Analysis.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    work()
    analysis = Analysis.objects.get()
    assert len(judged) + 5 == len(analysis.verdicts) == game.seats.get(index=0).moves_made
    assert (analysis.due_at, analysis.verdicts[4]) == (None, Verdict(0.9))


def test_a_move_that_cannot_be_judged_is_left_out(judged, monkeypatch, caplog):
    _, client, address = finished()
    monkeypatch.setattr(queue, "sight_of", lambda *args: 1 / 0)
    client.post(address)
    work()
    assert "no move that the coach can judge" in client.get(address).text
    assert "could not judge" in caplog.text


def test_h25_a_player_may_have_only_so_many_waiting(monkeypatch):
    monkeypatch.setattr(queue, "MOST_FOR_A_PLAYER", 1)
    user = new_user()
    for _, client, address in finished(user=user), finished(user=user):
        page = client.post(address, follow=True)
    assert "still going through your other games" in page.text
    assert Analysis.objects.count() == 1


@pytest.mark.parametrize("kind", RULES)
def test_trying_again_plays_on_from_the_position_and_counts_for_nothing(kind, caplog):
    game, client, _ = finished(kind)
    records = list(Record.objects.values())
    answer, before = try_again(client, game)
    practice = Game.objects.get(mode="practice")
    assert answer.url == practice.get_absolute_url()
    assert (practice.position, practice.cards) == (before.position, game.cards)
    assert [seat.computer for seat in practice.seats.all()] == ["", "normal"]
    assert soup(client.get(answer.url)).select("button[name=move]")
    play_on(practice)
    for page in "", "review/", "replay/", "coach/":
        assert client.get(answer.url + page).status_code == 200
    assert list(Record.objects.values()) == records
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_h1_nobody_tries_again_while_a_game_keeps_its_secrets(monkeypatch):
    game, client, _ = finished()
    monkeypatch.setattr(Policy, "keeps_secrets", lambda *args: True)
    assert try_again(client, game)[0].status_code == 404


def test_an_analysis_follows_a_guest_and_is_exported_and_deleted_with_the_account(judged):
    guest, account = new_user(is_guest=True), new_user()
    game, client, address = finished(user=guest)
    client.post(address)
    work()
    merge_guest(guest, account)
    (exported,) = personal_data(account)["analyses"]
    assert (exported["game"], exported["verdicts"][0]["chance"]) == (game.pk, 0.3)
    account.delete()
    assert not Analysis.objects.exists()


def test_a_game_that_was_conceded_before_a_move_needs_no_work(judged):
    game = start_game()
    user = users_of(game)[0]
    play.concede(game.pk, user.pk)
    client_of(user).post(f"/games/{game.pk}/coach/")
    work()
    assert not Analysis.objects.unfinished().exists()
