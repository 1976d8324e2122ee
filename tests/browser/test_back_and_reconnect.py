"""What differs between browsers, in both Chromium and Firefox."""

NEW_DECK = "form[action='/decks/new/'] button"
OFFLINE = "!document.getElementById('offline').hidden"
COUNT_CONNECTIONS = """(() => {
    window.tries = { sockets: 0, fetches: 0 };
    window.WebSocket = new Proxy(WebSocket, {
        construct: (real, args) => (tries.sockets++, new real(...args)),
    });
    window.fetch = new Proxy(fetch, { apply: (real, _, args) => (tries.fetches++, real(...args)) });
})()"""


def new_deck(tab):
    tab.click(NEW_DECK)
    tab.wait_for(".builder[data-showing]")
    return tab.evaluate("location.pathname")


def test_h18_after_back_a_form_acts_again(tab):
    tab.goto("/decks/import/")
    tab.type("[name=text]", "3 Red Squirrel")
    made = set()
    for _ in range(2):
        tab.click(".deck-import .primary")
        tab.wait_for(".deck-size", "3 cards")
        made.add(tab.evaluate("location.pathname"))
        tab.back()
    assert len(made) == 2


def test_h19_after_back_the_builder_shows_what_is_stored_and_still_works(tab):
    tab.goto("/decks/")
    deck = new_deck(tab)
    tab.type("[name=q]", "red squirrel")
    tab.wait_until("document.querySelectorAll('[data-tile]').length === 1")
    for size in ("1 card", "2 cards"):
        tab.click(".pool [name=add]")
        tab.wait_for(".deck-size", size)
        tab.click("[href$='/print/']")
        tab.wait_for(".print-sheet")
        tab.back()
        tab.wait_for(".builder[data-showing] .deck-size", size)
        assert tab.evaluate("document.querySelector('[name=q]').value") == "red squirrel"
    tab.back()
    tab.wait_for(f"main [href='{deck}']")


def test_h9_no_socket_is_tried_while_the_site_is_down_and_the_table_comes_back(tab, server):
    tab.click("main [name=opponent][value=computer]")
    tab.wait_for("#table")
    tab.evaluate(COUNT_CONNECTIONS)
    server.kill()
    try:
        tab.wait_until(f"{OFFLINE} && tries.sockets + tries.fetches >= 6")
        assert tab.evaluate("tries.sockets") == 0
    finally:
        server.start()
    tab.wait_until(f"tries.sockets && !({OFFLINE})")
