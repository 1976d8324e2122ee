"""The addresses of stained-glass pictures, and the view that draws them.

An address holds the whole line, so nothing is stored: `glass:cup-window halo/red` is `cup-window,halo:red`.
"""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards import glass
from oracion_site.web.caching import immutable_response
from oracion_site.web.rate_limits import count_request

_MOST_CACHED = 1024  # A picture has some 20 kB.
_TO_NAME, _TO_LINE = str.maketrans(" /", ",:"), str.maketrans(",:", " /")

_draw = lru_cache(maxsize=_MOST_CACHED)(glass.render)


def glass_url(line: str) -> str:
    """Return the address of a line's picture for a card."""
    return _url("cards:glass", line)


@lru_cache(maxsize=_MOST_CACHED)
def portrait_url(line: str) -> str:
    """Return the address of a line's square picture."""
    return _url("cards:portrait", line)


@require_safe
def serve_glass(request: HttpRequest, name: str, *, portrait: bool = False) -> HttpResponse:
    count_request(request, "picture")
    try:
        drawing = _draw(glass.PREFIX + name.translate(_TO_LINE), portrait=portrait)
    except glass.LineError as error:
        raise Http404 from error
    return immutable_response(drawing, "image/svg+xml")


def _url(route: str, line: str) -> str:
    name = line.removeprefix(glass.PREFIX).translate(_TO_NAME)
    return f"{reverse(route, args=[name])}?v={_kit_version()}"


@cache
def _kit_version() -> str:
    """Hash the kit's files, so that browsers fetch a picture again when a release has redrawn a part."""
    folder = Path(glass.__file__).parent
    files = sorted([*folder.glob("*.py"), *folder.glob("drawings/*.svg")])
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:6]
