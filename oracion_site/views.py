from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.live.trouble import database_works


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if database_works():
        return HttpResponse("ok\n", content_type="text/plain")
    text = "The database does not answer, or cannot be written to.\n"
    return HttpResponse(text, status=503, content_type="text/plain")
