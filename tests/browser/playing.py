"""Playing in a browser, as a person would."""

import time
from random import Random

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

MOVES = "#table button[name=move]"
LONGEST_GAME_SECONDS = 300  # Only so that a game which is stuck fails instead of hanging.


def start_against_computer(page, game):
    page.locator(f"form:has([name=game][value={game}]) button[value=computer]").click()
    page.wait_for_selector("#table[data-status=playing]")
    return page


def start_between_friends(visit, game, **options):
    host = visit("/", **options)
    host.locator(f"form:has([name=game][value={game}]) button[value=friend]").click()
    friend = visit(host.locator("[data-invite]").get_attribute("data-invite"), **options)
    friend.locator("form[data-takes-seat] .button.primary").click()
    for page in (host, friend):
        page.wait_for_selector("#table[data-status=playing]")
    return host, friend


def version(page):
    return int(page.locator("#table").get_attribute("data-version"))


def is_over(page):
    return page.locator("#table[data-result]").count() > 0


def make_a_move(page, random, press=lambda button: button.click(timeout=2000)):
    """Returns whether there was one to make. Cards are played rather than held, to keep games short."""
    moves = page.locator(MOVES).evaluate_all("buttons => buttons.map(button => button.value)")
    if not moves:
        return False
    before = version(page)
    move = random.choice([move for move in moves if move.startswith(("play", "ohr"))] or moves)
    try:
        press(page.locator(f'{MOVES}[value="{move}"]'))
    except Timeout:
        if version(page) == before:  # Otherwise the other player's move took the button away.
            raise
    page.wait_for_function("before => Number(table.dataset.version) > before", arg=before)
    return True


def play_moves(pages, count=None, seed=0, **options):
    """That many moves, or else to the end of the game."""
    random, made, give_up = Random(seed), 0, time.monotonic() + LONGEST_GAME_SECONDS
    while made != count and not all(map(is_over, pages)):
        assert time.monotonic() < give_up, "The game is stuck."
        if any(make_a_move(page, random, **options) for page in pages):
            made += 1
        else:
            pages[0].wait_for_timeout(20)


def expect_in_step(*pages):
    latest = str(max(map(version, pages)))
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-version", latest)
