import asyncio
import gettext
import re
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from babel.messages import Message
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.utils import translation

from oracion_site import translations
from oracion_site.accounts.forms import SignUpForm
from oracion_site.extraction import PARTS, messages_in, part_of, source_messages
from tests.client import Client, next_table, start_between
from tests.games.sitting import soup
from tests.server import Server

LANGUAGES = translations.languages()
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+(?=[:}])|</?[a-z]+")
ALIAS = re.compile(r"gettext\w* as (\w+)")
HEADER = f'msgid ""\nmsgstr "Plural-Forms: {translations.PLURAL_FORMS["cs"]}\\n"\n\n'
HELLO = 'msgid "Hello"\nmsgstr "Ahoj"\n'


@pytest.fixture
def czech(tmp_path, settings, monkeypatch):
    """An empty folder of Czech catalogues, and a source with no messages yet."""
    settings.LOCALE_PATHS = [tmp_path / "compiled"]
    source = {part: [] for part in PARTS}
    monkeypatch.setattr(translations, "CATALOGUES", tmp_path)
    monkeypatch.setattr(translations, "source_messages", lambda: source)
    (tmp_path / "cs").mkdir()

    class Czech:
        messages, folder, target = source, tmp_path / "cs", tmp_path / "compiled/cs/LC_MESSAGES/django.mo"

        def write(self, part, text):
            (self.folder / f"{part}.po").write_text(HEADER + text, encoding="utf-8")

        def compiled(self):
            translations.compile_if_stale("cs")
            with self.target.open("rb") as file:
                return gettext.GNUTranslations(file)

    return Czech()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", PARTS)
def test_every_message_is_translated(language, part):
    assert source_messages()[part]
    assert translations.missing(language, part) == [], "Run update_translations: see docs/translations.md."


def test_no_way_of_marking_a_message_escapes_the_extraction(settings):
    """Under a name that the extraction does not know, a message would never count as missing."""
    root = settings.PACKAGE_DIR.parent
    paths = [
        path for package in ("cards", "games", "oracion_site") for path in root.glob(f"{package}/**/*.py")
    ]
    aliases = {name for path in paths for name in ALIAS.findall(path.read_text(encoding="utf-8"))}
    assert "_" in aliases
    assert [name for name in aliases if not found_in("games/any.py", f'{name}("one", "many", 2)')] == []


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


def test_a_chosen_language_wins_over_the_browsers(db, client):
    client.post("/language/setlang/", {"language": "fr"})
    assert soup(client.get("/accounts/login/", headers={"Accept-Language": "cs"})).html["lang"] == "fr"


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
    for message in translations.translated(language).values():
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_has_the_plural_forms_of_its_language(language):
    for path in (translations.CATALOGUES / language).iterdir():
        assert path.name in [f"{part}.po" for part in PARTS]
        assert translations.PLURAL_FORMS[language] in path.read_text(encoding="utf-8")


def test_czech_plurals_work_beside_those_of_django():
    with translation.override("cs"):
        ours = ("rules text", "draw {amount} {more} card", "draw {amount} {more} cards")
        assert [translation.npgettext(*ours, n).split()[-1] for n in (1, 2, 5)] == ["kartu", "karty", "karet"]
        django = ("%(size)d byte", "%(size)d bytes")
        assert [translation.ngettext(*django, n).split()[-1] for n in (1, 2, 5)] == ["bajt", "bajty", "bajtů"]


def test_parts_are_merged_without_unfinished_messages(czech):
    czech.write("site", HELLO + '\n#, fuzzy\nmsgid "Maybe"\nmsgstr "Snad"\n')
    czech.write("games", 'msgid "Play"\nmsgstr "Hrát"\n\nmsgid "Hello"\nmsgstr ""\n')
    assert list(map(czech.compiled().gettext, ["Hello", "Play", "Maybe"])) == ["Ahoj", "Hrát", "Maybe"]


def test_it_compiles_again_only_after_a_change(czech):
    czech.write("site", HELLO)
    czech.compiled()
    first = czech.target.stat()
    czech.compiled()
    assert (czech.target.stat().st_ino, czech.target.stat().st_mtime_ns) == (first.st_ino, first.st_mtime_ns)
    czech.write("site", HELLO.replace("Ahoj", "Nazdar"))
    assert czech.compiled().gettext("Hello") == "Nazdar"


def test_several_may_compile_at_once(czech):
    czech.write("site", HELLO)
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: czech.compiled().gettext("Hello"), range(8))) == {"Ahoj"}
    assert list(czech.target.parent.iterdir()) == [czech.target]


def test_a_catalogue_saved_on_windows_reads_the_same(czech):
    (czech.folder / "site.po").write_bytes((HEADER + HELLO).replace("\n", "\r\n").encode("utf-8-sig"))
    assert czech.compiled().gettext("Hello") == "Ahoj"


def test_a_broken_catalogue_is_named(czech):
    czech.write("site", HELLO + "nonsense\n")
    with pytest.raises(ImproperlyConfigured, match=r"site\.po"):
        czech.compiled()


def test_update_keeps_moves_adds_and_drops(czech):
    czech.write("games", HELLO + '\nmsgid "Gone"\nmsgstr "Pryč"\n')
    czech.messages["site"] += [Message("Hello"), Message(("A card", "Cards"))]
    output = StringIO()
    call_command("update_translations", "games", "site", stdout=output)
    site = (czech.folder / "site.po").read_text(encoding="utf-8")
    assert HELLO in site
    assert 'msgstr[2] ""' in site
    assert "Pryč" not in site + (czech.folder / "games.po").read_text(encoding="utf-8")
    assert "cs/site.po: 1 to translate" in output.getvalue()
    assert translations.missing("cs") == ["A card"]
    translations.update("cs", ["site"])
    assert (czech.folder / "site.po").read_text(encoding="utf-8") == site


def test_an_unknown_part_is_refused():
    with pytest.raises(CommandError, match="no part “decks”"):
        call_command("update_translations", "decks")


def found_in(name, text):
    return [(message.context, message.id, message.auto_comments) for message in messages_in(name, text)]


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
    assert found_in("templates/page.html", template) == [
        ("move", "Draw", ["Translators: a verb"]),
        (None, ("One card", "%(n)s cards"), []),
        (None, "Guest", []),
    ]


def test_python_gives_lazy_messages_and_phrases():
    code = 'npgettext_lazy("pile", "card", "cards", "n")\nPhrase(\n"a",\n)\nPhrase(\n"b",\n"bs",\n)\n'
    assert found_in("cards/text/amber.py", code) == [
        ("pile", ("card", "cards"), []),
        ("rules text", "a", []),
        ("rules text", ("b", "bs"), []),
    ]


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("templates/cards/face.html", "card-text"),
        ("templates/cards/gallery.html", "cards"),
        ("games/tables/log.py", "table"),
        ("games/play.py", "games"),
        ("templates/base.html", "site"),
    ],
)
def test_a_file_belongs_to_the_first_part_that_has_it(name, part):
    assert part_of(name) == part
