import pytest
from django.contrib.auth import get_user_model
from django.test import Client

from games.clubs import membership
from games.models import Challenge, Game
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
        "/blocks/",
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
def test_h23_a_new_game_or_challenge_acts_for_no_new_guest_unless_it_names_no_login():
    ann = new_user("Ann")
    challenge = client_of(new_user("Bob")).post("/challenges/new/", {"game": "oracion"})["Location"]
    sent = {"game": "amber", "opponent": "friend"}
    for page in ("/", "/games/new/", "/rules/amber/", challenge):
        forms = soup(client_of(ann).get(page)).select("main form[data-takes-seat]")
        assert forms, page
        for form in forms:
            stale = sent | {"shown_to": form.select_one("[name=shown_to]")["value"]}
            others = [button["formaction"] for button in form.select("[formaction]")]
            for address in (form.get("action", page), *others):
                assert "Your login has ended" in Client().post(address, stale, follow=True).text, address
    assert (get_user_model().objects.count(), Challenge.objects.count(), Game.objects.count()) == (2, 1, 0)
    assert Client().post("/games/new/", sent)["Location"] == Game.objects.get().get_absolute_url()


@pytest.mark.usefixtures("shipped")
@pytest.mark.parametrize("page", ["/tournaments/new/", "/games/new/", "/challenges/new/"])
def test_h20_a_form_whose_login_has_ended_keeps_its_choices(page):
    shown = soup(Client().post(page, {"shown_to": 1, "name": "Cup", "game": "amber", "clock": "1d"}))
    assert shown.select_one("[name=clock] [selected]")["value"] == "1d"
    assert shown.select_one("input[name=game][value=amber], [name=game] [value=amber][selected]")


@pytest.mark.usefixtures("shipped")
def test_h19_a_guests_open_forms_act_for_the_account_that_they_log_in_to_but_cannot_delete_it(client):
    ann = get_user_model().objects.create_user("Ann", password="a long password")
    client.post("/decks/new/", {"game": "amber"})
    sent = {"shown_to": soup(client.get("/decks/")).select_one("main [name=shown_to]")["value"]}
    client.post("/accounts/login/", {"username": "Ann", "password": "a long password"})
    client.post("/games/new/", sent | {"game": "amber", "opponent": "friend"})
    client.post("/accounts/delete/", sent)
    assert (list(get_user_model().objects.all()), Game.objects.of(ann.pk).count()) == ([ann], 1)


@pytest.mark.django_db
def test_h20_a_sign_up_whose_guest_is_gone_keeps_all_but_the_password(client):
    sent = {"shown_to": 9, "username": "Zed", "email": "zed@example.org", "password1": "a long password"}
    fields = soup(client.post("/accounts/signup/", sent)).select("form.fields input:not([type=hidden])")
    assert {field.get("value") for field in fields} == {"Zed", "zed@example.org", None}
    assert not get_user_model().objects.exists()


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("origin", "back"),
    [("http://testserver/friends/", "http://testserver/friends/"), ("http://a.invalid/", "/")],
)
def test_h23_a_button_whose_login_has_ended_leads_back_within_the_site(origin, back):
    new_user("Bob")
    assert Client().post("/players/Bob/follow/", {"shown_to": 9}, headers={"Referer": origin}).url == back


@pytest.mark.usefixtures("shipped")
def test_h23_a_page_of_ones_own_tells_whoever_is_logged_out_that_they_are():
    ann, bob = new_user("Ann"), new_user("Bob")
    client_of(bob).post("/players/Ann/challenge/", {"game": "amber"})
    for page in (membership.create(ann.pk, "Club").get_absolute_url(), inbox_of(ann.pk)[0].url):
        assert "You are not logged in" in Client().get(page).text
        assert "You are not logged in" not in client_of(new_user()).get(page).text
