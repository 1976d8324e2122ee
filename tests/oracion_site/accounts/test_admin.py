import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from games import play
from oracion_site.accounts.models import User
from tests.games.sitting import both_move, client_of, soup, start_game, users_of
from tests.oracion_site.accounts.people import PASSWORD, account, log_in, who

USERS = "/admin/accounts/user/"
NEW_PASSWORD = {"password1": "nine quiet otters", "password2": "nine quiet otters", "usable_password": "true"}


@pytest.fixture
def moderator():
    user = account("warden", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(content_type__model="user"))
    return client_of(user)


def act(client, action, *users, **fields):
    return client.post(USERS, {"action": action, "_selected_action": [user.pk for user in users], **fields})


def test_guests_are_listed_apart_and_every_page_opens(admin_client):
    user, guest = account(), User.create_guest()

    def listed(**query):
        return [link.text for link in soup(admin_client.get(USERS, query)).select("#result_list tbody th a")]

    assert listed() == ["admin", "anna"]
    assert listed(kind="guests") == listed(kind="guests", q=guest.pk) == [str(guest)]
    assert listed(q="9" * 99) == []
    for page in "add/", *(f"{one.pk}/{part}/" for one in (user, guest) for part in ("change", "delete")):
        assert admin_client.get(USERS + page).status_code == 200


def test_a_ban_ends_logins_and_hides_the_profile_until_it_is_lifted(moderator):
    user, guest = account(), User.create_guest()
    browsers = client_of(user), client_of(guest)
    act(moderator, "ban", user)
    moderator.post(f"{USERS}?kind=guests", {"action": "ban", "_selected_action": guest.pk})
    assert list(map(who, browsers)) == [None, None]
    assert Client().get("/players/anna/").status_code == 404
    act(moderator, "unban", user)
    assert log_in(Client()).status_code == 302


def test_a_guest_is_banned_on_their_own_page_too(admin_client):
    guest = User.create_guest()
    assert admin_client.post(f"{USERS}{guest.pk}/change/", {}).status_code == 302
    assert not User.objects.get(pk=guest.pk).is_active


def test_a_moderator_cannot_touch_staff_or_make_any(moderator):
    chief, user = account("chief", is_staff=True, is_superuser=True), account()
    for page, fields in (
        ("password", NEW_PASSWORD),
        ("change", {"username": "x1"}),
        ("delete", {"post": "yes"}),
    ):
        assert moderator.post(f"{USERS}{chief.pk}/{page}/", fields).status_code == 403
    act(moderator, "ban", chief)
    act(moderator, "delete_selected", chief, post="yes")
    chief.refresh_from_db()
    assert chief.is_active
    assert chief.check_password(PASSWORD)
    fields = {"username": "bella", "is_active": "on", "is_staff": "on", "is_superuser": "on"}
    moderator.post(f"{USERS}{user.pk}/change/", fields)
    user.refresh_from_db()
    assert (user.username, user.is_staff, user.is_superuser) == ("bella", False, False)


def test_staff_cannot_give_a_name_that_looks_like_anothers(admin_client):
    account()
    assert (
        "looks too much like" in admin_client.post(f"{USERS}add/", {"username": "Ánna", **NEW_PASSWORD}).text
    )
    assert admin_client.post(f"{USERS}add/", {"username": "bella", **NEW_PASSWORD}).status_code == 302


@pytest.mark.usefixtures("shipped")
def test_staff_delete_two_opponents_at_once_with_all_that_they_have(moderator):
    people = [account(), account("bella")]
    over, running = (both_move(start_game(players=people, mode="rated")) for _ in range(2))
    play.concede(over.pk, people[0].pk)
    people[0].decks.create(game="amber", name_en="Mine")
    people[0].chat_lines.create(game=over, text="Hello")
    assert act(moderator, "delete_selected", *people, post="yes").status_code == 302
    running.refresh_from_db()
    assert (running.status, users_of(running)) == ("over", [None, None])
