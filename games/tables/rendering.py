import re
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

_INDENTATION = re.compile(r"\n(?:(?<=>\n)\s*|\s*(?=<))")


def render(template: str, **context: Any) -> SafeString:
    """Renders a template of templates/games/ without its indentation, to keep pushes small."""
    return SafeString(_INDENTATION.sub("", render_to_string(f"games/{template}.html", context)).strip())
