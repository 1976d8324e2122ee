import os
import shutil

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect, sync_playwright

from tests.browser.tabs import ChromiumTab, FirefoxTab
from tests.server import Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
AS_ON_A_DESKTOP = ["--font-render-hinting=none"]  # The headless shell would round each letter's width.
PATIENCE_MS = 30_000
NO_FORCED_MOVES = "localStorage.setItem('forced-moves', 'off')"  # Most tests click every move themselves.


def find_chromium():
    """The headless shell first: it is the same engine, and opens a page three times as fast."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, (os.environ.get("ORACION_CHROMIUM", ""), *names))), None)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    settings = {"ORACION_COMPUTER_PACE": "0", "ORACION_RATE_LIMITS": "off"}
    server = Server(tmp_path_factory.mktemp("site"), **settings).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


# For each module only: while Playwright's event loop runs, Django refuses to touch the database.
@pytest.fixture(scope="module")
def browser():
    if not (path := find_chromium()):
        pytest.skip("Chromium is not on PATH. Install it, or give its path in ORACION_CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + AS_ON_A_DESKTOP)


@pytest.fixture
def visit(browser, server):
    """Open a path as a new person, with their own cookies. Script errors and CSP refusals fail the test."""
    contexts, errors = [], []

    def visit(path="/", width=1280, forced_moves=False, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        size = {"width": width, "height": 800 if width > 600 else 740}
        context = browser.new_context(base_url=server.url, viewport=size, **options)
        if not forced_moves:
            context.add_init_script(f"if (location.host) {NO_FORCED_MOVES}")
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not on PATH.")
    folder = tmp_path_factory.mktemp("firefox")
    prefs = {"ui.prefersReducedMotion": 1, "intl.accept_languages": "en-GB"}
    marionette = Marionette(
        bin=path, port=0, headless=True, prefs=prefs, workspace=str(folder), gecko_log=str(folder / "log")
    )
    marionette.start_session()
    marionette.set_window_rect(width=1280, height=900)
    yield marionette
    marionette.quit(in_app=False)
    marionette.cleanup()


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, server):
    """Run the test in each browser, as a new visitor at the home page."""
    if request.param == "chromium":
        return ChromiumTab(request.getfixturevalue("visit")())
    tab = FirefoxTab(request.getfixturevalue("firefox"), server.url)
    tab.goto("/healthz")
    tab.marionette.delete_all_cookies()
    tab.goto("/")
    tab.marionette.execute_script(f"window.{NO_FORCED_MOVES}")
    return tab
