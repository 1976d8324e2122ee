import re

import pytest
from django.contrib.auth import get_user_model
from django.core.cache import cache

from games.chat import actions
from games.chat.conversation import LINES_SHOWN
from games.models import Block, ChatLine, Game, Report
from oracion_site.web.rate_limits import RATES, Rate
from tests.games.chat.talking import Table
from tests.games.sitting import client_of, new_user, soup


def test_players_read_the_spectators_only_after_the_end(table):
    table.say(table.player, "Good luck")
    table.say(table.fan, "Keep the bear")
    assert table.read_by(table.opponent) == ["Good luck"]
    assert table.read_by(table.critic) == table.read_by(None) == ["Good luck", "Keep the bear"]
    table.end()
    assert table.read_by(table.opponent) == ["Good luck", "Keep the bear"]


def test_nothing_on_a_players_page_betrays_that_spectators_talk(table):
    def pages():
        texts = [client_of(table.player).get(table.path + part).text for part in ("", "chat/")]
        return [re.sub(r'(csrfmiddlewaretoken" value|data-now)="\w+"', "", text) for text in texts]

    table.say(table.player, "Hello")
    before = pages()
    ChatLine.objects.bulk_create(
        ChatLine(game=table.game, author=table.fan, by_spectator=True, text=str(number))
        for number in range(LINES_SHOWN + 1)
    )
    assert pages() == before
    assert table.read_by(table.fan) == ["Hello", *map(str, range(1, LINES_SHOWN + 1))]


def test_a_player_cannot_reach_a_spectators_line_by_its_number(table):
    line = table.say(table.fan, "Keep the bear")
    for how in ("block", "report"):
        refused, missing = (table.post(table.player, f"{pk}/{how}/") for pk in (line.pk, 10**30))
        assert (refused.status_code, refused.text) == (404, missing.text)


def test_text_stays_text_and_is_tidied(table):
    table.say(table.player, '<img src=x onerror="alert(1)"> {{ x }}')
    table.say(table.player, "\ufeff  c\u030cau\r\n\tsve\u030cte\0\u202e 👩\u200d🚀 ")
    assert table.read_by(table.opponent) == ['<img src=x onerror="alert(1)"> {{ x }}', "čau světe 👩\u200d🚀"]


@pytest.mark.parametrize(("text", "words"), [(" \n\u200b", "Type something"), ("é" * 301, "at most 300")])
def test_a_line_that_is_refused_says_why_and_makes_no_guest(table, text, words):
    refused = table.post(None, text=text)
    assert (refused.status_code, words in refused.text) == (422, True)
    assert not ChatLine.objects.exists()
    assert not get_user_model().objects.filter(is_guest=True).exists()


def test_chat_works_without_javascript(table, client):
    form = soup(client.get(table.path)).select_one("form:has([name=text])")
    assert client.post(form["action"], {"text": "Hi"})["Location"] == table.path
    assert ChatLine.objects.get().author.is_guest
    assert client.post(form["action"], {"text": "Again", "alone": ""})["Location"] == form["action"]
    refused = soup(client.post(form["action"], {"text": "x" * 301}))
    assert refused.select_one("[name=text]")["value"] == "x" * 301
    assert [line.text for line in refused.select("bdi")] == ["Hi", "Again"]


def test_a_mute_is_for_one_reader_at_one_table(table):
    table.say(table.opponent, "Hurry up")
    for _ in range(2):
        table.post(table.player, "mute/")
    elsewhere = Table()
    elsewhere.say(table.opponent, "Nice")
    assert (table.read_by(table.player), elsewhere.read_by(table.player)) == ([], ["Nice"])
    assert table.read_by(table.fan) == ["Hurry up"]
    table.post(table.player, "unmute/")
    assert table.read_by(table.player) == ["Hurry up"]


def test_h16_a_blocked_persons_lines_stay_hidden_everywhere_and_afterwards(table):
    line = table.say(table.opponent, "Rude")
    assert "is blocked" in table.post(table.player, f"{line.pk}/block/").text
    table.say(table.opponent, "Ruder")
    table.end()
    assert (table.read_by(table.player), table.read_by(table.fan)) == ([], ["Rude", "Ruder"])

    following = Table()
    Block.objects.create(user=following.player, blocked=table.opponent)
    following.say(table.opponent, "Found you")
    following.say(following.fan, "Well played")
    assert following.read_by(table.player) == ["Well played"]
    following.end()
    assert following.read_by(following.player) == ["Well played"]


def test_blocks_are_listed_made_by_name_and_undone(table):
    new_user("Žofie")
    client = client_of(table.player)
    assert client.post("/blocks/", {"username": " žofie "}).status_code == 302
    (row,) = soup(client.get("/blocks/")).select(".blocks li")
    assert row.b.text == "Žofie"
    for other in (None, table.fan):
        assert not soup(client_of(other).get("/blocks/")).select(".blocks li")
        client_of(other).post(row.button["formaction"])
    assert client.post(f"/blocks/{10**30}/undo/").status_code == 302
    assert Block.objects.count() == 1
    client.post(row.button["formaction"])
    assert not Block.objects.exists()


def test_a_block_that_cannot_be_made_says_why(table, monkeypatch):
    monkeypatch.setattr(actions, "MOST_BLOCKS", 1)
    client = client_of(table.player)
    for _ in range(2):
        assert client.post("/blocks/", {"username": table.fan.username}).status_code == 302
    for name, words in [
        ("nobody", "Nobody has that name"),
        ("\0", "Null characters"),
        (table.player.username, "block yourself"),
        (table.critic.username, "limit of blocked players, 1"),
    ]:
        refused = client.post("/blocks/", {"username": name})
        assert (refused.status_code, words in refused.text) == (422, True), name


def test_a_line_is_reported_once_by_each_reader_but_its_author(table):
    line = table.say(table.opponent, "Rude")
    readers = (table.player, table.player, table.fan, table.opponent)
    assert [table.post(user, f"{line.pk}/report/").status_code for user in readers] == [200, 200, 200, 422]
    assert {report.reporter for report in Report.objects.all()} == {table.player, table.fan}


@pytest.mark.parametrize("mode", ["lesson", "trial"])
def test_lessons_and_trials_of_cards_have_no_chat(table, mode):
    Game.objects.update(mode=mode)
    staff = new_user(is_staff=True)
    page = soup(client_of(staff).get(table.path))
    assert page.select("#table")
    assert not page.select("#chat, #audience")
    assert table.post(staff, text="Hi").status_code == 404


def test_chat_is_limited(table, settings, monkeypatch):
    line = table.say(table.fan, "Hi")
    settings.RATE_LIMITS = True
    cache.clear()
    monkeypatch.setitem(RATES, "chat", Rate(60, 1, 0))
    posts = ("", "mute/", f"{line.pk}/block/", f"{line.pk}/report/")
    assert {table.post(table.critic, action, text="Hi").status_code for action in posts} == {429}
