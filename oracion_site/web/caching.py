"""What browsers and proxies may keep."""

from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from oracion_site.web.idempotency import View

_YEAR = 365 * 24 * 60 * 60


def immutable_response(content: bytes | str, content_type: str) -> HttpResponse:
    """Answer with content that is the same for everyone, and that never changes at this address."""
    response = HttpResponse(content, content_type=content_type)
    patch_cache_control(response, public=True, max_age=_YEAR, immutable=True)
    return response


def uncached_page(view: View) -> View:
    """Take only GET and HEAD, and keep the answer out of caches so that Back shows what is stored (H19)."""
    return require_safe(never_cache(view))
