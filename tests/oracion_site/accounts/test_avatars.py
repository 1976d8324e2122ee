from random import Random

import pytest
from django.core.exceptions import ValidationError

from cards import glass
from cards.glass.avatars import FEATURES, avatar_features, avatar_line, random_features
from games.models import Game, Rating, Seat
from games.play.portraits import portrait_of
from oracion_site.accounts.models import User
from tests.games.sitting import client_of, soup
from tests.oracion_site.accounts.people import account, errors, guest_and_client, log_in, sign_up

PAGE = "/accounts/avatar/"
QUEEN = "glass:bow-window halo gown woman/ebony smiling braided/white crown"
CHOICES = avatar_features(glass.parse(QUEEN))


def checked(page):
    return {radio["name"]: radio["value"] for radio in page.select(".avatar-options [checked]")}


def stored(user):
    return User.objects.get(pk=user.pk)


def avatars(page, within):
    return [image["src"] for image in page.select(f"{within} img.avatar")]


def test_default_avatars_differ_and_never_change():
    assert len({User(pk=pk).avatar_line for pk in range(1, 100)}) == 99
    assert (
        User(pk=1).avatar_line
        == "glass:sword-window halo motley man/ebony sly flowing/brown bearded wizard-hat"
    )


def test_the_longest_choices_fit_in_a_line_and_any_are_read_back():
    longest = {name: max(words, key=len) for name, words in FEATURES.items()}
    for features in (longest, longest | {"hair": ""}, *(random_features(Random(seed)) for seed in range(20))):
        assert avatar_features(glass.parse(avatar_line(features))) == features


def test_a_guest_composes_an_avatar_which_is_shown_and_exported():
    guest, client = guest_and_client()
    assert avatar_line(checked(soup(client.get(PAGE)))) == guest.avatar_line
    client.post(PAGE, CHOICES)
    assert stored(guest).avatar == QUEEN
    assert avatars(soup(client.get("/accounts/")), ".account") == [stored(guest).avatar_url]
    assert client.get("/accounts/data/").json()["account"]["avatar"] == QUEEN


def test_shuffling_and_previewing_store_nothing():
    guest, client = guest_and_client()
    assert checked(soup(client.get(f"{PAGE}?shuffle", follow=True))).keys() == FEATURES.keys()
    page = soup(client.post(PAGE, CHOICES | {"preview": ""}, follow=True))
    assert (checked(page), page.select_one("#avatar")["src"]) == (CHOICES, User(avatar=QUEEN).avatar_url)
    assert stored(guest).avatar == ""


def test_h20_a_bad_choice_is_refused_and_the_others_stay():
    guest, client = guest_and_client()
    response = client.post(PAGE, CHOICES | {"face": "sword"})
    assert "Nothing was saved" in errors(response)
    assert checked(soup(response))["headgear"] == "crown"
    assert stored(guest).avatar == ""


def test_h23_an_ended_login_is_named(client):
    assert "Your login has ended" in client.post(PAGE, CHOICES, follow=True).text


def test_a_visitor_is_told_why_they_are_asked_to_log_in(client):
    assert "To choose an avatar" in client.get(PAGE, follow=True).text


def test_thumbnails_show_the_players_own_head_and_no_hat_over_its_hair():
    page = soup(guest_and_client()[1].get(PAGE, CHOICES))
    curly, crown = (page.select_one(f"[value={word}] + img")["src"] for word in ("curly", "crown"))
    assert ("woman:ebony" in curly, "curly:white" in curly, "crown" in curly) == (True, True, False)
    assert "braided:white" in crown


def test_h19_a_form_shown_to_somebody_else_changes_nothing():
    (_, first), (guest, client) = guest_and_client(), guest_and_client()
    shown_to = soup(first.get(PAGE)).select_one(".avatar-form [name=shown_to]")["value"]
    assert "Your login has ended" in client.post(PAGE, CHOICES | {"shown_to": shown_to}, follow=True).text
    assert stored(guest).avatar == ""


def test_signing_up_keeps_the_default_avatar():
    guest, client = guest_and_client()
    sign_up(client)
    assert User.objects.get(username="anna").avatar_line == guest.avatar_line


@pytest.mark.parametrize("own", ["", "glass:cup-window owl"])
def test_an_account_takes_its_guests_avatar_unless_it_has_its_own(own):
    anna, (_, client) = account(avatar=own), guest_and_client()
    client.post(PAGE, CHOICES)
    log_in(client)
    assert stored(anna).avatar == (own or QUEEN)
    assert checked(soup(client.get(PAGE))).keys() == FEATURES.keys()


def test_staff_cannot_store_a_bad_line():
    with pytest.raises(ValidationError, match="needs a window"):
        account(avatar="glass:owl").clean_fields()


def test_a_profile_and_the_leaderboard_show_it(client):
    anna = account(avatar=QUEEN)
    Rating.objects.create(user=anna, kind="amber", mu=25, sigma=2, games=30)
    for address in (anna.get_absolute_url(), "/players/"):
        assert avatars(soup(client.get(address)), "main") == [anna.avatar_url]


def test_a_table_shows_both_players_and_follows_a_change(shipped):
    client = client_of(anna := account())
    client.post("/learn/amber/")
    address, computer = Game.objects.get().get_absolute_url(), portrait_of(Seat(computer="normal"))
    assert set(avatars(soup(client.get(address)), "[data-seat]")) == {anna.avatar_url, computer}
    client.post(PAGE, CHOICES)
    assert set(avatars(soup(client.get(address)), "[data-seat]")) == {stored(anna).avatar_url, computer}


def test_each_level_of_the_computer_has_a_portrait_and_a_free_seat_none(client):
    portraits = {portrait_of(Seat(computer=level)) for level in ("easy", "normal", "hard")}
    assert [client.get(address).status_code for address in portraits] == [200] * 3
    assert portrait_of(Seat()) == ""
