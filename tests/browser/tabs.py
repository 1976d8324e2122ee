"""One small interface to a tab of Chromium or of Firefox, for what differs between them.

Chromium loads a page from its HTTP cache on Back, since Playwright turns its back-forward cache off.
Firefox brings the page out of memory, with its scripts as they were.
"""

import time
from urllib.parse import urljoin

from marionette_driver import By
from marionette_driver.errors import JavascriptException
from playwright.sync_api import Error as PlaywrightError

PATIENCE_SECONDS = 30


class Tab:
    """Selectors are CSS. A subclass has `goto`, `back`, `evaluate`, `_click` and `_type`."""

    def wait_until(self, expression):
        """Wait until a JavaScript expression is true, even if another page loads meanwhile."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_true(f"document.readyState === 'complete' && Boolean({expression})"):
            assert time.monotonic() < deadline, f"{expression} is false at {self.evaluate('location.href')}"
            time.sleep(0.05)

    def wait_for(self, selector, text=""):
        self.wait_until(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def click(self, selector):
        self.wait_for(selector)
        self._click(selector)

    def type(self, selector, text):
        self.wait_for(selector)
        self._type(selector, text)

    def _is_true(self, expression):
        try:
            return self.evaluate(expression)
        except self.script_error:
            return False


class ChromiumTab(Tab):
    script_error = PlaywrightError

    def __init__(self, page):
        self.goto, self.back, self.evaluate = page.goto, page.go_back, page.evaluate
        self._click, self._type = page.click, page.type


class FirefoxTab(Tab):
    script_error = JavascriptException

    def __init__(self, marionette, base_url):
        self.marionette, self.base_url = marionette, base_url

    def goto(self, path):
        self.marionette.navigate(urljoin(self.base_url, path))

    def back(self):
        self.marionette.go_back()

    def evaluate(self, expression):
        return self.marionette.execute_script(f"return ({expression})", sandbox=None)

    def _click(self, selector):
        self.marionette.find_element(By.CSS_SELECTOR, selector).click()

    def _type(self, selector, text):
        self.marionette.find_element(By.CSS_SELECTOR, selector).send_keys(text)
