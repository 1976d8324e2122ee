import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from games.models.game import StorageFormatError
from oracion_site.server.proxies import apply_proxy_headers
from oracion_site.views import health
from oracion_site.web.errors import error_response
from oracion_site.web.outages import is_outage, outage_message
from oracion_site.web.rate_limits import RateLimitError

_RETRY_SECONDS = 3

logger = logging.getLogger(__name__)


class RequestCheckMiddleware(MiddlewareMixin):
    """Finds the client's address, and rejects what none of our pages can have sent. It comes first."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        apply_proxy_headers(request.META)
        try:
            request.get_host()
        except DisallowedHost:
            if request.path == reverse("health"):  # A load balancer asks by address.
                return health(request)
            text = "This site does not answer to that host name. If the site is yours, set ORACION_HOSTS.\n"
            return HttpResponseBadRequest(text, content_type="text/plain")
        # PostgreSQL cannot look for a NUL, and Django's admin would ask it to.
        if request.path.startswith("/admin/") and "%00" in request.get_full_path():
            return HttpResponseBadRequest("The address holds a NUL character.\n", content_type="text/plain")
        # Django would decode the query and the form with any codec that the request names, even "hex".
        if request.encoding and request.encoding.lower() != "utf-8":
            return HttpResponseBadRequest("The charset must be utf-8.\n", content_type="text/plain")
        return None


class SizeLimitMiddleware(MiddlewareMixin):
    """Rejects a body that is too large. It comes before anything that reads the body."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH", "")
        with_files = request.content_type == "multipart/form-data"
        most = settings.LARGEST_REQUEST if with_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length.isdecimal() and float(length) > most:
            text = gettext("That is too large. The site takes up to %(size)s at once.")
            return error_response(request, text % {"size": filesizeformat(most)}, 413)
        return None


class ErrorMiddleware(MiddlewareMixin):
    """Answers for a view that meets an outage, a rate limit or another release's game."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_outage(error):
            return outage_response(request, error)
        if isinstance(error, StorageFormatError):
            logger.error("%s", error)
            return error_response(
                request, gettext("This game was stored by another release of the site."), 501
            )
        return error.response(request) if isinstance(error, RateLimitError) else None


def outage_response(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("A request failed", exc_info=error)
    return error_response(request, outage_message(), 503, retry_after=_RETRY_SECONDS)
