"""Renders the parts of a table that are sent after every move. Django's templates take twice as long."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, pgettext
from jinja2 import Environment, FileSystemLoader

from cards import faces
from cards.text.words import label
from games.play.pace import LONGEST_SCENE

_INDENTATION = re.compile(r"\n(?:(?<=>\n)\s*|\s*(?=<))")

_environment = Environment(
    loader=FileSystemLoader(settings.ASSETS_DIR / "templates"), autoescape=True, auto_reload=settings.DEBUG
)
_environment.globals.update(
    pgettext=pgettext,
    label=label,
    symbol=faces.render_symbol,
    card_face=faces.version_face,
    card_glossary=faces.version_glossary,
    card_back=faces.BACK,
    longest_scene=LONGEST_SCENE.seconds,
)


def render(template: str, **context: Any) -> SafeString:
    """Renders a Jinja template of templates/games/ without its indentation, to keep pushes small."""
    html = _environment.get_template(f"games/{template}.jinja").render(
        context, _=_gettext_for(get_language())
    )
    return SafeString(_INDENTATION.sub("", html).strip())


@cache
def _gettext_for(language: str | None) -> Callable[[str], str]:
    """Returns a `gettext` that remembers the active language's texts, since each lookup is slow."""
    return cache(gettext)
