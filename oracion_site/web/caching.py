"""Responses that browsers and proxies may keep."""

from django.http import HttpResponse
from django.utils.cache import patch_cache_control

_YEAR = 365 * 24 * 60 * 60


def immutable_response(content: bytes | str, content_type: str) -> HttpResponse:
    """Answer with content that is the same for everyone, and that never changes at this address."""
    response = HttpResponse(content, content_type=content_type)
    patch_cache_control(response, public=True, max_age=_YEAR, immutable=True)
    return response
