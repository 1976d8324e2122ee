import pytest
from channels.layers import get_channel_layer
from django.contrib.auth import get_user_model
from django.contrib.auth.models import Group

from games.chat.moderation import MODERATORS_GROUP, load_moderators_group
from games.models import ChatLine, Game, Report
from tests.games.sitting import client_of, new_user, soup, start_game

REPORTS, LINES = "/admin/games/report/", "/admin/games/chatline/"


@pytest.fixture
def moderator(db):
    load_moderators_group()
    user = new_user(is_staff=True)
    user.groups.add(Group.objects.get(name=MODERATORS_GROUP))
    return client_of(user)


@pytest.fixture
def report(table):
    table.say(table.opponent, "Hello")
    line = table.say(table.opponent, "<b>Rude</b>")
    for reader in (table.player, table.fan):
        table.post(reader, f"{line.pk}/report/")
    return Report.objects.first()


def act(client, path, action, row):
    return client.post(path, {"action": action, "_selected_action": row.pk})


def rows(client, path):
    return soup(client.get(path)).select("#result_list tbody tr")


def test_a_report_shows_its_line_and_leads_to_the_conversation(moderator, table, report):
    table.say(table.player, "Please stop")
    row = rows(moderator, REPORTS)[0]
    assert "<b>Rude</b>" in row.text
    assert [len(rows(moderator, link["href"])) for link in row.select("a")] == [2, 3]


@pytest.mark.parametrize(
    ("action", "verdict", "left"),
    [
        ("dismiss", "dismissed", ["Hello", "<b>Rude</b>"]),
        ("remove_lines", "removed", ["Hello"]),
        ("ban_authors", "banned", []),
    ],
)
def test_a_verdict_closes_every_report_of_the_line(moderator, table, report, action, verdict, left):
    act(moderator, REPORTS, action, report)
    assert rows(moderator, REPORTS) == []
    assert len(rows(moderator, f"{REPORTS}?status={verdict}")) == 2
    assert table.read_by(table.player) == left


def test_a_ban_ends_the_login_until_it_is_lifted(moderator, table, report):
    author = client_of(table.opponent)
    act(moderator, REPORTS, "ban_authors", report)
    assert author.get(table.path).status_code == 403
    act(moderator, LINES, "unban_authors", report.line)
    assert soup(author.get(table.path)).select_one(".account-name").text == table.opponent.username
    assert table.read_by(table.player) == ["Hello"]


@pytest.mark.parametrize("from_the_list", [True, False])
def test_open_chats_hear_of_a_ban_in_the_users_admin_too(
    admin_client, monkeypatch, django_capture_on_commit_callbacks, from_the_list
):
    user, heard = new_user(), []
    line = ChatLine.objects.create(game=Game.objects.create(kind="amber"), author=user, text="Hi")

    async def group_send(group, message):
        heard.append((group, message["type"]))

    monkeypatch.setattr(get_channel_layer(), "group_send", group_send)
    with django_capture_on_commit_callbacks(execute=True):
        if from_the_list:
            act(admin_client, "/admin/accounts/user/", "ban", user)
        else:
            admin_client.post(f"/admin/accounts/user/{user.pk}/change/", {"username": user.username})
    assert (f"game.{line.game_id}", "chat") in heard


@pytest.mark.usefixtures("shipped")
def test_nobody_takes_a_seat_opposite_a_banned_host():
    host = new_user()
    game = start_game(players=[host])
    get_user_model().objects.update(is_active=False)  # As an earlier release left a banned host's game.
    refusal = client_of(new_user()).post(f"/invitations/{game.invitation}/")
    assert refusal.status_code == 422
    assert "Your opponent has left the site." in refusal.text
    assert game.seats.get(index=1).user is None


def test_staff_are_not_banned_here(moderator, table):
    colleague = new_user(is_staff=True)
    act(moderator, LINES, "ban_authors", table.say(colleague, "Hi"))
    assert table.read_by(None) == ["Hi"]


def test_moderators_can_do_nothing_else_and_nobody_else_can_moderate(moderator, report):
    for path in (
        "/admin/accounts/user/",
        "/admin/cards/card/",
        f"{LINES}add/",
        f"{LINES}{report.line_id}/delete/",
    ):
        assert moderator.get(path).status_code == 403, path
    assert moderator.post(f"{LINES}{report.line_id}/change/", {"text": "Forged"}).status_code == 403
    assert act(client_of(new_user(is_staff=True)), REPORTS, "remove_lines", report).status_code == 403
    assert not ChatLine.objects.filter(removed=True).exists()


@pytest.mark.parametrize("verdict", ["dismiss", "remove_lines", "ban_authors"])
def test_an_open_report_outlives_its_author_without_the_name_until_it_is_closed(
    moderator, table, report, verdict
):
    name = table.opponent.username
    table.opponent.delete()
    assert (ChatLine.objects.get(), table.read_by(table.player)) == (report.line, [])
    row = rows(moderator, REPORTS)[0].text
    assert ("<b>Rude</b>" in row, "(deleted account)" in row, name in row) == (True, True, False)
    assert act(moderator, LINES, "unban_authors", report.line).status_code == 302
    assert act(moderator, REPORTS, verdict, report).status_code == 302
    assert (ChatLine.objects.count(), Report.objects.count()) == (0, 0)


def test_a_closed_report_goes_with_its_author(moderator, table, report):
    act(moderator, REPORTS, "dismiss", report)
    table.opponent.delete()
    assert (ChatLine.objects.count(), Report.objects.count()) == (0, 0)
