"""Django's templates are slow, and a table has few shapes. So each shape of each part is rendered once."""

import re
from collections.abc import Hashable
from functools import lru_cache
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.tables.reader import Reader

_INDENTATION = re.compile(r"(?<=>)\n\s*|\n\s*(?=<)")
_GAP = object()
_MARK = "\0"  # Around the name of a gap. No player's name and no card's text can hold it.


def render_part(reader: Reader, template: str, **context: Any) -> SafeString:
    """A template of templates/games/ that depends on nothing but this context and the language.

    A value that is HTML leaves a gap, which is filled afterwards. So the template may show it, and ask
    whether it is empty, but nothing more. The other values make up the shape, and must be hashable.
    """
    shape = {name: _GAP if type(value) is SafeString and value else value for name, value in context.items()}
    pieces = _pieces(template, reader.language, **shape).copy()
    pieces[1::2] = map(context.__getitem__, pieces[1::2])
    return SafeString("".join(pieces))


def as_html(value: object) -> SafeString:
    """For a value that varies too much to be part of a shape."""
    return SafeString(escape(str(value)))


@lru_cache(maxsize=8192)
def _pieces(template: str, language: str, /, **shape: Hashable) -> list[str]:
    """HTML and the names of gaps, in turn."""
    gaps = {name: SafeString(_MARK + name + _MARK) for name, value in shape.items() if value is _GAP}
    return _INDENTATION.sub("", render_to_string(f"games/{template}.html", shape | gaps)).strip().split(_MARK)
