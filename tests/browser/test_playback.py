"""Dragging, the press, sound and pace."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import concede, game_id, start_against_computer, start_between_friends
from tests.browser.test_stray_taps import ONLY_A_COSTLY_CARD_IN_THE_CABAL, moves_posted_by
from tests.browser.test_table import COUNT_TONES, crowd

# For each sound: its peak, its peak through a phone's speaker, and its loudness every 50 ms.
RENDER_SOUNDS = """async () => {
    const main = document.querySelector("script[src$='table/main.js']").src;
    const {SOUNDS, synthesise} = await import(new URL("sounds.js", main));
    let seed = 1;
    Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
    return Promise.all(Object.keys(SOUNDS).map(async name => {
        const audio = new OfflineAudioContext(1, 3 * 22000, 22000);
        synthesise(audio, name);
        const buffer = await audio.startRendering();
        const samples = buffer.getChannelData(0).map(Math.abs);
        const phone = new OfflineAudioContext(1, 3 * 22000, 22000);
        const source = new AudioBufferSourceNode(phone, {buffer});
        const cutBass = () => new BiquadFilterNode(phone, {type: "highpass", frequency: 400});
        source.connect(cutBass()).connect(cutBass()).connect(phone.destination);
        source.start();
        const treble = (await phone.startRendering()).getChannelData(0).map(Math.abs);
        const peak = part => part.reduce((one, other) => Math.max(one, other));
        const shape = Array.from({length: 60}, (_, at) => peak(samples.subarray(at * 1100, (at + 1) * 1100)));
        return [name, peak(samples), peak(treble), shape];
    }));
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, card, point):
    page.mouse.move(*centre(card))
    page.mouse.down()
    page.mouse.move(*point, steps=2)
    expect(page.locator(".stage .aloft")).to_be_visible()
    page.mouse.up()


@pytest.fixture
def crowded_table(visit, server):
    def crowded_table(game, **options):
        pages = start_between_friends(visit, game, **options)
        crowd(server, pages[0])
        for page in pages:
            page.reload()
        return pages

    return crowded_table


def test_h21_a_dragged_card_is_played_on_the_arena_and_nowhere_else(crowded_table):
    page, _ = crowded_table("oracion")
    posted, card = moves_posted_by(page), page.locator(".draggable").last
    played = card.locator(".card").get_attribute("data-card")
    drag(page, card, centre(page.locator("#open-menu")))
    expect(page.locator(".lifted")).to_have_count(0)
    expect(page.locator("#zoom.pinned, :popover-open")).to_have_count(0)
    assert posted == []
    drag(page, card, centre(page.locator("[data-spot=creature-0]")))
    expect(page.locator("#log")).to_contain_text("You build")
    assert [played in body for body in posted] == [True]


def test_where_a_card_is_dropped_chooses_its_move(crowded_table, server):
    page, _ = crowded_table("amber")
    posted, target = moves_posted_by(page), page.locator("[data-spot=field-1] > *").nth(2)
    played = target.locator("button[name=move]").first.get_attribute("value").split()[1]
    drag(page, page.locator(f".draggable [data-card={played}]"), centre(target))
    expect(page.locator("#log")).to_contain_text("You play")
    assert f"move=play%20{played}%20b3" in posted[0]

    server.run(ONLY_A_COSTLY_CARD_IN_THE_CABAL.format(game=game_id(page)))
    page.reload()
    drag(page, page.locator(".draggable"), centre(page.locator("[data-spot=ohr-0]")))
    expect(page.locator("#log")).to_contain_text("into Ôhr")


def test_a_finger_drags_a_card_to_play_it(crowded_table):
    page, _ = crowded_table("oracion", width=360, has_touch=True)
    posted, card = moves_posted_by(page), page.locator(".draggable").last
    played, screen = card.locator(".card").get_attribute("data-card"), page.context.new_cdp_session(page)
    start, end = centre(card), centre(page.locator("[data-spot=creature-0]"))
    for kind, (x, y) in (("touchStart", start), ("touchMove", (start[0], start[1] - 40)), ("touchMove", end)):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    expect(page.locator(".stage-target.chosen")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#log")).to_contain_text("You build")
    assert [played in body for body in posted] == [True]


def test_a_press_shows_before_the_answer_and_is_undone_if_none_comes(crowded_table):
    page, _ = crowded_table("oracion")
    held = []
    page.route("**/move/", lambda route: held.append(route))
    with page.expect_request("**/move/"):
        page.click("#move-pass")
    expect(page.locator("#move-pass.pressed")).to_be_visible()
    held[0].abort()
    expect(page.locator("#notice")).to_contain_text("did not reach the site")
    expect(page.locator(".pressed, .answering")).to_have_count(0)


def test_with_reduced_motion_a_duel_is_told_at_once_and_nothing_moves(crowded_table):
    host, friend = crowded_table("oracion")
    host.clock.install()
    host.clock.pause_at(host.evaluate("Date.now() / 1000 + 5"))
    host.click("#move-pass")
    friend.click("#move-pass")
    expect(host.locator("#log")).to_contain_text("You roll")
    expect(host.locator(".stage-told, .result").first).to_be_visible()
    assert host.evaluate("document.getAnimations().length") == 0


def test_the_sound_switch_and_the_pace_are_remembered(visit):
    page = start_against_computer(visit(reduced_motion="no-preference"), "oracion")
    expect(page.locator("#pace")).to_have_value("normal")
    page.get_by_role("button", name="Sound", pressed=True).click()
    page.click("#open-menu")
    page.get_by_label("Pace").select_option("instant")
    page.reload()
    expect(page.locator("#pace")).to_have_value("instant")
    page.evaluate(COUNT_TONES)
    concede(page)
    assert page.evaluate("window.tones") == 0
    page.get_by_role("button", name="Sound", pressed=False).click()
    assert page.evaluate("window.tones") > 0


def test_each_sound_is_audible_quiet_short_and_unlike_the_others(visit):
    sounds = start_against_computer(visit(), "amber").evaluate(RENDER_SOUNDS)
    for index, (name, peak, on_a_phone, shape) in enumerate(sounds):
        assert 0.02 < peak < 0.4, name
        assert on_a_phone > 0.05, name
        assert shape[-1] == 0, name
        for other, *_, other_shape in sounds[:index]:
            assert sum(abs(a - b) for a, b in zip(shape, other_shape, strict=True)) > 0.03, (name, other)
