"""What a first visit to a table costs somebody on a slow line."""

import pytest

from tests.browser.playing import start_against_computer

MOST_BYTES = 500_000

# Enlarging a card may call for any of the fonts, so all are counted.
_FETCHED = """async () => {
    const fonts = ["1em Cinzel", ...["", "bold", "italic"].map(style => `${style} 1em "Alegreya Sans"`)];
    await Promise.all(fonts.map(font => document.fonts.load(font, "Příliš žluťoučký cœur")));
    return ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
        .map(entry => [entry.name, entry.transferSize]);
}"""


@pytest.mark.parametrize("game", ["oracion", "amber"])
def test_a_first_visit_to_a_table_stays_within_its_budget(visit, game):
    player = start_against_computer(visit("/healthz"), game)
    page = visit(player.url, storage_state=player.context.storage_state())  # The same person, with no cache.
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(_FETCHED)
    total = sum(size for _, size in fetched)
    for kind in (".woff", ".css", ".js", "/pictures/"):
        assert any(kind in address and size for address, size in fetched), kind
    assert total < MOST_BYTES, sorted(fetched, key=lambda entry: -entry[1])
