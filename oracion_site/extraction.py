"""Finds the translatable messages in Python and templates, and says which catalogue each belongs to."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract, extract_python
from django.conf import settings
from django.utils.translation.template import templatize

from cards.text.grammar import CONTEXT, Phrase

# How the paths of each part begin. A file, and a message used in several parts, belongs to the first.
PARTS = {
    "card-text": (
        "cards/faces.py",
        "cards/pictures.py",
        "cards/templatetags/cards.py",
        "cards/text/",
        "cards/words.py",
        "templates/cards/face",
    ),
    "cards": ("cards/", "templates/cards/", "templates/decks/"),
    "rules": ("templates/rules/",),
    "table": ("games/tables/", "templates/games/table/", "templates/games/oracion", "templates/games/amber"),
    "games": ("games/", "templates/games/"),
    "site": ("",),
}

_PACKAGES = ("cards", "games", "oracion_site")
_GETTEXT: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
    "gettext_noop": None,
    "_n": DEFAULT_KEYWORDS["ngettext"],
}
_COMMENT_TAG = "Translators:"


@cache
def source_messages() -> dict[str, list[Message]]:
    """For each part, in the order of the source."""
    sources = dict(_sources())
    everything = Catalog()
    found: dict[str, list[Message]] = {part: [] for part in PARTS}
    for part in PARTS:
        for name in sorted(name for name in sources if part_of(name) == part):
            for message in messages_in(name, sources[name].read_text(encoding="utf-8")):
                if everything.get(message.id, message.context) is None:
                    found[part].append(message)
                everything[message.id] = message  # Merges comments and a plural into the first use.
    return found


def part_of(name: str) -> str:
    return next(part for part, beginnings in PARTS.items() if name.startswith(beginnings))


def messages_in(name: str, text: str) -> Iterator[Message]:
    if not name.endswith(".py"):
        # Django turns a template into calls to gettext. Python's tokenizer would mind its indentation.
        text = "\n".join(line.lstrip() for line in templatize(text, origin=name).split("\n"))
    calls = extract("python", BytesIO(text.encode()), _GETTEXT, [_COMMENT_TAG])
    for _, english, comments, context in calls:
        yield Message(english, auto_comments=comments, context=context)
    if name.startswith("cards/text/"):
        yield from _phrases(text)


def _phrases(code: str) -> Iterator[Message]:
    """Those of the rules text, whose plural is optional and whose context is implied."""
    # Any, since Babel annotates the results in another order than it gives them.
    calls: Any = extract_python(BytesIO(code.encode()), {Phrase.__name__: None}, [_COMMENT_TAG], {})
    for _, _, arguments, comments in calls:
        if texts := [text for text in (arguments if isinstance(arguments, tuple) else [arguments]) if text]:
            yield Message(
                texts[0] if len(texts) == 1 else tuple(texts), auto_comments=comments, context=CONTEXT
            )


def _sources() -> Iterator[tuple[str, Path]]:
    for package in _PACKAGES:
        for path in (settings.PACKAGE_DIR.parent / package).rglob("*.py"):
            yield path.relative_to(settings.PACKAGE_DIR.parent).as_posix(), path
    for path in (settings.ASSETS_DIR / "templates").rglob("*"):
        if path.suffix in (".html", ".txt"):
            yield path.relative_to(settings.ASSETS_DIR).as_posix(), path
