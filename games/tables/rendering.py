"""Renders the parts of a table that are sent at every move. Django's templates take twice as long."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext
from jinja2 import Environment, FileSystemLoader

from cards import faces
from cards.text.words import label
from games.play.pace import LONGEST_SCENE
from oracion_site.web.translated import cached_by_language


class _Environment(Environment):
    def make_globals(self, d: Any) -> Any:
        """No template has globals of its own, and Jinja's chain of them is slow to copy at each include."""
        return self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Looks among a dictionary's keys first, as Django does. Jinja would raise and catch an error."""
        return self.getitem(obj, attribute) if isinstance(obj, dict) else super().getattr(obj, attribute)


class _UnindentingLoader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> Any:
        """Drops line breaks and indentation to keep pushes small, so break lines only beside a tag."""
        source, *details = super().get_source(environment, template)
        return re.sub(r"\n\s*", "", source), *details


_environment = _Environment(
    loader=_UnindentingLoader(settings.ASSETS_DIR / "templates"),
    autoescape=True,
    auto_reload=settings.DEBUG,
    cache_size=-1,  # It keeps every template, and so spends nothing on their order of use.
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
    """Renders a Jinja template of templates/games/."""
    compiled = _environment.get_template(f"games/{template}.jinja")
    return SafeString(compiled.render(context, _=_remembering_gettext()))


@cached_by_language
def _remembering_gettext() -> Callable[[str], str]:
    return cache(gettext)


# For the small parts that most moves leave as they were.
render_cached = cached_by_language(render)
