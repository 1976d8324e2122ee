"""The admin site, with what holds for every one of its pages."""

from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils import translation


class AdminSite(admin.AdminSite):
    """Stays in English, since the staff's own pages are not translated, and refuses malformed keys."""

    site_header = site_title = "Oracion"

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            translation.activate("en")  # It must outlast the view, since templates are rendered afterwards.
            try:
                _check_keys(request)
            except ValidationError:
                text = "Nothing was changed: the selection holds something that is not an id.\n"
                return HttpResponseBadRequest(text, content_type="text/plain")
            return view(request, *args, **kwargs)

        return super().admin_view(checked, cacheable)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        translation.activate("en")
        return super().login(request, extra_context)


def _check_keys(request: HttpRequest) -> None:
    """Validate the keys of actions and many-to-many fields, which Django hands to the database as sent."""
    view = request.resolver_match and request.resolver_match.func
    if not (model_admin := getattr(view, "model_admin", None)):
        return
    keys = {field.name: field.related_model._meta.pk for field in model_admin.opts.many_to_many}
    for name, key in (keys | {ACTION_CHECKBOX_NAME: model_admin.opts.pk}).items():
        for value in request.POST.getlist(name):
            ProhibitNullCharactersValidator()(value)
            key.run_validators(key.to_python(value))
