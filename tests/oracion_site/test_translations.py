import asyncio
import gettext
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO, StringIO

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import PoFileError
from django.core.management import CommandError, call_command
from django.utils import translation

from oracion_site.accounts.forms import SignUpForm
from oracion_site.locale import catalogues, extraction
from oracion_site.management.commands import update_translations
from tests.client import Client, next_table, start_between
from tests.games.sitting import client_of, new_user, soup
from tests.server import Server

LANGUAGES = list(catalogues.CATALOGUES)
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+(?=[:}])|</?[a-z]+")
ALIAS = re.compile(r"gettext\w* as (\w+)")
HEADER = 'msgid ""\nmsgstr ""\n"Language: cs\\n"\n"Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : 2);\\n"\n\n'
HELLO = 'msgid "Hello"\nmsgstr "Ahoj"\n'


class Czech:
    """A Czech catalogue of the test's own."""

    def __init__(self, folder):
        self.source, self.target = folder / "django.po", folder / "compiled/cs/LC_MESSAGES/django.mo"

    def write(self, text):
        self.source.write_text(HEADER + text, encoding="utf-8")

    def compiled(self):
        catalogues.compile_if_stale("cs")
        with self.target.open("rb") as file:
            return gettext.GNUTranslations(file)


@pytest.fixture
def czech(tmp_path, settings, monkeypatch):
    settings.LOCALE_PATHS = [tmp_path / "compiled"]
    monkeypatch.setattr(catalogues, "CATALOGUES", {"cs": tmp_path / "django.po"})
    return Czech(tmp_path)


def translated(language):
    return [message for message in catalogues.read(language) if message.id and not message.fuzzy]


@pytest.mark.slow
def test_every_message_is_translated():
    wanted = {(message.context, message.id) for message in extraction.source_messages() if message.id}
    assert len(wanted) > 1000
    for language in LANGUAGES:
        done = {(one.context, one.id) for one in translated(language) if one.string and all(one.string)}
        assert wanted - done == set(), "Run update_translations, and fill in the empty messages."


def test_no_way_of_marking_a_message_escapes_the_extraction(settings):
    """Under a name that the extraction does not know, a message would never count as missing."""
    root = settings.PACKAGE_DIR.parent
    paths = [
        path for package in ("cards", "games", "oracion_site") for path in root.glob(f"{package}/**/*.py")
    ]
    aliases = {name for path in paths for name in ALIAS.findall(path.read_text(encoding="utf-8"))}
    assert "_" in aliases
    assert [name for name in aliases if not found_in("python", f'{name}("one", "many", 2)')] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "typed",
    [
        {},
        {"username": "ab", "password1": "123", "password2": "123", "email": "a@b"},
        {"username": "a" * 99, "password1": "one password", "password2": "another"},
        {"username": "Kateřina", "password1": "kateřina1", "password2": "kateřina1"},
    ],
)
def test_the_form_errors_of_django_are_translated(db, language, typed):
    def errors_in(language):
        with translation.override(language):
            return {error for errors in SignUpForm(typed, None).errors.values() for error in errors}

    assert errors_in(language)
    assert errors_in(language) & errors_in("en") == set()


@pytest.mark.parametrize(
    ("accepted", "language", "word"),
    [
        ("cs-CZ,cs;q=0.9,en;q=0.8", "cs", "Pravidla"),
        ("de-CH,fr-CH;q=0.8,en;q=0.5", "fr", "Règles"),
        ("de", "en", "Rules"),
        ("", "en", "Rules"),
    ],
)
def test_the_language_of_the_browser_is_the_default(db, client, accepted, language, word):
    page = soup(client.get("/accounts/login/", headers={"Accept-Language": accepted}))
    assert page.html["lang"] == language
    assert word in page.nav.text


def test_the_cached_links_follow_the_language(db):
    client = client_of(new_user())
    pages = [soup(client.get("/decks/", headers={"Accept-Language": code})) for code in ("en", "cs", "fr")]
    for link in 'header nav a[href="/decks/"]', '#account-menu a[href="/tournaments/"]':
        assert len({page.select_one(link).text for page in pages}) > 1


def test_a_chosen_language_wins_over_the_browsers(db, client):
    client.post("/language/setlang/", {"language": "fr"})
    assert soup(client.get("/accounts/login/", headers={"Accept-Language": "cs"})).html["lang"] == "fr"


@pytest.mark.slow
def test_everyone_at_a_table_is_pushed_their_own_language(tmp_path):
    words = {"cs": "Balíček", "fr": "Pioche", "en": "Deck"}

    async def pushes(url):
        async with Client(url) as host, Client(url) as friend, Client(url) as spectator:
            game = await start_between(host, friend)
            async with (
                host.socket(game, "cs") as czech,
                friend.socket(game, "fr") as french,
                spectator.socket(game, "en") as english,
                spectator.socket(game, "cs") as czech_spectator,
            ):
                sockets = (czech, french, english, czech_spectator)
                table, *_ = [await next_table(socket) for socket in sockets]
                await host.move(game, table, table.moves[0])
                return [soup((await next_table(socket, table.version)).html).text for socket in sockets]

    with Server(tmp_path) as server:
        texts = asyncio.run(pushes(server.url))
    found = [[language for language, word in words.items() if word in text] for text in texts]
    assert found == [["cs"], ["fr"], ["en"], ["cs"]]
    assert "Vykládáš kartu" in texts[0]
    assert "vykládá kartu lícem dolů" in texts[3]


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders_and_tags(language):
    for message in translated(language):
        english = message.id if message.pluralizable else [message.id]
        *earlier, last = message.string if message.pluralizable else [message.string]
        expected = set(PLACEHOLDER.findall(" ".join(english)))
        assert set(PLACEHOLDER.findall(last)) == expected, message.id
        for form in earlier:  # A singular may leave the number out.
            found = set(PLACEHOLDER.findall(form))
            assert found <= expected, message.id
            assert len(expected - found) <= 1, message.id
        if message.python_format:
            assert "%" not in re.sub(r"%%|%(\(\w+\))?[sd]", "", " ".join([*earlier, last])), message.id


