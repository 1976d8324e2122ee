"""Reads the .po catalogues, and compiles them into the data folder."""

import hashlib
import tempfile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings

CATALOGUES = {path.parts[-3]: path for path in sorted(Path(__file__).parent.glob("*/LC_MESSAGES/django.po"))}


def read(language: str) -> Catalog:
    with CATALOGUES[language].open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def compile_if_stale(language: str) -> None:
    """The .mo file names its source's hash, and is swapped in whole, so processes may start together."""
    target = Path(settings.LOCALE_PATHS[0]) / language / "LC_MESSAGES" / "django.mo"
    source_hash = hashlib.sha256(CATALOGUES[language].read_bytes()).hexdigest()
    if not (target.exists() and source_hash.encode() in target.read_bytes()):
        catalogue = read(language)
        catalogue.version = source_hash
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=target.parent, delete=False) as draft:
            write_mo(draft, catalogue)
        Path(draft.name).replace(target)
