"""Most of a table is as it was a move ago, or as another viewer sees it, so its parts are rendered once."""

import re
from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.tables.reader import Reader

_INDENTATION = re.compile(r"(?<=>)\n\s*|\n\s*(?=<)")


def render_part(reader: Reader, template: str, **context: Hashable) -> SafeString:
    """A template of templates/games/ that depends on nothing but this context and the language."""
    return _render(template, reader.language, **context)


@lru_cache(maxsize=8192, typed=True)  # Typed, so that text is never taken for the same HTML.
def _render(template: str, language: str, /, **context: Hashable) -> SafeString:
    return mark_safe(_INDENTATION.sub("", render_to_string(f"games/{template}.html", context)).strip())
