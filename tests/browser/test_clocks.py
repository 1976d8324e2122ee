import re

from playwright.sync_api import expect

from tests.browser.playing import game_id, start_between_friends

# A clock never shows more than its player has left, which would hide the errors that the test looks for.
ALLOW_MORE_TIME = """
from datetime import timedelta
from django.db.models import F
from games.models import Game, Seat
Seat.objects.filter(game={game!r}).update(time_left=timedelta(hours=5))
Game.objects.filter(pk={game!r}).update(version=F("version") + 1)
"""
MOVE_THE_DEADLINE = """
from datetime import timedelta
from django.db.models import F
from games.models import Game, Seat
Seat.objects.filter(game={game!r}).update(deadline=F("deadline") + timedelta(hours=2))
Game.objects.filter(pk={game!r}).update(version=F("version") + 1)
"""


def test_a_deadline_that_jumps_makes_the_page_read_the_servers_time_again(visit, server):
    page, friend = start_between_friends(visit, "amber", clock="10+10")
    friend.close()
    server.run(ALLOW_MORE_TIME.format(game=game_id(page)))
    page.reload()
    page.clock.set_system_time(page.evaluate("Date.now() / 1000 - 3600"))
    clock = page.locator(".clock[data-deadline]")
    expect(clock).to_have_text(re.compile("^1 h"))
    server.run(MOVE_THE_DEADLINE.format(game=game_id(page)))
    page.evaluate("htmx.ajax('POST', moves.action, {source: moves})")  # Even a refusal brings the table.
    expect(clock).to_have_text(re.compile("^2 h"))
