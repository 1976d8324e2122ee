"""What must hold of any page."""

from axe_playwright_python.sync_playwright import Axe

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],  # Describing every element that passes takes most of the time.
    "preload": False,  # The CSP forbids it.
}

_OVERHANG = """async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""


def check_width(page):
    assert page.evaluate(_OVERHANG) == 0, f"{page.url} scrolls sideways"


def check_page(page):
    check_width(page)
    result = Axe().run(page, options=WCAG)
    assert result.violations_count == 0, f"{page.url}\n{result.generate_report()}"
