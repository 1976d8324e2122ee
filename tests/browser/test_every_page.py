"""Each page that a player can open passes axe, and fits a phone in every language."""

import json

import pytest
from playwright.sync_api import expect

from games.engine import RULES
from tests.browser.checks import check_page, check_width
from tests.server import Server

PLAYERS_PAGES = {
    "lobby": [
        "/",
        "/games/",
        "/games/new/",
        "/games/{waiting}/",
        "/invitations/{invitation}/",
        "/challenges/{challenge}/",
        "/challenges/{seeking}/",
    ],
    "oracion": [
        "/games/{oracion}/",
        "/games/{oracion}/chat/",
        "/games/{oracion_over}/",
        "/games/{oracion_over}/fairness/",
        "/games/{oracion_over}/replay/?at=14",
        "/games/{oracion_over}/review/",
    ],
    "amber": [
        "/games/{amber}/",
        "/games/{amber_over}/",
        "/games/{amber_over}/piles/0/graveyard/",
        "/games/{amber_over}/replay/?at=14",
        "/games/{amber_over}/review/",
    ],
    "journeys": ["/journeys/", "/journeys/daily/", "/journeys/album/", "{journey}", "{journey}opponents/8/"],
    "decks": [
        "/decks/",
        "/decks/import/",
        "/decks/{starter}/",
        "/decks/{starter}/draw/",
        "/decks/{starter}/print/",
        "/decks/{deck}/?q=ex",
        "/decks/{deck}/text/",
    ],
    "tournaments": [
        "/tournaments/",
        "/tournaments/new/",
        "/tournaments/{building}/join/",
        "/tournaments/{building}/deck/",
        "/tournaments/{building}/manage/",
        "/tournaments/{bracket}/",
        "/tournaments/{bracket}/rounds/1/",
        "/tournaments/{podium}/",
        "/tournaments/{podium}/projector/",
        "/clubs/",
        "/clubs/{club}/",
        "/clubs/join/{club_invitation}/",
    ],
    "account": [
        "/accounts/",
        "/accounts/password/",
        "/accounts/email/",
        "/accounts/delete/",
        "/blocks/",
        "/players/",
        "/players/{rival}/",
    ],
}
VISITORS_PAGES = {
    "cards": ["/cards/?q=dragon", "/cards/red-squirrel/", "/keywords/", "/rules/oracion/", "/rules/amber/"],
    "logging in": [
        "/accounts/signup/",
        "/accounts/login/",
        "/accounts/reset/",
        "/accounts/reset/sent/",
        "/accounts/reset/{reset}/",
    ],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since other tests count what is in the lobby. Without mail there are no reset pages."""
    settings = {"ORACION_RATE_LIMITS": "off", "EMAIL_URL": "consolemail://"}
    with Server(tmp_path_factory.mktemp("furnished"), **settings) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture(scope="module")
def site(server):
    code = "import json; from tests.browser.furnishing import furnish; print(json.dumps(furnish()))"
    return json.loads(server.run(code))


@pytest.fixture
def phone(visit):
    return visit("/healthz", width=360)


@pytest.fixture
def check(phone, server):
    def check(path, status=200):
        for language in ("en", "cs", "fr"):
            phone.context.add_cookies([{"name": "django_language", "value": language, "url": server.url}])
            assert phone.goto(path).status == status, path
            assert phone.evaluate("document.documentElement.lang") == language
            # Axe is slow, so it sees only the language with the longest words.
            (check_page if language == "fr" else check_width)(phone)

    return check


@pytest.mark.parametrize("area", PLAYERS_PAGES)
def test_a_players_pages(check, phone, server, site, area):
    phone.context.add_cookies([{**site["cookie"], "url": server.url}])
    for path in PLAYERS_PAGES[area]:
        check(path.format(**site))
        expect(phone).to_have_url(path.format(**site))  # Not sent on to log in, say.


@pytest.mark.parametrize("area", VISITORS_PAGES)
def test_a_visitors_pages(check, site, area):
    for path in VISITORS_PAGES[area]:
        check(path.format(**site))


@pytest.mark.parametrize("kind", RULES)
def test_a_guided_game(check, phone, kind):
    phone.goto("/")
    phone.click(f'[formaction="/learn/{kind}/"]')
    expect(phone.locator(".coach")).to_be_visible()
    check(phone.url)


@pytest.mark.parametrize(("path", "status"), [("/no-such-page/", 404), ("/challenges/gone/", 410)])
def test_a_dead_end(check, path, status):
    check(path, status)
