import re

import pytest
from playwright.sync_api import expect

from games.engine import RULES
from tests.browser.checks import check_page, one_screen_faults
from tests.browser.playing import (
    MOVES,
    concede,
    expect_in_step,
    game_id,
    play_moves,
    start_between_friends,
    version,
)

# The cards and buttons that are nowhere on top, so that they could not be seen or pressed.
OUT_OF_REACH = """() => [...table.querySelectorAll(".peek, button[name=move]")].filter(control => {
    const isFolded = !control.checkVisibility({visibilityProperty: true});
    if (isFolded && control.matches(".offer, .choices *")) return false;
    const {left, top, width, height} = control.getBoundingClientRect();
    const own = control.matches(".peek") ? control.parentElement : control;
    const onTop = (x, y) => own.contains(document.elementFromPoint(left + x * width, top + y * height));
    return ![0.1, 0.5, 0.9].some(x => [0.06, 0.5, 0.9].some(y => onTop(x, y)));
}).map(control => control.textContent)"""

COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function () { window.tones++; start.call(this); };
}"""


def crowd(server, page):
    server.run(f"from tests.games.crowded import crowd; crowd({game_id(page)!r})")


def mover_first(*pages):
    expect_in_step(*pages)
    return sorted(pages, key=lambda page: not page.locator(MOVES).count())


def play_until_the_other_is_asked(mover, other):
    while mover_first(mover, other)[0] is mover:
        play_moves([mover], 1)


@pytest.mark.parametrize("game", RULES)
def test_a_crowded_table_fits_and_passes_axe(visit, server, game):
    page, friend = start_between_friends(visit, game, clock="3d")
    friend.close()
    crowd(server, page)
    for language, width, height in (("cs", 1280, 720), ("fr", 360, 740), ("en", 1280, 800)):
        page.context.add_cookies([{"name": "django_language", "value": language, "url": server.url}])
        page.set_viewport_size({"width": width, "height": height})
        page.reload()
        page.evaluate("document.fonts.ready")
        assert page.locator("#table [data-card]").count() > 30
        assert one_screen_faults(page) == []
        assert page.evaluate(OUT_OF_REACH) == []
        if language == "en":
            expect(page.locator(".clock").last).to_have_text(re.compile(r"^(3 d 0|2 d 23) h$"))
            page.locator("[data-pile]").last.click()
            page.locator("#pile .peek").first.click()
        check_page(page)


def test_a_push_keeps_an_open_pile_the_enlarged_card_and_the_logs_scroll(visit, server):
    host, friend = start_between_friends(visit, "oracion")
    play_moves([host, friend], 4)
    crowd(server, host)
    for page in (host, friend):
        page.reload()
    log = friend.locator(".log")
    log.evaluate("box => { box.style.maxHeight = '80px' }")
    friend.click("#discard-0")
    friend.locator("#pile .peek").nth(2).click()
    friend.mouse.move(0, 0)  # Or the card beneath it would be enlarged again.
    log.evaluate("box => { box.scrollTop = 12 }")
    card = friend.locator("#zoom [data-card]").get_attribute("data-card")

    action = host.locator(".slot:has(.card-action) button[name=move]").first
    played = action.get_attribute("value").split()[1]
    action.click()
    expect(friend.locator("#pile .card").first).to_have_attribute("data-card", played)
    expect(friend.locator("#pile")).to_be_visible()
    expect(friend.locator(f"#zoom [data-card={card}]")).to_be_visible()
    assert log.evaluate("box => box.scrollTop") == 12

    friend.keyboard.press("Escape")
    expect(friend.locator("#zoom")).to_be_hidden()
    expect(friend.locator("#pile")).to_be_visible()


def test_a_card_is_enlarged_by_hover_keyboard_and_tap_with_the_reason_or_its_move(visit, server):
    page, friend = start_between_friends(visit, "oracion", has_touch=True)
    friend.close()
    crowd(server, page)
    page.reload()
    zoom, held = page.locator("#zoom"), page.locator(".hand .dim .peek").first
    for enlarge in (held.hover, lambda: held.press("Enter"), held.tap):
        enlarge()
        expect(zoom.locator(".notes p")).to_contain_text(re.compile("deployed|type"))
        expect(zoom).to_be_visible()
        page.keyboard.press("Escape")
        expect(zoom).to_be_hidden()

    page.locator(".hand .lit .peek").first.tap()
    zoom.get_by_role("button", name="Play").tap()
    expect(page.locator(".log")).to_contain_text("You play")


def test_the_title_a_sound_and_a_live_region_say_that_it_is_your_turn(visit):
    mover, waiter = mover_first(*start_between_friends(visit, "amber"))
    expect(mover).to_have_title(re.compile("Your turn"))
    expect(waiter).not_to_have_title(re.compile("Your turn"))
    waiter.evaluate(COUNT_TONES)

    play_until_the_other_is_asked(mover, waiter)
    expect(waiter).to_have_title(re.compile("Your turn"))
    expect(waiter.locator("#announcer[aria-live]")).to_contain_text("You drew")
    expect(waiter.get_by_role("log", name="Log")).to_contain_text("You draw")
    assert waiter.evaluate("window.tones") > 0


def test_a_duel_plays_out_before_the_next_position_and_can_be_skipped(visit, server):
    host, friend = start_between_friends(visit, "oracion")
    crowd(server, host)  # Whatever was dealt, two passes now lead to a duel.
    watcher = visit(host.url, reduced_motion="no-preference")
    watcher.clock.install()
    watcher.clock.pause_at(watcher.evaluate("Date.now() / 1000 + 5"))  # The scene now waits for the test.
    host.reload()
    host.click("#move-pass")
    expect(watcher.locator(".log")).to_contain_text("passes")
    before = version(watcher)
    friend.click("#move-pass")

    expect(watcher.locator(".in-scene")).to_be_visible()
    watcher.clock.run_for(400)
    expect(watcher.locator(".race .racer-total")).to_have_count(2)
    assert not any(watcher.locator(".big-die b").all_inner_texts())
    assert version(watcher) == before
    watcher.click("#skip")
    expect_in_step(host, watcher)
    assert version(watcher) > before
    expect(watcher.locator(".duel .duel-result .total")).to_have_count(2)


def test_h8_two_tabs_share_a_seat_and_stay_in_step(visit):
    mover, other = mover_first(*start_between_friends(visit, "amber"))
    second_tab = mover.context.new_page()
    second_tab.goto(mover.url)
    for tab in (second_tab, mover, second_tab):
        play_moves([tab, other], 2)
        expect_in_step(mover, second_tab, other)
        assert mover.locator("#table").inner_text() == second_tab.locator("#table").inner_text()


def test_h9_open_tables_say_that_they_are_offline_and_carry_on_after_a_restart(visit, server):
    pages = start_between_friends(visit, "amber")
    play_moves(pages, 3)
    for page in pages:
        page.evaluate("window.sameDocument = true")
    server.kill()
    try:
        for page in pages:
            expect(page.locator("#offline")).to_be_visible()
        mover = mover_first(*pages)[0]
        mover.locator(MOVES).first.click()
        expect(mover.locator("#notice")).to_contain_text("did not reach the site")
    finally:
        server.start()
    for page in pages:
        expect(page.locator("#offline")).to_be_hidden()
    before = version(mover)
    play_moves(pages, 4)
    expect_in_step(*pages)
    assert version(mover) >= before + 4
    assert all(page.evaluate("window.sameDocument") for page in pages)


def test_a_player_loses_on_time(visit, server):
    mover, other = mover_first(*start_between_friends(visit, "amber", clock="10+10"))
    clock = other.locator(".clock[data-deadline]")
    expect(clock).not_to_have_text(clock.inner_text())
    server.run(
        "from django.utils.timezone import now; from games.models import Game, Seat;"
        f"Seat.objects.filter(game={game_id(mover)!r}, deadline__isnull=False).update(deadline=now());"
        f"Game.objects.filter(pk={game_id(mover)!r}).update(due_at=now())"
    )
    expect(mover.locator(".result")).to_contain_text("You ran out of time.")
    expect(other.locator(".result")).to_contain_text("You win!")
    expect(mover.locator(".clock").last).to_have_text("0:00")


def test_a_rematch_takes_both_players_to_one_new_table(visit):
    host, friend = start_between_friends(visit, "oracion")
    first = host.url
    concede(host)
    host.click("#rematch")
    expect(host.locator(".result")).to_contain_text("You have offered a rematch.")
    friend.get_by_role("button", name="Accept the rematch").click()
    for page in (host, friend):
        expect(page).not_to_have_url(first)
        expect(page.locator(MOVES).first).to_be_visible()
    assert host.url == friend.url


def test_h9_a_table_whose_scripts_were_cut_off_loads_itself_again(visit):
    page = visit("/games/new/")
    page.route("**/js/table/swap.js", lambda route: route.abort(), times=1)
    with page.expect_response("**/js/table/swap.js"):
        page.click("button[value=computer]")
    page.wait_for_selector("#table[data-status=playing]")
    play_moves([page], 2)