def test_every_catalogue_has_the_plural_forms_of_its_language():
    assert {language: catalogues.read(language).num_plurals for language in LANGUAGES} == {"cs": 3, "fr": 2}


def test_czech_plurals_work_beside_those_of_django():
    with translation.override("cs"):
        ours = ("rules text", "draw {amount} {more} card", "draw {amount} {more} cards")
        assert [translation.npgettext(*ours, n).split()[-1] for n in (1, 2, 5)] == ["kartu", "karty", "karet"]
        django = ("%(size)d byte", "%(size)d bytes")
        assert [translation.ngettext(*django, n).split()[-1] for n in (1, 2, 5)] == ["bajt", "bajty", "bajtů"]


def test_unfinished_messages_are_not_compiled(czech):
    czech.write(HELLO + '\n#, fuzzy\nmsgid "Maybe"\nmsgstr "Snad"\n\nmsgid "Play"\nmsgstr ""\n')
    assert list(map(czech.compiled().gettext, ["Hello", "Play", "Maybe"])) == ["Ahoj", "Play", "Maybe"]


def test_it_compiles_again_only_after_a_change(czech):
    czech.write(HELLO)
    czech.compiled()
    first = czech.target.stat()
    czech.compiled()
    assert (czech.target.stat().st_ino, czech.target.stat().st_mtime_ns) == (first.st_ino, first.st_mtime_ns)
    czech.write(HELLO.replace("Ahoj", "Nazdar"))
    assert czech.compiled().gettext("Hello") == "Nazdar"


def test_several_may_compile_at_once(czech):
    czech.write(HELLO)
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: czech.compiled().gettext("Hello"), range(8))) == {"Ahoj"}
    assert list(czech.target.parent.iterdir()) == [czech.target]


def test_a_catalogue_saved_on_windows_reads_the_same(czech):
    czech.source.write_bytes((HEADER + HELLO).replace("\n", "\r\n").encode("utf-8-sig"))
    assert czech.compiled().gettext("Hello") == "Ahoj"


def test_a_broken_catalogue_is_refused(czech):
    czech.write(HELLO + "nonsense\n")
    with pytest.raises(PoFileError, match="misformatted keyword"):
        czech.compiled()


def test_update_keeps_adds_and_drops(czech, monkeypatch):
    czech.write(HELLO + '\nmsgid "Gone"\nmsgstr "Pryč"\n')
    source, output = Catalog(), StringIO()
    source.add("Hello", locations=[("cards/views/decks.py", 1)])
    source.add(("A card", "Cards"), locations=[("games/lobby/forms.py", 1)])
    monkeypatch.setattr(update_translations, "source_messages", lambda: source)
    call_command("update_translations", "games", "site", stdout=output)
    updated = czech.source.read_text(encoding="utf-8")
    assert (HELLO in updated, 'msgstr[2] ""' in updated, "Pryč" in updated) == (True, True, False)
    assert "cs: 1 to translate" in output.getvalue()
    call_command("update_translations", stdout=output)
    assert czech.source.read_text(encoding="utf-8") == updated


def test_update_adds_and_counts_only_the_parts_that_are_named(czech):
    czech.write(HELLO)
    output = StringIO()
    call_command("update_translations", "table", stdout=output)
    updated = catalogues.read("cs")
    assert ("Withdraw the offer" in updated, "New deck" in updated) == (True, False)
    assert f"cs: {len(updated)} to translate" in output.getvalue()


def test_an_unknown_part_is_refused():
    with pytest.raises(CommandError, match="no part “decks”"):
        call_command("update_translations", "decks")


def found_in(method, text):
    messages = extract(method, BytesIO(text.encode()), extraction.KEYWORDS, ["Translators:"])
    return [(context, english, comments) for _, english, comments, context in messages]


def test_templates_give_contexts_plurals_and_comments():
    template = """
          {# Translators: a verb #}
          <p class='it"s'>{% translate "Draw" context "move" %}
      {% blocktranslate count n=cards trimmed %}
        One card
      {% plural %}
        {{ n }} cards
      {% endblocktranslate %} {{ name|default:_("Guest") }}</p>
    """
    assert found_in(extraction.extract_template, template) == [
        ("move", "Draw", ["Translators: a verb"]),
        (None, ("One card", "%(n)s cards"), []),
        (None, "Guest", []),
    ]


def test_python_gives_lazy_messages_and_phrases():
    code = 'npgettext_lazy("pile", "card", "cards", "n")\nPhrase(\n"a",\n)\nPhrase(\n"b",\n"bs",\n)\n'
    assert found_in(extraction.extract_phrases, code) == [
        ("pile", ("card", "cards"), []),
        ("rules text", "a", []),
        ("rules text", ("b", "bs"), []),
    ]
