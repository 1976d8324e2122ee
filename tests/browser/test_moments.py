"""What the table shows in the middle of a move, and what an enlarged card offers."""

from playwright.sync_api import expect

from tests.browser.checks import check_one_screen, check_page
from tests.browser.playing import MOVES, game_id, start_between_friends

MOVING = {"reduced_motion": "no-preference", "width": 360}

# Seat 0 is about to end the phase. Its Threat then arrives, and faces an Ally that outlives the combat.
BEFORE_AN_ARRIVAL = """
from games.engine.amber.state import Place
from games.engine.storage import dump
from games.models import Game
from games.play.pinned import pinned
game = Game.objects.get(pk={game!r})
cards = pinned(game.cards.values())
table = cards.table("amber", game.position)
plain = [card for card in cards.cards.values() if card.kind == "ally" and card.strength and not card.rows]
ally = max(plain, key=lambda card: (not card.traits, card.life - card.strength, card.id))
table.turn, table.first, table.step = 0, 1, "cabal"
for player in table.players:
    player.drawn, player.cabal = None, []
    player.field = [Place(ally, player.seat, threat=player.seat == 0, markers=ally.level)]
Game.objects.filter(pk=game.pk).update(position=dump(table), to_move=[0], version=game.version + 1)
print(ally.life, ally.strength)
"""


def stop_time(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))


def test_an_ally_arrives_with_its_numbers_and_its_life_follows_each_blow(visit, server):
    page, _ = start_between_friends(visit, "amber", **MOVING)
    life, strength = map(int, server.run(BEFORE_AN_ARRIVAL.format(game=game_id(page))).split())
    page.reload()
    stop_time(page)
    page.click("#move-end")
    page.wait_for_selector("#table.in-scene")
    lives = page.locator(".in-scene .slot:not(.leaving) .life-left > b")
    page.clock.run_for(700)
    expect(lives).to_have_text([str(life), str(life)])
    page.clock.run_for(600)
    expect(lives).to_have_text([str(life), str(life - strength)])
    page.clock.run_for(600)
    expect(lives).to_have_text([str(life - strength)] * 2)


def test_both_creatures_are_in_their_places_all_through_the_reveal(visit):
    pages = start_between_friends(visit, "oracion", **MOVING)
    first, page = sorted(pages, key=lambda page: not page.locator(MOVES).count())
    first.locator(MOVES).first.click()
    expect(page.locator(".far .creature .card")).to_be_visible()
    stop_time(page)
    page.locator(MOVES).first.click()
    page.wait_for_selector("#table.in-scene")
    for _ in range(6):
        page.clock.run_for(200)
        expect(page.locator(".in-scene .creature > .slot:not(.leaving, .lifted)")).to_have_count(2)
    expect(page.locator(".creature > .slot:not(.leaving) .card-back")).to_have_count(0)


def test_an_enlarged_drawn_card_offers_all_its_moves(visit):
    pages = start_between_friends(visit, "amber", width=360)
    page = next(page for page in pages if page.locator(MOVES).count())
    check_one_screen(page)
    moves = page.locator(MOVES).evaluate_all("buttons => buttons.map(button => button.value)")
    page.click(".drawn .peek")
    offered = page.locator("#zoom [data-moves] button")
    assert offered.evaluate_all("buttons => buttons.map(button => button.value)")[: len(moves)] == moves
    check_page(page)
    offered.first.click()
    expect(page.locator("[name=moves_made]")).to_have_value("1")


def test_a_chat_line_that_was_read_is_not_unread_when_its_author_is_renamed(visit):
    host, friend = start_between_friends(visit, "oracion", width=360)
    for page in (host, friend):
        page.click("#open-sidebar")
    friend.get_by_placeholder("Say something").fill("Hello")
    friend.keyboard.press("Enter")
    expect(host.locator("#chat bdi")).to_have_text("Hello")
    host.keyboard.press("Escape")
    friend.goto("/accounts/signup/")
    friend.fill("[name=username]", "Renata")
    for field in friend.locator("[type=password]").all():
        field.fill("a long walk by the river")
    friend.keyboard.press("Enter")
    expect(host.locator("#chat .chat-author")).to_have_text("Renata")
    expect(host.locator("#unread")).to_be_hidden()
