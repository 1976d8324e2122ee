"""What must hold of any page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],  # Describing every element that passes takes most of the time.
    "preload": False,  # The CSP forbids it.
}

SCREENS = [(360, 640), (390, 720), (844, 390), (1280, 720)]
ONE_SCREEN = Path(__file__).with_name("one_screen.js").read_text()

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


def one_screen_faults(page):
    """Lists what a player needs and cannot see, or cannot hit with a finger, at the page's present size."""
    return page.evaluate(ONE_SCREEN)


def check_one_screen(page):
    """Checks the present position at every size of screen."""
    size, faults = page.viewport_size, []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in one_screen_faults(page)]
    page.set_viewport_size(size)
    assert not faults, "\n".join(faults)
