import pytest
from django.contrib.auth import get_user_model
from django.test import Client

from games.clubs import membership
from games.models import Game
from games.people.inbox import inbox_of
from tests.games.sitting import client_of, new_user, soup


@pytest.mark.usefixtures("shipped")
def test_h23_a_form_whose_login_has_ended_says_so_and_makes_no_guest():
    ann, bob = new_user("Ann"), new_user("Bob")
    tournament = client_of(bob).post("/tournaments/new/", {"name": "Cup", "game": "amber"})["Location"]
    client_of(bob).post("/players/Ann/challenge/", {"game": "amber"})
    client_of(bob).post("/games/new/", {"game": "oracion", "opponent": "friend", "players": 3})
    table = Game.objects.get(kind="oracion")
    pages = [
        "/clubs/",
        f"/clubs/join/{membership.create(bob.pk, 'Club').invitation}/",
        "/tournaments/new/",
        f"{tournament}join/",
        "/friends/?q=Bob",
        "/players/Bob/",
        "/players/Bob/challenge/",
        "/journeys/",
        f"/invitations/{table.invitation}/",
        inbox_of(ann.pk)[0].url,
    ]
    for page in pages:
        field = soup(client_of(ann).get(page)).select("main [name=shown_to]")[-1]
        sent = {"shown_to": field["value"], "name": "Typed", "game": "amber"}
        answer = Client().post(field.find_parent("form").get("action", page), sent, follow=True)
        assert "Your login has ended" in answer.text, page
    assert get_user_model().objects.count() == 2


@pytest.mark.usefixtures("shipped")
def test_h23_a_page_of_ones_own_tells_whoever_is_logged_out_that_they_are():
    ann, bob = new_user("Ann"), new_user("Bob")
    client_of(bob).post("/players/Ann/challenge/", {"game": "amber"})
    for page in (membership.create(ann.pk, "Club").get_absolute_url(), inbox_of(ann.pk)[0].url):
        assert "You are not logged in" in Client().get(page).text
        assert "You are not logged in" not in client_of(new_user()).get(page).text
