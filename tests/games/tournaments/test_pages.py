from xml.etree import ElementTree

import pytest
import segno
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.chat import moderation
from games.models import ChatLine, Game
from games.tournaments.models import Tournament
from oracion_site.accounts.merging import merge_guest
from tests.games.lobby.seeking import new_guest
from tests.games.sitting import client_of, new_user, soup, users_of
from tests.games.tournaments.evening import Evening, attend, refusal

pytestmark = pytest.mark.usefixtures("shipped", "time")


def test_visitors_can_do_it_all_with_the_fewest_fields():
    clients = [Client() for _ in range(4)]
    url = (
        clients[0]
        .post("/tournaments/new/", {"name": "Class", "game": "amber", "system": "swiss", "rounds": 2})
        .url
    )
    for client in clients * 2:
        assert client.post(f"{url}join/").url == url
    assert soup(clients[1].get(url)).select_one("#tournament")["data-round"] == "0"
    clients[0].post(f"{url}start/")
    page = soup(clients[1].get(url))
    assert (page.select_one("#tournament")["data-round"], len(page.select("#standings tbody tr"))) == ("1", 4)
    table = soup(clients[1].get(page.select_one("a[data-my-game]")["href"]))
    assert clients[1].get(table.find("a", string="Back to the tournament")["href"]).url == url
    assert [score.text for score in page.select(".match i")] == ["16"] * 4
    assert not soup(Client().get(url)).select("[data-my-game]")


def test_h20_a_refused_form_names_the_field_and_keeps_what_was_typed():
    answer = Client().post("/tournaments/new/", {"name": "Friday", "game": "amber", "rounds": 99})
    assert (answer.status_code, soup(answer).select_one("[name=name]")["value"]) == (422, "Friday")
    assert refusal(answer).startswith("Rounds: ")
    assert "Match: " in Evening(0).order("correct/", match="9" * 30, result="first")


def test_names_stay_text_and_apart_in_pages_and_csv():
    evening = Evening(0, name='<b>"Eve"</b>', rounds=1)
    for nickname in ("=1+1", "<i>Žofie", "Ann", "Ann #2"):
        evening.enter(new_guest(), nickname=nickname)
    evening.enter(new_user("Ann"), nickname="Not for accounts")
    evening.start()
    assert sorted(row["score"] for row in evening.rows("pairings")) == ["", "", "", "", "1"]
    evening.finish_round()
    assert set(evening.points()) == {"'=1+1", "<i>Žofie", "Ann", "Ann #2", "Ann #2 #2"}
    assert list(evening.rows("standings")[0]) == ["rank", "player", "points", "buchholz", "sonneborn_berger"]
    bye = evening.rows("pairings")[-1]
    assert bye == {"round": "1", "player": bye["player"], "opponent": "", "score": "1"}
    assert "<i>Žofie" in evening.page().select_one("#standings").text
    assert evening.page().h1.text == '<b>"Eve"</b>'


def test_only_a_listed_tournament_and_its_games_can_be_found():
    hidden, listed = Evening(3).start(), Evening(3, listed="on").start()

    def found(user):
        return {link["href"] for link in soup(client_of(user).get("/tournaments/")).select(".game-list a")}

    assert (found(None), found(hidden.players[0])) == ({listed.url}, {listed.url, hidden.url})
    assert list(Game.objects.live()) == listed.games


def test_the_page_makes_as_many_queries_for_more_players():
    def queries(evening):
        evening.page()
        with CaptureQueriesContext(connection) as made:
            evening.page()
        return len(made)

    assert queries(Evening(3).start()) == queries(Evening(10).start())


def test_the_qr_code_holds_the_link():
    evening = Evening(0)
    drawn = segno.make_qr(f"http://testserver{evening.url}").svg_inline(light="white", omitsize=True)
    paths = [
        [path.get("d") for path in ElementTree.fromstring(svg).iterfind("{*}path")]
        for svg in (drawn, Client().get(f"{evening.url}qr.svg").text)
    ]
    assert paths[0] == paths[1] != []


def test_h16_the_chat_is_under_the_same_moderation():
    evening = Evening(3)
    pest, reader, other = evening.players
    evening.post(pest, "chat/", text="Boo")
    line = ChatLine.objects.get()
    for how in ("report", "block"):
        evening.post(reader, f"chat/{line.pk}/{how}/")

    def readers():
        return [user for user in (reader, other) if "Boo" in evening.page(user).select_one("#chat").text]

    assert readers() == [other]
    staff = client_of(new_user(is_staff=True, is_superuser=True))
    link = soup(staff.get("/admin/games/report/")).find("a", string="Conversation")["href"]
    assert "Boo" in staff.get(link).text
    moderation.remove([line])
    assert readers() == []


def test_a_guest_who_logs_in_keeps_their_place_and_game():
    evening, account = Evening(3), new_user()
    guest = evening.enter(new_guest())
    game = evening.start().game_of(guest)
    merge_guest(guest, account)
    assert (evening.state_of(account), account in users_of(game)) == ("playing", True)


def test_a_players_data_has_their_own_entry_and_nobody_elses():
    evening = Evening(3, decks="sealed", rounds=1).start()
    evening.order("end-building/")
    evening.finish_round()
    user = evening.players[0]
    data = client_of(user).get("/accounts/data/").json()
    [entry] = data["tournaments"]
    assert (entry["pool"], entry["scores"]) == (evening.entry(user).pool, [{"round": 1, "score": 1}])
    data = client_of(evening.organiser).get("/accounts/data/").json()
    assert (data["tournaments"], [one["id"] for one in data["organised_tournaments"]]) == ([], [evening.pk])


def test_h23_staff_can_rename_cancel_and_delete_and_the_page_then_says_so():
    cancelled, deleted = Evening().start(), Evening().start()
    staff, admin = client_of(new_user(is_staff=True, is_superuser=True)), "/admin/tournaments/tournament/"
    staff.post(f"{admin}{cancelled.pk}/change/", {"name": "Polite"})
    staff.post(admin, {"action": "cancel", "_selected_action": cancelled.pk})
    staff.post(f"{admin}{deleted.pk}/delete/", {"post": "yes"})
    attend()
    assert list(Tournament.objects.values_list("name", "status")) == [("Polite", "cancelled")]
    assert not Game.objects.unfinished().exists()
    assert "has ended" in cancelled.page().select_one("#own").text
    assert "has been deleted" in deleted.post(deleted.players[0], "join/").text
