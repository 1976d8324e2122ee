from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from cards.rate_limits import TooOftenError


class Refusals:
    """Answers clearly when a view gives up for a reason that will pass."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.response(request) if isinstance(error, TooOftenError) else None
