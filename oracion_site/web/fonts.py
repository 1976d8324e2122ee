"""Serves the fonts cut down to Latin letters, which is a small part of their size.

static/css/tokens.css names the whole files after these, for the letters that are left out.
"""

import threading
from functools import cache
from io import BytesIO

import fontpkg_alegreya_sans
import fontpkg_cinzel
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from fontTools.subset import Options, Subsetter, load_font, save_font

from oracion_site.web.caching import immutable_response

_FILES = {
    "cinzel": fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf",
    "alegreya-sans": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-Regular.ttf",
    "alegreya-sans-bold": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-Bold.ttf",
    "alegreya-sans-italic": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-Italic.ttf",
}
# Latin up to Extended-A, and then punctuation, arrows, signs and shapes.
_CHARACTERS = [*range(0x20, 0x180), *range(0x2000, 0x2800)]
_cutting = threading.Lock()  # A class that arrives at once must not have each font cut down for each pupil.


@require_safe
def serve_font(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """Its address holds the static files' version only so that browsers fetch it again after an upgrade."""
    if name not in _FILES:
        raise Http404
    with _cutting:
        return immutable_response(_latin(name), "font/woff")


@cache
def _latin(name: str) -> bytes:
    features = ["ccmp", "kern", "liga", "lnum", "locl", "tnum"]
    options = Options(layout_features=features, name_IDs=["*"], flavor="woff")
    font, subsetter, woff = load_font(_FILES[name], options), Subsetter(options), BytesIO()
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    save_font(font, woff, options)
    return woff.getvalue()
