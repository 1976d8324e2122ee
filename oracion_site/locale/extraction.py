"""Tells Babel where the site's messages are."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir, extract_python
from django.conf import settings
from django.utils.translation.template import templatize

from cards.text.grammar import CONTEXT

KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
    "gettext_noop": None,
    "_n": DEFAULT_KEYWORDS["ngettext"],
}
# How the paths of each part of the site begin. A file belongs to the first part that fits.
PARTS = {
    "card-text": ("cards/faces/", "cards/templatetags/cards.py", "cards/text/", "templates/cards/face"),
    "cards": ("cards/", "templates/cards/", "templates/decks/"),
    "rules": ("templates/rules/",),
    "table": ("games/tables/", "templates/games/table/", "templates/games/oracion", "templates/games/amber"),
    "games": ("games/", "templates/games/"),
    "site": ("",),
}


def parts_of(message: Message) -> set[str]:
    """Return the parts of the site that use a message of the source."""
    return {next(part for part in PARTS if path.startswith(PARTS[part])) for path, _ in message.locations}


def source_messages() -> Catalog:
    methods: list[Any] = [
        ("text/**.py", extract_phrases),
        ("**.py", "python"),
        ("**.jinja", "jinja2"),
        *((pattern, extract_template) for pattern in ("**.html", "**.txt")),
    ]
    packages = [settings.PACKAGE_DIR.parent / name for name in ("cards", "games", "oracion_site")]
    catalogue = Catalog()
    for folder in *packages, settings.ASSETS_DIR / "templates":
        for path, line, english, comments, context in extract_from_dir(
            folder, methods, {}, KEYWORDS, ["Translators:"]
        ):
            locations = [(f"{folder.name}/{path}", line)]
            catalogue.add(english, locations=locations, auto_comments=comments, context=context)
    return catalogue


def extract_template(file: IO[bytes], *args: Any, **kwargs: Any) -> Iterator[Any]:
    """Django turns a template into calls to gettext, whose indentation Python's tokenizer would mind."""
    code = "\n".join(line.lstrip() for line in templatize(file.read().decode()).split("\n"))
    return extract_python(BytesIO(code.encode()), *args, **kwargs)


def extract_phrases(file: IO[bytes], keywords: Any, *args: Any, **kwargs: Any) -> Iterator[Any]:
    """A `Phrase` of the rules text is a message whose context is implied, and whose plural is optional."""
    calls: Any = extract_python(file, {**KEYWORDS, "Phrase": None}, *args, **kwargs)
    for line, function, arguments, comments in calls:
        texts = [text for text in (arguments if isinstance(arguments, tuple) else [arguments]) if text]
        if function != "Phrase":
            yield line, function, arguments, comments
        elif texts:
            yield line, "npgettext" if len(texts) > 1 else "pgettext", (CONTEXT, *texts), comments
