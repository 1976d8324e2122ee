"""Playing in a browser, as a person would."""

import time
from random import Random

from playwright.sync_api import expect

MOVES = "#table button[name=move]"
LONGEST_GAME_SECONDS = 600  # Only so that a game which is stuck fails instead of hanging.
MOST_TABS = 120
DOUBLE_TAP_MS = 450

_ON_OFFER = f"""() => [
    [...document.querySelectorAll("{MOVES}")].map(button => button.value),
    document.querySelector("[name=moves_made]")?.value,
]"""
_HAS_COUNTED = """before =>
    document.querySelector("[name=moves_made]").value !== before || document.querySelector("[data-result]")"""
_IS_FOLDED_AWAY = """button =>
    button.matches(":not(.in-scene *).offer") && !button.checkVisibility({visibilityProperty: true})"""
_KEY_TOWARDS = """selector => {
    const [wanted, active] = [document.querySelector(selector), document.activeElement];
    if (wanted === active) return "Enter";
    return active.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


def start_against_computer(page, game):
    page.goto(f"/games/new/?game={game}")
    page.locator("button[value=computer]").click()
    page.wait_for_selector("#table[data-status=playing]")
    return page


def start_between_friends(visit, game, clock=None, **options):
    host = visit(f"/games/new/?game={game}", **options)
    if clock:
        host.select_option("[name=clock]", clock)
    host.locator("button[value=friend]").click()
    friend = visit(host.locator("[data-invite]").get_attribute("data-invite"), **options)
    friend.locator("form[data-takes-seat] .button.primary").click()
    for page in (host, friend):
        page.wait_for_selector("#table[data-status=playing]")
    return host, friend


def game_id(page):
    return page.url.split("/games/")[1].split("/")[0]


def version(page):
    return int(page.locator("#table").get_attribute("data-version"))


def is_over(page):
    return page.locator("#table[data-result]").count() > 0


def click(page, selector):
    page.click(selector)


def tap(page, selector):
    page.wait_for_timeout(DOUBLE_TAP_MS)  # Any sooner, and the table would rightly ignore it (H7).
    page.tap(selector)


def press_keys(page, selector):
    """Tab to it, and press Enter."""
    for _ in range(MOST_TABS):
        page.keyboard.press(key := page.evaluate(_KEY_TOWARDS, selector))
        if key == "Enter":
            return
    raise AssertionError(f"The keyboard cannot reach {selector}")


def choose(moves, random):
    """Cards are played rather than held, to keep games short."""
    return random.choice([move for move in moves if move.startswith(("play", "ohr"))] or moves)


def press_move(page, move, press=click):
    """A card that has no room for its buttons is enlarged first, and a list of choices is opened."""
    button = f'button[value="{move}"]'
    if page.locator(f"#table .choices:not(:popover-open) {button}").count():
        press(page, "#table .row > [popovertarget^=choices]")
    if page.locator(f"#table {button}[name=move]").evaluate(_IS_FOLDED_AWAY):
        press(page, f"#table .slot:has(> .offers > {button}) > .peek")
        press(page, f"#zoom {button}")
    else:
        press(page, f"#table {button}[name=move]")


def make_a_move(page, random, press=click):
    """Returns whether there was one to make."""
    moves, moves_made = page.evaluate(_ON_OFFER)
    if not moves:
        return False
    press_move(page, choose(moves, random), press)
    page.wait_for_function(_HAS_COUNTED, arg=moves_made)
    return True


def play_moves(pages, count=None, seed=0, **options):
    """That many moves, or else to the end of the game."""
    random, made, give_up = Random(seed), 0, time.monotonic() + LONGEST_GAME_SECONDS
    while made != count:
        assert time.monotonic() < give_up, "The game is stuck."
        if any(make_a_move(page, random, **options) for page in pages):
            made += 1
        elif all(map(is_over, pages)):
            return
        else:
            pages[0].wait_for_timeout(20)


def concede(page):
    page.click("#open-menu")
    page.click(".concede summary")
    page.click(".concede button")
    page.wait_for_selector("#table[data-result]")


def expect_in_step(*pages):
    latest = str(max(map(version, pages)))
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-version", latest)
