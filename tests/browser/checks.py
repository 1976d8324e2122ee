"""What must hold of any page."""

from axe_playwright_python.sync_playwright import Axe

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],  # Describing every element that passes takes most of the time.
    "preload": False,  # The CSP forbids it.
}

OVERLAPPING_ROWS = """() => {
    const rows = [...document.querySelectorAll("#table > div")];
    const edges = (row, side) => [row, ...row.querySelectorAll(".card, p, button")]
        .map(one => one.getBoundingClientRect()).filter(box => box.height).map(box => box[side]);
    return rows.slice(1)
        .filter((row, up) => Math.min(...edges(row, "top")) + 1 < Math.max(...edges(rows[up], "bottom")))
        .map(row => row.className);
}"""

_OVERHANG = """async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""


def check_width(page):
    assert page.evaluate(_OVERHANG) == 0, f"{page.url} scrolls sideways"


def check_page(page, part=None):
    """In the admin site, only the `part` that is ours."""
    check_width(page)
    result = Axe().run(page, context=part, options=WCAG)
    assert result.violations_count == 0, f"{page.url}\n{result.generate_report()}"
