"""H21: a tap that closes or skips something makes no move."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import DOUBLE_TAP_MS, game_id, start_between_friends
from tests.browser.test_table import crowd

# A point of the control that no open overlay covers.
UNCOVERED_POINT = """control => {
    const {left, top, width, height} = control.getBoundingClientRect();
    const points = [0.1, 0.5, 0.9].map(share => [left + share * width, top + height / 2]);
    return points.find(([x, y]) => document.elementFromPoint(x, y) === control);
}"""

ONLY_A_COSTLY_CARD_IN_THE_CABAL = """
from games.engine.storage import dump
from games.models import Game
from games.play.pinned import pinned
game = Game.objects.get(pk={game!r})
cards = pinned(game.cards.values())
table = cards.table("amber", game.position)
table.turn, table.step = 0, "cabal"
for player in table.players:
    player.drawn = None
table.players[0].ohr = []
table.players[0].cabal = [max(cards.cards.values(), key=lambda card: card.cost)]
Game.objects.filter(pk=game.pk).update(position=dump(table), to_move=[0], version=game.version + 1)
"""


def moves_posted_by(page):
    posted = []
    page.on("request", lambda request: request.url.endswith("/move/") and posted.append(request.post_data))
    return posted


@pytest.mark.parametrize(("opener", "overlay"), [(".hand .peek", "#zoom"), ("#discard-0", "#pile")])
def test_h21_a_tap_beside_an_overlay_closes_it_and_makes_no_move(visit, server, opener, overlay):
    page, friend = start_between_friends(visit, "oracion", width=360, has_touch=True)
    friend.close()
    crowd(server, page)
    page.reload()
    posted = moves_posted_by(page)
    page.locator(opener).first.tap()
    expect(page.locator(overlay)).to_be_visible()
    page.locator(overlay).evaluate("overlay => { overlay.style.maxHeight = '4rem' }")
    page.locator("#move-pass").evaluate("button => button.scrollIntoView({block: 'end'})")
    point = page.locator("#move-pass").evaluate(UNCOVERED_POINT)
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.touchscreen.tap(*point)
    expect(page.locator(overlay)).to_be_hidden()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert posted == []
    page.touchscreen.tap(*point)
    expect(page.locator(".log")).to_contain_text("You pass")


def test_h21_a_tap_that_skips_a_scene_or_comes_just_too_late_does_nothing_else(visit, server):
    host, friend = start_between_friends(visit, "oracion", reduced_motion="no-preference")
    crowd(server, host)
    for page in (host, friend):
        page.reload()
    friend.clock.install()
    friend.clock.pause_at(friend.evaluate("Date.now() / 1000 + 5"))
    posted = moves_posted_by(friend)
    host.locator(".slot:has(.card-building) button[name=move]").first.click()
    expect(friend.locator(".in-scene")).to_be_visible()
    friend.click("#discard-0")
    friend.click("#move-pass")
    expect(friend.locator("#pile")).to_be_hidden()
    assert posted == []
    friend.clock.resume()
    friend.wait_for_timeout(DOUBLE_TAP_MS)
    friend.click("#move-pass")
    expect(friend.locator(".log")).to_contain_text("You pass")
    assert len(posted) == 1


def test_h21_a_click_on_a_card_that_can_only_become_ohr_enlarges_it(visit, server):
    page, friend = start_between_friends(visit, "amber")
    friend.close()
    server.run(ONLY_A_COSTLY_CARD_IN_THE_CABAL.format(game=game_id(page)))
    page.reload()
    posted = moves_posted_by(page)
    page.locator(".cabal.near .slot").click(position={"x": 15, "y": 15})
    expect(page.locator("#zoom.pinned")).to_contain_text("more Ôhr")
    assert posted == []


def test_a_players_bar_does_not_clip_accents_above_a_name(visit):
    page, _ = start_between_friends(visit, "oracion")
    expect(page.locator(".player h2").first).to_have_css("overflow-y", "visible")


A_CARD_WITH_MODES_IN_THE_CABAL = """
from games.engine.storage import dump
from tests.games.crowded import crowd
from games.play.pinned import pinned
game = crowd({game!r})
cards = pinned(game.cards.values())
table = cards.table("amber", game.position)
table.players[0].cabal = [cards.cards["forked-lightning"]]
game.position = dump(table)
game.save()
"""


def test_h21_a_tap_beside_the_list_of_choices_only_closes_it(visit, server):
    page, _ = start_between_friends(visit, "amber", width=360, has_touch=True)
    server.run(A_CARD_WITH_MODES_IN_THE_CABAL.format(game=game_id(page)))
    page.reload()
    posted, box = moves_posted_by(page), page.locator("#move-end").bounding_box()
    page.get_by_role("button", name="Choose…").tap()
    page.locator(".choices").evaluate("list => { list.style.height = '3rem' }")
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".choices")).to_be_hidden()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert posted == []

    page.locator(".choices").evaluate("list => { list.style.height = '' }")
    page.get_by_role("button", name="Choose…").tap()
    page.tap('button[value="play forked-lightning mode:3"]')
    expect(page.locator(".log")).to_contain_text("You play Forked Lightning")
