"""The catalogues in locale/: keeping them in step with the source, and compiling them without gettext."""

import hashlib
import tempfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from oracion_site.extraction import PARTS, source_messages

CATALOGUES = Path(__file__).parent / "locale"

# Babel and Django may add forms for fractions and millions, neither of which we count.
PLURAL_FORMS = {
    "cs": "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);",
    "fr": "nplurals=2; plural=(n > 1);",
}

_Key = tuple[str | None, str]  # A context, and an English singular.

# Babel's own header has dates in it, which would change every file at every update.
_HEADER = """# The translations are model-written. docs/translations.md says how to change them.
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def languages() -> list[str]:
    """Those that need a catalogue: all but the source's own."""
    return [code for code, _ in settings.LANGUAGES if code != "en"]


def compile_if_stale(language: str) -> None:
    """Merge a language's parts into the one file that Django reads."""
    target = Path(settings.LOCALE_PATHS[0]) / language / "LC_MESSAGES" / "django.mo"
    fingerprint = hashlib.sha256(b"".join(path.read_bytes() for path in _files(language))).hexdigest()
    if target.exists() and fingerprint.encode() in target.read_bytes():
        return
    # The fingerprint is in the file's own header, and the file is swapped in whole, so processes
    # that start together can neither read half of it nor take an old one for fresh.
    merged = _empty_catalogue(language)
    merged.version = fingerprint
    for message in translated(language).values():
        merged[message.id] = message
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=target.parent, delete=False) as draft:
        write_mo(draft, merged)
    Path(draft.name).replace(target)


def update(language: str, parts: Iterable[str]) -> None:
    """Rewrite parts with the source's messages. A translation follows its message from part to part."""
    known = _stored(language)
    for part in parts:
        _write(language, part, known)


def missing(language: str, part: str | None = None) -> list[str]:
    """The English of each message in the source that has no finished translation, extracted or not."""
    done = {(message.context, message.id) for message in translated(language).values()}
    return [
        _key(message)[1]
        for name in ([part] if part else PARTS)
        for message in source_messages()[name]
        if (message.context, message.id) not in done
    ]


def translated(language: str) -> dict[_Key, Message]:
    """The finished translations, of all parts."""
    return {key: message for key, message in _stored(language).items() if _is_finished(message)}


def _write(language: str, part: str, known: dict[_Key, Message]) -> None:
    catalogue = _empty_catalogue(language)
    for message in source_messages()[part]:
        old = known.get(_key(message))
        catalogue.add(
            message.id,
            old.string if old and old.pluralizable == message.pluralizable else None,
            flags=["fuzzy"] if old and (old.fuzzy or old.id != message.id) else [],
            auto_comments=message.auto_comments,
            user_comments=old.user_comments if old else (),
            context=message.context,
        )
    body = BytesIO()
    write_po(body, catalogue, width=110, no_location=True, omit_header=True)
    header = _HEADER.format(language=language, plural_forms=PLURAL_FORMS[language])
    path = CATALOGUES / language / f"{part}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")


def _empty_catalogue(language: str) -> Catalog:
    catalogue = Catalog(language, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    return catalogue


def _stored(language: str) -> dict[_Key, Message]:
    messages = [message for path in _files(language) for message in _read(path, language) if message.id]
    # While a message moves between parts it is in both, and the finished one must win.
    return {_key(message): message for message in sorted(messages, key=_is_finished)}


def _files(language: str) -> list[Path]:
    return sorted((CATALOGUES / language).glob("*.po"))


def _read(path: Path, language: str) -> Catalog:
    try:
        return read_po(BytesIO(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), language, abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as error:
        raise ImproperlyConfigured(f"cannot read the catalogue {path}: {error}") from error


def _key(message: Message) -> _Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def _is_finished(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy
