"""What the views that take a form have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from oracion_site.web.idempotency import View, idempotent
from oracion_site.web.rate_limits import limited
from oracion_site.web.visitors import is_stale, say_login_has_ended


def form_page(rate: str) -> Callable[[View], View]:
    """Keep a page out of caches (H19), and guard the POSTs of its form."""
    allow_methods = require_http_methods(["GET", "HEAD", "POST"])
    return lambda view: allow_methods(never_cache(_guarded(view, rate, is_page=True)))


def form_action(rate: str) -> Callable[[View], View]:
    """Take only the POST of another page's form, and guard it."""
    return lambda view: require_POST(_guarded(view, rate, is_page=False))


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the data to bind a form to, which is None unless the request is a POST."""
    return request.POST if request.method == "POST" else None


def render_form(request: HttpRequest, template: str, form: BaseForm, **context: Any) -> HttpResponse:
    """Show a form that is new or was refused. It keeps what was typed before a login ended (H20)."""
    if not form.is_bound:
        form.initial = {**form.initial, **request.POST.dict()}
    return render(request, template, {"form": form, **context}, status=422 if form.is_bound else 200)


def _guarded(view: View, rate: str, *, is_page: bool) -> View:
    """Make a form act once (H18), within a rate, and not for a new guest after its login has ended (H23)."""

    @idempotent
    @limited(rate)
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if is_stale(request):
            say_login_has_ended(request)
            if not is_page:
                back = request.headers.get("Referer", "")
                is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
                return HttpResponseRedirect(back if is_ours else "/")
            request.method = "GET"  # So the page changes nothing, and shows its form again.
        return view(request, *args, **kwargs)

    return cast(View, checked)
