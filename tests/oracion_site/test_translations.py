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
from oracion_site.extraction import PARTS, messages_in, part_of

LANGUAGES = translations.languages()
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+(?=[:}])|</?[a-z]+")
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
def test_card_text_is_complete(language):
    assert translations.missing(language, "card-text") == []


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
