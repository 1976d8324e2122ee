from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST


@require_POST
def start_lesson(request: HttpRequest, kind: str) -> HttpResponse:
    raise Http404
